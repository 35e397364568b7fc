#pragma once

#include "core/run/evaluate/SampleViewer.h"
#include "core/workspace/Stage.h"

#include <QWidget>

class QAbstractButton;
class QLabel;

namespace qs {

class Job;

/// One sample at a time as the model will see it: each input's picture, shape and values, and what float finds.
class SamplePreview : public QWidget {
    Q_OBJECT

public:
    explicit SamplePreview(ModelPtr model, QWidget* parent = nullptr);

    /// Stays at the same position where it can. An empty dataset clears it.
    void setData(Dataset data, Preprocessing preprocessing, std::optional<Scoring> scoring);

private:
    struct Shown;

    void showSample(std::size_t index);
    void present(const Shown& shown);

    ModelPtr m_model;
    Dataset m_data;
    Preprocessing m_preprocessing;
    std::optional<Scoring> m_scoring;
    Stage<SampleViewer> m_viewer;
    std::size_t m_index = 0;
    Job* m_job;
    QLabel* m_picture;
    QLabel* m_name;
    QLabel* m_answer;
    QLabel* m_facts;
    QAbstractButton* m_previous;
    QAbstractButton* m_next;
};

} // namespace qs
