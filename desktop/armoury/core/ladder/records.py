"""The records and options that every game on the ladder starts from."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from armoury.core import matchup, records
from armoury.core.ladder import LEGENDARY, TERRIBLE, Level, rung
from armoury.core.values import Amount, Choices, Flag, Name, Whole, Word
from armoury.core.wording import counted

DODGE, UNARMED_SKILL = "Dodge", "Brawling"

Modifier = Annotated[int, Whole(-200, 200)]
ChosenLevel = Annotated[Level, Choices(tuple(map(rung, range(TERRIBLE, LEGENDARY + 1))))]
"""One that a form offers in a list."""


class LadderSkill(records.Skill):
    implied_by_name: ClassVar[Mapping[str, Mapping[str, object]]] = {"dodge": {"dodge": True}}

    dodge: Flag = Field(
        default=False, title="Dodges", description="Defends against any attack, missiles too."
    )


class Category(Word):
    GIFT = "gift"
    FAULT = "fault"


class Ability(records.Ability):
    category: Category = Field(default=Category.GIFT, title="Category")


class Range(Word):
    CLOSE = "close"
    NORMAL = "normal"
    LONG = "long"


class Situation(matchup.Situation):
    told_by_a_map = ("range",)

    range: Range = Field(default=Range.NORMAL, title="Range", description="Matters only to missiles.")
    modifier: Modifier = Field(default=0, title="Modifier", description="Added to the attack roll.")


class LadderWeapon(records.Weapon, records.UsesSkill):
    """How a weapon is handled. Name it as the first base, so that forms show what a hit does before this."""

    blank: ClassVar[Mapping[str, object]] = {"skill": UNARMED_SKILL}

    hands: records.HandsNeeded = None
    reload: Amount = Field(default=0, title="Reload", description="Actions to reload after a shot.")
    range: records.RangeInHexes = None
    missile: Flag = Field(
        default=False, title="Missile", description="Range matters, and only Dodge defends."
    )
    thrown: Flag = Field(default=False, title="Thrown", description="A missile that is gone until picked up.")
    natural: Flag = Field(
        default=False, title="Natural", description="Part of the body, so it is never dropped."
    )

    @property
    def furthest(self) -> int:
        return records.range_in_hexes(self.range, is_thrown=self.thrown)

    @property
    def hands_needed(self) -> int:
        if self.natural:
            return 0
        if self.hands is not None:
            return self.hands
        return 2 if self.missile and not self.thrown else 1

    @property
    def qualities(self) -> list[str]:
        """In a few words, for lists and cards."""
        flags = {
            "thrown" if self.thrown else "missile": self.missile,
            "two-handed": self.hands_needed == 2,
            f"reload {self.reload}": self.reload,
        }
        return [word for word, applies in flags.items() if applies]

    @property
    def facts(self) -> list[str]:
        """Its `qualities` for a card, where a range says more than the word "missile"."""
        reach = [counted(self.furthest, "hex", "hexes")] if self.missile else []
        return [*(each for each in self.qualities if each != "missile"), *reach]

    def range_of(self, hexes: int, situation: Situation) -> Range:
        """Where no one knows the hexes, the GM has said."""
        if not hexes:
            return situation.range
        if hexes <= self.furthest / 4:
            return Range.CLOSE
        return Range.LONG if hexes > self.furthest / 2 else Range.NORMAL


class LadderCharacter(records.Character):
    attributes: dict[Name, Level] = Field(default_factory=dict)
    skills: dict[Name, Level] = Field(default_factory=dict)
    move: records.MoveInHexes = None
