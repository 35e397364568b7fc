#include "core/present/diff/Diff.h"

#include "core/graph/operators/Operands.h"
#include "core/present/diff/Matching.h"
#include "core/present/outline/Caption.h"

#include <QLocale>

#include <algorithm>
#include <set>

namespace qs {

namespace {

QString textOf(const Attribute& attribute)
{
    return std::visit(
        []<typename T>(const T& value) -> QString {
            if constexpr (std::is_arithmetic_v<T>) {
                return QString::number(value);
            } else if constexpr (std::is_same_v<T, std::string>) {
                return qstr(value);
            } else if constexpr (std::is_same_v<T, Tensor>) {
                return ValueType::of(value.type(), value.shape()).text();
            } else if constexpr (std::ranges::range<T>) {
                QStringList words;
                for (const auto& element : value)
                    words << textOf(Attribute(element));
                return words.join(',');
            } else {
                return QStringLiteral("…");
            }
        },
        attribute);
}

/// Attributes that exporters write or leave out as they please.
bool saysNothing(std::string_view key, const QString& text)
{
    const auto isAll = [&](const char* digit) {
        return QString(text).remove(',').remove(digit).isEmpty() && !text.contains(QString(digit) + digit);
    };
    return (key == "pads" && isAll("0")) ||
           ((key == "strides" || key == "dilations" || key == "group" || key == "steps") && isAll("1")) ||
           (key == "auto_pad" && text == "NOTSET") ||
           ((key == "ceil_mode" || key == "storage_order" || key == "allowzero" || key == "count_include_pad" ||
             key == "value") &&
            text == "0");
}

/// The attribute that this input was in earlier opsets; empty if it was none.
std::string_view settingAt(const Node& node, std::size_t input)
{
    static const std::map<std::string_view, std::vector<std::string_view>> settings{
        {"Squeeze", {"axes"}},
        {"Unsqueeze", {"axes"}},
        {"Reduce", {"axes"}},
        {"Split", {"split"}},
        {"TopK", {"k"}},
        {"Dropout", {"ratio"}},
        {"Clip", {"min", "max"}},
        {"Pad", {"pads", "value"}},
        {"Slice", {"starts", "ends", "axes", "steps"}}};
    const auto found = settings.find(node.op.starts_with("Reduce") ? std::string_view("Reduce") : node.op);
    return found == settings.end() || input < 1 || input > found->second.size() ? std::string_view()
                                                                                : found->second[input - 1];
}

/// The node's attributes, written so that its opset does not show: with the inputs that used to be attributes, and
/// with the axis counted from the front.
std::map<std::string_view, QString> settingsOf(const Item& item)
{
    const Node& node = *item.node;
    std::map<std::string_view, QString> settings;
    for (const auto& [key, value] : node.attributes)
        settings[key] = textOf(value);
    for (std::size_t input = 1; input < node.inputs.size(); ++input)
        if (const Tensor* value = item.graph->constant(node.inputs[input]);
            value && !settingAt(node, input).empty() && value->type() != DataType::String)
            settings[settingAt(node, input)] =
                isFloat(value->type()) ? textOf(value->toFloats()) : textOf(value->toIntegers());
    if (const auto dims = item.graph->type(node.input(0)).dims; dims && node.intOr("axis", 0) < 0)
        settings["axis"] = QString::number(node.intOr("axis", 0) + std::ssize(*dims));
    std::erase_if(settings, [](const auto& entry) { return saysNothing(entry.first, entry.second); });
    return settings;
}

/// The node that makes a tensor, with its role; null for an input or an initializer.
const Item* makerOf(const Outline& outline, const GraphIndex& index, std::string_view tensor)
{
    const Node* producer = index.producer(tensor);
    const ItemId id = producer ? outline.findNode(producer->name) : noItem;
    return id == noItem ? nullptr : &outline[id];
}

/// The stored constants that a tensor is computed from, if it needs nothing else. Settings are left out, since an
/// older opset has them as attributes.
std::vector<const Tensor*> constantsBehind(const Outline& outline, const GraphIndex& index, std::string_view tensor)
{
    std::vector<const Tensor*> constants;
    std::unordered_set<const Item*> seen;
    for (std::vector pending{tensor}; !pending.empty();) {
        tensor = pending.back();
        pending.pop_back();
        if (const Tensor* value = index.constant(tensor))
            constants.push_back(value);
        else if (const Item* maker = makerOf(outline, index, tensor);
                 maker && maker->role == Role::Constant && seen.insert(maker).second)
            for (std::size_t input = 0; input < maker->node->inputs.size(); ++input)
                if (settingAt(*maker->node, input).empty())
                    pending.emplace_back(maker->node->inputs[input]);
    }
    return constants;
}

/// For each input that carries data: its position, and which of its maker's outputs it is.
std::vector<std::pair<std::size_t, std::ptrdiff_t>> wiringOf(const Outline& outline, const Item& item)
{
    std::vector<std::pair<std::size_t, std::ptrdiff_t>> wiring;
    for (std::size_t input = 0; input < item.node->inputs.size(); ++input) {
        std::string_view tensor = item.node->inputs[input];
        const Item* maker = makerOf(outline, *item.graph, tensor);
        for (; maker && maker->role == Role::Conversion; maker = makerOf(outline, *item.graph, tensor))
            tensor = maker->node->input(0);
        if (maker ? maker->role == Role::Constant || maker->role == Role::ShapeArithmetic
                  : tensor.empty() || item.graph->constant(tensor))
            continue;
        wiring.emplace_back(input,
                            maker ? std::ranges::find(maker->node->outputs, tensor) - maker->node->outputs.begin() : 0);
    }
    return wiring;
}

/// A card's own facts, whichever format holds them.
struct Facts {
    QString followers;
    /// What it hands on: the quantized type where a Q follows.
    DataType type = DataType::Undefined;
    /// Weights, biases and settings as they are stored.
    std::vector<const Tensor*> constants;
    /// Scales and zero points.
    std::vector<const Tensor*> parameters;
};

Facts factsOf(const Operators& side, int entry)
{
    const Outline& outline = side.outline();
    const Item& item = side.item(entry);
    const ItemId id = side[entry].item;
    Facts facts{.type = item.outputs.empty() || !item.node ? side.result(entry).element
                                                           : outline.flow(item.outputs.front()).carried};
    if (!item.node)
        return facts;

    const auto collect = [&](const Node& node, bool withConstants) {
        for (std::size_t input = 0; input < node.inputs.size(); ++input) {
            const Tensor* value = storedConstant(*item.graph, node.inputs[input]);
            const bool isSetting =
                &node == item.node && !settingAt(node, input).empty() && item.graph->constant(node.inputs[input]);
            if (!value && withConstants && settingAt(node, input).empty() && !isQuantizationParameter(node, input))
                facts.constants.append_range(constantsBehind(outline, *item.graph, node.inputs[input]));
            if (!value || isSetting || !(withConstants || isQuantizationParameter(node, input)))
                continue;
            (isQuantizationParameter(node, input) ? facts.parameters : facts.constants).push_back(value);
            if (const Node* producer = item.graph->producer(node.inputs[input]); producer && producer->isDequantize())
                for (const std::size_t parameter : {1, 2})
                    if (const Tensor* stored = storedConstant(*item.graph, producer->input(parameter)))
                        facts.parameters.push_back(stored);
        }
    };
    collect(*item.node, true);
    if (item.kind == Item::Kind::Cluster)
        for (const ItemId member : outline.children(id)) {
            const Item& folded = outline[member];
            if (folded.role == Role::Follower)
                facts.followers += (facts.followers.isEmpty() ? "" : " + ") + qstr(folded.node->op);
            if (folded.role == Role::Follower || (folded.role == Role::Conversion && folded.node->isQuantize()))
                collect(*folded.node, folded.role == Role::Follower);
        }
    return facts;
}

struct Distance {
    double greatest = 0;
    /// Of the values before.
    double magnitude = 0;
    bool isInIntegers = false;
};

/// Absent if they cannot be compared element by element.
std::optional<Distance> distanceOf(const std::vector<const Tensor*>& first, const std::vector<const Tensor*>& second)
{
    if (first.size() != second.size())
        return std::nullopt;
    Distance distance;
    for (const auto [one, other] : std::views::zip(first, second)) {
        if (*one == *other)
            continue;
        if (one->shape() != other->shape() || one->type() != other->type() ||
            !(isFloat(one->type()) || isInteger(one->type())))
            return std::nullopt;
        distance.isInIntegers |= isInteger(one->type());
        distance.magnitude = std::max(distance.magnitude, double(one->bounds().magnitude()));
        for (std::int64_t index = 0, size = one->size(); index < size; ++index) {
            const double from = one->at(index);
            const double to = other->at(index);
            if (std::isnan(from) != std::isnan(to) || (std::isinf(from - to)))
                return std::nullopt;
            distance.greatest = std::fmax(distance.greatest, std::abs(from - to));
        }
    }
    return distance;
}

class PairComparer {
public:
    PairComparer(const Operators& before, const Operators& after, const std::vector<int>& partners,
                 const std::unordered_set<int>& matched, FunctionComparer& functions, double tolerance, int entry)
        : m_before(before), m_after(after), m_partners(partners), m_matched(matched), m_functions(functions),
          m_tolerance(tolerance), m_own(entry), m_other(partners[entry])
    {
    }

