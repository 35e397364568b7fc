# The CMake package, with which another program links QuantScope::core. main.py installs the programs, and the library
# beside the libraries that it needs.
include(CMakePackageConfigHelpers)

write_basic_package_version_file(QuantScopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_SOURCE_DIR}/core/api/quantscope.h" DESTINATION include/quantscope COMPONENT library)
install(FILES cmake/QuantScopeConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/QuantScopeConfigVersion.cmake"
    DESTINATION lib/cmake/QuantScope COMPONENT library)
