"""The acting fighter's choices against the chosen target."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from armoury.core.combat import tactics
from armoury.core.combat.rules import Action, Price
from armoury.core.combat.state import Fight, Fighter
from armoury.core.combat.turns import END_TURN
from armoury.core.values import Word
from armoury.ui.combat.action_list import ActionList, explanation_of
from armoury.ui.combat.referee import Referee
from armoury.ui.matchups.explanation import ExplanationView
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.forms import OptionsBar
from armoury.ui.widgets.layout import STRETCH, button, column, literal, row, rule, styled
from armoury.ui.widgets.panes import Panes
from armoury.ui.widgets.table import ENTER_KEYS
from armoury.ui.zoom import px

_END_FIGHT: Action[Any] = Action("end fight", "End the fight…", Price(""), lambda scene, actor, target: None)


class TurnPanel(QFrame):
    finished = Signal()

    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self._referee = referee
        self._shown: tuple[Fight[Any], Fighter | None] | None = None
        self.headline = ElidedLabel(role="title")
        self.situation = OptionsBar(referee.document, referee.rules.situation)
        self.choices = ActionList()
        self.reasons = ExplanationView()
        self._act = button("", self.act, "primary")
        self._npcs = button("Play NPCs (N)", referee.play_npcs)
        self._npcs.setToolTip("Play the NPCs' turns, until a player must act, roll or choose")
        body = Panes(
            referee.document.place, "turn", (self.choices, 330), (self.reasons, 200), growing=0, upright=True
        )
        top = column(self.headline, row(self.situation, STRETCH), spacing=2, margins=(12, 6, 12, 2))
        foot = row(
            (self._act, 1), button("End Turn (E)", lambda: referee.act(END_TURN)), self._npcs, margins=10
        )
        styled(self, "paper").setLayout(column(top, (body, 1), rule(), foot, spacing=0))
        self.choices.picked.connect(self._show_choice)
        self.choices.opened.connect(self.act)
        self.situation.changed.connect(self._rework)
        self.setFocusProxy(self.choices)

    def show_turn(self, fight: Fight[Any], target: Fighter | None, keeping: str = "") -> None:
        rules, actor = self._referee.rules, fight.actor
        if self._shown and (self._shown[0].acting, self._shown[0].round) != (fight.acting, fight.round):
            self.situation.show_value(rules.situation())
        self._shown = fight, target
        situation = self.situation.value
        self.headline.setText(f"{actor.name} against {target.name}" if target else actor.name)
        actions = tactics.all_actions(rules, fight, target, situation)
        foe = target if target and target.fighting and target.side != actor.side else None
        best = tactics.most_promising(rules, fight, foe, actions, situation, tactics.at_distance(fight))
        if fight.decided:
            winners = [fight.side_name(side) for side in fight.sides_fighting]
            self.headline.setText(
                f"{winners[0]} has won. {actor.name}'s turn" if winners else "No one is left standing"
            )
            actions.append(_END_FIGHT)
            best = best if best.key == "first aid" else _END_FIGHT
        self.choices.show_actions(actions, best, keeping)
        self._npcs.setEnabled(not (actor.profile.character.player or fight.decided))
        self._show_choice()

    def act(self) -> None:
        action = self.choices.action
        if action is _END_FIGHT:
            self.finished.emit()
        elif action and not action.obstacle:
            # A modifier or special attack is for one roll, and the action has it already. A range stays.
            situation = self.situation.value
            lasting = {key: value for key, value in situation if isinstance(value, Word)}
            self.situation.show_value(type(situation).read(lasting, "Situation"))
            self._referee.act(action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.act()
        else:
            super().keyPressEvent(event)

    def _rework(self) -> None:
        if self._shown:
            self.show_turn(*self._shown, keeping=self.choices.action.label if self.choices.action else "")

    def _show_choice(self) -> None:
        action = self.choices.action
        self.reasons.explain(explanation_of(action) if action else None)
        self._act.setEnabled(bool(action and not action.obstacle))
        name = (
            self.fontMetrics().elidedText(action.label, Qt.TextElideMode.ElideRight, px(170))
            if action
            else "Act"
        )
        self._act.setText(f"{literal(name)} (Enter)")
