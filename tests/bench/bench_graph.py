"""The time to a readable graph, the time of a frame, and the longest stall of the GUI thread."""

import sys
import tempfile
from pathlib import Path

from harness import BIN, CLI, cached, corpus, generated_model, measure, print_table

PROGRAM = BIN / "graph-bench"

# In a process of its own, so that this script's memory does not count towards what it measures.
STRIP_NAMES = """
import sys, onnx
model = onnx.load(sys.argv[1], load_external_data=False)
for node in model.graph.node:
    node.name = ""
onnx.save(model, sys.argv[2])
"""


def without_names(model: Path) -> Path:
    return cached(f"{model.stem}.nameless.onnx", lambda path: measure(sys.executable, "-c", STRIP_NAMES, model, path))


def opening_row(model: Path, scratch: Path) -> list[object]:
    opened = measure(PROGRAM, model, repeat=2)
    nameless = measure(PROGRAM, without_names(model), repeat=2)
    rendered = measure(CLI, "render", model, "-o", scratch / "graph.svg")
    nodes = f"{opened.json()['nodes']:,}"
    return [model.stem, nodes, opened.seconds, nameless.seconds, round(opened.peak_gb * 1000), rendered.seconds]


def main() -> None:
    mobilenet = corpus() / "models" / "quantized" / "mobilenet_v2_qdq.onnx"
    models = [mobilenet, generated_model("t200"), generated_model("t2000"), generated_model("big")]
    with tempfile.TemporaryDirectory() as scratch:
        print_table(
            "From the start of the process to the first picture",
            ["Model", "Nodes", "Window, s", "Without names, s", "Peak, MB", "`render`, s"],
            [opening_row(model, Path(scratch)) for model in models],
        )

    figures, doubled = (
        measure("env", f"QT_SCALE_FACTOR={scale}", PROGRAM, generated_model("t200"), "frames").json()
        for scale in (1, 2)
    )
    print_table(
        "A frame with all groups of 11,605 nodes open, in ms, at 1920 x 1080 and at 4K scaled to 200%",
        ["Motion", "Median", "Worst", "Median at 4K", "Worst at 4K"],
        [
            [name, *(run["frames"][name][figure] for run in (figures, doubled) for figure in ("median", "max"))]
            for name in figures["frames"]
        ],
    )
    print_table(
        "The longest stall of the GUI thread at 11,605 nodes",
        ["While", "ms"],
        [["opening and diagnosing", figures["stall_opening"]], ["opening all groups", figures["stall_unfolding"]]],
    )
