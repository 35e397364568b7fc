#pragma once

#include "core/present/samples/SamplePicture.h"

#include <QWidget>

namespace qs {

class Job;

/// Shows one sample's comparison, which is drawn off the GUI thread for each size and theme.
class SampleCanvas : public QWidget {
    Q_OBJECT

public:
    explicit SampleCanvas(QWidget* parent = nullptr);

    /// Null for none.
    void setSample(std::shared_ptr<const ShownSample> sample);
    void setShowsLabels(bool showsLabels);
    /// Null until it has been drawn.
    const QImage& picture() const { return m_picture; }

signals:
    void doubleClicked();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void redraw();

    std::shared_ptr<const ShownSample> m_sample;
    bool m_showsLabels = false;
    QImage m_picture;
    Job* m_drawing;
};

} // namespace qs
