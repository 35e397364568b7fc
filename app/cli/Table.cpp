#include "app/cli/Table.h"

#include <algorithm>

namespace qs::cli {

void Table::addRow(const QStringList& cells)
{
    QStringList& row = m_rows.emplace_back(cells);
    row.resize(std::ssize(m_columns));
    for (QString& cell : row)
        cell.replace('\n', ' ');
}

QString Table::text() const
{
    QStringList titles;
    std::vector<qsizetype> widths;
    for (const Column& column : m_columns) {
        titles << column.title;
        widths.push_back(column.title.size());
    }
    for (const QStringList& row : m_rows)
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());

    QString text;
    const auto addLine = [&](const QStringList& cells) {
        for (qsizetype i = 0; i < cells.size(); ++i)
            text += (m_columns[i].align == Align::Left ? cells[i].leftJustified(widths[i])
                                                       : cells[i].rightJustified(widths[i])) +
                    "  ";
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    };
    if (!titles.join(QString()).isEmpty()) {
        addLine(titles);
        QStringList rules;
        for (qsizetype i = 0; i < titles.size(); ++i)
            rules << QString(i + 1 < titles.size() ? widths[i] : std::min<qsizetype>(widths[i], 40), u'─');
        addLine(rules);
    }
    std::ranges::for_each(m_rows, addLine);
    return text;
}

} // namespace qs::cli
