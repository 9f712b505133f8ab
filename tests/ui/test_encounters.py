from PySide6.QtWidgets import QDialog

from armoury.campaign import fighting
from armoury.core.encounter import Encounter
from armoury.exchange.starters import new_campaign
from tests.making import campaign_of, named

HERO = {"name": "Hero", "player": True, "skills": {"Axe": "Superb"}, "weapons": ["Axe"]}
PATIENCE = 60_000


def test_a_warband_is_made_and_edited_together_and_undone_in_steps(start):
    user = start(new_campaign("orkworld", "Test"))
    user.click("Make NPCs from a Template…")
    user.choose("Like", "Template: Human Soldier")
    user.fill("How many", "12")
    user.click("Make Them")
    assert len(user.workspace.characters.roster.selected) == 12
    user.command("Character", "Tag")
    user.type("Gate")
    user.press("Return")
    user.command("Character", "Replace the Armour")
    user.type("Iron")
    user.press("Return")
    saved = user.on_disk
    assert {(saved.worn_by(each), each.tags[-1]) for each in saved.characters.values()} == {
        ("Iron Plate", "Gate")
    }
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert not user.on_disk.characters


def test_an_encounter_is_planned_forecast_balanced_printed_and_started(start):
    user = start(campaign_of(HERO))
    user.click("Encounters")
    user.click("Add an Encounter")
    user.type("Ford")
    forecast = user.workspace.encounters.forecast
    user.qtbot.waitUntil(lambda: "no one on it" in forecast.status.text())
    user.choose("Fights", "200")
    user.pick(user.find_all("+ Fighters")[1], "Villager")
    user.qtbot.waitUntil(lambda: forecast.status.text() == "200 fights", timeout=PATIENCE)
    assert forecast.wins.bars[0].chance > 0.9
    assert [bar.label for bar in forecast.downs.bars] == ["Hero", "Villager"]

    user.click(user.find_all("How many of these make an even fight?")[1])
    user.qtbot.waitUntil(user.find("Use That Many").isEnabled, timeout=PATIENCE)
    user.click("Use That Many")
    count = named(user.on_disk, "Ford", Encounter).sides[1].members[0].count
    assert count > 1

    user.choose("Acts first", "Foes")
    user.choose("Fights", "20000")
    user.qtbot.waitUntil(lambda: forecast.watcher.running)
    user.click("Stop")
    assert not forecast.watcher.running
    user.click("Print Its Cards…")
    assert isinstance(user.front, QDialog)
    user.front.reject()
    user.turn_to(user.window)
    user.click("Start the Fight")
    user.turn_to(user.workspace.fights.dialog)
    user.click("Start the Fight")
    fight = fighting.current(user.on_disk)
    assert (len(fight.fighters), fight.actor.name, fight.side_name(1)) == (count + 1, "Villager 1", "Foes")
