// Scores a segmentation by mIoU, as Pascal VOC does. Over all images together, each class has
//
//     IoU = pixels that both sides give it / pixels that either side gives it
//
// and mIoU is the mean over the classes that occur. It is counted on the label's own pixels, each of which takes the
// nearest pixel of the model's mask; ignored pixels, and those that a crop hid from the model, do not count.
//
// Without labels float's mask is the label. Classes with under 1% of the pixels then count by their size, since a
// stray patch of float's would else weigh as much as the people. The distance is the mean KL divergence of a pixel.

#include "core/run/metrics/Segmentation.h"

#include "core/run/labels/LabelFiles.h"
#include "core/run/metrics/ClassScores.h"

#include <cmath>
#include <numeric>
#include <set>

namespace qs {
namespace {

using Kind = MaskLayout::Kind;

/// An output, pixel by pixel. Of a batch it shows the first.
class PixelScores {
public:
    PixelScores(const Tensor& output, Kind kind) : m_tensor(output.converted(DataType::Float32)), m_kind(kind)
    {
        const Shape& shape = output.shape();
        if (shape.size() < 3 || output.size() == 0)
            throw Error(Tr::tr("An output of the shape %1 is no mask.").arg(shapeText(shape)));
        const bool isLast = kind == Kind::ChannelsLast || (kind == Kind::Indices && shape.size() == 4 && shape[3] == 1);
        const auto sides = shape.end() - (isLast ? 3 : 2);
        m_size = QSize(int(sides[1]), int(sides[0]));
        m_scores.resize(kind == Kind::Indices ? 1 : isLast ? shape.back() : sides[-1]);
        m_values = m_tensor.elements<float>();
        m_areLogits = kind != Kind::Indices && !areProbabilities(m_values);
    }

    QSize size() const { return m_size; }
    std::int64_t pixels() const { return std::int64_t(m_size.width()) * m_size.height(); }
    bool areLogits() const { return m_areLogits; }

    /// Valid until the next call. One channel becomes two: the background's, and its own.
    std::span<const float> at(std::int64_t pixel, bool areLogits)
    {
        const std::int64_t channels = std::ssize(m_scores);
        if (channels == 1)
            return m_pair = {areLogits ? 0 : 1 - m_values[pixel], m_values[pixel]};
        if (m_kind == Kind::ChannelsLast)
            return m_values.subspan(pixel * channels, channels);
        for (std::int64_t channel = 0; channel < channels; ++channel)
            m_scores[channel] = m_values[channel * pixels() + pixel];
        return m_scores;
    }

    std::vector<std::uint16_t> classes(bool areLogits)
    {
        std::vector<std::uint16_t> result(pixels());
        for (auto&& [pixel, label] : std::views::enumerate(result)) {
            const float top =
                m_kind == Kind::Indices ? std::round(m_values[pixel]) : float(topClass(at(pixel, areLogits)));
            label = top >= 0 && top < ClassMask::ignored ? std::uint16_t(top) : 0;
        }
        return result;
    }

private:
    Tensor m_tensor;
    Kind m_kind;
    std::span<const float> m_values;
    QSize m_size;
    bool m_areLogits = false;
    std::vector<float> m_scores;
    std::array<float, 2> m_pair{};
};

/// Of one image, for each class that occurs.
struct Overlaps {
    struct Pixels {
        std::int64_t both = 0;
        std::int64_t either = 0;
    };
    std::vector<Pixels> classes;

