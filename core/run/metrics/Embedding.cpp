// Scores embeddings. The cosine between float's vector and the quantized one is the plain figure, but it flatters: all
// vectors of a model may share a large common part, and then keep a high cosine while their differences drown. So with
// enough samples the score is what embeddings are used for: the share of samples whose nearest neighbour under the
// quantized model is among their three nearest under float. Three, since near ties swap at no cost to anyone.

#include "core/run/metrics/Embedding.h"

#include <QLocale>

#include <Eigen/Core>

namespace qs {
namespace {

constexpr std::size_t fewestForNeighbours = 16;
/// Neighbours are looked for within blocks of about this many samples, so that the time stays linear.
constexpr std::size_t gallerySize = 1024;
constexpr std::int64_t nearEnough = 3;

/// Of length 1, or all zeros.
Eigen::VectorXf vectorOf(const Tensor& output, const Feed& inputs)
{
    const auto values = output.toFloats();
    const std::int64_t tokens = output.rank() == 3 && output.shape()[2] > 1 ? output.shape()[1] : 1;
    const std::int64_t length = output.size() == 0 ? 0 : tokens > 1 ? output.shape()[2] : output.size();
    Eigen::VectorXf weights = Eigen::VectorXf::Ones(tokens);
    if (const auto mask = inputs.find("attention_mask");
        tokens > 1 && mask != inputs.end() && mask->second.size() == tokens)
        std::ranges::copy(mask->second.toFloats(), weights.begin());
    const Eigen::VectorXf sum = Eigen::Map<const Eigen::MatrixXf>(values.data(), length, tokens) * weights;
    return sum.allFinite() ? sum.normalized() : Eigen::VectorXf::Zero(length).eval();
}

double cosineOf(const Eigen::VectorXf& first, const Eigen::VectorXf& second)
{
    return first.size() != second.size() ? 0 : first == second ? 1 : std::clamp(first.dot(second), 0.0F, 1.0F);
}

class EmbeddingTally : public Tally {
public:
    EmbeddingTally(std::string output, std::size_t samples)
        : m_output(std::move(output)), m_reference(samples), m_quantized(samples)
    {
    }

    void add(const StepOutputs& step) override
    {
        m_reference[step.index] = vectorOf(step.reference.at(m_output), step.sample.steps.back());
        m_quantized[step.index] = vectorOf(step.quantized.at(m_output), step.sample.steps.back());
    }

    Scores conclude(const Task& task) const override
    {
        Scores scores;
        std::vector<double> cosines;
        bool haveOneLength = true;
        for (const auto& [wanted, got] : std::views::zip(m_reference, m_quantized)) {
            scores.distances.push_back(1 - cosines.emplace_back(cosineOf(wanted, got)));
            haveOneLength = haveOneLength && wanted.size() == m_reference.front().size() && got.size() == wanted.size();
        }
        const std::int64_t samples = std::ssize(cosines);
        scores.score = scores.agreement = measured({.name = "cosine", .title = Tr::tr("Cosine"), .samples = samples},
                                                   {}, meanOf(cosines), SampleStake::Share);
        if (cosines.size() < fewestForNeighbours || !haveOneLength)
            return scores;
        scores.otherScores = {*scores.score};
        scores.score = scores.agreement =
            measured({.name = "neighbours", .title = Tr::tr("Same neighbours as float"), .samples = samples}, {},
                     meanOf(keptNeighbours(task)), SampleStake::AllOrNothing);
        return scores;
    }

private:
    /// Of every `step`th vector from `first` with every other. That with itself is the lowest.
    static Eigen::MatrixXf cosinesAmong(const std::vector<Eigen::VectorXf>& vectors, std::size_t first,
                                        std::size_t step)
    {
        Eigen::MatrixXf gallery(vectors.front().size(), (vectors.size() - first + step - 1) / step);
        for (Eigen::Index column = 0; column < gallery.cols(); ++column)
            gallery.col(column) = vectors[first + column * step];
        Eigen::MatrixXf cosines = gallery.transpose() * gallery;
        cosines.diagonal().setConstant(-2);
        return cosines;
    }

    std::vector<double> keptNeighbours(const Task& task) const
    {
        std::vector<double> kept;
        const std::size_t blocks = (m_reference.size() + gallerySize - 1) / gallerySize;
        for (std::size_t block = 0; block < blocks; ++block) {
            task.throwIfStopped();
            const Eigen::MatrixXf wanted = cosinesAmong(m_reference, block, blocks);
            const Eigen::MatrixXf got = cosinesAmong(m_quantized, block, blocks);
            for (Eigen::Index sample = 0; sample < got.cols(); ++sample) {
                Eigen::Index nearest = 0;
                got.col(sample).maxCoeff(&nearest);
                kept.push_back((wanted.col(sample).array() > wanted(nearest, sample)).count() < nearEnough ? 1 : 0);
            }
        }
        return kept;
    }

    std::string m_output;
    std::vector<Eigen::VectorXf> m_reference;
    std::vector<Eigen::VectorXf> m_quantized;
};

class EmbeddingMetric : public TaskMetric {
public:
    explicit EmbeddingMetric(std::string output) : m_output(std::move(output)) {}

    std::unique_ptr<Tally> begin(const Dataset& data) const override
    {
        return std::make_unique<EmbeddingTally>(m_output, data.size());
    }

    AnswerPair answers(const Sample& sample, const Feed& reference, const Feed& quantized) const override
    {
        const double cosine = cosineOf(vectorOf(reference.at(m_output), sample.steps.back()),
                                       vectorOf(quantized.at(m_output), sample.steps.back()));
        return {.summary = Tr::tr("Cosine %1").arg(QLocale().toString(cosine, 'f', 4))};
    }

private:
    std::string m_output;
};

} // namespace

TaskMetricPtr embeddingMetric(std::string output)
{
    return std::make_shared<EmbeddingMetric>(std::move(output));
}

} // namespace qs
