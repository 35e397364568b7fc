#pragma once

#include "core/graph/model/GraphEdit.h"
#include "core/quantize/emit/Plan.h"
#include "core/quantize/recipe/Scheme.h"

namespace qs {

/// The names of quantized values and their parameters.
struct CodeNames {
    std::string codes;
    std::string scale;
    std::string zeroPoint;
};

/// Builds the quantized graph. A tensor of the float graph may exist in several forms; each is made once, when first
/// asked for, so emitters of different formats meet without idle conversions.
class GraphWriter {
public:
    GraphWriter(const GraphIndex& source, NamePool& names, const Scheme& scheme);

    const GraphIndex& source() const { return m_source; }
    const Scheme& scheme() const { return m_scheme; }
    /// What is added from now on has this node's origins.
    void begin(const Node& node) { m_origins = node.origins; }

    std::string floatsOf(const std::string& tensor);
    std::string halvesOf(const std::string& tensor);
    /// Converts, if the tensor's producer has another encoding.
    CodeNames codesOf(const std::string& tensor, const Encoding& encoding);
    /// Quantized at run time, to uint8.
    CodeNames dynamicCodesOf(const std::string& tensor);
    CodeNames codesOf(const Stored& constant);
    /// The zero point may be empty.
    CodeNames codesOf(const PackedWeight& weight);
    /// The step's input as codes, for an operand that has an encoding or is stored.
    CodeNames codesOf(const NodePlan& step, std::size_t input);
    /// The step's input as floats, through Q and DQ if the plan says so.
    std::string floatsOf(const NodePlan& step, std::size_t input);

    /// Each gives the name that the producer of `tensor` must write. Call finish() after adding that producer.
    std::string expectFloatsToQuantize(const std::string& tensor, const Encoding& encoding);
    CodeNames expectCodes(const std::string& tensor, const Encoding& encoding);
    std::string expectHalves(const std::string& tensor);
    void finish(const std::string& tensor);
    /// The encoding that the tensor's producer writes, if it writes codes.
    std::optional<Encoding> producedEncoding(const std::string& tensor) const;

    void add(Node node);
    /// Adds a node named after its output, which it returns.
    std::string add(const std::string& op, std::vector<std::string> inputs, const std::string& output,
                    decltype(Node::attributes) attributes = {});
    /// Max with the lowest float: it changes no value, and no optimizer sees through it. Returns `to`.
    std::string addGuard(const std::string& from, const std::string& to);
    /// Claims a name for a tensor with the shape of `like`.
    std::string newTensor(const std::string& wanted, DataType type, const std::string& like);
    std::string newConstant(const std::string& wanted, const Tensor& value);

    Graph take();

private:
    struct Form {
        Encoding encoding;
        CodeNames names;
        std::string dequantized;
    };

    struct Forms {
        /// With `isProducedQuantized`, the first is the producer's.
        std::vector<Form> quantized;
        bool isProducedQuantized = false;
        bool isProducedHalf = false;
        std::string unquantized;
        std::string halves;
        std::string widened;
        std::optional<CodeNames> dynamic;
    };

    bool mustKeepName(const std::string& tensor) const;
    Form newForm(const std::string& tensor, const Encoding& encoding);
    bool needsGuards(const Encoding& encoding) const;
    void addQuantize(const std::string& floats, const Form& form);
    std::size_t formOf(const std::string& tensor, const Encoding& encoding);
    std::string dequantized(const std::string& tensor, std::size_t form);
    std::string dequantized(const Stored& constant);

    const GraphIndex& m_source;
    NamePool& m_names;
    const Scheme& m_scheme;
    Graph m_graph;
    std::vector<std::string> m_origins;
    std::unordered_map<std::string, Forms> m_forms;
    std::unordered_map<const void*, CodeNames> m_storedCodes;
    std::unordered_map<const Stored*, std::string> m_storedFloats;
};

} // namespace qs
