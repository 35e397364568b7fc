if(NOT TARGET QuantScope::core)
    get_filename_component(quantscope_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(QuantScope::core SHARED IMPORTED)
    set_target_properties(QuantScope::core PROPERTIES
        IMPORTED_LOCATION "${quantscope_prefix}/lib/quantscope/lib/libquantscope-core.so.0"
        IMPORTED_SONAME libquantscope-core.so.0
        INTERFACE_INCLUDE_DIRECTORIES "${quantscope_prefix}/include"
        INTERFACE_COMPILE_FEATURES cxx_std_23
        # The library's own libraries lie beside it, among them a C++ library that may be newer than the compiler's.
        INTERFACE_LINK_OPTIONS LINKER:--allow-shlib-undefined)
    unset(quantscope_prefix)
endif()
