"""Each fix, judged by running the file before and after in the real runtimes."""

import csv
import json

import numpy as np
import onnx
import pytest
from agreement import NO_WORK, on_htp, tagged
from onnxruntime.quantization import QuantFormat, QuantType
from operator_forms import FORMS, form_model
from PIL import Image
from qdq_graphs import Builder, RandomGraph, residual_network
from runtimes import in_opencv, kernels, plain_run, python_quantized, random_feed, session, sqnr, worst_sqnr

SAFE_QOPERATOR = {"quant_format": QuantFormat.QOperator, "activation_type": QuantType.QUInt8, "reduce_range": True}


@pytest.fixture
def fix(cli, tmp_path):
    def run(model, *options):
        onnx.save(model, tmp_path / "before.onnx")
        report = cli.json("fix", tmp_path / "before.onnx", "-o", tmp_path / "after.onnx", *options)
        onnx.checker.check_model(tmp_path / "after.onnx", full_check=True)
        return onnx.load(tmp_path / "after.onnx"), report

    return run


def ops(graph):
    return [node.op_type for node in graph.node]


def closeness(before, after):
    feed = random_feed(after, seed=7)
    return worst_sqnr([plain_run(before, feed)], [plain_run(after, feed)])


def test_a_fix_reaches_into_a_local_function(fix):
    model = onnx.parser.parse_model("""
        <ir_version: 9, opset_import: ["": 18, "local": 1]>
        main (float[1,4,6,6] x) => (float[1,4,3,3] y) { y = local.pool(x) }
        <domain: "local", opset_import: ["": 18]>
        pool (x) => (y) {
            a = Constant <value = float {0.02}> ()
            b = Constant <value = float {0.03}> ()
            z = Constant <value = uint8 {128}> ()
            q = QuantizeLinear(x, a, z)
            d = DequantizeLinear(q, a, z)
            p = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (d)
            r = QuantizeLinear(p, b, z)
            y = DequantizeLinear(r, b, z)
        }""")
    fixed, _ = fix(model, "--target", "ort-cpu")
    assert kernels(model)["QuantizeLinear"] == 2
    assert kernels(fixed)["QuantizeLinear"] == 1


def test_the_python_default_residual_network_ends_up_fused(fix, tmp_path):
    model = python_quantized(residual_network(), tmp_path)
    fixed, report = fix(model, "--target", "ort-cpu", "--target-option", "cpu=x86")
    assert report["before"]["mac_share"]["float"] > 0.5
    assert report["findings"] == []
    fused = kernels(fixed)
    assert (fused["QLinearConv"], fused["QLinearAdd"]) == (7, 3)
    assert closeness(model, fixed) > 100
    assert not any(applied["changes_numbers"] for applied in report["fixes"])


def test_relus_of_a_symmetric_network_are_folded(fix, tmp_path):
    model = python_quantized(residual_network(), tmp_path, extra_options={"ActivationSymmetric": True})
    fixed, report = fix(model)
    assert "Relu" in ops(model.graph) and "Relu" not in ops(fixed.graph)
    assert report["findings"] == []
    assert sqnr(plain_run(model, random_feed(model))[0], session(fixed).run(None, random_feed(model))[0]) > 25
    folding = next(applied for applied in report["fixes"] if applied["fix"] == "fold-activation")
    assert folding["changes_numbers"]


@pytest.mark.parametrize(
    "name",
    ["Conv", "Conv-channel", "MatMul-channel", "MatMul-activations", "Gemm", "Gemm-channel", "Gemm-alpha", "Add"]
    + ["Mul-constant", "Sigmoid", "LeakyRelu", "Softmax-axis1", "AveragePool", "Concat", "Split"],
)
def test_each_operator_goes_to_qdq_and_back(fix, tmp_path, name):
    model = python_quantized(form_model(FORMS[name], None), tmp_path, per_channel="channel" in name, **SAFE_QOPERATOR)
    qdq, _ = fix(model, "--only", "to-qdq")
    assert set(ops(qdq.graph)) == {FORMS[name].op, "QuantizeLinear", "DequantizeLinear"}
    assert closeness(model, qdq) > 35
    back, _ = fix(qdq, "--only", "to-qoperator")
    assert sorted(ops(back.graph)) == sorted(ops(model.graph))
    assert closeness(model, back) > 100


