#include "core/targets/fix/Fix.h"

#include "core/graph/rewrite/Fusions.h"
#include "core/run/runtime/SyntheticFeed.h"
#include "core/targets/diagnose/Diagnose.h"
#include "tests/support/QdqBuilder.h"
#include "tests/support/Running.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using enum DataType;
using testing::ElementsAre;

/// Of the fixed model as the runtime deploys it, against what the original says node by node.
double closeness(const Model& before, const Model& after)
{
    const Feed inputs = syntheticFeed(after, 9);
    const std::string& output = before.graph.outputs.front();
    return sqnr(Session(before, {.optimization = Optimization::None}).run(inputs).at(output),
                Session(after).run(inputs).at(output));
}

/// Expects this one fix to clear all findings, and returns the result.
Model mended(const Model& model, FixKind kind, const Target& target = Target().with("cpu", "x86"))
{
    const Fixed fixed = fixAll(model, target);
    std::vector<FixKind> kinds;
    kinds.reserve(fixed.applied.size());
    for (const AppliedFix& fix : fixed.applied)
        kinds.push_back(fix.kind);
    EXPECT_THAT(kinds, ElementsAre(kind)) << fixed.skipped.join('\n').toStdString();
    for (const Diagnosis after = diagnose(fixed.model, target); const Finding& finding : after.findings)
        ADD_FAILURE() << finding.cause.toStdString();
    return fixed.model;
}

TEST(Fix, ASharedBiasGetsAScaleForEachConv)
{
    QdqBuilder b;
    const std::string bias = b.bias();
    const std::string first = b.qdq(b.node("Conv", {b.source(), b.stored({}), bias}), 0.01F, 128);
    const Model model = b.model({b.qdq(b.node("Conv", {first, b.stored({}), bias}), 0.01F, 128)});
    EXPECT_LT(closeness(model, model), 10);
    EXPECT_GT(closeness(model, mended(model, FixKind::RepairBias)), 30);
}

TEST(Fix, ScalesAreAlignedDownAChainAndTheBiasBehindFollows)
{
    QdqBuilder b;
    const std::string turned = b.qdq(b.node("Transpose", {b.source({6, 6, 4, 1})}), 0.02F, 100);
    const std::string pooled = b.qdq(b.node("MaxPool", {turned}, {{"kernel_shape", Ints{2, 2}}}), 0.02F, 100);
    const Model model = b.model({b.qdq(b.node("Conv", {pooled, b.stored({}), b.bias(4, 0.0002F)}), 0.005F, 128)});
    EXPECT_GT(closeness(model, mended(model, FixKind::AlignScales)), 25);
}

TEST(Fix, AligningKeepsAReluThatLivesInTheOutputsRange)
{
    QdqBuilder b;
    const std::string x = b.unit("Conv", {b.source(), b.stored({.peak = 60})});
    const Model model = b.model({b.qdq(b.node("Flatten", {x}), 0.02F, 0)});
    const Model fixed = mended(model, FixKind::AlignScales);
    EXPECT_EQ(outputsOf(fixed).begin()->second.bounds().min, 0);
    EXPECT_GT(closeness(model, fixed), 20);
}

TEST(Fix, AClipGoesIntoTheRange)
{
    for (const float scale : {0.05F, 0.5005F / 255}) {
        QdqBuilder b;
        const std::string conv = b.node("Conv", {b.source(), b.stored({.peak = 60})});
        const Model model = b.model({b.qdq(b.node("Clip", {conv, b.scalar(0), b.scalar(0.5F)}), scale, 0)});
        const Model fixed = mended(model, FixKind::FoldActivation);
        EXPECT_LT(outputsOf(fixed).begin()->second.bounds().max, 0.501F);
        EXPECT_GT(closeness(model, fixed), 20);
    }
}

TEST(Fix, TypesFlipWithoutChangingAValue)
{
    QdqBuilder b(Int8);
    const std::string x = b.unit("Conv", {b.source(), b.stored({.axis = 0, .peak = 60})});
    const Model model = b.model({b.unit("Add", {x, b.stored({{4, 1, 1}})})});
    const Model asUnsigned = mended(model, FixKind::UnsignedActivations);
    const Fixed back = applyFix(asUnsigned, FixKind::SignedActivations, Target());
    EXPECT_GT(closeness(model, asUnsigned), 28);
    EXPECT_EQ(back.applied.at(0).maxDifference, 0);
    EXPECT_EQ(back.model.graph.types.at("QuantizeLinear_out").element, Int8);
}

