"""Rolling a trait against a difficulty. One definition serves the sheet and the fight."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple

from armoury.core.combat.events import Checked
from armoury.core.combat.harm import Values
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import F
from armoury.core.dice import Dice
from armoury.core.explained import Explained
from armoury.core.source import Roll
from armoury.core.wording import capitalised, name_order

MODIFIER = Blank("modifier", "Modifier", 0, low=-999)


class Check(NamedTuple):
    name: str
    """Such as "a Good check of Dodge"."""
    dice: Dice
    added: Explained
    needed: int
    origin: str = ""
    """Where the dice come from, in a game where that is the trait."""

    @property
    def chance(self) -> float:
        return self.dice.at_least(self.needed - self.added.value)

    def roll(self, by: str, name: str) -> Roll:
        return Roll.of(self.dice, self.added, f"{name} ({self.origin})" if self.origin else name, by)


class Checks(ABC, Generic[F]):
    @abstractmethod
    def blanks(self, fighter: F, trait: str = "") -> Sequence[Blank]:
        """What to roll, starting from `trait` if there is one, and the difficulty."""

    @abstractmethod
    def plain(self, fighter: F, values: Values) -> Check:
        """With injuries and effects, but no modifier."""

    def bonus(self, margin: int) -> str:
        """What passing by so much earns, if anything."""
        return ""

    def check(self, fighter: F, values: Values, switched_on: Iterable[str] = ()) -> Check:
        """`values` are those of `blanks` and `MODIFIER`."""
        check = self.plain(replace(fighter, profile=fighter.profile.when(switched_on)), values)
        return check._replace(added=check.added.plus(values[MODIFIER.key], "modifier"))

    def switches(self, fighter: F, values: Values) -> list[str]:
        """Each `when` that makes a difference to this check."""
        without = self.check(fighter, values).added
        return [
            each
            for each in fighter.profile.switches()
            if self.check(fighter, values, [each]).added != without
        ]

    def verdict(self, fighter: F, check: Check, total: int) -> Checked:
        margin = total - check.needed
        return Checked(fighter.id, check.name, margin >= 0, self.bonus(margin))

    def ask_and_roll(self, scene: Scene[F], fighter: F) -> None:
        switches = {f"when {each}": each for each in fighter.profile.switches()}
        ticks = [Blank(key, capitalised(each), False) for key, each in switches.items()]
        values = scene.fill(None, f"A check for {fighter.name}", [*self.blanks(fighter), MODIFIER, *ticks])
        check = self.check(fighter, values, [each for key, each in switches.items() if values[key]])
        scene.tell(self.verdict(fighter, check, scene.total(check.roll(fighter.id, fighter.name))))


def trait_blank(key: str, trait: str, first: Iterable[str], others: Iterable[str] = ()) -> Blank:
    """A choice of the `first` traits as they are ordered, and then the `others` by name."""
    words = list(dict.fromkeys([*first, *sorted(others, key=name_order)]))
    return Blank(key, key.capitalize(), trait if trait in words else words[0], words=words)
