#pragma once

#include "core/run/data/ModelInputs.h"

namespace qs {

/// How one model takes sound.
class SoundInput {
public:
    /// Throws an Error when the model cannot take sound with these settings.
    SoundInput(ModelInputs inputs, const SoundSettings& settings);

    const ModelInputs& inputs() const { return m_inputs; }
    /// The longest sound of one sample.
    double seconds() const;
    Sample sampleOf(std::vector<float> sound) const;

private:
    Feed stepOf(const Tensor& values) const;
    /// Zero unless the input fixes that size, which counts from the last.
    std::int64_t fixedSize(std::size_t fromLast) const;

    ModelInputs m_inputs;
    std::string m_input;
    SoundForm m_form = SoundForm::Waveform;
    int m_rate;
    std::int64_t m_frame = 0;
    std::int64_t m_context = 0;
};

} // namespace qs
