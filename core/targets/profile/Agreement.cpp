// Checks that a device computes what the host does. Where an output differs, a bisection finds the first tensor that
// does: the model is cut off at the middle suspect and run on both sides. If they differ, only its ancestors stay
// suspect; if they agree, its ancestors are cleared.
#include "core/targets/profile/Agreement.h"

#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/operators/Operators.h"
#include "core/run/runtime/ErrorSums.h"

#include <bit>

namespace qs {
namespace {

bool isQuantizedNext(const Node& node, const GraphIndex& index)
{
    const Node* next = index.soleConsumer(node.output());
    if (next && (next->is("Relu") || next->is("Clip")))
        next = index.soleConsumer(next->output());
    return next && next->isQuantize();
}

/// The node whose work a DQ hands on.
const Node* computingNode(const Node* node, const GraphIndex& index)
{
    const auto passesOn = [](const Node& at) {
        return at.isDequantize() || at.isQuantize() || at.is("Cast") || at.is("Identity") || at.is("Relu") ||
               at.is("Clip");
    };
    if (!node || !node->isDequantize())
        return node;
    while (passesOn(*node) && index.producer(node->input(0)))
        node = index.producer(node->input(0));
    return node;
}

std::unordered_set<const Node*> ancestorsOf(const Node& last, const GraphIndex& index)
{
    std::unordered_set<const Node*> seen{&last};
    for (std::vector<const Node*> queue{&last}; !queue.empty();) {
        const Node& node = *queue.back();
        queue.pop_back();
        for (const std::string_view input : readBy(node))
            if (const Node* producer = index.producer(input); producer && seen.insert(producer).second)
                queue.push_back(producer);
    }
    return seen;
}

/// The nodes after which a model can end without splitting a QDQ cluster, in topological order.
std::vector<const Node*> cutPoints(const GraphIndex& index)
{
    std::unordered_set<std::string_view> varying(index.graph().inputs.begin(), index.graph().inputs.end());
    std::vector<const Node*> points;
    for (const Node& node : index.graph().nodes) {
        const auto varies = [&](const std::string& input) { return !input.empty() && varying.contains(input); };
        if (std::ranges::none_of(node.inputs, varies) && node.subgraphs().empty())
            continue;
        varying.insert(node.outputs.begin(), node.outputs.end());
        const DataType type = index.type(node.output()).element;
        if ((isFloat(type) && !isQuantizedNext(node, index)) || (isQOperator(node.op) && isInteger(type)))
            points.push_back(&node);
    }
    return points;
}

Model endingAt(Model model, const std::string& tensor)
{
    model.graph.outputs = {tensor};
    removeUnused(model.graph);
    return model;
}

/// A QOperator's integers lie around their zero point, which would pass for signal.
void centre(std::vector<float>& reference, std::vector<float>& actual)
{
    const auto mean = float(std::accumulate(reference.begin(), reference.end(), 0.0) / double(reference.size()));
    for (std::vector<float>* values : {&reference, &actual})
        for (float& value : *values)
            value -= mean;
}

} // namespace

std::vector<TensorAgreement> compareWithHost(const Model& model, const Feed& inputs, const Feed& deviceOutputs,
                                             const Task& task)
{
    const Feed reference = Session(model, {.exactIntegers = true}).run(inputs, task);
    const GraphIndex index(model.graph);
    std::vector<TensorAgreement> agreements;
    for (const std::string& name : model.graph.outputs) {
        if (!reference.contains(name) || !deviceOutputs.contains(name))
            continue;
        const Node* node = computingNode(index.producer(name), index);
        TensorAgreement& agreement = agreements.emplace_back(name, node ? node->name : "", -ErrorSums::exactSqnr,
                                                             std::numeric_limits<double>::infinity());
        if (reference.at(name).shape() != deviceOutputs.at(name).shape())
            continue;
        std::vector<float> expected = reference.at(name).toFloats();
        std::vector<float> actual = deviceOutputs.at(name).toFloats();
        if (isInteger(reference.at(name).type()) && expected.size() > 1)
            centre(expected, actual);
        ErrorSums sums;
        sums.add(expected, actual);
        agreement.sqnr = sums.sqnr();
        agreement.largestError = sums.largestError;
    }
    return agreements;
}

TensorAgreement findDivergence(const Model& model, const Feed& inputs, const TensorAgreement& output,
                               const DeviceRun& runOnDevice, const Task& task)
{
    const GraphIndex index(model.graph);
    TensorAgreement first = output;
    const Node* last = index.producer(output.tensor);
    if (!last)
        return first;
    std::vector<const Node*> suspects = cutPoints(index);
    const auto keepOnlyBefore = [&](const Node& bad) {
        const auto before = ancestorsOf(bad, index);
        std::erase_if(suspects, [&](const Node* node) { return node == &bad || !before.contains(node); });
    };
    keepOnlyBefore(*last);

    for (std::int64_t step = 0; !suspects.empty(); ++step) {
        task.report(Tr::tr("Looking for where the device and the host part"), step,
                    step + std::bit_width(suspects.size()));
        const Node& middle = *suspects[suspects.size() / 2];
        const Model part = endingAt(model, middle.output());
        Feed partInputs = inputs;
        std::erase_if(partInputs,
                      [&](const auto& input) { return !std::ranges::contains(part.graph.inputs, input.first); });
        const auto agreements = compareWithHost(part, partInputs, runOnDevice(part, partInputs), task);
        if (!agreements.empty() && agreements.front().sqnr < agreementThreshold) {
            first = agreements.front();
            keepOnlyBefore(middle);
        } else {
            const auto cleared = ancestorsOf(middle, index);
            std::erase_if(suspects, [&](const Node* node) { return cleared.contains(node); });
        }
    }
    return first;
}

} // namespace qs
