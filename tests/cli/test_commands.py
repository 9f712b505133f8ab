import json
import os
import subprocess
import sys

import pytest

from armoury.systems import GAMES
from tests.making import EXAMPLES, write_json

FORD = EXAMPLES / "orkworld.json"


def assert_close(found, expected):
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_close(found[key], value)
    else:
        assert found == (pytest.approx(expected, abs=1e-9) if isinstance(expected, float | int) else expected)


@pytest.fixture
def camp(armoury, tmp_path):
    path = tmp_path / "camp.armoury"
    assert armoury("new", path, "--system", "orkworld").status == 0
    assert armoury("import", path, FORD).status == 0
    return path


@pytest.mark.parametrize("system", GAMES)
def test_the_example_matchups_from_json_and_from_a_campaign_file(armoury, tmp_path, system):
    source, file = EXAMPLES / f"{system}.json", tmp_path / "camp.armoury"
    armoury("new", file, "--system", system)
    armoury("import", file, source)
    expected = json.loads((EXAMPLES / f"{system}.matchups.json").read_text())
    for path in (source, file):
        rows = json.loads(armoury("matchup", path, "--json").out)
        for row, wanted in zip(rows, expected, strict=True):
            assert_close(row, wanted)
            assert row["outcomes"].keys() == wanted["outcomes"].keys()


def test_names_in_any_case_and_settings(armoury):
    arguments = "--attacker", "GORSHAK", "--defender", "ogri", "--set", "range=close", "--set", "modifier=+20"
    rows = json.loads(armoury("matchup", FORD, *arguments, "--json").out)
    assert [(row["potential"], row["hit"]) for row in rows] == [("average", 1), ("average", 1)]


def test_namesakes_are_told_apart_by_ids_that_hold_from_run_to_run(armoury, tmp_path):
    orcs = [{"name": "Orc", "weapons": ["Axe", "Axe"]}, {"name": "Orc"}]
    path = write_json(tmp_path / "orcs.json", characters=orcs)
    first, second = json.loads(armoury("matchup", path, "--json").out)
    assert first["weapon_id"] != second["weapon_id"]
    assert (
        f"{first['attacker_id']} or {first['defender_id']}"
        in armoury("matchup", path, "--attacker", "orc").err
    )
    assert "Orc against Orc (2)" in armoury("matchup", path, "--attacker", first["attacker_id"]).out


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["matchup", FORD, "--attacker", "Gorshack"], 1, 'Did you mean "Gorshak"?'),
        (["matchup", FORD, "--set", "range=far"], 1, "must be close, normal or long"),
        (["matchup", FORD, "--set", "shaken=true"], 1, "The keys are when, range and modifier"),
        (["matchup", FORD, "--set", "range"], 2, "KEY=VALUE"),
        (["matchup", "nowhere.armoury"], 1, "no such file"),
        (["matchup", "nowhere.json"], 1, "No such file"),
        (["matchup"], 2, "FILE"),
        (["mathcup", "x"], 2, 'Did you mean "matchup"?'),
        (["new", "x.armoury", "--system", "chess"], 2, "orkworld"),
        (["new", "no/folder/x.armoury", "--system", "orkworld"], 1, "there is no folder"),
        (["export", FORD, "out.doc"], 1, "format"),
        (["export", FORD, FORD], 1, "the campaign itself"),
        (["export", FORD, "out.csv"], 1, "holds one kind of record"),
        (["export", FORD, "out.csv", "--kind", "artillery"], 1, 'Orkworld has no "artillery"'),
        (["export", FORD, "out.csv", "--kind", "spells"], 2, "weapons"),
        (["export", FORD, "out.md", "--kind", "weapons"], 1, "stat blocks"),
        (["export", FORD, "out.json", "--character", "Gorshack"], 1, 'Did you mean "Gorshak"?'),
        (["import", FORD, FORD], 1, "not JSON"),
    ],
)
def test_mistakes_get_a_message_and_a_status(armoury, tmp_path, monkeypatch, arguments, status, message):
    monkeypatch.chdir(tmp_path)
    ran = armoury(*arguments)
    assert (ran.status, ran.out) == (status, "")
    assert message in ran.err
    assert not list(tmp_path.iterdir())


def test_new_never_overwrites(armoury, camp):
    before = camp.read_bytes()
    assert armoury("new", camp, "--system", "orkworld", "--sample").status == 1
    assert camp.read_bytes() == before


def test_an_import_with_one_bad_row_takes_nothing(armoury, camp, tmp_path):
    before = camp.read_bytes()
    source = write_json(tmp_path / "in.json", characters=[{"name": "Fine"}, {"name": "Bad", "rank": 0}])
    assert armoury("import", camp, source).status == 1
    assert camp.read_bytes() == before


def test_an_import_backs_up_the_campaign_as_it_was(armoury, camp):
    (backup,) = camp.with_name("camp.armoury.backups").iterdir()
    assert json.loads(armoury("export", backup, "-").out)["characters"] == []


def test_export_and_import_round_trip(armoury, camp, tmp_path):
    out, other = tmp_path / "out.json", tmp_path / "other.armoury"
    armoury("export", camp, out)
    armoury("new", other, "--system", "orkworld")
    armoury("import", other, out)
    assert armoury("export", other, "-").out == armoury("export", out, "-").out == out.read_text("utf-8")


@pytest.mark.parametrize("suffix", ["csv", "TSV", "xlsx", "json"])
def test_one_kind_goes_out_and_into_another_campaign(armoury, camp, tmp_path, suffix):
    armoury("import", camp, EXAMPLES / "untidy" / "weapons-typed.tsv", "--kind", "weapons")
    out, other = tmp_path / f"out.{suffix}", tmp_path / "other.armoury"
    assert armoury("export", camp, out, "--kind", "weapons").status == 0
    armoury("new", other, "--system", "orkworld")
    assert armoury("import", other, out).status == 0
    assert (
        "Bärenspieß,Spear & Shield"
        in armoury("export", other, "-", "--kind", "weapons", "--format", "csv").out
    )
    assert json.loads(armoury("export", other, "-").out)["characters"] == []


def test_stat_blocks_and_the_players_pack_leave_out_gm_only_notes(armoury, tmp_path):
    characters = [{"name": "Gor", "player": True, "gm_notes": "SECRET"}, {"name": "Villain"}]
    path = write_json(tmp_path / "in.json", characters=characters)
    for options in (["--character", "gor"], ["--players"]):
        for form in (["json"], ["markdown"], ["tsv", "--kind", "characters"]):
            text = armoury("export", path, "-", *options, "--format", *form).out
            assert ("Gor" in text, "Villain" in text, "SECRET" in text) == (True, False, False)


def test_an_export_never_replaces_a_campaign(armoury, camp):
    before = camp.read_bytes()
    assert armoury("export", FORD, camp, "--format", "json").status == 1
    assert camp.read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_without_a_display_there_is_a_message_and_no_abort(tmp_path, display):
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), **display}
    ran = subprocess.run([sys.executable, "-m", "armoury"], env=environment, capture_output=True, text=True)
    assert ran.returncode == 1
    assert ran.stderr.startswith("armoury: ")
    assert "display" in ran.stderr
