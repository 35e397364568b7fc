"""Checks what the compiler cannot: that imports run app → views → core with no cycle among folders, that only
core/base/System*.cpp call the operating system, and that no two types share a name.

Two types of one name in one namespace link without complaint, and then crash in each other's inline functions.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FORBIDDEN = {"core": ("views/", "app/"), "views": ("app/",), "app/cli": ("views/", "app/gui/")}
# The runner is built alone for devices, without core.
MAY_CALL_THE_SYSTEM = ("core/base/System", "app/runner/")
SYSTEM_HEADER = re.compile(
    r"^#include <((?:sys|linux|arpa|net|netinet)/.+|csignal|(?:unistd|fcntl|fnmatch|dlfcn|signal|semaphore|pthread|poll"
    r"|spawn|dirent|glob|pwd|grp|termios|sched|netdb|utime|malloc|windows)\.h)>",
    re.MULTILINE,
)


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


def cycle_in(imports: dict[str, dict[str, str]]) -> Iterator[str]:
    """`imports` has, for each folder and each other folder that it includes from, one such include."""
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        folders = error.args[1][::-1]
        steps = "".join(f"\n  {imports[first][second]}" for first, second in pairwise(folders))
        yield f"These folders form a cycle: {' → '.join(folders)}{steps}"


def faults(root: Path) -> Iterator[str]:
    homes = defaultdict(list)
    imports: dict[str, dict[str, str]] = defaultdict(dict)
    for file in sorted(path for top in ("core", "views", "app") for path in (root / top).rglob("*")):
        if file.suffix not in (".h", ".cpp"):
            continue
        name = str(file.relative_to(root))
        for type_name in types_in(file):
            homes[type_name].append(name)
        if not name.startswith(MAY_CALL_THE_SYSTEM):
            for header in SYSTEM_HEADER.findall(file.read_text()):
                yield f"{name} must not include {header}: use core/base/System.h"
        for included in re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE):
            if any(name.startswith(layer) and included.startswith(above) for layer, above in FORBIDDEN.items()):
                yield f"{name} must not include {included}"
            own, other = str(Path(name).parent), str(Path(included).parent)
            if own != other:
                imports[own].setdefault(other, f"{name} includes {included}")
    yield from cycle_in(imports)
    yield from (f"{name} is defined in {' and '.join(files)}" for name, files in homes.items() if len(files) > 1)


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]) if sys.argv[1:] else ROOT)) or None)
