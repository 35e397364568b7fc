"""Language models from text: their scores, their weights and their kernels, judged by a loop in Python."""

import json

import numpy as np
import onnx
import pytest
from decoders import (
    HEAD,
    HEADS,
    LAYERS,
    VOCABULARY,
    WIDTH,
    divergence,
    log_probabilities,
    save_decoder,
    save_text,
    save_tokenizer,
)
from float_graphs import Net
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from runtimes import kernels, run

LENGTH = 24
SEEN, UNSEEN = np.random.default_rng(0).integers(0, VOCABULARY, (2, 40, LENGTH))
MATRICES = 7 * LAYERS + 1


@pytest.fixture(params=[False, True], ids=["spelled", "fused"])
def source(request, tmp_path):
    return save_decoder(tmp_path, request.param)


def text(folder, windows=SEEN):
    return ["--data", save_text(folder / "text.txt", windows), "--sequence-length", LENGTH]


def quantized(cli, source, *options, name="quantized.onnx"):
    report = cli.json("quantize", source, *options, "-o", source.parent / name)
    return source.parent / name, report


def test_scores_are_those_of_a_loop_in_python(cli, source):
    model, _ = quantized(cli, source, "--weights", "int4", "--no-check")
    report = cli.json("compare", source, model, *text(source.parent, UNSEEN))
    p, q = (log_probabilities(file, UNSEEN) for file in (source, model))
    perplexities = [np.exp(-np.take_along_axis(each[:, :-1], UNSEEN[:, 1:, None], -1).mean()) for each in (p, q)]
    assert report["metric"]["name"] == "perplexity"
    assert [report["metric"]["float"], report["metric"]["quantized"]] == pytest.approx(perplexities, rel=0.005)
    scores = {score["name"]: score["quantized"] for score in [report["agreement"], *report["other_metrics"]]}
    assert scores["kl"] == pytest.approx(divergence(source, model, UNSEEN), rel=0.03)
    assert scores["next_token_agreement"] == pytest.approx(100 * np.mean(p.argmax(-1) == q.argmax(-1)), abs=1)
    assert [output["name"] for output in report["outputs"]] == ["logits"]


