// Finds which outputs hold a head's tables, and guesses the head.
//
// Shapes narrow it down: a table's width must fit its fields, the tables of a level must have equally many rows, and
// a head on a grid needs a row for each cell. They do not decide, since [1, 300, 6] may be finished boxes or YOLOv5
// with one class. So the values of one real sample are tested too: labels are whole numbers, probabilities lie from 0
// to 1, corners are in order, and most rows are background. A guess must pass all tests. A head that the user names
// needs only the shapes, and the tests then choose among outputs of one shape.

#include "core/run/detect/Decoder.h"
#include "core/run/metrics/ClassScores.h"

#include <cmath>

namespace qs {
namespace {

using Field = Head::Field;
using Activation = Head::Activation;

/// A box in shares of the image stays below this, and some box in pixels does not.
constexpr float largestShare = 3;
/// Offsets, logarithms and logits stay below this.
constexpr float largestRawValue = 100;
/// In cells, across and down together.
constexpr float largestOffsets = 8;
/// Bounds the search among outputs of one shape.
constexpr int mostAttempts = 200;

double shareOfRows(Candidates& rows, Field field, const auto& holds)
{
    std::int64_t count = 0;
    for (std::int64_t row = 0; row < rows.size(); ++row)
        count += holds(rows.read(field, row)) ? 1 : 0;
    return rows.size() > 0 ? double(count) / double(rows.size()) : 1;
}

bool staysBelow(Candidates& rows, float limit)
{
    return shareOfRows(rows, Field::Box, [&](std::span<float> box) {
               return std::ranges::all_of(box, [&](float value) { return std::abs(value) < limit; });
           }) == 1;
}

bool holdsProbabilities(Candidates& rows)
{
    return std::ranges::all_of(std::array{Field::Objectness, Field::Classes, Field::Score},
                               [&](Field field) { return shareOfRows(rows, field, areProbabilities) == 1; });
}

bool boxesArePlausible(const Head& head, Candidates& rows)
{
    const auto share = [&](const auto& holds) { return shareOfRows(rows, Field::Box, holds); };
    // Decoded boxes on a small image would pass for offsets too, but their centres are spread over all of it.
    if (head.form == Head::BoxForm::CellOffsets &&
        share([](std::span<float> box) { return std::abs(box[0]) + std::abs(box[1]) < largestOffsets; }) < 0.9)
        return false;
    if (head.isOnGrid())
        return staysBelow(rows, largestRawValue) && share(areProbabilities) < 1;
    if (head.units == Head::Units::Image && !staysBelow(rows, largestShare))
        return false;
    if (head.form == Head::BoxForm::CentreSize)
        return head.sizeActivation != Activation::None ||
               share([](std::span<float> box) { return box[2] >= 0 && box[3] >= 0; }) > 0.99;
    return share([](std::span<float> box) { return box[2] >= box[0] && box[3] >= box[1]; }) > 0.9;
}

bool scoresArePlausible(const Head& head, Candidates& rows)
{
    const auto isWhole = [](std::span<float> label) {
        return label.empty() || (label[0] >= -1 && label[0] == std::round(label[0]));
    };
    const bool areLogits = !holdsProbabilities(rows);
    if (shareOfRows(rows, Field::Label, isWhole) < 1 ||
        (head.scoreActivation != Activation::Auto && areLogits == (head.scoreActivation == Activation::None)))
        return false;
    if (head.background != Head::Background::None)
        return shareOfRows(rows, Field::Classes, [&](std::span<float> scores) {
                   return topClass(scores) == (head.background == Head::Background::First ? 0 : std::ssize(scores) - 1);
               }) > 0.3;
    if (rows.width(Field::Classes) == 0)
        return true;
    return shareOfRows(rows, rows.width(Field::Objectness) > 0 ? Field::Objectness : Field::Classes,
                       [&](std::span<float> scores) { return std::ranges::max(scores) < (areLogits ? 0 : 0.5F); }) >
           0.5;
}

class Binder {
public:
    Binder(const Head& head, std::vector<std::string> outputs, const Feed& example, bool testsValues)
        : m_head(head), m_free(std::move(outputs)), m_example(example), m_testsValues(testsValues)
    {
        std::erase_if(m_free, [&](const std::string& output) { return !example.contains(output); });
    }

