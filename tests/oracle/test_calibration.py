"""`calibrate` and `compare`, judged by NumPy, Pillow, ONNX Runtime and its Python quantizer."""

import json

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper
from onnxruntime import quantization
from PIL import Image, ImageOps
from runtimes import Reader, session, sqnr


@pytest.fixture(scope="module")
def images(sample):
    files = sorted((sample / "images").glob("*.png"))
    return [(np.asarray(Image.open(file)).transpose(2, 0, 1)[None] / 255).astype(np.float32) for file in files]


def outputs_of(model, images):
    """Every output by name, over all images."""
    loaded = session(model)
    results = [loaded.run(None, {"image": image}) for image in images]
    return {output.name: np.concatenate([row[i] for row in results]) for i, output in enumerate(loaded.get_outputs())}


def calibrated(cli, model, data, tmp_path, *options):
    result = cli.json("calibrate", model, "--data", data, "-o", tmp_path / "stats", *options)
    return {tensor["name"]: tensor for tensor in result["tensors"]}


def test_ranges_are_those_of_the_runtime(cli, sample, images, tmp_path):
    model = onnx.load(sample / "shapes.onnx")
    model.graph.output.extend(helper.make_empty_tensor_value_info(node.output[0]) for node in model.graph.node[:-1])
    tensors = calibrated(cli, sample / "shapes.onnx", sample / "images", tmp_path)
    for name, values in outputs_of(model, images).items():
        assert tensors[name]["count"] == values.size
        assert [tensors[name]["min"], tensors[name]["max"]] == pytest.approx([values.min(), values.max()], abs=1e-3)


def test_shards_and_threads_give_the_same_file(cli, sample, tmp_path):
    model, data = sample / "shapes.onnx", ["--data", sample / "images"]
    for threads in (1, 3):
        cli.run("calibrate", model, *data, "--threads", threads, "-o", tmp_path / f"{threads}.stats")
    assert (tmp_path / "1.stats").read_bytes() == (tmp_path / "3.stats").read_bytes()

    shards = [tmp_path / f"shard{number}" for number in (1, 2, 3)]
    counts = [
        cli.json("calibrate", model, *data, "--shard", f"{i + 1}/3", "-o", shards[i])["samples"] for i in range(3)
    ]
    assert counts == [11, 10, 11]
    some = cli.json("quantize", model, "--no-check", "--stats", *shards[:2], "-o", tmp_path / "some.onnx")
    assert some["warnings"] == ["Shards are missing: these statistics hold 21 of the 32 samples."]
    merged = cli.run("quantize", model, "--no-check", "--stats", *reversed(shards), "-o", tmp_path / "merged.onnx")
    assert merged.stderr == ""
    cli.run("quantize", model, "--stats", tmp_path / "1.stats", "-o", tmp_path / "whole.onnx")
    assert (tmp_path / "merged.onnx").read_bytes() == (tmp_path / "whole.onnx").read_bytes()


def test_arrays_as_numpy_saves_them_give_the_same_statistics(cli, sample, images, tmp_path):
    savers = {
        "plain": lambda path, x: np.save(path, x),
        "float64": lambda path, x: np.save(path, x.astype(">f8")),
        "fortran": lambda path, x: np.save(path, np.asfortranarray(x[0])),
        "unnamed": lambda path, x: np.savez(path, x),
        "compressed": lambda path, x: np.savez_compressed(path, label=np.array(3), image=x),
    }
    results = []
    for name, save in savers.items():
        (tmp_path / name).mkdir()
        for index, image in enumerate(images[:3]):
            save(tmp_path / name / str(index), image)
        results.append(calibrated(cli, sample / "shapes.onnx", tmp_path / name, tmp_path))
    assert all(result == results[0] for result in results)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_photographs_are_turned_upright_and_preprocessed(cli, tmp_path, orientation):
    # The model picks the top left pixel apart, so that its ranges are that pixel's channels.
    nodes = [helper.make_node("Slice", ["image", "zeros", "ones", "axes"], ["corner"])]
    nodes.append(helper.make_node("Split", ["corner"], ["first", "second", "third"], axis=1))
    constants = {"zeros": [0, 0], "ones": [1, 1], "axes": [2, 3]}
    graph = helper.make_graph(
        nodes,
        "corner",
        [helper.make_tensor_value_info("image", TensorProto.FLOAT, [1, 3, "height", "width"])],
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, 1, 1, 1]) for name in nodes[1].output],
        [helper.make_tensor(name, TensorProto.INT64, [2], values) for name, values in constants.items()],
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8), tmp_path / "m.onnx")
    quarters = np.array([[(200, 20, 20), (20, 200, 20)], [(20, 20, 200), (90, 90, 90)]], np.uint8)
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(quarters.repeat(16, 0).repeat(32, 1)).save(tmp_path / "photo.JPG", exif=exif, quality=95)

    options = ["--channels", "bgr", "--scale", "1/2", "--mean", "1,2,3", "--std", "4"]
    tensors = calibrated(cli, tmp_path / "m.onnx", tmp_path, tmp_path, *options)
    corner = np.asarray(ImageOps.exif_transpose(Image.open(tmp_path / "photo.JPG")))[0, 0]
    expected = (corner[::-1] / 2 - [1, 2, 3]) / 4
    assert [tensors[name]["max"] for name in nodes[1].output] == pytest.approx(expected, abs=0.3)


