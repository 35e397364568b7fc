"""The check that `quantize`, `tune` and `fix` make of what they write, against runs of our own."""

import shutil

import numpy as np
import pytest
from float_graphs import Net
from runtimes import run, worst_sqnr

RUINED = ["--tensor", "image:range=0..0.05"]


@pytest.fixture
def quantize(cli, sample, tmp_path):
    common = ["quantize", sample / "shapes.onnx", "--data", sample / "images", "-o", tmp_path / "q.onnx"]
    return lambda *arguments, **options: cli.json(*common, *arguments, **options)


def test_a_sound_file_is_good_and_its_figures_are_those_of_the_written_file(bench, cli):
    n = Net()
    model, samples = n.model(n.conv(n.op("Relu", n.conv(n.input([1, 8, 8, 8]), 8, 8)), 8, 4)), n.samples(40)
    source, data = bench.write(model, samples)
    output = bench.folder / "q.onnx"
    report = cli.json("quantize", source, "--data", data, "-o", output, "--fail-on", "degraded,rejected")
    check = report["check"]
    assert (check["verdict"], report["samples"], check["samples"], check["held_out"]) == ("good", 30, 10, True)
    judged = [dict(np.load(file)) for file in sorted(data.iterdir())[::4]]
    assert check["sqnr_db"] == pytest.approx(worst_sqnr(run(model, judged), run(output, judged)), abs=0.1)
    assert report["bytes"] == output.stat().st_size


def test_weights_that_can_saturate_are_unsafe_and_their_layers_are_counted(quantize):
    report = quantize("--target-option", "cpu=x86", "--set", "reduced_range=false")
    (finding,) = [finding for finding in report["check"]["findings"] if "predicted to get" in finding["title"]]
    assert len(finding["nodes"]) > 1
    assert f"get {len(finding['nodes'])} nodes wrong" in finding["title"]


def test_a_ruined_file_is_broken_leads_the_output_and_fails_only_the_gate(cli, quantize, sample, tmp_path):
    report = quantize(*RUINED)
    assert report["check"]["verdict"] == "broken"
    assert report["check"]["metric"]["drop"] > 50
    assert "“image”" in report["check"]["findings"][0]["cause"]
    assert any("no longer does" in warning for warning in report["warnings"])
    for gate in ("broken", "degraded"):
        quantize(*RUINED, "--fail-on", gate, exit_code=1)
    quantize(*RUINED, "--fail-on", "rejected")
    arguments = [sample / "shapes.onnx", "--data", sample / "images", *RUINED]
    assert cli.run("quantize", *arguments, "-o", tmp_path / "q.onnx").stdout.startswith("Verdict: Broken\n")
    cli.run("report", *arguments, "--no-latency", "-o", tmp_path / "r.html")
    assert (tmp_path / "r.html").read_text().split("<main>")[1].split("</h2>")[0].endswith("Verdict: Broken")


def test_class_scores_that_become_nan_are_broken(bench):
    """Float's scores are nearly even, so even ones would be close to them."""
    n = Net()
    x = n.op("MatMul", n.input([1, 64], 0.9, 1), n.const(n.rng.uniform(0.9, 1, (64, 10)) / 64))
    scores = n.op("Sqrt", n.op("Sub", x, n.const(0.5)))
    options = ["--task", "classify", "--keep-float", "Sub", "--keep-float", "Sqrt", "--tensor", "x:range=0..0.01"]
    result = bench.net(n, scores, *options, "--method", "minmax")
    assert np.isnan(result.outputs()).all()
    assert result.report["check"]["verdict"] == "broken"


def test_what_was_not_measured_is_never_good_and_passes_no_gate(cli, quantize, sample, tmp_path):
    blind = ["quantize", sample / "shapes.onnx", "--format", "weight-only", "-o", tmp_path / "q.onnx"]
    check = cli.json(*blind)["check"]
    assert (check["verdict"], check["sqnr_db"], check["metric"], check["samples"]) == ("unmeasured", None, None, 0)
    cli.run(*blind, "--fail-on", "broken", exit_code=1)
    assert cli.json(*blind, "--eval-data", sample / "images")["check"]["verdict"] == "good"

    assert quantize("--target", "qnn-htp", "--fail-on", "slower", exit_code=1)["check"]["speedup"] is None
    unchecked = quantize("--no-check")
    assert (unchecked["check"]["verdict"], unchecked["samples"]) == ("unmeasured", 32)
    quantize("--no-check", "--fail-on", "broken", exit_code=2)
    quantize("--fail-on", "ugly", exit_code=2)


