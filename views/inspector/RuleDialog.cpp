#include "views/inspector/RuleDialog.h"

#include "core/quantize/place/NodeSettings.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/inspector/ChoicesEditor.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace qs {
namespace {

QString opsText(const Rule& rule)
{
    QStringList ops;
    for (const std::string& op : rule.ops)
        ops << qstr(op);
    return ops.join(", ");
}

} // namespace

QString conditionText(const Rule& rule)
{
    QStringList parts{opsText(rule), qstr(rule.namePattern), qstr(rule.group)};
    parts.removeAll(QString());
    return parts.isEmpty() ? Tr::tr("All nodes") : parts.join(QStringLiteral(" · "));
}

RuleDialog::RuleDialog(Rule rule, InspectorState state, QWidget* parent)
    : QDialog(parent), m_rule(std::move(rule)), m_state(std::move(state)), m_ops(new QLineEdit(opsText(m_rule))),
      m_pattern(new QLineEdit(qstr(m_rule.namePattern))), m_group(new QLineEdit(qstr(m_rule.group))),
      m_matches(makeLabel({})), m_editor(new ChoicesEditor(Level::Rule))
{
    setWindowTitle(tr("Rule"));
    auto* conditions = new QWidget;
    auto* form = new QFormLayout(conditions);
    form->setContentsMargins(0, 0, 0, 0);
    const auto addField = [&](const QString& title, QLineEdit* edit, const QString& hint) {
        edit->setPlaceholderText(hint);
        edit->setAccessibleName(title);
        edit->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 46);
        form->addRow(makeLabel(title, TextStyle::Muted), edit);
        connect(edit, &QLineEdit::textChanged, this, &RuleDialog::refresh);
    };
    addField(tr("Operators"), m_ops, tr("Any, or a list such as Conv, Gemm"));
    addField(tr("Name"), m_pattern, tr("Any, or a pattern such as *attention*"));
    addField(tr("Group"), m_group, tr("Any, or a scope such as /encoder/layer.0"));
    form->addRow(QString(), m_matches);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_editor, &ChoicesEditor::edited, this, [this](const ChoiceEdit& edit) {
        edit.applyTo(m_rule.choices);
        refresh();
    });

    QVBoxLayout* column = makeColumn(this, spacing::section);
    column->setContentsMargins(spacing::section, spacing::section, spacing::section, spacing::section);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(new Section(tr("For the nodes with"), conditions));
    column->addWidget(new Section(tr("Choose"), m_editor));
    column->addWidget(buttons);
    refresh();
}

void RuleDialog::refresh()
{
    m_rule.ops.clear();
    for (const QString& op : m_ops->text().split(QRegularExpression("[,;\\s]+"), Qt::SkipEmptyParts))
        m_rule.ops.push_back(op.toStdString());
    m_rule.namePattern = m_pattern->text().trimmed().toStdString();
    m_rule.group = m_group->text().trimmed().toStdString();

    int matches = 0;
    forEachNode(m_state.model->model()->graph,
                [&](const Node& node) { matches += m_rule.matches(node.name, node.op, node.scope); });
    m_matches->setText(tr("Matches %Ln node(s)", nullptr, matches));

    const Choices& defaults = m_state.recipe.defaults;
    std::vector<Subject> subjects;
    for (const std::string& op : m_rule.ops.empty() ? std::vector<std::string>(1) : m_rule.ops)
        subjects.push_back(
            {op,
             settingsFor(defaults.overlaid(m_rule.choices), m_state.target.scheme(), op),
             {{.level = Level::Defaults, .choices = defaults}, {.level = Level::Rule, .choices = m_rule.choices}}});
    m_editor->setSubjects(std::move(subjects), m_state.target);
    m_accept->setEnabled(!m_rule.choices.empty());
}

} // namespace qs
