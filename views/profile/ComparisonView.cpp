#include "views/profile/ComparisonView.h"

#include "core/targets/profile/Comparison.h"
#include "core/targets/profile/Latency.h"
#include "views/common/EmptyState.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/profile/TimeTable.h"

#include <QBoxLayout>
#include <QComboBox>

namespace qs {
namespace {

enum Column { Name, First, Second, Change };

TimeRow* timesRow(const QString& title, std::optional<double> first, std::optional<double> second, double longest,
                  std::vector<std::string> nodes = {})
{
    auto* row = new TimeRow({title}, std::move(nodes));
    row->setTime(First, first, longest);
    row->setTime(Second, second, longest);
    if (first && second)
        row->setText(Change, (*second < *first ? "−" : "+") + formatMs(std::abs(*second - *first)));
    return row;
}

} // namespace

ProfileRunPtr partnerOf(const ProfileRunPtr& run, const std::vector<ProfileRunPtr>& all)
{
    for (const ProfileRunPtr& other : all)
        if (other != run && !run->pairId.isEmpty() && other->pairId == run->pairId)
            return other;
    return nullptr;
}

ComparisonView::ComparisonView(QWidget* parent)
    : QWidget(parent), m_other(new QComboBox), m_verdict(makeParagraph({})),
      m_table(new TimeTable(tr("Comparison"), {{}, {{}, 13, true}, {{}, 13, true}, {tr("Change"), 9, true}}))
{
    m_other->setAccessibleName(tr("Compare with"));
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_other->setMinimumContentsLength(12);
    m_verdict->setObjectName("verdict");
    m_table->setRootIsDecorated(true);
    m_table->setIndentation(spacing::section);
    m_table->setTextElideMode(Qt::ElideRight);

    auto* side = new QVBoxLayout;
    side->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, 0);
    side->setSpacing(spacing::tight);
    side->addWidget(makeLabel(tr("Compare with"), TextStyle::Muted));
    side->addWidget(m_other);
    side->addWidget(m_verdict, 1);
    m_verdict->setAlignment(Qt::AlignTop);
    auto* content = new QWidget;
    auto* layout = new QHBoxLayout(content);
    layout->setContentsMargins({});
    layout->addLayout(side, 2);
    layout->addWidget(m_table, 5);
    m_state = new EmptyState(content);
    makeColumn(this, 0)->addWidget(m_state);

    connect(m_other, &QComboBox::activated, this, &ComparisonView::fill);
    connect(m_table, &TimeTable::nodesSelected, this, &ComparisonView::nodesSelected);
}

void ComparisonView::setRuns(const ProfileRunPtr& run, const std::vector<ProfileRunPtr>& all)
{
    m_runs = all;
    m_position = int(std::ranges::find(all, run) - all.begin());
    m_other->clear();
    for (int position = 0; position < std::ssize(all); ++position)
        if (position != m_position)
            m_other->addItem(all[position]->label, position);
    if (m_other->count() == 0) {
        m_state->showMessage({Icon::Diff, tr("Nothing to compare with"),
                              tr("Run a pair, or change the recipe or an option and run again.")});
        return;
    }
    const ProfileRunPtr partner = partnerOf(run, all);
    const int other = partner ? int(std::ranges::find(all, partner) - all.begin()) : m_position - 1;
    m_other->setCurrentIndex(std::max(0, m_other->findData(other)));
    m_state->showContent();
    fill();
}

void ComparisonView::showEvent(QShowEvent*)
{
    if (m_isOutOfDate && m_other->count() > 0)
        fill();
}

void ComparisonView::fill()
{
    const int other = m_other->currentData().toInt();
    const std::vector pair{m_runs[std::min(m_position, other)], m_runs[std::max(m_position, other)]};
    m_verdict->setText(describe(compareLatency(*pair[0], *pair[1]), pair[0]->label, pair[1]->label));
    // A row for each node of a large model takes a while, so it waits until someone looks.
    m_isOutOfDate = !isVisible();
    if (m_isOutOfDate)
        return;
    for (const int column : {First, Second}) {
        m_table->headerItem()->setText(column, pair[column - First]->label);
        m_table->headerItem()->setToolTip(column, plainToolTip(pair[column - First]->label));
    }

    QList<QTreeWidgetItem*> sections{new TimeRow({tr("Figures")})};
    for (const Figure& figure : figures())
        sections.last()->addChild(new TimeRow({figure.title, figure.text(*pair[0]), figure.text(*pair[1])}));
    const double longest = std::max(kernelMs(*pair[0]), kernelMs(*pair[1]));
    for (const auto& [grouping, title] :
         {std::pair(Grouping::Provider, tr("By provider (ms)")), std::pair(Grouping::Kind, tr("By kind of work (ms)")),
          std::pair(Grouping::Operator, tr("By operator (ms)"))}) {
        sections << new TimeRow({title});
        for (const GroupComparison& group : compareGroups(grouping, pair))
            sections.last()->addChild(timesRow(group.title, group.ms[0], group.ms[1], longest));
    }
    sections << new TimeRow({tr("By node, the largest change first (ms)")});
    for (const NodeComparison& node : compareNodes(*pair[0], *pair[1]))
        sections.last()->addChild(timesRow(qstr(node.node), node.firstMs, node.secondMs, longest, {node.node}));

    m_table->setRows(sections);
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    for (QTreeWidgetItem* section : std::as_const(sections)) {
        section->setFont(Name, strong);
        section->setFirstColumnSpanned(true);
        section->setExpanded(true);
    }
}

} // namespace qs
