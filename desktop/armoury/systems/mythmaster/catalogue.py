"""Mythmaster's Armoury page: its tables, the editor of a weapon's uses, and trying a piece with a crew."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from armoury.core.catalogue import (
    Catalogue,
    EntryColumn,
    EntryLayout,
    GridColumn,
    GridList,
    Trial,
    TrialResult,
)
from armoury.core.explained import Explained, Explanation, Figure
from armoury.core.records import Entry
from armoury.core.wording import percent, signed
from armoury.systems.mythmaster.artillery import Battery, ring_damage, rings
from armoury.systems.mythmaster.entries import NEW_USE, Ability, Armour, Artillery, Kind, Use, Weapon
from armoury.systems.mythmaster.fighter import Fighter
from armoury.systems.mythmaster.matchup import after_protection, ranked_defences
from armoury.systems.mythmaster.profile import Profile

_KINDS = list(Kind)
_RANGED = [kind for kind in Kind if kind.is_ranged]


def _skills(weapon: Weapon) -> str:
    return ", ".join(use.skill for use in weapon.uses)


def _describe(entry: Entry) -> str:
    if isinstance(entry, Armour):
        return f"Protect {entry.protect}, bulk {entry.bulk}"
    return _skills(entry) if isinstance(entry, Weapon) else ""


def _attack_column(kind: Kind) -> EntryColumn:
    def attacks(weapon: Weapon) -> list[tuple[int, int]]:
        return [
            (use.attacks[kind].damage, use.attacks[kind].adjust) for use in weapon.uses if kind in use.attacks
        ]

    return EntryColumn(
        kind.label,
        lambda weapon: ", ".join(f"{signed(adjust)} / {damage}" for damage, adjust in attacks(weapon)),
        lambda weapon: max(attacks(weapon), default=(-1, 0)),
    )


def _cell(use: Mapping[str, Any], kind: Kind, key: str) -> object:
    return use["block"].get(kind) if key == "block" else use["attacks"].get(kind, {}).get(key)


def _with_cell(use: Mapping[str, Any], kind: Kind, key: str, text: str | None) -> dict[str, Any]:
    """An empty damage removes the attack, and an empty block the block. Any other figure creates it."""
    new = deepcopy(dict(use))
    if key == "block":
        new["block"][kind] = text
    elif text is not None:
        fresh = {"damage": 0, "max_range": "1 x Physical"} if kind.is_ranged else {"damage": 0}
        new["attacks"].setdefault(kind, fresh)[key] = text
    elif key == "damage":
        new["attacks"][kind] = None
    else:
        new["attacks"].get(kind, {}).pop(key, None)
    return new | {
        part: {k: v for k, v in new[part].items() if v is not None} for part in ("attacks", "block")
    }


def _trial(piece: Artillery, crew: Sequence[Profile], target: Profile | None) -> TrialResult:
    battery, protection = Battery(piece, crew), target.protection.value if target else 0
    blows = [
        after_protection(Explained.start(ring_damage(piece, ring), "Blast"), protection)
        for ring in rings(piece)
    ]
    effect = f", and {piece.effect}" if piece.effect else ""
    inner = f"Rings 0–{piece.radius}" if piece.radius else "Impact"
    figures = [
        *battery.figures(),
        *([_to_hit(battery, target)] if battery.can_fire and target else []),
        Figure(inner, blows[0].text + effect, blows[0].why()),
        *(Figure(f"Ring {n}", blow.text, blow.why()) for n, blow in enumerate(blows) if n > piece.radius),
    ]
    against = f"that {target.label} takes ({target.summary()})" if target else "before Protection"
    return TrialResult(
        Explanation(piece.name, figures, []),
        [each.value for each in blows],
        target.character.health if target else piece.damage,
        f"The damage {against} in each ring of hexes, if the shot beats their defence.",
    )


def _to_hit(battery: Battery, target: Profile) -> Figure:
    gunner, level = battery.crew[0], battery.attack.value
    for defence, chance in ranked_defences(gunner, level, True, Fighter.fresh(target), Kind.READY):
        return Figure("To hit", percent(chance, 1), f"Against {defence.name}: {defence.roll.why()}")
    return Figure("To hit", "100%", "Unconscious")


_USES = GridList(
    noun="use",
    member_type=Use,
    new=NEW_USE,
    rows=_KINDS,
    columns=[
        GridColumn("adjust", "Attack", _KINDS),
        GridColumn("damage", "Damage", _KINDS),
        GridColumn("block", "Block", _KINDS),
        GridColumn("min_range", "Min", _RANGED),
        GridColumn("max_range", "Max range", _RANGED, width=104),
    ],
    cell=_cell,
    with_cell=_with_cell,
    hint="Leave Damage empty for no such attack, and Block empty for no such block.",
)
_CREWS = EntryColumn(
    "Crew: full, min, transport", lambda each: f"{each.full_crew}, {each.min_crew}, {each.transport_crew}"
)
_RANGE = EntryColumn("Range", lambda each: f"{each.min_range}–{each.max_range}", lambda each: each.max_range)

CATALOGUE = Catalogue(
    _describe,
    chart_caption="Damage after Protection, for each kind of attack",
    note=(
        "Most starter figures are house figures, not the game's own. Replace them from your rulebook; "
        "the manual lists the few that are the game's. Attacks read as adjustment / damage."
    ),
    layouts={
        Weapon.kind: EntryLayout(
            [EntryColumn("Skills", _skills), "bulk", "effect", *map(_attack_column, Kind)],
            {"uses": _USES},
            430,
        ),
        Ability.kind: EntryLayout(["effects"]),
        Armour.kind: EntryLayout(form_width=370),
        Artillery.kind: EntryLayout(
            [_CREWS, _RANGE, "refire", "redc", "attack_penalty", "damage", "effect", "radius", "indirect"]
        ),
    },
    trial=Trial("Crew a piece", _trial),
)
