"""Each way to win accuracy back, on a graph with the fault that it is for; and tuning."""

import json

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


def one_weak_layer(n):
    """Conv_2 reads a tensor whose few huge values leave no steps for the rest."""
    x = n.conv(n.op("Relu", n.conv(n.input([1, 8, 8, 8]), 8, 8)), 8, 8)
    x = n.op("Tanh", n.conv(n.op("Exp", n.op("Mul", x, n.const(4))), 8, 8, 1))
    return n.conv(n.op("Relu", n.conv(x, 8, 8)), 8, 4)


@pytest.mark.parametrize("target", ["ort-cpu", "qnn-htp"])
def test_tune_meets_its_goal_with_few_layers_and_no_fallback(bench, cli, target):
    n = Net()
    model, samples = n.model(one_weak_layer(n)), n.samples(24)
    source, data = bench.write(model, samples)
    output, recipe = bench.folder / "tuned.onnx", bench.folder / "recipe.json"
    common = [source, "--data", data, "--target", target, "-o", output]
    start = cli.json("tune", *common, "--min-sqnr", "-100")["chosen"]
    assert start["widened"] == []

    goal = start["sqnr_db"] + 5
    report = cli.json("tune", *common, "--min-sqnr", goal, "--save-recipe", recipe)
    assert 0 < len(report["chosen"]["widened"]) < 5
    assert set(report["chosen"]["widened"]) <= set(json.loads(recipe.read_text())["nodes"])
    assert worst_sqnr(run(model, samples[::4]), run(output, samples[::4], Level.ORT_DISABLE_ALL)) > goal - 1
    cli.run("diagnose", output, "--target", target, "--fail-on", "fallback")


def test_a_goal_out_of_reach_exits_1_with_the_best_found(cli, sample, tmp_path):
    output = tmp_path / "tuned.onnx"
    arguments = [sample / "shapes.onnx", "--data", sample / "images", "--target", "qnn-htp", "-o", output]
    report = cli.json("tune", *arguments, "--min-sqnr", "150", exit_code=1)
    assert (
        report["chosen"]["sqnr_db"]
        == max(point["sqnr_db"] for point in report["curve"])
        > report["curve"][0]["sqnr_db"]
    )
    assert output.exists()


def test_a_goal_for_top1_uses_the_labels(cli, sample, tmp_path):
    images = sample / "images"
    arguments = [
        sample / "shapes.onnx",
        "--data",
        images,
        "--labels",
        images / "labels.csv",
        "-o",
        tmp_path / "tuned.onnx",
    ]
    report = cli.json(
        "tune",
        *arguments,
        "--weights",
        "int4",
        "--granularity",
        "tensor",
        "--method",
        "minmax",
        "--set",
        "reduced_range=true",
        "--max-drop",
        "0",
    )
    assert report["curve"][0]["top1_drop"] > 0 >= report["chosen"]["top1_drop"]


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
