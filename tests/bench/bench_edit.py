"""From an edit of the recipe to new verdicts, on a CNN and a transformer of about 2,000 nodes."""

import subprocess
import sys

from harness import BIN, cached, corpus, measure


def main() -> None:
    tool = corpus() / "tools" / "make_large_models.py"
    model = cached(
        "transformer.onnx",
        lambda path: measure(sys.executable, tool, "transformer", path, "--layers", 34, "--width", 64),
    )
    subprocess.run([BIN / "edit-bench", model], check=True)
