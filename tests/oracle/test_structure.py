"""The check of the folders that `./dev lint` runs."""

import subprocess
import sys

import pytest
from conftest import ROOT


def complaints_about(includes, root):
    for name, included in includes.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f'#include "{included}"\n')
    done = subprocess.run([sys.executable, ROOT / "scripts/check_structure.py", root], capture_output=True, text=True)
    assert bool(done.returncode) == bool(done.stderr)
    return done.stderr


@pytest.mark.parametrize("closes", [False, True])
def test_a_cycle_among_folders_is_named_with_its_includes(tmp_path, closes):
    includes = {
        "core/run/a/A.h": "core/run/b/B.h",
        "core/run/b/B.h": "core/run/c/C.h",
        "core/run/c/C.cpp": "core/run/a/A.h" if closes else "core/run/c/C.h",
    }
    complaints = complaints_about(includes, tmp_path)
    assert ("core/run/c/C.cpp includes core/run/a/A.h" in complaints) if closes else not complaints


def test_core_may_not_include_a_view(tmp_path):
    assert "must not include views/" in complaints_about({"core/run/a/A.h": "views/graph/GraphView.h"}, tmp_path)
