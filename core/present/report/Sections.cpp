#include "core/present/report/Sections.h"

#include "core/graph/model/GraphIndex.h"
#include "core/graph/rewrite/Dimensions.h"
#include "core/present/report/Pieces.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "core/targets/profile/Comparison.h"
#include "core/targets/profile/Latency.h"
#include "core/workspace/project/Assignments.h"

namespace qs::report {
namespace {

using enum HtmlTable::Align;

constexpr std::array workingStatuses{Status::Integer,  Status::Float,  Status::Unknown,
                                     Status::Fallback, Status::Unsafe, Status::Rejected};

Html badge(Status status)
{
    return Html::element("span", titleOf(status), {{"class", "badge " + wordFor(status)}});
}

Html nodeList(const std::vector<std::string>& nodes)
{
    constexpr std::size_t namesShown = 200;
    if (nodes.empty())
        return {};
    Html names;
    for (const std::string& name : nodes | std::views::take(namesShown))
        names += code(qstr(name)) + QStringLiteral(" ");
    if (nodes.size() > namesShown)
        names += Tr::tr("and %n more", nullptr, int(nodes.size() - namesShown));
    names = Html::element("div", names, {{"class", "names"}});
    if (nodes.size() <= rowsShown)
        return names;
    return Html::element("details", Html::element("summary", Tr::tr("%n node(s)", nullptr, int(nodes.size()))) + names);
}

std::vector<const ReportSide*> sidesOf(const Report& report)
{
    return report.before ? std::vector{&*report.before, &report.after} : std::vector{&report.after};
}

/// A row for each figure, and a column for each side.
class SideBySide {
public:
    explicit SideBySide(const Report& report)
        : m_sides(sidesOf(report)),
          m_table(report.before
                      ? std::vector<HtmlTable::Column>{{}, {Tr::tr("Before"), Right}, {Tr::tr("After"), Right}}
                      : std::vector<HtmlTable::Column>{{}, {report.after.name, Right}})
    {
    }

    void add(const Html& title, const std::function<QString(const ReportSide&)>& text)
    {
        std::vector<Html> cells{title};
        for (const ReportSide* side : m_sides)
            cells.emplace_back(text(*side));
        m_table.addRow(cells);
    }

