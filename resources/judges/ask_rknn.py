"""Has rknn-toolkit2 build a model for a chip. Its log, which goes to standard output, says where each layer runs.

ask_rknn.py MODEL ANSWER CHIP
"""

import json
import sys
from importlib import metadata
from pathlib import Path


def main(model: str, answer: Path, chip: str) -> None:
    try:
        from rknn.api import RKNN

        report = {"runtime": f"rknn-toolkit2 {metadata.version('rknn-toolkit2')} for {chip}"}
    except ImportError as error:
        answer.write_text(json.dumps({"missing": "rknn-toolkit2", "reason": str(error)}))
        return
    answer.write_text(json.dumps(report))
    try:
        toolkit = RKNN(verbose=True)
        toolkit.config(target_platform=chip)
        # The file's own scales are kept.
        code = toolkit.load_onnx(model=model) or toolkit.build(do_quantization=False)
        report["failure"] = f"The build ended with the code {code}." if code else ""
    except Exception as error:
        report["failure"] = (str(error).strip() or repr(error)).splitlines()[-1]
    answer.write_text(json.dumps(report))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3])
