// Gives a float operator between a DQ and a Q its integer form (IntegerForms.cpp), in a file that is already quantized:
//
//   DQ ─ HardSwish ─ Q    ⇒    DQ ─┬──────────────────────── Mul ─ Q
//                                  └─ Conv ─ Clip ─ Q ─ DQ ──┘
//
// The tensors in between need no calibration, since their ranges follow from the scales at both ends.

#include "core/graph/rewrite/IntegerForms.h"
#include "core/targets/fix/Rewrites.h"
#include "core/targets/replay/Equivalents.h"

#include <cmath>

namespace qs::fixing {
namespace {

/// A weight with a scale of its own is exact as any code. This one cannot saturate a CPU without VNNI.
constexpr std::int64_t gainCode = 64;

/// Quantizes the constants and the inner tensors of the forms, in the order of the graph.
class FormQuantizer {
public:
    explicit FormQuantizer(Editor& editor) : m_editor(editor), m_index(editor.index()) {}

    void quantize(const Node& node)
    {
        const Encoding input = encodingOf(node.input(0));
        Node& edited = m_editor.edit(node);
        for (std::string& name : edited.inputs)
            if (const auto rounded = m_rounded.find(name); rounded != m_rounded.end())
                name = rounded->second;

        if (const auto map = ChannelMap::of(node, m_index)) {
            storeMap(node, *map, input);
            const Node* clamp = m_index.soleConsumer(node.output());
            const auto bounds = clampBounds(*clamp, m_index);
            const Range range = rangeAfter(*map, input.range(), bounds.value_or(Range{-INFINITY, INFINITY}));
            m_encodings[node.output()] = Codes{input.type}.encode(range);
            if (!bounds)
                round(node, m_encodings[node.output()]);
        } else if (node.isAnyOf({"Clip", "Relu"})) {
            round(node, input);
        } else if (node.is("GlobalAveragePool")) {
            round(node, encodingAfter(node));
        } else if (const Tensor* operand = m_index.constant(node.input(1))) {
            const Encoding own = Codes{input.type}.encode(operand->bounds());
            const QuantizationParameters parameters{own.scaleTensor(), own.zeroPointTensor()};
            m_editor.edit(node).inputs[1] = stored(node, parameters.encode(*operand), parameters);
        }
    }

private:
    Encoding encodingOf(const std::string& tensor) const
    {
        const Node* dequantize = m_editor.dequantizerOf(tensor);
        return dequantize ? m_editor.parametersOf(*dequantize)->single() : m_encodings.at(tensor);
    }

    /// That of the Q which ends the form.
    Encoding encodingAfter(const Node& node) const
    {
        const Node* next = m_index.soleConsumer(node.output());
        return next->isQuantize() ? m_editor.parametersOf(*next)->single() : encodingAfter(*next);
    }

    static Range rangeAfter(const ChannelMap& map, Range input, Range bounds)
    {
        Range range;
        for (const auto& [gain, offset] : std::views::zip(map.gains, map.offsets)) {
            for (const float end : {input.min, input.max}) {
                const float value = std::clamp((gain * end) + offset, bounds.min, bounds.max);
                range = range.united({value, value});
            }
        }
        return range;
    }

    std::string convert(const char* op, const std::string& input, const QuantizationParameters& parameters,
                        const Node& origin)
    {
        Node conversion{.op = op,
                        .inputs = {input, m_editor.addConstant(parameters.scale, input + "_scale"),
                                   m_editor.addConstant(parameters.zero, input + "_zero_point")}};
        if (parameters.scale.rank() > 0)
            conversion.attributes["axis"] = std::int64_t(0);
        return m_editor.add(std::move(conversion), origin);
    }

    std::string stored(const Node& reader, Tensor codes, const QuantizationParameters& parameters)
    {
        return convert("DequantizeLinear", m_editor.addConstant(std::move(codes), reader.name + "_quantized"),
                       parameters, reader);
    }

    /// The last node of a form has the file's own Q.
    void round(const Node& node, const Encoding& encoding)
    {
        if (m_editor.quantizerOf(node.output()))
            return;
        const QuantizationParameters parameters{encoding.scaleTensor(), encoding.zeroPointTensor()};
        m_encodings[node.output()] = encoding;
        m_rounded[node.output()] =
            convert("DequantizeLinear", convert("QuantizeLinear", node.output(), parameters, node), parameters, node);
    }

    void storeMap(const Node& conv, const ChannelMap& map, const Encoding& input)
    {
        std::vector<std::int64_t> gains;
        std::vector<std::int64_t> offsets;
        std::vector<float> gainScales;
        std::vector<float> offsetScales;
        for (const auto& [gain, offset] : std::views::zip(map.gains, map.offsets)) {
            // A gain that vanishes beside its offset becomes zero, so that the offset fits int32.
            const float scale =
                std::max({std::abs(gain) / gainCode, std::abs(offset) / input.scale * 0x1p-30F, 1e-20F});
            gains.push_back(std::llrint(gain / scale));
            offsets.push_back(std::llrint(offset / scale / input.scale));
            gainScales.push_back(scale);
            offsetScales.push_back(scale * input.scale);
        }
        const Shape channels{std::ssize(gains)};
        const auto store = [&](const Shape& shape, const std::vector<std::int64_t>& codes, DataType type,
                               const std::vector<float>& scales) {
            const Tensor zeros = Tensor::fromIntegers(channels, std::vector<std::int64_t>(codes.size()), type);
            return stored(conv, Tensor::fromIntegers(shape, codes, type),
                          {Tensor::fromFloats(channels, scales), zeros});
        };
        const std::string weight = store(m_index.constant(conv.input(1))->shape(), gains, DataType::Int8, gainScales);
        const std::string bias = store(channels, offsets, DataType::Int32, offsetScales);
        m_editor.edit(conv).inputs[1] = weight;
        m_editor.edit(conv).inputs[2] = bias;
    }

    Editor& m_editor;
    const GraphIndex& m_index;
    std::unordered_map<std::string, Encoding> m_encodings;
    /// What to read in place of a tensor.
    std::unordered_map<std::string, std::string> m_rounded;
};

} // namespace

int closeIntegerChains(Model& model, const TargetTable& table)
{
    std::unordered_set<std::string> untouched;
    const int changes = editGraphs(model, [&](Editor& editor) {
        int rewritten = 0;
        for (const Node& node : editor.nodes()) {
            if (canJoinIntegerChain(node, editor.index(), table)) {
                writeIntegerForm(editor, node);
                ++rewritten;
            } else {
                untouched.insert(node.name);
            }
        }
        return rewritten;
    });
    editGraphs(model, [&](Editor& editor) {
        FormQuantizer quantizer(editor);
        int quantized = 0;
        for (const Node& node : editor.nodes()) {
            if (!untouched.contains(node.name)) {
                quantizer.quantize(node);
                ++quantized;
            }
        }
        return quantized;
    });
    return changes;
}

} // namespace qs::fixing
