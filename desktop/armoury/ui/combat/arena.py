"""A fight in progress: turn order, the acting fighter's choices or a question, and the log."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from armoury.campaign import fighting
from armoury.campaign.fight_session import FightSession
from armoury.core.combat.log import log_of
from armoury.core.combat.state import Fight, Fighter
from armoury.core.combat.tactics import Smart
from armoury.core.errors import InputError
from armoury.ui.combat.fighter_list import FighterList
from armoury.ui.combat.gm_menu import GmMenu
from armoury.ui.combat.log import Log
from armoury.ui.combat.prompts import Prompt
from armoury.ui.combat.turn_panel import TurnPanel
from armoury.ui.document import Document
from armoury.ui.widgets.elided import ElidedLabel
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
    tip,
)
from armoury.ui.widgets.panes import Panes


class Arena(QWidget):
    finished = Signal()

    def __init__(self, document: Document, session: FightSession) -> None:
        super().__init__()
        self._document = document
        self._session = session
        self._targets: dict[str, str] = {}
        """Whom each fighter was last aimed at."""
        self._chosen: tuple[str, str] = "", ""
        """Who was acting when the GM last selected someone, and who was selected."""
        self.prompt: Prompt | None = None
        self.fighters = styled(FighterList(), "side")
        self.turn = TurnPanel(document, session)
        self.log = styled(Log(), "side")
        self._stage = ElidedLabel(role="heading")
        self._remarks = label(role="warning", wrap=True)
        self._remarks.setContentsMargins(12, 4, 12, 4)
        self._centre = QStackedWidget()
        self._centre.addWidget(self.turn)
        self._undo = icon_button("undo-2", "Undo", session.undo)
        self._redo = icon_button("redo-2", "Redo", session.redo)
        self._gm = button("GM Commands (G)", lambda: None)
        self.menu = GmMenu(document, session, lambda: self.fighters.current, self._gm)
        self._gm.setMenu(self.menu)
        self.addActions(self.menu.actions())
        self.fighters.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.fighters.customContextMenuRequested.connect(
            lambda at: self.menu.popup(self.fighters.mapToGlobal(at))
        )

        hint = label("Aim: click, or ← →", "small")
        order = column(
            row(self._stage, margins=(12, 8, 12, 2)),
            self.fighters,
            self._remarks,
            rule(),
            row(self._gm, STRETCH, hint, margins=10),
            spacing=0,
        )
        foot = row(
            self._undo, self._redo, STRETCH, button("End Fight…", self.finished.emit), spacing=2, margins=10
        )
        account = column(self.log, rule(), foot, spacing=0)
        self.setLayout(
            column(
                Panes(
                    document.place,
                    "fight",
                    (frame(order), 300),
                    (self._centre, 550),
                    (frame(account), 400),
                    growing=2,
                )
            )
        )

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
            ("N", session.play_npcs),
            ("M", partial(self.turn.situation.focus_on, "modifier")),
            ("G", self._gm.showMenu),
        ):
            QShortcut(
                QKeySequence(key), self.turn, run, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
            )

    def refresh(self) -> None:
        session, campaign = self._session, self._document.campaign
        attempt = session.attempt
        fight = attempt.referee.fight if attempt else session.fight
        if not fight:
            return
        done, undone = fighting.steps(campaign), fighting.steps(campaign, undone=True)
        for tool, verb, steps in ((self._undo, "Undo", done[1:][-1:]), (self._redo, "Redo", undone[:1])):
            tool.setEnabled(bool(steps))
            tool.setToolTip(tip(f"{verb} {steps[0].name}") if steps else "")
        self.log.show_steps(
            [*(step.log for step in done), log_of(fight, attempt.referee.events) if attempt else ()]
        )
        self._stage.setText(("Decided" if fight.decided else session.rules.stage(fight)).upper())
        self._remarks.setText("\n".join(session.rules.remarks(fight)))
        self._remarks.setVisible(bool(self._remarks.text()))
        self._gm.setEnabled(attempt is None)
        self._show_fighters(fight, asking=attempt is not None)
        self._show_question()
        if not attempt:
            self._show_turn()
        self._take_keyboard()

    def show_progress(self) -> None:
        self.refresh()
        self.repaint()

    def _show_fighters(self, fight: Fight[Any], *, asking: bool) -> None:
        self.fighters.acting = fight.acting
        selected = self.fighters.current
        target = fight.find(selected.id) if asking and selected else self._default_target(fight)
        self.fighters.show_rows(fight.fighters, [fight.fighters.index(target)] if target else [])
        self.fighters.scrollTo(self.fighters.model().index(fight.fighters.index(fight.actor), 0))

    def _default_target(self, fight: Fight[Any]) -> Fighter | None:
        chosen: Fighter | None = (
            fight.find(self._chosen[1]) if self._chosen[0] == self._turn_key(fight) else None
        )
        last: Fighter | None = fight.find(self._targets.get(fight.acting, ""))
        for fighter in (chosen, last):
            if fighter and fighter.fighting and fighter is not fight.actor:
                return fighter
        return Smart(self._session.rules).target(fight)

    def _turn_key(self, fight: Fight[Any]) -> str:
        return f"{fight.round} {fight.acting}"

    def _show_question(self) -> None:
        attempt, old = self._session.attempt, self.prompt
        self.prompt = Prompt(attempt) if attempt and attempt.question else None
        if self.prompt:
            self.prompt.answered.connect(self._answer)
            self.prompt.backed.connect(self._session.back)
            self.prompt.cancelled.connect(self._session.escape)
            self.prompt.reopened.connect(self._session.reopen)
            self._centre.addWidget(self.prompt)
        self._centre.setCurrentWidget(self.prompt or self.turn)
        if old:
            old.blockSignals(True)
            self._centre.removeWidget(old)
            old.deleteLater()

    def _show_turn(
        self,
    ) -> None:
        if (fight := self._session.fight) and not self.prompt:
            target = self.fighters.current
            self.turn.show_turn(fight, None if target is fight.actor else target)

    def _take_keyboard(self) -> None:
        if self.prompt:
            self.prompt.take_keyboard()
        else:
            self.turn.setFocus()

    def _answer(self) -> None:
        if prompt := self.prompt:
            try:
                self._session.answer(prompt.read())
            except InputError as error:
                prompt.problem.setText(str(error))
                prompt.take_keyboard()

    def _aim(self) -> None:
        fight, target = self._session.fight, self.fighters.current
        if fight and target:
            self._chosen = self._turn_key(fight), target.id
            if target.side != fight.actor.side:
                self._targets[fight.acting] = target.id
        self._show_turn()

    def _aim_further(self, by: int) -> None:
        """Through the foes who are still fighting, and then everyone else."""
        fight = self._session.fight
        if fight:
            order = sorted(
                fight.fighters, key=lambda each: each.side == fight.actor.side or not each.fighting
            )
            here = order.index(self.fighters.current) if self.fighters.current else -1
            self.fighters.select([fight.fighters.index(order[(here + by) % len(order)])])
            self._aim()
