#include "views/profile/RunView.h"

#include "core/targets/profile/Analysis.h"
#include "core/targets/profile/Comparison.h"
#include "core/targets/profile/Latency.h"
#include "core/targets/profile/Provider.h"
#include "views/common/Banner.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/profile/ComparisonView.h"
#include "views/profile/TimeTable.h"
#include "views/profile/Timeline.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSplitter>

namespace qs {
namespace {

enum NodeColumn { Name, Operator, Provider, Predicted, Time, Share };

Banner::Kind kindOf(Notice::Severity severity)
{
    switch (severity) {
    case Notice::Severity::Error: return Banner::Kind::Error;
    case Notice::Severity::Warning: return Banner::Kind::Warning;
    case Notice::Severity::Info: break;
    }
    return Banner::Kind::Info;
}

void showPrediction(TimeRow& row, const ProfiledNode& node)
{
    if (isMispredicted(node))
        row.setIcon(Predicted, iconOf(Icon::Warning, Tint::Warning));
    if (isMispredicted(node) || row.text(Predicted).isEmpty())
        row.setText(Predicted, providerTitle(node.predictedProvider));
}

TimeRow* nodeRow(const ProfiledNode& node, const RunNodes& nodes)
{
    auto* row = new TimeRow({qstr(node.name), qstr(node.op), providerTitle(node.provider)},
                            nodes.origins(std::span(&node.name, 1)));
    showPrediction(*row, node);
    return row;
}

} // namespace

RunView::RunView(QWidget* parent)
    : QTabWidget(parent), m_search(makeSearchField(tr("Filter"))),
      m_nodes(new TimeTable(tr("Time by node"), {{tr("Node")},
                                                 {tr("Ran as"), 15},
                                                 {tr("Provider"), 9},
                                                 {tr("Predicted"), 10},
                                                 {tr("Time (ms)"), 10, true},
                                                 {tr("Share"), 8, true}})),
      m_timeline(new Timeline), m_comparison(new ComparisonView)
{
    setDocumentMode(true);
    m_nodes->setObjectName("nodeTimes");
    m_nodes->setRootIsDecorated(true);
    m_nodes->setIndentation(spacing::section);
    m_nodes->setSortingEnabled(true);
    m_nodes->sortByColumn(Time, Qt::DescendingOrder);
    addTab(makeSummary(), tr("Summary"));
    addTab(m_nodes, tr("Nodes"));
    addTab(makeBreakdown(), tr("Breakdown"));
    auto* traced = new QWidget;
    QVBoxLayout* lines = makeColumn(traced, 0);
    auto* caution = new ElidedLabel(TextStyle::Muted);
    caution->setText(
        tr("This is a single run, slowed by tracing, so its times are noisy. Summary and Nodes draw on all runs."));
    caution->setContentsMargins(spacing::wide, spacing::tight, spacing::wide, 0);
    lines->addWidget(caution);
    lines->addWidget(m_timeline, 1);
    addTab(traced, tr("Timeline"));
    addTab(m_comparison, tr("Compare"));
    setCornerWidget(m_search);
    m_search->hide();

    connect(this, &QTabWidget::currentChanged, this, [this] { m_search->setVisible(currentWidget() == m_nodes); });
    connect(m_search, &QLineEdit::textChanged, m_nodes, &TimeTable::filter);
    connect(m_nodes, &TimeTable::nodesSelected, this, &RunView::nodesSelected);
    connect(m_timeline, &Timeline::nodesSelected, this, &RunView::nodesSelected);
    connect(m_comparison, &ComparisonView::nodesSelected, this, &RunView::nodesSelected);
}

QWidget* RunView::makeSummary()
{
    // One row of them all is too wide for a small screen.
    QHBoxLayout* ofDecoders = makeRow(nullptr, spacing::section);
    QHBoxLayout* metrics = makeRow(nullptr, spacing::section);
    for (const Figure& figure : figures())
        if (figure.isHeadline)
            (figure.isOfDecoders ? ofDecoders : metrics)->addWidget(m_metrics.emplace_back(new Metric(figure.title)));
    ofDecoders->addStretch();
    metrics->addStretch();
    m_setting = makeParagraph({}, TextStyle::Muted);
    m_notices = new QVBoxLayout;
    m_notices->setSpacing(spacing::tight);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::normal);
    layout->setSpacing(spacing::normal);
    layout->addLayout(ofDecoders);
    layout->addLayout(metrics);
    layout->addLayout(m_notices);
    layout->addWidget(m_setting);
    layout->addStretch();
    return makeScroller(page);
}

