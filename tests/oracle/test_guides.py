"""The commands of the manual's guides, run as they are printed, and its links."""

import re
import shlex
import shutil

import numpy as np
import pytest
from conftest import ROOT
from decoders import VOCABULARY, save_decoder, save_text


@pytest.fixture
def follow(cli, tmp_path):
    def run(guide):
        blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / "guides" / f"{guide}.md").read_text(), re.DOTALL)
        for line in "".join(blocks).splitlines():
            program, *arguments = shlex.split(line)
            assert program == "quantscope-cli"
            cli.run(*arguments, cwd=tmp_path)
        return {path.name for path in tmp_path.iterdir()}

    return run


@pytest.fixture
def classifier(cli, sample, tmp_path):
    shutil.copy(sample / "shapes.onnx", tmp_path / "float.onnx")
    shutil.copytree(sample / "images", tmp_path / "photos")
    cli.run("quantize", "float.onnx", "--data", "photos", "--method", "minmax", "-o", "int8.onnx", cwd=tmp_path)


@pytest.mark.parametrize(("guide", "result"), [("slower", "fast.onnx"), ("wrong", "tuned.onnx")])
def test_guides_for_a_classifier(follow, classifier, guide, result):
    assert result in follow(guide)


def test_someone_elses_file(cli, follow, classifier, tmp_path):
    cli.run("quantize", "float.onnx", "--data", "photos", "--format", "qoperator", "-o", "vendor.onnx", cwd=tmp_path)
    assert "report.html" in follow("foreign-file")


def test_a_small_language_model(follow, tmp_path):
    save_decoder(tmp_path, False).rename(tmp_path / "model.onnx")
    for seed, name in enumerate(["text.txt", "other.txt"]):
        save_text(tmp_path / name, np.random.default_rng(seed).integers(0, VOCABULARY, (8, 128)))
    assert "mixed.onnx" in follow("language-model")


def test_a_detector_on_an_npu(follow, corpus, tmp_path):
    shutil.copy(corpus / "models" / "float" / "yolox_nano.onnx", tmp_path / "detector.onnx")
    shutil.copy(corpus / "data" / "coco" / "instances.json", tmp_path)
    (tmp_path / "photos").mkdir()
    for photo in sorted((corpus / "data" / "coco" / "images").glob("*.jpg"))[:4]:
        shutil.copy(photo, tmp_path / "photos")
    assert "npu.onnx" in follow("detector")


def test_every_link_of_the_manual_leads_somewhere():
    broken = []
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor and target.exists() else []
            anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
            broken += [(page.name, path, anchor)] * (not target.exists() or bool(anchor and anchor not in anchors))
    assert broken == []
