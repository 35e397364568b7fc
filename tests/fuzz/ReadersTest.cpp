// Each reader gets damaged files. What it lets pass is then used, as the window would use it.
#include "core/graph/onnx/ModelFile.h"
#include "core/quantize/emit/Quantizer.h"
#include "core/quantize/exchange/Ranges.h"
#include "core/quantize/place/NodeSettings.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/profile/Comparison.h"
#include "core/targets/profile/Profiler.h"
#include "core/targets/profile/RunExport.h"
#include "core/workspace/Workspace.h"
#include "core/workspace/project/Project.h"
#include "tests/fuzz/Mutations.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Running.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

QByteArray seed(const Path& name)
{
    return contentsOf(sourceFile("tests/fuzz/seeds" / name));
}

auto fromJson(std::vector<QByteArray> texts)
{
    return [texts = std::move(texts)](Random& random) { return mutatedJson(random.pick(texts), random); };
}

const Model& sample()
{
    static const Model model = loadModel(sampleModel());
    return model;
}

/// Its names are those of the recipe's fixture.
const ModelPtr& smallModel()
{
    static const auto prepared = [] {
        GraphBuilder b;
        const auto stem = b.node("Relu", {b.conv(b.input("x", {1, 3, 4, 4}), 3, 4, 3, "/stem/Conv")});
        const auto flat = b.node("Flatten", {b.node("Add", {b.conv(stem, 4, 4, 1, "/head/Conv"), stem})});
        Model model = b.model({b.node("MatMul", {flat, b.weight({64, 2})})});
        renameTensors(model.graph, {{"Flatten_out", "logits"}});
        return shared(prepare(model));
    }();
    return prepared;
}

Model planned(const Recipe& recipe, const Target& target, std::shared_ptr<const Statistics> statistics = {})
{
    Model model = Quantizer(smallModel(), std::move(statistics)).preview(recipe, target.scheme()).model;
    for (const auto& [name, weight] : model.graph.initializers)
        weight.bytes();
    return model;
}

const Target& host()
{
    static const Target target;
    return target;
}

void use(const Statistics& statistics)
{
    for (auto [name, tensor] : statistics.tensors) {
        for (const auto& method : spellings(Method{}))
            estimateError(tensor.histogram, chooseRange(tensor.histogram, method.value));
        tensor.histogram.rectified().scaled(-2).resampled(tensor.histogram.bounds(), 16);
        tensor.merge(TensorStatistics(tensor));
        tensor.channels.means();
    }
}

class Fuzz : public testing::Test {
protected:
    void fuzzSamples(const Path& file, const Path& data, const std::vector<QByteArray>& seeds)
    {
        const QByteArrayList words{"'<f2'", "'>i8'", "'|b1'", "'|O'", "True", "()", "(0,", "2147483648,", "1, 1, 1,"};
        fuzz(
            file, 1000, [&](Random& random) { return mutatedBytes(random.pick(seeds), random, words); },
            [&](const Path&) {
                const ValueType type = ValueType::of(DataType::Float32, {4, -1, -1});
                const Model model{.graph = {.inputs = {"x"}, .types = {{"x", type}}}};
                Dataset::open(data, model).sample(0).at("x").bounds();
            });
    }

    Scratch scratch;
};

TEST_F(Fuzz, Arrays)
{
    fuzzSamples(scratch / "a.npy", scratch / "a.npy", {seed("plain.npy"), seed("fortran.npy")});
    fuzzSamples(scratch / "a.npz", scratch / "a.npz", {seed("stored.npz"), seed("deflated.npz")});
    fuzzSamples(scratch / "input_0.pb", scratch.path(), {seed("raw.pb"), seed("typed.pb")});
}

