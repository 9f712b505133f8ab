"""One blow: its figures with their reasons, its exact odds, and the same against any armour."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from armoury.core import matchup
from armoury.core.combat.space import IN_PLACE, Shot
from armoury.core.explained import Explained, Explanation, Figure, Share
from armoury.core.hands import SHIELD
from armoury.core.items import Item
from armoury.core.ladder import FAIR, GREAT, MEDIOCRE, POOR, TERRIBLE, rung
from armoury.core.ladder.fighter import COVER
from armoury.core.ladder.odds import degree_odds
from armoury.core.ladder.records import Range, Situation
from armoury.core.matchup import ArmourResult
from armoury.core.wording import signed, spans_from
from armoury.systems.fudge.fighter import Fighter, Profile, Stance
from armoury.systems.fudge.records import HouseRules, Shield, Weapon
from armoury.systems.fudge.wounds import HURT, INCAPACITATED, NAMES, OUTCOMES, SEVERITIES, Counts, wound_level

DIFFICULTIES = {Range.CLOSE: MEDIOCRE, Range.NORMAL: FAIR, Range.LONG: GREAT}
SHIELDS = {Shield.NONE: (0, 0), Shield.SMALL: (-1, 0), Shield.MEDIUM: (-1, -1), Shield.LARGE: (-2, -2)}
"""On an attack in melee, and on a missile."""
DODGING_A_SHOT = -2
ALL_OUT_ATTACK, LEFT_OPEN, ALL_OUT_DEFENCE = +1, +2, +2
_NEVER = {"miss": 1.0} | dict.fromkeys(OUTCOMES, 0.0)


def attack_level(attacker: Fighter, weapon: Item[Weapon], defender: Fighter) -> Explained:
    shield = defender.profile.character.shield if SHIELD in defender.hands.ready else Shield.NONE
    level = attacker.in_combat(attacker.profile.upright_attack(weapon))
    level = level.plus(ALL_OUT_ATTACK if attacker.stance is Stance.ATTACKING else 0, "all-out")
    return level.plus(SHIELDS[shield][weapon.stats.missile], f"for the {shield} shield")


def defence_level(defender: Fighter, weapon: Weapon) -> Explained:
    if not defender.fighting:
        return Explained.start(TERRIBLE, "Out of the fight, so no roll:", rung)
    skills = defender.profile.dodges if weapon.missile else defender.profile.melee_defences(defender.hands)
    level = defender.in_combat(skills[0])
    level = level.plus(DODGING_A_SHOT if weapon.missile and not weapon.thrown else 0, "against a shot")
    return level.plus(ALL_OUT_DEFENCE if defender.stance is Stance.DEFENDING else 0, "all-out")


@dataclass
class Matchup(matchup.Matchup):
    attacker: Profile
    attack: Explained
    defence: Explained
    least: int
    """What the attack's total must reach."""
    offensive: Explained
    defensive: Explained

    @classmethod
    def of(
        cls,
        attacker: Fighter,
        weapon: Item[Weapon],
        defender: Fighter,
        situation: Situation,
        levels: tuple[Explained, Explained] | None = None,
        shot: Shot = IN_PLACE.shot,
    ) -> Matchup:
        """`levels` are the attack and the defence, if the two are not alone and taking turns."""
        ours, theirs, stats = attacker.profile, defender.profile, weapon.stats
        attack, defence = levels or (attack_level(attacker, weapon, defender), defence_level(defender, stats))
        attack = attack.plus(COVER if shot.at_cover else 0, "for cover").plus(situation.modifier, "modifier")
        least = DIFFICULTIES[stats.range_of(shot.hexes, situation)] if stats.missile else POOR
        offensive, defensive = ours.offensive_factor(stats), theirs.defensive_factor
        offensive = offensive.plus(ALL_OUT_ATTACK if attacker.stance is Stance.ATTACKING else 0, "all-out")
        offensive = offensive.plus(LEFT_OPEN if defender.stance is Stance.ATTACKING else 0, "left open")
        is_possible = stats.hands_needed <= attacker.usable_hands
        rolls = attack.value, defence.value, not defender.fighting, least
        track = offensive.value - defensive.value, ours.rules.wound_from, ours.rules.grazes
        outcomes = _odds(rolls, track) if is_possible else _NEVER
        figures = attack, defence, least, offensive, defensive
        return cls(ours, weapon, theirs, 1 - outcomes["miss"], outcomes, is_possible, *figures)

    @property
    def factor(self) -> int:
        return self.offensive.value - self.defensive.value

    @property
    def headline(self) -> str:
        return f"Damage {signed(self.factor)}" if self.is_possible else matchup.CANNOT_HOLD

    @property
    def progress(self) -> float:
        return sum(worth * self.outcomes[key] for worth, key in zip(SEVERITIES, OUTCOMES, strict=True))

    harm = progress

    @property
    def threat(self) -> float:
        return min(1.0, sum(self.outcomes[key] for key in OUTCOMES[HURT:]))

    def shares(self) -> list[Share]:
        hits = (
            Share(NAMES[level], self.outcomes[OUTCOMES[level]], SEVERITIES[level], f"by {each}")
            for level, each in margins(self.factor, self.attacker.rules).items()
        )
        return [Share("Miss", self.outcomes["miss"], None), *hits]

    def hit_rule(self) -> str:
        return f"On 4dF each: beat the defence, and reach {rung(self.least)}"

    def roll_figures(self) -> list[Figure]:
        return [Figure.of("Attack", self.attack), Figure.of("Defence", self.defence)]

    def result_figures(self) -> list[Figure]:
        return _factors(self.offensive, self.defensive)

    def json_fields(self) -> dict[str, Any]:
        return {"factor": self.factor}


