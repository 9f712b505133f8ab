"""The Characters page: roster, sheet and Against, with what can be done to the selected characters."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QToolButton

from armoury.campaign import editing
from armoury.core.change import Change
from armoury.core.records import Character
from armoury.core.wording import counted, listed
from armoury.ui.characters.against import Against
from armoury.ui.characters.roster import Roster
from armoury.ui.characters.subject import Subject
from armoury.ui.document import Document
from armoury.ui.games import game_views
from armoury.ui.icons import icon
from armoury.ui.widgets.layout import (
    STRETCH,
    button,
    column,
    frame,
    label,
    row,
    rule,
    scrolling,
    split,
    tab_in_reading_order,
)
from armoury.ui.widgets.messages import ask
from armoury.ui.widgets.page import Page
from armoury.ui.widgets.rows import Rows


class CharactersPage(Page):
    fight_requested = Signal(list)
    """The ids of those to start the list of fighters with."""
    wanted = Signal()
    """A menu command is about to act on the roster, which should be in view for that."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.subject = Subject(document, self)
        self.roster = Roster(document)
        self.sheet = frame(game_views(document.campaign.system.id).sheet(self.subject), "paper")
        self.against = Against(self.subject)
        self._tab_order_is_stale = True
        self.commands = [
            self._command("plus", "&New Character", "Ctrl+Shift+N", self._add),
            self._command("copy", "&Duplicate", "Ctrl+D", self._duplicate),
            self._command("trash-2", "De&lete", "Del", self._delete),
            self._command("heart-pulse", "&Heal All", "Ctrl+Shift+H", self._heal),
            self._command("swords", "&Fight…", "Ctrl+Return", self._fight),
        ]
        self.commands[2].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.roster.list.addActions(self.commands)
        self.roster.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

        tools = [QToolButton() for _ in self.commands[:-1]]
        for tool, command in zip(tools, self.commands, strict=False):
            tool.setDefaultAction(command)
            tool.setAccessibleName(command.iconText())
        foot = row(*tools, STRETCH, button("Fight…", self._fight, "primary"), spacing=2, margins=8)
        self._hint = label(role="muted")
        welcome = column(STRETCH, self._hint, button("Add a Character", self._add, "primary"), STRETCH)
        self._body = QStackedWidget()
        self._body.addWidget(frame(row(STRETCH, welcome, STRETCH), "paper"))
        self._body.addWidget(
            split(Qt.Orientation.Horizontal, (scrolling(self.sheet), 670), (self.against, 392), growing=0)
        )
        side = frame(column(self.roster, rule(), foot, spacing=0))
        self.setLayout(column(split(Qt.Orientation.Horizontal, (side, 226), (self._body, 1063), growing=1)))

        self.roster.picked.connect(self._show_selection)
        for rows in self.sheet.findChildren(Rows):
            rows.rearranged.connect(self._note_stale_tab_order)
        self.setFocusProxy(self.roster.list)

    def start_search(self) -> None:
        self.roster.search.setFocus()
        self.roster.search.selectAll()

    def refresh(self) -> None:
        self.roster.refresh()
        self._show_selection()

    def _show_selection(self) -> None:
        selected = self.roster.selected
        for command in self.commands[1:-1]:
            command.setEnabled(bool(selected))
        self._body.setCurrentIndex(1 if selected else 0)
        if not selected:
            has_anyone = bool(self.document.campaign.characters)
            self._hint.setText(
                "Choose someone from the list." if has_anyone else "This campaign has no one in it yet."
            )
            return
        self.subject.show(selected[0].id)
        if self._tab_order_is_stale:
            tab_in_reading_order(self.sheet)
            self._tab_order_is_stale = False

    def _note_stale_tab_order(self) -> None:
        self._tab_order_is_stale = True

    def _command(self, icon_name: str, text: str, keys: str, run: Callable[[], None]) -> QAction:
        def settle_and_run() -> None:
            self.document.settle()
            self.wanted.emit()
            run()

        command = QAction(icon(icon_name), text, self)
        command.setShortcut(QKeySequence(keys))
        command.setToolTip(
            f"{command.iconText()} ({command.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        )
        command.triggered.connect(settle_and_run)
        return command

    def _add(self) -> None:
        self._name_new(editing.add(self.document.campaign, Character.kind))

    def _duplicate(self) -> None:
        self._name_new(editing.duplicate(self.document.campaign, self.roster.selected))

    def _name_new(self, change: Change) -> None:
        self.document.make(change)
        self.roster.reveal([record.id for record in change.added()])
        self.subject.naming.emit()

    def _delete(self) -> None:
        campaign, doomed = self.document.campaign, self.roster.selected
        gone = {each.id for each in doomed}
        ridden = [
            f"{campaign.label(rider)} rides {campaign.label(campaign.characters[rider.mount])}"
            for rider in campaign.characters.values()
            if rider.mount and rider.mount in gone and rider.id not in gone
        ]
        if ridden and not ask(
            self, "Delete", f"{listed(ridden, most=6)}, and will be left on foot.", ["Delete"]
        ):
            return
        change = self.document.make(editing.delete_characters(campaign, doomed))
        self.document.told.emit(f"{change.label}: done. Undo brings them back.")

    def _heal(self) -> None:
        selected = self.roster.selected
        healed = len(self.document.make(editing.heal(self.document.campaign, selected)).edits)
        report = f"Healed {counted(healed, 'character')}." if healed else "No one needed healing."
        dead = [each.name for each in selected if each.is_dead]
        self.document.told.emit(f"{report} The dead stay dead: {listed(dead, most=4)}." if dead else report)

    def _fight(self) -> None:
        self.fight_requested.emit([each.id for each in self.roster.selected])