    std::optional<Decoder> bind(QSize input)
    {
        Decoder decoder{m_head};
        std::vector<std::int64_t> sizes;
        // Only a head on a grid can have outputs for each stride.
        for (HeadLevel level; (decoder.levels.empty() || m_head.isOnGrid()) && complete(level, 0); level.clear()) {
            for (const TableSource& source : level)
                std::erase(m_free, source.output);
            decoder.levels.push_back(level);
            sizes.push_back(Candidates(m_head, level, m_example).size());
        }
        if (decoder.levels.empty() || (m_head.isOnGrid() && !gridsOf(m_head, sizes, input)))
            return std::nullopt;

        Candidates rows(m_head, decoder.levels.front(), m_example);
        if (m_head.units == Head::Units::Auto) {
            const bool isBlank = staysBelow(rows, std::numeric_limits<float>::min());
            decoder.head.units = !isBlank && staysBelow(rows, largestShare) ? Head::Units::Image : Head::Units::Pixels;
        }
        if (m_head.scoreActivation == Activation::Auto)
            decoder.head.scoreActivation = holdsProbabilities(rows) ? Activation::None : Activation::Sigmoid;
        if (rows.width(Field::Label) == 0)
            decoder.classes = std::max<std::int64_t>(1, rows.width(Field::Classes) -
                                                            (m_head.background == Head::Background::None ? 0 : 1));
        return decoder;
    }

private:
    /// Finds sources for the tables that `level` lacks. `rows` is that of the tables that it has.
    bool complete(HeadLevel& level, std::int64_t rows)
    {
        if (level.size() == m_head.tables.size()) {
            if (!m_testsValues)
                return true;
            Candidates candidates(m_head, level, m_example);
            return ++m_attempts <= mostAttempts && boxesArePlausible(m_head, candidates) &&
                   scoresArePlausible(m_head, candidates);
        }
        const Head::Table& table = m_head.tables[level.size()];
        for (const std::string& output : m_free) {
            if (m_attempts > mostAttempts || std::ranges::contains(level, output, &TableSource::output) ||
                (m_testsValues && !qstr(output).contains(table.name)))
                continue;
            for (const auto& [isFieldsFirst, shape] : readingsOf(m_example.at(output), table)) {
                if (!level.empty() && (shape.rows != rows || !areOfOneWidth(level.front(), {output, isFieldsFirst})))
                    continue;
                level.push_back({output, isFieldsFirst});
                if (complete(level, shape.rows))
                    return true;
                level.pop_back();
            }
        }
        return false;
    }

    /// A feature map that is read the wrong way round may have as many rows as another, but not as many across.
    bool areOfOneWidth(const TableSource& first, const TableSource& second) const
    {
        const auto widthOf = [this](const TableSource& source) {
            const Shape& shape = m_example.at(source.output).shape();
            return shape.size() == 4 ? shape[source.isFieldsFirst ? 3 : 2] : 0;
        };
        return !m_head.isOnGrid() || widthOf(first) == widthOf(second) || widthOf(first) * widthOf(second) == 0;
    }

    /// The ways to read the output as the table, the one with more rows first.
    std::vector<std::pair<bool, TableShape>> readingsOf(const Tensor& output, const Head::Table& table) const
    {
        std::vector<std::pair<bool, TableShape>> readings;
        for (const bool isFieldsFirst : {false, true}) {
            const auto shape = TableShape::of(output, m_head, table, isFieldsFirst);
            const bool isUsual = table.layout != (isFieldsFirst ? Head::Layout::FieldsLast : Head::Layout::FieldsFirst);
            if (shape &&
                (!m_testsValues || (isUsual && (m_head.isOnGrid() || !shape->isMap) &&
                                    (!m_head.suppression || m_head.isOnGrid() || shape->rows > shape->columns))))
                readings.emplace_back(isFieldsFirst, *shape);
        }
        if (readings.size() == 2 && readings[0].second.rows < readings[1].second.rows)
            std::swap(readings[0], readings[1]);
        return readings;
    }

    const Head& m_head;
    std::vector<std::string> m_free;
    const Feed& m_example;
    bool m_testsValues;
    int m_attempts = 0;
};

} // namespace

Decoder Decoder::bind(const Head& head, const std::vector<std::string>& outputs, const Feed& example, QSize input)
{
    for (const bool testsValues : {true, false})
        if (auto decoder = Binder(head, outputs, example, testsValues).bind(input))
            return std::move(*decoder);
    QStringList shapes;
    for (const std::string& output : outputs)
        if (example.contains(output))
            shapes << qstr(output) + ' ' + shapeText(example.at(output).shape());
    throw Error(Tr::tr("The head “%1” does not fit the model's outputs: %2.").arg(head.name, shapes.join(", ")));
}

std::optional<Decoder> Decoder::guess(const std::vector<std::string>& outputs, const Feed& example, QSize input)
{
    for (const Head& head : Head::builtIn())
        if (auto decoder = Binder(head, outputs, example, true).bind(input))
            return decoder;
    return std::nullopt;
}

} // namespace qs
