"""Wraps the frozen folder in a Debian package.

It needs no install scripts: dpkg's triggers refresh the menus, the icons and the file types.
"""

import hashlib
import math
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import icons
import notices
from contents import HERE
from system_libraries import SetupError

# Qt does without this plugin where GTK is missing, so the package only suggests GTK.
_OPTIONAL = {"libqgtk3.so"}


def build(folder: Path, version: str, destination: Path) -> Path:
    architecture = _output("dpkg", "--print-architecture")
    package = destination / f"armoury_{version}_{architecture}.deb"
    with TemporaryDirectory() as scratch:
        root = Path(scratch, "debian", "armoury")
        _lay_out(folder, root)
        paths = sorted(root.rglob("*"))
        files = [path for path in paths if path.is_file() and not path.is_symlink()]
        control = (HERE / "linux/control").read_text(encoding="utf-8")
        (root / "DEBIAN").mkdir()
        control = control.format(
            version=version,
            architecture=architecture,
            size=sum(math.ceil(file.stat().st_size / 1024) for file in files) + len(paths) - len(files),
            depends=_depends(root, files),
        )
        _write(root / "DEBIAN/control", control.encode())
        _write(root / "DEBIAN/md5sums", "".join(_checksum(file, root) for file in files).encode())
        _set_permissions(root)
        _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def _lay_out(folder: Path, root: Path) -> None:
    shutil.copytree(folder, root / "usr/lib/armoury", symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/armoury").symlink_to("../lib/armoury/armoury")
    share = root / "usr/share"
    for name, source in {
        "applications/armoury.desktop": HERE / "linux/armoury.desktop",
        "mime/packages/armoury.xml": HERE / "linux/armoury.xml",
        "icons/hicolor/scalable/apps/armoury.svg": icons.SVG,
        # The one name that Debian requires, and that slimmed systems keep when they drop documentation.
        "doc/armoury/copyright": folder / notices.FILE_NAME,
    }.items():
        _write(share / name, source.read_bytes())
    (share / "doc/armoury" / notices.FILE_NAME).symlink_to("copyright")
    for size in icons.SIZES:
        _write(share / f"icons/hicolor/{size}x{size}/apps/armoury.png", icons.png(size))


def _depends(root: Path, files: list[Path]) -> str:
    """The packages, and the oldest versions, that have every symbol that the binaries use.

    Where Debian 13 and Ubuntu 24.04 added `t64` to a name, the new package provides the old name.
    """
    binaries = [file for file in files if file.name not in _OPTIONAL and _is_elf(file)]
    own_libraries = sorted({f"-l{file.parent}" for file in binaries})
    (root.parent / "control").touch()  # dpkg-shlibdeps runs only in what looks like a source package.
    found = _output("dpkg-shlibdeps", "-O", *own_libraries, *binaries, within=root.parents[1])
    return found.removeprefix("shlibs:Depends=")


def _set_permissions(root: Path) -> None:
    """The same whatever the builder's umask. Libraries need no permission to execute."""
    program = root / "usr/lib/armoury/armoury"
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)


def _is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _checksum(file: Path, root: Path) -> str:
    return f"{hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()}  {file.relative_to(root)}\n"


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _output(*command: str | Path, within: Path | None = None) -> str:
    ran = subprocess.run(command, cwd=within, capture_output=True, text=True)
    if ran.returncode:
        errors = "\n".join(line for line in ran.stderr.splitlines() if ": warning: " not in line)
        raise SetupError(
            f"{errors}\nThe .deb was not made, because {command[0]} failed. "
            "If it names a library, install the package that has it, and build again."
        )
    return ran.stdout.strip()
