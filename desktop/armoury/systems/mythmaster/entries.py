"""What Mythmaster's armoury lists."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, SerializerFunctionWrapHandler, field_validator, model_serializer

from armoury.core import records
from armoury.core.model import Model
from armoury.core.references import NameOf, Unlisted
from armoury.core.values import Adjustment, Amount, Flag, Name, SkillName, Whole, Word, refusal
from armoury.core.wording import fold
from armoury.systems.mythmaster.ranges import MaxRange

EFFECTS = ("bleed", "disarm", "stun", "slam")
NEW_USE = {"skill": "Weapon", "attacks": {"fast": {"damage": 5}, "strong": {"damage": 8}}}


class Kind(Word):
    FAST = "fast"
    STRONG = "strong"
    SNAP = "snap"
    READY = "ready"

    @property
    def is_ranged(self) -> bool:
        return self in (Kind.SNAP, Kind.READY)


class Role(Word):
    """The skills that the rules single out."""

    ORDINARY = "ordinary"
    UNARMED = "unarmed"
    UNARMOURED = "unarmoured"
    SHIELD = "shield"
    THROWN = "thrown weapon"
    STRATEGY = "strategy"


def _without_speciality(name: str) -> str:
    if "(" in name or ")" in name:
        raise refusal("a skill's name without brackets, since specialities go on a character's sheet", name)
    return name


def _in_order(by_kind: dict[Kind, Any]) -> dict[Kind, Any]:
    return {kind: by_kind[kind] for kind in Kind if kind in by_kind}


BareSkill = Annotated[SkillName, AfterValidator(_without_speciality)]
ByKind = Annotated[dict[Kind, Adjustment], AfterValidator(_in_order)]
Effect = Annotated[Name, AfterValidator(lambda name: fold(name) if fold(name) in EFFECTS else name)]
Crew = Annotated[int, Whole(1, 999)]
Hexes = Annotated[int, Whole(0, 9999)]
_EFFECT_HELP = "Bleed, disarm, stun and slam have rules. Any other name is kept for the GM to apply."


class Skill(records.Skill):
    implied_by_name: ClassVar[Mapping[str, Mapping[str, object]]] = {
        **{role: {"role": role} for role in Role},
        "unarmored": {"role": Role.UNARMOURED},
        "two-hand weapon": {"two_handed": True},
    }

    name: Annotated[Name, AfterValidator(_without_speciality)] = Field(title="Name")
    role: Role = Field(
        default=Role.ORDINARY, title="Counts as", description="Lets the rules find the skill under any name."
    )
    bulky: Flag = Field(default=False, title="Affected by bulk", description="The bulk factor comes off it.")
    two_handed: Flag = Field(
        default=False, title="Two-handed", description="A weapon used with it usually takes both hands."
    )


class Gear(records.Gear):
    bulk: Amount = Field(default=0, title="Bulk", description="Of each one.")


class Category(Word):
    PERK = "perk"


class Perk(Word):
    """The perks that the rules single out."""

    ORDINARY = "ordinary"
    WEAPON_MASTERY = "weapon mastery"
    RANGED_PARRY = "ranged parry"

    @property
    def label(self) -> str:
        return self.value.title()


class Ability(records.Ability):
    implied_by_name: ClassVar[Mapping[str, Mapping[str, object]]] = {perk: {"role": perk} for perk in Perk}

    category: Category = Category.PERK
    role: Perk = Field(
        default=Perk.ORDINARY, title="Counts as", description="Lets the rules find the perk under any name."
    )


class Species(records.Entry):
    kind = "species"
    noun = "species"
    goes_by_name = True

    damage_bonus: Adjustment = Field(default=0, title="Damage bonus")
    perks: Annotated[tuple[Name, ...], NameOf(Ability.kind, Unlisted.ADDED)] = Field(
        default=(), title="Perks"
    )


class Attack(Model):
    adjust: Adjustment = 0
    damage: Amount
    min_range: Hexes = 0
    max_range: MaxRange | None = None

    @model_serializer(mode="wrap")
    def _without_melee_ranges(self, plain: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {
            key: value for key, value in plain(self).items() if self.max_range or not key.endswith("range")
        }


class Use(Model):
    """One way to wield a weapon."""

    skill: BareSkill = Field(title="Skill")
    hands: records.HandsNeeded = None
    attacks: Annotated[dict[Kind, Attack], AfterValidator(_in_order)] = Field(default_factory=dict)
    block: ByKind = Field(default_factory=dict)

    @field_validator("attacks")
    @classmethod
    def _ranges_suit_the_kind(cls, attacks: dict[Kind, Attack]) -> dict[Kind, Attack]:
        for kind, attack in attacks.items():
            if kind.is_ranged and not attack.max_range:
                raise ValueError(f'a {kind} attack needs a max_range, such as 12 or "2 x skill"')
            if not kind.is_ranged and (attack.max_range or attack.min_range):
                raise ValueError(f"only snap and ready attacks have a range, and this one is {kind}")
        return attacks

    def hands_needed(self, skills: Mapping[str, Skill]) -> int:
        """`skills` are the armoury's, by name."""
        if self.hands is not None:
            return self.hands
        skill = skills.get(self.skill) or Skill(name=self.skill)
        if skill.role is Role.UNARMED:
            return 0
        shoots = bool(self.attacks) and all(kind.is_ranged for kind in self.attacks)
        return 2 if skill.two_handed or (shoots and skill.role is not Role.THROWN) else 1


