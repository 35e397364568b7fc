# The readers, and what first works on the things that they read.
quantscope_sanitized_test(fuzz-tests SANITIZERS address,undefined
    SOURCES base/* graph/*/* run/data/* run/calibrate/Histogram run/calibrate/Ranges run/calibrate/Statistics*
        quantize/recipe/* quantize/prepare/* quantize/place/* quantize/emit/* quantize/exchange/*
        targets/target/* targets/replay/* targets/engines/* targets/diagnose/* targets/fix/*
        targets/profile/Analysis targets/profile/Device targets/profile/KernelMap targets/profile/Latency
        targets/profile/RunFile targets/profile/Trace
        workspace/project/Project* workspace/project/EditFile workspace/project/DataSource workspace/project/ModelLookup present/outline/*
    EXCLUDE "Verify|Observation|Ort.*Observation|DiagnosisJson|Navigation|ModelSaving|Encodings"
    ARGUMENTS --gtest_filter=Fuzz*)
target_link_libraries(fuzz-tests PRIVATE core-test-main)
# clang-tidy sees these files in plain-fuzz-tests.
set_target_properties(fuzz-tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
