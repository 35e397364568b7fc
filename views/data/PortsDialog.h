#pragma once

#include "core/graph/edit/ModelEdit.h"
#include "core/run/data/Preprocessing.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLineEdit;

namespace qs {

class Banner;

/// A model's inputs and outputs, with their names, sizes and forms open to change.
class PortsDialog : public QDialog {
    Q_OBJECT

public:
    /// `preprocessing` is that of the project's data, if it has any.
    PortsDialog(ModelPtr model, const std::optional<Preprocessing>& preprocessing, QWidget* parent);

    /// Once accepted.
    const std::vector<ModelEdit>& edits() const { return m_edits; }
    void accept() override;

private:
    struct Row {
        std::string name;
        QLineEdit* newName = nullptr;
        /// Of an input.
        QLineEdit* shape = nullptr;
        /// Of an input of images.
        QComboBox* pixels = nullptr;
        QCheckBox* channelsLast = nullptr;
        /// Of an output.
        QCheckBox* keep = nullptr;
    };

    Row& addRow(const std::string& name);
    void addInput(const std::string& name);
    void addOutput(const std::string& name);
    SetDimensions changedDimensions() const;
    std::vector<ModelEdit> collectEdits() const;

    ModelPtr m_model;
    std::optional<Preprocessing> m_preprocessing;
    QGridLayout* m_grid;
    Banner* m_problem;
    std::vector<Row> m_rows;
    std::vector<ModelEdit> m_edits;
};

} // namespace qs
