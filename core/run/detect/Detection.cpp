// Scores a detector. On labels it is COCO's mAP. Without any, float's confident boxes are the labels, and the score is
// the average precision with which the quantized model finds them again at an IoU of 0.5. That is one curve for all
// classes, since a few photographs hold most classes once, and one lost box would then cost a whole class.
//
// The distance pairs the two models' boxes of one class, the surest first, and weighs each by its squared score:
//
//     1 − Σ over pairs of IoU × min(score)² / Σ over pairs and single boxes of max(score)²
//
// It has no threshold, so it moves with every shift of a box or a score.

#include "core/run/detect/Detection.h"

#include "core/run/detect/AveragePrecision.h"

#include <cmath>

namespace qs {
namespace {

using Objects = std::vector<FoundObject>;

constexpr std::size_t cocoMostPerClass = 100;

/// For each of `first`, the one of `second` that it takes.
std::vector<const FoundObject*> pairUp(const Objects& first, const Objects& second, double leastOverlap)
{
    std::vector<const FoundObject*> partners;
    std::vector<bool> isTaken(second.size());
    for (const FoundObject& object : first) {
        const FoundObject* partner = nullptr;
        double best = 0;
        for (const auto& [index, other] : std::views::enumerate(second)) {
            const double overlap =
                other.label == object.label && !isTaken[index] ? overlapOf(object.box, other.box) : 0;
            if (const double fit = overlap * std::min(object.score, other.score);
                overlap >= leastOverlap && fit > best) {
                best = fit;
                partner = &other;
            }
        }
        if (partner)
            isTaken[partner - second.data()] = true;
        partners.push_back(partner);
    }
    return partners;
}

Objects atLeast(const Objects& objects, double score)
{
    return objects | std::views::take_while([=](const FoundObject& object) { return object.score >= score; }) |
           std::ranges::to<Objects>();
}

double distanceOf(const Objects& reference, const Objects& quantized, double confident)
{
    const Objects wanted = atLeast(reference, confident / 10);
    const Objects got = atLeast(quantized, confident / 10);
    double shared = 0;
    double all = 0;
    for (const FoundObject& object : std::array{std::span(wanted), std::span(got)} | std::views::join)
        all += object.score * object.score;
    const auto partners = pairUp(wanted, got, 0);
    for (const auto& [object, partner] : std::views::zip(wanted, partners))
        if (partner) {
            const double weight = std::pow(std::min(object.score, partner->score), 2);
            shared += weight * overlapOf(object.box, partner->box);
            all -= weight;
        }
    // An image with nothing but faint boxes must not be the worst.
    return std::max(0.0, all - shared) / std::max(all, confident);
}

/// In the photograph's pixels.
std::vector<LabelledBox> boxesOf(const BoxLabels& labels, const std::optional<Framing>& framing)
{
    std::vector<LabelledBox> boxes = labels.boxes;
    if (!framing || labels.size.isEmpty() || labels.size == framing->photograph)
        return boxes;
    if (labels.size == framing->photograph.transposed())
        throw Error(
            Tr::tr("Its boxes are for an image that is %1 wide and %2 high, but upright it is %2 wide and %1 high.")
                .arg(labels.size.width())
                .arg(labels.size.height()));
    const Framing stretch{framing->photograph, labels.size, QRectF(QPointF(), framing->photograph)};
    for (LabelledBox& box : boxes)
        box.box = stretch.toPhotograph(box.box);
    return boxes;
}

class DetectionTally : public Tally {
public:
    DetectionTally(const Decoder& decoder, const Labels& labels, const Dataset& data)
        : m_decoder(decoder), m_images(data.size())
    {
        for (std::size_t index = 0; index < data.size(); ++index)
            if (const auto found = labels.boxes.find(data.name(index)); found != labels.boxes.end())
                m_images[index].labels = &found->second;
    }

    void add(const StepOutputs& step) override
    {
        if (!step.isLast)
            return;
        const auto framing = step.sample.framingOrOwn();
        const Objects wanted = m_decoder.decode(step.reference, framing);
        const Objects got = &step.quantized == &step.reference ? wanted : m_decoder.decode(step.quantized, framing);
        Notes& notes = m_images[step.index];
        notes.distance = distanceOf(wanted, got, m_decoder.head.confident);
        notes.bestScore = wanted.empty() ? 0 : wanted.front().score;
        if (notes.labels) {
            const auto truth = boxesOf(*notes.labels, framing);
            notes.reference = ImageMatches::of(wanted, truth, cocoMostPerClass);
            notes.quantized = ImageMatches::of(got, truth, cocoMostPerClass);
        }

        std::vector<LabelledBox> answers;
        for (const FoundObject& object : atLeast(wanted, m_decoder.head.confident))
            if (!object.box.isEmpty())
                answers.push_back({object.box, object.label});
        notes.agreement = ImageMatches::of(got, answers, SIZE_MAX);
        std::ranges::fill(notes.agreement.objects, 0);
        for (ImageMatches::Detection& detection : notes.agreement.detections)
            detection.label = 0;
    }

