"""The Characters page: roster, sheet and Against, with what can be done to the selected characters."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QStackedWidget, QToolButton

from armoury.campaign import editing
from armoury.core.change import Change
from armoury.core.encounter import Encounter
from armoury.core.records import Character
from armoury.core.wording import counted, listed
from armoury.ui.characters.against import Against
from armoury.ui.characters.bulk_commands import BulkCommands
from armoury.ui.characters.play_commands import PlayCommands
from armoury.ui.characters.roster import Roster
from armoury.ui.characters.sheet import sheet_layout
from armoury.ui.characters.subject import Subject
from armoury.ui.characters.traits import TraitRow
from armoury.ui.document import Document
from armoury.ui.widgets.layout import STRETCH, button, column, frame, label, row, rule, scrolling
from armoury.ui.widgets.messages import ask
from armoury.ui.widgets.page import Page
from armoury.ui.widgets.panes import Panes, PanesOrTabs
from armoury.ui.zoom import px_size

if TYPE_CHECKING:
    from armoury.core.combat.attempt import Thrower


class CharactersPage(Page):
    topic = "window.md#characters"
    menu_title = "&Character"
    fight_requested = Signal(list)
    """The ids of those to start the list of fighters with."""
    export_requested = Signal()
    wanted = Signal()
    """A menu command is about to act on the roster, which should be in view for that."""

    def __init__(self, document: Document, throw: "Thrower") -> None:
        super().__init__(document)
        self.subject = Subject(document, self)
        self.roster = Roster(document)
        self.play = PlayCommands(document, lambda: self.roster.selected, throw, self)
        self.sheet = frame(sheet_layout(self.subject, self.play), "paper")
        self.against = Against(self.subject)
        self._wants_against = False
        self._for_selection: list[QAction] = []
        add, *tools = map(_tool_for, self._offer_roster_commands())
        add.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        foot = frame(row(add, STRETCH, *tools, spacing=0, margins=6))
        self._offer_play_commands()
        self._offer_gm_commands(BulkCommands(document, lambda: self.roster.selected, foot))
        self.roster.list.addActions(self.commands)
        self.roster.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

        self._hint = label(role="muted")
        welcome = column(
            STRETCH,
            self._hint,
            button("Add a Character", self._add, "primary"),
            button("Make NPCs from a Template…", self._from_template),
            STRETCH,
        )
        self._body = QStackedWidget()
        self._body.addWidget(frame(row(STRETCH, welcome, STRETCH), "paper"))
        panes = Panes(document.place, "sheet", (scrolling(self.sheet), 670), (self.against, 392), growing=0)
        self._halves = PanesOrTabs(panes, ("Sheet", "Against"))
        self._body.addWidget(self._halves)
        side = frame(column(self.roster, rule(), foot, spacing=0))
        self.setLayout(column(Panes(document.place, "roster", (side, 226), (self._body, 1063), growing=1)))

        self.roster.picked.connect(self._show_selection)
        self.subject.naming.connect(self._halves.show_first)
        self.subject.roll_requested.connect(self.play.roll)
        self.setFocusProxy(self.roster.list)

    def start_search(self) -> None:
        self.roster.search.setFocus()
        self.roster.search.selectAll()

    def carry_on_from(self, old: Self) -> None:
        self.against.carry_on_from(old.against)
        self.roster.carry_on_from(old.roster)
        self._wants_against = old._wants_against

    def refresh(self) -> None:
        self.roster.refresh()
        self._show_selection()

    def line_up(self) -> None:
        selected = set(self.roster.ids)
        self.fight_requested.emit([each.id for each in self.roster.list.rows if each.id in selected])

    def _show_selection(self) -> None:
        selected = self.roster.selected
        for command in self._for_selection:
            command.setEnabled(bool(selected))
        self._body.setCurrentIndex(1 if selected else 0)
        if not selected:
            has_anyone = bool(self.document.campaign.characters)
            self._hint.setText(
                "Choose someone from the list." if has_anyone else "This campaign has no one in it yet."
            )
            return
        # A player who has only their own side's sheets has no foes to be shown.
        has_foes = not self.document.campaign.listings[-1].player
        self._halves.offer_last(has_foes or self._wants_against)
        self.subject.show(selected[0].id)

    def _try_quick_target(self) -> None:
        self._wants_against = True
        self._show_selection()
        self._halves.show_last()
        self.against.try_quick_target()

    def _offer_roster_commands(self) -> list[QAction]:
        """Returns those that also have a button under the roster."""
        add = self._command("&New Character", self._add, "Ctrl+Shift+N", "plus", needs_someone=False)
        duplicate = self._command("&Duplicate", self._duplicate, "Ctrl+D", "copy")
        # Other pages have their own Ctrl+D.
        duplicate.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.addAction(duplicate)
        delete = self._command("De&lete", self._delete, "Del", "trash-2")
        delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._command("E&xport to Send…", self.export_requested.emit)
        return [add, duplicate, delete]

    def _offer_play_commands(self) -> None:
        command, play = self._command, self.play
        self.separate_commands()
        command("&Roll…", self._roll, "Ctrl+R")
        command("Ta&ke Damage…", play.take_damage)
        command("&Heal…", play.heal)
        command("Heal &in Full", self._heal, "Ctrl+Shift+H")
        command("Let Da&ys Pass…", play.rest, needs_someone=False)
        self.separate_commands()
        command("&Award Experience…", play.award, needs_someone=False)
        command("What Should I Raise or &Buy?", play.spend, "Ctrl+B")
        command("Try a &Quick Target", self._try_quick_target)

    def _offer_gm_commands(self, bulk: BulkCommands) -> None:
        command = self._command
        self.separate_commands()
        command("&Make More Like This…", lambda: self._make_npcs(self.roster.selected[0]), "Ctrl+M")
        command("Make N&PCs from a Template…", self._from_template, "Ctrl+Shift+M", needs_someone=False)
        command("&Tag…", bulk.tag, "Ctrl+T")
        changes = QMenu("&Change the Selected", self)
        for text, run in (
            ("Replace the &Main Weapon…", lambda: bulk.rearm(instead=True)),
            ("Add a &Weapon…", lambda: bulk.rearm(instead=False)),
            ("Replace the &Armour…", bulk.rearmour),
            ("&Raise a Skill…", lambda: bulk.shift_skill(1)),
            ("&Lower a Skill…", lambda: bulk.shift_skill(-1)),
        ):
            changes.addAction(command(text, run))
            self.commands.pop()
        self.commands.append(changes.menuAction())
        command("&Fight…", self.line_up, "Ctrl+Return", needs_someone=False)

    def _roll(self) -> None:
        """It starts from the trait that has the keyboard, if one has."""
        focused = self.focusWidget()
        rows = self.sheet.findChildren(TraitRow) if focused else ()
        self.play.roll(next((each.name for each in rows if focused and each.isAncestorOf(focused)), ""))

    def _command(
        self,
        text: str,
        run: Callable[[], None],
        keys: str = "",
        icon_name: str = "",
        *,
        needs_someone: bool = True,
    ) -> QAction:
        def run_in_view() -> None:
            self.wanted.emit()
            if self.roster.selected or not needs_someone:
                run()

        command = self.offer(text, run_in_view, keys, icon_name)
        if needs_someone:
            self._for_selection.append(command)
        return command

    def _from_template(self) -> None:
        self._make_npcs(None)

    def _make_npcs(self, pattern: Character | None) -> None:
        from armoury.ui.characters.warband_dialog import WarbandDialog

        dialog = WarbandDialog(self.document, pattern, self)
        dialog.made.connect(self.roster.reveal)
        dialog.open()

    def _add(self) -> None:
        self._name_new(
            editing.add(self.document.campaign, Character.kind, {"player": self.roster.wants_a_player})
        )

    def _duplicate(self) -> None:
        self._name_new(editing.duplicate(self.document.campaign, self.roster.selected))

    def _name_new(self, change: Change) -> None:
        self.document.make(change)
        self.roster.reveal([record.id for record in change.added()])
        self.subject.naming.emit()

    def _delete(self) -> None:
        from armoury.campaign import fighting

        campaign, doomed = self.document.campaign, self.roster.selected
        gone = {each.id for each in doomed}
        ridden = [
            f"{campaign.label(rider)} rides {campaign.label(campaign.characters[rider.mount])}"
            for rider in campaign.characters.values()
            if rider.mount and rider.mount in gone and rider.id not in gone
        ]
        planned = [
            each.name
            for each in campaign.of(Encounter).values()
            if any(member.character in gone for side in each.sides for member in side.members)
        ]
        consequences = [f"{listed(ridden, most=6)}, and will be left on foot."] if ridden else []
        consequences += [f"This also takes them out of {listed(planned, most=6)}."] if planned else []
        if fighters := [each.name for each in doomed if fighting.takes_part(campaign, each.id)]:
            consequences.append(f"{listed(fighters, most=6)} will drop out of the fight in progress.")
        question = "\n\n".join([f"Delete {editing.naming(doomed)}?", *consequences])
        if consequences and not ask(self, "Delete", question, ["Delete"]):
            return
        change = self.document.make(editing.delete_characters(campaign, doomed))
        self.document.told.emit(f"{change.label}: done. Undo brings them back.")

    def _heal(self) -> None:
        selected = self.roster.selected
        change = self.document.make(editing.heal(self.document.campaign, selected))
        healed = sum(edit.kind == Character.kind for edit in change.edits)
        report = f"Healed {counted(healed, 'character')}." if healed else "No one needed healing."
        dead = [each.name for each in selected if each.is_dead]
        self.document.told.emit(f"{report} The dead stay dead: {listed(dead, most=4)}." if dead else report)


def _tool_for(command: QAction) -> QToolButton:
    tool = QToolButton()
    tool.setDefaultAction(command)
    tool.setIconSize(px_size(16, 16))
    tool.setAccessibleName(command.iconText())
    return tool