TEST(Fix, ASymmetricRangeBringsTheReluBack)
{
    QdqBuilder b(Int8);
    const Model model = b.model({b.qdq(b.node("Conv", {b.source(), b.stored({.peak = 60})}), 0.01F, -128, Int8)});
    const Model fixed = mended(model, FixKind::SymmetricActivations, Target::load("tensorrt"));
    EXPECT_EQ(outputsOf(fixed).begin()->second.bounds().min, 0);
    EXPECT_GT(closeness(model, fixed), 25);
}

TEST(Fix, FilesThatDoNotLoadDoAfterwards)
{
    QdqBuilder b;
    const std::string weight = b.node("DequantizeLinear", b.storedParts({{4, 3, 1, 1}, Int8, 0}));
    const Model axisLeftOut = b.model({b.unit("Conv", {b.source({1, 3, 6, 6}), weight})});
    b = QdqBuilder();
    const Model doubled = b.model({b.unit("Add", {b.source(), b.qdq(b.source(), 0.1F, 128)})});
    b = QdqBuilder();
    const Model dilated =
        b.model({b.unit("AveragePool", {b.source()}, {{"kernel_shape", Ints{2, 2}}, {"dilations", Ints{1, 1}}})});
    for (const auto& [model, kind] : {std::pair{&axisLeftOut, FixKind::RepairAxis},
                                      {&doubled, FixKind::ScalarScales},
                                      {&dilated, FixKind::TidyAttributes}}) {
        const Feed inputs = syntheticFeed(*model);
        const SessionSettings settings{.optimization =
                                           kind == FixKind::RepairAxis ? Optimization::None : Optimization::All};
        EXPECT_THROW(Session(*model, settings).run(inputs), Error);
        EXPECT_NO_THROW(Session(mended(*model, kind), settings).run(inputs));
    }
}

TEST(Fix, AnOldMaxPoolFusesInANewerOpset)
{
    QdqBuilder b(UInt8, 11);
    const Model model = b.model({b.unit("MaxPool", {b.source()}, {{"kernel_shape", Ints{2, 2}}})});
    EXPECT_GT(closeness(model, mended(model, FixKind::RaiseOpset)), 100);
}

TEST(Fix, OverridableScalesBecomeConstants)
{
    QdqBuilder b;
    Model model = b.model({b.unit("Flatten", {b.source()})});
    for (const auto& [name, value] : model.graph.initializers)
        model.graph.overridable.push_back(name);
    EXPECT_GT(closeness(model, mended(model, FixKind::FreezeInitializers)), 100);
}

TEST(Fix, AQuantizedGeluComesOntoTheNpu)
{
    QdqBuilder b(UInt8, 13);
    const std::string x = b.source();
    const std::string erf = b.unit("Erf", {b.unit("Div", {x, b.scalar(1.4142135F)})});
    const Model model =
        b.model({b.unit("Mul", {b.unit("Mul", {x, b.scalar(0.5F)}), b.unit("Add", {erf, b.scalar(1)})})});
    EXPECT_GT(closeness(model, mended(model, FixKind::FuseGelu, Target::load("qnn-htp"))), 18);
}

TEST(Fusions, TheTanhFormOfGeluAndABareLayerNormKeepTheirValues)
{
    GraphBuilder b;
    const std::string input = b.input("x", {2, 3, 8});
    const Attributes last{{"axes", Ints{2}}};
    const std::string centred = b.node("Sub", {input, b.node("ReduceMean", {input}, last)});
    const std::string variance = b.node("ReduceMean", {b.node("Mul", {centred, centred})}, last);
    const std::string x = b.node("Div", {centred, b.node("Sqrt", {b.node("Add", {b.scalar(0.1F), variance})})});
    const std::string inner = b.node("Add", {x, b.node("Mul", {b.scalar(0.044715F), b.node("Pow", {x, b.scalar(3)})})});
    const std::string gate =
        b.node("Add", {b.node("Tanh", {b.node("Mul", {inner, b.scalar(0.7978846F)})}), b.scalar(1)});
    const std::string y = b.node("Mul", {x, b.node("Mul", {gate, b.scalar(0.5F)})});

    Model fused = b.model({y});
    EXPECT_EQ(fuseLayerNorm(fused) + fuseGelu(fused), 2);
    EXPECT_EQ(fused.graph.nodes.size(), 2U);
    EXPECT_THAT(fused.graph.nodes.back().origins, testing::Contains("Tanh"));
    EXPECT_GT(closeness(b.model({y}), fused), 90);

    Model tapped = b.model({y, gate, variance});
    EXPECT_EQ(fuseLayerNorm(tapped) + fuseGelu(tapped), 0);
    EXPECT_EQ(tapped.opset(), 13);
}

} // namespace
} // namespace qs::test
