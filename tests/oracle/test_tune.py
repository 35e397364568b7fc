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
    common = [source, "--data", data, "--target", target, "--without", "mixed-precision", "-o", output]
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


COARSE = ["--weights", "int4", "--granularity", "tensor", "--method", "minmax", "--set", "reduced_range=true"]


@pytest.fixture
def tune(cli, sample, tmp_path):
    common = ["tune", sample / "shapes.onnx", "--data", sample / "images", "-o", tmp_path / "tuned.onnx"]
    return lambda *arguments, **options: cli.json(*common, *arguments, **options)


def test_few_samples_cannot_prove_a_small_drop_and_it_says_how_many_would(tune):
    report = tune(*COARSE, "--max-drop", 1, exit_code=1)
    chosen = report["chosen"]
    assert report["curve"][0]["top1_drop"] > 0 >= chosen["top1_drop"]
    assert (chosen["goal"], chosen["meets_goal"], chosen["float"]) == ("unproven", False, False)
    assert chosen["metric"]["interval"][1] > 1
    assert 300 < report["samples_needed"] < 1000


def test_a_goal_is_met_when_its_whole_interval_is_within_it(tune, sample):
    chosen = tune(*COARSE, "--eval-data", sample / "images", "--max-drop", 25)["chosen"]
    assert chosen["meets_goal"] and chosen["metric"]["interval"][1] <= 25


def test_no_goal_is_met_on_labels_that_float_gets_wrong(tune, sample, tmp_path):
    rows = [line.split(",") for line in (sample / "images/labels.csv").read_text().splitlines()[1:]]
    (tmp_path / "shifted.csv").write_text("".join(f"{name},{(int(label) + 1) % 8}\n" for name, label in rows))
    data = ["--eval-data", sample / "images", "--labels", tmp_path / "shifted.csv"]
    assert not tune(*data, "--max-drop", 45, exit_code=1)["chosen"]["meets_goal"]


def test_for_size_it_narrows_weights_as_far_as_the_goal_allows(tune, tmp_path):
    fallbacks = tune("--target", "qnn-htp", "--min-sqnr", -100)["summary"]["nodes"]["fallback"]
    start = tune("--target", "qnn-htp", "--objective", "size", "--min-sqnr", -100)["curve"][0]
    report = tune("--target", "qnn-htp", "--objective", "size", "--min-sqnr", start["sqnr_db"] - 5)
    chosen = report["chosen"]
    assert chosen["narrowed"] and chosen["sqnr_db"] >= start["sqnr_db"] - 5
    assert chosen["cost"] == (tmp_path / "tuned.onnx").stat().st_size < start["cost"] < report["float_cost"]
    assert report["summary"]["nodes"]["fallback"] == fallbacks


def test_for_latency_it_takes_float_where_that_is_many_times_faster(bench, cli):
    n = Net()
    source, data = bench.write(n.model(n.conv(n.input([1, 256, 3, 3]), 256, 256)), n.samples(4))
    slow = ["--format", "weight-only", "--weights", "int4", "--objective", "latency", "--min-sqnr", 0]
    done = cli.run("tune", source, "--data", data, *slow, "-o", bench.folder / "tuned.onnx")
    assert "Float is the fastest" in " ".join(done.stdout.split())


def test_latency_on_another_target_needs_a_device(tune):
    assert "device" in tune("--target", "qnn-htp", "--objective", "latency", "--min-sqnr", 0, exit_code=2)["error"]


def test_with_no_time_left_it_writes_what_it_has(tune, tmp_path):
    report = tune("--min-sqnr", 60, "--time-limit", 0, exit_code=1)
    assert report["ran_out_of_time"] and len(report["curve"]) == 1
    assert (tmp_path / "tuned.onnx").exists()
