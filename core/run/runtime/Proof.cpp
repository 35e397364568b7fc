// Runs no more of two models than it takes to compare what a rewrite changed.
//
// A node is changed if its operator, version, attributes, inputs or constants are not what they were. The outputs of
// changed nodes are the witnesses, and both models are cut down to what computes them. A large model repeats its
// blocks, so past the first few megabytes of weights only a change of a new kind is a witness: for a transformer of
// any size, about one block is run.

#include "core/run/runtime/Proof.h"

#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/run/runtime/ErrorSums.h"
#include "core/run/runtime/SyntheticFeed.h"

namespace qs {
namespace {

/// Every change is proven until the nodes so far have read this much of weights.
constexpr std::int64_t bytesProvenInFull = 16'000'000;

/// Another order of float32 sums leaves about 100 dB, and 8-bit quantization less than 45.
constexpr double leastSqnr = 50;
/// For a model that computed in float16, whose own rounding is the difference.
constexpr double leastSqnrOfHalves = 25;
/// Indices and flags jump where two values are within rounding of each other.
constexpr double largestShareOfJumps = 0.02;

bool isSameConstant(const Tensor* first, const Tensor* second)
{
    // ONNX's passes copy the small ones.
    constexpr std::int64_t largestCopied = 4096;
    if (!first || !second)
        return first == second;
    return first->identity() == second->identity() || (first->size() <= largestCopied && *first == *second);
}

bool isRandom(const Node& node)
{
    const auto draws = [](const Node& one) {
        return one.op.starts_with("Random") || one.isAnyOf({"Bernoulli", "Multinomial"}) ||
               (one.is("Dropout") && one.inputs.size() > 2);
    };
    bool found = draws(node);
    for (const Graph* subgraph : node.subgraphs())
        forEachNode(*subgraph, [&](const Node& inner) { found |= draws(inner); });
    return found;
}

class Witnesses {
public:
    Witnesses(const Model& before, const Model& after)
        : m_before(before), m_after(after), m_old(before.graph), m_new(after.graph)
    {
    }

    /// In the order of the graph.
    std::vector<std::string> find()
    {
        std::vector<const Node*> chosen;
        std::unordered_set<const Node*> firstOfKind;
        std::unordered_set<std::string_view> random;
        std::int64_t bytes = 0;
        for (const Node& node : m_after.graph.nodes) {
            const std::vector<std::string_view> reads = readBy(node);
            if (isRandom(node) ||
                std::ranges::any_of(reads, [&](std::string_view name) { return random.contains(name); })) {
                random.insert(node.outputs.begin(), node.outputs.end());
                continue;
            }
            for (const std::string_view name : reads)
                bytes += m_new.constant(name) ? m_new.constant(name)->byteSize() : 0;
            const Node* old = m_old.producer(node.output());
            if (!old || !isChanged(*old, node))
                continue;
            if (isNewKind(*old, node))
                firstOfKind.insert(&node);
            if (firstOfKind.contains(&node) || bytes <= bytesProvenInFull)
                chosen.push_back(&node);
        }

        // Holding every witness would take much memory, and a fault in one shows in those behind it.
        std::unordered_set<std::string_view> upstream;
        std::vector<std::string> tensors;
        for (const Node& node : m_after.graph.nodes | std::views::reverse) {
            const bool isChosen = std::ranges::binary_search(chosen, &node);
            bool isNeeded = false;
            for (const std::string& output : node.outputs) {
                const bool isWitness =
                    isChosen && m_old.producer(output) && m_new.type(output).opaque.empty() &&
                    (firstOfKind.contains(&node) || !upstream.contains(output) || m_new.isOutput(output));
                if (isWitness)
                    tensors.push_back(output);
                isNeeded |= isWitness || upstream.contains(output);
            }
            if (isNeeded && !node.isAnyOf({"Shape", "Size"}))
                for (const std::string_view name : readBy(node))
                    upstream.insert(name);
        }
        std::ranges::reverse(tensors);
        return tensors;
    }

