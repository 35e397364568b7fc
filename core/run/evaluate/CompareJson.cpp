#include "core/run/evaluate/Compare.h"

#include <cmath>

namespace qs {
namespace {

QJsonObject toJson(const ErrorSums& error)
{
    return {{"sqnr_db", error.sqnr()},
            {"cosine", error.cosine()},
            {"max_error", std::isfinite(error.largestError) ? QJsonValue(error.largestError) : QJsonValue()}};
}

QJsonObject toJson(const OutputComparison& output)
{
    QJsonObject json = toJson(output.error);
    json["name"] = qstr(output.name);
    return json;
}

QJsonObject toJson(const TensorComparison& tensor)
{
    QJsonObject json = toJson(tensor.total);
    json["name"] = qstr(tensor.name);
    json["op"] = qstr(tensor.op);
    json["nodes"] = toJsonArray(tensor.nodes);
    json["type"] = wordFor(tensor.type);
    json["own_sqnr_db"] = tensor.own.sqnr();
    json["blame"] = tensor.blame;
    json["cause"] = tensor.cause ? QJsonValue(wordFor(*tensor.cause)) : QJsonValue();
    json["readers"] = toJsonArray(tensor.readers);
    json["explanation"] = tensor.explanation;
    return json;
}

QJsonArray arrayOf(const auto& values)
{
    QJsonArray array;
    for (const auto& value : values)
        array << toJson(value);
    return array;
}

QJsonValue orNull(const auto& value)
{
    return value ? QJsonValue(toJson(*value)) : QJsonValue();
}

} // namespace

QJsonObject toJson(const Comparison& comparison)
{
    return {{"samples", qint64(comparison.samples)},
            {"sqnr_db", comparison.outputs.empty() ? QJsonValue() : QJsonValue(comparison.sqnr())},
            {"outputs", arrayOf(comparison.outputs)},
            {"unequal_outputs", toJsonArray(comparison.unequalOutputs)},
            {"task", wordFor(comparison.task)},
            {"head", comparison.head.isEmpty() ? QJsonValue() : QJsonValue(comparison.head)},
            {"metric", orNull(comparison.score)},
            {"agreement", orNull(comparison.agreement)},
            {"other_metrics", arrayOf(comparison.otherScores)},
            {"distance", comparison.distance()},
            {"float_scores_nothing", comparison.floatScoresNothing},
            {"classification", orNull(comparison.classification)},
            {"tensors", arrayOf(comparison.tensors)}};
}

} // namespace qs
