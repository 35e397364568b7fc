"""`profile` on this machine, judged by ONNX Runtime's own profiler and by real providers."""

import csv
import json
import os
import signal
import subprocess
from collections import Counter

import numpy as np
import onnx
import onnxruntime
import pytest
from agreement import qnn
from device_support import (
    QUICK,
    busy_runner,
    conv_model,
    endless_model,
    make_model,
    runners_in,
    runtime_library,
    wait_for,
)
from onnx import helper

CPU = "CPUExecutionProvider"
QNN = "QNNExecutionProvider"


def nodes_of(run):
    return {node["name"]: node for node in run["nodes"]}


def findings_of(run):
    return {finding["id"]: finding["nodes"] for finding in run["findings"]}


def qdq_chain(path, steps):
    """Each step is a named operator between uint8 Q/DQ pairs."""
    weight = np.random.default_rng(0).integers(-50, 50, (8, 8, 1, 1))
    constants = {"scale": np.float32(0.05), "fine": np.float32(1 / 127), "zero": np.uint8(128)}
    nodes = []

    def pair(tensor, output, scale):
        nodes.append(helper.make_node("QuantizeLinear", [tensor, scale, "zero"], [f"{tensor}.q"], f"{tensor}.Q"))
        nodes.append(helper.make_node("DequantizeLinear", [f"{tensor}.q", scale, "zero"], [output], f"{tensor}.DQ"))
        return output

    last = pair("x", "x.dq", "fine")
    for index, (name, op) in enumerate(steps):
        inputs = [last]
        if op == "Conv":
            weights = {f"{name}.w": weight.astype("b"), f"{name}.s": np.float32(0.01), f"{name}.z": np.int8(0)}
            constants |= weights
            nodes.append(helper.make_node("DequantizeLinear", list(weights), [f"{name}.wf"], f"{name}.W"))
            inputs.append(f"{name}.wf")
        nodes.append(helper.make_node(op, inputs, [f"{name}.out"], name))
        last = pair(f"{name}.out", "y" if index == len(steps) - 1 else f"{name}.dq", "scale")
    return make_model(nodes, [1, 8, 8, 8], [1, 8, 8, 8], constants, path)


@pytest.fixture(scope="module")
def on_qnn():
    return "--provider", "qnn", "--plugin", qnn().get_library_path(), *QUICK


def runtime_profile(model, folder, runs):
    options = onnxruntime.SessionOptions()
    options.enable_profiling = True
    options.profile_file_prefix = str(folder / "profile")
    session = onnxruntime.InferenceSession(model, options, providers=[CPU])
    (value,) = session.get_inputs()
    for _ in range(runs):
        session.run(None, {value.name: np.ones([size if isinstance(size, int) else 1 for size in value.shape], "f")})
    return session.end_profiling()


def test_the_kernels_of_mobilenet_land_on_its_nodes(cli, corpus, tmp_path):
    model = corpus / "models/quantized/mobilenet_v2_qdq.onnx"
    run = cli.json("profile", model, *QUICK)
    in_file = {node.name: node.op_type for node in onnx.load(model).graph.node}
    assert {node["name"]: node["op"] for node in run["nodes"]} == in_file
    assert sum(node["ms"] for node in run["nodes"]) >= 0.95 * sum(kernel["ms"] for kernel in run["kernels"])

    with open(runtime_profile(model, tmp_path, runs=1)) as file:
        expected = Counter(event["args"]["op_name"] for event in json.load(file) if event["cat"] == "Node")
    assert Counter(kernel["op"] for kernel in run["kernels"]) == expected
    for kernel in run["kernels"]:
        if kernel["op"] == "QLinearConv":
            members = [in_file[name] for name in kernel["nodes"]]
            assert members[0] == "Conv"
            assert (members.count("Conv"), members.count("QuantizeLinear")) == (1, 1)


