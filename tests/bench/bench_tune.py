"""`tune`: whether a goal that it calls met holds on unseen samples, what it gains in time, and how it scales."""

import random
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
from bench_check import speedup_in_python
from harness import CLI, corpus, measure, print_table
from onnx import helper, numpy_helper
from tasks import all_tasks

SPLITS = 20
GOAL = 8


def honesty(folder: Path) -> None:
    """SqueezeNet with plain ranges and one scale for each 7-bit weight. 300 photographs: 24, 138 and 138."""
    model = corpus() / "models/float/squeezenet_fp32.onnx"
    parts = [corpus() / "data/imagenet" / part for part in ("calibration", "eval")]
    rows = [(part, line) for part in parts for line in (part / "labels.csv").read_text().splitlines()[1:]]
    table = []
    for seed in range(SPLITS):
        random.Random(seed).shuffle(rows)
        for name, chosen in {"data": rows[:24], "judging": rows[24:162], "unseen": rows[162:]}.items():
            shutil.rmtree(folder / name, ignore_errors=True)
            (folder / name).mkdir()
            for part, line in chosen:
                shutil.copy(part / line.split(",")[0], folder / name)
            (folder / name / "labels.csv").write_text("".join(f"{line}\n" for _, line in chosen))
        common = ("--preset", "caffe", "--json")
        data = ("--data", folder / "data", "--eval-data", folder / "judging", "-o", folder / "q.onnx", "--no-check")
        coarse = ("--method", "minmax", "--granularity", "tensor", "--set", "reduced_range=true", "--max-drop", GOAL)
        point = measure(CLI, "tune", model, *data, *coarse, *common, exit_codes=(0, 1)).json()["chosen"]
        unseen = ("--data", folder / "unseen", "--layer-samples", 0)
        drop = measure(CLI, "compare", model, folder / "q.onnx", *unseen, *common).json()["metric"]["drop"]
        high = point["metric"]["interval"][1]
        table.append([seed, point["goal"], len(point["widened"]), point["metric"]["drop"], high, drop, drop > high])
    header = ["Seed", "Goal", "Widened", "Drop", "Upper end", "Unseen drop", "Beyond it"]
    print_table(f"SqueezeNet, --max-drop {GOAL}", header, table)


def latency(folder: Path, only: tuple[str, ...]) -> None:
    table = []
    for task in all_tasks():
        if only and task.name not in only:
            continue
        common = (task.model, "--data", task.data, *task.options, "--json")
        measure(CLI, "quantize", *common, "--hold-out", "always", "--no-check", "-o", folder / "default.onnx")
        goal = ("--objective", "latency", "--min-sqnr", -100, "--no-check")
        tuned = measure(CLI, "tune", *common, *goal, "-o", folder / "tuned.onnx")
        chosen = tuned.json()["chosen"]
        speedups = [speedup_in_python(task, folder / f"{name}.onnx") for name in ("default", "tuned")]
        table.append([task.name, *speedups, "all" if chosen["float"] else len(chosen["widened"]), tuned.seconds])
    header = ["Model", "Default's speedup", "Tuned", "Layers in float", "Seconds"]
    print_table("--objective latency with no goal for accuracy, timed in Python", header, table)


def chain(nodes: int, folder: Path) -> Path:
    """Residual blocks of Conv, Relu, Conv and Add."""
    generator = np.random.default_rng(0)
    graph, weights, value = [], [], "x"
    for block in range(nodes // 4):
        names = [f"{kind}{block}" for kind in "abcd"]
        for name in (f"u{block}", f"v{block}"):
            weights.append(numpy_helper.from_array(generator.normal(0, 0.08, (8, 8, 1, 1)).astype(np.float32), name))
        graph += [
            helper.make_node("Conv", [value, f"u{block}"], [names[0]]),
            helper.make_node("Relu", [names[0]], [names[1]]),
            helper.make_node("Conv", [names[1], f"v{block}"], [names[2]]),
            helper.make_node("Add", [value, names[2]], [names[3]]),
        ]
        value = names[3]
    ends = [[helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, 8, 16, 16])] for name in ("x", value)]
    model = helper.make_model(
        helper.make_graph(graph, "chain", ends[0], ends[1], weights),
        opset_imports=[helper.make_opsetid("", 17)],
        ir_version=8,
    )
    onnx.save(model, folder / "chain.onnx")
    (folder / "noise").mkdir(exist_ok=True)
    for index in range(16):
        np.save(folder / "noise" / str(index), generator.normal(size=(1, 8, 16, 16)).astype(np.float32))
    return folder / "chain.onnx"


def scaling(folder: Path) -> None:
    table = []
    for nodes in (100, 1000):
        command = (CLI, "tune", chain(nodes, folder), "--data", folder / "noise", "-o", folder / "q.onnx", "--json")
        start = measure(*command, "--min-sqnr", -100).json()["chosen"]["sqnr_db"]
        tuned = measure(*command, "--min-sqnr", str(start + 6), exit_codes=(0, 1))
        table.append([nodes, len(tuned.json()["chosen"]["widened"]), tuned.seconds])
    print_table("6 dB above the default, on a chain of residual blocks", ["Nodes", "Widened", "Seconds"], table)


def main(part: str = "", *only: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        if part in ("", "honesty"):
            honesty(Path(folder))
        if part in ("", "latency"):
            latency(Path(folder), only)
        if part in ("", "scaling"):
            scaling(Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
