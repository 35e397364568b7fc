#include "core/run/calibrate/Calibrate.h"

#include "core/graph/model/GraphIndex.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Running.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Model mixedModel(unsigned seed = 1)
{
    GraphBuilder b(13, seed);
    const auto relu = b.node("Relu", {b.conv(b.input("x", {1, 3, 20, 19}), 3, 5, 3)});
    const auto sum = b.node("Add", {b.conv(relu, 5, 5), relu});
    const auto rows = b.node("Reshape", {b.node("Transpose", {sum}, {{"perm", Ints{0, 2, 3, 1}}}), b.ints({380, 5})});
    return b.model({b.node("Relu", {b.node("MatMul", {rows, b.weight({5, 11})})})});
}

Model unary(const std::string& op, const Shape& shape, DataType type = DataType::Float32)
{
    GraphBuilder b;
    return b.model({b.node(op, {b.input("x", shape, type)})});
}

Dataset rows(const std::vector<std::vector<float>>& samples)
{
    std::vector<Feed> feeds;
    feeds.reserve(samples.size());
    for (const auto& values : samples)
        feeds.push_back({{"x", Tensor::fromFloats({1, std::ssize(values)}, values)}});
    return Dataset::fromFeeds(feeds);
}

std::vector<std::string> warningsOf(const Model& model, const Dataset& data, const CalibrationSettings& settings = {})
{
    Warnings warnings;
    calibrate(model, data, settings, warnings.task());
    return warnings.texts();
}

TEST(Calibrate, MatchesThePlainValuesOfEveryTensor)
{
    const Model model = mixedModel();
    const Dataset data = syntheticData(model, 3);
    const Statistics statistics = calibrate(model, data);
    ASSERT_EQ(statistics.tensors.size(), model.graph.nodes.size() + 1);

    Model tapped = model;
    tapped.graph.outputs.clear();
    for (const Node& node : model.graph.nodes)
        tapped.graph.outputs.push_back(node.output());
    const Session session(tapped, {.optimization = Optimization::None});
    std::map<std::string, std::vector<Tensor>> seen;
    for (std::size_t index = 0; index < data.size(); ++index)
        for (const auto& [name, tensor] : session.run(data.sample(index)))
            seen[name].push_back(tensor);

    for (const auto& [name, tensors] : seen) {
        SCOPED_TRACE(name);
        const TensorStatistics& found = *statistics.find(name);
        const Shape& shape = tensors.front().shape();
        const std::int64_t channels = found.channels.axis == 1 ? shape[1] : shape.back();
        const std::int64_t plane = found.channels.axis == 1 ? tensors.front().size() / shape[0] / channels : 1;
        std::vector<float> all;
        std::vector<std::vector<float>> byChannel(channels);
        for (const Tensor& tensor : tensors)
            for (std::int64_t index = 0; index < tensor.size(); ++index) {
                all.push_back(float(tensor.at(index)));
                byChannel[index / plane % channels].push_back(all.back());
            }
        std::ranges::sort(all);
        EXPECT_EQ(found.histogram.count(), all.size());
        EXPECT_NEAR(found.histogram.bounds().min, all.front(), 1e-4);
        EXPECT_NEAR(found.histogram.bounds().max, all.back(), 1e-4);
        EXPECT_NEAR(found.histogram.quantile(0.9), all[all.size() * 9 / 10], all[all.size() * 9 / 10] / 100);
        ASSERT_EQ(found.channels.size(), name == "Transpose_out" ? 0 : channels);
        for (std::size_t channel = 0; channel < found.channels.size(); ++channel) {
            const auto& values = byChannel[channel];
            EXPECT_NEAR(found.channels.ranges[channel].min, std::ranges::min(values), 1e-4);
            EXPECT_NEAR(found.channels.ranges[channel].max, std::ranges::max(values), 1e-4);
            EXPECT_NEAR(found.channels.mean(channel), std::reduce(values.begin(), values.end(), 0.0) / values.size(),
                        1e-4);
        }
    }
    EXPECT_EQ(statistics.find("x")->channels.axis, 1);
    EXPECT_EQ(statistics.find("Reshape_out")->channels.axis, -1);
}

