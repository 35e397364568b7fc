"""Builds small float models, with samples to calibrate them on."""

from collections import Counter

import numpy as np
from onnx import helper, numpy_helper
from runtimes import run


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
