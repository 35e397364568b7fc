// quantscope-layout: Graphviz's dot in a process of its own, because it cannot be interrupted or shared by threads,
// and because its licence does not mix with the window's.
//
// Each line of input is a layered graph whose edges join neighbouring layers:
//     VERTICES EDGES GAP  (WIDTH ORDERED)...  (FROM TO WEIGHT)...
// The edges of an ORDERED vertex (1, not 0) lead from left to right as they are listed.
// Each line of output is the x of its vertices' centres.

#include <graphviz/gvc.h>

#include <cmath>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace {

constexpr double pointsPerInch = 72;

void set(void* object, std::string name, const std::string& value)
{
    agsafeset(object, name.data(), value.c_str(), "");
}

std::string inches(int points)
{
    return std::to_string(points / pointsPerInch);
}

bool layOut(GVC_t* context, std::size_t vertexCount, std::size_t edgeCount, int gap)
{
    const std::unique_ptr<Agraph_t, decltype(&agclose)> graph(agopen(nullptr, Agdirected, nullptr), agclose);
    set(graph.get(), "nodesep", inches(gap));
    set(graph.get(), "splines", "none");
    // Bounds the search for the best positions, which is what makes dot slow on large graphs.
    set(graph.get(), "nslimit", "12");

    std::vector<Agnode_t*> vertices(vertexCount);
    for (Agnode_t*& vertex : vertices) {
        int width = 0;
        bool isOrdered = false;
        std::cin >> width >> isOrdered;
        vertex = agnode(graph.get(), nullptr, 1);
        set(vertex, "shape", "box");
        set(vertex, "label", "");
        set(vertex, "fixedsize", "true");
        set(vertex, "width", inches(width));
        if (isOrdered)
            set(vertex, "ordering", "out");
    }
    for (std::size_t edge = 0; edge < edgeCount; ++edge) {
        std::size_t from = 0;
        std::size_t to = 0;
        int weight = 0;
        if (!(std::cin >> from >> to >> weight) || from >= vertexCount || to >= vertexCount)
            return false;
        set(agedge(graph.get(), vertices[from], vertices[to], nullptr, 1), "weight", std::to_string(weight));
    }

    if (!std::cin || gvLayout(context, graph.get(), "dot") != 0)
        return false;
    for (Agnode_t* vertex : vertices)
        std::cout << std::lround(ND_coord(vertex).x) << ' ';
    std::cout << '\n' << std::flush;
    gvFreeLayout(context, graph.get());
    return true;
}

} // namespace

int main()
{
    const lt_symlist_t plugins[] = {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library}, {}};
    const std::unique_ptr<GVC_t, decltype(&gvFreeContext)> context(gvContextPlugins(plugins, 0), gvFreeContext);

    std::size_t vertexCount = 0;
    std::size_t edgeCount = 0;
    int gap = 0;
    while (std::cin >> vertexCount >> edgeCount >> gap)
        if (!layOut(context.get(), vertexCount, edgeCount, gap)) {
            std::cerr << "The graph could not be laid out.\n";
            return 1;
        }
    return 0;
}
