#include "core/run/evaluate/Layers.h"

#include "core/base/Parallel.h"
#include "core/graph/model/GraphEdit.h"
#include "core/graph/operators/Cost.h"
#include "core/run/calibrate/Accumulator.h"
#include "core/run/calibrate/Probes.h"
#include "core/run/data/Samples.h"
#include "core/run/evaluate/Causes.h"
#include "core/run/evaluate/Taps.h"

#include <deque>

namespace qs {
namespace {

/// Each running sample holds all tensors of the model three times.
constexpr int mostThreads = 4;

Model withOutputs(Model model, const std::vector<std::string>& tensors)
{
    addOutputs(model.graph, tensors);
    return model;
}

std::vector<std::string> tensorsOf(const std::vector<Tap>& taps)
{
    std::vector<std::string> tensors;
    tensors.reserve(taps.size());
    for (const Tap& tap : taps)
        tensors.push_back(tap.tensor);
    return tensors;
}

std::span<const std::string> concatenatedParts(const std::string& tensor, const GraphIndex& index)
{
    const Node* producer = index.producer(tensor);
    return producer && producer->is("Concat") ? producer->inputs : std::span<const std::string>();
}

/// Marks the nodes from the tensor back to the taps before it. A node belongs to the first layer that reaches it.
std::vector<const Node*> claimLayer(const std::string& tensor, const GraphIndex& index,
                                    const std::unordered_set<std::string>& tapped,
                                    std::unordered_set<const Node*>& claimed)
{
    std::vector<const Node*> nodes;
    if (const Node* producer = index.producer(tensor)) {
        nodes.push_back(producer);
        claimed.insert(producer);
    }
    for (std::size_t next = 0; next < nodes.size(); ++next)
        for (const std::string& input : nodes[next]->inputs)
            if (const Node* source = index.producer(input);
                source && !tapped.contains(input) && !index.constant(input) && claimed.insert(source).second)
                nodes.push_back(source);
    std::ranges::stable_sort(nodes, std::greater(), [&](const Node* node) {
        return std::pair(macsOf(*node, index), !node->is("Relu") && !node->is("Clip"));
    });
    return nodes;
}

/// The float model with its readers of each tap turned to a new input.
class CutModel {
public:
    CutModel(const Model& floatModel, const std::vector<Tap>& taps, const Feed& example)
    {
        Model cut = withOutputs(floatModel, tensorsOf(taps));
        NamePool names(cut.graph);
        for (const Tap& tap : taps) {
            const std::string input = names.claim(tap.tensor + "_given");
            m_given[tap.tensor] = input;
            cut.graph.inputs.push_back(input);
            cut.graph.types[input] = {.element = example.at(tap.tensor).type()};
        }
        redirectUses(cut.graph, m_given);
        m_session.emplace(cut, SessionSettings{.threads = 1});
    }

    Feed run(const Feed& sample, const Feed& reference, const Feed& given, const Task& task) const
    {
        Feed inputs = sample;
        for (const auto& [tensor, input] : m_given)
            inputs[input] = given.at(tensor).converted(reference.at(tensor).type());
        Feed outputs = m_session->run(inputs, task);
        outputs.insert(sample.begin(), sample.end());
        return outputs;
    }

private:
    Renames m_given;
    std::optional<Session> m_session;
};

struct LayerErrors {
    ErrorSums total;
    ErrorSums own;
    ErrorSums ownAsStored;
    ErrorSums unsaturated;
    /// Of the inputs of a Concat.
    std::vector<float> magnitudes;
};

class Comparer {
public:
    Comparer(const Model& floatModel, const Model& quantized, const Feed& example, bool exactIntegers, const Task& task)
        : m_index(floatModel.graph), m_pairing(floatModel.graph, quantized), m_taps(findTaps(floatModel, quantized)),
          m_task(task)
    {
        std::vector<std::string> wanted = tensorsOf(m_taps);
        for (const Tap& tap : m_taps) {
            m_types[tap.tensor] = tap.type;
            for (const std::string& part : concatenatedParts(tap.tensor, m_index))
                if (!m_index.constant(part))
                    wanted.push_back(part);
        }
        const Model tapped = withTaps(quantized, m_taps);
        m_float.emplace(withOutputs(floatModel, wanted), SessionSettings{.threads = 1});
        m_quantized.emplace(tapped, SessionSettings{.threads = 1, .exactIntegers = exactIntegers});

        const Feed reference = runFloat(example);
        const Feed stored = runQuantized(*m_quantized, example);
        std::erase_if(m_taps, [&](const Tap& tap) { return !isMatch(tap, reference, stored); });
        m_cut.emplace(floatModel, m_taps, reference);
        if (!exactIntegers) {
            m_exact.emplace(tapped, SessionSettings{.threads = 1, .exactIntegers = true});
            if (runQuantized(*m_exact, example) == stored)
                m_exact.reset();
        }

        std::unordered_map<std::string, std::optional<int>> axes;
        for (const Probe& probe : planProbes(floatModel.graph))
            axes[probe.tensor] = probe.channelAxis;
        for (const Tap& tap : m_taps)
            m_values.emplace_back(axes[tap.tensor]);
    }

