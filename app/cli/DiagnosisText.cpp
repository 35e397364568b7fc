#include "app/cli/DiagnosisText.h"

#include "app/cli/Table.h"

namespace qs::cli {
namespace {

using enum Table::Align;

} // namespace

QString summaryText(const DiagnosisSummary& summary)
{
    Table shares({{Tr::tr("Status")}, {Tr::tr("Nodes"), Right}, {Tr::tr("MACs"), Right}});
    for (const auto& [status, name] : spellings(Status{})) {
        const bool doesWork = status != Status::Absorbed && status != Status::HostIo;
        if (summary.count(status) > 0)
            shares.addRow({qstr(name), formatCount(summary.count(status)),
                           doesWork ? formatShare(summary.macShare(status)) : QString()});
    }
    const auto traffic = [](int count, std::int64_t bytes) {
        return Tr::tr("%1, with %2 each run").arg(formatCount(count), formatBytes(bytes));
    };
    Table facts({{}, {}});
    facts.addRow({Tr::tr("Conversions"), traffic(summary.conversions, summary.conversionBytes)});
    if (summary.partitions > 0) {
        facts.addRow({Tr::tr("Partitions"), formatCount(summary.partitions)});
        facts.addRow({Tr::tr("Transfers"), traffic(summary.transfers, summary.transferBytes)});
    }
    return shares.text() + '\n' + facts.text() +
           (summary.shapesAreFixed ? QString()
                                   : Tr::tr("Dynamic dimensions count as in the data, or else as 1.") + '\n');
}

QString findingsText(const std::vector<Finding>& findings)
{
    if (findings.empty())
        return Tr::tr("No findings.") + '\n';
    Table table({{.align = Right}, {}});
    for (std::size_t rank = 0; rank < findings.size(); ++rank) {
        const Finding& finding = findings[rank];
        if (rank > 0)
            table.addRow({{}, {}});
        table.addRow(
            {QStringLiteral("%1.").arg(rank + 1), QStringLiteral("%1 [%2]").arg(finding.title, qstr(finding.rule))});
        QStringList facts{wordFor(finding.status), Tr::tr("%n node(s)", nullptr, int(finding.nodes.size()))};
        if (finding.macs > 0)
            facts << Tr::tr("%1 MACs").arg(formatCount(finding.macs));
        if (finding.bytes > 0)
            facts << Tr::tr("%1 converted or copied").arg(formatBytes(finding.bytes));
        facts << titleOf(finding.confidence);
        QStringList lines =
            QStringList{facts.join(" · ")} + wrapped(finding.cause) + wrapped(Tr::tr("Remedy: %1").arg(finding.remedy));
        if (finding.fix)
            lines << Tr::tr("The command “fix” can do it: %1 (%2).").arg(titleOf(*finding.fix), wordFor(*finding.fix));
        for (const QString& line : lines)
            table.addRow({{}, line});
    }
    return table.text();
}

} // namespace qs::cli
