"""Graphs that are known to break quantizers, each with the right result."""

import numpy as np
import onnx
import pytest
from float_graphs import Net
from onnx import TensorProto, helper, numpy_helper
from quantizer_bench import FORMATS
from runtimes import Level, run, worst_sqnr

IMAGE = [1, 8, 6, 6]
PLAIN = ["--method", "minmax"]


def statuses(cli, path, *options):
    return {node["name"]: node["status"] for node in cli.json("diagnose", path, *options)["nodes"]}


def test_convs_that_share_weight_and_bias_each_get_their_own_bias(bench):
    n = Net()
    weight, bias = n.weight(4, 8, 1, 1), n.weight(4, spread=0.02)
    result = bench.net(n, [n.op("Conv", n.input(IMAGE, 0, high), weight, bias) for high in (1, 0.08)], *PLAIN)
    for conv in ("Conv", "Conv_1"):
        np.testing.assert_allclose(result.scale(conv, 2), result.scale(conv, 0) * result.scale(conv, 1), rtol=1e-6)
    assert result.dq("Conv", 1).input[0] == result.dq("Conv_1", 1).input[0]
    assert result.kernels()["QLinearConv"] == 2
    assert result.sqnr() > 33


@pytest.mark.parametrize("options", [[], ["--granularity", "tensor"], ["--format", "qoperator"]])
def test_a_bias_too_large_for_int32_raises_the_weight_scale(bench, options):
    n = Net()
    result = bench.net(
        n, n.op("Conv", n.input(IMAGE, 0, 1), n.weight(2, 8, 1, 1, spread=1e-7), n.const([3, -2])), *options
    )
    step = 5 / 255
    assert np.abs(np.array(result.outputs()) - np.array(result.float_outputs())).max() <= step


@pytest.mark.parametrize(
    "options", [[], PLAIN, ["--weights", "uint4", "--granularity", "block:4"], ["--activations", "int8"]]
)
def test_zero_ranges_get_sound_scales_and_zeros_stay_exact(bench, options):
    n = Net()
    weight = n.rng.normal(0, 0.3, (4, 8, 1, 1))
    weight[0], weight[1] = 0, 0.25
    x = n.input(IMAGE)
    dead = n.op("Relu", n.op("Conv", x, n.const(np.zeros((8, 8, 1, 1))), n.const(-np.ones(8))))
    result = bench.net(n, [n.op("Conv", x, n.const(weight)), n.op("Conv", dead, n.weight(4, 8, 1, 1))], *options)
    scales = [result.value(node.input[1]) for node in result.nodes.values() if "uantizeLinear" in node.op_type]
    assert scales and all(np.isfinite(scale).all() and (scale > 0).all() for scale in scales)
    for live, silent in result.outputs():
        assert not live[:, 0].any() and not silent.any()


def test_a_nan_in_the_data_is_reported_and_sets_no_range(bench):
    n = Net()
    model, samples = n.model(n.conv(n.input(IMAGE), 8, 4)), n.samples()
    samples[3]["x"][0, 0, 0, 0] = np.nan
    result = bench.quantize(model, samples, *PLAIN)
    assert result.scale("Conv", 0) == pytest.approx(2 / 255, rel=0.01)
    assert any("003.npz" in warning and "x" in warning for warning in result.report["warnings"])

    source, data = bench.write(model, [{"x": np.full(IMAGE, np.nan, np.float32)}])
    done = bench.cli.run("quantize", source, "--data", data, "-o", bench.folder / "none.onnx", exit_code=2)
    assert "NaN" in done.stderr


@pytest.mark.parametrize("options", [[], PLAIN, ["--format", "qoperator"], ["--target", "qnn-htp"]])
@pytest.mark.parametrize("is_input", [False, True])
@pytest.mark.parametrize("masked", [-np.inf, -3.4e38, -10000])
def test_an_attention_mask_sets_no_scale(bench, masked, is_input, options):
    n = Net()
    values = np.array([0, 0, 0, 0, 0, masked, masked, masked], np.float32)
    mask = n.input([8]) if is_input else n.const(values)
    if is_input:
        n.samplers[mask] = lambda _: values
    result = bench.net(n, n.op("Softmax", n.op("Add", n.input([4, 8], -5, 5), mask)), *options)
    assert np.abs(np.array(result.outputs()) - np.array(result.float_outputs())).max() < 0.02


