"""Rolling a trait: an attribute's die and perhaps a skill's, of which the higher counts."""

from armoury.core.combat.checks import Check, Checks, trait_blank
from armoury.core.combat.harm import Values
from armoury.core.combat.questions import Blank
from armoury.core.wording import counted
from armoury.systems.primal_dawn.fighter import Fighter
from armoury.systems.primal_dawn.records import ATTRIBUTES, WEAPON_SKILLS, Role
from armoury.systems.primal_dawn.rolls import RAISE_STEP

_NO_SKILL = "No skill"
_USUAL_ATTRIBUTES = {
    **{role: attribute for role, (attribute, _) in WEAPON_SKILLS.items()},
    Role.ATHLETICS: "Agility",
    Role.INTIMIDATION: "Charisma",
    Role.DECEIT: "Manipulation",
}
"""What a skill is offered with. For any other it is Smarts, and the user can choose another."""


class TraitChecks(Checks[Fighter]):
    def blanks(self, fighter: Fighter, trait: str = "") -> list[Blank]:
        profile = fighter.profile
        skill = None if trait in ATTRIBUTES else profile.skill_list.get(trait)
        attribute = _USUAL_ATTRIBUTES.get(skill.role, "Smarts") if skill else trait
        return [
            trait_blank("attribute", attribute, ATTRIBUTES),
            trait_blank("skill", trait if skill else "", [_NO_SKILL], profile.skill_list),
            Blank("difficulty", "Difficulty", profile.rules.standard_difficulty),
        ]

    def plain(self, fighter: Fighter, values: Values) -> Check:
        skill, difficulty = values["skill"], values["difficulty"]
        pool = fighter.profile.pool(values["attribute"], "" if skill == _NO_SKILL else skill)
        added = fighter.penalties.plus_all(pool.bonus)
        return Check(f"a check against {difficulty}", pool.dice, added, difficulty, pool.origin)

    def bonus(self, margin: int) -> str:
        return counted(margin // RAISE_STEP, "Raise") if margin >= RAISE_STEP else ""
