#include "app/runner/Providers.h"

#include "app/runner/Channel.h"

#include <algorithm>

namespace qs::runner {
namespace {

constexpr unsigned pluginApi = 23;
constexpr const char* refused = "provider-failed";

bool contains(const std::vector<std::string>& names, const std::string& name)
{
    return std::find(names.begin(), names.end(), name) != names.end();
}

std::vector<const OrtEpDevice*> providerDevices(const Runtime& runtime)
{
    const OrtEpDevice* const* devices = nullptr;
    std::size_t count = 0;
    if (runtime.has(pluginApi))
        runtime.check(runtime.api().GetEpDevices(runtime.environment(), &devices, &count));
    return {devices, devices + count};
}

/// One request for a provider, and the several ways in which ONNX Runtime takes them.
class Request {
public:
    Request(const Runtime& runtime, OrtSessionOptions* session, const Options& options)
        : m_runtime(runtime), m_api(runtime.api()), m_session(session), m_options(options)
    {
        for (const auto& [key, value] : options) {
            m_keys.push_back(key.c_str());
            m_values.push_back(value.c_str());
        }
    }

    /// Prefers an NPU to a GPU, and a GPU to the CPU. False when no plugin has the provider.
    bool plugin(const std::string& provider) const
    {
        const auto rank = [&](const OrtEpDevice* device) {
            return m_api.HardwareDevice_Type(m_api.EpDevice_Device(device));
        };
        const OrtEpDevice* best = nullptr;
        for (const OrtEpDevice* device : providerDevices(m_runtime))
            if (provider == m_api.EpDevice_EpName(device) && (!best || rank(device) > rank(best)))
                best = device;
        if (best)
            check(m_api.SessionOptionsAppendExecutionProvider_V2(m_session, m_runtime.environment(), &best, 1,
                                                                 m_keys.data(), m_values.data(), m_keys.size()));
        return best != nullptr;
    }

    void cuda() const
    {
        OrtCUDAProviderOptionsV2* options = nullptr;
        check(m_api.CreateCUDAProviderOptions(&options));
        const Owned<OrtCUDAProviderOptionsV2> owned(options, m_api.ReleaseCUDAProviderOptions);
        check(m_api.UpdateCUDAProviderOptions(options, m_keys.data(), m_values.data(), m_keys.size()));
        check(m_api.SessionOptionsAppendExecutionProvider_CUDA_V2(m_session, options));
    }

    void tensorRt() const
    {
        OrtTensorRTProviderOptionsV2* options = nullptr;
        check(m_api.CreateTensorRTProviderOptions(&options));
        const Owned<OrtTensorRTProviderOptionsV2> owned(options, m_api.ReleaseTensorRTProviderOptions);
        check(m_api.UpdateTensorRTProviderOptions(options, m_keys.data(), m_values.data(), m_keys.size()));
        check(m_api.SessionOptionsAppendExecutionProvider_TensorRT_V2(m_session, options));
    }

    void openVino() const
    {
        require(17);
        check(m_api.SessionOptionsAppendExecutionProvider_OpenVINO_V2(m_session, m_keys.data(), m_values.data(),
                                                                      m_keys.size()));
    }

    void nnapi() const
    {
        const std::map<std::string, std::uint32_t> bits{
            {"use_fp16", 1}, {"use_nchw", 2}, {"cpu_disabled", 4}, {"cpu_only", 8}};
        std::uint32_t flags = 0;
        for (const auto& [key, value] : m_options) {
            if (bits.find(key) == bits.end() || (value != "0" && value != "1"))
                throw Failure("unknown-option", std::string(key).append("=").append(value));
            flags |= value == "1" ? bits.at(key) : 0;
        }
        check(exported<std::uint32_t>("OrtSessionOptionsAppendExecutionProvider_Nnapi")(m_session, flags));
    }

    void vsiNpu() const
    {
        refuseOptions();
        check(exported<>("OrtSessionOptionsAppendExecutionProvider_VSINPU")(m_session));
    }

