"""Accuracy and speed on today's edge networks, beside NNCF, AIMET and ONNX Runtime's Python quantizer.

Every file is judged by ONNX Runtime, and by pycocotools for the detector, on images that calibration has not seen. The
models, the peers' files and their scores are cached, so only the first run takes long.

    bench_edge.py [MODEL [QUANTIZER...]]     only the rows whose names hold these words
"""

import contextlib
import io
import json
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import onnxruntime as ort
from bench_pretrained import Classifier, arrays, imagenet_labels, tool
from harness import CLI, cached, corpus, measure, peer, print_table, speedup
from PIL import Image

SIDE = 416


@dataclass(frozen=True)
class Subject:
    name: str
    model: Path
    calibration: Path
    unseen: Path
    score: Callable[[np.ndarray], float]


def classifier(repository: str) -> Subject:
    network = Classifier(repository)
    unseen = arrays(network, "eval", 200)
    return Subject(
        network.name,
        cached(f"{network.name}.onnx", lambda path: tool("export", repository, path)),
        arrays(network, "calibration", 100),
        unseen,
        lambda logits: 100 * float(np.mean(logits.argmax(1) == imagenet_labels(unseen))),
    )


def coco_half(start: int) -> Path:
    """Every other photograph, as YOLOX wants it: BGR, at the top left of a grey square."""

    def write(folder: Path) -> None:
        folder.mkdir()
        for file in sorted((corpus() / "data" / "coco" / "images").glob("*.jpg"))[start::2]:
            image = Image.open(file).convert("RGB")
            size = [length * SIDE // max(image.size) for length in image.size]
            pixels = np.full((SIDE, SIDE, 3), 114, np.float32)
            pixels[: size[1], : size[0]] = np.asarray(image.resize((size[0], size[1]), Image.Resampling.BILINEAR))[
                ..., ::-1
            ]
            np.save(folder / f"{file.stem}.npy", np.ascontiguousarray(pixels.transpose(2, 0, 1)[None]))

    return cached(f"coco.{start}", write)


def yolox_detections(rows: np.ndarray) -> list[tuple[list[float], float, int]]:
    """Boxes as [left, top, width, height], with their scores and classes, after suppression within each class."""
    import cv2

    cells = np.array([(x, y, s) for s in (8, 16, 32) for y in range(SIDE // s) for x in range(SIDE // s)])
    sizes = np.exp(np.minimum(rows[:, 2:4], 10)) * cells[:, 2:]
    boxes = np.hstack([(rows[:, :2] + cells[:, :2]) * cells[:, 2:] - sizes / 2, sizes])
    classes, scores = rows[:, 5:].argmax(1), rows[:, 4] * rows[:, 5:].max(1)
    kept = cv2.dnn.NMSBoxesBatched(boxes.tolist(), scores.tolist(), classes.tolist(), 0.01, 0.65)
    return [(boxes[i].tolist(), float(scores[i]), int(classes[i])) for i in kept]


def coco_map(outputs: np.ndarray, unseen: Path) -> float:
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    ids = [int(file.stem) for file in sorted(unseen.glob("*.npy"))]
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO(corpus() / "data" / "coco" / "instances.json")
        categories = sorted(truth.cats)
        found = []
        for image, rows in zip(ids, outputs, strict=True):
            factor = max(truth.imgs[image]["width"], truth.imgs[image]["height"]) / SIDE
            found += [
                {"image_id": image, "category_id": categories[kind], "bbox": [v * factor for v in box], "score": score}
                for box, score, kind in yolox_detections(rows)
            ]
        if not found:
            return 0
        judge = COCOeval(truth, truth.loadRes(found), "bbox")
        judge.params.imgIds = ids
        judge.evaluate()
        judge.accumulate()
        judge.summarize()
    return 100 * float(judge.stats[0])


def yolox() -> Subject:
    model, unseen = corpus() / "models" / "float" / "yolox_nano.onnx", coco_half(1)
    return Subject("yolox_nano", model, coco_half(0), unseen, lambda outputs: coco_map(outputs, unseen))


SUBJECTS: dict[str, Callable[[], Subject]] = {
    # These four set the quantizer's constants.
    "mobilenetv2": lambda: classifier("timm/mobilenetv2_100.ra_in1k"),
    "mobilenetv3_small": lambda: classifier("timm/mobilenetv3_small_100.lamb_in1k"),
    "efficientnet_b0": lambda: classifier("timm/efficientnet_b0.ra_in1k"),
    "yolox_nano": yolox,
    # These set none.
    "mobilenetv3_large": lambda: classifier("timm/mobilenetv3_large_100.ra_in1k"),
    "efficientnet_b2": lambda: classifier("timm/efficientnet_b2.ra_in1k"),
    "convnext_tiny": lambda: classifier("timm/convnext_tiny.in12k_ft_in1k"),
}

OURS = {
    "QuantScope, ort-cpu": [],
    "QuantScope, qnn-htp": ["--target", "qnn-htp"],
    "QuantScope, qnn-htp, uint8": ["--target", "qnn-htp", "--activations", "uint8"],
}


def outputs(model: Path, data: Path, simulated: bool = False) -> np.ndarray:
    """A simulated file has its Q and DQ run as written, so that a CPU without VNNI does not saturate on it."""
    options = ort.SessionOptions()
    options.add_session_config_entry("session.disable_quant_qdq", str(int(simulated)))
    session = ort.InferenceSession(model, options)
    name = session.get_inputs()[0].name
    return np.concatenate([session.run(None, {name: np.load(file)})[0] for file in sorted(data.glob("*.npy"))])


def placement(file: Path, target: str) -> list[object]:
    """The share of MACs that run as integers on 8-bit activations, and how many nodes the target does not take."""
    graph = onnx.load(file).graph
    types = {constant.name: constant.data_type for constant in graph.initializer}
    narrow = {
        node.output[0]
        for node in graph.node
        if node.op_type == "DequantizeLinear"
        and types[node.input[2]] in (onnx.TensorProto.UINT8, onnx.TensorProto.INT8)
    }
    readers = {node.name for node in graph.node if node.input and node.input[0] in narrow}
    nodes = measure(CLI, "diagnose", file, "--target", target, "--json").json()["nodes"]
    macs = sum(node["macs"] for node in nodes if node["status"] == "integer" and node["name"] in readers)
    refused = sum(node["status"] in ("fallback", "rejected") for node in nodes)
    return [f"{100 * macs / sum(node['macs'] for node in nodes):.1f}", refused]


def rows_of(subject: Subject, wanted: tuple[str, ...]) -> list[list[object]]:
    name, model, data = subject.name, subject.model, subject.calibration
    reference = np.load(cached(f"{name}.float.npy", lambda path: np.save(path, outputs(model, subject.unseen))))
    sample = np.load(min(subject.unseen.glob("*.npy")))

    def judged(file: Path, simulated: bool) -> list[str]:
        actual = outputs(file, subject.unseen, simulated)
        noise = np.sum((actual - reference) ** 2, dtype=np.float64)
        agreement = f"{100 * np.mean(actual.argmax(1) == reference.argmax(1)):.1f}" if actual.ndim == 2 else ""
        return [f"{subject.score(actual):.1f}", agreement, f"{10 * np.log10(np.sum(reference**2) / noise):.1f}"]

    def by_peer(key: str, make: Callable[[Path], object]) -> list[object]:
        file = cached(f"{name}.edge-{key}.onnx", make)
        scores = cached(f"{name}.edge-{key}.json", lambda path: path.write_text(json.dumps(judged(file, True))))
        return [*json.loads(scores.read_text()), speedup(model, file, [sample]), "", ""]

    def by_us(options: list[str]) -> list[object]:
        with tempfile.TemporaryDirectory() as scratch:
            file, on_npu = Path(scratch) / "ours.onnx", "qnn-htp" in options
            measure(CLI, "quantize", model, "--data", data, "-o", file, *options)
            speed = "" if on_npu else speedup(model, file, [sample])
            return [*judged(file, on_npu), speed, *placement(file, "qnn-htp" if on_npu else "ort-cpu")]

    def by_python(method: str) -> list[object]:
        raised = cached(f"{name}.opset13.onnx", lambda path: tool("raise", model, path))
        return by_peer(method, lambda path: peer(method, raised, data, path, "--stride", "1"))

    makers: dict[str, Callable[[], list[object]]] = {
        "Python, min-max": lambda: by_python("minmax"),
        "NNCF": lambda: by_peer("nncf", lambda path: tool("nncf", model, data, path, "--mixed", "--simulated")),
        "AIMET": lambda: by_peer("aimet", lambda path: tool("aimet", model, data, path)),
    }
    chosen = lambda title: not wanted or any(title.endswith(word) for word in wanted)  # noqa: E731
    rows: list[list[object]] = [[name, "Float", f"{subject.score(reference):.1f}", "", "", "", "", ""]]
    rows += [[name, title, *make()] for title, make in makers.items() if chosen(title)]
    return rows + [[name, title, *by_us(options)] for title, options in OURS.items() if chosen(title)]


def main(only: str = "", *quantizers: str) -> None:
    ort.set_default_logger_severity(3)
    rows = [row for name, make in SUBJECTS.items() if only in name for row in rows_of(make(), quantizers)]
    header = ["Model", "Quantizer", "Top-1 or mAP", "Agreement (%)", "SQNR (dB)", "Speed", "8-bit MACs (%)", "Fallback"]
    print_table("On unseen images; speed is float's time over the file's, on one thread", header, rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
