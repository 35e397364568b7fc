"""Profiling on other machines: through a real sshd, the real adb client, and qemu."""

import os
import signal
import subprocess
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from device_support import (
    QUICK,
    busy_runner,
    conv_model,
    device_tools,
    endless_model,
    make_model,
    runners_in,
    runtime_library,
    wait_for,
    write_script,
)
from onnx import helper
from stand_ins import AdbServer, Relay, Sshd

RUNTIME = next((Path(onnxruntime.__file__).parent / "capi").glob("libonnxruntime.so.*"))
AWKWARD = "a b 'c' \"d\" $(touch pwned) `touch pwned`; * \\ ! é"


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))


@pytest.fixture
def sshd(tmp_path_factory, monkeypatch):
    server = Sshd(tmp_path_factory.mktemp("sshd"))
    # The client comes with the server, for a machine that has none of its own.
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}:{os.environ['QUANTSCOPE_DEVICE_TOOLS']}/bin")
    yield server
    server.close()


def board(sshd, address="ssh://board"):
    return "--device", address, "--ssh-config", sshd.config, "--runtime", RUNTIME


def start(cli, *arguments):
    return subprocess.Popen([cli.program, *map(str, arguments)], stderr=subprocess.PIPE, text=True)


def leftovers(folder):
    """It is polled while folders vanish, which `walk` passes over and `rglob` does not."""
    names = [name for _, folders, files in os.walk(folder) for name in folders + files]
    return [name for name in names if name.startswith("run-") or ".part" in name]