TEST(Calibrate, IsTheSameForAnyThreadsAndShards)
{
    const Model model = mixedModel();
    const Dataset data = syntheticData(model, 11);
    const Statistics whole = calibrate(model, data, {.threads = 1});
    EXPECT_TRUE(calibrate(model, data, {.threads = 4}) == whole);

    const Scratch scratch;
    std::vector<Path> files;
    for (const std::size_t shard : {2, 0, 1}) {
        files.push_back(scratch / std::to_string(shard));
        saveStatistics(calibrate(model, data.shard(shard, 3)), files.back());
    }
    EXPECT_TRUE(loadStatistics(files, model) == whole);
    EXPECT_THAT(errorOf([&] { loadStatistics({files[0], files[0]}, model); }), HasSubstr("counted twice"));
    EXPECT_THAT(errorOf([&] { loadStatistics(files, mixedModel(2)); }),
                AllOf(HasSubstr(files[0].string()), HasSubstr("another model")));
}

TEST(Calibrate, SeesInsideTheBranchThatRuns)
{
    GraphBuilder b;
    const auto x = b.input("x", {1, 2});
    const auto flag = b.input("flag", {}, DataType::Bool);
    const auto taken = b.subgraph([&] { return std::vector{b.node("Neg", {b.node("Relu", {x})})}; });
    const auto other = b.subgraph([&] { return std::vector{b.node("Exp", {b.node("Identity", {x})})}; });
    const Model model = b.model({b.node("If", {flag}, {{"then_branch", taken}, {"else_branch", other}})});
    const Feed sample{{"x", Tensor::fromFloats({1, 2}, {-1, 3})},
                      {"flag", Tensor::fromIntegers({}, {1}, DataType::Bool)}};

    const Statistics statistics = calibrate(model, Dataset::fromFeeds({sample}));
    EXPECT_EQ(statistics.tensors.at("Relu_out").histogram.bounds(), (Range{0, 3}));
    EXPECT_EQ(statistics.tensors.at("Neg_out").histogram.bounds(), (Range{-3, 0}));
    EXPECT_FALSE(statistics.find("Identity_out"));
    EXPECT_FALSE(statistics.find("Exp_out"));
    EXPECT_FALSE(statistics.find("flag"));
}

TEST(Calibrate, PoolsSamplesOfDifferentShapes)
{
    const Statistics statistics = calibrate(unary("Neg", {1, -1}), rows({{1, 2, 3}, {4, 5, 6, 7, 8}}));
    EXPECT_EQ(statistics.find("Neg_out")->histogram.count(), 8);
    EXPECT_EQ(statistics.find("Neg_out")->histogram.bounds(), (Range{-8, -1}));
}

TEST(Calibrate, ObservesFloat16)
{
    const Feed sample{{"x", Tensor::fromFloats({3}, {-2, 0.5, 1}, DataType::Float16)}};
    const Statistics statistics = calibrate(unary("Abs", {3}, DataType::Float16), Dataset::fromFeeds({sample}));
    EXPECT_EQ(statistics.find("Abs_out")->histogram.bounds(), (Range{0.5, 2}));
}

TEST(Calibrate, ReportsNansAndKeepsThemOutOfRanges)
{
    for (const std::int64_t size : {4, 5000}) {
        std::vector<float> good(size, 0.5);
        good[0] = -1;
        good[1] = 1;
        std::vector<float> bad = good;
        bad.back() = NAN;
        const Model model = unary("Neg", {1, size});
        EXPECT_THAT(warningsOf(model, rows({good, bad})),
                    ElementsAre(AllOf(HasSubstr("“x” has 1 NaN"), HasSubstr("sample_000001"))));
        EXPECT_EQ(calibrate(model, rows({good, bad})).find("x")->histogram.bounds(), (Range{-1, 1}));
    }
    EXPECT_THAT(errorOf([] { calibrate(unary("Sqrt", {1, 2}), rows({{-1, -2}})); }),
                HasSubstr("“Sqrt_out” is NaN throughout"));
}

