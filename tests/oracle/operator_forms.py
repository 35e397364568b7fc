"""A small model for each operator form that the target tables speak of."""

from dataclasses import dataclass, field

import numpy as np
from qdq_graphs import WEIGHT_SCALE, Builder, ints, reals, step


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


def add_form(b, form, dtype, rescale=False):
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
                inputs.append(b.weight(spec.shape, axis=spec.axis) if dtype else b.floats(spec.shape))
            case Operand():
                inputs.append(b.weight(spec.shape, dtype) if dtype else b.floats(spec.shape))
            case Bias() if dtype:
                inputs.append(b.bias(spec.size, step(dtype) * WEIGHT_SCALE, per_channel))
            case Bias():
                inputs.append(b.floats(spec.size))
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
