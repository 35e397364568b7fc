"""Real models through the whole job, judged by plain ONNX Runtime."""

import wave

import numpy as np
import onnx
import pytest
from PIL import Image
from quantizer_bench import FORMATS
from runtimes import Level, kernels, run, worst_sqnr

BGR = ["--channels", "bgr"]
CAFFE = [*BGR, "--scale", "1", "--mean", "104,117,123"]
IMAGE_MODELS = {
    "squeezenet_fp32": CAFFE,
    "squeezenet_fp16": CAFFE,
    "mnist_8": [],
    "yunet_n_320": [*BGR, "--scale", "1", "--resize", "stretch"],
    "fastestdet": [*BGR, "--resize", "stretch"],
    "sinet_portrait": [*BGR, "--scale", "1", "--mean", "102.9,111.3,126.9", "--std", "16048,16019,16921"],
    "super_resolution_10": [],
    "vit_tracker": [*BGR, "--mean", "0.485,0.456,0.406", "--std", "0.229,0.224,0.225"],
}


def checked_kernels(path):
    onnx.checker.check_model(path, full_check=True)
    return kernels(path)


@pytest.mark.parametrize("name", IMAGE_MODELS)
@pytest.mark.parametrize("form", FORMATS)
def test_every_image_model_works_in_every_format(cli, corpus, tmp_path, name, form):
    source, output = corpus / "models" / "float" / f"{name}.onnx", tmp_path / "out.onnx"
    data = ["--data", corpus / "data" / "photos", "--samples", "3", *IMAGE_MODELS[name]]
    # With the type named, the planner keeps no layer in float by its own choice.
    static = [*data, "--activations", "uint8"] if form in ("qdq", "qoperator") else []
    cli.json("quantize", source, "-o", output, "--format", form, *static)
    convs = sum(node.op_type == "Conv" for node in onnx.load(source).graph.node)
    kernel = {"dynamic": "ConvInteger", "weight-only": "DequantizeLinear"}.get(form, "QLinearConv")
    assert checked_kernels(output)[kernel] >= convs
    assert cli.json("compare", source, output, *data)["sqnr_db"] > 8


def test_squeezenet_keeps_its_accuracy_with_every_conv_integer(cli, corpus, tmp_path):
    source, output = corpus / "models" / "float" / "squeezenet_fp32.onnx", tmp_path / "out.onnx"
    images = corpus / "data" / "imagenet"
    cli.json("quantize", source, "--data", images / "calibration", *CAFFE, "--crop-fraction", "224/256", "-o", output)
    assert checked_kernels(output)["QLinearConv"] == 26

    def sample(path):
        image = Image.open(path).convert("RGB")
        left, top = (image.width - 224) // 2, (image.height - 224) // 2
        middle = np.asarray(image.crop((left, top, left + 224, top + 224)), np.float32)
        pixels = middle[..., ::-1] - np.float32([104, 117, 123])
        return {"data_0": np.ascontiguousarray(pixels.transpose(2, 0, 1)[None])}

    samples = [sample(path) for path in sorted((images / "eval").glob("*.jpg"))]
    assert worst_sqnr(run(source, samples), run(output, samples)) > 20.1


def speech(corpus, model):
    """Chunks of a recording, each with the state that the float model had reached."""
    with wave.open(str(corpus / "data" / "audio" / "speech_16k.wav")) as file:
        sound = np.frombuffer(file.readframes(60 * 512), np.int16).astype(np.float32) / 32768
    state, samples = np.zeros((2, 1, 128), np.float32), []
    for start in range(0, len(sound) - 576, 1024):
        samples.append({"input": sound[None, start : start + 576], "state": state, "sr": np.array(16000)})
        state = run(model, samples[-1:], Level.ORT_DISABLE_ALL)[0][1]
    return samples


def file_contents(corpus, _):
    contents = [
        path.read_bytes() for path in sorted(corpus.rglob("*")) if path.is_file() and path.stat().st_size > 2048
    ]
    return [
        {"bytes": np.frombuffer(data[:1024] + data[-1024:], np.uint8).astype(np.int32)[None]}
        for data in contents[:: len(contents) // 12]
    ]


@pytest.mark.parametrize(
    ("name", "make_samples", "least"), [("silero_vad", speech, 10), ("magika_standard_v3_3", file_contents, 20)]
)
@pytest.mark.parametrize("form", FORMATS)
def test_models_with_subgraphs_and_integer_inputs(bench, corpus, name, make_samples, least, form):
    model = onnx.load(corpus / "models" / "float" / f"{name}.onnx")
    result = bench.quantize(model, make_samples(corpus, model), "--format", form, calibrated=form.startswith("q"))
    assert result.report["bytes"] < 0.8 * result.report["source_bytes"]
    assert result.sqnr() > least


@pytest.mark.parametrize("name", ["mobilenet_v2_qdq", "shufflenet_v2_int8"])
def test_a_quantized_model_can_be_changed_without_data(cli, corpus, tmp_path, name):
    source, output = corpus / "models" / "quantized" / f"{name}.onnx", tmp_path / "out.onnx"
    convs = [node["name"] for node in cli.json("inspect", source)["nodes"] if node["op"].endswith("Conv")]
    cli.json("quantize", source, "--keep-float", convs[5], "--activations", "uint8", "-o", output)
    assert checked_kernels(output)["QLinearConv"] == len(convs) - 1
    # Judged by labels, since the sources' own 8-bit weights saturate on some CPUs.
    images = corpus / "data" / "imagenet" / "eval"
    compared = cli.json("compare", source, output, "--data", images, "--samples", "20", "--preset", "imagenet")
    assert compared["classification"]["quantized"]["top5"] >= 0.85


def test_the_target_gets_its_own_operators_whole(cli, corpus, tmp_path):
    source, output = corpus / "models" / "float" / "vit_tracker.onnx", tmp_path / "out.onnx"
    data = ["--data", corpus / "data" / "photos", "--samples", "3", *IMAGE_MODELS["vit_tracker"]]
    for target, fault in [("qnn-htp", "fallback"), ("opencv-timvx", "rejected"), ("tensorrt", "rejected")]:
        cli.run("quantize", source, *data, "--target", target, "-o", output)
        cli.run("diagnose", output, "--target", target, "--fail-on", fault)
