"""The blocks of today's mobile networks: they keep their accuracy, and stay in the runtime's integer kernels."""

import numpy as np
import pytest
from float_graphs import Net
from runtimes import Level, kernels, run, worst_sqnr

CHANNELS = 16
IMAGE = [1, CHANNELS, 8, 8]
UINT8 = ["--activations", "uint8"]

GATED = {
    "silu": lambda n, x: n.op("Mul", x, n.op("Sigmoid", x)),
    "hardswish": lambda n, x: n.op("HardSwish", x),
    "x times hardsigmoid": lambda n, x: n.op("Mul", x, n.op("HardSigmoid", x, alpha=1 / 6)),
    "paddle": lambda n, x: n.op(
        "Div", n.op("Mul", x, n.op("Clip", n.op("Add", x, n.const(3)), n.const(0), n.const(6))), n.const(6)
    ),
    "quickgelu": lambda n, x: n.op("com.microsoft.QuickGelu", x, alpha=1.702),
}

WITHOUT_KERNEL = {
    "HardSwish": GATED["hardswish"],
    "HardSigmoid": lambda n, x: n.op("HardSigmoid", x),
    "PRelu": lambda n, x: n.op("PRelu", x, n.const(np.linspace(-0.2, 1.3, CHANNELS).reshape(-1, 1, 1))),
    "ReduceMean": lambda n, x: n.op("ReduceMean", x, axes=[2, 3]),
    "Div": lambda n, x: n.op("Div", x, n.const(3)),
    "Sub": lambda n, x: n.op("Sub", x, n.const(0.5)),
}


def pointwise(n, x):
    return n.conv(x, CHANNELS, CHANNELS, 1)


def uneven_block(n, activation):
    """One channel is 120 times as wide as the others, and a depthwise Conv evens that out."""
    widths = np.array([120.0] + [1.0] * (CHANNELS - 1)).reshape(-1, 1, 1, 1)
    x = n.op("Conv", n.input(IMAGE), n.const(n.rng.normal(0, 0.3, (CHANNELS, CHANNELS, 1, 1)) * widths))
    filters = n.const(n.rng.normal(0, 0.3, (CHANNELS, 1, 3, 3)) / widths)
    return pointwise(n, n.op("Conv", activation(n, x), filters, group=CHANNELS, pads=[1] * 4))


def on_unseen(n, result):
    samples = n.samples(seed=2)
    return worst_sqnr(run(result.source, samples), run(result.path, samples, Level.ORT_DISABLE_ALL))


@pytest.mark.parametrize("target", ["ort-cpu", "qnn-htp"])
@pytest.mark.parametrize("activation", GATED)
def test_equalization_passes_a_gated_activation(bench, activation, target):
    n = Net()
    y = uneven_block(n, GATED[activation])
    options = [*UINT8, "--target", target, "--without", "range-search"]
    plain, equalized = bench.net(n, y, *options, "--without", "equalization"), bench.net(n, y, *options)
    assert on_unseen(n, equalized) > on_unseen(n, plain) + 6
    assert equalized.report["summary"]["mac_share"]["integer"] == 1
    assert equalized.report["summary"]["nodes"]["fallback"] == 0


@pytest.mark.parametrize("operator", WITHOUT_KERNEL)
def test_a_chain_stays_in_integers(bench, operator):
    n = Net()
    result = bench.net(n, pointwise(n, WITHOUT_KERNEL[operator](n, pointwise(n, n.input(IMAGE)))))
    assert (result.kernels()["QuantizeLinear"], result.kernels()["DequantizeLinear"]) == (1, 1)
    assert result.sqnr() > 28


@pytest.mark.parametrize("operator", WITHOUT_KERNEL)
def test_a_fix_closes_the_chain_of_an_imported_file(bench, cli, operator):
    n = Net()
    y = pointwise(n, WITHOUT_KERNEL[operator](n, pointwise(n, n.input(IMAGE))))
    broken, fixed = bench.net(n, y, "--without", "integer-chains"), bench.folder / "fixed.onnx"
    assert broken.kernels()["QuantizeLinear"] == 2
    cli.run("fix", broken.path, "-o", fixed)
    assert (kernels(fixed)["QuantizeLinear"], kernels(fixed)["DequantizeLinear"]) == (1, 1)
    assert worst_sqnr(broken.outputs(), run(fixed, broken.samples)) > 30


