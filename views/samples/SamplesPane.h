#pragma once

#include "core/present/samples/SamplePicture.h"
#include "core/workspace/project/Measurement.h"

#include <QWidget>

class QToolButton;
class QTreeView;

namespace qs {

class Banner;
class EmptyState;
class Job;
class SampleCanvas;
class SampleList;

/// Runs off the GUI thread, so it must own what it reads.
using ViewerMaker = std::function<SampleViewer(const Task&)>;

/// What float and the quantized model make of each sample, the worst first. The models are loaded only once the pane
/// is on show.
class SamplesPane : public QWidget {
    Q_OBJECT

public:
    explicit SamplesPane(QWidget* parent = nullptr);

    /// Null for none. The viewer's samples must be the measurement's. It is empty if the measured model is gone.
    void setMeasurement(MeasurementPtr measurement, ViewerMaker viewer);
    void setStale(bool isStale);
    void setRunning(bool running);

signals:
    void compareRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeTools();
    void showState();
    void showFailure(const QString& message);
    void load();
    void present(const std::shared_ptr<const ShownSample>& sample);
    void enlarge();

    MeasurementPtr m_measurement;
    ViewerMaker m_makeViewer;
    std::shared_ptr<const SampleViewer> m_viewer;
    std::shared_ptr<const ShownSample> m_sample;
    bool m_isStale = false;
    bool m_isRunning = false;

    Job* m_loading;
    Job* m_reading;
    SampleList* m_list;
    QTreeView* m_table;
    SampleCanvas* m_canvas;
    EmptyState* m_picture;
    QToolButton* m_labels = nullptr;
    Banner* m_banner;
    EmptyState* m_empty = nullptr;
    /// Made when it is first asked for.
    SampleCanvas* m_large = nullptr;
};

} // namespace qs
