"""Installs the built programs, or packs them as an archive and a .deb. Run by ./dev, in its environment."""

import argparse
import gzip
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from libraries import bundle, newest_glibc, output_of
from manual import bash_completion, man_page, read_commands
from notices import write_notices

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
CROSS_BUILT = ROOT / "build" / "bin"
COMMANDS = ["quantscope", "quantscope-cli"]
# The programs look for their helpers beside themselves, so all lie here and bin/ has only links.
HOME = Path("lib/quantscope")


def version(build: Path) -> str:
    return str(json.loads(output_of(build / "bin/quantscope-cli", "--version", "--json"))["version"])


def write(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents)


def link(path: Path, target: str | Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(target)


def copy_folder(source: Path, destination: Path) -> None:
    for file in source.rglob("*"):
        if file.is_file():
            write(destination / file.relative_to(source), file.read_bytes())


def install_programs(build: Path, prefix: Path) -> None:
    (prefix / HOME).parent.mkdir(parents=True, exist_ok=True)
    # An earlier install stays whole until the new one is.
    with tempfile.TemporaryDirectory(dir=(prefix / HOME).parent) as staging:
        home = Path(staging) / "new"
        programs = [build / "bin" / name for name in (*COMMANDS, "quantscope-layout")]
        taken = bundle(programs, build / "core/libquantscope-core.so.0", home)
        for runner in (build / "bin/quantscope-runner", *CROSS_BUILT.glob("quantscope-runner-*")):
            shutil.copy(runner, home / "bin")
            (home / "bin" / runner.name).chmod(0o755)
        if (prefix / HOME).exists():
            (prefix / HOME).rename(Path(staging) / "old")
        home.rename(prefix / HOME)
    for name in COMMANDS:
        link(prefix / "bin" / name, Path("..") / HOME / "bin" / name)
    output_of("cmake", "--install", build, "--component", "library", "--prefix", prefix)
    write_notices(taken, prefix / "share/doc/quantscope/licenses")


def install_shared_files(build: Path, share: Path) -> None:
    for source, folder in [
        (HERE / "desktop/quantscope.desktop", "applications"),
        (HERE / "desktop/quantscope.xml", "mime/packages"),
        (HERE / "desktop/org.quantscope.quantscope.metainfo.xml", "metainfo"),
        (ROOT / "resources/icons/quantscope.svg", "icons/hicolor/scalable/apps"),
        (ROOT / "README.md", "doc/quantscope"),
        (ROOT / "LICENSE", "doc/quantscope"),
    ]:
        write(share / folder / source.name, source.read_bytes())
    copy_folder(ROOT / "LICENSES", share / "doc/quantscope/LICENSES")
    copy_folder(ROOT / "docs", share / "doc/quantscope/docs")
    copy_folder(ROOT / "resources/sample", share / "quantscope/sample")

    commands = read_commands(build / "bin/quantscope-cli")
    write(share / "man/man1/quantscope.1.gz", gzip.compress(man_page(commands, version(build)).encode(), mtime=0))
    link(share / "man/man1/quantscope-cli.1.gz", "quantscope.1.gz")
    write(share / "bash-completion/completions/quantscope-cli", bash_completion(commands).encode())


def install(build: Path, prefix: Path) -> None:
    install_programs(build, prefix)
    install_shared_files(build, prefix / "share")
    # The desktop's PATH need not hold the prefix. Quoting is by the Desktop Entry specification.
    quoted = "".join("\\\\" + letter if letter in '"`$' else letter for letter in str(prefix)).replace("%", "%%")
    entry = prefix / "share/applications/quantscope.desktop"
    entry.write_text(entry.read_text().replace("Exec=quantscope", f'Exec="{quoted}/bin/quantscope"'))
    for tool, folder in [("update-mime-database", "mime"), ("update-desktop-database", "applications")]:
        if shutil.which(tool):
            subprocess.run([tool, prefix / "share" / folder], capture_output=True, check=False)
    print(f"Installed {prefix}/bin/quantscope and quantscope-cli.")


def write_control(build: Path, tree: Path) -> str:
    architecture = output_of("dpkg", "--print-architecture").strip()
    kilobytes = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    control = f"""Package: quantscope
Version: {version(build)}
Architecture: {architecture}
Maintainer: The QuantScope project
Installed-Size: {kilobytes}
Depends: libc6 (>= {newest_glibc(tree / "usr" / HOME)}), fontconfig-config, xkb-data, libx11-data
Recommends: fonts-dejavu-core, fonts-noto-cjk
Suggests: openssh-client, adb
Section: devel
Priority: optional
Description: workbench for quantizing ONNX models
 Shows which parts of a model run in integers on a target, calibrates and
 quantizes it, and measures the result on the device.
"""
    write(tree / "DEBIAN/control", control.encode())
    return f"quantscope_{version(build)}_{architecture}.deb"


def package(build: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    name = f"quantscope-{version(build)}-linux-{platform.machine()}"
    with tempfile.TemporaryDirectory(dir=folder) as temporary:
        staging = Path(temporary)
        tree = staging / "tree"
        install_programs(build, tree / "usr")
        install_shared_files(build, tree / "usr/share")
        made = [f"{name}.tar.gz"]
        as_root = ["--owner=0", "--group=0", "--numeric-owner", "--sort=name"]
        output_of("tar", "-czf", staging / made[0], *as_root, f"--transform=s/^usr/{name}/S", "-C", tree, "usr")
        if shutil.which("dpkg-deb"):
            made.append(write_control(build, tree))
            output_of("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", tree, staging / made[-1])
        else:
            print("warning: there is no dpkg-deb, so no .deb is made", file=sys.stderr)
        for file in made:
            print((staging / file).replace(folder / file))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the CMake build folder to take the programs from")
    parser.add_argument("action", choices=["install", "package"])
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "build/packages")
    arguments = parser.parse_args()
    os.umask(0o022)
    try:
        (install if arguments.action == "install" else package)(arguments.build, arguments.folder.resolve())
    except (OSError, subprocess.CalledProcessError) as failure:
        sys.exit(f"dev: {failure}")


if __name__ == "__main__":
    main()
