"""Each operator in each format: the file has the expected form, and ONNX Runtime's result is close to float."""

import cv2
import numpy as np
import onnx
import pytest
from float_graphs import Net
from onnxruntime import quantization as peer
from quantizer_bench import Result
from runtimes import Reader

IMAGE = [1, 8, 6, 6]


def unary(kind, *constants, low=-1.0, **attributes):
    def build(n):
        operands = [n.ints(*c) if isinstance(c, list) else c if c == "" else n.const(c) for c in constants]
        return n.op(kind, n.input(IMAGE, low), *operands, **attributes)

    return build


def normalization(kind, size, **attributes):
    return lambda n: n.op(kind, n.input(IMAGE), n.const(n.rng.uniform(0.5, 1.5, size)), n.weight(size), **attributes)


def lstm(n):
    weights = n.weight(2, 32, 6), n.weight(2, 32, 8), n.weight(2, 64)
    return n.op("LSTM", n.input([5, 1, 6]), *weights, hidden_size=8, direction="bidirectional")


def embedding(n):
    ids, segments = n.input([1, 6], 0, 20, np.int32), n.input([1, 6], 0, 2, np.int32)
    tables = n.weight(20, 16), n.weight(6, 16), n.weight(2, 16), n.const(n.rng.uniform(0.5, 1.5, 16)), n.weight(16)
    return n.op("com.microsoft.EmbedLayerNormalization", ids, segments, *tables, outputs=2)[0]


def lookup(n):
    return n.op("Gather", n.weight(20, 64), n.input([2, 5], 0, 20, np.int64))


GRAPHS = {
    "Conv": lambda n: n.conv(n.input(IMAGE), 8, 4),
    "DepthwiseConv": lambda n: n.conv(n.input(IMAGE), 8, 8, group=8),
    "ConvTranspose": lambda n: n.op("ConvTranspose", n.input(IMAGE), n.weight(8, 4, 2, 2), n.weight(4), strides=[2, 2]),
    "Gemm": lambda n: n.op("Gemm", n.input([3, 64]), n.weight(5, 64), n.weight(5), transB=1),
    "ScaledGemm": lambda n: n.op("Gemm", n.input([3, 64]), n.weight(64, 5), n.weight(1, 5), alpha=0.5, beta=2.0),
    "MatMul": lambda n: n.op("MatMul", n.input([2, 3, 64]), n.weight(64, 5)),
    "ActivationMatMul": lambda n: n.op("MatMul", n.input([2, 3, 8]), n.input([2, 8, 5])),
    "Relu": lambda n: n.op("Relu", n.conv(n.input(IMAGE), 8, 4)),
    "Clip": lambda n: n.op("Clip", n.conv(n.input(IMAGE), 8, 4), n.const(0), n.const(0.5)),
    "Add": lambda n: n.op("Add", n.input(IMAGE), n.input(IMAGE, 0, 3)),
    "Mul": lambda n: n.op("Mul", n.input(IMAGE), n.weight(8, 1, 1)),
    "Concat": lambda n: n.op("Concat", n.input(IMAGE), n.input(IMAGE, 0, 2), axis=1),
    "Where": lambda n: n.op("Where", n.input(IMAGE, dtype=np.bool_), n.input(IMAGE), n.input(IMAGE, 0, 2)),
    "Split": lambda n: n.op("Split", n.input(IMAGE), axis=1, outputs=2),
    "Reshape": unary("Reshape", [8, 36]),
    "Transpose": unary("Transpose", perm=[0, 2, 3, 1]),
    "Squeeze": unary("Squeeze", [0]),
    "Unsqueeze": unary("Unsqueeze", [0]),
    "Resize": lambda n: n.op("Resize", n.input(IMAGE), "", n.const([1, 1, 2, 2])),
    "MaxPool": unary("MaxPool", kernel_shape=[2, 2]),
    "AveragePool": unary("AveragePool", kernel_shape=[2, 2], low=0),
    "GlobalAveragePool": unary("GlobalAveragePool", low=0),
    "Gather": unary("Gather", [1, 3], axis=1),
    "Slice": unary("Slice", [1], [5], [1]),
    "Pad": unary("Pad", [0, 0, 1, 1, 0, 0, 1, 1]),
    "ValuePad": unary("Pad", [0, 0, 1, 1, 0, 0, 1, 1], 2.0),
    "Softmax": unary("Softmax", axis=1),
    "Sigmoid": unary("Sigmoid"),
    "LeakyRelu": unary("LeakyRelu"),
    "Tanh": unary("Tanh"),
    "HardSwish": unary("HardSwish"),
    "InstanceNormalization": normalization("InstanceNormalization", 8),
    "LayerNormalization": normalization("LayerNormalization", 6),
    "BatchNormalization": lambda n: n.op(
        "BatchNormalization", n.input(IMAGE), *(n.const(n.rng.uniform(0.5, 1.5, 8)) for _ in range(4))
    ),
    "Lookup": lookup,
    "LookupTranspose": lambda n: n.op("Transpose", lookup(n)),
    "LSTM": lstm,
    "Attention": lambda n: n.op(
        "com.microsoft.Attention", n.input([1, 5, 16]), n.weight(16, 48), n.weight(48), num_heads=2
    ),
    "EmbedLayerNormalization": embedding,
}

