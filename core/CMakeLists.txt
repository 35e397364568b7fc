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

add_library(quantscope-core STATIC)
add_library(QuantScope::core ALIAS quantscope-core)
quantscope_target(quantscope-core FOLDERS . PCH core)
quantscope_resources(quantscope-core targets)
quantscope_resources(quantscope-core report)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogs OPTIONS -silent -nounfinished
    MERGE_QT_TRANSLATIONS QT_TRANSLATION_CATALOGS qtbase EXCLUDE_FROM_ALL)
qt_add_resources(quantscope-core translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogs})
target_compile_definitions(quantscope-core PRIVATE QUANTSCOPE_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
target_link_libraries(quantscope-core
    PUBLIC Qt6::Core Qt6::Gui Qt6::Svg
    PRIVATE ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf absl::flat_hash_map onnxruntime::onnxruntime
            TBB::tbb hwy::hwy Eigen3::Eigen PkgConfig::libzip ZLIB::ZLIB)
# A linker keeps the first copy of each template that it meets. Naming core before a program's own objects, which may be
# built with less optimization, keeps the fast ones. A sanitized program needs its own.
target_link_options(quantscope-core INTERFACE
    $<BUILD_INTERFACE:$<$<NOT:$<BOOL:$<TARGET_PROPERTY:QUANTSCOPE_SANITIZED>>>:$<TARGET_FILE:quantscope-core>>>)
