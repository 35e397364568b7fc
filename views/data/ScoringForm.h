#pragma once

#include "core/run/scoring/Scoring.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;

namespace qs {

class PathField;

/// Edits how a model is scored, and shows the guesses in the place of what the user left open.
class ScoringForm : public QWidget {
    Q_OBJECT

public:
    ScoringForm(const std::vector<std::string>& outputs, const ScoringOptions& initial, QWidget* parent = nullptr);

    /// Without labels.
    ScoringOptions options() const;
    /// What options() came to. Absent if that is not known.
    void showGuesses(const std::optional<Scoring>& scoring);

signals:
    void changed();

private:
    void addHeadRow(const QString& initial);
    void addOutputsRow(const std::vector<std::string>& outputs, const std::vector<std::string>& chosen);
    void addCommandRows(const ScoringOptions& initial);
    void selectHead(const QString& head);

    QFormLayout* m_form;
    QComboBox* m_task;
    QComboBox* m_head;
    QListWidget* m_outputs;
    PathField* m_classNames;
    PathField* m_classMap;
    QLineEdit* m_command;
    QCheckBox* m_confirmed;
};

} // namespace qs
