#include "core/run/evaluate/Compare.h"

#include "core/run/evaluate/Rescalings.h"
#include "core/run/metrics/ClassScores.h"
#include "core/run/runtime/SyntheticFeed.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Running.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

struct Storage {
    float scale = 1;
    std::int64_t zeroPoint = 128;
    DataType type = DataType::UInt8;
};

/// Builds a model twice with the same names: in float, and with a Q/DQ pair wherever `store` is called.
struct Twins {
    using Store = std::function<std::string(const std::string& tensor, Storage)>;

    explicit Twins(const std::function<std::string(GraphBuilder&, const Store&)>& build)
    {
        GraphBuilder plain;
        original = plain.model({build(plain, [](const std::string& tensor, Storage) { return tensor; })});
        GraphBuilder b;
        quantized = b.model({build(b, [&](const std::string& tensor, Storage storage) {
            return b.qdq(tensor, storage.scale, storage.zeroPoint, storage.type);
        })});
    }

    Dataset data() const { return Dataset::fromFeeds({syntheticFeed(original, 1), syntheticFeed(original, 2)}); }

    std::map<std::string, TensorComparison> layers(const CompareSettings& settings = {}) const
    {
        Warnings warnings;
        std::map<std::string, TensorComparison> byName;
        for (const auto& tensor : compareModels(original, quantized, data(), {}, settings, warnings.task()).tensors)
            byName[tensor.name] = tensor;
        EXPECT_THAT(warnings.texts(), IsEmpty());
        return byName;
    }

    Model original;
    Model quantized;
};

constexpr Storage unit{1.0F / 127};

Model scaling(const std::vector<float>& factors)
{
    GraphBuilder b;
    return b.model({b.node("Mul", {b.input("x", {1, 6}), b.constant(Tensor::fromFloats({6}, factors))})});
}

TEST(Metrics, MatchTheirDefinitions)
{
    ErrorSums error;
    error.add(std::vector<float>{3, -INFINITY}, std::vector<float>{3, 0});
    error.add(std::vector<float>{4}, std::vector<float>{3.5});
    EXPECT_DOUBLE_EQ(error.sqnr(), 20);
    EXPECT_DOUBLE_EQ(error.cosine(), 23 / (5 * std::sqrt(21.25)));
    EXPECT_EQ(error.largestError, 0.5);
    error.add(std::vector<float>{1}, std::vector<float>{NAN});
    EXPECT_EQ(error.sqnr(), -ErrorSums::exactSqnr);
    EXPECT_EQ(rankOf(std::vector<float>{2, 2, 3, 2}, 1), 2);
    EXPECT_EQ(rankOf(std::vector<float>{NAN, NAN}, 0), 1);
}

TEST(Compare, CountsTopClassesAndAgreement)
{
    const auto sample = [](std::vector<float> values) {
        return Feed{{"x", Tensor::fromFloats({1, 6}, std::move(values))}};
    };
    const Dataset data = Dataset::fromFeeds({sample({9, 1, 2, 3, 4, 5}), sample({1, 9, 2, 3, 4, 5}),
                                             sample({1, 9, 8, 3, 4, 5}), sample({1, 9, 2, 3, 4, 5})});
    Labels labels{{{data.name(0), 0}, {data.name(1), 1}, {data.name(2), 2}}};
    const Model original = scaling({1, 1, 1, 1, 1, 1});
    const Comparison comparison = Reference(original, data, labels).compare(scaling({0, 1, 1, 1, 1, 1}));
    const Classification& result = comparison.classification.value();
    EXPECT_EQ(result.labelled, 3);
    EXPECT_DOUBLE_EQ(result.agreement, 0.75);
    EXPECT_DOUBLE_EQ(result.reference.top1, 2.0 / 3);
    EXPECT_DOUBLE_EQ(result.reference.top5, 1);
    EXPECT_DOUBLE_EQ(result.candidate.top1, 1.0 / 3);
    EXPECT_DOUBLE_EQ(result.candidate.top5, 2.0 / 3);
    EXPECT_NEAR(comparison.sqnr(), 10 * std::log10((3 * 136 + 196) / 84.0), 1e-9);

    labels.classes[data.name(3)] = 6;
    EXPECT_THAT(errorOf([&] { Reference(original, data, labels).compare(original); }), HasSubstr("classes 0 to 5"));
}

TEST(Compare, ADetectorsScoresAreClassesOnlyIfThereAreLabels)
{
    GraphBuilder b;
    const Model model =
        b.model({b.node("Sigmoid", {b.input("scores", {1, 6, 1})}), b.node("Relu", {b.input("boxes", {1, 6, 4})})});
    const Dataset data = syntheticData(model, 2);
    EXPECT_FALSE(Reference(model, data, {}).compare(model).classification);
    EXPECT_TRUE(Reference(model, data, Labels{{{data.name(0), 0}}}).compare(model).classification);
}