def test_nodes_with_empty_or_equal_names_can_each_be_chosen(bench):
    n = Net()
    x = n.input(IMAGE)
    for _ in range(4):
        x = n.conv(x, 8, 8, kernel=1)
    model = n.model(x)
    expected = run(model, n.samples())
    for node, name in zip(model.graph.node, ["", "same", "same", "x_quantized_QuantizeLinear"], strict=True):
        node.name = name
    model.graph.node[1].output[0] = model.graph.node[2].input[0] = "x_scale"
    names = [node["name"] for node in bench.cli.json("inspect", bench.write(model, [])[0])["nodes"]]
    assert len(set(names)) == 4
    for name in names:
        result = bench.quantize(model, n.samples(), "--keep-float", name)
        assert result.nodes[name].input[1].startswith("w") and result.nodes[name].input[1] in result.tensors
        assert result.kernels()["QLinearConv"] == 3
        assert worst_sqnr(expected, result.outputs()) > 28


def branching(n):
    x, weight, flag = n.input([4, 8]), n.weight(8, 8), n.input([], dtype=np.bool_)
    hidden = n.op("MatMul", x, weight)
    then = n.body(lambda: [n.op("Relu", n.op("MatMul", hidden, weight))])
    otherwise = n.body(lambda: [n.op("Neg", n.op("MatMul", x, weight))])
    state = [
        helper.make_tensor_value_info(*each)
        for each in [("i", TensorProto.INT64, []), ("go", TensorProto.BOOL, []), ("h", TensorProto.FLOAT, [4, 8])]
    ]
    body = n.body(lambda: [n.op("Identity", "go"), n.op("Tanh", n.op("MatMul", "h", weight))], state)
    return n.op(
        "Loop",
        n.const(3, np.int64),
        n.const(True, np.bool_),
        n.op("If", flag, then_branch=then, else_branch=otherwise),
        body=body,
    )


@pytest.mark.parametrize("form", FORMATS)
def test_if_and_loop_bodies_that_read_an_outer_weight_are_quantized(bench, form):
    n = Net()
    result = bench.net(n, branching(n), "--format", form)
    assert {bool(sample["x_1"]) for sample in result.samples} == {False, True}
    assert "w" not in result.tensors
    assert result.sqnr() > 26


def test_a_branch_that_no_sample_takes_is_listed_as_left_in_float(bench):
    n = Net()
    output = branching(n)
    n.samplers["x_1"] = lambda _: np.array(True)
    result = bench.net(n, output)
    assert [note["nodes"] for note in result.report["notes"] if "No sample" in note["text"]] == [["MatMul_2"]]
    assert result.sqnr() > 26


def test_an_old_opset_is_converted_whole(bench):
    n = Net(opset=11)
    result = bench.net(n, n.op("Softmax", n.op("Squeeze", n.conv(n.input(IMAGE), 8, 8, group=8), axes=[0])))
    assert result.model.opset_import[0].version == 13
    assert result.scale("Conv", 1).shape == (8,)
    assert result.sqnr() > 33


@pytest.mark.parametrize(
    ("kind", "attributes", "axis"),
    [("Gemm", {}, 1), ("Gemm", {"transB": 1}, 0), ("ConvTranspose", {}, 1), ("MatMul", {}, 1)],
)
def test_scales_run_along_the_output_channels(bench, kind, attributes, axis):
    n = Net()
    peaks = 2.0 ** np.arange(8)
    weight = np.moveaxis(n.rng.choice([-1, 1], (8, 8)) * peaks, 1, axis)
    is_spatial = kind == "ConvTranspose"
    output = n.op(
        kind,
        n.input(IMAGE if is_spatial else [3, 8]),
        n.const(weight[..., None, None] if is_spatial else weight),
        **attributes,
    )
    result = bench.net(n, output, *PLAIN, "--set", "reduced_range=false", "--target-option", "cpu=x86-vnni")
    assert helper.get_node_attr_value(result.dq(kind, 1), "axis") == axis
    np.testing.assert_allclose(result.scale(kind, 1), peaks / 127, rtol=1e-6)


