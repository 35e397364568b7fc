#include "app/cli/DataOptions.h"
#include "app/cli/DiagnosisText.h"
#include "app/cli/Table.h"
#include "app/cli/TargetOptions.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/diagnose/SplitAdvice.h"
#include "core/targets/target/Rules.h"
#include "core/targets/target/TargetTable.h"
#include "core/workspace/Workspace.h"

namespace qs::cli {
namespace {

using enum Table::Align;

/// What --fail-on names: a status, which stands for those that are worse too, a rule, or a contradiction.
class Gate {
public:
    Gate(const Arguments& arguments, const Target& target)
    {
        for (const QString& list : arguments.texts("fail-on"))
            for (const QString& word : list.split(','))
                add(word.trimmed(), target);
        if (m_contradiction && !arguments.has("verify"))
            Arguments::fail("fail-on", Tr::tr("“contradicted” needs --verify."));
    }

    bool stops(const Verdict& verdict) const
    {
        // What is not known cannot pass.
        return (m_least && (severityOf(verdict.status) >= severityOf(*m_least) || verdict.status == Status::Unknown)) ||
               m_rules.contains(verdict.rule) || m_exact.contains(verdict.status) ||
               (m_contradiction && verdict.verification == Verification::Contradicted);
    }

private:
    void add(const QString& word, const Target& target)
    {
        const std::string name = word.toStdString();
        const auto statuses = spellings(Status{});
        if (const auto found = std::ranges::find(statuses, name, &Spelling<Status>::name); found != statuses.end()) {
            if (severityOf(found->value) < severityOf(Status::Float))
                m_exact.insert(found->value);
            else if (!m_least || severityOf(found->value) < severityOf(*m_least))
                m_least = found->value;
        } else if (name == nameOf(Verification::Contradicted)) {
            m_contradiction = true;
        } else if (std::ranges::contains(spellings(RuleId{}), name, &Spelling<RuleId>::name) ||
                   std::ranges::contains(target.table().limits, name, &Limit::rule)) {
            m_rules.insert(name);
        } else {
            Arguments::fail("fail-on", Tr::tr("“%1” is neither a status (float, fallback, unsafe, rejected), nor "
                                              "“contradicted”, nor the id of a rule.")
                                           .arg(word));
        }
    }

