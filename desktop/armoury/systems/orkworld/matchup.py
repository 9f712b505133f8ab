"""One basic attack, with its exact odds and their reasons."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from armoury.core import matchup
from armoury.core.explained import Breakdown, Explained, Explanation, Figure, Share
from armoury.core.items import Item
from armoury.core.wording import percent, signed
from armoury.systems.orkworld.impact import Impact, impact, weapon_bonus
from armoury.systems.orkworld.injuries import Injuries, cannot_hold, describe
from armoury.systems.orkworld.options import Situation
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Weapon
from armoury.systems.orkworld.rolls import DamageRow, degree_odds, injury_odds, location_odds
from armoury.systems.orkworld.scales import Injury, Location, Range, Zone
from armoury.systems.orkworld.tables import BONUS_FOR_OLD_INJURY

NO_HANDS = "Neither arm can hold a weapon"
_STEPS = tuple(enumerate(Injury))
_DEGREES = {Zone.LIMB: "by 1–2", Zone.BODY: "by 3–4", Zone.HEAD: "by 5+"}


class _Odds(NamedTuple):
    hit: float
    outcomes: Mapping[str, float]
    zones: Mapping[str, float]


_NEVER = _Odds(0.0, {"miss": 1.0} | dict.fromkeys(Injury, 0.0), dict.fromkeys(Zone, 0.0))


class Figures(NamedTuple):
    """All that an attack's odds depend on, besides the weapon's impact."""

    attack: Explained
    defence: Explained
    damage_bonus: Explained
    old_injuries: Injuries
    helpless: bool = False
    """The defence is a fixed total, not a roll."""
    usable: bool = True


@dataclass(frozen=True)
class Matchup(matchup.Matchup):
    weapon: Item[Weapon]
    zones: Mapping[str, float]
    figures: Figures
    impact: Impact

    @classmethod
    def on_paper(
        cls, attacker: Profile, weapon: Item[Weapon], defender: Profile, situation: Situation
    ) -> Matchup:
        """The first attack of a round, between two characters as their sheets have them."""
        stats = weapon.stats
        figures = Figures(
            attacker.attack(stats).plus(situation.modifier, "modifier"),
            defender.missile_defence if stats.missile else defender.melee_defence,
            weapon_bonus(stats),
            defender.character.injuries,
            usable=stats.natural or not cannot_hold(attacker.character.injuries),
        )
        return cls.of(attacker, weapon, defender, situation.range, figures)

    @classmethod
    def of(
        cls, attacker: Profile, weapon: Item[Weapon], defender: Profile, distance: Range, figures: Figures
    ) -> Matchup:
        attack, defence, bonus, old, helpless, usable = figures
        result = impact(weapon.stats, defender.armour, defender.character.size, distance, attacker.rules)
        chances = (
            _odds(attack.value, defence.value, helpless, result.row, bonus.value, tuple(old.items()))
            if usable
            else _NEVER
        )
        return cls(attacker, weapon, defender, *chances, figures, result)

    def chance_of_degree(self, least: int) -> float:
        degrees = degree_odds(self.figures.attack.value, self.figures.defence.value, self.figures.helpless)
        return sum(chance for degree, chance in degrees.items() if degree >= least)

    @property
    def headline(self) -> str:
        return (
            self.impact.headline_with(self.figures.damage_bonus.value)
            if self.figures.usable
            else "Cannot hold it"
        )

    @property
    def harm(self) -> float:
        return sum(step * self.outcomes[injury] for step, injury in _STEPS)

    @property
    def threat(self) -> float:
        return self.outcomes[Injury.WOUND] + self.outcomes[Injury.MAIM] + self.outcomes[Injury.DESTROY]

    def shares(self) -> list[Share]:
        faces = self.impact.faces(self.figures.damage_bonus.value)
        return [
            Share("Miss", self.outcomes["miss"], None),
            *(injury_share(injury, self.outcomes[injury], faces) for injury in Injury),
        ]

    def explain(self) -> Explanation:
        attack, defence, bonus, old_injuries, _, usable = self.figures
        hit_reason = "On 4dF each: beat the defence, and reach Poor"
        figures = [
            Figure("To hit", percent(self.hit, 1), hit_reason if usable else NO_HANDS),
            Figure("Attack", attack.text, attack.why()),
            Figure("Defence", defence.text, defence.why()),
            *self.impact.figures(bonus),
        ]
        bonuses = ", ".join(
            f"{signed(BONUS_FOR_OLD_INJURY[injury])} on the {describe(location, injury)}"
            for location, injury in old_injuries.items()
        )
        zones = [Share(zone.label, self.zones[zone], 0.0, _DEGREES[zone]) for zone in Zone]
        return Explanation(
            f"{self.attacker.label}: {self.title} against {self.defender.label}",
            figures,
            [
                Breakdown(
                    "Injury",
                    [share for share in self.shares() if share.chance or share.note],
                    f"The chances include a damage roll of {bonuses}." if bonuses and self.impact.row else "",
                ),
                Breakdown("Location, by winning margin", zones),
            ],
        )

    def json_fields(self) -> dict[str, Any]:
        return {
            "armour_effect": self.impact.effect,
            "potential": self.impact.potential,
            "locations": self.zones,
        }


def injury_share(injury: Injury, chance: float, faces: Mapping[Injury, str]) -> Share:
    label = "No injury" if injury is Injury.NONE else injury.label
    return Share(label, chance, injury.severity, f"d8: {faces[injury]}" if injury in faces else "")


def with_old_injury(bonus: Explained, location: Location, old_injury: Injury) -> Explained:
    return bonus.plus(BONUS_FOR_OLD_INJURY[old_injury], describe(location, old_injury))


@lru_cache(maxsize=16384)
def _odds(
    attack: int,
    defence: int,
    helpless: bool,
    row: DamageRow | None,
    bonus: int,
    old: tuple[tuple[Location, Injury], ...],
) -> _Odds:
    outcomes, zones = dict(_NEVER.outcomes, miss=0.0), dict(_NEVER.zones)
    old_injuries = dict(old)
    for location, chance in location_odds(attack, defence, helpless).items():
        if location is None:
            outcomes["miss"] = chance
            continue
        zones[location.zone] += chance
        here = bonus
        if location in old_injuries:
            here = with_old_injury(Explained.start(bonus), location, old_injuries[location]).value
        for injury, given_hit in (injury_odds(row, here) if row else {Injury.NONE: 1.0}).items():
            outcomes[injury] += chance * given_hit
    # Rounding in the sums can take a certainty a hair past 1.
    return _Odds(
        1.0 - outcomes["miss"],
        {key: min(chance, 1.0) for key, chance in outcomes.items()},
        {key: min(chance, 1.0) for key, chance in zones.items()},
    )
