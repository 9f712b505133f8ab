"""What a weapon does to a target that it hits: the armour result, the potential and the damage row."""

from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

from armoury.core.explained import NOTHING, Explained, Figure
from armoury.core.ladder.records import Range
from armoury.core.wording import counted, signed, span
from armoury.systems.orkworld import tables
from armoury.systems.orkworld.options import HouseRules
from armoury.systems.orkworld.records import Armour, Weapon
from armoury.systems.orkworld.rolls import D8, DamageRow, injury_odds
from armoury.systems.orkworld.scales import ArmourClass, ArmourEffect, Injury, Potential, Size

_POTENTIALS = tuple(Potential)


class Impact(NamedTuple):
    weapon: Weapon
    effect: ArmourEffect
    armour_reason: str
    potential_steps: Explained | None
    """None if the armour stops the weapon, and then so is `row`."""
    row: DamageRow | None

    @property
    def potential(self) -> Potential | None:
        return _POTENTIALS[self.potential_steps.value] if self.potential_steps else None

    @property
    def headline(self) -> str:
        return self.headline_with(self.weapon.damage_bonus)

    def headline_with(self, bonus: int) -> str:
        if not self.potential:
            return "Stopped"
        return f"{self.potential.label} {signed(bonus)}" if bonus else self.potential.label

    def faces(self, bonus: int | None = None) -> dict[Injury, str]:
        """What the d8 must show for each injury, allowing for the bonus, which is the weapon's unless given.

        An injury that needs a further bonus reads past 8.
        """
        if not self.row:
            return {}
        bonus = self.weapon.damage_bonus if bonus is None else bonus
        firsts = [D8.low, *(max(D8.low, start - bonus) for start in self.row.starts)]
        spans = {
            injury: span(first, after - 1)
            for injury, first, after in zip(self.row.injuries, firsts, firsts[1:], strict=False)
            if first < after
        }
        return {**spans, self.row.injuries[-1]: f"{firsts[-1]}+"}

    def reached(self, bonus: int | None = None) -> Collection[Injury]:
        """The injuries that the d8 can give with no further bonus."""
        return injury_odds(self.row, self.weapon.damage_bonus if bonus is None else bonus) if self.row else ()

    def faces_in_reach(self, bonus: int | None = None) -> list[str]:
        """Each injury that is `reached`, such as "Hurt 1–2"."""
        reached = self.reached(bonus)
        return [f"{injury.label} {text}" for injury, text in self.faces(bonus).items() if injury in reached]

    def figures(self, bonus: Explained | None = None) -> list[Figure]:
        weapon, bonus = self.weapon, bonus or weapon_bonus(self.weapon)
        kind = "pierces" if weapon.piercing else "matches"
        found = [
            Figure("Armour", self.effect.label, f"It {kind} {weapon.matches.label}, and {self.armour_reason}")
        ]
        if not self.potential_steps:
            return [*found, Figure("Potential", "Stopped", "No damage roll, whatever the other bonuses")]
        steps = self.potential_steps
        found.append(Figure("Potential", steps.text, steps.why() if steps.terms else "The weapon's own"))
        if bonus.terms:
            found.append(
                Figure("Damage roll", signed(bonus.value), f"{bonus.working()}; the d8 ranges allow for it")
            )
        return found


def impact(weapon: Weapon, armour: Armour | None, size: Size, distance: Range, rules: HouseRules) -> Impact:
    worn, name = (armour.armour_class.step, armour.name) if armour else (0, "no armour")
    heavier = worn - weapon.matches.step
    if not worn and rules.unarmoured_always_increases:
        heavier, name = -2, ""
    larger, shot = size.step - weapon.size.step, distance if weapon.missile else None
    found = _shifted(weapon.potential, weapon.piercing, name, heavier, larger, shot, rules.large_destroy_from)
    return Impact(weapon, *found)


@lru_cache(maxsize=4096)
def _shifted(
    own: Potential,
    pierces: bool,
    armour: str,
    heavier: int,
    larger: int,
    shot: Range | None,
    destroy_from: int,
) -> tuple[ArmourEffect, str, Explained | None, DamageRow | None]:
    """The fields of an `Impact` that follow its weapon. `heavier` and `larger` count classes."""
    reason = f"{armour} {_compared(heavier, 'heavier', 'lighter')}" if armour else "the target is unarmoured"
    effect = tables.ARMOUR_EFFECT[max(-2, min(heavier, 2))][pierces]
    if effect is ArmourEffect.NONE:
        return effect, reason, None, None
    steps = Explained.start(own.step, show=_potential_label).plus(tables.ARMOUR_SHIFT[effect], reason)
    if larger:
        steps = steps.plus(-larger, f"the target {_compared(larger, 'larger', 'smaller')}")
    if shot:
        steps = steps.plus(tables.RANGE_SHIFT[shot], f"{shot} range")
    steps = steps.clamped(0, len(_POTENTIALS) - 1, "to stay on the table")
    return effect, reason, steps, damage_row(_POTENTIALS[steps.value], destroy_from)


def fixed_impact(potential: Potential, rules: HouseRules) -> Impact:
    """For harm that comes from no weapon, and that nothing shifts."""
    cause = Weapon(id="mishap", name="Mishap", skill="None", matches=ArmourClass.NONE, potential=potential)
    steps = Explained.start(potential.step, show=_potential_label)
    return Impact(cause, ArmourEffect.FULL, "", steps, damage_row(potential, rules.large_destroy_from))


def weapon_bonus(weapon: Weapon) -> Explained:
    return NOTHING.plus(weapon.damage_bonus, "weapon")


@cache
def damage_row(potential: Potential, large_destroy_from: int) -> DamageRow:
    starts = {injury: start for injury, start in zip(Injury, tables.DAMAGE[potential], strict=True) if start}
    if potential is Potential.LARGE:
        starts[Injury.DESTROY] = large_destroy_from
    return DamageRow(tuple(starts), tuple(starts.values())[1:])


def _potential_label(step: int) -> str:
    return _POTENTIALS[step].label


@cache
def _compared(classes: int, more: str, less: str) -> str:
    if not classes:
        return "is the same class"
    return f"is {counted(abs(classes), 'class', 'classes')} {more if classes > 0 else less}"
