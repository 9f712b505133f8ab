"""The character whose sheet is open, and the base of the sheet's parts."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from armoury.campaign import editing
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.profile import Concern
from armoury.core.sheet import CharacterSheet
from armoury.ui.document import Document
from armoury.ui.widgets.fields import OnEdit
from armoury.ui.widgets.layout import STRETCH, Part, column, label, row, rule
from armoury.ui.widgets.picker import close_pop_ups
from armoury.ui.zoom import px

A = ParamSpec("A")


class Subject(QObject):
    shown = Signal()
    """There is another character to show, or the campaign has changed."""
    naming = Signal()
    """The user has made a character, and will want to name them."""
    roll_requested = Signal(str)
    """A trait's name."""
    journal_requested = Signal(str)
    """The id of an entry to open, if any."""
    note_requested = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.id = ""
        self.concerns: Sequence[Concern] = ()

    @property
    def campaign(self) -> Campaign:
        return self.document.campaign

    @property
    def character(self) -> Any:
        """Of the game's own type, whose fields its sheet names."""
        return self.campaign.characters[self.id]

    @property
    def profile(self) -> Any:
        return self.campaign.profile(self.id)

    @property
    def sheet(self) -> CharacterSheet[Any]:
        return self.campaign.system.sheet

    def show(self, character_id: str) -> None:
        if character_id != self.id:
            close_pop_ups()  # They were about the last character's things.
        self.id = character_id
        self.concerns = self.campaign.system.concerns(self.campaign, self.character)
        self.shown.emit()

    def edit(self, fields: Mapping[str, object], what: str) -> None:
        self.do(editing.edit, fields, what)

    def setter(self, key: str, what: str = "") -> OnEdit:
        return lambda value: self.edit({key: value}, what)

    def do(
        self, use_case: Callable[Concatenate[Campaign, Any, A], Change], *args: A.args, **kwargs: A.kwargs
    ) -> None:
        """Make the change that a use case gives for this character."""
        self.document.do(use_case, self.character, *args, **kwargs)


class Section(QWidget):
    """A part of a sheet, with any concerns about its `fields` beneath it."""

    def __init__(self, subject: Subject, *fields: str) -> None:
        super().__init__()
        self.subject = subject
        self._fields = fields
        self._concerns = label(role="warning", wrap=True)
        subject.shown.connect(self._show)

    def arrange(self, *parts: Part, title: str = "", tools: Sequence[QWidget] = (), spacing: int = 4) -> None:
        heading = row(label(title.upper(), "heading"), STRETCH, *tools, spacing=4)
        heading.addStrut(px(24))
        top: list[Part] = [column(heading, rule(), spacing=0)] if title else []
        self.setLayout(column(*top, *parts, self._concerns, spacing=spacing))

    def refresh(self) -> None:
        """Show the subject. A section whose parts all show it themselves has nothing to do."""

    def _show(self) -> None:
        self.refresh()
        texts = [f"⚠ {concern.text}" for concern in self.subject.concerns if concern.field in self._fields]
        self._concerns.setText("\n".join(texts))
        self._concerns.setVisible(bool(texts))