@pytest.mark.parametrize("target", ["ort-cpu", "qnn-htp"])
def test_the_layers_that_ruin_a_model_are_widened_unless_the_type_is_named(bench, target):
    n = Net()
    x = n.op("Relu", uneven_block(n, lambda n, x: n.op("Relu", x)))
    for _ in range(3):
        x = n.op("Relu", n.conv(x, CHANNELS, CHANNELS))
    options = ["--target", target, "--without", "equalization", "--without", "range-search"]
    named, free = bench.net(n, x, *options, *UINT8), bench.net(n, x, *options)
    assert "of the MACs" not in named.notes
    assert named.stored_type("Conv_1", 0) == "uint8"
    [note] = [note for note in free.report["notes"] if "of the MACs" in note["text"]]
    assert {"Conv", "Conv_1"} <= set(note["nodes"]) and "Conv_5" not in note["nodes"]
    assert on_unseen(n, free) > on_unseen(n, named) + 6


def test_biases_take_up_what_a_flat_background_always_rounds_away(bench):
    n = Net()
    x = n.input(IMAGE)
    # One pixel sets the range, and all others lie a third of a step above zero.
    n.samplers[x] = lambda rng: np.pad(
        rng.uniform(0, 255, (1, CHANNELS, 1, 1)), [(0, 0), (0, 0), (0, 7), (0, 7)], constant_values=0.33
    ).astype(np.float32)
    y = n.op("Tanh", n.op("Conv", x, n.weight(4, CHANNELS, 1, 1), n.weight(4)))
    options = [*UINT8, "--without", "all", "--tensor", "Conv_out:range=-4..4"]
    assert (
        on_unseen(n, bench.net(n, y, *options, "--with", "bias-correction"))
        > on_unseen(n, bench.net(n, y, *options)) + 3
    )


def test_fused_contrib_operators_are_quantized(bench):
    n = Net()
    x = n.op("com.microsoft.FusedConv", n.input(IMAGE), n.weight(CHANNELS, CHANNELS, 1, 1), activation="Relu")
    x = n.op("Flatten", n.op("GlobalAveragePool", x))
    x = n.op("com.microsoft.FusedGemm", x, n.weight(CHANNELS, 8), n.weight(8), activation="Relu")
    result = bench.net(n, n.op("com.microsoft.FusedMatMul", x, n.weight(4, 8), transB=1))
    assert result.report["summary"]["mac_share"]["integer"] == 1
    assert result.sqnr() > 25


@pytest.mark.parametrize("options", [[], ["--format", "dynamic"], ["--format", "weight-only"]])
def test_a_gru_gets_integer_weights(bench, options):
    n = Net()
    y = n.op("GRU", n.input([5, 1, 16]), n.weight(1, 48, 16), n.weight(1, 48, 16), hidden_size=16)
    result = bench.net(n, y, *options)
    assert [result.stored_type("GRU", index) for index in (1, 2)] == ["int8", "int8"]
    assert result.sqnr() > 35


def test_channels_are_padded_for_the_fast_kernels_and_no_value_changes(bench):
    n = Net()
    x = n.op("Relu", n.conv(n.input([1, CHANNELS, 32, 32]), CHANNELS, 24, 1))
    y = n.conv(n.op("Relu", n.conv(x, 24, 24, group=24)), 24, CHANNELS, 1)
    x86 = ["--target-option", "cpu=x86"]
    padded, plain = bench.net(n, y, *x86), bench.net(n, y, *x86, "--without", "integer-chains")
    assert [len(result.scale("Conv_1", 1)) for result in (padded, plain)] == [32, 24]
    assert worst_sqnr(plain.outputs(), padded.outputs()) > 80
