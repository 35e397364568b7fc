// From an edit of the recipe to new verdicts on the opened graph, as the window does it.

#include "core/calibrate/Calibrate.h"
#include "core/diagnose/Diagnose.h"
#include "core/quantize/Quantizer.h"
#include "core/runtime/SyntheticFeed.h"
#include "tests/support/GraphBuilder.h"

#include <benchmark/benchmark.h>

namespace {

using namespace qs;

Model residualNetwork(std::int64_t nodes)
{
    test::GraphBuilder b;
    std::string x = b.input("x", {1, 32, 4, 4});
    for (std::int64_t count = 0; count < nodes; count += 5) {
        const std::string branch =
            b.node("Conv", {b.node("Relu", {b.conv(x, 32, 32, 3)}), b.weight({32, 32, 1, 1}, 0.01F)});
        x = b.node("Relu", {b.node("Add", {x, branch})});
    }
    return b.model({x});
}

void editToVerdicts(benchmark::State& state)
{
    const Model source = residualNetwork(state.range());
    const auto prepared = std::make_shared<const Model>(prepare(source));
    const Dataset data = Dataset::fromFeeds({syntheticFeed(source, 1), syntheticFeed(source, 2)});
    const Quantizer quantizer(prepared, std::make_shared<const Statistics>(calibrate(*prepared, data)));
    const Target target;
    const Scheme scheme = target.scheme();
    quantizer.preview({}, scheme);
    int edit = 0;
    while (state.KeepRunning()) {
        const Recipe recipe{.nodes = {{"Conv_" + std::to_string(++edit), {.format = Format::Float}}}};
        const Quantized preview = quantizer.preview(recipe, scheme);
        benchmark::DoNotOptimize(projectOntoSource(diagnose(preview.model, target), preview.model, source));
    }
}

} // namespace

BENCHMARK(editToVerdicts)->Arg(500)->Arg(2000)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_MAIN();
