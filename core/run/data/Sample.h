#pragma once

#include "core/run/runtime/Session.h"

#include <QRectF>
#include <QSize>

namespace qs {

/// An output that is the next step's input, such as a recurrent state or a cache.
struct StateLink {
    std::string output;
    std::string input;

    bool operator==(const StateLink&) const = default;
};

/// How a photograph was cropped, stretched or padded to become the model's input.
struct Framing {
    QSize photograph;
    QSize input;
    /// What the input covers, in the photograph's pixels. Padding lies outside the photograph.
    QRectF region;

    /// From the input's pixels to the photograph's.
    QRectF toPhotograph(const QRectF& box) const;
};

/// What a model is fed for one photograph, sentence or recording.
struct Sample {
    /// At least one. The first has every input; the later ones lack those that `state` feeds.
    std::vector<Feed> steps;
    std::vector<StateLink> state;
    /// For photographs.
    std::optional<Framing> framing;

    /// `framing`, or for an array in the shape of an image, that of a photograph of its size.
    std::optional<Framing> framingOrOwn() const;
};

/// Takes one model through the steps of a sample, and hands it its own state back.
class Rollout {
public:
    using Run = std::function<Feed(const Feed& inputs)>;

    /// The sample must outlive it.
    explicit Rollout(const Sample& sample) : m_sample(&sample) {}

    bool isDone() const { return m_step == m_sample->steps.size(); }
    /// Of the next step.
    Feed inputs() const;
    /// Runs the next step, and returns its outputs.
    Feed advance(const Run& run);
    /// Runs the remaining steps, and returns the outputs of the last.
    Feed finish(const Run& run);

private:
    const Sample* m_sample;
    std::size_t m_step = 0;
    Feed m_state;
};

} // namespace qs
