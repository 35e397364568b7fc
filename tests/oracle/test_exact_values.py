"""Sizes, indices, positions, masks and spelled-out norms are right on inputs that calibration never saw."""

import numpy as np
import pytest
from float_graphs import Net
from onnx import TensorProto
from runtimes import Level, run, worst_sqnr

SETTINGS = {
    "cpu": [],
    "minmax": ["--method", "minmax"],
    "npu": ["--target", "qnn-htp"],
    "npu, 16 bits": ["--target", "qnn-htp", "--activations", "uint16"],
    "qoperator": ["--target", "opencv-timvx"],
    "tensorrt": ["--target", "tensorrt"],
    "halves": ["--activations", "float16"],
}
each_setting = pytest.mark.parametrize("options", SETTINGS.values(), ids=SETTINGS)


def sqnr_on(result, samples):
    """Without the runtime's fusions, whose saturation on some processors is another matter."""
    return worst_sqnr(run(result.source, samples), run(result.path, samples, Level.ORT_DISABLE_ALL))


def images(*sizes):
    rng = np.random.default_rng(0)
    return [{"x": rng.uniform(-1, 1, (1, 4, *size)).astype(np.float32)} for size in sizes]


@each_setting
@pytest.mark.parametrize("given", ["sizes", "scales", "sizes in a branch"])
def test_a_computed_size(bench, given, options):
    n = Net()
    x = n.conv(n.input([1, 4, "h", "w"]), 4, 4, 1)
    size = n.op("Cast", n.op("Shape", x), to=TensorProto.FLOAT)

    def sizes():
        return n.op("Cast", n.op("Floor", n.op("Mul", size, n.const([1, 1, 1.5, 3]))), to=TensorProto.INT64)

    if given == "scales":
        y = n.op("Resize", x, "", n.op("Div", n.op("Add", size, n.const([0, 0, 7.5, 9.5])), size))
    elif given == "sizes":
        y = n.op("Resize", x, "", "", sizes())
    else:
        always = n.op("Greater", n.op("Size", x), n.const(0, np.int64))
        bodies = {name: n.body(lambda: [sizes()]) for name in ("then_branch", "else_branch")}
        y = n.op("Resize", x, "", "", n.op("If", always, **bodies))
    result = bench.quantize(n.model(n.conv(y, 4, 4, 1)), images((9, 12), (20, 31)), *options)
    assert sqnr_on(result, images((9, 12), (45, 61), (3, 2101))) > 25


@each_setting
def test_an_index_that_comes_as_a_float(bench, options):
    n = Net()
    rows = n.op("MatMul", n.input([900, 8]), n.weight(8, 8))
    place = n.op("Mul", n.op("Add", n.input([16], 0, 0.1, name="place"), n.const(0.01)), n.const(800))
    result = bench.net(n, n.op("Gather", rows, n.op("Cast", place, to=TensorProto.INT64)), *options)
    far = [sample | {"place": sample["place"] * 10} for sample in n.samples()]
    assert sqnr_on(result, far) > 25


MASKS = {
    "integers": (np.int64, 1, 0),
    "floats": (np.float32, 1, 0),
    "ready-made": (np.float32, 0, -1e4),
    "flags": (np.bool_, True, False),
}


@each_setting
@pytest.mark.parametrize("kind", MASKS)
def test_a_mask_that_hid_nothing_in_calibration(bench, kind, options):
    dtype, shown, hidden = MASKS[kind]
    n = Net()
    x, mask = n.input([1, 16, 16]), n.input([1, 1, 16], dtype=dtype, name="mask")
    n.samplers[mask] = lambda rng: np.full((1, 1, 16), shown, dtype)
    keys = n.op("Transpose", n.op("MatMul", x, n.weight(16, 16, spread=0.1)), perm=[0, 2, 1])
    scores = n.op("MatMul", n.op("MatMul", x, n.weight(16, 16, spread=0.1)), keys)
    if kind == "flags":
        masked = n.op("Where", mask, scores, n.const(-1e4))
    elif kind == "ready-made":
        masked = n.op("Add", scores, mask)
    else:
        floats = n.op("Cast", mask, to=TensorProto.FLOAT)
        masked = n.op("Add", scores, n.op("Mul", n.op("Sub", n.const(1), floats), n.const(-1e4)))
    result = bench.net(n, n.op("MatMul", n.op("Softmax", masked), x), *options)
    padded = np.where(np.arange(16) < 14, shown, hidden).astype(dtype).reshape(1, 1, 16)
    assert sqnr_on(result, [sample | {mask: padded} for sample in n.samples()]) > 22


