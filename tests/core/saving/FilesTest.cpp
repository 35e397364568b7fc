#include "core/base/Files.h"

#include "core/base/Json.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/run/runtime/Session.h"
#include "core/workspace/project/Project.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using std::filesystem::perms;

Model convolution()
{
    GraphBuilder b;
    return b.model({b.conv(b.input("x", {1, 8, 6, 6}), 8, 16, 3)});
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

TEST(Files, AnyNameSurvivesTheWayThroughText)
{
    std::mt19937 random(1);
    const std::string_view pieces[]{"a", "é", "\U0001F480", "\xe9", "\xff", "\x80", "\xed\xb2\x80", "\xf0\x9f", "/"};
    for (int round = 0; round < 2000; ++round) {
        std::string name;
        for (int i = 0; i < 5; ++i)
            name += pieces[random() % std::size(pieces)];
        EXPECT_EQ(toPath(pathText(name)).native(), name);
    }
    EXPECT_EQ(pathText("é\U0001F480"), QString("é\U0001F480"));
}

TEST(Files, AProjectAndAModelWithItsDataKeepNamesThatAreNotUtf8)
{
    const Scratch scratch;
    const Path folder = canonical(scratch.path()) / "caf\xe9";
    create_directory(folder);
    const Model model = convolution();
    saveModel(model, folder / "\xff.onnx", {.externalDataAbove = 0});
    saveProject({.model = folder / "\xff.onnx"}, nullptr, folder / "\xfe.qsproj");
    EXPECT_TRUE(loadModel(loadProject(folder / "\xfe.qsproj").model).graph.initializers == model.graph.initializers);
    remove_all(folder);
}

TEST(Files, AModelAndItsDataKeepTheirOwnModes)
{
    const Scratch scratch;
    const auto save = [&] { saveModel(convolution(), scratch / "m", {.externalDataAbove = 0}); };
    save();
    permissions(scratch / "m", perms(0660));
    permissions(scratch / "m.data", perms(0600));
    save();
    EXPECT_EQ(status(scratch / "m").permissions(), perms(0660));
    EXPECT_EQ(status(scratch / "m.data").permissions(), perms(0600));
}

TEST(Files, WritingThroughALinkKeepsTheLink)
{
    const Scratch scratch;
    create_symlink("real", scratch / "link");
    writeAtomically(scratch / "link", QByteArray("first"));
    writeAtomically(scratch / "link", QByteArray("second"));
    EXPECT_TRUE(is_symlink(scratch / "link"));
    EXPECT_EQ(contentsOf(scratch / "real"), "second");
}

TEST(ErrorCodes, TellTheKindsOfFailureApart)
{
    using enum ErrorCode;
    const Scratch scratch;
    EXPECT_EQ(codeOf([&] { loadModel(scratch / "missing"); }), FileNotFound);
    EXPECT_EQ(codeOf([&] { loadModel(scratch.path()); }), CannotRead);
    EXPECT_EQ(codeOf([&] { loadModel(scratch.write("text", "no model")); }), BadModel);
    EXPECT_EQ(codeOf([&] { JsonReader::open(scratch / "text"); }), BadInput);
    EXPECT_EQ(codeOf([&] { saveModel(convolution(), scratch / "missing/m"); }), CannotWrite);
    EXPECT_EQ(codeOf([&] { writeAtomically(scratch.path(), QByteArray("x")); }), CannotWrite);
    EXPECT_EQ(codeOf([&] { Session(convolution()).run({}); }), Runtime);
    EXPECT_EQ(toError(std::bad_alloc()).code(), OutOfMemory);
}

TEST(ErrorCodes, SurviveTheWrappingOfTheirMessages)
{
    const auto fail = [](const QString& = {}) { throw Error("cause", ErrorCode::Device); };
    EXPECT_EQ(codeOf([&] { withFileName("file", fail); }), ErrorCode::Device);
    EXPECT_EQ(codeOf([&] { JsonReader("text", "file").toParsed(fail); }), ErrorCode::Device);
    EXPECT_EQ(codeOf([&] { withErrorCode(ErrorCode::BadData, fail); }), ErrorCode::Device);
}

} // namespace
} // namespace qs::test
