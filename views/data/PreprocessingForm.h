#pragma once

#include "core/run/data/Preprocessing.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace qs {

/// Edits how images become inputs: for all inputs at once, or for one.
class PreprocessingForm : public QWidget {
    Q_OBJECT

public:
    PreprocessingForm(std::vector<std::string> inputs, Preprocessing initial, QWidget* parent = nullptr);

    const Preprocessing& preprocessing() const { return m_preprocessing; }
    /// To all inputs.
    void applyPreset(Preset preset);

signals:
    void changed();

private:
    void addGeometryRows(QFormLayout& form);
    void addValueRows(QFormLayout& form);
    QComboBox* makeChoice(const QString& name, const QStringList& items, std::function<void(ImageSettings&, int)> store,
                          std::function<int(const ImageSettings&)> load);
    QDoubleSpinBox* makeNumber(const QString& name, double min, double max,
                               std::function<void(ImageSettings&, double)> store,
                               std::function<double(const ImageSettings&)> load);
    void edit(const std::function<void(ImageSettings&)>& change);
    /// Leaves alone the field that is being typed in.
    void showSettings(const QObject* except = nullptr);

    std::vector<std::string> m_inputs;
    Preprocessing m_preprocessing;
    QComboBox* m_input;
    std::vector<std::pair<QWidget*, std::function<void(const ImageSettings&)>>> m_fields;
};

} // namespace qs
