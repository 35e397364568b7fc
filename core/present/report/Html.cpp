#include "core/present/report/Html.h"

namespace qs {

// A parser would turn a bare carriage return into a line feed.
Html::Html(const QString& text) : m_markup(text.toHtmlEscaped().replace('\r', "&#13;")) {}

Html Html::trusted(const QString& markup)
{
    Html html;
    html.m_markup = markup;
    return html;
}

Html Html::element(const char* tag, const Html& content, std::initializer_list<Attribute> attributes)
{
    QString opening = tag;
    for (const Attribute& attribute : attributes)
        opening += QStringLiteral(" %1=\"%2\"").arg(attribute.name, Html(attribute.value).m_markup);
    return trusted('<' + opening + '>' + content.m_markup + "</" + tag + '>');
}

Html Html::jpeg(const QByteArray& bytes, const QString& description)
{
    return trusted(QStringLiteral("<img alt=\"%1\" src=\"data:image/jpeg;base64,%2\">")
                       .arg(Html(description).m_markup, QString::fromLatin1(bytes.toBase64())));
}

Html& Html::operator+=(const Html& more)
{
    m_markup += more.m_markup;
    return *this;
}

void HtmlTable::addRow(const std::vector<Html>& cells)
{
    m_body += row("td", cells);
}

Html HtmlTable::html() const
{
    if (m_body.empty())
        return {};
    std::vector<Html> titles;
    titles.reserve(m_columns.size());
    for (const Column& column : m_columns)
        titles.emplace_back(column.title);
    const Html table = Html::element("thead", row("th", titles)) + Html::element("tbody", m_body);
    return Html::element("div", Html::element("table", table), {{"class", "table"}});
}

Html HtmlTable::row(const char* cellTag, const std::vector<Html>& cells) const
{
    Html line;
    for (std::size_t index = 0; index < cells.size(); ++index)
        line += m_columns.at(index).align == Align::Right ? Html::element(cellTag, cells[index], {{"class", "number"}})
                                                          : Html::element(cellTag, cells[index]);
    return Html::element("tr", line) + QStringLiteral("\n");
}

} // namespace qs
