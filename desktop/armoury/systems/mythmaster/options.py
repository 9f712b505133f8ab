"""What a GM can set: house rules, the circumstances of an attack, and a foe without a sheet."""

from typing import Annotated

from pydantic import Field

from armoury.core import matchup
from armoury.core.ground import GroundRules
from armoury.core.model import Model
from armoury.core.values import Adjustment, Amount, Whole


class HouseRules(GroundRules):
    skill_damage_from: Amount = Field(
        default=12,
        title="Skill adds damage above",
        description="Skill up to this level adds nothing to damage.",
    )
    skill_damage_step: Annotated[int, Whole(1, 999)] = Field(
        default=3,
        title="Points of skill for each +1 damage",
        description="Each full step of this size above that level adds 1 to damage.",
    )
    combined_effort_bonus: Amount = Field(
        default=1,
        title="Combined effort bonus",
        description="What each further operator adds to the best operator's artillery skill.",
    )


class Situation(matchup.Situation):
    modifier: Adjustment = Field(default=0, title="Modifier", description="Added to the attack roll.")


class QuickTarget(Model):
    defence: Amount = Field(
        default=12, title="Defence", description="A trained defence against every attack."
    )
    protection: Amount = Field(default=2, title="Protection")
    health: Annotated[int, Whole(1, 999)] = Field(default=20, title="Health")


class ChartOptions(Model):
    skill: Amount = Field(default=12, title="Wielder's skill")
    damage_bonus: Adjustment = Field(default=0, title="Damage bonus")
