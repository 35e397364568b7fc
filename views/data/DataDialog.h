#pragma once

#include "core/workspace/project/Project.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTabWidget;

namespace qs {

class Banner;
class EvaluationForm;
class Job;
class PreprocessingForm;
class SamplePreview;
class ScoringForm;
class SoundSettingsForm;
class SourceForm;
class StateForm;
class TextForm;

/// Chooses samples, their preprocessing, their labels and how the model is scored on them. It shows a sample as the
/// model will see it, with float's answer, and can only be accepted with data that the model takes. It never runs the
/// user's metric command.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    /// Of the project it reads the data, the evaluation data, the hold-out and the scoring.
    DataDialog(ModelPtr model, const Project& initial, QWidget* parent = nullptr);

    DataSource source() const;
    std::optional<DataSource> evaluationSource() const;
    HoldOut holdOut() const;
    ScoringOptions scoring() const;
    /// As if the user had picked it.
    void setFolder(const Path& folder);
    /// True once the present choices have been tried and work.
    bool isAcceptable() const;

private:
    struct Opened;

    QWidget* makeTabs();
    Preprocessing preprocessing() const;
    void showTabsFor(const Opened& opened);
    void reopen();
    void showOpened(const Opened& opened);
    void tryFloatOn(const Opened& opened);

    ModelPtr m_model;
    Job* m_opening;
    Job* m_trying;
    SourceForm* m_source;
    QLabel* m_summary;
    PreprocessingForm* m_preprocessing;
    TextForm* m_text;
    SoundSettingsForm* m_sound;
    StateForm* m_state;
    ScoringForm* m_scoring;
    EvaluationForm* m_evaluation;
    SamplePreview* m_preview;
    Banner* m_banner;
    QPushButton* m_accept;
    QTabWidget* m_tabs = nullptr;
};

} // namespace qs
