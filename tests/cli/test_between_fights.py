"""`armoury check`, `advance` and `rest`."""

import json
import shutil
from pathlib import Path

import pytest

from armoury.campaign.session import Session
from armoury.storage.campaign_file import CampaignFile
from tests.making import campaign_of, named

GOR = {
    "name": "Gor",
    "player": True,
    "skills": {"Axe": "Legendary"},
    "experience": 7,
    "injuries": {"body": "hurt"},
}


@pytest.fixture
def path(tmp_path):
    CampaignFile.create(
        tmp_path / "c.armoury", campaign_of(GOR, {"name": "Nik", "injuries": {"body": "hurt"}})
    )
    return tmp_path / "c.armoury"


def test_check_lists_concerns_and_points_and_exits_0(armoury, path):
    ran = armoury("check", path, "--json")
    gor, nik = json.loads(ran.out)
    assert ran.status == 0
    assert gor == {
        "character": "Gor",
        "character_id": named(Session(path).campaign, "Gor").id,
        "concerns": [{"field": "skills", "text": "A new character has nothing Legendary: Axe."}],
        "points": {"spent": 6, "allowed": 51},
    }
    assert nik["points"] == {"spent": 0, "allowed": None}
    assert "Gor (6 of 51 points)\n  A new character" in armoury("check", path).out


@pytest.mark.parametrize("game", ["orkworld", "primal-dawn"])
def test_a_migrated_campaign_has_no_budget(armoury, tmp_path, game):
    frozen = Path(__file__).parents[1] / "storage" / "frozen" / f"{game}-1.sqlite"
    reports = json.loads(armoury("check", shutil.copyfile(frozen, tmp_path / "old.armoury"), "--json").out)
    assert {each["points"]["allowed"] for each in reports} == {None}


def test_advance_pays_or_says_the_price(armoury, path):
    assert armoury("advance", path, "--character", "gor", "--trait", "strength").status == 0
    refused = armoury("advance", path, "--character", "gor", "--trait", "strength")
    assert (refused.status, "costs 12 experience" in refused.err) == (1, True)
    gor = named(Session(path).campaign, "Gor")
    assert (gor.attributes["Strength"].written(), gor.experience) == ("Good", 1)


def test_rest_moves_the_day_and_heals_those_named(armoury, path):
    before = path.read_bytes()
    assert armoury("rest", path, "--days", "-2").status == 1
    assert path.read_bytes() == before
    assert "It is now day 8." in armoury("rest", path, "--days", 7, "--character", "Gor").out
    assert [each.is_injured for each in Session(path).campaign.characters.values()] == [False, True]
