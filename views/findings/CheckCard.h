#pragma once

#include "core/workspace/check/Check.h"

#include <QWidget>

namespace qs {

/// A check in full: its verdict, its figures, and each finding with the next step.
class CheckCard : public QWidget {
    Q_OBJECT

public:
    explicit CheckCard(const Check& check, QWidget* parent = nullptr);
};

/// A tick only for a clean check.
QIcon iconOf(const Check& check);

} // namespace qs
