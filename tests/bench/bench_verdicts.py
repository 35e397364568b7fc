"""Verdicts on other tools' files of networks that shaped no rule, and our own files before each target's judge.

bench_verdicts.py [foreign] [accepted] [openvino]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from bench_edge import SUBJECTS, Subject, classifier
from bench_pretrained import tool
from harness import CLI, Skip, Word, cached, corpus, measure, peer, print_table

NETWORKS = ["timm/resnet18.a1_in1k", "timm/mobilenetv3_large_100.ra_in1k", "timm/efficientnet_b2.ra_in1k"]


def runtimes() -> Path:
    if not os.environ.get("QUANTSCOPE_RUNTIMES"):
        raise Skip("QUANTSCOPE_RUNTIMES is not set")
    return Path(os.environ["QUANTSCOPE_RUNTIMES"])


def judges() -> dict[str, list[Word]]:
    own: dict[str, list[Word]] = {
        "ort-cpu 1.24": [],
        "ort-cpu 1.32": ["--runtime", runtimes() / "onnxruntime"],
        "qnn-htp": ["--target", "qnn-htp", "--runtime", sys.prefix],
        "openvino": ["--target", "openvino", "--runtime", runtimes() / "openvino"],
    }
    if (runtimes() / "tensorrt").exists():
        own["tensorrt"] = ["--target", "tensorrt", "--runtime", runtimes() / "tensorrt"]
    return own


def tally(model: Path, options: list[Word]) -> Counter[str]:
    # Qualcomm's compiler can take very long over float layers whose weights are computed.
    limit = ("timeout", "--foreground", "--signal=KILL", 100)
    done = measure(*limit, CLI, "diagnose", model, *options, "--verify", "--json", exit_codes=(0, 2, 137))
    report: dict[str, Any] = done.json() if done.stdout else {"error": "no answer in time"}
    if "error" in report:
        print(model.name, *options[:2], report["error"], file=sys.stderr)
        return Counter(files=1)
    seen = report["verification"]
    wrong = Counter((node["op"], node["rule"]) for node in report["nodes"] if node["verification"] == "contradicted")
    if wrong:
        print(model.name, seen["runtime"], dict(wrong), file=sys.stderr)
    predicted = all(node["status"] != "rejected" for node in report["nodes"])
    counts = {key: seen[key] for key in ("confirmed", "contradicted", "unchecked")}
    return Counter(counts | {"files": 1, "loads": int(seen["loads"]), "foreseen": int(predicted == seen["loads"])})


def print_tallies(title: str, tallies: dict[str, Counter[str]]) -> None:
    keys = ["files", "loads", "foreseen", "confirmed", "contradicted", "unchecked"]
    print_table(title, ["Judge", *keys], [[judge, *(counts[key] for key in keys)] for judge, counts in tallies.items()])


def few_samples(subject: Subject) -> Path:
    def write(folder: Path) -> None:
        folder.mkdir()
        for file in sorted(subject.calibration.glob("*.npy"))[:8]:
            np.save(folder / file.name, np.load(file))

    return cached(f"{subject.name}.few", write)


def by_other_tools(subject: Subject) -> list[Path]:
    model, data = subject.model, few_samples(subject)
    return [
        cached(f"{subject.name}.few-nncf.onnx", lambda path: tool("nncf", model, data, path)),
        cached(f"{subject.name}.few-aimet.onnx", lambda path: tool("aimet", model, data, path, "--plain")),
        cached(f"{subject.name}.few-python.onnx", lambda path: peer("minmax", model, data, path, "--stride", "1")),
    ]


def foreign() -> None:
    files = [file for repository in NETWORKS for file in by_other_tools(classifier(repository))]
    tallies = {
        judge: sum((tally(file, options) for file in files), Counter[str]()) for judge, options in judges().items()
    }
    print_tallies("Files of NNCF, AIMET and the Python quantizer", tallies)


def made_up_data(model: Path, folder: Path) -> list[Word]:
    """Whether a judge takes a file does not depend on its ranges. Returns the options that pin its sizes."""
    arrays = {}
    pins: dict[str, int] = {}
    for given in measure(CLI, "inspect", model, "--json").json()["inputs"]:
        sizes = [size if isinstance(size, int) else 64 if axis > 1 else 1 for axis, size in enumerate(given["shape"])]
        pins |= {
            f"{given['name']}:{axis}": sizes[axis]
            for axis, size in enumerate(given["shape"])
            if not isinstance(size, int)
        }
        arrays[given["name"]] = np.random.default_rng(0).uniform(0, 2, sizes).astype(given["type"])
    # A model of sound takes only the frames of its sample rate.
    if set(arrays) >= {"input", "sr"}:
        arrays |= {"input": np.zeros((1, 576), np.float32), "sr": np.array(16000)}
        pins["input:1"] = 576
    np.savez(folder / "sample.npz", **arrays)
    return [word for name, size in pins.items() for word in ("--dim", f"{name}={size}")]


def accepted() -> None:
    tallies = {judge: Counter[str]() for judge in judges()}
    for model in sorted((corpus() / "models" / "float").glob("*.onnx")):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            source, written = folder / "pinned.onnx", folder / "written.onnx"
            if pins := made_up_data(model, folder):
                measure(CLI, "edit", model, *pins, "-o", source, exit_codes=(0, 2))
            for judge, options in judges().items():
                target = options[:2] if "--target" in options else options
                plain: list[Word] = [
                    "--data",
                    folder / "sample.npz",
                    "--no-check",
                    "--without",
                    "range-search,mixed-precision",
                ]
                if (
                    "error"
                    in measure(
                        CLI,
                        "quantize",
                        source if source.exists() else model,
                        *target,
                        *plain,
                        "-o",
                        written,
                        "--json",
                        exit_codes=(0, 2),
                    ).json()
                ):
                    print(model.name, "has no file for", judge, file=sys.stderr)
                    continue
                counts = tally(written, options)
                tallies[judge] += counts
                if not counts["loads"]:
                    print(model.name, "is refused by", judge, file=sys.stderr)
    print_tallies("Our files of the corpus's float models", tallies)


def in_openvino(data: Path, folder: Path, *models: Path) -> None:
    """Saves each model's outputs, and prints its milliseconds on one thread. They run in turns."""
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    compiled = [openvino.Core().compile_model(model, "CPU", settings) for model in models]
    outputs: list[list[np.ndarray]] = [[] for _ in models]
    times: list[list[float]] = [[] for _ in models]
    for file in sorted(data.glob("*.npy")):
        sample = np.load(file)
        for model, answers, own in zip(compiled, outputs, times, strict=True):
            answers.append(model(sample)[0].copy())
            start = time.perf_counter()
            model(sample)
            own.append(1000 * (time.perf_counter() - start))
    np.save(folder / "outputs.npy", np.array([np.concatenate(answers) for answers in outputs]))
    print(json.dumps([median(own) for own in times]))


