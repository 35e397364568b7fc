#include "core/quantize/emit/Quantizer.h"

#include "core/graph/onnx/ModelFile.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/run/runtime/SyntheticFeed.h"
#include "core/targets/target/Target.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using enum DataType;
using Kind = Granularity::Kind;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Prepare, FoldsNormalizationAndShapesAndRemembersOrigins)
{
    GraphBuilder b(11);
    const auto variance = b.constant(Tensor::fromFloats({4}, {0.5, 1, 2, 3}));
    const auto conv = b.conv(b.input("x", {1, 3, 4, 4}), 3, 4, 3);
    const auto normal = b.node("BatchNormalization", {conv, b.weight({4}), b.weight({4}), b.weight({4}), variance});
    const auto batch = b.node("Gather", {b.node("Shape", {normal}), b.ints({0})});
    const auto flat = b.node(
        "Reshape", {b.node("Dropout", {normal}), b.node("Concat", {batch, b.ints({-1})}, {{"axis", std::int64_t(0)}})});
    const Model source = b.model({b.node("Add", {b.node("MatMul", {flat, b.weight({64, 2})}), b.weight({2})})});

    const Model prepared = prepare(source);
    ASSERT_EQ(prepared.graph.nodes.size(), 3U);
    EXPECT_THAT(prepared.graph.nodes[0].origins, ElementsAre("Conv", "BatchNormalization"));
    EXPECT_THAT(prepared.graph.nodes[2].origins, ElementsAre("MatMul", "Add"));
    const Feed feed = syntheticFeed(source);
    EXPECT_GT(sqnr(Session(source).run(feed).at("Add_out"), Session(prepared).run(feed).at("Add_out")), 100);

    const Quantized planned =
        Quantizer(shared(prepared), nullptr)
            .preview({.rules = {{.ops = {"MatMul"}, .choices = {.format = Format::Float}}}}, Target().scheme());
    EXPECT_EQ(planned.nodes.at("MatMul").format, Format::Float);
    EXPECT_EQ(planned.nodes.at("BatchNormalization").format, Format::Qdq);
    EXPECT_FALSE(planned.calibrated);
}

TEST(Quantizer, AnEditedRecipeGivesWhatAFreshQuantizerGives)
{
    const auto prepared = shared(prepare(loadModel(sampleModel())));
    const Dataset data = Dataset::open(sampleImages(), *prepared).limited(4);
    const auto statistics = std::make_shared<const Statistics>(calibrate(*prepared, data));
    const Scheme scheme = Target().scheme();
    const Quantizer reused(prepared, statistics);
    std::vector<Recipe> recipes{{},
                                {.defaults = {.granularity = {{Kind::Tensor}}}},
                                {.defaults = {.weights = Int4}},
                                {.defaults = {.method = Method::Entropy}}};
    for (const Node& node : prepared->graph.nodes)
        if (node.is("Conv"))
            recipes.push_back({.nodes = {{node.name, {.format = Format::Float}}}});
    for (const Recipe& recipe : recipes)
        EXPECT_EQ(reused.quantize(recipe, scheme, &data).model.graph.initializers,
                  Quantizer(prepared, statistics).quantize(recipe, scheme, &data).model.graph.initializers);
    EXPECT_THAT(errorOf([&] { Quantizer(prepared, nullptr).quantize({}, scheme, nullptr); }),
                HasSubstr("needs calibration data"));
}

} // namespace
} // namespace qs::test
