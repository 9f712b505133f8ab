"""The records that every game has. A game subclasses them to add its own statistics."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from armoury.core.model import Model
from armoury.core.values import Flag, Id, Name, Picture, SkillName, Text, Whole, Word
from armoury.core.wording import fold, quoted

MOST_OF_ONE_THING = 999_999

Link = Callable[[str, str], str]
"""Given a kind of entry and a name by which a record refers to one, the name to use instead."""


ANY_ENTRY = "entries"
"""The kind for a name that follows whichever entry has it, as a speciality follows its weapon."""


def new_id() -> str:
    return secrets.token_hex(8)


class Record(Model):
    kind: ClassVar[str]
    """The record's key in campaign JSON, and its table in the campaign file."""
    noun: ClassVar[str]

    id: Id = Field(default_factory=new_id)
    name: Name = Field(title="Name")

    @classmethod
    def called(cls, name: str) -> str:
        """How a message names a record: 'Weapon "Axe"'."""
        return f"{cls.noun.capitalize()} {quoted(name)}"

    def edited(self, fields: Mapping[str, object], where: str = "") -> Self:
        return super().edited(fields, where or self.called(self.name))

    def relinked(self, link: Link) -> Self:
        """This record with every reference by name, such as a weapon's skill, passed through `link`.

        Renaming, importing and "who uses this?" all go through here.
        """
        return self


class Settings(Record):
    """A campaign's own name and house rules. It is a record so that it is edited and undone like one."""

    kind = "settings"
    noun = "campaign"

    id: Id = "campaign"
    house_rules: dict[str, Any] = Field(default_factory=dict)


class LogLine(Model):
    text: Text
    style: Literal["remark", "grave", "roll", "round"] = "remark"


class FightStep(Record):
    """One step of the fight in progress, named for Undo. It is saved like an edit, but undone apart."""

    kind = "fight"
    noun = "fight step"

    log: tuple[LogLine, ...] = ()
    state: dict[str, Any]
    """The fight after this step. Only the combat dialog reads it, and checks it then."""
    undone: Flag = False


class Entry(Record):
    """Something listed in the armoury."""

    blank: ClassVar[Mapping[str, object]] = {}
    """Starting values, for a new entry, of the fields that have no default."""

    goes_by_name: ClassVar[bool] = False
    """Other records refer to entries of this kind by name, so no two share one."""

    implied_by_name: ClassVar[Mapping[str, Mapping[str, object]]] = {}
    """Starting fields for entries that the rules single out. As fields, they survive a rename."""

    notes: Text = Field(default="", title="Notes")
    retired: Flag = False
    """Deleted from the armoury while in use, and kept for those who have it."""

    @model_validator(mode="before")
    @classmethod
    def _with_implied_fields(cls, data: object) -> object:
        if cls.implied_by_name and isinstance(data, dict) and isinstance(data.get("name"), str):
            return {**cls.implied_by_name.get(fold(data["name"]), {}), **data}
        return data


class Skill(Entry):
    kind = "skills"
    noun = "skill"
    goes_by_name = True


class UsesSkill(Entry):
    """An entry that names one skill."""

    skill: SkillName = Field(title="Skill")

    def relinked(self, link: Link) -> Self:
        skill = link(Skill.kind, self.skill)
        return self if skill == self.skill else self.model_copy(update={"skill": skill})


HandsNeeded = Annotated[
    Annotated[int, Whole(0, 2)] | None,
    Field(title="Hands", description="How many it takes to use, if not the usual number for its kind."),
]


class Weapon(Entry):
    kind = "weapons"
    noun = "weapon"


class Armour(Entry):
    kind = "armour"
    noun = "armour"


class Carried(Model):
    """One character's copy of a weapon or armour: the entry's id, and only the fields that differ."""

    id: Id = Field(default_factory=new_id)
    base: Id
    stowed: Flag = False
    changes: dict[str, Any] = Field(default_factory=dict)


class Gear(Model):
    """A possession that the rules know nothing about."""

    id: Id = Field(default_factory=new_id)
    name: Name
    count: Annotated[int, Whole(0, MOST_OF_ONE_THING)] = 1


class Body(Word):
    BIPED = "biped"
    QUADRUPED = "quadruped"


class Character(Record):
    kind = "characters"
    noun = "character"

    player: Flag = False
    dead: Flag = False
    tags: tuple[Name, ...] = ()
    body: Body = Body.BIPED
    attributes: dict[Name, Any] = Field(default_factory=dict)
    skills: dict[Name, Any] = Field(default_factory=dict)
    weapons: tuple[Carried, ...] = ()
    armour: Carried | None = None
    spare_armour: tuple[Carried, ...] = ()
    gear: tuple[Gear, ...] = ()
    mount: Id | None = None
    notes: Text = ""
    gm_notes: Text = ""
    portrait: Picture | None = None

    @field_validator("tags")
    @classmethod
    def _each_tag_once(cls, tags: tuple[str, ...]) -> tuple[str, ...]:
        return tuple({fold(tag): tag for tag in tags}.values())

    @property
    def is_dead(self) -> bool:
        """Marked dead, or in a game's subclass, dead of the injuries on the sheet."""
        return self.dead

    @property
    def is_injured(self) -> bool:
        return False

    @property
    def usable_hands(self) -> int:
        return 2 if self.body is Body.BIPED else 0

    @property
    def has_shield(self) -> bool:
        return False

    def without_shield(self) -> Self:
        return self

    def healed(self) -> Self:
        """This character with whatever the game counts as injury removed."""
        return self

    def carried(self) -> Iterator[tuple[str, Carried]]:
        """Every weapon and armour, worn or not, with the kind of its entry."""
        for weapon in self.weapons:
            yield Weapon.kind, weapon
        if self.armour:
            yield Armour.kind, self.armour
        for armour in self.spare_armour:
            yield Armour.kind, armour

    def with_carried(self, replace: Callable[[str, Carried], Carried | None]) -> Self:
        """This character with each weapon and armour replaced, or left out where `replace` gives None."""

        def replaced(kind: str, items: tuple[Carried, ...]) -> tuple[Carried, ...]:
            return tuple(new for item in items if (new := replace(kind, item)))

        return self.model_copy(
            update={
                "weapons": replaced(Weapon.kind, self.weapons),
                "armour": self.armour and replace(Armour.kind, self.armour),
                "spare_armour": replaced(Armour.kind, self.spare_armour),
            }
        )

    def relinked(self, link: Link) -> Self:
        skills = {link(Skill.kind, name): level for name, level in self.skills.items()}
        return self if skills == self.skills else self.model_copy(update={"skills": skills})


class ShieldBearer(Character):
    """A character in a game where a shield is a tick on the sheet."""

    shield: Flag = False

    @property
    def has_shield(self) -> bool:
        return self.shield

    def without_shield(self) -> Self:
        return self.model_copy(update={"shield": False})
