#include "core/present/report/Pieces.h"

namespace qs::report {

Html paragraph(const Html& content)
{
    return Html::element("p", content);
}

Html note(const Html& content)
{
    return Html::element("p", content, {{"class", "note"}});
}

Html code(const QString& text)
{
    return Html::element("code", text);
}

Html titled(const QString& title, const Html& content)
{
    return content.empty() ? Html() : Html::element("h3", title) + content;
}

Html notMeasured(const QString& reason)
{
    return Html::element("p", Html::element("strong", Tr::tr("Not measured.")) + QString(' ' + reason),
                         {{"class", "missing"}});
}

} // namespace qs::report
