#pragma once

#include <QString>

#include <initializer_list>
#include <vector>

namespace qs {

/// A piece of a page. Text becomes Html only by being escaped, so that names from a model stay text.
class Html {
public:
    struct Attribute {
        const char* name;
        QString value;
    };

    Html() = default;
    Html(const QString& text);
    /// For markup that this program wrote.
    static Html trusted(const QString& markup);
    static Html element(const char* tag, const Html& content, std::initializer_list<Attribute> attributes = {});
    /// A picture that the page holds itself.
    static Html jpeg(const QByteArray& bytes, const QString& description);

    const QString& markup() const { return m_markup; }
    bool empty() const { return m_markup.isEmpty(); }

    Html& operator+=(const Html& more);
    friend Html operator+(Html first, const Html& second) { return first += second; }

private:
    QString m_markup;
};

class HtmlTable {
public:
    enum class Align { Left, Right };
    struct Column {
        QString title;
        Align align = Align::Left;
    };

    explicit HtmlTable(std::vector<Column> columns) : m_columns(std::move(columns)) {}

    void addRow(const std::vector<Html>& cells);
    /// Empty without rows.
    Html html() const;

private:
    Html row(const char* cellTag, const std::vector<Html>& cells) const;

    std::vector<Column> m_columns;
    Html m_body;
};

} // namespace qs
