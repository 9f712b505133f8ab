"""The acting fighter's choices against the chosen target."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from armoury.campaign.fight_session import FightSession
from armoury.core.combat.actions import Command
from armoury.core.combat.basics import EndTurn, FirstAid
from armoury.core.combat.state import Fight, Fighter
from armoury.core.combat.tactics import Smart
from armoury.core.values import Word
from armoury.ui.combat.action_list import ActionList
from armoury.ui.document import Document
from armoury.ui.matchups.explanation import ExplanationView
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.forms import SituationBar
from armoury.ui.widgets.layout import STRETCH, button, column, literal, row, rule, styled
from armoury.ui.widgets.panes import Panes
from armoury.ui.widgets.table import ENTER_KEYS
from armoury.ui.zoom import px


class _EndFight(EndTurn):
    """Listed once the fight is decided. It is never played: it opens the summary."""

    name = "End the fight…"


class TurnPanel(QFrame):
    finished = Signal()

    def __init__(self, document: Document, session: FightSession) -> None:
        super().__init__()
        self._document = document
        self._session = session
        self._shown: tuple[Fight[Any], Fighter | None] | None = None
        self.headline = ElidedLabel(role="title")
        self.situation = SituationBar(document, session.rules.situation)
        self.choices = ActionList()
        self.reasons = ExplanationView()
        self._act = button("", self.act, "primary")
        self._npcs = button("Play NPCs (N)", session.play_npcs)
        self._npcs.setToolTip("Play the NPCs' turns, until a player must act, roll or choose")
        body = Panes(
            document.place, "turn", (self.choices, 330), (self.reasons, 200), growing=0, upright=True
        )
        top = column(self.headline, row(self.situation, STRETCH), spacing=2, margins=(12, 6, 12, 2))
        foot = row((self._act, 1), button("End Turn (E)", self.end_turn), self._npcs, margins=10)
        styled(self, "paper").setLayout(column(top, (body, 1), rule(), foot, spacing=0))
        self.choices.picked.connect(self._show_choice)
        self.choices.opened.connect(self.act)
        self.situation.changed.connect(self._rework)
        self.setFocusProxy(self.choices)

    def show_turn(self, fight: Fight[Any], target: Fighter | None, keeping: Command | None = None) -> None:
        rules, actor = self._session.rules, fight.actor
        if self._shown and (self._shown[0].acting, self._shown[0].round) != (fight.acting, fight.round):
            self.situation.show_value(rules.situation())
        self._shown = fight, target
        self.situation.offer_switches([each.profile for each in (actor, target) if each], for_any_roll=True)
        situation = self.situation.value
        self.headline.setText(f"{actor.name} against {target.name}" if target else actor.name)
        commands = rules.commands(fight, target)
        foe = target if target and target.fighting and target.side != actor.side else None
        best = Smart(rules, situation).against(fight, foe)
        if fight.decided:
            winners = [fight.side_name(side) for side in fight.sides_fighting]
            self.headline.setText(
                f"{winners[0]} has won. {actor.name}'s turn" if winners else "No one is left standing"
            )
            commands.append(Command(_EndFight, actor.id))
            best = best if issubclass(best.action, FirstAid) else commands[-1]
        self.choices.show_actions([each.within(fight, situation) for each in commands], best, keeping)
        self._npcs.setEnabled(not (actor.profile.character.player or fight.decided))
        self._show_choice()

    def act(self) -> None:
        action = self.choices.action
        if isinstance(action, _EndFight):
            self.finished.emit()
        elif action and not action.obstacle:
            # A modifier or special attack is for one roll, and the action has it already. A range stays.
            situation = self.situation.value
            lasting = {key: value for key, value in situation if isinstance(value, Word)}
            self.situation.show_value(type(situation).read(lasting, "Situation"))
            self._session.act(action)

    def end_turn(self) -> None:
        if fight := self._session.fight:
            self._session.act(Command(EndTurn, fight.actor.id).within(fight, self.situation.value))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.act()
        else:
            super().keyPressEvent(event)

    def _rework(self) -> None:
        if self._shown:
            self.show_turn(*self._shown, keeping=self.choices.action.command if self.choices.action else None)

    def _show_choice(self) -> None:
        action = self.choices.action
        self.reasons.explain(action.explain() if action else None)
        self._act.setEnabled(bool(action and not action.obstacle))
        name = (
            self.fontMetrics().elidedText(action.label, Qt.TextElideMode.ElideRight, px(170))
            if action
            else "Act"
        )
        self._act.setText(f"{literal(name)} (Enter)")
