"""The records that every game has. A game subclasses them to add its own statistics."""

import uuid
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, field_validator

from armoury.core.model import Model
from armoury.core.values import Flag, Id, Name, Picture, Text, Whole
from armoury.core.wording import fold, quoted

MOST_OF_ONE_THING = 999_999

Link = Callable[[str, str], str]
"""Given a kind of entry and a name by which a record refers to one, the name to use instead."""


def new_id() -> str:
    return uuid.uuid4().hex[:16]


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


class Entry(Record):
    """Something listed in the armoury."""

    blank: ClassVar[Mapping[str, object]] = {}
    """Starting values, for a new entry, of the fields that have no default."""

    notes: Text = Field(default="", title="Notes")
    retired: Flag = False
    """Deleted from the armoury while in use, and kept for those who have it."""


class Skill(Entry):
    """Characters and weapons refer to a skill by name, so no two skills share one."""

    kind = "skills"
    noun = "skill"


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


class Character(Record):
    kind = "characters"
    noun = "character"

    player: Flag = False
    dead: Flag = False
    tags: tuple[Name, ...] = ()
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

    def healed(self) -> Self:
        """This character with whatever the game counts as injury removed."""
        return self

    def carried(self) -> Iterator[tuple[str, Carried]]:
        """Every weapon and armour, worn or not, with the kind of its entry."""
        for weapon in self.weapons:
            yield Weapon.kind, weapon
        for armour in (self.armour, *self.spare_armour):
            if armour:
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
