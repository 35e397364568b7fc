"""A tiny language model in the forms that exporters write, with a tokenizer, text, and a decoding loop of its own."""

import numpy as np
import onnx
from float_graphs import Net
from onnx import TensorProto, helper
from runtimes import session
from tokenizers import Tokenizer, models, pre_tokenizers

VOCABULARY, WIDTH, HEADS, HEAD, LAYERS = 96, 128, 4, 32, 2
CACHES = [f"{layer}.{part}" for layer in range(LAYERS) for part in ("key", "value")]


def size(n, x, axis):
    return n.op("Unsqueeze", n.op("Gather", n.op("Shape", x), n.const(axis, np.int64)), n.ints(0))


def dense(n, x, inputs=WIDTH, outputs=WIDTH):
    return n.op("MatMul", x, n.weight(inputs, outputs, spread=inputs**-0.5))


def gain(n):
    """A few loud channels, as trained models have."""
    return n.const(np.where(np.arange(WIDTH) % 29 == 0, 6, 0.6))


def spelled_norm(n, x):
    power = n.op("ReduceMean", n.op("Pow", x, n.const(2)), axes=[-1])
    return n.op(
        "Mul", gain(n), n.op("Mul", x, n.op("Div", n.const(1), n.op("Sqrt", n.op("Add", power, n.const(1e-5)))))
    )


def spelled_attention(n, x, layer):
    """With one head of keys for all queries, and every shape computed."""
    lead = [size(n, x, 0), size(n, x, 1)]

    def heads(count):
        cut = n.op("Reshape", dense(n, x, outputs=count * HEAD), n.op("Concat", *lead, n.ints(-1, HEAD), axis=0))
        return n.op("Transpose", cut, perm=[0, 2, 1, 3])

    def cached(part):
        whole = n.op("Concat", f"past_key_values.{layer}.{part}", heads(1), axis=2)
        n.nodes[-1].output[0] = whole = f"present.{layer}.{part}"
        batch, total = size(n, whole, 0), size(n, whole, 2)
        repeats = n.op("Concat", batch, n.ints(1, HEADS), total, n.ints(HEAD), axis=0)
        repeated = n.op("Expand", n.op("Unsqueeze", whole, n.ints(2)), repeats)
        return n.op("Reshape", repeated, n.op("Concat", batch, n.ints(HEADS), total, n.ints(HEAD), axis=0))

    queries, keys, values = heads(HEADS), cached("key"), cached("value")
    scores = n.op("Mul", n.op("MatMul", queries, n.op("Transpose", keys, perm=[0, 1, 3, 2])), n.const(HEAD**-0.5))
    columns = n.op("Sub", n.op("CumSum", "attention_mask", n.const(1, np.int64)), n.const(1, np.int64))
    visible = n.op(
        "LessOrEqual", n.op("Unsqueeze", columns, n.ints(1, 2)), n.op("Unsqueeze", "position_ids", n.ints(1, 3))
    )
    weights = n.op("Softmax", n.op("Add", scores, n.op("Where", visible, n.const(0), n.const(-3e38))), axis=-1)
    mixed = n.op("Transpose", n.op("MatMul", weights, values), perm=[0, 2, 1, 3])
    return n.op("Reshape", mixed, n.op("Concat", *lead, n.ints(-1), axis=0))


def fused_attention(n, x, layer):
    total = n.op("Cast", n.op("Gather", n.op("Shape", "attention_mask"), n.const(1, np.int64)), to=TensorProto.INT32)
    seen = n.op("Sub", n.op("ReduceSum", "attention_mask", n.ints(1), keepdims=0), n.ints(1))
    past = [f"past_key_values.{layer}.{part}" for part in ("key", "value")]
    inputs = [dense(n, x), dense(n, x, outputs=HEAD), dense(n, x, outputs=HEAD), *past]
    inputs += [n.op("Cast", seen, to=TensorProto.INT32), total]
    mixed, *_ = n.op("com.microsoft.GroupQueryAttention", *inputs, outputs=3, num_heads=HEADS, kv_num_heads=1)
    n.nodes[-1].output[1:] = [f"present.{layer}.key", f"present.{layer}.value"]
    return mixed


def decoder(fused=False):
    """Like optimum's export, or with `fused` like that of onnxruntime-genai's builder. Its table is stored twice."""
    n = Net()
    n.input(["batch", "tokens"], dtype=np.int64, name="input_ids")
    n.input(["batch", "past + tokens"], dtype=np.int64, name="attention_mask")
    if not fused:
        n.input(["batch", "tokens"], dtype=np.int64, name="position_ids")
    for cache in CACHES:
        n.input(["batch", 1, "past", HEAD], name=f"past_key_values.{cache}")

    def norm(x):
        return n.op("SimplifiedLayerNormalization", x, gain(n), axis=-1) if fused else spelled_norm(n, x)

    table = n.rng.normal(0, 0.1, (VOCABULARY, WIDTH))
    x = n.op("Gather", n.const(table, name="table"), "input_ids")
    for layer in range(LAYERS):
        x = n.op("Add", x, dense(n, (fused_attention if fused else spelled_attention)(n, norm(x), layer)))
        h = norm(x)
        gate = dense(n, h)
        x = n.op("Add", x, dense(n, n.op("Mul", n.op("Mul", gate, n.op("Sigmoid", gate)), dense(n, h))))
    n.op("MatMul", norm(x), n.const(table.T, name="head"))
    n.nodes[-1].output[0] = "logits"
    outputs = [helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["batch", "tokens", VOCABULARY])]
    for cache in CACHES:
        shape = ["batch", 1, "past + tokens", HEAD]
        outputs.append(helper.make_tensor_value_info(f"present.{cache}", TensorProto.FLOAT, shape))
    opsets = [helper.make_opsetid("", 17), *([helper.make_opsetid("com.microsoft", 1)] if fused else [])]
    graph = helper.make_graph(n.nodes, "decoder", n.inputs, outputs, n.constants)
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)


def save_tokenizer(folder):
    tokenizer = Tokenizer(models.WordLevel({f"w{index}": index for index in range(VOCABULARY)}, "w0"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.save(str(folder / "tokenizer.json"))


def save_text(path, windows):
    path.write_text(" ".join(f"w{token}" for token in np.ravel(windows)))
    return path


def save_decoder(folder, fused=False):
    save_tokenizer(folder)
    onnx.save(decoder(fused), folder / "model.onnx")
    return folder / "model.onnx"


def log_probabilities(model, windows, step=None):
    """For each token of each window. The model gets `step` tokens at a time, and its own cache back."""
    loaded = session(model)
    taken = {given.name for given in loaded.get_inputs()}
    rows = []
    for ids in windows:
        past = [np.zeros((1, 1, 0, HEAD), np.float32)] * len(CACHES)
        for first in range(0, len(ids), step or len(ids)):
            new = ids[first : first + (step or len(ids))]
            total = first + len(new)
            feed = {"input_ids": new[None], "attention_mask": np.ones((1, total), np.int64)}
            feed |= {"position_ids": np.arange(first, total)[None]}
            feed |= {f"past_key_values.{cache}": value for cache, value in zip(CACHES, past, strict=True)}
            logits, *past = loaded.run(None, {name: value for name, value in feed.items() if name in taken})
            rows.append(logits[0].astype(np.float64))
    logits = np.concatenate(rows).reshape(*np.shape(windows), -1)
    return logits - np.log(np.exp(logits).sum(-1, keepdims=True))


def divergence(source, model, windows):
    p, q = (log_probabilities(file, windows) for file in (source, model))
    return (np.exp(p) * (p - q)).sum(-1).mean()