@pytest.mark.parametrize("home", ["constant", "input", "cast", "identity", "function"])
def test_it_does_not_matter_where_a_weight_lives(bench, home):
    weight = np.random.default_rng(0).normal(0, 0.3, (4, 8, 3, 3)).astype(np.float16).astype(np.float32)

    def quantized(place):
        n = Net()
        name = {
            "constant": lambda: n.op("Constant", value=numpy_helper.from_array(weight)),
            "cast": lambda: n.op("Cast", n.const(weight, np.float16), to=TensorProto.FLOAT),
            "identity": lambda: n.op("Identity", n.const(weight)),
        }.get(place, lambda: n.const(weight))()
        model = n.model(n.op("Conv", n.input(IMAGE), name))
        if place == "input":
            model.graph.input.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, weight.shape))
        if place == "function":
            body = [helper.make_node("Conv", ["a", "b"], ["y"])]
            model.functions.append(helper.make_function("local", "Layer", ["a", "b"], ["y"], body, model.opset_import))
            model.opset_import.append(helper.make_opsetid("local", 1))
            model.graph.node[0].op_type, model.graph.node[0].domain = "Layer", "local"
        return bench.quantize(model, n.samples())

    plain, moved = quantized("initializer"), quantized(home)
    assert moved.ops == plain.ops
    assert [value.name for value in moved.model.graph.input] == ["x"]
    assert [tensor.data_type for tensor in moved.tensors.values() if len(tensor.dims) == 4] == [TensorProto.INT8]
    np.testing.assert_array_equal(moved.outputs(), plain.outputs())


def test_a_float16_model_with_tiny_activations_keeps_its_interface(bench):
    n = Net(opset=13)
    weight = n.const(n.rng.normal(0, 0.3, (4, 8, 1, 1)), np.float16)
    result = bench.net(n, n.op("Conv", n.input(IMAGE, -9e-6, 9e-6, np.float16), weight), *PLAIN)
    assert 0 < result.scale("Conv", 0) < 1e-7
    assert result.outputs()[0][0].dtype == np.float16
    assert result.kernels()["QLinearConv"] == 1
    assert result.sqnr() > 25


def test_external_data_is_calibrated_and_a_short_file_is_named(bench):
    n = Net()
    model = n.model(n.conv(n.input(IMAGE), 8, 16))
    _, data = bench.write(model, n.samples())
    source, output = bench.folder / "external.onnx", bench.folder / "out.onnx"
    onnx.save(model, source, save_as_external_data=True, location="weights.bin")
    bench.cli.run("quantize", source, "--data", data, "-o", output)
    assert worst_sqnr(run(source, n.samples()), run(output, n.samples())) > 33
    (bench.folder / "weights.bin").write_bytes(b"short")
    assert "weights.bin" in bench.cli.run("quantize", source, "--data", data, "-o", output, exit_code=2).stderr


@pytest.mark.parametrize("options", [[], PLAIN, ["--target", "qnn-htp"], ["--format", "qoperator"]])
def test_scores_survive_a_concat_with_boxes(bench, options):
    n = Net()
    x = n.input(IMAGE)
    boxes = n.op("Mul", n.op("Sigmoid", n.conv(x, 8, 4)), n.const(640))
    output = n.op("Reshape", n.op("Concat", boxes, n.op("Sigmoid", n.conv(x, 8, 2)), axis=1), n.ints(6, 36))
    result = bench.net(n, output, *options)
    assert "Range clash" in result.notes
    scores = [
        [[outputs[0][4:]] for outputs in each]
        for each in (result.float_outputs(), result.outputs(Level.ORT_DISABLE_ALL))
    ]
    assert worst_sqnr(*scores) > 35


def test_samples_of_varying_length_are_pooled_and_the_length_stays_dynamic(bench):
    n = Net()
    model = n.model(n.op("MatMul", n.input([1, "T", 8]), n.weight(8, 4)))
    samples = [
        {"x": np.linspace(low, high, length * 8, dtype=np.float32).reshape(1, length, 8)}
        for length, low, high in [(3, -4, 1), (5, -1, 6), (9, 0, 1)]
    ]
    result = bench.quantize(model, samples, *PLAIN)
    assert result.scale("MatMul", 0) == pytest.approx(10 / 255)
    assert result.model.graph.input[0].type.tensor_type.shape.dim[1].dim_param == "T"
    assert result.sqnr() > 28