    void byName(const std::string& provider) const
    {
        require(12);
        // Older releases know only the short names.
        const std::string stem = provider.substr(0, provider.rfind("ExecutionProvider"));
        const std::string name = stem == "Xnnpack"         ? "XNNPACK"
                                 : stem == "WebGpu"        ? "WebGPU"
                                 : stem == "NvTensorRTRTX" ? "NvTensorRtRtx"
                                                           : stem;
        check(m_api.SessionOptionsAppendExecutionProvider(m_session, name.c_str(), m_keys.data(), m_values.data(),
                                                          m_keys.size()));
    }

    void refuseOptions() const
    {
        if (!m_options.empty())
            throw Failure("unknown-option", m_options.begin()->first);
    }

private:
    void check(OrtStatus* status) const { m_runtime.check(status, refused); }

    void require(unsigned minor) const
    {
        if (!m_runtime.has(minor))
            throw Failure("old-runtime", m_runtime.version());
    }

    template <typename... Arguments>
    auto exported(const char* name) const -> OrtStatus* (*)(OrtSessionOptions*, Arguments...)
    {
        void* function = m_runtime.symbol(name);
        if (!function)
            throw Failure(refused, std::string("undefined symbol: ") + name);
        return reinterpret_cast<OrtStatus* (*)(OrtSessionOptions*, Arguments...)>(function);
    }

    const Runtime& m_runtime;
    const OrtApi& m_api;
    OrtSessionOptions* m_session;
    const Options& m_options;
    std::vector<const char*> m_keys;
    std::vector<const char*> m_values;
};

} // namespace

void registerPlugin(const Runtime& runtime, const std::string& library)
{
    if (!runtime.has(pluginApi))
        throw Failure("old-runtime", runtime.version());
    // Some plugins call their provider by the name under which they are registered.
    const std::string file = library.substr(library.rfind('/') + 1);
    const std::map<std::string, std::string> names{{"qnn", "QNNExecutionProvider"},
                                                   {"openvino", "OpenVINOExecutionProvider"},
                                                   {"webgpu", "WebGpuExecutionProvider"}};
    std::string name = "PluginExecutionProvider";
    for (const auto& [word, provider] : names)
        if (file.find(word) != std::string::npos)
            name = provider;
    runtime.check(runtime.api().RegisterExecutionProviderLibrary(runtime.environment(), name.c_str(), library.c_str()),
                  "no-plugin");
}

std::vector<std::string> availableProviders(const Runtime& runtime)
{
    std::vector<std::string> providers = runtime.builtInProviders();
    for (const OrtEpDevice* device : providerDevices(runtime))
        if (const std::string name = runtime.api().EpDevice_EpName(device); !contains(providers, name))
            providers.push_back(name);
    return providers;
}

void appendProvider(const Runtime& runtime, OrtSessionOptions* session, const std::string& provider,
                    const Options& options)
{
    const Request request(runtime, session, options);
    const std::vector<std::string> builtIn = runtime.builtInProviders();
    if (!contains(builtIn, provider)) {
        if (!request.plugin(provider))
            throw Failure("no-provider", provider);
    } else if (provider == "CPUExecutionProvider") {
        request.refuseOptions();
    } else if (provider == "CUDAExecutionProvider") {
        request.cuda();
    } else if (provider == "TensorrtExecutionProvider") {
        request.tensorRt();
        // As in a deployment, what TensorRT leaves stays on the GPU.
        if (contains(builtIn, "CUDAExecutionProvider")) {
            const auto device = options.find("device_id");
            appendProvider(runtime, session, "CUDAExecutionProvider",
                           device == options.end() ? Options() : Options{*device});
        }
    } else if (provider == "OpenVINOExecutionProvider") {
        request.openVino();
    } else if (provider == "NnapiExecutionProvider") {
        request.nnapi();
    } else if (provider == "VSINPUExecutionProvider") {
        request.vsiNpu();
    } else {
        request.byName(provider);
    }
}

} // namespace qs::runner
