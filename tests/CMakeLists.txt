find_package(GTest CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)

# Tests and benchmarks are built by the targets "tests" and "benchmarks", not by default.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(tests)
add_custom_target(benchmarks)
# Optimizing them would cost more time than it saves: the work is done in the libraries.
add_compile_options(-O0)

add_library(test-support STATIC)
quantscope_target(test-support FOLDERS support PCH tests)
target_link_libraries(test-support PUBLIC quantscope-present Qt6::Svg GTest::gmock)
# A linker keeps the first copy of each template that it meets. Naming the layers before a test's own objects keeps the
# optimized ones. A sanitized program needs its own.
get_property(layers GLOBAL PROPERTY QUANTSCOPE_LAYERS)
foreach(layer IN LISTS layers)
    target_link_options(test-support INTERFACE
        $<$<NOT:$<BOOL:$<TARGET_PROPERTY:QUANTSCOPE_SANITIZED>>>:$<TARGET_FILE:${layer}>>)
endforeach()
set_source_files_properties(support/Support.cpp PROPERTIES
    COMPILE_DEFINITIONS QUANTSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SKIP_PRECOMPILE_HEADERS ON)

# Each kind of test program gets its main() and its precompiled header from one of these.
add_library(core-test-main OBJECT main/CoreMain.cpp)
quantscope_target(core-test-main PCH tests)
target_link_libraries(core-test-main PUBLIC test-support)

add_library(widget-test-main OBJECT main/WidgetMain.cpp)
quantscope_target(widget-test-main PCH widget_tests)
target_link_libraries(widget-test-main PUBLIC test-support quantscope-views Qt6::Test)

function(quantscope_test name folder main)
    add_executable(${name})
    quantscope_target(${name} FOLDERS "${folder}" PCH_FROM ${main})
    target_link_libraries(${name} PRIVATE ${main} ${ARGN})
    add_dependencies(${name} helpers)
    add_dependencies(tests ${name})
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS core/*)
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME module)
    quantscope_test(${module}-tests "${folder}" core-test-main)
endforeach()

# Without sanitizers, many more inputs fit into the time, and those that crash a library still show.
quantscope_test(plain-fuzz-tests fuzz core-test-main)
set_tests_properties(plain-fuzz-tests PROPERTIES ENVIRONMENT_MODIFICATION QUANTSCOPE_FUZZ_ROUNDS=set:3)

# These make models with ONNX's own classes.
foreach(test model-tests plain-fuzz-tests)
    target_link_libraries(${test} PRIVATE ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf)
endforeach()

file(GLOB folders CONFIGURE_DEPENDS views/*)
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME module)
    quantscope_test(${module}-view-tests "${folder}" widget-test-main)
endforeach()

# It sees what a user's program does: the public header, and the shared library.
add_executable(api-tests)
quantscope_target(api-tests FOLDERS api CONFINED)
target_link_libraries(api-tests PRIVATE quantscope-core GTest::gmock_main)
target_compile_definitions(api-tests PRIVATE SAMPLE_MODEL="${PROJECT_SOURCE_DIR}/resources/sample/shapes.onnx")
add_dependencies(tests api-tests)
add_test(NAME api-tests COMMAND api-tests --gtest_brief=1)

quantscope_test(e2e-tests e2e widget-test-main quantscope-window)
add_dependencies(e2e-tests quantscope-cli)

file(GLOB sources CONFIGURE_DEPENDS bench/*Bench.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    string(REGEX REPLACE "Bench$" "-bench" name "${stem}")
    string(TOLOWER "${name}" name)
    add_executable(${name} "${source}")
    quantscope_target(${name})
    target_link_libraries(${name} PRIVATE test-support quantscope-allocator benchmark::benchmark)
    # A benchmark links the widgets only if it uses them.
    file(STRINGS "${source}" widget_includes REGEX "^#include \"(views|app/gui)/")
    if(widget_includes MATCHES "app/gui")
        target_link_libraries(${name} PRIVATE quantscope-window Qt6::Test)
    elseif(widget_includes)
        target_link_libraries(${name} PRIVATE quantscope-views Qt6::Test)
    endif()
    add_dependencies(benchmarks ${name})
endforeach()

# GCC cannot silence the libraries that are not instrumented.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    include(Sanitizers)
    add_subdirectory(fuzz)
    add_subdirectory(threads)
endif()
