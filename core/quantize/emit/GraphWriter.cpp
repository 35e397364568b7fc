#include "core/quantize/emit/GraphWriter.h"

namespace qs {

using enum DataType;

namespace {

/// `axis` and `block_size` for the Q or DQ of a constant.
decltype(Node::attributes) granularityAttributes(const Stored& constant)
{
    decltype(Node::attributes) attributes;
    if (constant.granularity.kind != Granularity::Kind::Tensor)
        attributes["axis"] = std::int64_t(constant.axis);
    if (constant.granularity.kind == Granularity::Kind::Block)
        attributes["block_size"] = std::int64_t(constant.granularity.blockSize);
    return attributes;
}

} // namespace

GraphWriter::GraphWriter(const GraphIndex& source, NamePool& names, const Scheme& scheme)
    : m_source(source), m_names(names), m_scheme(scheme)
{
    const Graph& graph = source.graph();
    m_graph = {.name = graph.name,
               .inputs = graph.inputs,
               .outputs = graph.outputs,
               .initializers = graph.initializers,
               .types = graph.types};
    // A layer brings a Q, a DQ, and a DQ each for its weight and its bias.
    m_graph.nodes.reserve(3 * graph.nodes.size());
    m_graph.types.reserve(graph.types.size() + (3 * graph.nodes.size()));
    m_forms.reserve(graph.nodes.size());
}

bool GraphWriter::mustKeepName(const std::string& tensor) const
{
    return m_source.isOutput(tensor) || std::ranges::contains(m_source.uses(tensor), Use::implicit, &Use::input);
}

GraphWriter::Form GraphWriter::newForm(const std::string& tensor, const Encoding& encoding)
{
    return {encoding,
            {newTensor(tensor + "_quantized", encoding.type, tensor),
             newConstant(tensor + "_scale", encoding.scaleTensor()),
             newConstant(tensor + "_zero_point", encoding.zeroPointTensor())}};
}

/// ONNX Runtime takes float8 Q/DQ for 8-bit integers, fuses them, and then refuses its own graph. A target that moves
/// Q/DQ about by itself has float8 kernels, and must see them bare.
bool GraphWriter::needsGuards(const Encoding& encoding) const
{
    return encoding.type == Float8E4M3FN && m_scheme.quantizeOutputs;
}

void GraphWriter::addQuantize(const std::string& floats, const Form& form)
{
    const std::string input =
        needsGuards(form.encoding) ? addGuard(floats, newTensor(floats + "_guarded", Float32, floats)) : floats;
    add("QuantizeLinear", {input, form.names.scale, form.names.zeroPoint}, form.names.codes);
}

std::size_t GraphWriter::formOf(const std::string& tensor, const Encoding& encoding)
{
    std::vector<Form>& forms = m_forms[tensor].quantized;
    if (const auto found = std::ranges::find(forms, encoding, &Form::encoding); found != forms.end())
        return found - forms.begin();
    const std::string floats = floatsOf(tensor);
    addQuantize(floats, forms.emplace_back(newForm(tensor, encoding)));
    return forms.size() - 1;
}

std::string GraphWriter::dequantized(const std::string& tensor, std::size_t position)
{
    Forms& forms = m_forms[tensor];
    Form& form = forms.quantized[position];
    if (form.dequantized.empty()) {
        const bool takesName = position == 0 && forms.isProducedQuantized && mustKeepName(tensor);
        form.dequantized = takesName ? tensor : newTensor(tensor + "_dequantized", Float32, tensor);
        const std::string output =
            needsGuards(form.encoding) ? newTensor(tensor + "_unguarded", Float32, tensor) : form.dequantized;
        add("DequantizeLinear", {form.names.codes, form.names.scale, form.names.zeroPoint}, output);
        if (output != form.dequantized)
            addGuard(output, form.dequantized);
    }
    return form.dequantized;
}

std::string GraphWriter::floatsOf(const std::string& tensor)
{
    const auto found = m_forms.find(tensor);
    if (found == m_forms.end())
        return tensor;
    Forms& forms = found->second;
    if (forms.isProducedHalf && forms.widened.empty())
        forms.widened = add("Cast", {forms.halves}, tensor, {{"to", std::int64_t(Float32)}});
    return forms.isProducedQuantized ? dequantized(tensor, 0) : tensor;
}

std::string GraphWriter::halvesOf(const std::string& tensor)
{
    std::string& halves = m_forms[tensor].halves;
    if (!halves.empty())
        return halves;
    if (const Tensor* value = m_source.constant(tensor))
        return halves = newConstant(tensor + "_float16", Tensor::deferred(Float16, value->shape(), [wide = *value] {
                                        return wide.converted(Float16);
                                    }));
    return halves = add("Cast", {floatsOf(tensor)}, newTensor(tensor + "_float16", Float16, tensor),
                        {{"to", std::int64_t(Float16)}});
}

CodeNames GraphWriter::codesOf(const std::string& tensor, const Encoding& encoding)
{
    const std::size_t form = formOf(tensor, encoding);
    return m_forms[tensor].quantized[form].names;
}

CodeNames GraphWriter::dynamicCodesOf(const std::string& tensor)
{
    std::optional<CodeNames>& names = m_forms[tensor].dynamic;
    if (!names) {
        const std::string floats = floatsOf(tensor);
        names = {newTensor(tensor + "_quantized", UInt8, tensor), m_names.claim(tensor + "_scale"),
                 m_names.claim(tensor + "_zero_point")};
        m_graph.types[names->scale] = ValueType::of(Float32, {});
        m_graph.types[names->zeroPoint] = ValueType::of(UInt8, {});
        add({.name = m_names.claim(tensor + "_DynamicQuantizeLinear"),
             .op = "DynamicQuantizeLinear",
             .inputs = {floats},
             .outputs = {names->codes, names->scale, names->zeroPoint}});
    }
    return *names;
}

CodeNames GraphWriter::codesOf(const Stored& constant)
{
    const auto [entry, isNew] = m_storedCodes.try_emplace(&constant);
    if (isNew)
        entry->second = {newConstant(constant.name + "_quantized", constant.codes),
                         newConstant(constant.name + "_scale", constant.scale),
                         newConstant(constant.name + "_zero_point", constant.zeroPoint)};
    return entry->second;
}

CodeNames GraphWriter::codesOf(const PackedWeight& weight)
{
    const auto [entry, isNew] = m_storedCodes.try_emplace(&weight);
    if (isNew)
        entry->second = {
            newConstant(weight.name + "_packed", weight.codes), newConstant(weight.name + "_scales", weight.scales),
            weight.zeroPoints.type() == Undefined ? "" : newConstant(weight.name + "_zero_points", weight.zeroPoints)};
    return entry->second;
}

CodeNames GraphWriter::codesOf(const NodePlan& step, std::size_t input)
{
    if (const Stored* constant = step.stored(input))
        return codesOf(*constant);
    return codesOf(step.node.input(input), std::get<Encoding>(step.inputs[input]));
}

std::string GraphWriter::dequantized(const Stored& constant)
{
    std::string& floats = m_storedFloats[&constant];
    if (!floats.empty())
        return floats;
    const auto newValue = [&](const char* suffix, DataType type, const Shape& shape) {
        std::string name = m_names.claim(constant.name + suffix);
        m_graph.types[name] = ValueType::of(type, shape);
        return name;
    };
    const Shape& shape = constant.codes.shape();
    CodeNames names = codesOf(constant);
    if (constant.codes.type() == Float16)
        return floats =
                   add("Cast", {names.codes}, newValue("_float32", Float32, shape), {{"to", std::int64_t(Float32)}});

    if (const Tensor& units = constant.channelScales; units.type() == Float32)
        names.scale =
            add("DequantizeLinear",
                {newConstant(constant.name + "_block_scales", constant.scaleCodes),
                 newConstant(constant.name + "_channel_scales", units),
                 newConstant(constant.name + "_scale_zeros",
                             Tensor::fromIntegers(units.shape(), std::vector<std::int64_t>(units.size()), UInt8))},
                newValue("_scales", Float32, constant.scale.shape()), {{"axis", std::int64_t(1)}});
    if (m_scheme.floatWeights && constant.floats.type() == Float32 && bitWidth(constant.codes.type()) == 8)
        names.codes = add("QuantizeLinear",
                          {newConstant(constant.name + "_float", constant.floats), names.scale, names.zeroPoint},
                          newValue("_quantized", constant.codes.type(), shape), granularityAttributes(constant));
    floats = add("DequantizeLinear", {names.codes, names.scale, names.zeroPoint},
                 newValue("_dequantized", Float32, shape), granularityAttributes(constant));
    if (constant.shape) {
        const std::string sizes =
            newConstant(constant.name + "_shape", Tensor::fromIntegers({std::ssize(*constant.shape)}, *constant.shape));
        floats = add("Reshape", {floats, sizes}, newValue("_reshaped", Float32, *constant.shape));
    }
    return floats;
}

std::string GraphWriter::floatsOf(const NodePlan& step, std::size_t input)
{
    const std::string& tensor = step.node.input(input);
    if (const Stored* constant = step.stored(input))
        return dequantized(*constant);
    if (const Encoding* encoding = step.encoding(input))
        return dequantized(tensor, formOf(tensor, *encoding));
    if (const auto* replacement = std::get_if<Tensor>(&step.inputs[input]))
        return newConstant(tensor + "_corrected", *replacement);
    return floatsOf(tensor);
}

std::string GraphWriter::expectFloatsToQuantize(const std::string& tensor, const Encoding& encoding)
{
    expectCodes(tensor, encoding);
    return m_forms[tensor].unquantized = mustKeepName(tensor) ? newTensor(tensor + "_float", Float32, tensor) : tensor;
}

CodeNames GraphWriter::expectCodes(const std::string& tensor, const Encoding& encoding)
{
    Forms& forms = m_forms[tensor];
    forms.isProducedQuantized = true;
    return forms.quantized.emplace_back(newForm(tensor, encoding)).names;
}

std::string GraphWriter::expectHalves(const std::string& tensor)
{
    Forms& forms = m_forms[tensor];
    forms.isProducedHalf = true;
    return forms.halves = newTensor(tensor + "_float16", Float16, tensor);
}

void GraphWriter::finish(const std::string& tensor)
{
    const auto found = m_forms.find(tensor);
    if (found == m_forms.end())
        return;
    if (const Forms& forms = found->second; !forms.unquantized.empty())
        addQuantize(forms.unquantized, forms.quantized.front());
    if (mustKeepName(tensor))
        floatsOf(tensor);
}

std::optional<Encoding> GraphWriter::producedEncoding(const std::string& tensor) const
{
    const auto found = m_forms.find(tensor);
    if (found == m_forms.end() || !found->second.isProducedQuantized)
        return std::nullopt;
    return found->second.quantized.front().encoding;
}

void GraphWriter::add(Node node)
{
    node.origins = m_origins;
    m_graph.nodes.push_back(std::move(node));
}

std::string GraphWriter::add(const std::string& op, std::vector<std::string> inputs, const std::string& output,
                             decltype(Node::attributes) attributes)
{
    add({.name = m_names.claim(output + '_' + op),
         .op = op,
         .inputs = std::move(inputs),
         .outputs = {output},
         .attributes = std::move(attributes)});
    return output;
}

std::string GraphWriter::addGuard(const std::string& from, const std::string& to)
{
    return add("Max",
               {from, newConstant(to + "_floor", Tensor::fromFloats({}, {std::numeric_limits<float>::lowest()}))}, to);
}

std::string GraphWriter::newTensor(const std::string& wanted, DataType type, const std::string& like)
{
    std::string name = m_names.claim(wanted);
    m_graph.types[name] = {.element = type, .dims = m_source.type(like).dims};
    return name;
}

std::string GraphWriter::newConstant(const std::string& wanted, const Tensor& value)
{
    std::string name = m_names.claim(wanted);
    m_graph.initializers[name] = value;
    return name;
}

Graph GraphWriter::take()
{
    return std::move(m_graph);
}

} // namespace qs
