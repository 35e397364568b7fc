#include "core/present/outline/Caption.h"

#include "core/graph/operators/Operands.h"

#include <QLocale>

#include <algorithm>

namespace qs {

namespace {

constexpr QChar times(0x00D7);

QString joined(const std::vector<std::int64_t>& values, QChar separator)
{
    QStringList words;
    for (const std::int64_t value : values)
        words << QString::number(value);
    return words.join(separator);
}

QString strideOf(const Node& node)
{
    const std::vector<std::int64_t> strides = node.intsOr("strides");
    if (std::ranges::all_of(strides, [](std::int64_t stride) { return stride == 1; }))
        return {};
    const bool uniform = std::ranges::count(strides, strides[0]) == std::ssize(strides);
    return " /" + (uniform ? QString::number(strides[0]) : joined(strides, ','));
}

QString attributeDetail(const Node& node)
{
    if (const auto* kernel = node.attribute<std::vector<std::int64_t>>("kernel_shape"))
        return joined(*kernel, times) + strideOf(node);
    if (const auto* type = node.is("Cast") ? node.attribute<std::int64_t>("to") : nullptr)
        return QStringLiteral("→ ") + wordFor(DataType(*type));
    if (const auto* mode = node.attribute<std::string>("mode"))
        return qstr(*mode);
    // Attribute names are ONNX's, so they are not translated.
    for (const char* key : {"perm", "axes"})
        if (const auto* values = node.attribute<std::vector<std::int64_t>>(key))
            return QLatin1StringView(key) + ' ' + joined(*values, ',');
    if (const auto* axis = node.attribute<std::int64_t>("axis"))
        return "axis " + QString::number(*axis);
    return {};
}

void describeOperands(const Item& item, Caption& caption)
{
    const Node& node = *item.node;
    const OperatorFamily family = familyOf(node);
    const Tensor* weight = node.is("Constant") ? item.graph->constant(node.output()) : weightOf(*item.graph, node);
    const bool isArray = weight && weight->size() > 1 && weight->type() != DataType::Int64;
    if (isArray && (family != OperatorFamily::Movement || storedConstant(*item.graph, node.input(0)) == weight)) {
        caption.weightType = node.is("Constant") ? weight->type() : weightTypeOf(*item.graph, node);
        caption.detail = joined(weight->shape(), times) + strideOf(node);
        return;
    }

    const Tensor* scalar = nullptr;
    if (family == OperatorFamily::Quantization)
        scalar = item.graph->constant(node.input(1));
    else if (node.is("Constant") ||
             (family == OperatorFamily::Arithmetic && node.inputs.size() == 2 && node.attributes.empty()))
        scalar = weight;
    // A quantized scalar's stored value would mislead.
    if (scalar && scalar->size() == 1 && (isFloat(scalar->type()) || scalar->type() == DataType::Int64)) {
        const QString value = QLocale().toString(scalar->at(0), 'g', std::abs(scalar->at(0)) < 1000 ? 4 : 6);
        caption.detail = family == OperatorFamily::Quantization ? Tr::tr("scale %1").arg(value) : value;
    } else if (family != OperatorFamily::Quantization) {
        caption.detail = attributeDetail(node);
    }
}

QString sizeAndCost(const Item& item)
{
    const QString nodes = Tr::tr("%n node(s)", nullptr, item.nodes);
    return item.macs > 0 ? Tr::tr("%1 · %2 MACs").arg(nodes, formatCount(item.macs)) : nodes;
}

} // namespace

Caption captionOf(const Outline& outline, ItemId id)
{
    const Item& item = outline[id];
    if (item.isTerminal()) {
        const QString last = item.title.section('/', -1, -1);
        return {.title = item.parent == rootItem || last.isEmpty() ? item.title : last};
    }
    if (!item.node)
        return {.title = item.title,
                .suffix = item.repeats > 0 ? times + QString::number(item.repeats) : QString(),
                .name = sizeAndCost(item)};

    const Node& node = *item.node;
    Caption caption{.title = qstr(node.op)};
    // A folded node can come from another scope than its card.
    const std::string name = pathOf(node);
    const std::string scope = pathOf(*outline[outline.cardOf(id)].node).substr(0, item.scopeLength);
    caption.name = qstr(name.starts_with(scope) && name != scope ? name.substr(scope.size()) : name);
    if (caption.name.size() > 1 && caption.name.startsWith('/'))
        caption.name.remove(0, 1);
    describeOperands(item, caption);

    if (item.kind == Item::Kind::Cluster) {
        for (const ItemId member : outline.children(id)) {
            const Node& folded = *outline[member].node;
            const std::string_view word =
                outline[member].motif.value_or(folded.is("BatchNormalization") ? "BN" : std::string_view(folded.op));
            if (outline[member].role == Role::Follower && !word.empty())
                caption.suffix += " + " + qstr(word);
            if (node.isQuantize() && folded.isDequantize() && folded.output() == node.input(0))
                caption.title = Tr::tr("Convert");
        }
        caption.suffix = caption.suffix.trimmed();
        if (item.motif)
            caption = {.title = qstr(*item.motif), .suffix = caption.suffix, .name = caption.name};
        if (item.role == Role::Constant && item.outputs.empty())
            caption = {.title = Tr::tr("Constants"), .name = sizeAndCost(item)};
    } else if (outline.canOpen(id)) {
        caption.detail = Tr::tr("%n node(s)", nullptr, item.nodes - 1);
    }
    return caption;
}

QString dimsLabel(const ValueType& type)
{
    constexpr qsizetype longestSymbol = 10;
    if (!type.dims)
        return {};
    QStringList words;
    for (const Dim& dim : *type.dims) {
        const QString symbol = qstr(dim.symbol);
        if (dim.isFixed())
            words << QString::number(dim.size);
        else if (symbol.isEmpty() || symbol.startsWith("unk__"))
            words << QStringLiteral("?");
        else
            words << (symbol.size() > longestSymbol ? symbol.left(longestSymbol - 1) + QChar(0x2026) : symbol);
    }
    return words.isEmpty() ? Tr::tr("scalar") : words.join(times);
}

OperatorFamily familyOf(const Node& node)
{
    static const auto families = [] {
        std::unordered_map<std::string_view, OperatorFamily> table;
        const auto add = [&](OperatorFamily family, std::initializer_list<std::string_view> ops) {
            for (const std::string_view op : ops)
                table.emplace(op, family);
        };
        add(OperatorFamily::Layer, {"Conv", "ConvTranspose", "DeformConv", "Gemm", "MatMul", "Einsum", "LSTM", "GRU",
                                    "RNN", "Attention", "MultiHeadAttention", "GroupQueryAttention"});
        add(OperatorFamily::Activation,
            {"Relu", "LeakyRelu", "PRelu",   "Clip",       "Sigmoid",  "HardSigmoid", "HardSwish",
             "Tanh", "Elu",       "Selu",    "Celu",       "Gelu",     "FastGelu",    "Erf",
             "Mish", "Swish",     "Softmax", "LogSoftmax", "Softplus", "Softsign"});
        add(OperatorFamily::Pooling, {"ArgMax", "ArgMin", "TopK"});
        add(OperatorFamily::Normalization, {"LRN"});
        add(OperatorFamily::Arithmetic,
            {"Add", "Sub",   "Mul",  "Div",     "Pow", "Sqrt",       "Exp",   "Log",  "Neg",   "Abs",
             "Min", "Max",   "Sum",  "Mean",    "Mod", "Reciprocal", "Floor", "Ceil", "Round", "Sin",
             "Cos", "Equal", "Less", "Greater", "Not", "And",        "Or",    "Where"});
        add(OperatorFamily::Movement, {"Reshape", "Flatten", "Transpose", "Squeeze", "Unsqueeze", "Concat", "Split",
                                       "Slice", "Gather", "GatherND", "GatherElements", "ScatterND", "Pad", "Expand",
                                       "Tile", "Resize", "Upsample", "DepthToSpace", "SpaceToDepth"});
        add(OperatorFamily::Quantization, {"QuantizeLinear", "DequantizeLinear", "DynamicQuantizeLinear"});
        add(OperatorFamily::Control, {"If", "Loop", "Scan"});
        return table;
    }();

    const std::string_view op = floatOperatorOf(node);
    if (const auto found = families.find(op); found != families.end())
        return found->second;
    if (op.ends_with("Pool") || op.starts_with("Reduce"))
        return OperatorFamily::Pooling;
    return op.ends_with("Normalization") ? OperatorFamily::Normalization : OperatorFamily::Other;
}

QString titleOf(OperatorFamily family)
{
    switch (family) {
    case OperatorFamily::Layer: return Tr::tr("Layer");
    case OperatorFamily::Activation: return Tr::tr("Activation");
    case OperatorFamily::Pooling: return Tr::tr("Pooling");
    case OperatorFamily::Normalization: return Tr::tr("Normalization");
    case OperatorFamily::Arithmetic: return Tr::tr("Arithmetic");
    case OperatorFamily::Movement: return Tr::tr("Data movement");
    case OperatorFamily::Quantization: return Tr::tr("Quantization");
    case OperatorFamily::Control: return Tr::tr("Control flow");
    case OperatorFamily::Other: break;
    }
    return Tr::tr("Other");
}

} // namespace qs
