"""The acting fighter's choices against the chosen target."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from armoury.campaign.aiming import is_npcs_turn, lasting
from armoury.campaign.fight_session import FightSession
from armoury.core.combat.actions import Command
from armoury.core.combat.basics import EndTurn, FirstAid
from armoury.core.combat.improvised import improvised_commands
from armoury.core.combat.state import Fight, Fighter
from armoury.core.wording import dotted
from armoury.ui.combat.action_list import ActionList
from armoury.ui.combat.intentions import Intentions
from armoury.ui.document import Document
from armoury.ui.matchups.explanation import ExplanationView
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.forms import SituationBar
from armoury.ui.widgets.layout import STRETCH, button, column, frame, label, literal, row, rule, styled
from armoury.ui.widgets.panes import Panes
from armoury.ui.widgets.table import ENTER_KEYS
from armoury.ui.zoom import px


class _EndFight(EndTurn):
    """Listed once the fight is decided. It is never played: it opens the aftermath."""

    name = "End the fight…"
    note = "Opens the aftermath: injuries, loot and experience."


class TurnPanel(QFrame):
    finished = Signal()
    choice_shown = Signal()

    def __init__(self, document: Document, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self._shown: tuple[Fight[Any], Fighter | None] | None = None
        self.headline = ElidedLabel(role="title")
        self.situation = SituationBar(document, session.rules.situation)
        self.choices = ActionList()
        self.reasons = ExplanationView()
        self._act = button("", self.act, "primary")
        self.why = label(role="muted", wrap=True)
        self.why.setContentsMargins(12, 4, 12, 4)
        self._state = ElidedLabel(role="muted")
        self.hint = label(role="small")
        self._one_npc = button("Play Turn (P)", partial(self.play_npcs, only_one=True))
        self._one_npc.setToolTip("Play this NPC's turn, starting with the starred action")
        self._npcs = button("", self._play_or_stop)
        self._npcs.setToolTip("Play the NPCs' turns, until it is a player's or a player character goes down")
        for each in (self._one_npc, self._npcs):  # Or a second click would land on End Turn, for a player.
            policy = each.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            each.setSizePolicy(policy)
        body = Panes(
            document.place,
            "turn",
            (frame(column(self.choices, self.why, spacing=0), "paper"), 350),
            (self.reasons, 200),
            growing=0,
            upright=True,
        )
        self._intentions = styled(Intentions(), "side")
        heading = row(label("ABOUT TO ACT", "heading"), margins=(10, 6, 10, 0))
        self._upcoming = frame(column(rule(), heading, self._intentions, spacing=0))
        state = row((self._state, 1), self.hint)
        top = column(self.headline, state, row(self.situation, STRETCH), spacing=2, margins=(12, 6, 12, 2))
        ending = button("End Turn (E)", self.end_turn)
        foot = row((self._act, 1), ending, self._one_npc, self._npcs, spacing=6, margins=10)
        styled(self, "paper").setLayout(column(top, (body, 1), self._upcoming, rule(), foot, spacing=0))
        self.choices.picked.connect(self._show_choice)
        self.choices.opened.connect(self.act)
        self.situation.changed.connect(self._rework)
        self.setFocusProxy(self.choices)

    def show_turn(self, fight: Fight[Any], target: Fighter | None, keeping: Command | None = None) -> None:
        rules, actor = self._session.rules, fight.actor
        if self._shown and self._shown[0].turn != fight.turn:
            self.situation.show_value(rules.situation())
        self._shown = fight, target
        self.situation.offer_switches([each.profile for each in (actor, target) if each], for_any_roll=True)
        self.situation.suit_the_ground(is_a_map=bool(fight.map))
        situation = self.situation.value
        self._show_heading(fight, target)
        *commands, end_turn = rules.commands(fight, target)
        commands += [*improvised_commands(rules, fight, target), end_turn]
        foe = target if target and target.fighting and target.side != actor.side else None
        advice = self._session.aims.advice(fight, foe, situation)
        best = advice.action.command
        elsewhere = advice.action.is_aimed and advice.action.target is not target
        on_whom = f"{advice.action.label} on {advice.action.target.name}. " if elsewhere else ""
        self.why.setText("" if fight.decided else f"★ {on_whom}{advice.why}.")
        if best not in commands:
            commands.insert(0, best)
        if fight.decided:
            commands.insert(0, Command(_EndFight, actor.id))
            best = best if issubclass(best.action, FirstAid) else commands[0]
        self.choices.show_actions([each.within(fight, situation) for each in commands], best, keeping)
        self._intentions.show_intentions(self._session.aims.intentions(fight, situation))
        self._npcs.setText("Play NPCs (N)")
        for each in (self._upcoming, self._one_npc, self._npcs):
            each.setVisible(is_npcs_turn(fight))
        self._show_choice()

    def show_npcs_playing(self, fight: Fight[Any]) -> None:
        """Nothing is listed meanwhile, since it would be out of date before anyone could choose it."""
        self.headline.setText(f"Playing {fight.actor.name}…")
        self._state.clear()
        self.why.clear()
        self.choices.show_actions([], Command(EndTurn, fight.acting), None)
        self._upcoming.hide()
        self._npcs.setText("Stop (Esc)")
        self._show_choice()

    def play_npcs(self, *, only_one: bool = False) -> None:
        self._session.play_npcs(self.situation.value, only_one=only_one)

    def act(self) -> None:
        action = self.choices.action
        if isinstance(action, _EndFight):
            self.finished.emit()
        elif action and not action.obstacle:
            self.situation.show_value(lasting(self.situation.value))
            self._session.act(action)

    def end_turn(self) -> None:
        if (fight := self._session.fight) and not self._session.is_playing_npcs:
            self._session.act(Command(EndTurn, fight.actor.id).within(fight, self.situation.value))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.act()
        elif event.key() == Qt.Key.Key_Escape and self._session.is_playing_npcs:
            self._session.cancel()
        else:
            super().keyPressEvent(event)

    def _show_heading(self, fight: Fight[Any], target: Fighter | None) -> None:
        actor, ended_for = fight.actor, self._session.turn_ended_for
        headline = f"{actor.name} against {target.name}" if target else actor.name
        state = [actor.resources(), *(each.text for each in actor.statuses())]
        if fight.decided:
            winners = map(fight.side_name, fight.sides_fighting)
            headline = next((f"Victory for {each}" for each in winners), "No one is left standing")
            state = [f"{actor.name}'s turn", *state] if fight.can_act else []
        self.headline.setText(headline)
        self._state.setText(dotted(*state))
        self.hint.setText(
            f"Undo goes back to {self._shortened(ended_for, 120)}"
            if ended_for
            else "Aim: click a fighter, or ← →"
        )

    def _shortened(self, text: str, width: int) -> str:
        return self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, px(width))

    def _play_or_stop(self) -> None:
        if self._session.is_playing_npcs:
            self._session.cancel()
        else:
            self.play_npcs()

    def _rework(self) -> None:
        if self._shown:
            self.show_turn(*self._shown, keeping=self.choices.action.command if self.choices.action else None)

    def _show_choice(self) -> None:
        action = self.choices.action
        self.reasons.explain(action.explain() if action else None)
        self._act.setEnabled(bool(action and not action.obstacle))
        name = self._shortened(action.label, 110) if action else "Act"
        self._act.setText(f"{literal(name)} (Enter)")
        self.choice_shown.emit()
