# The readers, and what first works on the things that they read.
quantscope_sanitized_test(fuzz-tests SANITIZERS address,undefined
    SOURCES base/* model/* data/* outline/* prepare/* diagnose/* fix/*
        quantize/* recover/* exchange/Ranges project/Project* project/ModelLookup
        calibrate/Histogram calibrate/Ranges calibrate/Statistics*
        profile/Analysis profile/Device profile/KernelMap profile/Latency profile/RunFile
        profile/Trace
    EXCLUDE "Verify|Observation|DiagnosisJson|Navigation|ModelSaving|Correlations|Rounding"
    ARGUMENTS --gtest_filter=Fuzz*)
target_link_libraries(fuzz-tests PRIVATE core-test-main)
# clang-tidy sees these files in plain-fuzz-tests.
set_target_properties(fuzz-tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
