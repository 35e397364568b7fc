#pragma once

#include <QMenu>

namespace qs {

class Feedback;

/// Chooses the language that the window has from its next start on.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(Feedback& feedback, QWidget* parent);
};

/// Uses the language that the user chose last, or else the system's.
void restoreLanguage();

} // namespace qs
