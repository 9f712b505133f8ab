import json
import shutil
import sqlite3
from contextlib import closing
from itertools import product
from random import Random

import pytest

from armoury.app import main
from armoury.campaign import aftermath, editing, fighting
from armoury.campaign.fight_session import FightSession
from armoury.campaign.session import Session
from armoury.core.combat.saving import saved
from armoury.core.encounter import Encounter
from armoury.core.errors import FileError
from armoury.core.history import History
from armoury.core.items import unowned
from armoury.core.model import Model
from armoury.core.records import Ability, Character, FightStep, JournalEntry, Settings, Weapon
from armoury.exchange.export import campaign_json
from armoury.exchange.starters import new_campaign
from armoury.storage.backups import Occasion, backups_of
from armoury.storage.campaign_file import CampaignFile
from armoury.storage.migrations import MIGRATIONS, current_format
from armoury.systems import GAMES
from tests.making import models_in, named, write_json
from tests.storage.freeze import FROZEN

GAMES_OF_FORMAT_1 = ("orkworld", "mythmaster", "primal-dawn")
NOW = current_format()


def holds(found, expected):
    """Later formats may add keys."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def add_someone(session):
    session.apply(editing.add(session.campaign, "characters"))


def shout(connection):
    connection.execute("CREATE TABLE extra (x)")
    connection.execute("UPDATE characters SET name = upper(name)")


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(FROZEN / f"orkworld-{NOW}.sqlite", tmp_path / "old.armoury")


@pytest.mark.parametrize(
    ("system", "number"), [*product(GAMES_OF_FORMAT_1, [1]), *product(GAMES, range(2, NOW + 1))]
)
def test_a_file_of_every_format_opens_whole_and_takes_edits(tmp_path, system, number):
    frozen = FROZEN / f"{system}-{number}.sqlite"
    session = Session(shutil.copyfile(frozen, tmp_path / "old.armoury"))
    expected = json.loads(frozen.with_suffix(".json").read_bytes())
    assert holds(json.loads(campaign_json(session.campaign)), expected)
    add_someone(session)
    assert (session.trouble, version(session.file.path)) == (None, NOW)


def values_in(value):
    """The value, and all that it holds."""
    yield value
    if isinstance(value, Model | dict | tuple):
        for each in value if isinstance(value, tuple) else dict(value).values():
            yield from values_in(each)


@pytest.mark.parametrize("system", GAMES)
def test_the_current_format_is_frozen_with_everything_in_it(system):
    """A field that the frozen file lacks needs a new format, since the last release would refuse it."""
    frozen = FROZEN / f"{system}-{NOW}.sqlite"
    campaign = CampaignFile(frozen).load()
    assert json.loads(campaign_json(campaign)) == json.loads(frozen.with_suffix(".json").read_bytes())

    records = tuple(each for kind in campaign.records.values() for each in kind.values())
    held = [each for each in values_in(records) if isinstance(each, Model)]
    assert set(map(type, held)) == set(models_in(*campaign.system.record_types.values()))
    shared = set(models_in(Settings, Character, Weapon, Ability, Encounter, JournalEntry, History, FightStep))
    unset = {name for model in shared for name in model.model_fields} - {
        name
        for each in held
        for name, info in type(each).model_fields.items()
        if getattr(each, name) not in (info.default, {})
    }
    assert unset <= {"pieces", "category"}  # Some games have no pieces, or only one category of ability.

    steps = campaign.of(FightStep).values()
    assert [saved(fighting.fight_after(campaign, each)) for each in steps] == [each.state for each in steps]
    assert fighting.current(campaign).map


def test_reading_leaves_an_old_file_alone_and_writing_backs_it_up_then_migrates(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setitem(MIGRATIONS, NOW + 1, shout)
    monkeypatch.setitem(MIGRATIONS, NOW + 2, lambda each: each.execute("DROP TABLE extra"))
    session = Session(path)
    assert all(each.name.isupper() for each in session.campaign.characters.values())
    assert path.read_bytes() == before
    add_someone(session)
    (backup,) = backups_of(path)
    assert (backup.occasion, version(backup.path), version(path)) == (Occasion.MIGRATION, NOW, NOW + 2)
    assert Session(path).campaign.records == session.campaign.records


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setitem(MIGRATIONS, NOW + 1, shout)
    session = Session(path)
    monkeypatch.setitem(MIGRATIONS, NOW + 2, lambda each: each.execute("DROP TABLE absent"))
    add_someone(session)
    assert session.trouble
    with pytest.raises(FileError, match=r"old\.armoury"):
        Session(path)
    assert path.read_bytes() == before


def as_shown(campaign):
    """What the combat dialog shows of the fight, in the form of the frozen `shown` files."""
    fight, rules = fighting.current(campaign), campaign.system.combat
    foe = next(fight.foes_of(fight.actor))
    attacks = [
        each.within(fight, rules.situation()) for each in rules.attack.commands(fight, fight.actor, foe)
    ]
    return {
        "round": fight.round,
        "acting": fight.actor.name,
        "remarks": rules.remarks(fight),
        "fighters": {
            each.name: [each.resources(), *(condition.text for condition in each.statuses())]
            for each in fight.fighters
        },
        "attacks": {each.label: round(each.chance, 9) for each in attacks if not each.obstacle},
    }


def opened_fight(frozen, folder, source):
    path = folder / "old.armoury"
    if source == "file":
        return Session(shutil.copyfile(frozen, path))
    assert main(["new", str(path), "--system", frozen.name.removesuffix("-1-fight.sqlite")]) == 0
    assert main(["import", str(path), str(frozen.with_suffix(".json"))]) == 0
    return Session(path)


@pytest.mark.parametrize("source", ["file", "exported JSON"])
@pytest.mark.parametrize("system", GAMES_OF_FORMAT_1)
def test_a_format_1_fight_opens_whole_undoes_redoes_and_goes_on(tmp_path, system, source):
    """Each frozen fight has its last step undone. What it showed at every step was written by the release."""
    frozen = FROZEN / f"{system}-1-fight.sqlite"
    shown = json.loads(frozen.with_suffix(".shown.json").read_bytes())
    session = opened_fight(frozen, tmp_path, source)
    expected = json.loads(frozen.with_suffix(".json").read_bytes())
    if source != "file":  # The new campaign has the rest of the starter armoury too.
        expected = {key: expected[key] for key in ("characters", "fight", "house_rules")}
    assert holds(json.loads(campaign_json(session.campaign)), expected)
    playing = FightSession(session, lambda dice: dice.throw(Random(1)))
    playing.redo()
    for expected in reversed(shown):
        assert as_shown(session.campaign) == expected
        playing.undo()
    for expected in shown[1:-1]:
        playing.redo()
        assert as_shown(session.campaign) == expected

    playing.play_npcs()
    reopened = Session(session.file.path).campaign
    assert (session.trouble, version(session.file.path)) == (None, NOW)
    assert len(fighting.steps(reopened)) >= len(shown)
    assert as_shown(reopened) == as_shown(session.campaign) != shown[-2]
    assert all(step["log"] for step in json.loads(campaign_json(reopened))["fight"])
    ended = aftermath.settle(reopened, playing.fight, aftermath.Aftermath("Old fight")).applied_to(reopened)
    assert list(aftermath.kept_fights(ended)[0][1].log) == fighting.whole_log(reopened)


@pytest.mark.parametrize(
    ("system", "rules"),
    [("orkworld", {"maimed_body_fights_on": False}), ("primal-dawn", {"standard_difficulty": 6})],
)
def test_a_migrated_campaign_keeps_the_rules_that_it_was_played_by(tmp_path, system, rules):
    path = shutil.copyfile(FROZEN / f"{system}-1.sqlite", tmp_path / "old.armoury")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE settings SET fields = ?", ('{"house_rules": {}}',))
    assert rules.items() <= Session(path).campaign.house_rules.data().items()
    assert not rules.items() & new_campaign(system, "New").house_rules.data().items()


@pytest.mark.parametrize(
    ("system", "name"), [("orkworld", "Sling Stone"), ("mythmaster", "Sling"), ("primal-dawn", "Spear")]
)
def test_a_migrated_campaigns_one_handed_weapons_stay_so(tmp_path, system, name):
    campaign = Session(shutil.copyfile(FROZEN / f"{system}-1.sqlite", tmp_path / "old.armoury")).campaign
    anyone = campaign.profile(next(iter(campaign.characters)))
    assert anyone.hands_needed(unowned(named(campaign, name, Weapon))) == 1


def test_a_character_exported_before_bodies_still_replaces_the_old_one_whole(tmp_path, armoury):
    path, exported = tmp_path / "new.armoury", json.loads((FROZEN / "orkworld-1.json").read_bytes())
    armoury("new", path, "--system", "orkworld", "--sample")
    wolf = next(each for each in exported["characters"] if each["name"] == "Hungry Wolf")
    own = named(Session(path).campaign, "Hungry Wolf")
    sent = {**wolf, "id": own.id, "skills": {"Stealth": "Good"}}
    assert armoury("import", path, write_json(tmp_path / "wolf.json", characters=[sent])).status == 0
    after = named(Session(path).campaign, "Hungry Wolf")
    assert (list(after.skills), after.body) == (["Stealth"], "quadruped")
