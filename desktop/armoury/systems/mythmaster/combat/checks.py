"""Rolling a trait: 2d10 and its level must reach a total, usually 21."""

from armoury.core.combat.checks import Check, Checks, trait_blank
from armoury.core.combat.harm import Values
from armoury.core.combat.questions import Blank
from armoury.systems.mythmaster.character import ATTRIBUTES
from armoury.systems.mythmaster.fighter import Fighter
from armoury.systems.mythmaster.rolls import CHECK, TWO_D10


class TraitChecks(Checks[Fighter]):
    def blanks(self, fighter: Fighter, trait: str = "") -> list[Blank]:
        profile, character = fighter.profile, fighter.profile.character
        attributes, skills = (*ATTRIBUTES, *character.attributes), (*character.skills, *profile.skill_list)
        return [trait_blank("trait", trait, attributes, skills), Blank("target", "Total needed", CHECK)]

    def plain(self, fighter: Fighter, values: Values) -> Check:
        profile, trait, target = fighter.laden, values["trait"], values["target"]
        is_attribute = trait in ATTRIBUTES or trait in profile.character.attributes
        level = profile.attribute(trait) if is_attribute else profile.sheet_skill(trait).roll
        return Check(f"a {trait} {target}C", TWO_D10, level, target)
