#pragma once

#include "core/base/OneOf.h"
#include "core/graph/model/Tensor.h"

#include <map>
#include <unordered_map>
#include <variant>

namespace qs {

inline constexpr std::string_view microsoftDomain = "com.microsoft";

struct Dim {
    /// Negative when the size is not fixed.
    std::int64_t size = -1;
    std::string symbol;
    /// What a size that is not fixed is taken to be where work is counted. It is no part of the type.
    std::int64_t typical = 1;

    bool isFixed() const { return size >= 0; }
    bool operator==(const Dim& other) const { return size == other.size && symbol == other.symbol; }
};

struct ValueType {
    /// Undefined when unknown, and for sequences, maps and optionals.
    DataType element = DataType::Undefined;
    /// Absent when the rank is unknown.
    std::optional<std::vector<Dim>> dims;
    /// The serialized TypeProto of a value that is not a tensor.
    std::string opaque;

    static ValueType of(DataType element, const Shape& shape);
    /// Absent unless every dimension is fixed.
    std::optional<Shape> fixedShape() const;
    /// With `unknown` for each dimension that is not fixed; empty when the rank is unknown.
    Shape shapeAssuming(std::int64_t unknown) const;
    /// With Dim::typical for each dimension that is not fixed.
    Shape typicalShape() const;
    /// "[batch,3,?,?]"; empty when the rank is unknown.
    QString dimsText() const;
    /// "float32 [batch,3,?,?]"
    QString text() const;
    bool operator==(const ValueType&) const = default;
};

struct Graph;
using Subgraph = std::shared_ptr<const Graph>;

/// The serialized AttributeProto of a kind that is only passed through.
struct OpaqueAttribute {
    std::string serialized;
    bool operator==(const OpaqueAttribute&) const = default;
};

using Attribute = std::variant<std::int64_t, float, std::string, std::vector<std::int64_t>, std::vector<float>,
                               std::vector<std::string>, Tensor, Subgraph, OpaqueAttribute>;

struct Node {
    /// The node's id: never empty, and unique in the whole model. Loading names the nodes that need it.
    std::string name;
    std::string op;
    /// Empty for ONNX's own operators.
    std::string domain;
    /// An empty name is an optional input or output that was left out.
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    std::map<std::string, Attribute, std::less<>> attributes;
    /// The nodes of the opened file that this one stands for, the main one first. Every rewrite hands them on.
    std::vector<std::string> origins;
    /// Picks among local functions of one name.
    std::string overload;
    /// The operator in the opened file, if a rewrite made it another one. Recipes go by it.
    std::string originalOp;
    /// The module that the exporter noted for it, as "/features/0/conv". Empty if only its name tells.
    std::string scope;

    /// True for ONNX's own operator of that name.
    bool is(std::string_view onnxOp) const { return op == onnxOp && domain.empty(); }
    bool isAnyOf(std::initializer_list<std::string_view> onnxOps) const
    {
        return domain.empty() && isOneOf(op, onnxOps);
    }
    bool isQuantize() const { return op == "QuantizeLinear" && (domain.empty() || domain == microsoftDomain); }
    bool isDequantize() const { return op == "DequantizeLinear" && (domain.empty() || domain == microsoftDomain); }

    /// Empty when there is no such input or output.
    const std::string& input(std::size_t index) const;
    const std::string& output(std::size_t index = 0) const;

    /// Null when the attribute is absent or of another kind.
    template <typename T>
    const T* attribute(std::string_view key) const
    {
        const auto found = attributes.find(key);
        return found == attributes.end() ? nullptr : std::get_if<T>(&found->second);
    }
    std::int64_t intOr(std::string_view key, std::int64_t fallback) const;
    float floatOr(std::string_view key, float fallback) const;
    std::string stringOr(std::string_view key, std::string_view fallback) const;
    std::vector<std::int64_t> intsOr(std::string_view key, std::vector<std::int64_t> fallback = {}) const;

    std::vector<const Graph*> subgraphs() const;
};

struct Graph {
    std::string name;
    /// In topological order.
    std::vector<Node> nodes;
    /// What a caller must feed. An initializer that the file also lists as an input is not among them.
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    std::map<std::string, Tensor, std::less<>> initializers;
    /// Initializers that the file lets a caller override, so that runtimes do not take them for constants.
    std::vector<std::string> overridable;
    /// Of inputs, outputs and, where declared or inferred, inner tensors.
    std::unordered_map<std::string, ValueType> types;
};

/// A model-local function. The body is for display; the serialized FunctionProto is what gets written.
struct Function {
    std::string name;
    std::string domain;
    std::string overload;
    Graph body;
    std::string serialized;
};

/// A value: a rewrite copies it, which shares the weights. Threads share it as a ModelPtr.
struct Model {
    Graph graph;
    /// Domain to version; "" is ONNX's own.
    std::map<std::string, std::int64_t, std::less<>> opsets;
    std::int64_t irVersion = 8;
    std::vector<Function> functions;
    std::string producer;
    std::string producerVersion;
    std::string domain;
    std::int64_t version = 0;
    std::string doc;
    std::vector<std::pair<std::string, std::string>> metadata;
    /// The opened file, then its external data files. Saving refuses to overwrite any of them.
    std::vector<Path> sourceFiles;
    /// Whether inferShapes also does the arithmetic on sizes. Off only to prepare a model as version 0.1.0 did.
    bool solvesShapes = true;

    std::int64_t opset() const;
    /// The opened file; empty for a model that was built in memory.
    Path path() const { return sourceFiles.empty() ? Path() : sourceFiles.front(); }
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace qs
