"""Whatever ONNX Runtime runs is quantized, and no rewrite on the way changes its numbers without a word."""

import json
from pathlib import Path

import numpy as np
import onnx
import pytest
from float_graphs import Net
from onnx import TensorProto, helper, numpy_helper
from runtimes import Level, python_quantized, run, worst_sqnr

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures" / "resize"
LEVELS = [Level.ORT_ENABLE_ALL, Level.ORT_DISABLE_ALL]
SIXTEEN_BITS = ["--activations", "uint16", "--weights", "int16"]


def quantized(bench, model, samples, *options, calibrated=True):
    """The file and the warnings. Unlike Bench.quantize, it does not ask ONNX's checker."""
    source, data = bench.write(model, samples)
    output = bench.folder / f"quantized{bench.count}.onnx"
    done = bench.cli.run("quantize", source, "-o", output, *(["--data", data] if calibrated else []), *options)
    return output, done.stderr


def least_sqnr(model, file, samples):
    return min(worst_sqnr(run(model, samples), run(file, samples, level)) for level in LEVELS)


def is_quantized(file):
    return any(
        tensor.data_type not in (TensorProto.FLOAT, TensorProto.INT64) for tensor in onnx.load(file).graph.initializer
    )


def old_resize(scales, computed=False):
    n = Net(opset=10)
    x = n.conv(n.input([1, 4, 10, 10]), 4, 4, 1)
    factors = n.const([1, 1, *scales])
    if computed:
        factors = n.op("Mul", factors, n.input([1], 1, 1))
    return n, n.op("Resize", x, factors, mode="nearest")


@pytest.mark.parametrize("computed", [False, True])
@pytest.mark.parametrize("scales", [(0.6, 0.6), (0.5, 0.75), (1.7, 0.3), (1.5, 2)])
def test_the_old_nearest_resize_picks_the_same_pixels(bench, scales, computed):
    n, y = old_resize(scales, computed)
    assert bench.net(n, y, "--format", "float").sqnr() > 100
    assert bench.net(n, y).sqnr() > 30


@pytest.mark.parametrize("name", ["shrinking", "mixed"])
def test_statistics_from_before_a_change_of_preparation_still_serve(cli, tmp_path, name):
    source, statistics = FIXTURES / f"resize-{name}.onnx", FIXTURES / f"resize-{name}-v1.stats"
    cli.run("quantize", source, "--stats", statistics, "-o", tmp_path / "out.onnx")
    samples = old_resize((1, 1))[0].samples()
    assert is_quantized(tmp_path / "out.onnx")
    assert least_sqnr(source, tmp_path / "out.onnx", samples) > 30

    project = json.loads((FIXTURES / "resize-v1.qsproj").read_text().replace("mixed", name))
    (tmp_path / "old.qsproj").write_text(json.dumps(project))
    for file in (source, statistics):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    assert "calibrated again" not in cli.run("quantize", tmp_path / "old.qsproj", "-o", tmp_path / "again.onnx").stderr
    assert (tmp_path / "again.onnx").read_bytes() == (tmp_path / "out.onnx").read_bytes()

    other = FIXTURES / f"resize-{'mixed' if name == 'shrinking' else 'shrinking'}.onnx"
    refused = cli.run("quantize", other, "--stats", statistics, "-o", tmp_path / "no.onnx", exit_code=2)
    assert "another model" in refused.stderr


POOLS = {
    "overhang": {"kernel_shape": [3, 3], "strides": [2, 2], "ceil_mode": 1},
    "padded overhang": {"kernel_shape": [3, 3], "strides": [2, 2], "ceil_mode": 1, "pads": [1] * 4},
    "one side": {"kernel_shape": [3, 3], "pads": [0, 0, 2, 2]},
    "rows only": {"kernel_shape": [3, 1], "pads": [1, 0, 1, 0]},
    "same": {"kernel_shape": [2, 2], "auto_pad": "SAME_UPPER"},
}


def pooled(opset, shape=(1, 4, 8, 8), **attributes):
    n = Net(opset=opset)
    x = n.conv(n.input(list(shape), 0.5, 2), 4, 4, 1)
    return n, n.conv(n.op("AveragePool", x, count_include_pad=1, **attributes), 4, 4, 1)


