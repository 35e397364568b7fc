"""The report: its figures against the other commands, its commands in a real shell, and its markup in a parser."""

import base64
import hashlib
import json
import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import numpy as np
import onnx
import pytest
from float_graphs import Net

HOSTILE = [
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(2)>',
    "</text></svg></style></pre><iframe src=//x>",
    "&lt;b&gt; %1 %2 ' $(touch pwned) `touch pwned`",
    "a\nEND\ntouch pwned\n<!--",
]
TAGS = (
    "html head meta title style body header main nav section article figure details summary h1 h2 h3 p a div span dl dt"
    " dd ol li strong code pre table thead tbody tr th td"
    " svg use defs g path rect circle ellipse polyline polygon line text clippath lineargradient stop"
)


class Page(HTMLParser):
    """Keeps the text of each element with an id, and refuses whatever could run or load something."""

    def __init__(self, file):
        super().__init__()
        self.open, self.text, self.pictures = [], {"": ""}, []
        self.feed(file.read_bytes().decode())
        assert not self.open

    def handle_starttag(self, tag, attributes):
        if tag == "img":
            assert [name for name, _ in attributes] == ["alt", "src"]
            kind, encoded = attributes[1][1].split(",")
            assert kind == "data:image/jpeg;base64"
            self.pictures.append(base64.b64decode(encoded, validate=True))
            return
        assert tag in TAGS.split()
        for name, value in attributes:
            assert not name.startswith("on") and name != "src"
            assert not name.endswith("href") or value.startswith("#")
        identifier = dict(attributes).get("id")
        assert identifier not in self.text
        if identifier:
            self.text[identifier] = ""
        if tag != "meta":
            self.open.append((tag, identifier))

    def handle_endtag(self, tag):
        assert self.open.pop()[0] == tag

    def handle_data(self, data):
        if self.open and self.open[-1][0] == "style":
            assert "url(" not in data and "@import" not in data
            return
        for identifier in {identifier for _, identifier in self.open if identifier} | {""}:
            self.text[identifier] += data


def run_in_shell(cli, command, folder):
    path = f"{cli.program.parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["sh", "-e", "-c", command], cwd=folder, env=os.environ | {"PATH": path}, check=True)


def assert_reproduces(cli, file, expected=None):
    page = Page(file)
    run_in_shell(cli, page.text["quantize-command"], file.parent)
    (model,) = file.parent.glob("*.reproduced.onnx")
    assert hashlib.sha256(model.read_bytes()).hexdigest() == page.text["sha256"]
    assert expected is None or model.read_bytes() == expected.read_bytes()

    file.unlink()
    run_in_shell(cli, page.text["report-command"], file.parent)
    again = Page(file)
    for part in ("findings", "size", "accuracy", "recipe", "commands", "graph"):
        assert again.text[part] == page.text[part]
    return page


@pytest.fixture(scope="module")
def quantized(cli, sample, tmp_path_factory):
    file = tmp_path_factory.mktemp("quantized") / "int8.onnx"
    cli.run("quantize", sample / "shapes.onnx", "--data", sample / "images", "--hold-out", "never", "-o", file)
    return file


def test_it_leads_with_the_score_ranks_by_blame_and_shows_the_worst_samples(cli, sample, tmp_path):
    arguments = ("report", sample / "shapes.onnx", "--data", sample / "images", "--no-latency")
    accuracy = cli.json(*arguments, "-o", tmp_path / "with.html")["accuracy"]
    page = Page(tmp_path / "with.html")
    assert f"Top-1{accuracy['metric']['float']:.1f} → {accuracy['metric']['quantized']:.1f}" in page.text[""]
    shares = [float(share) for share in re.findall(r"[a-zA-Z](\d+\.\d)%", page.text["accuracy"].split("Blame")[1])]
    assert shares == sorted(shares, reverse=True)
    assert shares[0] == pytest.approx(100 * max(row["blame"] for row in accuracy["tensors"]), abs=0.06)
    assert len(set(page.pictures)) == 6 and all(picture.startswith(b"\xff\xd8") for picture in page.pictures)
    assert "img-src data:" in (tmp_path / "with.html").read_text()

    cli.run(*arguments, "--no-pictures", "--task", "embed", "-o", tmp_path / "without.html")
    assert not assert_reproduces(cli, tmp_path / "without.html").pictures
    assert not Page(tmp_path / "without.html").pictures