    std::optional<Change> run() &&
    {
        const Facts own = factsOf(m_before, m_own);
        const Facts other = factsOf(m_after, m_other);
        if (own.type != DataType::Undefined && other.type != DataType::Undefined)
            note(ChangeKind::Retyped, Tr::tr("type"), wordFor(own.type), wordFor(other.type));
        compareShapes();
        if (m_before.item(m_own).node) {
            compareNodes(*m_before.item(m_own).node, *m_after.item(m_other).node);
            compareConstants(own, other);
        }
        compareSources();
        note(ChangeKind::Renamed, Tr::tr("name"), m_before.name(m_own), m_after.name(m_other));
        if (!m_kind)
            return std::nullopt;
        return Change{*m_kind, m_before[m_own].item, m_after[m_other].item, std::move(m_details), m_difference};
    }

private:
    void add(ChangeKind kind, const QString& detail)
    {
        m_kind = std::max(m_kind, std::optional(kind));
        m_details << detail;
    }

    void note(ChangeKind kind, const QString& what, const QString& from, const QString& to)
    {
        const auto shown = [](const QString& text) { return text.isEmpty() ? Tr::tr("none") : text; };
        if (from != to)
            add(kind, Tr::tr("%1: %2 → %3").arg(what, shown(from), shown(to)));
    }