MOVEMENT = ["Reshape", "Transpose", "Squeeze", "Unsqueeze", "Resize", "MaxPool", "Split", "Gather", "Slice"]
MOVEMENT += ["Pad", "ValuePad"]
BLOCKS = ["LSTM", "Attention", "EmbedLayerNormalization"]
NPU_ONLY = ["Tanh", "HardSwish"]


def quantized(bench, name, *options, calibrated=True):
    net = Net()
    return bench.net(net, GRAPHS[name](net), *options, calibrated=calibrated), net.nodes


@pytest.mark.parametrize("name", [name for name in GRAPHS if name not in BLOCKS])
def test_qdq(bench, name):
    target = "qnn-htp" if name in NPU_ONLY else "ort-cpu"
    result, source_nodes = quantized(bench, name, "--method", "minmax", "--target", target)
    main = result.nodes[source_nodes[0].name]
    assert result.producers[main.input[name == "Where"]].op_type == "DequantizeLinear"
    assert all(result.producers[output.name].op_type == "DequantizeLinear" for output in result.model.graph.output)
    assert not result.ops["Relu"] and not result.ops["Clip"]
    assert result.sqnr() > 30


QOPERATORS = {
    **{name: "QLinearConv" for name in ["Conv", "DepthwiseConv", "Relu", "Clip"]},
    **{name: "QLinear" + name for name in ["Add", "Mul", "MatMul", "Concat", "Where"]},
    **{name: "QLinear" + name for name in ["LeakyRelu", "Sigmoid", "Softmax", "GlobalAveragePool", "AveragePool"]},
    **{name: name.removeprefix("Value") for name in MOVEMENT},
    "ActivationMatMul": "QLinearMatMul",
    "Gemm": "QGemm",
    "ScaledGemm": "QGemm",
    "Lookup": "Gather",
}


@pytest.mark.parametrize("activations", ["uint8", "int8"])
@pytest.mark.parametrize("name", QOPERATORS)
def test_qoperator(bench, name, activations):
    result, _ = quantized(bench, name, "--format", "qoperator", "--method", "minmax", "--activations", activations)
    assert set(result.ops) - {"QuantizeLinear", "DequantizeLinear"} == {QOPERATORS[name]}
    assert result.producers[result.model.graph.output[0].name].op_type == "DequantizeLinear"
    assert result.sqnr() > 30


def test_qoperator_argmax_reads_codes(bench):
    net = Net()
    result = bench.net(net, net.op("ArgMax", net.conv(net.input(IMAGE), 8, 4), axis=1), "--format", "qoperator")
    assert result.producers[result.nodes["ArgMax"].input[0]].op_type == "QLinearConv"
    assert np.mean(np.array(result.outputs()) == np.array(result.float_outputs())) > 0.95


