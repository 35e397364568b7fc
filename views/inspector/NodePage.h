#pragma once

#include "views/inspector/InspectorPage.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace qs {

class ChoicesEditor;
class ElidedLabel;
class IconLabel;
class PropertyList;
class Section;

/// The selected nodes: their verdict and choices and, for a single one, its inputs, outputs and attributes.
class NodePage : public InspectorPage {
    Q_OBJECT

public:
    NodePage();

    void refresh() override;

private:
    QWidget* makeHeading();
    void showManual();
    QWidget* makeVerdict();
    QWidget* makeChoices();
    void refreshVerdict(const Node& node);
    void refreshSeveral();
    void refreshChoices();
    void refreshDetails(const Node& node);
    const std::vector<std::string>& editedNodes() const;

    QLabel* m_title = nullptr;
    ElidedLabel* m_name = nullptr;
    QWidget* m_verdict = nullptr;
    IconLabel* m_statusIcon = nullptr;
    QLabel* m_status = nullptr;
    QLabel* m_confidence = nullptr;
    QLabel* m_reason = nullptr;
    QLabel* m_remedy = nullptr;
    Section* m_choices = nullptr;
    ChoicesEditor* m_editor = nullptr;
    QCheckBox* m_keepInFloat = nullptr;
    QCheckBox* m_allRepeats = nullptr;
    QLabel* m_notes = nullptr;
    QPushButton* m_startPlanning = nullptr;
    PropertyList* m_inputs;
    PropertyList* m_outputs;
    PropertyList* m_attributes;
    PropertyList* m_cost;
    QToolButton* m_help = nullptr;
};

} // namespace qs
