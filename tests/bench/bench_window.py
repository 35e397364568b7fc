"""How long the window takes to answer, and the longest stall of its GUI thread meanwhile."""

from harness import BIN, corpus, generated_model, measure, print_table


def main() -> None:
    models = {
        "mobilenet_v2_qdq": corpus() / "models" / "quantized" / "mobilenet_v2_qdq.onnx",
        "bert_base": generated_model("bert_base"),
        "t200": generated_model("t200"),
    }
    runs = [measure(BIN / "window-bench", model).json() for model in models.values()]
    rows = [
        [steps[0]["step"], *(f"{step['ms']:.0f} / {step['stall_ms']:.0f}" for step in steps)]
        for steps in zip(*runs, strict=True)
    ]
    print_table("The window: milliseconds until the answer / longest stall", ["Step", *models], rows)
