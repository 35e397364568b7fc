#include "core/picture/Metrics.h"

#include "core/outline/Caption.h"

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

QString flowLabel(const Flow& flow, DataType type)
{
    const QString dims = flow.type ? dimsLabel(*flow.type) : QString();
    return type == DataType::Undefined ? dims : (qstr(nameOf(type)) + ' ' + dims).trimmed();
}

} // namespace qs
