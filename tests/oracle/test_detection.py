"""Detection scores, judged by pycocotools and by pipelines written in NumPy."""

import json

import numpy as np
import pytest
from detection_support import (
    cells,
    coco_scores,
    echo_model,
    fastestdet,
    reference_map,
    save_model,
    with_yolov8_outputs,
    yolox,
)
from onnx import helper
from PIL import Image

SIDE = 128


def scores(cli, model, data, *options, other=None):
    return cli.json("compare", model, other or model, "--data", data, "--layer-samples", 0, *options)


def random_scene(rng, image_id, categories):
    """Objects, some of them crowds, and detections near them, inside them and nowhere."""
    annotations, rows = [], []
    for _ in range(rng.integers(0, 7)):
        box, label = np.r_[rng.uniform(0, 200, 2), rng.uniform(10, 120, 2)], rng.integers(len(categories))
        crowd = int(rng.random() < 0.2)
        annotations.append(
            {"image_id": image_id, "category_id": categories[label], "bbox": box.tolist(), "iscrowd": crowd}
        )
        for _ in range(rng.integers(0, 4)):
            near = box * [1, 1, *[0.4 if crowd else 1] * 2] + rng.normal(0, 3, 4)
            rows.append([*near[:2], *(near[:2] + np.abs(near[2:])), rng.integers(5, 21) / 20, label])
    # One class has more than the 100 detections that count.
    for _ in range(130 if image_id == 3 else 5):
        corner = rng.uniform(0, 200, 2)
        rows.append([*corner, *(corner + 50), rng.integers(1, 12) / 20, 0 if image_id == 3 else rng.integers(4)])
    return annotations, np.array(rows, np.float32)


@pytest.mark.parametrize("seed", range(4))
def test_map_is_that_of_pycocotools(cli, tmp_path, seed):
    rng, categories = np.random.default_rng(seed), [2, 5, 6, 40]
    (tmp_path / "data").mkdir()
    images, annotations, detections = [], [], []
    for image_id in range(1, 31):
        objects, rows = random_scene(rng, image_id, categories)
        np.save(tmp_path / "data" / f"{image_id:03}.npy", rows)
        if image_id == 30:
            continue  # Nobody has labelled this one.
        images.append({"id": image_id, "file_name": f"{image_id:03}.jpg"})
        annotations += objects
        detections += [
            {"image_id": image_id, "category_id": categories[int(c)], "bbox": [x, y, r - x, b - y], "score": s}
            for x, y, r, b, s, c in rows.tolist()
        ]
    for number, annotation in enumerate(annotations, 1):
        annotation |= {"id": number, "area": annotation["bbox"][2] * annotation["bbox"][3]}
    labels = tmp_path / "labels.json"
    classes = [{"id": number, "name": f"class {number}"} for number in categories]
    labels.write_text(json.dumps({"info": {}, "images": images, "annotations": annotations, "categories": classes}))

    model = echo_model(tmp_path / "echo.onnx", {"boxes": [1, "n", 6]})
    result = scores(cli, model, tmp_path / "data", "--labels", labels)
    assert (result["head"], result["metric"]["samples"], result["metric"]["labelled"]) == ("end-to-end", 29, True)
    ours = result["metric"]["float"], result["other_metrics"][0]["float"]
    assert ours == pytest.approx(coco_scores(labels, detections), abs=1e-6)


