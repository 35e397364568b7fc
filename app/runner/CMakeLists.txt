# The runner also builds alone, for a device: it needs only the headers of ONNX Runtime and nlohmann/json.
cmake_minimum_required(VERSION 3.21)
project(QuantScopeRunner LANGUAGES CXX)

set(prefix "$ENV{CONDA_PREFIX}/include")
find_path(ONNXRUNTIME_INCLUDE_DIR onnxruntime_c_api.h REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS "${prefix}" PATH_SUFFIXES onnxruntime onnxruntime/core/session)
find_path(NLOHMANN_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH HINTS "${prefix}")
find_package(Threads REQUIRED)

add_executable(quantscope-runner Channel.cpp Providers.cpp Runtime.cpp Trial.cpp main.cpp)
target_include_directories(quantscope-runner SYSTEM PRIVATE "${ONNXRUNTIME_INCLUDE_DIR}" "${NLOHMANN_JSON_INCLUDE_DIR}")
target_include_directories(quantscope-runner PRIVATE ../..)
target_link_libraries(quantscope-runner PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
# A device has its own C++ library, for its own ONNX Runtime, and it may be older than ours.
target_link_options(quantscope-runner PRIVATE -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL
    $<$<CONFIG:Release,MinSizeRel>:-s>)
set_target_properties(quantscope-runner PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON)
add_custom_command(TARGET quantscope-runner POST_BUILD VERBATIM COMMAND "${CMAKE_COMMAND}"
    "-DPROGRAM=$<TARGET_FILE:quantscope-runner>" -P "${CMAKE_CURRENT_SOURCE_DIR}/RemoveRunpath.cmake")

if(PROJECT_IS_TOP_LEVEL)
    set(QUANTSCOPE_RUNNER_NAME quantscope-runner CACHE STRING "The program's file name")
    set_target_properties(quantscope-runner PROPERTIES OUTPUT_NAME "${QUANTSCOPE_RUNNER_NAME}")
    target_compile_options(quantscope-runner PRIVATE -Wall -Wextra)
    install(TARGETS quantscope-runner)
else()
    quantscope_target(quantscope-runner)
endif()