DYNAMIC = {
    "Conv": "ConvInteger",
    "DepthwiseConv": "ConvInteger",
    "MatMul": "MatMulInteger",
    "Gemm": "MatMulInteger",
    "ScaledGemm": "MatMulInteger",
    "Attention": "QAttention",
    "LSTM": "DynamicQuantizeLSTM",
    "EmbedLayerNormalization": "QEmbedLayerNormalization",
    "Lookup": "DequantizeLinear",
    "LookupTranspose": "DequantizeLinear",
}


@pytest.mark.parametrize("granularity", ["tensor", "channel"])
@pytest.mark.parametrize("name", DYNAMIC)
def test_dynamic(bench, name, granularity):
    result, _ = quantized(bench, name, "--format", "dynamic", "--granularity", granularity, calibrated=False)
    assert result.ops[DYNAMIC[name]] == 1
    if name.startswith("Lookup"):
        assert result.model.graph.node[-1].op_type == "DequantizeLinear"
    assert 28 < result.sqnr() < 70


def test_qoperator_embedding(bench):
    result, _ = quantized(bench, "EmbedLayerNormalization", "--format", "qoperator")
    assert list(result.ops) == ["QEmbedLayerNormalization"]
    assert result.sqnr() > 30


WEIGHT_SQNR = {
    "int8": 38,
    "uint8": 38,
    "int16": 80,
    "uint16": 80,
    "int4": 15,
    "uint4": 15,
    "float16": 60,
    "float8e4m3fn": 27,
}


@pytest.mark.parametrize("name", ["Conv", "Gemm", "MatMul", "Lookup", *BLOCKS])
@pytest.mark.parametrize(
    ("weights", "granularity"),
    [
        *((weights, "channel") for weights in WEIGHT_SQNR),
        ("int8", "tensor"),
        ("uint8", "block:16"),
        ("int4", "block:48"),
        ("uint4", "block:32"),
    ],
)
def test_weight_only(bench, name, weights, granularity):
    result, _ = quantized(
        bench, name, "--format", "weight-only", "--weights", weights, "--granularity", granularity, calibrated=False
    )
    largest = max(result.tensors.values(), key=lambda tensor: np.prod(tensor.dims))
    if packed := [node for node in result.nodes.values() if node.op_type == "MatMulNBits"]:
        assert onnx.helper.get_node_attr_value(packed[0], "bits") == int(weights[-1])
    else:
        assert onnx.TensorProto.DataType.Name(largest.data_type).lower() == weights
    assert not result.ops["QuantizeLinear"]
    # A block passes its errors through several products.
    assert result.sqnr() > WEIGHT_SQNR[weights] - 6 * (name in BLOCKS)


@pytest.mark.parametrize(
    ("activations", "weights", "least"),
    [
        ("uint16", "int8", 40),
        ("int16", "int16", 70),
        ("uint16", "uint16", 70),
        ("uint8", "int4", 15),
        ("uint8", "uint8", 32),
        ("float8e4m3fn", "float8e4m3fn", 20),
    ],
)
def test_static_types(bench, activations, weights, least):
    net = Net()
    features = net.op("Flatten", net.op("Relu", net.conv(net.input(IMAGE), 8, 4)))
    output = net.op("Gemm", features, net.weight(144, 5, spread=0.1), net.weight(5))
    result = bench.net(net, output, "--activations", activations, "--weights", weights, "--method", "minmax")
    quantizers = [node for node in result.nodes.values() if node.op_type == "QuantizeLinear"]
    assert {onnx.TensorProto.DataType.Name(result.tensors[node.input[2]].data_type).lower() for node in quantizers} == {
        activations
    }
    assert result.stored_type("Conv", 1) == result.stored_type("Gemm", 1) == weights
    assert result.sqnr() > least


def test_float16_casts_only_at_the_ends(bench):
    net = Net()
    output = net.conv(
        net.op("Resize", net.op("Relu", net.conv(net.input(IMAGE), 8, 4)), "", net.const([1, 1, 2, 2])), 4, 4
    )
    result = bench.net(net, output, "--activations", "float16", calibrated=False)
    assert result.ops["Cast"] == 2
    assert result.tensors[result.nodes["Conv"].input[1]].data_type == onnx.TensorProto.FLOAT16
    assert result.sqnr() > 55


