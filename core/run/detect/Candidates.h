#pragma once

#include "core/run/detect/Head.h"
#include "core/run/runtime/Session.h"

#include <QRectF>

namespace qs {

/// Which output holds one of a head's tables, and which way round.
struct TableSource {
    std::string output;
    bool isFieldsFirst = false;
};

/// A source for each table of the head. A head with outputs for each stride has several.
using HeadLevel = std::vector<TableSource>;

/// The size of an output when it is read as a table.
struct TableShape {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    /// Its rows lie on two axes, as those of a feature map do.
    bool isMap = false;

    /// Absent if the table cannot be that wide.
    static std::optional<TableShape> of(const Tensor& output, const Head& head, const Head::Table& table,
                                        bool isFieldsFirst);
};

/// The rows of one level, with their fields as the model wrote them.
class Candidates {
public:
    /// Throws an Error when the outputs do not have the shapes for it.
    Candidates(const Head& head, const HeadLevel& level, const Feed& outputs);

    std::int64_t size() const { return m_rows; }
    /// The number of columns. Zero for a field that the head lacks.
    std::int64_t width(Head::Field field) const { return m_fields[std::size_t(field)].width; }
    /// Valid until this is next called for the same field.
    std::span<float> read(Head::Field field, std::int64_t row);

private:
    struct Columns {
        std::span<const float> values;
        std::int64_t first = 0;
        std::int64_t width = 0;
        std::int64_t rowStep = 0;
        std::int64_t columnStep = 0;
        std::vector<float> row;
    };

    std::vector<Tensor> m_tensors;
    std::array<Columns, std::size_t(Head::Field::Skip) + 1> m_fields;
    std::int64_t m_rows = 0;
};

/// The cells of one stride, row by row.
struct CellGrid {
    std::int64_t stride = 1;
    std::int64_t across = 0;
    std::int64_t cells = 0;
};

/// For levels with these numbers of rows, the grids that each one holds, one after the other. Absent if none of the
/// head's sets of strides gives them.
std::optional<std::vector<std::vector<CellGrid>>> gridsOf(const Head& head, std::span<const std::int64_t> rows,
                                                          QSize input);

} // namespace qs
