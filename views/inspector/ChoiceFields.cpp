#include "views/inspector/ChoiceFields.h"

#include "core/graph/operators/Operands.h"
#include "core/present/outline/Caption.h"
#include "core/quantize/emit/Quantizer.h"
#include "core/quantize/place/NodeSettings.h"
#include "views/common/Widgets.h"

#include <QMenu>

namespace qs {
namespace {

/// Calls `visit` with the field's members of Choices and of Settings.
template <typename Visit>
void withMembers(Field field, Visit visit)
{
    switch (field) {
    case Field::Format: return visit(&Choices::format, &Settings::format);
    case Field::Activations: return visit(&Choices::activations, &Settings::activations);
    case Field::Weights: return visit(&Choices::weights, &Settings::weights);
    case Field::Granularity: return visit(&Choices::granularity, &Settings::granularity);
    case Field::Method: return visit(&Choices::method, &Settings::method);
    case Field::Percentile: return visit(&Choices::percentile, &Settings::percentile);
    case Field::SymmetricActivations: return visit(&Choices::symmetricActivations, &Settings::symmetricActivations);
    case Field::SymmetricWeights: return visit(&Choices::symmetricWeights, &Settings::symmetricWeights);
    case Field::ReducedRange: return visit(&Choices::reducedRange, &Settings::reducedRange);
    }
}

QString textOf(Format format)
{
    switch (format) {
    case Format::Qdq: return Tr::tr("QDQ");
    case Format::QOperator: return Tr::tr("QOperator");
    case Format::Dynamic: return Tr::tr("Dynamic");
    case Format::WeightOnly: return Tr::tr("Weights only");
    case Format::Float: return Tr::tr("Keep in float");
    }
    return {};
}

QString textOf(Method method)
{
    switch (method) {
    case Method::Auto: return Tr::tr("Automatic");
    case Method::MinMax: return Tr::tr("Min-max");
    case Method::Percentile: return Tr::tr("Percentile");
    case Method::Entropy: return Tr::tr("Entropy");
    case Method::Mse: return Tr::tr("Least error (MSE)");
    }
    return {};
}

QString textOf(Granularity granularity)
{
    switch (granularity.kind) {
    case Granularity::Kind::Tensor: return Tr::tr("Per tensor");
    case Granularity::Kind::Channel: return Tr::tr("Per channel");
    case Granularity::Kind::Block: return Tr::tr("Blocks of %1").arg(granularity.blockSize);
    }
    return {};
}

QString symmetryText(bool symmetric)
{
    return symmetric ? Tr::tr("Symmetric") : Tr::tr("Asymmetric");
}

bool hasWeights(const Node& node, const ModelLookup& model)
{
    if (familyOf(node) == OperatorFamily::Layer)
        return true;
    const Tensor* weight = weightOf(model.indexOf(node), node);
    return weight && weight->type() != DataType::Int64;
}

} // namespace

QString titleOf(Field field)
{
    switch (field) {
    case Field::Format: return Tr::tr("Format");
    case Field::Activations: return Tr::tr("Activations");
    case Field::Weights: return Tr::tr("Weights");
    case Field::Granularity: return Tr::tr("Granularity");
    case Field::Method: return Tr::tr("Range");
    case Field::Percentile: return Tr::tr("Percentile");
    case Field::SymmetricActivations: return Tr::tr("Activation grid");
    case Field::SymmetricWeights: return Tr::tr("Weight grid");
    case Field::ReducedRange: return Tr::tr("Weight range");
    }
    return {};
}

QString helpOf(Field field)
{
    switch (field) {
    case Field::Format:
        return Tr::tr("How the node is written. QDQ and QOperator need calibration data; dynamic and weights-only "
                      "quantization do not.");
    case Field::Activations: return Tr::tr("The type of the values that flow in and out of the node.");
    case Field::Weights: return Tr::tr("The type in which the node's weights are stored.");
    case Field::Granularity: return Tr::tr("How many of a weight's values share one scale.");
    case Field::Method: return Tr::tr("How an activation's range is picked from its histogram.");
    case Field::Percentile: return Tr::tr("The share of the values that the range must hold.");
    case Field::SymmetricActivations:
    case Field::SymmetricWeights: return Tr::tr("A symmetric grid is centred on zero.");
    case Field::ReducedRange:
        return Tr::tr("One bit less keeps x86 processors without VNNI from saturating their 16-bit sums.");
    }
    return {};
}

std::vector<Choices> optionsOf(Field field)
{
    std::vector<Choices> options;
    switch (field) {
    case Field::Format:
        for (const auto& spelling : spellings(Format{}))
            options.push_back({.format = spelling.value});
        break;
    case Field::Activations:
        for (const DataType type : activationTypes())
            options.push_back({.activations = type});
        break;
    case Field::Weights:
        for (const DataType type : weightTypes())
            options.push_back({.weights = type});
        break;
    case Field::Granularity:
        for (const auto kind : {Granularity::Kind::Tensor, Granularity::Kind::Channel})
            options.push_back({.granularity = Granularity{kind}});
        for (const int size : {16, 32, 64, 128, 256})
            options.push_back({.granularity = Granularity{Granularity::Kind::Block, size}});
        break;
    case Field::Method:
        for (const auto& spelling : spellings(Method{}))
            options.push_back({.method = spelling.value});
        break;
    case Field::Percentile:
        for (const double percentile : {99.0, 99.9, 99.99, 99.999, 99.9999})
            options.push_back({.percentile = percentile});
        break;
    case Field::SymmetricActivations: return {{.symmetricActivations = false}, {.symmetricActivations = true}};
    case Field::SymmetricWeights: return {{.symmetricWeights = false}, {.symmetricWeights = true}};
    case Field::ReducedRange: return {{.reducedRange = false}, {.reducedRange = true}};
    }
    return options;
}

Choices only(Field field, const Choices& choices)
{
    Choices result;
    withMembers(field, [&](auto chosen, auto) { result.*chosen = choices.*chosen; });
    return result;
}

Choices only(Field field, const Settings& settings)
{
    Choices result;
    withMembers(field, [&](auto chosen, auto decided) { result.*chosen = settings.*decided; });
    return result;
}

QString describe(const Choices& choices)
{
    const bool several = std::ranges::none_of(mainFields, [&](Field field) { return only(field, choices) == choices; });
    QStringList parts;
    if (choices.format)
        parts << textOf(*choices.format);
    if (choices.activations)
        parts << (several ? Tr::tr("%1 activations") : "%1").arg(wordFor(*choices.activations));
    if (choices.weights)
        parts << (several ? Tr::tr("%1 weights") : "%1").arg(wordFor(*choices.weights));
    if (choices.granularity)
        parts << textOf(*choices.granularity);
    if (choices.method)
        parts << textOf(*choices.method);
    if (choices.percentile)
        parts << Tr::tr("%1%").arg(QLocale().toString(*choices.percentile, 'g', 8));
    if (choices.symmetricActivations)
        parts << symmetryText(*choices.symmetricActivations);
    if (choices.symmetricWeights)
        parts << symmetryText(*choices.symmetricWeights);
    if (choices.reducedRange)
        parts << (*choices.reducedRange ? Tr::tr("One bit less") : Tr::tr("All bits"));
    return parts.join(", ");
}

bool matters(Field field, const Subject& subject)
{
    const Settings& settings = subject.settings;
    const bool calibrated = isAheadOfTime(settings.format);
    switch (field) {
    case Field::Format: return true;
    case Field::Activations:
    case Field::Method:
    case Field::SymmetricActivations: return calibrated;
    case Field::Percentile: return calibrated && settings.method == Method::Percentile;
    default: return subject.hasWeights && settings.format != Format::Float;
    }
}

void ChoiceEdit::applyTo(Choices& choices) const
{
    withMembers(field, [&](auto chosen, auto) { choices.*chosen = value.*chosen; });
}

QString ChoiceEdit::title() const
{
    if (value.format == Format::Float)
        return Tr::tr("Keep in Float");
    return value.empty() ? Tr::tr("Reset %1").arg(titleOf(field))
                         : Tr::tr("Set %1 to %2").arg(titleOf(field), describe(value));
}

Recipe withNodeEdit(Recipe recipe, const std::vector<std::string>& nodes, const ChoiceEdit& edit)
{
    for (const std::string& node : nodes)
        edit.applyTo(recipe.nodes[node]);
    std::erase_if(recipe.nodes, [](const auto& entry) { return entry.second.empty(); });
    return recipe;
}

Recipe withoutNodeChoices(Recipe recipe, const std::vector<std::string>& nodes)
{
    for (const std::string& node : nodes)
        recipe.nodes.erase(node);
    return recipe;
}

std::vector<Subject> subjectsOf(const std::vector<std::string>& nodes, const ModelLookup& model, const Recipe& recipe,
                                const Target& target)
{
    const auto sameLayer = [](const Layer& first, const Layer& second) {
        return first.level == second.level && first.rule == second.rule && first.choices == second.choices;
    };
    const Scheme scheme = target.scheme();
    std::vector<Subject> subjects;
    std::unordered_multimap<std::string_view, std::size_t> byOperator;
    for (const std::string& name : nodes) {
        const Node* node = model.node(name);
        if (!node)
            continue;
        std::vector<Layer> layers = layersFor(recipe, name, node->op, node->scope);
        const bool weighted = hasWeights(*node, model);
        const auto [first, last] = byOperator.equal_range(node->op);
        if (std::any_of(first, last, [&](const auto& known) {
                const Subject& subject = subjects[known.second];
                return subject.hasWeights == weighted && std::ranges::equal(subject.layers, layers, sameLayer);
            }))
            continue;
        byOperator.emplace(node->op, subjects.size());
        subjects.push_back(
            {node->op, settingsFor(recipe, scheme, name, node->op, node->scope), std::move(layers), weighted});
    }
    return subjects;
}

std::optional<QString> objectionTo(const Choices& option, const std::vector<Subject>& subjects, const Target& target)
{
    const Scheme scheme = target.scheme();
    for (const Subject& subject : subjects) {
        // One choice can bring others with it: 4-bit weights make the format weight-only.
        Choices chosen;
        for (const Layer& layer : subject.layers)
            chosen = chosen.overlaid(layer.choices);
        if (auto objection = target.objection(subject.op, settingsFor(chosen.overlaid(option), scheme, subject.op)))
            return objection;
    }
    return {};
}

void addChoiceActions(QMenu& menu, const std::vector<std::string>& nodes, const ModelLookup& model,
                      const Recipe& recipe, const Target& target, const RecipeSink& sink)
{
    const std::vector<Subject> subjects = subjectsOf(nodes, model, recipe, target);
    if (subjects.empty())
        return;
    const auto apply = std::make_shared<std::function<void(const ChoiceEdit&)>>(
        [=](const ChoiceEdit& edit) { sink(withNodeEdit(recipe, nodes, edit), edit.title()); });

    const ChoiceEdit keepInFloat{Field::Format, {.format = Format::Float}};
    menu.addAction(keepInFloat.title(), [=] { (*apply)(keepInFloat); });
    for (const Field field : mainFields) {
        if (std::ranges::none_of(subjects, [&](const Subject& subject) { return matters(field, subject); }))
            continue;
        QMenu* submenu = menu.addMenu(titleOf(field));
        submenu->setToolTipsVisible(true);
        for (const Choices& option : optionsOf(field)) {
            QAction* action = submenu->addAction(describe(option), [=] { (*apply)({field, option}); });
            action->setCheckable(true);
            action->setChecked(std::ranges::all_of(
                subjects, [&](const Subject& subject) { return only(field, subject.settings) == option; }));
            if (const auto objection = objectionTo(option, subjects, target)) {
                action->setIcon(iconOf(Icon::Warning, Tint::Warning));
                action->setToolTip(plainToolTip(*objection));
            }
        }
    }
    const QString reset = Tr::tr("Reset Choices");
    menu.addAction(iconOf(Icon::Reset), reset, [=] { sink(withoutNodeChoices(recipe, nodes), reset); })
        ->setEnabled(std::ranges::any_of(nodes, [&](const std::string& node) { return recipe.nodes.contains(node); }));
}

} // namespace qs
