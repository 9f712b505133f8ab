"""One attack, with its exact odds and their reasons."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple

from armoury.core import matchup
from armoury.core.acing import AcingDice
from armoury.core.combat.space import NO_SHOT, Shot
from armoury.core.explained import Breakdown, Explained, Figure, Share
from armoury.core.wording import fold, percent
from armoury.systems.primal_dawn.fighter import VULNERABLE, Fighter, Hindrance
from armoury.systems.primal_dawn.options import Circumstances
from armoury.systems.primal_dawn.profile import Guard, Profile, Wielded, damage_text
from armoury.systems.primal_dawn.records import ARMED_MELEE, Attacks, Modifier, Role
from armoury.systems.primal_dawn.rolls import HIT, MISS, RAISE, damage_odds, hit_odds, with_bonus_die

_WORTH_OF_A_TURN = 0.15
"""To tactics, as a share of putting someone out."""
AIM_BONUS = +2
BARE_HANDS_AGAINST_A_WEAPON = +2
AGAINST_A_POLEARM = +2
AGAINST_THE_UNARMED = -2
LIGHT_COVER = Modifier.model_construct(name="Light cover", difficulty=+1)
SHOOTING_IN_MELEE = Modifier.model_construct(name="Shooting while in melee", difficulty=+2)
LONG_RANGE = Modifier.model_construct(name="Long range", difficulty=+2)
MOUNTED_CHARGE = Modifier.model_construct(
    name="Mounted charge", damage=+5, attacks=Attacks.MELEE, mounted=True
)
_BUILT_IN = {fold(each.name): each for each in (LIGHT_COVER, SHOOTING_IN_MELEE, LONG_RANGE, MOUNTED_CHARGE)}
"""Those that a fight applies by itself. An entry of the same name in the armoury takes the place of one."""


_FOR_SHOTS = [fold(each.name) for each in (LIGHT_COVER, SHOOTING_IN_MELEE, LONG_RANGE)]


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
_NEVER = 0.0, dict.fromkeys(OUTCOMES, 0.0) | {"miss": 1.0}, 0.0


def shares_of(chances: Mapping[str, float]) -> list[Share]:
    return [
        Share(each.label, chances[key], each.severity) for key, each in OUTCOMES.items() if chances.get(key)
    ]


def with_reach(weapon: Wielded, guard: Guard) -> Explained:
    natural = weapon.item.stats.natural
    if weapon.role is Role.UNARMED and not natural:
        armed = any(not each.item.stats.short for each in guard.weapons)
        return guard.difficulty.plus(
            BARE_HANDS_AGAINST_A_WEAPON if armed else 0, "bare hands against a weapon"
        )
    outreached = (natural or weapon.role is not Role.POLEARMS) and any(
        each.role is Role.POLEARMS for each in guard.weapons
    )
    difficulty = guard.difficulty.plus(AGAINST_A_POLEARM if outreached else 0, "against a polearm")
    has_the_edge = weapon.role in ARMED_MELEE and guard.defenceless
    return difficulty.plus(AGAINST_THE_UNARMED if has_the_edge else 0, "against an unarmed foe")


def modifiers_on(attacker: Profile, weapon: Wielded, circumstances: Circumstances) -> list[Modifier]:
    """Those chosen that apply to this kind of attack."""
    kinds = Attacks.ALL, Attacks.RANGED if weapon.role is Role.RANGED else Attacks.MELEE
    chosen = (
        attacker.modifiers.get(name) or _BUILT_IN.get(name)
        for name in dict.fromkeys(map(fold, circumstances.using))
    )
    return [each for each in chosen if each and each.attacks in kinds]


def _from_the_ground(attacker: Profile, weapon: Wielded, shot: Shot) -> list[Modifier]:
    is_long = shot.hexes > weapon.item.stats.furthest / 2
    usual = compress(_FOR_SHOTS, (shot.at_cover, shot.from_melee, is_long))
    return [attacker.modifiers.get(name, _BUILT_IN[name]) for name in usual]


class Matchup(matchup.Matchup):
    attacker: Profile
    defender: Profile

    def __init__(
        self,
        attacker: Fighter,
        weapon: Wielded,
        defender: Fighter,
        situation: Circumstances,
        shot: Shot = NO_SHOT,
    ) -> None:
        ours, theirs = attacker.profile, defender.profile
        modifiers = modifiers_on(ours, weapon, situation) if situation.using else []
        if shot.hexes or shot.at_cover or shot.from_melee:
            modifiers += [each for each in _from_the_ground(ours, weapon, shot) if each not in modifiers]
        if modifiers and ours.effects:
            ours = ours.when([*ours.circumstances, *(each.name for each in modifiers)])
            weapon = ours.wield(weapon.item)
        attack, bonus = attacker.penalties.plus_all(weapon.attack_bonus), weapon.damage_bonus
        if weapon.role is Role.RANGED:
            difficulty = Explained.start(ours.rules.standard_difficulty, "Standard Difficulty")
            attack = attack.plus(AIM_BONUS if attacker.aiming else 0, "aim")
        else:
            difficulty = with_reach(weapon, defender.guard)
        for modifier in modifiers:
            difficulty = difficulty.plus(modifier.difficulty, modifier.name)
            bonus = bonus.plus(modifier.damage, modifier.name)
        if defender.vulnerable:
            difficulty = difficulty.plus(VULNERABLE, Hindrance.VULNERABLE)
        self.attacker, self.weapon, self.wielded, self.defender = ours, weapon.item, weapon, theirs
        self.attack = attack.plus(situation.modifier, "modifier")
        """What is added to the attack dice."""
        self.difficulty, self.damage_bonus, self.shaken = difficulty, bonus, defender.shaken
        self.is_possible = weapon.hands <= max(0, attacker.usable_hands)
        self.hit, self.outcomes, self.raised = self._odds_if(self.shaken) if self.is_possible else _NEVER

    def _odds_if(self, shaken: bool) -> tuple[float, Mapping[str, float], float]:
        to_hit = self.difficulty.value - self.attack.value
        to_harm = self.defender.toughness.value - self.damage_bonus.value
        return _odds(self.wielded.pool.dice, to_hit, self.wielded.damage_dice, to_harm, shaken)

    @property
    def damage(self) -> str:
        return damage_text(self.wielded.damage_dice, self.damage_bonus.value)

    @property
    def on_a_hit(self) -> str:
        return f"{self.damage} vs {self.defender.toughness.value}"

    @property
    def harm(self) -> float:
        return sum(OUTCOMES[key].harm * chance for key, chance in self.outcomes.items())

    @property
    def progress(self) -> float:
        """Being Shaken also costs turns: one more for a weapon that leaves no point to Recover with."""
        outcomes, defender = self.outcomes, self.defender
        shakes = 0.0 if self.shaken else self.threat + outcomes["shaken"]
        return self.harm / (defender.endures + 1) + shakes * _WORTH_OF_A_TURN * (0.8 + defender.is_slow)

    @property
    def threat(self) -> float:
        return self.outcomes["wounds_1"] + self.outcomes["wounds_2"] + self.outcomes["wounds_3"]

    def shares(self) -> list[Share]:
        return shares_of(self.outcomes)

    def hit_rule(self) -> str:
        return f"{percent(self.raised, 1)} with a Raise, which adds a d6"

    def roll_figures(self) -> list[Figure]:
        pool = self.wielded.pool
        return [
            Figure("Attack", pool.dice.name, ", ".join(filter(None, (pool.origin, self.attack.working())))),
            Figure.of("Difficulty", self.difficulty),
        ]

    def result_figures(self) -> list[Figure]:
        weapon, toughness = self.wielded.item.stats, self.defender.toughness
        reason = ", ".join(filter(None, (f"{weapon.name}: {weapon.damage}", self.damage_bonus.working())))
        return [Figure("Damage", self.damage, reason), Figure.of("Toughness", toughness)]

    def breakdowns(self) -> list[Breakdown]:
        """On the target as they are, and then as they would otherwise be."""
        return [
            Breakdown(f"On a {'Shaken' if shaken else 'fresh'} target", shares_of(self._odds_if(shaken)[1]))
            for shaken in (self.shaken, not self.shaken)
            if self.is_possible
        ]

    def json_fields(self) -> dict[str, Any]:
        return {
            "difficulty": self.difficulty.value,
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
