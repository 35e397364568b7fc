"""Graphs as other tools write them, against each real runtime: every failure must be predicted."""

import os
from pathlib import Path

import onnx
import pytest
from agreement import qnn
from foreign_graphs import ForeignGraph

THOROUGH = bool(os.environ.get("QUANTSCOPE_THOROUGH"))


def runtime(name):
    folder = Path(os.environ.get("QUANTSCOPE_RUNTIMES", "")) / name
    if not os.environ.get("QUANTSCOPE_RUNTIMES") or (name == "tensorrt" and not THOROUGH):
        pytest.skip(f"{name} is installed by ./dev test" + " with QUANTSCOPE_THOROUGH=1" * (name == "tensorrt"))
    return ["--runtime", folder]


# The options, how many graphs it gets, and how many in the thorough mode.
JUDGES = {
    "built-in": (list, 120, 1000),
    "newest": (lambda: runtime("onnxruntime"), 60, 1000),
    "qnn-htp": (lambda: ["--target", "qnn-htp", "--provider-library", qnn().get_library_path()], 10, 200),
    "openvino": (lambda: ["--target", "openvino", *runtime("openvino")], 15, 300),
    "tensorrt": (lambda: ["--target", "tensorrt", *runtime("tensorrt")], 0, 150),
}


@pytest.mark.parametrize("judge", JUDGES)
def test_every_failure_is_predicted(cli, tmp_path, judge):
    options, usual, thorough = JUDGES[judge]
    options, count, contradicted, refused = options(), thorough if THOROUGH else usual, [], 0
    for seed in range(count):
        graph = ForeignGraph(seed, tame=judge == "tensorrt" and seed % 3 > 0)
        onnx.save(graph.model(), tmp_path / "model.onnx")
        report = cli.json("diagnose", tmp_path / "model.onnx", *options, "--verify")
        predicts_failure = any(node["status"] == "rejected" for node in report["nodes"])
        refused += not report["verification"]["loads"]
        assert report["verification"]["loads"] or predicts_failure, (seed, graph.choices)
        contradicted += [seed] * (report["verification"]["contradicted"] > 0)
    assert len(contradicted) <= (0 if judge in ("built-in", "newest") else 0.05 * count), contradicted
    assert 0 < refused < count or count < 50


def test_the_users_runtime_sets_the_release_and_checks_the_export(cli, sample, tmp_path):
    own = runtime("onnxruntime")
    cli.run("quantize", sample / "shapes.onnx", "--data", sample / "images", *own, "-o", tmp_path / "q.onnx")
    report = cli.json("diagnose", tmp_path / "q.onnx", *own, "--verify", "--fail-on", "contradicted")
    assert report["options"]["version"] == "1.32"
    assert "1.32" in report["verification"]["runtime"]


@pytest.mark.parametrize("target", ["openvino", "tensorrt"])
def test_what_is_written_for_a_target_is_accepted_by_it(cli, sample, tmp_path, target):
    own, written = runtime(target), tmp_path / "q.onnx"
    check = cli.json("quantize", sample / "shapes.onnx", "--data", sample / "images", "--target", target, "-o", written)
    report = cli.json("diagnose", written, "--target", target, *own, "--verify")
    assert not any(node["macs"] and node["verification"] == "contradicted" for node in report["nodes"])
    assert (report["verification"]["loads"], check["check"]["verdict"]) == (True, "good")