    Html html() const { return m_table.html(); }

private:
    std::vector<const ReportSide*> m_sides;
    HtmlTable m_table;
};

Html shareBar(const DiagnosisSummary& summary)
{
    Html parts;
    for (const Status status : workingStatuses)
        if (summary.macShare(status) > 0)
            parts += Html::element("span", {},
                                   {{"class", wordFor(status)},
                                    {"style", "flex:" + QString::number(summary.macShare(status) * 100, 'f', 3)},
                                    {"title", titleOf(status)}});
    return Html::element("div", parts, {{"class", "shares"}});
}

Html findingCard(const Finding& finding, bool offersFix)
{
    Html remedy = paragraph(Tr::tr("Remedy: %1").arg(finding.remedy));
    if (offersFix && finding.fix)
        remedy += paragraph(
            Tr::tr("The command “fix” can do it: %1 (%2).").arg(titleOf(*finding.fix), wordFor(*finding.fix)));
    QStringList facts{qstr(finding.rule), titleOf(finding.confidence)};
    if (finding.macs > 0)
        facts << Tr::tr("%1 MACs").arg(formatCount(finding.macs));
    if (finding.bytes > 0)
        facts << Tr::tr("%1 converted or copied").arg(formatBytes(finding.bytes));
    return Html::element("article",
                         Html::element("h3", Html(finding.title + ' ') + badge(finding.status)) +
                             note(facts.join(" · ")) + paragraph(finding.cause) + remedy + nodeList(finding.nodes),
                         {{"class", "finding " + wordFor(finding.status)}});
}

Html measuredLatency(const Report& report)
{
    SideBySide table(report);
    for (const Figure& figure : figures())
        if (figure.isHeadline)
            table.add(figure.title, [&](const ReportSide& side) { return figure.text(*side.run); });
    const ProfileRun& run = *report.after.run;
    Html html = note(Tr::tr("Measured with %1.").arg(settingText(run))) + table.html();
    if (report.before)
        html += paragraph(describe(compareLatency(*report.before->run, run), report.before->run->label, run.label));
    for (const Notice& notice : noticesOf(run))
        html += Html::element("p", notice.text,
                              {{"class", notice.severity == Notice::Severity::Info ? "note" : "missing"}});
    return html;
}

Html savedRuns(const std::vector<ProfileRunPtr>& runs)
{
    HtmlTable table({{Tr::tr("Model")}, {Tr::tr("Device")}, {Tr::tr("Date")}, {Tr::tr("Median (ms)"), Right}});
    for (const ProfileRunPtr& run : runs)
        table.addRow({run->label, settingText(*run), QLocale().toString(run->time.toLocalTime(), QLocale::ShortFormat),
                      formatMs(latencyOf(*run).median)});
    return runs.empty() ? Html()
                        : note(Tr::tr("These were measured earlier, perhaps with another recipe.")) + table.html();
}

Html choicesTable(const Project& project)
{
    HtmlTable table({{Tr::tr("Applies to")}, {Tr::tr("Choices")}});
    const auto add = [&](const Html& scope, const QJsonValue& choices) {
        if (!choices.toObject().isEmpty())
            table.addRow({scope, code(assignmentsOf(choices.toObject()).join(", "))});
    };
    const QJsonObject json = toJson(project.recipe);
    add(Tr::tr("All nodes"), json["defaults"]);
    for (const Rule& rule : project.recipe.rules) {
        QStringList conditions;
        for (const std::string& op : rule.ops)
            conditions << qstr(op);
        conditions << qstr(rule.group) << qstr(rule.namePattern);
        conditions.removeAll(QString());
        add(Tr::tr("Nodes that match %1").arg(conditions.isEmpty() ? "*" : conditions.join(", ")),
            toJson(rule.choices));
    }
    for (const auto& [name, choices] : project.recipe.nodes)
        add(Tr::tr("Node %1").arg(qstr(name)), toJson(choices));
    for (const auto& [name, choices] : project.recipe.tensors)
        add(Tr::tr("Tensor %1").arg(qstr(name)), json["tensors"][qstr(name)]);
    add(Tr::tr("Recovery"), json["recovery"]);
    return table.html().empty() ? paragraph(Tr::tr("All choices are the target's defaults.")) : table.html();
}

/// Nodes that got the same settings share a row.
Html outcomeTable(const Quantized& quantized, const Model& source)
{
    std::map<QStringList, std::map<std::string, int>> operators;
    forEachNode(source.graph, [&](const Node& node) {
        const auto found = quantized.nodes.find(node.name);
        if (found == quantized.nodes.end())
            return;
        const Settings& got = found->second;
        const bool isStatic = isAheadOfTime(got.format);
        const bool isFloat = got.format == Format::Float;
        ++operators[{wordFor(got.format), isStatic ? wordFor(got.activations) : QString(),
                     isFloat ? QString() : wordFor(got.weights) + QStringLiteral(",\u00A0") + got.granularity.text(),
                     isStatic ? wordFor(got.method) : QString()}][node.op];
    });
    HtmlTable table(
        {{Tr::tr("Format")}, {Tr::tr("Activations")}, {Tr::tr("Weights")}, {Tr::tr("Method")}, {Tr::tr("Nodes")}});
    for (const auto& [settings, counts] : operators) {
        QStringList nodes;
        for (const auto& [op, count] : counts)
            nodes << formatCount(count) + QStringLiteral("\u00A0") + qstr(op);
        table.addRow({settings[0], settings[1], settings[2], settings[3], nodes.join(", ")});
    }
    return table.html();
}

} // namespace

Html checkSection(const Report& report)
{
    if (!report.check)
        return {};
    const Check& check = *report.check;
    HtmlTable figures({{}, {}});
    for (const auto& [name, text] : figuresOf(check))
        figures.addRow({Html::element("strong", name), text});
    Html content = Html::element("h2", Tr::tr("Verdict: %1").arg(headlineOf(check))) + figures.html();
    for (const CheckFinding& finding : check.findings)
        content += Html::element("h3", finding.title) + paragraph(finding.cause) + nodeList(finding.nodes) +
                   paragraph(Tr::tr("Next: %1").arg(finding.remedy));
    const Status colour = check.isClean() ? Status::Integer : check.isFatal() ? Status::Rejected : Status::Fallback;
    return Html::element("section", content, {{"id", "check"}, {"class", wordFor(colour)}});
}

Html findingsSection(const Report& report)
{
    const DiagnosisSummary& summary = report.after.verdicts;
    HtmlTable statuses({{Tr::tr("Status")}, {Tr::tr("Meaning")}, {Tr::tr("Nodes"), Right}, {Tr::tr("MACs"), Right}});
    for (const Status status : workingStatuses)
        if (summary.count(status) > 0)
            statuses.addRow({badge(status), meaningOf(status), formatCount(summary.count(status)),
                             formatShare(summary.macShare(status))});
    const Diagnosis& verdicts = *report.diagnosis;
    Html html = note(verdicts.verifiedBy.isEmpty()
                         ? Tr::tr("Predicted from the rules for %1, not measured.")
                               .arg(report.subject.workspace.project().target.title())
                         : Tr::tr("%1 confirms %2 verdicts, contradicts %3 and says nothing of %4.")
                               .arg(verdicts.verifiedBy, formatCount(verdicts.count(Verification::Confirmed)),
                                    formatCount(verdicts.count(Verification::Contradicted)),
                                    formatCount(verdicts.count(Verification::Unchecked)))) +
                shareBar(summary) + statuses.html();
    for (const Finding& finding : report.diagnosis->findings)
        html += findingCard(finding, !report.quantized);
    return report.diagnosis->findings.empty() ? html + paragraph(Tr::tr("No findings.")) : html;
}

Html sizeSection(const Report& report)
{
    using Side = const ReportSide&;
    SideBySide table(report);
    table.add(Tr::tr("File"), [](Side side) { return formatBytes(side.fileBytes); });
    table.add(Tr::tr("Weights"), [](Side side) { return formatBytes(side.summary.weightBytes); });
    table.add(Tr::tr("Nodes"), [](Side side) { return formatCount(side.summary.nodes); });
    table.add(Tr::tr("MACs"), [](Side side) { return formatCount(side.summary.macs); });
    table.add(Tr::tr("Conversions, predicted"), [](Side side) { return formatCount(side.verdicts.conversions); });
    if (report.after.verdicts.partitions > 0)
        table.add(Tr::tr("Partitions, predicted"), [](Side side) { return formatCount(side.verdicts.partitions); });
    return table.html() +
           (report.after.summary.shapesAreFixed ? Html() : note(Tr::tr("Dynamic dimensions are counted as 1.")));
}

Html latencySection(const Report& report)
{
    return (report.after.run ? measuredLatency(report) : notMeasured(report.whyNoLatency)) +
           titled(Tr::tr("Runs saved in the project"), savedRuns(report.subject.workspace.project().runs));
}

Html recipeSection(const Report& report)
{
    const ReportSubject& subject = report.subject;
    Html fixes;
    for (const FixStep& fix : subject.workspace.project().fixes)
        fixes += Html::element("li", Html(titleOf(fix) + ' ') + code(sizesText(fix.dims)));
    Html fixed = fixes.empty() ? Html() : titled(Tr::tr("Fixes"), Html::element("ol", fixes));
    if (!report.quantized)
        return fixed;

    Html notes;
    for (const PlanNote& planNote : report.quantized->notes)
        notes += paragraph(planNote.text) + nodeList(planNote.nodes);
    return choicesTable(subject.workspace.project()) + fixed +
           titled(Tr::tr("What the nodes got"), outcomeTable(*report.quantized, *subject.workspace.model())) +
           titled(Tr::tr("What the quantizer decided"), notes);
}

Html commandsSection(const Report& report)
{
    Html html = note(Tr::tr("Run these in a POSIX shell, in the folder where this page was written."));
    if (!report.commands.quantize.isEmpty())
        html += titled(Tr::tr("The model"),
                       Html::element("pre", report.commands.quantize, {{"id", "quantize-command"}}) +
                           note(Tr::tr("With QuantScope %1 on the same kind of CPU, the file has this SHA-256:")
                                    .arg(productVersion())) +
                           Html::element("pre", report.sha256, {{"id", "sha256"}}));
    return html + titled(Tr::tr("This page"), Html::element("pre", report.commands.report, {{"id", "report-command"}}));
}

} // namespace qs::report
