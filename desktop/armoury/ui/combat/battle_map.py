"""A fight's map: what the acting fighter could do on it, and moving, aiming and overruling by hand."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from armoury.campaign.aiming import within_reach
from armoury.campaign.fight_session import FightSession
from armoury.core.combat import movement
from armoury.core.combat.actions import Action, Command
from armoury.core.combat.battlefield import Battlefield
from armoury.core.combat.state import Fight, Fighter, named
from armoury.core.hexes import Hex
from armoury.core.wording import dotted
from armoury.ui.hex_map.drawing import Marks
from armoury.ui.hex_map.tokens import tokens_of
from armoury.ui.hex_map.view import HexMap
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.layout import column, row, styled

_HINT = "Click to move or aim. Drag to overrule. B for the keyboard."


class BattleMap(QFrame):
    aimed = Signal(str)
    """At the fighter with this id."""
    left = Signal()
    """The user is done with the map, so the focus can go back to the actions."""

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self._turn: Fight[Any] | None = None
        """The fight, while it waits for an action."""
        self._options = Marks()
        """The marks that depend on neither the selected action nor the pointer."""
        self._action: Action[Any] | None = None
        self._target: Fighter | None = None
        self.view, self.line = HexMap("Map"), ElidedLabel(role="small")
        foot = row((self.line, 1), self.view.zoom_buttons(), margins=(10, 0, 6, 0))
        styled(self, "paper").setLayout(column((self.view, 1), foot, spacing=0))
        self.view.pointed.connect(self._show_marks)
        self.view.chosen.connect(self._choose)
        self.view.carried.connect(self._put)

    def show_fight(self, fight: Fight[Any], picture: str | None) -> None:
        session, field = self._session, fight.space
        assert fight.map
        assert isinstance(field, Battlefield)
        is_waiting = fight.can_act and not (session.attempt or session.is_playing_npcs)
        self._turn, self._action, self._options = fight if is_waiting else None, None, Marks()
        if is_waiting:
            zones: dict[int, set[Hex]] = {}
            for at, stride in field.destinations(fight.actor).items():
                zones.setdefault(stride.hexes, set()).add(at)
            reached = {each.at for each in within_reach(session.rules, fight)}
            self._options = Marks(list(zones.values()), reached)
        self.view.show_map(fight.map.with_picture(picture), tokens_of(session.rules, fight))
        if fight.can_act and not self.view.underMouse():
            self.view.bring_into_view(fight.actor.at)

    def show_choice(self, action: Action[Any] | None, target: Fighter | None) -> None:
        self._action, self._target = action, target
        self._show_marks()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_B):
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def _walk_to(self, at: Hex) -> Action[Any] | None:
        if not (fight := self._turn):
            return None
        return Command(movement.Walk, fight.acting, to=at).within(fight, self._session.rules.situation())

    def _show_marks(self) -> None:
        """A move that is being pointed at takes the place of the selected action."""
        view, marks, words = self.view, self._options, [self.view.describe()]
        at = None if view.in_hand else view.pointer
        walk = self._walk_to(at) if at and any(at in zone for zone in marks.zones) else None
        action = walk or (self._action if self._turn else None)
        if self._target:
            marks = marks._replace(target=self._target.at)
        if walk:
            words.insert(0, f"{walk.label} ({walk.cost_text})" if walk.cost_text else walk.label)
        if action and not action.obstacle:
            path = (action.actor.at, *action.approach.path)
            shot = (path[-1], action.place) if action.approach.shot.hexes else None
            marks = marks._replace(path=path if path[1:] else (), shot=shot)
        if action and action.blast and isinstance(field := action.fight.space, Battlefield):
            rings = field.ground.within(action.place, len(action.blast) - 1)
            marks = marks._replace(zones=(), blast={each: 1 / (1 + ring) for each, ring in rings.items()})
            caught = [each for each, _ in field.caught_in_blast(None, action.target, action.blast)]
            words.insert(0, action.blast[rings[at]] if at in rings else f"It would catch {named(caught)}")
        view.show_marks(marks)
        self.line.setText(dotted(*words) or _HINT)

    def _choose(self, at: Hex) -> None:
        """The fallen can be stood on, so they are aimed at only where the actor cannot go."""
        token, walk = self.view.token_at(at), self._walk_to(at)
        if walk and not walk.obstacle:
            self._session.act(walk)
        elif token:
            self.aimed.emit(token.id)
        elif walk:
            self._session.watcher.told(f"{walk.obstacle}. To overrule that, drag the token.")
        self.left.emit()

    def _put(self, fighter_id: str, at: Hex) -> None:
        session = self._session
        if session.attempt:
            session.watcher.told("Answer the question first, or cancel it.")
        elif fighter := session.fight and session.fight.find(fighter_id):
            session.play(f"{fighter.name}: Place", partial(movement.put, fighter_id, at))
        self.left.emit()
