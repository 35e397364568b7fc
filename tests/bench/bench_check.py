"""The check of an export: its verdict beside the loss on unseen samples, its speedup beside Python's, and its cost."""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import onnxruntime as ort
from harness import CLI, Word, corpus, measure, print_table
from tasks import Task, all_tasks, timm_model

SETTINGS: dict[str, tuple[Word, ...]] = {
    "default": (),
    "minmax": ("--method", "minmax"),
    "qnn-htp, minmax": ("--target", "qnn-htp", "--method", "minmax"),
}
TYPES = {"float": np.float32, "float16": np.float16, "int32": np.int32, "int64": np.int64}


def speedup_in_python(task: Task, quantized: Path) -> float:
    """Medians of runs in turns on one thread. A dimension that is not fixed is 1, unless a sample says otherwise."""
    options = ort.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    sessions = [ort.InferenceSession(file, options) for file in (task.model, quantized)]
    feed = {
        each.name: np.ones([size if isinstance(size, int) else 1 for size in each.shape], TYPES[each.type[7:-1]])
        for each in sessions[0].get_inputs()
    }
    if arrays := sorted(task.data.glob("*.npz")):
        feed = dict(np.load(arrays[0]))
    times: list[list[float]] = [[], []]
    end = time.perf_counter() + 0.4
    while time.perf_counter() < end or len(times[0]) < 7:
        for session, taken in zip(sessions, times, strict=True):
            start = time.perf_counter()
            session.run(None, feed)
            taken.append(time.perf_counter() - start)
    return float(np.median(times[0]) / np.median(times[1]))


def fault_of(verdict: str, loss: float, speedups: tuple[float, float] | None) -> str:
    if (verdict == "good" and loss >= 7) or (verdict != "broken" and loss >= 50) or (verdict == "broken" and loss <= 0):
        return "wrong verdict"
    return "speedup off" if speedups and abs(speedups[0] / speedups[1] - 1) > 0.25 else ""


def judge(task: Task, settings: str, file: Path) -> list[object]:
    words = (*task.options, *SETTINGS[settings], "--json")
    check = measure(CLI, "quantize", task.model, "--data", task.data, "-o", file, *words).json()["check"]
    unseen = ("--data", task.unseen, *task.options, *task.labels, "--layer-samples", 0, "--json")
    target = SETTINGS[settings][:2] if "--target" in SETTINGS[settings] else ()
    metric = measure(CLI, "compare", task.model, file, *unseen, *target).json()["metric"]
    loss = 100 * metric["drop"] / metric["float"]
    speedups = (check["speedup"], speedup_in_python(task, file)) if check["speedup"] else None
    figures = [check["sqnr_db"], 100 * check["predicted_loss"], metric["name"], loss, *(speedups or ("", ""))]
    return [task.name, settings, check["verdict"], *figures, fault_of(check["verdict"], loss, speedups)]


def main(*only: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "q.onnx"
        tasks = [task for task in all_tasks() if not only or task.name in only]
        header = [
            "Model",
            "Settings",
            "Verdict",
            "SQNR",
            "Predicted loss, %",
            "Score",
            "Loss, %",
            "Speedup",
            "In Python",
        ]
        rows = [judge(task, settings, file) for task in tasks for settings in SETTINGS]
        print_table("Verdicts, and the loss on samples that neither calibrated nor judged", [*header, "Fault"], rows)
        if only and "resnet50" not in only:
            return
        data = ("--data", corpus() / "data/imagenet/calibration", "--preset", "imagenet")
        command = (CLI, "quantize", timm_model("resnet50.a1_in1k"), *data, "-o", file)
        checked, bare = (measure(*command, *words, repeat=3).seconds for words in ((), ("--no-check",)))
        header = ["With the check, s", "With --no-check, s", "Ratio"]
        print_table("ResNet-50 with 100 samples", header, [[checked, bare, checked / bare]])


if __name__ == "__main__":
    main(*sys.argv[1:])
