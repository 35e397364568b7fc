#include "views/diff/DiffView.h"

#include "core/present/diff/Diff.h"
#include "views/common/EmptyState.h"
#include "views/common/Job.h"
#include "views/common/Layouts.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"
#include "views/graph/GraphCanvas.h"
#include "views/graph/GraphView.h"
#include "views/theme/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

#include <array>

namespace qs {

namespace {

using DiffPtr = std::shared_ptr<const Diff>;

class ChangeList : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Lists the changes from `least` up. The model's own properties come last, and only with all the rest.
    void show(DiffPtr diff, ChangeKind least)
    {
        beginResetModel();
        m_diff = std::move(diff);
        m_rows.clear();
        m_properties = m_diff && least == ChangeKind::Renamed ? m_diff->properties : std::vector<PropertyChange>();
        if (m_diff)
            for (const Change& change : m_diff->changes)
                if (change.kind >= least)
                    m_rows.push_back(&change);
        endResetModel();
    }

    const std::vector<const Change*>& rows() const { return m_rows; }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size() + m_properties.size());
    }
    int columnCount(const QModelIndex&) const override { return 4; }

    QVariant headerData(int column, Qt::Orientation, int role) const override
    {
        const QStringList titles{DiffView::tr("Change"), DiffView::tr("Node"), DiffView::tr("Operator"),
                                 DiffView::tr("Details")};
        return role == Qt::DisplayRole ? titles.value(column) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (index.row() >= std::ssize(m_rows)) {
            const PropertyChange& change = m_properties[index.row() - m_rows.size()];
            const QStringList cells{DiffView::tr("Model"), change.property, {}, change.text()};
            return role == Qt::DisplayRole ? cells[index.column()] : QVariant();
        }
        const Change& change = *m_rows[index.row()];
        if (role == Qt::ToolTipRole && !change.details.isEmpty())
            return plainToolTip(change.details.join('\n'));
        if (role == Qt::DecorationRole && index.column() == 0)
            return colorOf(change.kind, Theme::shade());
        if (role != Qt::DisplayRole)
            return {};
        switch (index.column()) {
        case 0: return titleOf(change.kind);
        case 1: return change.after == noItem ? m_diff->nameBefore(change) : m_diff->nameAfter(change);
        case 2: return m_diff->operatorOf(change);
        default: return change.details.join(QStringLiteral(";  "));
        }
    }

private:
    DiffPtr m_diff;
    std::vector<const Change*> m_rows;
    std::vector<PropertyChange> m_properties;
};

} // namespace

struct DiffView::Parts : QObject {
    struct Side {
        ElidedLabel* title = new ElidedLabel(TextStyle::Strong);
        GraphView* view = new GraphView;

        GraphCanvas& canvas() const { return *view->canvas(); }
        GraphState& state() const { return *view->canvas()->state(); }
    };

    DiffView* owner;
    std::array<Side, 2> sides;
    Job* job = new Job(owner);
    ElidedLabel* summary = new ElidedLabel;
    QComboBox* filter = new QComboBox;
    QTreeView* table = new QTreeView;
    EmptyState* pages = new EmptyState(table);
    ChangeList* list = new ChangeList(table);
    DiffPtr diff;
    bool isFollowing = false;
    QComboBox* tolerance = new QComboBox;
    std::array<ModelPtr, 2> models;

    explicit Parts(DiffView* view) : owner(view)
    {
        auto* graphs = new QSplitter;
        for (const int side : {0, 1}) {
            graphs->addWidget(buildSide(side));
            connect(&sides[side].canvas(), &GraphCanvas::viewChanged, this, [this, side] {
                if (!sides[side].canvas().isAtBeginning())
                    followView(side);
            });
            connect(&sides[side].state(), &GraphState::selectionChanged, this, [this, side](GraphState::Origin origin) {
                if (origin == GraphState::Origin::User)
                    followSelection(side);
            });
        }
        graphs->setChildrenCollapsible(false);
        graphs->setSizes({1000, 1000});
        auto* halves = new QSplitter(Qt::Vertical);
        halves->addWidget(graphs);
        halves->addWidget(buildList());
        halves->setSizes({700, 300});
        makeColumn(owner, 0)->addWidget(halves);

        const auto explain = [this](const QString& reason) {
            pages->showMessage({Icon::Warning, DiffView::tr("The models are not compared"), reason});
        };
        connect(job, &Job::failed, this, explain);
        connect(job, &Job::cancelled, this, [explain] { explain(DiffView::tr("The comparison was cancelled.")); });
    }

