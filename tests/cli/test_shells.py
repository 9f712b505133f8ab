"""Redirection, pipes and wildcards, which a Windows shell handles unlike the others."""

import errno
import io
import os
import subprocess
import sys

import pytest

from armoury.app import main
from armoury.storage.campaign_file import CampaignFile
from tests.making import write_json

ARMOURY = [sys.executable, "-m", "armoury"]


@pytest.fixture
def crowd(tmp_path):
    names = ["Łukasz", "דוד", "李", *(f"Raider {number}" for number in range(30))]
    return write_json(
        tmp_path / "camp.json", characters=[{"name": each, "weapons": ["Axe"]} for each in names]
    )


def test_redirected_output_is_utf_8_whatever_the_code_page(crowd):
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    ran = subprocess.run(
        [*ARMOURY, "matchup", crowd, "--attacker", "李"], env=environment, capture_output=True
    )
    assert all(name in ran.stdout.decode("utf-8") for name in ("Łukasz", "דוד", "李"))
    ran = subprocess.run(
        [*ARMOURY, "matchup", crowd, "--attacker", "Łukas"], env=environment, capture_output=True
    )
    assert "Łukasz" in ran.stderr.decode("utf-8")


@pytest.mark.parametrize("command", [("matchup", "--json"), ("export", "-")])
def test_a_closed_pipe_ends_the_command_quietly(crowd, command):
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([*ARMOURY, command[0], crowd, command[1]], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize(("is_pipe", "status"), [(True, 0), (False, 1)])
def test_an_invalid_argument_means_a_closed_pipe_only_on_a_pipe(
    crowd, tmp_path, monkeypatch, is_pipe, status
):
    class AsOnWindows(io.TextIOWrapper):
        def writelines(self, lines):
            raise OSError(errno.EINVAL, "Invalid argument")

    reader, writer = os.pipe()
    with io.FileIO(reader), io.FileIO(writer, "w") as pipe, io.FileIO(tmp_path / "out", "w") as file:
        monkeypatch.setattr(sys, "stdout", AsOnWindows(pipe if is_pipe else file, "utf-8"))
        assert main(["matchup", str(crowd)]) == status


def test_a_system_error_without_a_number_still_says_what_it_is(armoury, crowd, monkeypatch):
    def fail(_):
        raise OSError("handle is closed")

    monkeypatch.setattr("armoury.cli.check.read_campaign", fail)
    assert armoury("check", crowd).err == "armoury: handle is closed\n"


def test_import_expands_wildcards_in_order(armoury, tmp_path):
    folder = tmp_path / "Orks [old]"
    folder.mkdir()
    for file, name in (("b.csv", "Nik"), ("a.csv", "Gor"), ("c.tsv", "Ulm")):
        (folder / file).write_text(f"name\n{name}\n")
    campaign = tmp_path / "camp.armoury"
    armoury("new", campaign, "--system", "orkworld")
    assert armoury("import", campaign, folder / "*.csv", "--kind", "characters").status == 0
    assert [each.name for each in CampaignFile(campaign).load().characters.values()] == ["Gor", "Nik"]
    ran = armoury("import", campaign, folder / "*.xlsx")
    assert (ran.status, "No file matches" in ran.err) == (1, True)
