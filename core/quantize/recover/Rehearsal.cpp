// The noise of a detector's raw outputs misleads: nearly all rows are background, whose boxes mean nothing. So its rows
// are decoded, and each counts by its score s:
//
//     noise = Σ [ (ŝ − s)² + s² · (1 − IoU)² ] / Σ s²

#include "core/quantize/recover/Rehearsal.h"

#include "core/base/Parallel.h"
#include "core/graph/operators/Cost.h"
#include "core/run/data/Samples.h"
#include "core/run/runtime/ErrorSums.h"

#include <cmath>

namespace qs {
namespace {

/// About a quarter of a second of one core, within these numbers of samples.
constexpr double workPerTrial = 1.2e10;
constexpr double fewestSamples = 2;
constexpr double mostSamples = 16;

} // namespace

SessionSettings simulation()
{
    return {.threads = 1, .config = {{"session.disable_quant_qdq", "1"}}};
}

Rehearsal::Rehearsal(const Model& prepared, const Dataset& data, const Task& task)
    : m_work(std::max(double(summarize(prepared).macs), 1.0))
{
    m_inputs =
        singleRuns(prepared, data, std::size_t(std::clamp(workPerTrial / m_work, fewestSamples, mostSamples)), task);
    const Session session(prepared, simulation());
    m_outputs.resize(m_inputs.size());
    parallelFor(m_inputs.size(), [&](std::size_t i) { m_outputs[i] = session.run(m_inputs[i], task); });

    const auto isNumbers = [this](const std::string& output) {
        return m_outputs.front().contains(output) && m_outputs.front().at(output).type() != DataType::String;
    };
    const auto framing = data.read(0).framingOrOwn();
    if (framing && std::ranges::all_of(prepared.graph.outputs, isNumbers)) {
        m_imageSize = framing->input;
        m_decoder = Decoder::guess(prepared.graph.outputs, m_outputs.front(), m_imageSize);
        if (m_decoder && !m_decoder->head.suppression)
            m_decoder.reset();
    }
}

Rehearsal::Noise Rehearsal::detectionNoise(std::span<const Feed> results) const
{
    // As if there were one faint object, so that samples without any give no large share of nothing.
    double signal = 0.1;
    double noise = 0;
    for (const auto& [wanted, got] : std::views::zip(m_outputs, results)) {
        for (const auto& [first, second] :
             std::views::zip(m_decoder->candidates(wanted, m_imageSize), m_decoder->candidates(got, m_imageSize))) {
            const double miss = first.score * (1 - overlapOf(first.box, second.box));
            signal += std::pow(first.score, 2);
            noise += std::pow(second.score - first.score, 2) + (first.box.isEmpty() ? 0 : std::pow(miss, 2));
        }
    }
    const double share = std::isfinite(noise / signal) ? noise / signal : 1;
    return {share, share};
}

Rehearsal::Noise Rehearsal::noiseOf(const Model& model, const Task& task, std::size_t samples) const
{
    const Session session(model, simulation());
    std::vector<Feed> results(std::min(samples, m_inputs.size()));
    parallelFor(results.size(), [&](std::size_t i) { results[i] = session.run(m_inputs[i], task); });
    if (m_decoder)
        return detectionNoise(results);

    Noise noise;
    for (const std::string& output : model.graph.outputs) {
        ErrorSums sums;
        for (std::size_t i = 0; i < results.size(); ++i) {
            const auto expected = m_outputs[i].find(output);
            if (expected != m_outputs[i].end() && isFloat(expected->second.type()) &&
                expected->second.shape() == results[i].at(output).shape())
                sums.add(expected->second, results[i].at(output));
        }
        const double share = sums.signal > 0 ? std::pow(10, -sums.sqnr() / 10) : 0;
        noise.total += share;
        noise.worst = std::max(noise.worst, share);
    }
    return noise;
}

} // namespace qs
