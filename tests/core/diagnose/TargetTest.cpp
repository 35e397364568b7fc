#include "core/targets/diagnose/Diagnose.h"
#include "tests/support/QdqBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Target, HasNoObjectionToItsOwnScheme)
{
    for (const Target& target : Target::builtIn()) {
        const Scheme scheme = target.scheme();
        EXPECT_EQ(target.objection("", scheme.defaults), std::nullopt) << target.id();
        for (const std::string op : {"Conv", "Gemm", "MatMul", "Add"}) {
            EXPECT_TRUE(scheme.operators.contains(op)) << target.id() << op;
            EXPECT_EQ(target.objection(op, scheme.defaults), std::nullopt) << target.id() << op;
        }
    }
}

TEST(Target, ObjectsWithTheReason)
{
    const auto objection = [](const char* id, const char* op, const Choices& choices) {
        const Target target = Target::load(id);
        return target.objection(op, target.scheme().defaults.overlaid(choices)).value_or("none").toStdString();
    };
    EXPECT_THAT(objection("ort-cpu", "Conv", {.activations = DataType::UInt16}), HasSubstr("not uint16"));
    EXPECT_EQ(objection("qnn-htp", "Conv", {.activations = DataType::UInt16}), "none");
    EXPECT_THAT(objection("qnn-htp", "PRelu", {.activations = DataType::UInt16}), HasSubstr("fails-to-compile"));
    EXPECT_THAT(objection("ort-cpu", "Tanh", {}), HasSubstr("Tanh"));
    EXPECT_THAT(objection("tensorrt", "Conv", {.symmetricActivations = false}), HasSubstr("symmetric"));
    EXPECT_THAT(objection("opencv-timvx", "Conv", {.format = Format::Qdq}), HasSubstr("qdq"));
    const Choices blocks{
        .format = Format::WeightOnly, .weights = DataType::Int4, .granularity = Granularity::parse("block:32")};
    EXPECT_EQ(objection("ort-cpu", "MatMul", blocks), "none");
    EXPECT_THAT(objection("tensorrt", "MatMul", blocks), HasSubstr("64, 128"));
}

TEST(Target, TheProcessorDecidesTheRangeOfWeights)
{
    EXPECT_TRUE(Target().with("cpu", "x86").scheme().defaults.reducedRange);
    EXPECT_FALSE(Target().with("cpu", "x86-vnni").scheme().defaults.reducedRange);
    EXPECT_FALSE(Target().with("cpu", "x86").with("x64quantprecision", "true").scheme().defaults.reducedRange);
}

TEST(Target, NamesWhatIsWrongWithAChoice)
{
    EXPECT_THAT(errorOf([] { Target::load("qnn"); }), HasSubstr("qnn-htp"));
    EXPECT_THAT(errorOf([] { Target().with("gpu", "1"); }), AllOf(HasSubstr("gpu"), HasSubstr("cpu")));
    EXPECT_THAT(errorOf([] { Target().with("cpu", "mips"); }), AllOf(HasSubstr("mips"), HasSubstr("arm")));
    EXPECT_THAT(errorOf([] { Target::load("opencv-timvx", {{"version", "4.2"}}); }), HasSubstr("4.10"));
    EXPECT_THAT(errorOf([] { Target::load("opencv-timvx", {{"version", "new"}}); }), HasSubstr("new"));
}

TEST(Target, AUsersFileJudgesByItsOwnTableAndVersions)
{
    QdqBuilder b;
    const auto conv = [&](const std::string& x, std::int64_t size) {
        return b.unit("Conv", {x, b.stored({{4, 4, size, size}})}, {{"kernel_shape", Ints{size, size}}});
    };
    const Model model = b.model({conv(b.unit("Sigmoid", {conv(b.source(), 1)}), 5)});
    const auto rules = [&](const std::string& version) {
        const Diagnosis diagnosis =
            diagnose(model, Target::load(pathText(fixture("target-v1.json")), {{"version", version}}));
        return std::vector{diagnosis.verdictOf("Conv")->rule, diagnosis.verdictOf("Sigmoid")->rule,
                           diagnosis.verdictOf("Conv_1")->rule};
    };
    EXPECT_THAT(rules("1.10"), ElementsAre("quantized-kernel", "quantized-kernel", "large-kernel"));
    EXPECT_THAT(rules("1.4.9"), ElementsAre("quantized-kernel", "unsupported-operator", "large-kernel"));
}

TEST(Target, AFaultInAFileIsNamedWithItsPlace)
{
    const Scratch scratch;
    const auto complaint = [&](const QByteArray& members) {
        const Path file = scratch.write("mine.json", R"({"format": "quantscope-target", "version": 1, "id": "mine", )" +
                                                         members + "}");
        return errorOf([&] { Target::load(pathText(file)); });
    };
    EXPECT_THAT(complaint(R"("title": "No engine")"), AllOf(HasSubstr("mine.json"), HasSubstr("engine")));
    EXPECT_THAT(complaint(R"("extends": "npu")"), HasSubstr("npu"));
    EXPECT_THAT(complaint(R"("extends": "qnn-htp", "operator": [])"), HasSubstr("operator"));
    EXPECT_THAT(complaint(R"("extends": "qnn-htp", "limits": [{"rule": "r", "if": [{"property": "rank"}]}])"),
                HasSubstr("above"));
    EXPECT_THAT(complaint(R"("extends": "qnn-htp", "variants": [{"when": {"chip": ["a"]}}])"), HasSubstr("chip"));
    EXPECT_THAT(complaint(R"("extends": "qnn-htp", "variants": [{"since": "99", "types": ["int9"]}])"),
                HasSubstr("int9"));
}

} // namespace
} // namespace qs::test
