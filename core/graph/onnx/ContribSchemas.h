#pragma once

namespace onnx {
class ISchemaRegistry;
}

namespace qs {

/// ONNX's schemas, and shape inference for the com.microsoft operators that quantized and optimized models hold.
const onnx::ISchemaRegistry& schemasWithContrib();

} // namespace qs
