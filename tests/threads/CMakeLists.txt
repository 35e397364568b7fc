# All that jobs share, and every lock and atomic by which they share it.
quantscope_sanitized_test(thread-tests SANITIZERS thread
    SOURCES graph/model/Graph* graph/model/Model graph/model/Tensor graph/operators/Channels
        run/calibrate/* run/data/Dataset run/data/Samples run/runtime/Session quantize/place/* quantize/emit/*
        targets/target/Target workspace/project/Analysis workspace/project/ModelLookup workspace/Workspace
    EXCLUDE ".*File|Obstacles")
target_precompile_headers(thread-tests-product PRIVATE PlainProtobuf.h)
target_sources(thread-tests PRIVATE ../../views/common/Job.cpp ../../app/gui/Document.cpp)
set_target_properties(thread-tests PROPERTIES AUTOMOC ON)
# Handovers.cpp looks up the names of the functions that it replaces.
target_link_options(thread-tests PRIVATE LINKER:--export-dynamic-symbol=_ZN11Q*)
