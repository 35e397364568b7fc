#include "app/cli/TargetOptions.h"

#include "core/workspace/Workspace.h"

namespace qs::cli {

QList<QCommandLineOption> targetOptions()
{
    QStringList ids;
    for (const std::string& id : Target::builtInIds())
        ids << qstr(id);
    return {{"target",
             Tr::tr("Where the model will run: %1, or a target file. The default is %2.")
                 .arg(ids.join(", "), qstr(Target::defaultId)),
             "T"},
            {"target-option", Tr::tr("An option of the target; may be repeated. The command “targets” lists them."),
             "KEY=VALUE"}};
}

QCommandLineOption runtimeOption()
{
    return {"runtime",
            Tr::tr("Your own installation of the target's runtime: its library, or a Python environment that has it. "
                   "An ONNX Runtime sets the target's version."),
            "PATH"};
}

void applyRuntimeOption(const Arguments& arguments, Workspace& workspace, const Task& task)
{
    if (!arguments.has("runtime") || arguments.has("device"))
        return;
    workspace.useInstallation(arguments.path("runtime"), task);
    for (const auto& [key, value] : arguments.pairs("target-option"))
        if (key == "version")
            workspace.setTarget(workspace.project().target.with("version", value.toStdString()));
}

Target readTarget(const Arguments& arguments, const Target& otherwise)
{
    Target target =
        arguments.parsed("target", [](const QString& text) { return Target::load(text); }).value_or(otherwise);
    for (const auto& [key, value] : arguments.pairs("target-option")) {
        try {
            target = target.with(key.toStdString(), value.toStdString());
        } catch (const Error& error) {
            Arguments::fail("target-option", error.message());
        }
    }
    return target;
}

} // namespace qs::cli