    const GraphIndex& after() const { return m_new; }

private:
    bool isChanged(const Node& old, const Node& node) const
    {
        const auto isSame = [&](const std::string& input) {
            return isSameConstant(m_old.constant(input), m_new.constant(input));
        };
        return old.op != node.op || old.inputs != node.inputs || old.attributes != node.attributes ||
               !node.subgraphs().empty() || !std::ranges::all_of(node.inputs, isSame) ||
               (m_before.opset() != m_after.opset() &&
                schemaVersion(node.op, m_before.opset()) != schemaVersion(node.op, m_after.opset()));
    }

    bool isNewKind(const Node& old, const Node& node)
    {
        constexpr std::size_t mostKindsOfOperator = 32;
        auto& seen = m_kinds[{old.op, node.op}];
        if (seen.size() >= mostKindsOfOperator ||
            std::ranges::any_of(seen, [&](const Node* other) { return other->attributes == node.attributes; }))
            return false;
        seen.push_back(&node);
        return true;
    }

    const Model& m_before;
    const Model& m_after;
    const GraphIndex m_old;
    const GraphIndex m_new;
    std::map<std::pair<std::string_view, std::string_view>, std::vector<const Node*>> m_kinds;
};

/// Without optimizations, so that what runs is what the graph says.
Session sessionFor(Model model, const std::vector<std::string>& witnesses)
{
    model.graph.outputs = witnesses;
    model.graph.overridable.clear();
    removeUnused(model.graph);
    return Session(model, {.optimization = Optimization::None,
                           .config = {{"session.disable_prepacking", "1"}, {"session.intra_op.allow_spinning", "0"}}});
}

/// How the values differ, as the end of a sentence.
std::optional<QString> differenceOf(const Tensor& before, const Tensor& after, double least)
{
    if (before.shape() != after.shape())
        return Tr::tr("it has the shape %1 in place of %2").arg(shapeText(after.shape()), shapeText(before.shape()));
    if (before.type() == DataType::String)
        return before == after ? std::nullopt : std::optional(Tr::tr("it holds other text"));
    if (isFloat(before.type())) {
        ErrorSums sums;
        sums.add(before, after);
        if (sums.noise == 0 || sums.sqnr() >= least)
            return std::nullopt;
        return Tr::tr("it differs by up to %1 (SQNR %2 dB)")
            .arg(QLocale().toString(sums.largestError, 'g', 3), QLocale().toString(sums.sqnr(), 'f', 1));
    }
    if (before == after)
        return std::nullopt;
    const std::vector<float> expected = before.toFloats();
    const std::vector<float> actual = after.toFloats();
    const auto jumps = std::ranges::count(std::views::zip_transform(std::not_equal_to(), expected, actual), true);
    const double share = double(jumps) / double(expected.size());
    return share > largestShareOfJumps ? std::optional(Tr::tr("%1 of its values differ").arg(formatShare(share)))
                                       : std::nullopt;
}

} // namespace

std::optional<QString> differenceAfterRewrite(const Model& before, const Model& after,
                                              const std::optional<Feed>& sample, const Task& task)
{
    Witnesses finder(before, after);
    const std::vector<std::string> witnesses = finder.find();
    if (witnesses.empty())
        return std::nullopt;
    task.report(Tr::tr("Proving the rewrites"));
    Feed inputs;
    Feed expected;
    try {
        const Session session = sessionFor(before, witnesses);
        std::tie(inputs, expected) =
            sample ? std::pair(*sample, session.run(*sample, task)) : runOnSyntheticFeed(session, before, task);
    } catch (const Error&) {
        return std::nullopt;
    }
    Feed actual;
    try {
        actual = sessionFor(after, witnesses).run(inputs, task);
    } catch (const Error& failure) {
        return Tr::tr("The rewritten model does not run. %1").arg(failure.message());
    }

    const bool hadHalves =
        std::ranges::contains(before.graph.types | std::views::values, DataType::Float16, &ValueType::element);
    for (const std::string& name : witnesses) {
        if (!expected.contains(name) || !actual.contains(name))
            continue;
        if (const auto difference =
                differenceOf(expected.at(name), actual.at(name), hadHalves ? leastSqnrOfHalves : leastSqnr)) {
            const Node& node = *finder.after().producer(name);
            return Tr::tr("At “%1”, the output of %2 “%3”, %4.")
                .arg(qstr(name), qstr(node.op), qstr(node.origins.empty() ? node.name : node.origins.front()),
                     *difference);
        }
    }
    return std::nullopt;
}

} // namespace qs
