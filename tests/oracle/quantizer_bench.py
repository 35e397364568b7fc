"""Quantizes a model with the command line, and reads the file that comes of it."""

from collections import Counter

import numpy as np
import onnx
from onnx import TensorProto, numpy_helper
from runtimes import Level, all_nodes, kernels, run, worst_sqnr

FORMATS = ["qdq", "qoperator", "dynamic", "weight-only"]


class Result:
    """A file that the command line wrote."""

    def __init__(self, path, report, source, samples):
        self.path, self.report, self.source, self.samples = path, report, source, samples
        onnx.checker.check_model(path, full_check=True)
        self.model = onnx.load(path)
        self.nodes = {node.name: node for node in all_nodes(self.model.graph)}
        self.ops = Counter(node.op_type for node in self.nodes.values())
        self.producers = {output: node for node in self.nodes.values() for output in node.output}
        self.tensors = {tensor.name: tensor for tensor in self.model.graph.initializer}
        self.notes = " ".join(note["text"] for note in report["notes"])

    def value(self, name):
        return numpy_helper.to_array(self.tensors[name])

    def dq(self, node, index):
        """The DQ that feeds an input of a node."""
        producer = self.producers[self.nodes[node].input[index]]
        assert producer.op_type == "DequantizeLinear"
        return producer

    def scale(self, node, index):
        return self.value(self.dq(node, index).input[1])

    def stored_type(self, node, index):
        return TensorProto.DataType.Name(self.tensors[self.dq(node, index).input[2]].data_type).lower()

    def kernels(self):
        return kernels(self.path)

    def outputs(self, level=Level.ORT_ENABLE_ALL):
        return run(self.path, self.samples, level)

    def float_outputs(self):
        return run(self.source, self.samples)

    def sqnr(self, level=Level.ORT_ENABLE_ALL):
        return worst_sqnr(self.float_outputs(), self.outputs(level))


class Bench:
    def __init__(self, cli, folder):
        self.cli, self.folder, self.count = cli, folder, 0

    def write(self, model, samples):
        self.count += 1
        source, data = self.folder / f"float{self.count}.onnx", self.folder / f"data{self.count}"
        onnx.save(model, source)
        data.mkdir()
        for index, sample in enumerate(samples):
            np.savez(data / f"{index:03}.npz", **sample)
        return source, data

    def quantize(self, model, samples, *options, calibrated=True):
        source, data = self.write(model, samples)
        output = self.folder / f"quantized{self.count}.onnx"
        report = self.cli.json("quantize", source, "-o", output, *(["--data", data] if calibrated else []), *options)
        return Result(output, report, source, samples)

    def net(self, net, outputs, *options, calibrated=True):
        model = net.model(*([outputs] if isinstance(outputs, str) else outputs))
        return self.quantize(model, net.samples(), *options, calibrated=calibrated)
