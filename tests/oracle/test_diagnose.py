"""The diagnosis against ONNX Runtime's CPU provider, Qualcomm's QNN package and OpenCV."""

import os
from collections import Counter

import onnx
import pytest
from agreement import Agreement, on_cpu, on_htp, qnn, tag_in, tagged
from onnxruntime.quantization import QuantFormat, QuantType
from operator_forms import FORMS, combined_model, form_model
from qdq_graphs import WEIGHT_SCALE, Builder, RandomGraph, residual_network, step
from runtimes import in_opencv, kernels, plain_run, python_quantized, random_feed, session, sqnr

# QUANTSCOPE_THOROUGH=1 widens the sweeps from seconds to minutes.
THOROUGH = bool(os.environ.get("QUANTSCOPE_THOROUGH"))
SETTINGS = {
    "int8": {},
    "uint8": {"activation_type": QuantType.QUInt8},
    "per-channel": {"activation_type": QuantType.QUInt8, "per_channel": True},
    "symmetric": {"extra_options": {"ActivationSymmetric": True}},
    "16-bit": {"activation_type": QuantType.QUInt16},
    "qoperator": {"activation_type": QuantType.QUInt8, "quant_format": QuantFormat.QOperator},
}
FLOAT_MODELS = ["squeezenet_fp32", "mnist_8", "yunet_n_320", "fastestdet", "sinet_portrait", "vit_tracker"]
FLOAT_MODELS += ["super_resolution_10", "magika_standard_v3_3"]


@pytest.fixture
def diagnose(cli, tmp_path):
    def run(model, *options):
        onnx.save(model, tmp_path / "diagnosed.onnx")
        return cli.json("diagnose", tmp_path / "diagnosed.onnx", *options)

    return run


def pinned(model):
    """With every dynamic dimension of the inputs set to 1."""
    for value in model.graph.input:
        for dim in value.type.tensor_type.shape.dim:
            if not dim.HasField("dim_value"):
                dim.dim_value = 1
    return model


def real_models(corpus, folder, settings):
    """The corpus's quantized models, and its float ones through the Python quantizer."""
    published = sorted((corpus / "models" / "quantized").glob("*.onnx"))
    assert published
    for path in published:
        yield path.name, pinned(onnx.load(path))
    for index, name in enumerate(FLOAT_MODELS):
        model = pinned(onnx.load(corpus / "models" / "float" / f"{name}.onnx"))
        if model.opset_import[0].version < 13:
            model = onnx.version_converter.convert_version(model, 13)
        for setting in settings if THOROUGH else [settings[index % len(settings)]]:
            yield f"{name} {setting}", python_quantized(model, folder, **SETTINGS[setting])


def operator_models(quantizations, apart):
    """Every form. Those in `apart` fail in the runtime or need another opset, and get a model each."""
    for quantization in quantizations:
        alone = [name for name, form in FORMS.items() if name in apart or form.opset != 21]
        yield quantization, combined_model([form for name, form in FORMS.items() if name not in alone], *quantization)
        yield from (((name, quantization), form_model(FORMS[name], *quantization)) for name in alone)


def random_models(count):
    return ((seed, RandomGraph(seed).model()) for seed in range(count * (10 if THOROUGH else 1)))


def cpu_agreement(diagnose, models, cpu="host"):
    agreement = Agreement()
    for label, untagged in models:
        model = tagged(untagged)
        truth = on_cpu(model, qdqisint8allowed=1) if cpu == "arm" else on_cpu(model)
        agreement.add(label, diagnose(model, "--target-option", f"cpu={cpu}")["nodes"], truth)
    return agreement


def htp_agreement(diagnose, models):
    agreement = Agreement()
    for label, untagged in models:
        model = tagged(untagged)
        agreement.add(label, diagnose(model, "--target", "qnn-htp")["nodes"], on_htp(model)[0])
    return agreement


def test_cpu_on_every_operator(diagnose):
    quantizations = [("uint8",), ("int8", True), ("uint16",)]
    apart = {"AveragePool-dilations", "Resize-cubic"}
    cpu_agreement(diagnose, operator_models(quantizations, apart)).check(least=1)