    void add(std::uint16_t wanted, std::uint16_t got)
    {
        classes.resize(std::max<std::size_t>(classes.size(), std::max(wanted, got) + 1));
        ++classes[wanted].either;
        ++(wanted == got ? classes[got].both : classes[got].either);
    }
};

/// A class with less than `fullShare` of the pixels counts less.
WeightedScore meanOverlap(std::vector<Overlaps> images, double fullShare)
{
    return [images = std::move(images), fullShare](std::span<const int> weights) {
        std::vector<Overlaps::Pixels> sums;
        double all = 0;
        for (const auto& [image, weight] : std::views::zip(images, weights)) {
            sums.resize(std::max(sums.size(), image.classes.size()));
            for (auto&& [sum, pixels] : std::views::zip(sums, image.classes)) {
                sum = {sum.both + weight * pixels.both, sum.either + weight * pixels.either};
                all += double(weight * pixels.either);
            }
        }
        double total = 0;
        double count = 0;
        for (const auto& [both, either] : sums)
            if (either > 0) {
                const double weight = double(either) >= fullShare * all ? 1 : double(either) / (fullShare * all);
                total += weight * double(both) / double(either);
                count += weight;
            }
        return count > 0 ? 100 * total / count : NAN;
    };
}

/// For each of a label's pixels along one side, the nearest of the model's. Negative where the model saw nothing.
std::vector<int> nearestPixels(int labelPixels, double photograph, double start, double length, int modelPixels)
{
    std::vector<int> nearest(labelPixels);
    for (auto&& [pixel, found] : std::views::enumerate(nearest)) {
        const double share = ((double(pixel) + 0.5) * photograph / labelPixels - start) / length;
        found = share >= 0 && share < 1 ? int(share * modelPixels) : -1;
    }
    return nearest;
}

Overlaps overlapsOf(const ClassMask& truth, const ClassMask& mask)
{
    const auto columns = nearestPixels(truth.size.width(), truth.region.width(), mask.region.x(), mask.region.width(),
                                       mask.size.width());
    const auto rows = nearestPixels(truth.size.height(), truth.region.height(), mask.region.y(), mask.region.height(),
                                    mask.size.height());
    Overlaps overlaps;
    auto wanted = truth.classes.begin();
    for (const int row : rows)
        for (const int column : columns)
            if (const std::uint16_t label = *wanted++; label != ClassMask::ignored && row >= 0 && column >= 0)
                overlaps.add(label, mask.classes[std::size_t(row) * mask.size.width() + column]);
    return overlaps;
}

class SegmentationMetric : public TaskMetric {
public:
    SegmentationMetric(std::string output, MaskLayout layout, Labels labels, ClassMap map, ClassNames names)
        : m_output(std::move(output)), m_layout(layout), m_labels(std::move(labels)), m_map(std::move(map)),
          m_names(std::move(names))
    {
    }

    struct Masks {
        ClassMask reference;
        ClassMask quantized;
        double distance = 0;
    };

    Masks masksOf(const Sample& sample, const Feed& reference, const Feed& quantized) const
    {
        PixelScores wanted(reference.at(m_output), m_layout.kind);
        PixelScores got(quantized.at(m_output), m_layout.kind);
        if (reference.at(m_output).shape() != quantized.at(m_output).shape())
            throw Error(Tr::tr("The two models' masks in the output “%1” differ in size.").arg(qstr(m_output)));
        const bool areLogits = wanted.areLogits();
        const auto framing = sample.framingOrOwn();
        const QRectF region = framing ? framing->region : QRectF(QPointF(), wanted.size());
        Masks masks{{wanted.size(), wanted.classes(areLogits), region}, {got.size(), got.classes(areLogits), region}};
        // An odd step, so that the pixels do not all lie in one column.
        const std::int64_t step = m_layout.kind == Kind::Indices ? 1 : (wanted.pixels() / 4096) | 1;
        for (std::int64_t pixel = 0; pixel < wanted.pixels(); pixel += step)
            masks.distance += m_layout.kind == Kind::Indices
                                  ? double(masks.reference.classes[pixel] != masks.quantized.classes[pixel])
                                  : divergence(wanted.at(pixel, areLogits), got.at(pixel, areLogits), areLogits);
        masks.distance *= double(step) / double(wanted.pixels());
        return masks;
    }

