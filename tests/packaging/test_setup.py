import io
import os
import runpy
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")
@pytest.mark.parametrize(
    ("user", "stdin", "expected"),
    [
        (0, io.StringIO(), "apt-get"),
        (1000, Terminal("y\n"), "sudo"),
        (1000, Terminal("\n"), None),
        (1000, io.StringIO("y\n"), None),
    ],
)
def test_a_missing_library_is_installed_only_by_root_or_after_asking(
    tmp_path, monkeypatch, user, stdin, expected
):
    log = tmp_path / "log"
    for program in ("apt-get", "sudo"):
        (tmp_path / program).write_text(f'#!/bin/sh\necho {program} "$@" >> "{log}"\n')
        (tmp_path / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(sys, "stdin", stdin)
    module = runpy.run_path(str(CHECKOUT / "packaging/system_libraries.py"))
    module["ALWAYS"]["libabsent.so.9"] = ("libabsent9", "absent")
    install = "apt-get install --yes --no-install-recommends libabsent9"
    if expected:
        module["ensure_qt_libraries"](on_screen=False)
        assert log.read_text().startswith(expected)
        assert log.read_text().endswith(f"{install}\n")
    else:
        with pytest.raises(module["SetupError"], match=f"sudo {install}"):
            module["ensure_qt_libraries"](on_screen=False)
        assert not log.exists()


def test_pin_files_agree_and_name_exact_versions():
    versions = {}
    for file in (CHECKOUT / "packaging").glob("requirements*.txt"):
        for line in file.read_text(encoding="utf-8").splitlines():
            if not line.startswith("#"):
                name, version = line.partition(";")[0].split("==")
                assert versions.setdefault(name, version) == version, f"{name} is pinned twice"
    assert {"pyinstaller", "pytest", "sqlmodel"} <= versions.keys()
