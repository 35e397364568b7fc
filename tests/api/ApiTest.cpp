#include "core/api/quantscope.h"

#include <gmock/gmock.h>

#include <atomic>
#include <random>

namespace quantscope {
namespace {

using testing::HasSubstr;

std::vector<Sample> noise(const Workspace& workspace, int count, unsigned seed = 1)
{
    std::mt19937 random(seed);
    std::vector<Sample> samples(count);
    for (Sample& sample : samples) {
        std::vector<float> pixels(3UL * 48 * 48);
        std::ranges::generate(pixels, [&] { return std::uniform_real_distribution<float>()(random); });
        sample.inputs[workspace.inputs().front().name] = {{3, 48, 48}, pixels};
    }
    return samples;
}

std::optional<ErrorCode> codeOf(const std::function<void()>& action)
{
    try {
        action();
        return std::nullopt;
    } catch (const Error& error) {
        return error.code();
    }
}

TEST(Api, QuantizesTunesAndExportsWithoutPrinting)
{
    testing::internal::CaptureStdout();
    Workspace workspace(SAMPLE_MODEL);
    workspace.setSamples(noise(workspace, 32));
    workspace.setTarget("qnn-htp");
    workspace.setRecipe(R"({"defaults": {"method": "minmax"}})");
    std::atomic<int> steps = 0;
    const Comparison plain = workspace.compare({.onProgress = [&](auto&&...) { ++steps; }});
    EXPECT_GT(steps, 24);
    EXPECT_EQ(plain.samples, 8);
    EXPECT_TRUE(plain.heldOut);
    EXPECT_FALSE(plain.speedup);

    const Tuning tuning = workspace.tune({.minSqnr = *plain.sqnr + 0.5});
    EXPECT_TRUE(tuning.meetsGoal) << tuning.summary;
    EXPECT_THAT(workspace.recipe(), HasSubstr(tuning.widened.at(0)));
    const std::filesystem::path file = std::filesystem::path(testing::TempDir()) / "api-test.onnx";
    const Comparison written = workspace.exportModel(file);
    EXPECT_GE(*written.sqnr, *plain.sqnr + 0.5);
    EXPECT_EQ(std::uintmax_t(written.bytes), file_size(file));
    EXPECT_EQ(diagnose(file, "qnn-htp").integerShare, workspace.diagnose().integerShare);
    remove(file);
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
}

TEST(Api, OtherSamplesOfTheSameCountGiveAnotherResult)
{
    Workspace workspace(SAMPLE_MODEL);
    workspace.setEvaluationSamples(noise(workspace, 4, 9));
    const auto sqnrWith = [&](Workspace& used, unsigned seed) {
        used.setSamples(noise(used, 6, seed));
        return *used.compare().sqnr;
    };
    const double first = sqnrWith(workspace, 1);
    EXPECT_NE(sqnrWith(workspace, 2), first);
    EXPECT_EQ(sqnrWith(workspace, 1), first);
}

TEST(Api, AStopLeavesTheWorkspaceAsItWas)
{
    Workspace workspace(SAMPLE_MODEL);
    workspace.setSamples(noise(workspace, 8));
    std::stop_source stop;
    const Monitor stopping{.onProgress = [&](auto&&, std::int64_t done, auto&&) { done > 2 && stop.request_stop(); },
                           .stop = stop.get_token()};
    const std::string recipe = workspace.recipe();
    EXPECT_EQ(codeOf([&] { workspace.tune({.minSqnr = 60}, stopping); }), ErrorCode::Cancelled);
    EXPECT_EQ(workspace.recipe(), recipe);
    EXPECT_EQ(workspace.compare().samples, 8);
}

TEST(Api, EachKindOfFailureHasItsCode)
{
    EXPECT_EQ(codeOf([] { Workspace("absent.onnx"); }), ErrorCode::FileNotFound);
    EXPECT_EQ(codeOf([] { diagnose(std::filesystem::path(SAMPLE_MODEL).parent_path() / "images/labels.csv"); }),
              ErrorCode::BadModel);
    Workspace workspace(SAMPLE_MODEL);
    EXPECT_EQ(codeOf([&] { workspace.quantize(); }), ErrorCode::NeedsData);
    EXPECT_EQ(codeOf([&] { workspace.setTarget("abacus"); }), ErrorCode::BadInput);
    EXPECT_EQ(codeOf([&] { workspace.setRecipe("{"); }), ErrorCode::BadInput);
    EXPECT_EQ(codeOf([&] { workspace.setRecipe(R"({"default": {}})"); }), ErrorCode::BadInput);
    EXPECT_EQ(codeOf([&] { workspace.setSamples({Sample()}); }), ErrorCode::BadData);
    const Tensor cut{{3, 48, 48}, std::vector<float>(5)};
    EXPECT_EQ(codeOf([&] { workspace.setSamples({{{{workspace.inputs().front().name, cut}}}}); }), ErrorCode::BadData);
    workspace.setRecipe(R"({"defaults": {"format": "weight-only"}})");
    EXPECT_EQ(codeOf([&] { workspace.exportModel("absent/q.onnx"); }), ErrorCode::CannotWrite);
    EXPECT_EQ(workspace.compare().verdict, "unmeasured");
}

} // namespace
} // namespace quantscope
