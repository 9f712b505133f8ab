"""Fudge's weapons, armour and characters, and what a GM can set."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field

from armoury.core import records
from armoury.core.attributes import AnAttribute, AttributeNames, OwnAttributes
from armoury.core.ladder import FAIR, Level
from armoury.core.ladder.prices import Budget
from armoury.core.ladder.records import ChosenLevel, LadderCharacter, LadderWeapon, Modifier
from armoury.core.model import Model
from armoury.core.values import Amount, Flag, NumberForEach, Whole, Word
from armoury.systems.fudge.wounds import UNHURT, Counts, Wound

ATTRIBUTES = ("Strength", "Agility", "Health", "Perception", "Reasoning", "Willpower")


class _Damage(records.Weapon, records.UsesSkill):
    factor: Modifier = Field(default=0, title="Factor", description="Added to the damage of each hit.")
    muscle: Flag = Field(default=True, title="Muscle-driven", description="Strength and Scale add to it.")


class Weapon(LadderWeapon, _Damage):
    """The fields of `_Damage` come first, in forms and spreadsheets."""


class Armour(records.Armour):
    factor: Modifier = Field(default=0, title="Factor", description="Taken from the damage of each hit.")

    @property
    def level(self) -> int:
        return self.factor


class Shield(Word):
    NONE = "none"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


def _only_marked(wounds: dict[Wound, int]) -> dict[Wound, int]:
    return {each: wounds[each] for each in Wound if wounds.get(each)} if wounds else wounds


class Character(LadderCharacter):
    scale: Modifier = 0
    shield: Shield = Shield.NONE
    wounds: Annotated[dict[Wound, Amount], AfterValidator(_only_marked)] = Field(default_factory=dict)
    fudge_points: Amount = 0

    @property
    def has_shield(self) -> bool:
        return self.shield is not Shield.NONE

    def without_shield(self) -> Self:
        return self.model_copy(update={"shield": Shield.NONE})

    @property
    def counts(self) -> Counts:
        return tuple(self.wounds.get(each, 0) for each in Wound) if self.wounds else UNHURT

    @property
    def harm_taken(self) -> int:
        return sum((wound.step + 1) * count for wound, count in self.wounds.items())

    def healed(self) -> Self:
        return self.edited({"wounds": {}})


class Pacing(Word):
    ALTERNATING = "alternating"
    SIMULTANEOUS = "simultaneous"


class _Setting(OwnAttributes):
    attributes: AttributeNames = ATTRIBUTES
    muscle: AnAttribute = Field(default="Strength", title="Muscle", description="Adds to the damage done.")
    capacity: AnAttribute = Field(default="Health", title="Capacity", description="Lessens the damage taken.")
    wound_from: Annotated[Counts, NumberForEach(Wound, Whole(1, 99), rising=True)] = Field(
        default=(1, 3, 5, 7, 9), title="Wounds start at", description="The least damage for each."
    )
    wound_boxes: Annotated[Counts, NumberForEach(Wound, Whole(1, 8))] = Field(
        default=(3, 1, 1, 1, 1), title="Wound boxes", description="A wound with no free box moves up a level."
    )
    grazes: Flag = Field(default=True, title="Grazes", description="A hit by 1 is at worst a Hurt.")
    pacing: Pacing = Field(
        default=Pacing.ALTERNATING, title="Pacing", description="In melee: take turns, or trade blows."
    )


class HouseRules(Budget, _Setting):
    """The fields of `_Setting` come first, in the form."""


class QuickTarget(Model):
    defence: ChosenLevel = Field(default=Level(FAIR), title="Defence")
    factor: Modifier = Field(default=1, title="Defensive factor", description="Armour, Scale and capacity.")


class ChartOptions(Model):
    muscle: Modifier = Field(default=0, title="Wielder's muscle and Scale")
    capacity: Modifier = Field(default=0, title="Target's capacity and Scale")
