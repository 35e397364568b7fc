#pragma once

namespace qs {

/// ONNX's shape inference trusts the model: it divides by a stride of zero, and reads inputs that are not there. This
/// puts checks before each operator's inference, in ONNX's own registry so that its converter and checker get them too.
/// Call it once, before any inference.
void guardShapeInference();

} // namespace qs