    std::optional<Status> m_least;
    std::set<Status> m_exact;
    std::set<std::string> m_rules;
    bool m_contradiction = false;
};

QString nodesText(const Diagnosis& diagnosis)
{
    Table table({{Tr::tr("Node")}, {Tr::tr("Operator")}, {Tr::tr("Status")}, {Tr::tr("Rule")}, {Tr::tr("Reason")}});
    for (const Verdict& verdict : diagnosis.verdicts)
        table.addRow(
            {qstr(verdict.node), qstr(verdict.op), wordFor(verdict.status), qstr(verdict.rule), verdict.reason});
    return table.text();
}

QString verificationText(const Diagnosis& diagnosis)
{
    const QString counts =
        (diagnosis.loads ? Tr::tr("%1 takes the model.") : Tr::tr("%1 refuses the model.")).arg(diagnosis.verifiedBy) +
        '\n' +
        Tr::tr("%1 confirms %2 verdicts, contradicts %3 and says nothing of %4.")
            .arg(diagnosis.verifiedBy, formatCount(diagnosis.count(Verification::Confirmed)),
                 formatCount(diagnosis.count(Verification::Contradicted)),
                 formatCount(diagnosis.count(Verification::Unchecked)));
    Table table({{Tr::tr("Node")}, {Tr::tr("Operator")}, {Tr::tr("Predicted")}, {Tr::tr("Observed")}});
    for (const Verdict& verdict : diagnosis.verdicts)
        if (verdict.verification == Verification::Contradicted)
            table.addRow({qstr(verdict.node), qstr(verdict.op), wordFor(verdict.status), verdict.observed});
    return counts + '\n' + (diagnosis.count(Verification::Contradicted) > 0 ? '\n' + table.text() : QString());
}

QString headingText(const Model& model, const Target& target)
{
    Table table({{}, {}});
    table.addRow({Tr::tr("Model"), pathText(model.path().filename())});
    table.addRow({Tr::tr("Target"), captionOf(target)});
    return table.text();
}

Outcome diagnoseModel(const Arguments& arguments, const Task& task)
{
    const Gate gate(arguments, readTarget(arguments));
    Workspace workspace(std::make_shared<const Model>(loadModel(arguments.file(0), task, WeightReading::WhenUsed)),
                        {.target = readTarget(arguments)});
    applyRuntimeOption(arguments, workspace, task);
    applyDataOptions(arguments, workspace);
    const Target& target = workspace.project().target;
    const Model& model = *workspace.model();
    VerifyOptions verifyOptions = workspace.verifyOptions();
    verifyOptions.providerLibrary = arguments.has("provider-library") ? arguments.path("provider-library") : Path();
    verifyOptions.buildLog = arguments.has("build-log") ? arguments.path("build-log") : Path();
    const bool verifies = arguments.has("verify") || arguments.has("build-log");
    if (const auto reason = verifies ? whyNotVerifiable(target, verifyOptions) : std::nullopt)
        Arguments::fail("verify", *reason);
    Diagnosis diagnosis = workspace.diagnose(Workspace::View::File, task);
    if (verifies)
        diagnosis = verify(model, target, std::move(diagnosis), verifyOptions, task);
    for (const QString& caveat : diagnosis.caveats)
        task.warn(caveat);

    Outcome outcome{.text = headingText(model, target) + '\n' + summaryText(diagnosis.summary) + '\n' +
                            findingsText(diagnosis.findings),
                    .json = toJson(diagnosis)};
    QJsonObject options;
    for (const auto& [key, value] : target.table().values)
        options[qstr(key)] = qstr(value);
    outcome.json["options"] = options;
    const std::vector<std::string> split = suggestedSplit(model, diagnosis);
    outcome.json["split_at"] = toJsonArray(split);
    if (!split.empty())
        outcome.text += '\n' + splitAdviceText(split) + ' ' + Tr::tr("“edit --split suggested” does that.") + '\n';
    if (arguments.has("nodes"))
        outcome.text += '\n' + nodesText(diagnosis);
    if (verifies)
        outcome.text += '\n' + verificationText(diagnosis);
    if (const auto stopped =
            std::ranges::count_if(diagnosis.verdicts, [&](const Verdict& verdict) { return gate.stops(verdict); })) {
        outcome.text += '\n' + Tr::tr("%n node(s) did not pass --fail-on.", nullptr, int(stopped)) + '\n';
        outcome.exitCode = ExitCode::GoalNotMet;
    }
    return outcome;
}

const Registration diagnoseRegistration([] {
    return Command{
        .name = "diagnose",
        .summary = Tr::tr("Say what a target runs in integers, what it does not, and why."),
        .files = {"MODEL"},
        .options =
            targetOptions() +
            QList<QCommandLineOption>{
                {"nodes", Tr::tr("List every node too.")},
                {"verify", Tr::tr("Ask the real runtime, and mark each verdict as confirmed or contradicted.")},
                runtimeOption(),
                {"build-log", Tr::tr("For rknn: take the verdicts from the log of a verbose build of this file."),
                 "FILE"},
                {"provider-library", Tr::tr("The provider's plugin library, for --verify on an accelerator."), "FILE"},
                {"fail-on",
                 Tr::tr("Exit with 1 if a node has this status or a worse one (float, fallback, unsafe, rejected). It "
                        "also takes a rule's id or “contradicted”, and may be repeated."),
                 "STATUS"}} +
            dataOptions(),
        .run = diagnoseModel};
});

} // namespace
} // namespace qs::cli
