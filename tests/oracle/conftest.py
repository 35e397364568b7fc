"""Fixtures for the tests that judge the command line by ONNX, ONNX Runtime and other tools."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from quantizer_bench import Bench

ROOT = Path(__file__).resolve().parents[2]


class Cli:
    program = Path(os.environ.get("QUANTSCOPE_BIN", ROOT / "build" / "bin")) / "quantscope-cli"

    def run(self, *arguments, exit_code=0, **options):
        done = subprocess.run(
            [self.program, *map(str, arguments)], capture_output=True, text=True, timeout=600, **options
        )
        assert done.returncode == exit_code, done.stdout[-2000:] + done.stderr
        return done

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)


@pytest.fixture(scope="session")
def cli():
    return Cli()


@pytest.fixture(scope="session")
def corpus():
    """The folder with real models and data."""
    if not os.environ.get("QUANTSCOPE_CORPUS"):
        pytest.skip("QUANTSCOPE_CORPUS is not set")
    return Path(os.environ["QUANTSCOPE_CORPUS"])


@pytest.fixture(scope="session")
def sample():
    """The folder of the bundled model and its images."""
    return ROOT / "resources" / "sample"


@pytest.fixture
def bench(cli, tmp_path):
    return Bench(cli, tmp_path)
