#pragma once

#include "core/workspace/project/Project.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace qs {

class SourceForm;

/// Which samples judge the result: a part of the data, or others.
class EvaluationForm : public QWidget {
    Q_OBJECT

public:
    explicit EvaluationForm(const Project& initial, QWidget* parent = nullptr);

    HoldOut holdOut() const;
    /// Absent unless other samples judge. They are prepared like the data, unless the project had them otherwise.
    std::optional<DataSource> source(const Preprocessing& ofData) const;

signals:
    void changed();

private:
    void showChoice();

    HoldOut m_initialHoldOut;
    std::optional<Preprocessing> m_ownPreprocessing;
    QComboBox* m_choice;
    QLabel* m_meaning;
    SourceForm* m_source;
};

} // namespace qs