QWidget* RunView::makeBreakdown()
{
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    for (const QString& title : {tr("Operator"), tr("Provider and work")}) {
        TimeTable* table =
            m_groups.emplace_back(new TimeTable(title, {{title}, {tr("Time (ms)"), 10, true}, {tr("Share"), 8, true}}));
        splitter->addWidget(table);
        connect(table, &TimeTable::nodesSelected, this, &RunView::nodesSelected);
    }
    splitter->setSizes({1000, 1000});
    return splitter;
}

void RunView::setRuns(const ProfileRunPtr& run, const std::vector<ProfileRunPtr>& all)
{
    fillSummary(run, all);
    fillNodes(*run);
    fillBreakdown(*run);
    m_timeline->setRun(run);
    m_comparison->setRuns(run, all);
}

void RunView::selectNodes(const std::vector<std::string>& nodes)
{
    m_nodes->selectNodes(nodes);
    m_timeline->selectNodes(nodes);
}

void RunView::fillSummary(const ProfileRunPtr& run, const std::vector<ProfileRunPtr>& all)
{
    std::size_t next = 0;
    QStringList others;
    for (const Figure& figure : figures()) {
        if (figure.isHeadline) {
            m_metrics[next]->setVisible(!figure.isOfDecoders || run->tokens);
            m_metrics[next++]->setValue(figure.text(*run));
        } else {
            others << tr("%1: %2").arg(figure.title, figure.text(*run));
        }
    }
    m_setting->setText(settingText(*run) + '\n' + others.join(" · "));

    clearLayout(m_notices);
    const auto addBanner = [this](Banner::Kind kind, const QString& text, const std::vector<std::string>& nodes) {
        auto* banner = new Banner;
        banner->setDismissible(false);
        m_notices->addWidget(banner);
        banner->showMessage(kind, text, nodes.empty() ? QString() : tr("Select"),
                            [this, nodes] { emit nodesSelected(nodes); });
    };
    if (const ProfileRunPtr partner = partnerOf(run, all))
        addBanner(Banner::Kind::Info, describe(compareLatency(*partner, *run), partner->label, run->label), {});
    const RunNodes nodes(*run);
    for (const Notice& notice : noticesOf(*run))
        addBanner(kindOf(notice.severity), notice.text, nodes.origins(notice.nodes));
}

void RunView::fillNodes(const ProfileRun& run)
{
    const RunNodes nodes(run);
    const double total = kernelMs(run);
    const double longest = run.kernels.empty() ? 0 : std::ranges::max_element(run.kernels, {}, &Kernel::ms)->ms;
    QList<QTreeWidgetItem*> rows;
    for (std::size_t index = 0; index < run.kernels.size(); ++index) {
        const Kernel& kernel = run.kernels[index];
        const bool isPartition = kernel.kind == KernelKind::Partition;
        const QString title = kernelTitle(run, index);
        auto* row = new TimeRow({kernel.nodes.empty() && !isPartition ? tr("%1 (added)").arg(title) : title,
                                 operatorTitle(kernel), providerTitle(kernel.provider)},
                                nodes.origins(kernel));
        if (kernel.nodes.empty() && !isPartition)
            row->setToolTip(
                Name, plainToolTip(tr("“%1” is the runtime's own: no node of the model stands for it.").arg(title)));
        row->setTime(Time, kernel.ms, longest);
        row->setNumber(Share, formatShare(total > 0 ? kernel.ms / total : 0), kernel.ms);
        for (const std::string& name : kernel.nodes) {
            if (const ProfiledNode* node = nodes.find(name)) {
                showPrediction(*row, *node);
                if (isPartition || kernel.nodes.size() > 1)
                    row->addChild(nodeRow(*node, nodes));
            }
        }
        rows << row;
    }
    for (const ProfiledNode& node : run.nodes)
        if (!node.kernel && !node.provider.empty())
            rows << nodeRow(node, nodes);
    m_nodes->setRows(rows);
    if (!m_search->text().isEmpty())
        m_nodes->filter(m_search->text());
}

void RunView::fillBreakdown(const ProfileRun& run)
{
    const RunNodes nodes(run);
    const double total = kernelMs(run);
    const auto rowsBy = [&](Grouping grouping) {
        QList<QTreeWidgetItem*> rows;
        for (const TimeShare& share : timeBy(grouping, run)) {
            std::vector<std::string> members;
            for (const std::size_t kernel : share.kernels)
                std::ranges::copy(nodes.origins(run.kernels[kernel]), std::back_inserter(members));
            auto* row = new TimeRow({share.title}, members);
            if (grouping == Grouping::Provider)
                row->setIcon(0, iconOf(Icon::Device));
            row->setTime(1, share.ms, total);
            row->setText(2, formatShare(total > 0 ? share.ms / total : 0));
            rows << row;
        }
        return rows;
    };
    m_groups[0]->setRows(rowsBy(Grouping::Operator));
    m_groups[1]->setRows(rowsBy(Grouping::Provider) + rowsBy(Grouping::Kind));
}

} // namespace qs
