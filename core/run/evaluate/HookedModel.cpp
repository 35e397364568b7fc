// Puts a custom operator behind each tensor:   Conv ─► t ─► …   becomes   Conv ─► t_raw ─► Hook ─► t ─► …
// It copies its input to its output and lets the caller's function work on the copy.

#include "core/run/evaluate/HookedModel.h"

#include "core/graph/model/GraphEdit.h"

#include <QScopeGuard>

#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

namespace qs {
namespace {

constexpr const char* hookDomain = "quantscope";
constexpr const char* hookOp = "Hook";

struct RunningHook {
    const HookedModel::Hook& hook;
    /// The runtime would turn it into text.
    std::exception_ptr failure;
};

/// The runtime calls the operator on the thread that runs the sample.
thread_local RunningHook* running = nullptr;

struct HookKernel {
    std::size_t index = 0;

    void Compute(OrtKernelContext* rawContext) const
    {
        const Ort::KernelContext context(rawContext);
        const Ort::ConstValue input = context.GetInput(0);
        const auto info = input.GetTensorTypeAndShapeInfo();
        const auto type = DataType(info.GetElementType());
        const Shape shape = info.GetShape();
        const std::span bytes(static_cast<const std::byte*>(input.GetTensorRawData()), input.GetTensorSizeInBytes());
        auto* output = static_cast<std::byte*>(context.GetOutput(0, shape).GetTensorMutableRawData());
        std::ranges::copy(bytes, output);
        if (!running || running->failure || !isFloat(type))
            return;
        try {
            if (type == DataType::Float32) {
                running->hook(index, shape, {reinterpret_cast<float*>(output), bytes.size() / sizeof(float)});
                return;
            }
            std::vector<float> values = Tensor::view(type, shape, bytes, nullptr).toFloats();
            running->hook(index, shape, values);
            std::ranges::copy(Tensor::fromFloats(shape, std::move(values), type).bytes(), output);
        } catch (...) {
            running->failure = std::current_exception();
        }
    }
};

struct HookOp : Ort::CustomOpBase<HookOp, HookKernel> {
    void* CreateKernel(const OrtApi&, const OrtKernelInfo* info) const
    {
        return new HookKernel{std::size_t(Ort::ConstKernelInfo(info).GetAttribute<std::int64_t>("index"))};
    }
    const char* GetName() const { return hookOp; }
    std::size_t GetInputTypeCount() const { return 1; }
    ONNXTensorElementDataType GetInputType(std::size_t) const { return ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED; }
    std::size_t GetOutputTypeCount() const { return 1; }
    /// That of the input.
    ONNXTensorElementDataType GetOutputType(std::size_t) const { return ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED; }
};

void addHooks(Graph& graph, const std::vector<std::string>& tensors)
{
    std::unordered_map<std::string, std::int64_t> indices;
    for (const auto& [index, tensor] : std::views::enumerate(tensors))
        indices[tensor] = index;
    NamePool names(graph);
    std::vector<Node> nodes;
    const auto addHook = [&](const std::string& from, const std::string& to, std::int64_t index) {
        nodes.push_back({.name = names.claim("hook"),
                         .op = hookOp,
                         .domain = hookDomain,
                         .inputs = {from},
                         .outputs = {to},
                         .attributes = {{"index", index}}});
    };

    Renames hookedInputs;
    for (const std::string& input : graph.inputs)
        if (indices.contains(input)) {
            const std::string& hooked = hookedInputs[input] = names.claim(input + "_hooked");
            addHook(input, hooked, indices[input]);
            if (graph.types.contains(input))
                graph.types[hooked] = ValueType(graph.types[input]);
        }
    redirectUses(graph, hookedInputs);
    for (Node& node : graph.nodes) {
        const std::size_t position = nodes.size();
        const std::vector<std::string> outputs = nodes.emplace_back(std::move(node)).outputs;
        for (const auto& [slot, output] : std::views::enumerate(outputs))
            if (indices.contains(output)) {
                const std::string raw = nodes[position].outputs[slot] = names.claim(output + "_raw");
                addHook(raw, output, indices[output]);
            }
    }
    graph.nodes = std::move(nodes);
}

} // namespace

struct HookedModel::State {
    HookOp op;
    Ort::CustomOpDomain domain{hookDomain};
    std::optional<Session> session;
};

HookedModel::HookedModel(Model model, const std::vector<std::string>& tensors) : m_state(std::make_unique<State>())
{
    addHooks(model.graph, tensors);
    model.opsets[hookDomain] = 1;
    m_state->domain.Add(&m_state->op);
    // The highest level would only reorder the channels back and forth around each hook.
    m_state->session.emplace(
        model, SessionSettings{.optimization = Optimization::Extended,
                               .threads = 1,
                               .customize = [this](Ort::SessionOptions& options) { options.Add(m_state->domain); }});
}

HookedModel::~HookedModel() = default;

Feed HookedModel::run(const Feed& inputs, const Hook& hook, const Task& task) const
{
    RunningHook current{hook};
    const auto restore = qScopeGuard([before = std::exchange(running, &current)] { running = before; });
    Feed outputs = m_state->session.value().run(inputs, task);
    if (current.failure)
        std::rethrow_exception(current.failure);
    return outputs;
}

} // namespace qs
