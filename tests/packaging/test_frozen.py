"""The parts of the frozen build that can be checked without running PyInstaller."""

import runpy
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

import contents
import icons
import windows_zip
from armoury.cli.main import COMMANDS
from armoury.systems import GAMES, rule_system


def test_modules_that_load_by_name_are_collected():
    commands = {f"armoury.cli.{module}" for module, _ in COMMANDS.values()}
    games = {type(rule_system(game)).__module__ for game in GAMES}
    assert {*commands, *games, "armoury.systems.orkworld.cards"} <= set(contents.own_modules())


def test_development_tools_are_left_out():
    unwanted = set(contents.unwanted_modules())
    assert {"pytest", "_pytest", "mypy", "PIL", "hypothesis", "rich"} <= unwanted
    assert not {"armoury", "PySide6", "shiboken6", "sqlalchemy", "typing_inspection", "defusedxml"} & unwanted


@pytest.mark.parametrize(
    ("destination", "unused"),
    [
        ("PySide6/Qt/lib/libQt6Quick.so.6", True),
        ("libQt6Network.so.6", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", True),
        (r"PySide6\translations\qt_de.qm", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", True),
        ("PySide6/Qt/plugins/platforms/libqxcb.so", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", False),
        (r"PySide6\plugins\platforms\qwindows.dll", False),
        ("PySide6/Qt/plugins/wayland-shell-integration/libxdg-shell.so", False),
        ("PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", False),
        ("PySide6/Qt/plugins/imageformats/libqwebp.so", False),
    ],
)
def test_only_unused_parts_of_qt_are_left_out(destination, unused):
    assert contents.is_unused_qt(destination) == unused


def test_only_the_libraries_that_windows_has_itself_are_left_out():
    names = ["api-ms-win-crt-math-l1-1-0.dll", "ucrtbase.dll", "icuuc.dll", "VCRUNTIME140.dll", "sqlite3.dll"]
    assert list(filter(contents.is_part_of_windows, names)) == names[:3]


def test_the_windows_zip_unpacks_to_one_folder_that_says_how_to_start(tmp_path):
    files = ["Armoury.exe", "THIRD-PARTY-NOTICES.txt", "_internal/PySide6/Qt6Core.dll"]
    for name in files:
        (tmp_path / "armoury" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "armoury" / name).write_text(name)
    archive = windows_zip.build(tmp_path / "armoury", "1.2.3", tmp_path)
    assert archive == tmp_path / "Armoury-1.2.3-windows.zip"
    with ZipFile(archive) as made:
        assert {name.split("/")[0] for name in made.namelist()} == {"Armoury"}
        assert [made.read(f"Armoury/{name}").decode() for name in files] == files
        assert b"double-click Armoury" in made.read("Armoury/Read Me.txt")


@pytest.mark.parametrize(("draw", "kind", "side"), [(icons.ico, "ICO", 256), (icons.icns, "ICNS", 1024)])
def test_another_program_can_read_the_icons(draw, kind, side):
    with Image.open(BytesIO(draw())) as icon:
        icon.load()
        assert (icon.format, icon.size) == (kind, (side, side))
        assert icon.getpixel((0, 0))[3] == 0
        assert icon.getpixel((side // 4, side // 3)) == (0x2F, 0x6B, 0x62, 255)


def test_the_launcher_works_without_a_console(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["armoury", "new", str(tmp_path / "x.armoury"), "--system", "orkworld"])
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit) as stop:
        runpy.run_path(str(contents.HERE / "launcher.py"), run_name="__main__")
    sys.stdout.close()
    sys.stderr.close()
    assert stop.value.code == 0
    assert (tmp_path / "x.armoury").exists()
