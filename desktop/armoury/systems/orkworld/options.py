"""What a GM can set: house rules, a foe without a sheet, and the target in the armour chart."""

from typing import Annotated

from pydantic import Field

from armoury.core.ladder import FAIR, Level
from armoury.core.ladder.prices import Budget
from armoury.core.ladder.records import ChosenLevel, Modifier, Range
from armoury.core.model import Model
from armoury.core.values import Flag, OneOf, Whole
from armoury.systems.orkworld.scales import ArmourClass, Size


class HouseRules(Budget):
    unarmoured_always_increases: Flag = Field(
        default=True,
        title="No armour always increases damage",
        description="Every weapon that is not piercing gains a step of potential against an unarmoured "
        "target, even a Fist or Knife. When off, no armour is just the lightest class.",
    )
    large_destroy_from: Annotated[int, OneOf((7, 5))] = Field(
        default=7,
        title="A Large weapon destroys from",
        description="The printed table gives 5 and 6 to both Maim and Destroy. "
        "Starting Destroy at 7 follows the pattern of the other rows.",
    )
    bleed_rounds: Annotated[int, Whole(1, 200)] = Field(
        default=10,
        title="Rounds to bleed to death",
        description="How long a fighter with a Maimed body or a Destroyed limb lives if no one helps.",
    )
    maimed_body_fights_on: Flag = Field(
        default=True,
        title="A Maimed body fights on",
        description="The fighter keeps going while they bleed. When off, they are out of the fight at once.",
    )
    zha_attack: Modifier = Field(
        default=1, title="Zha: attack", description="Added to the attack roll of a charge."
    )
    zha_damage: Modifier = Field(
        default=2, title="Zha: damage", description="Added to the damage roll of a charge."
    )
    zha_defence: Modifier = Field(
        default=-1, title="Zha: defence", description="Added to the charger's defence until their next turn."
    )


class QuickTarget(Model):
    armour: ArmourClass = Field(default=ArmourClass.MEDIUM, title="Armour")
    size: Size = Field(default=Size.HUMAN, title="Size")
    defence: ChosenLevel = Field(
        default=Level(FAIR), title="Defence", description="Used against melee and missiles alike."
    )


class ChartOptions(Model):
    size: Size = Field(default=Size.HUMAN, title="Target size")
    range: Range = Field(
        default=Range.NORMAL, title="Range", description="Shifts the potential of missiles only."
    )
