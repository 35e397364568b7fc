#pragma once

#include "core/workspace/project/Measurement.h"

#include <QWidget>

class QHBoxLayout;

namespace qs {

/// A measurement's main figures in a row: the task's score with its interval, and the samples that judged. Those that
/// matter least give way when there is no room.
class Headline : public QWidget {
    Q_OBJECT

public:
    explicit Headline(QWidget* parent = nullptr);

    void setMeasurement(const Measurement& measurement);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void add(const QString& name, const QString& value, const QString& caption, const QString& toolTip);
    void fit();

    QHBoxLayout* m_row;
    std::vector<QWidget*> m_figures;
};

} // namespace qs
