"""Keeps the Qt Linguist files in translations/ in step with the sources.

Without arguments it updates them, and says what is left to translate. With --check it changes nothing, and fails on
a string that is missing, unfinished or no longer used, and on placeholders that differ from the source's.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
FILES = sorted((ROOT / "translations").glob("*.ts"))
Key = tuple[str, str, str]


def texts_in(value: Any) -> Iterator[str]:
    """The texts of a target file that are shown to the user."""
    if isinstance(value, dict):
        yield from (value[key] for key in ("title", "description") if key in value)
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from texts_in(item)


def update(files: list[Path]) -> None:
    targets = [json.loads(file.read_text()) for file in sorted((ROOT / "resources" / "targets").glob("*.json"))]
    marked = (f'QT_TRANSLATE_NOOP("QuantScope", {json.dumps(text, ensure_ascii=False)});' for text in texts_in(targets))
    sources = sorted(path for top in ("core", "views", "app") for path in (ROOT / top).rglob("*"))
    with tempfile.TemporaryDirectory() as folder:
        stub = Path(folder) / "targets.cpp"
        stub.write_text("\n".join(marked) + "\n")
        options = ["-silent", "-warnings-are-errors", "-locations", "none", "-no-obsolete", "-sort-messages"]
        options += ["-disable-heuristic", "similartext", "-I", str(ROOT)]
        code = [path for path in sources if path.suffix in (".cpp", ".h")]
        subprocess.run(["lupdate6", *options, *code, stub, "-ts", *files], check=True)


def messages_of(file: Path) -> dict[Key, ElementTree.Element]:
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
    }


def marks_in(text: str) -> list[str]:
    """What a translation must keep: placeholders, the mark of a menu key, options and file patterns."""
    menu_keys = ["&"] * len(re.findall(r"&\w", text))
    return sorted({*re.findall(r"%L?(?:\d+|n)|--[a-z][a-z-]*[a-z]|\*\.\w+", text, re.ASCII)}) + menu_keys


def fault_of(message: ElementTree.Element) -> str | None:
    translation = message.find("translation")
    if translation is None or translation.get("type"):
        return "unfinished"
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if not all(forms):
        return "empty"
    if any(marks_in(form) != marks_in(message.findtext("source", "")) for form in forms):
        return "other placeholders"
    return None


def faults(files: list[Path]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(file, folder)) for file in files]
        update(copies)
        for file, copy in zip(files, copies, strict=True):
            present, wanted = messages_of(file), messages_of(copy)
            for key in sorted(present | wanted):
                fault = "missing" if key not in present else "unused" if key not in wanted else fault_of(present[key])
                if fault:
                    yield f"{file.name}: {fault}: {key[0]}: {key[1]!r}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        update(FILES)
    if found := list(faults(FILES)):
        sys.exit("\n".join([*found, "Run ./dev translate, and finish the files in translations/ with Qt Linguist."]))
