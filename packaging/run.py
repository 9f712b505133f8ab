"""Sets Armoury up in a virtual environment of its own, and starts it.

python packaging/run.py              open the window
python packaging/run.py test [...]   run the tests on every core, or with those arguments to pytest
python packaging/run.py build        build the stand-alone program into dist/, with its zip or .deb
python packaging/run.py [...]        any other arguments go to `armoury`

It needs only the standard library, and parses on an old Python so that it can ask for a newer one.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from system_libraries import SetupError, ensure_build_tools, ensure_qt_libraries, ensure_venv_module

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
ON_EVERY_CORE = ("--numprocesses=logical", "--maxprocesses=8", "--dist=worksteal")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError(f"Armoury needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("requirements.txt", "requirements-dev.txt")
        ensure_qt_libraries(on_screen=False)
        return subprocess.call([PYTHON, "-m", "pytest", *(arguments[1:] or ON_EVERY_CORE)], cwd=CHECKOUT)
    if arguments[:1] == ["build"]:
        if arguments[1:]:
            raise SetupError("`build` takes no arguments. Run `python packaging/run.py build`.")
        install("requirements.txt", "requirements-build.txt")
        ensure_build_tools()
        return subprocess.call([PYTHON, HERE / "build.py"])
    install("requirements.txt")
    if opens_window(arguments) and has_display():
        ensure_qt_libraries(on_screen=True)
    command = [str(PYTHON), "-m", "armoury", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def opens_window(arguments: list[str]) -> bool:
    return not arguments or (len(arguments) == 1 and Path(arguments[0]).is_file())


def has_display() -> bool:
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def install(*pin_files: str) -> None:
    """Bring the environment up to date. A stamp records each finished step, so a second run skips it."""
    if not (PYTHON.exists() and is_done("environment", str(CHECKOUT))):
        say("Setting Armoury up. This takes a minute or two, the first time only.")
        if not find_spec("ensurepip"):
            ensure_venv_module()
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        run("make a virtual environment", sys.executable, "-m", "venv", ENVIRONMENT)
        mark_done("environment", str(CHECKOUT))
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    steps: list[tuple[Path, tuple[str | Path, ...]]]
    steps = [(HERE / name, ("--requirement", HERE / name)) for name in pin_files]
    steps.append((CHECKOUT / "pyproject.toml", ("--no-deps", "--editable", CHECKOUT)))
    for source, options in steps:
        content = source.read_text(encoding="utf-8")
        if not is_done(source.name, content):
            say(f"Installing from {source.name}...")
            run("install its packages. Check the internet connection, and run this again", *pip, *options)
            mark_done(source.name, content)


def is_done(step: str, content: str) -> bool:
    stamp = ENVIRONMENT / f"{step}.stamp"
    return stamp.exists() and stamp.read_text() == digest(content)


def mark_done(step: str, content: str) -> None:
    (ENVIRONMENT / f"{step}.stamp").write_text(digest(content))


def digest(content: str) -> str:
    return hashlib.sha256(content.encode(errors="replace")).hexdigest()


def run(purpose: str, *command: str | Path) -> None:
    # Standard output belongs to the command that the user asked for.
    if subprocess.call(command, stdout=sys.stderr):
        raise SetupError(f"Armoury could not {purpose}.")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