    /// `whole` is the photograph's size if the sample does not tell it.
    std::optional<ClassMask> labelOf(const std::string& name, const Sample& sample, QSize whole) const
    {
        const auto file = m_labels.masks.find(name);
        if (file == m_labels.masks.end())
            return std::nullopt;
        auto [size, values] = readMask(file->second);
        const auto framing = sample.framingOrOwn();
        const QSize photograph = framing ? framing->photograph : whole.isEmpty() ? size : whole;
        if (sample.framing && size != photograph && size == photograph.transposed())
            throw Error(file->second, Tr::tr("The mask is turned by a quarter against its photograph."),
                        ErrorCode::BadData);
        // 255 is the usual mark of pixels to ignore, but also the white of a mask in black and white.
        const bool isBlackAndWhite = m_layout.classes == 2 && !std::ranges::contains(values, 1);
        const std::int64_t classes = m_layout.classes.value_or(ClassMask::ignored);
        for (std::uint16_t& value : values) {
            const bool isMark = m_map.isIdentity() && value == 255 && m_layout.classes.value_or(0) <= 255;
            const std::int64_t label = !isMark ? m_map(value) : isBlackAndWhite ? 1 : ClassMap::ignored;
            if (label >= classes)
                throw Error(file->second,
                            Tr::tr("The mask has the class %1, but the model has only the classes 0 to %2. A class map "
                                   "would say which is which.")
                                .arg(label)
                                .arg(classes - 1),
                            ErrorCode::BadData);
            value = label == ClassMap::ignored ? ClassMask::ignored : std::uint16_t(label);
        }
        return ClassMask{size, std::move(values), QRectF(QPointF(), photograph)};
    }

    std::unique_ptr<Tally> begin(const Dataset& data) const override;

    AnswerPair answers(const Sample& sample, const Feed& reference, const Feed& quantized) const override
    {
        const Masks masks = masksOf(sample, reference, quantized);
        const auto& wanted = masks.reference.classes;
        const double changed = std::inner_product(wanted.begin(), wanted.end(), masks.quantized.classes.begin(), 0.0,
                                                  std::plus(), std::not_equal_to());
        return {named(masks.reference), named(masks.quantized),
                Tr::tr("%1 of the pixels differ").arg(formatShare(changed / double(wanted.size())))};
    }

    std::optional<Answer> truth(const std::string& name, const Sample& sample) const override
    {
        return labelOf(name, sample, {}).transform([&](const ClassMask& mask) { return named(mask); });
    }

private:
    Answer named(ClassMask mask) const
    {
        for (const std::uint16_t label : mask.classes)
            if (label != ClassMask::ignored && !mask.names.contains(label))
                mask.names[label] = m_names[label];
        return {.mask = std::move(mask)};
    }

    std::string m_output;
    MaskLayout m_layout;
    Labels m_labels;
    ClassMap m_map;
    ClassNames m_names;
};

class SegmentationTally : public Tally {
public:
    SegmentationTally(const SegmentationMetric& metric, const Dataset& data)
        : m_metric(metric), m_data(data), m_images(data.size())
    {
    }

    void add(const StepOutputs& step) override
    {
        const auto [wanted, got, distance] = m_metric.masksOf(step.sample, step.reference, step.quantized);
        Notes& notes = m_images[step.index];
        notes.distance += distance / double(step.sample.steps.size());
        for (const auto& [first, second] : std::views::zip(wanted.classes, got.classes))
            notes.agreement.add(first, second);
        if (const auto truth =
                step.isLast ? m_metric.labelOf(m_data.name(step.index), step.sample, wanted.size) : std::nullopt) {
            notes.reference = overlapsOf(*truth, wanted);
            notes.quantized = overlapsOf(*truth, got);
        }
    }

    Scores conclude(const Task&) const override
    {
        Scores scores;
        std::vector<Overlaps> reference;
        std::vector<Overlaps> quantized;
        std::vector<Overlaps> agreement;
        for (const Notes& notes : m_images) {
            scores.distances.push_back(notes.distance);
            agreement.push_back(notes.agreement);
            if (!notes.reference.classes.empty()) {
                reference.push_back(notes.reference);
                quantized.push_back(notes.quantized);
            }
        }
        scores.score = scores.agreement = measured(
            {.name = "miou_agreement", .title = Tr::tr("Same masks as float"), .samples = std::ssize(agreement)}, {},
            meanOverlap(agreement, 0.01), SampleStake::Share);
        if (reference.empty())
            return scores;
        scores.score =
            measured({.name = "miou", .title = Tr::tr("mIoU"), .labelled = true, .samples = std::ssize(reference)},
                     meanOverlap(reference, 0), meanOverlap(quantized, 0), SampleStake::Share);
        scores.floatMerit = scores.score->reference;
        scores.floatScoresNothing =
            scores.floatMerit < 1.5 * bestConstantScore(reference) && scores.floatMerit < 50 && reference.size() >= 4;
        return scores;
    }

private:
    struct Notes {
        /// Against the label. Empty without one.
        Overlaps reference;
        Overlaps quantized;
        /// Against float's mask.
        Overlaps agreement;
        double distance = 0;
    };