@pytest.mark.parametrize("cpu", ["host", "arm"])
def test_cpu_on_random_graphs(diagnose, cpu):
    agreement = cpu_agreement(diagnose, random_models(30), cpu)
    agreement.check()
    assert min(agreement.counts["integer"], agreement.counts["float"]) > 100


def test_cpu_on_real_models(diagnose, corpus, tmp_path):
    cpu_agreement(diagnose, real_models(corpus, tmp_path, list(SETTINGS))).check()


def test_cpu_names_the_kernels_of_mobilenet(cli, corpus):
    path = corpus / "models" / "quantized" / "mobilenet_v2_qdq.onnx"
    predicted = [node["kernel"] for node in cli.json("diagnose", path)["nodes"] if node["status"] == "integer"]
    assert Counter(predicted) == kernels(path)


def sqnr_when_fused(model):
    feed = random_feed(model)
    return sqnr(plain_run(model, feed)[0], session(model).run(None, feed)[0])


def faulty_cluster(op="Conv", bias_factor=1, clip_scale=None, block=0, axis=None, **attributes):
    b = Builder()
    is_conv = op == "Conv"
    inputs = [
        b.qdq(b.input((1, 8, 4, 4) if is_conv else (4, 8))),
        b.weight((8, 8, 1, 1) if is_conv else (8, 8), axis=axis, block=block),
    ]
    if axis is not None and not block:
        scales = next(tensor for tensor in b.initializers if list(tensor.dims) == [8] and tensor.data_type == 1)
        scales.CopyFrom(onnx.numpy_helper.from_array(b.random.uniform(0.002, 0.02, 8).astype("f"), scales.name))
    elif op != "MatMul":
        inputs.append(b.bias(8, step("uint8") * WEIGHT_SCALE * bias_factor))
    y = b.node(op, inputs, **attributes)
    if clip_scale:
        return b.model([b.qdq(b.node("Clip", [y, b.constant(0, "f"), b.constant(6, "f")]), "uint8", clip_scale, 0)])
    return b.model([b.qdq(y)])


def weight_only(block):
    b = Builder()
    return b.model([b.node("MatMul", [b.input((4, 1024)), b.weight((1024, 16), "int4", 0, block=block)])])


