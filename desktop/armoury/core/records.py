"""The records that every game has. A game subclasses them to add its own statistics."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from armoury.core.model import Model
from armoury.core.portrait import Crop, Portrait
from armoury.core.references import IdOf, Link, NameOf, Unlisted
from armoury.core.values import (
    SKILL,
    Adjustment,
    Date,
    Flag,
    Id,
    Name,
    Picture,
    Sentence,
    SkillName,
    Text,
    Whole,
    Word,
    at_most,
    read_name,
)
from armoury.core.wording import fold, quoted, signed

MOST_OF_ONE_THING = 999_999
MOST_MONEY = 999_999_999
MOST_EXPERIENCE = 999_999
LAST_DAY = 9_999_999
MOST_EFFECTS = 50
"""Of one ability or condition."""
MOST_ABILITIES = 500
MOST_ADVANCES = 10_000
MOST_CONDITIONS = 100
MOST_LOG_LINES = 50_000
MOST_IN_A_JOURNAL_ENTRY = 10_000

ATTACK, DEFENCE, DAMAGE, PROTECTION = ROLLS = ("attack", "defence", "damage", "protection")
"""What an effect can be on, besides an attribute or a skill."""

Money = Annotated[int, Whole(0, MOST_MONEY)]
Day = Annotated[int, Whole(1, LAST_DAY)]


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


class Settings(Record):
    """A campaign's own name, day and house rules. It is a record so that it is edited and undone like one."""

    kind = "settings"
    noun = "campaign"

    id: Id = "campaign"
    house_rules: dict[str, Any] = Field(default_factory=dict)
    day: Day = 1
    currency: Name = "coins"
    """What its money is called."""


class LogLine(Model):
    """One event of a fight, as it is stored. Those of file format 1 have only their text and style."""

    text: Sentence
    style: Literal["remark", "grave", "roll", "round", "aside", "note"] = "remark"
    event: Sentence = ""
    """Its kind, such as "Hit"."""
    fighters: tuple[Sentence, ...] = ()
    """The ids of those whom it concerns, starting with whoever did or suffered it."""
    public: Sentence = ""
    """What the players are told, if anything."""


class KeptFight(Model):
    """A fight that is over. It has its events, and none of the states between them."""

    encounter: Sentence = ""
    """The id of the encounter that it was started from, which may since have been deleted."""
    outcome: Sentence = ""
    forecast: Sentence = ""
    log: Annotated[tuple[LogLine, ...], at_most(MOST_LOG_LINES)] = ()


class JournalEntry(Record):
    """A note of the user's, or a line that a change wrote about itself. Its name is its title."""

    kind = "journal"
    noun = "journal entry"

    notes: Text = ""
    date: Date = Field(default_factory=lambda: date.today().isoformat())
    day: Day = 1
    characters: Annotated[tuple[Id, ...], IdOf("characters"), at_most(MOST_IN_A_JOURNAL_ENTRY)] = ()
    gm_only: Flag = False
    fight: KeptFight | None = None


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
    price: Money = 0
    picture: Picture | None = None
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


HandsNeeded = Annotated[
    Annotated[int, Whole(0, 2)] | None,
    Field(title="Hands", description="How many it takes to use, if not the usual number for its kind."),
]


class Goods(Entry):
    """An entry that is bought and sold."""

    price: Money = Field(default=0, title="Price", description="Selling brings half.")


class Gear(Goods):
    kind = "gear"
    noun = "gear"
    goes_by_name = True


RangeInHexes = Annotated[
    Annotated[int, Whole(1, 9999)] | None,
    Field(title="Range", description="In hexes, on a map. Usually 10 if it is thrown, and otherwise 40."),
]
MoveInHexes = Annotated[
    Annotated[int, Whole(0, 999)] | None,
    Field(title="Move", description="In hexes, on a map, if not the game's usual figure."),
]


def range_in_hexes(own: int | None, *, is_thrown: bool) -> int:
    return own or (10 if is_thrown else 40)


