#include "views/graph/OutlinePane.h"

#include "views/common/EmptyState.h"
#include "views/common/Job.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/graph/GraphCanvas.h"
#include "views/graph/GraphView.h"
#include "views/graph/OutlineModel.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace qs {

namespace {

/// More rows than this make the list slow, and nobody reads them; Select All still takes every match.
constexpr std::size_t mostListedMatches = 2000;

/// The title, then the detail in the room that is left.
class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QStyleOptionViewItem filled = option;
        initStyleOption(&filled, index);
        QRect room = option.widget->style()->subElementRect(QStyle::SE_ItemViewItemText, &filled, option.widget);
        room.adjust(option.fontMetrics.horizontalAdvance(filled.text) + spacing::wide - 2, 0, -spacing::tight, 0);
        if (room.width() < 20)
            return;
        painter->save();
        painter->setPen(Theme::colors().mutedText);
        painter->drawText(
            room, Qt::AlignVCenter,
            elidedName(index.data(OutlineModel::detailRole).toString(), option.fontMetrics, room.width()));
        painter->restore();
    }
};

} // namespace

struct OutlinePane::Parts : QObject {
    OutlinePane* pane;
    GraphState* state;
    QWidget* canvas;
    QLineEdit* field = makeSearchField(OutlinePane::tr("Search the graph"));
    QWidget* summary = new QWidget;
    QLabel* count = makeLabel({}, TextStyle::Muted);
    QTreeView* tree = new QTreeView;
    EmptyState* pages = new EmptyState(tree);
    OutlineModel* model = new OutlineModel(tree);
    Job* searchJob = new Job(pane);
    Path searchedFile;
    std::vector<Match> matches;
    bool isSyncing = false;
    /// Enter came before the matches did.
    bool wantsFirstMatch = false;

    Parts(OutlinePane* owner, GraphView* view) : pane(owner), state(view->canvas()->state()), canvas(view->canvas())
    {
        field->setToolTip(
            plainToolTip(OutlinePane::tr("Finds names, operators, tensors and statuses. To look in only one "
                                         "of them, write name:, op:, tensor: or status: before a word.")));
        field->installEventFilter(this);
        tree->setModel(model);
        tree->setAccessibleName(OutlinePane::tr("Outline"));
        tree->setItemDelegate(new EntryDelegate(tree));
        tree->setHeaderHidden(true);
        tree->setFrameShape(QFrame::NoFrame);
        tree->setUniformRowHeights(true);
        tree->setIndentation(14);
        tree->setTextElideMode(Qt::ElideMiddle);
        tree->setIconSize({14, 14});
        tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
        tree->setContextMenuPolicy(Qt::CustomContextMenu);

        QPushButton* selectAll = makeButton(OutlinePane::tr("Select All"), ButtonStyle::Flat);
        auto* row = new QHBoxLayout(summary);
        row->setContentsMargins(spacing::tight, 0, 0, 0);
        row->addWidget(count, 1);
        row->addWidget(selectAll);
        auto* head = new QVBoxLayout;
        head->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::tight);
        head->setSpacing(spacing::tight);
        head->addWidget(field);
        head->addWidget(summary);
        QVBoxLayout* layout = makeColumn(pane, 0);
        layout->addLayout(head);
        layout->addWidget(pages, 1);

