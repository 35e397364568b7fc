#pragma once

#include "views/inspector/InspectorPage.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace qs {

class ChoicesEditor;

/// Edits one rule, and counts the nodes that it matches as the user types.
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    RuleDialog(Rule rule, InspectorState state, QWidget* parent);

    const Rule& rule() const { return m_rule; }

private:
    void refresh();

    Rule m_rule;
    InspectorState m_state;
    QLineEdit* m_ops;
    QLineEdit* m_pattern;
    QLineEdit* m_group;
    QLabel* m_matches;
    ChoicesEditor* m_editor;
    QPushButton* m_accept = nullptr;
};

/// "Conv, Gemm · *head*": what a rule applies to.
QString conditionText(const Rule& rule);

} // namespace qs
