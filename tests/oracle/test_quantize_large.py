"""Models past protobuf's 2 GB, and calibration sets that would not fit in memory."""

import os
import subprocess
import sys

import numpy as np
import onnx
from float_graphs import Net
from onnx import TensorProto, helper
from runtimes import run, worst_sqnr

# A child starts with its parent's peak, so a small process of its own does the measuring.
MEASURE = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024)"""


def peak_bytes(cli, *arguments):
    command = [sys.executable, "-c", MEASURE, cli.program, *map(str, arguments)]
    return int(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def test_2000_samples_need_no_more_memory_than_20(bench, cli):
    n = Net()
    wide = n.op("Relu", n.conv(n.input([1, 1, 32, 32]), 1, 64))
    source, data = bench.write(n.model(n.conv(wide, 64, 1, kernel=1)), n.samples(2000))
    few, many = (
        peak_bytes(cli, "quantize", source, "--data", data, "--samples", count, "-o", bench.folder / "out.onnx")
        for count in (20, 2000)
    )
    kept_activations = 2000 * 64 * 32 * 32 * 4
    assert many - few < kept_activations / 20


def test_a_model_over_2_gb_opens_unread_calibrates_and_exports(bench, cli):
    """Its table is mostly a hole in the data file, and its layer's weight lies past the first 2 GB."""
    rng = np.random.default_rng(0)
    rows, width, used = 2_200_000, 256, 16
    table, weight = rng.normal(size=(used, width)).astype(np.float32), rng.normal(size=(width, 8)).astype(np.float32)
    data_file, source, output = (bench.folder / name for name in ("weights.bin", "large.onnx", "out.onnx"))
    with data_file.open("wb") as file:
        file.seek((rows - used) * width * 4)
        file.write(table.tobytes() + weight.tobytes())

    def external(name, shape, offset):
        tensor = TensorProto(name=name, dims=shape, data_type=TensorProto.FLOAT, data_location=TensorProto.EXTERNAL)
        for key, value in {"location": data_file.name, "offset": offset, "length": 4 * np.prod(shape)}.items():
            tensor.external_data.add(key=key, value=str(value))
        return tensor

    graph = helper.make_graph(
        [helper.make_node("Gather", ["table", "ids"], ["rows"]), helper.make_node("MatMul", ["rows", "w"], ["y"])],
        "large",
        [helper.make_tensor_value_info("ids", TensorProto.INT64, [1, 4])],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, [1, 4, 8])],
        [external("table", [rows, width], 0), external("w", [width, 8], rows * width * 4)],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    samples = [{"ids": ids} for ids in np.arange(rows - used, rows).reshape(4, 1, 4)]
    data = bench.write(model, samples)[1]
    onnx.save(model, source)

    assert peak_bytes(cli, "diagnose", source) < data_file.stat().st_size / 10
    assert cli.json("quantize", source, "--data", data, "-o", output)["samples"] == 4
    onnx.checker.check_model(output, full_check=True)
    expected = [[table[sample["ids"] - (rows - used)] @ weight] for sample in samples]
    assert worst_sqnr(expected, run(output, samples)) > 30
    output.with_name("out.onnx.data").unlink()

    os.truncate(data_file, 2**31)
    assert "weights.bin" in cli.run("diagnose", source, exit_code=2).stderr
    data_file.unlink()
    assert "weights.bin" in cli.run("diagnose", source, exit_code=2).stderr
