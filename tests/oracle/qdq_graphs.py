"""Builds small QDQ models: node by node, or at random."""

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
WEIGHT_SCALE = 0.01


def middle(dtype):
    return {"uint8": 128, "uint16": 32768, "uint4": 8}.get(dtype, 0)


def step(dtype):
    return 0.0002 if "16" in dtype else 0.05


def ints(*values):
    return np.array(values, np.int64)


def reals(*values):
    return np.array(values, np.float32)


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

    def weight(self, shape, dtype="int8", axis=None, block=0):
        """A stored integer tensor behind a DQ. Its codes are small enough for every CPU."""
        limit = 7 if "4" in dtype else 60
        codes = self.random.integers(1, limit + 1, shape) * self.random.choice([-1, 1], shape) + middle(dtype)
        scales = () if axis is None else (shape[axis],)
        attributes = {} if axis is None else {"axis": axis}
        if block:
            scales = tuple(-(-size // block) if i == axis else size for i, size in enumerate(shape))
            attributes["block_size"] = block
        inputs = [
            self.constant(codes, TYPES[dtype]),
            self.constant(np.full(scales, WEIGHT_SCALE), np.float32),
            self.constant(np.full(scales, middle(dtype)), TYPES[dtype]),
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


def residual_network():
    b = Builder(13)

    def conv(x, channels=8):
        return b.node("Conv", [x, b.floats((8, channels, 3, 3), -0.2, 0.2), b.floats(8)], pads=[1] * 4)

    x = b.node("Relu", [conv(b.input((1, 3, 16, 16)), 3)])
    for _ in range(3):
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
        return [x, weight, self.b.bias(channels, self.encodings[x][1] * WEIGHT_SCALE, axis is not None)]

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
