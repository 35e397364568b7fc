// Prints the share of a model's multiply-accumulates that a target is predicted to run in integers.
#include "core/diagnose/Diagnose.h"
#include "core/model/ModelFile.h"

#include <cstdio>

int main(int argc, char** argv)
{
    if (argc != 3) {
        std::fputs("Usage: integer-share MODEL TARGET\n", stderr);
        return 2;
    }
    try {
        const qs::Diagnosis diagnosis = qs::diagnose(qs::loadModel(argv[1]), qs::Target::load(argv[2]));
        std::printf("%.3f\n", diagnosis.summary.macShare(qs::Status::Integer));
    } catch (const qs::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
