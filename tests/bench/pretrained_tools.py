#!/usr/bin/env python3
"""The steps of bench_pretrained.py that need torch or NNCF. It runs in their environment."""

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


def quantize_with_nncf(model: Path, data: Path, output: Path, transformer: bool) -> None:
    import nncf

    files = sorted(data.glob("*.npy"))
    quantized = nncf.quantize(
        onnx.load(model),
        nncf.Dataset(files, lambda file: {"image": np.load(file)}),
        subset_size=len(files),
        model_type=nncf.ModelType.TRANSFORMER if transformer else None,
        # Without 7-bit weights, a CPU that has no VNNI saturates.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
    onnx.save(quantized, output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    exporting = steps.add_parser("export")
    exporting.add_argument("repository")
    exporting.add_argument("output", type=Path)
    quantizing = steps.add_parser("nncf")
    for name in ("model", "data", "output"):
        quantizing.add_argument(name, type=Path)
    quantizing.add_argument("--transformer", action="store_true")
    args = parser.parse_args()
    if args.step == "export":
        export(args.repository, args.output)
    else:
        quantize_with_nncf(args.model, args.data, args.output, args.transformer)


if __name__ == "__main__":
    main()
