include(CMakeFindDependencyMacro)

find_dependency(Qt6 6.9 COMPONENTS Core Gui Svg)
find_dependency(Protobuf CONFIG)
find_dependency(ONNX CONFIG)
find_dependency(onnxruntime CONFIG)
find_dependency(TBB CONFIG)
find_dependency(hwy CONFIG)
find_dependency(Eigen3 CONFIG)
find_dependency(ZLIB)
find_dependency(PkgConfig)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

include("${CMAKE_CURRENT_LIST_DIR}/QuantScopeTargets.cmake")
