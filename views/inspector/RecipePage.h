#pragma once

#include "views/inspector/InspectorPage.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;

namespace qs {

class ChoicesEditor;
class PropertyList;

/// The recipe from its weakest level to its strongest: defaults, rules, overrides; and the ways to recover accuracy.
class RecipePage : public InspectorPage {
    Q_OBJECT

public:
    RecipePage();

    void refresh() override;

private:
    QWidget* makeSizeLimit();
    QWidget* makeRules();
    QWidget* makeOverrides();
    QWidget* makeRecovery();
    QWidget* makeRuleRow(std::size_t position);
    void refreshOverrides();
    /// A `position` past the last rule adds one.
    void editRule(std::size_t position);
    void change(const QString& undoTitle, const std::function<void(Recipe&)>& edit);

    ChoicesEditor* m_defaults;
    QWidget* m_sizeRow = nullptr;
    QDoubleSpinBox* m_size = nullptr;
    QVBoxLayout* m_rules = nullptr;
    std::optional<std::vector<Rule>> m_shownRules;
    PropertyList* m_overrides;
    QLabel* m_noOverrides = nullptr;
    QPushButton* m_clearOverrides = nullptr;
    std::map<Recovery, QComboBox*> m_recovery;
};

} // namespace qs
