// What a target file states about its provider and for the planner, and what version 1 implied in its place.
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/target/TargetTable.h"
#include "tests/support/QdqBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using B = QdqBuilder;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Target targetWith(int version, const QByteArray& members)
{
    const Scratch scratch;
    const QByteArray head = R"({"format": "quantscope-target", "id": "t", "version": )" + QByteArray::number(version);
    return Target::load(pathText(scratch.write("t.json", head + ", " + members + '}')));
}

/// A graph on which the habit changes the verdict of one node.
struct Habit {
    const char* trait;
    const char* node;
    std::string with;
    std::string without;
    std::function<std::string(B&)> build;
    std::int64_t opset = 21;
};

std::string floatGelu(B& b)
{
    const std::string x = b.input("x", {1, 8});
    const std::string erf = b.node("Erf", {b.node("Div", {x, b.scalar(1.4142135F)})});
    return b.node("Mul", {b.node("Mul", {x, b.node("Add", {erf, b.scalar(1)})}), b.scalar(0.5F)});
}

std::string shuffle(B& b)
{
    const std::string split = b.node("Reshape", {b.input("x", {1, 8, 2, 2}), b.ints({1, 2, 2, 2, 2, 2})});
    return b.node("Reshape", {b.node("Transpose", {split}, {{"perm", Ints{0, 1, 4, 2, 5, 3}}}), b.ints({1, 2, 4, 4})});
}

std::string convThenTranspose(B& b)
{
    return b.unit("Transpose", {b.unit("Conv", {b.source(), b.stored({})})}, {{"perm", Ints{0, 2, 3, 1}}});
}

std::string twoTypes(B& b)
{
    const std::string narrow = b.unit("Sigmoid", {b.source()});
    b.type = DataType::UInt16;
    return b.unit("Tanh", {b.pair(narrow)});
}

std::string int16Tanh(B& b)
{
    b.type = DataType::Int16;
    return b.unit("Tanh", {b.source()});
}

const Habit habits[]{
    {"fuses_float_gelu", "Erf", "float", "fallback", floatGelu, 17},
    {"shrinks_shuffles", "Transpose", "float", "fallback", shuffle},
    {"channels_last", "Transpose", "absorbed", "integer", convThenTranspose},
    {"requantizes", "QuantizeLinear_2", "integer", "float", twoTypes},
    {"refuses_float_output", "Gemm", "fallback", "integer",
     [](B& b) { return b.node("Gemm", {b.source({1, 4}), b.stored({{4, 4}})}); }},
    {"lone_per_tensor", "DequantizeLinear", "fallback", "float",
     [](B& b) { return b.node("Conv", {b.input("x", {1, 4, 6, 6}), b.stored({.axis = 0})}); }},
    {"no_lone_partition", "DequantizeLinear", "fallback", "float", [](B& b) { return b.node("Celu", {b.source()}); }},
    {"int16_unconfirmed", "Tanh", "expected", "confirmed", int16Tanh},
};

TEST(Habits, EachIsATraitThatCanBeTurnedOff)
{
    for (const Habit& habit : habits) {
        B b(DataType::UInt8, habit.opset);
        const Model model = b.model({habit.build(b)});
        const auto verdictOn = [&](const Target& target) {
            const Verdict verdict = *diagnose(model, target).verdictOf(habit.node);
            return std::string(nameOf(verdict.status)) + ' ' + std::string(nameOf(verdict.confidence));
        };
        const Target without =
            targetWith(2, R"("extends": "qnn-htp", "traits": {")" + QByteArray(habit.trait) + R"(": false})");
        EXPECT_THAT(verdictOn(Target::load("qnn-htp")), HasSubstr(habit.with)) << habit.trait;
        EXPECT_THAT(verdictOn(without), HasSubstr(habit.without)) << habit.trait;
    }
}

TEST(Habits, AProviderOfVersion1HasThemAllAndOneOfVersion2OnlyThoseThatItStates)
{
    const Target first = Target::load(pathText(fixture("target-v1.json")));
    const Target second = Target::load(pathText(fixture("target-v2.json")));
    for (const Habit& habit : habits) {
        const Trait trait = parse<Trait>(habit.trait);
        EXPECT_TRUE(first.table().has(trait)) << habit.trait;
        EXPECT_EQ(second.table().has(trait), trait == Trait::Requantizes) << habit.trait;
    }
}

