#include "views/inspector/RecipePage.h"

#include "core/quantize/place/NodeSettings.h"
#include "views/common/Layouts.h"
#include "views/common/PaneComboBox.h"
#include "views/common/ValueTexts.h"
#include "views/common/Widgets.h"
#include "views/inspector/ChoicesEditor.h"
#include "views/inspector/PropertyList.h"
#include "views/inspector/RuleDialog.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace qs {
namespace {

constexpr double megabyte = 1e6;

enum RecoveryItem { Automatic, On, Off };

QString overrideText(const TensorChoices& choices)
{
    QStringList parts{describe(
        Choices{.granularity = choices.granularity, .method = choices.method, .symmetricWeights = choices.symmetric})};
    if (choices.type)
        parts.prepend(wordFor(*choices.type));
    if (choices.range)
        parts << formatRange(*choices.range);
    parts.removeAll(QString());
    return parts.join(", ");
}

/// "12 Conv, 3 Add"
QString operatorsOf(const std::vector<std::string>& nodes, const ModelLookup& model)
{
    std::map<std::string, int> counts;
    for (const std::string& name : nodes)
        if (const Node* node = model.node(name))
            ++counts[node->op];
    QStringList texts;
    for (const auto& [op, count] : counts)
        texts << QLocale().toString(count) + ' ' + qstr(op);
    return texts.join(", ");
}

} // namespace

RecipePage::RecipePage() : m_defaults(new ChoicesEditor(Level::Defaults)), m_overrides(new PropertyList)
{
    append(new Section(tr("For all nodes"), m_defaults));
    append(makeSizeLimit());
    append(makeRules());
    append(makeOverrides());
    append(makeRecovery());
    connect(m_defaults, &ChoicesEditor::edited, this, [this](const ChoiceEdit& edit) {
        change(edit.title(), [&](Recipe& recipe) { edit.applyTo(recipe.defaults); });
    });
}

void RecipePage::change(const QString& undoTitle, const std::function<void(Recipe&)>& edit)
{
    Recipe recipe = state().recipe;
    edit(recipe);
    emit recipeEdited(recipe, undoTitle);
}

QWidget* RecipePage::makeSizeLimit()
{
    m_size = new QDoubleSpinBox;
    m_size->setAccessibleName(tr("Size limit"));
    m_size->setToolTip(plainToolTip(tr("Within this size, the 4-bit weights that matter most get 8 bits.")));
    m_size->setRange(0, 1e6);
    m_size->setDecimals(1);
    m_size->setSuffix(tr(" MB"));
    m_size->setSpecialValueText(tr("None"));
    m_size->setKeyboardTracking(false);
    connect(m_size, &QDoubleSpinBox::valueChanged, this, [this](double size) {
        change(tr("Change Size Limit"), [&](Recipe& recipe) {
            recipe.maxBytes = size > 0 ? std::optional<std::int64_t>(std::llround(size * megabyte)) : std::nullopt;
        });
    });
    return m_sizeRow = new Section(tr("Size limit"), m_size);
}

QWidget* RecipePage::makeRules()
{
    auto* list = new QWidget;
    m_rules = makeColumn(list, spacing::tight);
    QPushButton* add = makeButton(tr("Add Rule…"), ButtonStyle::Flat);
    connect(add, &QPushButton::clicked, this, [this] { editRule(state().recipe.rules.size()); });
    auto* section = new Section(tr("Rules"), list);
    section->addToHeading(add);
    return section;
}

QWidget* RecipePage::makeOverrides()
{
    m_noOverrides = makeParagraph(tr("Select a node or a tensor to choose for it alone."), TextStyle::Muted);
    m_clearOverrides = makeButton(tr("Reset All"), ButtonStyle::Flat);
    connect(m_clearOverrides, &QPushButton::clicked, this, [this] {
        change(tr("Reset All Overrides"), [](Recipe& recipe) {
            recipe.nodes.clear();
            recipe.tensors.clear();
        });
    });
    auto* section = new Section(tr("Overrides"), m_overrides);
    section->add(m_noOverrides);
    section->addToHeading(m_clearOverrides);
    return section;
}

QWidget* RecipePage::makeRecovery()
{
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(spacing::tight);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    for (const auto& spelling : spellings(Recovery{})) {
        const Recovery recovery = spelling.value;
        QLabel* title = makeParagraph(titleOf(recovery), TextStyle::Muted);
        auto* box = new PaneComboBox(titleOf(recovery));
        box->addItems({tr("Automatic"), tr("On"), tr("Off")});
        title->setToolTip(plainToolTip(descriptionOf(recovery)));
        box->setToolTip(title->toolTip());
        grid->addWidget(title, int(m_recovery.size()), 0);
        grid->addWidget(box, int(m_recovery.size()), 1);
        m_recovery[recovery] = box;
        connect(box, &QComboBox::activated, this, [this, recovery](int item) {
            change(tr("Change %1").arg(titleOf(recovery)), [&](Recipe& recipe) {
                if (item == Automatic)
                    recipe.recovery.erase(recovery);
                else
                    recipe.recovery[recovery] = item == On;
            });
        });
    }
    return new Section(tr("Accuracy recovery"), list);
}

