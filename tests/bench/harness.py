"""What the benchmarks share: where things are, timing a command with its peak memory, and tables."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build" / "bin"
CLI = BIN / "quantscope-cli"
# Generated models and data are kept between runs.
CACHE = Path(os.environ.get("QUANTSCOPE_BENCH_CACHE", ROOT / "build" / "bench"))

Word = str | int | Path

GENERATED_MODELS = {
    "resnet50": ["resnet50"],
    "bert_base": ["transformer", "--layers", "12", "--width", "768"],
    "transformer": ["transformer", "--layers", "34", "--width", "64"],
    "t200": ["transformer", "--layers", "200", "--width", "32"],
    "t2000": ["transformer", "--layers", "2000", "--width", "32"],
    "big": ["transformer", "--layers", "16", "--width", "2048"],
}


class Skip(Exception):
    """Raised by a benchmark that cannot run here, with the reason."""


@dataclass(frozen=True)
class Measurement:
    seconds: float
    peak_gb: float
    stdout: str

    def json(self) -> Any:
        return json.loads(self.stdout)


def corpus() -> Path:
    """The folder with real models, their data and the peers' tools."""
    folder = os.environ.get("QUANTSCOPE_CORPUS")
    if not folder:
        raise Skip("QUANTSCOPE_CORPUS is not set")
    return Path(folder)


def measure(*command: Word, repeat: int = 1, exit_codes: Sequence[int] = (0,)) -> Measurement:
    """The fastest of `repeat` runs, by the wall clock. Peak memory is never less than this script's own."""
    runs = []
    for _ in range(repeat):
        with tempfile.TemporaryFile("w+") as stdout, tempfile.TemporaryFile("w+") as stderr:
            start = time.perf_counter()
            process = subprocess.Popen([str(word) for word in command], stdout=stdout, stderr=stderr)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            stdout.seek(0)
            stderr.seek(0)
            if process.returncode not in exit_codes:
                raise RuntimeError(f"{command} exited with {process.returncode}:\n{stderr.read()}")
            runs.append(Measurement(seconds, usage.ru_maxrss * 1024 / 1e9, stdout.read()))
    return min(runs, key=lambda run: run.seconds)


def peak_private_gb(*command: Word) -> float:
    """Mapped files are left out: the system can drop their pages at any time."""
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        peak = max([peak, *(int(line.split()[1]) for line in lines if line.startswith("RssAnon"))])
        time.sleep(0.005)
    if process.returncode:
        raise RuntimeError(f"{process.args!r} exited with {process.returncode}")
    return peak * 1024 / 1e9


def peer(*arguments: Word, repeat: int = 1) -> Measurement:
    """Runs ONNX Runtime's Python quantizer."""
    return measure(sys.executable, corpus() / "tools" / "peer_quantize.py", *arguments, repeat=repeat)


def speedup(source: Path, result: Path, inputs: Sequence[Any], rounds: int = 30) -> float:
    """The source's time over the result's in ONNX Runtime, on one thread. They run in turns, and the medians count."""
    import onnxruntime as ort

    options = ort.SessionOptions()
    options.intra_op_num_threads = 1
    sessions = [ort.InferenceSession(model, options) for model in (source, result)]
    feed = {given.name: value for given, value in zip(sessions[0].get_inputs(), inputs, strict=True)}
    times: list[list[float]] = [[], []]
    for _ in range(rounds):
        for session, own in zip(sessions, times, strict=True):
            # The first run refills the caches that the other model has used.
            session.run(None, feed)
            start = time.perf_counter()
            session.run(None, feed)
            own.append(time.perf_counter() - start)
    return statistics.median(times[0]) / statistics.median(times[1])


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """A file or folder in the cache. `make` writes it, and whatever lies beside it, if it is not there yet."""
    if not (CACHE / name).exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as staging:
            make(Path(staging) / name)
            for made in Path(staging).iterdir():
                made.replace(CACHE / made.name)
    return CACHE / name


def generated_model(name: str) -> Path:
    """One of GENERATED_MODELS: realistic structure, random weights."""
    kind, *options = GENERATED_MODELS[name]
    tool = corpus() / "tools" / "make_large_models.py"
    return cached(f"{name}.onnx", lambda path: measure(sys.executable, tool, kind, path, *options))


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for the docs. Floats get two decimals."""
    cells = [list(header), *([f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows)]
    widths = [max(len(row[column]) for row in cells) for column in range(len(header))]
    cells.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n")
    for row in cells:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |", flush=True)
