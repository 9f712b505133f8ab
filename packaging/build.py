"""Builds the frozen program into dist/, with its .deb or zip. `run.py build` sets up for it and runs it."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import deb
import icons
import windows_zip
from armoury import __version__
from armoury.systems import GAMES
from contents import COMMAND, HERE
from system_libraries import SetupError

WORK = HERE.parent / "build"
DIST = HERE.parent / "dist"
_TRIAL_TABLES = {
    "old-excel.csv": "name;notes\nÉmer;Déjà vu\n".encode("cp1252"),
    "wiki.md": b"| name | notes |\n|---|---|\n| **Zorn** | Tall |\n",
}


def main() -> None:
    folder = freeze()
    try_out(folder / COMMAND)
    print(folder)
    if sys.platform == "darwin":
        print(DIST / "Armoury.app")
    elif sys.platform == "win32":
        print(windows_zip.build(folder, __version__, DIST))
    elif sys.platform == "linux" and shutil.which("dpkg-shlibdeps"):
        print(deb.build(folder, __version__, DIST))
    elif sys.platform == "linux":
        print("No .deb was made. To make one, build on Debian or Ubuntu.", file=sys.stderr)


def freeze() -> Path:
    WORK.mkdir(exist_ok=True)
    (WORK / "armoury.ico").write_bytes(icons.ico())
    (WORK / "armoury.icns").write_bytes(icons.icns())
    print("Building. This takes a few minutes.", file=sys.stderr)
    options = ["--clean", "--noconfirm", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={DIST}"]
    # Run from WORK, where the checkout's `packaging` folder cannot be taken for the library of that name.
    run(sys.executable, "-m", "PyInstaller", *options, HERE / "armoury.spec", within=WORK)
    folder = DIST / "armoury"
    if sys.platform == "linux":
        # Only Python's own files. The notices say that Qt's are unchanged.
        pythons = [*folder.rglob("libpython3*"), *folder.rglob("lib-dynload/*.so")]
        run("strip", "--strip-unneeded", *pythons, within=folder)
    return folder


def try_out(program: Path) -> None:
    """A module or a Qt plugin that was left out shows only when the program runs."""
    with TemporaryDirectory() as scratch:
        armoury = partial(run, program, within=Path(scratch))
        for name, content in _TRIAL_TABLES.items():
            Path(scratch, name).write_bytes(content)
        for game in GAMES:
            campaign = f"{game}.armoury"
            armoury("new", campaign, "--system", game, "--sample")
            armoury("export", campaign, f"{game}.xlsx")
            armoury("import", campaign, f"{game}.xlsx", *_TRIAL_TABLES, "--kind", "characters")
            armoury("forecast", campaign, "--side", "Émer", "--side", "Zorn", "--fights", "10")
            armoury("print", campaign, f"{game}.pdf", "--what", "cards", "--what", "weapons")
            armoury("export", campaign, f"{game}.html")


def run(*command: str | Path, within: Path) -> None:
    if subprocess.call(command, cwd=within, stdout=subprocess.DEVNULL):
        typed = " ".join(map(str, command))
        raise SetupError(f"The build stopped at `{typed}`. Fix what it reported above, and build again.")


if __name__ == "__main__":
    try:
        main()
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