class Weapon(records.Weapon):
    blank: ClassVar[Mapping[str, object]] = {"uses": [NEW_USE]}

    bulk: Amount = Field(default=0, title="Bulk")
    effect: Effect | None = Field(default=None, title="Effect", description=_EFFECT_HELP)
    uses: tuple[Use, ...] = Field(title="Uses")

    def attack_name(self, use: Use, kind: Kind) -> str:
        """Such as "Fast", or "Two-Hand Fast" if an earlier use has a Fast attack too."""
        is_usual = use is next(each for each in self.uses if kind in each.attacks)
        return kind.label if is_usual else f"{use.skill.removesuffix(' Weapon')} {kind.label}"


class Armour(records.Armour, records.UsesSkill):
    blank: ClassVar[Mapping[str, object]] = {"skill": "Light Armour"}

    skill: BareSkill = Field(title="Skill")
    bulk: Amount = Field(default=0, title="Bulk")
    protect: Amount = Field(default=0, title="Protect", description="Comes off the damage of every hit.")
    dodge: ByKind = Field(default_factory=dict, title="Dodge")

    @property
    def level(self) -> int:
        return self.protect


class Artillery(records.Goods, records.UsesSkill):
    kind = "artillery"
    noun = "artillery piece"
    blank: ClassVar[Mapping[str, object]] = {"damage": 20, "max_range": 100}

    skill: BareSkill = Field(default="Artillery", title="Skill")
    full_crew: Crew = Field(default=1, title="Full crew")
    min_crew: Crew = Field(default=1, title="Minimum crew", description="With fewer it cannot fire.")
    transport_crew: Crew = Field(default=1, title="Transport crew", description="With fewer it cannot move.")
    refire: Amount = Field(default=1, title="Refire", description="Turns between shots, with a full crew.")
    redc: Amount = Field(default=0, title="Redc", description="Turns added for each missing crew member.")
    adjust: Adjustment = Field(default=0, title="Attack", description="Added to the crew's roll.")
    attack_penalty: Annotated[int, Whole(-999, 999), AfterValidator(lambda amount: -abs(amount))] = Field(
        default=0, title="Attack penalty", description="For each missing crew member."
    )
    damage: Amount = Field(title="Damage")
    effect: Effect | None = Field(default=None, title="Effect", description=_EFFECT_HELP)
    radius: Amount = Field(default=0, title="Radius", description="Rings of hexes that take full damage.")
    min_range: Hexes = Field(default=0, title="Range from")
    max_range: Hexes = Field(title="Range to")
    indirect: Flag = Field(
        default=False, title="Indirect", description="Must be sited with a Strategy check."
    )