        connect(field, &QLineEdit::textChanged, this, &Parts::startSearch);
        connect(selectAll, &QPushButton::clicked, this, [this] { choose(matches); });
        connect(tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Parts::chooseRows);
        connect(tree, &QTreeView::clicked, this, &Parts::chooseRows);
        connect(tree, &QWidget::customContextMenuRequested, this, [this, view](QPoint point) {
            emit view->canvas()->menuRequested(tree->viewport()->mapToGlobal(point));
        });
        connect(state, &GraphState::sceneChanged, this, [this](const ScenePtr& before) {
            if (!state->scene())
                tree->scrollToTop();
            if (!before)
                followMarkup();
        });
        connect(state, &GraphState::markupChanged, this, &Parts::followMarkup);
        connect(state, &GraphState::selectionChanged, this, &Parts::followSelection);
        followMarkup();
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        switch (key->key()) {
        case Qt::Key_Return:
        case Qt::Key_Enter: stepMatch(key->modifiers() & Qt::ShiftModifier ? -1 : 1); return true;
        case Qt::Key_Down: stepMatch(1); return true;
        case Qt::Key_Up: stepMatch(-1); return true;
        case Qt::Key_Escape:
            field->clear();
            canvas->setFocus();
            return true;
        default: return false;
        }
    }

    void stepMatch(int step)
    {
        wantsFirstMatch = searchJob->isRunning();
        const int rows = model->rowCount({});
        if (wantsFirstMatch || matches.empty())
            return;
        const bool isOnOne = tree->selectionModel()->selectedRows().size() == 1;
        const int current = isOnOne ? tree->currentIndex().row() : step > 0 ? -1 : 0;
        tree->selectionModel()->setCurrentIndex(model->index((current + step + rows) % rows, 0, {}),
                                                QItemSelectionModel::ClearAndSelect);
        // The row may have been marked already, as one of many selected nodes or as one that was scrolled away from.
        chooseRows();
    }

    void followMarkup()
    {
        const QScopedValueRollback syncing(isSyncing, true);
        // An edit of the model keeps its file, and the search with it.
        if (state->model() && std::exchange(searchedFile, state->model()->path()) != searchedFile)
            field->clear();
        model->setMarkup(state->markup());
        tree->viewport()->update();
        startSearch();
    }

    void startSearch()
    {
        const QString query = field->text().trimmed();
        if (query.isEmpty() || !state->scene()) {
            searchJob->cancel();
            showMatches(std::nullopt);
            return;
        }
        searchJob->start(
            {},
            [outline = state->scene()->outline, diagnosis = state->annotations().diagnosis, query](const Task& task) {
                return search(*outline, query, diagnosis.get(), task);
            },
            [this](std::vector<Match> found) { showMatches(std::move(found)); });
    }

    void showMatches(std::optional<std::vector<Match>> found)
    {
        matches = found.value_or(std::vector<Match>());
        const bool changesMode = !tree->rootIsDecorated() || found;
        if (found)
            found->resize(std::min(found->size(), mostListedMatches));
        tree->setRootIsDecorated(!found);
        summary->setVisible(!matches.empty());
        count->setText(OutlinePane::tr("%n match(es)", nullptr, int(matches.size())));
        if (found && matches.empty())
            pages->showMessage(
                {Icon::Search, OutlinePane::tr("Nothing matches"),
                 OutlinePane::tr("Try part of a name, an operator such as Conv, or a status such as fallback.")});
        else
            pages->showContent();
        {
            const QScopedValueRollback syncing(isSyncing, true);
            model->setMatches(std::move(found));
        }
        if (std::exchange(wantsFirstMatch, false))
            stepMatch(1);
        else if (changesMode)
            followSelection();
    }

    void chooseRows()
    {
        if (isSyncing)
            return;
        std::vector<Match> chosen;
        for (const QModelIndex& index : tree->selectionModel()->selectedRows())
            chosen.insert(index == tree->currentIndex() ? chosen.begin() : chosen.end(), model->matchAt(index));
        const QScopedValueRollback syncing(isSyncing, true);
        choose(chosen);
    }

    void choose(const std::vector<Match>& chosen)
    {
        const Outline* outline = state->outline();
        if (!outline || chosen.empty())
            return;
        if (chosen.size() == 1 && chosen.front().flow != noFlow) {
            state->selectFlow(chosen.front().flow);
            state->reveal(outline->cardOf(chosen.front().item));
            return;
        }
        std::vector<ItemId> items;
        for (const Match& match : chosen) {
            // A match on a main node shows its card rather than opening it.
            const bool isMain =
                !tree->rootIsDecorated() && (*outline)[outline->cardOf(match.item)].node == (*outline)[match.item].node;
            if (match.flow == noFlow)
                items.push_back(isMain ? outline->cardOf(match.item) : match.item);
        }
        state->selectItems(items);
        if (!items.empty())
            state->reveal(items.front());
    }

    void followSelection()
    {
        if (isSyncing)
            return;
        const QScopedValueRollback syncing(isSyncing, true);
        constexpr std::size_t mostMarkedRows = 200;
        QItemSelection rows;
        for (const ItemId item : state->selectedItems() | std::views::take(mostMarkedRows))
            if (const QModelIndex index = model->indexOf(item); index.isValid())
                rows.select(index, index);
        tree->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
        if (rows.isEmpty())
            return;
        tree->selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        tree->scrollTo(rows.front().topLeft());
    }
};

OutlinePane::OutlinePane(GraphView* view, QWidget* parent)
    : QWidget(parent), m_parts(std::make_unique<Parts>(this, view))
{
}

OutlinePane::~OutlinePane() = default;

void OutlinePane::focusSearch()
{
    m_parts->field->setFocus(Qt::ShortcutFocusReason);
    m_parts->field->selectAll();
}

} // namespace qs