    std::vector<LayerErrors> measure(const Feed& sample, const std::vector<std::string>& counted, OutputErrors& outputs)
    {
        std::vector<LayerErrors> errors(m_taps.size());
        const Feed reference = runFloat(sample);
        const Feed stored = runQuantized(*m_quantized, sample);
        outputs.add(counted, reference, m_pairing.referenceOutputs(stored));
        visitLayers(sample, reference, stored, [&](std::size_t index, const Tensor& ideal, const Tensor& actual) {
            errors[index].total.add(reference.at(m_taps[index].tensor), actual);
            errors[index].own.add(ideal, actual);
            const Tap& tap = m_taps[index];
            const Tensor asStored = tap.rescaled(ideal);
            m_values[index].add(asStored);
            if (tap.rescaling) {
                errors[index].ownAsStored.add(asStored, tap.rescaled(actual));
                return;
            }
            errors[index].ownAsStored = errors[index].own;
            for (const std::string& part : concatenatedParts(m_taps[index].tensor, m_index))
                errors[index].magnitudes.push_back(reference.contains(part) ? reference.at(part).bounds().magnitude()
                                                                            : 0);
        });
        if (m_exact)
            visitLayers(sample, reference, runQuantized(*m_exact, sample),
                        [&](std::size_t index, const Tensor& ideal, const Tensor& actual) {
                            errors[index].unsaturated.add(ideal, actual);
                        });
        return errors;
    }

    std::vector<TensorComparison> conclude(const std::vector<std::vector<LayerErrors>>& samples) const
    {
        const auto names = tensorsOf(m_taps);
        const std::unordered_set<std::string> tapped(names.begin(), names.end());
        std::unordered_set<const Node*> claimed;
        std::vector<TensorStatistics> values;
        std::map<std::pair<float, float>, std::pair<std::string, float>> widestByRange;
        for (const auto& [tap, accumulator] : std::views::zip(m_taps, m_values)) {
            const float reach = values.emplace_back(accumulator.statistics()).histogram.bounds().magnitude();
            if (!isInteger(tap.type))
                continue;
            if (auto& widest = widestByRange[{tap.range().min, tap.range().max}]; reach > widest.second)
                widest = {tap.tensor, reach};
        }

        std::vector<TensorComparison> tensors;
        for (std::size_t index = 0; index < m_taps.size(); ++index) {
            const Tap& tap = m_taps[index];
            TensorComparison tensor{.name = tap.tensor, .type = m_types.at(tap.tensor)};
            Evidence evidence{.values = std::move(values[index]),
                              .range = isInteger(tap.type) ? std::optional(tap.range()) : std::nullopt,
                              .unsaturated = m_exact ? std::optional(ErrorSums()) : std::nullopt};
            if (evidence.range)
                evidence.widestSharer = widestByRange[{evidence.range->min, evidence.range->max}];
            for (const Node* node : claimLayer(tap.tensor, m_index, tapped, claimed)) {
                if (tensor.op.empty()) {
                    tensor.op = node->op;
                    evidence.hasWeights = m_index.constant(node->input(1)) && macsOf(*node, m_index) > 0;
                }
                const auto origins = node->origins.empty() ? std::vector{node->name} : node->origins;
                tensor.nodes.insert(tensor.nodes.end(), origins.begin(), origins.end());
            }
            for (const std::string& part : concatenatedParts(tap.tensor, m_index))
                evidence.parts.emplace_back(part, 0);
            for (const auto& sample : samples)
                add(sample[index], tensor, evidence);
            if (tensor.own.count == 0)
                continue;
            explain(tensor, evidence);
            tensors.push_back(std::move(tensor));
        }
        return tensors;
    }

private:
    static bool isMatch(const Tap& tap, const Feed& reference, const Feed& stored)
    {
        const auto wanted = reference.find(tap.tensor);
        const auto got = stored.find(tap.stored);
        return wanted != reference.end() && got != stored.end() && isFloat(wanted->second.type()) &&
               wanted->second.shape() == got->second.shape() && tap.canHold(got->second.shape());
    }

