"""The corpus's float models and three of timm's, each with samples to quantize on and others to judge by."""

import shutil
import wave
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from bench_accuracy import SUBJECTS
from bench_pretrained import tool
from harness import Word, cached, corpus

# COCO's panoptic ids for the classes of Pascal VOC, from 1.
VOC_IN_COCO = [5, 2, 16, 9, 44, 6, 3, 17, 62, 21, 67, 18, 19, 4, 1, 64, 20, 63, 7, 72]


@dataclass(frozen=True)
class Task:
    name: str
    model: Path
    data: Path
    unseen: Path
    # Preprocessing, and how the model is scored.
    options: tuple[Word, ...] = ()
    # For the unseen samples. Without any, float's own answers are the labels.
    labels: tuple[Word, ...] = ()


def halves(name: str, files: Iterable[Path]) -> tuple[Path, Path]:
    listed = sorted(files)

    def copy(start: int) -> Callable[[Path], None]:
        def write(folder: Path) -> None:
            folder.mkdir()
            for file in listed[start::2]:
                shutil.copy(file, folder)

        return write

    return cached(f"{name}-even", copy(0)), cached(f"{name}-odd", copy(1))


def write_speech(folder: Path) -> None:
    folder.mkdir()
    with wave.open(str(corpus() / "data/audio/speech_16k.wav")) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), np.int16).astype(np.float32) / 32768
    for start in range(0, len(samples) - 576, 1024):
        frame, state = samples[None, start : start + 576], np.zeros((2, 1, 128), np.float32)
        np.savez(folder / f"{start:06}", input=frame, state=state, sr=np.array(16000))


def write_file_ends(folder: Path) -> None:
    """Magika's input: the first and last 1,024 bytes of this project's own larger files."""
    folder.mkdir()
    root = Path(__file__).resolve().parents[2]
    for kind in ("cpp", "py", "md", "json", "png", "ts"):
        tops = ("core", "tests", "docs", "resources", "translations")
        files = sorted(file for top in tops for file in (root / top).rglob(f"*.{kind}") if file.stat().st_size > 2500)
        for index, file in enumerate(files[:24]):
            contents = file.read_bytes().strip()
            np.save(folder / f"{kind}{index}", np.frombuffer(contents[:1024] + contents[-1024:], np.uint8)[None])


def timm_model(repository: str) -> Path:
    return cached(f"{repository}.onnx", lambda path: tool("export", f"timm/{repository}", path))


def all_tasks() -> list[Task]:
    data, models = corpus() / "data", corpus() / "models" / "float"
    imagenet = (data / "imagenet/calibration", data / "imagenet/eval")
    coco = halves("coco", (data / "coco/images").iterdir())
    boxes = ("--labels", data / "coco/instances.json")
    table = "".join(f"{coco_id},{voc}\n" for voc, coco_id in enumerate(VOC_IN_COCO, 1)) + "0,ignore\n*,0\n"
    masks = ("--labels", data / "coco/masks", "--class-map", cached("voc.csv", lambda path: path.write_text(table)))
    photos = halves("photos", (data / "photos").glob("*.jpg"))
    sinet = ("--mean", "102.89,111.25,126.91", "--std", "16048,16019,16921", "--scale", "1", "--channels", "bgr")
    stretch = ("--resize", "stretch")
    tracker = next(subject for subject in SUBJECTS if subject.name == "vit_tracker")

    def of_corpus(name: str, parts: tuple[Path, Path], *options: Word, labels: tuple[Word, ...] = ()) -> Task:
        return Task(name, models / f"{name}.onnx", *parts, options, labels)

    timm = {
        "mobilenetv2": "mobilenetv2_100.ra_in1k",
        "mobilenetv3_small": "mobilenetv3_small_100.lamb_in1k",
        "efficientnet_b0": "efficientnet_b0.ra_in1k",
    }
    return [
        *(Task(name, timm_model(repo), *imagenet, ("--preset", "imagenet")) for name, repo in timm.items()),
        of_corpus("squeezenet_fp32", imagenet, "--preset", "caffe"),
        of_corpus("squeezenet_fp16", imagenet, "--preset", "caffe"),
        of_corpus("yolox_nano", coco, "--preset", "yolox", labels=boxes),
        of_corpus("fastestdet", coco, "--channels", "bgr", *stretch, labels=boxes),
        of_corpus("deeplab_v3", coco, "--preset", "signed", *stretch, labels=masks),
        of_corpus("yunet_n_320", photos, "--scale", "1", "--channels", "bgr", *stretch),
        of_corpus("sinet_portrait", photos, *sinet, *stretch),
        of_corpus("super_resolution_10", photos, "--samples", 8, *stretch),
        of_corpus("vit_tracker", (tracker.data(judging=False), tracker.data(judging=True))),
        of_corpus("silero_vad", halves("speech", cached("speech", write_speech).iterdir())),
        of_corpus("magika_standard_v3_3", halves("file-ends", cached("file-ends", write_file_ends).iterdir())),
        of_corpus("mnist_8", (data / "mnist", data / "mnist")),
    ]
