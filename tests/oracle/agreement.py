"""Asks the real runtimes what they do with each node, apart from QuantScope's own --verify."""

import functools
import json
import platform
import re
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import onnx
import onnxruntime as ort
import pytest
from runtimes import Level, optimized, random_feed

NO_WORK = {"QuantizeLinear", "DequantizeLinear", "Constant", "Identity"}
PRODUCTS = {"Conv", "Gemm", "MatMul", "QLinearConv", "QGemm", "QLinearMatMul"}
CODE_TYPES = {onnx.TensorProto.UINT8, onnx.TensorProto.INT8, onnx.TensorProto.UINT16, onnx.TensorProto.INT16}
# Among the nodes' names, the key of a count: a Transpose that the runtime moves loses its name.
MOVED_TRANSPOSES = "moved Transposes"


def tagged(model):
    """A copy whose nodes can be found in the names that runtimes derive from theirs."""
    copy = onnx.ModelProto()
    copy.CopyFrom(model)
    for position, node in enumerate(copy.graph.node):
        node.name = f"node{position}tag"
    return copy


def tag_in(name):
    found = re.search(r"node\d+tag(?!_weight|_bias|_scale)", name)
    return found and found[0]


def on_cpu(model, **config):
    """Node name to "integer" or "float", for the nodes that keep a kernel; None if the runtime fails."""
    try:
        loaded, graph = optimized(model, **config)
        loaded.run(None, random_feed(model))
    except Exception:
        return None
    codes = {tensor.name for tensor in graph.initializer if tensor.data_type in CODE_TYPES}
    codes |= {value.name for value in graph.input if value.type.tensor_type.elem_type in CODE_TYPES}
    truth, unnamed = {}, []
    for node in graph.node:
        op = node.op_type
        is_integer = op.startswith("QLinear") or op == "MatMulNBits" or (node.input and node.input[0] in codes)
        leaves_codes = op in ("DequantizeLinear", "MatMulIntegerToFloat", "MatMulNBits", "ArgMax", "Shape", "Cast")
        if op == "QuantizeLinear" or (is_integer and not leaves_codes and (op != "QGemm" or any(node.input[7:]))):
            codes.add(node.output[0])
            codes.update(node.output if op == "Split" else [])
        if op not in NO_WORK:
            status = "integer" if is_integer and op not in ("Shape", "Cast") else "float"
            truth[tag_in(node.name)] = status
            if not tag_in(node.name):
                unnamed.append((node, status))
    # The runtime replaces some data movement by nodes of its own, which make the same tensor, and moves Transposes.
    quantized = {node.input[0]: node.output[0] for node in model.graph.node if node.op_type == "QuantizeLinear"}
    makers = {output: status for node, status in unnamed for output in node.output}
    moved = [status for node, status in unnamed if node.op_type == "Transpose"]
    for node in model.graph.node:
        if node.name not in truth and node.op_type == "Gather" and quantized.get(node.output[0]) in makers:
            truth[node.name] = makers[quantized[node.output[0]]]
    truth[MOVED_TRANSPOSES] = moved.count("integer")
    return truth


def qnn():
    """Skips the test where the package has no build. Anywhere else, its absence is a failure."""
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        pytest.skip("onnxruntime-qnn has no build for this platform")
    import onnxruntime_qnn

    return onnxruntime_qnn


@functools.cache
def qnn_devices():
    ort.register_execution_provider_library(qnn().EP_NAME, qnn().get_library_path())
    return [device for device in ort.get_ep_devices() if device.ep_name == qnn().EP_NAME]


def moved_transposes(model):
    """How many the runtime has made anew, in place of the model's own, before any provider sees the graph."""
    if all(node.op_type != "Transpose" for node in model.graph.node):
        return 0
    nodes = optimized(model, Level.ORT_ENABLE_BASIC)[1].node
    return sum(node.op_type == "Transpose" and not tag_in(node.name) for node in nodes)


