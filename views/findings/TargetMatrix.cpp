#include "views/findings/TargetMatrix.h"

#include "views/common/EmptyState.h"
#include "views/common/Job.h"
#include "views/common/Layouts.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace qs {
namespace {

enum Column {
    TargetColumn,
    WorstColumn,
    IntegerColumn,
    FloatColumn,
    FallbackColumn,
    PartsColumn,
    ConversionsColumn,
    FindingColumn
};

QTreeWidgetItem* rowOf(const Analysis& analysis)
{
    const Diagnosis& diagnosis = *analysis.diagnosis;
    const DiagnosisSummary& summary = diagnosis.summary;
    auto* item = new QTreeWidgetItem({analysis.target.title()});
    item->setToolTip(TargetColumn, plainToolTip(analysis.target.description()));

    Status worst = Status::Absorbed;
    for (const auto& [status, count] : summary.nodes)
        if (count > 0 && severityOf(status) > severityOf(worst))
            worst = status;
    item->setIcon(WorstColumn, Theme::iconOf(worst));
    item->setText(WorstColumn, Tr::tr("%1: %L2").arg(titleOf(worst)).arg(summary.count(worst)));

    for (const auto& [column, status] :
         {std::pair(IntegerColumn, Status::Integer), std::pair(FloatColumn, Status::Float),
          std::pair(FallbackColumn, Status::Fallback)}) {
        item->setText(column, formatShare(summary.macShare(status)));
        item->setData(column, barRole, summary.macShare(status));
    }
    item->setText(PartsColumn, summary.partitions > 0 ? QLocale().toString(summary.partitions) : QStringLiteral("–"));
    item->setText(ConversionsColumn, QLocale().toString(summary.conversions));
    if (!diagnosis.findings.empty()) {
        item->setText(FindingColumn, diagnosis.findings.front().title);
        item->setToolTip(FindingColumn, plainToolTip(diagnosis.findings.front().cause));
    }
    return item;
}

} // namespace

TargetMatrix::TargetMatrix(QWidget* parent)
    : QWidget(parent), m_job(new Job(this)), m_table(new QTreeWidget), m_empty(new EmptyState(m_table))
{
    m_table->setHeaderLabels({tr("Target"), tr("Worst nodes"), tr("Integer MACs"), tr("Float"), tr("Fallback"),
                              tr("Partitions"), tr("Conversions"), tr("Costliest finding")});
    styleTable(m_table, tr("Targets"), {IntegerColumn, FloatColumn, FallbackColumn, PartsColumn, ConversionsColumn});
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(FindingColumn, QHeaderView::Stretch);
    makeColumn(this, 0)->addWidget(m_empty);

    const auto choose = [this](QTreeWidgetItem* item) {
        emit targetChosen(m_targets.at(m_table->indexOfTopLevelItem(item)));
    };
    connect(m_table, &QTreeWidget::itemClicked, this, choose);
    connect(m_table, &QTreeWidget::itemActivated, this, choose);
    // Rows of an earlier recipe must not pass for those of this one.
    const auto explain = [this](const QString& reason) {
        m_empty->showMessage({Icon::Matrix, tr("Not checked yet"), reason, tr("Check Again"), [this] { refresh(); }});
    };
    connect(m_job, &Job::failed, this, explain);
    connect(m_job, &Job::cancelled, this, [explain] { explain(tr("The check was cancelled.")); });
}

void TargetMatrix::setSubject(Analyzer analyzer, const Target& current)
{
    m_analyzer = std::move(analyzer);
    m_current = current;
    m_outOfDate = true;
    m_job->abandon();
    if (!m_analyzer)
        m_empty->showMessage(
            {Icon::Matrix, tr("Not checked yet"), tr("The model is checked against every target here.")});
    if (isVisible())
        refresh();
}

void TargetMatrix::showEvent(QShowEvent*)
{
    refresh();
}

void TargetMatrix::refresh()
{
    if (!m_analyzer || !m_outOfDate)
        return;
    m_job->start(
        tr("Checking all targets"),
        [analyzer = m_analyzer, current = m_current](const Task& task) {
            std::vector<Target> targets = Target::builtIn();
            if (const auto same = std::ranges::find(targets, current.id(), &Target::id); same != targets.end())
                *same = current;
            else
                targets.push_back(current);
            std::vector<Analysis> analyses;
            for (const Target& target : targets) {
                task.report(target.title(), std::ssize(analyses), std::ssize(targets));
                analyses.push_back(analyzer(target, task.quiet()));
            }
            return analyses;
        },
        [this](const std::vector<Analysis>& analyses) { fill(analyses); });
}

void TargetMatrix::fill(const std::vector<Analysis>& analyses)
{
    m_outOfDate = false;
    m_table->clear();
    m_targets.clear();
    for (const Analysis& analysis : analyses) {
        m_targets.push_back(analysis.target);
        QTreeWidgetItem* row = rowOf(analysis);
        m_table->addTopLevelItem(row);
        if (analysis.target == m_current)
            m_table->setCurrentItem(row);
    }
    m_empty->showContent();
}

} // namespace qs
