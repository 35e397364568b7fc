#include "core/graph/onnx/ModelFile.h"

#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/operators/Cost.h"
#include "core/run/runtime/Export.h"
#include "core/run/runtime/SyntheticFeed.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Running.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Model twoConvs()
{
    GraphBuilder b;
    return b.model({b.conv(b.node("Relu", {b.conv(b.input("x", {1, 8, 6, 6}), 8, 16, 3)}), 16, 4, 3)});
}

std::vector<std::string> nodeNames(const Model& model)
{
    std::vector<std::string> names;
    forEachNode(model.graph, [&](const Node& node) { names.push_back(node.name); });
    return names;
}

class ModelFile : public testing::Test {
protected:
    Model reloaded(const Model& model, const Task& task = {})
    {
        saveModel(model, scratch / "m.onnx");
        return loadModel(scratch / "m.onnx", task);
    }

    Path savedWithExternalData(const Path& name)
    {
        create_directories((scratch / name).parent_path());
        saveModel(twoConvs(), scratch / name, {.externalDataAbove = 0});
        return scratch / name;
    }

    Scratch scratch;
};

TEST_F(ModelFile, RoundTripComputesTheSameWithoutWarnings)
{
    Warnings warnings;
    const Model model = reloaded(twoConvs(), warnings.task());
    EXPECT_EQ(outputsOf(model), outputsOf(twoConvs()));
    EXPECT_THAT(warnings.texts(), IsEmpty());
    EXPECT_EQ(summarize(model).macs, (36 * 16 * 8 * 9) + (36 * 4 * 16 * 9));
}

TEST_F(ModelFile, BadFilesAreNamedWithTheirCause)
{
    saveModel(twoConvs(), scratch / "whole.onnx");
    const QByteArray whole = contentsOf(scratch / "whole.onnx");
    const std::pair<QByteArray, const char*> cases[] = {{"", "is empty"},
                                                        {whole.left(whole.size() / 2), "truncated"},
                                                        {"<html>Not found</html>", "not an ONNX model"},
                                                        {"version https://git-lfs.github.com/spec/v1\n", "Git LFS"}};
    for (const auto& [contents, cause] : cases)
        EXPECT_THAT(errorOf([&] { loadModel(scratch.write("bad.onnx", contents)); }),
                    AllOf(HasSubstr("bad.onnx"), HasSubstr(cause)));
    EXPECT_THAT(errorOf([&] { loadModel(scratch / "absent.onnx"); }), HasSubstr("absent.onnx: there is no such file"));
    EXPECT_THAT(errorOf([&] { loadModel(scratch.path()); }), HasSubstr("is a folder"));
}

TEST_F(ModelFile, EveryTruncationIsRefused)
{
    GraphBuilder b;
    saveModel(b.model({b.conv(b.input("x", {1, 1, 2, 2}), 1, 1)}), scratch / "whole.onnx");
    const QByteArray whole = contentsOf(scratch / "whole.onnx");
    for (qsizetype size = 0; size < whole.size(); size += 3)
        EXPECT_THAT(errorOf([&] { loadModel(scratch.write("cut.onnx", whole.left(size))); }), HasSubstr("cut.onnx"))
            << size;
}

TEST_F(ModelFile, CyclesAndDanglingInputsGetAMessage)
{
    Model cyclic = twoConvs();
    cyclic.graph.nodes[0].inputs[0] = "Relu_out";
    EXPECT_THAT(errorOf([&] { reloaded(cyclic); }), HasSubstr("cycle through node"));
    Model dangling = twoConvs();
    dangling.graph.nodes[1].inputs[0] = "ghost";
    EXPECT_THAT(errorOf([&] { reloaded(dangling); }), HasSubstr("“Relu” reads “ghost”"));
}

TEST_F(ModelFile, UnsortedNodesOpenWithAWarning)
{
    Model unsorted = twoConvs();
    std::ranges::reverse(unsorted.graph.nodes);
    Warnings warnings;
    const Model model = reloaded(unsorted, warnings.task());
    EXPECT_THAT(warnings.texts(), ElementsAre(HasSubstr("checker objects")));
    EXPECT_THAT(nodeNames(model), ElementsAre("Conv", "Relu", "Conv_1"));
}

TEST_F(ModelFile, EmptyAndEqualNamesBecomeUniqueWithoutTakingOthers)
{
    GraphBuilder b;
    std::string x = b.input("x", {4});
    for (int i = 0; i < 5; ++i)
        x = b.node("Relu", {x});
    Model model = b.model({x});
    const char* names[] = {"", "same", "same", "same_1", "Relu_0"};
    for (int i = 0; i < 5; ++i)
        model.graph.nodes[i].name = names[i];
    EXPECT_THAT(nodeNames(reloaded(model)), ElementsAre("Relu_0_1", "same", "same_2", "same_1", "Relu_0"));
}

