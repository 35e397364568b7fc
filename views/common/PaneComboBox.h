#pragma once

#include <QComboBox>

namespace qs {

/// A combo box for scrolling panes: it shrinks to its room, and the wheel passes over it without changing it.
class PaneComboBox : public QComboBox {
public:
    explicit PaneComboBox(const QString& accessibleName);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace qs
