"""One open campaign: the rail and its pages. Each page's code is imported when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QStackedWidget, QToolButton, QWidget

from armoury.core.encounter import Encounter
from armoury.core.records import Entry, FightStep, Record
from armoury.ui.characters.page import CharactersPage
from armoury.ui.document import Document
from armoury.ui.files import Files
from armoury.ui.icons import icon
from armoury.ui.theme import DARK, LIGHT
from armoury.ui.widgets.layout import STRETCH, column, row, scrolling, styled
from armoury.ui.widgets.page import Page
from armoury.ui.zoom import px, px_size

if TYPE_CHECKING:
    from armoury.core.combat.attempt import Thrower
    from armoury.ui.armoury.page import ArmouryPage
    from armoury.ui.combat.dialog import CombatDialog
    from armoury.ui.combat.fights import Fights
    from armoury.ui.encounters.page import EncountersPage
    from armoury.ui.journal.page import JournalPage
    from armoury.ui.matchups.page import MatchupsPage
    from armoury.ui.printing.dialog import PrintDialog

P = TypeVar("P", bound=Page)
PAGES = {
    "Characters": "users",
    "Armoury": "anvil",
    "Matchups": "grid-3x3",
    "Encounters": "map",
    "Journal": "book-open",
}
"""Each page's icon. The property of the same name in lower case makes the page."""
_BUTTON_HEIGHT, _ICON_ONLY_HEIGHT = 68, 48


