#include "core/quantize/place/Ties.h"

#include "core/graph/model/GraphIndex.h"
#include "core/graph/operators/Operators.h"

namespace qs {
namespace {

bool isTransposeOf(const Tensor& table, const Tensor& weight)
{
    const auto [rows, columns] = std::pair(table.shape()[0], table.shape()[1]);
    if (weight.type() != DataType::Float32 || weight.shape() != Shape{columns, rows})
        return false;
    const std::array held{table.uncached(), weight.uncached()};
    const auto [first, second] = std::pair(held[0].elements<float>(), held[1].elements<float>());
    for (std::int64_t row = 0; row < rows; ++row)
        for (std::int64_t column = 0; column < columns; ++column)
            if (first[(row * columns) + column] != second[(column * rows) + row])
                return false;
    return true;
}

} // namespace

std::map<std::string, std::string> findTies(const Graph& graph)
{
    std::map<std::string, std::string> ties;
    forEachGraph(graph, [&](const GraphIndex& index) {
        for (const Node& lookup : index.graph().nodes) {
            const Tensor* table = isLookup(lookup, index) ? index.constant(lookup.input(0)) : nullptr;
            if (!table || table->rank() != 2 || lookup.intOr("axis", 0) != 0 || ties.contains(lookup.input(0)))
                continue;
            for (const Node& layer : index.graph().nodes)
                if (const Tensor* weight = layer.is("MatMul") ? index.constant(layer.input(1)) : nullptr;
                    weight && isTransposeOf(*table, *weight))
                    ties.emplace(lookup.input(0), layer.input(1));
        }
    });
    return ties;
}

} // namespace qs