class Weapon(Goods):
    kind = "weapons"
    noun = "weapon"

    ammunition: Annotated[Name | None, NameOf(Gear.kind, Unlisted.ADDED)] = Field(
        default=None, title="Ammunition", description="Each shot uses one, if the character lists any."
    )
    consumed: Flag = Field(default=False, title="Consumed", description="Gone for good once thrown.")


class Armour(Goods):
    kind = "armour"
    noun = "armour"

    @property
    def level(self) -> int:
        """How much it stops, in a game that rates armour by a number."""
        return 0


When = Annotated[Text, AfterValidator(lambda text: text.strip() and read_name(text))]


class _TraitOrRoll(NameOf):
    def follow(self, value: str, link: Link) -> str:
        """The roll "defence" is not a reference, even if there is a skill called "Defence"."""
        return value if value in ROLLS else link(self, value)


class Effect(Model):
    """Adds to a roll or a figure."""

    on: Annotated[Name, _TraitOrRoll(Skill.kind, Unlisted.TRAIT)]
    """An attribute, a skill, or one of `ROLLS`."""
    by: Adjustment
    when: When = ""
    """Such as "in the dark". With one, the effect counts only when it is switched on at the roll."""

    def __str__(self) -> str:
        return f"{signed(self.by)} {self.on}" + (f" ({self.when})" if self.when else "")


Effects = Annotated[tuple[Effect, ...], at_most(MOST_EFFECTS)]


class Ability(Entry):
    """A gift, fault, perk or the like. A game's subclass has its own words for the `category`."""

    kind = "abilities"
    noun = "ability"
    goes_by_name = True

    category: Word = Field(title="Category")
    cost: Annotated[int, Whole(0, 99)] = Field(
        default=1, title="Cost", description="How many of its category it counts as."
    )
    effects: Effects = Field(default=(), title="Effects")

    @property
    def summary(self) -> str:
        """Such as "Gift: +1 Dodge"."""
        effects = ", ".join(map(str, self.effects))
        return f"{self.category.label}: {effects}" if effects else self.category.label


class Condition(Model):
    """Something that affects a character for a while."""

    id: Id = Field(default_factory=new_id)
    name: Name
    effects: Effects = ()
    rounds: Annotated[int, Whole(1, 9999)] | None = None
    """How many are left in a fight. Without, it lasts until it is removed."""


class Carried(Model):
    """One character's copy of a weapon, armour or ability: the entry's id, and the fields that differ."""

    id: Id = Field(default_factory=new_id)
    base: Id
    stowed: Flag = False
    changes: dict[str, Any] = Field(default_factory=dict)


class Stack(Model):
    """Some of one piece of gear, on a character's sheet. The armoury need not list it."""

    id: Id = Field(default_factory=new_id)
    name: Annotated[Name, NameOf(Gear.kind, Unlisted.ALLOWED)]
    count: Annotated[int, Whole(0, MOST_OF_ONE_THING)] = 1


class _SkillOrAbility(NameOf):
    """Each name follows the skill or the ability that has it."""

    def follow(self, value: tuple[str, ...], link: Link) -> tuple[str, ...]:
        return tuple([link(NameOf(Ability.kind, Unlisted.ALLOWED), link(self, name)) for name in value])


@lru_cache
def _each_once(tags: tuple[str, ...]) -> tuple[str, ...]:
    return tuple({fold(tag): tag for tag in tags}.values())


_UNTREATED = {"days_rested": 0, "tended": False}


class Body(Word):
    BIPED = "biped"
    QUADRUPED = "quadruped"