def test_qdq_becomes_int8_layers_in_opencv(fix, tmp_path):
    model = python_quantized(residual_network(), tmp_path, per_channel=True)
    fixed, _ = fix(model, "--target", "opencv-timvx")
    feed = random_feed(model)
    layers, outputs = in_opencv(fixed, feed)
    assert list(layers.values()).count("ConvolutionInt8") == 7
    assert sqnr(plain_run(model, feed)[0], outputs[0]) > 25


def test_opencv_gets_the_larger_operand_first(fix, tmp_path):
    b = Builder(13)
    product = b.model([b.node("Mul", [b.input((1, 4, 1, 1)), b.input((1, 4, 6, 6))])])
    model = python_quantized(product, tmp_path, quant_format=QuantFormat.QOperator)
    feed = random_feed(model)
    assert in_opencv(model, feed) == (None, None)
    fixed, report = fix(model, "--target", "opencv-timvx")
    assert report["before"]["nodes"]["rejected"] == 1
    assert sqnr(plain_run(model, feed)[0], in_opencv(fixed, feed)[1][0]) > 35


def test_tensorrt_gets_symmetric_int8_and_float_biases(fix, tmp_path):
    model = python_quantized(residual_network(), tmp_path, **SAFE_QOPERATOR)
    fixed, report = fix(model, "--target", "tensorrt")
    stored = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in fixed.graph.initializer}
    for node in fixed.graph.node:
        if node.op_type.endswith("uantizeLinear"):
            assert stored[node.input[2]].dtype == np.int8 and not stored[node.input[2]].any()
        if node.op_type == "Conv":
            assert stored[node.input[2]].dtype == np.float32
    assert report["before"]["nodes"]["rejected"] > 0 == report["after"]["nodes"]["rejected"]
    assert closeness(model, fixed) > 25


@pytest.mark.parametrize("target", ["ort-cpu", "qnn-htp", "tensorrt", "opencv-timvx"])
def test_fixing_random_graphs_keeps_their_meaning(fix, target):
    for seed in range(6):
        model = RandomGraph(seed, ("uint8", "int8")).model(6)
        fixed, report = fix(model, "--target", target)
        assert closeness(model, fixed) > 12, seed
        assert report["after"]["mac_share"]["integer"] >= report["before"]["mac_share"]["integer"], seed
        assert not any("should keep" in reason or "does not run" in reason for reason in report["skipped"]), seed


def test_pinning_brings_a_model_onto_the_npu(cli, fix, tmp_path):
    b = Builder()
    model = b.model([b.qdq(b.node("Conv", [b.qdq(b.input(("batch", 4, "size", "size"))), b.weight((4, 4, 1, 1))]))])
    assert on_htp(tagged(model))[1] == 0
    _, report = fix(model, "--target", "qnn-htp")
    assert report["fixes"] == [] and "size" in report["skipped"][0]
    fixed, report = fix(model, "--target", "qnn-htp", "--dim", "size=8")
    assert [dim.dim_value for dim in fixed.graph.output[0].type.tensor_type.shape.dim] == [1, 4, 8, 8]
    assert report["fixes"][0]["dims"] == {"batch": 1, "size": 8} and "batch=1, size=8" in report["fixes"][0]["text"]
    assert "integer" in on_htp(tagged(fixed))[0].values()
    refused = cli.run("fix", tmp_path / "before.onnx", "-o", tmp_path / "x.onnx", "--dim", "sise=8", exit_code=2)
    assert "sise" in refused.stderr and not (tmp_path / "x.onnx").exists()


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "replaced"),
    [
        *((op, 1, {}, True) for op in ["Celu", "Selu", "Mish", "HardSwish", "Softsign", "Tan", "Neg", "Reciprocal"]),
        ("Celu", 1, {"alpha": 0.3}, True),
        ("Celu", 1, {"alpha": -0.5}, False),
        ("Selu", 1, {"alpha": 2.0, "gamma": 3.0}, True),
        ("Sum", 3, {}, True),
        ("Mean", 3, {}, True),
        ("Sinh", 1, {}, False),
    ],
)
def test_an_operator_that_the_target_lacks_is_replaced(cli, fix, tmp_path, op, inputs, attributes, replaced):
    target = {"format": "quantscope-target", "version": 1, "id": "lacking", "extends": "qnn-htp"}
    (tmp_path / "target.json").write_text(json.dumps(target | {"operators": [{"ops": op, "forms": []}]}))
    b = Builder()
    signed = [b.node("Mul", [b.input((8, 8)), b.floats((8, 8), -2, 2)]) for _ in range(inputs)]
    model = b.model([b.node(op, signed, **attributes)])
    fixed, report = fix(model, "--target", tmp_path / "target.json")
    assert (op not in ops(fixed.graph), report["after"]["nodes"]["fallback"] == 0) == (replaced, replaced)
    assert all(finding["fix"] is None for finding in report["findings"])
    assert closeness(model, fixed) > 100


