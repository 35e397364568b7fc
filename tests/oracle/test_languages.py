"""Text follows the language, while files and JSON do not."""

import os
import re
import shutil
import subprocess
import unicodedata

import pytest
from conftest import ROOT

import translations


def system(**variables):
    return {key: value for key, value in os.environ.items() if not key.startswith(("LANG", "LC_"))} | variables


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    """A German system, in which the C library has a decimal comma too."""
    folder = tmp_path_factory.mktemp("locales")
    (folder / "source").write_text('LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n')
    letters = "".join(f"<U{code:04X}> /x{code:02x}\n" for code in range(128))
    (folder / "charmap").write_text(f"<code_set_name> UTF-8\n<escape_char> /\nCHARMAP\n{letters}END CHARMAP\n")
    # It complains of the categories that are left out, and writes them all the same.
    command = ["localedef", "-c", "-i", folder / "source", "-f", folder / "charmap", folder / "numbers"]
    subprocess.run(command, capture_output=True, check=False)
    shutil.copytree("/usr/lib/locale/C.utf8", folder / "de_DE.UTF-8")
    shutil.copy(folder / "numbers" / "LC_NUMERIC", folder / "de_DE.UTF-8")
    variables = system(LOCPATH=str(folder), LC_ALL="de_DE.UTF-8")
    assert subprocess.check_output(["locale", "decimal_point"], env=variables, text=True) == ",\n"
    return variables


@pytest.mark.parametrize(
    ("variables", "options", "word"),
    [
        ({"LANG": "de_AT.UTF-8"}, [], "Knoten"),
        ({"LANG": "zh_CN.UTF-8"}, [], "节点"),
        ({"LANG": "fr_FR.UTF-8"}, [], "Nodes"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:de:en"}, [], "Knoten"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "en:de"}, [], "Nodes"),
        ({"LANG": "de_DE.UTF-8"}, ["--language", "en"], "Nodes"),
        ({"LANG": "C"}, ["--language=zh_CN"], "节点"),
    ],
)
def test_the_language_follows_the_system_or_the_option(cli, sample, variables, options, word):
    assert word in cli.run("inspect", sample / "shapes.onnx", *options, env=system(**variables)).stdout


def test_findings_targets_and_qt_are_translated(cli, sample, german):
    text = cli.run("diagnose", sample / "shapes.onnx", env=german).stdout
    assert "Nicht quantisiert" in text and "Abhilfe" in text and re.search(r"100,0\s%", text)
    assert "VeriSilicon-NPUs" in cli.run("targets", env=german).stdout
    assert "Unbekannte Option" in cli.run("inspect", "--nonsense", env=german, exit_code=2).stderr
    assert "en, de, zh_CN" in cli.run("inspect", "--language", "xx", exit_code=2).stderr


def test_chinese_tables_line_up(cli, sample):
    lines = cli.run("inspect", sample / "shapes.onnx", "--language", "zh_CN").stdout.split("\n\n")[-1].splitlines()
    assert len(lines) > 2 and "节点" in lines[0]
    assert len({sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in line) for line in lines}) == 1


def test_files_and_json_are_the_same_everywhere(cli, sample, german, tmp_path):
    model, data = sample / "shapes.onnx", ("--data", sample / "images", "--samples", "4", "--mean", "0.25")
    commands = [
        ("calibrate", model, *data, "-o", "s.stats"),
        # For another processor, so that nothing is timed.
        (
            "quantize",
            model,
            *data,
            "--target-option",
            "cpu=arm",
            "--set",
            "percentile=99.5",
            "--save-recipe",
            "r.json",
            "-o",
            "q.onnx",
        ),
        ("quantize", model, "--stats", "s.stats", "--target", "qnn-htp", "--encodings", "e.json", "-o", "e.onnx"),
        ("diagnose", "q.onnx", "--target", "tensorrt"),
        ("fix", "q.onnx", "--target", "tensorrt", "-o", "f.onnx"),
        ("compare", model, "q.onnx", *data),
        ("cut", model, "--to", "/residual/Add", "-o", "c.onnx"),
        ("diff", model, "q.onnx"),
        ("targets", model),
    ]

    def outcome(name, variables, *options):
        folder = tmp_path / name
        folder.mkdir()
        printed = [cli.run(*command, *options, cwd=folder, env=variables).stdout for command in commands]
        return printed, {file.name: file.read_bytes() for file in folder.iterdir()}

    printed, files = outcome("plain", system(LC_ALL="C"), "--json")
    assert outcome("json", german, "--json", "--language", "zh_CN") == (printed, files)
    assert outcome("text", german)[1] == files
    failure = ("inspect", "missing.onnx")
    assert cli.json(*failure, env=german, exit_code=2) == cli.json(*failure, env=system(), exit_code=2)


def test_saved_profiles_are_the_same_everywhere(cli, sample, german, tmp_path):
    def words(variables):
        files = {"-o": "run.json", "--csv": "nodes.csv", "--trace": "trace.json"}
        options = [word for pair in files.items() for word in pair]
        cli.run("profile", sample / "shapes.onnx", "--runs", "10", *options, cwd=tmp_path, env=variables)
        texts = [(tmp_path / file).read_text() for file in files.values()]
        return [set(re.findall(r"[^\W\d]{2,}", text)) for text in texts], texts[1].count(",")

    assert words(german) == words(system(LC_ALL="C"))


@pytest.mark.parametrize(
    ("pattern", "replacement", "fault"),
    [
        (r"<source>Remedy: %1</source>", "<source>Cure: %1</source>", "missing unused"),
        (r"(Remedy: %1</source>\s*<translation)", r'\1 type="unfinished"', "unfinished"),
        (r"Abhilfe: %1", "Abhilfe: %2", "other placeholders"),
        (r"&amp;Datei<", "Datei<", "other placeholders"),
    ],
)
def test_the_check_notices_a_fault(tmp_path, pattern, replacement, fault):
    file = tmp_path / "quantscope_de.ts"
    shutil.copy(ROOT / "translations" / file.name, file)
    known = set(translations.faults([file]))
    file.write_text(re.sub(pattern, replacement, file.read_text()))
    assert " ".join(sorted({line.split(": ")[1] for line in set(translations.faults([file])) - known})) == fault
