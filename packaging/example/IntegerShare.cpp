// Prints the share of a model's multiply-accumulates that a target is predicted to run in integers.
#include <quantscope/quantscope.h>

#include <cstdio>
#include <stdexcept>

int main(int argc, char** argv)
{
    if (argc != 3) {
        std::fputs("Usage: integer-share MODEL TARGET\n", stderr);
        return 2;
    }
    try {
        std::printf("%.3f\n", quantscope::diagnose(argv[1], argv[2]).integerShare);
    } catch (const std::runtime_error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