def test_the_sample_runs_wholly_on_the_npu_once_it_is_fixed(cli, fix, sample, tmp_path):
    fix(onnx.load(sample / "shapes.onnx"), "--target", "qnn-htp")
    options = ("--target", "qnn-htp", "--data", sample / "images", "-o", tmp_path / "int8.onnx")
    assert cli.json("quantize", tmp_path / "after.onnx", *options)["summary"]["nodes"]["fallback"] == 0
    model = tagged(onnx.load(tmp_path / "int8.onnx"))
    statuses, partitions = on_htp(model)
    assert partitions == 1 and "float" not in statuses.values()
    assert "fallback" not in [statuses.get(node.name) for node in model.graph.node if node.op_type not in NO_WORK]


def test_a_file_that_the_python_quantizer_broke_loads_again(fix, tmp_path):
    b = Builder(11)
    model = b.model([b.node("Conv", [b.input((1, 4, 6, 6)), b.floats((8, 4, 3, 3)), b.floats(8)])])
    broken = python_quantized(model, tmp_path, per_channel=True, reduce_range=True)
    with pytest.raises(Exception, match="axis"):
        session(broken)
    fixed, report = fix(broken)
    assert [applied["fix"] for applied in report["fixes"]] == ["raise-opset"]
    assert closeness(model, fixed) > 20


def test_gelu_and_layer_norm_of_a_transformer_are_fused(fix, corpus):
    model = onnx.load(corpus / "models" / "float" / "vit_tracker.onnx")
    fixed, _ = fix(model, "--only", "fuse-gelu,fuse-layer-norm")
    assert ops(fixed.graph).count("Gelu") == ops(model.graph).count("Erf") > 0
    assert ops(fixed.graph).count("LayerNormalization") == ops(model.graph).count("Sqrt") > 0
    assert closeness(model, fixed) > 80


def top1(model, corpus):
    folder = corpus / "data" / "imagenet" / "eval"
    loaded = session(model)
    with open(folder / "labels.csv") as file:
        rows = list(csv.DictReader(file))
    hits = 0
    for row in rows:
        image = np.asarray(Image.open(folder / row["file"]).convert("RGB"), np.float32) / 255
        top, left = ((size - 224) // 2 for size in image.shape[:2])
        pixels = (image[top : top + 224, left : left + 224] - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
        scores = loaded.run(None, {"input": pixels.transpose(2, 0, 1)[None].astype(np.float32)})[0]
        hits += int(scores.argmax()) == int(row["label"])
    return 100 * hits / len(rows)


def test_shufflenet_keeps_its_accuracy_in_qdq(cli, fix, corpus):
    path = corpus / "models" / "quantized" / "shufflenet_v2_int8.onnx"
    cli.run("diagnose", path, "--target", "tensorrt", "--fail-on", "rejected", exit_code=1)
    model = onnx.load(path)
    qdq, _ = fix(model, "--only", "to-qdq")
    ready, report = fix(model, "--target", "tensorrt")
    assert not any(op.startswith("QLinear") for op in ops(qdq.graph) + ops(ready.graph))
    assert report["after"]["nodes"]["rejected"] == 0
    before, as_qdq, for_tensorrt = (top1(each, corpus) for each in (model, qdq, ready))
    print(f"top-1: {before} as it is, {as_qdq} in QDQ, {for_tensorrt} for TensorRT")
    assert abs(as_qdq - before) <= 0.5
    # A one-sided range loses a bit. Where the CPU saturates, the original is far worse still.
    assert for_tensorrt >= before - 2.5
