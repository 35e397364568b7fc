"""The window's own program. The tests in tests/e2e link the window's library, and so miss faults of its linking."""

import os
import subprocess

import pytest


def test_it_starts_and_stays_open_on_the_sample(cli, tmp_path):
    home = {"XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    with pytest.raises(subprocess.TimeoutExpired):
        subprocess.run([cli.program.with_name("quantscope"), "--sample"], env=os.environ | home, timeout=4)
