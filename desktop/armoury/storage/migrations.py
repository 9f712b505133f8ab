"""The steps that bring an older campaign file up to date.

Add one whenever a release would store something that the one before could misread, and then freeze a file
of the new format with `python -m tests.storage.freeze`. A step works on the stored JSON, never on the
records, since those change. This is the one place outside a game's folder that may name the game.
"""

import json
from collections.abc import Callable
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from armoury.core.wording import fold

FIRST_FORMAT = 1

_HOUSE_RULES_OF_FORMAT_1: dict[str, dict[str, object]] = {
    "orkworld": {"maimed_body_fights_on": False, "skill_levels": None},
    "primal-dawn": {"standard_difficulty": 6, "starting_points": None},
}
_ONE_HANDED_STARTER_WEAPONS = {
    "orkworld": ("weapon-sling-stone",),
    "mythmaster": ("weapon-sling",),
    "primal-dawn": ("weapon-sling", "weapon-spear", "weapon-lance", "weapon-mace"),
}
"""Those that would otherwise be taken for two-handed, and stop working beside a shield."""
_PERKS_WITH_RULES = {"ability-weapon-mastery": "Weapon Mastery", "ability-ranged-parry": "Ranged Parry"}


def _to_format_2(connection: Connection) -> None:
    """Weapons gain hands, perks become abilities, and some house rules gain new defaults.

    The campaign is kept playing as it did.
    """
    (game,) = connection.execute("SELECT system FROM header").fetchone() or ("",)

    def keep_house_rules(settings: dict[str, Any]) -> None:
        settings["house_rules"] = _HOUSE_RULES_OF_FORMAT_1.get(game, {}) | settings["house_rules"]

    def take_one_hand(weapon: dict[str, Any]) -> None:
        for use in weapon.get("uses", [weapon]):
            use["hands"] = 1

    _edit_row(connection, "settings", "campaign", keep_house_rules)
    for weapon_id in _ONE_HANDED_STARTER_WEAPONS.get(game, ()):
        _edit_row(connection, "weapons", weapon_id, take_one_hand)
    for table in ("abilities", "gear", "journal", "histories"):
        connection.execute(
            f"CREATE TABLE {table} (id VARCHAR NOT NULL, position INTEGER NOT NULL, "
            "name VARCHAR NOT NULL, fields VARCHAR NOT NULL, PRIMARY KEY (id))"
        )
    if game == "mythmaster":
        _make_perks_abilities(connection)


def _make_perks_abilities(connection: Connection) -> None:
    """Ids come from the names, since a file is migrated once to be read and again to be written."""
    abilities = {fold(name): (id_, name) for id_, name in _PERKS_WITH_RULES.items()}

    def ability_for(perk: str) -> str:
        id_ = f"ability-{sha256(fold(perk).encode()).hexdigest()[:16]}"
        return abilities.setdefault(fold(perk), (id_, perk))[0]

    def carry_perks(character: dict[str, Any]) -> None:
        ids = dict.fromkeys(map(ability_for, character.pop("perks")))
        character["abilities"] = [{"id": id_, "base": id_} for id_ in ids]

    def list_perks(species: dict[str, Any]) -> None:
        for perk in species["perks"]:
            ability_for(perk)

    for table, edit in (("characters", carry_perks), ("species", list_perks)):
        for (id_,) in connection.execute(f"SELECT id FROM {table} ORDER BY id").fetchall():
            _edit_row(connection, table, id_, edit)
    for position, (id_, name) in enumerate(abilities.values(), 1):
        connection.execute("INSERT INTO abilities VALUES (?, ?, ?, '{}')", (id_, position, name))


def _edit_row(connection: Connection, table: str, id_: str, edit: Callable[[dict[str, Any]], None]) -> None:
    """A row that is missing or damaged is left alone, and reading the campaign then reports any damage."""
    row = connection.execute(f"SELECT fields FROM {table} WHERE id = ?", (id_,)).fetchone()
    try:
        fields = json.loads(row[0])
        edit(fields)
    except (ValueError, TypeError, KeyError, AttributeError):
        return
    connection.execute(f"UPDATE {table} SET fields = ? WHERE id = ?", (json.dumps(fields), id_))


MIGRATIONS: dict[int, Callable[[Connection], None]] = {2: _to_format_2}
"""Each step, under the number of the format that it makes from the one before."""


def current_format() -> int:
    return max(MIGRATIONS, default=FIRST_FORMAT)


def format_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: Connection) -> None:
    """Call inside a transaction, so that a file is either wholly migrated or untouched."""
    for number in range(format_of(connection) + 1, current_format() + 1):
        MIGRATIONS[number](connection)
        connection.execute(f"PRAGMA user_version = {number}")


def upgraded_fight(game: str, state: dict[str, Any]) -> dict[str, Any]:
    """A saved step of a fight, as it would be saved today.

    Steps are upgraded as they are read, not in the file, because they also arrive in campaign JSON.
    """
    if "format" in state:
        return state
    try:
        lists = {
            key: [dict(each) for each in state.get(key, ())] for key in ("fighters", "departed", "absent")
        }
        for fighter in (each for fighters in lists.values() for each in fighters):
            if game == "orkworld":
                _upgrade_orkworld_fighter(fighter, state.get("round", 0))
            elif game == "mythmaster":
                names = enumerate(fighter.get("named_conditions", ()))
                named = ({"id": f"named-{number}", "name": name[:200]} for number, name in names)
                fighter["changed_conditions"] = {each["id"]: each for each in named}
            elif game == "primal-dawn":
                fighter["holds"] = sum(each.get("grappled_by") == fighter["id"] for each in lists["fighters"])
    except (KeyError, TypeError, ValueError, AttributeError):
        return state  # Reading it then reports the damage.
    return state | lists


def _upgrade_orkworld_fighter(fighter: dict[str, Any], this_round: int) -> None:
    """Format 1 listed the turn's maneuvers by name, and had no grip for a shield."""
    done, injuries = set(fighter.get("done", ())), fighter.get("fresh", {})
    moves = {"zha (charge)", "leap", "kick on", "fast turn", "ride 'em down!", "pick up"}
    fighter |= {
        "fresh_injuries": injuries,
        "prone": fighter.get("fallen", False),
        "has_had_turn": fighter.get("turn_ended", 0) >= this_round,
        "has_acted": bool(done),
        "has_moved": bool(done & moves),
        "defenceless": "After a Mighty Blow" if "mighty blow" in done else "",
        "attackless": "In a Defensive Stance" if "defensive stance" in done else "",
        "braced": 2 if "brace" in done else 0,
    }
    shield_arm = "right arm" if fighter.get("shield_in_other_hand") else "left arm"
    if injuries.get(shield_arm) in ("maim", "destroy"):
        fighter["grips"] = {**fighter.get("grips", {}), "shield": "on the ground"}
