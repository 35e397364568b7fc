#include "core/graph/onnx/ModelFile.h"
#include "core/present/outline/Caption.h"
#include "core/quantize/exchange/Ranges.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/fix/Fix.h"
#include "core/workspace/project/NodeRows.h"
#include "tests/fuzz/Mutations.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Networks.h"
#include "tests/support/Support.h"

#include <iostream>

namespace qs::test {
namespace {

/// The models of ONNX's backend tests, from its Python package.
std::vector<Path> suiteModels()
{
    std::vector<Path> models;
    if (const QString folder = qEnvironmentVariable("QUANTSCOPE_ONNX_SUITE"); !folder.isEmpty())
        for (const auto& entry : std::filesystem::recursive_directory_iterator(toPath(folder)))
            if (entry.path().extension() == ".onnx")
                models.push_back(entry.path());
    std::ranges::sort(models);
    return models;
}

std::span<const Target> allTargets()
{
    static const std::vector<Target> targets = Target::builtIn();
    return targets;
}

/// What the window does to show a file.
ModelLookupPtr show(const Path& file, std::span<const Target> targets)
{
    auto source = std::make_shared<const ModelLookup>(shared(loadModel(file)));
    const Outline outline(source->model());
    for (ItemId item = 0; item < outline.size(); ++item)
        captionOf(outline, item);
    for (const Target& target : targets) {
        const Analysis analysis = analyzeFile(source, target);
        if (std::ssize(analysis.diagnosis->verdicts) != source->summary().nodes)
            throw std::logic_error("a node has no verdict");
        nodeRows(analysis, {});
    }
    return source;
}

/// What it goes on to do by itself.
void plan(const ModelLookupPtr& source, const Target& target)
{
    const auto prepared = shared(prepare(*source->model()));
    existingRanges(*source->model(), *prepared);
    const Analysis analysis =
        analyzePlan(source, Quantizer(prepared, nullptr).preview({}, target.scheme()), {}, target);
    for (const auto& [name, weight] : analysis.plan->model.graph.initializers)
        weight.bytes();
}

void showAndPlan(const Path& file)
{
    const auto target = allTargets().subspan(file_size(file) % allTargets().size(), 1);
    const ModelLookupPtr source = show(file, target);
    plan(source, target.front());
    // A project replays its fixes as it opens.
    for (const auto& fix : spellings(FixKind()) | std::views::drop(file_size(file) % 3) | std::views::stride(3)) {
        Model fixed = *source->model();
        rewrite(fixed, fix.value, target.front());
    }
}

Model layers(std::int64_t opset)
{
    GraphBuilder b(opset);
    const auto channel = [&] { return b.constant(Tensor::fromFloats({4}, {1, 2, 3, 4})); };
    auto x = b.conv(b.input("x", {1, 3, 4, 4}), 3, 4, 3);
    x = b.node("Relu", {b.node("BatchNormalization", {x, channel(), channel(), channel(), channel()})});
    x = b.node("Add", {b.node("Mul", {b.conv(x, 4, 4), b.weight({4, 1, 1})}), x});
    x = b.node("Concat", {b.node("Sigmoid", {x}), x}, {{"axis", 1}});
    x = b.node("MaxPool", {x}, {{"kernel_shape", Ints{2, 2}}, {"strides", Ints{2, 2}}});
    x = b.node("MatMul", {b.node("Reshape", {x, b.ints({1, -1})}), b.weight({32, 4})});
    return b.model({b.node("Softmax", {b.node("Gemm", {x, b.weight({4, 2}), b.weight({2})})})});
}

/// Float, old, branching, and quantized in every format.
std::vector<QByteArray> networks(const Scratch& scratch)
{
    std::vector models{layers(13), layers(9), branchingNetwork()};
    const Quantizer quantizer(shared(prepare(layers(13))), nullptr);
    for (const Format format : {Format::Qdq, Format::QOperator, Format::Dynamic, Format::WeightOnly})
        models.push_back(quantizer.preview({.defaults = {.format = format}}, Target().scheme()).model);
    std::vector<QByteArray> files;
    for (const Model& model : models) {
        saveModel(model, scratch / "seed.onnx");
        files.push_back(contentsOf(scratch / "seed.onnx"));
    }
    return files;
}

TEST(FuzzModels, Networks)
{
    const Scratch scratch;
    const auto make = [&](Random& random) {
        static const std::vector<QByteArray> seeds = networks(scratch);
        return mutatedModel(random.pick(seeds), random);
    };
    fuzz(scratch / "network.onnx", 200, make, showAndPlan);
}

TEST(FuzzModels, Operators)
{
    std::vector<Path> models = suiteModels();
    if (models.empty())
        GTEST_SKIP() << "QUANTSCOPE_ONNX_SUITE is not set";
    std::erase_if(models, [](const Path& model) { return file_size(model) > 1500; });
    const auto make = [&](Random& random) {
        const Path& model = random.pick(models);
        const QByteArray whole = contentsOf(model);
        return mutatedModel(
            random.oneIn(3) ? whole : withConstantInputs(whole, model.parent_path() / "test_data_set_0", random),
            random);
    };
    const Scratch scratch;
    fuzz(scratch / "operator.onnx", 500, make, showAndPlan);
}

TEST(FuzzModels, WeightsThatAreLeftOnDisk)
{
    const Scratch scratch;
    const auto make = [&](Random& random) -> QByteArray {
        static const QByteArray whole = [&] {
            GraphBuilder b;
            saveModel(b.model({b.node("MatMul", {b.input("x", {1, 128}), b.weight({128, 128})})}), scratch / "seed");
            return contentsOf(scratch / "seed");
        }();
        // The weight lies between the two ends, and any bytes will do for it.
        constexpr qsizetype end = 150;
        switch (random.below(3)) {
        case 0: return mutatedBytes(whole.first(end), random) + whole.sliced(end);
        case 1: return whole.chopped(end) + mutatedBytes(whole.last(end), random);
        default: return mutatedModel(whole, random);
        }
    };
    fuzz(scratch / "large.onnx", 300, make, [](const Path& file) {
        const Model lazy = loadModel(file, {}, WeightReading::WhenUsed);
        if (lazy.graph.initializers != loadModel(file).graph.initializers)
            throw std::logic_error("the two ways of reading give other weights");
    });
}

TEST(BackendSuite, EveryModelOpensAndIsDiagnosed)
{
    const std::vector<Path> models = suiteModels();
    if (models.empty())
        GTEST_SKIP() << "QUANTSCOPE_ONNX_SUITE is not set";
    const auto read = [](const Path& file) {
        const ModelLookupPtr source = show(file, allTargets());
        try {
            plan(source, allTargets().front());
        } catch (const Error& refusal) {
            std::cout << source->model()->graph.name << " cannot be quantized: " << refusal.what() << '\n';
        }
    };
    const Scratch scratch;
    const Tally tally =
        readEach(scratch / "suite.onnx", 0, int(models.size()), [&](int at) { return contentsOf(models[at]); }, read);
    EXPECT_EQ(tally.accepted, std::ssize(models));
}

} // namespace
} // namespace qs::test
