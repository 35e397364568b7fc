#include "core/run/runtime/Session.h"

#include "core/base/Parallel.h"
#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/graph/onnx/Proto.h"
#include "core/graph/rewrite/OlderOpsets.h"

#include <QTemporaryDir>

#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

namespace qs {
namespace {

Ort::Env& environment()
{
    // Never destroyed: a session in a worker thread may outlive static destruction.
    static auto* const env = [] {
        // Failures arrive as exceptions, so the runtime's own log would only repeat them.
        auto* made = new Ort::Env(ORT_LOGGING_LEVEL_FATAL, "quantscope");
        made->DisableTelemetryEvents();
        return made;
    }();
    return *env;
}

GraphOptimizationLevel levelOf(Optimization optimization)
{
    switch (optimization) {
    case Optimization::None: return ORT_DISABLE_ALL;
    case Optimization::Extended: return ORT_ENABLE_EXTENDED;
    case Optimization::All: break;
    }
    return ORT_ENABLE_ALL;
}

Ort::SessionOptions optionsFor(const SessionSettings& settings)
{
    environment();
    Ort::SessionOptions options;
    options.SetGraphOptimizationLevel(levelOf(settings.optimization));
    options.SetIntraOpNumThreads(settings.threads > 0 ? settings.threads : coreCount());
    // Between runs, spinning threads would take the cores from our own work.
    options.AddConfigEntry("session.force_spinning_stop", "1");
    if (settings.exactIntegers)
        options.AddConfigEntry("session.x64quantprecision", "1");
    for (const auto& [key, value] : settings.config)
        options.AddConfigEntry(key.c_str(), value.c_str());
    if (!settings.optimizedModelPath.empty())
        options.SetOptimizedModelFilePath(settings.optimizedModelPath.c_str());
    if (settings.customize)
        settings.customize(options);
    return options;
}

/// Refers to the tensor's data, which must outlive the value.
Ort::Value toValue(const Tensor& tensor)
{
    const Shape& shape = tensor.shape();
    const auto type = ONNXTensorElementDataType(tensor.type());
    if (tensor.type() == DataType::String) {
        Ort::Value value =
            Ort::Value::CreateTensor(Ort::AllocatorWithDefaultOptions(), shape.data(), shape.size(), type);
        for (std::size_t i = 0; i < tensor.strings().size(); ++i)
            value.FillStringTensorElement(tensor.strings()[i].c_str(), i);
        return value;
    }
    static const Ort::MemoryInfo memory = Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault);
    const auto bytes = tensor.bytes();
    return Ort::Value::CreateTensor(memory, const_cast<std::byte*>(bytes.data()), bytes.size(), shape.data(),
                                    shape.size(), type);
}

/// A copy, since the value's memory belongs to the session's arena.
Tensor toTensor(const Ort::Value& value)
{
    const auto info = value.GetTensorTypeAndShapeInfo();
    const auto type = DataType(info.GetElementType());
    const Shape shape = info.GetShape();
    if (type == DataType::String) {
        std::vector<std::string> strings(elementCount(shape));
        for (std::size_t i = 0; i < strings.size(); ++i)
            strings[i] = value.GetStringTensorElement(i);
        return Tensor::fromStrings(shape, std::move(strings));
    }
    const auto* data = static_cast<const std::byte*>(value.GetTensorRawData());
    return Tensor::adopt(type, shape, std::vector(data, data + byteSize(type, elementCount(shape))));
}

/// The runtime's remedy for saturation rewrites each int8 weight and zero point in place, and fails on one that it
/// meets twice. So each reader gets its own, and each reader of a weight's DQ its own DQ.
Model withUnsharedWeights(Model model)
{
    const Graph shared = model.graph;
    const GraphIndex index(shared);
    NamePool names(shared);
    Graph& graph = model.graph;
    graph.nodes.clear();
    const auto isSignedConstant = [&](const std::string& name) {
        return index.constant(name) && index.constant(name)->type() == DataType::Int8;
    };
    const auto add = [&](Node node) {
        // No kernel pairs int8 activations with uint8 weights. The remedy passes over a weight that can be overridden.
        const bool staysSigned = !node.isDequantize() && index.elementType(node.input(0)) == DataType::Int8 &&
                                 !index.constant(node.input(0));
        for (std::string& input : node.inputs) {
            if (isSignedConstant(input)) {
                const Tensor& value = *index.constant(input);
                graph.initializers[input = names.claim(input)] = value;
                if (staysSigned && value.rank() > 1)
                    graph.overridable.push_back(input);
            }
        }
        graph.nodes.push_back(std::move(node));
    };
    for (Node node : shared.nodes) {
        for (std::string& input : node.inputs) {
            const Node* producer = index.producer(input);
            if (producer && producer->isDequantize() && isSignedConstant(producer->input(0)) &&
                !index.soleConsumer(input)) {
                Node own = *producer;
                own.name = names.claim(own.name);
                own.outputs = {input = names.claim(input)};
                add(std::move(own));
            }
        }
        add(std::move(node));
    }
    removeUnused(graph);
    return model;
}

[[noreturn]] void refuseToLoad(const Path& file, const std::exception& failure)
{
    throwIfOutOfMemory(failure);
    const QString cause = Tr::tr("ONNX Runtime cannot load the model: %1").arg(libraryMessage(failure));
    throw file.empty() ? Error(cause, ErrorCode::Runtime) : Error(file, cause, ErrorCode::Runtime);
}

} // namespace

