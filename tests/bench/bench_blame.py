"""Whether the most blamed layers are those that matter, what blame costs, and DETR's mAP beside pycocotools'."""

import contextlib
import io
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnxruntime as ort
from bench_pretrained import tool
from harness import CLI, cached, corpus, measure, print_table
from PIL import Image
from tasks import Task, all_tasks

ROWS = 8
SAMPLES = 32


def gain_of_blame(task: Task, file: Path) -> list[object]:
    quantize = (CLI, "quantize", task.model, "--data", task.data, *task.options, "--samples", SAMPLES, "-o", file)
    plain = (*quantize, "--method", "minmax", "--no-check")
    compare = (CLI, "compare", task.model, file, "--data", task.unseen, *task.options, "--samples", SAMPLES, "--json")
    measure(*plain)
    outputs_only, with_layers = measure(*compare, "--layer-samples", 0), measure(*compare)
    worst = sorted(with_layers.json()["tensors"], key=lambda row: -row["blame"])[:ROWS]
    nodes = {node for row in worst for node in row["nodes"] + row["readers"]}
    measure(*plain, *(word for node in sorted(nodes) for word in ("--keep-float", node)))
    before, after = outputs_only.json()["sqnr_db"], measure(*compare, "--layer-samples", 0).json()["sqnr_db"]
    return [task.name, before, after, after - before, outputs_only.seconds, with_layers.seconds]


def detr_by_pycocotools(model: Path, photos: list[Path], labels: Path) -> float:
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    session, found = ort.InferenceSession(model), []
    for photo in photos:
        image = Image.open(photo).convert("RGB")
        pixels = np.asarray(image.resize((512, 512), Image.Resampling.BILINEAR)) / 255
        pixels = ((pixels - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)).transpose(2, 0, 1)[None]
        logits, boxes = (output[0] for output in session.run(None, {"image": pixels.astype(np.float32)}))
        chances = (np.exp(logits) / np.exp(logits).sum(1, keepdims=True))[:, :-1]
        boxes = np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, 2:]]) * np.tile(image.size, 2)
        found += [
            {"image_id": int(photo.stem), "category_id": int(row.argmax()), "bbox": list(box), "score": row.max()}
            for row, box in zip(chances, boxes, strict=True)
        ]
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO(labels)
        judge = COCOeval(truth, truth.loadRes(found), "bbox")
        judge.params.imgIds = [int(photo.stem) for photo in photos]
        judge.evaluate()
        judge.accumulate()
        judge.summarize()
    return 100 * float(judge.stats[0])


def detr(folder: Path) -> None:
    model = cached("detr-resnet-50.onnx", lambda path: tool("export", "facebook/detr-resnet-50", path))
    coco = corpus() / "data" / "coco"
    photos = sorted((coco / "images").glob("*.jpg"))[:SAMPLES]
    for photo in photos:
        (folder / photo.name).symlink_to(photo)
    data = ("--data", folder, "--preset", "imagenet", "--resize", "stretch", "--labels", coco / "instances.json")
    ours = measure(CLI, "compare", model, model, *data, "--layer-samples", 0, "--json").json()
    row = [ours["head"], ours["metric"]["float"], detr_by_pycocotools(model, photos, coco / "instances.json")]
    print_table(f"facebook/detr-resnet-50 on {SAMPLES} photographs", ["Guessed head", "mAP", "In Python"], [row])


def main(part: str = "") -> None:
    with tempfile.TemporaryDirectory() as folder:
        if part in ("", "blame"):
            tasks = [task for task in all_tasks() if task.name in ("yolox_nano", "efficientnet_b0")]
            rows = [gain_of_blame(task, Path(folder) / "q.onnx") for task in tasks]
            header = ["Model", "SQNR, dB", "After", "Gain", "Outputs alone, s", "With layers and blame, s"]
            print_table(f"--method minmax, then the {ROWS} most blamed rows in float", header, rows)
        if part in ("", "detr"):
            detr(Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
