#include "core/graph/onnx/ModelFile.h"
#include "core/present/outline/Caption.h"
#include "core/present/picture/Dot.h"
#include "tests/core/picture/SceneOf.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Networks.h"
#include "tests/support/Support.h"

#include <thread>

namespace qs::test {
namespace {

std::vector<Openness> everyView(const Outline& outline)
{
    Openness raw = Openness::uniform(outline, true);
    raw.raw = true;
    return {Openness::initial(outline),
            Openness::uniform(outline, false),
            raw,
            {.open = std::vector<bool>(std::size_t(outline.size()), true)}};
}

/// The first thing that a reader would call a flaw; empty if there is none.
std::string flawOf(const Scene& scene)
{
    const Outline& outline = *scene.outline;
    const auto nameOf = [&](ItemId item) {
        return captionOf(outline, item).title.toStdString() + " " + std::to_string(item);
    };
    const auto coveredCard = [&](const QRectF& rect) {
        for (const int number : scene.boxIndex.within(rect))
            if (!scene.boxes[number].open)
                return scene.boxes[number].item;
        return noItem;
    };

    for (const Box& box : scene.boxes) {
        if (!scene.bounds.contains(box.rect))
            return nameOf(box.item) + " is outside the picture";
        for (const int number : scene.boxIndex.within(box.rect)) {
            const Box& other = scene.boxes[number];
            if (other.item < box.item && !(outline.holds(other.item, box.item) && other.rect.contains(box.rect)))
                return nameOf(box.item) + " overlaps " + nameOf(other.item);
        }
    }
    for (const Tag& tag : scene.tags)
        if (coveredCard(tag.rect) != noItem || scene.tagIndex.within(tag.rect.adjusted(1, 1, -1, -1)).size() > 1)
            return "a label of " + nameOf(tag.item) + " is covered";
    for (const Wire& wire : scene.wires) {
        if (!std::ranges::is_sorted(wire.points, {}, &QPointF::y))
            return "a wire into " + nameOf(wire.to) + " runs upwards";
        for (int y = int(wire.points.front().y()) + 2; y < wire.points.back().y(); y += 12)
            if (const ItemId card = coveredCard({wire.xAt(y), double(y), 0.1, 0.1}); card != noItem)
                return "a wire crosses " + nameOf(card);
    }

    // Every input of every card arrives, as a wire that starts where another ends or at its producer, or as a stub.
    std::set<std::pair<ItemId, FlowId>> arrivals;
    for (const Wire& wire : scene.wires) {
        arrivals.emplace(wire.to, wire.flow);
        const QPointF start = wire.points.front();
        const auto endsThere = [&](int number) {
            return scene.wires[number].flow == wire.flow &&
                   (scene.wires[number].points.back() - start).manhattanLength() < 2.5;
        };
        if (wire.from != wire.to && scene.boxOf(outline.flow(wire.flow).producer)->item != wire.from &&
            std::ranges::none_of(scene.wireIndex.within({start - QPointF(2, 2), QSizeF(4, 4)}), endsThere))
            return "a wire into " + nameOf(wire.to) + " starts nowhere";
    }
    std::set<ItemId> crowded;
    for (const Tag& tag : scene.tags)
        if (tag.more > 0)
            crowded.insert(tag.item);
    for (const Box& box : scene.boxes)
        for (const FlowId flow : outline[box.item].inputs)
            if (!box.open && !arrivals.contains({box.item, flow}) && !crowded.contains(box.item))
                return nameOf(box.item) + " lacks its input " + std::string(outline.flow(flow).name);
    return {};
}

int crossingsOf(const Scene& scene)
{
    int count = 0;
    for (const Wire& wire : scene.wires)
        for (const int number : scene.wireIndex.within(wire.rect)) {
            const Wire& other = scene.wires[number];
            const int top = int(std::max(wire.points.front().y(), other.points.front().y()));
            const int bottom = int(std::min(wire.points.back().y(), other.points.back().y()));
            const auto isLeftAt = [&](int y) { return wire.xAt(y) < other.xAt(y); };
            for (int y = top + 1; wire.flow < other.flow && y < bottom; ++y)
                count += isLeftAt(y) != isLeftAt(y - 1);
        }
    return count;
}

TEST(Layout, WhatAGroupFeedsKeepsTheOrderOfItsExits)
{
    std::array order{0, 1, 2};
    do {
        GraphBuilder builder;
        const std::string x = builder.node("Tanh", {builder.input("x", {4})}, {}, "/head/Tanh");
        std::vector<std::string> heads;
        for (const char* op : {"Sin", "Cos", "Exp"})
            heads.push_back(builder.node(op, {x}, {}, std::string("/head/") + op));
        const OutlinePtr outline =
            outlineOf(builder.model({builder.node("Abs", {heads[order[0]]}), heads[order[1]], heads[order[2]]}));
        EXPECT_EQ(crossingsOf(*sceneOf(outline, Openness::uniform(*outline, true))), 0);
    } while (std::ranges::next_permutation(order).found);
}

TEST(Layout, TheFirstInputIsAtTheTopThoughAMaskHasMoreSteps)
{
    GraphBuilder builder;
    const std::string x = builder.input("x", {4});
    std::string mask = builder.input("mask", {4});
    for (const char* op : {"Neg", "Abs", "Exp"})
        mask = builder.node(op, {mask});
    const OutlinePtr outline = outlineOf(builder.model({builder.node("Mul", {x, mask})}));
    const ScenePtr scene = sceneOf(outline, Openness::initial(*outline));
    const auto topOf = [&](const char* input) {
        return scene->boxOf(outline->flow(outline->findFlow(input)).producer)->rect.top();
    };
    EXPECT_EQ(topOf("x"), topOf("mask"));
}

TEST(Layout, DataRunsStraightThroughAnOpenCardAndItsConstantsBend)
{
    const OutlinePtr outline = outlineOf(residualNetwork({.quantized = true}));
    Openness openness = Openness::initial(*outline);
    const ItemId card = outline->findSelected("/layer.0/conv2/Conv");
    openness.open[card] = true;
    const ScenePtr scene = sceneOf(outline, openness);
    const auto xOf = [&](const char* node) { return scene->boxOf(outline->findNode(node))->rect.center().x(); };
    EXPECT_EQ(xOf("/layer.0/conv2/Conv"), xOf("/layer.0/conv1/Conv"));
    EXPECT_EQ(scene->boxOf(card)->rect.left() + scene->boxOf(card)->freeLeft, xOf("/layer.0/conv1/Conv"));
}

TEST(Layout, NoNameReachesGraphviz)
{
    LayoutCache cache;
    for (const char* name : {"a", "\"]; x -> y [<i>"}) {
        GraphBuilder builder;
        const std::string x = builder.input("x", {4});
        const OutlinePtr outline = outlineOf(
            builder.model({builder.node("Add", {builder.node("Sin", {x}, {}, name), builder.node("Cos", {x})})}));
        layOut(outline, Openness::initial(*outline), cache);
        EXPECT_EQ(cache.size(), 1) << "the question is the same whatever the names are";
    }
}

TEST(Layout, RandomGraphsHaveNoOverlapsAndNoLooseEnds)
{
    for (unsigned seed = 0; seed < 24; ++seed) {
        const OutlinePtr outline = outlineOf(tangledNetwork(seed, 10 + int(seed) * 4));
        for (const Openness& openness : everyView(*outline))
            ASSERT_EQ(flawOf(*sceneOf(outline, openness)), "") << "seed " << seed << ", raw " << openness.raw;
    }
}

TEST(Layout, RealModelsHaveNoOverlapsAndNoLooseEnds)
{
    SKIP_WITHOUT_CORPUS();
    for (const Path& file : corpusModels()) {
        const OutlinePtr outline = outlineOf(loadModel(file));
        EXPECT_LE(crossingsOf(*sceneOf(outline, Openness::initial(*outline))), 1) << file;
        for (const Openness& openness : everyView(*outline))
            EXPECT_EQ(flawOf(*sceneOf(outline, openness)), "") << file << ", raw " << openness.raw;
    }
}

TEST(Layout, BodiesAndEmptyGraphsAreDrawn)
{
    for (const Model& model : {branchingNetwork(), Model()}) {
        const OutlinePtr outline = outlineOf(model);
        for (const Openness& openness : everyView(*outline))
            EXPECT_EQ(flawOf(*sceneOf(outline, openness)), "");
    }
}

TEST(Layout, GraphvizSeesARepeatedBlockOnce)
{
    const auto questions = [](int blocks) {
        const OutlinePtr outline = outlineOf(residualNetwork({.blocks = blocks}));
        LayoutCache cache;
        layOut(outline, Openness::uniform(*outline, true), cache);
        return cache.size();
    };
    EXPECT_EQ(questions(3), 1);
    EXPECT_EQ(questions(300), 1);
}

TEST(Layout, APieceThatIsTooLargeForGraphvizIsDrawnWithoutIt)
{
    GraphBuilder b;
    const OutlinePtr outline = outlineOf(b.model(b.nodeWithOutputs("Split", {b.input("x", {6100})}, 6100)));
    LayoutCache cache;
    const Scene scene = layOut(outline, Openness::initial(*outline), cache);
    EXPECT_EQ(cache.size(), 0);
    ASSERT_EQ(scene.boxes.size(), 6102);
    EXPECT_TRUE(
        std::ranges::all_of(scene.boxes, [&](const Box& box) { return scene.boxIndex.within(box.rect).size() == 1; }));
}

TEST(Layout, AMaskThatEveryLayerReadsBecomesStubs)
{
    const OutlinePtr outline = outlineOf(residualNetwork({.blocks = 12, .masked = true}));
    const ScenePtr scene = sceneOf(outline, Openness::uniform(*outline, true));
    EXPECT_EQ(std::ranges::count_if(scene->tags,
                                    [&](const Tag& tag) { return tag.stub && outline->flow(tag.flow).name == "mask"; }),
              11);
}

TEST(Layout, AStoppedTaskEndsAQuestionThatGraphvizIsStillWorkingOn)
{
    // Three hundred vertices a layer, each joined to many of the next, keep dot busy for minutes.
    DotGraph graph{.widths = std::vector(3000, 10), .gap = 10};
    std::mt19937 random(1);
    for (int from = 0; from < 2700; ++from)
        for (int edge = 0; edge < 8; ++edge)
            graph.edges.push_back({from, (from / 300 + 1) * 300 + int(random() % 300)});
    std::stop_source stop;
    const std::jthread stopper([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        stop.request_stop();
    });
    LayoutCache cache;
    EXPECT_THROW(Dot(cache, {.stop = stop.get_token()}).positions(graph), Cancelled);
}

TEST(Scene, TheIndexFindsWhatAScanFinds)
{
    const OutlinePtr outline = outlineOf(residualNetwork({.blocks = 30}));
    const ScenePtr scene = sceneOf(outline, Openness::uniform(*outline, true));
    std::mt19937 random(3);
    for (int trial = 0; trial < 100; ++trial) {
        const QRectF area(double(random() % 400), double(random() % 9000) - 200, 1 + double(random() % 300),
                          1 + double(random() % 2000));
        std::vector<int> expected;
        for (int number = 0; number < std::ssize(scene->boxes); ++number)
            if (scene->boxes[number].rect.intersects(area))
                expected.push_back(number);
        ASSERT_EQ(scene->boxIndex.within(area), expected);
    }
}

} // namespace
} // namespace qs::test