struct Session::State {
    /// The runtime may refer to these for as long as the session lives.
    std::vector<Tensor> weights;
    std::vector<Ort::Value> values;
    Ort::Session session{nullptr};
    std::vector<std::string> outputs;
    bool isUnfused = false;
    ExternalRuntime::Run external;

    template <typename... Source>
    void load(Ort::SessionOptions options, bool toleratesFloat8, Source... source)
    {
        try {
            session = Ort::Session(environment(), source..., options);
        } catch (const Ort::Exception& failure) {
            const std::string_view reason = failure.what();
            // Its fusion of a spelled-out norm also takes in a Cast to float16, and then refuses the mixed types.
            const bool isMixedNorm = reason.contains("LayerNormFusion") && reason.contains("float16");
            isUnfused = reason.contains("float8");
            if (!toleratesFloat8 || !(isUnfused || isMixedNorm))
                throw;
            if (isMixedNorm)
                options.AddConfigEntry("optimization.disable_specified_optimizers",
                                       "LayerNormFusionL1;LayerNormFusionL2;SimplifiedLayerNormFusion");
            else
                options.AddConfigEntry("session.disable_quant_qdq", "1");
            session = Ort::Session(environment(), source..., options);
        }
        outputs = session.GetOutputNames();
    }
};

Session::Session(const Model& model, const SessionSettings& settings) : m_state(std::make_shared<State>())
{
    if (settings.runtime) {
        const QTemporaryDir folder;
        const Path file = toPath(folder.filePath("model.onnx"));
        saveModel(model, file);
        *this = Session(file, settings);
        return;
    }
    if (model.opset() > newestRuntimeOpset) {
        Model lowered = model;
        withErrorCode(ErrorCode::Runtime, [&] { lowerOpset(lowered, newestRuntimeOpset); });
        *this = Session(lowered, settings);
        return;
    }
    try {
        Ort::SessionOptions options = optionsFor(settings);
        std::vector<std::string> names;
        const auto lend = [&](const Tensor& weight, const WeightPlace& place) -> std::optional<DataLocation> {
            // A dump of the optimized graph would refer to lent weights by their address.
            const bool isDumped = !settings.optimizedModelPath.empty() && weight.byteSize() < 1'000'000;
            if (!place.isMainGraphInitializer || isDumped)
                return std::nullopt;
            names.push_back(place.name);
            m_state->weights.push_back(weight);
            m_state->values.push_back(toValue(weight));
            return DataLocation{.file = "lent", .length = weight.byteSize()};
        };
        const std::string message =
            toProto(settings.exactIntegers ? withUnsharedWeights(model) : model, lend).SerializeAsString();
        if (!names.empty())
            options.AddExternalInitializers(names, m_state->values);
        m_state->load(std::move(options), settings.toleratesFloat8, message.data(), message.size());
    } catch (const Ort::Exception& failure) {
        if (!settings.exactIntegers)
            refuseToLoad(model.path(), failure);
        // Left for int8 activations whose type is not known beforehand, or that are in a body. They never saturate.
        SessionSettings plain = settings;
        plain.exactIntegers = false;
        *this = Session(model, plain);
    }
}

Session::Session(const Path& file, const SessionSettings& settings) : m_state(std::make_shared<State>())
{
    try {
        if (settings.runtime)
            m_state->external = settings.runtime->load(file, settings);
        else
            m_state->load(optionsFor(settings), settings.toleratesFloat8, file.c_str());
    } catch (const Ort::Exception& failure) {
        refuseToLoad({}, failure);
    }
}

bool Session::isUnfused() const
{
    return m_state->isUnfused;
}

Feed Session::run(const Feed& inputs, const Task& task) const
{
    task.throwIfStopped();
    if (m_state->external)
        return m_state->external(inputs, task).outputs;
    try {
        std::vector<const char*> inputNames;
        std::vector<Ort::Value> values;
        for (const auto& [name, tensor] : inputs) {
            inputNames.push_back(name.c_str());
            values.push_back(toValue(tensor));
        }
        std::vector<const char*> outputNames;
        outputNames.reserve(m_state->outputs.size());
        for (const std::string& name : m_state->outputs)
            outputNames.push_back(name.c_str());

        Ort::RunOptions options;
        const std::stop_callback interrupt(task.stop, [&] { options.SetTerminate(); });
        const auto results = m_state->session.Run(options, inputNames.data(), values.data(), values.size(),
                                                  outputNames.data(), outputNames.size());
        Feed outputs;
        for (std::size_t i = 0; i < results.size(); ++i)
            if (results[i] && results[i].HasValue() && results[i].IsTensor())
                outputs.emplace(m_state->outputs[i], toTensor(results[i]));
        return outputs;
    } catch (const Ort::Exception& failure) {
        task.throwIfStopped();
        throwIfOutOfMemory(failure);
        throw Error(Tr::tr("ONNX Runtime cannot run the model: %1").arg(libraryMessage(failure)), ErrorCode::Runtime);
    }
}

double Session::time(const Feed& inputs, const Task& task) const
{
    if (m_state->external)
        return m_state->external(inputs, task).milliseconds;
    const auto start = std::chrono::steady_clock::now();
    run(inputs, task);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

QString runtimeVersion(const ExternalRuntimePtr& runtime)
{
    return runtime ? runtime->version() : qstr(Ort::GetVersionString());
}

} // namespace qs