TEST_F(ModelFile, OutdatedDeclaredShapesAreInferredAgain)
{
    Model model = twoConvs();
    model.graph.types["Relu_out"] = ValueType::of(DataType::Float32, {1, 16, 99, 99});
    EXPECT_EQ(reloaded(model).graph.types["Relu_out"].fixedShape(), (Shape{1, 16, 6, 6}));
}

TEST_F(ModelFile, ExternalDataIsMappedAndChecked)
{
    const Path file = savedWithExternalData("m.onnx");
    EXPECT_EQ(checkerComplaint(file), std::nullopt);
    EXPECT_EQ(outputsOf(loadModel(file)), outputsOf(twoConvs()));
    EXPECT_EQ(Session(file).run(syntheticFeed(twoConvs())), outputsOf(twoConvs()));

    resize_file(scratch / "m.onnx.data", 100);
    EXPECT_THAT(errorOf([&] { loadModel(file); }), HasSubstr("m.onnx.data: the file is too short"));
    remove(scratch / "m.onnx.data");
    EXPECT_THAT(errorOf([&] { loadModel(file); }), HasSubstr("m.onnx.data: there is no such file"));
}

TEST_F(ModelFile, ExternalDataCannotLeaveTheFolder)
{
    const Path file = savedWithExternalData("model/m.onnx");
    rename(scratch / "model/m.onnx.data", scratch / "out.data");
    create_symlink(scratch / "out.data", scratch / "model/m.onnx.data");
    EXPECT_THAT(errorOf([&] { loadModel(file); }), HasSubstr("outside the model's folder"));
    scratch.write("model/m.onnx", contentsOf(file).replace("m.onnx.data", "../out.data"));
    EXPECT_THAT(errorOf([&] { loadModel(file); }), HasSubstr("outside the model's folder"));
}

TEST_F(ModelFile, ACacheThatLinksBothFilesIntoPlaceOpens)
{
    savedWithExternalData("blobs/m.onnx");
    create_directory(scratch / "snapshot");
    create_symlink(Path("../blobs/m.onnx"), scratch / "snapshot/m.onnx");
    create_symlink(Path("../blobs/m.onnx.data"), scratch / "snapshot/m.onnx.data");
    EXPECT_EQ(outputsOf(loadModel(scratch / "snapshot/m.onnx")), outputsOf(twoConvs()));
}

TEST_F(ModelFile, ExportNeverOverwritesTheSource)
{
    const Model model = loadModel(savedWithExternalData("m.onnx"));
    create_symlink(scratch / "m.onnx", scratch / "link.onnx");
    for (const char* name : {"m.onnx", "link.onnx", "m.onnx.data"})
        EXPECT_THAT(errorOf([&] { exportModel(model, scratch / name); }), HasSubstr("never overwritten"));
}

TEST_F(ModelFile, AFailedExportLeavesTheOldFileAndNothingElse)
{
    const Path old = scratch.write("out.onnx", "old");
    Model refusedByChecker = twoConvs();
    refusedByChecker.graph.nodes[1].op = "NoSuchOperator";
    EXPECT_THAT(errorOf([&] { exportModel(refusedByChecker, old); }), HasSubstr("checker refuses"));
    GraphBuilder b;
    const Model failsToRun = b.model({b.node("Gather", {b.input("x", {4}), b.ints({9})})});
    EXPECT_THAT(errorOf([&] { exportModel(failsToRun, old); }), HasSubstr("cannot run"));
    EXPECT_EQ(contentsOf(old), "old");
    EXPECT_THAT(scratch.entries(), ElementsAre("out.onnx"));
}

TEST_F(ModelFile, ACancelledExportLeavesNothing)
{
    std::stop_source stop;
    const Task task{.stop = stop.get_token(), .onProgress = [&](const Progress&) { stop.request_stop(); }};
    EXPECT_THROW(exportModel(twoConvs(), scratch / "out.onnx", {}, task), Cancelled);
    EXPECT_THAT(scratch.entries(), IsEmpty());
}

TEST_F(ModelFile, EveryCorpusModelOpensWithoutWarningsAndSavesWhole)
{
    SKIP_WITHOUT_CORPUS();
    for (const Path& path : corpusModels()) {
        SCOPED_TRACE(path);
        Warnings warnings;
        const Model model = loadModel(path, warnings.task());
        EXPECT_THAT(warnings.texts(), IsEmpty());
        const Model again = reloaded(model);
        EXPECT_EQ(nodeNames(again), nodeNames(model));
        EXPECT_EQ(again.graph.initializers, model.graph.initializers);
        EXPECT_NO_THROW(Session{again});
    }
}

} // namespace
} // namespace qs::test
