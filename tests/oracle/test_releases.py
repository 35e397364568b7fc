"""Files that one release of a runtime gets wrong or refuses, their repair, and the targets that are asked."""

import sys

import numpy as np
import onnx
import pytest
from onnx import TensorProto
from qdq_graphs import Builder, ints
from runtimes import kernels, plain_run, random_feed, session, sqnr


@pytest.fixture
def saved(tmp_path):
    def save(model):
        onnx.save(model, tmp_path / "model.onnx")
        return tmp_path / "model.onnx"

    return save


def samples_for(model, folder):
    (folder / "data").mkdir()
    for seed in range(16):
        np.savez(folder / "data" / f"{seed}.npz", **random_feed(model, seed))
    return folder / "data"


def rules_of(report):
    return {(finding["rule"], finding["status"]) for finding in report["findings"]}


def lost_sign():
    b = Builder(17)
    weight = b.node("DequantizeLinear", [b.constant([12, -45, 7, -30], np.int8), b.constant(0.02, np.float32)])
    return b.model([b.node("Add", [b.input((2, 2)), b.node("Reshape", [weight, b.constant(ints(2, 2))])])])


def gemm_without_zero_points():
    b = Builder(17)
    weight = b.weight((8, 4), axis=1)
    b.nodes[-1].input.pop()
    return b.model([b.qdq(b.node("Gemm", [b.qdq(b.input((4, 8))), weight]))])


@pytest.mark.parametrize(
    ("model", "status"), [(lost_sign(), "unsafe"), (gemm_without_zero_points(), "rejected")], ids=["sign", "Gemm"]
)
def test_a_missing_zero_point_is_found_and_written(cli, saved, tmp_path, model, status):
    assert ("missing-zero-point", status) in rules_of(
        cli.json("diagnose", saved(model), "--verify", "--fail-on", "contradicted")
    )
    cli.run("fix", saved(model), "-o", tmp_path / "fixed.onnx")
    feed = random_feed(model)
    assert sqnr(plain_run(model, feed)[0], session(onnx.load(tmp_path / "fixed.onnx")).run(None, feed)[0]) > 30


def test_an_operator_of_an_unknown_domain_is_rejected(cli, saved):
    b = Builder(13)
    model = b.model([b.node("Relu", [b.node("Abs", [b.input((4,))])])])
    model.graph.node[0].op_type, model.graph.node[0].domain = "Quant", "onnx.brevitas"
    model.opset_import.append(onnx.helper.make_opsetid("onnx.brevitas", 1))
    assert "Quant" in cli.json("diagnose", saved(model), "--fail-on", "rejected", exit_code=1)["findings"][0]["cause"]


def test_pinning_settles_a_slice_by_the_length(cli, saved, tmp_path):
    b = Builder(13)
    x = b.input((1, "n", 8))
    end = b.node("Add", [b.node("Gather", [b.node("Shape", [x]), b.constant(ints(1))]), b.constant(ints(0))])
    positions = b.node("Slice", [b.floats((1, 32, 8)), b.constant(ints(0)), end, b.constant(ints(1))])
    model = b.model([b.node("MatMul", [b.node("Add", [x, positions]), b.floats((8, 8))])])
    cli.run("fix", saved(model), "--target", "qnn-htp", "--dim", "n=7", "-o", tmp_path / "fixed.onnx")
    cli.run("diagnose", tmp_path / "fixed.onnx", "--target", "qnn-htp", "--fail-on", "fallback")


def test_an_open_size_sends_all_of_a_gelu_to_the_host(cli, saved):
    b = Builder(13)
    x, number = b.input((1, "n", 8)), lambda value: b.constant(value, np.float32)
    gate = b.node("Add", [b.node("Erf", [b.node("Div", [x, number(2**0.5)])]), number(1)])
    model = b.model([b.node("Mul", [b.node("Mul", [x, gate]), number(0.5)])])
    assert {node["status"] for node in cli.json("diagnose", saved(model), "--target", "qnn-htp")["nodes"]} == {
        "fallback"
    }


def test_a_bias_that_two_layers_share_is_flagged_on_the_npu(cli, saved):
    b = Builder(17)
    bias = b.bias(4, 0.05 * 0.01)
    layers = [
        b.qdq(b.node("Conv", [b.qdq(b.input((1, 4, 4, 4)), scale=s), b.weight((4, 4, 1, 1)), bias]))
        for s in (0.05, 0.004)
    ]
    cli.run("diagnose", saved(b.model(layers)), "--target", "qnn-htp", "--fail-on", "bias-scale", exit_code=1)


def test_a_file_that_is_too_new_is_lowered(cli, saved, tmp_path):
    b = Builder(13)
    model = b.model([b.node("Relu", [b.node("Reshape", [b.input((2, 2)), b.constant(ints(4))])])])
    feed = random_feed(model)
    expected = plain_run(model, feed)[0]
    model.opset_import[0].version, model.ir_version = 26, 14
    assert ("version-too-new", "rejected") in rules_of(cli.json("diagnose", saved(model)))
    assert ("version-too-new", "rejected") not in rules_of(
        cli.json("diagnose", saved(model), "--target-option", "version=1.32")
    )
    cli.run("fix", saved(model), "-o", tmp_path / "fixed.onnx")
    np.testing.assert_array_equal(session(onnx.load(tmp_path / "fixed.onnx")).run(None, feed)[0], expected)


