import pytest
from PySide6.QtWidgets import QTabBar

from armoury.core.card import texts
from armoury.core.printed_sheet import PrintedSheet, Section
from armoury.core.records import Armour, Weapon
from armoury.core.sheet import LevelTrack, Panel
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES, rule_system
from tests.making import campaign_of, named, profile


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
    assert wounds.texts == ["None", "0", "0", "−1", "−2", "−3", "−4", "Out"]


@pytest.mark.parametrize("game", GAMES)
def test_every_sheet_sets_the_body(start, game):
    user = start(campaign_of({"name": "A"}, system=game))
    user.choose("Body", "Quadruped")
    assert named(user.on_disk, "A").body == "quadruped"
    user.press("Ctrl+Z")
    assert user.find("Body").currentText() == "Biped"


def test_a_quadruped_is_injured_on_a_diagram_of_its_own(start):
    user = start(campaign_of({"name": "A"}))
    diagram = user.find("Body diagram")
    assert diagram.height() > diagram.width()
    user.choose("Body", "Quadruped")
    assert diagram.height() < diagram.width()
    for part, injury in (("left arm", "Hurt"), ("right leg", "Scratched")):
        user.click(diagram, at=diagram.shapes[part].boundingRect().center().toPoint())
        user.click_item(injury)
    assert named(user.on_disk, "A").injuries == {"left arm": "hurt", "right leg": "scratch"}
    assert diagram.parent().effects.text().splitlines() == [
        "Hurt left foreleg: −2 to physical skills.",
        "Scratched right hind leg: no penalty.",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_weapons_hands_are_set_and_put_back_to_the_usual_number(start, game):
    def hands():
        weapon = named(user.on_disk, "Knife", Weapon).data()
        return weapon.get("uses", [weapon])[0]["hands"]

    user = start(campaign_of({"name": "A", "weapons": ["Knife"]}, system=game))
    user.click("Armoury")
    user.choose("Hands", "2")
    assert hands() == 2
    user.choose("Hands", "Usual")
    assert hands() is None


def test_a_choice_takes_a_new_name_and_offers_it_to_others(start):
    user = start(campaign_of({"name": "A"}, {"name": "B", "zhoosha": "tala"}))
    user.pick("Zhoosha", "Tal")
    assert named(user.on_disk, "A").zhoosha == "tala"
    user.pick("Zhoosha", "Smith")
    assert user.find("Zhoosha").text() == "Smith"


def test_attributes_and_typed_figures(start):
    user = start(campaign_of({"name": "A"}, system="mythmaster"))
    user.pick("+ Add attribute", "Luck")
    user.fill("Damage bonus", "-2")
    saved = named(user.on_disk, "A")
    assert (saved.attributes, saved.damage_bonus) == ({"Luck": 10}, -2)


def test_an_armours_dodges_are_edited_and_listed_by_kind_of_attack(start):
    user = start(campaign_of({"name": "A", "armour": "Chain"}, system="mythmaster"))
    user.click("Armoury")
    table = open_tab(user, "Armour").table
    user.fill("Dodge Snap", "-5")
    assert named(user.on_disk, "Chain", Armour).dodge == {"fast": -2, "strong": -1, "snap": -5, "ready": -3}
    assert user.rows(table, 6) == ["−5"]


def test_a_panel_declared_once_is_in_the_window_and_on_paper(start, monkeypatch):
    system = rule_system("mythmaster")
    luck = LevelTrack("attributes", "Luck spent", lambda _: ["a", "b", "c"], within="Luck")
    monkeypatch.setattr(system, "sheet", system.sheet._replace(panels=[Panel("Fortune", [luck])]))
    user = start(campaign_of({"name": "A", "attributes": {"Physical": 12}}, system="mythmaster"))
    track = user.find("Luck spent")
    user.click(track, at=track.box(2).center())
    assert named(user.on_disk, "A").attributes == {"Physical": 12, "Luck": 2}
    printed = PrintedSheet(user.campaign, profile(user.campaign, "A"))
    assert "Fortune" in texts(printed.whole())
    assert ("Luck spent", ("a", "b", "c"), 2) in printed.card({Section.BOXES}).blocks[-1].tracks


@pytest.mark.parametrize("game", ["orkworld", "primal-dawn"])
def test_move_is_typed_on_the_sheet_and_emptied_for_the_usual(start, game):
    user = start(campaign_of({"name": "A"}, system=game))
    assert user.find("Move").text() == "Usual"
    user.fill("Move", "12")
    assert named(user.on_disk, "A").move == 12
    user.fill("Move", "")
    user.press("Return")
    assert named(user.on_disk, "A").move is None