@pytest.mark.parametrize("name", ["yunet", "sinet", "vit_tracker", "magika", "shufflenet", "squeezenet_fp16", "mnist"])
def test_every_computing_kernel_of_a_real_model_finds_its_node(cli, corpus, name):
    run = cli.json("profile", next(corpus.glob(f"models/*/{name}*.onnx")), *QUICK)
    added = {"Reshape", "Squeeze", "Unsqueeze"}
    assert not [k for k in run["kernels"] if k["kind"] == "compute" and not k["nodes"] and k["op"] not in added]
    heavy = [node for node in run["nodes"] if node["op"] in ("Conv", "QLinearConv", "MatMul", "Gemm")]
    assert heavy
    assert all(node["ms"] > 0 for node in heavy)


def test_a_profile_made_elsewhere_is_imported_with_its_own_times(cli, tmp_path):
    model = conv_model(tmp_path / "conv.onnx")
    path = runtime_profile(model, tmp_path, runs=4)
    with open(path) as file:
        events = json.load(file)
    run = cli.json("profile", model, "--import", path)
    conv = [event["dur"] for event in events if event["args"].get("op_name") in ("Conv", "FusedConv")]
    whole = [event["dur"] for event in events if event["name"] == "model_run"]
    assert nodes_of(run)["conv"]["ms"] == pytest.approx(np.median(conv[1:]) / 1000)
    assert run["latency_ms"]["median"] == pytest.approx(np.median(whole[1:]) / 1000)
    assert run["latency_ms"]["p90"] == pytest.approx(np.percentile(whole[1:], 90) / 1000)

    other = qdq_chain(tmp_path / "other.onnx", [("first", "Conv")])
    assert "none of its kernels" in cli.run("profile", other, "--import", path, exit_code=2).stderr


