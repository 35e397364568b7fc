#pragma once

#include "core/quantize/recipe/Choices.h"
#include "core/run/calibrate/Statistics.h"

#include <QWidget>

class QAbstractButton;
class QLabel;
class QStackedLayout;

namespace qs {

class ChannelPlot;
class HistogramPlot;

/// An activation or a weight, and how it is quantized.
struct PlottedTensor {
    std::string name;
    /// For a weight: Histogram::of and ChannelStatistics::of, off the GUI thread.
    Histogram histogram;
    ChannelStatistics channels;
    /// The range in use. Absent for a tensor that stays in float: there is then no grid, and no error.
    std::optional<Range> range;
    Grid grid;
    double percentile = Settings().percentile;
    /// Whether the range has handles. False for a tensor with a scale for each channel or block.
    bool editable = false;
    /// The tensor whose range it takes, as the inputs of a Concat do; else empty.
    std::string sharedWith;
    /// The user has set the range, which can then be reset.
    bool overridden = false;
};

/// The histogram of a tensor with its range and the error that it causes, or the ranges of its channels.
/// Fits a bottom pane. It has no empty state of its own.
class TensorPane : public QWidget {
    Q_OBJECT

public:
    explicit TensorPane(QWidget* parent = nullptr);

    /// Keeps the zoom if the name is the same as before.
    void setTensor(PlottedTensor tensor);
    /// Puts the owner's widget, such as a picker of tensors, in the place of the name.
    void setTitleWidget(QWidget* widget);

    HistogramPlot* histogram() const { return m_histogram; }
    ChannelPlot* channels() const { return m_channels; }

signals:
    /// Once for each drag, on release, and once for each key press.
    void rangeChosen(qs::Range range);
    void methodChosen(qs::Method method);
    void resetRequested();

private:
    QWidget* makeToolbar();
    QWidget* makeReadout();
    void showError(Range range);
    void showPage();

    PlottedTensor m_tensor;
    HistogramPlot* m_histogram;
    ChannelPlot* m_channels;
    QStackedLayout* m_pages = nullptr;
    QWidget* m_title = nullptr;
    QLabel* m_name = nullptr;
    QAbstractButton* m_showValues = nullptr;
    QAbstractButton* m_showChannels = nullptr;
    QAbstractButton* m_logarithmic = nullptr;
    QAbstractButton* m_reset = nullptr;
    QLabel* m_sqnr = nullptr;
    QLabel* m_range = nullptr;
    QLabel* m_step = nullptr;
    QLabel* m_shared = nullptr;
    QLabel* m_rounding = nullptr;
    QLabel* m_clipping = nullptr;
    QLabel* m_clipped = nullptr;
    std::map<Method, QAbstractButton*> m_methods;
};

} // namespace qs
