"""One kind of attack, with one use of a weapon, against the best defence."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from armoury.core import matchup
from armoury.core.explained import Breakdown, Explained, Explanation, Figure, Share
from armoury.core.wording import counted, percent
from armoury.systems.mythmaster.profile import Defence, Profile, Strike
from armoury.systems.mythmaster.rolls import Contest, Side, hit_chance


def wins_ties(attacker: Profile, defender: Profile) -> bool:
    return attacker.character.player and not defender.character.player


def best_defence(attack: Side, defences: Iterable[Defence], attacker_wins_ties: bool) -> Defence:
    # Of those equally trained, only the highest can be the best.
    highest: dict[bool, Defence] = {}
    for each in defences:
        if each.trained not in highest or each.roll.value > highest[each.trained].roll.value:
            highest[each.trained] = each
    first, *others = highest.values()
    if not others:
        return first
    return min(
        first, *others, key=lambda defence: hit_chance(Contest(attack, defence.side, attacker_wins_ties))
    )


def after_protection(damage: Explained, protection: int) -> Explained:
    if protection > damage.value:
        return damage.plus(-damage.value, f"as Protection {protection} stops it all")
    return damage.plus(-protection, "Protection")


@dataclass(frozen=True)
class Matchup(matchup.Matchup):
    attacker: Profile
    defender: Profile
    strike: Strike
    attack: Explained
    defence: Defence | None
    """None for an unconscious defender."""
    damage: Explained
    health: int

    @classmethod
    def on_paper(cls, attacker: Profile, strike: Strike, defender: Profile, modifier: int) -> Matchup:
        attack, defences = strike.roll.plus(modifier, "modifier"), defender.defences_on_paper[strike.kind]
        return cls.of(attacker, strike, attack, defender, defences, defender.character.health_left)

    @classmethod
    def of(
        cls,
        attacker: Profile,
        strike: Strike,
        attack: Explained,
        defender: Profile,
        defences: list[Defence],
        health: int,
    ) -> Matchup:
        side, ties = Side(attack.value, strike.trained), wins_ties(attacker, defender)
        defence = best_defence(side, defences, ties) if defences else None
        hit = hit_chance(Contest(side, defence.side, ties)) if defence else 1.0
        damage = after_protection(strike.damage, defender.protection.value)
        outcomes = {
            "miss": 1 - hit,
            "absorbed": 0.0 if damage.value else hit,
            "damage": hit if damage.value else 0.0,
        }
        return cls(attacker, strike.weapon, defender, hit, outcomes, strike, attack, defence, damage, health)

    @property
    def title(self) -> str:
        return self.strike.title

    @property
    def hits_to_drop(self) -> int | None:
        """How many take the defender to 0 Health or less."""
        return max(1, -(-self.health // self.damage.value)) if self.damage.value else None

    @property
    def headline(self) -> str:
        return (
            f"{self.damage.value} dmg, {counted(self.hits_to_drop, 'hit')}"
            if self.hits_to_drop
            else "Absorbed"
        )

    @property
    def harm(self) -> float:
        return self.hit * self.damage.value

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

    def explain(self) -> Explanation:
        strike, defence, effect = self.strike, self.defence, self.strike.weapon.stats.effect
        ties = "attacker" if wins_ties(self.attacker, self.defender) else "defender"
        figures = [
            Figure(
                "To hit",
                percent(self.hit, 1),
                f"On 2d10 each; a tie goes to the {ties}" if defence else "Always",
            ),
            Figure("Attack", self.attack.text, self.attack.why()),
            Figure("Defence", defence.roll.text, f"{defence.name}: {defence.roll.why()}")
            if defence
            else Figure("Defence", "None", "Unconscious"),
            Figure("Damage", self.damage.text, self.damage.why()),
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
        title = f"{self.attacker.label}: {self.title} against {self.defender.label}"
        return Explanation(title, figures, [Breakdown("Result", self.shares())])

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
