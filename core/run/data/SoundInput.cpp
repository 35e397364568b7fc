#include "core/run/data/SoundInput.h"

#include "core/run/data/Arrays.h"
#include "core/run/sound/LogMel.h"

namespace qs {
namespace {

constexpr double longestSeconds = 30;
/// Attention over a whole waveform grows with the square of its length.
constexpr double waveformSeconds = 10;

bool isRate(const std::string& input)
{
    return isOneOf(input, {"sr", "sample_rate", "sampling_rate"});
}

void standardize(std::vector<float>& sound)
{
    const double mean = std::reduce(sound.begin(), sound.end(), 0.0) / double(sound.size());
    const double power = std::inner_product(sound.begin(), sound.end(), sound.begin(), 0.0) / double(sound.size());
    for (float& value : sound)
        value = float((value - mean) / std::sqrt(std::max(power - (mean * mean), 0.0) + 1e-7));
}

} // namespace

SoundInput::SoundInput(ModelInputs inputs, const SoundSettings& settings)
    : m_inputs(std::move(inputs)), m_rate(settings.rate)
{
    std::vector<std::string> open = m_inputs.dataInputs();
    std::erase_if(open, [](const std::string& input) { return isRate(input) || input == "attention_mask"; });
    if (open.size() != 1 || !isFloat(m_inputs.types.at(open.front()).element))
        throw Error(
            Tr::tr("Sound feeds one input of floats, and the model needs values for %1. Name its state, or save "
                   "the samples as .npz files.")
                .arg(quotedList(open)));
    m_input = open.front();
    const bool hasBands = m_inputs.types.at(m_input).shapeAssuming(0).size() == 3 &&
                          (fixedSize(1) == 80 || fixedSize(1) == 128 || m_input == "input_features");
    m_form = settings.form.value_or(hasBands                    ? SoundForm::LogMel
                                    : !m_inputs.state.empty()   ? SoundForm::Frames
                                    : m_input == "input_values" ? SoundForm::Standardized
                                                                : SoundForm::Waveform);
    // Where the model leaves them open: 32 ms after the 4 ms before them, which is what Silero's detectors take.
    const std::int64_t fixed = fixedSize(0);
    m_context = settings.context.value_or(fixed > 0        ? fixed - settings.frame.value_or(fixed)
                                          : settings.frame ? 0
                                                           : m_rate / 250);
    m_frame = settings.frame.value_or(fixed > 0 ? fixed - m_context : m_rate * 32 / 1000);
    if (m_form == SoundForm::Frames && (m_frame < 1 || m_context < 0 || (fixed > 0 && fixed != m_frame + m_context)))
        throw Error(Tr::tr("The input “%1” takes %2 values at a time, so a frame and its context must add up to that.")
                        .arg(qstr(m_input), QString::number(fixed)));
    requireSampleSize(DataType::Float32,
                      {m_form == SoundForm::LogMel ? std::max(fixedSize(1), m_rate / 20L) : 1, fixed});
    if (m_form == SoundForm::Frames)
        requireSampleSize(DataType::Float32,
                          {std::int64_t(longestSeconds) * m_rate / m_frame, m_frame + m_context + 1000});
}

std::int64_t SoundInput::fixedSize(std::size_t fromLast) const
{
    const Shape shape = m_inputs.types.at(m_input).shapeAssuming(0);
    return fromLast < shape.size() ? shape.rbegin()[std::ptrdiff_t(fromLast)] : 0;
}

double SoundInput::seconds() const
{
    const auto fixed = double(fixedSize(0));
    if (m_form == SoundForm::Frames)
        return longestSeconds;
    if (m_form == SoundForm::LogMel)
        return fixed > 0 ? fixed / melFramesPerSecond : longestSeconds;
    return fixed > 0 ? fixed / m_rate : waveformSeconds;
}

Feed SoundInput::stepOf(const Tensor& values) const
{
    const ValueType& type = m_inputs.types.at(m_input);
    Shape shape = values.shape();
    while (shape.size() < (type.dims ? type.dims->size() : 2))
        shape.insert(shape.begin(), 1);
    Feed step{{m_input, conformed(values.reshaped(shape), m_input, type)}};
    for (const std::string& input : m_inputs.dataInputs()) {
        const ValueType& other = m_inputs.types.at(input);
        const Shape own = isRate(input) ? other.shapeAssuming(1) : Shape{1, shape.back()};
        if (input != m_input)
            step[input] = Tensor::fromFloats(own, std::vector(elementCount(own), isRate(input) ? float(m_rate) : 1.0F),
                                             other.element);
    }
    return step;
}

Sample SoundInput::sampleOf(std::vector<float> sound) const
{
    const Sound original{Tensor::fromFloats({std::ssize(sound)}, sound), m_rate};
    std::vector<Feed> steps;
    if (m_form == SoundForm::LogMel) {
        steps = {stepOf(
            logMel(sound, m_rate, fixedSize(1) > 0 ? fixedSize(1) : 80, std::llround(seconds() * melFramesPerSecond)))};
    } else if (m_form == SoundForm::Frames) {
        const std::int64_t count = std::max<std::int64_t>(std::ssize(sound) / m_frame, 1);
        sound.resize(count * m_frame);
        sound.insert(sound.begin(), m_context, 0.0F);
        for (std::int64_t step = 0; step < count; ++step) {
            const auto first = sound.begin() + (step * m_frame);
            steps.push_back(stepOf(Tensor::fromFloats({m_context + m_frame}, {first, first + m_context + m_frame})));
        }
    } else {
        if (m_form == SoundForm::Standardized)
            standardize(sound);
        sound.resize(fixedSize(0) > 0 ? fixedSize(0) : sound.size());
        steps = {stepOf(Tensor::fromFloats({std::ssize(sound)}, sound))};
    }
    Sample sample = m_inputs.sampleOf(std::move(steps));
    sample.sound = original;
    return sample;
}

} // namespace qs
