"""What goes into the frozen program, and what stays out."""

import re
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parent / "desktop"
RESOURCES = HERE.parent / "resources"
# A Windows program either always has a console or never has one, so there are two. The window's gets the
# plain name, since that is the one to double-click.
WINDOW, COMMAND = ("Armoury", "armoury-cli") if sys.platform == "win32" else ("armoury", "armoury")

# readline is under the GPL, and only Python's own prompt wants it.
_UNUSED_MODULES = ["curses", "readline", "tkinter", "PySide6.QtNetwork", "PySide6.QtDBus"]

# Wayland's EGL plugin, and Qt OpenGL with it, must stay: without it a window has no title bar on GNOME.
_UNUSED_QT = re.compile(
    r"""
      PySide6/(Qt/)?(translations|qml)/
    | /plugins/(egldeviceintegrations|generic|networkinformation|tls)/
    | /plugins/platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhrdisplay|vnc)
    | /plugins/imageformats/(lib)?qpdf
    | /plugins/platforminputcontexts/(lib)?qtvirtualkeyboard
    | /plugins/wayland-graphics-integration-client/.*-server
    | /plugins/wayland-shell-integration/(?!libxdg-shell)
    | (^|/)(lib)?Qt6?(Designer|EglF[Ss]|Network|Pdf|Qml|Quick|VirtualKeyboard|WlShell)
    | opengl32sw\.dll
    """,
    re.VERBOSE,
)

# Windows 10 has these itself, and Qt runs on nothing older. PyInstaller takes any copy that is on the PATH.
_PART_OF_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase|icu(uc|in)?)\.dll", re.IGNORECASE)


def own_modules() -> list[str]:
    """All of them, since games and commands are imported by name, where PyInstaller cannot follow."""
    files = (file.relative_to(SOURCE) for file in (SOURCE / "armoury").rglob("*.py"))
    return sorted(".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)


def unwanted_modules() -> list[str]:
    """Whatever is installed but not in requirements.txt, which an optional import could otherwise pull in."""
    pins = re.findall(r"^([\w.-]+)==", (HERE / "requirements.txt").read_text(encoding="utf-8"), re.MULTILINE)
    wanted = {_canonical(name) for name in [*pins, "armoury-manager"]}
    return _UNUSED_MODULES + [
        module
        for module, distributions in packages_distributions().items()
        if module.isidentifier() and wanted.isdisjoint(map(_canonical, distributions))
    ]


def is_unused_qt(destination: str) -> bool:
    return bool(_UNUSED_QT.search(destination.replace("\\", "/")))


def is_part_of_windows(destination: str) -> bool:
    return bool(_PART_OF_WINDOWS.fullmatch(destination))


def _canonical(distribution: str) -> str:
    return re.sub(r"[-_.]+", "-", distribution).lower()