@pytest.mark.parametrize(
    ("model", "status", "rule"),
    [
        (faulty_cluster(), "integer", "quantized-kernel"),
        (faulty_cluster(bias_factor=4), "unsafe", "bias-scale"),
        (faulty_cluster("Gemm", alpha=3.0), "unsafe", "bias-scale"),
        (faulty_cluster("Gemm", bias_factor=3, alpha=3.0), "integer", "quantized-kernel"),
        (faulty_cluster(axis=0), "integer", "quantized-kernel"),
        (faulty_cluster(axis=1), "unsafe", "channel-axis"),
        (faulty_cluster("MatMul", axis=0), "unsafe", "channel-axis"),
        (faulty_cluster("MatMul", axis=0, block=4), "rejected", "blocked-weight"),
        (faulty_cluster(clip_scale=6 / 255), "integer", "quantized-kernel"),
        (faulty_cluster(clip_scale=6.005 / 255), "rejected", "clip-overshoot"),
        (weight_only(128), "integer", "quantized-kernel"),
        (weight_only(512), "unsafe", "blocked-weight"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_cpu_clusters_that_fuse_and_go_wrong(diagnose, model, status, rule):
    try:
        actual = "integer" if sqnr_when_fused(model) > 25 else "unsafe"
    except Exception:
        actual = "rejected"
    verdict = next(node for node in diagnose(model, "--verify")["nodes"] if node["macs"])
    assert (actual, verdict["status"], verdict["rule"], verdict["verification"]) == (status, status, rule, "confirmed")


def softmax(dtype, length, steps, input_scale=0.05, qoperator=False):
    b = Builder()
    x, zero = b.input((256, length)), -128 if dtype == "int8" else 0
    if not qoperator:
        return b.model([b.qdq(b.node("Softmax", [b.qdq(x, dtype, input_scale)]), dtype, 1 / steps, zero)])
    before, after = b.parameters(dtype, input_scale), b.parameters(dtype, 1 / steps, zero)
    codes = b.node("com.microsoft.QLinearSoftmax", [b.node("QuantizeLinear", [x, *before]), *before, *after], opset=13)
    return b.model([b.node("DequantizeLinear", [codes, *after])])


def cropping_resize(value, zero, end):
    b = Builder()
    inputs = [b.qdq(b.input((1, 2, 4, 4)), zero=zero), b.constant([0, 0, 0, 0, 1, 1, end, end], "f")]
    inputs += ["", b.constant([1, 2, 8, 8], "int64")]
    y = b.node("Resize", inputs, coordinate_transformation_mode="tf_crop_and_resize", extrapolation_value=value)
    return b.model([b.qdq(y, zero=zero)])


@pytest.mark.parametrize(
    ("model", "rule"),
    [
        (softmax("uint8", 1, 255), "softmax-overflow"),
        (softmax("uint8", 1, 255, qoperator=True), "softmax-overflow"),
        (softmax("uint8", 1, 147), None),
        (softmax("uint8", 4, 596), "softmax-overflow"),
        (softmax("uint8", 4, 592), None),
        (softmax("int8", 2, 256), "softmax-wrap"),
        (softmax("int8", 2, 256, qoperator=True), "softmax-wrap"),
        (softmax("int8", 2, 256, input_scale=0.02), None),
        (softmax("int8", 2, 255), None),
        (softmax("uint8", 2, 256), None),
        (cropping_resize(3.0, 0, 1.5), "resize-extrapolation"),
        (cropping_resize(0.0, 128, 1.5), "resize-extrapolation"),
        (cropping_resize(0.0, 0, 1.5), None),
        (cropping_resize(3.0, 128, 1.0), None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_cpu_kernels_that_are_wrong_for_some_inputs(diagnose, model, rule):
    feed = {name: (values - 1) * 8 for name, values in random_feed(model).items()}
    floats = onnx.load_from_string(model.SerializeToString())
    for node in floats.graph.node:
        if node.op_type == "QLinearSoftmax":
            codes, *parameters = node.input
            floats.graph.node.append(onnx.helper.make_node("DequantizeLinear", [codes, *parameters[:2]], ["real"]))
            floats.graph.node.append(onnx.helper.make_node("Softmax", ["real"], ["soft"]))
            node.CopyFrom(onnx.helper.make_node("QuantizeLinear", ["soft", *parameters[2:]], node.output))
    is_wrong = sqnr(plain_run(floats, feed)[0], session(model, qdqisint8allowed=1).run(None, feed)[0]) < 25
    findings = diagnose(model, "--target-option", "qdqisint8allowed=1")["findings"]
    assert is_wrong == bool(rule)
    assert [(finding["rule"], finding["status"]) for finding in findings] == ([(rule, "unsafe")] if rule else [])


def test_verifying_accepts_whichever_of_two_equal_nodes_the_runtime_keeps(diagnose):
    b = Builder()
    x = b.input((4, 4))
    twins = [b.node("Tanh", [x]) for _ in range(3)]
    for order in (twins, twins[::-1]):
        verification = diagnose(b.model([b.node("Concat", order, axis=0)]), "--verify")["verification"]
        assert (verification["contradicted"], verification["unchecked"]) == (0, 0)
        b.nodes.pop()


def test_equal_constants_are_not_shared_inside_a_branch(diagnose):
    axes = "Constant <value = int64[1] {0}> ()"
    model = onnx.parser.parse_model(f"""<ir_version: 8, opset_import: ["": 16]>
        g (float[4] x, bool c) => (float[2,4] y) {{ y = If (c) <
            then_branch = t () => (float[2,4] r) {{
                a = {axes} b = {axes} p = Unsqueeze (x, a) q = Unsqueeze (x, b) r = Concat <axis = 0> (p, q) }},
            else_branch = e () => (float[2,4] s) {{
                d = {axes} u = Unsqueeze (x, d) v = Unsqueeze (x, d) s = Concat <axis = 0> (u, v) }}> }}""")
    nodes = [node for node in diagnose(model, "--verify")["nodes"] if node["op"] == "Unsqueeze"]
    assert sorted(node["status"] for node in nodes) == ["absorbed", "float", "float", "float"]
    assert {node["verification"] for node in nodes} == {"confirmed"}


def test_verifying_a_model_with_branches(cli, corpus):
    verification = cli.json("diagnose", corpus / "models" / "float" / "silero_vad.onnx", "--verify")["verification"]
    assert verification["contradicted"] == 0 and verification["confirmed"] > 600


@pytest.mark.parametrize(("groups", "limit"), [(1, 127), (1, 64), (8, 127), (4, 127)])
def test_cpu_saturation_is_found_where_this_cpu_saturates(diagnose, groups, limit):
    b = Builder()
    codes = b.constant([[[[limit] * 3] * 3] * (8 // groups)] * 8, "int8")
    weight = b.node("DequantizeLinear", [codes, *b.parameters("int8", 0.001)])
    conv = b.node("Conv", [b.qdq(b.input((1, 8, 4, 4)), "uint8", 0.001, 0), weight], group=groups)
    model = b.model([b.qdq(conv, "uint8", 0.01 / groups, 0)])
    saturates = sqnr_when_fused(model) < 25
    assert [finding["rule"] for finding in diagnose(model)["findings"]] == (["saturation"] if saturates else [])


def test_htp_on_every_operator(diagnose):
    quantizations = [("uint8",), (None,), ("uint16", True), ("int8",)][: 4 if THOROUGH else 1]
    apart = {"PRelu-constant", "LRN", "GridSample"}
    apart |= {"InstanceNormalization", "InstanceNormalization-operand"}
    htp_agreement(diagnose, operator_models(quantizations, apart)).check()


def test_htp_on_random_graphs(diagnose):
    agreement = htp_agreement(diagnose, random_models(8))
    agreement.check()
    assert min(agreement.counts["integer"], agreement.counts["float"]) > 10


@pytest.mark.skipif(not THOROUGH, reason="compiling them takes minutes; set QUANTSCOPE_THOROUGH=1")
def test_htp_on_real_models(diagnose, corpus, tmp_path):
    htp_agreement(diagnose, real_models(corpus, tmp_path, ["int8", "per-channel", "16-bit"])).check()


@pytest.mark.parametrize("offload", ["0", "1"])
def test_htp_partitions_and_host_io(diagnose, offload):
    b = Builder()
    x = b.qdq(b.input((1, 8)))
    for op in ["Tanh", "Celu", "Sigmoid", "Softsign", "Abs"]:
        x = b.qdq(b.node(op, [x]))
    model = tagged(b.model([x]))
    truth, partitions = on_htp(model, offload_graph_io_quantization=offload)
    options = ["--target", "qnn-htp", "--target-option", f"offload_graph_io_quantization={offload}"]
    report = diagnose(model, *options, "--verify", "--provider-library", qnn().get_library_path())
    assert report["summary"]["partitions"] == partitions == 3
    on_host = {node["name"] for node in report["nodes"] if node["status"] in ("fallback", "host-io")}
    assert on_host == {name for name, place in truth.items() if place == "fallback"}
    assert report["verification"]["confirmed"] == len(model.graph.node)


def compare_with_opencv(diagnose, untagged, numbers=True):
    """Checks the verdicts against OpenCV's layers and numbers, and returns how many Int8 layers there are."""
    model = tagged(untagged)
    feed = random_feed(model)
    verdicts = diagnose(model, "--target", "opencv-timvx")["nodes"]
    statuses = {verdict["status"] for verdict in verdicts}
    layers, outputs = in_opencv(model, feed)
    assert (layers is None) == ("rejected" in statuses)
    if layers is None:
        return 0
    actual = {tag_in(name): kind for name, kind in layers.items() if kind.endswith("Int8") and kind != "ConstInt8"}
    assert {verdict["name"]: verdict["kernel"] for verdict in verdicts if verdict["kernel"].endswith("Int8")} == actual
    assert not numbers or (sqnr(plain_run(model, feed)[0], outputs[0]) < 12) == ("unsafe" in statuses)
    return len(actual)


@pytest.mark.parametrize(
    "name",
    ["Conv", "Conv-channel", "Conv-depthwise", "Conv-1d", "MatMul", "MatMul-activations", "Gemm", "Gemm-alpha"]
    + ["Add", "Add-constant", "Mul", "Mul-constant", "Sigmoid", "LeakyRelu", "Softmax", "Softmax-axis1"]
    + ["AveragePool", "Concat", "Split"],
)
def test_opencv_layers_of_qoperator_nodes(diagnose, tmp_path, name):
    model = python_quantized(form_model(FORMS[name], None), tmp_path, quant_format=QuantFormat.QOperator)
    compare_with_opencv(diagnose, model)


def test_opencv_makes_no_int8_layers_of_qdq(diagnose, tmp_path):
    model = residual_network()
    for node in model.graph.node:
        if node.op_type == "Conv":
            node.attribute.append(onnx.helper.make_attribute("kernel_shape", [3, 3]))
    assert compare_with_opencv(diagnose, python_quantized(model, tmp_path)) == 0

    assert compare_with_opencv(diagnose, python_quantized(model, tmp_path, quant_format=QuantFormat.QOperator)) > 10


@pytest.mark.parametrize(
    ("rows", "settings"),
    [
        (1, {}),
        (2, {}),
        (2, {"extra_options": {"QuantizeBias": False}}),
        (2, {"quant_format": QuantFormat.QOperator}),
        (2, {"quant_format": QuantFormat.QOperator, "extra_options": {"WeightSymmetric": False}}),
        (
            2,
            {
                "quant_format": QuantFormat.QOperator,
                "activation_type": QuantType.QUInt8,
                "weight_type": QuantType.QUInt8,
            },
        ),
        (2, {"weight_type": QuantType.QInt4}),
    ],
)
def test_opencv_wrong_results_are_unsafe(diagnose, tmp_path, rows, settings):
    b = Builder()
    model = b.model([b.node("Gemm", [b.input((rows, 6)), b.floats((6, 8), -0.1, 0.4), b.floats(8, -3, 3)])])
    compare_with_opencv(diagnose, python_quantized(model, tmp_path, **settings))


def test_opencv_layers_of_real_models(diagnose, corpus, tmp_path):
    # ONNX Runtime is no reference for this one's numbers, since it may saturate.
    assert compare_with_opencv(diagnose, onnx.load(corpus / "models/quantized/shufflenet_v2_int8.onnx"), False) > 60
    for name in ["squeezenet_fp32", "yunet_n_320"]:
        model = onnx.version_converter.convert_version(onnx.load(corpus / f"models/float/{name}.onnx"), 13)
        assert compare_with_opencv(diagnose, python_quantized(model, tmp_path, quant_format=QuantFormat.QOperator)) > 25


def test_fail_on_gates_a_job(cli, tmp_path):
    path = tmp_path / "model.onnx"
    onnx.save(form_model(FORMS["Tanh"], "uint8"), path)
    cli.run("diagnose", path, "--fail-on", "fallback")
    cli.run("diagnose", path, "--fail-on", "float", exit_code=1)
    cli.run("diagnose", path, "--fail-on", "no-quantized-kernel", exit_code=1)
    cli.run("diagnose", path, "--target", "qnn-htp", "--fail-on", "float")
    cli.run("diagnose", path, "--target", "tensorrt", "--fail-on", "fallback", exit_code=1)
    cli.run("diagnose", path, "--verify", "--fail-on", "contradicted")
    assert "flaot" in cli.run("diagnose", path, "--fail-on", "flaot", exit_code=2).stderr
    assert "tensorrt-rtx" in cli.run("diagnose", path, "--target", "tensorrt", "--verify", exit_code=2).stderr


def test_verify_contradicts_a_wrong_target_file(cli, tmp_path):
    onnx.save(form_model(FORMS["Tanh"], "uint8"), tmp_path / "model.onnx")
    (tmp_path / "hopeful.json").write_text(
        """{"format": "quantscope-target", "version": 1, "id": "hopeful", "extends": "ort-cpu",
            "operators": [{"ops": "Tanh", "forms": ["float", "qdq"]}]}"""
    )
    options = ["--target", tmp_path / "hopeful.json", "--verify", "--fail-on", "contradicted"]
    report = cli.json("diagnose", tmp_path / "model.onnx", *options, exit_code=1)
    tanh = next(node for node in report["nodes"] if node["op"] == "Tanh")
    assert (tanh["status"], tanh["verification"]) == ("integer", "contradicted")