def margins(factor: int, rules: HouseRules) -> dict[int, str]:
    """For each level of wound that a hit can give, the winning margins that give it, such as "3–4"."""
    bands, found = _bands(factor, rules), dict[int, list[str]]()
    for level, text in zip(bands.values(), spans_from(list(bands)), strict=True):
        found.setdefault(level, []).append(text)
    return {level: ", ".join(found[level]) for level in sorted(found)}


def _bands(factor: int, rules: HouseRules) -> dict[int, int]:
    """Each margin at which the wound changes, with its level from there on."""
    every = range(1, max(2, rules.wound_from[-1] - factor) + 1)
    runs = groupby(every, lambda margin: wound_level(margin, factor, rules.wound_from, rules.grazes))
    return {next(run): level for level, run in runs}


def against_armour(title: str, offensive: Explained, defensive: Explained, rules: HouseRules) -> ArmourResult:
    bands = _bands(factor := offensive.value - defensive.value, rules)
    hurts, fells = (next(by for by in bands if bands[by] >= level) for level in (HURT, INCAPACITATED))
    each_wound = [Figure(NAMES[level], f"by {text}", "") for level, text in margins(factor, rules).items()]
    explain = partial(Explanation, title, [*_factors(offensive, defensive), *each_wound], [])
    return ArmourResult(signed(factor), [f"Hurt by {hurts}", f"out by {fells}"], min(1, 2 / fells), explain)


def _factors(offensive: Explained, defensive: Explained) -> list[Figure]:
    damage = Figure("Damage", signed(offensive.value - defensive.value), "Added to the winning margin")
    return [Figure.of("Offensive factor", offensive), Figure.of("Defensive factor", defensive), damage]


@lru_cache(maxsize=16384)
def _odds(rolls: tuple[int, int, bool, int], track: tuple[int, Counts, bool]) -> Mapping[str, float]:
    outcomes = dict(_NEVER, miss=0.0)
    for margin, chance in degree_odds(*rolls).items():
        key = OUTCOMES[wound_level(margin, *track)] if margin else "miss"
        outcomes[key] = min(1.0, outcomes[key] + chance)
    return outcomes