class Character(Record):
    kind = "characters"
    noun = "character"
    ability_names_key: ClassVar[str] = ""
    """A key under which the game's files also list a character's abilities, by name alone."""

    player: Flag = False
    dead: Flag = False
    tags: Annotated[tuple[Name, ...], AfterValidator(_each_once)] = ()
    body: Body = Body.BIPED
    attributes: dict[Name, Any] = Field(default_factory=dict)
    skills: Annotated[dict[Name, Any], SKILL] = Field(default_factory=dict)
    abilities: Annotated[tuple[Carried, ...], IdOf(Ability.kind, at="base"), at_most(MOST_ABILITIES)] = ()
    conditions: Annotated[tuple[Condition, ...], at_most(MOST_CONDITIONS)] = ()
    experience: Annotated[int, Whole(0, MOST_EXPERIENCE)] = 0
    """Not yet spent."""
    advances: Annotated[
        tuple[Name, ...], _SkillOrAbility(Skill.kind, Unlisted.ALLOWED), at_most(MOST_ADVANCES)
    ] = ()
    """The trait or ability, for each step that experience has bought. These count against no budget."""
    days_rested: Annotated[int, Whole(0, LAST_DAY)] = 0
    """Since they were last hurt."""
    tended: Flag = False
    """A healer has rolled for them since they were last hurt."""
    money: Money = 0
    weapons: Annotated[tuple[Carried, ...], IdOf(Weapon.kind, at="base")] = ()
    armour: Annotated[Carried | None, IdOf(Armour.kind, at="base")] = None
    spare_armour: Annotated[tuple[Carried, ...], IdOf(Armour.kind, at="base")] = ()
    gear: tuple[Stack, ...] = ()
    mount: Annotated[Id | None, IdOf("characters")] = None
    notes: Text = ""
    gm_notes: Text = ""
    portrait: Picture | None = None
    portrait_crop: Crop | None = None

    @property
    def cropped_portrait(self) -> Portrait | None:
        return Portrait(self.portrait, self.portrait_crop or Crop()) if self.portrait else None

    @property
    def is_dead(self) -> bool:
        """Marked dead, or in a game's subclass, dead of the injuries on the sheet."""
        return self.dead

    @property
    def is_injured(self) -> bool:
        return bool(self.harm_taken)

    @property
    def needs_rest(self) -> bool:
        return self.is_injured

    @property
    def harm_taken(self) -> int:
        """A figure that rises with each injury that takes time to heal."""
        return 0

    def edited(self, fields: Mapping[str, object], where: str = "") -> Self:
        """A new injury starts the rest afresh, and is new work for a healer."""
        result = super().edited(fields, where)
        if not (self.days_rested or self.tended) or 0 < result.harm_taken <= self.harm_taken:
            return result
        unchanged = (key for key in _UNTREATED if getattr(result, key) == getattr(self, key))
        return result.model_copy(update={key: _UNTREATED[key] for key in unchanged})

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

    def count_of(self, gear: str) -> int | None:
        """How many they have, in all their stacks, or None if they list none."""
        counts = [each.count for each in self.gear if fold(each.name) == fold(gear)]
        return sum(counts) if counts else None

    def with_fewer(self, gear: str, count: int) -> Self:
        """The first stacks are used first. An empty one stays on the sheet, to be filled again."""
        stacks = []
        for stack in self.gear:
            taken = min(count, stack.count) if fold(stack.name) == fold(gear) else 0
            stacks.append(stack.model_copy(update={"count": stack.count - taken}))
            count -= taken
        return self.model_copy(update={"gear": tuple(stacks)})

    def carried(self) -> Iterator[tuple[str, Carried]]:
        """Every weapon, armour (worn or not) and ability, with the kind of its entry."""
        for weapon in self.weapons:
            yield Weapon.kind, weapon
        if self.armour:
            yield Armour.kind, self.armour
        for armour in self.spare_armour:
            yield Armour.kind, armour
        for ability in self.abilities:
            yield Ability.kind, ability

    def with_carried(self, replace: Callable[[str, Carried], Carried | None]) -> Self:
        """This character with each of `carried` replaced, or left out where `replace` gives None."""

        def replaced(kind: str, items: tuple[Carried, ...]) -> tuple[Carried, ...]:
            return tuple(new for item in items if (new := replace(kind, item)))

        return self.model_copy(
            update={
                "weapons": replaced(Weapon.kind, self.weapons),
                "armour": self.armour and replace(Armour.kind, self.armour),
                "spare_armour": replaced(Armour.kind, self.spare_armour),
                "abilities": replaced(Ability.kind, self.abilities),
            }
        )


class ShieldBearer(Character):
    """A character in a game where a shield is a tick on the sheet."""

    shield: Flag = False

    @property
    def has_shield(self) -> bool:
        return self.shield

    def without_shield(self) -> Self:
        return self.model_copy(update={"shield": False})
