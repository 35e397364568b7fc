#pragma once

#include "views/inspector/InspectorPage.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace qs {

class ElidedLabel;
class PropertyList;
class Section;
class WeightMaps;
class WeightsView;
struct TensorFacts;

/// The selected tensor: where it goes, how it is quantized, the user's overrides, and a constant's values.
class TensorPage : public InspectorPage {
    Q_OBJECT

public:
    TensorPage();

    void refresh() override;

private:
    QWidget* makeOverrides();
    void refreshQuantization(const TensorFacts& facts);
    void refreshOverrides(const TensorFacts& facts);
    TensorChoices choices() const;
    void apply(const TensorChoices& choices, const QString& undoTitle);
    void applyRange();

    QLabel* m_title;
    ElidedLabel* m_name;
    PropertyList* m_about;
    PropertyList* m_quantization;
    WeightsView* m_weights;
    WeightMaps* m_maps;
    Section* m_overrides = nullptr;
    QFormLayout* m_form = nullptr;
    QComboBox* m_type = nullptr;
    QComboBox* m_granularity = nullptr;
    QComboBox* m_method = nullptr;
    QComboBox* m_symmetric = nullptr;
    QLineEdit* m_low = nullptr;
    QLineEdit* m_high = nullptr;
    QPushButton* m_reset = nullptr;
    std::string m_shownTensor;
};

} // namespace qs
