"""The licences of the libraries that travel with the programs."""

import json
import shutil
import sys
from pathlib import Path

from libraries import ENVIRONMENT, QCUSTOMPLOT

COMPILED_IN = ["eigen", "nlohmann_json"]
# Packages whose licence text lies in another.
LICENSED_WITH = {"libfreetype6": "freetype"}


def write_notices(files: list[Path], folder: Path) -> None:
    """Copies the licence texts of the packages that `files` belong to, and of those that are compiled in."""
    taken = {
        str(file.relative_to(ENVIRONMENT.resolve())) for file in files if file.is_relative_to(ENVIRONMENT.resolve())
    }
    rows = []
    for record in sorted((ENVIRONMENT / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text())
        if package["name"] not in (*COMPILED_IN, *LICENSED_WITH.values()) and taken.isdisjoint(package["files"]):
            continue
        texts = Path(package["extracted_package_dir"]) / "info" / "licenses"
        if texts.is_dir():
            shutil.copytree(texts, folder / package["name"], copy_function=shutil.copyfile, dirs_exist_ok=True)
        elif own := [ENVIRONMENT / file for file in package["files"] if file.startswith("share/licenses/")]:
            (folder / package["name"]).mkdir(parents=True, exist_ok=True)
            for text in own:
                shutil.copyfile(text, folder / package["name"] / text.name)
        elif package["name"] not in LICENSED_WITH:
            print(f"warning: the package cache has no licence text for {package['name']}", file=sys.stderr)
        rows.append(f"| {package['name']} | {package['version']} | {package['license']} |")
    (folder / "qcustomplot").mkdir(parents=True, exist_ok=True)
    for text in QCUSTOMPLOT.glob("share/doc/libqcustomplot-dev/copyright"):
        shutil.copyfile(text, folder / "qcustomplot" / text.name)
    (folder / "README.md").write_text(
        "# Libraries in this package\n\n"
        "QCustomPlot is Debian's build and the others are conda-forge's, where their sources are published.\n"
        "Nothing in them is changed but the paths that they were installed to. Each folder here has a licence text.\n\n"
        "| Library | Version | Licence |\n|---|---|---|\n| qcustomplot | 2.1 | GPL-3.0-or-later |\n"
        + "\n".join(rows)
        + "\n"
    )
