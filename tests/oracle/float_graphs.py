"""Small float models for the quantizer's tests, and a bench to quantize and run them on."""

from collections import Counter

import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper

ort.set_default_logger_severity(3)
Level = ort.GraphOptimizationLevel


class Net:
    """Nodes are named after their operators (Conv, Conv_1), and their outputs after the nodes (Conv_out)."""

    def __init__(self, opset=17, seed=0):
        self.opset, self.rng = opset, np.random.default_rng(seed)
        self.nodes, self.inputs, self.constants, self.samplers, self.counts = [], [], [], {}, Counter()

    def fresh(self, stem):
        self.counts[stem] += 1
        return stem if self.counts[stem] == 1 else f"{stem}_{self.counts[stem] - 1}"

    def input(self, shape, low=-1.0, high=1.0, dtype=np.float32, name="x"):
        name = self.fresh(name)
        self.inputs.append(helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape))
        sizes = [size if isinstance(size, int) else 2 for size in shape]
        if dtype is np.bool_:
            self.samplers[name] = lambda rng: np.asarray(rng.random(sizes) > 0.5)
        else:
            self.samplers[name] = lambda rng: np.asarray(rng.uniform(low, high, sizes)).astype(dtype)
        return name

    def const(self, value, dtype=np.float32, name="c"):
        self.constants.append(numpy_helper.from_array(np.asarray(value, dtype), self.fresh(name)))
        return self.constants[-1].name

    def ints(self, *values):
        return self.const(values, np.int64)

    def weight(self, *shape, spread=0.3, name="w"):
        return self.const(self.rng.normal(0, spread, shape), name=name)

    def op(self, kind, *inputs, outputs=1, **attributes):
        domain, _, kind = kind.rpartition(".")
        name = self.fresh(kind)
        names = [self.fresh(name + "_out") for _ in range(outputs)]
        self.nodes.append(helper.make_node(kind, inputs, names, name, domain=domain, **attributes))
        return names[0] if outputs == 1 else names

    def conv(self, x, cin, cout, kernel=3, group=1):
        weight = self.weight(cout, cin // group, kernel, kernel, spread=(cin // group * kernel**2) ** -0.5)
        return self.op("Conv", x, weight, self.weight(cout, spread=0.1, name="b"), pads=[kernel // 2] * 4, group=group)

    def body(self, build, inputs=()):
        """The nodes that `build` adds, as a subgraph."""
        outer, self.nodes = self.nodes, []
        outputs = [helper.make_empty_tensor_value_info(name) for name in build()]
        nodes, self.nodes = self.nodes, outer
        return helper.make_graph(nodes, self.fresh("body"), list(inputs), outputs)

    def model(self, *outputs):
        """The outputs get their types and ranks from a run."""
        opsets = [helper.make_opsetid("", self.opset)]
        opsets += [helper.make_opsetid(domain, 1) for domain in {node.domain for node in self.nodes} - {""}]
        untyped = [helper.make_empty_tensor_value_info(name) for name in outputs]
        graph = helper.make_graph(self.nodes, "test", self.inputs, untyped, self.constants)
        model = helper.make_model(graph, opset_imports=opsets, ir_version=10 if self.opset > 18 else 8)
        for info, value in zip(model.graph.output, run(model, self.samples(1))[0], strict=True):
            kind = helper.np_dtype_to_tensor_dtype(value.dtype)
            info.CopyFrom(helper.make_tensor_value_info(info.name, kind, [None] * value.ndim))
        return model

    def samples(self, count=8, seed=1):
        rng = np.random.default_rng(seed)
        return [{name: make(rng) for name, make in self.samplers.items()} for _ in range(count)]


def session(model, level=Level.ORT_ENABLE_ALL, dump=None):
    options = ort.SessionOptions()
    options.graph_optimization_level, options.intra_op_num_threads = level, 1
    options.optimized_model_filepath = str(dump or "")
    source = model.SerializeToString() if isinstance(model, onnx.ModelProto) else str(model)
    return ort.InferenceSession(source, options, providers=["CPUExecutionProvider"])


def run(model, samples, level=Level.ORT_ENABLE_ALL):
    loaded = session(model, level)
    return [loaded.run(None, sample) for sample in samples]


def sqnr(expected, actual):
    """Of the worst output, over all samples."""
    worst = np.inf
    for references, results in zip(zip(*expected, strict=True), zip(*actual, strict=True), strict=True):
        assert [value.shape for value in references] == [value.shape for value in results]
        reference, result = (
            np.concatenate([v.astype(np.float64).ravel() for v in values]) for values in (references, results)
        )
        assert np.isfinite(result).all()
        noise = np.sum((reference - result) ** 2)
        worst = min(worst, 10 * np.log10(np.sum(reference**2) / noise) if noise else np.inf)
    return worst


def all_nodes(graph):
    for node in graph.node:
        yield node
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from all_nodes(attribute.g)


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
        """What ONNX Runtime makes of the file."""
        dump = self.path.with_suffix(".optimized.onnx")
        session(self.path, Level.ORT_ENABLE_EXTENDED, dump)
        return Counter(node.op_type for node in all_nodes(onnx.load(dump).graph))

    def outputs(self):
        return run(self.path, self.samples)

    def sqnr(self):
        return sqnr(run(self.source, self.samples), self.outputs())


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
