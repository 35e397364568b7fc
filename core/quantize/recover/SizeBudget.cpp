// Mixed 4 and 8 bits within a size. Eight bits all but remove a layer's error and double its codes, so the layers go by
// their blame for the error at the outputs (Blame.cpp) over their size. Without data each is taken to have the same
// blame, which puts the small ones first.

#include "core/quantize/recover/SizeBudget.h"

#include "core/graph/onnx/FileSize.h"
#include "core/graph/operators/Channels.h"
#include "core/quantize/place/Planning.h"
#include "core/run/evaluate/Layers.h"

namespace qs {
namespace {

constexpr std::size_t blameSamples = 4;

struct Candidate {
    std::string name;
    std::string weight;
    Choices wider;
    std::int64_t bytes = 0;
    double blame = 1;
};

void findBlame(std::vector<Candidate>& candidates, const Model& prepared, const Quantized& plan, const Dataset& data,
               const Task& task)
{
    std::vector<std::string> outputs = prepared.graph.outputs;
    std::erase_if(outputs, [state = data.read(0).state](const std::string& output) {
        return std::ranges::contains(state, output, &StateLink::output);
    });
    std::unordered_map<std::string, double> blame;
    for (const TensorComparison& tensor :
         compareLayers(prepared, plan.model, data.limited(blameSamples), outputs, {}, task).tensors)
        for (const std::string& node : tensor.nodes)
            blame[node] = tensor.blame;
    // Layers inside a branch cannot be told apart, and keep their order by size.
    for (Candidate& candidate : candidates)
        candidate.blame = blame[candidate.name] + 1e-9;
}

} // namespace

std::optional<Choices> widerWeights(const Settings& settings)
{
    if (settings.format != Format::WeightOnly || !isInteger(settings.weights) || bitWidth(settings.weights) != 4)
        return std::nullopt;
    return Choices{.format = Format::WeightOnly, .weights = DataType::Int8};
}

Quantized spendSize(Quantized plan, const Model& prepared, const Recipe& recipe, const Dataset* data,
                    const std::function<Quantized(const Recipe&)>& replan, const Task& task)
{
    const std::int64_t limit = recipe.maxBytes.value();
    const std::int64_t least = fileSizeOf(plan.model);
    if (least > limit) {
        plan.notes.push_back({PlanNote::Kind::NotHonoured,
                              {},
                              Tr::tr("With these types the file has %1, which is more than the %2 allowed.")
                                  .arg(formatBytes(least), formatBytes(limit))});
        return plan;
    }
    // The branches of a merged decoder share their weights, which count once.
    std::map<std::string, std::vector<std::string>> readers;
    std::vector<Candidate> candidates;
    forEachGraph(prepared.graph, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            const auto planned = plan.nodes.find(recipeName(node));
            const auto filters = Filters::of(node, index);
            const auto wider = planned == plan.nodes.end() || !filters ? std::nullopt : widerWeights(planned->second);
            if (!wider || recipe.nodes.contains(planned->first) || recipe.tensors.contains(node.input(1)))
                continue;
            if (readers[node.input(1)].empty())
                candidates.push_back({planned->first, node.input(1), *wider, filters->weight.size() / 2});
            readers[node.input(1)].push_back(planned->first);
        }
    });
    if (candidates.empty())
        return plan;
    if (data)
        findBlame(candidates, prepared, plan, *data, task);
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const Candidate& each) { return each.blame / double(each.bytes); });

    // Wider blocks give some bytes back, so the first try may leave room, and a second fills it.
    Recipe mixed = recipe;
    std::vector<std::string> widened;
    std::int64_t size = least;
    for (int round = 0; round < 2; ++round) {
        Recipe tried = mixed;
        std::vector<std::string> more = widened;
        std::int64_t room = limit - size;
        for (const Candidate& candidate : candidates) {
            if (tried.nodes.contains(candidate.name) || candidate.bytes > room)
                continue;
            room -= candidate.bytes;
            for (const std::string& node : readers[candidate.weight])
                tried.nodes[more.emplace_back(node)] = candidate.wider;
        }
        if (more.size() == widened.size())
            break;
        Quantized wider = replan(tried);
        if (size = fileSizeOf(wider.model); size > limit)
            break;
        std::tie(plan, mixed, widened) = std::tuple(std::move(wider), std::move(tried), std::move(more));
    }
    if (!widened.empty())
        plan.notes.push_back(
            {PlanNote::Kind::Decision, widened,
             data ? Tr::tr("These weights have 8 bits: they cause the most error for their size, and fit within %1.")
                        .arg(formatBytes(limit))
                  : Tr::tr("These weights have 8 bits: they are the smallest, and fit within %1. With data, they would "
                           "be chosen by their error.")
                        .arg(formatBytes(limit))});
    return plan;
}

} // namespace qs
