# quantscope_sanitized_test(<name> SANITIZERS <list> SOURCES <glob in core>... EXCLUDE <regex> [ARGUMENTS <argument>...])
# A test program from the current folder, with a second, instrumented build of some of core's sources. It takes
# the rest from the ordinary library. Nothing is optimized, because compiling takes longer than the tests do.
function(quantscope_sanitized_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SANITIZERS;EXCLUDE" "SOURCES;ARGUMENTS")
    list(TRANSFORM arg_SOURCES PREPEND "${PROJECT_SOURCE_DIR}/core/")
    list(TRANSFORM arg_SOURCES APPEND ".cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
    list(FILTER sources EXCLUDE REGEX "/(${arg_EXCLUDE})\\.cpp$")

    set(product ${name}-product)
    add_library(${product} OBJECT ${sources})
    quantscope_target(${product} PCH core)
    # clang-tidy would check each file once more.
    set_target_properties(${product} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${product} PUBLIC -fsanitize=${arg_SANITIZERS} -fno-sanitize-recover=all -g1)
    target_link_options(${product} PUBLIC -fsanitize=${arg_SANITIZERS})
    # Without NDEBUG_SANITIZER, Abseil's tables would differ from those in the libraries.
    target_compile_definitions(${product} PUBLIC NDEBUG_SANITIZER _GLIBCXX_ASSERTIONS
        PRIVATE QUANTSCOPE_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
    get_property(libraries GLOBAL PROPERTY QUANTSCOPE_CORE_LIBRARIES)
    target_link_libraries(${product} PUBLIC Qt6::Gui ${libraries})

    add_executable(${name})
    quantscope_target(${name} FOLDERS . PCH tests)
    set_target_properties(${name} PROPERTIES QUANTSCOPE_SANITIZED ON)
    target_link_libraries(${name} PRIVATE ${product} test-support)
    add_dependencies(tests ${name})
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 ${arg_ARGUMENTS})
endfunction()
