#pragma once

#include "core/present/picture/Colors.h"
#include "core/run/evaluate/SampleViewer.h"

#include <QFont>
#include <QImage>

/// Pictures of what the models make of one sample, for the window and the report. Any thread may draw them.
namespace qs {

/// A sample's answers, with the picture that they are drawn on.
struct ShownSample {
    SampleView view;
    /// Null unless the sample is a photograph.
    QImage picture;
    /// What `picture` covers, in the photograph's pixels.
    QRectF region;

    /// Runs the models, and reads the photograph.
    static ShownSample of(const SampleViewer& viewer, std::size_t index, const Task& task = {});
};

struct SampleStyle {
    /// The most that the picture takes, in device-independent pixels.
    QSize room;
    double pixelRatio = 1;
    Shade shade = Shade::Light;
    QFont font;
    /// Adds the boxes or the mask of the labels, where there are any.
    bool showsLabels = false;
};

/// Float and quantized side by side, with a legend. It is as wide as the room and as high as it needs, and has no
/// background.
QImage drawComparison(const ShownSample& sample, const SampleStyle& style);

/// A sample's sound as a spectrogram and its tokens one by one, filling the room. Null if it has neither.
QImage drawSequence(const Sample& sample, const SampleStyle& style);

/// Float's boxes or mask alone, in the middle of the room.
QImage drawFloatAnswer(const ShownSample& sample, const SampleStyle& style);

} // namespace qs
