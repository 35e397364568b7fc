#include "views/common/Tables.h"

#include "views/theme/Theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>
#include <QTreeView>

namespace qs {
namespace {

/// A spreadsheet would take a pasted name such as "=cmd" for a formula.
QString cellText(const QModelIndex& index, bool isNumber)
{
    const QString text = index.data().toString().simplified();
    const bool looksLikeFormula = !isNumber && !text.isEmpty() && QStringLiteral("=+-@\"").contains(text.front());
    return looksLikeFormula ? '\'' + text : text;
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

} // namespace qs
