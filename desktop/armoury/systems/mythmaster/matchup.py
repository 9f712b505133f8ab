"""One kind of attack, with one use of a weapon, against the best defence."""

from __future__ import annotations

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from armoury.core import matchup
from armoury.core.combat.space import NO_SHOT, Shot
from armoury.core.explained import Explained, Figure, Share
from armoury.core.wording import counted
from armoury.systems.mythmaster.entries import Kind
from armoury.systems.mythmaster.fighter import COVER, Fighter
from armoury.systems.mythmaster.options import Situation
from armoury.systems.mythmaster.profile import Defence, Profile, Strike
from armoury.systems.mythmaster.rolls import hit_chance

Ranking = Sequence[tuple[Defence, float]]
_CHANCE = itemgetter(1)


def wins_ties(attacker: Profile, defender: Profile) -> bool:
    return attacker.character.player and not defender.character.player


def ranked_defences(
    attacker: Profile, attack: int, is_trained: bool, defender: Fighter, kind: Kind
) -> Ranking:
    """Each with the chance that it is hit, their standing one or else their best first.

    The unconscious have none.
    """
    level = attack + wins_ties(attacker, defender.profile)
    found = [
        (each, hit_chance(level - each.roll.value, is_trained, each.trained))
        for each in defender.defences(kind)
    ]
    return defender.standing_first("defence", sorted(found, key=_CHANCE), lambda each: each[0].name)


def after_protection(damage: Explained, protection: int) -> Explained:
    if protection > damage.value:
        return damage.plus(-damage.value, f"as Protection {protection} stops it all")
    return damage.plus(-protection, "Protection")


class Matchup(matchup.Matchup):
    attacker: Profile
    defender: Profile

    def __init__(
        self, attacker: Fighter, strike: Strike, defender: Fighter, situation: Situation, shot: Shot = NO_SHOT
    ) -> None:
        self.attacker, self.weapon, self.defender = attacker.profile, strike.weapon, defender.profile
        self.strike, self.health = strike, defender.health
        attack = attacker.in_combat(strike.roll).plus(situation.modifier, "modifier")
        self.attack = attack.plus(COVER if shot.at_cover else 0, "for cover")
        self.defences = ranked_defences(
            self.attacker, self.attack.value, strike.trained, defender, strike.kind
        )
        self.defence: Defence | None
        self.defence, hit = self.defences[0] if self.defences else (None, 1.0)
        self.is_possible = strike.hands <= attacker.usable_hands
        self.hit = hit if self.is_possible else 0.0
        self.damage = after_protection(strike.damage, self.defender.protection.value)
        absorbed, damage = (0.0, self.hit) if self.damage.value else (self.hit, 0.0)
        self.outcomes = {"miss": 1 - self.hit, "absorbed": absorbed, "damage": damage}

    @property
    def title(self) -> str:
        return self.strike.title

    @property
    def hits_to_drop(self) -> int | None:
        """How many take the defender to 0 Health or less."""
        return max(1, -(-self.health // self.damage.value)) if self.damage.value else None

    @property
    def on_a_hit(self) -> str:
        hits = self.hits_to_drop
        return f"{self.damage.value} dmg, {counted(hits, 'hit')}" if hits else "Absorbed"

    @property
    def harm(self) -> float:
        return self.hit * self.damage.value

    @property
    def progress(self) -> float:
        return self.hit * min(1.0, self.damage.value / self.defender.character.health)

    @property
    def threat(self) -> float:
        return self.hit * self._part_of_health

    def shares(self) -> list[Share]:
        landed = Share("Absorbed", self.hit, 0.0)
        if self.damage.value:
            landed = Share(
                f"{self.damage.value} damage", self.hit, min(1.0, 0.2 + 1.6 * self._part_of_health)
            )
        return [Share("Miss", 1 - self.hit, None), landed]

    def hit_rule(self) -> str:
        ties = "attacker" if wins_ties(self.attacker, self.defender) else "defender"
        return f"On 2d10 each; a tie goes to the {ties}" if self.defence else "Always"

    def roll_figures(self) -> list[Figure]:
        attack, defence = Figure.of("Attack", self.attack), self.defence
        if not defence:
            return [attack, Figure("Defence", "None", "Unconscious")]
        return [attack, Figure("Defence", defence.roll.text, f"{defence.name}: {defence.roll.why()}")]

    def result_figures(self) -> list[Figure]:
        strike, effect = self.strike, self.strike.weapon.stats.effect
        figures = [
            Figure.of("Damage", self.damage),
            Figure("Protection", self.defender.protection.text, self.defender.protection.working()),
        ]
        if self.hits_to_drop and self.health > 0:
            figures.append(
                Figure("To drop", counted(self.hits_to_drop, "hit"), f"From {self.health} Health to 0")
            )
        if strike.hexes:
            nearest, furthest = strike.hexes
            limit = strike.use.attacks[strike.kind].max_range
            reason = f"Maximum {limit}" + (f". Not with any enemy within {nearest}" if nearest else "")
            figures.append(Figure("Range", f"{nearest}–{furthest} hexes", reason))
        if effect:
            figures.append(
                Figure("Effect", effect.capitalize(), "In place of damage, whatever the Protection")
            )
        return figures

    def json_fields(self) -> dict[str, Any]:
        strike = self.strike
        return {
            "skill": strike.use.skill,
            "attack": strike.kind,
            "damage": self.damage.value,
            "range": strike.hexes,
        }

    @property
    def _part_of_health(self) -> float:
        return min(1.0, self.damage.value / max(1, self.health))
