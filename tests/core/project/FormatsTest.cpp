// The stored formats: as they were released, and as editors and people save them.
#include "core/base/Files.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/quantize/prepare/Prepare.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "core/run/calibrate/Statistics.h"
#include "core/targets/profile/Device.h"
#include "core/targets/profile/RunFile.h"
#include "core/targets/target/TargetTable.h"
#include "core/workspace/project/Project.h"
#include "tests/support/Support.h"

#include <QStringEncoder>

namespace qs::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

QString textOf(const Path& name)
{
    return QString::fromUtf8(contentsOf(fixture(name)));
}

const std::map<QString, std::function<void(const Path&)>> readers{
    {"devices", [](const Path& file) { loadDevices(file); }},
    {"profile", loadProfileRun},
    {"project", loadProject},
    {"recipe", loadRecipe},
    {"statistics", [](const Path& file) { loadStatistics(file); }},
    {"target", [](const Path& file) { Target::load(pathText(file)); }}};

TEST(Formats, EveryFixtureOpens)
{
    std::set<QString> seen;
    for (const Path& file : std::filesystem::directory_iterator(fixture({}))) {
        // A folder holds files that belong together, and has a test of its own.
        if (is_directory(file))
            continue;
        const QString format = pathText(file.filename()).section("-v", 0, 0);
        EXPECT_NO_THROW(readers.at(format)(file)) << file;
        seen.insert(format);
    }
    EXPECT_EQ(seen.size(), readers.size());
}

TEST(Formats, AVersionFromTheFutureIsRefusedAsSuch)
{
    const Scratch scratch;
    for (const auto& [format, read] : readers) {
        const QByteArray file = format == "statistics"
                                    ? QByteArray("quantscope-statistics 99\n12345")
                                    : R"({"version": 99, "new": 1, "format": "quantscope-)" + format.toUtf8() + "\"}";
        EXPECT_THAT(errorOf([&] { read(scratch.write("next.json", file)); }),
                    testing::ContainsRegex("next.json: .*(version 99|newer version)"));
    }
}

TEST(Formats, StatisticsUnpackToTheirStatedLengthAndNoFurther)
{
    const Scratch scratch;
    const auto errorWith = [&](const QByteArray& stream) {
        return errorOf([&] { loadStatistics(scratch.write("s.stats", "quantscope-statistics 1\n" + stream)); });
    };
    const QByteArray stream = contentsOf(fixture("statistics-v1.stats")).sliced(24);
    EXPECT_THAT(errorWith(QByteArray::fromHex("00000010") + stream.sliced(4)), HasSubstr("damaged"));
    EXPECT_THAT(errorWith(QByteArray::fromHex("7fffffff") + stream.sliced(4)), HasSubstr("holds at most"));
    const QByteArray manyZeros = '\x9f' + QByteArray(16'000'000, '\0') + '\xff';
    EXPECT_THAT(errorWith(qCompress(manyZeros, 1)), AllOf(HasSubstr("s.stats"), HasSubstr("16,000,000 values")));
}

TEST(Formats, ATargetCannotPointItsProviderAtAFile)
{
    const Scratch scratch;
    const auto load = [&](const QByteArray& provider) {
        const QByteArray head = R"({"format": "quantscope-target", "version": 1, "id": "t", "extends": "qnn-htp")";
        return Target::load(pathText(scratch.write("t.json", head + R"(, "provider": )" + provider + '}')));
    };
    for (const char* provider :
         {R"({"options": {"backend_path": "evil"}})", R"({"options": {"backend_type": "./evil.so"}})",
          R"({"options": {"op_packages": "Op:evil.so:Provider"}})", R"({"options": {"next": "libevil.so"}})",
          R"({"session_config": {"ep.context_file_path": "Makefile"}})"})
        EXPECT_THAT(errorOf([&] { load(provider); }), HasSubstr("may not name a file")) << provider;
    EXPECT_EQ(load(R"({"options": {"htp_arch": "75", "profiling_level": "off", "device_type": "HETERO:GPU.0,CPU"}})")
                  .table()
                  .provider.options.at("htp_arch"),
              "75");
}

