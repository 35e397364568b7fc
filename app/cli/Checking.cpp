#include "app/cli/Checking.h"

#include "app/cli/Table.h"

namespace qs::cli {

std::span<const Spelling<ExportGate::Fault>> spellings(ExportGate::Fault)
{
    using enum ExportGate::Fault;
    static constexpr Spelling<ExportGate::Fault> words[]{
        {Degraded, "degraded"}, {Broken, "broken"}, {Slower, "slower"}, {Rejected, "rejected"}};
    return words;
}

namespace {

/// What was not measured cannot pass.
bool has(const Check& check, ExportGate::Fault fault)
{
    using enum ExportGate::Fault;
    switch (fault) {
    case Degraded: return check.verdict != Quality::Good;
    case Broken: return check.verdict == Quality::Broken || check.verdict == Quality::Unmeasured;
    case Slower: return !check.speed || check.has(CheckFinding::Kind::Slower);
    case Rejected: break;
    }
    return check.has(CheckFinding::Kind::Rejected) || check.has(CheckFinding::Kind::Unsafe);
}

QString checkText(const Check& check)
{
    constexpr std::size_t namesShown = 5;
    Table figures({{}, {}});
    for (auto [name, text] : figuresOf(check))
        for (const QString& line : wrapped(text))
            figures.addRow({"  " + std::exchange(name, {}), line});
    QString text = Tr::tr("Verdict: %1").arg(headlineOf(check)) + '\n' + figures.text();
    for (const CheckFinding& finding : check.findings) {
        QStringList names;
        for (const std::string& node : finding.nodes | std::views::take(namesShown))
            names << qstr(node);
        QStringList lines = wrapped(finding.cause);
        if (!names.empty())
            lines += wrapped(Tr::tr("Nodes: %1").arg(names.join(", ")));
        lines += wrapped(Tr::tr("Next: %1").arg(finding.remedy));
        text += '\n' + finding.title + "\n  " + lines.join("\n  ") + '\n';
    }
    return text;
}

} // namespace

QList<QCommandLineOption> checkOptions()
{
    return {{"fail-on",
             Tr::tr("Exit with 1 if the file is degraded (or worse), broken, slower or rejected, or if that could not "
                    "be measured. The file is still written. May be repeated."),
             "FAULT"},
            {"no-check", Tr::tr("Do not measure the file's accuracy and speed. All samples then calibrate.")}};
}

ExportGate::ExportGate(const Arguments& arguments)
    : m_depth(arguments.has("no-check") ? CheckDepth::NoRuns : CheckDepth::AccuracyAndSpeed),
      m_faults(arguments.choices<Fault>("fail-on"))
{
    if (!measures() && std::ranges::any_of(m_faults, [](Fault fault) { return fault != Fault::Rejected; }))
        Arguments::fail("fail-on", Tr::tr("with --no-check it can only be “rejected”."));
}

Check ExportGate::exportChecked(const Workspace& workspace, Workspace::View view, const Path& file,
                                const Task& task) const
{
    Check check = *workspace.check(view, m_depth, task);
    check.bytes = workspace.exportModel(view, file, task);
    // A script that hides the output still shows its warnings.
    for (const CheckFinding& finding : check.findings)
        if (finding.kind == CheckFinding::Kind::Accuracy || finding.kind == CheckFinding::Kind::Slower)
            task.warn(Tr::tr("%1: %2").arg(pathText(file.filename()), finding.title));
    return check;
}

void ExportGate::lead(Outcome& outcome, const Check& check) const
{
    outcome.text.prepend(checkText(check) + '\n');
    outcome.json["check"] = toJson(check);
    for (const Fault fault : m_faults) {
        if (has(check, fault)) {
            outcome.text += '\n' + Tr::tr("The file did not pass --fail-on %1.").arg(wordFor(fault)) + '\n';
            outcome.exitCode = ExitCode::GoalNotMet;
        }
    }
}

} // namespace qs::cli
