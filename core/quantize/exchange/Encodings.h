#pragma once

#include "core/quantize/emit/Quantizer.h"

namespace qs {

/// Of AIMET's encodings file, which QAIRT takes as quantization overrides.
enum class EncodingsVersion { V0, V1, V2 };
std::span<const Spelling<EncodingsVersion>> spellings(EncodingsVersion);

/// Where exportEncodings puts the float model.
Path floatModelBeside(const Path& encodings);

/// Throws the Error that exportEncodings would end in, before any work is spent: one of the two files cannot be
/// written, or the float model would replace a file that no earlier export wrote.
void requireEncodingsDestination(const Path& path);

/// Writes the scales, and beside them, as "<name>.float.onnx", the float model whose tensors they name. That is not
/// the opened one: BatchNormalization is folded and channels are equalized. Returns its path.
Path exportEncodings(const Quantized& quantized, const Path& path, EncodingsVersion version, const Task& task = {});

} // namespace qs
