"""The Linux packages that Qt needs and pip cannot supply."""

from __future__ import annotations

import ctypes
import os
import shlex
import shutil
import subprocess
import sys

MANAGERS = {
    "apt-get": [["apt-get", "update"], ["apt-get", "install", "--yes", "--no-install-recommends"]],
    "dnf": [["dnf", "install", "--assumeyes"]],
    "zypper": [["zypper", "--non-interactive", "install"]],
    "pacman": [["pacman", "--sync", "--needed", "--noconfirm"]],
}
"""The commands that install packages. Their names go on the end of the last."""

# dnf and zypper find a package by the library that it provides.
# fmt: off
ALWAYS = {
    # library                  apt-get                pacman
    "libEGL.so.1":            ("libegl1",            "libglvnd"),
    "libGL.so.1":             ("libgl1",             "libglvnd"),
    "libX11.so.6":            ("libx11-6",           "libx11"),
    "libdbus-1.so.3":         ("libdbus-1-3",        "dbus"),
    "libfontconfig.so.1":     ("libfontconfig1",     "fontconfig"),
    "libfreetype.so.6":       ("libfreetype6",       "freetype2"),
    "libglib-2.0.so.0":       ("libglib2.0-0",       "glib2"),
    "libxkbcommon.so.0":      ("libxkbcommon0",      "libxkbcommon"),
    "libzstd.so.1":           ("libzstd1",           "zstd"),
}
X11 = {
    "libX11-xcb.so.1":        ("libx11-xcb1",        "libx11"),
    "libxcb-cursor.so.0":     ("libxcb-cursor0",     "xcb-util-cursor"),
    "libxcb-icccm.so.4":      ("libxcb-icccm4",      "xcb-util-wm"),
    "libxcb-image.so.0":      ("libxcb-image0",      "xcb-util-image"),
    "libxcb-keysyms.so.1":    ("libxcb-keysyms1",    "xcb-util-keysyms"),
    "libxcb-randr.so.0":      ("libxcb-randr0",      "libxcb"),
    "libxcb-render.so.0":     ("libxcb-render0",     "libxcb"),
    "libxcb-render-util.so.0":("libxcb-render-util0","xcb-util-renderutil"),
    "libxcb-shape.so.0":      ("libxcb-shape0",      "libxcb"),
    "libxcb-shm.so.0":        ("libxcb-shm0",        "libxcb"),
    "libxcb-sync.so.1":       ("libxcb-sync1",       "libxcb"),
    "libxcb-util.so.1":       ("libxcb-util1",       "xcb-util"),
    "libxcb-xfixes.so.0":     ("libxcb-xfixes0",     "libxcb"),
    "libxcb-xkb.so.1":        ("libxcb-xkb1",        "libxcb"),
    "libxkbcommon-x11.so.0":  ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
}
# Only Qt's optional plugins use these, but a build must find them to say what it depends on.
PLUGINS = {
    "libcups.so.2":           ("libcups2",           "libcups"),
    "libwayland-egl.so.1":    ("libwayland-egl1",    "wayland"),
    "libxcb-glx.so.0":        ("libxcb-glx0",        "libxcb"),
}
# fmt: on


class SetupError(Exception):
    """Its message tells the user what to do."""


def ensure_qt_libraries(*, on_screen: bool) -> None:
    if sys.platform != "linux":
        return
    wanted = dict(ALWAYS)
    if on_screen and not os.environ.get("QT_QPA_PLATFORM", "").startswith("offscreen"):
        wanted.update(WAYLAND if os.environ.get("WAYLAND_DISPLAY") else X11)
    ensure_libraries(wanted)


def ensure_build_tools() -> None:
    if sys.platform != "linux":
        return
    wanted = {**ALWAYS, **X11, **WAYLAND, **PLUGINS}
    if sys.base_prefix == "/usr":  # Debian and Ubuntu leave the shared library out of their Python.
        library = f"libpython{sys.version_info[0]}.{sys.version_info[1]}"
        wanted[f"{library}.so.1.0"] = (library, "python")
    ensure_libraries(wanted)
    manager = next(filter(shutil.which, MANAGERS), None)
    tools = {"objdump": "binutils", **({"dpkg-shlibdeps": "dpkg-dev"} if manager == "apt-get" else {})}
    missing = [package for tool, package in tools.items() if not shutil.which(tool)]
    if missing:
        reason = f"The build needs {' and '.join(missing)}."
        if not manager:
            raise SetupError(f"{reason} Install it with this system's package manager, and run this again.")
        install(reason, manager, missing)


def ensure_libraries(wanted: dict[str, tuple[str, str]]) -> None:
    missing = {library: packages for library, packages in wanted.items() if not loads(library)}
    if not missing:
        return
    reason = f"Qt needs system libraries that are missing: {', '.join(missing)}."
    manager = next(filter(shutil.which, MANAGERS), None)
    if not manager:
        raise SetupError(f"{reason}\nInstall them with this system's package manager, and run this again.")
    names = (
        {"apt-get": debian, "pacman": arch}.get(manager, f"{library}()(64bit)")
        for library, (debian, arch) in missing.items()
    )
    install(reason, manager, sorted(set(names)))


def ensure_venv_module() -> None:
    """Debian and Ubuntu leave part of `venv` out of their Python."""
    reason = "This Python cannot make a virtual environment, because it lacks ensurepip."
    if not shutil.which("apt-get"):
        raise SetupError(f"{reason} Install Python's venv package, and run this again.")
    install(reason, "apt-get", [f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"])


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install(reason: str, manager: str, packages: list[str]) -> None:
    is_root, has_sudo = os.geteuid() == 0, bool(shutil.which("sudo"))
    prefix = ["sudo"] if has_sudo and not is_root else []
    *preparation, last = ([*prefix, *command] for command in MANAGERS[manager])
    typed = " && ".join(map(shlex.join, [*preparation, [*last, *packages]]))
    advice = f"Run this{'' if prefix else ' as root'}, then start Armoury again:\n\n    {typed}\n"
    print(reason, file=sys.stderr, flush=True)
    if not is_root and not (has_sudo and agrees(f"Run `{typed}` now?")):
        raise SetupError(advice)
    for command in preparation:
        subprocess.call(command, stdout=sys.stderr)  # One stale source need not stop the install.
    if subprocess.call([*last, *packages], stdout=sys.stderr):
        raise SetupError(f"That did not work. {advice}")


def agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
