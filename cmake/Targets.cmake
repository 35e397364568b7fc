# What every target of the project has in common.

# quantscope_target(<target> [CONFINED] [FOLDERS <folder>...] [PCH <header set> | PCH_FROM <target>])
# Adds every source below the folders, the warnings and a precompiled header. A CONFINED target finds only the
# headers of what it links.
function(quantscope_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg CONFINED "PCH;PCH_FROM" "FOLDERS")
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    if(NOT arg_CONFINED)
        target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    endif()
    # Designated initializers leave out the fields that keep their defaults.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers -fPIC
        $<$<CXX_COMPILER_ID:Clang>:-Wno-missing-designated-field-initializers>)
    if(arg_PCH)
        target_precompile_headers(${target} PRIVATE ${QUANTSCOPE_PCH_${arg_PCH}})
    elseif(arg_PCH_FROM)
        target_precompile_headers(${target} REUSE_FROM ${arg_PCH_FROM})
    endif()
    if(arg_PCH OR arg_PCH_FROM)
        # ccache can only cache users of a precompiled header with these flags.
        target_compile_options(${target} PRIVATE
            $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess> "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
    endif()
endfunction()

# quantscope_resources(<target> <folder>): embeds resources/<folder>/* as :/<folder>/*.
function(quantscope_resources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/${folder}/*")
    if(files)
        qt_add_resources(${target} ${folder} PREFIX "/" BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${files})
    endif()
endfunction()

set(QUANTSCOPE_PCH_core
    <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex> <numeric>
    <optional> <random> <ranges> <set> <span> <stop_token> <string> <unordered_map> <unordered_set> <variant>
    <vector> <QCoreApplication> <QDir> <QFile> <QJsonArray> <QJsonDocument> <QJsonObject> <QLocale> <QStringList>)
set(QUANTSCOPE_PCH_widgets ${QUANTSCOPE_PCH_core} <QtWidgets/QtWidgets>)
set(QUANTSCOPE_PCH_tests ${QUANTSCOPE_PCH_core} <gmock/gmock.h>)
set(QUANTSCOPE_PCH_widget_tests ${QUANTSCOPE_PCH_widgets} <QTest> <QSignalSpy> <gmock/gmock.h>)
