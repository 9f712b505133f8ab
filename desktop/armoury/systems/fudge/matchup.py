"""One blow: its figures with their reasons, its exact odds, and the same against any armour."""

from collections.abc import Mapping
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from armoury.core import matchup
from armoury.core.campaign import Campaign
from armoury.core.combat.space import NO_SHOT, Shot
from armoury.core.explained import Explained, Explanation, Figure, Share
from armoury.core.hands import SHIELD
from armoury.core.items import Item
from armoury.core.ladder import FAIR, GREAT, MEDIOCRE, POOR, TERRIBLE, rung
from armoury.core.ladder.fighter import COVER
from armoury.core.ladder.odds import degree_odds
from armoury.core.ladder.records import Range, Situation
from armoury.core.matchup import ArmourResult, armour_levels
from armoury.core.wording import signed, spans_from
from armoury.systems.fudge.fighter import Fighter, Profile, Stance
from armoury.systems.fudge.records import ChartOptions, HouseRules, Shield, Weapon
from armoury.systems.fudge.wounds import HURT, INCAPACITATED, NAMES, OUTCOMES, SEVERITIES, Counts, wound_level

DIFFICULTIES = {Range.CLOSE: MEDIOCRE, Range.NORMAL: FAIR, Range.LONG: GREAT}
SHIELDS = {Shield.NONE: (0, 0), Shield.SMALL: (-1, 0), Shield.MEDIUM: (-1, -1), Shield.LARGE: (-2, -2)}
"""On an attack in melee, and on a missile."""
DODGING_A_SHOT = -2
TO_ATTACK, TO_DEFENCE, LEFT_OPEN = {Stance.ATTACKING: +1}, {Stance.DEFENDING: +2}, {Stance.ATTACKING: +2}
"""What going all-out adds: to skill and damage, to defence, and to the damage of a foe's hit."""
_NEVER = {"miss": 1.0} | dict.fromkeys(OUTCOMES, 0.0)


def attack_level(attacker: Fighter, weapon: Item[Weapon], defender: Fighter) -> Explained:
    level = attacker.in_combat(attacker.profile.upright_attack(weapon))
    level = level.plus(TO_ATTACK.get(attacker.stance, 0), "all-out")
    shield = defender.profile.character.shield
    if (penalty := SHIELDS[shield][weapon.stats.missile]) and SHIELD in defender.hands.ready:
        return level.plus(penalty, f"for the {shield} shield")
    return level


def defence_level(defender: Fighter, weapon: Weapon) -> Explained:
    if not defender.fighting:
        return Explained.start(TERRIBLE, "Out of the fight, so no roll:", rung)
    skills = defender.profile.dodges if weapon.missile else defender.profile.melee_defences(defender.hands)
    level = defender.in_combat(skills[0])
    level = level.plus(DODGING_A_SHOT if weapon.missile and not weapon.thrown else 0, "against a shot")
    return level.plus(TO_DEFENCE.get(defender.stance, 0), "all-out")


class Matchup(matchup.Matchup):
    attacker: Profile

    def __init__(
        self,
        attacker: Fighter,
        weapon: Item[Weapon],
        defender: Fighter,
        situation: Situation,
        levels: tuple[Explained, Explained] | None = None,
        shot: Shot = NO_SHOT,
    ) -> None:
        """`levels` are the attack and the defence, if the two are not alone and taking turns."""
        ours, theirs, stats = attacker.profile, defender.profile, weapon.stats
        self.attacker, self.weapon, self.defender = ours, weapon, theirs
        attack, defence = levels or (attack_level(attacker, weapon, defender), defence_level(defender, stats))
        attack = attack.plus(COVER if shot.at_cover else 0, "for cover").plus(situation.modifier, "modifier")
        self.least = DIFFICULTIES[stats.range_of(shot.hexes, situation)] if stats.missile else POOR
        """What the attack's total must reach."""
        offensive, defensive = ours.offensive_factor(weapon), theirs.defensive_factor
        if attacker.stance in TO_ATTACK or defender.stance in LEFT_OPEN:
            offensive = offensive.plus(TO_ATTACK.get(attacker.stance, 0), "all-out")
            offensive = offensive.plus(LEFT_OPEN.get(defender.stance, 0), "left open")
        self.attack, self.defence, self.offensive, self.defensive = attack, defence, offensive, defensive
        self.factor = offensive.value - defensive.value
        self.is_possible = stats.hands_needed <= attacker.usable_hands
        rolls = attack.value, defence.value, not defender.fighting, self.least
        track = self.factor, ours.rules.wound_from, ours.rules.grazes
        self.outcomes = _odds(rolls, track) if self.is_possible else _NEVER
        self.hit = 1 - self.outcomes["miss"]

    @property
    def on_a_hit(self) -> str:
        return f"Damage {signed(self.factor)}"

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


def chart_row(
    campaign: Campaign, weapon: Item[Weapon], options: ChartOptions, wielder: Profile | None
) -> list[ArmourResult]:
    stats, rules, row = weapon.stats, campaign.rules_as(HouseRules), []
    unheld = Explained.start(stats.factor, stats.name, signed).plus(options.muscle * stats.muscle, "wielder")
    offensive = wielder.offensive_factor(weapon) if wielder else unheld
    for armour in armour_levels(campaign):
        defensive = Explained.start(armour, "Armour", signed).plus(options.capacity, "target")
        bands = _bands(factor := offensive.value - defensive.value, rules)
        hurts, fells = (next(by for by in bands if bands[by] >= level) for level in (HURT, INCAPACITATED))
        title = f"{weapon.label} against armour of {signed(armour)}"
        details = [f"Hurt by {hurts}", f"out by {fells}"]
        explain = partial(_explain_hit, title, offensive, defensive, rules)
        row.append(ArmourResult(signed(factor), details, min(1, 2 / fells), explain))
    return row


def _explain_hit(title: str, offensive: Explained, defensive: Explained, rules: HouseRules) -> Explanation:
    found = margins(offensive.value - defensive.value, rules)
    wounds = [Figure(NAMES[level], f"by {text}", "") for level, text in found.items()]
    return Explanation(title, [*_factors(offensive, defensive), *wounds], [])


def _factors(offensive: Explained, defensive: Explained) -> list[Figure]:
    damage = Figure("Damage", signed(offensive.value - defensive.value), "Added to the winning margin")
    return [Figure.of("Offensive factor", offensive), Figure.of("Defensive factor", defensive), damage]


@lru_cache(maxsize=16384)
def _odds(rolls: tuple[int, int, bool, int], track: tuple[int, Counts, bool]) -> Mapping[str, float]:
    outcomes, (factor, wound_from, grazes) = dict(_NEVER, miss=0.0), track
    for margin, chance in degree_odds(*rolls).items():
        key = OUTCOMES[wound_level(margin, factor, wound_from, grazes)] if margin else "miss"
        outcomes[key] += chance
    outcomes[key] = min(1.0, outcomes[key])  # Rounding can carry a certainty past 1.
    return outcomes