def test_the_check_says_which_samples_judged(quantize, sample, tmp_path):
    def split(*arguments):
        report = quantize(*arguments)
        return report["samples"], report["check"]["samples"], report["check"]["held_out"]

    assert split("--samples", 8) == (8, 8, False)
    assert split("--samples", 8, "--hold-out", "always") == (6, 2, True)
    assert split("--hold-out", "never") == (32, 32, False)
    assert split("--eval-data", sample / "images") == (32, 32, False)
    (tmp_path / "other").mkdir()
    for image in sorted((sample / "images").glob("*.png"))[1:4]:
        shutil.copy(image, tmp_path / "other")
    assert split("--samples", 4, "--eval-data", tmp_path / "other") == (4, 3, True)


def test_wrong_labels_make_no_file_good(quantize, sample, tmp_path):
    rows = [line.split(",") for line in (sample / "images/labels.csv").read_text().splitlines()[1:]]
    (tmp_path / "shifted.csv").write_text("".join(f"{name},{(int(label) + 1) % 8}\n" for name, label in rows))
    assert quantize("--labels", tmp_path / "shifted.csv", "--hold-out", "never")["check"]["verdict"] == "unmeasured"


def test_a_slower_file_is_a_finding_with_the_node_that_costs_the_time(bench, cli):
    """A large 4-bit filter is expanded on every run, and used once: many times float's work on any CPU."""
    n = Net()
    x = n.op("Relu", n.conv(n.input([1, 256, 3, 3]), 256, 256))
    source, _ = bench.write(n.model(n.conv(x, 256, 4, 1)), n.samples(1))
    arguments = ["quantize", source, "--format", "weight-only", "--weights", "int4", "-o", bench.folder / "q.onnx"]
    check = cli.json(*arguments, "--fail-on", "slower", exit_code=1)["check"]
    slower = next(finding for finding in check["findings"] if finding["kind"] == "slower")
    assert check["speedup"] < 1
    assert slower["nodes"][0] == "Conv"


def test_a_file_that_stays_large_names_the_float_weights(bench, cli):
    n = Net()
    source, data = bench.write(n.model(n.conv(n.conv(n.input([1, 64, 4, 4]), 64, 64), 64, 4, 1)), n.samples(4))
    report = cli.json("quantize", source, "--data", data, "--keep-float", "Conv", "-o", bench.folder / "q.onnx")
    assert [f["nodes"][0] for f in report["check"]["findings"] if f["kind"] == "hardly-smaller"] == ["Conv"]


def test_a_fix_is_checked_against_the_file_that_it_started_from(cli, quantize, sample, tmp_path):
    quantize("--format", "qoperator")
    arguments = ["fix", tmp_path / "q.onnx", "--data", sample / "images", "-o", tmp_path / "f.onnx"]
    assert cli.json(*arguments, "--only", "to-qdq", "--fail-on", "degraded")["check"]["samples"] == 32
    cli.run(*arguments, "--only", "tidy-attributes", "--target", "tensorrt", "--fail-on", "rejected", exit_code=1)


@pytest.mark.parametrize(
    "outputs",
    [
        lambda n, y: [n.op("NonZero", n.op("Greater", y, n.const(0.5))), n.op("Shape", y)],
        lambda n, y: [n.op("ArgMax", y, axis=1)],
        lambda n, y: [n.op("Softmax", n.op("MatMul", n.op("Mul", y, n.const(1e-4)), n.weight(64, 5))), y],
    ],
    ids=["another length", "class ids", "a second head"],
)
def test_a_ruined_output_is_not_hidden_by_its_kind_or_by_another(bench, outputs):
    n = Net()
    y = n.op("MatMul", n.input([1, 16]), n.weight(16, 64))
    assert bench.net(n, outputs(n, y), "--tensor", "x:range=0..0.01").report["check"]["verdict"] == "broken"


def test_one_input_cannot_vouch_for_its_own_ranges(quantize):
    assert quantize("--samples", 1)["check"]["verdict"] == "unmeasured"
    assert quantize("--samples", 1, "--format", "weight-only")["check"]["verdict"] == "good"