def on_htp(model, **provider_options):
    """Node name to "integer", "float", "fallback" or "on target", and the partitions; None if compiling fails."""
    package, devices = qnn(), qnn_devices()
    with tempfile.TemporaryDirectory() as folder:
        options = ort.SessionOptions()
        options.log_severity_level = 4
        options.intra_op_num_threads = 1
        options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
        # Snapdragon 8 Gen 3. Without a chip, the compiler assumes one that has no float16.
        settings = {"backend_path": package.get_qnn_htp_path(), "soc_model": "57", **provider_options}
        options.add_provider_for_devices(
            devices, {**settings, "dump_json_qnn_graph": "1", "json_qnn_graph_dir": folder}
        )
        try:
            loaded = ort.InferenceSession(model.SerializeToString(), options, enable_fallback=False)
        except Exception:
            return None, 0
        graphs = [json.loads(file.read_text()).get("graph") for file in Path(folder).glob("*.json")]
    ops = {node.name: node.op_type for node in model.graph.node}
    truth = {}
    for part in loaded.get_provider_graph_assignment_info():
        for node in part.get_nodes():
            name = tag_in(node.name)
            if name and (ops[name] in NO_WORK) == (node.op_type in NO_WORK) and truth.get(name) != "fallback":
                truth[name] = "on target" if part.ep_name == package.EP_NAME else "fallback"
    graphs = [graph for graph in graphs if graph]
    for graph in graphs:
        for label, node in graph["nodes"].items():
            name = tag_in(label)
            if truth.get(name) in ("on target", "integer") and ops[name] not in NO_WORK:
                # The high byte of a type code: 2 is float, 3 and 4 are fixed point.
                kinds = {graph["tensors"][tensor]["data_type"] >> 8 for tensor in node["input_names"]}
                truth[name] = "float" if 2 in kinds else "integer" if kinds & {3, 4} else truth[name]
    truth[MOVED_TRANSPOSES] = moved_transposes(model)
    return truth, len(graphs)


@dataclass
class Agreement:
    """Counts the nodes that do work, in QuantScope's prediction or in the runtime."""

    counts: Counter = field(default_factory=Counter)
    misses: list = field(default_factory=list)

    def add(self, label, verdicts, truth):
        if truth is None or any(verdict["status"] == "rejected" for verdict in verdicts):
            predicted = "fails" if any(verdict["status"] == "rejected" for verdict in verdicts) else "runs"
            self.count(
                label, {"op": "model", "name": "", "rule": ""}, predicted, "runs" if truth is not None else "fails"
            )
            return
        moved = truth.get(MOVED_TRANSPOSES, 0)
        for verdict in verdicts:
            predicted = {"unsafe": "integer"}.get(verdict["status"], verdict["status"])
            actual = truth.get(verdict["name"], "absorbed")
            if verdict["op"] in NO_WORK or predicted == actual == "absorbed":
                continue
            if (verdict["op"], predicted, actual) == ("Transpose", "integer", "absorbed") and moved:
                actual, moved = predicted, moved - 1
            # Float nodes merge into one another, and a provider does not say which of its nodes became a layer.
            merged = (predicted, actual) == ("float", "absorbed") and verdict["op"] not in PRODUCTS
            if merged or (actual == "on target" and predicted != "fallback"):
                actual = predicted
            if (
                verdict["rule"] == "fused"
                and predicted == "absorbed"
                and "on target" in truth.values()
                and actual != "fallback"
            ):
                predicted = actual
            self.count(label, verdict, predicted, actual)

    def count(self, label, verdict, predicted, actual):
        self.counts[actual] += 1
        if predicted != actual:
            self.misses.append((label, verdict["op"], verdict["name"], verdict["rule"], predicted, actual))

    def check(self, least=0.99):
        total = self.counts.total()
        print(f"{total - len(self.misses)} of {total} agree; the runtime says {dict(self.counts)}")
        assert total
        assert [miss for miss in self.misses if miss[1] in {*PRODUCTS, "model"}] == []
        assert len(self.misses) <= (1 - least) * total, self.misses