def test_a_release_past_the_rules_says_so(cli, sample):
    assert "1.32" in cli.run("diagnose", sample / "shapes.onnx", "--target-option", "version=1.40").stderr


def test_missing_ranges_are_measured_and_the_vendors_scales_stay(cli, saved, tmp_path):
    b = Builder(13)
    x = b.input((1, 8, 6, 6))
    for scale in (0.011, 0.052, 0.093):
        x = b.node("Sigmoid", [b.node("Conv", [b.qdq(x, scale=scale), b.weight((8, 8, 1, 1)), b.floats(8)])])
    model, fixed = b.model([x]), tmp_path / "fixed.onnx"
    assert "add-ranges" in {finding["fix"] for finding in cli.json("diagnose", saved(model))["findings"]}
    report = cli.json("fix", saved(model), "--data", samples_for(model, tmp_path), "-o", fixed)
    assert kernels(fixed)["QLinearConv"] == 3 and report["check"]["sqnr_db"] > 30
    scalars = {round(float(onnx.numpy_helper.to_array(t)), 6) for t in onnx.load(fixed).graph.initializer if not t.dims}
    assert {0.011, 0.052, 0.093} <= scalars


def test_float16_spares_what_would_overflow(cli, saved, tmp_path):
    b = Builder(17)
    layer = b.node("Conv", [b.input((1, 8, 6, 6)), b.floats((8, 8, 1, 1))])
    huge = b.node(
        "Pow", [b.node("Mul", [b.node("Tanh", [layer]), b.constant(900, np.float32)]), b.constant(2, np.float32)]
    )
    model, written = (
        b.model([b.node("Cos", [b.node("Log", [b.node("Add", [huge, b.constant(9e4, np.float32)])])])]),
        tmp_path / "q.onnx",
    )
    report = cli.json(
        "quantize", saved(model), "--target", "tensorrt", "--data", samples_for(model, tmp_path), "-o", written
    )
    graph = onnx.shape_inference.infer_shapes(onnx.load(written), strict_mode=True).graph
    types = {value.name: value.type.tensor_type.elem_type for value in [*graph.value_info, *graph.output]}
    made = {node.op_type: types[node.output[0]] for node in graph.node}
    assert (made["Tanh"], made["Pow"], made["Add"]) == (TensorProto.FLOAT16, TensorProto.FLOAT, TensorProto.FLOAT)
    assert graph.output[0].type.tensor_type.elem_type == TensorProto.FLOAT and report["check"]["sqnr_db"] > 20


def rockchip_model():
    b = Builder(13)
    return b.model(
        [b.node("Softmax", [b.node("Relu", [b.node("Conv", [b.input((1, 3, 8, 8)), b.floats((4, 3, 1, 1))])])])]
    )


def layer_table(conv, softmax):
    """In the columns of the toolkit's verbose log."""
    return (
        f"D RKNN: [10:00:00.000] 1    ConvRelu   INT8     NPU    (1,3,8,8)  (1,4,8,8)  0/0/0  1   Conv:{conv}\n"
        f"D RKNN: [10:00:00.000] 2    exSoftmax  FLOAT16  CPU    (1,4,8,8)  (1,4,8,8)  0/0/0  1   exSoftmax:{softmax}\n"
    )


def statuses(report):
    return [node["status"] for node in report["nodes"]]


def test_rockchip_is_unknown_until_a_log_is_read(cli, saved, tmp_path):
    options = [saved(rockchip_model()), "--target", "rknn"]
    assert set(statuses(cli.json("diagnose", *options, "--fail-on", "fallback", exit_code=1))) == {"unknown"}
    (tmp_path / "build.log").write_text(layer_table("Conv_0", "Softmax_2"))
    assert statuses(cli.json("diagnose", *options, "--build-log", tmp_path / "build.log")) == [
        "integer",
        "absorbed",
        "fallback",
    ]
    (tmp_path / "build.log").write_text(layer_table("other", "model"))
    assert "build.log" in cli.run("diagnose", *options, "--build-log", tmp_path / "build.log", exit_code=2).stderr


def test_rockchips_toolkit_is_asked_in_a_process_of_its_own(cli, saved, tmp_path):
    options = [saved(rockchip_model()), "--target", "rknn", "--target-option", "chip=rk3566", "--verify", "--runtime"]
    assert "pip install rknn-toolkit2" in cli.run("diagnose", *options, sys.executable, exit_code=2).stderr
    stand_in = tmp_path / "packages"
    (stand_in / "rknn").mkdir(parents=True)
    (stand_in / "rknn_toolkit2-0.dist-info").mkdir()
    (stand_in / "rknn_toolkit2-0.dist-info" / "METADATA").write_text("Name: rknn-toolkit2\nVersion: 0\n")
    (stand_in / "rknn" / "api.py").write_text(f"""
import onnx
class RKNN:
    def __init__(self, verbose): pass
    def config(self, target_platform): assert target_platform == "rk3566"
    def load_onnx(self, model): self.nodes = onnx.load(model).graph.node
    def build(self, do_quantization): print({layer_table("{0.name}", "{2.name}")!r}.format(*self.nodes))
""")
    assert statuses(cli.json("diagnose", *options, stand_in)) == ["integer", "absorbed", "fallback"]
