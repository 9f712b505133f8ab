"""Lays out the sheet that a game declares. A section that every game has is added here, once."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QLayout

from armoury.core.sheet import FigureGrid, NamePanel, Panel
from armoury.ui.characters.abilities import Abilities
from armoury.ui.characters.belongings import AllNotes, GearList
from armoury.ui.characters.conditions import Conditions
from armoury.ui.characters.equipment import Armours, Weapons
from armoury.ui.characters.identity import Figures, Identity
from armoury.ui.characters.parts import part_views
from armoury.ui.characters.play_commands import PlayCommands
from armoury.ui.characters.progress import JournalSection, Progress
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.characters.traits import Attributes, Skills
from armoury.ui.widgets.fields import ListField
from armoury.ui.widgets.figure_table import FigureTable
from armoury.ui.widgets.layout import STRETCH, button, column, row, tip


def sheet_layout(subject: Subject, play: PlayCommands) -> QLayout:
    """What a player looks for most comes first, so that it needs no scrolling on a laptop."""
    sheet = subject.sheet
    panels = [_panel(subject, each, play) for each in sheet.panels]
    conditions = Conditions(subject)
    return column(
        Identity(subject),
        Figures(subject),
        Progress(subject, play, conditions.add),
        _two_columns([Attributes(subject), Abilities(subject)], [Skills(subject), conditions]),
        *(_GridSection(subject, each) for each in sheet.grids),
        Weapons(subject),
        _two_columns([Armours(subject)], panels),
        GearList(subject),
        AllNotes(subject),
        JournalSection(subject),
        STRETCH,
        spacing=6,
        margins=(16, 10, 16, 16),
    )


def _two_columns(left: Sequence[Section], right: Sequence[Section]) -> QLayout:
    return row((column(*left, STRETCH, spacing=6), 7), (column(*right, STRETCH, spacing=6), 8), spacing=20)


def _panel(subject: Subject, panel: Panel[Any] | NamePanel[Any], play: PlayCommands) -> Section:
    if isinstance(panel, NamePanel):
        return _Names(subject, panel, play)
    section = Section(subject, panel.concerns)
    section.arrange(*part_views(subject, panel.parts), title=panel.title, spacing=3)
    return section


class _GridSection(Section):
    def __init__(self, subject: Subject, grid: FigureGrid[Any]) -> None:
        super().__init__(subject)
        self._grid = grid
        self._table = FigureTable(grid.title, grid.headings, grid.widths)
        self.arrange(self._table, title=grid.title, spacing=0)

    def refresh(self) -> None:
        self._table.show_rows(list(self._grid.rows(self.subject.profile)))


class _Names(Section):
    def __init__(self, subject: Subject, panel: NamePanel[Any], play: PlayCommands) -> None:
        super().__init__(subject, panel.key)
        self._panel = panel
        self._names = ListField(subject.document, panel.title, subject.setter(panel.key))
        self._names.setPlaceholderText("None. Type any, with commas between")
        self._roll = button("Roll what is due…", play.roll_lasting, "link")
        self.arrange(self._names, title=panel.title, tools=[self._roll], spacing=6)

    def refresh(self) -> None:
        names = getattr(self.subject.character, self._panel.key)
        self._names.show_value(names)
        self._names.setToolTip(tip("\n".join(names)))
        self._roll.setVisible(self._panel.has_injury_due(self.subject.profile))
