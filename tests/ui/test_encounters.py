from PySide6.QtWidgets import QDialog

from armoury.campaign import fighting
from armoury.core.encounter import Encounter
from armoury.exchange.starters import new_campaign
from armoury.ui.encounters.example_fight import ExampleFight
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
    user.command("Character", "Change the Selected", "Replace the Armour")
    user.type("Iron")
    user.press("Return")
    saved = user.on_disk
    assert {(saved.worn_by(each), each.tags[-1]) for each in saved.characters.values()} == {
        ("Iron Plate", "Gate")
    }
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert not user.on_disk.characters


def test_a_new_encounter_is_the_one_to_come_back_to(start):
    user = start(campaign_of(HERO))
    user.click("Encounters")
    user.click("Add an Encounter")
    (made,) = user.campaign.of(Encounter)
    assert user.workspace.document.place.word("encounter") == made


def test_an_encounter_is_planned_forecast_balanced_printed_and_started(start):
    user = start(campaign_of(HERO))
    user.click("Encounters")
    user.click("Add an Encounter")
    user.type("Ford")
    forecast = user.workspace.encounters.forecast
    user.qtbot.waitUntil(lambda: "no one on it" in forecast.notice.text())
    user.choose("Fights", "200 fights")
    user.pick(user.find_all("+ Fighters")[1], "Villager")
    user.qtbot.waitUntil(
        lambda: forecast.results.isVisible() and not forecast.watcher.running, timeout=PATIENCE
    )
    results = forecast.results
    assert results.verdict.text() == "Easy for Party"
    assert results.cost.text().endswith("of the 1 go down.")
    assert results.wins.bars[0].chance > 0.9
    assert [fighter.name for fighter, _ in results.fates.rows] == ["Hero", "Villager"]
    assert all(0 <= sum(chances) <= 1 + 1e-9 for _, chances in results.fates.rows)

    user.click("A Typical Fight")
    (example,) = user.window.findChildren(ExampleFight)
    user.qtbot.waitUntil(lambda: "Hero attacks Villager" in example.log.toPlainText(), timeout=PATIENCE)
    user.click("Close", example)
    user.turn_to(user.window)

    user.click("Balance…")
    balance = user.front
    assert user.find("Villager").isChecked()
    user.click("Villager")
    assert (balance.answer.text()[:4], user.find("Use That Many").isEnabled()) == ("Tick", False)
    user.choose("Verdict", "Moderate")
    user.click("Villager")
    user.qtbot.waitUntil(user.find("Use That Many").isEnabled, timeout=PATIENCE)
    user.click("Use That Many")
    count = named(user.on_disk, "Ford", Encounter).sides[1].members[0].count
    assert count > 1

    user.choose("Acts first", "Foes")
    user.choose("Fights", "20,000 fights")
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


def planned(start, foes, game="orkworld", **fields):
    """The Encounters page, on one in which Hero meets the members given."""
    sides = [{"name": "Party", "members": [{"character": "Hero"}]}, {"name": "Foes", "members": foes}]
    encounters = [{"name": "Ford", "sides": sides, **fields}]
    user = start(campaign_of(HERO, {"name": "Thug"}, system=game, encounters=encounters))
    user.click("Encounters")
    return user


def ford(user):
    return named(user.on_disk, "Ford", Encounter)


def test_balance_says_when_no_size_will_do(start):
    walled_off = {"columns": 3, "rows": 2, "blocked": [[1, 0], [1, 1]]}
    user = planned(start, [{"character": "Thug"}], map=walled_off)
    user.choose("Tactics", "Basic tactics")
    user.click(user.find_all("Behind, hidden or how many")[1])
    user.click_item("How Many of These")
    user.qtbot.waitUntil(user.find("Use That Many").isEnabled, timeout=PATIENCE)
    assert user.front.answer.text().startswith("No number of them makes the fight hard.")
    assert [bar.label for bar in user.find("Sizes tried").bars] == [
        "1 (now)",
        "2",
        "3",
    ]  # The map is then full.


def test_behind_hidden_and_fleeing_are_set_from_their_rows(start):
    user = planned(start, [{"character": "Thug"}])
    for item in ("Kept Behind", "Hidden", "Kept Behind", "Kept Behind"):
        user.click(user.find_all("Behind, hidden or how many")[1])
        user.click_item(item)
    user.click(user.find_all("Fleeing, or remove this side")[1])
    user.click_item("Flees with a quarter")
    party, foes = ford(user).sides
    assert (foes.members[0].behind, foes.members[0].hidden, foes.flees_at) == (True, True, 0.25)
    assert (party.members[0].behind, party.flees_at) == (False, None)
