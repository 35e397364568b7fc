#include "core/present/picture/Metrics.h"

#include "core/present/outline/Caption.h"

namespace qs {

namespace {

QFont sceneFont(int pixels, QFont::Weight weight)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

SceneFonts::SceneFonts()
    : title(sceneFont(12, QFont::DemiBold)), heading(sceneFont(11, QFont::DemiBold)),
      suffix(sceneFont(11, QFont::Normal)), small(sceneFont(10, QFont::Normal))
{
}

QString printable(const QString& text)
{
    return text.simplified().removeIf([](QChar letter) { return !letter.isSurrogate() && !letter.isPrint(); });
}

QString boundaryWord(Boundary::Kind kind)
{
    switch (kind) {
    case Boundary::Kind::Quantize: return QStringLiteral("Q");
    case Boundary::Kind::Dequantize: return QStringLiteral("DQ");
    case Boundary::Kind::Convert: return Tr::tr("Convert");
    case Boundary::Kind::ToTarget: return Tr::tr("To target");
    case Boundary::Kind::ToHost: break;
    }
    return Tr::tr("To host");
}

QString flowLabel(const Flow& flow, DataType type)
{
    const QString dims = flow.type ? dimsLabel(*flow.type) : QString();
    return type == DataType::Undefined ? dims : (wordFor(type) + ' ' + dims).trimmed();
}

} // namespace qs