@pytest.mark.parametrize("opset", [17, 19])
@pytest.mark.parametrize("pool", POOLS)
def test_an_average_counts_its_padding_as_before(bench, pool, opset):
    n, y = pooled(opset, **POOLS[pool])
    for options, least in [([], 30), (SIXTEEN_BITS, 60), (["--format", "weight-only", "--weights", "int16"], 60)]:
        file, warnings = quantized(bench, n.model(y), n.samples(), *options)
        assert least_sqnr(n.model(y), file, n.samples()) > least
        assert "changed what it computes" not in warnings


@pytest.mark.parametrize("size", [8, 9])
def test_a_pool_that_another_tool_quantized_is_unsafe_where_the_kernel_is_wrong(cli, tmp_path, size):
    n, y = pooled(19, (1, 4, size, size), **POOLS["overhang"])
    model = python_quantized(n.model(y), tmp_path, reduce_range=True)
    is_wrong = worst_sqnr(*(run(model, n.samples(), level) for level in LEVELS)) < 25
    assert is_wrong == (size == 8)
    done = cli.run("diagnose", tmp_path / "quantized.onnx", "--fail-on", "unsafe", exit_code=int(is_wrong))
    assert ("pool-overhang" in done.stdout) == is_wrong


def test_a_rewrite_that_changes_the_numbers_is_said(bench):
    """Pads that depend on an unknown size cannot be spelled out, so the newer kernel's fault stays."""
    n, y = pooled(17, (1, 4, "h", "w"), kernel_shape=[3, 3], strides=[2, 2], auto_pad="SAME_UPPER")
    for calibrated in (True, False):
        options = ["--format", "weight-only", "--weights", "int16"]
        _, warnings = quantized(bench, n.model(y), n.samples(), *options, calibrated=calibrated)
        assert "changed what it computes" in warnings and "“AveragePool”" in warnings and "opset 21" in warnings


@pytest.mark.parametrize("options", [[], SIXTEEN_BITS, ["--weights", "int4"]])
@pytest.mark.parametrize("computed", [False, True])
def test_the_first_group_normalization_keeps_its_scale_for_each_group(bench, options, computed):
    n = Net(opset=18)
    x = n.conv(n.input([1, 6, 8, 8]), 6, 6, 1)
    scale = n.input([2], 1, 3) if computed else n.const([1, 3])
    model = n.model(n.op("GroupNormalization", x, scale, n.const([-1, 1]), num_groups=2))
    file, warnings = quantized(bench, model, n.samples(), *options)
    assert least_sqnr(model, file, n.samples()) > (15 if "int4" in options else 30)
    assert "changed what it computes" not in warnings


def statistics_for_each(n, *shape):
    return [n.const(n.rng.uniform(0.5, 2, shape)) for _ in range(4)]


WITHDRAWN = {
    "Affine": lambda n, x: n.op("Affine", x, alpha=2.0, beta=-1.0),
    "Crop": lambda n, x: n.op("Crop", x, border=[1, 2, 3, 0]),
    "Crop to a size": lambda n, x: n.op("Crop", x, border=[1, 2, 0, 0], scale=[3, 5]),
    "DynamicSlice": lambda n, x: n.op("DynamicSlice", x, n.ints(1), n.ints(-2), n.ints(3)),
    "ImageScaler": lambda n, x: n.op("ImageScaler", x, scale=0.5, bias=[0.1, -0.2, 0.3, 0.4]),
    "ParametricSoftplus": lambda n, x: n.op("ParametricSoftplus", x, alpha=2.0, beta=0.5),
    "Scale": lambda n, x: n.op("Scale", x, scale=3.0),
    "ScaledTanh": lambda n, x: n.op("ScaledTanh", x, alpha=2.0, beta=0.5),
    "across channels": lambda n, x: n.op("MeanVarianceNormalization", x, across_channels=1),
    "mean alone": lambda n, x: n.op("MeanVarianceNormalization", x, normalize_variance=0),
    "not spatial": lambda n, x: n.op("BatchNormalization", x, *statistics_for_each(n, 4, 8, 8), spatial=0),
}


