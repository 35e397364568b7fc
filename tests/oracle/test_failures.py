"""When memory runs out, a file shrinks or a signal comes, the program says why, and leaves nothing behind."""

import json
import os
import resource
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from device_support import QUICK, conv_model, make_model, wait_for, write_script
from onnx import helper

MEGABYTE = 1 << 20
EXTERNAL = {"save_as_external_data": True, "location": "weights.bin"}


def slow_model(path, rows=8192, **save_options):
    """A run takes long enough to do something meanwhile."""
    weight = np.random.default_rng(0).normal(size=(1024, 1024)).astype("f")
    nodes = [helper.make_node("Tile", ["x", "repeats"], ["t0"])]
    nodes += [helper.make_node("MatMul", [f"t{i}", "w"], [f"t{i + 1}"]) for i in range(2)]
    nodes.append(helper.make_node("ReduceMean", ["t2"], ["y"], axes=[0]))
    return make_model(nodes, [1, 1024], [1, 1024], {"w": weight, "repeats": [rows, 1]}, path, **save_options)


def samples(folder, count):
    data = folder / "data"
    data.mkdir()
    for index in range(count):
        np.save(data / f"{index:02}.npy", np.random.default_rng(index).normal(size=(1, 1024)).astype("f"))
    return data


def staging_folders(folder):
    return sorted(folder.glob(".quantscope-*"))


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def hold_when(process, condition):
    """Stops the process at a moment at which the condition holds."""
    while True:
        process.send_signal(signal.SIGSTOP)
        assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1]), "it ended first"
        if condition():
            return
        process.send_signal(signal.SIGCONT)
        time.sleep(0.002)


@contextmanager
def held_while_checking(cli, model, output, **options):
    """An export whose file lies in its staging folder."""

    def is_staged():
        return any(file.stat().st_size for file in output.parent.glob(f".quantscope-*/{output.name}"))

    with running(cli.program, "quantize", model, "--format", "dynamic", "-o", output, "--json", **options) as process:
        hold_when(process, is_staged)
        yield process


def resume(process):
    process.send_signal(signal.SIGCONT)
    output, _ = process.communicate(timeout=120)
    return process.returncode, json.loads(output)


def has_mapped(process, file):
    return str(file) in Path(f"/proc/{process.pid}/maps").read_text()


def under_limit(megabytes, *command):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes * MEGABYTE,) * 2)

    return subprocess.run(command, capture_output=True, text=True, timeout=120, preexec_fn=limit)


@pytest.fixture(scope="module")
def least_to_start(cli):
    return next(size for size in range(100, 4000, 50) if under_limit(size, cli.program, "--version").returncode == 0)


@pytest.mark.skipif(not os.environ.get("QUANTSCOPE_THOROUGH"), reason="which allocation fails differs from run to run")
def test_every_memory_limit_ends_in_the_file_or_in_the_cause(cli, least_to_start, tmp_path):
    model, output = slow_model(tmp_path / "m.onnx", rows=1024), tmp_path / "q.onnx"
    command = (cli.program, "quantize", model, "--data", samples(tmp_path, 2), "-o", output, "--json")
    codes = set()
    for extra in range(0, 1500, 25):
        done = under_limit(least_to_start + extra, *command)
        codes.add(done.returncode)
        assert done.returncode in (0, 2), (extra, done.stderr)
        assert done.returncode == 0 or "memory" in json.loads(done.stdout)["error"], (extra, done.stderr)
        assert output.exists() == (done.returncode == 0) and not staging_folders(tmp_path)
        output.unlink(missing_ok=True)
    assert codes == {0, 2}


def test_a_model_that_does_not_fit(cli, tmp_path):
    model = conv_model(tmp_path / "m.onnx")
    with model.open("ab") as file:
        file.write(b"\x32\x80\x80\x80\x80\x07")  # a doc_string of 7 * 2**28 bytes
        file.truncate(file.tell() + (7 << 28))
    done = under_limit(1000, cli.program, "inspect", model, "--json")
    assert done.returncode == 2 and "not enough memory" in json.loads(done.stdout)["error"]
    assert "not enough memory" in done.stderr


def test_a_tensor_that_does_not_fit_is_not_blamed_on_the_model(cli, tmp_path):
    model = slow_model(tmp_path / "m.onnx", rows=1 << 23)
    command = (cli.program, "quantize", model, "--data", samples(tmp_path, 1), "-o", tmp_path / "q.onnx", "--json")
    done = under_limit(16_000, *command)
    assert done.returncode == 2 and "not enough memory" in json.loads(done.stdout)["error"]