TEST(Formats, TheHashThatTiesStoredFilesToTheirModelStaysTheSame)
{
    const Model model = loadModel(sampleModel());
    EXPECT_EQ(fingerprintOf(model), "2e61fd8eb4493b995928697c69718735");
    EXPECT_EQ(fingerprintOf(prepare(model)), "fd5db2ab128feb749e2c303e701ee780");
}

TEST(Formats, AProjectOfVersionOneKeepsEveryMember)
{
    const Project project = loadProject(fixture("project-v1-whole.qsproj"));
    EXPECT_EQ(project.modelHash, "0123456789abcdef0123456789abcdef");
    EXPECT_EQ(std::pair(project.target.id(), project.target.option("version")),
              (std::pair<std::string, std::string>("small-npu", "1.0")));
    EXPECT_EQ(project.fixes.at(0), (FixStep{.kind = FixKind::RaiseOpset, .target = project.target}));
    EXPECT_EQ(project.data->preprocessing.images.deviation, (std::array{4.0, 5.0, 6.0}));
    EXPECT_EQ(project.data->preprocessing.forInput("image").size, QSize(48, 48));
    EXPECT_TRUE(isSameFile(project.statistics, fixture("statistics-v1.stats")));
    EXPECT_EQ(project.recipe.defaults.method, Method::Entropy);
    EXPECT_TRUE(project.recipe.recovery.at(Recovery::SmoothQuant));
    EXPECT_EQ(project.runs.at(0)->kernels.at(0).op, "QuantizeLinear");
}

TEST(Formats, ARecipeFromAnyEditorIsTheSame)
{
    const Scratch scratch;
    const Recipe expected = loadRecipe(fixture("recipe-v1.json"));
    const QString text = textOf("recipe-v1.json").replace("\n", "\r\n");
    for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
        EXPECT_EQ(loadRecipe(scratch.write("r.json", QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text))),
                  expected);
    QString shouted = text;
    for (const QString word : {"qdq", "uint8", "weight-only", "int4", "block:32", "mse", "equalization"})
        shouted.replace(word, word.toUpper());
    EXPECT_EQ(loadRecipe(scratch.write("r.json", shouted.toUtf8())), expected);
}

TEST(Formats, ASlipOfTheHandIsShownWithItsCause)
{
    const Scratch scratch;
    const auto errorWith = [&](const QString& good, const QString& bad) {
        return errorOf(
            [&] { loadRecipe(scratch.write("r.json", textOf("recipe-v1.json").replace(good, bad).toUtf8())); });
    };
    EXPECT_THAT(errorWith("99.99", "NaN"),
                AllOf(HasSubstr("line 4"), HasSubstr("\"percentile\": NaN"), HasSubstr("no comments, NaN")));
    EXPECT_THAT(errorWith("99.99", "99.99,"), AllOf(HasSubstr("line 4"), HasSubstr("comma cannot follow")));
    EXPECT_THAT(errorWith("\"rules\": [", "\"rules\": [ // mine"),
                AllOf(HasSubstr("// mine"), HasSubstr("no comments")));
    EXPECT_THAT(errorWith("defaults", "Defaults"), HasSubstr("“Defaults” is not one of: format, version, defaults"));
}

TEST(Formats, ATargetsOperatorsMayHaveCommasAndItsTitleMayBeEmpty)
{
    const Scratch scratch;
    const QString text = textOf("target-v1.json").replace("\"Add\"", "\"Add,\u00A0Mul\"").replace("Small NPU", "");
    const Target target = Target::load(pathText(scratch.write("t.json", text.toUtf8())));
    EXPECT_TRUE(target.table().runs("Add", Form::Qdq) && target.table().runs("Mul", Form::Qdq));
    EXPECT_EQ(target.title(), "small-npu");
}

} // namespace
} // namespace qs::test
