#include "core/run/data/TextTable.h"

#include "core/base/Files.h"

#include <QTextStream>

#include <cmath>

namespace qs {

QString readText(const Path& file)
{
    constexpr std::int64_t maxTableBytes = 256 << 20;
    return QTextStream(readFile(file, maxTableBytes)).readAll();
}

std::vector<TextRow> splitRows(const QString& text, QChar separator)
{
    std::vector<TextRow> rows;
    TextRow row{.line = 1};
    QString cell;
    int line = 1;
    bool quoted = false;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar character = at < text.size() ? text[at] : QChar('\n');
        const QChar next = at + 1 < text.size() ? text[at + 1] : QChar();
        if (character == '\r' && next == '\n')
            continue;
        const bool endsLine = character == '\n' || character == '\r';
        line += endsLine ? 1 : 0;
        if (character == '"' && quoted && next == '"') {
            cell += text[++at];
        } else if (character == '"' && (quoted || cell.trimmed().isEmpty())) {
            quoted = !quoted;
        } else if (quoted || (!endsLine && character != separator)) {
            cell += character;
        } else {
            if (separator != ' ' || !cell.isEmpty())
                row.cells << std::exchange(cell, {}).trimmed();
            if (endsLine) {
                if (!row.cells.join(QString()).isEmpty())
                    rows.push_back(row);
                row = {.line = line};
            }
        }
    }
    return rows;
}

std::optional<std::int64_t> classIndex(const QString& cell)
{
    // Spreadsheets and NumPy turn 7 into 7.0, 7,00 or 7e+00. With three zeros it could also be seven thousand.
    const QString text = QString(cell).replace(',', '.');
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || text.endsWith(".000") || !(value >= 0 && value < 1e9) || value != std::floor(value))
        return std::nullopt;
    return std::int64_t(value);
}

} // namespace qs
