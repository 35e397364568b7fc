cmake_minimum_required(VERSION 3.29)
project(IntegerShare LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(QuantScope 0.1 REQUIRED)

add_executable(integer-share main.cpp)
target_link_libraries(integer-share PRIVATE QuantScope::core)