    void compareShapes()
    {
        const ValueType own = m_before.result(m_own);
        const ValueType other = m_after.result(m_other);
        if (own.dims && other.dims && own.shapeAssuming(-1) != other.shapeAssuming(-1))
            note(ChangeKind::Changed, Tr::tr("shape"), dimsLabel(own), dimsLabel(other));
    }

    void compareNodes(const Node& own, const Node& other)
    {
        const bool isSameWork = floatOperatorOf(own) == floatOperatorOf(other);
        note(isSameWork ? ChangeKind::Retyped : ChangeKind::Changed, Tr::tr("operator"), qstr(own.op), qstr(other.op));
        if (!isSameWork)
            return;
        if (!m_functions.callAlike(own, other))
            add(ChangeKind::Changed, Tr::tr("the function's body differs"));

        auto ownSettings = settingsOf(m_before.item(m_own));
        auto otherSettings = settingsOf(m_after.item(m_other));
        std::set<std::string_view> keys;
        for (const auto* settings : {&ownSettings, &otherSettings})
            for (const auto& [key, text] : *settings)
                keys.insert(key);
        for (const std::string_view key : keys) {
            // A Conv's kernel is that of its weight, and another operator has attributes of its own.
            const bool isOptional = own.op != other.op || (key == "kernel_shape" && own.op.starts_with("Conv"));
            if (!isOptional || (own.attributes.contains(key) && other.attributes.contains(key)))
                note(ChangeKind::Changed, qstr(key), ownSettings[key], otherSettings[key]);
            // The text of a tensor is only its type and shape.
            const Tensor* first = own.attribute<Tensor>(key);
            const Tensor* second = other.attribute<Tensor>(key);
            if (first && second && ownSettings[key] == otherSettings[key] && *first != *second)
                add(ChangeKind::Changed, Tr::tr("%1: values differ").arg(qstr(key)));
        }
    }

