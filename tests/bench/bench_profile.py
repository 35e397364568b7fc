"""Whether `profile` tells the truth: its median beside a plain Python loop, and the time that it maps to nodes."""

import json
import statistics
import sys
import time
from pathlib import Path

from harness import CLI, corpus, measure, print_table

MODELS = ["quantized/mobilenet_v2_qdq", "quantized/shufflenet_v2_int8", "float/squeezenet_fp32", "float/vit_tracker"]
RUNS = 100
TURNS = 5


def python_median(model: str) -> float:
    import numpy as np
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    random = np.random.default_rng(0)
    feed = {
        value.name: random.uniform(-1, 1, [size if isinstance(size, int) else 1 for size in value.shape]).astype("f")
        for value in session.get_inputs()
    }
    times = []
    for _ in range(6 + RUNS):
        start = time.perf_counter()
        session.run(None, feed)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times[6:])


def row(model: Path) -> list[object]:
    ours, peer = [], []
    for _ in range(TURNS):
        run = measure(CLI, "profile", model, "--threads", 1, "--runs", RUNS, "--no-output-check", "--json").json()
        ours.append(run["latency_ms"]["median"])
        peer.append(measure(sys.executable, __file__, model).json())
    # Whatever else runs on the machine only adds time.
    median, peer_median = min(ours), min(peer)
    return [model.stem, median, peer_median, f"{median / peer_median - 1:+.1%}", f"{run['mapped_share']:.1%}"]


def main() -> None:
    print_table(
        f"One thread; the median of {RUNS} runs, in the quietest of {TURNS} turns",
        ["Model", "profile (ms)", "Python loop (ms)", "Difference", "Kernel time on the file's nodes"],
        [row(corpus() / "models" / f"{name}.onnx") for name in MODELS],
    )


if __name__ == "__main__":
    print(json.dumps(python_median(sys.argv[1])))
