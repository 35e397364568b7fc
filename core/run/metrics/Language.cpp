// Scores a language model on the tokens that it was fed, each of which is the label of the position before it.
//
//   perplexity   exp of the mean of −log p(next token)
//   KL           of the quantized model's distribution from float's, in nats for each token: the distance
//   agreement    how often both pick the same next token
//
// A model that fills in masks gives back the token that it sees, and predicts nothing. It gets no perplexity.

#include "core/run/metrics/Language.h"

#include <Eigen/Core>

namespace qs {
namespace {

using Logits = Eigen::Map<const Eigen::ArrayXf>;

/// In nats. What a token costs when a model's logits are no numbers.
constexpr double worstSurprise = 30;

struct Sums {
    double positions = 0;
    double divergence = 0;
    double agreements = 0;
    double echoes = 0;
    /// Of the positions that have a next token.
    double predictions = 0;
    double floatSurprise = 0;
    double quantizedSurprise = 0;
    std::size_t steps = 0;

    void add(const Logits& wanted, const Logits& got, TokenId token, std::optional<TokenId> next)
    {
        const auto logarithms = [](const Logits& logits, Eigen::Index& top) {
            // Banned tokens have -inf, which would leave no number of the sums.
            const Eigen::ArrayXf shifted = (logits - logits.maxCoeff(&top)).max(-80.0F);
            return Eigen::ArrayXf(shifted - std::log(shifted.exp().sum()));
        };
        const auto bounded = [](double nats) { return nats < worstSurprise ? std::max(nats, 0.0) : worstSurprise; };
        Eigen::Index wantedTop = 0;
        Eigen::Index gotTop = 0;
        const Eigen::ArrayXf p = logarithms(wanted, wantedTop);
        const Eigen::ArrayXf q = logarithms(got, gotTop);
        const bool isSound = !got.hasNaN();
        ++positions;
        divergence += isSound ? bounded((p.exp() * (p - q)).sum()) : worstSurprise;
        agreements += isSound && wantedTop == gotTop;
        echoes += wantedTop == token;
        if (next && *next >= 0 && *next < p.size()) {
            ++predictions;
            floatSurprise += bounded(-p[*next]);
            quantizedSurprise += isSound ? bounded(-q[*next]) : worstSurprise;
        }
    }
};

class LanguageTally : public Tally {
public:
    LanguageTally(std::string output, TokenPorts ports, std::size_t samples)
        : m_output(std::move(output)), m_ports(std::move(ports)), m_samples(samples)
    {
    }

    void add(const StepOutputs& step) override
    {
        Sums& sums = m_samples[step.index];
        const Feed& inputs = step.sample.steps.at(sums.steps++);
        const Tensor wanted = step.reference.at(m_output).converted(DataType::Float32);
        const Tensor got = step.quantized.at(m_output).converted(DataType::Float32);
        const Tensor& ids = inputs.at(m_ports.ids);
        if (wanted.shape() != got.shape() || wanted.rank() != 3 || ids.rank() != 2 || wanted.size() == 0 ||
            wanted.shape()[0] != ids.shape()[0] || wanted.shape()[1] > ids.shape()[1])
            throw Error(
                Tr::tr("The output “%1” does not hold a score for each token in both models.").arg(qstr(m_output)));
        const auto [batch, rows, width] = std::tuple(wanted.shape()[0], wanted.shape()[1], wanted.shape()[2]);
        const std::int64_t length = ids.shape()[1];
        m_vocabulary = width;
        for (std::int64_t row = 0; row < batch * rows; ++row) {
            // Some exports score only the last position.
            const std::int64_t column = (row % rows) + length - rows;
            const auto token = tokenAt(inputs, row / rows, column);
            const auto next = column + 1 < length ? tokenAt(inputs, row / rows, column + 1)
                              : step.isLast       ? std::nullopt
                                                  : tokenAt(step.sample.steps[sums.steps], row / rows, 0);
            if (token)
                sums.add({&wanted.elements<float>()[row * width], width}, {&got.elements<float>()[row * width], width},
                         *token, next);
        }
    }

