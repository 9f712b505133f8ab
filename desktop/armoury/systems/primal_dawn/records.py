"""Primal Dawn's skills, weapons, armour, modifiers and characters."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field

from armoury.core import records
from armoury.core.references import NameOf, Unlisted
from armoury.core.values import Adjustment, Amount, Flag, Name, Whole, Word, among, at_most
from armoury.systems.primal_dawn.lasting import ARMS, DOWN_A_DIE, LIMPS, Lasts, times_had
from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Damage, Trait

ATTRIBUTES = (
    "Strength", "Agility", "Vigor", "Smarts", "Perception", "Will", "Charisma", "Manipulation", "Appearance",
)  # fmt: skip
USUAL_ATTRIBUTE = Trait(6)


class Role(Word):
    """The skills that the rules single out."""

    ORDINARY = "ordinary"
    UNARMED = "unarmed"
    RANGED = "ranged"
    LIGHT_MELEE = "light melee"
    HEAVY_MELEE = "heavy melee"
    POLEARMS = "polearms"
    ATHLETICS = "athletics"
    INTIMIDATION = "intimidation"
    DECEIT = "deceit"
    CONTROL = "control"

    @property
    def label(self) -> str:
        return self.value.title()


# fmt: off
WEAPON_SKILLS = {
    #                  attribute   action points
    Role.UNARMED:     ("Agility",  1),
    Role.RANGED:      ("Agility",  1),
    Role.LIGHT_MELEE: ("Agility",  2),
    Role.HEAVY_MELEE: ("Strength", 3),
    Role.POLEARMS:    ("Strength", 3),
}
# fmt: on
ARMED_MELEE = (Role.LIGHT_MELEE, Role.HEAVY_MELEE, Role.POLEARMS)


class Skill(records.Skill):
    implied_by_name: ClassVar[Mapping[str, Mapping[str, object]]] = {role: {"role": role} for role in Role}

    role: Role = Field(
        default=Role.ORDINARY,
        title="Counts as",
        description="Sets a weapon's attribute, cost and reach, whatever the skill is called.",
    )


class Weapon(records.Weapon, records.UsesSkill):
    blank: ClassVar[Mapping[str, object]] = {"skill": "Light Melee", "damage": "Str+d6"}

    damage: Damage = Field(
        title="Damage", description='Such as "Str+d8" or "2d6". Melee always adds Strength.'
    )
    hands: records.HandsNeeded = None
    reload: Amount = Field(default=0, title="Reload", description="Action points to reload after a shot.")
    range: records.RangeInHexes = None
    short: Flag = Field(default=False, title="Short knife", description="Does not keep bare hands at bay.")
    natural: Flag = Field(default=False, title="Natural", description="Claws, fangs or horns.")
    sharp: Flag = Field(
        default=False, title="Sharp", description="Cuts a bare-handed attacker when it parries."
    )
    thrown: Flag = Field(
        default=False, title="Thrown", description="Gone after a Ranged attack, until picked up."
    )

    @property
    def furthest(self) -> int:
        return records.range_in_hexes(self.range, is_thrown=self.thrown)

    def hands_needed(self, role: Role) -> int:
        """`role` is what its skill counts as."""
        if self.natural:
            return 0
        if self.hands is not None:
            return self.hands
        if role is Role.RANGED:
            return 1 if self.thrown else 2
        return {Role.UNARMED: 0, Role.LIGHT_MELEE: 1}.get(role, 2)


class Armour(records.Armour):
    blank: ClassVar[Mapping[str, object]] = {"bonus": 1}

    bonus: Amount = Field(title="Bonus", description="Added to Toughness.")

    @property
    def level(self) -> int:
        return self.bonus


class AbilityCategory(Word):
    EDGE = "edge"
    MUTATION = "mutation"
    ABERRATION = "aberration"


class Effect(records.Effect):
    when: Annotated[records.When, NameOf("modifiers", Unlisted.ALLOWED)] = ""
    """One that names a modifier comes on when that is used."""


class Ability(records.Ability):
    category: AbilityCategory = Field(default=AbilityCategory.EDGE, title="Category")
    cost: Annotated[int, Whole(0, 99)] = Field(
        default=1, title="Cost", description="A mutation's Gene Points, or how many edges an edge counts as."
    )
    effects: Annotated[tuple[Effect, ...], at_most(records.MOST_EFFECTS)] = Field(default=(), title="Effects")


class Category(Word):
    SPECIAL_ATTACK = "special attack"
    COMPLICATION = "complication"
    EFFECT = "effect"


class Attacks(Word):
    ALL = "all"
    MELEE = "melee"
    RANGED = "ranged"


class Modifier(records.Entry):
    """A special attack, complication or effect."""

    kind = "modifiers"
    noun = "modifier"
    goes_by_name = True
    implied_by_name: ClassVar[Mapping[str, Mapping[str, object]]] = {"mounted charge": {"mounted": True}}

    category: Category = Field(default=Category.COMPLICATION, title="Category")
    attacks: Attacks = Field(default=Attacks.ALL, title="Applies to")
    difficulty: Adjustment = Field(
        default=0, title="Difficulty", description="Added to the difficulty of hitting."
    )
    damage: Adjustment = Field(default=0, title="Damage", description="Added to the damage roll.")
    mounted: Flag = Field(default=False, title="Mounted", description="In a fight, only a rider can use it.")


_Boxes = Annotated[int, Whole(0, 99)]


class Character(records.ShieldBearer):
    attributes: dict[Annotated[Name, among(ATTRIBUTES)], Trait] = Field(default_factory=dict)
    skills: dict[Name, Trait] = Field(default_factory=dict)
    dodge: Amount | None = None
    parry: Amount | None = None
    toughness: Amount | None = None
    move: records.MoveInHexes = None
    wounds: _Boxes = 0
    fatigue: _Boxes = 0
    lasting_injuries: tuple[Name, ...] = ()

    def attribute(self, name: str) -> Trait:
        """As lasting Injuries leave it."""
        trait = self.attributes.get(name, USUAL_ATTRIBUTE)
        if not (self.lasting_injuries and name in DOWN_A_DIE):
            return trait
        lost = times_had(self.lasting_injuries, DOWN_A_DIE[name])
        return Trait(max(TRAIT_SIDES[0], trait.sides - 2 * lost), trait.bonus)

    @property
    def limps(self) -> bool:
        return any(times_had(self.lasting_injuries, leg) for leg in LIMPS)

    @property
    def usable_hands(self) -> int:
        return max(0, super().usable_hands - sum(bool(times_had(self.lasting_injuries, arm)) for arm in ARMS))

    @property
    def endures(self) -> int:
        """How many wounds, and how many levels of fatigue, before one more incapacitates."""
        return self.attribute("Vigor").sides // 2

    def wound_penalty(self, wounds: int) -> int:
        return 0 if wounds <= 1 else min(0, -4 + max(0, self.endures - wounds))

    @property
    def is_injured(self) -> bool:
        return bool(self.wounds or self.fatigue)

    @property
    def needs_rest(self) -> bool:
        passing = Lasts.FOR_A_DAY, Lasts.UNTIL_HEALED
        return self.is_injured or any(each.endswith(passing) for each in self.lasting_injuries)

    @property
    def harm_taken(self) -> int:
        return self.wounds

    def edited(self, fields: Mapping[str, object], where: str = "") -> Self:
        """However the last wound heals, the Injuries that last until then go with it."""
        result = super().edited(fields, where)
        if result.wounds or not self.wounds:
            return result
        left = tuple(each for each in result.lasting_injuries if not each.endswith(Lasts.UNTIL_HEALED))
        return result.model_copy(update={"lasting_injuries": left})

    def healed(self) -> Self:
        return self.edited({"wounds": 0, "fatigue": 0})