@each_setting
def test_positions_beyond_those_of_calibration(bench, options):
    n = Net()
    x, positions = n.input([8, 16]), n.input([8, 1], 0, 40, np.int64, "positions")
    angles = n.op("MatMul", n.op("Cast", positions, to=TensorProto.FLOAT), n.const([0.9 ** np.arange(16)]))
    rotated = n.op("Mul", n.op("MatMul", x, n.weight(16, 16)), n.op("Cos", angles))
    result = bench.net(n, n.op("MatMul", rotated, n.weight(16, 16)), *options)
    assert sqnr_on(result, [sample | {positions: sample[positions] + 3001} for sample in n.samples()]) > 22


def test_pixels_and_a_class_token_are_quantized_as_ever(bench):
    n = Net()
    pixels = n.input(["batch", 3, 4, 4], 0, 255, np.uint8)
    scaled = n.op("Sub", n.op("Cast", pixels, to=TensorProto.FLOAT), n.const(128))
    features = n.op("Flatten", n.conv(scaled, 3, 2))
    token = n.op("Expand", n.weight(1, 32), n.op("Shape", features))
    result = bench.net(n, n.op("Add", features, token), "--target", "qnn-htp")
    assert "must be exact" not in result.notes
    assert [result.stored_type(node, 0) for node in ("Sub", "Add")] == ["uint8", "uint8"]


def mean(n, x):
    return n.op("ReduceMean", x, axes=[-1])


def root(n, x):
    return n.op("Sqrt", n.op("Add", x, n.const(1e-5)))


def layer_norm(n, x):
    centred = n.op("Sub", x, mean(n, x))
    return n.op("Div", centred, root(n, mean(n, n.op("Mul", centred, centred))))


def from_moments(n, x):
    average = mean(n, x)
    variance = n.op("Sub", mean(n, n.op("Mul", x, x)), n.op("Mul", average, average))
    return n.op("Mul", n.op("Sub", x, average), n.op("Reciprocal", root(n, n.op("Max", variance, n.const(0)))))


NORMS = {
    "rms": lambda n, x: n.op("Div", x, root(n, mean(n, n.op("Pow", x, n.const(2))))),
    "rms, inverse": lambda n, x: n.op("Mul", x, n.op("Div", n.const(1), root(n, mean(n, n.op("Mul", x, x))))),
    "rms, power": lambda n, x: n.op("Mul", n.op("Pow", mean(n, n.op("Mul", x, x)), n.const(-0.5)), x),
    "layer": layer_norm,
    "layer, from moments": from_moments,
    "group": lambda n, x: n.op("Reshape", layer_norm(n, n.op("Reshape", x, n.ints(16, 4, 16))), n.ints(16, 64)),
}


@pytest.mark.parametrize("setting", ["npu, 16 bits", "halves"])
@pytest.mark.parametrize("norm", NORMS)
def test_a_norm_with_one_huge_value(bench, norm, setting):
    n = Net()
    y = n.op("MatMul", NORMS[norm](n, n.input([16, 64], -4, 4)), n.weight(64, 64))
    samples = n.samples()
    for sample in samples:
        sample["x"][3, 7] = 2000
    assert sqnr_on(bench.quantize(n.model(y), samples, *SETTINGS[setting]), samples) > 30
