#include "app/runner/Trial.h"

#include "app/runner/Providers.h"

#include <chrono>
#include <cstdio>
#include <fstream>
#include <sstream>

namespace qs::runner {
namespace {

using Clock = std::chrono::steady_clock;

constexpr unsigned assignmentApi = 24;
constexpr const char* graphFile = "/optimized.onnx";
constexpr const char* weightsFile = "optimized.weights";

double millisecondsSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

std::string takeFile(const std::string& path)
{
    std::ostringstream contents;
    contents << std::ifstream(path, std::ios::binary).rdbuf();
    std::remove(path.c_str());
    return contents.str();
}

std::vector<const char*> pointersTo(const std::vector<std::string>& strings)
{
    std::vector<const char*> pointers;
    pointers.reserve(strings.size());
    for (const std::string& string : strings)
        pointers.push_back(string.c_str());
    return pointers;
}

/// Zero for strings and for types that are rarely a model's output.
std::size_t elementBytes(ONNXTensorElementDataType type)
{
    switch (type) {
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8: return 1;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT16: return 2;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT32: return 4;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT64: return 8;
    default: return 0;
    }
}

} // namespace

Trial::Trial(const Runtime& runtime, const Json& request, const std::string& scratch)
    : m_runtime(runtime), m_api(runtime.api()), m_scratch(scratch), m_session(nullptr, m_api.ReleaseSession),
      m_recordsAssignment(request.value("profile", false) && runtime.has(assignmentApi))
{
    const Owned<OrtSessionOptions> options = sessionOptions(request);
    const std::string model = request.at("model");
    OrtSession* session = nullptr;
    const Clock::time_point start = Clock::now();
    OrtStatus* status = m_api.CreateSession(runtime.environment(), model.c_str(), options.get(), &session);
    m_loadMs = millisecondsSince(start);
    m_session.reset(session);
    std::remove((scratch + '/' + weightsFile).c_str());
    runtime.check(status, "load-failed");

    std::size_t count = 0;
    runtime.check(m_api.SessionGetOutputCount(session, &count));
    for (std::size_t index = 0; index < count; ++index) {
        char* name = nullptr;
        runtime.check(m_api.SessionGetOutputName(session, index, runtime.allocator(), &name));
        m_outputNames.push_back(runtime.adopt(name));
    }
}

Owned<OrtSessionOptions> Trial::sessionOptions(const Json& request) const
{
    OrtSessionOptions* options = nullptr;
    m_runtime.check(m_api.CreateSessionOptions(&options));
    Owned<OrtSessionOptions> owned(options, m_api.ReleaseSessionOptions);
    m_runtime.check(m_api.SetIntraOpNumThreads(options, request.value("threads", 0)));

    if (request.contains("optimization"))
        m_runtime.check(m_api.SetSessionGraphOptimizationLevel(
            options, GraphOptimizationLevel(request.at("optimization").get<int>())));
    if (const std::string path = request.value("graph_path", ""); !path.empty())
        m_runtime.check(m_api.SetOptimizedModelFilePath(options, path.c_str()));
    Options config = request.value("config", Options());
    if (request.value("profile", false))
        m_runtime.check(m_api.EnableProfiling(options, (m_scratch + "/profile").c_str()));
    if (m_recordsAssignment)
        config["session.record_ep_graph_assignment_info"] = "1";
    if (request.value("graph", false)) {
        m_runtime.check(m_api.SetOptimizedModelFilePath(options, (m_scratch + graphFile).c_str()));
        config["session.optimized_model_external_initializers_file_name"] = weightsFile;
    }
    for (const auto& [key, value] : config)
        m_runtime.check(m_api.AddSessionConfigEntry(options, key.c_str(), value.c_str()));
    appendProvider(m_runtime, options, request.at("provider"), request.value("options", Options()));
    return owned;
}

Json Trial::assignment() const
{
    const OrtEpAssignedSubgraph* const* subgraphs = nullptr;
    std::size_t subgraphCount = 0;
    m_runtime.check(m_api.Session_GetEpGraphAssignmentInfo(m_session.get(), &subgraphs, &subgraphCount));
    Json groups = Json::array();
    for (std::size_t group = 0; group < subgraphCount; ++group) {
        const char* provider = nullptr;
        m_runtime.check(m_api.EpAssignedSubgraph_GetEpName(subgraphs[group], &provider));
        const OrtEpAssignedNode* const* nodes = nullptr;
        std::size_t nodeCount = 0;
        m_runtime.check(m_api.EpAssignedSubgraph_GetNodes(subgraphs[group], &nodes, &nodeCount));
        Json members = Json::array();
        for (std::size_t index = 0; index < nodeCount; ++index) {
            const char* name = nullptr;
            const char* op = nullptr;
            m_runtime.check(m_api.EpAssignedNode_GetName(nodes[index], &name));
            m_runtime.check(m_api.EpAssignedNode_GetOperatorType(nodes[index], &op));
            members.push_back({{"name", name}, {"op", op}});
        }
        groups.push_back({{"provider", provider}, {"nodes", members}});
    }
    return groups;
}

Message Trial::load() const
{
    return {{{"ms", m_loadMs},
             {"outputs", m_outputNames},
             {"assignment", m_recordsAssignment ? assignment() : Json::array()}}};
}

Message Trial::input(const Message& request)
{
    if (request.fields.value("first", false)) {
        m_inputs.clear();
        m_inputNames.clear();
    }
    const auto shape = request.fields.at("shape").get<std::vector<std::int64_t>>();
    const auto type = ONNXTensorElementDataType(request.fields.at("type").get<int>());
    OrtValue* value = nullptr;
    m_runtime.check(m_api.CreateTensorAsOrtValue(m_runtime.allocator(), shape.data(), shape.size(), type, &value));
    m_inputs.emplace_back(value, m_api.ReleaseValue);
    m_inputNames.push_back(request.fields.at("name"));

    if (type == ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING) {
        const auto strings = request.fields.at("strings").get<std::vector<std::string>>();
        m_runtime.check(m_api.FillStringTensor(value, pointersTo(strings).data(), strings.size()));
    } else {
        void* data = nullptr;
        m_runtime.check(m_api.GetTensorMutableData(value, &data));
        request.payload.copy(static_cast<char*>(data), request.payload.size());
    }
    return {};
}

Message Trial::run(const Json& request)
{
    const std::vector<const char*> inputNames = pointersTo(m_inputNames);
    const std::vector<const char*> outputNames = pointersTo(m_outputNames);
    std::vector<const OrtValue*> inputs;
    inputs.reserve(m_inputs.size());
    for (const auto& input : m_inputs)
        inputs.push_back(input.get());

    std::vector<double> times(request.at("count").get<std::size_t>());
    for (double& time : times) {
        m_outputs.clear();
        std::vector<OrtValue*> outputs(outputNames.size());
        const Clock::time_point start = Clock::now();
        OrtStatus* status = m_api.Run(m_session.get(), nullptr, inputNames.data(), inputs.data(), inputs.size(),
                                      outputNames.data(), outputNames.size(), outputs.data());
        time = millisecondsSince(start);
        m_runtime.check(status, "run-failed");
        for (OrtValue* output : outputs)
            m_outputs.emplace_back(output, m_api.ReleaseValue);
    }
    return {{{"ms", times}}};
}

Message Trial::output(const Json& request) const
{
    OrtValue* value = m_outputs.at(request.at("index")).get();
    int isTensor = 0;
    int isPresent = 0;
    m_runtime.check(m_api.HasValue(value, &isPresent));
    if (isPresent)
        m_runtime.check(m_api.IsTensor(value, &isTensor));
    if (!isTensor)
        return {};

    OrtTensorTypeAndShapeInfo* info = nullptr;
    m_runtime.check(m_api.GetTensorTypeAndShape(value, &info));
    const Owned<OrtTensorTypeAndShapeInfo> owned(info, m_api.ReleaseTensorTypeAndShapeInfo);
    ONNXTensorElementDataType type{};
    std::size_t rank = 0;
    std::size_t elements = 0;
    m_runtime.check(m_api.GetTensorElementType(info, &type));
    m_runtime.check(m_api.GetDimensionsCount(info, &rank));
    m_runtime.check(m_api.GetTensorShapeElementCount(info, &elements));
    std::vector<std::int64_t> shape(rank);
    m_runtime.check(m_api.GetDimensions(info, shape.data(), rank));
    if (elementBytes(type) == 0)
        return {};
    if (elements == 0)
        return {{{"type", int(type)}, {"shape", shape}}};

    void* data = nullptr;
    m_runtime.check(m_api.GetTensorMutableData(value, &data));
    return {{{"type", int(type)}, {"shape", shape}},
            std::string(static_cast<const char*>(data), elements * elementBytes(type))};
}

Message Trial::profile() const
{
    char* path = nullptr;
    m_runtime.check(m_api.SessionEndProfiling(m_session.get(), m_runtime.allocator(), &path));
    std::string events = takeFile(m_runtime.adopt(path));
    // The runtime does not notice when it cannot write all of the file.
    const std::size_t last = events.find_last_not_of('\n');
    if (last == std::string::npos || last == 0 || events.compare(last - 1, 2, "\n]") != 0)
        throw Failure("cannot-write", m_scratch);
    return {Json::object(), std::move(events)};
}

Message Trial::graph() const
{
    return {Json::object(), takeFile(m_scratch + graphFile)};
}

} // namespace qs::runner
