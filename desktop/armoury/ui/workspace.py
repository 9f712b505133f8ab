"""One open campaign: the rail and its pages."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QToolButton, QWidget

from armoury.campaign import fighting, planning
from armoury.core.combat.attempt import Thrower
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.model import Model
from armoury.core.records import FightStep
from armoury.ui.armoury.page import ArmouryPage
from armoury.ui.characters.page import CharactersPage
from armoury.ui.combat.dialog import CombatDialog
from armoury.ui.combat.ending import end_fight
from armoury.ui.document import Document
from armoury.ui.icons import icon
from armoury.ui.matchups.page import MatchupsPage
from armoury.ui.printing.commands import open_print_dialog
from armoury.ui.theme import DARK, LIGHT
from armoury.ui.widgets.layout import STRETCH, column, frame, row
from armoury.ui.widgets.messages import ask
from armoury.ui.widgets.page import Page

PAGES = {"Characters": "users", "Armoury": "anvil", "Matchups": "grid-3x3", "Encounters": "map"}
"""Each page's icon. The property of the same name in lower case makes the page when it is first wanted."""
_RESUME, _END = "Go Back to It", "End It, and Start This One…"


class Workspace(QWidget):
    export_requested = Signal()

    def __init__(self, document: Document, throw: Thrower) -> None:
        super().__init__()
        self.document = document
        self._throw = throw
        document.setParent(self)
        self._stack = QStackedWidget()
        self._rail = {
            title: _rail_button(title, icon_name, partial(self.show_page, title))
            for title, icon_name in PAGES.items()
        }
        self._fight = _rail_button("Fight", "swords", self.show_fight)
        self._fight.setCheckable(False)
        rail = frame(
            column(*self._rail.values(), STRETCH, self._fight, spacing=4, margins=(4, 8, 4, 8)), "rail"
        )
        self.setLayout(row(rail, (self._stack, 1), spacing=0))
        document.changed.connect(self._show_whether_fighting)
        self._show_whether_fighting()
        last = document.place.word("page")
        self.show_page(last if last in PAGES else "Characters")

    @cached_property
    def characters(self) -> CharactersPage:
        page = CharactersPage(self.document)
        page.fight_requested.connect(self.line_up)
        page.against.duel_requested.connect(self._duel)
        page.print_requested.connect(lambda ids: open_print_dialog(self, ids))
        page.export_requested.connect(self.export_requested)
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

    @cached_property
    def encounters(self) -> Page:
        # It brings in forecasts and multiprocessing, which most starts do not need.
        from armoury.ui.encounters.page import EncountersPage

        page = EncountersPage(self.document)
        page.fight_requested.connect(self._start_encounter)
        page.print_requested.connect(
            lambda ids, foes: open_print_dialog(self, ids, foes, ("cards", "stat-blocks"))
        )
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

    def show_fight(self, character_ids: Sequence[str] = ()) -> CombatDialog:
        """The fight in progress or, if there is none, a line-up that starts with these characters."""
        self.document.settle()
        dialog = next(iter(self._combat_dialogs), None) or CombatDialog(
            self.document, self._throw, self, character_ids
        )
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
        return dialog

    def line_up(self, character_ids: Sequence[str]) -> CombatDialog | None:
        """A dialog for a new fight, unless the user would rather go on with the one in progress."""
        if fighting.steps(self.document.campaign)[1:]:
            answer = ask(self, "Fight", "A fight is in progress.", [_RESUME, _END])
            if answer == _RESUME:
                self.show_fight()
            if answer != _END:
                return None
        if not end_fight(self.document, self):
            return None
        self.close_combat_dialog()
        return self.show_fight(character_ids)

    def close_combat_dialog(self) -> None:
        """The fight itself is in the campaign."""
        for dialog in self._combat_dialogs:
            dialog.referee.cancel()
            dialog.close()

    @property
    def _combat_dialogs(self) -> list[CombatDialog]:
        return [
            dialog
            for dialog in self.findChildren(CombatDialog)
            if dialog.isVisible() or dialog.referee.attempt
        ]

    def _show_whether_fighting(self) -> None:
        is_on = bool(self.document.campaign.of(FightStep))
        self._fight.setText("Resume" if is_on else "Fight")
        self._fight.setToolTip("Go back to the fight in progress" if is_on else "Line up a fight")
        self._fight.setIcon(icon("swords", DARK.warning if is_on else LIGHT.rail_text))

    def _turn_to(self, title: str) -> None:
        self._stack.setCurrentWidget(getattr(self, title.lower()))
        self._rail[title].setChecked(True)
        self.document.place.remember("page", title)

    def _duel(self, attacker_id: str, defender_id: str, situation: Model) -> None:
        if dialog := self.line_up([]):
            dialog.start_duel(attacker_id, defender_id, situation)

    def _start_encounter(self, encounter: Encounter) -> None:
        try:
            planning.opening(self.document.campaign, encounter)
        except InputError as error:
            self.document.refused.emit(str(error))
            return
        if dialog := self.line_up([]):
            # Ending the last fight may have put injuries on the sheets.
            self.document.attempt(lambda: dialog.start(*planning.opening(self.document.campaign, encounter)))

    def _show_character(self, character_id: str) -> None:
        self.show_page("Characters")
        self.characters.roster.reveal([character_id])


def _rail_button(title: str, icon_name: str, clicked: Callable[[], object]) -> QToolButton:
    made = QToolButton()
    made.setText(title)
    made.setIcon(icon(icon_name, LIGHT.rail_text))
    made.setIconSize(QSize(22, 22))
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    made.setCheckable(True)
    made.setAutoExclusive(True)
    made.setFixedWidth(70)
    made.clicked.connect(lambda: clicked())
    return made