def test_a_symbolic_batch_falls_back_on_an_npu_until_it_is_pinned(bench, cli):
    n = Net()
    result = bench.net(n, n.conv(n.input(["batch", 8, 6, 6]), 8, 4), "--target", "qnn-htp")
    assert statuses(cli, result.path, "--target", "qnn-htp")["Conv"] == "fallback"
    cli.run("fix", result.path, "--target", "qnn-htp", "--dim", "batch=1", "-o", bench.folder / "pinned.onnx")
    assert statuses(cli, bench.folder / "pinned.onnx", "--target", "qnn-htp")["Conv"] == "integer"


def small_cnn(n):
    x = n.op("MaxPool", n.op("Relu", n.conv(n.input(IMAGE), 8, 8)), kernel_shape=[2, 2])
    return n.conv(x, 8, 4)


@pytest.mark.parametrize("form", FORMATS)
def test_quantizing_twice_never_stacks(bench, form):
    n = Net()
    once = bench.net(n, small_cnn(n), "--format", form)
    twice = bench.quantize(once.model, once.samples, "--format", form)
    assert twice.ops == once.ops
    assert worst_sqnr(once.float_outputs(), twice.outputs()) > 27


@pytest.mark.parametrize("form", ["qdq", "qoperator"])
@pytest.mark.parametrize(
    "options", [["--activations", "int8", "--set", "symmetric_activations=true"], ["--tensor", "Relu_out:range=-1..3"]]
)
def test_a_relu_stays_where_the_q_does_not_do_its_work(bench, form, options):
    n = Net()
    result = bench.net(n, n.op("Relu", n.conv(n.input(IMAGE), 8, 4)), "--format", form, *options)
    assert np.min(result.outputs()) == 0
    assert result.sqnr() > 30


def test_tensorrt_gets_float_biases_and_zero_points_of_zero(bench, cli):
    n = Net()
    result = bench.net(n, n.op("Softmax", small_cnn(n)), "--target", "tensorrt")
    assert result.tensors[result.nodes["Conv"].input[2]].data_type == TensorProto.FLOAT16
    zero_points = [result.value(node.input[2]) for node in result.nodes.values() if "uantizeLinear" in node.op_type]
    assert zero_points and all(value.dtype == np.int8 and not value.any() for value in zero_points)
    assert "rejected" not in statuses(cli, result.path, "--target", "tensorrt").values()
    assert result.sqnr(Level.ORT_DISABLE_ALL) > 30


def test_a_dq_with_its_axis_left_out_opens_and_is_named(bench, cli):
    n = Net()
    model = bench.net(n, n.conv(n.input([1, 3, 6, 6]), 3, 4, kernel=1), *PLAIN).model
    dq = next(node for node in model.graph.node if node.input[0] == "w_quantized")
    del dq.attribute[:]
    findings = cli.json("diagnose", bench.write(model, [])[0])["findings"]
    assert any(
        dq.name in finding["nodes"] and "axis" in finding["cause"] and "0" in finding["cause"] + finding["remedy"]
        for finding in findings
    )


def test_weights_cannot_saturate_on_x86_without_vnni(bench):
    n = Net()
    output = n.op("Conv", n.input(IMAGE, 0.9, 1), n.const(np.ones((2, 8, 1, 1))))
    result = bench.net(n, output, "--target-option", "cpu=x86")
    assert np.abs(result.value(result.dq("Conv", 1).input[0])).max() == 64
    assert result.sqnr() > 40


@pytest.mark.parametrize("node", ["Conv_1", "Add", "Relu_1", "MaxPool", "Gemm"])
def test_a_node_kept_in_float_between_integer_ones_runs_in_float(bench, cli, node):
    n = Net()
    x = n.op("Relu", n.conv(n.input(IMAGE), 8, 8))
    x = n.op("MaxPool", n.op("Relu", n.op("Add", n.conv(x, 8, 8), x)), kernel_shape=[2, 2])
    x = n.op("Gemm", n.op("Flatten", n.conv(x, 8, 2)), n.weight(50, 6), n.weight(6))
    result = bench.net(n, n.op("Gemm", x, n.weight(6, 3), n.weight(3)), "--keep-float", node, *PLAIN)
    diagnosis = cli.json("diagnose", result.path, "--verify")
    verdict = next(each for each in diagnosis["nodes"] if each["name"] == node)
    # The quantizer adds a Max to keep the node from fusing, which is no fault of the user's.
    assert not any("for Max." in finding["cause"] for finding in diagnosis["findings"])
    kernels = result.kernels()
    assert (kernels["QLinearConv"], kernels["QLinearAdd"], kernels["QGemm"]) == (
        3 - (node == "Conv_1"),
        node != "Add",
        2 - (node == "Gemm"),
    )
    assert verdict["status"] == "float"
    assert result.sqnr() > 25