    Scores conclude(const Task&) const override
    {
        const std::int64_t samples = std::ssize(m_samples);
        const auto ratio = [this](double Sums::* top, double Sums::* bottom, double (*scale)(double)) -> WeightedScore {
            return [=, this](std::span<const int> weights) {
                std::pair<double, double> totals;
                for (const auto& [weight, sums] : std::views::zip(weights, m_samples))
                    totals = {totals.first + (weight * sums.*top), totals.second + (weight * sums.*bottom)};
                return scale(totals.first / totals.second);
            };
        };
        const auto plain = [](double value) { return value; };
        const auto exponential = [](double value) { return std::exp(value); };
        Scores scores;
        for (const Sums& sums : m_samples)
            scores.distances.push_back(sums.divergence / std::max(sums.positions, 1.0));
        scores.score = scores.agreement = measured(
            {.name = "next_token_agreement", .title = Tr::tr("Same token as float"), .samples = samples}, {},
            ratio(&Sums::agreements, &Sums::positions, [](double share) { return 100 * share; }), SampleStake::Share);
        scores.otherScores = {measured(
            {.name = "kl", .title = Tr::tr("KL divergence"), .labelled = true, .samples = samples, .isCost = true},
            [](std::span<const int>) { return 0.0; }, ratio(&Sums::divergence, &Sums::positions, plain),
            SampleStake::Share)};

        const std::vector<int> once(samples, 1);
        if (!(ratio(&Sums::predictions, &Sums::positions, plain)(once) > 0) ||
            ratio(&Sums::echoes, &Sums::positions, plain)(once) > 0.5)
            return scores;
        const Score perplexity = measured(
            {.name = "perplexity", .title = Tr::tr("Perplexity"), .labelled = true, .samples = samples, .isCost = true},
            ratio(&Sums::floatSurprise, &Sums::predictions, exponential),
            ratio(&Sums::quantizedSurprise, &Sums::predictions, exponential), SampleStake::Share);
        scores.score = perplexity;
        // Guessing has the size of the vocabulary.
        scores.floatScoresNothing = perplexity.reference > double(m_vocabulary) / 4;
        return scores;
    }

private:
    /// Absent for padding.
    std::optional<TokenId> tokenAt(const Feed& inputs, std::int64_t row, std::int64_t column) const
    {
        const Tensor& ids = inputs.at(m_ports.ids);
        if (ids.rank() != 2 || row >= ids.shape()[0] || column >= ids.shape()[1])
            return std::nullopt;
        const auto mask = inputs.find(m_ports.mask);
        if (mask != inputs.end() && mask->second.rank() == 2 && mask->second.shape()[0] == ids.shape()[0] &&
            mask->second.shape()[1] >= ids.shape()[1] &&
            mask->second.at(((row + 1) * mask->second.shape()[1]) - ids.shape()[1] + column) == 0)
            return std::nullopt;
        return TokenId(ids.at((row * ids.shape()[1]) + column));
    }

    std::string m_output;
    TokenPorts m_ports;
    std::vector<Sums> m_samples;
    std::atomic<std::int64_t> m_vocabulary = 0;
};

class LanguageMetric : public TaskMetric {
public:
    LanguageMetric(std::string output, TokenPorts ports) : m_output(std::move(output)), m_ports(std::move(ports)) {}

    std::unique_ptr<Tally> begin(const Dataset& data) const override
    {
        return std::make_unique<LanguageTally>(m_output, m_ports, data.size());
    }

    AnswerPair answers(const Sample&, const Feed&, const Feed&) const override { return {}; }

private:
    std::string m_output;
    TokenPorts m_ports;
};

} // namespace

TaskMetricPtr languageMetric(std::string output, TokenPorts ports)
{
    return std::make_shared<LanguageMetric>(std::move(output), std::move(ports));
}

} // namespace qs
