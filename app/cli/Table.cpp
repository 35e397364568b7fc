#include "app/cli/Table.h"

#include <QTextBoundaryFinder>

#include <algorithm>
#include <cwchar>

namespace qs::cli {
namespace {

/// A Chinese character takes two cells of a terminal.
qsizetype widthOf(const QString& text)
{
    qsizetype width = 0;
    for (const uint letter : text.toUcs4()) {
        const int cells = ::wcwidth(wchar_t(letter));
        width += cells < 0 ? 1 : cells;
    }
    return width;
}

} // namespace

QStringList wrapped(const QString& text)
{
    constexpr qsizetype width = 100;
    QStringList lines{QString()};
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0; breaks.toNextBoundary() >= 0;) {
        // Names and options stay whole, although a line may end after their slashes and hyphens.
        const QString word = text.sliced(start, breaks.position() - start);
        if (breaks.position() < text.size() && !word.endsWith(' ') && widthOf(word.right(1)) < 2)
            continue;
        if (!lines.last().isEmpty() && widthOf(lines.last() + word) > width)
            lines << QString();
        lines.last() += word;
        start = breaks.position();
    }
    return lines;
}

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
        widths.push_back(widthOf(column.title));
    }
    for (const QStringList& row : m_rows)
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], widthOf(row[i]));

    QString text;
    const auto addLine = [&](const QStringList& cells) {
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const QString padding(std::max<qsizetype>(widths[i] - widthOf(cells[i]), 0), ' ');
            text += (m_columns[i].align == Align::Left ? cells[i] + padding : padding + cells[i]) + "  ";
        }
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
