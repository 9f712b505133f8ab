import pytest
from PySide6.QtWidgets import QTabBar

from armoury.core.records import Weapon
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from tests.making import campaign_of, named


def open_tab(user, title):
    bar = user.workspace.armoury.findChild(QTabBar)
    user.click(bar, at=bar.tabRect([bar.tabText(each) for each in range(bar.count())].index(title)).center())
    return user.workspace.armoury.tabs.currentWidget()


@pytest.mark.parametrize("game", GAMES)
def test_every_page_of_each_sample_paints_and_fits_a_laptop(start, game):
    user = start(sample_campaign(game))
    before = user.campaign
    user.click("Quick target")
    for page in ("Characters", "Matchups", "Encounters", "Armoury"):
        user.click(page)
        user.window.grab()
    tabs = user.workspace.armoury.tabs
    for number in range(tabs.count()):
        open_tab(user, tabs.tabText(number)).grab()
    assert user.window.minimumSizeHint().width() <= 1366
    assert user.window.minimumSizeHint().height() <= 700
    assert user.campaign is before


def test_taking_a_mythmaster_weapon_offers_its_speciality(start):
    user = start(
        campaign_of({"name": "A", "weapons": [{"base": "Dagger", "stowed": True}]}, system="mythmaster")
    )
    with user.answering("Add Small Weapon (Dagger)"):
        user.pick("+ Add weapon", "Dagger")
    user.fill("Small Weapon (Dagger)", "16")
    assert [slot.text for slot in user.find("Combat table").rows[0][:3]] == ["Dagger", "17 · 4", "15 · 6"]
    user.fill("Health", "7")
    assert named(user.on_disk, "A").current_health == 7


def test_a_mythmaster_use_is_edited_as_a_table(start):
    user = start(campaign_of({"name": "A", "weapons": ["Dagger"]}, system="mythmaster"))
    user.click("Armoury")
    for name, text in (
        ("Snap damage", "2"),
        ("Snap max range", "skill x2"),
        ("Strong damage", ""),
        ("Snap max range", "far"),
    ):
        user.fill(name, text)
        user.press("Return")
    assert '"2 x skill"' in user.window.toast.text()
    assert named(user.on_disk, "Dagger", Weapon).data()["uses"][0]["attacks"] == {
        "fast": {"adjust": 1, "damage": 3},
        "snap": {"adjust": 0, "damage": 2, "min_range": 0, "max_range": "2 x skill"},
    }


def test_the_artillery_panel(start):
    user = start(sample_campaign("mythmaster"))
    user.click("Armoury")
    panel = open_tab(user, "Crew a piece")
    user.choose("Piece", "Catapult")
    user.choose("Target", "Toll Guard")
    user.pick("Crew", "Siege Engineer")
    user.press("Esc")
    assert "Can fire\nNo" in panel.reasons.toPlainText()
    user.fill("Of each", "5")
    assert "Refire 8, +2 for 1 short of a full crew: 10" in panel.reasons.toPlainText()
    assert panel.picture.damages == [36, 36, 16, 6, 1, 0, 0]


def test_primal_dawn_dice_tracks_and_typed_defences(start):
    user = start(campaign_of({"name": "A"}, system="primal-dawn"))
    vigor = user.find("Vigor")
    user.click(vigor, at=vigor.box(4).center())
    user.fill("Vigor bonus", "3")
    user.fill("Typed Parry", "9")
    wounds = user.find("Wounds")
    user.click(wounds, at=wounds.box(3).center())
    saved = named(user.on_disk, "A").data()
    assert (saved["attributes"], saved["parry"], saved["wounds"]) == ({"Vigor": "d12+3"}, 9, 3)
    assert wounds.texts == ["Fine", "0", "0", "−1", "−2", "−3", "−4", "Out"]