    bool isNegligible(const std::optional<Distance>& distance) const
    {
        return distance && !distance->isInIntegers && distance->greatest <= m_tolerance;
    }

    void compareValues(ChangeKind kind, const std::optional<Distance>& distance)
    {
        if (isNegligible(distance))
            return;
        add(kind, Tr::tr("constant values differ"));
        if (!distance)
            return;
        m_difference = distance->greatest;
        m_details << Tr::tr("by up to %1, among values up to %2")
                         .arg(distance->greatest, 0, 'g', 3)
                         .arg(distance->magnitude, 0, 'g', 3);
    }

    void compareConstants(const Facts& own, const Facts& other)
    {
        const Tensor* first = weightOf(*m_before.item(m_own).graph, *m_before.item(m_own).node);
        const Tensor* second = weightOf(*m_after.item(m_other).graph, *m_after.item(m_other).node);
        const auto weightType = [](const Item& item) { return wordFor(weightTypeOf(*item.graph, *item.node)); };
        if (first && second)
            note(ChangeKind::Retyped, Tr::tr("weights"), weightType(m_before.item(m_own)),
                 weightType(m_after.item(m_other)));
        // Quantizing folds a Relu into a range and a BatchNormalization into the weights.
        const bool isRetyped = m_kind == ChangeKind::Retyped;
        note(isRetyped ? ChangeKind::Retyped : ChangeKind::Changed, Tr::tr("followed by"), own.followers,
             other.followers);
        if (isRetyped)
            return;

        const bool isRescaled = !isNegligible(distanceOf(own.parameters, other.parameters));
        if (isRescaled)
            add(ChangeKind::Retyped, Tr::tr("scales or zero points differ"));
        if (first && second && first->shape() != second->shape())
            note(ChangeKind::Changed, Tr::tr("weights"), shapeText(first->shape()), shapeText(second->shape()));
        else if (own.followers == other.followers)
            compareValues(isRescaled ? ChangeKind::Retyped : ChangeKind::Changed,
                          distanceOf(own.constants, other.constants));
    }

    /// An input from an added or a removed operator is already told by that one.
    void compareSources()
    {
        std::vector<int> mapped;
        for (const int source : m_before[m_own].sources)
            mapped.push_back(m_partners[source]);
        const std::vector<int>& sources = m_after[m_other].sources;
        if (mapped == sources)
            return compareWiring();
        if (std::ranges::contains(mapped, -1) ||
            !std::ranges::all_of(sources, [&](int source) { return m_matched.contains(source); }))
            return;
        const auto names = [&](const std::vector<int>& entries) {
            QStringList words;
            for (const int entry : entries)
                words << m_after.name(entry);
            return words.join(", ");
        };
        note(ChangeKind::Changed, Tr::tr("reads"), names(mapped), names(sources));
    }

    /// The same operators feed it, but x - c is not c - x, nor is one half of a Split the other.
    void compareWiring()
    {
        const Item& own = m_before.item(m_own);
        const Item& other = m_after.item(m_other);
        if (!own.node || own.node->op != other.node->op || own.node->inputs.size() != other.node->inputs.size())
            return;
        const auto first = wiringOf(m_before.outline(), own);
        const auto second = wiringOf(m_after.outline(), other);
        const bool commutes =
            isOneOf(floatOperatorOf(*own.node), {"Add", "Mul", "Sum", "Min", "Max", "Mean", "Equal", "And", "Or", "Xor",
                                                 "BitwiseAnd", "BitwiseOr", "BitwiseXor"});
        if (first.size() == second.size() &&
            (commutes ? !std::ranges::equal(first | std::views::values, second | std::views::values) : first != second))
            add(ChangeKind::Changed, Tr::tr("it takes other outputs, or takes them in another order"));
    }