def rows_on_openvino(subject: Subject, folder: Path) -> list[list[object]]:
    model, data = subject.model, subject.calibration
    files = {
        "Float": model,
        "NNCF": cached(f"{subject.name}.openvino-nncf.onnx", lambda path: tool("nncf", model, data, path, "--mixed")),
        "QuantScope": folder / "ours.onnx",
    }
    measure(CLI, "quantize", model, "--data", data, "--target", "openvino", "-o", folder / "ours.onnx")
    environment = os.environ | {"PYTHONPATH": str(runtimes() / "openvino")}
    command = [sys.executable, __file__, "in-openvino", subject.unseen, folder, *files.values()]
    times = json.loads(subprocess.check_output(list(map(str, command)), env=environment))
    outputs = np.load(folder / "outputs.npy")
    sqnr = [10 * np.log10(np.sum(outputs[0] ** 2) / np.sum((own - outputs[0]) ** 2)) for own in outputs[1:]]
    return [
        [subject.name, title, f"{subject.score(own):.1f}", decibels, ms]
        for title, own, decibels, ms in zip(files, outputs, ["", *map(float, sqnr)], times, strict=True)
    ]


def openvino() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        rows = [
            row
            for name in ("efficientnet_b0", "yolox_nano")
            for row in rows_on_openvino(SUBJECTS[name](), Path(scratch))
        ]
    print_table(
        "In OpenVINO's CPU plugin, on unseen images", ["Model", "Quantizer", "Top-1 or mAP", "SQNR (dB)", "ms"], rows
    )


def main(*parts: str) -> None:
    if parts[:1] == ("in-openvino",):
        return in_openvino(*map(Path, parts[1:]))
    for part in (foreign, accepted, openvino):
        if not parts or part.__name__ in parts:
            part()


if __name__ == "__main__":
    main(*sys.argv[1:])
