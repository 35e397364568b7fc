#pragma once

#include "app/cli/Command.h"
#include "core/workspace/Workspace.h"

/// The check of what `quantize`, `tune` and `fix` write.
namespace qs::cli {

/// --fail-on and --no-check.
QList<QCommandLineOption> checkOptions();

class ExportGate {
public:
    /// Reads the options, so that a mistake in them is found before the work.
    explicit ExportGate(const Arguments& arguments);

    bool measures() const { return m_depth != CheckDepth::NoRuns; }
    /// Checks the model, and then writes it whatever the check says.
    Check exportChecked(const Workspace& workspace, Workspace::View view, const Path& file, const Task& task) const;
    /// Puts the check at the head of the outcome, and sets the exit code if --fail-on asks for that.
    void lead(Outcome& outcome, const Check& check) const;

    enum class Fault { Degraded, Broken, Slower, Rejected };

private:
    CheckDepth m_depth;
    std::vector<Fault> m_faults;
};

} // namespace qs::cli
