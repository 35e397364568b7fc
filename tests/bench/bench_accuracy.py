"""SQNR on unseen inputs, and speed: `quantize` with its defaults, beside the Python quantizer's best."""

import itertools
import logging
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import onnxruntime as ort
from harness import CLI, cached, corpus, measure, print_table, speedup
from numpy.typing import NDArray
from PIL import Image

Feed = dict[str, NDArray[np.float32]]


@dataclass(frozen=True)
class Subject:
    name: str
    sizes: dict[str, int]
    scale: float = 1
    mean: tuple[float, float, float] = (0, 0, 0)
    deviation: tuple[float, float, float] = (1, 1, 1)
    is_classifier: bool = False

    @property
    def path(self) -> Path:
        return corpus() / "models" / "float" / f"{self.name}.onnx"

    def photos(self, judging: bool) -> list[Path]:
        if self.is_classifier:
            return sorted((corpus() / "data" / "imagenet" / ("eval" if judging else "calibration")).glob("*.jpg"))
        photos = sorted((corpus() / "data" / "photos").glob("*.jpg"))
        return [photo for index, photo in enumerate(photos) if (index % 4 == 0) == judging]

    def feed(self, photo: Path) -> Feed:
        """All of these models take BGR."""
        image = Image.open(photo).convert("RGB")
        feed = {}
        for name, size in self.sizes.items():
            # A classifier sees the middle of the picture, and a tracker's template is the middle of its search area.
            side = size if self.is_classifier else min(image.size) * size // max(self.sizes.values())
            left, top = (image.width - side) // 2, (image.height - side) // 2
            is_cropped = self.is_classifier or len(self.sizes) > 1
            part = image.crop((left, top, left + side, top + side)) if is_cropped else image
            pixels = np.asarray(part.resize((size, size), Image.Resampling.BILINEAR))[..., ::-1] * self.scale
            feed[name] = ((pixels - self.mean) / self.deviation).transpose(2, 0, 1)[None].astype(np.float32)
        return feed

    def data(self, judging: bool) -> Path:
        def write(folder: Path) -> None:
            folder.mkdir()
            for photo in self.photos(judging):
                np.savez(folder / photo.stem, **self.feed(photo))

        return cached(f"{self.name}-{'judging' if judging else 'calibration'}", write)


SUBJECTS = [
    Subject("squeezenet_fp32", {"data_0": 224}, mean=(104, 117, 123), is_classifier=True),
    Subject("yunet_n_320", {"input": 320}),
    Subject("fastestdet", {"input.1": 352}, scale=1 / 255),
    Subject(
        "sinet_portrait",
        {"data": 320},
        1,
        (102.890434, 111.25247, 126.91212),
        (62.93292 * 255, 62.82138 * 255, 66.355705 * 255),
    ),
    Subject("vit_tracker", {"template": 128, "search": 256}, 1 / 255, (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)),
]


def feeds(folder: Path) -> Iterator[Feed]:
    return (dict(np.load(path)) for path in sorted(folder.glob("*.npz")))


def outputs(model: Path, folder: Path) -> list[NDArray[np.float64]]:
    """Each output over all samples, from plain ONNX Runtime."""
    session = ort.InferenceSession(model)
    return [
        np.stack(values).astype(np.float64)
        for values in zip(*(session.run(None, feed) for feed in feeds(folder)), strict=True)
    ]


def sqnr(expected: list[NDArray[np.float64]], actual: list[NDArray[np.float64]]) -> float:
    return min(float(10 * np.log10(np.sum(e**2) / np.sum((e - a) ** 2))) for e, a in zip(expected, actual, strict=True))


def integer_convs(model: Path) -> str:
    """In ONNX Runtime's optimized graph."""
    with tempfile.TemporaryDirectory() as folder:
        options = ort.SessionOptions()
        options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        options.optimized_model_filepath = f"{folder}/optimized.onnx"
        ort.InferenceSession(model, options)
        ops = [node.op_type for node in onnx.load(options.optimized_model_filepath).graph.node]
    return f"{ops.count('QLinearConv')}/{sum(op in ('QLinearConv', 'Conv', 'FusedConv') for op in ops)}"


def peer_files(model: Path, data: Path, folder: Path) -> None:
    """Opset 13, pre-processed, per-channel: min-max and percentile, with 8- and 7-bit weights."""
    from onnxruntime import quantization

    class Reader:
        def __init__(self) -> None:
            self.all = list(feeds(data))
            self.set_range(0, len(self.all))

        def __len__(self) -> int:
            return len(self.all)

        def set_range(self, start_index: int, end_index: int) -> None:
            self.rest = iter(self.all[start_index:end_index])

        def get_next(self) -> Feed | None:
            return next(self.rest, None)

    folder.mkdir()
    raised = onnx.load(model)
    if raised.opset_import[0].version < 13:
        raised = onnx.version_converter.convert_version(raised, 13)
    raised.ir_version = max(raised.ir_version, 7)
    constants = {tensor.name for tensor in raised.graph.initializer}
    for value in [value for value in raised.graph.input if value.name in constants]:
        raised.graph.input.remove(value)
    ready = folder / "ready.model"
    onnx.save(raised, ready)
    quantization.quant_pre_process(ready, ready, skip_symbolic_shape=True)
    for method, reduced in itertools.product(["MinMax", "Percentile"], [False, True]):
        quantization.quantize_static(
            ready,
            folder / f"{method}-{7 if reduced else 8}.onnx",
            Reader(),
            per_channel=True,
            reduce_range=reduced,
            activation_type=quantization.QuantType.QUInt8,
            calibrate_method=quantization.CalibrationMethod[method],
            extra_options={"CalibStridedMinMax": 10},
        )


def row(subject: Subject, scratch: Path) -> list[object]:
    calibration, judging = subject.data(judging=False), subject.data(judging=True)
    expected = outputs(subject.path, judging)
    peers = cached(f"{subject.name}-peer", lambda folder: peer_files(subject.path, calibration, folder))
    best = max(sqnr(expected, outputs(path, judging)) for path in peers.glob("*.onnx"))

    file = scratch / "quantized.onnx"
    measure(CLI, "quantize", subject.path, "--data", calibration, "-o", file)
    sample = next(feeds(judging))
    speed = speedup(subject.path, file, [sample[name] for name in subject.sizes])
    return [subject.name, best, sqnr(expected, outputs(file, judging)), speed, integer_convs(file)]


def main() -> None:
    logging.disable(logging.WARNING)
    ort.set_default_logger_severity(3)
    with tempfile.TemporaryDirectory() as scratch:
        rows = [row(subject, Path(scratch)) for subject in SUBJECTS]
    print_table(
        "SQNR of the worst output on unseen inputs, dB",
        ["Model", "Python's best", "quantize", "Speed", "Integer Convs"],
        rows,
    )
