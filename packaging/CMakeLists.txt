# The CMake package, with which another program links QuantScope::core. main.py installs the programs.
include(CMakePackageConfigHelpers)

set(destination lib/cmake/QuantScope)
set_target_properties(quantscope-core PROPERTIES EXPORT_NAME core)
target_compile_features(quantscope-core INTERFACE cxx_std_23)
# Qt keeps the resources of a static library in object libraries, which have to travel with it.
get_directory_property(targets DIRECTORY "${PROJECT_SOURCE_DIR}/core" BUILDSYSTEM_TARGETS)
list(FILTER targets INCLUDE REGEX "^quantscope-core(_resources_[0-9]+)?$")

install(TARGETS ${targets} EXPORT QuantScope
    ARCHIVE DESTINATION lib COMPONENT library
    OBJECTS DESTINATION lib/quantscope-objects COMPONENT library
    INCLUDES DESTINATION include)
install(FILES "${PROJECT_SOURCE_DIR}/core/api/quantscope.h" DESTINATION include/quantscope COMPONENT library)
install(EXPORT QuantScope NAMESPACE QuantScope:: FILE QuantScopeTargets.cmake DESTINATION ${destination}
    COMPONENT library)

write_basic_package_version_file(QuantScopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/QuantScopeConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/QuantScopeConfigVersion.cmake"
    DESTINATION ${destination} COMPONENT library)
