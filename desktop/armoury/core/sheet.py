"""The blocks from which a game declares its character sheet.

A `CharacterSheet` says what there is, not where it goes. `ui/characters/sheet.py` draws it in the window.
`core/printed_sheet.py` makes the printed sheet from it, and the parts that cards and stat blocks repeat.
A `key` is a field of the game's character, and a function is given the character's `Profile`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from armoury.core.campaign import Campaign
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.profile import Profile
from armoury.core.records import Character, Entry
from armoury.core.values import Word
from armoury.core.wording import name_order

P = TypeVar("P", bound=Profile)


class Ladder(NamedTuple):
    """A scale of whole numbers that are written as words."""

    rungs: range
    possible: range
    """With the levels past each end."""
    word: Callable[[int], str]
    how_to_roll: str


class DieSizes(NamedTuple):
    """A scale of dice. A level has `sides` and a flat `bonus`, and is written as in "d12+2"."""

    sides: range


class Numbers(NamedTuple):
    """A scale of plain numbers."""

    low: int
    high: int


class TraitList(NamedTuple, Generic[P]):
    """The attributes, or the skills."""

    scale: Ladder | DieSizes | Numbers
    usual: object
    """The level of one that is newly added, or that is `always` listed and has not been set."""
    always: Callable[[P], Sequence[str]] = lambda _: ()
    can_add: bool = True
    in_play: Callable[[P, str], Explained] | None = None
    """The named trait with its penalties, in a game where they change the level itself."""
    hint: str = ""

    def levels(self, profile: P, own: Mapping[str, object]) -> dict[str, Any]:
        """Those that are always listed, and then the rest of the character's `own` by name."""
        always = self.always(profile)
        names = [*always, *sorted(own.keys() - always, key=name_order)]
        return {name: own.get(name, self.usual) for name in names}


class Derived(NamedTuple, Generic[P]):
    """A figure that the rules work out, shown as a tile."""

    title: str
    value: Callable[[P], Explained | float | str]
    reason: Callable[[P], str] = lambda _: ""
    """Beyond the working of an `Explained` value."""
    short_title: str = ""
    """For paper."""
    typed_over: str = ""
    """The key of a figure that the user can type in its place."""
    in_window: bool = True
    on_cards: bool = True
    """Whether it is on cards and in stat blocks."""
    printed_if_zero: bool = True


class Input(NamedTuple):
    """A number, a tick box or one of a few words, as the field's own type says."""

    key: str
    title: str


class Alternative(NamedTuple):
    label: str
    value: object
    detail: str = ""


class DropDown(NamedTuple, Generic[P]):
    key: str
    title: str
    alternatives: Callable[[Campaign, P], Sequence[Alternative]]
    takes_any_name: bool = False
    """The user can also type a name, or take one from another sheet."""
    applies: Callable[[P], bool] = lambda _: True
    help: str = ""


class Reserve(NamedTuple):
    """Something that is used up, such as hit points."""

    key: str
    """The field that holds the maximum."""
    left_key: str
    """The field that holds what is left, or None when that is all of it."""
    title: str

    def left_and_most(self, character: Character) -> tuple[int, int]:
        left, most = getattr(character, self.left_key), getattr(character, self.key)
        return most if left is None else left, most


class LevelTrack(NamedTuple, Generic[P]):
    """Boxes that fill from the left as a number goes up."""

    key: str
    title: str
    marks: Callable[[P], Sequence[str]]
    """What each box says, from level 1."""
    blank_marks: Sequence[str] = ()
    """For a blank sheet, if the marks differ from one character to the next."""
    within: str = ""
    """If the field holds several tracks' levels by name, this one's name."""

    def level(self, character: Character) -> int:
        held = getattr(character, self.key)
        return int(held.get(self.within, 0) if self.within else held)

    def set_to(self, character: Character, level: int) -> dict[str, object]:
        """The edit that puts the track at that level."""
        return {self.key: {**getattr(character, self.key), self.within: level} if self.within else level}


class Tally(NamedTuple, Generic[P]):
    """Boxes to tick during a fight. They are only on paper, since the combat dialog keeps its own count."""

    title: str
    boxes: Callable[[P], int]


class BodyChart(NamedTuple, Generic[P]):
    """An injury for each part of the body. The field maps parts to injuries, and leaves out the unhurt."""

    key: str
    parts: Sequence[Word]
    """Among head, body, right arm, left arm, right leg and left leg. A quadruped's forelegs are its arms."""
    states: Mapping[Any, str]
    """Each injury, from none to the worst, and what it makes a part: "Unhurt", "Scratched" and so on."""
    part_name: Callable[[P, Any], str]
    effects: Callable[[P, Any, Any], Sequence[str]]
    """Given the profile, a part and its injury: what that injury does."""

    def injuries(self, profile: P) -> Mapping[Any, Any]:
        found: Mapping[Any, Any] = getattr(profile.character, self.key)
        return found

    def describe(self, profile: P, part: Word) -> str:
        """ "Wounded left arm"."""
        injury = self.injuries(profile).get(part, next(iter(self.states)))
        return f"{self.states[injury]} {self.part_name(profile, part)}"


class Remark(NamedTuple, Generic[P]):
    """A line in the window that follows the fields above it."""

    text: Callable[[P], str]
    small_print: bool = False


SheetPart = Input | DropDown[P] | Reserve | LevelTrack[P] | Tally[P] | BodyChart[P] | Remark[P]


class Panel(NamedTuple, Generic[P]):
    title: str
    parts: Sequence[SheetPart[P]]
    concerns: str = ""
    """The `field` of the concerns that are shown beneath it."""
    hint: str = ""
    small_print: str = ""


class NamePanel(NamedTuple, Generic[P]):
    """A list of names that the user can type, such as lasting injuries."""

    key: str
    title: str
    has_injury_due: Callable[[P], bool] = lambda _: False
    """Whether the list has one for `Harm.roll_lasting` to roll."""


class Slot(NamedTuple):
    """A cell of a `FigureGrid`."""

    text: str = ""
    beneath: str = ""
    reason: str = ""


class FigureGrid(NamedTuple, Generic[P]):
    """A table of worked-out figures. Its first column names the row."""

    title: str
    headings: Sequence[Slot]
    rows: Callable[[P], Iterable[Sequence[Slot]]]
    widths: Sequence[int]
    """In the window, of the columns after the first."""
    hint: str = ""


class WeaponTable(NamedTuple, Generic[P]):
    """Each weapon against each of the game's `armour_columns`. On paper, its `CardSet` gives the rows."""

    detail: Callable[[P, Item[Any]], str]
    """The line under a weapon's name in the window."""


class CharacterSheet(NamedTuple, Generic[P]):
    """Every sheet also has a name, portrait, body, mount, armour, gear and notes."""

    subtitle: Callable[[P], str]
    """Printed under the character's name."""
    figures: Sequence[Derived[P]]
    attributes: TraitList[P]
    skills: TraitList[P]
    weapons: WeaponTable[P]
    details: Sequence[Input | DropDown[P] | Reserve] = ()
    """Under the name in the window."""
    with_armour: Sequence[Input] = ()
    grids: Sequence[FigureGrid[P]] = ()
    panels: Sequence[Panel[P] | NamePanel[P]] = ()
    training: Callable[[P, Entry], Mapping[str, object]] = lambda _, __: {}
    """The skills that an entry calls for and the character lacks, with the level to offer each at."""


def figure_text(value: Explained | float | str) -> str:
    if isinstance(value, Explained):
        return value.text
    return value if isinstance(value, str) else f"{value:g}"
