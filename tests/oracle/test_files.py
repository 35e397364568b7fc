"""Files as people have them: any name, any mode, and others that lie in the way."""

import json
import os
import shutil
import stat
import subprocess

import onnx
import pytest
from device_support import conv_model

LATIN = os.fsdecode(b"caf\xe9")


@pytest.fixture
def quantize(cli, sample):
    def run(*options, **keywords):
        data = ("--data", sample / "images", "--samples", 4)
        return cli.json("quantize", sample / "shapes.onnx", *data, *options, **keywords)

    return run


def test_encodings_never_replace_a_model_that_is_not_theirs(quantize, tmp_path):
    export = ("-o", tmp_path / "q.onnx", "--encodings", tmp_path / "net.json")
    beside = conv_model(tmp_path / "net.float.onnx")
    theirs = beside.read_bytes()
    assert "net.float.onnx" in quantize(*export, exit_code=2)["error"]
    assert os.listdir(tmp_path) == ["net.float.onnx"] and beside.read_bytes() == theirs

    beside.unlink()
    quantize(*export)
    (tmp_path / "net.json").unlink()
    quantize(*export)

    beside.write_bytes(theirs)
    quantize(*export, exit_code=2)
    assert beside.read_bytes() == theirs


def test_encodings_replace_those_of_the_first_release(quantize, tmp_path):
    export = ("-o", tmp_path / "q.onnx", "--encodings", tmp_path / "net.json")
    quantize(*export)
    model = onnx.load(tmp_path / "net.float.onnx")
    del model.metadata_props[:]
    onnx.save(model, tmp_path / "net.float.onnx")
    (tmp_path / "net.json").touch()
    quantize(*export)
    assert onnx.load(tmp_path / "net.float.onnx").metadata_props


def test_files_that_are_replaced_keep_their_modes(cli, quantize, sample, tmp_path):
    def write_all():
        others = ("--encodings", tmp_path / "e.json", "--save-recipe", tmp_path / "r.json")
        quantize("-o", tmp_path / "q.onnx", *others)
        cli.run("render", sample / "shapes.onnx", "-o", tmp_path / "p.svg")

    write_all()
    modes = dict(zip(sorted(tmp_path.iterdir()), [0o600, 0o640, 0o664, 0o666, 0o750], strict=True))
    for file, mode in modes.items():
        file.chmod(mode)
    write_all()
    assert {file: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()} == modes


@pytest.mark.parametrize("command", ["quantize", "calibrate", "report", "fix"])
@pytest.mark.parametrize("output", ["/proc/out", "n" * 300])
def test_an_output_that_cannot_be_written_is_noticed_before_the_samples_are(cli, sample, tmp_path, command, output):
    """Not even root can make these. The data would be an error too, but a later one."""
    (tmp_path / "broken.png").write_bytes(b"no picture")
    arguments = (sample / "shapes.onnx", "--data", tmp_path, "-o", tmp_path / output)
    assert f"{output}: it cannot be written" in cli.json(command, *arguments, exit_code=2)["error"]


def test_names_that_are_not_utf8_give_the_same_results(cli, sample, tmp_path):
    def results(word):
        folder = tmp_path / word
        images = folder / f"{word} images"
        for index, image in enumerate(sorted((sample / "images").glob("*.png"))[:8]):
            (images / f"{index}{word}").mkdir(parents=True)
            shutil.copy(image, images / f"{index}{word}" / f"{word}.png")
        model = folder / f"{word}.onnx"
        onnx.save(onnx.load(sample / "shapes.onnx"), tmp_path / "m.onnx", save_as_external_data=True, location="w")
        (tmp_path / "m.onnx").rename(model)
        (tmp_path / "w").rename(folder / "w")

        def run(*arguments):
            done = subprocess.run([cli.program, *arguments, "--json"], capture_output=True, cwd=folder, timeout=120)
            assert done.returncode == 0, done.stderr
            return json.loads(done.stdout)

        run("calibrate", model, "--data", images.name, "-o", f"{word}.stats")
        saved = ("--save-recipe", f"{word}.json", "--encodings", f"{word}.encodings")
        output = run("quantize", model, "--stats", f"{word}.stats", "-o", f"{word}.q.onnx", *saved)["output"]
        run("quantize", model, "--data", images, "--recipe", f"{word}.json", "-o", f"{word}.r.onnx")
        run("render", output, "-o", f"{word}.svg")
        run("report", model, "--data", images, "-o", f"{word}.html")
        run("profile", output, "--runs", "2", "-o", f"{word}.run.json")
        run("profile", output, "--import", f"{word}.run.json")
        metric = run("compare", model, output, "--data", images)["metric"]
        assert metric["labelled"]
        return (folder / output).read_bytes(), metric, sorted(name.replace(word, "") for name in os.listdir(folder))

    assert results(LATIN) == results("plain")


def test_a_missing_file_whose_name_is_not_utf8_cannot_steer_the_terminal(cli):
    message = cli.run("inspect", f"{LATIN}\x1b[2J.onnx", exit_code=2).stderr
    assert "no such file" in message and "\x1b" not in message
