#include "app/cli/DeviceOptions.h"
#include "app/cli/Table.h"
#include "core/targets/profile/Profiler.h"

namespace qs::cli {
namespace {

enum class Action { List, Add, Remove, Test, Clean };

std::span<const Spelling<Action>> spellings(Action)
{
    using enum Action;
    static constexpr Spelling<Action> all[] = {
        {List, "list"}, {Add, "add"}, {Remove, "remove"}, {Test, "test"}, {Clean, "clean"}};
    return all;
}

Outcome list()
{
    Table table({{Tr::tr("Name")}, {Tr::tr("Address")}, {Tr::tr("Runtime")}, {Tr::tr("Plugin")}});
    table.addRow({"local", "local", {}, {}});
    QJsonArray devices;
    for (const Device& device : loadDevices()) {
        table.addRow({device.name, device.address.text(), device.runtime, device.plugin});
        devices.append(toJson(device));
    }
    return {.text = table.text(), .json = {{"devices", devices}}};
}

Outcome test(const Device& device, const Task& task)
{
    const DeviceFacts facts = testDevice(device, task);

    Table table({{}, {}});
    table.addRow({Tr::tr("Device"), device.title()});
    table.addRow({Tr::tr("System"), facts.machine()});
    table.addRow({"ONNX Runtime", QStringLiteral("%1 (%2)").arg(facts.runtimeVersion, facts.runtimeLibrary)});
    table.addRow({Tr::tr("Providers"), providerTitles(facts.providers)});
    return {.text = table.text(),
            .json = {{"device", device.title()},
                     {"system", facts.system},
                     {"cores", facts.cores},
                     {"runtime", facts.runtimeLibrary},
                     {"runtime_version", facts.runtimeVersion},
                     {"providers", toJsonArray(facts.providers)}}};
}

Outcome devices(const Arguments& arguments, const Task& task)
{
    const auto word = [&](qsizetype position) { return pathText(arguments.file(position)); };
    const Action action = arguments.fileCount() == 0 ? Action::List : parse<Action>(word(0));
    const qsizetype words = action == Action::List ? 1 : action == Action::Add ? 3 : 2;
    if (std::max<qsizetype>(arguments.fileCount(), 1) != words)
        throw Error(Tr::tr("Write one of: list, add NAME ADDRESS, remove NAME, test DEVICE, clean DEVICE."));

    switch (action) {
    case Action::List: break;
    case Action::Add:
        saveDevice(readDevice(arguments, {.name = word(1), .address = DeviceAddress::parse(word(2))}));
        break;
    case Action::Remove: removeDevice(word(1)); break;
    case Action::Test: return test(readDevice(arguments, findDevice(word(1))), task);
    case Action::Clean: {
        const Device device = readDevice(arguments, findDevice(word(1)));
        cleanDevice(device, task);
        return {.text = Tr::tr("QuantScope's files are gone from %1.").arg(device.title()) + '\n',
                .json = {{"device", device.title()}}};
    }
    }
    return list();
}

const Registration devicesRegistration([] {
    return Command{.name = "devices",
                   .summary = Tr::tr("List, add, remove, test or clean the devices to profile on."),
                   .files = {"[list|add|remove|test|clean]", "[NAME]", "[ADDRESS]"},
                   .options = deviceOptions(),
                   .run = devices};
});

} // namespace
} // namespace qs::cli