def test_exports_add_up_and_keep_names_as_text(cli, tmp_path):
    name = '=cmd("a,b")\n'
    model = conv_model(tmp_path / "conv.onnx", name)
    table, trace, saved = tmp_path / "t.csv", tmp_path / "t.json", tmp_path / "run.json"
    run = cli.json("profile", model, *QUICK, "--csv", table, "--trace", trace, "-o", saved)
    with open(table, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows[0]["node"] == "'" + name
    assert sum(float(row["ms"]) for row in rows) == pytest.approx(run["kernel_ms"], abs=1e-3)
    slices = [event for event in json.loads(trace.read_text())["traceEvents"] if event["ph"] == "X"]
    assert len(slices) == len(run["kernels"])
    assert name in [event["name"] for event in slices]

    again = cli.json("profile", model, *QUICK, "--against", saved)
    assert again["baseline"]["latency_ms"] == run["latency_ms"]
    assert not again["comparison"]["interleaved"]
    assert "never overwritten" in cli.run("profile", model, "--csv", model, exit_code=2).stderr


def test_qnn_partitions_are_timed_as_wholes(cli, on_qnn, tmp_path):
    model = qdq_chain(tmp_path / "m.onnx", [("first", "Conv"), ("odd", "Celu"), ("second", "Conv"), ("third", "Conv")])
    run = cli.json("profile", model, *on_qnn)
    nodes = nodes_of(run)
    partitions = [kernel for kernel in run["kernels"] if kernel["kind"] == "partition"]
    assert [[name for name in kernel["nodes"] if "." not in name] for kernel in partitions] == [
        ["first"],
        ["second", "third"],
    ]
    assert all(kernel["ms"] > 0 and kernel["provider"] == QNN for kernel in partitions)
    for name in ("first", "second", "third"):
        assert (nodes[name]["provider"], nodes[name]["predicted_provider"], nodes[name]["ms"]) == (QNN, QNN, None)
    assert (nodes["odd"]["provider"], nodes["odd"]["predicted_provider"]) == (CPU, CPU)
    assert findings_of(run)["fallback"] == ["odd"]


def test_the_offload_pair_moves_the_edges_to_the_cpu(cli, on_qnn, tmp_path):
    model = qdq_chain(tmp_path / "m.onnx", [("conv", "Conv")])
    off = cli.json("profile", model, *on_qnn, "--toggle", "offload_graph_io_quantization")
    on = off["other"]
    assert off["comparison"]["interleaved"]
    assert (nodes_of(off)["x.Q"]["provider"], nodes_of(on)["x.Q"]["provider"]) == (QNN, CPU)
    assert "qdq" not in off["ms_by_kind"]
    assert on["ms_by_kind"]["qdq"] > 0
    assert "mispredicted" not in findings_of(off) | findings_of(on)


def test_a_provider_that_is_missing_or_takes_nothing_is_never_a_quiet_cpu_run(cli, on_qnn, tmp_path):
    model = make_model([helper.make_node("Celu", ["x"], ["y"])], [4], [4], {}, tmp_path / "celu.onnx")
    assert "has no TensorRT provider" in cli.run("profile", model, "--provider", "tensorrt", exit_code=2).stderr
    assert "QNN took no node" in cli.run("profile", model, *on_qnn, exit_code=1).stdout


def test_a_built_in_provider_of_a_vendors_runtime(cli, tmp_path):
    options = ("--provider", "openvino", "--provider-option", "device_type=CPU")
    run = cli.json(
        "profile", conv_model(tmp_path / "m.onnx"), "--runtime", runtime_library("openvino"), *options, *QUICK
    )
    (partition,) = run["kernels"]
    assert (partition["provider"], partition["nodes"]) == ("OpenVINOExecutionProvider", ["conv", "relu"])


def test_an_older_runtime_works_and_refuses_a_plugin(cli, on_qnn, tmp_path):
    old = ("profile", conv_model(tmp_path / "m.onnx"), "--runtime", runtime_library("old"))
    run = cli.json(*old, *QUICK)
    assert run["runtime_version"] == "1.20.1"
    assert nodes_of(run)["conv"]["ms"] > 0
    assert "too old" in cli.run(*old, *on_qnn, exit_code=2).stderr


def test_the_first_tensor_that_differs_is_found(cli, tmp_path):
    # Two sessions draw different noise, so this is where a device and the host part.
    chain = ["Sin", "Cos", "Tanh", "RandomNormalLike", "Sin", "Neg", "Tanh"]
    names = ["x", *(f"t{index}" for index in range(len(chain) - 1)), "y"]
    nodes = [helper.make_node(op, [names[i]], [names[i + 1]], f"n{i}") for i, op in enumerate(chain)]
    run = cli.json("profile", make_model(nodes, [256], [256], {}, tmp_path / "m.onnx"), *QUICK, "--find-divergence")
    assert (run["divergence"]["tensor"], run["divergence"]["node"]) == ("t3", "n3")
    assert "outputs-differ" in findings_of(run)


@pytest.mark.parametrize("victim", ["runner", "host"])
def test_the_death_of_one_side_ends_the_other(cli, tmp_path, victim):
    command = [cli.program, "profile", endless_model(tmp_path / "m.onnx"), *QUICK]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env={**os.environ, "TMPDIR": str(tmp_path)})
    runner = busy_runner(tmp_path)
    if victim == "runner":
        os.kill(runner, signal.SIGABRT)
        assert "the runner crashed" in process.communicate(timeout=10)[1]
        assert process.returncode == 2
    else:
        process.kill()
        process.communicate()
    wait_for(lambda: not runners_in(tmp_path), 3)


@pytest.mark.parametrize("name", ['say "hi"', "a\\b", "tab\\t", "end\\", 'x","y', "two\nlines"])
def test_a_name_that_json_must_escape_keeps_its_time(cli, tmp_path, name):
    model = make_model([helper.make_node("Sin", ["x"], ["y"], name)], [1, 8], [1, 8], {}, tmp_path / "m.onnx")
    assert nodes_of(cli.json("profile", model, *QUICK))[name]["provider"] == CPU

    options = onnxruntime.SessionOptions()
    options.enable_profiling = True
    options.profile_file_prefix = str(tmp_path / "elsewhere")
    session = onnxruntime.InferenceSession(model, options)
    session.run(None, {"x": np.zeros((1, 8), "f")})
    assert nodes_of(cli.json("profile", model, "--import", session.end_profiling()))[name]["provider"] == CPU
