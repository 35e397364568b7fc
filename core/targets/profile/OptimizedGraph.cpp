#include "core/targets/profile/Trace.h"

#include <onnx/onnx_pb.h>

namespace qs {
namespace {

void collect(const onnx::GraphProto& graph, std::vector<RuntimeNode>& nodes)
{
    for (const onnx::NodeProto& node : graph.node()) {
        nodes.push_back({node.name(),
                         node.op_type(),
                         {node.input().begin(), node.input().end()},
                         {node.output().begin(), node.output().end()}});
        for (const onnx::AttributeProto& attribute : node.attribute())
            if (attribute.has_g())
                collect(attribute.g(), nodes);
    }
}

} // namespace

std::vector<RuntimeNode> readOptimizedGraph(const QByteArray& serialized)
{
    onnx::ModelProto model;
    std::vector<RuntimeNode> nodes;
    if (model.ParseFromArray(serialized.data(), int(serialized.size())))
        collect(model.graph(), nodes);
    return nodes;
}

} // namespace qs