@pytest.mark.parametrize("options", [["--weights", "int4"], ["--format", "weight-only"]], ids=["int4", "int8"])
def test_every_weight_runs_on_its_kernel_and_the_table_is_stored_once(cli, source, options):
    model, report = quantized(cli, source, *options)
    ran = kernels(model)
    assert (ran["MatMulNBits"], ran["GatherBlockQuantized"], ran["DequantizeLinear"]) == (MATRICES, 1, 0)
    sizes = [np.prod(tensor.dims) for tensor in onnx.load(model).graph.initializer if VOCABULARY in tensor.dims]
    assert sum(size >= VOCABULARY * WIDTH // 2 for size in sizes) == 1
    assert cli.json("diagnose", model, "--verify", "--fail-on", "contradicted")["findings"] == []
    assert report["check"]["speedup"] is not None


def test_four_bits_beat_the_runtime_s_quantizer_and_gain_from_data(cli, source):
    peer = MatMulNBitsQuantizer(onnx.load(source), block_size=32, accuracy_level=4)
    peer.process()
    # The peer leaves the table in float.
    alike = ["--weights", "int4", "--keep-float", "Gather", "--no-check"]
    plain, _ = quantized(cli, source, *alike, name="plain.onnx")
    fitted, _ = quantized(cli, source, *alike, *text(source.parent))
    losses = [divergence(source, model, UNSEEN) for model in (peer.model.model, plain, fitted)]
    assert losses[1] < losses[0]
    assert losses[2] < 0.6 * losses[1]


def test_scaling_keeps_a_tied_table_right(cli, source):
    options = ["--weights", "int4", "--no-check", *text(source.parent)]
    scaled, _ = quantized(cli, source, *options)
    unscaled, _ = quantized(cli, source, *options, "--without", "smoothquant", name="unscaled.onnx")
    assert divergence(source, scaled, UNSEEN) < divergence(source, unscaled, UNSEEN)


def test_a_size_is_spent_on_eight_bits(cli, source):
    options = ["--weights", "int4", "--no-check", *text(source.parent)]
    small, _ = quantized(cli, source, *options, name="small.onnx")
    limit = small.stat().st_size + 40_000
    mixed, report = quantized(cli, source, *options, "--max-size", f"{limit}B")
    assert limit - 15_000 < mixed.stat().st_size <= limit
    assert divergence(source, mixed, UNSEEN) < 0.8 * divergence(source, small, UNSEEN)
    assert "have 8 bits" in report["notes"][-1]["text"]
    assert "allowed" in quantized(cli, source, *options, "--max-size", "1kB")[1]["notes"][-1]["text"]


def test_shape_arithmetic_is_folded_and_any_sizes_still_run(cli, tmp_path):
    source = save_decoder(tmp_path)
    model, _ = quantized(cli, source, "--format", "float", "--no-check")
    assert sum(node.op_type == "Shape" for node in onnx.load(model).graph.node) <= 2
    for step in (1, 5):
        np.testing.assert_allclose(
            log_probabilities(model, UNSEEN[:2], step), log_probabilities(source, UNSEEN[:2]), atol=1e-4
        )


def test_sizes_that_share_a_name_are_not_taken_to_be_equal(bench):
    n = Net()
    x = n.input([1, 4, "?", "?"])
    y = n.conv(x, 4, 4)
    height, width = (n.op("Gather", n.op("Shape", y), n.ints(axis)) for axis in (2, 3))
    y = n.op("Reshape", y, n.op("Concat", n.ints(1, 4), width, height, axis=0))
    result = bench.net(n, y, "--format", "weight-only")
    assert run(result.path, [{x: np.ones((1, 4, 3, 5), np.float32)}])[0][0].shape == (1, 4, 5, 3)


@pytest.mark.parametrize("form", ["qdq", "qoperator", "dynamic"])
def test_activations_are_calibrated_from_text(cli, source, form):
    model, report = quantized(cli, source, "--format", form, *text(source.parent))
    assert divergence(source, model, UNSEEN) < 0.1
    assert report["check"]["metric"]["name"] == "perplexity"
    assert report["check"]["held_out"]


@pytest.mark.parametrize(
    "command", [["fix", "--only", "pin-dimensions"], ["edit", "--dim", "batch=1"]], ids=["fix", "edit"]
)
def test_macs_count_the_attention_at_the_pinned_sizes(cli, source, command):
    pinned = source.parent / "pinned.onnx"
    cli.run(*command, source, "--dim", "tokens=8", "--dim", "past=24", "-o", pinned)
    mask = next(given for given in onnx.load(pinned).graph.input if given.name == "attention_mask")
    assert [dim.dim_value for dim in mask.type.tensor_type.shape.dim] == [1, 32]
    layer = 8 * WIDTH * (5 * WIDTH + 2 * HEAD) + 2 * HEADS * 8 * 32 * HEAD
    assert cli.json("inspect", pinned)["macs"] == LAYERS * layer + 8 * WIDTH * VOCABULARY


def test_profile_gives_tokens_a_second(cli, source):
    report = cli.json("profile", source, *text(source.parent), "--runs", "5")
    rates = report["tokens_per_second"]
    assert rates["decode"] == pytest.approx(1000 / report["latency_ms"]["median"], rel=0.01)
    assert rates["prefill"] > 0


def save_classifier(folder):
    """It says whether the tokens' mean is in the upper half of the vocabulary."""
    n = Net()
    ids = n.input(["batch", "tokens"], 0, VOCABULARY, np.int64, "input_ids")
    rows = n.op("Gather", n.const(np.repeat(np.arange(VOCABULARY)[:, None] - VOCABULARY / 2 + 0.25, 8, 1)), ids)
    scores = n.op("MatMul", n.op("ReduceMean", rows, axes=[1], keepdims=0), n.const([[-1, 1]] * 8))
    onnx.save(n.model(scores), folder / "model.onnx")
    save_tokenizer(folder)
    return folder / "model.onnx"


SENTENCES = [("w90 w80", 1), ("w1 w2 w3", 0), ("w70", 1), ("w5 w9", 1)]
TABLES = {
    "titled.tsv": "sentence\tlabel\n" + "".join(f"{text}\t{label}\n" for text, label in SENTENCES),
    "bare.tsv": "".join(f"{label}\t{text}\n" for text, label in SENTENCES),
    "excel.csv": "\ufeffid;Label;Text\r\n" + "".join(f'7;{label};"{text}"\r\n' for text, label in SENTENCES),
    "lines.jsonl": "".join(json.dumps({"text": text, "label": label}) + "\n\n" for text, label in SENTENCES),
}


@pytest.mark.parametrize("name", TABLES)
def test_labels_come_from_a_column(cli, tmp_path, name):
    model = save_classifier(tmp_path)
    (tmp_path / name).write_text(TABLES[name], newline="")
    metric = cli.json("compare", model, model, "--data", tmp_path / name)["metric"]
    assert (metric["name"], metric["float"], metric["labelled"]) == ("top1", 75, True)


@pytest.mark.parametrize(
    ("name", "contents", "options", "cause"),
    [
        ("t.txt", "", [], "no text"),
        ("t.jsonl", '{"text": "w1"}\n{"text"\n', [], "Line 2"),
        ("t.csv", "text,label\nw1,0\n", ["--text-column", "review"], "no column"),
        ("t.csv", "text,label\nw1,0\nw2,0,0\n", [], "Line 3"),
    ],
)
def test_bad_text_is_refused_by_name(cli, tmp_path, name, contents, options, cause):
    model = save_classifier(tmp_path)
    (tmp_path / name).write_text(contents)
    message = cli.run("compare", model, model, "--data", tmp_path / name, *options, exit_code=2).stderr
    assert name in message
    assert cause in message


def test_a_missing_tokenizer_is_asked_for(cli, tmp_path):
    source = save_decoder(tmp_path)
    (tmp_path / "tokenizer.json").unlink()
    assert (
        "tokenizer.json" in cli.run("quantize", source, *text(tmp_path), "-o", tmp_path / "q.onnx", exit_code=2).stderr
    )


@pytest.mark.parametrize(
    "options",
    [
        ["--weights", "int4"],
        ["--format", "weight-only"],
        ["--weights", "uint8", "--format", "weight-only", "--granularity", "channel"],
    ],
)
@pytest.mark.parametrize("after", ["Relu", "Add", "Sigmoid"])
@pytest.mark.parametrize("shape", [[3, 80], [1, 3, 80]], ids=["matrix", "batch"])
def test_no_weight_is_expanded_whatever_follows(bench, options, after, shape):
    n = Net()
    x = n.op("MatMul", n.input(shape), n.weight(80, 96))
    x = n.op("Add", x, n.weight(96)) if after == "Add" else n.op(after, x)
    result = bench.net(n, n.op("MatMul", x, n.weight(96, 24)), *options, calibrated=False)
    assert (result.kernels()["MatMulNBits"], result.kernels()["DequantizeLinear"]) == (2, 0)
    assert result.sqnr() > (14 if "int4" in options else 32)


@pytest.mark.parametrize("options", [["--weights", "int4"], ["--format", "weight-only"]])
def test_only_the_rows_asked_for_are_expanded(bench, options):
    n = Net()
    rows = n.op("Gather", n.weight(300, 96), n.input([1, 4], 0, 300, np.int64, "ids"))
    result = bench.net(n, n.op("MatMul", rows, n.weight(96, 32)), *options, calibrated=False)
    lookup = {"GatherBlockQuantized": 1} if "int4" in options else {"Gather": 1, "DequantizeLinear": 1}
    assert result.kernels() == {"MatMulNBits": 1} | lookup
    assert not any(
        node.op_type == "DequantizeLinear" and 300 in result.tensors[node.input[0]].dims
        for node in result.nodes.values()
        if node.input[0] in result.tensors
    )
    assert result.sqnr() > (16 if "int4" in options else 35)
