"""What a GM can set: house rules, the circumstances of an attack, and a foe without a sheet."""

from typing import Annotated

from pydantic import Field

from armoury.core import matchup
from armoury.core.ground import GroundRules
from armoury.core.model import Model
from armoury.core.references import NameOf
from armoury.core.values import Adjustment, Amount, Choices, Flag, NameList, Whole
from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Trait
from armoury.systems.primal_dawn.records import USUAL_ATTRIBUTE, Modifier

_Die = Annotated[Trait, Choices(tuple(f"d{sides}" for sides in TRAIT_SIDES))]


class HouseRules(GroundRules):
    standard_difficulty: Amount = Field(
        default=5,
        title="Standard Difficulty",
        description="What a Ranged attack, a Recover roll or a plain check must reach.",
    )
    starting_points: Annotated[int, Whole(0, 9999)] | None = Field(
        default=200,
        title="Budget",
        description="The experience that a new player character's traits and edges may cost.",
    )


class Circumstances(matchup.Situation):
    """Of an attack in a fight, where the target's state is known."""

    using: Annotated[NameList, NameOf(Modifier.kind)] = Field(
        default=(), title="With", description="Special attacks, complications and effects from the armoury."
    )
    modifier: Adjustment = Field(default=0, title="Modifier", description="Added to the attack roll.")


class Situation(Circumstances):
    """Of a matchup, where the user says what state the target is in."""

    shaken: Flag = Field(default=False, title="Shaken", description="The target is already Shaken.")


class QuickTarget(Model):
    parry: Amount = Field(default=5, title="Parry or Dodge")
    toughness: Amount = Field(default=6, title="Toughness")
    armed: Flag = Field(
        default=True, title="Armed", description="Holds a one-handed weapon, which affects reach."
    )


class ChartOptions(Model):
    strength: _Die = Field(default=USUAL_ATTRIBUTE, title="Wielder's Strength")
    vigor: _Die = Field(default=USUAL_ATTRIBUTE, title="Target's Vigor")
