// Turns a detector's outputs into boxes on the photograph. Each row gets its best class, and the score
//
//     objectness^a × class score^b
//
// Rows above a very low score become boxes, since mAP rewards the whole tail. Greedy non-maximum suppression within
// each class follows, and the framing then undoes the letterbox or the crop.

#include "core/run/detect/Decoder.h"

#include "core/run/metrics/ClassScores.h"

#include <cmath>

namespace qs {
namespace {

using Field = Head::Field;
using Activation = Head::Activation;

constexpr double lowestScore = 0.001;
constexpr std::size_t mostBeforeSuppression = 3000;
constexpr std::size_t mostAfterSuppression = 300;

double activated(float value, Activation activation)
{
    return activation == Activation::Sigmoid ? sigmoid(value)
           : activation == Activation::Tanh  ? std::tanh(value)
           : activation == Activation::Exp   ? std::exp(value)
                                             : value;
}

/// The label and the score.
FoundObject scoreRow(const Head& head, Candidates& rows, std::int64_t row)
{
    const auto single = [&](Field field) { return activated(rows.read(field, row).front(), head.scoreActivation); };
    FoundObject found;
    if (rows.width(Field::Classes) == 0) {
        const float label = rows.width(Field::Label) > 0 ? rows.read(Field::Label, row).front() : 0;
        // Padding has the label −1.
        found.score = label > -0.5F && label < 1e9F ? single(Field::Score) : 0;
        found.label = found.score > 0 ? std::lround(label) : 0;
    } else {
        std::span<float> scores = rows.read(Field::Classes, row);
        if (head.scoreActivation == Activation::Softmax)
            softmax(scores);
        if (head.background != Head::Background::None)
            scores = scores.subspan(head.background == Head::Background::First ? 1 : 0, scores.size() - 1);
        found.label = topClass(scores);
        found.score = std::pow(activated(scores[found.label], head.scoreActivation), head.classPower);
    }
    if (rows.width(Field::Objectness) > 0)
        found.score *= std::pow(single(Field::Objectness), head.objectnessPower);
    return found;
}

/// The mean of a distribution over 0, 1, 2 and so on, from its logits.
double expectation(std::span<float> bins)
{
    if (bins.size() == 1)
        return bins.front();
    softmax(bins);
    double mean = 0;
    for (const auto& [bin, probability] : std::views::enumerate(bins))
        mean += double(bin) * probability;
    return mean;
}

/// In the input's pixels.
QRectF boxOfRow(const Head& head, std::span<float> values, std::span<const CellGrid> grids, std::int64_t row,
                QSize input)
{
    QPointF origin;
    double stride = 1;
    for (const CellGrid& grid : grids) {
        if (row < grid.cells) {
            const auto [down, across] = std::div(row, grid.across);
            stride = double(grid.stride);
            origin = QPointF(double(across) + head.cellOffset, double(down) + head.cellOffset) * stride;
            break;
        }
        row -= grid.cells;
    }
    const QSizeF unit = head.units == Head::Units::Image    ? QSizeF(input)
                        : head.units == Head::Units::Stride ? QSizeF(stride, stride)
                                                            : QSizeF(1, 1);
    const auto point = [&](double x, double y) { return QPointF(x * unit.width(), y * unit.height()); };
    const auto side = [&](std::int64_t index) { return expectation(values.subspan(index * head.bins, head.bins)); };
    switch (head.form) {
    case Head::BoxForm::Corners: return {point(values[0], values[1]), point(values[2], values[3])};
    case Head::BoxForm::CornersYx: return {point(values[1], values[0]), point(values[3], values[2])};
    case Head::BoxForm::Distances: return {origin - point(side(0), side(1)), origin + point(side(2), side(3))};
    case Head::BoxForm::CentreSize:
    case Head::BoxForm::CellOffsets: break;
    }
    const QPointF raw(activated(values[0], head.centreActivation), activated(values[1], head.centreActivation));
    const QPointF centre = head.isOnGrid() ? origin + raw * stride : point(raw.x(), raw.y());
    const QPointF half =
        point(activated(values[2], head.sizeActivation), activated(values[3], head.sizeActivation)) / 2;
    return {centre - half, centre + half};
}

std::vector<FoundObject> suppressed(std::span<const FoundObject> sorted, double overlap)
{
    std::vector<FoundObject> kept;
    for (const FoundObject& found : sorted | std::views::take(mostBeforeSuppression)) {
        const auto hides = [&](const FoundObject& other) {
            return other.label == found.label && overlapOf(other.box, found.box) > overlap;
        };
        if (kept.size() < mostAfterSuppression && std::ranges::none_of(kept, hides))
            kept.push_back(found);
    }
    return kept;
}

} // namespace

double overlapOf(const QRectF& first, const QRectF& second)
{
    const double width = std::min(first.right(), second.right()) - std::max(first.left(), second.left());
    const double height = std::min(first.bottom(), second.bottom()) - std::max(first.top(), second.top());
    if (width <= 0 || height <= 0)
        return 0;
    return width * height / (first.width() * first.height() + second.width() * second.height() - width * height);
}

std::vector<FoundObject> Decoder::candidates(const Feed& outputs, QSize input) const
{
    std::vector<Candidates> tables;
    std::vector<std::int64_t> sizes;
    sizes.reserve(levels.size());
    for (const HeadLevel& level : levels)
        sizes.push_back(tables.emplace_back(head, level, outputs).size());
    const auto grids =
        head.isOnGrid() ? gridsOf(head, sizes, input) : std::vector<std::vector<CellGrid>>(levels.size());
    if (!grids)
        throw Error(Tr::tr("The outputs do not have a row for each cell of the head “%1” at %2×%3 pixels.")
                        .arg(head.name, QString::number(input.width()), QString::number(input.height())));

    std::vector<FoundObject> objects;
    for (auto&& [rows, cells] : std::views::zip(tables, *grids))
        for (std::int64_t row = 0; row < rows.size(); ++row) {
            FoundObject& found = objects.emplace_back(scoreRow(head, rows, row));
            if (found.score > (head.suppression ? lowestScore : 0))
                found.box = boxOfRow(head, rows.read(Field::Box, row), cells, row, input);
        }
    return objects;
}

std::vector<FoundObject> Decoder::decode(const Feed& outputs, const std::optional<Framing>& framing) const
{
    std::vector<FoundObject> objects = candidates(outputs, framing ? framing->input : QSize(1, 1));
    std::erase_if(objects, [this](const FoundObject& found) {
        return !(found.score > (head.suppression ? lowestScore : 0)) ||
               !std::isfinite(found.box.width() * found.box.height());
    });
    std::ranges::stable_sort(objects, std::greater(), &FoundObject::score);
    if (head.suppression)
        objects = suppressed(objects, *head.suppression);
    if (framing)
        for (FoundObject& found : objects)
            found.box = framing->toPhotograph(found.box);
    return objects;
}

} // namespace qs
