"""One attack, with its exact odds and their reasons."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from armoury.core import matchup
from armoury.core.acing import AcingDice
from armoury.core.explained import Breakdown, Explained, Explanation, Figure, Share
from armoury.core.wording import fold, percent
from armoury.systems.primal_dawn import tables
from armoury.systems.primal_dawn.options import Circumstances, Situation
from armoury.systems.primal_dawn.profile import Guard, Profile, Wielded, damage_text
from armoury.systems.primal_dawn.records import ARMED_MELEE, Attacks, Role
from armoury.systems.primal_dawn.rolls import HIT, MISS, RAISE, damage_odds, hit_odds, with_bonus_die


class Outcome(NamedTuple):
    label: str
    severity: float | None
    harm: float


# fmt: off
OUTCOMES = {
    "miss":      Outcome("Miss",      None, 0),
    "unscathed": Outcome("Unscathed", 0.0,  0),
    "fatigue":   Outcome("Fatigue",   0.2,  0.5),
    "shaken":    Outcome("Shaken",    0.3,  0.5),
    "wounds_1":  Outcome("1 wound",   0.6,  1),
    "wounds_2":  Outcome("2 wounds",  0.8,  2),
    "wounds_3":  Outcome("3 or more", 1.0,  3),
}
# fmt: on


def shares_of(chances: Mapping[str, float]) -> list[Share]:
    return [
        Share(each.label, chances[key], each.severity) for key, each in OUTCOMES.items() if chances.get(key)
    ]


def with_reach(weapon: Wielded, guard: Guard) -> Explained:
    natural = weapon.item.stats.natural
    if weapon.role is Role.UNARMED and not natural:
        armed = any(not each.item.stats.short for each in guard.weapons)
        return guard.difficulty.plus(
            tables.BARE_HANDS_AGAINST_A_WEAPON * armed, "bare hands against a weapon"
        )
    outreached = (natural or weapon.role is not Role.POLEARMS) and any(
        each.role is Role.POLEARMS for each in guard.weapons
    )
    difficulty = guard.difficulty.plus(tables.AGAINST_A_POLEARM * outreached, "against a polearm")
    has_the_edge = weapon.role in ARMED_MELEE and guard.defenceless
    return difficulty.plus(tables.AGAINST_THE_UNARMED * has_the_edge, "against an unarmed foe")


class Figures(NamedTuple):
    """What an attack's dice are set against, and what is added to them."""

    attack: Explained
    difficulty: Explained
    damage_bonus: Explained

    @classmethod
    def of(
        cls,
        attacker: Profile,
        weapon: Wielded,
        penalties: Explained,
        guard: Guard,
        circumstances: Circumstances,
    ) -> Figures:
        is_ranged = weapon.role is Role.RANGED
        standard = attacker.rules.standard_difficulty
        difficulty = (
            Explained.start(standard, "Standard Difficulty") if is_ranged else with_reach(weapon, guard)
        )
        bonus = weapon.damage_bonus
        for name in dict.fromkeys(map(fold, circumstances.using)):
            modifier = attacker.modifiers.get(name)
            if modifier and modifier.attacks in (Attacks.ALL, Attacks.RANGED if is_ranged else Attacks.MELEE):
                difficulty = difficulty.plus(modifier.difficulty, modifier.name)
                bonus = bonus.plus(modifier.damage, modifier.name)
        return cls(penalties.plus(circumstances.modifier, "modifier"), difficulty, bonus)


@dataclass(frozen=True)
class Matchup(matchup.Matchup):
    attacker: Profile
    defender: Profile
    raised: float
    wielded: Wielded
    figures: Figures
    shaken: bool

    @classmethod
    def on_paper(cls, attacker: Profile, weapon: Wielded, defender: Profile, situation: Situation) -> Matchup:
        penalties = attacker.penalties(attacker.character.wounds, attacker.character.fatigue)
        figures = Figures.of(attacker, weapon, penalties, defender.guard(defender.in_hand), situation)
        return cls.of(attacker, weapon, defender, figures, situation.shaken)

    @classmethod
    def of(
        cls, attacker: Profile, weapon: Wielded, defender: Profile, figures: Figures, shaken: bool
    ) -> Matchup:
        hit, outcomes, raised = _odds(
            weapon.pool.dice,
            figures.difficulty.value - figures.attack.value,
            weapon.damage_dice,
            defender.toughness.value - figures.damage_bonus.value,
            shaken,
        )
        return cls(attacker, weapon.item, defender, hit, outcomes, raised, weapon, figures, shaken)

    @property
    def damage(self) -> str:
        return damage_text(self.wielded.damage_dice, self.figures.damage_bonus.value)

    @property
    def headline(self) -> str:
        return f"{self.damage} vs {self.defender.toughness.value}"

    @property
    def harm(self) -> float:
        return sum(OUTCOMES[key].harm * chance for key, chance in self.outcomes.items())

    @property
    def threat(self) -> float:
        return self.outcomes["wounds_1"] + self.outcomes["wounds_2"] + self.outcomes["wounds_3"]

    def shares(self) -> list[Share]:
        return shares_of(self.outcomes)

    def explain(self) -> Explanation:
        attack, difficulty, bonus = self.figures
        pool, toughness = self.wielded.pool, self.defender.toughness
        damage_reason = f"{self.weapon.stats.name}: {self.wielded.item.stats.damage}"
        figures = [
            Figure(
                "To hit", percent(self.hit, 1), f"{percent(self.raised, 1)} with a Raise, which adds a d6"
            ),
            Figure("Attack", pool.dice.name, ", ".join(filter(None, (pool.origin, attack.working())))),
            Figure("Difficulty", difficulty.text, difficulty.why()),
            Figure("Damage", self.damage, ", ".join(filter(None, (damage_reason, bonus.working())))),
            Figure("Toughness", toughness.text, toughness.why()),
        ]
        other = self.of(self.attacker, self.wielded, self.defender, self.figures, not self.shaken)
        breakdowns = [
            Breakdown("On a Shaken target" if each.shaken else "On a fresh target", each.shares())
            for each in (self, other)
        ]
        return Explanation(
            f"{self.attacker.label}: {self.title} against {self.defender.label}", figures, breakdowns
        )

    def json_fields(self) -> dict[str, Any]:
        return {
            "difficulty": self.figures.difficulty.value,
            "toughness": self.defender.toughness.value,
            "raise": self.raised,
        }


@lru_cache(maxsize=16384)
def _odds(
    attack: AcingDice, to_hit: int, damage: AcingDice, to_harm: int, shaken: bool
) -> tuple[float, Mapping[str, float], float]:
    """`to_hit` and `to_harm` are what the bare dice must reach."""
    strikes = hit_odds(attack, to_hit)
    outcomes = dict.fromkeys(OUTCOMES, 0.0) | {"miss": strikes.get(MISS, 0.0)}
    for strike, dice in ((HIT, damage), (RAISE, with_bonus_die(damage))):
        for outcome, chance in damage_odds(dice, to_harm, shaken).items():
            outcomes[outcome] = min(outcomes[outcome] + strikes.get(strike, 0.0) * chance, 1.0)
    return min(strikes.get(HIT, 0.0) + strikes.get(RAISE, 0.0), 1.0), outcomes, strikes.get(RAISE, 0.0)