TEST(Compare, RefusesAnotherModel)
{
    GraphBuilder b;
    const auto x = b.input("x", {1, 6});
    const Model original = scaling({1, 1, 1, 1, 1, 1});
    const Dataset data = syntheticData(original);
    EXPECT_THAT(errorOf([&] { compareModels(original, b.model({b.node("Transpose", {x})}), data); }),
                HasSubstr("[6,1]"));
    EXPECT_THAT(errorOf([&] { compareModels(original, b.model({b.node("Neg", {x}), b.node("Abs", {x})}), data); }),
                HasSubstr("inputs and outputs"));
}

TEST(Compare, TellsOwnErrorFromInheritedError)
{
    const auto layers = Twins([](GraphBuilder& b, const auto& store) {
                            const auto x = store(b.input("x", {1, 4, 16, 16}), unit);
                            const auto coarse = store(b.node("Neg", {x}, {}, "coarse"), {0.25F});
                            return store(b.node("Sin", {coarse}, {}, "fine"), unit);
                        }).layers();
    // Uniform values in -1..1 have 20 log10(2 / step) dB.
    EXPECT_NEAR(layers.at("x").own.sqnr(), 48.1, 0.5);
    EXPECT_NEAR(layers.at("coarse_out").own.sqnr(), 18.1, 0.5);
    EXPECT_GT(layers.at("fine_out").own.sqnr(), 44);
    EXPECT_LT(layers.at("fine_out").total.sqnr(), 20);
    EXPECT_THAT(layers.at("fine_out").nodes, testing::ElementsAre("fine"));
    EXPECT_FALSE(layers.at("fine_out").cause);
}

TEST(Compare, WhatAReluCutsOffIsNoError)
{
    const Storage positive{1.0F / 255, 0};
    const auto layers = Twins([&](GraphBuilder& b, const auto& store) {
                            const auto negated = store(b.node("Neg", {b.input("x", {1, 500})}), positive);
                            return store(b.node("Relu", {negated}), positive);
                        }).layers();
    ASSERT_EQ(layers.size(), 1);
    EXPECT_GT(layers.at("Relu_out").own.sqnr(), 50);
    EXPECT_THAT(layers.at("Relu_out").nodes, testing::ElementsAre("Neg", "Relu"));
}

TEST(Compare, UndoesTheRescalingThatAFileNotes)
{
    GraphBuilder plain;
    const Model original = plain.model({plain.node("Abs", {plain.node("Neg", {plain.input("x", {1, 2, 200})})})});
    GraphBuilder b;
    const auto factors = b.constant(Tensor::fromFloats({2, 1}, {-1, -0.5}));
    const auto scaled = b.qdq(b.node("Mul", {b.input("x", {1, 2, 200}), factors}, {}, "scaled"), unit.scale, 128);
    Model quantized = b.model({b.node("Abs", {b.node("Div", {scaled, factors})})});
    // Little-endian 1 and 0.5, as version 1 of the note holds them.
    const std::string note =
        R"({"groups":[{"axis":1,"factors":"AACAPwAAAD8=","tensors":{"Neg_out":"scaled_out"}}],"version":1})";
    noteRescalings(quantized, {{"Neg_out", "scaled_out", 1, {1, 0.5}}});
    EXPECT_EQ(quantized.metadata.back().second, note);

    const auto layers = compareModels(original, quantized, syntheticData(original)).tensors;
    ASSERT_EQ(layers.at(0).name, "Neg_out");
    // One channel has 48.1 dB and the other 6 dB less.
    EXPECT_NEAR(layers[0].own.sqnr(), 44.1, 0.7);
}

TEST(Compare, NamesTheCause)
{
    std::vector<float> gains(8, 1);
    gains[0] = 100;
    const auto layers =
        Twins([&](GraphBuilder& b, const auto& store) {
            const auto x = b.input("x", {1, 8, 16, 16});
            const auto loud = b.node("Mul", {x, b.scalar(100)});
            const auto wide = Storage{100.0F / 127};
            const auto uneven = b.node("Mul", {x, b.constant(Tensor::fromFloats({8, 1, 1}, gains))}, {}, "uneven");
            const auto spiky = b.node("Pow", {x, b.scalar(201)}, {}, "spiky");
            return b.node("Concat",
                          {store(b.node("Concat", {x, loud}, {{"axis", 1}}, "clash"), wide),
                           store(b.node("Neg", {x}, {}, "clipped"), {0.002F}), b.conv(store(uneven, wide), 8, 1),
                           store(spiky, {0.1F}), store(b.node("Abs", {x}, {}, "narrow"), wide)},
                          {{"axis", 1}});
        }).layers();
    EXPECT_EQ(layers.at("clash_out").cause, Cause::RangeClash);
    EXPECT_EQ(layers.at("narrow_out").cause, Cause::RangeClash);
    EXPECT_EQ(layers.at("clipped_out").cause, Cause::Clipping);
    EXPECT_EQ(layers.at("uneven_out").cause, Cause::UnevenChannels);
    EXPECT_EQ(layers.at("spiky_out").cause, Cause::Outliers);
}

