"""Each edit of a model, run by ONNX Runtime against the original."""

import json

import numpy as np
import onnx
import pytest
from qdq_graphs import Builder, ints
from runtimes import plain_run, random_feed, sqnr

MEAN, DEVIATION = np.float32([0.485, 0.456, 0.406]), np.float32([0.229, 0.224, 0.225])


def network(first="padded", batch=1):
    """Two convolutions with a skip, and a Reshape that has the batch written into it."""
    b = Builder(17)
    x = b.input((batch, 3, 8, 8))
    start = b.node("Neg", [x]) if first == "no Conv" else x
    a = b.node("Conv", [start, b.floats((4, 3, 3, 3))], pads=[int(first == "padded")] * 4)
    c = b.node("Conv", [b.node("Relu", [a]), b.floats((4, 4, 1, 1)), b.floats(4)])
    pooled = b.node("GlobalAveragePool", [b.node("Add", [a, c])])
    return b.model([b.node("Reshape", [pooled, b.constant(ints(batch, 4))]), c])


def made_by(model, op, position=0):
    return [node.output[0] for node in model.graph.node if node.op_type == op][position]


@pytest.fixture
def edit(cli, tmp_path):
    def run(model, *options, exit_code=0):
        onnx.save(model, tmp_path / "model.onnx")
        done = cli.run("edit", tmp_path / "model.onnx", *options, "-o", tmp_path / "edited.onnx", exit_code=exit_code)
        if exit_code:
            assert not (tmp_path / "edited.onnx").exists()
            return done.stderr
        onnx.checker.check_model(tmp_path / "edited.onnx", full_check=True)
        return onnx.load(tmp_path / "edited.onnx")

    return run


def names(values):
    return [value.name for value in values]


def test_renaming_keeps_the_answers(edit):
    model = network()
    result = edit(model, "--rename", "x0=image", "--rename", f"{model.graph.output[0].name}=scores")
    feed = random_feed(model)
    assert (names(result.graph.input), result.graph.output[0].name) == (["image"], "scores")
    np.testing.assert_array_equal(plain_run(result, {"image": feed["x0"]})[0], plain_run(model, feed)[0])


def test_outputs_come_and_go_with_their_nodes(edit):
    model = network()
    result = edit(model, "--add-output", made_by(model, "Relu"), "--drop-output", model.graph.output[0].name)
    feed = random_feed(model)
    assert [node.op_type for node in result.graph.node] == ["Conv", "Relu", "Conv"]
    features, activated = plain_run(result, feed)
    np.testing.assert_array_equal(features, plain_run(model, feed)[1])
    assert activated.min() == 0 < activated.max()


@pytest.mark.parametrize("size", ["batch", "3"])
def test_another_batch_gives_each_sample_its_own_answer(edit, size):
    model = network()
    samples = [random_feed(model, seed)["x0"] for seed in range(3)]
    together = plain_run(edit(model, "--dim", f"x0:0={size}"), {"x0": np.concatenate(samples)})[0]
    np.testing.assert_allclose(together, np.concatenate([plain_run(model, {"x0": x})[0] for x in samples]), atol=1e-5)


def test_freed_sizes_can_be_set_again_by_name(edit):
    freed = edit(network(), "--dim", "x0:2=side", "--dim", "x0:3=side")
    result = edit(freed, "--dim", "side=12")
    assert [dim.dim_value for dim in result.graph.output[1].type.tensor_type.shape.dim] == [1, 4, 12, 12]
    feed = random_feed(result)
    np.testing.assert_array_equal(plain_run(result, feed)[0], plain_run(freed, feed)[0])


@pytest.mark.parametrize("channels_last", [False, True])
@pytest.mark.parametrize(("first", "added"), [("padded", {"Add"}), ("unpadded", set()), ("no Conv", {"Mul", "Add"})])
def test_pixels_give_what_their_preprocessing_gave(edit, first, added, channels_last):
    model = network(first)
    result = edit(model, "--uint8-input", "x0", "--preset", "imagenet", *["--channels-last", "x0"] * channels_last)
    pixels = np.random.default_rng(0).integers(0, 256, (1, 8, 8, 3), np.uint8)
    normalized = ((pixels / np.float32(255) - MEAN) / DEVIATION).transpose(0, 3, 1, 2)
    actual = plain_run(result, {"x0": pixels if channels_last else pixels.transpose(0, 3, 1, 2)})
    assert sqnr(plain_run(model, {"x0": normalized})[1], actual[1]) > 90
    new = {node.op_type for node in result.graph.node if node.name.startswith("/input/")}
    assert new == {"Cast", *added, *["Transpose"] * channels_last}


