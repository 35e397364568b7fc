#pragma once

#include <QStringList>

#include <vector>

namespace qs::cli {

/// Lines that fit a terminal.
QStringList wrapped(const QString& text);

/// Aligned columns for a terminal.
class Table {
public:
    enum class Align { Left, Right };
    struct Column {
        QString title;
        Align align = Align::Left;
    };

    /// With no titles at all, there is no header.
    explicit Table(std::vector<Column> columns) : m_columns(std::move(columns)) {}

    void addRow(const QStringList& cells);
    /// Ends with a newline.
    QString text() const;

private:
    std::vector<Column> m_columns;
    std::vector<QStringList> m_rows;
};

} // namespace qs::cli
