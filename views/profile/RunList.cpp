#include "views/profile/RunList.h"

#include "core/targets/profile/Comparison.h"
#include "core/targets/profile/RunExport.h"
#include "core/targets/profile/RunFile.h"
#include "views/common/FileDialogs.h"
#include "views/common/Job.h"
#include "views/common/Widgets.h"
#include "views/profile/TimeTable.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

namespace qs {

RunList::RunList(QWidget* parent)
    : QWidget(parent), m_table(new TimeTable(tr("Runs"), {{tr("Run")}, {tr("Median (ms)"), 13, true}})),
      m_job(new Job(this))
{
    m_table->setObjectName("runs");
    auto* menu = new QMenu(this);
    const auto addRunAction = [&](Icon icon, const QString& text, const std::function<void()>& action) {
        QAction* added = menu->addAction(iconOf(icon), text, this, action);
        added->setShortcutContext(Qt::WidgetShortcut);
        m_table->addAction(added);
        m_runActions << added;
        return added;
    };
    addRunAction(Icon::Table, tr("Export CSV…"),
                 [this] { write(tr("Export CSV"), tr("CSV files (*.csv)"), "profile.csv", exportCsv); });
    addRunAction(Icon::Export, tr("Export Trace for Perfetto…"),
                 [this] { write(tr("Export Trace"), tr("Traces (*.json)"), "trace.json", exportTrace); });
    addRunAction(Icon::Save, tr("Save Run…"), [this] {
        write(tr("Save Run"), tr("Runs (*.json)"), "run.json",
              [](const std::vector<ProfileRunPtr>& runs, const Path& path) { saveProfileRun(*runs.back(), path); });
    });
    menu->addSeparator();
    addRunAction(Icon::Edit, tr("Rename…"), [this] { rename(); })->setShortcut(Qt::Key_F2);
    addRunAction(Icon::Remove, tr("Remove"), [this] { remove(); })->setObjectName("removeRun");

    QToolButton* importButton = makeToolButton(Icon::Import, tr("Import a Profile…"));
    QToolButton* more = makeToolButton(Icon::More, tr("Export, Rename or Remove"));
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    auto* tools = new QVBoxLayout;
    tools->setContentsMargins(0, 0, spacing::tight, 0);
    tools->addWidget(importButton);
    tools->addWidget(more);
    tools->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addWidget(m_table);
    layout->addLayout(tools);

    connect(importButton, &QToolButton::clicked, this, &RunList::importRequested);
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this] {
        if (!m_isFilling)
            emit currentChanged();
    });
    fill(nullptr);
}

void RunList::setRuns(std::vector<ProfileRunPtr> runs)
{
    m_runs = std::move(runs);
    fill(nullptr);
}

void RunList::add(std::vector<ProfileRun> runs)
{
    for (ProfileRun& run : runs) {
        const QString wanted = run.label;
        for (int number = 2; std::ranges::contains(m_runs, run.label, &ProfileRun::label); ++number)
            run.label = wanted + ' ' + QString::number(number);
        m_runs.push_back(std::make_shared<const ProfileRun>(std::move(run)));
    }
    fill(nullptr);
    emit edited();
}

ProfileRunPtr RunList::current() const
{
    const int row = m_table->indexOfTopLevelItem(m_table->currentItem());
    return row < 0 ? nullptr : m_runs[m_runs.size() - 1 - row];
}

std::vector<ProfileRunPtr> RunList::selected() const
{
    std::vector<ProfileRunPtr> runs;
    for (std::size_t position = 0; position < m_runs.size(); ++position)
        if (m_table->topLevelItem(int(m_runs.size() - 1 - position))->isSelected())
            runs.push_back(m_runs[position]);
    return runs.empty() ? std::vector{current()} : runs;
}

void RunList::fill(const ProfileRunPtr& current)
{
    double longest = 0;
    for (const ProfileRunPtr& run : m_runs)
        longest = std::max(longest, latencyOf(*run).median);
    QList<QTreeWidgetItem*> rows;
    QTreeWidgetItem* currentRow = nullptr;
    for (const ProfileRunPtr& run : m_runs | std::views::reverse) {
        auto* row = new TimeRow({run->label});
        row->setTime(1, run->rounds.empty() ? std::nullopt : std::optional(latencyOf(*run).median), longest);
        row->setToolTip(0, plainToolTip(run->label + '\n' + settingText(*run) + '\n' +
                                        locale().toString(run->time.toLocalTime(), QLocale::ShortFormat)));
        if (std::ranges::contains(noticesOf(*run), Notice::Severity::Error, &Notice::severity))
            row->setIcon(0, iconOf(Icon::Error, Tint::Error));
        if (!currentRow || run == current)
            currentRow = row;
        rows << row;
    }
    {
        const QScopedValueRollback filling(m_isFilling, true);
        m_table->setRows(rows);
        m_table->setCurrentItem(currentRow);
    }
    for (QAction* action : std::as_const(m_runActions))
        action->setEnabled(!m_runs.empty());
    emit currentChanged();
}

void RunList::rename()
{
    const ProfileRunPtr run = current();
    const QString label =
        QInputDialog::getText(this, tr("Rename Run"), tr("Name"), QLineEdit::Normal, run->label).trimmed();
    const auto place = std::ranges::find(m_runs, run);
    if (label.isEmpty() || place == m_runs.end())
        return;
    auto renamed = std::make_shared<ProfileRun>(*run);
    renamed->label = label;
    *place = renamed;
    fill(renamed);
    emit edited();
}

void RunList::remove()
{
    const std::vector<ProfileRunPtr> doomed = selected();
    if (!confirmDiscarding(this, tr("Remove Runs"),
                           tr("Discard %Ln run(s)? This cannot be undone.", nullptr, int(doomed.size()))))
        return;
    std::erase_if(m_runs, [&](const ProfileRunPtr& run) { return std::ranges::contains(doomed, run); });
    fill(nullptr);
    emit edited();
}

void RunList::write(const QString& title, const QString& filter, const char* suggestion, Writer writer)
{
    const std::vector<ProfileRunPtr> runs = selected();
    if (const auto path = askSaveFile(this, title, filter, suggestion))
        m_job->start(
            title,
            [runs, writer, path = *path](const Task&) {
                writer(runs, path);
                return true;
            },
            [](bool) {});
}

} // namespace qs
