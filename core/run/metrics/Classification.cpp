// Scores a classifier: top-1 and top-5 on the labels, and how often both models pick the same class. The distance is
// the KL divergence of the two distributions, which moves long before the top class does.

#include "core/run/metrics/Classification.h"

#include "core/run/metrics/ClassScores.h"

#include <cmath>
#include <numeric>

namespace qs {
namespace {

constexpr int shownClasses = 5;

class ClassTally : public Tally {
public:
    ClassTally(std::string output, const Labels& labels, const Dataset& data)
        : m_output(std::move(output)), m_samples(data.size())
    {
        for (std::size_t index = 0; index < data.size(); ++index)
            m_samples[index].label = labels.find(data.name(index));
    }

    void add(const StepOutputs& step) override
    {
        const auto wanted = step.reference.at(m_output).toFloats();
        const auto got = step.quantized.at(m_output).toFloats();
        if (wanted.empty() || wanted.size() != got.size())
            throw Error(
                Tr::tr("The output “%1” does not hold a score for each class in both models.").arg(qstr(m_output)));
        Notes& notes = m_samples[step.index];
        const auto steps = double(step.sample.steps.size());
        notes.classes = std::ssize(wanted);
        notes.agreement += topClass(wanted) == topClass(got) ? 1 / steps : 0;
        notes.divergence += divergence(wanted, got, !areProbabilities(wanted)) / steps;
        if (!notes.label || !step.isLast)
            return;
        if (*notes.label >= notes.classes)
            throw Error(Tr::tr("Its label is %1, but the output “%2” has only the classes 0 to %3.")
                            .arg(QString::number(*notes.label), qstr(m_output), QString::number(notes.classes - 1)));
        notes.referenceRank = rankOf(wanted, *notes.label);
        notes.quantizedRank = rankOf(got, *notes.label);
    }

    Scores conclude(const Task&) const override
    {
        const auto column = [&](double Notes::* member) {
            return m_samples | std::views::transform(member) | std::ranges::to<std::vector>();
        };
        Scores scores{.distances = column(&Notes::divergence)};
        scores.score = scores.agreement = measured(
            {.name = "top1_agreement", .title = Tr::tr("Same class as float"), .samples = std::ssize(m_samples)}, {},
            meanOf(column(&Notes::agreement)), SampleStake::AllOrNothing);
        if (std::ranges::none_of(m_samples, [](const Notes& notes) { return notes.label.has_value(); }))
            return scores;
        scores.score = topScore(1, "top1", Tr::tr("Top-1"));
        scores.otherScores = {topScore(5, "top5", Tr::tr("Top-5"))};
        scores.floatMerit = scores.score->reference;
        scores.floatScoresNothing = isNearChance(*scores.score);
        return scores;
    }

private:
    struct Notes {
        std::optional<std::int64_t> label;
        std::int64_t classes = 0;
        double agreement = 0;
        double divergence = 0;
        /// Of the label among each model's scores.
        std::int64_t referenceRank = 0;
        std::int64_t quantizedRank = 0;
    };

    Score topScore(std::int64_t top, const QString& name, const QString& title) const
    {
        std::vector<double> reference;
        std::vector<double> quantized;
        for (const Notes& notes : m_samples)
            if (notes.label) {
                reference.push_back(notes.referenceRank < top ? 1 : 0);
                quantized.push_back(notes.quantizedRank < top ? 1 : 0);
            }
        return measured({.name = name, .title = title, .labelled = true, .samples = std::ssize(reference)},
                        meanOf(reference), meanOf(quantized), SampleStake::AllOrNothing);
    }

    bool isNearChance(const Score& top1) const
    {
        constexpr std::int64_t fewestToJudge = 10;
        const double chance = 1.0 / double(m_samples.front().classes);
        const double spread = std::sqrt(chance * (1 - chance) / double(top1.samples));
        return top1.samples >= fewestToJudge && top1.reference / 100 <= chance + std::max(0.05, 2 * spread);
    }

    std::string m_output;
    std::vector<Notes> m_samples;
};

class ClassMetric : public TaskMetric {
public:
    ClassMetric(std::string output, Labels labels, ClassNames names)
        : m_output(std::move(output)), m_labels(std::move(labels)), m_names(std::move(names))
    {
    }

    std::unique_ptr<Tally> begin(const Dataset& data) const override
    {
        return std::make_unique<ClassTally>(m_output, m_labels, data);
    }

    AnswerPair answers(const Sample&, const Feed& reference, const Feed& quantized) const override
    {
        const bool areLogits = !areProbabilities(reference.at(m_output).toFloats());
        AnswerPair pair{answerOf(reference, areLogits), answerOf(quantized, areLogits)};
        if (pair.reference.classes.empty() || pair.quantized.classes.empty())
            return pair;
        const RankedClass& before = pair.reference.classes.front();
        const RankedClass& after = pair.quantized.classes.front();
        pair.summary = before.label == after.label
                           ? Tr::tr("“%1” goes from %2 to %3")
                                 .arg(before.name, formatShare(before.probability), formatShare(after.probability))
                           : Tr::tr("“%1” becomes “%2”").arg(before.name, after.name);
        return pair;
    }

    std::optional<Answer> truth(const std::string& name, const Sample&) const override
    {
        return m_labels.find(name).transform(
            [&](std::int64_t label) { return Answer{.classes = {{label, m_names[label]}}}; });
    }

private:
    Answer answerOf(const Feed& outputs, bool areLogits) const
    {
        auto scores = outputs.at(m_output).toFloats();
        if (areLogits && !scores.empty())
            softmax(scores);
        std::ranges::replace_if(scores, [](float score) { return std::isnan(score); }, 0.0F);
        std::vector<std::int64_t> order(scores.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](std::int64_t label) { return scores[label]; });
        Answer answer;
        for (const std::int64_t label : order | std::views::take(shownClasses))
            answer.classes.push_back({label, m_names[label], scores[label]});
        return answer;
    }

    std::string m_output;
    Labels m_labels;
    ClassNames m_names;
};

} // namespace

TaskMetricPtr classificationMetric(std::string output, Labels labels, ClassNames classNames)
{
    return std::make_shared<ClassMetric>(std::move(output), std::move(labels), std::move(classNames));
}

std::optional<Classification> Classification::of(const Scores& scores, const std::string& output)
{
    const auto agreement = scores.find(u"top1_agreement");
    if (!agreement)
        return std::nullopt;
    Classification result{.output = output, .agreement = agreement->quantized / 100};
    if (const auto top1 = scores.find(u"top1"), top5 = scores.find(u"top5"); top1 && top5) {
        // Back through the count, so that 2 of 3 is exactly 2.0 / 3.
        const auto count = double(top1->samples);
        const auto share = [&](double points) { return std::round(points * count / 100) / count; };
        result.labelled = top1->samples;
        result.reference = {share(top1->reference), share(top5->reference)};
        result.candidate = {share(top1->quantized), share(top5->quantized)};
    }
    return result;
}

QJsonObject toJson(const Classification& classification)
{
    QJsonObject json{{"output", qstr(classification.output)},
                     {"agreement", classification.agreement},
                     {"labelled", qint64(classification.labelled)}};
    if (classification.labelled > 0) {
        json["float"] = QJsonObject{{"top1", classification.reference.top1}, {"top5", classification.reference.top5}};
        json["quantized"] =
            QJsonObject{{"top1", classification.candidate.top1}, {"top5", classification.candidate.top5}};
    }
    return json;
}

} // namespace qs
