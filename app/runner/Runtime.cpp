#include "app/runner/Runtime.h"

#include "app/runner/Channel.h"

#include <dlfcn.h>

namespace qs::runner {
namespace {

constexpr unsigned oldestApi = 11;

} // namespace

Runtime::Runtime(const std::vector<std::string>& libraries)
{
    std::string complaints;
    for (const std::string& library : libraries) {
        m_handle = dlopen(library.c_str(), RTLD_NOW);
        m_library = library;
        if (m_handle)
            break;
        complaints += (complaints.empty() ? "" : "; ") + std::string(dlerror());
    }
    if (!m_handle)
        throw Failure("no-runtime", complaints);
    const auto getBase = reinterpret_cast<decltype(&OrtGetApiBase)>(symbol("OrtGetApiBase"));
    if (!getBase)
        throw Failure("no-runtime", m_library + ": undefined symbol: OrtGetApiBase");

    m_version = getBase()->GetVersionString();
    for (m_apiVersion = ORT_API_VERSION; m_apiVersion >= oldestApi; --m_apiVersion) {
        // A library complains on standard error of each version that it lacks, so those are not asked for.
        if (m_version.rfind("1.", 0) == 0 && m_apiVersion > std::strtoul(m_version.c_str() + 2, nullptr, 10))
            continue;
        m_api = getBase()->GetApi(m_apiVersion);
        if (m_api)
            break;
    }
    if (!m_api)
        throw Failure("old-runtime", m_version);
    check(m_api->CreateEnv(ORT_LOGGING_LEVEL_ERROR, "quantscope", &m_environment));
    check(m_api->DisableTelemetryEvents(m_environment));
    check(m_api->GetAllocatorWithDefaultOptions(&m_allocator));
}

void* Runtime::symbol(const char* name) const
{
    return dlsym(m_handle, name);
}

std::vector<std::string> Runtime::builtInProviders() const
{
    char** names = nullptr;
    int count = 0;
    check(m_api->GetAvailableProviders(&names, &count));
    std::vector<std::string> providers(names, names + count);
    check(m_api->ReleaseAvailableProviders(names, count));
    return providers;
}

void Runtime::check(OrtStatus* status, const char* code) const
{
    if (!status)
        return;
    const Owned<OrtStatus> owned(status, m_api->ReleaseStatus);
    throw Failure(code, m_api->GetErrorMessage(status));
}

std::string Runtime::adopt(char* text) const
{
    std::string copy = text;
    m_allocator->Free(m_allocator, text);
    return copy;
}

} // namespace qs::runner
