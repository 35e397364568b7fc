#include "core/quantize/Quantizer.h"

#include "core/calibrate/Calibrate.h"
#include "core/diagnose/Target.h"
#include "core/model/ModelFile.h"
#include "core/quantize/RecipeFile.h"
#include "core/quantize/Weights.h"
#include "core/runtime/SyntheticFeed.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using enum DataType;
using Kind = Granularity::Kind;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Recipe, TheFirstFormatOpensWholeAndRoundTrips)
{
    const Recipe expected{
        .defaults = {.format = Format::Qdq, .activations = UInt8, .method = Method::Percentile, .percentile = 99.99},
        .rules = {{.ops = {"MatMul", "Gemm"},
                   .choices = {.format = Format::WeightOnly, .weights = Int4, .granularity = {{Kind::Block, 32}}}},
                  {.namePattern = "*Conv*",
                   .group = "/head",
                   .choices = {.activations = UInt16, .symmetricActivations = true}}},
        .nodes = {{"/stem/Conv", {.format = Format::Float, .symmetricWeights = false, .reducedRange = true}}},
        .tensors = {{"logits", {Int16, {{Kind::Tensor}}, Method::Mse, Range{-8, 8}, true}}},
        .recovery = {{Recovery::Equalization, false}, {Recovery::WeightRounding, true}}};
    EXPECT_EQ(loadRecipe(fixture("recipe-v1.json")), expected);
    const Scratch scratch;
    saveRecipe(expected, scratch / "r.json");
    EXPECT_EQ(loadRecipe(scratch / "r.json"), expected);
}

TEST(Recipe, FilesAsPeopleSaveThemOpenOrNameTheFault)
{
    const Scratch scratch;
    const auto load = [&](const QByteArray& body, const QByteArray& mark = {}) {
        return loadRecipe(
            scratch.write("r.json", mark + "{\r\n\"format\": \"quantscope-recipe\",\r\n" + body + "\r\n}\r\n"));
    };
    EXPECT_EQ(load(R"("version": 1, "defaults": {"weights": " INT4"})", "\xEF\xBB\xBF").defaults.weights, Int4);
    EXPECT_THAT(errorOf([&] { load(R"("version": 2)"); }), HasSubstr("format version 2"));
    EXPECT_THAT(errorOf([&] { load(R"("version": 1, "nodes": {"a": {"weights": "int3"}})"); }),
                HasSubstr("r.json: at nodes.a.weights: “int3”"));
    EXPECT_THAT(errorOf([&] { load(R"("version": 1,,)"); }), HasSubstr("line 3"));
}

TEST(Recipe, LaterLevelsWinFieldByField)
{
    const Recipe recipe{.defaults = {.activations = Int8, .method = Method::Mse},
                        .rules = {{.ops = {"conv"}, .choices = {.activations = UInt16, .weights = Int16}},
                                  {.group = "/layer.1", .choices = {.weights = UInt16}},
                                  {.namePattern = "*[0]/?", .choices = {.method = Method::Entropy}}},
                        .nodes = {{"/layer.1/a", {.activations = Int16}}}};
    const auto got = [&](const char* name, const char* op) {
        const Settings settings = settingsFor(recipe, {}, name, op);
        return std::tuple(settings.activations, settings.weights, settings.method);
    };
    EXPECT_EQ(got("/layer.1/a", "Conv"), std::tuple(Int16, UInt16, Method::Mse));
    EXPECT_EQ(got("/layer.10/a", "Conv"), std::tuple(UInt16, Int16, Method::Mse));
    EXPECT_EQ(got("x[0]/b", "Gemm"), std::tuple(Int8, Int8, Method::Entropy));
}

TEST(Weights, BlocksMatchOnnxConformanceBitForBit)
{
    SKIP_WITHOUT_CORPUS();
    for (const auto& entry : std::filesystem::directory_iterator(corpus() / "models/quantized/blockwise")) {
        SCOPED_TRACE(entry.path());
        const Node node = loadModel(entry.path() / "model.onnx").graph.nodes.at(0);
        const auto read = [&](const char* name) { return loadTensor(entry.path() / "test_data_set_0" / name).second; };
        const Tensor input = read("input_0.pb");
        const Tensor expected = read("output_0.pb");
        WeightGrid grid{.spec = {.codes = {(node.isQuantize() ? expected : input).type()},
                                 .granularity = {Kind::Block, int(node.intOr("block_size", 0))},
                                 .axis = int(node.intOr("axis", 1))},
                        .weightShape = input.shape(),
                        .scales = read("input_1.pb").toFloats()};
        if (node.inputs.size() > 2)
            for (const std::int64_t zeroPoint : read("input_2.pb").toIntegers())
                grid.zeroPoints.push_back(std::int32_t(zeroPoint));
        if (node.isQuantize()) {
            EXPECT_EQ(grid.quantize(input), expected);
        } else {
            EXPECT_EQ(grid.quantize(expected), input);
            EXPECT_EQ(grid.rounded(expected), expected.toFloats());
        }
    }
}

/// Includes odd element counts, short last blocks and exact ties.
TEST(Weights, EveryTypeAndLayoutMatchesTheRuntimesQuantizeLinear)
{
    std::mt19937 random(7);
    for (int round = 0; round < 120; ++round) {
        const Shape shape{1 + int(random() % 5), 1 + int(random() % 9), 1 + int(random() % 3)};
        std::vector<float> values(elementCount(shape));
        for (float& value : values)
            value = float(int(random() % 509) - 254) / 2;
        const Tensor weight = Tensor::fromFloats(shape, values);
        const DataType type = std::array{Int8, UInt8, Int16, UInt16, Int4, UInt4, Float8E4M3FN}[round % 7];
        const Granularity granularity =
            std::array{Granularity{Kind::Tensor}, Granularity{Kind::Channel}, Granularity{Kind::Block, 4}}[round % 3];
        const WeightGrid grid = WeightGrid::fit(
            weight, {.codes = {type, random() % 2 == 0}, .granularity = granularity, .axis = int(random() % 3)});

        GraphBuilder b(21);
        const Attributes layout{{"axis", std::int64_t(grid.spec.axis)},
                                {"block_size", std::int64_t(granularity.blockSize)}};
        const auto scale = b.constant(Tensor::fromFloats(grid.parameterShape(), grid.scales));
        const auto zero = b.constant(grid.zeroPointTensor());
        const auto theirs =
            b.node("DequantizeLinear",
                   {b.node("QuantizeLinear", {b.constant(weight), scale, zero}, layout), scale, zero}, layout);
        const auto ours = b.node("DequantizeLinear", {b.constant(grid.quantize(weight)), scale, zero}, layout);
        Feed outputs = Session(b.model({theirs, ours}), {.optimization = Optimization::None}).run({});
        EXPECT_EQ(outputs[ours].toFloats(), outputs[theirs].toFloats())
            << nameOf(type) << ' ' << granularity.text().toStdString();
        EXPECT_EQ(grid.rounded(weight), outputs[ours].toFloats());
    }
}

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
