find_package(PkgConfig REQUIRED)
pkg_check_modules(graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
# Linking the one plugin that is needed spares each start the search for plugins and the loading of fonts.
find_library(GRAPHVIZ_DOT_PLUGIN gvplugin_dot_layout HINTS "${graphviz_libgvc_LIBDIR}" PATH_SUFFIXES graphviz REQUIRED)

add_executable(quantscope-layout)
quantscope_target(quantscope-layout FOLDERS .)
target_link_libraries(quantscope-layout PRIVATE PkgConfig::graphviz "${GRAPHVIZ_DOT_PLUGIN}")
