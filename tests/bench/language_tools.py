#!/usr/bin/env python3
"""The steps of bench_language.py that need torch, optimum or a peer. It runs in their environment."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx


def export(repository: str, task: str, folder: Path) -> None:
    from optimum.exporters.onnx import main_export

    main_export(repository, folder, task=task, do_validation=False)


def build(repository: str, precision: str, folder: Path) -> None:
    """With onnxruntime-genai's builder, which fuses the attention."""
    options = ["-m", repository, "-p", precision, "-e", "cpu", "--extra_options", "hf_token=false"]
    builder = [sys.executable, "-m", "onnxruntime_genai.models.builder"]
    with tempfile.TemporaryDirectory() as downloads:
        subprocess.run([*builder, "-o", str(folder), "-c", downloads, *options], check=True)


def quantize_with_runtime(model: Path, method: str, output: Path) -> None:
    from onnxruntime.quantization import matmul_nbits_quantizer as nbits

    config = {
        "nearest": lambda: nbits.DefaultWeightOnlyQuantConfig(block_size=32, accuracy_level=4),
        "hqq": lambda: nbits.HQQWeightOnlyQuantConfig(block_size=32),
        "k-quant": nbits.KQuantWeightOnlyQuantConfig,
    }[method]()
    quantizer = nbits.MatMulNBitsQuantizer(onnx.load(model), block_size=32, accuracy_level=4, algo_config=config)
    quantizer.process()
    onnx.save(quantizer.model.model, output)


def quantize_with_nncf(model: Path, data: Path, output: Path) -> None:
    """Activation-aware scaling with scale estimation, on a folder of .npz files."""
    import nncf

    feeds = [dict(np.load(file)) for file in sorted(data.glob("*.npz"))]
    # Below opset 21 it writes a MatMulNBits whose zero points ONNX Runtime refuses.
    raised = onnx.version_converter.convert_version(onnx.load(model), 21)
    raised.ir_version = 10
    compressed = nncf.compress_weights(
        raised,
        mode=nncf.CompressWeightsMode.INT4_ASYM,
        group_size=32,
        dataset=nncf.Dataset(feeds),
        subset_size=len(feeds),
        awq=True,
        scale_estimation=True,
    )
    onnx.save(compressed, output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["export", "build", "runtime", "nncf"])
    parser.add_argument("source", help="a repository on Hugging Face, or a model")
    parser.add_argument("how", help="the task, the precision, the method or the data")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    if args.step == "export":
        export(args.source, args.how, args.output)
    elif args.step == "build":
        build(args.source, args.how, args.output)
    elif args.step == "runtime":
        quantize_with_runtime(Path(args.source), args.how, args.output)
    else:
        quantize_with_nncf(Path(args.source), Path(args.how), args.output)


if __name__ == "__main__":
    main()
