"""What a game declares about the Armoury page. Whatever it leaves out is built from its entries' fields."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from armoury.core.explained import Explanation
from armoury.core.model import Model
from armoury.core.values import Word


class EntryColumn(NamedTuple):
    """A column in a table of entries. Its functions are given the entry."""

    title: str
    text: Callable[[Any], str]
    order: Callable[[Any], Any] | None = None
    """What to sort by, if not the text."""


class GridColumn(NamedTuple):
    key: str
    title: str
    rows: Sequence[Word]
    """Those in which it has a cell."""
    width: int = 54


class GridList(NamedTuple):
    """How to edit a field that is a list of members, each of which has a grid of optional figures."""

    noun: str
    member_type: type[Model]
    """Its fields that have titles go above each grid."""
    new: Mapping[str, object]
    rows: Sequence[Word]
    columns: Sequence[GridColumn]
    cell: Callable[[Mapping[str, Any], Any, str], object]
    """From a member as JSON has it, a row and a column's key, to the figure there or None."""
    with_cell: Callable[[Mapping[str, Any], Any, str, str | None], Mapping[str, Any]]
    """The member after some text is typed there. None empties the cell."""
    hint: str


class EntryLayout(NamedTuple):
    """One kind of entry's table and form."""

    columns: Sequence[EntryColumn | str] = ()
    """Between name and notes. A string is a field's key. With none, every field has a column."""
    grid_lists: Mapping[str, GridList] = {}
    """By field."""
    form_width: int = 340


class TrialResult(NamedTuple):
    explanation: Explanation
    rings: Sequence[int]
    """The damage in each ring of hexes, outwards from the middle."""
    deadly: int
    """The damage that gets the strongest colour."""
    caption: str


class Trial(NamedTuple):
    """A tab on which to try one of the game's pieces."""

    title: str
    result: Callable[[Any, Sequence[Any], Any], TrialResult]
    """Given the entry, the profiles of its crew, and that of the target or None."""


class Catalogue(NamedTuple):
    describe: Callable[[Any], str]
    """Any entry's main figures, in a few words."""
    chart_caption: str
    """What the cells of the weapon-by-armour chart show."""
    note: str = ""
    """Shown under the tables."""
    layouts: Mapping[str, EntryLayout] = {}
    """By kind of entry."""
    trial: Trial | None = None

    def layout(self, kind: str) -> EntryLayout:
        return self.layouts.get(kind, EntryLayout())
