// From an edit of the recipe to new verdicts on the opened graph, as the window does it.

#include "core/graph/onnx/ModelFile.h"
#include "core/quantize/emit/Quantizer.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/run/runtime/SyntheticFeed.h"
#include "core/targets/diagnose/Diagnose.h"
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

void editToVerdicts(benchmark::State& state, const Model& source)
{
    const auto prepared = std::make_shared<const Model>(prepare(source));
    const Dataset data = Dataset::fromFeeds({syntheticFeed(source, 1), syntheticFeed(source, 2)});
    const Quantizer quantizer(prepared, std::make_shared<const Statistics>(calibrate(*prepared, data)));
    const Target target;
    const Scheme scheme = target.scheme();
    quantizer.preview({}, scheme);
    auto layers =
        source.graph.nodes | std::views::filter([](const Node& node) { return node.is("Conv") || node.is("MatMul"); });
    auto layer = layers.begin();
    if (layer == layers.end())
        return state.SkipWithError("The model has no Conv or MatMul to edit.");
    while (state.KeepRunning()) {
        if (++layer == layers.end())
            layer = layers.begin();
        const Recipe recipe{.nodes = {{layer->name, {.format = Format::Float}}}};
        auto preview = std::make_unique<Quantized>(quantizer.preview(recipe, scheme));
        benchmark::DoNotOptimize(diagnoseOnSource(preview->model, source, target));
        // The window frees a plan on another thread, once the next one is on show.
        state.PauseTiming();
        preview.reset();
        state.ResumeTiming();
    }
}

} // namespace

/// Measures a residual CNN, and each model that is named on the command line.
int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    std::vector<Model> models{residualNetwork(2000)};
    for (int i = 1; i < argc; ++i)
        models.push_back(loadModel(argv[i]));
    for (const Model& model : models) {
        const std::string kind = model.path().empty() ? "residual CNN" : model.path().stem().string();
        benchmark::RegisterBenchmark(kind + ", " + std::to_string(model.graph.nodes.size()) + " nodes", editToVerdicts,
                                     model)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime()
            ->Iterations(20);
    }
    benchmark::RunSpecifiedBenchmarks();
}