def head_outputs(head):
    """Outputs that show one object of class 1, from (20, 28) to (52, 76), among background."""
    grid = cells(SIDE)
    row = np.flatnonzero((grid == [2, 3, 16]).all(1))[0]
    corners, centred = np.array([20, 28, 52, 76.0]), np.array([36, 52, 32, 48.0])

    def table(background, hit):
        rows = np.tile(np.array(background, np.float32), (len(grid), 1))
        rows[row] = hit
        return rows[None]

    def distributions(bins, offset):
        sides = np.abs(corners - np.tile((np.array([2, 3]) + offset) * 16, 2)) / 16
        weights = np.maximum(1 - np.abs(np.arange(bins) - sides[:, None]), 1e-9)
        return table(np.full(4 * bins, -1), np.log(weights).ravel())

    def maps(rows):
        return [rows[0, grid[:, 2] == s].T.reshape(1, -1, SIDE // s, SIDE // s) for s in (8, 16, 32)]

    def join(*parts):
        return np.concatenate(parts, 2)

    chances, logits = table([0, 0, 0], [0, 0.9, 0]), table([-9, -9, -9], [-9, 3, -9])
    objectness, label = table([0], [0.9]), table([0], [1])
    by_corners, by_centre = table([1, 1, 2, 2], corners), table([90, 90, 5, 5], centred)
    offsets = table([0, 0, -1, -1], [0.25, 0.25, np.log(2), np.log(3)])
    outputs = {
        "end-to-end": lambda: [join(by_corners, objectness, label)],
        "end-to-end-indexed": lambda: [join(0 * label, by_corners, label, objectness)[0]],
        "dets-labels": lambda: [join(by_corners, objectness), label[..., 0]],
        "boxes-scores-labels": lambda: [by_corners[0], label.ravel(), objectness.ravel()],
        "yolox": lambda: [join(offsets, objectness, chances)],
        "yolov5": lambda: [join(by_centre, objectness, chances)],
        "yolov8": lambda: [join(by_centre, chances).transpose(0, 2, 1)],
        "yolov8-raw": lambda: maps(join(distributions(16, 0.5), logits)),
        "yolov8-split": lambda: maps(distributions(16, 0.5)) + maps(chances),
        "nanodet": lambda: [join(chances, distributions(8, 0))],
        "picodet": lambda: maps(chances) + maps(distributions(8, 0.5)),
        "detr": lambda: [join(logits, table([0], [-9])), by_centre / SIDE],
        "rt-detr": lambda: [logits, by_centre / SIDE],
        "ssd": lambda: [join(1 - objectness, chances), by_corners / SIDE],
        "boxes-scores": lambda: [by_corners, chances.transpose(0, 2, 1)],
        "centres-scores": lambda: [by_centre, chances],
    }
    if head == "tensorflow":
        boxes = by_corners[..., [1, 0, 3, 2]] / SIDE
        return {"detection_boxes": boxes, "detection_classes": label[..., 0], "detection_scores": objectness[..., 0]}
    return {f"out{number}": output for number, output in enumerate(outputs[head]())}


def echo_of(head, folder):
    outputs = head_outputs(head)
    image = np.zeros((1, 3, SIDE, SIDE), np.float32)
    np.savez(folder / "a.npz", image=image, **{f"in_{name}": value for name, value in outputs.items()})
    return echo_model(folder / "echo.onnx", {name: value.shape for name, value in outputs.items()}, image.shape)


HEADS = """end-to-end end-to-end-indexed dets-labels boxes-scores-labels tensorflow yolox yolov5 yolov8 yolov8-raw
yolov8-split nanodet picodet detr rt-detr ssd boxes-scores centres-scores"""


@pytest.mark.parametrize("head", HEADS.split())
def test_each_head_is_guessed_and_decoded(cli, tmp_path, head):
    result = scores(cli, echo_of(head, tmp_path), tmp_path / "a.npz", "--worst", 1)
    assert (result["task"], result["head"]) == ("detect", head)
    [found] = result["worst_samples"][0]["float"]["objects"]
    assert found["class"] == 1
    assert found["box"] == pytest.approx([20, 28, 32, 48], abs=0.01)


def test_a_head_file_describes_another_detector(cli, tmp_path):
    model, head = echo_of("end-to-end", tmp_path), tmp_path / "mine.json"
    description = {"format": "quantscope-head", "version": 1, "box": {"form": "corners-yx"}}
    head.write_text(json.dumps(description | {"outputs": [{"fields": ["box", "score", 1]}]}))
    [found] = scores(cli, model, tmp_path / "a.npz", "--head", head, "--worst", 1)["worst_samples"][0]["float"][
        "objects"
    ]
    assert (found["class"], found["box"]) == (0, [28, 20, 48, 32])

    def complaint(name):
        return cli.run("compare", model, model, "--data", tmp_path / "a.npz", "--head", name, exit_code=2).stderr

    head.write_text(json.dumps(description | {"outputs": [{"fields": ["box"]}]}))
    assert "mine.json" in complaint(head)
    assert "does not fit" in complaint("detr")
    assert "yolov8" in complaint("yolo8")


@pytest.fixture
def fixed_detector(tmp_path):
    """Always finds class 1 from (32, 48) to (96, 80) of its input. Its photographs are twice as wide as high."""
    (tmp_path / "images").mkdir()
    for name in "ab":
        Image.new("RGB", (512, 256)).save(tmp_path / "images" / f"{name}.png")
    rows = np.array([[[32, 48, 96, 80, 0.9, 1]]], np.float32)
    nodes = [helper.make_node("Identity", ["rows"], ["boxes"])]
    return save_model(
        tmp_path / "fixed.onnx", nodes, {"image": [1, 3, SIDE, SIDE]}, {"boxes": [1, 1, 6]}, {"rows": rows}
    )


@pytest.mark.parametrize(
    ("resize", "box"),
    [
        ("letterbox", [128, 64, 256, 128]),
        ("letterbox-top-left", [128, 192, 256, 128]),
        ("stretch", [128, 96, 256, 64]),
        ("crop", [192, 96, 128, 64]),
    ],
)
def test_boxes_are_in_the_photographs_pixels(cli, tmp_path, fixed_detector, resize, box):
    result = scores(cli, fixed_detector, tmp_path / "images", "--resize", resize, "--worst", 1)
    assert result["worst_samples"][0]["float"]["objects"][0]["box"] == box


def test_yolo_labels_as_people_save_them(cli, tmp_path, fixed_detector):
    (tmp_path / "labels").mkdir()
    arguments = [fixed_detector, fixed_detector, "--data", tmp_path / "images", "--preset", "yolo"]
    arguments += ["--labels", tmp_path / "labels"]
    for text in [
        b"1 0.5 0.5 0.5 0.5",
        b"\xef\xbb\xbf1\t0.5\t0.5\t0.5\t0.5\r\n\r\n",
        "1.0  0,5 0,5 0,5 5e-1 \n".encode("utf-16"),
        b"1,0.5,0.5,0.5,0.5,0.93\n",
        b"1 0.25 0.25 0.75 0.25 0.5 0.75\n",
    ]:
        (tmp_path / "labels" / "a.txt").write_bytes(text)
        assert cli.json("compare", *arguments)["metric"]["float"] == 100, text
    for text, cause in [("1 256 128 256 128", "“256”"), ("cat 0.5 0.5 0.5 0.5", "“cat”"), ("1 0.5 0.5", "expected")]:
        (tmp_path / "labels" / "a.txt").write_text("\n" + text)
        complaint = cli.run("compare", *arguments, exit_code=2).stderr
        assert "a.txt: Line 2" in complaint and cause in complaint


def test_lists_of_unequal_length_are_compared_as_boxes(cli, tmp_path):
    rows = np.array([[10, 10, 50, 50, 0.9, 0], [60, 60, 90, 90, 0.8, 1]], np.float32)
    np.save(tmp_path / "a.npy", rows)
    every = echo_model(tmp_path / "every.onnx", {"boxes": ["n", 6]})
    nodes = [helper.make_node("Gather", ["in_boxes", "first"], ["boxes"])]
    first = save_model(
        tmp_path / "first.onnx", nodes, {"in_boxes": ["n", 6]}, {"boxes": [1, 6]}, {"first": np.array([0])}
    )
    result = scores(cli, every, tmp_path / "a.npy", "--task", "detect", "--worst", 1, other=first)
    assert (result["sqnr_db"], result["unequal_outputs"]) == (None, ["boxes"])
    assert result["metric"]["quantized"] == pytest.approx(100 * 51 / 101)
    assert not result["metric"]["labelled"]
    assert [found["fate"] for found in result["worst_samples"][0]["float"]["objects"]] == ["matched", "lost"]


@pytest.mark.parametrize(
    ("name", "decode", "options"),
    [
        ("yolox_nano", yolox, ["--preset", "yolox"]),
        ("fastestdet", fastestdet, ["--preset", "raw", "--scale", "1/255"]),
    ],
)
def test_real_detectors_score_as_in_a_reference_pipeline(cli, corpus, name, decode, options):
    model, coco = corpus / "models" / "float" / f"{name}.onnx", corpus / "data" / "coco"
    wanted = reference_map(model, decode, sorted((coco / "images").glob("*.jpg")), coco / "instances.json")
    result = scores(cli, model, coco / "images", "--labels", coco / "instances.json", *options)
    print(name, wanted, result["metric"]["float"])
    assert result["metric"]["float"] == pytest.approx(wanted, abs=1)


def test_other_layouts_and_label_files_give_the_same_score(cli, corpus, tmp_path):
    model, coco = corpus / "models" / "float" / "yolox_nano.onnx", corpus / "data" / "coco"
    options = [coco / "images", "--preset", "yolox", "--samples", 12, "--labels"]
    wanted = scores(cli, model, *options, coco / "instances.json")["metric"]["float"]
    assert scores(cli, model, *options, coco / "labels")["metric"]["float"] == pytest.approx(wanted, abs=0.1)
    result = scores(cli, with_yolov8_outputs(model, tmp_path / "v8.onnx"), *options, coco / "labels")
    assert result["head"] == "yolov8"
    assert result["metric"]["float"] == pytest.approx(wanted, abs=1)


def test_wrong_preprocessing_is_noticed_and_a_preset_suggested(cli, corpus, tmp_path):
    model, coco = corpus / "models" / "float" / "yolox_nano.onnx", corpus / "data" / "coco"
    options = ["--data", coco / "images", "--samples", 6, "--labels", coco / "labels"]
    warning = cli.run("calibrate", model, *options, "-o", tmp_path / "a.stats").stderr
    assert "next to nothing" in warning and ("“yolox”" in warning or "“raw”" in warning)
