#include "views/common/PaneComboBox.h"

#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace qs {

PaneComboBox::PaneComboBox(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setMaxVisibleItems(16);
    setIconSize({14, 14});
    setItemDelegate(new QStyledItemDelegate(this));
}

void PaneComboBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace qs
