#pragma once

#include "app/cli/Command.h"
#include "core/targets/profile/Device.h"

namespace qs::cli {

/// --runtime, --plugin and the other settings of a device.
QList<QCommandLineOption> deviceOptions();

/// `device` with the options applied.
Device readDevice(const Arguments& arguments, Device device);

} // namespace qs::cli
