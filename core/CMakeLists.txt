# The sanitized builds in tests link these too.
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
find_package(Protobuf CONFIG REQUIRED)
find_package(ONNX CONFIG REQUIRED)
find_package(onnxruntime CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(sound REQUIRED IMPORTED_TARGET GLOBAL sndfile soxr)

# From the bottom up. docs/architecture.md says what each one holds.
quantscope_layer(base LINKS TBB::tbb)
target_link_libraries(quantscope-base PUBLIC Qt6::Core)
quantscope_layer(graph ABOVE base LINKS ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf absl::flat_hash_map)
# Qt Gui decodes the images.
quantscope_layer(run ABOVE graph LINKS onnxruntime::onnxruntime ONNX::onnx_proto ONNX::onnx protobuf::libprotobuf
    hwy::hwy Eigen3::Eigen PkgConfig::libzip PkgConfig::sound ZLIB::ZLIB)
target_link_libraries(quantscope-run PUBLIC Qt6::Gui)
quantscope_layer(quantize ABOVE run LINKS hwy::hwy Eigen3::Eigen)
quantscope_layer(targets ABOVE quantize LINKS onnxruntime::onnxruntime ONNX::onnx_proto ONNX::onnx protobuf::libprotobuf)
quantscope_layer(workspace ABOVE targets)
quantscope_layer(present ABOVE workspace LINKS Qt6::Svg)

set_source_files_properties(base/Text.cpp PROPERTIES
    COMPILE_DEFINITIONS QUANTSCOPE_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)
quantscope_resources(quantscope-run heads)
quantscope_resources(quantscope-run classes)
quantscope_resources(quantscope-targets targets)
quantscope_resources(quantscope-targets judges)
quantscope_resources(quantscope-present report)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogs OPTIONS -silent -nounfinished
    MERGE_QT_TRANSLATIONS QT_TRANSLATION_CATALOGS qtbase EXCLUDE_FROM_ALL)
qt_add_resources(quantscope-base translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogs})

# What other programs link. It shows them quantscope.h and nothing else.
add_library(quantscope-core SHARED)
quantscope_core_sources(quantscope-core api)
target_link_libraries(quantscope-core PRIVATE quantscope-workspace)
target_link_options(quantscope-core PRIVATE LINKER:--no-undefined
    "LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/PublicSymbols.map")
set_target_properties(quantscope-core PROPERTIES SOVERSION 0
    LINK_DEPENDS "${PROJECT_SOURCE_DIR}/cmake/PublicSymbols.map")