def test_neighbours_of_different_types_meet_in_one_conversion(bench):
    n = Net()
    x = n.conv(n.input(IMAGE), 8, 8)
    choices = ["--match", "Conv_?:activations=uint16", "--node", "Conv_3:activations=uint8"]
    result = bench.net(n, [n.conv(x, 8, 4) for _ in range(3)], "--target", "qnn-htp", *choices)
    conversions = [
        node
        for node in result.nodes.values()
        if node.op_type == "QuantizeLinear"
        and getattr(result.producers.get(node.input[0]), "op_type", "") == "DequantizeLinear"
    ]
    assert len(conversions) == 1
    types = [result.stored_type(conv, 0) for conv in ("Conv", "Conv_1", "Conv_2", "Conv_3")]
    assert types == ["uint8", "uint16", "uint16", "uint8"]


def test_formats_mix_without_idle_conversions(bench):
    n = Net()
    x = n.conv(n.conv(n.conv(n.conv(n.input(IMAGE), 8, 8), 8, 8), 8, 8), 8, 4)
    choices = ["--node", "Conv_1:format=qoperator", "--node", "Conv_2:format=dynamic"]
    result = bench.net(n, x, *PLAIN, *choices, "--node", "Conv_3:format=weight-only")
    assert result.producers[result.nodes["Conv_1"].input[0]].input[0] == result.nodes["Conv"].output[0]
    ops = [result.nodes[name].op_type for name in ("Conv", "Conv_1", "Conv_2", "Conv_3")]
    assert ops == ["Conv", "QLinearConv", "ConvInteger", "Conv"]
    assert result.ops["QuantizeLinear"] == 2
    assert result.sqnr() > 28


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--activations", "int8", "--weights", "uint8"], "the weights are int8"),
        (["--format", "qoperator", "--activations", "uint16"], "written as QDQ"),
        (["--format", "qdq", "--granularity", "block:8"], "take no blocks"),
        (["--node", "MaxPool:format=dynamic"], "no dynamic form"),
        (["--format", "dynamic", "--activations", "int16"], "has no effect"),
    ],
)
def test_a_choice_that_cannot_be_honoured_is_explained(bench, options, words):
    n = Net()
    result = bench.net(n, small_cnn(n), *options)
    assert any(words in warning for warning in result.report["warnings"])
    assert result.sqnr() > 25


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--keep-float", "Nothing"], "“Nothing”"),
        (["--op", "Conv:wieghts=int8"], "“wieghts” is not one of"),
        (["--granularity", "block:0"], "--granularity"),
        (["--tensor", "image:range=1..0"], "min below max"),
        ([], "needs --data or --stats"),
    ],
)
def test_bad_options_are_named_and_nothing_is_written(cli, sample, tmp_path, options, words):
    done = cli.run("quantize", sample / "shapes.onnx", "-o", tmp_path / "out.onnx", *options, exit_code=2)
    assert words in done.stderr
    assert not list(tmp_path.iterdir())


AWKWARD = {
    "dilated pool": lambda n, x: n.op("AveragePool", x, kernel_shape=[2, 2], dilations=[2, 2]),
    "softmax of one": lambda n, x: n.op("Mul", x, n.op("Softmax", n.conv(x, 8, 1), axis=1)),
    "extrapolation": lambda n, x: n.op(
        "Resize",
        x,
        n.const([0, 0, -0.5, -0.5, 1, 1, 1.5, 1.5]),
        "",
        n.ints(1, 8, 6, 6),
        mode="linear",
        coordinate_transformation_mode="tf_crop_and_resize",
        extrapolation_value=10.0,
    ),
    "logarithm": lambda n, x: n.op("Log", n.op("Sigmoid", n.op("Mul", x, n.const(4)))),
}


@pytest.mark.parametrize("options", [[], PLAIN, ["--format", "qoperator"], ["--target", "opencv-timvx"]])
@pytest.mark.parametrize("name", AWKWARD)
def test_what_integer_kernels_get_wrong_stays_in_float(bench, name, options):
    n = Net(opset=19)
    result = bench.net(n, n.conv(AWKWARD[name](n, n.conv(n.input(IMAGE), 8, 8)), 8, 4), *options)
    assert result.sqnr() > 25


