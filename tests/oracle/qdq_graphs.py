"""Builds small QDQ models: one for each operator form that the target tables speak of, and random ones."""

from dataclasses import dataclass, field

import ml_dtypes
import numpy as np
import onnx
from onnx import helper, numpy_helper

TYPES = {
    "uint8": np.uint8,
    "int8": np.int8,
    "uint16": np.uint16,
    "int16": np.int16,
    "int4": ml_dtypes.int4,
    "uint4": ml_dtypes.uint4,
}


def middle(dtype):
    return {"uint8": 128, "uint16": 32768, "uint4": 8}.get(dtype, 0)


def step(dtype):
    return 0.0002 if "16" in dtype else 0.05


class Builder:
    def __init__(self, opset=21, seed=0):
        self.opset = opset
        self.random = np.random.default_rng(seed)
        self.nodes, self.inputs, self.initializers = [], [], []

    def input(self, shape, dtype=np.float32):
        name = f"x{len(self.inputs)}"
        self.inputs.append(helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape))
        return name

    def constant(self, value, dtype=None):
        name = f"c{len(self.initializers)}"
        self.initializers.append(numpy_helper.from_array(np.asarray(value, dtype), name))
        return name

    def floats(self, shape, low=-0.5, high=0.5):
        return self.constant(self.random.uniform(low, high, shape), np.float32)

    def node(self, op, inputs, outputs=1, **attributes):
        domain, _, op = op.rpartition(".")
        name = f"{op}_{len(self.nodes)}"
        names = [f"{name}_out{i}" for i in range(outputs)]
        self.nodes.append(helper.make_node(op, inputs, names, name, domain=domain or None, **attributes))
        return names[0] if outputs == 1 else names

    def parameters(self, dtype, scale=None, zero=None):
        zero = middle(dtype) if zero is None else zero
        return [self.constant(scale or step(dtype), np.float32), self.constant(zero, TYPES[dtype])]

    def qdq(self, x, dtype="uint8", scale=None, zero=None):
        parameters = self.parameters(dtype, scale, zero)
        return self.node("DequantizeLinear", [self.node("QuantizeLinear", [x, *parameters]), *parameters])

    def weight(self, shape, dtype="int8", axis=None, scale=0.01, zero=None, limit=60, block=0):
        """A stored integer tensor behind a DQ. Its codes are small enough for every CPU by default."""
        limit = 7 if "4" in dtype else limit
        codes = self.random.integers(1, limit + 1, shape) * self.random.choice([-1, 1], shape) + middle(dtype)
        scales = () if axis is None else (shape[axis],)
        attributes = {} if axis is None else {"axis": axis}
        if block:
            scales = tuple(-(-size // block) if i == axis else size for i, size in enumerate(shape))
            attributes["block_size"] = block
        inputs = [
            self.constant(codes, TYPES[dtype]),
            self.constant(np.full(scales, scale), np.float32),
            self.constant(np.full(scales, middle(dtype) if zero is None else zero), TYPES[dtype]),
        ]
        return self.node("DequantizeLinear", inputs, **attributes)

    def bias(self, size, scale, per_channel=False):
        scales = (size,) if per_channel else ()
        inputs = [
            self.constant(self.random.uniform(-1, 1, size) / scale, np.int32),
            self.constant(np.full(scales, scale), np.float32),
            self.constant(np.zeros(scales), np.int32),
        ]
        return self.node("DequantizeLinear", inputs, **({"axis": 0} if per_channel else {}))

    def model(self, outputs):
        graph = helper.make_graph(self.nodes, "test", self.inputs, [], self.initializers)
        opsets = [helper.make_opsetid("", self.opset), helper.make_opsetid("com.microsoft", 1)]
        model = onnx.shape_inference.infer_shapes(helper.make_model(graph, opset_imports=opsets, ir_version=10))
        known = {value.name: value for value in model.graph.value_info}
        for name in outputs:
            model.graph.output.append(known.get(name) or helper.make_tensor_value_info(name, 1, None))
        del model.graph.value_info[:]
        return model


@dataclass
class Act:
    """An activation: a graph input behind a Q/DQ pair."""

    shape: tuple = (1, 4, 6, 6)


@dataclass
class Weight:
    shape: tuple
    axis: int | None = None


@dataclass
class Operand:
    """A constant of the activation's type."""

    shape: tuple


@dataclass
class Bias:
    size: int


@dataclass
class Plain:
    """A graph input that is never quantized."""

    shape: tuple
    dtype: type = np.float32


@dataclass
class Form:
    op: str
    inputs: list
    attributes: dict = field(default_factory=dict)
    outputs: int = 1
    opset: int = 21
    # How many of the outputs are float, if not all.
    float_outputs: int | None = None


def ints(*values):
    return np.array(values, np.int64)


def reals(*values):
    return np.array(values, np.float32)


X = Act()
MASK = Plain((1, 4, 6, 6), bool)
UNARY = """Abs Acos Asin Atan Ceil Celu Cos Cosh Elu Erf Exp Floor Gelu HardSigmoid HardSwish Hardmax LeakyRelu Log
    LogSoftmax LpNormalization Mish Neg Reciprocal Relu Round Selu Sigmoid Sign Sin Sinh Softmax Softplus Softsign Sqrt
    Tan Tanh ThresholdedRelu GlobalAveragePool GlobalMaxPool GlobalLpPool Flatten Transpose Trilu Shrink
    com.microsoft.Gelu com.microsoft.QuickGelu"""
REDUCTIONS = "Mean Max Min Sum Prod L1 L2 LogSumExp SumSquare"
POOL = {"kernel_shape": [2, 2]}
TWICE = [X, None, reals(1, 1, 2, 2)]
NORM = [Weight((4,)), Bias(4)]

FORMS = {
    **{op: Form(op, [X]) for op in UNARY.split()},
    **{op: Form(op, [X, X]) for op in ["Add", "Sub", "Mul", "Div", "Pow", "Max", "Min", "Sum", "Mean"]},
    **{f"{op}-constant": Form(op, [X, Operand((4, 1, 1))]) for op in ["Add", "Sub", "Mul", "Div", "PRelu", "Max"]},
    **{f"{op}-three": Form(op, [X, X, X]) for op in ["Max", "Sum", "Mean"]},
    **{op: Form(op, [X, X], float_outputs=0) for op in ["Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual"]},
    **{op: Form(op, [X], float_outputs=0) for op in ["ArgMax", "ArgMin", "IsNaN", "IsInf"]},
    **{op: Form(op, [MASK, MASK], float_outputs=0) for op in ["And", "Or", "Xor"]},
    **{f"Reduce{kind}": Form(f"Reduce{kind}", [X, ints(2, 3)]) for kind in REDUCTIONS.split()},
    "Not": Form("Not", [MASK], float_outputs=0),
    "NonZero": Form("NonZero", [X], float_outputs=0),
    "Add-float-constant": Form("Add", [X, reals(0.5)]),
    "Pow-float-constant": Form("Pow", [X, reals(2)]),
    "Add-rank5": Form("Add", [Act((1, 2, 2, 3, 3))] * 2),
    "Add-rank6": Form("Add", [Act((1, 2, 2, 2, 3, 3))] * 2),
    "Sigmoid-rank5": Form("Sigmoid", [Act((1, 2, 2, 3, 3))]),
    "Sigmoid-rank6": Form("Sigmoid", [Act((1, 2, 2, 2, 3, 3))]),
    "Softmax-rank5": Form("Softmax", [Act((1, 2, 2, 3, 3))]),
    "Softmax-axis1": Form("Softmax", [X], {"axis": 1}),
    "Mod": Form("Mod", [X, X], {"fmod": 1}),
    "ArgMax-last": Form("ArgMax", [X], {"select_last_index": 1}, float_outputs=0),
    "Cast": Form("Cast", [X], {"to": 6}, float_outputs=0),
    "Clip": Form("Clip", [X, np.float32(-1), np.float32(1)]),
    "Clip-computed": Form("Clip", [X, Plain(()), np.float32(1)]),
    "Concat": Form("Concat", [X, X], {"axis": 1}),
    "Split": Form("Split", [X, ints(1, 3)], {"axis": 1}, outputs=2),
    "Reshape": Form("Reshape", [X, ints(4, 36)]),
    "Reshape-rank6": Form("Reshape", [X, ints(2, 2, 2, 3, 2, 3)]),
    "Transpose-rank6": Form("Transpose", [Act((2, 2, 2, 3, 2, 3))]),
    "Squeeze": Form("Squeeze", [X, ints(0)]),
    "Unsqueeze": Form("Unsqueeze", [X, ints(0)]),
    "Slice": Form("Slice", [X, ints(1), ints(3), ints(1)]),
    "Expand": Form("Expand", [X, ints(2, 4, 6, 6)]),
    "Tile": Form("Tile", [X, ints(1, 2, 1, 1)]),
    "Gather": Form("Gather", [X, ints(0, 2)], {"axis": 1}),
    "Gather-table": Form("Gather", [Operand((10, 8)), Plain((3,), np.int64)]),
    "GatherElements": Form("GatherElements", [X, np.zeros((1, 2, 6, 6), np.int64)], {"axis": 1}),
    "GatherND": Form("GatherND", [X, np.zeros((2, 2), np.int64)]),
    "ScatterElements": Form("ScatterElements", [X, np.zeros((1, 1, 6, 6), np.int64), Act((1, 1, 6, 6))], {"axis": 1}),
    "ScatterND": Form("ScatterND", [X, np.zeros((1, 2), np.int64), Act((1, 6, 6))]),
    "Where": Form("Where", [MASK, X, X]),
    "TopK": Form("TopK", [X, ints(2)], outputs=2, float_outputs=1),
    "CumSum": Form("CumSum", [X, np.int64(1)]),
    "CumSum-reverse": Form("CumSum", [X, np.int64(1)], {"reverse": 1}),
    "DepthToSpace": Form("DepthToSpace", [X], {"blocksize": 2}),
    "SpaceToDepth": Form("SpaceToDepth", [X], {"blocksize": 2}),
    "Pad": Form("Pad", [X, ints(0, 0, 1, 1, 0, 0, 1, 1)]),
    **{
        f"Pad-{mode}": Form("Pad", [X, ints(0, 0, 1, 1, 0, 0, 1, 1)], {"mode": mode})
        for mode in ["reflect", "edge", "wrap"]
    },
    "Pad-axes": Form("Pad", [X, ints(1, 1), None, ints(2)]),
    "Resize": Form("Resize", TWICE),
    **{f"Resize-{mode}": Form("Resize", TWICE, {"mode": mode}) for mode in ["linear", "cubic"]},
    **{
        f"Resize-{rounding}": Form(
            "Resize", TWICE, {"coordinate_transformation_mode": "asymmetric", "nearest_mode": rounding}
        )
        for rounding in ["floor", "ceil", "round_prefer_floor", "round_prefer_ceil"]
    },
    "Resize-antialias": Form("Resize", TWICE, {"mode": "linear", "antialias": 1}),
    "Resize-symmetric": Form("Resize", TWICE, {"coordinate_transformation_mode": "half_pixel_symmetric"}),
    "Resize-channels": Form("Resize", [X, None, reals(1, 2, 1, 1)]),
    "MaxPool": Form("MaxPool", [X], POOL),
    "MaxPool-opset22": Form("MaxPool", [X], POOL, opset=22),
    "MaxPool-dilated": Form("MaxPool", [X], {**POOL, "dilations": [2, 2]}),
    "MaxPool-1d": Form("MaxPool", [Act((1, 4, 6))], {"kernel_shape": [2]}),
    "MaxPool-3d": Form("MaxPool", [Act((1, 4, 4, 4, 4))], {"kernel_shape": [2, 2, 2]}),
    "MaxPool-indices": Form("MaxPool", [X], POOL, outputs=2, float_outputs=1),
    "AveragePool": Form("AveragePool", [X], POOL),
    "AveragePool-dilations": Form("AveragePool", [X], {**POOL, "dilations": [1, 1]}),
    "LpPool": Form("LpPool", [X], POOL),
    "LRN": Form("LRN", [X], {"size": 3}),
    "GridSample": Form("GridSample", [X, Act((1, 3, 3, 2))]),
    "Conv": Form("Conv", [X, Weight((8, 4, 3, 3)), Bias(8)]),
    "Conv-channel": Form("Conv", [X, Weight((8, 4, 3, 3), 0), Bias(8)]),
    "Conv-depthwise": Form("Conv", [X, Weight((4, 1, 3, 3), 0), Bias(4)], {"group": 4}),
    "Conv-1d": Form("Conv", [Act((1, 4, 6)), Weight((8, 4, 3), 0)]),
    "Conv-3d": Form("Conv", [Act((1, 4, 4, 4, 4)), Weight((8, 4, 1, 1, 1), 0)]),
    "Conv-operand": Form("Conv", [X, Operand((8, 4, 3, 3))]),
    "Conv-activations": Form("Conv", [X, Act((8, 4, 3, 3))]),
    "ConvTranspose": Form("ConvTranspose", [X, Weight((4, 8, 2, 2), 1), Bias(8)]),
    "ConvTranspose-dilated": Form("ConvTranspose", [X, Weight((4, 8, 2, 2))], {"dilations": [2, 2]}),
    "MatMul": Form("MatMul", [X, Weight((6, 8))]),
    "MatMul-channel": Form("MatMul", [X, Weight((6, 8), 1)]),
    "MatMul-operand": Form("MatMul", [X, Operand((6, 8))]),
    "MatMul-activations": Form("MatMul", [X, X]),
    "MatMul-float-output": Form("MatMul", [X, Weight((6, 8))], float_outputs=0),
    "Gemm": Form("Gemm", [Act((2, 6)), Weight((6, 8)), Bias(8)]),
    "Gemm-channel": Form("Gemm", [Act((2, 6)), Weight((8, 6), 0), Bias(8)], {"transB": 1}),
    "Gemm-alpha": Form("Gemm", [Act((2, 6)), Weight((6, 8)), Bias(8)], {"alpha": 2.0}),
    "Gemm-beta": Form("Gemm", [Act((2, 6)), Weight((6, 8)), Bias(8)], {"beta": 2.0}),
    "Gemm-float-output": Form("Gemm", [Act((2, 6)), Weight((6, 8)), Bias(8)], float_outputs=0),
    "Einsum": Form("Einsum", [X, X], {"equation": "bhij,bhjk->bhik"}),
    "InstanceNormalization": Form("InstanceNormalization", [X, *NORM]),
    "InstanceNormalization-operand": Form("InstanceNormalization", [X, Operand((4,)), Bias(4)]),
    "LayerNormalization": Form("LayerNormalization", [Act((1, 6, 4)), *NORM]),
    "LayerNormalization-operand": Form("LayerNormalization", [Act((1, 6, 4)), Operand((4,)), Bias(4)]),
    "LayerNormalization-axis": Form("LayerNormalization", [Act((1, 6, 4)), Operand((6, 4))], {"axis": 1}),
    "RMSNormalization": Form("RMSNormalization", [Act((1, 6, 4)), Operand((4,))], opset=23),
    "BatchNormalization": Form("BatchNormalization", [X, *NORM, reals(0, 0, 0, 0), reals(1, 1, 1, 1)]),
    "BatchNormalization-operand": Form(
        "BatchNormalization", [X, Operand((4,)), Bias(4), reals(0, 0, 0, 0), reals(1, 1, 1, 1)]
    ),
    "LSTM": Form("LSTM", [Act((3, 1, 4)), Weight((1, 8, 4)), Weight((1, 8, 2))], {"hidden_size": 2}),
    "GRU": Form("GRU", [Act((3, 1, 4)), Weight((1, 6, 4)), Weight((1, 6, 2))], {"hidden_size": 2}),
    "RNN": Form("RNN", [Act((3, 1, 4)), Weight((1, 2, 4)), Weight((1, 2, 2))], {"hidden_size": 2}),
}


def add_form(b, form, dtype, rescale=False, weights="int8"):
    """The operator between Q/DQ pairs of `dtype`, or in float for None. `rescale` gives its output another scale."""
    inputs = []
    per_channel = any(isinstance(spec, Weight) and spec.axis is not None for spec in form.inputs)
    for spec in form.inputs:
        match spec:
            case None:
                inputs.append("")
            case Act():
                inputs.append(b.qdq(b.input(spec.shape), dtype) if dtype else b.input(spec.shape))
            case Plain():
                inputs.append(b.input(spec.shape, spec.dtype))
            case Weight():
                inputs.append(b.weight(spec.shape, weights, spec.axis) if dtype else b.floats(spec.shape))
            case Operand():
                inputs.append(b.weight(spec.shape, dtype, scale=0.01) if dtype else b.floats(spec.shape))
            case Bias():
                inputs.append(b.bias(spec.size, step(dtype) * 0.01, per_channel) if dtype else b.floats(spec.size))
            case _:
                inputs.append(b.constant(spec))
    outputs = b.node(form.op, inputs, form.outputs, **form.attributes)
    outputs = [outputs] if form.outputs == 1 else outputs
    for i in range(form.outputs if form.float_outputs is None else form.float_outputs):
        if dtype:
            outputs[i] = b.qdq(outputs[i], dtype, step(dtype) * (2 if rescale else 1))
    return outputs


def form_model(form, *quantization):
    b = Builder(form.opset)
    return b.model(add_form(b, form, *quantization))


def combined_model(forms, *quantization):
    """Many forms side by side, since one large model is judged much sooner than many small ones."""
    b = Builder()
    return b.model([output for form in forms for output in add_form(b, form, *quantization)])


def residual_network(blocks=3):
    b = Builder(13)

    def conv(x, channels=8):
        return b.node("Conv", [x, b.floats((8, channels, 3, 3), -0.2, 0.2), b.floats(8)], pads=[1] * 4)

    x = b.node("Relu", [conv(b.input((1, 3, 16, 16)), 3)])
    for _ in range(blocks):
        x = b.node("Relu", [b.node("Add", [conv(b.node("Relu", [conv(x)])), x])])
    flat = b.node("Flatten", [b.node("GlobalAveragePool", [b.node("MaxPool", [x], kernel_shape=[2, 2])])])
    return b.model([b.node("Gemm", [flat, b.floats((10, 8)), b.floats(10)], transB=1)])


class RandomGraph:
    """A network of [1, 4, 6, 6] tensors, quantized the way many tools do it, and now and then the wrong way."""

    SHAPE = (1, 4, 6, 6)

    def __init__(self, seed, types=("uint8", "int8", "uint16")):
        self.random = np.random.default_rng(seed)
        self.dtype = str(self.pick(*types[:2], *types))
        self.types = types
        self.b = Builder(self.pick(21, 21, 22) if "16" in self.dtype else self.pick(13, 17, 19, 21, 22), seed)
        self.sloppiness = self.pick(0, 0.05, 0.2)
        # By tensor: its type, scale and zero point.
        self.encodings = {}
        self.tensors = [self.quantized(self.b.input(self.SHAPE))]
        self.unread = []

    def pick(self, *choices):
        return choices[self.random.integers(len(choices))]

    def slips(self):
        return self.random.random() < self.sloppiness

    def quantized(self, x, like=None, from_zero=False):
        if self.slips():
            return x
        dtype = self.pick(*self.types[:2]) if self.slips() else self.dtype
        lowest = int(np.iinfo(TYPES[dtype]).min)
        encoding = (
            dtype,
            step(dtype) * self.pick(0.25, 0.5, 1),
            lowest if from_zero else middle(dtype) + self.pick(0, 3),
        )
        if like in self.encodings and not self.slips():
            encoding = self.encodings[like]
        result = self.b.qdq(x, *encoding)
        if self.slips():
            encoding = (encoding[0], encoding[1] * 2, encoding[2])
            result = self.b.qdq(result, *encoding)
        self.encodings[result] = encoding
        return result

    def take(self):
        x = self.pick(self.tensors[-1], self.tensors[-1], self.pick(*self.tensors))
        self.unread = [other for other in self.unread if other != x]
        return x

    def weighted(self, x, shape, axis, channels):
        axis = self.pick(None, axis)
        weight = (
            self.b.floats(shape) if self.slips() else self.b.weight(shape, "uint8" if self.slips() else "int8", axis)
        )
        if not channels or self.pick(False, False, True):
            return [x, weight]
        if x not in self.encodings or self.slips():
            return [x, weight, self.b.floats(channels)]
        return [x, weight, self.b.bias(channels, self.encodings[x][1] * 0.01, axis is not None)]

    def finished(self, y):
        activation = self.pick(None, None, "Relu", "Clip")
        if activation == "Relu":
            y = self.b.node("Relu", [y])
        elif activation:
            y = self.b.node("Clip", [y, self.b.constant(0, np.float32), self.b.constant(self.pick(6, 60), np.float32)])
        return self.quantized(y, from_zero=bool(activation) and not self.slips())

    def moved(self, op, x, *operands, **attributes):
        y = self.b.node(
            op, [x, *(self.b.constant(value) if value is not None else "" for value in operands)], **attributes
        )
        return y if self.pick(False, False, False, True) else self.quantized(y, like=x)

    def conv(self, x):
        if self.pick(False, False, True):
            return self.finished(self.b.node("Conv", self.weighted(x, (4, 1, 3, 3), 0, 4), group=4, pads=[1] * 4))
        return self.finished(self.b.node("Conv", self.weighted(x, (4, 4, 1, 1), 0, 4)))

    def binary(self, x):
        other = self.take() if self.pick(True, True, False) else self.b.weight((4, 1, 1), self.dtype)
        return self.finished(self.b.node(self.pick("Add", "Add", "Mul", "Sub"), [x, other]))

    def unary(self, x):
        return self.quantized(self.b.node(self.pick("Sigmoid", "Tanh", "LeakyRelu", "Softmax", "Relu", "Abs"), [x]))

    def pool(self, x):
        if self.pick(True, False):
            return self.moved("MaxPool", x, kernel_shape=[3, 3], pads=[1] * 4)
        return self.quantized(self.b.node("AveragePool", [x], kernel_shape=[3, 3], pads=[1] * 4))

    def matmul(self, x):
        y = self.b.node("MatMul", self.weighted(x, (6, 6), 1, 0) if self.pick(True, True, False) else [x, self.take()])
        if self.pick(False, False, True):
            y = self.b.node("Add", [y, self.b.floats(6)])
        return self.quantized(y)

    def gemm(self, x):
        flat = self.moved("Reshape", x, ints(24, 6))
        y = self.finished(self.b.node("Gemm", self.weighted(flat, (6, 6), 0, 6), transB=1))
        return self.moved("Reshape", y, ints(*self.SHAPE))

    def branch(self, x):
        joined = self.quantized(self.b.node("Concat", [x, self.take()], axis=1))
        return self.moved("Slice", joined, ints(2), ints(6), ints(1))

    def resize(self, x):
        return self.moved(
            "MaxPool", self.moved("Resize", x, None, reals(1, 1, 2, 2)), kernel_shape=[2, 2], strides=[2, 2]
        )

    def model(self, layers=10):
        kinds = [self.conv] * 4 + [self.binary] * 2
        kinds += [self.unary, self.pool, self.matmul, self.gemm, self.branch, self.resize]
        for _ in range(layers):
            y = self.pick(*kinds)(self.take())
            self.tensors.append(y)
            self.unread.append(y)
        return self.b.model(self.unread)