    const Operators& m_before;
    const Operators& m_after;
    const std::vector<int>& m_partners;
    /// The entries of the second model that have a partner.
    const std::unordered_set<int>& m_matched;
    FunctionComparer& m_functions;
    double m_tolerance;
    std::optional<double> m_difference;
    int m_own;
    int m_other;
    std::optional<ChangeKind> m_kind;
    QStringList m_details;
};

QString nameIn(const Outline& outline, ItemId id)
{
    if (id == noItem)
        return {};
    return outline[id].node ? qstr(outline[id].node->name) : outline[id].title;
}

} // namespace

Diff diffModels(OutlinePtr before, OutlinePtr after, const Task& task, double tolerance)
{
    task.report(Tr::tr("Matching operators"));
    const Operators first(*before);
    const Operators second(*after);
    const std::vector<int> partners = matchOperators(first, second, task);
    const std::unordered_set<int> matched(partners.begin(), partners.end());
    FunctionComparer functions(before->model(), after->model());

    Diff diff{.properties = diffProperties(before->model(), after->model()),
              .partnersOfBefore = std::vector(std::size_t(before->size()), noItem),
              .partnersOfAfter = std::vector(std::size_t(after->size()), noItem)};
    // A removed operator is listed after the partner of the last one before it that stayed.
    std::vector<std::pair<int, Change>> placed;
    int place = -1;
    for (int entry = 0; entry < first.size(); ++entry) {
        task.report(Tr::tr("Comparing operators"), entry, first.size());
        if (partners[entry] < 0) {
            placed.emplace_back(place, Change{.kind = ChangeKind::Removed, .before = first[entry].item});
            continue;
        }
        place = partners[entry];
        diff.partnersOfBefore[first[entry].item] = second[place].item;
        diff.partnersOfAfter[second[place].item] = first[entry].item;
        if (std::optional<Change> change =
                PairComparer(first, second, partners, matched, functions, tolerance, entry).run())
            placed.emplace_back(place, std::move(*change));
        else
            ++diff.unchanged;
    }
    for (int entry = 0; entry < second.size(); ++entry)
        if (diff.partnersOfAfter[second[entry].item] == noItem)
            placed.emplace_back(entry, Change{.kind = ChangeKind::Added, .after = second[entry].item});

    std::ranges::stable_sort(placed, {}, &std::pair<int, Change>::first);
    for (auto& [at, change] : placed)
        diff.changes.push_back(std::move(change));
    diff.before = std::move(before);
    diff.after = std::move(after);
    return diff;
}

std::int64_t Diff::count(ChangeKind kind) const
{
    return std::ranges::count(changes, kind, &Change::kind);
}

QString Diff::nameBefore(const Change& change) const
{
    return nameIn(*before, change.before);
}

QString Diff::nameAfter(const Change& change) const
{
    return nameIn(*after, change.after);
}

QString Diff::operatorOf(const Change& change) const
{
    const Item& item = change.after != noItem ? (*after)[change.after] : (*before)[change.before];
    return item.node ? qstr(item.node->op) : item.kind == Item::Kind::Input ? "Input" : "Output";
}

QString Diff::summary() const
{
    if (changes.empty())
        return Tr::tr("The two graphs are the same.");
    const auto number = [this](ChangeKind kind) { return int(count(kind)); };
    const std::pair<int, QString> parts[] = {
        {number(ChangeKind::Added), Tr::tr("%1 added")},     {number(ChangeKind::Removed), Tr::tr("%1 removed")},
        {number(ChangeKind::Changed), Tr::tr("%1 changed")}, {number(ChangeKind::Retyped), Tr::tr("%1 retyped")},
        {number(ChangeKind::Renamed), Tr::tr("%1 renamed")}, {int(unchanged), Tr::tr("%1 unchanged")}};
    QStringList words;
    for (const auto& [amount, pattern] : parts)
        if (amount > 0)
            words << pattern.arg(QLocale().toString(amount));
    return words.join(", ");
}

} // namespace qs
