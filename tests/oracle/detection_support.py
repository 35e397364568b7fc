"""Detectors decoded in NumPy from their makers' descriptions, and pycocotools as the judge."""

import contextlib
import io

import cv2
import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval


def coco_scores(labels, detections, image_ids=None):
    """mAP, and mAP at IoU 0.5, in points."""
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO(str(labels))
        judge = COCOeval(truth, truth.loadRes(detections), "bbox")
        if image_ids:
            judge.params.imgIds = image_ids
        judge.evaluate()
        judge.accumulate()
        judge.summarize()
    return 100 * judge.stats[0], 100 * judge.stats[1]


def save_model(path, nodes, inputs, outputs, initializers=()):
    graph = helper.make_graph(
        nodes,
        "graph",
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in inputs.items()],
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in outputs.items()],
        [onnx.numpy_helper.from_array(value, name) for name, value in dict(initializers).items()],
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), path)
    return path


def echo_model(path, shapes, image=None):
    """Hands back the input `in_NAME` as the output NAME, so that a test decides what the model answers."""
    inputs = ({"image": image} if image else {}) | {f"in_{name}": shape for name, shape in shapes.items()}
    return save_model(path, [helper.make_node("Identity", [f"in_{name}"], [name]) for name in shapes], inputs, shapes)


def cells(side, strides=(8, 16, 32)):
    """The column, row and stride of each cell."""
    return np.array([(x, y, s) for s in strides for y in range(side // s) for x in range(side // s)], np.float32)


def yolox(session, photo):
    scale = 416 / max(photo.shape[:2])
    small = cv2.resize(photo, (int(photo.shape[1] * scale), int(photo.shape[0] * scale)))
    padded = np.full((416, 416, 3), 114, np.float32)
    padded[: small.shape[0], : small.shape[1]] = small
    rows = session.run(None, {"images": padded.transpose(2, 0, 1)[None]})[0][0]
    grid = cells(416)
    size = np.exp(rows[:, 2:4]) * grid[:, 2:]
    boxes = np.hstack([(rows[:, :2] + grid[:, :2]) * grid[:, 2:] - size / 2, size]) / scale
    return boxes, rows[:, 4:5] * rows[:, 5:], 0.65


def fastestdet(session, photo):
    small = cv2.resize(photo, (352, 352), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    rows = session.run(None, {"input.1": small.transpose(2, 0, 1)[None]})[0][0].reshape(85, -1).T
    centre = (cells(352, [16])[:, :2] + np.tanh(rows[:, 1:3])) / 22
    size = 1 / (1 + np.exp(-rows[:, 3:5]))
    boxes = np.hstack([centre - size / 2, size]) * np.tile(photo.shape[1::-1], 2)
    return boxes, rows[:, :1] ** 0.6 * rows[:, 5:] ** 0.4, 0.45


def reference_map(model, decode, photos, labels):
    """From the photographs to mAP, with OpenCV's resizing and suppression."""
    session = onnxruntime.InferenceSession(model)
    with contextlib.redirect_stdout(io.StringIO()):
        categories = sorted(COCO(str(labels)).getCatIds())
    detections = []
    for file in photos:
        boxes, scores, overlap = decode(session, cv2.imread(str(file)))
        classes, best = scores.argmax(1), scores.max(1)
        detections += [
            {
                "image_id": int(file.stem),
                "category_id": categories[classes[i]],
                "bbox": boxes[i].tolist(),
                "score": float(best[i]),
            }
            for i in cv2.dnn.NMSBoxesBatched(boxes.tolist(), best.tolist(), classes.tolist(), 0.001, overlap)
        ]
    return coco_scores(labels, detections, [int(file.stem) for file in photos])[0]


def with_yolov8_outputs(source, path):
    """YOLOX with its decoding in the graph, and the output [1, 4 + classes, boxes] that YOLOv8 has."""
    model = onnx.load(source)
    graph, grid = model.graph, cells(416)
    constants = {"v8_cell": grid[:, :2].copy(), "v8_stride": grid[:, 2:].copy()}
    graph.initializer.extend(onnx.numpy_helper.from_array(value, name) for name, value in constants.items())
    node = helper.make_node
    graph.node.extend(
        [
            node("Split", [graph.output[0].name], ["xy", "wh", "obj", "cls"], axis=2, split=[2, 2, 1, 80]),
            node("Add", ["xy", "v8_cell"], ["in_cells"]),
            node("Mul", ["in_cells", "v8_stride"], ["centre"]),
            node("Exp", ["wh"], ["in_strides"]),
            node("Mul", ["in_strides", "v8_stride"], ["size"]),
            node("Mul", ["obj", "cls"], ["scores"]),
            node("Concat", ["centre", "size", "scores"], ["rows"], axis=2),
            node("Transpose", ["rows"], ["output0"], perm=[0, 2, 1]),
        ]
    )
    graph.output[0].CopyFrom(helper.make_tensor_value_info("output0", TensorProto.FLOAT, [1, 84, 3549]))
    onnx.save(model, path)
    return path
