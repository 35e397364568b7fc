cmake_minimum_required(VERSION 3.25)
project(QuantScopeExamples LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(QuantScope 0.1 REQUIRED)

add_executable(integer-share IntegerShare.cpp)
target_link_libraries(integer-share PRIVATE QuantScope::core)

add_executable(quantize-shapes QuantizeShapes.cpp)
target_link_libraries(quantize-shapes PRIVATE QuantScope::core)
