#pragma once

#include <string>

/// Execution providers go by ONNX Runtime's names, since a plugin can bring any.
namespace qs {

inline const std::string cpuProvider = "CPUExecutionProvider";
inline const std::string qnnProvider = "QNNExecutionProvider";
inline const std::string tensorRtProvider = "TensorrtExecutionProvider";

} // namespace qs