    static QWidget* stack(std::initializer_list<QWidget*> bar, QWidget* content)
    {
        auto* widget = new QWidget;
        auto* row = new QHBoxLayout;
        row->setContentsMargins(spacing::wide, spacing::tight, spacing::normal, spacing::tight);
        row->addStrut(28);
        for (QWidget* part : bar)
            row->addWidget(part, row->count() == 1 ? 1 : 0);
        QVBoxLayout* column = makeColumn(widget, 0);
        column->addLayout(row);
        column->addWidget(content, 1);
        return widget;
    }

    QWidget* buildSide(int side)
    {
        GraphView* view = sides[side].view;
        view->setObjectName(side == 0 ? "before" : "after");
        view->action(GraphView::Action::Legend)->setChecked(false);
        connect(view, &GraphView::cutRequested, owner, &DiffView::cutRequested);
        connect(view, &GraphView::exported, owner, &DiffView::exported);
        if (side == 0)
            return stack({sides[side].title}, view);
        QToolButton* close = makeToolButton(Icon::Close, DiffView::tr("Close Comparison"));
        connect(close, &QToolButton::clicked, owner, &DiffView::closeRequested);
        return stack({sides[side].title, close}, view);
    }

    QWidget* buildList()
    {
        filter->setAccessibleName(DiffView::tr("Changes to list"));
        filter->addItem(DiffView::tr("All changes"), int(ChangeKind::Renamed));
        filter->addItem(DiffView::tr("Without renames"), int(ChangeKind::Retyped));
        filter->addItem(DiffView::tr("Without renames and types"), int(ChangeKind::Changed));
        connect(filter, &QComboBox::currentIndexChanged, this, &Parts::fillList);

        table->setModel(list);
        styleTable(table, DiffView::tr("Changes"));
        table->setIconSize({10, 10});
        table->setTextElideMode(Qt::ElideMiddle);
        fitColumn(table, 0, 0, titlesOf<ChangeKind>());
        fitColumn(table, 1, 48);
        fitColumn(table, 2, 22);
        table->header()->setStretchLastSection(true);
        connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
            if (row.isValid() && row.row() < std::ssize(list->rows()) && !isFollowing)
                showChange(*list->rows()[row.row()]);
        });
        tolerance->setAccessibleName(DiffView::tr("Tolerance"));
        tolerance->addItem(DiffView::tr("Exact constants"), 0.0);
        for (const double value : {1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2})
            tolerance->addItem(DiffView::tr("Constants within %L1").arg(value), value);
        connect(tolerance, &QComboBox::activated, this, &Parts::compare);
        return stack({summary, tolerance, filter}, pages);
    }

    void compare()
    {
        job->cancel();
        show(nullptr);
        if (!models[0] || !models[1])
            return;
        job->start(
            DiffView::tr("Comparing the graphs"),
            [both = models, within = tolerance->currentData().toDouble()](const Task& task) {
                return std::make_shared<const Diff>(diffModels(std::make_shared<const Outline>(both[0], task),
                                                               std::make_shared<const Outline>(both[1], task), task,
                                                               within));
            },
            [this](DiffPtr result) { show(std::move(result)); });
    }

    void show(DiffPtr result)
    {
        diff = std::move(result);
        for (const int side : {0, 1}) {
            Annotations annotations{.coloring = Coloring::Operator};
            annotations.changes.emplace();
            if (diff)
                for (const Change& change : diff->changes)
                    if (const ItemId item = side == 0 ? change.before : change.after; item != noItem)
                        annotations.changes->emplace_back(item, change.kind);
            sides[side].state().setOutline(nullptr);
            sides[side].state().setAnnotations(std::move(annotations));
            sides[side].state().setOutline(!diff ? nullptr : side == 0 ? diff->before : diff->after);
        }
        summary->setText(diff ? diff->summary() : QString());
        fillList();
    }

    void fillList()
    {
        list->show(diff, ChangeKind(filter->currentData().toInt()));
        if (!diff)
            pages->showMessage({Icon::Diff, DiffView::tr("Comparing…")});
        else if (diff->changes.empty() && diff->properties.empty())
            pages->showMessage(
                {Icon::Success, DiffView::tr("No differences"),
                 DiffView::tr("Operators, attributes, shapes, types, weights and metadata are the same.")});
        else if (list->rowCount({}) == 0)
            pages->showMessage({Icon::Search, DiffView::tr("No changes of this kind")});
        else
            pages->showContent();
    }

    const std::vector<ItemId>& partnersOf(int side) const
    {
        return side == 0 ? diff->partnersOfBefore : diff->partnersOfAfter;
    }

    /// The item itself if it has a partner, else the nearest one in graph order that has; noItem if there is none.
    ItemId nearestPaired(int side, ItemId item) const
    {
        const std::vector<ItemId>& partners = partnersOf(side);
        for (ItemId distance = 0; distance < std::ssize(partners); ++distance)
            for (const ItemId other : {item + distance, item - distance})
                if (other >= 0 && other < std::ssize(partners) && partners[other] != noItem)
                    return other;
        return noItem;
    }

    /// Puts the partner of what is selected, or else in the middle, at the same place on the other side.
    void followView(int side)
    {
        const Side& leader = sides[side];
        const Side& follower = sides[1 - side];
        if (isFollowing || !diff || !leader.state().scene() || !follower.state().scene())
            return;
        const Scene& scene = *leader.state().scene();
        const std::vector<ItemId>& selected = leader.state().selectedItems();
        const Box* box = selected.empty() ? nullptr : scene.boxOf(selected.front());
        const bool isSelected = box && box->rect.intersects(leader.canvas().visibleArea());
        box = isSelected ? box : leader.canvas().centralBox();
        const ItemId item = box ? nearestPaired(side, isSelected ? selected.front() : box->item) : noItem;
        if (item == noItem)
            return;
        const QScopedValueRollback following(isFollowing, true);
        follower.canvas().setView(follower.state().scene()->boxOf(partnersOf(side)[item])->rect.center(),
                                  leader.canvas().toWidget(scene.boxOf(item)->rect).center(), leader.canvas().zoom());
    }

    void followSelection(int side)
    {
        if (!diff || !sides[side].state().outline())
            return;
        const Outline& outline = *sides[side].state().outline();
        const std::vector<ItemId>& selected = sides[side].state().selectedItems();
        std::vector<ItemId> partners;
        for (const ItemId item : selected)
            if (const ItemId partner = partnersOf(side)[outline.cardOf(item)]; partner != noItem)
                partners.push_back(partner);
        sides[1 - side].state().selectItems(partners, GraphState::Origin::Outside);
        followView(side);

        const ItemId current = selected.empty() ? rootItem : outline.cardOf(selected.front());
        const auto row = std::ranges::find(list->rows(), current, side == 0 ? &Change::before : &Change::after);
        const QScopedValueRollback following(isFollowing, true);
        table->setCurrentIndex(row == list->rows().end() ? QModelIndex()
                                                         : list->index(int(row - list->rows().begin()), 0));
    }

    void showChange(const Change& change)
    {
        for (const int side : {0, 1}) {
            const ItemId item = side == 0 ? change.before : change.after;
            sides[side].state().selectItems(item == noItem ? std::vector<ItemId>() : std::vector{item},
                                            GraphState::Origin::Outside);
        }
        for (const int side : {0, 1})
            if (const ItemId item = side == 0 ? change.before : change.after;
                item != noItem && sides[side].state().scene())
                sides[side].state().reveal(item);
        followView(change.after == noItem ? 0 : 1);
    }
};

DiffView::DiffView(QWidget* parent) : QWidget(parent), m_parts(std::make_unique<Parts>(this)) {}

DiffView::~DiffView() = default;

void DiffView::setModels(ModelPtr before, const QString& beforeTitle, ModelPtr after, const QString& afterTitle)
{
    m_parts->sides[0].title->setText(beforeTitle);
    m_parts->sides[1].title->setText(afterTitle);
    m_parts->models = {std::move(before), std::move(after)};
    m_parts->compare();
}

} // namespace qs
