// Quantizes the bundled sample, shapes.onnx, from pictures that it draws in memory, and prints what the result is
// worth.
#include <quantscope/quantscope.h>

#include <cmath>
#include <cstdio>
#include <random>

namespace {

constexpr int side = 48;
/// As the model numbers them.
enum Shape { Circle = 0, Ring = 1, Square = 3, Cross = 5 };

bool covers(Shape shape, float x, float y)
{
    const float far = std::max(std::abs(x), std::abs(y));
    switch (shape) {
    case Circle: return std::hypot(x, y) < 1;
    case Ring: return std::hypot(x, y) < 1 && std::hypot(x, y) > 0.55F;
    case Square: return far < 0.7F;
    case Cross: break;
    }
    return far < 1 && std::min(std::abs(x), std::abs(y)) < 0.3F;
}

/// Three planes of values from 0 to 1.
quantscope::Tensor draw(Shape shape, std::mt19937& random)
{
    const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    const float radius = between(14, 20);
    const float left = between(radius, side - radius);
    const float top = between(radius, side - radius);
    std::vector<float> pixels;
    for (int channel = 0; channel < 3; ++channel) {
        const float back = between(0, 0.35F);
        const float front = between(0.55F, 1);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                pixels.push_back(covers(shape, (x - left) / radius, (y - top) / radius) ? front : back);
    }
    return {{3, side, side}, pixels};
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 3) {
        std::fputs("Usage: quantize-shapes shapes.onnx OUT.onnx\n", stderr);
        return 2;
    }
    try {
        quantscope::Workspace workspace(argv[1]);
        std::mt19937 random(1);
        std::vector<quantscope::Sample> samples;
        for (const Shape shape : {Circle, Ring, Square, Cross})
            for (int count = 0; count < 50; ++count)
                samples.push_back({{{workspace.inputs().front().name, draw(shape, random)}}, shape});
        workspace.setSamples(samples);

        const quantscope::Comparison result = workspace.exportModel(argv[2]);
        std::printf("%s: top-1 %.1f in float and %.1f quantized, SQNR %.1f dB, on %d samples\n", result.verdict.c_str(),
                    result.score->reference, result.score->quantized, *result.sqnr, int(result.samples));
        for (const std::string& finding : result.findings)
            std::puts(finding.c_str());
    } catch (const quantscope::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
