#include "core/targets/diagnose/SplitAdvice.h"

#include "core/graph/edit/Split.h"
#include "core/run/data/ModelInputs.h"

namespace qs {
namespace {

constexpr double mostMacShare = 0.02;
constexpr std::size_t mostTensors = 12;

/// By position: the nodes in trouble, all behind them, and the index arithmetic that only those read.
std::vector<bool> lastPart(const GraphIndex& index, const Diagnosis& diagnosis)
{
    const std::vector<Node>& nodes = index.graph().nodes;
    std::vector<bool> isLast;
    for (const Node& node : nodes) {
        const Verdict* verdict = node.isQuantize() || node.isDequantize() ? nullptr : diagnosis.verdictOf(node.name);
        isLast.push_back((verdict && severityOf(verdict->status) >= severityOf(Status::Fallback)) ||
                         std::ranges::any_of(readBy(node), [&](std::string_view input) {
                             return index.producer(input) && isLast[index.positionOf(*index.producer(input))];
                         }));
    }
    for (std::size_t at = nodes.size(); at-- > 0;) {
        const auto uses = index.uses(nodes[at].output());
        if (!isFloat(index.elementType(nodes[at].output())) && !uses.empty() &&
            std::ranges::all_of(uses, [&](const Use& use) { return isLast[index.positionOf(*use.node)]; }))
            isLast[at] = true;
    }
    return isLast;
}

} // namespace

std::vector<std::string> suggestedSplit(const Model& model, const Diagnosis& diagnosis)
{
    const DiagnosisSummary& summary = diagnosis.summary;
    if (summary.count(Status::Fallback) + summary.count(Status::Rejected) == 0)
        return {};
    const GraphIndex index(model.graph);
    const std::vector<bool> isLast = lastPart(index, diagnosis);
    const std::vector<bool> depends = dependOnInputs(index);
    std::vector<std::string> tensors;
    std::array<std::int64_t, 2> macs{};
    for (const Node& node : model.graph.nodes) {
        const std::size_t at = index.positionOf(node);
        if (const Verdict* verdict = diagnosis.verdictOf(node.name))
            macs.at(isLast[at]) += verdict->macs;
        for (const std::string& output : node.outputs)
            if (!isLast[at] && depends[at] && std::ranges::any_of(index.uses(output), [&](const Use& use) {
                    return isLast[index.positionOf(*use.node)];
                }))
                tensors.push_back(output);
    }
    const bool isCheap = macs[0] > 0 && double(macs[1]) <= mostMacShare * double(macs[0]);
    const bool areKnown =
        std::ranges::all_of(tensors, [&](const std::string& tensor) { return index.type(tensor).dims.has_value(); });
    return isCheap && areKnown && tensors.size() <= mostTensors ? tensors : std::vector<std::string>();
}

QString splitAdviceText(const std::vector<std::string>& tensors)
{
    return Tr::tr("All that the target does not take lies behind %1, with hardly any of the work. Split the model "
                  "there, and run the second part on the host.")
        .arg(quotedList(tensors));
}

} // namespace qs
