#include "core/targets/diagnose/Diagnose.h"
#include "tests/support/QdqBuilder.h"

#include <benchmark/benchmark.h>

namespace {

using namespace qs;

/// Residual blocks in int8, so that every target has something to report.
Model residualNetwork(std::int64_t nodes)
{
    constexpr std::int64_t nodesPerBlock = 14;
    test::QdqBuilder b(DataType::Int8);
    std::string x = b.source();
    for (std::int64_t block = 0; block * nodesPerBlock < nodes; ++block) {
        const std::string inner = b.unit("Conv", {x, b.stored({.axis = 0, .peak = 127}), b.bias()});
        x = b.pair(b.node("Relu", {b.node("Add", {b.unit("Conv", {inner, b.stored({}), b.bias()}), x})}));
    }
    return b.model({x});
}

void diagnoseFor(benchmark::State& state, const Target& target)
{
    const Model model = residualNetwork(state.range(0));
    for ([[maybe_unused]] const auto& run : state)
        benchmark::DoNotOptimize(diagnose(model, target));
    state.SetComplexityN(std::ssize(model.graph.nodes));
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    for (const Target& target : Target::builtIn())
        benchmark::RegisterBenchmark(target.id(), diagnoseFor, target)
            ->Arg(2'000)
            ->Arg(8'000)
            ->Arg(32'000)
            ->MinTime(0.2)
            ->Unit(benchmark::kMillisecond)
            ->Complexity(benchmark::oN);
    benchmark::RunSpecifiedBenchmarks();
}
