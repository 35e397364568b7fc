#include "views/common/Tables.h"

#include "core/base/Csv.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>
#include <QTreeView>

namespace qs {
namespace {

QString cellText(const QModelIndex& index, bool isNumber)
{
    const QString text = index.data().toString().simplified();
    return isNumber ? text : spreadsheetText(text);
}

void copySelectedRows(const QTreeView& view, const std::vector<int>& numberColumns)
{
    QModelIndexList rows = view.selectionModel()->selectedRows();
    std::sort(rows.begin(), rows.end());
    QStringList lines;
    for (const QModelIndex& row : std::as_const(rows)) {
        QStringList cells;
        for (int column = 0; column < view.model()->columnCount(row.parent()); ++column)
            if (!view.isColumnHidden(column))
                cells << cellText(row.siblingAtColumn(column), std::ranges::contains(numberColumns, column));
        lines << cells.join('\t');
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem filled = option;
        initStyleOption(&filled, index);
        const QStyle* style = option.widget->style();
        if (filled.textElideMode == Qt::ElideMiddle && filled.text.contains('/')) {
            const QRect room = style->subElementRect(QStyle::SE_ItemViewItemText, &filled, option.widget);
            filled.text = elidedName(filled.text, filled.fontMetrics, room.width() - spacing::section);
        }
        style->drawControl(QStyle::CE_ItemViewItem, &filled, painter, option.widget);
    }
};

/// Puts the titles of number columns over their digits, whatever the model says.
class TableHeader : public QHeaderView {
public:
    TableHeader(std::vector<int> numberColumns, QWidget* parent)
        : QHeaderView(Qt::Horizontal, parent), m_numberColumns(std::move(numberColumns))
    {
        setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        setTextElideMode(Qt::ElideRight);
        setStretchLastSection(true);
    }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int column) const override
    {
        QHeaderView::initStyleOptionForIndex(option, column);
        if (std::ranges::contains(m_numberColumns, column))
            option->textAlignment = Qt::AlignRight | Qt::AlignVCenter;
    }

private:
    std::vector<int> m_numberColumns;
};

class ColumnStretcher : public QObject {
public:
    ColumnStretcher(QTreeView* view, int column, int widest)
        : QObject(view), m_view(view), m_header(view->header()), m_column(column), m_widest(widest)
    {
        m_header->installEventFilter(this);
        connect(m_header, &QHeaderView::sectionResized, this, [this](int section) {
            if (section != m_column)
                stretch();
        });
        connect(m_header, &QHeaderView::geometriesChanged, this, &ColumnStretcher::stretch, Qt::QueuedConnection);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            stretch();
        return false;
    }

private:
    void stretch()
    {
        const int room = m_header->width() - m_header->length() + m_header->sectionSize(m_column);
        // It only grows, so that scrolling does not move the figures.
        m_needed = m_view->model() && m_view->model()->rowCount() > 0
                       ? std::max(m_needed, m_view->sizeHintForColumn(m_column) + (2 * spacing::section))
                       : 0;
        m_header->resizeSection(m_column,
                                std::clamp(std::min(room, std::max(m_needed, m_widest / 3)), m_widest / 6, m_widest));
    }

    QAbstractItemView* m_view;
    QHeaderView* m_header;
    int m_column;
    int m_widest;
    int m_needed = 0;
};

} // namespace

void NumberDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const double share = std::clamp(index.data(barRole).toDouble(), 0.0, 1.0);
    if (!(share > 0))
        return;
    QRectF bar = QRectF(option.rect).adjusted(3, 3, -3, -3);
    bar.setLeft(bar.right() - std::max(1.0, bar.width() * share));
    QColor color = Theme::colors().accent;
    color.setAlphaF(0.18F);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(color);
    painter->drawRoundedRect(bar, 2, 2);
    painter->restore();
}

void NumberDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
    option->textElideMode = Qt::ElideNone;
    option->font = Theme::numberFont(option->font);
}

void styleTable(QTreeView* view, const QString& accessibleName, const std::vector<int>& numberColumns)
{
    // A header that its owner has already set up keeps its settings.
    const QByteArray headerState = view->model() ? view->header()->saveState() : QByteArray();
    view->setHeader(new TableHeader(numberColumns, view));
    if (!headerState.isEmpty())
        view->header()->restoreState(headerState);

    view->setAccessibleName(accessibleName);
    view->setFrameShape(QFrame::NoFrame);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setIconSize({14, 14});
    view->setItemDelegate(new NameDelegate(view));
    for (const int column : numberColumns)
        view->setItemDelegateForColumn(column, new NumberDelegate(view));

    auto* copy = new QAction(Tr::tr("Copy"), view);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(copy, &QAction::triggered, view,
                     [view, numberColumns] { copySelectedRows(*view, numberColumns); });
    view->addAction(copy);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void stretchNameColumn(QTreeView* view, int column)
{
    constexpr int mostLetters = 56;
    view->header()->setStretchLastSection(false);
    new ColumnStretcher(view, column, view->fontMetrics().horizontalAdvance('0') * mostLetters);
}

void fitColumn(QTreeView* view, int column, int letters, const QStringList& words)
{
    const QFontMetrics metrics = view->fontMetrics();
    const QString title = view->model()->headerData(column, Qt::Horizontal).toString();
    int width = std::max((metrics.horizontalAdvance('0') * letters) + (letters > 0 ? spacing::normal : 0),
                         metrics.horizontalAdvance(title) + 2 * spacing::wide);
    for (const QString& word : words)
        width = std::max(width, metrics.horizontalAdvance(word) + view->iconSize().width() + 2 * spacing::wide);
    view->setColumnWidth(column, width);
}

} // namespace qs
