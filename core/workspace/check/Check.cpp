#include "core/workspace/check/Check.h"

#include "core/targets/profile/Latency.h"

namespace qs {
namespace {

QString points(double value)
{
    return QLocale().toString(value, 'f', 1);
}

QString accuracyText(const Check& check)
{
    if (!check.comparison)
        return Tr::tr("Not measured.");
    const Comparison& comparison = *check.comparison;
    QStringList sentences;
    if (comparison.score)
        sentences << scoreText(*comparison.score);
    if (const auto divergence = comparison.find(u"kl"))
        sentences << scoreText(*divergence);
    if (isExact(comparison))
        sentences << Tr::tr("The outputs are those of the source.");
    else if (!comparison.outputs.empty())
        sentences << Tr::tr("SQNR: %1.").arg(formatDecibels(comparison.sqnr()));
    const int samples = int(comparison.samples);
    if (check.isOfFixes)
        sentences << Tr::tr(
            "On %n sample(s), against the file before the fixes. What quantizing it cost is not measured.", nullptr,
            samples);
    else
        sentences << (check.isHeldOut ? Tr::tr("On %n sample(s) that calibration did not see.", nullptr, samples)
                                      : Tr::tr("On %n sample(s) that calibration saw too.", nullptr, samples));
    return sentences.join(' ');
}

QString speedText(const Check& check)
{
    if (!check.speed)
        return Tr::tr("Not measured. %1").arg(check.whyNoSpeed).trimmed();
    const QString text = Tr::tr("%1 times as fast as the source: %2 ms against %3 ms, on one thread of this computer.")
                             .arg(QLocale().toString(check.speed->speedup(), 'f', 2), formatMs(check.speed->resultMs),
                                  formatMs(check.speed->sourceMs));
    const bool isExcused = check.speed->speedup() < 1 && !check.has(CheckFinding::Kind::Slower);
    return isExcused ? text + ' ' + Tr::tr("So small a difference may be noise.") : text;
}

} // namespace

std::span<const Spelling<CheckFinding::Kind>> spellings(CheckFinding::Kind)
{
    using enum CheckFinding::Kind;
    static constexpr Spelling<CheckFinding::Kind> words[]{{Accuracy, "accuracy"}, {Unmeasured, "unmeasured"},
                                                          {Rejected, "rejected"}, {Unsafe, "unsafe"},
                                                          {Slower, "slower"},     {HardlySmaller, "hardly-smaller"}};
    return words;
}

QString scoreText(const Score& score)
{
    if (score.isCost)
        return score.reference == 0 ? Tr::tr("%1: %2.").arg(score.title, formatValue(score.quantized))
                                    : Tr::tr("%1: %2 → %3.")
                                          .arg(score.title, formatValue(score.reference), formatValue(score.quantized));
    if (!score.labelled)
        return Tr::tr("%1: %2 of 100 (95%: %3 to %4).")
            .arg(score.title, points(score.quantized), points(std::max(100 - score.interval.high, 0.0)),
                 points(std::min(100 - score.interval.low, 100.0)));
    if (!std::isfinite(score.interval.high))
        return Tr::tr("%1: %2 → %3.").arg(score.title, points(score.reference), points(score.quantized));
    return Tr::tr("%1: %2 → %3, a drop of %4 points (95%: %5 to %6).")
        .arg(score.title, points(score.reference), points(score.quantized), points(score.drop),
             points(score.interval.low), points(score.interval.high));
}

QString headlineOf(const Check& check)
{
    if (check.verdict != Quality::Good || check.findings.empty())
        return titleOf(check.verdict);
    switch (check.findings.front().kind) {
    case CheckFinding::Kind::Rejected: return Tr::tr("Accurate, but rejected by the target");
    case CheckFinding::Kind::Unsafe: return Tr::tr("Accurate here, but unsafe on the target");
    case CheckFinding::Kind::Slower: return Tr::tr("Accurate, but slower");
    default: return Tr::tr("Accurate, but hardly smaller");
    }
}

std::vector<std::pair<QString, QString>> figuresOf(const Check& check)
{
    return {{Tr::tr("Accuracy"), accuracyText(check)},
            {Tr::tr("Speed"), speedText(check)},
            {Tr::tr("Size"), Tr::tr("%1, from %2.").arg(formatBytes(check.bytes), formatBytes(check.sourceBytes))}};
}

QJsonObject toJson(const Check& check)
{
    const auto& comparison = check.comparison;
    QJsonArray findings;
    for (const CheckFinding& finding : check.findings)
        findings << QJsonObject{{"kind", wordFor(finding.kind)},
                                {"title", finding.title},
                                {"cause", finding.cause},
                                {"remedy", finding.remedy},
                                {"nodes", toJsonArray(finding.nodes)}};
    return {{"verdict", wordFor(check.verdict)},
            {"sqnr_db", comparison && !comparison->outputs.empty() ? QJsonValue(comparison->sqnr()) : QJsonValue()},
            {"metric", comparison && comparison->score ? QJsonValue(toJson(*comparison->score)) : QJsonValue()},
            {"predicted_loss", comparison ? QJsonValue(predictedLoss(*comparison, check.isHeldOut)) : QJsonValue()},
            {"speedup", check.speed ? QJsonValue(check.speed->speedup()) : QJsonValue()},
            {"samples", qint64(comparison ? comparison->samples : 0)},
            {"held_out", comparison && check.isHeldOut},
            {"findings", findings}};
}

} // namespace qs
