#pragma once

#include "core/present/outline/Navigation.h"
#include "core/present/picture/Layers.h"
#include "core/present/picture/Metrics.h"

#include <QPointF>

/// The graph of one open item, while it is being laid out.
namespace qs::layout {

using Ports = std::map<FlowId, double>;

/// How many boxes, wires and tags the scene had at some moment.
struct Mark {
    std::size_t boxes = 0;
    std::size_t wires = 0;
    std::size_t tags = 0;
};

/// The inside of an open item. Its top is at y = 0 and its axis at x = 0.
struct Interior {
    double left = 0;
    double right = 0;
    double height = 0;
    Ports entries;
    Ports exits;
};

/// A child of the group that is being laid out, or a port on the group's frame, which has no item.
struct Vertex {
    static constexpr std::size_t mostLabels = 3;

    ItemId item = noItem;
    bool open = false;
    bool isCompact = false;
    /// The flows that come as wires, those that come as stubs, and those that it shows leaving from its own box.
    std::vector<FlowId> wired;
    std::vector<FlowId> stubs;
    std::vector<FlowId> own;
    Interior shape;
    /// The width that it needs with its label.
    double footprint = 0;
    Mark start;
    Mark end;
    /// Of its axis and its top, in the group.
    QPointF origin;

    double above() const { return !open && !stubs.empty() ? metrics::stubRise : 0; }
    bool hasLabels() const { return !isCompact && !own.empty() && own.size() <= mostLabels; }
    double below() const { return hasLabels() ? metrics::tagDrop + metrics::tagHeight : 0; }
    double middle() const { return (shape.left + shape.right) / 2; }
    double width() const { return shape.right - shape.left; }
};

/// One group's graph: ports, then children, then ports.
struct Level {
    ItemId container = noItem;
    bool isCompact = false;
    std::vector<Vertex> vertices;
    int entries = 0;
    int exits = 0;
    /// The bundle of an edge is its flow.
    std::vector<LayerEdge> edges;
    std::vector<int> layers;
    LayerPlacement placement;
    bool isMirrored = false;
    std::vector<double> tops;
    std::vector<double> bottoms;
};

/// Its children and ports in layers, with stubs in the place of far edges. `entering` are the flows that come as wires.
Level levelOf(const Outline& outline, const Openness& openness, ItemId container, const std::vector<FlowId>& entering);

} // namespace qs::layout
