"""What `./dev install` lays out, which is also what the archive and the .deb hold."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import ROOT

BARE = {"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}


def output_of(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Moved after the install, to a path with a space. The programs are the tests' own, which spares a build."""
    if "QCUSTOMPLOT_ROOT" not in os.environ:
        pytest.skip("installing needs the environment that ./dev makes")
    folder = tmp_path_factory.mktemp("install")
    output_of(sys.executable, ROOT / "packaging/main.py", ROOT / "build", "install", folder / "first")
    return (folder / "first").rename(folder / "moved here")


@pytest.fixture
def desktop(tmp_path):
    """A user's environment. The packages take their fonts from the system, so a machine that has none is lent one."""
    environment = {**BARE, "HOME": str(tmp_path)}
    if not Path("/etc/fonts/fonts.conf").exists():
        fonts = tmp_path / "fonts"
        fonts.mkdir()
        shutil.copy(Path(os.environ["CONDA_PREFIX"]) / "fonts/DejaVuSans.ttf", fonts)
        (fonts / "fonts.conf").write_text(f"<fontconfig><dir>{fonts}</dir></fontconfig>")
        environment["FONTCONFIG_FILE"] = str(fonts / "fonts.conf")
    return environment


def test_nothing_leads_back_to_the_environment(prefix):
    home = prefix / "lib/quantscope"
    environment = os.environ["CONDA_PREFIX"].encode()
    assert not [path for path in home.rglob("*") if path.is_file() and environment in path.read_bytes()]
    for binary in [home / "bin/quantscope", home / "bin/quantscope-layout", *home.glob("lib/qt6/plugins/*/*")]:
        for name, place in re.findall(r"(\S+) => (.+)", output_of("ldd", binary, env=BARE)):
            assert place.startswith(str(home)) or re.match(r"lib(c|m|dl|rt|pthread|resolv)\.so", name), binary


def test_the_installed_programs_do_the_whole_job(prefix, desktop, tmp_path):
    def cli(*arguments):
        command = (prefix / "bin/quantscope-cli", *arguments, "--json")
        return json.loads(output_of(*command, env=desktop))

    sample = prefix / "share/quantscope/sample"
    quantized = tmp_path / "q.onnx"
    cli("quantize", sample / "shapes.onnx", "--data", sample / "images", "--samples", 8, "-o", quantized)
    cli("render", quantized, "-o", tmp_path / "q.png")
    assert (tmp_path / "q.png").read_bytes().startswith(b"\x89PNG")
    assert "QLinearConv" in cli("profile", quantized, "--runs", 3)["ms_by_op"]
    assert Path(cli("devices", "test", "local")["runtime"]).resolve().is_relative_to(prefix)
    assert "QuantScope" in output_of(prefix / "bin/quantscope", "--version", env=BARE)


def test_the_installed_window_opens_the_sample(prefix, desktop, tmp_path):
    """It shows that by starting its layout helper, which is replaced by a script that leaves a mark."""
    mark = tmp_path / "laid out"
    helper = prefix / "lib/quantscope/bin/quantscope-layout"
    real = helper.rename(tmp_path / "helper")
    helper.write_text(f'#!/bin/sh\ntouch "{mark}"\n')
    helper.chmod(0o755)
    environment = {**desktop, "QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen([prefix / "bin/quantscope", "--sample"], env=environment) as window:
        deadline = time.monotonic() + 60
        while not mark.exists() and window.poll() is None and time.monotonic() < deadline:
            time.sleep(0.1)
        window.kill()
    real.replace(helper)
    assert mark.exists(), window.returncode


def test_the_installed_programs_have_qts_own_translations(prefix):
    assert "Optionen:" in output_of(prefix / "bin/quantscope-cli", "inspect", "--help", "--language", "de", env=BARE)


def test_the_manual_the_completion_and_the_notices_follow_the_program(prefix):
    completion = prefix / "share/bash-completion/completions/quantscope-cli"
    script = 'source "$0"; COMP_WORDS=(q "$@"); COMP_CWORD=$#; _quantscope_cli; echo "${COMPREPLY[*]}"'
    assert output_of("bash", "-c", script, completion, "prof") == "profile\n"
    assert output_of("bash", "-c", script, completion, "profile", "--tog") == "--toggle\n"
    assert "\\-\\-find\\-divergence" in output_of("gzip", "-dc", prefix / "share/man/man1/quantscope.1.gz")
    notices = (prefix / "share/doc/quantscope/licenses/README.md").read_text()
    assert all(f"| {name} |" in notices for name in ("qt6-main", "graphviz", "onnxruntime-cpp", "qcustomplot"))


def test_another_program_links_the_core_with_only_its_header(prefix, sample, tmp_path):
    """With the system's compiler if there is one, which finds none of the environment's headers and libraries."""
    compiler = shutil.which("g++", path=BARE["PATH"]) or f"{os.environ['CONDA_PREFIX']}/bin/clang++"
    settings = (f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CXX_COMPILER={compiler}")
    output_of("cmake", "-S", ROOT / "packaging/example", "-B", tmp_path, "-G", "Ninja", *settings)
    output_of("cmake", "--build", tmp_path)
    quantized = tmp_path / "q.onnx"
    printed = output_of(tmp_path / "quantize-shapes", sample / "shapes.onnx", quantized, env=BARE)
    figures = re.match(r"good: top-1 (\S+) in float and (\S+) quantized, SQNR (\S+) dB, on 50 samples\n", printed)
    assert figures and min(map(float, figures.groups()[:2])) > 80 and float(figures[3]) > 20, printed
    exported = output_of("nm", "-DC", "--defined-only", prefix / "lib/quantscope/lib/libquantscope-core.so.0")
    assert not [line for line in exported.splitlines() if "quantscope::" not in line]
    assert float(output_of(tmp_path / "integer-share", sample / "shapes.onnx", "ort-cpu")) == 0
    assert float(output_of(tmp_path / "integer-share", quantized, "ort-cpu")) > 0.5
