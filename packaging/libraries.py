"""Makes programs independent of the environment that built them, by copying their libraries beside them."""

import os
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ENVIRONMENT = Path(os.environ["CONDA_PREFIX"])
QCUSTOMPLOT = Path(os.environ["QCUSTOMPLOT_ROOT"])
PLUGINS = Path("lib/qt6/plugins")
# Qt loads these by name, so no linker knows of them.
PLUGIN_PATTERNS = [
    "platforms/libqxcb.so",
    "platforms/libqwayland.so",
    "platforms/libqoffscreen.so",
    "wayland-decoration-client/*",
    "wayland-shell-integration/libxdg-shell.so",
    "platforminputcontexts/*",
    "platformthemes/*",
    "iconengines/*",
    "imageformats/*",
]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def libraries_of(binaries: Iterable[Path]) -> dict[str, Path]:
    """By the name that the loader asks for. Only the C library may come from the system."""
    found = {}
    for binary in binaries:
        for name, place in re.findall(r"^\s*(\S+) => (.+?)(?: \(0x\w+\))?$", output_of("ldd", binary), re.MULTILINE):
            path = Path(place).resolve()
            if path.is_relative_to(ENVIRONMENT.resolve()) or path.is_relative_to(QCUSTOMPLOT.resolve()):
                found[name] = path
            elif not re.match(r"lib(c|m|dl|rt|pthread|resolv|util)\.so|.*ld-linux", name):
                sys.exit(f"{binary.name} takes {name} from outside the environment: {place}")
    return found


def padded(text: bytes, size: int) -> bytes:
    if len(text) > size:
        sys.exit(f"The environment's path is too short to be replaced in place by {text.decode()}")
    return text.ljust(size, b"\0")


def copy_relocated(source: Path, destination: Path, runpath: str | None = None) -> None:
    """conda writes its prefix into libraries such as fontconfig. The copy looks in the system's folders instead."""
    contents = source.read_bytes()
    if runpath and (old := re.search(r"\(R(?:UN)?PATH\).*\[(.+)\]", output_of("readelf", "--dynamic", source))):
        contents = contents.replace(old[1].encode() + b"\0", padded(runpath.encode(), len(old[1].encode())) + b"\0")
    prefix = bytes(ENVIRONMENT)

    def to_system(match: re.Match[bytes]) -> bytes:
        text = match[0].replace(prefix + b"/etc", b"/etc").replace(prefix + b"/var", b"/var").replace(prefix, b"/usr")
        return padded(text, len(match[0]))

    destination.parent.mkdir(parents=True, exist_ok=True)
    destination.write_bytes(re.sub(re.escape(prefix) + rb"[^\0]*", to_system, contents))
    destination.chmod(0o644 if ".so" in destination.name else 0o755)


def bundle(programs: list[Path], core: Path, home: Path) -> list[Path]:
    """Fills `home`/bin and `home`/lib, and gives the files that it took from the environment."""
    plugins = [path for pattern in PLUGIN_PATTERNS for path in sorted((ENVIRONMENT / PLUGINS).glob(pattern))]
    libraries = libraries_of([*programs, core, *plugins])
    for program in programs:
        copy_relocated(program, home / "bin" / program.name, "$ORIGIN/../lib")
    copy_relocated(core, home / "lib" / core.name, "$ORIGIN")
    for name, library in libraries.items():
        copy_relocated(library, home / "lib" / name)
    for plugin in plugins:
        copy_relocated(plugin, home / plugin.relative_to(ENVIRONMENT))
    (home / "bin" / "qt.conf").write_text(f"[Paths]\nPrefix = ..\nPlugins = {PLUGINS}\n")
    return [*libraries.values(), *plugins]


def newest_glibc(folder: Path) -> str:
    """The oldest C library that everything in the folder runs on."""
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != "qt.conf"]
    versions = re.findall(r"Name: GLIBC_2\.(\d+)", output_of("readelf", "--version-info", *files))
    return f"2.{max(map(int, versions))}"