def stamps(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def test_awkward_names_stay_text(cli, sshd, tmp_path):
    (tmp_path / AWKWARD).mkdir()
    model = conv_model(tmp_path / AWKWARD / f"{AWKWARD}.onnx", AWKWARD, save_as_external_data=True, location="w 'x'")
    library = tmp_path / f"{AWKWARD}.so"
    library.symlink_to(RUNTIME)
    seen = tmp_path / "seen"
    runner = write_script(
        tmp_path / AWKWARD / AWKWARD, f'printf %s "$WORD" >{seen}; exec {cli.program.parent}/quantscope-runner "$@"'
    )
    options = ("--runtime", library, "--runner", runner, "--env", f"WORD={AWKWARD}")
    entry = ("--provider-option", f"session.note={AWKWARD}")
    run = cli.json("profile", model, *board(sshd, f"ssh://board/~/{AWKWARD}")[:4], *options, *entry, *QUICK)

    assert next(node for node in run["nodes"] if node["name"] == AWKWARD)["ms"] > 0
    assert run["outputs"][0]["sqnr_db"] > 100
    assert seen.read_text() == AWKWARD
    assert [path.name for path in sshd.home.iterdir()] == [AWKWARD]
    assert list(sshd.home.rglob("model.onnx.data"))
    assert not leftovers(sshd.home)
    assert not runners_in(sshd.home)


def test_a_saved_device_gets_each_file_once_and_can_be_cleaned(cli, sshd, tmp_path):
    # Like a login script, it prints where the runner's replies go.
    write_script(sshd.bin / "sh", 'printf "Welcome to the board"; exec /bin/sh "$@"')
    cli.run("devices", "add", "my board", "ssh://board", "--ssh-config", sshd.config, "--copy", RUNTIME)
    facts = cli.json("devices", "test", "my board")
    assert facts["runtime_version"] == onnxruntime.__version__
    assert facts["runtime"].startswith(str(sshd.home))

    model = conv_model(tmp_path / "conv.onnx")
    assert cli.json("profile", model, "--device", "my board", *QUICK)["device"] == "my board"
    before = stamps(sshd.home)
    cli.run("profile", model, "--device", "my board", *QUICK)
    assert stamps(sshd.home) == before

    cli.run("devices", "clean", "my board")
    assert not stamps(sshd.home)
    assert cli.json("devices", "remove", "my board")["devices"] == []


def test_a_runtime_from_pip_is_found(cli, sshd):
    test = ("devices", "test", "ssh://board", "--ssh-config", sshd.config)
    folder = sshd.home / ".local/lib/python3.11/site-packages/onnxruntime/capi"
    folder.mkdir(parents=True)
    (folder / RUNTIME.name).symlink_to(RUNTIME)
    assert cli.json(*test)["runtime"] == str(folder / RUNTIME.name)
    assert "ONNX Runtime could not be loaded" in cli.run(*test, "--runtime", "/nowhere.so", exit_code=2).stderr


def test_a_link_cut_in_mid_run_leaves_nothing_and_keeps_the_earlier_result(cli, sshd, tmp_path):
    relay = Relay(sshd.port)
    earlier = tmp_path / "run.json"
    earlier.write_text("earlier")
    model = endless_model(tmp_path / "endless.onnx")
    process = start(cli, "profile", model, *board(sshd, f"ssh://board:{relay.port}"), *QUICK, "-o", earlier)
    busy_runner(sshd.home)
    relay.cut()

    assert "the link to the device was lost" in process.communicate(timeout=20)[1]
    assert process.returncode == 2
    wait_for(lambda: not runners_in(sshd.home) and not leftovers(sshd.home))
    assert earlier.read_text() == "earlier"


def test_a_link_that_falls_silent_ends_both_sides(cli, sshd, tmp_path):
    relay = Relay(sshd.port)
    model = endless_model(tmp_path / "endless.onnx")
    process = start(cli, "profile", model, *board(sshd, f"ssh://board:{relay.port}"), *QUICK)
    busy_runner(sshd.home)
    relay.silent = True
    try:
        assert "the link to the device was lost" in process.communicate(timeout=40)[1]
        wait_for(lambda: not runners_in(sshd.home) and not leftovers(sshd.home))
    finally:
        relay.cut()


def test_a_copy_that_is_cut_short_is_not_taken_for_the_model(cli, sshd, tmp_path):
    weight = np.random.default_rng(0).normal(size=(1024, 2048)).astype("f")
    nodes = [helper.make_node("MatMul", ["x", "w"], ["y"])]
    model = make_model(nodes, [1, 1024], [1, 2048], {"w": weight}, tmp_path / "wide.onnx")
    cli.run("devices", "test", *board(sshd)[1:])
    relay = Relay(sshd.port, cut_after_bytes=weight.nbytes // 2)
    done = cli.run("profile", model, *board(sshd, f"ssh://board:{relay.port}"), *QUICK, exit_code=2)
    assert "the link to the device was lost" in done.stderr
    wait_for(lambda: not leftovers(sshd.home))
    assert not list(sshd.home.rglob("model.onnx"))
    assert cli.json("profile", model, *board(sshd), *QUICK)["outputs"][0]["sqnr_db"] > 100


def test_cancel_and_timeout_leave_no_process(cli, sshd, tmp_path):
    model = endless_model(tmp_path / "endless.onnx")
    process = start(cli, "profile", model, *board(sshd), *QUICK)
    busy_runner(sshd.home)
    process.send_signal(signal.SIGINT)
    process.communicate(timeout=10)
    assert process.returncode == 130
    wait_for(lambda: not runners_in(sshd.home) and not leftovers(sshd.home), 3)

    done = cli.run("profile", model, *board(sshd), *QUICK, "--timeout", 2, exit_code=2)
    assert "timeout of 2 seconds" in done.stderr
    wait_for(lambda: not runners_in(sshd.home) and not leftovers(sshd.home), 3)


def test_a_full_disk_is_named(cli, sshd, tmp_path):
    write_script(sshd.bin / "cat", "exec /bin/cat >/dev/full")
    done = cli.run("profile", conv_model(tmp_path / "conv.onnx"), *board(sshd), exit_code=2)
    assert "the disk is full" in done.stderr
    assert not stamps(sshd.home)


def test_the_users_host_checks_and_keys_apply(cli, sshd):
    def failure(config):
        return cli.run("devices", "test", "ssh://board", "--ssh-config", config, exit_code=2).stderr

    assert "does not trust the host's key" in failure(sshd.write_config("unknown", known_hosts="none"))
    assert "the login was refused" in failure(sshd.write_config("refused", key="stranger"))
    sshd.close()
    assert "cannot be reached" in failure(sshd.config)


def test_the_runner_that_fits_the_device_is_deployed(cli, sshd):
    test = [cli.program, "devices", "test", *map(str, board(sshd)[1:])]
    write_script(sshd.bin / "uname", '[ "$1" = -m ] && echo aarch64 || echo Linux')
    # This machine cannot run it, so only what arrives is judged.
    subprocess.run(test, capture_output=True)
    (deployed,) = stamps(sshd.home)
    assert deployed.read_bytes() == (cli.program.parent / "quantscope-runner-linux-aarch64").read_bytes()

    write_script(sshd.bin / "uname", '[ "$1" = -m ] && echo riscv64 || echo Linux')
    assert "no runner for linux-riscv64" in cli.run(*test[1:], exit_code=2).stderr


def test_the_aarch64_runner_runs_under_qemu(cli, tmp_path):
    tools = device_tools()
    libraries = next(tools.glob("lib/gcc/aarch64-*/*/libstdc++.so.6")).parent
    runner = write_script(
        tmp_path / "emulated",
        f"exec {tools}/bin/qemu-execve-aarch64 -L {tools}/aarch64-conda-linux-gnu/sysroot "
        f'-E LD_LIBRARY_PATH={libraries} {cli.program.parent}/quantscope-runner-linux-aarch64 "$@"',
    )
    library = runtime_library("aarch64")
    assert library.read_bytes()[18] == 183, "the library's ELF machine must be AArch64"
    run = cli.json("profile", conv_model(tmp_path / "conv.onnx"), "--runner", runner, "--runtime", library, *QUICK)
    assert run["runtime_version"] == "1.24.2"
    assert run["nodes"][0]["ms"] > 0
    assert run["outputs"][0]["sqnr_db"] > 100


@pytest.fixture
def adb(tmp_path, monkeypatch):
    """Debian's adb client, bound to a server of the test's. Given an address, it never starts one of its own."""
    tools = device_tools() / "adb"
    client = tools / "lib/android-sdk/platform-tools/adb"
    libraries = ":".join(str(path) for pattern in ("lib/*-gnu", "lib/*-gnu/android") for path in tools.glob(pattern))
    server = AdbServer()
    address = f"-H 127.0.0.1 -P {server.server_address[1]}"
    script = write_script(
        tmp_path / "bin/adb", f'HOME={tmp_path} LD_LIBRARY_PATH={libraries} exec {client} {address} "$@"'
    )
    if (version := subprocess.run([script, "version"], capture_output=True, text=True)).returncode:
        pytest.skip(f"Debian's adb does not run here: {version.stderr}")
    monkeypatch.setenv("PATH", f"{script.parent}:{os.environ['PATH']}")
    yield server
    server.shutdown()
    server.server_close()


def test_a_phone_that_is_unplugged_in_mid_run(cli, adb, tmp_path):
    device = ("--device", f"adb://PHONE:5555{tmp_path}", "--runtime", RUNTIME)
    process = start(cli, "profile", endless_model(tmp_path / "endless.onnx"), *device, *QUICK)
    busy_runner(tmp_path)
    adb.unplug()
    assert "the link to the device was lost" in process.communicate(timeout=20)[1]
    wait_for(lambda: not runners_in(tmp_path) and not leftovers(tmp_path))


def test_a_copy_to_a_phone_that_is_unplugged_is_not_taken_for_done(cli, adb, tmp_path):
    write_script(tmp_path / "bin/cat", f"touch {tmp_path}/copying; /bin/cat; sleep 2")
    process = start(cli, "devices", "test", f"adb://PHONE:5555{tmp_path}", "--runtime", RUNTIME)
    wait_for((tmp_path / "copying").exists)
    adb.unplug()
    assert "the link to the device was lost" in process.communicate(timeout=20)[1]


def test_adb_deploys_the_libraries_and_runs(cli, adb, tmp_path):
    phone = tmp_path / AWKWARD
    model = conv_model(tmp_path / "conv.onnx")
    run = cli.json("profile", model, "--device", f"adb://PHONE:5555{phone}", "--copy", RUNTIME, *QUICK)
    assert run["outputs"][0]["sqnr_db"] > 100
    assert {path.name for path in stamps(phone)} == {"quantscope-runner", RUNTIME.name, "model.onnx"}

    missing = cli.run("devices", "test", f"adb://OTHER{phone}", exit_code=2).stderr
    assert "cannot be reached" in missing
    assert "device not found" in missing


def test_a_board_whose_adb_lacks_the_second_shell_protocol_is_told_to_use_ssh(cli, adb, tmp_path):
    adb.features = "cmd"
    complaint = cli.run("devices", "test", f"adb://PHONE:5555{tmp_path}", exit_code=2).stderr
    assert "Connect through ssh instead" in complaint
    assert "cannot be reached" not in complaint


def test_a_missing_adb_is_named(cli, tmp_path):
    done = cli.run("devices", "test", "adb://", exit_code=2, env={**os.environ, "PATH": str(tmp_path)})
    assert "“adb” could not be started" in done.stderr
