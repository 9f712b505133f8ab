"""The columns of a kind of record, worked out from its fields.

A game's `Spreadsheet` adds what the fields cannot say.
"""

from collections.abc import Iterator
from enum import Enum, auto
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from pydantic_core import to_jsonable_python

from armoury.core.campaign import Campaign
from armoury.core.model import Model
from armoury.core.records import (
    Ability,
    Armour,
    Carried,
    Character,
    Condition,
    Effect,
    Record,
    Skill,
    Stack,
    Weapon,
)
from armoury.core.values import Word

_MOST_SKILLS_OFFERED = 200
_LEFT_OUT = ("portrait", "portrait_crop", "picture", "fight")
_FIGURES = ("price", "money", "experience", "range", "move")
_LAST = ("ammunition", "consumed", "price", "notes", "gm_notes", "retired", "id")


class Shape(Enum):
    NAME = auto()
    NOTES = auto()
    FLAG = auto()
    VALUE = auto()
    """A number, one of the game's words, or a notation such as "d8"."""
    FIGURE = auto()
    """A number that other games' tables write with more beside it, such as "15 gp" or "12/24/48"."""
    DATE = auto()
    NAMES = auto()
    ITEM = auto()
    ITEMS = auto()
    GEAR = auto()
    EFFECTS = auto()
    CONDITIONS = auto()


_LISTS_OF = {Carried: Shape.ITEMS, Stack: Shape.GEAR, Effect: Shape.EFFECTS, Condition: Shape.CONDITIONS}
"""Lists that fit in one cell. Any other list of models has a row for each."""


class Column(NamedTuple):
    path: tuple[str, ...]
    shape: Shape
    title: str = ""
    """The field's name in the window."""
    is_required: bool = False
    default: object = None
    part_of: str = ""
    """The list, such as a weapon's uses, that has a row for each member. `path` starts at the member."""

    @property
    def key(self) -> str:
        return ".".join(self.path)

    @property
    def item_kind(self) -> str:
        """For a column of carried items, the kind of entry that they are."""
        return self.key if self.key in (Weapon.kind, Ability.kind) else Armour.kind


def columns_of(campaign: Campaign, record_type: type[Record]) -> list[Column]:
    columns = list(_columns(record_type))
    if issubclass(record_type, Character):
        columns += _trait_columns(campaign)
        if key := record_type.ability_names_key:
            columns = [
                Column((key,), Shape.NAMES, default=[]) if each.key == "abilities" else each
                for each in columns
            ]
    unused = [
        *_LEFT_OUT,
        *campaign.system.spreadsheet.unused,
        *(["price"] if issubclass(record_type, Skill) else []),
    ]
    return sorted(
        (each for each in columns if each.key not in unused and each.part_of not in unused),
        key=lambda each: _LAST.index(each.key) if each.key in _LAST else -1,
    )


def trait_column(group: str, name: str) -> Column:
    return Column((group, name), Shape.VALUE)


def _trait_columns(campaign: Campaign) -> Iterator[Column]:
    """Every trait that someone has, and enough others for an empty sheet to be a template."""
    skills = [each.name for each in campaign.of(Skill).values() if not each.retired]
    offered = {"attributes": campaign.attributes, "skills": skills[:_MOST_SKILLS_OFFERED]}
    for group, names in offered.items():
        held = (name for each in campaign.characters.values() for name in getattr(each, group))
        spellings = {name.casefold(): name for name in (*names, *held)}
        yield from (trait_column(group, name) for name in spellings.values())


def _columns(model: type[Model], above: tuple[str, ...] = (), part_of: str = "") -> Iterator[Column]:
    for name, info in model.model_fields.items():
        path, kind = (*above, info.alias or name), _bare(info.annotation)
        inner = [_bare(each) for each in get_args(kind)]
        if get_origin(kind) is dict:
            for word in inner[0] if _is(inner[0], Word) else ():
                if _is(inner[1], Model):
                    yield from _columns(inner[1], (*path, word.value), part_of)
                else:
                    yield Column((*path, word.value), Shape.VALUE, part_of=part_of)
        elif get_origin(kind) is tuple and _is(inner[0], Model) and not _is(inner[0], *_LISTS_OF):
            yield from _columns(inner[0], part_of=part_of or path[0])
        else:
            is_required = info.is_required() or name in ("id", "date")
            default = None if is_required else to_jsonable_python(info.default, fallback=str)
            yield Column(path, _shape(name, kind, inner), info.title or "", is_required, default, part_of)


def _shape(name: str, kind: Any, inner: list[Any]) -> Shape:
    if name.endswith("notes"):
        return Shape.NOTES
    if name in _FIGURES and kind is int:
        return Shape.FIGURE
    if name == "date":
        return Shape.DATE
    if get_origin(kind) is tuple:
        return next((shape for each, shape in _LISTS_OF.items() if _is(inner[0], each)), Shape.NAMES)
    return {str: Shape.NAME, bool: Shape.FLAG, Carried: Shape.ITEM}.get(kind, Shape.VALUE)


def _bare(annotation: Any) -> Any:
    """The type without its validators, and without "or None"."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = next(each for each in get_args(annotation) if each is not NoneType)
    return annotation


def _is(kind: Any, *bases: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, bases)
