#include "core/base/Json.h"
#include "core/targets/diagnose/Diagnose.h"

namespace qs {
namespace {

QJsonValue orNull(const std::optional<std::size_t>& index)
{
    return index ? QJsonValue(qint64(*index)) : QJsonValue();
}

QJsonObject toJson(const Verdict& verdict, bool isVerified)
{
    QJsonObject json{{"name", qstr(verdict.node)},
                     {"op", qstr(verdict.op)},
                     {"status", wordFor(verdict.status)},
                     {"rule", qstr(verdict.rule)},
                     {"reason", verdict.reason},
                     {"remedy", verdict.remedy},
                     {"confidence", wordFor(verdict.confidence)},
                     {"kernel", qstr(verdict.kernel)},
                     {"macs", qint64(verdict.macs)},
                     {"finding", orNull(verdict.finding)}};
    if (isVerified) {
        json["verification"] = wordFor(verdict.verification);
        json["observed"] = verdict.observed;
    }
    return json;
}

} // namespace

QJsonObject toJson(const Finding& finding)
{
    return {{"rule", qstr(finding.rule)},
            {"status", wordFor(finding.status)},
            {"title", finding.title},
            {"cause", finding.cause},
            {"remedy", finding.remedy},
            {"confidence", wordFor(finding.confidence)},
            {"nodes", toJsonArray(finding.nodes)},
            {"macs", qint64(finding.macs)},
            {"bytes", qint64(finding.bytes)},
            {"fix", finding.fix ? QJsonValue(wordFor(*finding.fix)) : QJsonValue()}};
}

QJsonObject toJson(const DiagnosisSummary& summary)
{
    QJsonObject nodes;
    QJsonObject shares;
    for (const auto& [status, name] : spellings(Status{})) {
        nodes[qstr(name)] = qint64(summary.count(status));
        if (status != Status::Absorbed && status != Status::HostIo)
            shares[qstr(name)] = summary.macShare(status);
    }
    std::int64_t macs = 0;
    for (const auto& [status, amount] : summary.macs)
        macs += amount;
    return {{"nodes", nodes},
            {"macs", qint64(macs)},
            {"mac_share", shares},
            {"partitions", summary.partitions},
            {"conversions", summary.conversions},
            {"conversion_bytes", qint64(summary.conversionBytes)},
            {"transfers", summary.transfers},
            {"transfer_bytes", qint64(summary.transferBytes)},
            {"shapes_are_fixed", summary.shapesAreFixed}};
}

QJsonObject toJson(const Diagnosis& diagnosis)
{
    const bool isVerified = !diagnosis.verifiedBy.isEmpty();
    QJsonArray nodes;
    for (const Verdict& verdict : diagnosis.verdicts)
        nodes << toJson(verdict, isVerified);
    QJsonArray findings;
    for (const Finding& finding : diagnosis.findings)
        findings << toJson(finding);
    QJsonArray regions;
    for (const Region& region : diagnosis.regions)
        regions << QJsonObject{{"kind", wordFor(region.kind)},
                               {"nodes", toJsonArray(region.nodes)},
                               {"macs", qint64(region.macs)},
                               {"finding", orNull(region.finding)}};
    QJsonArray boundaries;
    for (const Boundary& boundary : diagnosis.boundaries)
        boundaries << QJsonObject{{"kind", wordFor(boundary.kind)},
                                  {"tensor", qstr(boundary.tensor)},
                                  {"from", boundary.from.empty() ? QJsonValue() : qstr(boundary.from)},
                                  {"to", toJsonArray(boundary.to)},
                                  {"type", wordFor(boundary.type)},
                                  {"bytes", qint64(boundary.bytes)}};

    QJsonObject json{{"target", qstr(diagnosis.target)},
                     {"summary", toJson(diagnosis.summary)},
                     {"findings", findings},
                     {"nodes", nodes},
                     {"regions", regions},
                     {"boundaries", boundaries},
                     {"caveats", QJsonArray::fromStringList(diagnosis.caveats)}};
    if (isVerified)
        json["verification"] = QJsonObject{{"runtime", diagnosis.verifiedBy},
                                           {"loads", diagnosis.loads},
                                           {"confirmed", qint64(diagnosis.count(Verification::Confirmed))},
                                           {"contradicted", qint64(diagnosis.count(Verification::Contradicted))},
                                           {"unchecked", qint64(diagnosis.count(Verification::Unchecked))}};
    return json;
}

} // namespace qs
