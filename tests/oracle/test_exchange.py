"""Ranges read from other tools' files, and encodings written for them."""

import json
import struct

import numpy as np
import onnx
import pytest
from float_graphs import Net
from onnxruntime import quantization as peer
from runtimes import Reader, run, worst_sqnr


def two_convs():
    n = Net()
    return n, n.conv(n.op("Relu", n.conv(n.input([1, 8, 6, 6]), 8, 8)), 8, 4)


def test_ranges_from_the_python_calibrator_give_the_scales_of_our_own(bench):
    n, output = two_convs()
    ours = bench.net(n, output, "--method", "minmax")
    calibrator = peer.create_calibrator(ours.source, augmented_model_path=bench.folder / "augmented.onnx")
    calibrator.collect_data(Reader(ours.samples))
    peer.write_calibration_table(calibrator.compute_data(), bench.folder)
    imported = bench.net(n, output, "--ranges", bench.folder / "calibration.json", calibrated=False)
    for conv in ("Conv", "Conv_1"):
        assert imported.scale(conv, 0) == pytest.approx(ours.scale(conv, 0), rel=1e-5)
    options = ["--ranges", bench.folder / "calibration.cache", "-o", bench.folder / "no.onnx"]
    refusal = bench.cli.run("quantize", ours.source, *options, exit_code=2)
    assert "calibration.cache" in refusal.stderr


def test_a_tensorrt_cache_gives_its_scales(bench):
    n, output = two_convs()
    scales = {"x": 0.008, "Relu_out": 0.02, "Conv_1_out": 0.03, "other: 0": 1}
    cache = bench.folder / "trt.cache"
    lines = [f"{name}: {struct.pack('>f', scale).hex()}" for name, scale in scales.items()]
    cache.write_bytes("\r\n".join(["TRT-8601-EntropyCalibration2", *lines, ""]).encode())
    result = bench.net(n, output, "--ranges", cache, "--target", "tensorrt", calibrated=False)
    assert [result.scale(conv, 0) for conv in ("Conv", "Conv_1")] == pytest.approx([0.008, 0.02])


@pytest.mark.parametrize("version", ["0.6.1", "1.0.0", "2.0.0"])
def test_encodings_say_what_the_exported_file_does(bench, version):
    n, output = two_convs()
    path = bench.folder / "model.encodings"
    result = bench.net(n, output, "--target", "qnn-htp", "--encodings", path, "--encodings-version", version)
    written, floats = json.loads(path.read_text()), onnx.load(bench.folder / "model.float.onnx")
    assert written["version"] == version
    assert worst_sqnr(result.float_outputs(), run(floats, result.samples)) > 100

    if version == "0.6.1":
        entries = written["activation_encodings"] | written["param_encodings"]
        found = {
            name: ([each["scale"] for each in entry], [each["offset"] for each in entry])
            for name, entry in entries.items()
        }
    elif version == "1.0.0":
        found = {
            entry["name"]: (entry["scale"], entry["offset"])
            for entry in written["activation_encodings"] + written["param_encodings"]
        }
    else:
        found = {
            entry["name"]: (entry["y_scale"], np.iinfo(entry["output_dtype"]).min - np.array(entry["y_zero_point"]))
            for entry in written["encodings"]
        }
    for node in (node for node in floats.graph.node if node.op_type == "Conv"):
        for index in (0, 1):
            scale, zero_point = (result.value(name) for name in result.dq(node.name, index).input[1:])
            np.testing.assert_allclose(np.ravel(found[node.input[index]][0]), scale.ravel())
            np.testing.assert_array_equal(
                np.ravel(found[node.input[index]][1]), np.iinfo(zero_point.dtype).min - zero_point.astype(int).ravel()
            )
