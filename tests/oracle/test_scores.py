"""The tasks other than detection, the user's own metric, and blame."""

import json
import os
import sys

import cv2
import numpy as np
import onnxruntime
import pytest
from detection_support import echo_model, save_model
from float_graphs import Net
from onnx import helper
from PIL import Image

VOC_OF_COCO = {5: 1, 2: 2, 16: 3, 9: 4, 44: 5, 6: 6, 3: 7, 17: 8, 62: 9, 21: 10}
VOC_OF_COCO |= {67: 11, 18: 12, 19: 13, 4: 14, 1: 15, 64: 16, 20: 17, 63: 18, 7: 19, 72: 20}


def scores(cli, model, other, data, *options):
    return cli.json("compare", model, other, "--data", data, "--layer-samples", 0, *options)


def write_arrays(folder, arrays):
    folder.mkdir()
    for number, array in enumerate(arrays):
        np.save(folder / f"{number:03}.npy", array.astype(np.float32))
    return folder


def echo_and_shifted(folder, name, shift):
    """A model that answers with its input, and one that adds `shift` to it."""
    inputs, outputs = {f"in_{name}": shift.shape}, {name: shift.shape}
    nodes = [helper.make_node("Add", [f"in_{name}", "shift"], [name])]
    shifted = save_model(folder / "shifted.onnx", nodes, inputs, outputs, {"shift": shift.astype(np.float32)})
    return echo_model(folder / "echo.onnx", outputs), shifted


def mean_iou(labels, masks):
    labels, masks = np.concatenate([a.ravel() for a in labels]), np.concatenate([a.ravel() for a in masks])
    labels, masks = labels[labels != 255], masks[labels != 255]
    classes = np.union1d(labels, masks)
    return 100 * np.mean([((labels == c) & (masks == c)).sum() / ((labels == c) | (masks == c)).sum() for c in classes])


@pytest.mark.parametrize("mode", ["L", "P", "I;16"])
def test_miou_is_that_of_numpy(cli, tmp_path, mode):
    rng = np.random.default_rng(0)
    outputs, shift = rng.normal(size=(6, 1, 5, 16, 16)).astype(np.float32), rng.normal(size=(1, 5, 16, 16))
    masks = [output[0].argmax(0).repeat(2, 0).repeat(2, 1) for output in outputs]
    labels = [np.where(rng.random((32, 32)) < 0.3, rng.choice([0, 1, 255], (32, 32)), mask) for mask in masks]
    (tmp_path / "masks").mkdir()
    for number, label in enumerate(labels):
        image = Image.fromarray(label.astype(np.uint16 if mode == "I;16" else np.uint8))
        if mode == "P":
            image.putpalette(rng.integers(0, 256, 768).tolist())
        image.save(tmp_path / "masks" / f"{number:03}.png")
    models = echo_and_shifted(tmp_path, "out", shift)
    metric = scores(cli, *models, write_arrays(tmp_path / "data", outputs), "--labels", tmp_path / "masks")["metric"]
    shifted = [(output + shift)[0].argmax(0).repeat(2, 0).repeat(2, 1) for output in outputs]
    assert metric["name"] == "miou"
    assert [metric["float"], metric["quantized"]] == pytest.approx([mean_iou(labels, masks), mean_iou(labels, shifted)])


def test_deeplab_scores_as_in_a_reference_pipeline(cli, corpus, tmp_path):
    model, coco = corpus / "models" / "float" / "deeplab_v3.onnx", corpus / "data" / "coco"
    table = np.zeros(256, np.uint8)
    table[list(VOC_OF_COCO)], table[0] = list(VOC_OF_COCO.values()), 255
    session, labels, masks = onnxruntime.InferenceSession(model), [], []
    for file in sorted((coco / "masks").glob("*.png")):
        photo = Image.open(coco / "images" / f"{file.stem}.jpg").convert("RGB").resize((257, 257), Image.BILINEAR)
        mask = session.run(None, {"sub_7": np.asarray(photo, np.float32)[None] / 127.5 - 1})[0][0].argmax(-1)
        labels.append(table[np.asarray(Image.open(file))][::2, ::2])
        masks.append(cv2.resize(mask.astype(np.uint8), labels[-1].shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT))
    lines = ["coco;voc", "0;ignore", "*;background", *(f"{ours};{theirs}" for ours, theirs in VOC_OF_COCO.items())]
    (tmp_path / "map.csv").write_text("\n".join(lines))

    options = [coco / "images", "--preset", "signed", "--resize", "stretch", "--labels", coco / "masks"]
    metric = scores(cli, model, model, *options, "--class-map", tmp_path / "map.csv")["metric"]
    print(mean_iou(labels, masks), metric["float"])
    assert metric["float"] == pytest.approx(mean_iou(labels, masks), abs=1)
    assert "class map" in cli.run("compare", model, model, "--data", *options, exit_code=2).stderr