    Scores conclude(const Task&) const override
    {
        Scores scores;
        std::vector<ImageMatches> reference;
        std::vector<ImageMatches> quantized;
        std::vector<ImageMatches> agreement;
        for (const Notes& notes : m_images) {
            scores.distances.push_back(notes.distance);
            scores.floatMerit += 100 * notes.bestScore / double(m_images.size());
            agreement.push_back(notes.agreement);
            if (notes.labels) {
                reference.push_back(notes.reference);
                quantized.push_back(notes.quantized);
            }
        }
        scores.score = scores.agreement =
            scoreOf({.name = "ap50_agreement", .title = Tr::tr("Same objects as float")}, {}, agreement, 1);
        scores.floatScoresNothing = !scores.agreement;
        if (const auto all = scoreOf({.name = "ap_agreement", .title = Tr::tr("Same boxes as float")}, {}, agreement,
                                     overlapThresholds))
            scores.otherScores.push_back(*all);
        const auto map =
            scoreOf({.name = "map", .title = Tr::tr("mAP"), .labelled = true}, reference, quantized, overlapThresholds);
        if (!map)
            return scores;
        constexpr double nextToNothing = 3;
        scores.score = map;
        scores.otherScores.insert(
            scores.otherScores.begin(),
            scoreOf({.name = "map50", .title = Tr::tr("mAP at IoU 0.5"), .labelled = true}, reference, quantized, 1)
                .value());
        scores.floatMerit = map->reference;
        scores.floatScoresNothing = map->reference < nextToNothing;
        return scores;
    }

private:
    struct Notes {
        const BoxLabels* labels = nullptr;
        /// Against the labels.
        ImageMatches reference;
        ImageMatches quantized;
        /// Against float's boxes.
        ImageMatches agreement;
        double distance = 0;
        double bestScore = 0;
    };

    /// Absent if there is nothing to find.
    static std::optional<Score> scoreOf(Score score, std::span<const ImageMatches> reference,
                                        std::span<const ImageMatches> quantized, std::size_t thresholds)
    {
        if (std::ranges::all_of(quantized, [](const ImageMatches& image) { return image.objects.empty(); }))
            return std::nullopt;
        const auto weighted = [&](std::span<const ImageMatches> images) -> WeightedScore {
            return [precision = AveragePrecision(images), thresholds](std::span<const int> weights) {
                return precision.mean(weights, thresholds);
            };
        };
        score.samples = std::ssize(quantized);
        return measured(std::move(score), weighted(reference), weighted(quantized), SampleStake::Share);
    }

    const Decoder& m_decoder;
    std::vector<Notes> m_images;
};

class DetectionMetric : public TaskMetric {
public:
    DetectionMetric(Decoder decoder, Labels labels, ClassNames names)
        : m_decoder(std::move(decoder)), m_labels(std::move(labels)), m_names(std::move(names))
    {
    }

    std::unique_ptr<Tally> begin(const Dataset& data) const override
    {
        return std::make_unique<DetectionTally>(m_decoder, m_labels, data);
    }

    AnswerPair answers(const Sample& sample, const Feed& reference, const Feed& quantized) const override
    {
        // A box that has only slipped below the threshold is still the same box.
        const double confident = m_decoder.head.confident;
        const Objects wanted = atLeast(m_decoder.decode(reference, sample.framingOrOwn()), 0.8 * confident);
        const Objects got = atLeast(m_decoder.decode(quantized, sample.framingOrOwn()), 0.8 * confident);
        const auto partners = pairUp(wanted, got, 0.5);
        AnswerPair pair;
        std::array<int, 3> counts{};
        using enum FoundObject::Fate;
        const auto show = [&](Answer& answer, FoundObject object, FoundObject::Fate fate) {
            object.name = m_names[object.label];
            object.fate = fate;
            answer.objects.push_back(std::move(object));
        };
        for (const auto& [object, partner] : std::views::zip(wanted, partners))
            if (object.score >= confident || (partner && partner->score >= confident)) {
                show(pair.reference, object, partner ? Matched : Lost);
                ++counts[partner ? 0 : 1];
                if (partner)
                    show(pair.quantized, *partner, Matched);
            }
        for (const FoundObject& object : got)
            if (object.score >= confident && !std::ranges::contains(partners, &object)) {
                show(pair.quantized, object, New);
                ++counts[2];
            }
        std::ranges::stable_sort(pair.quantized.objects, std::greater(), &FoundObject::score);
        pair.summary = Tr::tr("%L1 matched, %L2 lost, %L3 new").arg(counts[0]).arg(counts[1]).arg(counts[2]);
        return pair;
    }

    std::optional<Answer> truth(const std::string& name, const Sample& sample) const override
    {
        const auto labels = m_labels.boxes.find(name);
        if (labels == m_labels.boxes.end())
            return std::nullopt;
        Answer answer;
        for (const LabelledBox& box : boxesOf(labels->second, sample.framingOrOwn()))
            if (!box.isCrowd)
                answer.objects.push_back({box.box, box.label, m_names[box.label]});
        return answer;
    }

private:
    Decoder m_decoder;
    Labels m_labels;
    ClassNames m_names;
};

} // namespace

TaskMetricPtr detectionMetric(Decoder decoder, Labels labels, ClassNames classNames)
{
    return std::make_shared<DetectionMetric>(std::move(decoder), std::move(labels), std::move(classNames));
}

} // namespace qs
