#pragma once

#include "core/base/Spelling.h"

#include <QStyledItemDelegate>

class QTreeView;

namespace qs {

/// The value that a column sorts by: pass it to setSortRole.
inline constexpr int sortRole = Qt::UserRole + 100;
/// From 0 to 1: the length of the bar that NumberDelegate draws behind the text.
inline constexpr int barRole = Qt::UserRole + 101;

/// Right-aligned with equal-width digits, over a proportional bar where the item has a barRole.
class NumberDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

/// Gives a QTreeView or QTreeWidget the look of every table in the window: flat, whole-row selection, a
/// NumberDelegate on `numberColumns`, and Copy for the selected rows.
void styleTable(QTreeView* view, const QString& accessibleName, const std::vector<int>& numberColumns = {});

/// Gives the column the spare width that its names need, and no more, lest the eye lose its row.
void stretchNameColumn(QTreeView* view, int column);
/// Makes the column as wide as its title, as that many digits, and as each of the words behind an icon.
void fitColumn(QTreeView* view, int column, int letters, const QStringList& words = {});

/// For fitColumn: the translated titles of all the values of an enum.
template <Spelled Enum>
QStringList titlesOf()
{
    QStringList titles;
    for (const auto& spelling : spellings(Enum{}))
        titles << titleOf(spelling.value);
    return titles;
}

} // namespace qs