TEST_F(Fuzz, Labels)
{
    const QByteArrayList tables{"file,label\nsample_000000,1\nsample_000001,2\n",
                                "Title\r\n\r\nn;\"Image\";Class ID\r\n1;\"a\\sample_000001.png\";7,0\r\n",
                                "sample_000000 3\nsample_000002  4 x"};
    const QByteArrayList words{",", ";", "\t", "\"", "\n", "\r", "\xFF\xFE", "nan", "label", "sample_000001"};
    const Dataset data = Dataset::fromFeeds(std::vector<Feed>(3));
    fuzz(
        scratch / "labels.csv", 500, [&](Random& random) { return mutatedBytes(random.pick(tables), random, words); },
        [&](const Path& file) { readLabels(file, data); });
}

TEST_F(Fuzz, Statistics)
{
    const auto make = [&](Random& random) -> QByteArray {
        static const QByteArray whole = [&] {
            const Dataset data = syntheticData(*smallModel());
            saveStatistics(calibrate(*smallModel(), data), scratch / "seed");
            return contentsOf(scratch / "seed");
        }();
        if (random.oneIn(10))
            return mutatedBytes(whole, random);
        const QByteArray signature = whole.first(whole.indexOf('\n') + 1);
        const QCborValue tree = QCborValue::fromCbor(qUncompress(whole.sliced(signature.size())));
        return signature + qCompress(mutatedTree(tree, random).toCbor());
    };
    fuzz(scratch / "a.stats", 80, make, [](const Path& file) {
        const auto statistics = std::make_shared<const Statistics>(loadStatistics({file}, *smallModel()));
        use(*statistics);
        planned({}, host(), statistics);
    });
}

TEST_F(Fuzz, ImportedRanges)
{
    const auto make = [json = seed("calibration.json"), cache = seed("calibration.cache")](Random& random) {
        return random.oneIn(2) ? mutatedJson(json, random)
                               : mutatedBytes(cache, random, {": ", "\n", "7f7fffff", "7fc00000", "7b000000"});
    };
    fuzz(scratch / "ranges", 150, make, [](const Path& file) { use(importRanges(file, sample())); });
}

TEST_F(Fuzz, Recipes)
{
    fuzz(scratch / "recipe.json", 300, fromJson({contentsOf(fixture("recipe-v1.json"))}),
         [](const Path& file) { planned(loadRecipe(file), host()); });
}

TEST_F(Fuzz, Targets)
{
    std::vector files(6, contentsOf(fixture("target-v1.json")));
    for (const std::string& id : Target::builtInIds())
        files.push_back(contentsOf(sourceFile("resources/targets/" + id + ".json")));
    fuzz(scratch / "target.json", 150, fromJson(files), [](const Path& file) {
        const Target target = Target::load(pathText(file));
        target.objection("Conv", settingsFor({}, target.scheme(), "Conv", "Conv"));
        diagnose(planned({}, target), target);
    });
}

TEST_F(Fuzz, Projects)
{
    std::vector<QByteArray> projects;
    for (const Path name : {"project-v1.qsproj", "project-v1-whole.qsproj"})
        projects.push_back(contentsOf(fixture(name)).replace("../..", sourceFile({}).native()));
    scratch.write("target-v1.json", contentsOf(fixture("target-v1.json")));
    fuzz(scratch / "a.qsproj", 100, fromJson(projects), [](const Path& file) {
        Project opened = loadProject(file);
        Workspace::open(opened);
    });
}

TEST_F(Fuzz, ProfilesAndTraces)
{
    const auto files = fromJson({contentsOf(fixture("profile-v1.json")), seed("trace.json")});
    fuzz(scratch / "profile.json", 150, files, [](const Path& file) {
        const auto run = std::make_shared<const ProfileRun>(importProfile(file, sample(), host()));
        reportJson(*run);
        compareLatency(*run, *run);
        compareNodes(*run, *run);
        for (const Figure& figure : figures())
            figure.text(*run);
        for (std::size_t kernel = 0; kernel < run->kernels.size(); ++kernel)
            kernelTitle(*run, kernel);
    });
}

TEST_F(Fuzz, Devices)
{
    fuzz(scratch / "devices.json", 200, fromJson({contentsOf(fixture("devices-v1.json"))}), [](const Path& file) {
        for (const Device& device : loadDevices(file))
            device.validate();
    });
}

} // namespace
} // namespace qs::test
