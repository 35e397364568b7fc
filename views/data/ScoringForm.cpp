#include "views/data/ScoringForm.h"

#include "core/run/detect/Head.h"
#include "views/common/FileDialogs.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/data/PathField.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace qs {

ScoringForm::ScoringForm(const std::vector<std::string>& outputs, const ScoringOptions& initial, QWidget* parent)
    : QWidget(parent), m_form(new QFormLayout(this)), m_task(new QComboBox), m_head(new QComboBox),
      m_outputs(new QListWidget),
      m_classNames(new PathField(tr("Class names"), tr("Optional: one on each line"), initial.classNames)),
      m_classMap(
          new PathField(tr("Class map"), tr("Optional: from the labels' classes to the model's"), initial.classMap)),
      m_command(new QLineEdit(initial.command)), m_confirmed(new QCheckBox(tr("Run this command on this computer")))
{
    m_form->setContentsMargins({});
    m_task->setAccessibleName(tr("Task"));
    m_task->addItem(tr("Guess"));
    for (const auto& [kind, name] : spellings(TaskKind()))
        m_task->addItem(titleOf(kind), std::to_underlying(kind));
    m_task->setCurrentIndex(initial.task ? m_task->findData(std::to_underlying(*initial.task)) : 0);
    m_form->addRow(tr("Task"), m_task);
    addHeadRow(initial.head);
    addOutputsRow(outputs, initial.outputs);
    const QString tables = tr("Text (*.txt *.csv *.tsv *.names);;All files (*)");
    m_form->addRow(tr("Class names"), m_classNames->offeringFiles(tr("Choose the class names…"), tables));
    m_form->addRow(tr("Class map"), m_classMap->offeringFiles(tr("Choose the class map…"), tables));
    addCommandRows(initial);

    for (const QComboBox* box : {m_task, m_head})
        connect(box, &QComboBox::currentIndexChanged, this, &ScoringForm::changed);
    for (const PathField* field : {m_classNames, m_classMap})
        connect(field, &PathField::changed, this, &ScoringForm::changed);
    connect(m_outputs, &QListWidget::itemChanged, this, &ScoringForm::changed);
    connect(m_command, &QLineEdit::textChanged, this, &ScoringForm::changed);
    connect(m_confirmed, &QCheckBox::toggled, this, &ScoringForm::changed);
}

void ScoringForm::addHeadRow(const QString& initial)
{
    m_head->setAccessibleName(tr("Head"));
    m_head->setToolTip(plainToolTip(tr("How a detector's outputs become boxes.")));
    m_head->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_head->addItem(tr("Guess"), QString());
    for (const Head& head : Head::builtIn())
        m_head->addItem(head.title, head.name);
    selectHead(initial);
    QToolButton* browse = makeToolButton(Icon::File, tr("Choose a head file…"));
    connect(browse, &QToolButton::clicked, this, [this] {
        if (const auto file = askOpenFile(this, tr("Head"), tr("Heads (*.json)")))
            selectHead(pathText(*file));
    });
    QHBoxLayout* row = makeRow(nullptr, spacing::tight);
    row->addWidget(m_head, 1);
    row->addWidget(browse);
    m_form->addRow(tr("Head"), row);
}

void ScoringForm::selectHead(const QString& head)
{
    if (!head.isEmpty() && m_head->findData(head) < 0)
        m_head->addItem(pathText(toPath(head).filename()), head);
    m_head->setCurrentIndex(head.isEmpty() ? 0 : m_head->findData(head));
}

void ScoringForm::addOutputsRow(const std::vector<std::string>& outputs, const std::vector<std::string>& chosen)
{
    m_outputs->setAccessibleName(tr("Outputs that count"));
    m_outputs->setToolTip(plainToolTip(tr("With none ticked, all outputs count but those that carry state.")));
    m_outputs->setProperty("field", true);
    m_outputs->setFlow(QListView::LeftToRight);
    m_outputs->setWrapping(true);
    m_outputs->setResizeMode(QListView::Adjust);
    m_outputs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_outputs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_outputs->setFixedHeight(3 * fontMetrics().height() + spacing::normal);
    for (const std::string& output : outputs)
        (new QListWidgetItem(qstr(output), m_outputs))
            ->setCheckState(std::ranges::contains(chosen, output) ? Qt::Checked : Qt::Unchecked);
    m_form->addRow(tr("Outputs that count"), m_outputs);
    m_form->setRowVisible(m_outputs, outputs.size() > 1);
}

void ScoringForm::addCommandRows(const ScoringOptions& initial)
{
    m_command->setAccessibleName(tr("Your metric"));
    m_command->setPlaceholderText(tr("Optional: a command that prints a score"));
    m_command->setCursorPosition(0);
    m_form->addRow(tr("Your metric"), m_command);
    // What the user types is theirs. What came with the project stays unconfirmed, even after an edit.
    const bool isForeign = !initial.command.isEmpty() && !initial.isCommandConfirmed;
    m_confirmed->setChecked(!isForeign);
    m_form->addRow(QString(), m_confirmed);
    m_form->setRowVisible(m_confirmed, isForeign);
}

ScoringOptions ScoringForm::options() const
{
    ScoringOptions options{.head = m_head->currentData().toString(),
                           .classMap = m_classMap->path(),
                           .classNames = m_classNames->path(),
                           .command = m_command->text().trimmed()};
    options.isCommandConfirmed = !options.command.isEmpty() && m_confirmed->isChecked();
    if (m_task->currentIndex() > 0)
        options.task = TaskKind(m_task->currentData().toInt());
    for (int row = 0; row < m_outputs->count(); ++row)
        if (m_outputs->item(row)->checkState() == Qt::Checked)
            options.outputs.push_back(m_outputs->item(row)->text().toStdString());
    return options;
}

void ScoringForm::showGuesses(const std::optional<Scoring>& scoring)
{
    const auto show = [](QComboBox* box, const QString& guess) {
        box->setItemText(0, box->currentIndex() > 0 || guess.isEmpty() ? tr("Guess") : tr("Guessed: %1").arg(guess));
    };
    show(m_task, scoring ? titleOf(scoring->kind()) : QString());
    show(m_head,
         scoring && !scoring->head().isEmpty() ? m_head->itemText(m_head->findData(scoring->head())) : QString());
}

} // namespace qs