    /// At most what a model gets that gives every pixel one class.
    static double bestConstantScore(std::span<const Overlaps> images)
    {
        std::set<std::int64_t> classes;
        for (const Overlaps& image : images)
            for (const auto& [label, pixels] : std::views::enumerate(image.classes))
                if (pixels.either > 0)
                    classes.insert(label);
        return 100.0 / double(classes.size());
    }

    const SegmentationMetric& m_metric;
    Dataset m_data;
    std::vector<Notes> m_images;
};

std::unique_ptr<Tally> SegmentationMetric::begin(const Dataset& data) const
{
    return std::make_unique<SegmentationTally>(*this, data);
}

} // namespace

std::optional<MaskLayout> MaskLayout::of(const Tensor& output, QSize input)
{
    const Shape& shape = output.shape();
    if (shape.size() < 3 || shape.size() > 4 || output.size() == 0 ||
        !(isFloat(output.type()) || isInteger(output.type())))
        return std::nullopt;
    const bool hasOneValue = shape.size() == 3 ? shape[0] == 1 : shape[1] == 1 || shape[3] == 1;
    if (hasOneValue && isInteger(output.type()))
        return MaskLayout{Kind::Indices};
    const auto last = shape.end() - 3;
    const auto misfit = [&](std::int64_t height, std::int64_t width) {
        return std::abs(std::log(double(width) / double(height) * input.height() / input.width()));
    };
    const bool isLast = misfit(last[0], last[1]) < misfit(last[1], last[2]);
    const std::int64_t channels = last[isLast ? 2 : 0];
    if (channels >= ClassMask::ignored)
        return std::nullopt;
    return MaskLayout{isLast ? Kind::ChannelsLast : Kind::ChannelsFirst, std::max<std::int64_t>(channels, 2)};
}

bool MaskLayout::isPlausible(const Tensor& output, QSize input) const
{
    constexpr int smallestSide = 32;
    constexpr int largestStride = 8;
    PixelScores scores(output, kind);
    const int width = scores.size().width();
    if (std::min(width, scores.size().height()) < smallestSide || width > input.width() ||
        width * largestStride < input.width())
        return false;
    const auto labels = scores.classes(scores.areLogits());
    const std::int64_t channels = output.size() / output.shape().front() / scores.pixels();
    double smooth = 0;
    double sumsToOne = 0;
    double decided = 0;
    for (std::int64_t pixel = 1; pixel < scores.pixels(); ++pixel) {
        const auto row = scores.at(pixel, false);
        smooth += labels[pixel] == labels[pixel - 1] ? 1 : 0;
        sumsToOne += std::abs(std::reduce(row.begin(), row.end()) - 1) < 0.02F ? 1 : 0;
        decided += std::ranges::max(row) > 0.95F ? 1 : 0;
    }
    const double most = 0.8 * double(scores.pixels());
    if (smooth < most || kind == Kind::Indices)
        return smooth >= most;
    if (!scores.areLogits())
        return sumsToOne > most && (channels > 1 || decided > most);
    // With one or three channels it may be an image or a depth map, and with no negative value it follows a ReLU.
    return channels != 1 && channels != 3 && output.bounds().min < 0;
}

TaskMetricPtr segmentationMetric(std::string output, MaskLayout layout, Labels labels, ClassMap map, ClassNames names)
{
    return std::make_shared<SegmentationMetric>(std::move(output), layout, std::move(labels), std::move(map),
                                                std::move(names));
}

} // namespace qs