@pytest.mark.parametrize("shape", [[3, 80], [2, 3, 80], ["batch", 3, 80]])
@pytest.mark.parametrize("weights", ["int4", "uint4"])
def test_four_bit_matmul_with_bias_runs_as_matmulnbits(bench, shape, weights):
    net = Net()
    output = net.op("Add", net.op("MatMul", net.input(shape), net.weight(80, 8)), net.weight(8))
    result = bench.net(net, output, "--weights", weights, "--granularity", "block:32", calibrated=False)
    assert result.kernels()["MatMulNBits"] == 1
    assert result.sqnr() > 17


@pytest.mark.parametrize("block", [4, 12, 32])
def test_blockwise_int8_is_right_in_opencv(bench, block):
    net = Net()
    output = net.op(
        "Gemm", net.op("Flatten", net.conv(net.input(IMAGE), 8, 8)), net.weight(5, 288), net.weight(5), transB=1
    )
    options = ["--format", "weight-only", "--granularity", f"block:{block}", "--target", "opencv-timvx"]
    result = bench.net(net, output, *options, calibrated=False)
    assert sum(any(a.name == "block_size" for a in node.attribute) for node in result.nodes.values()) == 2
    network = cv2.dnn.readNetFromONNX(str(result.path))
    network.setInput(result.samples[0]["x"])
    np.testing.assert_allclose(network.forward(), result.outputs()[0][0], atol=1e-4)


def parameters(result, node):
    """The scale and zero point of each quantized input and output of a node."""
    readers = [reader for reader in result.nodes.values() if reader.input[0] in result.nodes[node].output]
    around = [result.producers.get(name) for name in result.nodes[node].input] + readers
    return [
        [result.value(name).ravel() for name in each.input[1:]]
        for each in around
        if each and "uantizeLinear" in each.op_type
    ]


@pytest.mark.parametrize(
    ("name", "activations", "weights", "per_channel", "reduced", "symmetric"),
    [
        *((name, "uint8", "int8", True, False, False) for name in ["Conv", "ConvTranspose", "Gemm", "MatMul", "Split"]),
        *((name, "uint8", "int8", True, False, False) for name in ["Relu", "Clip", "Add", "Mul", "Sigmoid", "Softmax"]),
        ("Conv", "int8", "int8", False, False, False),
        ("Conv", "int8", "int8", True, True, True),
        ("Conv", "uint8", "uint8", False, False, False),
        ("Conv", "uint8", "uint8", True, False, True),
        ("Gemm", "uint16", "int16", False, False, False),
        ("Gemm", "int16", "int8", True, False, True),
    ],
)
def test_parameters_match_the_python_quantizer(bench, name, activations, weights, per_channel, reduced, symmetric):
    settings = f"reduced_range={reduced},symmetric_activations={symmetric}".lower()
    options = ["--method", "minmax", "--activations", activations, "--weights", weights, "--set", settings]
    ours, source_nodes = quantized(bench, name, *options, "--granularity", "channel" if per_channel else "tensor")
    types = {"uint8": "QUInt8", "int8": "QInt8", "uint16": "QUInt16", "int16": "QInt16"}
    path = bench.folder / "peer.onnx"
    peer.quantize_static(
        ours.source,
        path,
        Reader(ours.samples),
        per_channel=per_channel,
        reduce_range=reduced,
        activation_type=peer.QuantType[types[activations]],
        weight_type=peer.QuantType[types[weights]],
        extra_options={"ActivationSymmetric": symmetric},
    )
    theirs = Result(path, {"notes": []}, ours.source, ours.samples)
    expected, actual = (parameters(result, source_nodes[0].name) for result in (theirs, ours))
    assert len(actual) == len(expected) >= 2
    for (scale, zero_point), (peer_scale, peer_zero_point) in zip(actual, expected, strict=True):
        np.testing.assert_allclose(scale, peer_scale, rtol=1e-5)
        np.testing.assert_array_equal(zero_point, peer_zero_point)