def test_the_figures_are_those_of_the_other_commands(cli, sample, quantized, tmp_path):
    model, data, file = sample / "shapes.onnx", ("--data", sample / "images"), tmp_path / "report.html"
    report = cli.json("report", model, *data, "--hold-out", "never", "-o", file)
    compared = cli.json("compare", model, quantized, *data)
    page = Page(file)

    assert (report["before"]["bytes"], report["after"]["bytes"]) == (model.stat().st_size, quantized.stat().st_size)
    assert report["after"]["summary"] == cli.json("diagnose", quantized)["summary"]
    assert report["accuracy"]["outputs"] == compared["outputs"]
    assert f"{compared['sqnr_db']:.1f}" in page.text["accuracy"]
    assert "also judge it" in page.text["accuracy"]
    assert report["before"]["latency_ms"]["median"] > 0 and report["after"]["latency_ms"]["median"] > 0
    assert "Measured with CPU on local" in page.text["latency"]
    assert "Not measured" not in page.text[""]
    assert "Conv" in page.text["light-graph"] and page.text["light-graph"] == page.text["dark-graph"]
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    "options",
    [
        ["--target", "qnn-htp", "--target-option", "version=2.1", "--preset", "imagenet"],
        ["--method", "percentile", "--set", "percentile=99.9", "--with", "bias-correction", "--mean", "1/3,0,0.1"],
        ["--keep-float", "/residual/Add", "--node", "/stem/conv/Conv:granularity=tensor,weights=uint8"],
        ["--op", "Gemm:format=float", "--tensor", "image:range=0..2"],
    ],
)
def test_the_commands_give_the_same_bytes(cli, sample, tmp_path, options):
    folder = tmp_path / "-it's $HOME"
    shutil.copytree(sample, folder)
    arguments = [folder / "shapes.onnx", "--data", folder / "images", "--samples", "5", *options]
    cli.run("quantize", *arguments, "-o", tmp_path / "expected.onnx")
    cli.run("report", *arguments, "--no-latency", "-o", tmp_path / "-a page.html")
    page = assert_reproduces(cli, tmp_path / "-a page.html", tmp_path / "expected.onnx")
    assert str(tmp_path) not in page.text[""]


def test_a_project_with_a_fix_and_statistics_but_no_data(cli, tmp_path):
    n = Net()
    onnx.save(n.model(n.conv(n.input(["batch", 4, 6, 6]), 4, 4)), tmp_path / "m.onnx")
    np.save(tmp_path / "x.npy", np.linspace(-1, 1, 144, dtype=np.float32).reshape(1, 4, 6, 6))
    cli.run("fix", "m.onnx", "--only", "pin-dimensions", "-o", "pinned.onnx", cwd=tmp_path)
    cli.run("calibrate", "pinned.onnx", "--data", "x.npy", "-o", "s", cwd=tmp_path)
    project = {"format": "quantscope-project", "version": 1, "model": {"path": "m.onnx"}, "statistics": "s"}
    project |= {"fixes": [{"fix": "pin-dimensions", "dims": {"batch": 1}}], "target": {"id": "qnn-htp"}}
    (tmp_path / "p.qsproj").write_text(json.dumps(project))
    cli.run("quantize", "p.qsproj", "-o", "expected.onnx", cwd=tmp_path)
    cli.run("report", "p.qsproj", "-o", "r.html", cwd=tmp_path)
    page = assert_reproduces(cli, tmp_path / "r.html", tmp_path / "expected.onnx")
    assert "batch=1" in page.text["recipe"]
    assert "Not measured. No data" in page.text["accuracy"]
    assert "Not measured. It needs a device" in page.text["latency"]


