#include "core/run/detect/Candidates.h"

namespace qs {
namespace {

using Field = Head::Field;

/// Classes take the columns that the other fields leave.
std::int64_t fixedWidth(Field field, const Head& head)
{
    return field == Field::Classes ? 0 : field == Field::Box ? 4 * head.bins : 1;
}

std::int64_t fixedWidth(const Head::Table& table, const Head& head)
{
    return std::ranges::fold_left(table.fields, std::int64_t(0),
                                  [&](std::int64_t sum, Field field) { return sum + fixedWidth(field, head); });
}

} // namespace

std::optional<TableShape> TableShape::of(const Tensor& output, const Head& head, const Head::Table& table,
                                         bool isFieldsFirst)
{
    if (!isFloat(output.type()) && !isInteger(output.type()))
        return std::nullopt;
    const std::int64_t fixed = fixedWidth(table, head);
    const bool hasClasses = std::ranges::contains(table.fields, Field::Classes);
    Shape shape = output.shape();
    // One column needs no axis of its own: [N] and [batch, N].
    if (fixed == 1 && !hasClasses && (shape.size() == 1 || (shape.size() == 2 && shape[1] != 1)))
        return TableShape{shape.back(), 1};
    if (shape.size() < 2 || (shape.size() > 2 && shape.front() == 0))
        return std::nullopt;
    if (shape.size() > 2)
        shape.erase(shape.begin());
    const std::int64_t columns = isFieldsFirst ? shape.front() : shape.back();
    shape.erase(isFieldsFirst ? shape.begin() : shape.end() - 1);
    const std::int64_t fewestClasses = head.background == Head::Background::None ? 1 : 2;
    if (hasClasses ? columns < fixed + fewestClasses : columns != fixed)
        return std::nullopt;
    return TableShape{elementCount(shape), columns,
                      std::ranges::count_if(shape, [](std::int64_t size) { return size > 1; }) > 1};
}

Candidates::Candidates(const Head& head, const HeadLevel& level, const Feed& outputs)
{
    for (const auto& [table, source] : std::views::zip(head.tables, level)) {
        const Tensor& output = outputs.at(source.output);
        const auto shape = TableShape::of(output, head, table, source.isFieldsFirst);
        if (!shape || (!m_tensors.empty() && shape->rows != m_rows))
            throw Error(Tr::tr("The output “%1” is %2, which does not fit the head “%3”.")
                            .arg(qstr(source.output), shapeText(output.shape()), head.name));
        m_rows = shape->rows;
        const auto values = m_tensors.emplace_back(output.converted(DataType::Float32)).elements<float>();
        std::int64_t first = 0;
        for (const Field field : table.fields) {
            const std::int64_t width =
                field == Field::Classes ? shape->columns - fixedWidth(table, head) : fixedWidth(field, head);
            m_fields[std::size_t(field)] = {values,
                                            first,
                                            width,
                                            source.isFieldsFirst ? 1 : shape->columns,
                                            source.isFieldsFirst ? m_rows : 1,
                                            std::vector<float>(width)};
            first += width;
        }
    }
}

std::span<float> Candidates::read(Head::Field field, std::int64_t row)
{
    Columns& columns = m_fields[std::size_t(field)];
    for (std::int64_t column = 0; column < columns.width; ++column)
        columns.row[column] = columns.values[row * columns.rowStep + (columns.first + column) * columns.columnStep];
    return columns.row;
}

std::optional<std::vector<std::vector<CellGrid>>> gridsOf(const Head& head, std::span<const std::int64_t> rows,
                                                          QSize input)
{
    for (const auto& strides : head.strides) {
        std::vector<CellGrid> grids;
        std::int64_t cells = 0;
        for (const std::int64_t stride : strides) {
            const std::int64_t across = (input.width() + stride - 1) / stride;
            grids.push_back({stride, across, across * ((input.height() + stride - 1) / stride)});
            cells += grids.back().cells;
        }
        if (rows.size() == 1 && rows.front() == cells)
            return std::vector<std::vector<CellGrid>>{grids};
        std::vector<std::vector<CellGrid>> levels;
        for (const std::int64_t count : rows)
            if (const auto grid = std::ranges::find(grids, count, &CellGrid::cells); grid != grids.end()) {
                levels.push_back({*grid});
                grids.erase(grid);
            }
        if (grids.empty() && levels.size() == rows.size())
            return levels;
    }
    return std::nullopt;
}

} // namespace qs
