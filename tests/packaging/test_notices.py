from importlib.util import find_spec
from pathlib import Path

import notices
from contents import HERE


def source(module):
    return Path(find_spec(module).origin)


def test_only_what_is_bundled_is_listed_with_its_licence():
    text = notices.compose([source("openpyxl"), source("armoury")])
    assert "Copyright (c) 2010 openpyxl" in text
    for always in (
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "SIL Open Font License",
        "Lucide Icons",
        "Delapouite",
    ):
        assert always in text
    for absent in ("pytest", "SQLAlchemy", "PySide6", "UNICODE LICENSE", "armoury-manager", str(HERE.parent)):
        assert absent not in text


def test_qt_brings_both_gnu_licences_and_says_how_to_replace_it():
    text = notices.compose([source("PySide6"), source("shiboken6")])
    for name in ("LGPL-3.0", "GPL-3.0"):
        assert text.count((HERE / f"licences/{name}.txt").read_text(encoding="utf-8").strip()) == 1
    assert "replace the files" in text
    assert "https://download.qt.io/" in text


def test_code_compiled_into_a_wheel_is_credited():
    assert "  pyo3 " in notices.compose([source("pydantic_core")])


def test_native_libraries_bring_their_licences(tmp_path, capsys):
    names = "libicuuc.so.73 Qt6Core.dll QtGui libqjpeg.so qtiff.dll libqwebp.dylib libssl-3.dll sqlite3.dll"
    on_windows = "pyexpat.pyd _decimal.pyd libffi-8.dll zlib.dll libbz2.dll liblzma.dll VCRUNTIME140_1.dll"
    text = notices.compose(tmp_path / name for name in f"{names} {on_windows}".split())
    for licence in (HERE / "licences").iterdir():
        assert (licence.read_text(encoding="utf-8").strip() in text) == ("GPL" not in licence.name)
    assert not capsys.readouterr().err


def test_a_library_of_unknown_licence_is_named_and_warned_of(tmp_path, capsys):
    text = notices.compose([tmp_path / "libodd.so.2", tmp_path / "libpython3.11.so.1.0"])
    assert text.endswith("built Armoury: libodd.so.2\n")
    assert "No licence is known for libodd.so.2." in capsys.readouterr().err