TEST(Habits, OnlyAProviderThatAsksGetsQualcommsDumpOptions)
{
    const auto dumps = [](int version, const QByteArray& name) {
        return targetWith(version, R"("engine": "ort-provider", "provider": {"name": ")" + name + "\"}")
            .table()
            .provider.dumpsQnnGraph;
    };
    EXPECT_TRUE(Target::load("qnn-htp").table().provider.dumpsQnnGraph);
    EXPECT_TRUE(dumps(1, "QNNExecutionProvider"));
    EXPECT_FALSE(dumps(1, "VSINPUExecutionProvider"));
    EXPECT_FALSE(dumps(2, "QNNExecutionProvider"));
}

QStringList switchesOf(const Target& target)
{
    const Scheme scheme = target.scheme();
    QStringList names;
    for (const auto& [name, isOn] : {std::pair{"mixes", scheme.mixesFloat},
                                     {"fuses", scheme.fusesQdq},
                                     {"constant", scheme.constantWeights},
                                     {"blocks", scheme.weightOnlyBlocks}})
        if (isOn)
            names << name;
    return names;
}

TEST(PlannerSwitches, InVersion1TheyFollowFromTheDefaultsEvenOverABase)
{
    const auto first = [](const QByteArray& members) { return switchesOf(targetWith(1, members)); };
    EXPECT_THAT(first(R"("engine": "ort-provider")"), ElementsAre("mixes", "fuses", "blocks"));
    EXPECT_THAT(first(R"("extends": "qnn-htp")"), ElementsAre("fuses"));
    EXPECT_THAT(first(R"("extends": "qnn-htp", "scheme": {"wider": {"format": "float"}})"),
                ElementsAre("mixes", "fuses", "blocks"));
    EXPECT_THAT(first(R"("extends": "ort-cpu", "scheme": {"defaults": {"format": "qoperator"}})"),
                ElementsAre("constant", "blocks"));
    EXPECT_THAT(first(R"("extends": "ort-cpu", "variants": [{"scheme": {"wider": {"activations": "int16"}}}])"),
                ElementsAre("fuses"));
}

TEST(PlannerSwitches, InVersion2TheyAreStated)
{
    EXPECT_THAT(switchesOf(targetWith(2, R"("engine": "ort-provider")")), ElementsAre());
    EXPECT_THAT(switchesOf(Target::load(pathText(fixture("target-v2.json")))), ElementsAre("fuses", "constant"));
    EXPECT_EQ(switchesOf(targetWith(2, R"("extends": "ort-cpu", "scheme": {"defaults": {"format": "qoperator"}})")),
              switchesOf(Target()));
}

TEST(PlannerSwitches, AVersion1FileThatStatesOneIsToldToRaiseItsVersion)
{
    EXPECT_THAT(errorOf([] { targetWith(1, R"("extends": "ort-cpu", "scheme": {"mixes_float": false})"); }),
                AllOf(HasSubstr("scheme.mixes_float"), HasSubstr("version 2")));
    EXPECT_THAT(
        errorOf([] { targetWith(1, R"("extends": "qnn-htp", "variants": [{"traits": {"requantizes": false}}])"); }),
        AllOf(HasSubstr("variants[0].traits.requantizes"), HasSubstr("version 2")));
}

TEST(BuiltInTargets, AreTheFilesOfTheResourcesInTheirStatedOrder)
{
    const std::vector<std::string> ids = Target::builtInIds();
    EXPECT_THAT(std::vector(std::from_range, ids | std::views::take(4)),
                ElementsAre("ort-cpu", "qnn-htp", "tensorrt", "opencv-timvx"));
    EXPECT_EQ(std::ssize(ids), QDir(":/targets").count());
    for (const std::string& id : ids)
        EXPECT_EQ(Target::load(qstr(id)).id(), id);
}

} // namespace
} // namespace qs::test
