#include "core/quantize/emit/Quantizer.h"
#include "core/quantize/place/NodeSettings.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using enum DataType;
using Kind = Granularity::Kind;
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
    EXPECT_THAT(errorOf([&] { load(R"("version": 3)"); }), HasSubstr("format version 3"));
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

} // namespace
} // namespace qs::test
