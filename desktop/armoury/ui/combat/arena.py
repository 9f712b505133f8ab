"""A fight in progress: turn order, the acting fighter's choices or a question, and the log."""

from functools import partial
from itertools import chain
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QTextBrowser, QWidget

from armoury.campaign import fighting
from armoury.campaign.fight_session import FightSession
from armoury.core.combat.players_view import players_view
from armoury.core.combat.state import Fight
from armoury.core.encounter import Encounter
from armoury.ui.combat.battle_map import BattleMap
from armoury.ui.combat.fighter_list import FighterList
from armoury.ui.combat.gm_menu import GmMenu
from armoury.ui.combat.players_screen import PlayersScreen
from armoury.ui.combat.prompts import Prompt, Questioning
from armoury.ui.combat.turn_panel import TurnPanel
from armoury.ui.document import Document
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fight_log import Log
from armoury.ui.widgets.layout import (
    STRETCH,
    button,
    column,
    frame,
    icon_button,
    label,
    row,
    rule,
    styled,
    tabs,
    tip,
)
from armoury.ui.widgets.panes import Panes

_WIDTHS, _WIDTHS_WITH_A_MAP = (330, 540, 400), (250, 470, 550)


class Arena(QWidget):
    finished = Signal()

    def __init__(self, document: Document, session: FightSession, home: QWidget) -> None:
        """The players' screen belongs to `home`, so that it is not kept above the GM's dialog."""
        super().__init__()
        self._document = document
        self._session = session
        self._selection: tuple[tuple[int, str], list[str]] = (0, ""), []
        """The round and turn in which the GM last selected fighters, and their ids."""
        self.fighters = styled(FighterList(session.rules), "side")
        self.turn = TurnPanel(document, session)
        self.players_screen = PlayersScreen(document.place, home)
        self.destroyed.connect(self.players_screen.deleteLater)
        self._centre = Questioning(session, self.turn)
        self._next_moment = QTimer(self, singleShot=True, interval=0)
        self._next_moment.timeout.connect(session.go_on)
        self.map = BattleMap(session)
        panes = zip((self._order_pane(), self._centre, self._account_pane()), _WIDTHS, strict=True)
        self._panes = Panes(document.place, "fight", *panes, growing=2)
        self.setLayout(column(self._panes))

        self.map.aimed.connect(self._aim_at)
        self.map.left.connect(self._take_keyboard)
        self.turn.choice_shown.connect(self._show_choice)
        self.fighters.picked.connect(self._aim)
        self.fighters.clicked.connect(self._take_keyboard)
        self.fighters.opened.connect(self.turn.act)
        self.turn.finished.connect(self.finished)
        self.turn.choices.retargeted.connect(self._aim_further)
        QShortcut(QKeySequence.StandardKey.Undo, self, session.undo)
        QShortcut(QKeySequence("Ctrl+Shift+Z"), self, session.redo)
        QShortcut(QKeySequence("Ctrl+Y"), self, session.redo)
        # Letters belong to the action list alone, so that they can still be typed into a form.
        for key, run in (
            ("E", self.turn.end_turn),
            ("N", self.turn.play_npcs),
            ("P", partial(self.turn.play_npcs, only_one=True)),
            ("M", partial(self.turn.situation.focus_on, "modifier")),
            ("G", self._more.showMenu),
            ("B", self._turn_to_the_map),
        ):
            QShortcut(
                QKeySequence(key), self.turn, run, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
            )

    @property
    def prompt(self) -> Prompt | None:
        return self._centre.prompt

    def _order_pane(self) -> QWidget:
        self._stage = ElidedLabel(role="heading")
        self._remarks = label(role="warning", wrap=True)
        self._remarks.setContentsMargins(12, 4, 12, 4)
        self._more = button("More (G)", lambda: None)
        menu = self.menu = GmMenu(self._document, self._session, lambda: self.fighters.chosen, self._more)
        self._more.setMenu(menu)
        self.addActions(menu.actions())
        self.fighters.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.fighters.customContextMenuRequested.connect(lambda at: menu.popup(self.fighters.mapToGlobal(at)))
        tools = _tool("Damage", menu.damage), _tool("Heal", menu.heal), _tool("Condition", menu.condition)
        self._tools = frame(row(*tools, STRETCH, self._more, spacing=0, margins=(6, 10, 10, 10)))
        head = row(self._stage, margins=(12, 8, 12, 2))
        return frame(column(head, self.fighters, self._remarks, rule(), self._tools, spacing=0))

    def _account_pane(self) -> QWidget:
        self.log = styled(Log(), "side")
        self._notes = styled(QTextBrowser(), "side")
        self._notes.setAccessibleName("The encounter's notes")
        self._notes.document().setDocumentMargin(12)
        self.account = tabs("Log or notes")
        self.account.setTabBarAutoHide(True)
        self.account.addTab(self.log, "Log")
        self._undo = icon_button("undo-2", "Undo", self._session.undo)
        self._redo = icon_button("redo-2", "Redo", self._session.redo)
        foot = row(
            self._undo,
            self._redo,
            _tool("Note", self.menu.note),
            STRETCH,
            button("Players' Screen", self._open_players_screen, "link"),
            button("End Fight…", self.finished.emit),
            spacing=2,
            margins=10,
        )
        halves = (self.map, 420), (self.account, 240)
        body = Panes(self._document.place, "map", *halves, growing=0, upright=True)
        self.map.hide()
        return frame(column((body, 1), rule(), foot, spacing=0))

    def refresh(self) -> None:
        session, campaign = self._session, self._document.campaign
        attempt, fight = session.attempt, session.fight_so_far
        if not fight:
            return
        done, undone = fighting.steps(campaign), fighting.steps(campaign, undone=True)
        for tool, verb, steps in ((self._undo, "Undo", done[1:][-1:]), (self._redo, "Redo", undone[:1])):
            tool.setEnabled(bool(steps))
            tool.setToolTip(tip(f"{verb} {steps[0].name}") if steps else "")
        self.log.show_steps(session.log())
        self._stage.setText(("Decided" if fight.decided else session.rules.stage(fight)).upper())
        self._remarks.setText("\n".join(session.rules.remarks(fight)))
        self._remarks.setVisible(bool(self._remarks.text()))
        self._tools.setEnabled(attempt is None)
        self.menu.allow(attempt is None)
        self.fighters.show_fight(fight, self._to_select(fight))
        self._show_notes(campaign.of(Encounter).get(fight.encounter))
        self._show_map(fight)
        self._centre.refresh()
        self._show_turn()
        self._show_players()
        self._take_keyboard()
        if session.is_playing_npcs:
            self._next_moment.start()

    def _to_select(self, fight: Fight[Any]) -> list[str]:
        """What the GM selected stands for the turn. Otherwise it is whomever the actor is aimed at."""
        session, (turn, ids) = self._session, self._selection
        if session.attempt:
            return [each.id for each in self.fighters.chosen]
        if session.is_playing_npcs:
            return []
        standing = [each.id for each in map(fight.find, ids) if each and each.fighting]
        if standing and turn == fight.turn:
            return standing
        return [foe.id] if (foe := session.aims.foe(fight)) else []

    def _show_notes(self, encounter: Encounter | None) -> None:
        notes = encounter.notes if encounter else ""
        if notes != self._notes.toPlainText():
            self._notes.setPlainText(notes)
        if notes and self.account.indexOf(self._notes) < 0:
            self.account.addTab(self._notes, "Encounter Notes")

    def _show_map(self, fight: Fight[Any]) -> None:
        self.map.setVisible(bool(fight.map))
        if fight.map:
            self._panes.use_sizes("fight on a map", *_WIDTHS_WITH_A_MAP)
            self.map.show_fight(fight, self._picture(fight))
        else:
            self._panes.use_sizes("fight", *_WIDTHS)

    def _picture(self, fight: Fight[Any]) -> str | None:
        encounter = self._document.campaign.of(Encounter).get(fight.encounter)
        return encounter.map.picture if encounter and encounter.map else None

    def _show_choice(self) -> None:
        self.map.show_choice(self.turn.choices.action, self.fighters.target)

    def _turn_to_the_map(self) -> None:
        if self.map.isVisible():
            self.map.view.setFocus()

    def _open_players_screen(self) -> None:
        if not self.players_screen.isVisible():
            self.players_screen.open_beside(self)
        self.players_screen.raise_()
        self._take_keyboard()
        self._show_players()

    def _show_players(self) -> None:
        session = self._session
        if self.players_screen.isVisible() and (fight := session.fight_so_far):
            view = players_view(session.rules, fight, chain(*session.log()), self._picture(fight))
            self.players_screen.show_view(view)

    def _show_turn(self) -> None:
        fight, target = self._session.fight, self.fighters.target
        if not fight or self.prompt:
            return
        if self._session.is_playing_npcs:
            self.turn.show_npcs_playing(fight)
        else:
            self.turn.show_turn(fight, None if target is fight.actor else target)

    def _take_keyboard(self) -> None:
        if not self._centre.take_keyboard():
            self.turn.setFocus()

    def _aim(self) -> None:
        fight, chosen = self._session.fight, self.fighters.chosen
        if fight and chosen:
            self._selection = fight.turn, [each.id for each in chosen]
            self._session.aims.choose(fight.actor, chosen[0])
        self._show_turn()

    def _aim_further(self, by: int) -> None:
        """Through the foes who are still fighting, and then everyone else."""
        if fight := self._session.fight:
            order = sorted(
                fight.fighters, key=lambda each: each.side == fight.actor.side or not each.fighting
            )
            here = order.index(self.fighters.target) if self.fighters.target else -1
            self._aim_at(order[(here + by) % len(order)].id)

    def _aim_at(self, fighter_id: str) -> None:
        if fight := self._session.fight:
            self.fighters.show_fight(fight, [fighter_id])
            self.fighters.scrollTo(self.fighters.currentIndex())
            self._aim()


def _tool(text: str, action: QAction) -> QPushButton:
    made = button(text, action.trigger, "link")
    made.setToolTip(f"{action.text().rstrip('…')} ({action.shortcut().toString()})")
    return made
