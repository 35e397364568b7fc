"""Has NVIDIA's parser read a model, and writes its answer as JSON. TensorRT for RTX needs no GPU, and can also build.

ask_tensorrt.py MODEL ANSWER [rtx]
"""

import importlib
import json
import re
import sys
from pathlib import Path
from typing import Any

RTX = ["tensorrt_rtx", "tensorrt_rtx_bindings"]


def layers_in(log: list[str]) -> list[dict[str, Any]]:
    layers = []
    for line in "\n".join(log).splitlines():
        if found := re.match(
            r"Name: .*?, LayerType: (\w+), Inputs: (.*?)(?:Constants|Outputs): .*Metadata: (.*)", line
        ):
            types = re.findall(r"Datatype: (\w+)", found[2])
            kind = "i8" if types and types[0] in ("Int8", "FP8") else "f32"
            layers.append({"kernel": found[1], "type": kind, "nodes": re.findall(r"ONNX Layer: (.*?)\]", found[3])})
    return layers


def judge(trt: Any, model: str, builds: bool) -> dict[str, Any]:
    log: list[str] = []
    errors: list[str] = []

    class Logger(trt.ILogger):  # type: ignore[misc]
        def log(self, severity: Any, message: str) -> None:
            (errors if int(severity) <= int(trt.ILogger.Severity.ERROR) else log).append(message)

    logger = Logger()
    builder = trt.Builder(logger)
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser = trt.OnnxParser(network, logger)
    if not parser.parse_from_file(model):
        refusals = [parser.get_error(index) for index in range(parser.num_errors)]
        return {"failure": " ".join(f"{each.node_name()}: {each.desc()}" for each in refusals[:1]) or " ".join(errors)}
    inputs = [network.get_input(index) for index in range(network.num_inputs)]
    # Open sizes would need a profile, which is the deployment's choice.
    if not builds or any(-1 in tuple(each.shape) or each.is_shape_tensor for each in inputs):
        return {"failure": ""}
    config = builder.create_builder_config()
    config.profiling_verbosity = trt.ProfilingVerbosity.DETAILED
    config.num_compute_capabilities = 1
    config.set_compute_capability(trt.ComputeCapability.SM89, 0)
    if builder.build_serialized_network(network, config) is None:
        return {"failure": " ".join(errors) or "The build failed."}
    return {"failure": "", "layers": layers_in(log)}


def main(model: str, answer: Path, is_rtx: bool) -> None:
    reason = ""
    for package in RTX if is_rtx else [*RTX, "tensorrt"]:
        try:
            trt = importlib.import_module(package)
        except ImportError as error:
            reason = reason or str(error)
            continue
        report = {"runtime": f"TensorRT{' for RTX' if package in RTX else ''} {trt.__version__}"}
        answer.write_text(json.dumps(report))
        answer.write_text(json.dumps(report | judge(trt, model, is_rtx)))
        return
    answer.write_text(json.dumps({"missing": "tensorrt-rtx", "reason": reason}))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:] == ["rtx"])
