"""A fight in progress: turn order, actions and log."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from armoury.core.bout import Bout
from armoury.core.fight import Fighter
from armoury.core.model import Model
from armoury.ui.combat.action_list import ActionList
from armoury.ui.combat.fighter_list import FighterList
from armoury.ui.combat.log import Log
from armoury.ui.document import Document
from armoury.ui.matchups.explanation import ExplanationView
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.forms import OptionsBar
from armoury.ui.widgets.layout import (
    STRETCH,
    button,
    column,
    frame,
    icon_button,
    label,
    row,
    rule,
    split,
    styled,
    tip,
)


class Arena(QWidget):
    finished = Signal()

    def __init__(self, document: Document, bout: Bout, situation: Model) -> None:
        super().__init__()
        self.bout = bout
        self._targets: dict[str, str] = {}
        """Whom each fighter last aimed at."""
        self.fighters = styled(FighterList(), "side")
        self.choices = ActionList()
        self.situation = OptionsBar(document, type(situation))
        self.situation.show_value(situation)
        self.reasons = ExplanationView()
        self.log = styled(Log(), "side")
        self.headline = ElidedLabel(role="title")
        self._round = label(role="heading")
        self._act = button("", self._act_or_pass, "primary")
        self._pass = button("End Turn", self._end_turn)
        self._pass.setToolTip("End this fighter's turn (Ctrl+E)")
        self._undo = icon_button("undo-2", "Undo", self._undo_step)
        self._redo = icon_button("redo-2", "Redo", self._redo_step)

        centre = column(
            column(self.headline, row(self.situation, STRETCH), spacing=4, margins=(12, 8, 12, 6)),
            (split(Qt.Orientation.Vertical, (self.choices, 190), (self.reasons, 350), growing=0), 1),
            rule(),
            row((self._act, 1), self._pass, margins=10),
            spacing=0,
        )
        order = column(
            row(self._round, STRETCH, label("Click a target", "small"), margins=(12, 10, 12, 0)),
            self.fighters,
        )
        foot = row(
            self._undo, self._redo, STRETCH, button("End Fight…", self.finished.emit), spacing=2, margins=10
        )
        panes = (
            (frame(order), 300),
            (frame(centre, "paper"), 440),
            (frame(column(self.log, rule(), foot, spacing=0)), 440),
        )
        self.setLayout(column(split(Qt.Orientation.Horizontal, *panes, growing=2)))

        self.fighters.picked.connect(self._aim)
        self.fighters.opened.connect(self._act_or_pass)
        self.choices.picked.connect(self._show_choice)
        self.choices.opened.connect(self._act_or_pass)
        self.situation.changed.connect(self._show_actions)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo_step)
        QShortcut(QKeySequence.StandardKey.Redo, self, self._redo_step)
        QShortcut(QKeySequence("Ctrl+E"), self, self._end_turn)
        self.setFocusProxy(self.choices)
        self._refresh()

    def _refresh(self) -> None:
        bout, fight = self.bout, self.bout.fight
        self._round.setText(f"ROUND {fight.round}")
        self.fighters.acting = fight.actor.name
        target = self._default_target()
        self.fighters.show_rows(
            fight.fighters, [number for number, each in enumerate(fight.fighters) if each is target]
        )
        self.fighters.scrollTo(self.fighters.model().index(fight.turn, 0))
        for tool, verb, step in ((self._undo, "Undo", bout.undoable), (self._redo, "Redo", bout.redoable)):
            tool.setEnabled(step is not None)
            tool.setToolTip(tip(f"{verb} {step.label}") if step else "")
        self.log.show_steps(bout.steps)
        self._show_actions()

    def _default_target(self) -> Fighter | None:
        fight = self.bout.fight
        standing = [each for each in fight.fighters if each.fighting and each is not fight.actor]
        last = [each for each in standing if each.name == self._targets.get(fight.actor.name)]
        return next(iter(last + [each for each in standing if each.side != fight.actor.side]), None)

    def _aim(self) -> None:
        if target := self.fighters.current:
            self._targets[self.bout.fight.actor.name] = target.name
        self._show_actions()

    def _show_actions(self) -> None:
        actor, target = self.bout.fight.actor, self.fighters.current
        target = None if target is actor else target
        self.headline.setText(f"{actor.name} against {target.name}" if target else actor.name)
        actions = self.bout.actions(target, self.situation.value)
        attacks = {
            number: each.matchup.harm
            for number, each in enumerate(actions)
            if each.matchup and not each.obstacle
        }
        self.choices.empty_text = (
            "No foe is left standing." if self.bout.decided else "Click a foe in the turn order."
        )
        self.choices.show_rows(actions, [max(attacks, key=attacks.__getitem__)] if attacks else [])
        self._show_choice()

    def _show_choice(self) -> None:
        action = self.choices.current
        self.reasons.explain(action.matchup.explain() if action and action.matchup else None)
        self._act.setEnabled(not (action and action.obstacle))
        self._pass.setVisible(action is not None or self.bout.decided)
        if action:
            self._act.setText("Attack (Enter)" if action.matchup else "Do It (Enter)")
        else:
            self._act.setText("End Fight… (Enter)" if self.bout.decided else "End Turn (Enter)")

    def _act_or_pass(self) -> None:
        action = self.choices.current
        if not action:
            (self.finished.emit if self.bout.decided else self._end_turn)()
        elif not action.obstacle:
            self.bout.act(action)
            self._refresh()

    def _end_turn(self) -> None:
        self.bout.end_turn()
        self._refresh()

    def _undo_step(self) -> None:
        self.bout.undo()
        self._refresh()

    def _redo_step(self) -> None:
        self.bout.redo()
        self._refresh()