class Workspace(QWidget):
    export_requested = Signal()
    page_turned = Signal()

    def __init__(self, document: Document, files: Files, throw: Thrower) -> None:
        super().__init__()
        self.document = document
        self._files = files
        self.throw = throw
        document.setParent(self)
        self._stack = QStackedWidget()
        self._rail = {
            title: _rail_button(title, icon_name, partial(self.show_page, title))
            for title, icon_name in PAGES.items()
        }
        self._is_fighting: bool | None = None
        self._fight = _rail_button("Fight", "swords", self._go_to_fight)
        self._fight.setCheckable(False)
        rail = _Rail(list(self._rail.values()), self._fight)
        self.setLayout(row(rail, (self._stack, 1), spacing=0))
        document.changed.connect(self._show_whether_fighting)
        self._show_whether_fighting()
        last = document.place.word("page")
        self.show_page(last if last in PAGES else "Characters")

    @cached_property
    def characters(self) -> CharactersPage:
        page = CharactersPage(self.document, self.throw)
        page.subject.journal_requested.connect(self._read_journal)
        page.subject.note_requested.connect(self._add_note)
        page.fight_requested.connect(lambda ids: self.fights.line_up(ids))
        page.against.duel_requested.connect(lambda *duel: self.fights.duel(*duel))
        page.export_requested.connect(self.export_requested)
        page.wanted.connect(lambda: self._turn_to("Characters"))
        return self._added(page)

    @cached_property
    def armoury(self) -> ArmouryPage:
        from armoury.ui.armoury.page import ArmouryPage

        page = ArmouryPage(self.document)
        page.record_requested.connect(self.reveal)
        return self._added(page)

    @cached_property
    def matchups(self) -> MatchupsPage:
        from armoury.ui.matchups.page import MatchupsPage

        page = MatchupsPage(self.document)
        page.duel_requested.connect(lambda *duel: self.fights.duel(*duel))
        return self._added(page)

    @cached_property
    def encounters(self) -> EncountersPage:
        from armoury.ui.encounters.page import EncountersPage

        page = EncountersPage(self.document)
        page.fight_requested.connect(lambda encounter: self.fights.start_encounter(encounter))
        page.print_requested.connect(
            lambda ids, foes: self.open_print_dialog(ids, foes, ("cards", "stat-blocks"))
        )
        return self._added(page)

    @cached_property
    def journal(self) -> JournalPage:
        from armoury.ui.journal.page import JournalPage

        page = JournalPage(self.document, self._files)
        page.days_requested.connect(lambda: self.characters.play.rest())
        return self._added(page)

    @cached_property
    def fights(self) -> Fights:
        from armoury.ui.combat.fights import Fights

        return Fights(self.document, self.throw, self, self.reveal)

    @property
    def combat_dialog(self) -> CombatDialog | None:
        return self.fights.dialog if "fights" in vars(self) else None

    def can_be_replaced(self) -> bool:
        """Not in the middle of an action in the fight, which only the dialog holds. The user is told so."""
        dialog = self.combat_dialog
        if not (dialog and dialog.session.attempt):
            return True
        advice = "Finish or cancel the action in the fight first, so that its dice are not lost."
        self.document.refused.emit(advice)
        dialog.toast.say(advice)
        return False

    def close_combat_dialog(self) -> None:
        if self.combat_dialog:
            self.fights.close()

    def open_print_dialog(
        self, character_ids: Sequence[str] = (), foe_ids: Sequence[str] = (), kinds: Sequence[str] = ()
    ) -> PrintDialog:
        """`kinds` are values of `armoury print --what`. With none, it starts from the last one used."""
        from armoury.ui.printing.dialog import PrintDialog

        self.document.settle()
        dialog = PrintDialog(self.document, self._files, character_ids, foe_ids, kinds, self)
        dialog.open()
        return dialog

    def show_page(self, title: str) -> None:
        self.document.settle()
        self._turn_to(title)
        self.page.setFocus()

    def carry_on_from(self, old: Workspace) -> None:
        for name in map(str.lower, PAGES):
            if name in vars(old):
                getattr(self, name).carry_on_from(getattr(old, name))

    def reveal(self, record: Record) -> None:
        """Go to where the record is edited."""
        if isinstance(record, Entry):
            self.show_page("Armoury")
            self.armoury.reveal(record)
        elif isinstance(record, Encounter):
            self.show_page("Encounters")
            self.encounters.reveal(record)
        else:
            self.show_page("Characters")
            self.characters.roster.reveal([record.id])

    def _read_journal(self, entry_id: str) -> None:
        """About the character whose sheet is open."""
        self.show_page("Journal")
        self.journal.show_character(self.characters.subject.id, entry_id)

    def _add_note(self) -> None:
        self._read_journal("")
        self.journal.add_note()

    def _added(self, page: P) -> P:
        """A page that needs more room than the window has scrolls, so that nothing is out of reach."""
        self._stack.addWidget(scrolling(page, sideways=True))
        return page

    def _go_to_fight(self) -> None:
        """A new line-up starts with the roster's selection, if that is in view and could be two sides."""
        is_new = not self.document.campaign.of(FightStep)
        if is_new and self.page is self.characters and self.characters.roster.ids[1:]:
            self.characters.line_up()
        else:
            self.fights.show()

    def _show_whether_fighting(self) -> None:
        is_on = bool(self.document.campaign.of(FightStep))
        if is_on == self._is_fighting:  # A new icon has the whole window laid out again.
            return
        self._is_fighting = is_on
        self._fight.setText("Resume" if is_on else "Fight")
        self._fight.setToolTip("Go back to the fight in progress" if is_on else "Line up a fight")
        self._fight.setIcon(icon("swords", DARK.warning if is_on else LIGHT.rail_text))

    def _turn_to(self, title: str) -> None:
        self.page: Page = getattr(self, title.lower())
        holders = map(self._stack.widget, range(self._stack.count()))
        self._stack.setCurrentWidget(next(each for each in holders if each and each.isAncestorOf(self.page)))
        for each, button in self._rail.items():
            button.setChecked(each == title)
        self.document.place.remember("page", title)
        self.page_turned.emit()


class _Rail(QFrame):
    """Where large text leaves too little height, its buttons keep only their icons."""

    def __init__(self, pages: Sequence[QToolButton], last: QToolButton) -> None:
        super().__init__()
        self._buttons = [*pages, last]
        layout = column(*pages, STRETCH, last, spacing=4, margins=(4, 8, 4, 8))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        styled(self, "rail").setLayout(layout)

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), px(_ICON_ONLY_HEIGHT) * len(self._buttons))

    def resizeEvent(self, event: QResizeEvent) -> None:
        has_room = self.height() >= px(_BUTTON_HEIGHT) * len(self._buttons)
        style = Qt.ToolButtonStyle
        for each in self._buttons:
            each.setToolButtonStyle(style.ToolButtonTextUnderIcon if has_room else style.ToolButtonIconOnly)


def _rail_button(title: str, icon_name: str, clicked: Callable[[], object]) -> QToolButton:
    made = QToolButton()
    made.setText(title)
    made.setToolTip(title)
    made.setIcon(icon(icon_name, LIGHT.rail_text))
    made.setIconSize(px_size(22, 22))
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    made.setCheckable(True)
    made.setFixedWidth(px(70))
    made.clicked.connect(lambda: clicked())
    return made
