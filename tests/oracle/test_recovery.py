"""Each way to win accuracy back, on a graph with the fault that it is for."""

import numpy as np
import pytest
from float_graphs import Net
from runtimes import Level, run, worst_sqnr

UNEVEN = 2.0 ** np.linspace(-4, 2, 16)


def uneven_channels(n):
    x = n.op("Conv", n.input([1, 8, 8, 8]), n.const(n.rng.normal(0, 0.3, (16, 8, 1, 1)) * UNEVEN[:, None, None, None]))
    x = n.op(
        "Conv", n.op("Relu", x), n.const(n.rng.normal(0, 0.3, (16, 1, 3, 3)) / UNEVEN[:, None, None, None]), group=16
    )
    return n.conv(x, 16, 4, 1)


def outlier_features(n):
    x = n.op("Mul", n.op("Erf", n.input([1, 32, 16])), n.const(UNEVEN))
    return n.op("MatMul", x, n.const(n.rng.normal(0, 0.3, (16, 8)) / UNEVEN[:, None]))


def offset_inputs(n):
    return n.op("Conv", n.input([1, 64, 4, 4], 3, 4), n.weight(8, 64, 1, 1), n.weight(8))


def correlated_inputs(n):
    return n.op("MatMul", n.op("Tanh", n.op("MatMul", n.input([64, 4]), n.weight(4, 64, name="mix"))), n.weight(64, 16))


def float_tail(n):
    return n.op("Softmax", n.op("Gemm", n.input([16, 32]), n.weight(32, 200, spread=0.1), n.weight(200)))


FOUR_BITS = ["--format", "weight-only", "--weights", "int4"]


@pytest.mark.parametrize(
    ("recovery", "build", "options"),
    [
        ("equalization", uneven_channels, []),
        ("equalization", uneven_channels, ["--granularity", "tensor", "--target", "qnn-htp"]),
        ("smoothquant", outlier_features, ["--with", "float-edges"]),
        ("bias-correction", offset_inputs, [*FOUR_BITS, "--granularity", "channel"]),
        ("weight-rounding", correlated_inputs, [*FOUR_BITS, "--keep-float", "MatMul"]),
        ("float-edges", float_tail, []),
    ],
)
def test_each_recovery_wins_on_unseen_inputs_and_is_on_by_default(bench, recovery, build, options):
    n = Net()
    model, unseen = n.model(build(n)), n.samples(8, seed=2)

    def judged(*more):
        result = bench.quantize(model, n.samples(32), *options, *more)
        return worst_sqnr(run(model, unseen), run(result.path, unseen, Level.ORT_DISABLE_ALL))

    without = judged("--without", "all")
    assert judged("--without", "all", "--with", recovery) > without + 6
    assert judged() > without + 6


def test_equalization_leaves_room_in_channels_that_were_quiet_by_chance(bench):
    n = Net()
    x = n.input([1, 64, 1, 1])
    n.samplers[x] = lambda rng: (rng.exponential(1, (1, 64, 1, 1)) * (rng.random((1, 64, 1, 1)) < 0.1)).astype(
        np.float32
    )
    hidden = n.op("Relu", n.op("Conv", x, n.const(np.eye(64)[..., None, None])))
    model, unseen = n.model(n.conv(hidden, 64, 8, 1)), n.samples(64, seed=2)
    default, plain = (
        worst_sqnr(run(model, unseen), run(bench.quantize(model, n.samples(24), *options).path, unseen))
        for options in ([], ["--without", "equalization"])
    )
    assert default > plain - 1


@pytest.mark.parametrize(("lead", "stays_float"), [(6, True), (30, False)])
def test_attention_stays_in_float_only_where_it_is_spread_thin(bench, lead, stays_float):
    n = Net()
    shares = n.op("Softmax", n.op("Add", n.input([4, 2000]), n.const(lead * np.eye(4, 2000))))
    output = n.op("MatMul", n.op("MatMul", shares, n.input([2000, 8], 0, 1)), n.weight(8, 8))
    result = bench.net(n, output)
    assert ("attention" in result.notes) == stays_float == (result.kernels()["MatMul"] == 1)
    assert result.sqnr() > 30


def test_smoothing_does_not_clip_units_that_calibration_hardly_saw_fire(bench):
    """Each sample drives a few of many hidden units far, so new samples drive others than calibration saw."""
    n = Net()
    output = n.op("MatMul", n.input([1, 16, 256]), n.weight(256, 32))

    def sparse(rng):
        values = rng.normal(0, 0.2, (1, 16, 256))
        values[..., rng.integers(0, 256, 3)] += rng.uniform(0, 20, (16, 3))
        return values.astype(np.float32)

    n.samplers["x"] = sparse
    model, unseen = n.model(output), n.samples(32, seed=2)
    plain, default = (
        worst_sqnr(run(model, unseen), run(bench.quantize(model, n.samples(16), *options).path, unseen))
        for options in (["--without", "smoothquant"], [])
    )
    assert default > plain - 1


@pytest.mark.parametrize(
    ("shape", "attributes"),
    [
        ([1, 64, 1, 1], {"pads": [1] * 4}),
        ([1, 64, "height", "width"], {"pads": [1] * 4, "strides": [2, 2]}),
        ([1, 64, 3, 2], {"pads": [2, 0, 2, 3], "dilations": [2, 2]}),
        ([1, 64, 3, 3], {"auto_pad": "SAME_UPPER"}),
    ],
)
def test_bias_correction_counts_no_tap_that_reads_padding(bench, shape, attributes):
    n = Net()
    output = n.op("Conv", n.input(shape, 0.99, 1.01), n.weight(16, 64, 3, 3), **attributes)
    result = bench.net(n, output, *FOUR_BITS, "--granularity", "channel", "--without", "weight-rounding")
    errors = np.array(result.outputs()) - np.array(result.float_outputs())
    assert np.abs(errors.mean(axis=(0, 1, 2, 4, 5))).max() < 0.01
