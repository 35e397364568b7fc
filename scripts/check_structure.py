"""Checks what the compiler cannot: that imports run app → views → core, and that no two types share a name.

Two types of one name in one namespace link without complaint, and then crash in each other's inline functions.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FORBIDDEN = {"core": ("views/", "app/"), "views": ("app/",), "app/cli": ("views/", "app/gui/")}


def types_in(file: Path) -> Iterator[str]:
    """An unnamed namespace counts as one named after the file."""
    namespaces = []
    for line in file.read_text().splitlines():
        if opened := re.fullmatch(r"namespace ?([\w:]*) ?\{", line):
            namespaces.append(opened[1] or str(file))
        elif line.startswith("} // namespace"):
            namespaces.pop()
        elif defined := re.match(r"(?:struct|class|enum class) (\w+)(?: : | \{| final)", line):
            yield "::".join([*namespaces, defined[1]])


def faults() -> Iterator[str]:
    homes = defaultdict(list)
    for file in sorted(path for top in ("core", "views", "app") for path in (ROOT / top).rglob("*")):
        if file.suffix not in (".h", ".cpp"):
            continue
        name = str(file.relative_to(ROOT))
        for type_name in types_in(file):
            homes[type_name].append(name)
        for included in re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE):
            if any(name.startswith(layer) and included.startswith(above) for layer, above in FORBIDDEN.items()):
                yield f"{name} must not include {included}"
    yield from (f"{name} is defined in {' and '.join(files)}" for name, files in homes.items() if len(files) > 1)


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
