// Scores outputs that are taken as they are. Fidelity is the SQNR of the worst output, turned into points:
//
//     fidelity = 100 × (1 − RMS of the error / RMS of float's values)
//
// so 40 dB is 99, 20 dB is 90 and 6 dB is 50. The distance is the error's share of the power. Integers of 32 or
// 64 bits and flags are indices or classes, which are right or wrong: their fidelity is the share that is right.

#include "core/run/metrics/Signal.h"

#include "core/run/runtime/ErrorSums.h"

#include <cmath>

namespace qs {
namespace {

struct OutputError : ErrorSums {
    /// `signal` then counts the values, and `noise` the wrong ones.
    bool isCategorical = false;
};

using ErrorsByOutput = std::vector<OutputError>;

void addErrors(ErrorsByOutput& errors, const std::vector<std::string>& outputs, const Feed& reference,
               const Feed& quantized)
{
    errors.resize(outputs.size());
    for (auto&& [name, error] : std::views::zip(outputs, errors)) {
        if (!reference.contains(name) || !quantized.contains(name) || reference.at(name).type() == DataType::String)
            continue;
        const Tensor& wanted = reference.at(name);
        // An answer of another length is another answer: all of float's is lost.
        const bool isComparable = wanted.shape() == quantized.at(name).shape();
        error.isCategorical =
            wanted.type() == DataType::Bool || (isInteger(wanted.type()) && bitWidth(wanted.type()) >= 32);
        if (error.isCategorical) {
            const Tensor& got = quantized.at(name);
            error.signal += double(wanted.size());
            for (std::int64_t i = 0; i < wanted.size(); ++i)
                error.noise += isComparable && wanted.at(i) == got.at(i) ? 0 : 1;
            continue;
        }
        error.add(wanted, isComparable ? quantized.at(name)
                                       : Tensor::fromFloats(wanted.shape(), std::vector<float>(wanted.size())));
    }
}

/// Of the worst output.
double noiseShare(const ErrorsByOutput& errors)
{
    double worst = 0;
    for (const OutputError& error : errors)
        if (error.noise != 0)
            worst = std::max(worst, std::pow(10.0, -error.sqnr() / (error.isCategorical ? 5 : 10)));
    return worst;
}

class SignalTally : public Tally {
public:
    SignalTally(std::vector<std::string> outputs, std::size_t samples)
        : m_outputs(std::move(outputs)), m_samples(samples)
    {
    }

    void add(const StepOutputs& step) override
    {
        addErrors(m_samples[step.index], m_outputs, step.reference, step.quantized);
    }

    Scores conclude(const Task&) const override
    {
        const auto fidelity = [&](std::span<const int> weights) {
            return 100 * std::max(0.0, 1 - std::sqrt(noiseShare(pooled(weights))));
        };
        Scores scores;
        scores.score = scores.agreement =
            measured({.name = "fidelity", .title = Tr::tr("Fidelity"), .samples = std::ssize(m_samples)}, {}, fidelity,
                     SampleStake::Share);
        // Against the mean power, so that a silent sample is not the worst for being silent.
        const ErrorsByOutput all = pooled(std::vector<int>(m_samples.size(), 1));
        for (ErrorsByOutput errors : m_samples) {
            for (auto&& [error, total] : std::views::zip(errors, all))
                error.signal = total.signal / double(m_samples.size());
            scores.distances.push_back(noiseShare(errors));
        }
        return scores;
    }

private:
    ErrorsByOutput pooled(std::span<const int> weights) const
    {
        ErrorsByOutput sums(m_outputs.size());
        for (const auto& [errors, weight] : std::views::zip(m_samples, weights))
            for (auto&& [sum, error] : std::views::zip(sums, errors)) {
                sum.isCategorical |= error.isCategorical;
                if (weight > 0)
                    sum.merge({.signal = weight * error.signal, .noise = weight * error.noise});
            }
        return sums;
    }

    std::vector<std::string> m_outputs;
    std::vector<ErrorsByOutput> m_samples;
};

class SignalMetric : public TaskMetric {
public:
    explicit SignalMetric(std::vector<std::string> outputs) : m_outputs(std::move(outputs)) {}

    std::unique_ptr<Tally> begin(const Dataset& data) const override
    {
        return std::make_unique<SignalTally>(m_outputs, data.size());
    }

    AnswerPair answers(const Sample&, const Feed& reference, const Feed& quantized) const override
    {
        ErrorsByOutput errors;
        addErrors(errors, m_outputs, reference, quantized);
        return {.summary = formatDecibels(decibels(1, noiseShare(errors)))};
    }

private:
    std::vector<std::string> m_outputs;
};

} // namespace

TaskMetricPtr signalMetric(std::vector<std::string> outputs)
{
    return std::make_shared<SignalMetric>(std::move(outputs));
}

} // namespace qs