QWidget* RecipePage::makeRuleRow(std::size_t position)
{
    const Rule& rule = state().recipe.rules[position];
    auto* condition = new ElidedLabel(TextStyle::Strong);
    condition->setText(tr("%1. %2").arg(position + 1).arg(conditionText(rule)));
    auto* choices = new ElidedLabel(TextStyle::Muted);
    choices->setText(describe(rule.choices));
    QVBoxLayout* lines = makeColumn(nullptr, 0);
    lines->addWidget(condition);
    lines->addWidget(choices);

    auto* card = new QWidget;
    setPanel(card, Panel::Inset);
    QHBoxLayout* row = makeRow(card, 0);
    row->setContentsMargins(10, spacing::tight, spacing::tight, spacing::tight);
    row->addLayout(lines, 1);
    const auto addButton = [&](Icon icon, const QString& name, const std::function<void()>& action) {
        QToolButton* button = makeToolButton(icon, name);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    if (position > 0)
        addButton(Icon::ChevronUp, tr("Move Rule Up"), [this, position] {
            change(tr("Move Rule"),
                   [&](Recipe& recipe) { std::swap(recipe.rules[position], recipe.rules[position - 1]); });
        });
    addButton(Icon::Edit, tr("Edit Rule"), [this, position] { editRule(position); });
    addButton(Icon::Remove, tr("Remove Rule"), [this, position] {
        change(tr("Remove Rule"),
               [&](Recipe& recipe) { recipe.rules.erase(recipe.rules.begin() + std::ptrdiff_t(position)); });
    });
    return card;
}

void RecipePage::editRule(std::size_t position)
{
    const bool isNew = position == state().recipe.rules.size();
    RuleDialog dialog(isNew ? Rule() : state().recipe.rules[position], state(), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    change(isNew ? tr("Add Rule") : tr("Edit Rule"), [&](Recipe& recipe) {
        if (position < recipe.rules.size())
            recipe.rules[position] = dialog.rule();
        else
            recipe.rules.push_back(dialog.rule());
    });
}

void RecipePage::refresh()
{
    const Recipe& recipe = state().recipe;
    m_defaults->setSubjects({{.settings = settingsFor(recipe.defaults, state().target.scheme()),
                              .layers = {{.level = Level::Defaults, .choices = recipe.defaults}}}},
                            state().target);

    const QSignalBlocker blocker(m_size);
    m_size->setValue(double(recipe.maxBytes.value_or(0)) / megabyte);
    m_sizeRow->setVisible(recipe.maxBytes || (recipe.defaults.weights && bitWidth(*recipe.defaults.weights) == 4));
    if (std::exchange(m_shownRules, recipe.rules) != recipe.rules) {
        clearLayout(m_rules);
        for (std::size_t position = 0; position < recipe.rules.size(); ++position)
            m_rules->addWidget(makeRuleRow(position));
        if (recipe.rules.empty())
            m_rules->addWidget(makeParagraph(tr("A rule chooses for all nodes of an operator, a name pattern or a "
                                                "group. Later rules win."),
                                             TextStyle::Muted));
    }
    refreshOverrides();

    for (const auto& [recovery, box] : m_recovery) {
        const auto found = recipe.recovery.find(recovery);
        box->setCurrentIndex(found == recipe.recovery.end() ? Automatic : found->second ? On : Off);
    }
}

void RecipePage::refreshOverrides()
{
    Properties rows;
    std::map<QString, std::vector<std::string>> byChoices;
    for (const auto& [node, choices] : state().recipe.nodes)
        byChoices[describe(choices)].push_back(node);
    for (const auto& [choices, nodes] : byChoices)
        rows.push_back(nodes.size() == 1
                           ? PropertyList::Property{tr("Node"), qstr(nodes.front()), choices, selectNodes(nodes)}
                           : PropertyList::Property{tr("%n node(s)", nullptr, int(nodes.size())), choices,
                                                    operatorsOf(nodes, *state().model), selectNodes(nodes)});
    for (const auto& [tensor, choices] : state().recipe.tensors)
        rows.push_back({tr("Tensor"), qstr(tensor), overrideText(choices), selectTensor(tensor)});
    m_overrides->setProperties(rows);
    m_overrides->setVisible(!rows.empty());
    m_noOverrides->setVisible(rows.empty());
    m_clearOverrides->setEnabled(!rows.empty());
}

} // namespace qs
