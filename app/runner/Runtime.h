#pragma once

#include <onnxruntime_c_api.h>

#include <memory>
#include <string>
#include <vector>

namespace qs::runner {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// The device's own ONNX Runtime. It stays loaded until the process ends.
class Runtime {
public:
    /// Loads the first of `libraries` that loads.
    explicit Runtime(const std::vector<std::string>& libraries);

    /// Entries that came after the library's version lie past the end of its table: ask has() before using one.
    const OrtApi& api() const { return *m_api; }
    /// True from ONNX Runtime 1.`minor` on.
    bool has(unsigned minor) const { return m_apiVersion >= minor; }
    /// Null when the library does not export it.
    void* symbol(const char* name) const;
    OrtEnv* environment() const { return m_environment; }

    const std::string& library() const { return m_library; }
    const std::string& version() const { return m_version; }
    std::vector<std::string> builtInProviders() const;

    /// Throws a Failure with `code` unless `status` is null.
    void check(OrtStatus* status, const char* code = "runtime") const;
    /// Takes over a string that the runtime allocated with allocator().
    std::string adopt(char* text) const;
    OrtAllocator* allocator() const { return m_allocator; }

private:
    void* m_handle = nullptr;
    const OrtApi* m_api = nullptr;
    unsigned m_apiVersion = 0;
    OrtEnv* m_environment = nullptr;
    OrtAllocator* m_allocator = nullptr;
    std::string m_library;
    std::string m_version;
};

} // namespace qs::runner
