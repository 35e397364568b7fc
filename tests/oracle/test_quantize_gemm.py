"""A Gemm that becomes a MatMul, because dynamic and 4-bit kernels exist for that alone."""

import json

import numpy as np
import pytest
from float_graphs import Net

BLOCKS = ["--format", "weight-only", "--weights", "int4", "--granularity", "block:16"]
DYNAMIC = ["--format", "dynamic", "--granularity", "channel"]


@pytest.mark.parametrize("options", [BLOCKS, DYNAMIC], ids=["blocks", "dynamic"])
def test_a_bias_that_is_left_out_by_an_empty_name(bench, options):
    n = Net()
    output = n.op("Gemm", n.input([4, 32]), n.weight(32, 16), "")
    assert bench.net(n, output, *options, calibrated=False).sqnr() > 15


@pytest.mark.parametrize("has_bias", [False, True])
def test_its_bias_is_corrected(bench, has_bias):
    n = Net()
    output = n.op("Gemm", n.input([4, 64], 0.99, 1.01), n.weight(16, 64), *[n.weight(16)][:has_bias], transB=1)

    def largest_mean_error(*options):
        result = bench.net(n, output, *BLOCKS, "--without", "weight-rounding", *options)
        errors = np.array(result.outputs()) - np.array(result.float_outputs())
        return np.abs(errors.mean(axis=(0, 1, 2))).max()

    assert largest_mean_error() < 0.01 < 0.1 < largest_mean_error("--without", "bias-correction")


@pytest.mark.parametrize("options", [BLOCKS, DYNAMIC], ids=["blocks", "dynamic"])
@pytest.mark.parametrize("rows", [32, 48])
def test_encodings_describe_the_weight_as_the_float_model_has_it(bench, options, rows):
    n = Net()
    weight = n.rng.uniform(-1, 1, (rows, 32)) * 1.3 ** np.arange(rows)[:, None]
    output = n.op("Gemm", n.input([4, 32]), n.const(weight, name="w"), transB=1)
    path = bench.folder / "model.encodings"
    bench.net(n, output, *options, "--encodings", path, "--encodings-version", "2.0.0", calibrated=False)
    (entry,) = (entry for entry in json.loads(path.read_text())["encodings"] if entry["name"] == "w")
    scales = np.abs(entry["y_scale"]).reshape(rows, -1)
    assert entry["axis"] == (1 if options is BLOCKS else 0)
    steps = np.abs(weight).reshape(rows, scales.shape[1], -1).max(axis=2) / scales
    # A block has a zero point, and reaches its largest value in 7 to 15 steps.
    assert steps.max() < (2.3 if options is BLOCKS else 1.5) * steps.min()
