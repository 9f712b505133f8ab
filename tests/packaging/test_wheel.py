"""The wheel, installed by pip in an environment of its own and used from outside the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pdfplumber
import pytest
from PySide6.QtGui import QImage

from armoury.systems import GAMES

CHECKOUT = Path(__file__).parents[2]

# Python imports this as it starts, which lets a test see the window that the real script opens.
PHOTOGRAPHER = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

def photograph():
    try:
        (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
        window.grab().save("window.png")
        print(ascii(window.windowTitle()))
    finally:
        QApplication.exit()

def run(*_, run_events=QApplication.exec):
    QTimer.singleShot(0, photograph)
    return run_events()

QApplication.exec = run
"""


def output(*command, **options):
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def pip(python, *arguments):
    return output(sys.executable, "-m", "pip", "--python", python, "--disable-pip-version-check", *arguments)


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    output(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=CHECKOUT)
    venv.create(folder / "venv", symlinks=os.name == "posix")
    found = sysconfig.get_paths("venv", {"base": folder / "venv", "platbase": folder / "venv"})
    pip(folder / "venv", "install", "--no-index", "--no-deps", "--no-compile", *folder.glob("*.whl"))
    # This lends the dependencies but not the editable install, as .pth files in a lent folder are not read.
    Path(found["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return found


@pytest.fixture
def installed(paths, tmp_path):
    def run(program, *arguments, **settings):
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "XDG"))}
        home = dict.fromkeys(("HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(tmp_path))
        environment = {**inherited, **home, **settings}
        return output(Path(paths["scripts"], program), *arguments, cwd=tmp_path, env=environment)

    return run


def test_nothing_comes_from_the_checkout(installed, paths):
    script = "import sys, armoury.core.bundle as b; print(b.bundled(), *sys.path, sep='\\n')"
    resources, *search_path = map(Path, installed("python", "-c", script).splitlines())
    assert resources == Path(paths["purelib"], "armoury", "resources").resolve()
    assert CHECKOUT / "desktop" not in search_path


def test_the_pinned_versions_satisfy_the_wheel(paths):
    assert "No broken requirements" in pip(paths["data"], "check")


@pytest.mark.parametrize("game", GAMES)
def test_the_script_makes_a_campaign_matches_it_up_and_prints_it(installed, tmp_path, game):
    installed("armoury", "new", "x.armoury", "--system", game, "--sample")
    row = json.loads(installed("armoury", "matchup", "x.armoury", "--json"))[0]
    assert sum(row["outcomes"].values()) == pytest.approx(1)
    installed("armoury", "print", "x.armoury", "x.pdf", "--character", row["attacker"])
    with pdfplumber.open(tmp_path / "x.pdf") as pdf:
        assert row["attacker"] in pdf.pages[0].extract_text()
        assert any("SourceSans3" in letter["fontname"] for letter in pdf.pages[0].chars)


def test_the_script_opens_a_campaign_in_the_window(installed, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(PHOTOGRAPHER)
    installed("armoury", "new", "x.armoury", "--system", "mythmaster", "--sample")
    assert "(Mythmaster)" in installed("armoury", "x.armoury", PYTHONPATH=str(tmp_path))
    picture = QImage(str(tmp_path / "window.png")).scaled(100, 100)
    assert len({picture.pixel(x, y) for x in range(100) for y in range(100)}) > 100
