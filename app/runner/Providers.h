#pragma once

#include "app/runner/Runtime.h"

#include <map>

namespace qs::runner {

using Options = std::map<std::string, std::string>;

/// Adds the providers of a plugin library to the runtime.
void registerPlugin(const Runtime& runtime, const std::string& library);

/// Those that are built in, and those of plugins that found their hardware.
std::vector<std::string> availableProviders(const Runtime& runtime);

/// Throws a Failure rather than leave the session to the CPU.
void appendProvider(const Runtime& runtime, OrtSessionOptions* session, const std::string& provider,
                    const Options& options);

} // namespace qs::runner
