"""Weight-only quantization of large models: time beside the Python quantizer, and private memory."""

import tempfile
from pathlib import Path

from harness import CLI, generated_model, measure, peak_private_gb, peer, print_table

FOUR_BITS = ["--format", "weight-only", "--weights", "int4", "--granularity", "block:32"]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        output, bert = Path(scratch) / "out.onnx", generated_model("bert_base")
        ours = measure(CLI, "quantize", bert, *FOUR_BITS, "-o", output, repeat=3)
        theirs = peer("block4", bert, scratch, Path(scratch) / "peer.onnx", repeat=3)
        rows = [
            ["QuantScope, checked and run", ours.seconds, ours.peak_gb],
            ["Python quantizer", theirs.seconds, theirs.peak_gb],
        ]
        print_table(
            f"BERT-base size, int4 in blocks of 32: {theirs.seconds / ours.seconds:.1f} times as fast",
            ["Tool", "Seconds", "Peak GB"],
            rows,
        )

        settings = {"int4 in blocks of 32": FOUR_BITS, "int8 per channel": ["--format", "weight-only"]}
        big = generated_model("big")
        rows = [
            [name, peak_private_gb(CLI, "quantize", big, *options, "-o", output)] for name, options in settings.items()
        ]
        print_table("A 3.2 GB model", ["Weights", "Peak private GB"], rows)
