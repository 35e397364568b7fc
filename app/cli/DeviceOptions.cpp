#include "app/cli/DeviceOptions.h"

#include "core/base/Files.h"
#include "core/targets/engines/Installation.h"

namespace qs::cli {

QList<QCommandLineOption> deviceOptions()
{
    return {
        {"runtime",
         Tr::tr("ONNX Runtime's library on the device or, on this computer, a Python environment that has it. By "
                "default it is looked for."),
         "PATH"},
        {"plugin", Tr::tr("A provider's plugin library on the device."), "PATH"},
        {"copy", Tr::tr("A library on this computer to put on the device's library path. May be repeated."), "FILE"},
        {"env", Tr::tr("A variable for the runner. May be repeated."), "NAME=VALUE"},
        {"runner", Tr::tr("The runner to deploy, for a device that the bundled ones do not fit."), "FILE"},
        {"ssh-config", Tr::tr("Use this ssh configuration in place of your own."), "FILE"}};
}

Device readDevice(const Arguments& arguments, Device device)
{
    const auto hostFile = [](const QString& text) {
        requireFile(toPath(text));
        return absolute(toPath(text));
    };
    const auto library = [&](const QString& text) {
        std::error_code unreadable;
        return device.isLocal() && exists(toPath(text), unreadable) ? pathText(absolute(toPath(text))) : text;
    };
    device.runtime = arguments.parsed("runtime", library).value_or(device.runtime);
    if (device.isLocal() && !device.runtime.isEmpty() && QFileInfo::exists(device.runtime))
        device.runtime = pathText(onnxRuntimeIn(toPath(device.runtime)));
    device.plugin = arguments.parsed("plugin", library).value_or(device.plugin);
    device.runner = arguments.parsed("runner", hostFile).value_or(device.runner);
    device.sshConfig = arguments.parsed("ssh-config", hostFile).value_or(device.sshConfig);
    device.environment << arguments.texts("env");
    for (const QString& file : arguments.texts("copy"))
        device.libraries.push_back(hostFile(file));
    return device;
}

} // namespace qs::cli
