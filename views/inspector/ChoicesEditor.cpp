#include "views/inspector/ChoicesEditor.h"

#include "views/common/Layouts.h"
#include "views/common/PaneComboBox.h"
#include "views/common/Widgets.h"

#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace qs {
namespace {

/// Null when the value is the target's.
const Layer* decidingLayer(Field field, const Subject& subject)
{
    for (const Layer& layer : subject.layers | std::views::reverse)
        if (!only(field, layer.choices).empty())
            return &layer;
    return nullptr;
}

QString originText(const Layer* layer)
{
    switch (layer ? layer->level : Level::Target) {
    case Level::Target: return Tr::tr("Target");
    case Level::Defaults: return Tr::tr("Recipe");
    case Level::Rule: return Tr::tr("Rule %1").arg(layer->rule + 1);
    case Level::Node: return Tr::tr("Node");
    }
    return {};
}

} // namespace

ChoicesEditor::ChoicesEditor(Level level, QWidget* parent)
    : QWidget(parent), m_level(level), m_more(makeButton({}, ButtonStyle::Flat)), m_objection(makeParagraph({})),
      m_objectionRow(new QWidget)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(spacing::normal);
    grid->setVerticalSpacing(spacing::tight);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(2, fontMetrics().horizontalAdvance(tr("Recipe")) + 2);

    const auto addRow = [&](Field field) {
        const std::size_t position = m_rows.size();
        const Row& row = m_rows.emplace_back(field, makeLabel(titleOf(field), TextStyle::Muted),
                                             new PaneComboBox(titleOf(field)), makeLabel({}, TextStyle::Muted),
                                             makeToolButton(Icon::Reset, ChoiceEdit{field}.title()));
        row.title->setToolTip(plainToolTip(helpOf(field)));
        row.reset->setIcon(iconOf(Icon::Reset, Tint::Accent));
        row.origin->setToolTip(plainToolTip(tr("Where the value comes from")));
        grid->addWidget(row.title, int(position), 0);
        grid->addWidget(row.options, int(position), 1);
        grid->addWidget(row.origin, int(position), 2);
        grid->addWidget(row.reset, int(position), 2, Qt::AlignLeft);
        connect(row.options, &QComboBox::activated, this,
                [this, position, field](int index) { emit edited({field, m_rows[position].values.at(index)}); });
        connect(row.reset, &QToolButton::clicked, this, [this, field] { emit edited({field}); });
    };
    std::ranges::for_each(mainFields, addRow);
    std::ranges::for_each(advancedFields, addRow);

    auto* warning = new IconLabel(16);
    warning->setIcon(iconOf(Icon::Warning, Tint::Warning));
    QHBoxLayout* objection = makeRow(m_objectionRow, spacing::normal);
    objection->addWidget(warning, 0, Qt::AlignTop);
    objection->addWidget(m_objection, 1);

    QVBoxLayout* column = makeColumn(this, spacing::tight);
    column->addLayout(grid);
    column->addWidget(m_more, 0, Qt::AlignLeft);
    column->addWidget(m_objectionRow);
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_showsAdvanced = !m_showsAdvanced;
        refresh();
    });
}

void ChoicesEditor::setSubjects(std::vector<Subject> subjects, const Target& target)
{
    m_subjects = std::move(subjects);
    m_target = target;
    refresh();
}

void ChoicesEditor::refresh()
{
    bool hasAdvanced = false;
    for (Row& row : m_rows) {
        const bool advanced = std::ranges::contains(advancedFields, row.field);
        const bool used =
            std::ranges::any_of(m_subjects, [&](const Subject& subject) { return matters(row.field, subject); });
        const bool chosen =
            std::ranges::any_of(m_subjects, [&](const Subject& subject) { return decidingLayer(row.field, subject); });
        const bool shown = used && (!advanced || m_showsAdvanced || chosen);
        hasAdvanced = hasAdvanced || (used && advanced);
        row.title->setVisible(shown);
        row.options->setVisible(shown);
        refreshOrigin(row, shown);
        if (shown)
            refreshOptions(row);
    }
    m_more->setVisible(hasAdvanced);
    m_more->setText(m_showsAdvanced ? tr("Fewer options") : tr("More options"));

    // What the target says of its own defaults is the verdict's business, not a warning about a choice.
    std::vector<Subject> chosen = m_subjects;
    std::erase_if(chosen, [](const Subject& subject) {
        return std::ranges::all_of(subject.layers, &Choices::empty, &Layer::choices);
    });
    const auto objection = objectionTo({}, chosen, m_target);
    m_objection->setText(objection.value_or(QString()));
    m_objectionRow->setVisible(objection.has_value());
}

void ChoicesEditor::refreshOptions(Row& row)
{
    const Choices current = only(row.field, m_subjects.front().settings);
    const bool uniform = std::ranges::all_of(
        m_subjects, [&](const Subject& subject) { return only(row.field, subject.settings) == current; });
    row.values = optionsOf(row.field);
    if (!std::ranges::contains(row.values, current))
        row.values.push_back(current);

    // Items are changed in place, so that a list that is open stays open when a new preview arrives.
    while (row.options->count() > std::ssize(row.values))
        row.options->removeItem(row.options->count() - 1);
    for (int index = 0; index < std::ssize(row.values); ++index) {
        if (index == row.options->count())
            row.options->addItem({});
        const auto objection = objectionTo(row.values[index], m_subjects, m_target);
        row.options->setItemText(index, describe(row.values[index]));
        row.options->setItemIcon(index, objection ? iconOf(Icon::Warning, Tint::Warning) : QIcon());
        row.options->setItemData(index, plainToolTip(objection.value_or(QString())), Qt::ToolTipRole);
        row.options->setItemData(index, objection.value_or(QString()), Qt::AccessibleDescriptionRole);
    }
    row.options->setPlaceholderText(tr("Mixed"));
    row.options->setCurrentIndex(uniform ? int(std::ranges::find(row.values, current) - row.values.begin()) : -1);
}

void ChoicesEditor::refreshOrigin(Row& row, bool shown)
{
    QSet<QString> origins;
    bool own = false;
    for (const Subject& subject : m_subjects) {
        const Layer* layer = decidingLayer(row.field, subject);
        origins << originText(layer);
        own = own || (layer && layer->level == m_level);
    }
    row.origin->setText(origins.size() == 1 ? *origins.cbegin() : tr("Mixed"));
    row.origin->setVisible(shown && !own);
    row.reset->setVisible(shown && own);
}

} // namespace qs