def quantized_by_peer(sample, images, path, **options):
    feeds = Reader({"image": image} for image in images)
    quantization.quantize_static(sample / "shapes.onnx", path, feeds, per_channel=True, **options)
    return path


@pytest.mark.parametrize(
    "options",
    [
        {"activation_type": quantization.QuantType.QUInt8, "reduce_range": True},
        {"activation_type": quantization.QuantType.QInt8},
        {"activation_type": quantization.QuantType.QUInt16},
        {
            "activation_type": quantization.QuantType.QUInt8,
            "reduce_range": True,
            "quant_format": quantization.QuantFormat.QOperator,
        },
    ],
    ids=["uint8", "int8", "uint16", "qoperator"],
)
def test_compare_measures_another_tools_file(cli, sample, images, tmp_path, options):
    quantized = quantized_by_peer(sample, images, tmp_path / "peer.onnx", **options)
    reference, actual = outputs_of(sample / "shapes.onnx", images)["logits"], outputs_of(quantized, images)["logits"]
    done = cli.run("compare", sample / "shapes.onnx", quantized, "--data", sample / "images", "--json")
    assert done.stderr == ""
    result = json.loads(done.stdout)

    assert result["sqnr_db"] == pytest.approx(sqnr(reference, actual), abs=0.05)
    assert result["outputs"][0]["max_error"] == pytest.approx(np.abs(actual - reference).max(), rel=0.01)
    assert result["classification"]["agreement"] == np.mean(actual.argmax(1) == reference.argmax(1))
    assert result["classification"]["quantized"]["top1"] == np.mean(actual.argmax(1) == np.arange(32) % 8)
    layers = {layer["name"]: layer for layer in result["tensors"]}
    assert layers["logits"]["sqnr_db"] == pytest.approx(result["sqnr_db"], abs=0.05), "tapping changed the result"
    assert sum(layer["op"] == "Conv" for layer in layers.values()) == 9
    assert min(layer["own_sqnr_db"] for layer in layers.values()) > 10


def test_compare_finds_the_damaged_layer(cli, sample, images, tmp_path):
    model = onnx.load(
        quantized_by_peer(sample, images, tmp_path / "peer.onnx", activation_type=quantization.QuantType.QUInt8)
    )
    weight = next(w for w in model.graph.initializer if w.name == "separable.expand.conv.weight_quantized")
    weight.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(weight) // 64 * 64, weight.name))
    onnx.save(model, tmp_path / "damaged.onnx")
    arguments = ["compare", sample / "shapes.onnx", tmp_path / "damaged.onnx", "--data", sample / "images"]
    layers = cli.json(*arguments, "--target", "qnn-htp")["tensors"]
    worst = min(layers, key=lambda layer: layer["own_sqnr_db"])
    assert (worst["nodes"][0], worst["cause"]) == ("/separable/expand/conv/Conv", "weights")
    assert all(layer["cause"] != "saturation" for layer in layers)


def test_bad_input_is_named_and_leaves_no_file(cli, sample, tmp_path):
    np.save(tmp_path / "small.npy", np.zeros((3, 8, 8), np.float32))
    model, good = sample / "shapes.onnx", ["--data", sample / "images"]
    for arguments, words in [
        (["--data", tmp_path], ["small.npy", "[3,8,8]", "[1,3,48,48]"]),
        (["--data", tmp_path / "absent"], ["absent", "no such file or folder"]),
        ([*good, "--shard", "5/4"], ["--shard", "1/4"]),
        ([*good, "--std", "0"], ["--std"]),
        ([*good, "--mean", "1,2"], ["--mean", "three"]),
        ([], ["--data"]),
    ]:
        message = cli.run("calibrate", model, *arguments, "-o", tmp_path / "stats", exit_code=2).stderr
        assert all(word in message for word in words), message
    assert [file.name for file in tmp_path.iterdir()] == ["small.npy"]


def test_wrong_preprocessing_is_pointed_out(cli, sample, tmp_path):
    arguments = ["calibrate", sample / "shapes.onnx", "--data", sample / "images", "-o", tmp_path / "stats"]
    assert cli.run(*arguments).stderr == ""
    assert "Check the preprocessing" in cli.run(*arguments, "--scale", "1").stderr


@pytest.mark.parametrize(
    ("model", "options", "top1"),
    [
        ("float/squeezenet_fp16.onnx", ["--preset", "caffe"], 0.655),
        ("quantized/shufflenet_v2_int8.onnx", ["--preset", "imagenet"], 0.86),
    ],
)
def test_presets_reach_the_known_accuracy(cli, corpus, model, options, top1):
    file = corpus / "models" / model
    # For this target no CPU saturates.
    options = [*options, "--target-option", "x64quantprecision=1"]
    result = cli.json("compare", file, file, "--data", corpus / "data/imagenet/eval", "--layer-samples", 0, *options)
    assert result["classification"]["quantized"]["top1"] == pytest.approx(top1, abs=0.021)