def test_names_stay_text(cli, tmp_path):
    n = Net()
    x = n.input([1, 4, 6, 6])
    for _ in HOSTILE:
        x = n.op("Erf", n.conv(x, 4, 4))
    model = n.model(x)
    for node, name in zip(model.graph.node[1::2], HOSTILE, strict=True):
        node.name = name
    model.graph.node[-1].output[0] = model.graph.output[0].name = HOSTILE[2]
    source = tmp_path / "<b onclick=x>'&.onnx"
    onnx.save(model, source)
    np.save(tmp_path / "x.npy", n.samples(1)[0]["x"])
    kept = [word for name in HOSTILE for word in ("--keep-float", name)]
    cli.run("report", source, "--data", tmp_path / "x.npy", *kept, "--no-latency", "-o", tmp_path / "r.html")

    page = assert_reproduces(cli, tmp_path / "r.html")
    for name in HOSTILE:
        assert name in page.text["findings"] and name in page.text["recipe"]
    assert HOSTILE[2] in page.text["accuracy"]
    assert source.name in page.text[""]
    assert not (tmp_path / "pwned").exists()


def test_a_file_as_it_is(cli, sample, quantized, tmp_path):
    file = tmp_path / "r.html"
    report = cli.json("report", quantized, "--target", "opencv-timvx", "-o", file)
    page = Page(file)
    findings = cli.json("diagnose", quantized, "--target", "opencv-timvx")["findings"]
    assert findings and report["findings"] == findings and report["warnings"] == []
    assert "to-qoperator" in page.text["findings"]
    assert all(finding["cause"] in page.text["findings"] for finding in findings)
    assert report["before"] is report["accuracy"] is report["after"]["latency_ms"] is report["command"] is None
    assert len(re.findall("Not measured", page.text[""])) == 4

    data = ("--data", sample / "images")
    report = cli.json("report", quantized, "--original", sample / "shapes.onnx", *data, "--no-latency", "-o", file)
    assert report["accuracy"]["sqnr_db"] == cli.json("compare", sample / "shapes.onnx", quantized, *data)["sqnr_db"]
    assert report["after"]["bytes"] == quantized.stat().st_size

    warnings = cli.json("report", sample / "shapes.onnx", "--no-latency", "-o", file)["warnings"]
    assert "reported as it is" in warnings[0]


def test_a_fixed_file_is_set_against_the_file_before_its_fixes(cli, sample, quantized, tmp_path):
    project = {"format": "quantscope-project", "version": 1, "model": {"path": str(quantized)}}
    project |= {"fixes": [{"fix": "symmetric"}], "target": {"id": "tensorrt"}, "data": {"path": str(sample / "images")}}
    (tmp_path / "p.qsproj").write_text(json.dumps(project))
    report = cli.json("report", "p.qsproj", "-o", "r.html", cwd=tmp_path)
    assert report["after"]["summary"]["nodes"]["rejected"] < report["before"]["summary"]["nodes"]["rejected"]
    assert 10 < report["accuracy"]["sqnr_db"] < 60

    page = Page(tmp_path / "r.html")
    assert "with its fixes" in page.text[""] and "symmetric int8" in page.text["recipe"]
    run_in_shell(cli, page.text["report-command"], tmp_path)
    assert Page(tmp_path / "r.html").text["accuracy"] == page.text["accuracy"]


def test_what_cannot_be_done_is_said(cli, sample, tmp_path):
    model, file = sample / "shapes.onnx", tmp_path / "r.html"
    assert "must end in .html" in cli.run("report", model, "-o", tmp_path / "r.pdf", exit_code=2).stderr
    assert "needs --data" in cli.run("report", model, "--of", "result", "-o", file, exit_code=2).stderr
    assert not list(tmp_path.iterdir())
    cli.run("report", model, "--target", "qnn-htp", "--device", "local", "-o", file, exit_code=1)
    assert re.match("LatencyNot measured.*QNN", Page(file).text["latency"])
