#!/usr/bin/env python3
"""The steps of bench_pretrained.py and bench_edge.py that need torch, NNCF or AIMET. It runs in their environment."""

import argparse
from pathlib import Path

import numpy as np
import onnx


def export(repository: str, output: Path) -> None:
    import torch

    if repository.startswith("timm/"):
        import timm

        network = timm.create_model(f"hf_hub:{repository}", pretrained=True)
    else:
        import transformers

        network = transformers.AutoModelForImageClassification.from_pretrained(repository, attn_implementation="eager")
    example = (torch.zeros(1, 3, 224, 224),)
    torch.onnx.export(
        network.eval(), example, output, input_names=["image"], output_names=["logits"], opset_version=17, dynamo=False
    )


def export_detr(repository: str, output: Path) -> None:
    import torch
    import transformers

    network = transformers.AutoModelForObjectDetection.from_pretrained(repository, attn_implementation="eager")

    class Answers(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.network = network

        def forward(self, image: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
            found = self.network(pixel_values=image)
            return found.logits, found.pred_boxes

    example, outputs = (torch.zeros(1, 3, 512, 512),), ["logits", "pred_boxes"]
    torch.onnx.export(
        Answers().eval(), example, output, input_names=["image"], output_names=outputs, opset_version=17, dynamo=False
    )


def with_opset_13(model: Path) -> onnx.ModelProto:
    """Scales for each channel need it."""
    loaded = onnx.load(model)
    if loaded.opset_import[0].version >= 13:
        return loaded
    raised = onnx.version_converter.convert_version(loaded, 13)
    raised.ir_version = max(raised.ir_version, 7)
    return raised


def quantize_with_nncf(model: Path, data: Path, output: Path, transformer: bool, mixed: bool, simulated: bool) -> None:
    import nncf

    files, loaded = sorted(data.glob("*.npy")), with_opset_13(model)
    # Without 7-bit weights, a CPU that has no VNNI saturates.
    overflow_fix = nncf.OverflowFix.DISABLE if simulated else nncf.OverflowFix.ENABLE
    quantized = nncf.quantize(
        loaded,
        nncf.Dataset(files, lambda file: {loaded.graph.input[0].name: np.load(file)}),
        subset_size=len(files),
        preset=nncf.QuantizationPreset.MIXED if mixed else None,
        model_type=nncf.ModelType.TRANSFORMER if transformer else None,
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=overflow_fix),
    )
    onnx.save(quantized, output)


def quantize_with_aimet(model: Path, data: Path, output: Path, plain: bool) -> None:
    """8-bit weights and activations for the HTP, with sequential MSE on eight samples and TF-enhanced ranges."""
    import aimet_onnx
    from aimet_onnx.quantsim import QuantScheme

    loaded = with_opset_13(model)
    feeds = [{loaded.graph.input[0].name: np.load(file)} for file in sorted(data.glob("*.npy"))]
    simulation = aimet_onnx.QuantizationSimModel(loaded, quant_scheme="min_max", config_file="htp_v73")
    if not plain:
        aimet_onnx.apply_seq_mse(simulation, feeds[:: len(feeds) // 8][:8])
    # Sequential MSE works only under min-max.
    for name in simulation.activation_names:
        simulation.qc_quantize_op_dict[name].set_quant_scheme(QuantScheme.post_training_tf_enhanced)
    simulation.compute_encodings(feeds)
    onnx.save(simulation.to_onnx_qdq(prequantize_constants=True, export_int32_bias=True), output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    exporting = steps.add_parser("export")
    exporting.add_argument("repository")
    exporting.add_argument("output", type=Path)
    raising = steps.add_parser("raise")
    raising.add_argument("model", type=Path)
    raising.add_argument("output", type=Path)
    quantizing = steps.add_parser("nncf", aliases=["aimet"])
    for name in ("model", "data", "output"):
        quantizing.add_argument(name, type=Path)
    quantizing.add_argument("--transformer", action="store_true")
    quantizing.add_argument("--mixed", action="store_true")
    quantizing.add_argument("--simulated", action="store_true", help="for a judge that cannot saturate")
    quantizing.add_argument("--plain", action="store_true", help="without sequential MSE, which takes minutes")
    args = parser.parse_args()
    if args.step == "export":
        (export_detr if "detr" in args.repository else export)(args.repository, args.output)
    elif args.step == "raise":
        onnx.save(with_opset_13(args.model), args.output)
    elif args.step == "aimet":
        quantize_with_aimet(args.model, args.data, args.output, args.plain)
    else:
        quantize_with_nncf(args.model, args.data, args.output, args.transformer, args.mixed, args.simulated)


if __name__ == "__main__":
    main()
