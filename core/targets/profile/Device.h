#pragma once

#include "core/base/Error.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace qs {

/// "local", "ssh://[USER@]HOST[:PORT][/FOLDER]" or "adb://[SERIAL][/FOLDER]".
struct DeviceAddress {
    enum class Kind { Local, Ssh, Adb };

    Kind kind = Kind::Local;
    QString user;
    /// A host, an alias from ssh's configuration, or adb's serial; adb needs none when it sees only one device.
    QString host;
    int port = 0;
    /// Where the folder "quantscope" is made. Empty for the default; "/~/x" lies in the home folder.
    QString folder;

    /// Throws an Error for a password, and for anything that ssh or adb could take for an option.
    static DeviceAddress parse(const QString& text);
    QString text() const;
    bool operator==(const DeviceAddress&) const = default;
};

struct Device {
    /// Empty unless it is saved.
    QString name;
    DeviceAddress address;
    /// ONNX Runtime's library on the device. When empty, it is looked for.
    QString runtime;
    /// A provider's plugin library on the device.
    QString plugin;
    /// NAME=VALUE for the runner.
    QStringList environment;
    /// Files on this computer that are copied to the device's library path: a runtime, a vendor's SDK.
    std::vector<Path> libraries;
    /// A runner on this computer, for a device that the bundled ones do not fit.
    Path runner;
    /// Read in place of the user's own ssh configuration.
    Path sshConfig;

    bool isLocal() const { return address.kind == DeviceAddress::Kind::Local; }
    QString title() const { return name.isEmpty() ? address.text() : name; }
    /// Throws an Error for a name or a variable that cannot be used.
    void validate() const;
    bool operator==(const Device&) const = default;
};

/// In the user's configuration folder. The window and the command line share it.
Path savedDevicesFile();
/// None when the file does not exist.
std::vector<Device> loadDevices(const Path& file = savedDevicesFile());
/// Replaces the device called `replaced`, and any of the new one's name.
void saveDevice(const Device& device, const QString& replaced = {}, const Path& file = savedDevicesFile());
void removeDevice(const QString& name, const Path& file = savedDevicesFile());
/// An address, or the name of a saved device.
Device findDevice(const QString& nameOrAddress, const Path& file = savedDevicesFile());

QJsonObject toJson(const Device& device);

} // namespace qs