@pytest.mark.parametrize("bytes_left", [0, 4 * MEGABYTE - 100])
def test_weights_that_are_truncated_during_a_run(cli, tmp_path, bytes_left):
    model, weights = slow_model(tmp_path / "m.onnx", rows=1024, **EXTERNAL), tmp_path / "weights.bin"
    command = ("quantize", model, "--data", samples(tmp_path, 4), "-o", tmp_path / "q.onnx", "--json")
    with running(cli.program, *command) as process:
        hold_when(process, lambda: has_mapped(process, weights))
        os.truncate(weights, bytes_left)
        code, result = resume(process)
    assert code == 2 and f"{weights}: it was truncated" in result["error"]
    assert sorted(os.listdir(tmp_path)) == ["data", "m.onnx", "weights.bin"]


def test_weights_that_are_truncated_while_the_export_is_staged(cli, tmp_path):
    model = slow_model(tmp_path / "m.onnx", **EXTERNAL)
    with held_while_checking(cli, model, tmp_path / "q.onnx") as process:
        os.truncate(tmp_path / "weights.bin", 0)
        code, result = resume(process)
    assert code == 2 and "weights.bin: it was truncated" in result["error"]
    assert sorted(os.listdir(tmp_path)) == ["m.onnx", "weights.bin"]


def test_a_copy_from_truncated_weights_blames_them_and_not_the_disk(cli, tmp_path):
    model = conv_model(tmp_path / "m.onnx", **EXTERNAL)
    real = cli.program.with_name("quantscope-runner")
    runner = write_script(tmp_path / "runner", f': > "{tmp_path}/weights.bin"; exec "{real}" "$@"')
    result = cli.json("profile", model, "--runner", runner, *QUICK, exit_code=2)
    assert "weights.bin: it was truncated" in result["error"]


def test_samples_that_are_truncated_during_a_run(cli, tmp_path):
    model, data = slow_model(tmp_path / "m.onnx", **EXTERNAL), samples(tmp_path, 40)
    with running(cli.program, "calibrate", model, "--data", data, "-o", tmp_path / "m.stats", "--json") as process:
        hold_when(process, lambda: has_mapped(process, tmp_path / "weights.bin"))
        os.truncate(data / "01.npy", 1000)
        code, result = resume(process)
    assert code == 2 and "01.npy" in result["error"]


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_an_export_in_good_order(cli, tmp_path, number):
    def not_ignored():
        signal.signal(number, signal.SIG_DFL)

    model = slow_model(tmp_path / "m.onnx")
    with held_while_checking(cli, model, tmp_path / "q.onnx", preexec_fn=not_ignored) as process:
        process.send_signal(number)
        code, result = resume(process)
    assert (code, result["error"]) == (130, "Interrupted.")
    assert os.listdir(tmp_path) == ["m.onnx"]


def test_under_nohup_a_hangup_changes_nothing(cli, tmp_path):
    def ignored():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    model = slow_model(tmp_path / "m.onnx", rows=2048)
    with held_while_checking(cli, model, tmp_path / "q.onnx", preexec_fn=ignored) as process:
        process.send_signal(signal.SIGHUP)
        assert resume(process)[0] == 0


def test_a_staging_folder_is_removed_once_its_process_is_dead(cli, tmp_path):
    model = slow_model(tmp_path / "m.onnx")
    another_export = ("quantize", conv_model(tmp_path / "c.onnx"), "--format", "dynamic", "-o", tmp_path / "d.onnx")
    with held_while_checking(cli, model, tmp_path / "q.onnx"):
        live = staging_folders(tmp_path)
        cli.run(*another_export)
        assert staging_folders(tmp_path) == live
    assert staging_folders(tmp_path) == live
    cli.run(*another_export)
    assert not staging_folders(tmp_path)


def test_a_folder_without_a_lock_goes_only_when_it_is_old_and_holds_no_data(cli, tmp_path):
    for name, file, days in [("young1", "q.onnx", 0), ("old111", "q.onnx", 2), ("data11", "q.onnx.data", 2)]:
        folder = tmp_path / f".quantscope-{name}"
        folder.mkdir()
        (folder / file).write_bytes(b"x")
        os.utime(folder, (time.time() - days * 86400,) * 2)
    cli.run("quantize", conv_model(tmp_path / "c.onnx"), "--format", "dynamic", "-o", tmp_path / "d.onnx")
    assert [folder.name[-6:] for folder in staging_folders(tmp_path)] == ["data11", "young1"]


def test_the_window_names_a_truncated_file(cli, tmp_path):
    """It reads the weights to hash and to plan the model, soon after it has opened it."""
    model, weights = slow_model(tmp_path / "m.onnx", **EXTERNAL), tmp_path / "weights.bin"
    home = {"XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    log = tmp_path / "log"
    with log.open("w") as errors:
        window = subprocess.Popen([cli.program.with_name("quantscope"), model], env=os.environ | home, stderr=errors)
    try:
        hold_when(window, lambda: has_mapped(window, weights))
        os.truncate(weights, 0)
        window.send_signal(signal.SIGCONT)
        wait_for(lambda: f"{weights}: it was truncated" in log.read_text())
        assert window.poll() is None, "it waits for the user to read the message"
    finally:
        window.kill()
        window.wait()
