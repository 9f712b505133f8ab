"""Rolling a trait."""

from collections.abc import Sequence

from armoury.core.explained import Explained
from armoury.core.ladder.rolls import LadderChecks
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.records import ATTRIBUTES


class TraitChecks(LadderChecks[Fighter]):
    def traits(self, fighter: Fighter) -> tuple[Sequence[str], Sequence[str]]:
        return ATTRIBUTES, list(fighter.profile.skill_list)

    def level(self, fighter: Fighter, trait: str) -> Explained:
        profile = fighter.profile
        return fighter.otherwise(profile.attribute(trait) if trait in ATTRIBUTES else profile.skill(trait))