def test_the_same_data_options_serve_a_model_that_takes_pixels(cli, sample, tmp_path):
    edited, data = tmp_path / "edited.onnx", ["--data", sample / "images", "--preset", "unit"]
    cli.run("edit", sample / "shapes.onnx", "--uint8-input", "image", "--channels-last", "image", *data, "-o", edited)
    before, after = (
        cli.json("quantize", model, *data, "-o", tmp_path / "q.onnx")["check"]
        for model in (sample / "shapes.onnx", edited)
    )
    assert after["metric"]["float"] == before["metric"]["float"] > 90
    assert after["verdict"] == "good"


def test_the_parts_of_a_split_make_the_whole(edit, tmp_path):
    model = network()
    first = edit(model, "--split", made_by(model, "Relu"), "--rest", tmp_path / "rest.onnx")
    second, feed = onnx.load(tmp_path / "rest.onnx"), random_feed(model)
    assert set(names(first.graph.output)) == {made_by(model, "Relu"), made_by(model, "Conv")}
    assert len(first.graph.node) + len(second.graph.node) == len(model.graph.node)
    handed = dict(zip(names(first.graph.output), plain_run(first, feed), strict=True))
    for expected, actual in zip(plain_run(model, feed), plain_run(second, handed), strict=True):
        np.testing.assert_array_equal(actual, expected)


def test_a_head_that_falls_back_is_offered_a_split(cli, edit, tmp_path):
    b = Builder(17)
    features = b.node("Conv", [b.input((1, 3, 8, 8)), b.floats((4, 3, 3, 3))])
    model = b.model([b.node("Abs", [b.node("Softsign", [features])])])
    first = edit(model, "--target", "qnn-htp", "--split", "suggested", "--rest", tmp_path / "rest.onnx")
    assert cli.json("diagnose", tmp_path / "model.onnx", "--target", "qnn-htp")["split_at"] == [features]
    assert names(first.graph.output) == [features]
    cli.run("diagnose", tmp_path / "edited.onnx", "--target", "qnn-htp", "--fail-on", "fallback")
    assert cli.json("diagnose", tmp_path / "model.onnx")["split_at"] == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--rename", "x0=c0"], "taken"),
        (["--rename", "nobody=x"], "nobody"),
        (["--dim", "x0:1=5"], "breaks the model"),
        (["--dim", "x0:9=1"], "x0:9"),
        (["--dim", "x0:0=-2"], "neither a size"),
        (["--add-output", "c0"], "No node"),
        (["--uint8-input", "x0"], "--preset"),
        (["--split", "Relu_1_out0"], "--rest"),
        ([], "No edit"),
    ],
)
def test_an_edit_that_cannot_be_is_refused_with_its_cause(edit, options, cause):
    assert cause in edit(network(), *options, exit_code=2)


def test_a_batch_that_would_mix_its_samples_is_refused(edit):
    b = Builder(17)
    model = b.model([b.node("Softmax", [b.input((1, 4))], axis=0)])
    assert "would change" in edit(model, "--dim", "x0:0=batch", exit_code=2)


def test_a_project_replays_its_edits(cli, sample, tmp_path):
    steps = [{"edit": "dims", "dims": {"image:0": "2"}}, {"edit": "rename", "tensor": "logits", "to": "scores"}]
    project = {"format": "quantscope-project", "version": 3, "model": {"path": str(sample / "shapes.onnx")}}
    (tmp_path / "p.qsproj").write_text(json.dumps(project | {"fixes": steps}))
    cli.run("quantize", tmp_path / "p.qsproj", "--data", sample / "images", "-o", tmp_path / "q.onnx")
    output = onnx.load(tmp_path / "q.onnx").graph.output[0]
    assert (output.name, output.type.tensor_type.shape.dim[0].dim_value) == ("scores", 2)