@pytest.mark.parametrize("form", WITHDRAWN)
def test_what_later_opsets_withdrew_is_spelled_out(bench, form):
    n = Net(opset=8)
    y = n.conv(WITHDRAWN[form](n, n.conv(n.input([2, 4, 8, 8]), 4, 4, 1)), 4, 4, 1)
    assert bench.net(n, y, "--format", "float").sqnr() > 100
    assert min(map(bench.net(n, y).sqnr, LEVELS)) > 25


def dense(opset=17):
    n = Net(opset=opset)
    return n, n.op("MatMul", n.input([4, 64]), n.weight(64, 64))


@pytest.mark.parametrize(("options", "version"), [([], 8), (["--weights", "int4"], 10)])
def test_the_lowest_ir_version_is_written(bench, options, version):
    n, y = dense()
    model, stamped = n.model(y), n.model(y)
    stamped.ir_version = 20
    file, _ = quantized(bench, stamped, n.samples(), *options)
    assert onnx.load(file).ir_version == version
    assert least_sqnr(model, file, n.samples()) > 15


@pytest.mark.parametrize("options", [[], ["--weights", "int4"], ["--format", "dynamic"], SIXTEEN_BITS])
def test_an_operator_that_only_the_runtime_knows_is_kept(bench, options):
    n, y = dense(18)
    normalized = n.op("SimplifiedLayerNormalization", y, n.weight(64), axis=-1, epsilon=1e-5)
    model = n.model(n.op("MatMul", normalized, n.weight(64, 8)))
    file, warnings = quantized(bench, model, n.samples(), *options)
    assert "as it does to the source" in warnings
    assert is_quantized(file)
    assert least_sqnr(model, file, n.samples()) > 15


@pytest.mark.parametrize("end", ["input", "output"])
@pytest.mark.parametrize("calibrated", [True, False])
def test_an_end_without_a_shape_is_no_reason_to_refuse(bench, end, calibrated):
    n = Net()
    model = n.model(n.op("Squeeze", n.op("MatMul", n.input(["n", 8]), n.weight(8, 4))))
    getattr(model.graph, end)[0].type.tensor_type.ClearField("shape")
    options = [] if calibrated else ["--format", "dynamic"]
    file, warnings = quantized(bench, model, n.samples(), *options, calibrated=calibrated)
    assert least_sqnr(model, file, n.samples()) > 30
    assert ("was not run" in warnings) == (end == "input" and not calibrated)


def test_of_two_constants_with_one_name_the_later_counts(bench):
    n, y = dense(11)
    for value in (1, 5):
        n.nodes.append(helper.make_node("Constant", [], ["twice"], value=numpy_helper.from_array(np.float32([value]))))
    model = n.model(n.op("Add", y, "twice"))
    file, warnings = quantized(bench, model, n.samples())
    assert "twice" in warnings
    assert least_sqnr(model, file, n.samples()) > 30


@pytest.mark.parametrize("options", [[], ["--method", "minmax"], ["--format", "qoperator"]])
@pytest.mark.parametrize("attributes", [{"antialias": 1}, {"axes": [2, 3]}, {"antialias": 1, "axes": [3, 2]}])
def test_the_newer_options_of_resize(bench, attributes, options):
    n = Net(opset=18)
    scales = n.const([0.5, 0.25] if "axes" in attributes else [1, 1, 0.5, 0.25])
    resized = n.op("Resize", n.conv(n.input([1, 4, 16, 16]), 4, 4, 1), "", scales, mode="linear", **attributes)
    result = bench.net(n, n.conv(resized, 4, 4, 1), *options)
    assert min(map(result.sqnr, LEVELS)) > 25


@pytest.mark.parametrize("total", ["past + seq", "seq+past", "(2*past + 2*seq)//2"])
@pytest.mark.parametrize("calibrated", [False, True])
def test_a_size_that_is_a_sum_of_others(bench, total, calibrated):
    n = Net(opset=18)
    new, past, mask = n.input([1, "seq", 64]), n.input([1, "past", 64]), n.input([1, total, 1])
    n.samplers[past] = lambda rng: np.zeros((1, 0, 64), np.float32)
    cache = n.op("Concat", past, n.op("MatMul", new, n.weight(64, 64)), axis=1)
    model = n.model(n.op("Concat", cache, mask, axis=2))
    file, warnings = quantized(bench, model, n.samples(), "--weights", "int4", calibrated=calibrated)
    assert "was not run" not in warnings
    assert least_sqnr(model, file, n.samples()) > 15


