"""Random graphs under random recipes: the file always passes the checker, runs, and stays near float."""

import json
import os
import random

import numpy as np
import pytest
from float_graphs import Net
from runtimes import Level

CASES = int(os.environ.get("QUANTSCOPE_RANDOM_CASES", "80"))
CHANNELS = 8


def random_net(rng):
    """Every tensor is [1, 8, 6, 6], so any may feed any operator. Channels differ in size, as in trained models."""
    n = Net(opset=rng.choice([13, 17, 21]), seed=rng.randrange(1000))
    tensors = [n.input([1, CHANNELS, 6, 6])]

    def per_channel(low, high, *trailing):
        return n.const(np.exp(n.rng.uniform(np.log(low), np.log(high), (CHANNELS, *trailing))))

    def uneven_conv(x):
        return n.op(
            "Mul",
            n.conv(x, CHANNELS, CHANNELS, rng.choice([1, 3]), rng.choice([1, 1, 2, CHANNELS])),
            per_channel(0.1, 2, 1, 1),
        )

    def dense(x):
        flat = n.op(
            "Gemm",
            n.op("Reshape", x, n.ints(8, 36)),
            n.weight(36, 36, spread=0.15),
            n.weight(36),
            transB=rng.randrange(2),
        )
        return n.op("Reshape", flat, n.ints(1, 8, 6, 6))

    makers = [
        *[uneven_conv] * 3,
        *[lambda x: n.op("Relu", uneven_conv(x))] * 3,
        lambda x: n.op("Clip", uneven_conv(x), n.const(rng.choice([0, -1])), n.const(1)),
        lambda x: n.op(rng.choice(["Relu", "LeakyRelu", "Sigmoid", "Tanh", "Identity", "Softmax"]), x),
        lambda x: n.op(rng.choice(["Add", "Add", "Mul"]), x, rng.choice(tensors)),
        lambda x: n.op("PRelu", x, per_channel(0.1, 0.5, 1, 1)),
        lambda x: n.op("BatchNormalization", x, per_channel(0.5, 2), n.weight(8), n.weight(8), per_channel(0.5, 2)),
        lambda x: n.op(rng.choice(["MaxPool", "AveragePool"]), x, kernel_shape=[3, 3], pads=[1] * 4),
        lambda x: n.op("Transpose", x, perm=[0, 1, 3, 2]),
        lambda x: n.conv(n.op("Concat", x, rng.choice(tensors), axis=1), 2 * CHANNELS, CHANNELS, 1),
        lambda x: n.op("Concat", *reversed(n.op("Split", x, n.ints(3, 5), axis=1, outputs=2)), axis=1),
        lambda x: n.op("Add", n.op("MatMul", x, n.weight(6, 6)), n.weight(6)),
        lambda x: n.op("MatMul", x, rng.choice(tensors)),
        lambda x: n.op("ConvTranspose", x, n.weight(8, 8, 1, 1), n.weight(8)),
        dense,
    ]
    for _ in range(rng.randint(2, 9)):
        tensors.append(rng.choice(makers)(rng.choice(tensors[-2:])))
    return n, sorted({tensors[-1], rng.choice(tensors[1:])})


OPTIONS = {
    "format": ["qdq", "qdq", "qoperator", "dynamic", "weight-only", "float"],
    "activations": ["uint8", "int8", "uint16", "int16", "float16", "float8e4m3fn"],
    "weights": ["int8", "uint8", "int16", "uint16", "int4", "uint4", "float16", "float8e4m3fn"],
    "granularity": ["tensor", "channel", "block:4", "block:16"],
    "method": ["auto", "minmax", "percentile", "entropy", "mse"],
    "symmetric_activations": [True, False],
    "symmetric_weights": [True, False],
    "reduced_range": [True, False],
}


def random_recipe(rng, n):
    def choices(share):
        return {key: rng.choice(values) for key, values in OPTIONS.items() if rng.random() < share}

    nodes = rng.sample(n.nodes, min(len(n.nodes), rng.randint(0, 3)))
    tensor = rng.choice(n.nodes).output[0]
    return {
        "format": "quantscope-recipe",
        "version": 1,
        "defaults": choices(0.2),
        "rules": [{"ops": [rng.choice(n.nodes).op_type], "set": choices(0.3)} for _ in range(rng.randint(0, 1))],
        "nodes": {node.name: choices(0.4) for node in nodes},
        "tensors": {tensor: {"type": rng.choice(["uint8", "uint16"])}} if rng.random() < 0.2 else {},
    }


@pytest.mark.parametrize("seed", range(CASES))
def test_any_recipe_gives_a_sound_file(bench, seed):
    rng = random.Random(seed)
    n, outputs = random_net(rng)
    recipe = bench.folder / "recipe.json"
    recipe.write_text(json.dumps(random_recipe(rng, n)))
    target = rng.choice(["ort-cpu", "ort-cpu", "qnn-htp", "tensorrt", "opencv-timvx"])
    result = bench.net(n, outputs, "--recipe", recipe, "--target", target)
    # The CPU's fusions are not made for TensorRT's float8.
    assert target == "tensorrt" or result.sqnr() > 3
    assert result.sqnr(Level.ORT_DISABLE_ALL) > 3


@pytest.mark.parametrize("seed", range(CASES // 2))
def test_recovery_keeps_what_the_model_computes(bench, seed):
    """At 16 bits rounding hides nothing, so a wrong rewrite would show."""
    rng = random.Random(seed)
    n, outputs = random_net(rng)
    options = ["--activations", "uint16", "--weights", "int16", "--method", "minmax"]
    options += ["--granularity", rng.choice(["tensor", "channel"])]
    result = bench.net(n, outputs, *options, "--with", "all", "--target", rng.choice(["ort-cpu", "qnn-htp"]))
    assert result.sqnr() > 50
    assert result.sqnr(Level.ORT_DISABLE_ALL) > 50
