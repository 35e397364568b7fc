#pragma once

#include "core/workspace/project/Project.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace qs {

class Banner;
class Job;
class PreprocessingForm;
class SamplePreview;

/// Chooses samples, their preprocessing and their labels, and shows a sample as the model will see it.
/// It can only be accepted with data that the model takes.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    /// `initial` may have an empty path.
    DataDialog(ModelPtr model, const DataSource& initial, QWidget* parent = nullptr);

    DataSource source() const;
    /// As if the user had picked it.
    void setFolder(const Path& folder);
    /// True once the present choices have been tried and work.
    bool isAcceptable() const;

private:
    struct Opened;

    QWidget* makeSourceForm();
    void reopen();
    void showOpened(const Opened& opened);

    ModelPtr m_model;
    Job* m_job;
    QLineEdit* m_folder = nullptr;
    QLineEdit* m_labels = nullptr;
    QSpinBox* m_limit = nullptr;
    QLabel* m_summary = nullptr;
    PreprocessingForm* m_preprocessing;
    SamplePreview* m_preview;
    Banner* m_banner;
    QPushButton* m_accept;
};

} // namespace qs
