"""From an edit of the recipe to new verdicts, on a CNN and a transformer of about 2,000 nodes."""

import subprocess

from harness import BIN, generated_model


def main() -> None:
    subprocess.run([BIN / "edit-bench", generated_model("transformer")], check=True)
