#include "core/targets/profile/Device.h"

#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::HasSubstr;

TEST(Device, AddressesKeepTheirParts)
{
    const DeviceAddress address = DeviceAddress::parse("ssh://pi@[fe80::1%eth0]:2222/mnt/my 'disk'");
    EXPECT_EQ(address, (DeviceAddress{DeviceAddress::Kind::Ssh, "pi", "fe80::1%eth0", 2222, "/mnt/my 'disk'"}));
    EXPECT_EQ(DeviceAddress::parse("adb://10.0.0.2:5555").host, "10.0.0.2:5555");
    for (const char* text : {"local", "adb://", "adb://R58M/sdcard", "ssh://My_Board", "ssh://a.b@c.example:22/~/x"})
        EXPECT_EQ(DeviceAddress::parse(text).text(), text);
    EXPECT_EQ(DeviceAddress::parse(address.text()), address);
}

TEST(Device, OptionsShellSyntaxAndPasswordsAreNoAddresses)
{
    for (const char* text : {"ssh://-oProxyCommand=x", "ssh://-l@host", "ssh://a;b", "ssh://$(x)@host", "ssh://",
                             "ssh://host:99999", "ssh://host/a\nb", "adb://-e", "http://host"})
        EXPECT_THAT(errorOf([&] { DeviceAddress::parse(text); }), HasSubstr("is not an address")) << text;
    EXPECT_THAT(errorOf([] { DeviceAddress::parse("ssh://pi:secret@host"); }),
                testing::AllOf(HasSubstr("password"), testing::Not(HasSubstr("secret"))));
}

TEST(Device, SavedDevicesAreFoundRenamedAndRemoved)
{
    const Scratch scratch;
    const Path file = scratch / "new" / "devices.json";
    Device device = loadDevices(fixture("devices-v1.json")).at(0);
    EXPECT_EQ(device.address.host, "board.example");
    saveDevice(device, {}, file);
    EXPECT_EQ(findDevice("board", file), device);

    device.name = "lab";
    saveDevice(device, "board", file);
    EXPECT_THAT(errorOf([&] { findDevice("board", file); }), HasSubstr("local, lab"));
    device.environment = {"not a variable"};
    EXPECT_THAT(errorOf([&] { saveDevice(device, {}, file); }), HasSubstr("NAME=VALUE"));
    removeDevice("lab", file);
    EXPECT_TRUE(loadDevices(file).empty());
}

} // namespace
} // namespace qs::test
