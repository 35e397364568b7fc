#pragma once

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

} // namespace qs