@pytest.mark.parametrize("activations", ["uint8", "int8"])
def test_a_certain_class_keeps_its_probability(bench, activations):
    n = Net()
    output = n.op("Softmax", n.op("MatMul", n.input([16, 8]), n.weight(8, 2, spread=8)))
    result = bench.net(n, output, *PLAIN, "--format", "qoperator", "--activations", activations)
    assert result.ops["QLinearSoftmax"] == 1
    assert np.min(np.sum(result.outputs(), axis=-1)) > 0.98


def test_no_output_overwrites_an_input_or_another_output(bench, cli):
    n = Net()
    source, data = bench.write(n.model(small_cnn(n)), n.samples())
    stats, model = bench.folder / "s.stats", bench.folder / "e.float.onnx"
    cli.run("calibrate", source, "--data", data, "-o", stats)
    before = {path: path.read_bytes() for path in bench.folder.rglob("*") if path.is_file()}
    for options in (
        ["--stats", stats, "-o", stats],
        ["--data", data, "-o", data / "000.npz"],
        ["--data", data, "-o", model, "--save-recipe", model],
        ["--data", data, "-o", model, "--encodings", bench.folder / "e.json"],
    ):
        assert "Choose another name" in cli.run("quantize", source, *options, exit_code=2).stderr
    assert "Choose another" in cli.run("calibrate", source, "--data", data, "-o", data / "000.npz", exit_code=2).stderr
    assert before == {path: path.read_bytes() for path in bench.folder.rglob("*") if path.is_file()}


def test_a_faulty_table_of_labels_that_nobody_asked_for_is_a_warning(bench, cli):
    n = Net()
    source, data = bench.write(n.model(n.op("MatMul", n.input([1, 8]), n.weight(8, 5))), n.samples())
    (data / "labels.csv").write_text("000.npz,cat\n")
    done = cli.run("quantize", source, "--data", data, "-o", bench.folder / "out.onnx")
    assert "labels.csv" in done.stderr and "not used" in done.stderr
    cli.run("calibrate", source, "--data", data, "-o", bench.folder / "s.stats")
    done = cli.run("report", source, "--data", data, "--stats", bench.folder / "s.stats", "-o", bench.folder / "r.html")
    assert "labels.csv" in done.stderr and "not used" in done.stderr


def test_a_relu_kept_in_float_shows_as_an_island_with_its_cause_and_conversions(bench, cli):
    n = Net()
    pooled = n.op("MaxPool", n.op("Relu", n.conv(n.input(IMAGE), 8, 8)), kernel_shape=[2, 2])
    output = n.conv(pooled, 8, 8)
    whole, broken = (
        cli.json("diagnose", bench.net(n, output, *PLAIN, *options).path, "--verify")
        for options in ([], ["--keep-float", "Relu"])
    )
    assert not whole["regions"]
    (island,) = broken["regions"]
    assert island["kind"] == "float" and "Relu" in island["nodes"] and "Conv" not in island["nodes"]
    assert "Relu" in broken["findings"][island["finding"]]["nodes"]
    assert broken["summary"]["conversions"] == whole["summary"]["conversions"] + 2


@pytest.mark.parametrize("factor", [1, 64])
def test_an_export_reports_that_the_optimizer_changes_its_answer(bench, cli, factor):
    """The fused kernel ignores a bias's own scale, so a wrong one shows only without optimizations."""
    n = Net()
    model = bench.net(n, n.conv(n.input(["batch", 8, 6, 6]), 8, 8), *PLAIN).model
    scale = next(tensor for tensor in model.graph.initializer if tensor.name == "b_scale")
    scale.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(scale) * factor, scale.name))
    source, output = bench.write(model, [])[0], bench.folder / "pinned.onnx"
    warnings = cli.json("fix", source, "--dim", "batch=1", "--only", "pin-dimensions", "-o", output)["warnings"]
    samples = [{"x": sample["x"][:1]} for sample in n.samples()]
    differs = worst_sqnr(run(output, samples, Level.ORT_DISABLE_ALL), run(output, samples)) < 12
    assert differs == (factor > 1) == any("optimized and plain" in warning for warning in warnings)