@pytest.mark.parametrize(
    ("name", "task", "options"),
    [
        ("yunet_n_320", "detect", "--preset raw"),
        ("deeplab_v3", "segment", "--preset signed"),
        ("sinet_portrait", "segment", "--preset raw --scale 1 --mean 103,111,127 --std 16000"),
        ("squeezenet_fp32", "classify", "--preset caffe"),
        ("super_resolution_10", "signal", ""),
        ("vit_tracker", "signal", ""),
    ],
)
def test_the_task_is_guessed_from_photographs(cli, corpus, name, task, options):
    model = corpus / "models" / "float" / f"{name}.onnx"
    result = scores(cli, model, model, corpus / "data" / "photos", "--samples", 2, *options.split())
    assert (result["task"], result["metric"]["quantized"], result["metric"]["labelled"]) == (task, 100, False)


def test_embeddings_with_a_high_cosine_may_still_lose_their_neighbours(cli, tmp_path):
    rng = np.random.default_rng(0)
    vectors = rng.normal(size=(40, 1, 32)) + 10
    nodes = [helper.make_node("Max", ["in_embedding", "floor"], ["embedding"])]
    shapes = {"in_embedding": [1, 32]}, {"embedding": [1, 32]}
    flattened = save_model(tmp_path / "flat.onnx", nodes, *shapes, {"floor": np.array(11.5, np.float32)})
    result = scores(cli, echo_model(tmp_path / "e.onnx", shapes[1]), flattened, write_arrays(tmp_path / "d", vectors))
    before, after = (v / np.linalg.norm(v, axis=2, keepdims=True) for v in (vectors, np.maximum(vectors, 11.5)))
    assert (result["task"], result["classification"]) == ("embed", None)
    assert result["other_metrics"][0]["quantized"] == pytest.approx(100 * (before * after).sum(2).mean(), abs=1e-3)
    assert result["other_metrics"][0]["quantized"] > 99
    assert result["metric"]["name"] == "neighbours" and result["metric"]["quantized"] < 60


def test_classes_may_go_by_their_names(cli, tmp_path):
    models = echo_and_shifted(tmp_path, "out", np.array([[0, 0, 2]]))
    data = write_arrays(tmp_path / "data", np.eye(3)[:, None])
    (tmp_path / "names.txt").write_text("n00000001 tabby cat, tabby\ndog\nsea_lion\n")
    (tmp_path / "labels.csv").write_text("file,label\n000.npy,Tabby\n001.npy,dog\n002.npy,sea lion\n")
    options = ["--labels", tmp_path / "labels.csv", "--class-names", tmp_path / "names.txt", "--worst", 3]
    result = scores(cli, *models, data, *options)
    assert [result["metric"]["float"], result["metric"]["quantized"]] == pytest.approx([100, 100 / 3])
    assert "“tabby cat” becomes “sea_lion”" in [sample["summary"] for sample in result["worst_samples"][:2]]


def test_a_class_map_with_swapped_columns_is_refused(cli, tmp_path):
    model, data = echo_model(tmp_path / "e.onnx", {"out": [1, 3]}), write_arrays(tmp_path / "data", np.eye(3)[:, None])
    (tmp_path / "labels.csv").write_text("000.npy,10\n001.npy,11\n002.npy,12\n")
    options = ["--labels", tmp_path / "labels.csv", "--class-map", tmp_path / "map.csv"]
    (tmp_path / "map.csv").write_text("10,0\n11,1\n12,2\n")
    assert scores(cli, model, model, data, *options)["metric"]["labelled"]
    (tmp_path / "map.csv").write_text("0,10\n1,11\n2,12\n")
    assert "first column" in cli.run("compare", model, model, "--data", data, *options, exit_code=2).stderr


def test_the_work_of_compare_grows_with_a_concats_inputs_and_no_faster(bench, cli):
    def processor_seconds(count):
        n = Net()
        x = n.input([1, 4, 8, 8])
        joined = n.op("Concat", *(n.conv(x, 4, 4, 1) for _ in range(count)), axis=1)
        result = bench.quantize(n.model(joined), n.samples(2), "--method", "minmax", "--no-check")
        before = os.times().children_user
        cli.run("compare", result.source, result.path, "--data", bench.folder / f"data{bench.count}")
        return os.times().children_user - before

    assert processor_seconds(500) < 30 * processor_seconds(50)


