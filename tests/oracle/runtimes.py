"""Runs models in ONNX Runtime, its Python quantizer and OpenCV, and compares what comes out."""

import tempfile
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import onnx
import onnxruntime as ort
from onnxruntime import quantization

ort.set_default_logger_severity(4)
Level = ort.GraphOptimizationLevel


def random_feed(model, seed=0):
    random = np.random.default_rng(seed)
    stored = {tensor.name for tensor in model.graph.initializer}
    feed = {}
    for value in model.graph.input:
        if value.name not in stored:
            dtype = onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type)
            shape = [dim.dim_value or 1 for dim in value.type.tensor_type.shape.dim]
            feed[value.name] = np.asarray(random.uniform(0.1, 1.9, shape)).astype(dtype)
    return feed


def session(model, level=Level.ORT_ENABLE_ALL, dump=None, **config):
    """`model` is a message or a file."""
    options = ort.SessionOptions()
    options.graph_optimization_level = level
    options.intra_op_num_threads = 1
    options.optimized_model_filepath = str(dump or "")
    for key, value in config.items():
        options.add_session_config_entry(f"session.{key}", str(value))
    source = model.SerializeToString() if isinstance(model, onnx.ModelProto) else model
    return ort.InferenceSession(source, options, ["CPUExecutionProvider"])


def run(model, samples, level=Level.ORT_ENABLE_ALL):
    """For each sample, the list of outputs."""
    loaded = session(model, level)
    return [loaded.run(None, sample) for sample in samples]


def plain_run(model, feed):
    return session(model, Level.ORT_DISABLE_ALL).run(None, feed)


def optimized(model, level=Level.ORT_ENABLE_EXTENDED, **config):
    """The session, and the graph that the runtime has made of the model."""
    with tempfile.TemporaryDirectory() as folder:
        dump = Path(folder) / "optimized.onnx"
        return session(model, level, dump, **config), onnx.load(dump).graph


def all_nodes(graph):
    for node in graph.node:
        yield node
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from all_nodes(attribute.g)


def kernels(model):
    """How often the runtime runs each operator."""
    return Counter(node.op_type for node in all_nodes(optimized(model)[1]))


class Reader(quantization.CalibrationDataReader):
    def __init__(self, feeds):
        self.rest = iter(feeds)

    def get_next(self):
        return next(self.rest, None)


def python_quantized(model, folder, **settings):
    """By ONNX Runtime's own quantizer, calibrated on random inputs."""
    onnx.save(model, folder / "float.onnx")
    feeds = Reader(random_feed(model, seed) for seed in range(2))
    quantization.quantize_static(folder / "float.onnx", folder / "quantized.onnx", feeds, **settings)
    return onnx.load(folder / "quantized.onnx")


def in_opencv(model, feed):
    """Layer name to type, and the outputs; None if OpenCV fails."""
    try:
        net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
        for name, value in feed.items():
            net.setInput(value, name)
        outputs = net.forward([value.name for value in model.graph.output])
    except cv2.error:
        return None, None
    return {name: net.getLayer(name).type for name in net.getLayerNames()}, outputs


def sqnr(reference, actual):
    reference = np.ravel(reference).astype(np.float64)
    noise = np.sum((reference - np.ravel(actual)) ** 2)
    return 10 * np.log10(np.sum(reference**2) / noise) if noise else np.inf


def worst_sqnr(expected, actual):
    """Of two results of `run`: that of the worst output, over all samples."""
    figures = []
    for references, results in zip(zip(*expected, strict=True), zip(*actual, strict=True), strict=True):
        assert [value.shape for value in references] == [value.shape for value in results]
        reference, result = (np.concatenate([value.ravel() for value in values]) for values in (references, results))
        assert np.isfinite(reference).all() and np.isfinite(result).all()
        figures.append(sqnr(reference, result))
    return min(figures)
