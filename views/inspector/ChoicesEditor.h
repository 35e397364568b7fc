#pragma once

#include "views/inspector/ChoiceFields.h"

#include <QComboBox>

class QLabel;
class QPushButton;
class QToolButton;

namespace qs {

/// Edits one level of a recipe for some subjects. Each row shows the value in force and the level that it comes
/// from; options that the target cannot run are marked in the list.
class ChoicesEditor : public QWidget {
    Q_OBJECT

public:
    explicit ChoicesEditor(Level level, QWidget* parent = nullptr);

    void setSubjects(std::vector<Subject> subjects, const Target& target);

signals:
    void edited(const qs::ChoiceEdit& edit);

private:
    struct Row {
        Field field = Field::Format;
        QLabel* title = nullptr;
        QComboBox* options = nullptr;
        QLabel* origin = nullptr;
        QToolButton* reset = nullptr;
        std::vector<Choices> values;
    };

    void refresh();
    void refreshOptions(Row& row);
    void refreshOrigin(Row& row, bool shown);

    Level m_level;
    std::vector<Subject> m_subjects;
    Target m_target;
    std::vector<Row> m_rows;
    QPushButton* m_more;
    QLabel* m_objection;
    QWidget* m_objectionRow;
    bool m_showsAdvanced = false;
};

} // namespace qs
