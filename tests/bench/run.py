#!/usr/bin/env python3
"""Runs the benchmarks: the main() of each bench_<name>.py beside this file, and each build/bin/<name>-bench."""

import argparse
import importlib
import os
import platform
import subprocess
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from harness import BIN, Skip


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    processor = next(
        (line.split(":")[1].strip() for line in lines if line.startswith("model name")), platform.machine()
    )
    return f"{processor}, {len(os.sched_getaffinity(0))} cores"


def run_module(name: str) -> None:
    importlib.import_module(name).main()


def main() -> int:
    modules = {path.stem.removeprefix("bench_"): path.stem for path in Path(__file__).parent.glob("bench_*.py")}
    programs = {path.name.removesuffix("-bench"): path for path in BIN.glob("*-bench")}
    known = sorted(modules | programs)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="any of: " + ", ".join(known))
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"there is no benchmark {', '.join(sorted(unknown))}; choose from {', '.join(known)}")

    print(hardware())
    failed = []
    for name in names:
        print(f"\n## {name}", flush=True)
        try:
            # A module with the name of a program is the one that runs it.
            if name in modules:
                # A command's peak memory starts at its parent's, which an earlier benchmark must not have raised.
                with ProcessPoolExecutor(1) as process:
                    process.submit(run_module, modules[name]).result()
            else:
                subprocess.run([programs[name]], check=True)
        except Skip as reason:
            print(f"Skipped: {reason}.")
        except Exception:
            traceback.print_exc()
            failed.append(name)
    if failed:
        print(f"\nFailed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
