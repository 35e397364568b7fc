// COCO's mAP for boxes (Lin et al., 2014), defined as pycocotools' COCOeval computes it for all areas.
//
// In each image and class, and for each IoU threshold, the detections take objects in the order of their scores: each
// takes the free object that it overlaps most. One that takes none but lies inside a crowd region is ignored. Then the
// detections of a class from all images are ranked by score, which gives a curve of precision against recall. Its
// average precision is the mean, over the recalls 0, 0.01 … 1, of the best precision at that recall or beyond. mAP
// averages over the thresholds and over the classes that have objects.
//
// Matching is done once. The bootstrap then only walks the rankings again with other weights for the images.

#include "core/run/detect/AveragePrecision.h"

#include "core/run/detect/Decoder.h"

#include <cmath>

namespace qs {
namespace {

constexpr int recallSteps = 100;

double thresholdAt(std::size_t index)
{
    return 0.5 + double(index) * ((0.95 - 0.5) / (overlapThresholds - 1));
}

/// The share of `box` that lies in the crowd.
double shareInside(const QRectF& box, const QRectF& crowd)
{
    const QRectF common = box.isEmpty() ? QRectF() : box & crowd;
    return common.isEmpty() ? 0 : common.width() * common.height() / (box.width() * box.height());
}

/// The precision and recall after each right detection.
struct Curve {
    std::int64_t right = 0;
    std::int64_t ignored = 0;
    std::vector<std::pair<double, double>> points;

    double average() const
    {
        double sum = 0;
        double best = 0;
        auto point = points.rbegin();
        for (int step = recallSteps; step >= 0; --step) {
            for (; point != points.rend() && point->second >= step * (1.0 / recallSteps); ++point)
                best = std::max(best, point->first);
            sum += best;
        }
        return sum / (recallSteps + 1);
    }
};

} // namespace

ImageMatches ImageMatches::of(std::span<const FoundObject> found, std::span<const LabelledBox> truth,
                              std::size_t mostPerClass)
{
    ImageMatches matches;
    for (const LabelledBox& object : truth)
        if (!object.isCrowd)
            matches.objects.push_back(object.label);
    std::map<std::int64_t, std::size_t> seen;
    std::vector<std::bitset<overlapThresholds>> isTaken(truth.size());
    for (const FoundObject& box : found) {
        if (++seen[box.label] > mostPerClass)
            continue;
        std::vector<std::pair<std::size_t, double>> overlaps;
        double inCrowd = 0;
        for (const auto& [index, object] : std::views::enumerate(truth)) {
            if (object.label == box.label && object.isCrowd)
                inCrowd = std::max(inCrowd, shareInside(box.box, object.box));
            else if (object.label == box.label)
                overlaps.emplace_back(index, overlapOf(box.box, object.box));
        }
        Detection& detection = matches.detections.emplace_back(box.label, box.score);
        for (std::size_t level = 0; level < overlapThresholds; ++level) {
            std::optional<std::size_t> taken;
            double best = thresholdAt(level);
            for (const auto& [index, overlap] : overlaps)
                if (!isTaken[index][level] && overlap >= best) {
                    best = overlap;
                    taken = index;
                }
            if (taken)
                isTaken[*taken][level] = true;
            detection.isRight[level] = taken.has_value();
            detection.isIgnored[level] = !taken && inCrowd >= thresholdAt(level);
        }
    }
    return matches;
}

AveragePrecision::AveragePrecision(std::span<const ImageMatches> images)
{
    for (std::size_t image = 0; image < images.size(); ++image)
        for (const std::int64_t label : images[image].objects)
            m_classes[label].objects.push_back(image);
    for (std::size_t image = 0; image < images.size(); ++image)
        for (const ImageMatches::Detection& detection : images[image].detections)
            if (const auto ranking = m_classes.find(detection.label); ranking != m_classes.end())
                ranking->second.entries.push_back({image, detection});
    for (Ranking& ranking : m_classes | std::views::values) {
        auto& entries = ranking.entries;
        std::ranges::stable_sort(entries, std::greater(), [](const Entry& entry) { return entry.detection.score; });
        // What ranks below the last right detection changes nothing.
        while (!entries.empty() && entries.back().detection.isRight.none())
            entries.pop_back();
    }
}

double AveragePrecision::mean(std::span<const int> weights, std::size_t thresholds) const
{
    double sum = 0;
    std::size_t curveCount = 0;
    for (const Ranking& ranking : m_classes | std::views::values) {
        double objects = 0;
        for (const std::size_t image : ranking.objects)
            objects += weights[image];
        if (objects == 0)
            continue;
        std::vector<Curve> curves(thresholds);
        std::int64_t all = 0;
        for (const auto& [image, detection] : ranking.entries) {
            all += weights[image];
            if (weights[image] == 0 || (detection.isRight | detection.isIgnored).none())
                continue;
            for (auto&& [level, curve] : std::views::enumerate(curves)) {
                curve.ignored += detection.isIgnored[level] ? weights[image] : 0;
                if (detection.isRight[level]) {
                    curve.right += weights[image];
                    curve.points.emplace_back(double(curve.right) / double(all - curve.ignored),
                                              double(curve.right) / objects);
                }
            }
        }
        for (const Curve& curve : curves)
            sum += curve.average();
        curveCount += thresholds;
    }
    return curveCount > 0 ? 100 * sum / double(curveCount) : NAN;
}

} // namespace qs
