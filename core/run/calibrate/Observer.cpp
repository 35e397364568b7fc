#include "core/run/calibrate/Observer.h"

#include "core/graph/model/GraphEdit.h"
#include "core/run/calibrate/Accumulator.h"
#include "core/run/calibrate/Probes.h"

#include <QScopeGuard>

#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

#include <deque>

namespace qs {
namespace {

constexpr const char* observerDomain = "quantscope";
constexpr const char* observerOp = "Observe";

/// The runtime calls the operator on the thread that runs the sample.
thread_local const std::string* runningSample = nullptr;

struct Slot {
    explicit Slot(Probe planned) : probe(std::move(planned)), accumulator(probe.channelAxis) {}

    void observe(const Tensor& tensor)
    {
        const std::uint64_t suspects = accumulator.add(tensor);
        if (suspects == 0 || !runningSample)
            return;
        const std::scoped_lock lock(faultMutex);
        if (!fault || *runningSample < fault->sample)
            fault = {probe.tensor, *runningSample, 0};
        if (*runningSample == fault->sample)
            fault->count += suspects;
    }

    Probe probe;
    Accumulator accumulator;
    std::mutex faultMutex;
    std::optional<Observer::Fault> fault;
};

struct ObserveKernel {
    Slot* slot = nullptr;

    void Compute(OrtKernelContext* context) const
    {
        const Ort::ConstValue value = Ort::KernelContext(context).GetInput(0);
        const auto info = value.GetTensorTypeAndShapeInfo();
        const auto type = DataType(info.GetElementType());
        if (!isFloat(type))
            return;
        const std::span bytes(static_cast<const std::byte*>(value.GetTensorRawData()), value.GetTensorSizeInBytes());
        slot->observe(Tensor::view(type, info.GetShape(), bytes, nullptr));
    }
};

struct ObserveOp : Ort::CustomOpBase<ObserveOp, ObserveKernel> {
    std::deque<Slot>* slots = nullptr;

    void* CreateKernel(const OrtApi&, const OrtKernelInfo* info) const
    {
        return new ObserveKernel{&slots->at(Ort::ConstKernelInfo(info).GetAttribute<std::int64_t>("slot"))};
    }
    const char* GetName() const { return observerOp; }
    std::size_t GetInputTypeCount() const { return 1; }
    ONNXTensorElementDataType GetInputType(std::size_t) const { return ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED; }
    std::size_t GetOutputTypeCount() const { return 0; }
    ONNXTensorElementDataType GetOutputType(std::size_t) const { return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT; }
};

using SlotNumbers = std::unordered_map<std::string, std::int64_t>;

void addObservers(Graph& graph, const SlotNumbers& slots, NamePool& names)
{
    std::vector<std::string> tensors = graph.inputs;
    for (Node& node : graph.nodes) {
        editSubgraphs(node, [&](Graph& body) { addObservers(body, slots, names); });
        tensors.insert(tensors.end(), node.outputs.begin(), node.outputs.end());
    }
    // The runtime starts at the last node that nothing reads, and first runs what that one needs. In reverse order,
    // each observer therefore runs right after its tensor is made, instead of all of them at the end.
    for (const auto& tensor : std::views::reverse(tensors))
        if (const auto slot = slots.find(tensor); slot != slots.end())
            graph.nodes.push_back({.name = names.claim("observe"),
                                   .op = observerOp,
                                   .domain = observerDomain,
                                   .inputs = {tensor},
                                   .attributes = {{"slot", slot->second}}});
}

} // namespace

struct Observer::State {
    std::deque<Slot> slots;
    ObserveOp op;
    Ort::CustomOpDomain domain{observerDomain};
    std::optional<Session> session;
};

Observer::Observer(const Model& model) : m_state(std::make_unique<State>())
{
    SlotNumbers observed;
    for (Probe& probe : planProbes(model.graph)) {
        if (probe.kind == Probe::Kind::Observed)
            observed[probe.tensor] = std::ssize(m_state->slots);
        m_state->slots.emplace_back(std::move(probe));
    }
    Model watched = model;
    NamePool names(watched.graph);
    addObservers(watched.graph, observed, names);
    watched.opsets[observerDomain] = 1;

    m_state->op.slots = &m_state->slots;
    m_state->domain.Add(&m_state->op);
    m_state->session.emplace(watched, SessionSettings{.threads = 1, .customize = [this](Ort::SessionOptions& options) {
                                                          options.Add(m_state->domain);
                                                      }});
}

Observer::~Observer() = default;

Feed Observer::run(const Feed& sample, const std::string& sampleName, const Task& task)
{
    runningSample = &sampleName;
    const auto forget = qScopeGuard([] { runningSample = nullptr; });
    return m_state->session->run(sample, task);
}

decltype(Statistics::tensors) Observer::statistics() const
{
    decltype(Statistics::tensors) tensors;
    for (const Slot& slot : m_state->slots) {
        const Slot& source = m_state->slots[slot.probe.source];
        TensorStatistics statistics;
        switch (slot.probe.kind) {
        case Probe::Kind::Observed: statistics = slot.accumulator.statistics(); break;
        case Probe::Kind::Rectified: statistics = source.accumulator.rectifiedStatistics(); break;
        case Probe::Kind::Rearranged:
            if (const auto found = tensors.find(source.probe.tensor); found != tensors.end())
                statistics = found->second;
            statistics.channels = {};
            break;
        }
        if (statistics.observations > 0)
            tensors[slot.probe.tensor] = std::move(statistics);
    }
    return tensors;
}

std::vector<Observer::Fault> Observer::faults() const
{
    std::vector<Fault> found;
    for (const Slot& slot : m_state->slots)
        if (slot.fault)
            found.push_back(*slot.fault);
    return found;
}

} // namespace qs
