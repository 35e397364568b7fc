#pragma once

#include "core/targets/profile/ProfileRun.h"
#include "core/targets/target/ProviderNames.h"
#include "core/targets/target/Target.h"

namespace qs {

/// QNN's option that leaves the Q and DQ at a graph's edges to the CPU.
inline const std::string offloadOption = "offload_graph_io_quantization";

std::vector<std::string> knownProviders();
/// Takes "qnn", "TensorRT" and the like, or any full name. Throws an Error that lists the short ones.
std::string parseProvider(const QString& word);
/// "QNN" for "QNNExecutionProvider".
QString providerTitle(const std::string& provider);
QString providerTitles(const std::vector<std::string>& providers);

/// Empty when the target does not run under ONNX Runtime.
std::string providerOf(const Target& target);
/// `preferred` if it describes the provider, else the built-in target that does, if any.
std::optional<Target> targetFor(const std::string& provider, const Target& preferred);

/// True for an entry of the session, false for an option of the provider.
bool isSessionOption(const std::string& key);
/// "a=1, b=2"
QString optionsText(const RuntimeOptions& options);

} // namespace qs
