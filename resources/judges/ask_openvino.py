"""Compiles a model for OpenVINO's CPU plugin, and writes the layers of its runtime graph as JSON.

ask_openvino.py MODEL ANSWER
"""

import json
import sys
from pathlib import Path
from typing import Any


def layers_of(compiled: Any) -> list[dict[str, Any]]:
    layers = []
    for layer in compiled.get_runtime_model().get_ordered_ops():
        facts = layer.get_rt_info()
        layers.append(
            {
                "kernel": facts["layerType"].astype(str),
                # Its runtimePrecision is that of the weight where only the weight is quantized.
                "type": layer.input(0).get_element_type().get_type_name() if layer.inputs() else "",
                "nodes": facts["originalLayersNames"].astype(str).split(","),
            }
        )
    return layers


def main(model: str, answer: Path) -> None:
    # With this package, importing OpenVINO would send usage data.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    try:
        import openvino
    except ImportError as error:
        answer.write_text(json.dumps({"missing": "openvino", "reason": str(error)}))
        return
    report: dict[str, Any] = {"runtime": "OpenVINO " + openvino.get_version().split("-")[0]}
    answer.write_text(json.dumps(report))
    try:
        # Some CPUs would choose bfloat16, and with it other fusions.
        compiled = openvino.Core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
        report |= {"layers": layers_of(compiled), "failure": ""}
    except Exception as error:
        report["failure"] = " ".join(str(error).split())
    answer.write_text(json.dumps(report))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
