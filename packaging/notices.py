"""The third-party notices, worked out from the files that went into the frozen program."""

import json
import platform
import re
import sys
import sysconfig
import textwrap
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import Any

from contents import HERE, RESOURCES
from system_libraries import SetupError

FILE_NAME = "THIRD-PARTY-NOTICES.txt"
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS", re.IGNORECASE)
_LIBRARY = re.compile(r"\.(so(\.\d+)*|dll|dylib)$", re.IGNORECASE)
_QT_DISTRIBUTIONS = ("pyside6", "shiboken6")

# Code that comes inside Python's and Qt's binaries, whose licences those do not ship.
# fmt: off
_EMBEDDED = {
    # text in licences/   the file that holds the code
    "Expat":              r"pyexpat|libexpat",
    "libffi":             r"(lib)?ffi-",
    "zlib":               r"zlib1?\.dll",
    "bzip2":              r"libbz2",
    "liblzma":            r"liblzma",
    "Visual-C++-runtime": r"(?i)(vcruntime|msvcp)140",
    "libmpdec":           r"_decimal\.",
    "OpenSSL":            r"lib(crypto|ssl)\b",
    "SQLite":             r"(lib)?sqlite3\b.*\.(so|dll|dylib)",
    "ICU":                r"libicu",
    "PCRE2":              r"(lib)?Qt6?Core\b",
    "double-conversion":  r"(lib)?Qt6?Core\b",
    "HarfBuzz":           r"(lib)?Qt6?Gui\b",
    "libpng":             r"(lib)?Qt6?Gui\b",
    "MD4C":               r"(lib)?Qt6?Gui\b",
    "libjpeg-turbo":      r"(lib)?qjpeg",
    "LibTIFF":            r"(lib)?qtiff",
    "libwebp":            r"(lib)?qwebp",
}
# fmt: on

_QT = """\
Armoury uses Qt, PySide6 and Shiboken6, copyright The Qt Company Ltd and other contributors, under
version 3 of the GNU Lesser General Public License. That licence follows, with the GNU General Public
License that it adds to. The libraries are unchanged from the PySide6-Essentials and shiboken6 wheels.

Their source code is at
    https://download.qt.io/archive/qt/ (Qt {version})
    https://download.qt.io/official_releases/QtForPython/pyside6/ (PySide6 and Shiboken6 {version})
and the third-party code within Qt is listed in full at
    https://doc.qt.io/qt-6/licenses-used-in-qt.html

You may change these libraries, and reverse engineer Armoury to debug your changes. They are loaded
when Armoury runs, so to use your own build, replace the files in the PySide6 and shiboken6 folders.
Those are in _internal beside the program (/usr/lib/armoury/_internal from the Debian package), or in
Contents/Frameworks on macOS.
"""


def compose(bundled: Iterable[Path]) -> str:
    """`bundled` is where each module, library and data file was copied from."""
    sections = dict(_sections({file.resolve() for file in bundled}))
    index = "".join(f"  {title}\n" for title in sections)
    rule = "=" * 100
    texts = "".join(f"\n{rule}\n{title}\n{rule}\n\n{text.rstrip()}\n" for title, text in sections.items())
    return f"Armoury includes the following work by others, each under its own terms.\n\n{index}{texts}"


def _sections(files: set[Path]) -> Iterator[tuple[str, str]]:
    yield f"Python {platform.python_version()}", _python_licence()
    unclaimed = set(files)
    for distribution in sorted(distributions(), key=lambda each: each.name.lower()):
        name = distribution.name.lower()
        own = files & {Path(file.locate()).resolve() for file in distribution.files or ()}
        unclaimed -= own
        if name == "pyinstaller":
            yield f"PyInstaller {distribution.version} (bootloader and start-up hooks)", _terms(distribution)
        elif own and name.startswith(_QT_DISTRIBUTIONS):
            texts = [_QT.format(version=distribution.version), _kept("LGPL-3.0"), _kept("GPL-3.0")]
            yield f"Qt, PySide6 and Shiboken6 {distribution.version}", "\n\n".join(texts)
        elif own and name != "armoury-manager":
            yield f"{distribution.name} {distribution.version}", _terms(distribution)
    for name, pattern in _EMBEDDED.items():
        if holders := {file for file in files if file.suffix != ".py" and re.match(pattern, file.name)}:
            unclaimed -= holders
            yield name, _kept(name)
    yield "Source Sans 3 (font)", _read(RESOURCES / "fonts/LICENSE.md")
    yield "Alegreya (font)", _read(RESOURCES / "fonts/Alegreya-LICENSE.txt")
    yield "Game-icons.net (icons on cards)", _read(RESOURCES / "icons/game-icons-LICENSE.txt")
    yield "Lucide (icons)", _read(RESOURCES / "icons/LICENSE")
    yield "Apache License 2.0 (where named above)", _kept("Apache-2.0")
    if others := ", ".join(sorted(file.name for file in unclaimed if _is_foreign_library(file))):
        print(
            f"No licence is known for {others}. Before you pass this build on, add each to "
            "packaging/licences and to the table in packaging/notices.py.",
            file=sys.stderr,
        )
        yield (
            "Other libraries",
            textwrap.fill(f"These came from the system that built Armoury: {others}", 100),
        )


def _is_foreign_library(file: Path) -> bool:
    is_pythons = "lib-dynload" in file.parts or file.name.lower().startswith(("libpython3", "python3"))
    return bool(_LIBRARY.search(file.name)) and not is_pythons


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (file := Path(folder, "LICENSE.txt")).is_file():
            return _read(file)
    raise SetupError(
        "This Python has no LICENSE.txt to pass on. Build with one that has, such as python.org's."
    )


def _terms(distribution: Distribution) -> str:
    records = [file for file in distribution.files or () if file.parts[0].endswith(".dist-info")]
    texts = [_read(Path(file.locate())) for file in records if _LICENCE_FILE.match(file.name)]
    if not texts:
        raise SetupError(
            f"{distribution.name} is in the build, but ships no licence file. "
            "Leave it out in packaging/contents.py, or give it a section in packaging/notices.py."
        )
    for file in records:
        if file.name.endswith(".cyclonedx.json"):
            texts.append(_compiled_in(json.loads(_read(Path(file.locate())))["components"]))
    return "\n\n".join(texts)


def _compiled_in(components: list[dict[str, Any]]) -> str:
    """From a wheel's bill of materials, such as the Rust crates in pydantic_core."""
    lines = ["It is built from these parts:"]
    for part in components:
        if part.get("scope") != "excluded":
            terms = ", ".join(filter(None, (each.get("expression") for each in part.get("licenses", ()))))
            authors = f", by {part['author']}" if part.get("author") else ""
            lines.append(f"  {part['name']} {part.get('version', '')} ({terms}){authors}")
    return "\n".join(lines)


def _kept(name: str) -> str:
    return _read(HERE / "licences" / f"{name}.txt")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
