"""Weight-only quantization of large models: time beside the Python quantizer, and private memory."""

import subprocess
import tempfile
import time
from pathlib import Path

from harness import CLI, Word, generated_model, measure, peer, print_table

FOUR_BITS = ["--format", "weight-only", "--weights", "int4", "--granularity", "block:32"]


def peak_private_gb(*command: Word) -> float:
    """Mapped files are left out: the system can drop their pages at any time."""
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        peak = max([peak, *(int(line.split()[1]) for line in lines if line.startswith("RssAnon"))])
        time.sleep(0.005)
    if process.returncode:
        raise RuntimeError(f"{process.args!r} exited with {process.returncode}")
    return peak * 1024 / 1e9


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
