#include "core/run/evaluate/Rescalings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <cmath>

namespace qs {
namespace {

constexpr std::string_view metadataKey = "quantscope.rescalings";
constexpr int version = 1;

QString encoded(const std::vector<float>& factors)
{
    QByteArray bytes(qsizetype(factors.size() * sizeof(float)), Qt::Uninitialized);
    qToLittleEndian<float>(factors.data(), std::ssize(factors), bytes.data());
    return QString::fromLatin1(bytes.toBase64());
}

std::vector<float> decoded(const QString& text)
{
    const QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    std::vector<float> factors(bytes.size() / sizeof(float));
    qFromLittleEndian<float>(bytes.data(), std::ssize(factors), factors.data());
    return factors;
}

} // namespace

void noteRescalings(Model& model, const std::vector<Rescaling>& rescalings)
{
    std::erase_if(model.metadata, [](const auto& entry) { return entry.first == metadataKey; });
    if (rescalings.empty())
        return;
    // Neighbouring tensors mostly have the same factors.
    std::map<std::pair<int, QString>, QJsonObject> alike;
    for (const Rescaling& rescaling : rescalings)
        alike[{rescaling.axis, encoded(rescaling.factors)}][qstr(rescaling.original)] = qstr(rescaling.scaled);
    QJsonArray groups;
    for (const auto& [key, tensors] : alike)
        groups << QJsonObject{{"axis", key.first}, {"factors", key.second}, {"tensors", tensors}};
    const QJsonDocument note(QJsonObject{{"version", version}, {"groups", groups}});
    model.metadata.emplace_back(metadataKey, note.toJson(QJsonDocument::Compact).toStdString());
}

std::vector<Rescaling> rescalingsOf(const Model& model)
{
    const auto entry =
        std::ranges::find(model.metadata, metadataKey, [](const auto& pair) { return std::string_view(pair.first); });
    const QJsonDocument note = entry == model.metadata.end()
                                   ? QJsonDocument()
                                   : QJsonDocument::fromJson(QByteArray::fromStdString(entry->second));
    std::vector<Rescaling> rescalings;
    if (note["version"].toInt() != version)
        return rescalings;
    for (const QJsonValue group : note["groups"].toArray()) {
        const auto factors = decoded(group["factors"].toString());
        if (factors.empty() || !std::ranges::all_of(factors, [](float factor) { return std::isnormal(factor); }))
            continue;
        const QJsonObject tensors = group["tensors"].toObject();
        for (auto tensor = tensors.begin(); tensor != tensors.end(); ++tensor)
            rescalings.push_back(
                {tensor.key().toStdString(), tensor->toString().toStdString(), group["axis"].toInt(), factors});
    }
    return rescalings;
}

} // namespace qs
