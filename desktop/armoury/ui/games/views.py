"""What a game supplies to the window. Whatever it leaves alone is built from what its records declare."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QLayout

from armoury.core.records import Entry
from armoury.ui.armoury.columns import Column, declared_columns
from armoury.ui.armoury.entry_form import EntryForm
from armoury.ui.characters.subject import Subject
from armoury.ui.document import Document
from armoury.ui.widgets.forms import SetField
from armoury.ui.widgets.page import Page


class GameViews(ABC):
    chart_caption: str
    """What the cells of the weapon-by-armour chart show."""
    armoury_note = ""
    """Shown above the armoury's tables."""

    @abstractmethod
    def sheet(self, subject: Subject) -> QLayout:
        """The character sheet, made of `Section`s."""

    @abstractmethod
    def describe(self, entry: Entry) -> str:
        """An entry's main figures, in a few words."""

    def columns(self, entry_type: type[Entry]) -> Sequence[Column]:
        """The columns of the armoury's table, between name and notes."""
        return declared_columns(entry_type)

    def entry_form(self, document: Document, entry_type: type[Entry], set_field: SetField) -> EntryForm:
        return EntryForm(document, entry_type, set_field)

    def panels(self, document: Document) -> Mapping[str, Page]:
        """Further tabs for the Armoury page, by title."""
        return {}

    def editor_width(self, entry_type: type[Entry]) -> int:
        return 340
