"""`tune`: it meets a goal with few wider layers, or says that it cannot."""

import json

import pytest
from float_graphs import Net
from runtimes import Level, run, worst_sqnr


def one_weak_layer(n):
    """Conv_2 reads a tensor whose few huge values leave no steps for the rest."""
    x = n.conv(n.op("Relu", n.conv(n.input([1, 8, 8, 8]), 8, 8)), 8, 8)
    x = n.op("Tanh", n.conv(n.op("Exp", n.op("Mul", x, n.const(4))), 8, 8, 1))
    return n.conv(n.op("Relu", n.conv(x, 8, 8)), 8, 4)


@pytest.mark.parametrize("target", ["ort-cpu", "qnn-htp"])
def test_tune_meets_its_goal_with_few_layers_and_no_fallback(bench, cli, target):
    n = Net()
    model, samples = n.model(one_weak_layer(n)), n.samples(24)
    source, data = bench.write(model, samples)
    output, recipe = bench.folder / "tuned.onnx", bench.folder / "recipe.json"
    common = [source, "--data", data, "--target", target, "-o", output]
    start = cli.json("tune", *common, "--min-sqnr", "-100")["chosen"]
    assert start["widened"] == []

    goal = start["sqnr_db"] + 5
    report = cli.json("tune", *common, "--min-sqnr", goal, "--save-recipe", recipe)
    assert 0 < len(report["chosen"]["widened"]) < 5
    assert set(report["chosen"]["widened"]) <= set(json.loads(recipe.read_text())["nodes"])
    assert worst_sqnr(run(model, samples[::4]), run(output, samples[::4], Level.ORT_DISABLE_ALL)) > goal - 1
    cli.run("diagnose", output, "--target", target, "--fail-on", "fallback")


def test_a_goal_out_of_reach_exits_1_with_the_best_found(cli, sample, tmp_path):
    output = tmp_path / "tuned.onnx"
    arguments = [sample / "shapes.onnx", "--data", sample / "images", "--target", "qnn-htp", "-o", output]
    report = cli.json("tune", *arguments, "--min-sqnr", "150", exit_code=1)
    assert (
        report["chosen"]["sqnr_db"]
        == max(point["sqnr_db"] for point in report["curve"])
        > report["curve"][0]["sqnr_db"]
    )
    assert output.exists()


def test_a_goal_for_top1_uses_the_labels(cli, sample, tmp_path):
    images = sample / "images"
    data = ["--data", images, "--labels", images / "labels.csv"]
    coarse = ["--weights", "int4", "--granularity", "tensor", "--method", "minmax", "--set", "reduced_range=true"]
    report = cli.json("tune", sample / "shapes.onnx", *data, *coarse, "--max-drop", "0", "-o", tmp_path / "tuned.onnx")
    assert report["curve"][0]["top1_drop"] > 0 >= report["chosen"]["top1_drop"]
