#include "core/targets/profile/Device.h"

#include "core/base/Json.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace qs {
namespace {

const QString format = QStringLiteral("quantscope-devices");
constexpr int version = 1;

QRegularExpressionMatch matchWhole(const QString& pattern, const QString& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text);
}

bool isAddress(const QString& text)
{
    return text == "local" || text.contains("://");
}

Device readDevice(const JsonReader& json)
{
    json.allowOnly({"name", "address", "runtime", "plugin", "environment", "libraries", "runner", "ssh_config"});
    const auto text = [&](std::string_view key) { return json.find(key).transform(&JsonReader::toText).value_or(""); };
    const auto list = [&](std::string_view key) {
        return json.find(key).transform(&JsonReader::toStrings).value_or(std::vector<std::string>());
    };
    Device device{.name = json["name"].toText(),
                  .address = json["address"].toParsed(DeviceAddress::parse),
                  .runtime = text("runtime"),
                  .plugin = text("plugin"),
                  .runner = toPath(text("runner")),
                  .sshConfig = toPath(text("ssh_config"))};
    for (const std::string& variable : list("environment"))
        device.environment << qstr(variable);
    for (const std::string& library : list("libraries"))
        device.libraries.emplace_back(library);
    return device;
}

void writeDevices(const std::vector<Device>& devices, const Path& file)
{
    QJsonArray list;
    for (const Device& device : devices)
        list.append(toJson(device));
    QDir().mkpath(pathText(file.parent_path()));
    writeJsonFile(file, format, version, {{"devices", list}});
}

[[noreturn]] void failUnknown(const QString& name, const std::vector<Device>& devices)
{
    QStringList names{"local"};
    for (const Device& device : devices)
        names << device.name;
    throw Error(Tr::tr("No device is called “%1”. Give one of %2, or an address that starts with ssh:// or adb://.")
                    .arg(name, names.join(", ")));
}

} // namespace

DeviceAddress DeviceAddress::parse(const QString& text)
{
    const QString address = text.trimmed();
    if (address == "local")
        return {};
    // The message leaves the address out, to keep the password off the screen and out of logs.
    if (matchWhole(R"(ssh://[^/@]*:[^/]*@.*)", address).hasMatch())
        throw Error(Tr::tr("An address cannot hold a password. Put your key on the device with ssh-copy-id."));

    const auto ssh =
        matchWhole(R"(ssh://(?:(\w[\w.@+-]*)@)?(?:(\w[\w.+-]*)|\[([\w:.%]+)\])(?::(\d{1,5}))?(/.*)?)", address);
    const int port = ssh.captured(4).toInt();
    if (ssh.hasMatch() && port <= 65535)
        return {Kind::Ssh, ssh.captured(1), ssh.captured(2) + ssh.captured(3), port, ssh.captured(5)};
    if (const auto adb = matchWhole(R"(adb://([\w\[][\w.:\[\]%-]*)?(/.*)?)", address); adb.hasMatch())
        return {.kind = Kind::Adb, .host = adb.captured(1), .folder = adb.captured(2)};
    throw Error(Tr::tr("“%1” is not an address. Write local, ssh://[USER@]HOST[:PORT][/FOLDER] or "
                       "adb://[SERIAL][/FOLDER].")
                    .arg(text));
}

QString DeviceAddress::text() const
{
    switch (kind) {
    case Kind::Local: return "local";
    case Kind::Adb: return "adb://" + host + folder;
    case Kind::Ssh:
        return "ssh://" + (user.isEmpty() ? QString() : user + '@') + (host.contains(':') ? '[' + host + ']' : host) +
               (port ? ':' + QString::number(port) : QString()) + folder;
    }
    return {};
}

void Device::validate() const
{
    if (isAddress(name))
        throw Error(Tr::tr("A device cannot be called “%1”, which reads as an address.").arg(name));
    for (const QString& variable : environment)
        if (!matchWhole(R"([A-Za-z_]\w*=.*)", variable).hasMatch())
            throw Error(Tr::tr("“%1” does not set a variable. Write NAME=VALUE on one line.").arg(variable));
}

QJsonObject toJson(const Device& device)
{
    QJsonArray libraries;
    for (const Path& library : device.libraries)
        libraries.append(pathText(library));
    return {{"name", device.name},
            {"address", device.address.text()},
            {"runtime", device.runtime},
            {"plugin", device.plugin},
            {"environment", QJsonArray::fromStringList(device.environment)},
            {"libraries", libraries},
            {"runner", pathText(device.runner)},
            {"ssh_config", pathText(device.sshConfig)}};
}

Path savedDevicesFile()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)) / "quantscope/devices.json";
}

std::vector<Device> loadDevices(const Path& file)
{
    if (!QFile::exists(pathText(file)))
        return {};
    const JsonReader json = JsonReader::open(file);
    json.requireFormat(format, version);
    std::vector<Device> devices;
    for (const JsonReader& item : json["devices"].items())
        devices.push_back(readDevice(item));
    return devices;
}

void saveDevice(const Device& device, const QString& replaced, const Path& file)
{
    if (device.name.trimmed().isEmpty())
        throw Error(Tr::tr("A saved device needs a name."));
    device.validate();
    std::vector<Device> devices = loadDevices(file);
    std::erase_if(devices, [&](const Device& saved) { return saved.name == device.name || saved.name == replaced; });
    devices.push_back(device);
    std::ranges::sort(devices, {}, &Device::name);
    writeDevices(devices, file);
}

void removeDevice(const QString& name, const Path& file)
{
    std::vector<Device> devices = loadDevices(file);
    if (std::erase_if(devices, [&](const Device& saved) { return saved.name == name; }) == 0)
        failUnknown(name, devices);
    writeDevices(devices, file);
}

Device findDevice(const QString& nameOrAddress, const Path& file)
{
    if (isAddress(nameOrAddress.trimmed()))
        return {.address = DeviceAddress::parse(nameOrAddress)};
    const std::vector<Device> devices = loadDevices(file);
    const auto found = std::ranges::find(devices, nameOrAddress, &Device::name);
    if (found == devices.end())
        failUnknown(nameOrAddress, devices);
    return *found;
}

} // namespace qs