def test_only_the_chosen_outputs_count(cli, tmp_path):
    nodes = [helper.make_node("Identity", ["x"], ["kept"]), helper.make_node("Identity", ["x"], ["other"])]
    shapes = {"x": [1, 2, 4]}, {"kept": [1, 2, 4], "other": [1, 2, 4]}
    model = save_model(tmp_path / "a.onnx", nodes, *shapes)
    negated = save_model(tmp_path / "b.onnx", [nodes[0], helper.make_node("Neg", ["x"], ["other"])], *shapes)
    data = write_arrays(tmp_path / "data", [np.ones((1, 2, 4))])
    assert scores(cli, model, negated, data)["metric"]["quantized"] == 0
    result = scores(cli, model, negated, data, "--score-output", "kept")
    assert (result["metric"]["quantized"], result["sqnr_db"]) == (100, 200)


@pytest.fixture
def metric_command(tmp_path):
    """Prints the mean of the outputs, and leaves the file `ran`."""
    (tmp_path / "my metric.py").write_text(
        "import pathlib, sys, numpy\n"
        "pathlib.Path(__file__).with_name('ran').touch()\n"
        "files = pathlib.Path(sys.argv[1]).glob('*.npz')\n"
        "print('mean:', numpy.mean([list(numpy.load(file).values())[0] for file in files]))\n"
    )
    return f'"{sys.executable}" "{tmp_path / "my metric.py"}"'


def test_the_users_command_gives_the_score(cli, tmp_path, metric_command):
    models = echo_and_shifted(tmp_path, "out", np.full((1, 4), -0.5))
    data = write_arrays(tmp_path / "data", np.arange(40).reshape(10, 1, 4))
    metric = scores(cli, *models, data, "--metric-command", metric_command)["metric"]
    assert (metric["name"], metric["float"], metric["quantized"], metric["drop"]) == ("command", 19.5, 19, 0.5)
    assert metric["interval"][0] < 0.5 < metric["interval"][1]
    for command, cause in [("false", "code 1"), ("echo", "must print a number")]:
        assert cause in cli.run("compare", *models, "--data", data, "--metric-command", command, exit_code=2).stderr


def test_a_projects_command_runs_only_when_it_is_repeated(cli, tmp_path, sample, metric_command):
    project = {"format": "quantscope-project", "version": 2, "model": {"path": str(sample / "shapes.onnx")}}
    project |= {"data": {"path": str(sample / "images"), "samples": 4}, "scoring": {"command": metric_command}}
    (tmp_path / "a.qsproj").write_text(json.dumps(project))
    arguments = ["report", tmp_path / "a.qsproj", "--no-latency", "-o", tmp_path / "a.html"]
    assert "is not run" in cli.run(*arguments).stderr
    assert not (tmp_path / "ran").exists()
    cli.run(*arguments, "--metric-command", metric_command)
    assert (tmp_path / "ran").exists()


def test_images_that_eight_bits_would_misread_are_refused(cli, tmp_path, sample):
    def complaint(name):
        model = sample / "shapes.onnx"
        return cli.run("calibrate", model, "--data", tmp_path / name, "-o", tmp_path / "s", exit_code=2).stderr

    Image.fromarray(np.full((8, 8), 1023, np.uint16)).save(tmp_path / "raw.png")
    assert "reach only 1023" in complaint("raw.png")
    for name, shape in [("grey.tif", (8, 8)), ("colour.tif", (8, 8, 3))]:
        cv2.imwrite(str(tmp_path / name), np.full(shape, 40.5, np.float32))
        assert "floating-point" in complaint(name)
    Image.new("L", (9000, 9000)).save(tmp_path / "huge.jpg")
    assert "limit is 67 million" in complaint("huge.jpg")


def test_the_most_blamed_layers_are_those_that_matter(cli, corpus, tmp_path):
    model, result = corpus / "models" / "float" / "yolox_nano.onnx", tmp_path / "q.onnx"
    data = ["--data", corpus / "data" / "coco" / "images", "--preset", "yolox", "--samples", 8]

    def compared(*options, layer_samples):
        cli.run("quantize", model, *data, "--method", "minmax", "-o", result, *options)
        return cli.json("compare", model, result, *data, "--layer-samples", layer_samples)

    before = compared(layer_samples=4)
    assert sum(row["blame"] for row in before["tensors"]) == pytest.approx(1)
    worst = sorted(before["tensors"], key=lambda row: -row["blame"])[:8]
    options = [word for row in worst for node in row["nodes"] for word in ("--keep-float", node)]
    assert compared(*options, layer_samples=0)["sqnr_db"] > before["sqnr_db"] + 2.5
