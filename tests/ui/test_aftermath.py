"""From the last blow to the sheets and the journal, and back again with Undo."""

import json
from pathlib import Path

from PySide6.QtWidgets import QLabel

from armoury.campaign import fighting
from armoury.campaign.journal import as_markdown
from armoury.core.records import JournalEntry
from armoury.exchange.export import campaign_json
from armoury.exchange.importing import campaign_from
from armoury.exchange.json_document import ImportDocument
from tests.making import Loaded, campaign_of, named
from tests.ui.dialogs import working
from tests.ui.test_combat import dialog, fighters, roll
from tests.ui.test_table import fight, select

ANN = {"name": "Ann", "player": True, "weapons": ["Short Bow"], "gear": [{"name": "Arrows", "count": 12}]}
BOB = {"name": "Bob", "player": True}
CHIEF = {"name": "Chief", "weapons": ["Dagger"], "money": 7}
THUG = {"name": "Thug", "weapons": ["Sword"], "gear": [{"name": "Arrows", "count": 4}]}


def damage(user, amount, *names):
    select(user, *names)
    user.press("D")
    user.type(str(amount))
    user.press("Return")


def end(user, *then):
    def fill_in():
        for step in then:
            step()
        user.click("Record It All")

    with working(user, fill_in):
        user.click("End Fight…")


def carried(campaign, name):
    return [each.label for each in campaign.profile(named(campaign, name).id).weapons]


def test_the_whole_aftermath_is_one_undo_step(start):
    user = fight(start, ANN, BOB, CHIEF, THUG, copies=3, game="mythmaster", throw=Loaded(3, 18))
    before = user.on_disk
    user.press("1")
    damage(user, 5, "Bob")
    for name, rounds in (("Cursed", "0"), ("Dazed", "9")):
        user.press("C")
        user.type(name)
        user.press("Return")
        user.fill("Rounds (0: until lifted)", rounds)
        user.press("Return")
    damage(user, 99, "Chief", "Thug 1")
    damage(user, 99, "Thug 2", "Thug 3")
    steps = fighting.steps(user.on_disk)

    def share_out():
        user.fill("Title in the journal", "The ford")
        user.fill("Experience", "3")
        user.fill("Sword: how many", "1")
        user.press("Tab")
        user.choose("Sword: to", "Bob")
        user.choose("Dagger: to", "Ann")
        user.click("Sell the Rest")

    end(user, share_out)
    after = user.on_disk
    ann, bob, chief, thug = (named(after, name) for name in ("Ann", "Bob", "Chief", "Thug"))
    assert (ann.gear[0].count, bob.current_health, [each.name for each in bob.conditions]) == (
        11,
        15,
        ["Cursed"],
    )
    assert [carried(after, name) for name in ("Ann", "Bob", "Chief")] == [
        ["Short Bow", "Dagger"],
        ["Sword"],
        [],
    ]
    # Two swords at half of 80, twelve arrows at half of 1, and the chief's 7.
    assert (ann.money, bob.money, chief.money) == (47, 46, 0)
    assert (ann.experience, bob.experience, chief.is_dead, thug) == (3, 3, True, named(before, "Thug"))

    assert not fighting.steps(after)
    summary, log = named(after, "The ford", JournalEntry), named(after, "The ford: the log", JournalEntry)
    assert (summary.gm_only, summary.fight, log.gm_only) == (False, None, True)
    for fact in ("Blue side won in 1 round, with none of 2", "Ann: Hit with 0 of 1 attack", "Bob took Sword"):
        assert fact in summary.notes
    assert list(log.fight.log) == [line for step in steps for line in step.log]
    assert "**Chief is dead.**" in as_markdown(after, [log])

    exported = ImportDocument(Path("all.json"), after.system, json.loads(campaign_json(after)), ())
    assert named(campaign_from(exported), log.name, JournalEntry).fight == log.fight

    user.press("Ctrl+Z")
    assert fighting.steps(user.on_disk) == steps
    assert (user.on_disk.characters, user.on_disk.of(JournalEntry)) == (before.characters, {})


def test_a_weapon_picked_up_from_a_foe_stays_with_whoever_took_it(start):
    user = fight(start, BOB, CHIEF, THUG, game="mythmaster")
    select(user, "Chief")
    user.press("Ctrl+H")
    user.choose("Dagger", "On the ground")
    user.click("OK (Enter)")
    user.click_row(user.find("Actions"), "Pick up Chief's Dagger")
    user.press("Return")
    end(user)
    assert (carried(user.on_disk, "Bob"), carried(user.on_disk, "Chief")) == (["Dagger"], [])


def test_a_discarded_fight_changes_nothing_and_can_be_brought_back(start):
    user = fight(start, BOB, CHIEF, game="mythmaster")
    damage(user, 5, "Bob")
    with working(user, "Discard the Fight"):
        user.click("End Fight…")
    assert (named(user.on_disk, "Bob").current_health, user.on_disk.of(JournalEntry)) == (None, {})
    user.press("Ctrl+Z")
    assert fighters(user)["Bob"].health == 15


def test_lasting_injuries_are_rolled_with_real_dice_on_the_page(start):
    user = fight(start, BOB, {"name": "Chief"}, game="primal-dawn")
    user.press("Ctrl+D", "Space", "Return")
    select(user, "Bob")
    user.press("D")
    user.fill("Wounds, whatever the Toughness", "3")
    user.press("Return")
    assert dialog(user).session.attempt is None
    end(user, lambda: user.click("Roll the Lasting Injuries"), lambda: roll(user, 92, 1))
    (injury,) = named(user.on_disk, "Bob").lasting_injuries
    assert "scar" in injury.lower()
    assert "permanent" in injury


def test_an_encounter_has_a_line_up_that_is_remembered_and_then_shows_that_it_was_played(start):
    sides = [
        {"name": "Us", "members": [{"character": "Bob"}]},
        {
            "name": "Them",
            "members": [{"character": "Thug", "count": 2}, {"character": "Chief", "hidden": True}],
        },
    ]
    encounter = {"name": "The ford", "sides": sides, "first": 2, "notes": "The chief is <b>scared"}
    user = start(campaign_of(BOB, CHIEF, THUG, system="mythmaster", encounters=[encounter]))

    def line_up():
        user.command("View", "Encounters")
        user.click("Start the Fight")
        user.turn_to(dialog(user))

    line_up()
    user.click("Us rolls real dice")
    user.choose("Turn order", "Players first")
    user.fill("How many", "1")
    user.click("Start the Fight")
    assert [(name, each.hidden) for name, each in fighters(user).items()] == [
        ("Bob", False),
        ("Thug", False),
        ("Chief", True),
    ]
    assert fighting.current(user.on_disk).real_dice == {0}
    assert dialog(user).arena.account.widget(1).toPlainText() == encounter["notes"]
    damage(user, 5, "Bob")
    end(user, lambda: user.qtbot.waitUntil(lambda: not user.front._needs_forecast, timeout=60_000))
    assert "Chief" not in named(user.on_disk, "The ford", JournalEntry).notes
    said = " ".join(
        each.text() for each in user.workspace.encounters.findChildren(QLabel) if each.isVisible()
    )
    outcome = "Played on day 1. Broken off in round 1, with none of 1 player character down."
    assert f"{outcome} With the numbers first planned, the forecast was" in said

    line_up()
    assert (user.find("Us rolls real dice").isChecked(), user.find("Them rolls real dice").isChecked()) == (
        True,
        False,
    )
    assert user.find("Turn order").currentText() == "Players first"