@pytest.mark.parametrize("options", [["--format", "dynamic"], ["--weights", "int4"], []])
def test_branches_may_use_the_same_names(bench, options):
    n = Net(opset=18)
    x, flag, weight = n.input([4, 64]), n.input([1], dtype=np.bool_), n.weight(64, 64)

    def branch(*shape):
        def build():
            for stem in ("Constant", "Abs", "Concat", "Reshape", "MatMul", "Flatten"):
                n.counts[stem] = n.counts[stem + "_out"] = 0
            head, tail = (n.op("Constant", value=numpy_helper.from_array(np.int64(part))) for part in (shape, [64]))
            reshaped = n.op("Reshape", x, n.op("Concat", head, tail, axis=0))
            return [n.op("Flatten", n.op("MatMul", reshaped, weight), axis=-1)]

        return n.body(build)

    result = bench.net(n, n.op("If", flag, then_branch=branch(4), else_branch=branch(1, 2, 2)), *options)
    assert min(map(result.sqnr, LEVELS)) > 15


def test_a_failure_of_the_runtime_says_whose_fault_it_is(bench):
    n, y = dense()
    model = n.model(n.op("Gather", y, n.input([1], 0, 3, np.int64, "row")))
    source, data = bench.write(model, [n.samples(1)[0] | {"row": np.int64([99])}])
    output = bench.folder / "out.onnx"
    done = bench.cli.run("fix", source, "--only", "raise-opset", "--data", data, "-o", output, exit_code=2)
    assert "source model fails too" in done.stderr


@pytest.mark.parametrize("options", [[], ["--weights", "int4"]])
def test_an_embedding_gets_a_form_that_tensorrt_takes(bench, options):
    n = Net()
    rows = n.op("Gather", n.weight(300, 32), n.input([1, 8], 0, 300, np.int64))
    result = bench.net(n, n.op("MatMul", rows, n.weight(32, 32)), "--target", "tensorrt", *options)
    bench.cli.run("diagnose", result.path, "--target", "tensorrt", "--fail-on", "rejected")
    assert result.sqnr(Level.ORT_DISABLE_ALL) > (15 if options else 30)


def test_an_operator_that_the_npu_rejects_at_16_bits_stays_in_float(bench):
    n = Net(opset=18)
    y = n.op("PRelu", n.conv(n.input([1, 8, 8, 8]), 8, 8, 1), n.const([0.1]))
    result = bench.net(n, y, "--target", "qnn-htp", "--activations", "uint16")
    bench.cli.run("diagnose", result.path, "--target", "qnn-htp", "--fail-on", "rejected")
    assert "would not run them as planned" in result.notes
    assert result.stored_type("Conv", 0) == "uint16"
    assert result.sqnr() > 40


def test_a_fix_that_loses_much_warns_and_names_the_better_way(bench):
    """A few large values set the 16-bit range, and at 8 bits all others round to zero."""
    n, y = dense()
    samples = n.samples()
    samples[0]["x"][0, 0] = 300
    result = bench.quantize(n.model(y), samples, "--target", "qnn-htp", "--activations", "uint16", "--method", "minmax")
    done = bench.cli.run("fix", result.path, "--target", "tensorrt", "-o", bench.folder / "fixed.onnx")
    assert "loses much" in done.stderr and "Quantizing the float model" in done.stderr

    mild = bench.net(n, y, "--target", "qnn-htp", "--activations", "uint16")
    done = bench.cli.run("fix", mild.path, "--target", "tensorrt", "-o", bench.folder / "mild.onnx")
    assert "loses much" not in done.stderr


def test_the_vision_transformer_takes_float16(cli, corpus, tmp_path):
    source = corpus / "models" / "float" / "vit_tracker.onnx"
    cli.run("quantize", source, "--activations", "float16", "-o", tmp_path / "half.onnx")
    rng = np.random.default_rng(0)
    sample = {
        name: rng.normal(size=(1, 3, size, size)).astype(np.float32)
        for name, size in [("template", 128), ("search", 256)]
    }
    assert least_sqnr(source, tmp_path / "half.onnx", [sample]) > 35
