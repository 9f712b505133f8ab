"""One blow: the defences open to its target, and its exact odds with their reasons."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from armoury.core import matchup
from armoury.core.combat.space import NO_SHOT, Shot
from armoury.core.explained import Breakdown, Explained, Figure, Share
from armoury.core.hands import Hands
from armoury.core.items import Item
from armoury.core.ladder import TERRIBLE, rung
from armoury.core.ladder.fighter import COVER
from armoury.core.ladder.odds import degree_odds
from armoury.core.ladder.records import Situation
from armoury.core.remembering import remembered
from armoury.core.wording import signed
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.impact import impact
from armoury.systems.orkworld.injuries import describe, is_fatal
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Weapon
from armoury.systems.orkworld.rolls import DamageRow, injury_odds, share_of_zone, zone_odds
from armoury.systems.orkworld.scales import Injury, Location, Zone
from armoury.systems.orkworld.tables import BONUS_FOR_OLD_INJURY

_Rolls = tuple[int, int, bool]
"""The attack, the defence, and whether that is fixed."""
_OldInjuries = tuple[tuple[Location, Injury], ...]

_NAME = attrgetter("name")
_STEPS = tuple(enumerate(Injury))
# fmt: off
_TOWARDS_THE_END = {
    #           none  scratch  hurt  wound  maim  destroy
    Zone.LIMB: (0,    0.02,    0.05, 0.1,   0.45, 1),
    Zone.BODY: (0,    0.03,    0.08, 0.15,  0.45, 1),
    Zone.HEAD: (0,    0.03,    0.08, 0.15,  1,    1),
}
# fmt: on
"""How far each injury goes towards putting someone out, by our own reckoning."""
_DEGREES = {Zone.LIMB: "by 1–2", Zone.BODY: "by 3–4", Zone.HEAD: "by 5+"}


class _Odds(NamedTuple):
    hit: float
    outcomes: Mapping[str, float]
    zones: Mapping[Zone, float]


_NEVER = _Odds(0.0, {"miss": 1.0} | dict.fromkeys(Injury, 0.0), dict.fromkeys(Zone, 0.0))
_STOPPED = {Injury.NONE: 1.0}


class Edge(NamedTuple):
    """What a maneuver adds to the attack roll and to the damage roll."""

    name: str
    attack: int = 0
    damage: int = 0


NO_EDGE = Edge("")


class Defence(NamedTuple):
    level: Explained
    is_paid: bool = False
    """A point from the pool cancels the penalty for many defences, and this one then does not count."""

    @property
    def name(self) -> str:
        return self.level.origin + (", paying 1 point" if self.is_paid else "")


def is_braced_against(defender: Fighter, attacker: Fighter, weapon: Weapon) -> bool:
    return bool(defender.braced) and attacker.mounted and not (weapon.missile or defender.why_not_defend())


def defences(defender: Fighter, attacker: Fighter, weapon: Weapon) -> Sequence[Defence]:
    """Every way to meet the attack, the default first. Someone who cannot defend has one, which is fixed."""
    if reason := defender.why_not_defend():
        return [Defence(Explained.start(TERRIBLE, f"{reason}, so no roll:", rung))]
    profile, shifts = defender.profile, defender.defence_shifts
    if is_braced_against(defender, attacker, weapon):
        shifts += ((defender.braced, "braced"),)
    hands, crowding = None if weapon.missile else defender.hands, defender.crowding
    usual = _usual_defences(profile, hands)
    if not (shifts or crowding or defender.grounded):
        return usual
    levels = [defender.in_combat(each.level) for each in usual]
    for amount, reason in shifts:
        levels = [each.plus(amount, reason) for each in levels]
    if not crowding:
        return [Defence(each) for each in levels]
    found = [
        Defence(each.plus(crowding, f"for defence number {defender.defences + 1} this round"))
        for each in levels
    ]
    if defender.points:
        found.insert(0 if defender.has_spare_point else 1, Defence(levels[0], is_paid=True))
    return found


@remembered
def _usual_defences(profile: Profile, hands: Hands | None) -> list[Defence]:
    """Against a blow with their hands like that, or with None, against a missile."""
    return list(map(Defence, profile.melee_defences(hands) if hands else profile.dodges))


class Matchup(matchup.Matchup):
    attacker: Profile
    weapon: Item[Weapon]

    def __init__(
        self,
        attacker: Fighter,
        weapon: Item[Weapon],
        defender: Fighter,
        situation: Situation,
        edge: Edge = NO_EDGE,
        shot: Shot = NO_SHOT,
    ) -> None:
        ours, theirs, stats = attacker.profile, defender.profile, weapon.stats
        self.attacker, self.weapon, self.defender = ours, weapon, theirs
        self.attack = attacker.in_combat(ours.upright_attack(weapon))
        if attacker.fakes or edge.attack or shot.at_cover or situation.modifier:
            self.attack = (
                self.attack.plus(attacker.fakes.get(defender.id, 0), "for fooling them")
                .plus(edge.attack, edge.name)
                .plus(COVER if shot.at_cover else 0, "for cover")
                .plus(situation.modifier, "modifier")
            )
        self.ways_to_defend = defender.standing_first("defence", defences(defender, attacker, stats), _NAME)
        self.defence = self.ways_to_defend[0]
        self.damage_bonus = theirs.protected(ours.damage_bonus(stats).plus(edge.damage, edge.name))
        band = stats.range_of(shot.hexes, situation)
        self.impact = impact(stats, theirs.armour, theirs.character.size, band, ours.rules)
        self.is_possible = not (hands := stats.hands_needed) or hands <= attacker.usable_hands
        self._rolls = self.attack.value, self.defence.level.value, bool(defender.why_not_defend())
        self._old_injuries = tuple(injuries.items()) if (injuries := defender.injuries) else ()
        odds = _odds(self._rolls, self.impact.row, self.damage_bonus.value, self._old_injuries)
        self.hit, self.outcomes, self.zones = odds if self.is_possible else _NEVER

    def chance_of_degree(self, least: int) -> float:
        return sum(chance for degree, chance in degree_odds(*self._rolls).items() if degree >= least)

    @property
    def on_a_hit(self) -> str:
        return self.impact.headline_with(self.damage_bonus.value)

    @property
    def times_a_round(self) -> int:
        return 1 if self.weapon.stats.thrown or self.weapon.stats.reload else self.attacker.attacks

    @property
    def harm(self) -> float:
        return sum(step * self.outcomes[injury] for step, injury in _STEPS)

    @property
    def progress(self) -> float:
        if not (self.is_possible and self.impact.row):
            return 0.0
        return _progress(self._rolls, self.impact.row, self.damage_bonus.value, self._old_injuries)

    @property
    def threat(self) -> float:
        return self.outcomes[Injury.WOUND] + self.outcomes[Injury.MAIM] + self.outcomes[Injury.DESTROY]

    def shares(self) -> list[Share]:
        faces = self.impact.faces(self.damage_bonus.value)
        return [
            Share("Miss", self.outcomes["miss"], None),
            *(injury_share(injury, self.outcomes[injury], faces) for injury in Injury),
        ]

    def hit_rule(self) -> str:
        return "On 4dF each: beat the defence, and reach Poor"

    def roll_figures(self) -> list[Figure]:
        level, is_paid = self.defence
        payment = ". They pay a point, so take no penalty for many defences" if is_paid else ""
        return [Figure.of("Attack", self.attack), Figure("Defence", level.text, level.why() + payment)]

    def result_figures(self) -> list[Figure]:
        return self.impact.figures(self.damage_bonus)

    def breakdowns(self) -> list[Breakdown]:
        body = self.defender.character.body
        bonuses = ", ".join(
            f"{signed(BONUS_FOR_OLD_INJURY[injury])} on the {describe(at, injury, body)}"
            for at, injury in self._old_injuries
        )
        remark = f"The chances include a damage roll of {bonuses}." if bonuses and self.impact.row else ""
        zones = [Share(zone.label, self.zones[zone], 0.0, _DEGREES[zone]) for zone in Zone]
        return [
            Breakdown("Injury", [share for share in self.shares() if share.chance or share.note], remark),
            Breakdown("Location, by winning margin", zones),
        ]

    def json_fields(self) -> dict[str, Any]:
        return {
            "armour_effect": self.impact.effect,
            "potential": self.impact.potential,
            "locations": self.zones,
        }


def injury_share(injury: Injury, chance: float, faces: Mapping[Injury, str]) -> Share:
    label = "No injury" if injury is Injury.NONE else injury.label
    return Share(label, chance, injury.severity, f"d8: {faces[injury]}" if injury in faces else "")


@lru_cache(maxsize=16384)
def _odds(rolls: _Rolls, row: DamageRow | None, bonus: int, old: _OldInjuries) -> _Odds:
    miss, zones = zone_odds(*rolls)
    outcomes = dict(_NEVER.outcomes, miss=miss)
    blows = {0: 1 - miss}  # By what an old injury adds to the damage roll.
    for at, injury in old:
        chance, extra = zones[at.zone] * share_of_zone(at), BONUS_FOR_OLD_INJURY[injury]
        blows[0], blows[extra] = max(0.0, blows[0] - chance), blows.get(extra, 0.0) + chance
    for extra, chance in blows.items():
        for injury, given_hit in (injury_odds(row, bonus + extra) if row else _STOPPED).items():
            outcomes[injury] = min(outcomes[injury] + chance * given_hit, 1.0)
    return _Odds(1 - miss, outcomes, zones)


@lru_cache(maxsize=16384)
def _progress(rolls: _Rolls, row: DamageRow, bonus: int, old: _OldInjuries) -> float:
    def after(injury: Injury) -> Mapping[Injury, float]:
        return injury_odds(row, bonus + BONUS_FOR_OLD_INJURY[injury])

    # A weapon that could never kill, even by repeated blows to the head, makes no progress.
    worst = Injury.NONE
    for _ in Injury:
        worst = max([worst, *after(worst)], key=lambda each: each.step)
    if not is_fatal(Location.HEAD, worst):
        return 0.0
    total, old_injuries = 0.0, dict(old)
    for at in Location:
        worth, before = _TOWARDS_THE_END[at.zone], old_injuries.get(at, Injury.NONE)
        gains = (share * max(0, worth[x.step] - worth[before.step]) for x, share in after(before).items())
        total += zone_odds(*rolls)[1][at.zone] * share_of_zone(at) * sum(gains)
    return total
