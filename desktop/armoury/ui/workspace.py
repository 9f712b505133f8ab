"""One open campaign: the rail and its pages."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QStackedWidget, QToolButton, QWidget

from armoury.core.model import Model
from armoury.core.scene import Thrower
from armoury.ui.armoury.page import ArmouryPage
from armoury.ui.characters.page import CharactersPage
from armoury.ui.combat.dialog import CombatDialog
from armoury.ui.document import Document
from armoury.ui.icons import icon
from armoury.ui.matchups.page import MatchupsPage
from armoury.ui.theme import LIGHT
from armoury.ui.widgets.layout import STRETCH, column, frame, row
from armoury.ui.widgets.page import Page

PAGES = {"Characters": "users", "Armoury": "anvil", "Matchups": "grid-3x3"}
"""Each page's icon. The property of the same name in lower case makes the page when it is first wanted."""


class Workspace(QWidget):
    def __init__(self, document: Document, throw: Thrower) -> None:
        super().__init__()
        self.document = document
        self._throw = throw
        document.setParent(self)
        self._stack = QStackedWidget()
        self._rail = {title: self._rail_button(title, icon_name) for title, icon_name in PAGES.items()}
        rail = frame(column(*self._rail.values(), STRETCH, spacing=4, margins=(4, 8, 4, 8)), "rail")
        self.setLayout(row(rail, (self._stack, 1), spacing=0))
        last = document.place.word("page")
        self.show_page(last if last in PAGES else "Characters")

    @cached_property
    def characters(self) -> CharactersPage:
        page = CharactersPage(self.document)
        page.fight_requested.connect(self.line_up)
        page.against.duel_requested.connect(self._duel)
        page.wanted.connect(lambda: self._turn_to("Characters"))
        self._stack.addWidget(page)
        return page

    @cached_property
    def armoury(self) -> ArmouryPage:
        page = ArmouryPage(self.document)
        page.character_requested.connect(self._show_character)
        self._stack.addWidget(page)
        return page

    @cached_property
    def matchups(self) -> MatchupsPage:
        page = MatchupsPage(self.document)
        page.duel_requested.connect(self._duel)
        self._stack.addWidget(page)
        return page

    @property
    def page(self) -> Page:
        page = self._stack.currentWidget()
        assert isinstance(page, Page)
        return page

    def show_page(self, title: str) -> None:
        self.document.settle()
        self._turn_to(title)
        self.page.setFocus()

    def line_up(self, character_ids: Sequence[str]) -> CombatDialog:
        self.document.settle()
        dialog = CombatDialog(self.document, character_ids, self._throw, self)
        dialog.show()
        return dialog

    def end_fights(self) -> bool:
        """Close any combat dialog. False if the user chose to go on fighting."""
        return all(dialog.close() for dialog in self.findChildren(CombatDialog) if dialog.isVisible())

    def _turn_to(self, title: str) -> None:
        self._stack.setCurrentWidget(getattr(self, title.lower()))
        self._rail[title].setChecked(True)
        self.document.place.remember("page", title)

    def _duel(self, attacker_id: str, defender_id: str, situation: Model) -> None:
        dialog = self.line_up([])
        dialog.lineup.add(attacker_id, 0)
        dialog.lineup.add(defender_id, 1)
        dialog.start(situation)

    def _show_character(self, character_id: str) -> None:
        self.show_page("Characters")
        self.characters.roster.reveal([character_id])

    def _rail_button(self, title: str, icon_name: str) -> QToolButton:
        made = QToolButton()
        made.setText(title)
        made.setIcon(icon(icon_name, LIGHT.rail_text))
        made.setIconSize(QSize(22, 22))
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        made.setCheckable(True)
        made.setAutoExclusive(True)
        made.setFixedWidth(70)
        made.clicked.connect(lambda: self.show_page(title))
        return made