    static void add(const LayerErrors& errors, TensorComparison& tensor, Evidence& evidence)
    {
        tensor.total.merge(errors.total);
        tensor.own.merge(errors.own);
        evidence.error.merge(errors.ownAsStored);
        if (evidence.unsaturated)
            evidence.unsaturated->merge(errors.unsaturated);
        for (std::size_t part = 0; part < errors.magnitudes.size(); ++part)
            evidence.parts[part].second = std::max(evidence.parts[part].second, errors.magnitudes[part]);
    }

    Feed runFloat(const Feed& sample) const
    {
        Feed tensors = m_float->run(sample, m_task);
        tensors.insert(sample.begin(), sample.end());
        return tensors;
    }

    Feed runQuantized(const Session& session, const Feed& sample) const
    {
        return session.run(m_pairing.candidateInputs(sample), m_task);
    }

    /// Where shapes depend on the values, the two models may part ways on a sample, which is then left out.
    void visitLayers(const Feed& sample, const Feed& reference, const Feed& stored,
                     const std::function<void(std::size_t, const Tensor& ideal, const Tensor& actual)>& visit) const
    {
        Feed actual;
        for (const Tap& tap : m_taps) {
            if (!isMatch(tap, reference, stored))
                return;
            actual[tap.tensor] = tap.real(stored.at(tap.stored));
        }
        const Feed ideal = m_cut->run(sample, reference, actual, m_task);
        for (std::size_t index = 0; index < m_taps.size(); ++index)
            if (const std::string& name = m_taps[index].tensor; ideal.at(name).shape() == actual.at(name).shape())
                visit(index, ideal.at(name), actual.at(name));
    }

    GraphIndex m_index;
    Pairing m_pairing;
    std::vector<Tap> m_taps;
    /// As the file has them.
    std::unordered_map<std::string, DataType> m_types;
    Task m_task;
    std::optional<Session> m_float;
    std::optional<Session> m_quantized;
    /// Only where this CPU's saturation makes a difference.
    std::optional<Session> m_exact;
    std::optional<CutModel> m_cut;
    std::deque<Accumulator> m_values;
};

} // namespace

LayerComparison compareLayers(const Model& floatModel, const Model& quantized, const Dataset& data,
                              const std::vector<std::string>& outputs, const CompareSettings& settings,
                              const Task& task)
{
    const QString stage = Tr::tr("Comparing layers");
    task.report(stage);
    Comparer comparer(floatModel, quantized, data.sample(0), settings.exactIntegers, task);
    LayerComparison result;
    std::vector<OutputErrors> sums(data.size());
    std::vector<std::vector<LayerErrors>> errors(data.size());
    forEachSample(data, stage, std::min(coreCount(), mostThreads), task, [&](std::size_t index, const Sample& sample) {
        errors[index] = comparer.measure(sample.steps.front(), outputs, sums[index]);
    });
    for (const OutputErrors& sum : sums)
        result.outputs.merge(sum);
    result.tensors = comparer.conclude(errors);
    return result;
}

} // namespace qs
