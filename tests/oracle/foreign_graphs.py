"""One quantized operator at a time, in the valid and nearly valid forms that other tools write. Seeded."""

import numpy as np
from qdq_graphs import TYPES, Builder, ints, middle, reals, step

LAYERS = ["Conv", "Conv", "Depthwise", "ConvTranspose", "MatMul", "MatMul", "MatMulAdd", "Gemm", "Gemm"]
OTHERS = """Add Mul AddConstant Concat Sigmoid LeakyRelu Softmax MaxPool AveragePool GlobalAveragePool Resize Reshape
Transpose Slice Relu Clip ReduceMax"""


class ForeignGraph:
    def __init__(self, seed, tame=False):
        """A `tame` graph has only symmetric int8 activations, which every target takes."""
        self.random, self.choices, self.tame = np.random.default_rng(seed), {}, tame
        self.b = Builder(self.pick("opset", 13, 17, 19, 21, 21, 22), seed)
        wide = ["uint16", "int16"] if self.b.opset >= 21 else []
        self.dtype = "int8" if tame else self.pick("type", *["uint8", "int8"] * 3, *wide)
        self.zero = self.pick(
            "zero", *["middle"] * 4, "omitted", "omitted on DQ", "typed", *([] if tame else ["lowest", "odd"])
        )
        self.scale = self.pick("scale", *["scalar"] * 12, "vector", "vector", "negative", "channel")

    def pick(self, name, *options):
        self.choices[name] = options[self.random.integers(len(options))]
        return self.choices[name]

    def pair(self, x, channels=0):
        b, dtype = self.b, self.dtype
        shape = {"vector": (1,), "channel": (channels,) if channels else ()}.get(self.scale, ())
        zero = {"middle": middle(dtype), "lowest": np.iinfo(TYPES[dtype]).min, "odd": middle(dtype) + 3}.get(
            self.zero, 0
        )
        scale = b.constant(np.full(shape, step(dtype) * (-1 if self.scale == "negative" else 1)), np.float32)
        stated = [b.constant(np.full(shape, zero), TYPES[dtype])]
        typed = (
            {} if dtype == "uint8" or b.opset < 21 else {"output_dtype": {"int8": 3, "uint16": 4, "int16": 5}[dtype]}
        )
        if self.zero == "omitted" and (dtype == "uint8" or typed):
            codes = b.node("QuantizeLinear", [x, scale], **typed)
        else:
            codes = b.node("QuantizeLinear", [x, scale, *stated], **(typed if self.zero == "typed" else {}))
        return b.node("DequantizeLinear", [codes, scale, *([] if self.zero.startswith("omitted") else stated)])

    def input(self, shape, quantized=True):
        open_axes = {"fixed": 0, "batch": 1, "all": len(shape)}[self.pick("sizes", *["fixed"] * 4, "batch", "all")]
        keeps = 1 if len(shape) == 4 else len(shape) - 1
        x = self.b.input(
            [f"d{axis}" if axis < open_axes and axis != keeps else size for axis, size in enumerate(shape)]
        )
        return self.pair(x, shape[1] if len(shape) == 4 else 0) if quantized else x

    def weight(self, shape, axis):
        """The DQ, and the scales of the output channels if it has such."""
        b = self.b
        dtype = self.pick("weights", *["int8"] * 5, "uint8", *(["int4", "uint4", "int16"] if b.opset >= 21 else []))
        along = self.pick("axis", "tensor", "tensor", "channel", "channel", "channel", "from the end", "other", "block")
        other = 1 - axis
        attributes, scales = {}, ()
        if along == "block" and b.opset >= 21:
            attributes = {"axis": other, "block_size": self.pick("block", 16, 32, 64, 24)}
            scales = tuple(-(-size // attributes["block_size"]) if i == other else size for i, size in enumerate(shape))
        elif along not in ("tensor", "block"):
            attributes = {"axis": {"channel": axis, "from the end": axis - len(shape), "other": other}[along]}
            scales = (shape[attributes["axis"]],)
        zero = self.pick("weight zero", "middle", "middle", "middle", "omitted", "omitted", "shifted", "unequal")
        zeros = np.full(scales, middle(dtype) + (zero == "shifted"))
        zeros = zeros + (zero == "unequal") * (np.arange(zeros.size).reshape(scales) % 2)
        parameters = [b.constant(np.full(scales, 0.01), np.float32), b.constant(zeros, TYPES[dtype])]
        if self.pick("stored", "codes", "codes", "codes", "floats") == "floats":
            codes = b.node("QuantizeLinear", [b.floats(shape, -0.06, 0.06), *parameters], **attributes)
        else:
            codes = b.constant(self.random.integers(-6, 7, shape) + middle(dtype), TYPES[dtype])
        return b.node("DequantizeLinear", [codes, *parameters[: 1 if zero == "omitted" else 2]], **attributes), scales

    def bias(self, size, scales):
        form = self.pick("bias", "none", "float", "int32", "int32", "int32 without zero")
        if form in ("none", "float"):
            return [self.b.floats(size)] * (form == "float")
        bias = self.b.bias(size, step(self.dtype) * 0.01, scales == (size,))
        if form != "int32":
            self.b.nodes[-1].input.pop()
        return [bias]

    def layer(self, op):
        b, quantized = self.b, self.pick("activations", True, True, True, True, False)
        if op in ("Conv", "Depthwise", "ConvTranspose"):
            x, depthwise = self.input((1, 32, 4, 4), quantized), op == "Depthwise"
            shape = (32, 16, 1, 1) if op == "ConvTranspose" else (32, 1, 1, 1) if depthwise else (16, 32, 1, 1)
            weight, scales = self.weight(shape, int(op == "ConvTranspose"))
            inputs = [x, weight, *self.bias(32 if depthwise else 16, scales)]
            return b.node("Conv" if depthwise else op, inputs, group=32 if depthwise else 1)
        if op == "Gemm":
            x, transposed = self.input((2, 64), quantized), self.pick("transB", 0, 1)
            weight, scales = self.weight((16, 64) if transposed else (64, 16), 1 - transposed)
            return b.node(op, [x, weight, *self.bias(16, scales)], transB=transposed)
        x = self.input(self.pick("shape", (2, 64), (1, 3, 64), (1, 3, 64)), quantized)
        y = b.node("MatMul", [x, self.weight((64, 16), 1)[0]])
        return b.node("Add", [y, b.floats(16)]) if op == "MatMulAdd" else y

    def other(self, op):
        b, shape = self.b, (1, 4, 6, 6)
        x = self.input(shape)
        if op in ("Add", "Mul", "Concat"):
            return b.node(op, [x, self.pair(b.node("Neg", [x]), 4)], **({"axis": 2} if op == "Concat" else {}))
        if op == "AddConstant":
            return b.node("Add", [x, b.weight((4, 1, 1), self.dtype)])
        if op == "Resize":
            return b.node(
                op, [x, "", b.constant(reals(1, 1, 2, 2))], mode=self.pick("mode", "nearest", "linear", "cubic")
            )
        operands = {
            "Reshape": [ints(0, 4, 1, -1)],
            "Slice": [ints(0), ints(1), ints(2)],
            "Clip": [np.float32(0), np.float32(6)],
        }
        pool = {"kernel_shape": [1, 1] if self.choices["sizes"] == "all" else [2, 2]}
        attributes = {"MaxPool": pool, "AveragePool": pool, "Transpose": {"perm": [0, 1, 3, 2]}}
        return b.node(op, [x, *map(b.constant, operands.get(op, []))], **attributes.get(op, {}))

    def model(self):
        op = self.pick("op", *LAYERS, *LAYERS, *OTHERS.split())
        b, y = self.b, self.layer(op) if op in LAYERS else self.other(op)
        after = self.pick(
            "after", *["Q"] * 5, "nothing", "Relu", "Relu, Q", "Flatten", "Reshape, Q", "Q, Reshape", "Q and output"
        )
        outputs = [y] if after == "Q and output" else []
        for name in after.removesuffix(" and output").replace("nothing", "").replace(",", "").split():
            y = self.pair(y) if name == "Q" else b.node(name, [y, *([b.constant(ints(1, -1))] * (name == "Reshape"))])
        return b.model([y, *outputs])
