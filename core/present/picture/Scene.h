#pragma once

#include "core/present/outline/Navigation.h"

#include <QPainterPath>
#include <QRectF>

namespace qs {

class LayoutCache;

/// A card, a closed group, a terminal, or the frame of something open.
struct Box {
    ItemId item = noItem;
    QRectF rect;
    bool open = false;
    /// The number of frames around it.
    int depth = 0;
    /// How far from the left and the right end a frame's header is free of wires.
    double freeLeft = 0;
    double freeRight = 0;
};

/// One level's part of a tensor's way. It runs downwards, with an S-curve between points that differ in x.
struct Wire {
    FlowId flow = noFlow;
    /// Where it starts or ends at the frame around it, that frame's item.
    ItemId from = noItem;
    ItemId to = noItem;
    std::vector<QPointF> points;
    bool arrow = false;
    QRectF rect;

    QPainterPath path() const;
    /// Its x at a height within `rect`.
    double xAt(double y) const;
};

/// The room for a tensor's type and shape under its producer or, as a stub, for its name over a far reader.
struct Tag {
    FlowId flow = noFlow;
    ItemId item = noItem;
    QRectF rect;
    bool stub = false;
    /// Further stubs that found no room.
    int more = 0;
};

/// Finds the rectangles that meet an area. Scenes are tall and narrow, so it sorts them into horizontal bands.
class BandIndex {
public:
    /// Rectangles are numbered in the order they are added.
    void add(const QRectF& rect);
    /// Ascending.
    std::vector<int> within(const QRectF& area) const;

private:
    std::vector<QRectF> m_rects;
    std::vector<std::vector<int>> m_bands;
};

struct Hit {
    ItemId item = noItem;
    FlowId flow = noFlow;
    /// On the chevron that opens or closes the item.
    bool toggle = false;
    /// On a stub, which stands for the producer of `flow`.
    bool stub = false;

    bool operator==(const Hit&) const = default;
};

/// Where everything is. It depends on the outline and on what is open, never on annotations.
struct Scene {
    OutlinePtr outline;
    Openness openness;
    QRectF bounds;
    /// A frame comes before what it holds.
    std::vector<Box> boxes;
    std::vector<Wire> wires;
    std::vector<Tag> tags;
    BandIndex boxIndex;
    BandIndex wireIndex;
    BandIndex tagIndex;
    /// By item: the index of its box, or -1.
    std::vector<int> boxNumbers;

    /// The item's own box, or that of what hides it. For a cluster of the raw graph, that of its main node.
    const Box* boxOf(ItemId item) const;
    /// Only the header of a frame counts as the frame. `reach` is how near a wire must be.
    Hit hitAt(QPointF point, double reach) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

/// Needs a QGuiApplication, to measure text. Any thread may call it.
Scene layOut(OutlinePtr outline, Openness openness, LayoutCache& cache, const Task& task = {});

} // namespace qs
