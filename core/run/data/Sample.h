#pragma once

#include "core/graph/model/Ports.h"
#include "core/run/runtime/Session.h"
#include "core/run/text/Tokenizer.h"

#include <QRectF>
#include <QSize>

namespace qs {

/// How a photograph was cropped, stretched or padded to become the model's input.
struct Framing {
    QSize photograph;
    QSize input;
    /// What the input covers, in the photograph's pixels. Padding lies outside the photograph.
    QRectF region;

    /// From the input's pixels to the photograph's.
    QRectF toPhotograph(const QRectF& box) const;
};

class TokenFeeder;

/// The tokens that a sample was made of.
struct Passage {
    std::shared_ptr<const TokenFeeder> feeder;
    std::vector<TokenId> ids;
    /// How many of them a model gets to continue from.
    std::size_t promptLength = 0;
    /// What every step takes besides, such as an encoder's output.
    Feed context;
};

/// One channel, from -1 to 1.
struct Sound {
    Tensor samples;
    int rate = 0;
};

/// What a model is fed for one photograph, sentence or recording.
struct Sample {
    /// At least one. The first has every input; the later ones lack those that `state` feeds.
    std::vector<Feed> steps;
    std::vector<StateLink> state;
    /// For photographs.
    std::optional<Framing> framing;
    std::optional<Passage> passage;
    std::optional<Sound> sound;

    /// True if the first step has nearly all the tokens, or is the only one.
    bool isMostlyPrompt() const { return steps.size() == 1 || (passage && 8 * steps.size() < passage->ids.size()); }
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

/// The inputs of a step in full flow, with the state that the model made itself: for a decoder, of one token after its
/// prompt. A sample of one step needs no run.
Feed typicalInputs(const Model& model, const Sample& sample, const Task& task);

} // namespace qs
