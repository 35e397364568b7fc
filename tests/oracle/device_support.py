"""What the profiling tests share: the device tools, watching the runner's processes, and small models."""

import contextlib
import os
import time
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

QUICK = ("--runs", "3", "--warmup", "0", "--threads", "1")


def device_tools():
    if not os.environ.get("QUANTSCOPE_DEVICE_TOOLS"):
        pytest.skip("QUANTSCOPE_DEVICE_TOOLS is not set; ./dev test installs the tools and sets it")
    return Path(os.environ["QUANTSCOPE_DEVICE_TOOLS"])


def runtime_library(name):
    return next((device_tools() / "runtimes" / name / "onnxruntime" / "capi").glob("libonnxruntime.so.*"))


def write_script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("#!/bin/sh\n" + text + "\n")
    path.chmod(0o755)
    return path


def wait_for(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


def runners_in(folder):
    """The ids of the runner processes that work below `folder`."""
    found = []
    for command_file in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            words = command_file.read_bytes().split(b"\0")
            if words[1:2] == [b"--serve"] and words[2].startswith(bytes(folder)):
                found.append(int(command_file.parent.name))
    return found


def busy_runner(folder):
    """Waits until a runner has spent half a second computing, which only an inference takes."""

    def find():
        for process in runners_in(folder):
            with contextlib.suppress(OSError):
                user_ticks = int(Path(f"/proc/{process}/stat").read_text().rsplit(")")[-1].split()[11])
                if user_ticks > os.sysconf("SC_CLK_TCK") / 2:
                    return process
        return None

    return wait_for(find)


def make_model(nodes, shape, output_shape, constants, path, **save_options):
    graph = helper.make_graph(
        nodes,
        "test",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, shape)],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, output_shape)],
        [numpy_helper.from_array(np.asarray(value), name) for name, value in constants.items()],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.save(model, path, **save_options)
    return path


def conv_model(path, name="conv", **save_options):
    weight = np.random.default_rng(0).normal(size=(16, 16, 3, 3)).astype("f")
    nodes = [
        helper.make_node("Conv", ["x", "w"], ["c"], name, pads=[1] * 4),
        helper.make_node("Relu", ["c"], ["y"], "relu"),
    ]
    return make_model(nodes, [1, 16, 16, 16], [1, 16, 16, 16], {"w": weight}, path, **save_options)


def endless_model(path):
    def value(name, kind, shape):
        return helper.make_tensor_value_info(name, kind, shape)

    body = helper.make_graph(
        [helper.make_node("Identity", ["go"], ["again"]), helper.make_node("Sin", ["a"], ["b"])],
        "body",
        [value("i", TensorProto.INT64, []), value("go", TensorProto.BOOL, []), value("a", TensorProto.FLOAT, [64])],
        [value("again", TensorProto.BOOL, []), value("b", TensorProto.FLOAT, [64])],
    )
    loop = helper.make_node("Loop", ["count", "true", "x"], ["y"], body=body)
    return make_model([loop], [64], [64], {"count": np.int64(10**15), "true": True}, path)
