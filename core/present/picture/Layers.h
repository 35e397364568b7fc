#pragma once

#include "core/present/picture/Dot.h"

/// Layered layout of one group. Vertices are numbered in topological order.
///
/// dot's time grows steeply with size, so it never gets a whole group. The layers are cut wherever one holds a single
/// vertex, which in a neural network is after every block. dot orders and places each piece alone, equal pieces are
/// answered from the cache, and the pieces are threaded on one vertical axis, at x = 0.
namespace qs {

struct LayerEdge {
    int from = 0;
    int to = 0;
    /// Edges of one bundle come from one vertex, and share a lane as far as they go together.
    int bundle = 0;
    /// It brings a constant or a shape, so it bends to let the data run straight.
    bool isSide = false;
    /// Where it leaves a vertex that has several ways out. What they lead to keeps their order.
    double exit = 0;
};

/// The first `entries` vertices get a layer of their own at the top, and the last `exits` one at the bottom.
/// What the first `anchors` vertices feed stays as high as it can.
std::vector<int> assignLayers(int vertexCount, const std::vector<LayerEdge>& edges, int entries, int exits,
                              int anchors);

/// By edge: whether it is so long, or one of so many long ones, that a labelled stub reads better.
std::vector<bool> findFarEdges(const std::vector<int>& layers, const std::vector<LayerEdge>& edges);

struct LayerPlacement {
    /// By vertex.
    std::vector<double> centres;
    /// By edge: its x in each layer between its ends.
    std::vector<std::vector<double>> lanes;

    void mirror();
};

/// A vertex without width is a point on an edge.
LayerPlacement place(const std::vector<int>& layers, const std::vector<double>& widths,
                     const std::vector<LayerEdge>& edges, Dot& dot);

} // namespace qs