TEST(Calibrate, WarnsOfDataThatLooksWrong)
{
    const Model model = unary("Neg", {1, 2});
    EXPECT_THAT(warningsOf(model, rows({{1, 2}, {2, 1}})), IsEmpty());
    EXPECT_THAT(warningsOf(model, rows({{1, 2}, {2, 2}})), ElementsAre(HasSubstr("nothing but one value")));
    EXPECT_THAT(warningsOf(model, rows({{1, 2}, {2, 1}, {1, 2}})),
                ElementsAre(HasSubstr("“sample_000002” is the same as “sample_000000”")));
    EXPECT_THAT(warningsOf(model, rows({{1, 2}, {2, 9}})), ElementsAre(HasSubstr("not settled")));
}

TEST(Calibrate, WarnsOfAccuracyNearChance)
{
    const Model model = unary("Identity", {1, 10});
    const Dataset data = syntheticData(model, 30);
    Labels right;
    Labels wrong;
    for (std::size_t index = 0; index < data.size(); ++index) {
        const auto scores = data.sample(index).at("x").toFloats();
        right.classes[data.name(index)] = std::ranges::max_element(scores) - scores.begin();
        wrong.classes[data.name(index)] = (right.classes[data.name(index)] + 1) % 10;
    }
    EXPECT_THAT(warningsOf(model, data, {.labels = right}), IsEmpty());
    EXPECT_THAT(warningsOf(model, data, {.labels = wrong}), Contains(HasSubstr("Check the preprocessing")));
}

TEST(Calibrate, StatisticsDoNotFitAModelWithOtherAttributes)
{
    Model model = unary("LeakyRelu", {1, 2});
    const Statistics statistics = calibrate(model, rows({{1, -2}}));
    EXPECT_TRUE(statistics.belongsTo(model));
    model.graph.nodes.front().attributes["alpha"] = 0.5F;
    EXPECT_FALSE(statistics.belongsTo(model));
}

TEST(Calibrate, SamplesAreSharedOnlyIfTheirValuesAre)
{
    const Statistics statistics = calibrate(unary("Relu", {1, 2}), rows({{1, 2}, {3, 4}}));
    EXPECT_TRUE(shareSamples(statistics, rows({{0, 0}, {3, 4}})));
    EXPECT_FALSE(shareSamples(statistics, rows({{0, 0}, {5, 6}})));
}

TEST(Calibrate, StopsWhenAsked)
{
    const Model model = mixedModel();
    std::stop_source stop;
    const Task task{.stop = stop.get_token(), .onProgress = [&](const Progress& progress) {
                        if (progress.done >= 2)
                            stop.request_stop();
                    }};
    EXPECT_THROW(calibrate(model, syntheticData(model, 20), {}, task), Cancelled);
}

TEST(StatisticsFile, Version1StillOpens)
{
    const Statistics statistics = loadStatistics(fixture("statistics-v1.stats"));
    EXPECT_EQ(statistics.samples.at(1).name, "b.npy");
    const TensorStatistics& input = statistics.tensors.at("x");
    EXPECT_TRUE(input.histogram == Histogram::of(std::vector<float>{-1, 2, 0, 4, 3, 0.5, -6, 8}));
    EXPECT_THAT(input.channels.ranges, ElementsAre(Range{-6, 3}, Range{0.5, 8}));
    EXPECT_THAT(input.channels.means(), ElementsAre(-1, 3.625));
}

TEST(StatisticsFile, RefusesDamage)
{
    const Scratch scratch;
    saveStatistics(calibrate(mixedModel(), syntheticData(mixedModel(), 1)), scratch / "good");
    const QByteArray good = contentsOf(scratch / "good");
    const auto complaint = [&](const QByteArray& bytes) {
        return errorOf([&] { loadStatistics(scratch.write("bad", bytes)); });
    };
    QByteArray flipped = good;
    flipped[good.size() / 2] = char(~good[good.size() / 2]);
    EXPECT_THAT(complaint({}), HasSubstr("not a statistics file"));
    EXPECT_THAT(complaint(good.first(good.size() / 2)), HasSubstr("cut short"));
    EXPECT_THAT(complaint(flipped), HasSubstr("damaged"));
    EXPECT_THAT(complaint(QByteArray(good).replace("statistics 1\n", "statistics 2\n")), HasSubstr("newer version"));
}

} // namespace
} // namespace qs::test
