"""Accuracy on pretrained ImageNet classifiers, beside ONNX Runtime's Python quantizer and NNCF.

Every file is judged by plain ONNX Runtime on photographs that calibration has not seen. The models come from Hugging
Face. They, the peers' files and the peers' logits are cached, so only the first run takes long.
"""

import csv
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime as ort
from harness import CLI, cached, corpus, measure, peer, print_table
from PIL import Image

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Classifier:
    repository: str
    mean: tuple[float, ...] = (0.485, 0.456, 0.406)
    std: tuple[float, ...] = (0.229, 0.224, 0.225)
    transformer: bool = False
    calibration_samples: int = 100

    @property
    def name(self) -> str:
        return self.repository.split("/")[1]


CLASSIFIERS = [
    Classifier("timm/resnet18.a1_in1k"),
    Classifier("timm/resnet50.a1_in1k"),
    Classifier("google/vit-base-patch16-224", (0.5,) * 3, (0.5,) * 3, transformer=True, calibration_samples=32),
]


def tool(*arguments: str | Path) -> None:
    def install(folder: Path) -> None:
        measure(sys.executable, "-m", "venv", folder)
        measure(folder / "bin" / "python", "-m", "pip", "install", "-r", HERE / "pretrained-requirements.txt")

    measure(cached("pretrained-env", install) / "bin" / "python", HERE / "pretrained_tools.py", *arguments)


def arrays(classifier: Classifier, part: str, count: int) -> Path:
    """All tools get the very same inputs: the centre 224 × 224 of photographs whose shorter side is 256."""

    def write(folder: Path) -> None:
        folder.mkdir()
        for file in sorted((corpus() / "data" / "imagenet" / part).glob("*.jpg"))[:count]:
            image = Image.open(file).convert("RGB")
            left, top = (image.width - 224) // 2, (image.height - 224) // 2
            pixels = (
                np.asarray(image.crop((left, top, left + 224, top + 224))) / 255 - classifier.mean
            ) / classifier.std
            np.save(folder / f"{file.stem}.npy", pixels.transpose(2, 0, 1)[None].astype(np.float32, order="C"))

    return cached(f"imagenet.{part}.{count}.{classifier.mean[0]}", write)


def imagenet_labels(unseen: Path) -> np.ndarray:
    with (corpus() / "data" / "imagenet" / "eval" / "labels.csv").open() as table:
        classes = {Path(row["file"]).stem: int(row["label"]) for row in csv.DictReader(table)}
    return np.array([classes[file.stem] for file in sorted(unseen.glob("*.npy"))])


def logits(model: Path, data: Path) -> np.ndarray:
    session = ort.InferenceSession(model)
    return np.concatenate([session.run(None, {"image": np.load(file)})[0] for file in sorted(data.glob("*.npy"))])


def compare(classifier: Classifier) -> list[list[object]]:
    name = classifier.name
    model = cached(f"{name}.onnx", lambda path: tool("export", classifier.repository, path))
    calibration = arrays(classifier, "calibration", classifier.calibration_samples)
    unseen = arrays(classifier, "eval", 200)
    labels = imagenet_labels(unseen)

    def kept(key: str, file: Path) -> np.ndarray:
        return np.load(cached(f"{name}.{key}.npy", lambda path: np.save(path, logits(file, unseen))))

    def made(key: str, make: Callable[[Path], object]) -> Path:
        return cached(f"{name}.{key}.onnx", make)

    def by_peer(method: str, *options: str) -> np.ndarray:
        # Without 7-bit weights, a CPU that has no VNNI saturates.
        return kept(
            method, made(method, lambda path: peer(method, model, calibration, path, "--reduce-range", *options))
        )

    kind = ["--transformer"] if classifier.transformer else []
    nncf = made("nncf", lambda path: tool("nncf", model, calibration, path, *kind))
    results = {
        "float": kept("float", model),
        "Python, min-max": by_peer("minmax", "--stride", "1"),
        "Python, percentile": by_peer("percentile", "--stride", "1"),
        "NNCF": kept("nncf", nncf),
    }
    with tempfile.TemporaryDirectory() as scratch:
        ours = Path(scratch) / "ours.onnx"
        measure(CLI, "quantize", model, "--data", calibration, "-o", ours)
        results["QuantScope"] = logits(ours, unseen)

    reference = results["float"].astype(np.float64)
    rows: list[list[object]] = []
    for quantizer, scores in results.items():
        noise = np.sum((scores - reference) ** 2)
        sqnr = f"{10 * np.log10(np.sum(reference**2) / noise):.1f}" if noise else ""
        shares = (np.mean(scores.argmax(1) == wanted) for wanted in (labels, reference.argmax(1)))
        rows.append([name, quantizer, *(f"{100 * share:.1f}" for share in shares), sqnr])
    return rows


def main(only: str = "") -> None:
    rows = [row for classifier in CLASSIFIERS if only in classifier.name for row in compare(classifier)]
    header = ["Model", "Quantizer", "Top-1 (%)", "Agreement (%)", "SQNR (dB)"]
    print_table("Calibrated on 100 ImageNet photographs (ViT: 32), judged on 200 others", header, rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
