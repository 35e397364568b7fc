add_subdirectory(layout)
add_subdirectory(runner)

# The programs that the command line, the window and their tests start.
add_custom_target(helpers)
add_dependencies(helpers quantscope-layout quantscope-runner)

find_package(mimalloc CONFIG REQUIRED)
add_library(quantscope-allocator OBJECT allocator/Allocator.cpp)
quantscope_target(quantscope-allocator)
target_link_libraries(quantscope-allocator PUBLIC mimalloc)

add_library(quantscope-reproduce STATIC)
quantscope_target(quantscope-reproduce FOLDERS reproduce)
target_link_libraries(quantscope-reproduce PUBLIC quantscope-present)

add_executable(quantscope-cli)
quantscope_target(quantscope-cli FOLDERS cli PCH core)
target_link_libraries(quantscope-cli PRIVATE quantscope-reproduce quantscope-allocator)
add_dependencies(quantscope-cli helpers)

# All of the window but main() is a library, so that tests drive the real thing.
file(GLOB_RECURSE window_sources CONFIGURE_DEPENDS gui/*.cpp gui/*.h)
list(FILTER window_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(quantscope-window STATIC ${window_sources})
quantscope_target(quantscope-window PCH widgets)
quantscope_resources(quantscope-window sample)
set_target_properties(quantscope-window PROPERTIES AUTOMOC ON)
target_link_libraries(quantscope-window PUBLIC quantscope-views quantscope-reproduce)
add_dependencies(quantscope-window helpers)

add_executable(quantscope gui/main.cpp)
quantscope_target(quantscope)
target_link_libraries(quantscope PRIVATE quantscope-window quantscope-allocator)
