#include "views/nodes/NodesPane.h"

#include "views/common/EmptyState.h"
#include "views/common/Job.h"
#include "views/common/Layouts.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"
#include "views/nodes/NodeTableModel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTreeView>

namespace qs {

using Column = NodeRow::Column;

NodesPane::NodesPane(QWidget* parent)
    : QWidget(parent), m_job(new Job(this)), m_model(new NodeTableModel(this)), m_table(new QTreeView),
      m_empty(new EmptyState(m_table))
{
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(makeToolbar());
    column->addWidget(m_empty, 1);
    setUpTable();
}

QWidget* NodesPane::makeToolbar()
{
    m_filter = makeSearchField(tr("Filter by name, operator, status or type"));
    m_filter->setMaximumWidth(fontMetrics().horizontalAdvance('0') * 50);
    m_withAbsorbed = new QCheckBox(tr("Absorbed nodes too"));
    m_withAbsorbed->setToolTip(plainToolTip(meaningOf(Status::Absorbed)));
    m_count = new ElidedLabel(TextStyle::Muted);
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_edit = makeButton(tr("Edit Selected"), ButtonStyle::Normal, Icon::Edit);
    QPushButton* selectAll = makeButton(tr("Select All"), ButtonStyle::Flat);

    connect(m_filter, &QLineEdit::textChanged, this, &NodesPane::refresh);
    connect(m_withAbsorbed, &QCheckBox::toggled, this, &NodesPane::refresh);
    connect(selectAll, &QPushButton::clicked, m_table, &QTreeView::selectAll);
    connect(m_edit, &QPushButton::clicked, this,
            [this] { openEditMenu(m_edit->mapToGlobal(m_edit->rect().bottomLeft())); });

    auto* bar = new QWidget;
    QHBoxLayout* row = makeRow(bar, spacing::wide);
    row->setContentsMargins(spacing::normal, spacing::normal - 2, spacing::normal, 2);
    row->addWidget(m_filter, 3);
    row->addWidget(m_withAbsorbed);
    row->addWidget(m_count, 1);
    row->addWidget(selectAll);
    row->addWidget(m_edit);
    return bar;
}

void NodesPane::setUpTable()
{
    m_table->setModel(m_model);
    styleTable(m_table, tr("Nodes"), {int(Column::Position), int(Column::Macs), int(Column::Bytes)});
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);

    QHeaderView* header = m_table->header();

    int column = 0;
    for (const int letters : {8, 0, 18, 0, 13, 9, 9, 10, 11})
        fitColumn(m_table, column++, letters);
    fitColumn(m_table, int(Column::Status), 0, titlesOf<Status>());
    fitColumn(m_table, int(Column::Macs), 0, {formatCount(888'800)});
    stretchNameColumn(m_table, int(Column::Name));
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(int(Column::Position), Qt::AscendingOrder);

    connect(header, &QHeaderView::sortIndicatorChanged, this, &NodesPane::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &NodesPane::reportSelection);
    connect(m_table, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { openEditMenu(m_table->viewport()->mapToGlobal(at)); });
}

void NodesPane::setAnalysis(AnalysisPtr analysis)
{
    m_analysis = std::move(analysis);
    if (!m_analysis) {
        const QScopedValueRollback following(m_followingSelection, true);
        m_model->setRows({});
    }
    refresh();
}

void NodesPane::setSelectedNodes(const std::vector<std::string>& nodes)
{
    if (nodes == m_selected)
        return;
    m_selected = nodes;
    if (isVisible())
        showSelection();
}

void NodesPane::showEvent(QShowEvent*)
{
    refresh();
}

void NodesPane::refresh()
{
    m_job->cancel();
    if (!m_analysis)
        return m_empty->showMessage({Icon::Table, tr("Not checked yet"),
                                     tr("The nodes are listed once the model has been checked against the target.")});
    if (!isVisible())
        return;
    const NodeQuery query{m_filter->text(), m_withAbsorbed->isChecked(),
                          Column(m_table->header()->sortIndicatorSection()),
                          m_table->header()->sortIndicatorOrder() == Qt::DescendingOrder};
    m_job->start(
        {}, [analysis = m_analysis, query](const Task& task) { return nodeRows(*analysis, query, task); },
        [this](std::vector<NodeRow> rows) {
            const QScopedValueRollback following(m_followingSelection, true);
            m_model->setRows(std::move(rows));
            m_table->setColumnHidden(int(Column::Format), !m_analysis->plan);
            m_count->setText(tr("%Ln node(s)", nullptr, m_model->rowCount()));
            showSelection();
            if (m_model->rowCount() > 0)
                return m_empty->showContent();
            m_empty->showMessage({Icon::Search, tr("No node matches"), {}, tr("Show All"), [this] {
                                      m_withAbsorbed->setChecked(m_withAbsorbed->isChecked() ||
                                                                 m_filter->text().isEmpty());
                                      m_filter->clear();
                                  }});
        });
}

void NodesPane::showSelection()
{
    const std::unordered_set<std::string_view> selected(m_selected.begin(), m_selected.end());
    const auto& rows = m_model->rows();
    QItemSelection ranges;
    for (int first = 0; first < std::ssize(rows) && !selected.empty(); ++first) {
        int end = first;
        while (end < std::ssize(rows) && selected.contains(rows[end].name))
            ++end;
        if (end > first)
            ranges.select(m_model->index(first, 0), m_model->index(end - 1, m_model->columnCount() - 1));
        first = end;
    }
    const QScopedValueRollback following(m_followingSelection, true);
    m_table->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!ranges.isEmpty() && !m_table->hasFocus())
        m_table->scrollTo(ranges.constFirst().topLeft());
    m_edit->setEnabled(!m_selected.empty());
}

void NodesPane::reportSelection()
{
    if (m_followingSelection)
        return;
    std::set<int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    m_selected.clear();
    for (const int row : rows)
        m_selected.push_back(m_model->rows()[row].name);
    m_edit->setEnabled(!m_selected.empty());
    emit nodesSelected(m_selected);
}

void NodesPane::openEditMenu(const QPoint& at)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit editMenuOpening(menu);
    menu->addSeparator();
    menu->addActions(m_table->actions());
    menu->popup(at);
}

} // namespace qs
