"""Lays out the sheet that a game declares. A section that every game has is added here, once."""

from typing import Any

from PySide6.QtWidgets import QLayout

from armoury.core.sheet import FigureGrid, NamePanel, Panel
from armoury.core.wording import name_order
from armoury.ui.characters.abilities import Abilities
from armoury.ui.characters.belongings import GearList, Notes
from armoury.ui.characters.equipment import Armours, Weapons
from armoury.ui.characters.identity import Figures, Identity
from armoury.ui.characters.parts import BodyView, part_views
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.characters.traits import Attributes, Skills
from armoury.ui.widgets.fields import ListField
from armoury.ui.widgets.figure_table import FigureTable
from armoury.ui.widgets.layout import STRETCH, button, column, label, row
from armoury.ui.widgets.picker import Option, Picker


def sheet_layout(subject: Subject) -> QLayout:
    sheet = subject.sheet
    panels = [_panel(subject, each) for each in sheet.panels]
    left = column(Attributes(subject), Skills(subject), STRETCH, spacing=6)
    right = column(Abilities(subject), Armours(subject), *panels, STRETCH, spacing=6)
    return column(
        Identity(subject),
        Figures(subject),
        *(_GridSection(subject, each) for each in sheet.grids),
        Weapons(subject),
        row((left, 8), (right, 7), spacing=20),
        GearList(subject),
        row(Notes(subject), Notes(subject, gm_only=True), spacing=20),
        STRETCH,
        spacing=6,
        margins=(16, 10, 16, 16),
    )


def _panel(subject: Subject, panel: Panel[Any] | NamePanel[Any]) -> Section:
    if isinstance(panel, NamePanel):
        return (_PickedNames if panel.suggested else _TypedNames)(subject, panel)
    section, views = Section(subject, panel.concerns), part_views(subject, panel.parts)
    tools = [each.heal for each in views if isinstance(each, BodyView)]
    section.arrange(*views, title=panel.title, tools=tools, spacing=3)
    return section


class _GridSection(Section):
    def __init__(self, subject: Subject, grid: FigureGrid[Any]) -> None:
        super().__init__(subject)
        self._grid = grid
        self._table = FigureTable(grid.title, grid.headings, grid.widths)
        self.arrange(self._table, title=grid.title, spacing=0)

    def refresh(self) -> None:
        self._table.show_rows(list(self._grid.rows(self.subject.profile)))


class _TypedNames(Section):
    def __init__(self, subject: Subject, panel: NamePanel[Any]) -> None:
        super().__init__(subject, panel.key)
        self._key = panel.key
        self._names = ListField(subject.document, panel.title, subject.setter(panel.key))
        self._names.setPlaceholderText("None. Type any, with commas between")
        self.arrange(self._names, title=panel.title, spacing=6)

    def refresh(self) -> None:
        self._names.show_value(getattr(self.subject.character, self._key))


class _PickedNames(Section):
    def __init__(self, subject: Subject, panel: NamePanel[Any]) -> None:
        super().__init__(subject, panel.key)
        self._panel = panel
        self._names = label(wrap=True)
        pick = button(
            f"{panel.title}…", lambda: Picker(pick, self._options, self._toggle, new_noun=panel.noun), "link"
        )
        self.arrange(self._names, title=panel.title, tools=[pick])

    @property
    def _own(self) -> list[str]:
        return list(getattr(self.subject.character, self._panel.key))

    def refresh(self) -> None:
        granted = [f"{name} ({origin})" for name, origin in self._panel.granted(self.subject.profile).items()]
        self._names.setText(", ".join([*granted, *self._own]) or f"No {self._panel.title.lower()}.")

    def _options(self) -> list[Option]:
        everyone = self.subject.campaign.characters.values()
        in_use = sorted(
            {name for each in everyone for name in getattr(each, self._panel.key)}, key=name_order
        )
        names = dict.fromkeys([*self._panel.suggested, *in_use])
        return [Option(name, name, ticked=name in self._own) for name in names]

    def _toggle(self, name: str) -> None:
        others = [each for each in self._own if each != name]
        self.subject.setter(self._panel.key)(others if name in self._own else [*others, name])
