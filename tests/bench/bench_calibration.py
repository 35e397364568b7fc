"""Time and peak memory of whole commands, beside ONNX Runtime's Python quantizer and plain float inference."""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from harness import CLI, Measurement, cached, generated_model, measure, peer, print_table


def images(count: int) -> Path:
    def write(folder: Path) -> None:
        folder.mkdir()
        random = np.random.default_rng(0)
        for index in range(count):
            np.save(folder / f"{index:04}.npy", random.standard_normal((1, 3, 224, 224), np.float32))

    return cached(f"images_{count}", write)


def sentences(count: int, length: int = 128) -> Path:
    def write(folder: Path) -> None:
        folder.mkdir()
        random = np.random.default_rng(0)
        for index in range(count):
            mask = np.arange(length) < random.integers(length // 2, length)
            ids = random.integers(0, 1000, (1, length))
            np.savez(folder / f"{index:04}.npz", input_ids=ids, attention_mask=mask[None].astype(np.int64))

    return cached(f"sentences_{count}", write)


def compare(title: str, model: Path, data: Path, peers: list[list[str]], scratch: Path) -> None:
    output = scratch / "out.onnx"
    runs: dict[str, Measurement] = {
        "float inference alone": peer("floor", model, data, output),
        "quantscope-cli calibrate": measure(CLI, "calibrate", model, "--data", data, "-o", scratch / "stats"),
        "quantscope-cli quantize": measure(CLI, "quantize", model, "--data", data, "-o", output),
    }
    for method, *options in peers:
        runs[" ".join(["Python", method, *options])] = peer(method, model, data, output, *options)
    floor, ours = runs["float inference alone"].seconds, runs["quantscope-cli quantize"].seconds
    rows = [[name, run.seconds, run.peak_gb, run.seconds / floor, run.seconds / ours] for name, run in runs.items()]
    print_table(title, ["Command", "Seconds", "Peak GB", "× inference", "× quantize"], rows)


def resnet(scratch: Path) -> None:
    peers = [["minmax"], ["percentile", "--stride", "1"]]
    compare("ResNet-50, 100 samples", generated_model("resnet50"), images(100), peers, scratch)


def bert(scratch: Path) -> None:
    compare(
        "BERT-base size, 32 samples of 128 tokens", generated_model("bert_base"), sentences(32), [["minmax"]], scratch
    )


def memory(scratch: Path) -> None:
    rows = []
    for count in (100, 1000):
        run = measure(CLI, "quantize", generated_model("resnet50"), "--data", images(count), "-o", scratch / "out.onnx")
        rows.append([count, run.seconds, run.peak_gb])
    print_table("ResNet-50, quantize", ["Samples", "Seconds", "Peak GB"], rows)


PARTS: list[Callable[[Path], None]] = [resnet, bert, memory]


def main(only: str = "") -> None:
    for part in PARTS:
        if only in part.__name__:
            with tempfile.TemporaryDirectory() as scratch:
                part(Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