TEST(Compare, BlamesTheNoiseThatReachesTheOutput)
{
    // The coarser branch is all but muted, and the finer one amplified.
    const auto layers =
        Twins([](GraphBuilder& b, const auto& store) {
            const auto x = b.input("x", {1, 4, 16, 16});
            const auto muted = b.node("Mul", {store(b.node("Neg", {x}, {}, "coarse"), {0.1F}), b.scalar(0.1F)});
            const auto loud = b.node("Mul", {store(b.node("Sin", {x}, {}, "fine"), {0.01F}), b.scalar(3)});
            return b.node("Add", {muted, loud});
        }).layers();
    EXPECT_LT(layers.at("coarse_out").own.sqnr(), layers.at("fine_out").own.sqnr() - 15);
    EXPECT_NEAR(layers.at("coarse_out").blame, 0.1, 0.02);
    EXPECT_NEAR(layers.at("fine_out").blame, 0.9, 0.02);
}

TEST(Compare, FindsOneCulpritAmongMoreLayersThanItHasProbes)
{
    const auto layers =
        Twins([](GraphBuilder& b, const auto& store) {
            const auto x = b.input("x", {1, 200});
            std::vector<std::string> parts;
            for (int branch = 0; branch < 200; ++branch) {
                const auto stored = store(b.node("Neg", {x}, {}, "n" + std::to_string(branch)), unit);
                parts.push_back(b.node("Mul", {b.node("Sin", {stored}), b.scalar(branch == 77 ? 50 : 1)}));
            }
            return b.node("Concat", parts, {{"axis", 0}});
        }).layers();
    EXPECT_NEAR(layers.at("n77_out").blame, 2500.0 / 2699, 0.02);
}

TEST(Compare, ClippingThatTheNextActivationHidesIsNoCause)
{
    const auto layerBefore = [](const std::string& activation) {
        return Twins([&](GraphBuilder& b, const auto& store) {
                   const auto wide = b.node("Mul", {b.input("x", {1, 2000}), b.scalar(40)}, {}, "wide");
                   return b.node(activation, {store(wide, {8.0F / 127})});
               })
            .layers()
            .at("wide_out");
    };
    EXPECT_EQ(layerBefore("Sigmoid").cause, std::nullopt);
    EXPECT_GT(layerBefore("Sigmoid").own.sqnr(), 40);
    EXPECT_EQ(layerBefore("Softplus").cause, Cause::Clipping);
}

TEST(Compare, ExactIntegersHoldInAModelThatMixesSignedAndUnsignedKernels)
{
    GraphBuilder b;
    const std::string x = b.input("x", {1, 32, 2, 2});
    const auto code = [&](std::int64_t value, DataType type) {
        return b.constant(Tensor::fromIntegers({}, {value}, type));
    };
    const auto conv = [&](DataType type) {
        const auto weight = b.constant(Tensor::fromFloats({4, 32, 1, 1}, std::vector<float>(128, 127), DataType::Int8));
        const auto codes =
            b.node("QLinearConv", {b.quantize(x, 1.0F / 255, 0, type), b.scalar(1.0F / 255), code(0, type), weight,
                                   b.scalar(1.0F / 127), code(0, DataType::Int8), b.scalar(0.5F), code(0, type)});
        return b.dequantize(codes, 0.5F, 0, type);
    };
    const Model model = b.model({conv(DataType::UInt8), conv(DataType::Int8)});
    const Feed ones{{x, Tensor::fromFloats({1, 32, 2, 2}, std::vector<float>(128, 1))}};
    const Feed outputs = Session(model, {.exactIntegers = true}).run(ones);
    EXPECT_EQ(outputs.at(model.graph.outputs[0]).at(0), 32);
    EXPECT_EQ(outputs.at(model.graph.outputs[1]).at(0), 16);
}

TEST(Compare, SeesSaturationWhereverThePlainRunHasIt)
{
    for (const DataType type : {DataType::UInt8, DataType::Int8}) {
        const std::int64_t zero = type == DataType::UInt8 ? 128 : 0;
        const Twins twins([&](GraphBuilder& b, const auto& store) {
            const auto x = store(b.input("x", {1, 32, 8, 8}), {unit.scale, zero, type});
            const auto codes =
                b.constant(Tensor::fromFloats({4, 32, 1, 1}, std::vector<float>(128, 127), DataType::Int8));
            const auto conv = b.node("Conv", {x, b.dequantize(codes, unit.scale, 0, DataType::Int8)});
            return store(conv, {0.1F, zero, type});
        });
        const TensorComparison exact = twins.layers({.exactIntegers = true}).at("Conv_out");
        EXPECT_GT(exact.own.sqnr(), 35);
        EXPECT_FALSE(exact.cause);

        const Comparison plain = compareModels(twins.original, twins.quantized, twins.data(), {}, {.tensorSamples = 0});
        const TensorComparison here = twins.layers().at("Conv_out");
        EXPECT_NEAR(here.total.sqnr(), plain.sqnr(), 0.01);
        EXPECT_EQ(here.cause == Cause::Saturation, plain.sqnr() < 30);
    }
}

} // namespace
} // namespace qs::test
