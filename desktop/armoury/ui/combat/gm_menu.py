"""The GM's commands, for the selected fighter and for the whole fight."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from armoury.campaign import fighting
from armoury.core.combat import gm
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fighter
from armoury.core.encounter import MOST_COPIES
from armoury.ui.combat.referee import Referee
from armoury.ui.keys import keys_for
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import literal
from armoury.ui.widgets.picker import Picker

_ASKING = {
    "routine_choices": "Ask for Defences and Hit Locations",
    "every_roll": "Pause at Every Roll, for a Modifier",
}


class GmMenu(QMenu):
    def __init__(self, referee: Referee, selected: Callable[[], Fighter | None], anchor: QWidget) -> None:
        """Lists drop from `anchor`."""
        super().__init__(anchor)
        self._referee = referee
        self._selected = selected
        rules, place = referee.rules, referee.document.place
        whom = self.addAction("")
        whom.setEnabled(False)
        self.aboutToShow.connect(
            lambda: whom.setText(literal(f"For {each.name}") if (each := selected()) else "Select a fighter")
        )
        for text, keys, move in (
            ("Set by Hand…", "Ctrl+H", partial(gm.set_by_hand, rules)),
            ("Roll a Trait…", "Ctrl+R", partial(gm.roll_trait, rules)),
            ("Act Now", "Ctrl+T", partial(gm.hand_turn_to, rules)),
            ("Move Up the Order", "Alt+Up", partial(gm.reorder, -1)),
            ("Move Down the Order", "Alt+Down", partial(gm.reorder, 1)),
            ("Leave the Fight", "Ctrl+Del", gm.send_off),
        ):
            self._add(text, keys, partial(self._on_selected, text.rstrip("…"), move))
        self.addSeparator()
        self._add(
            "Add a Fighter…",
            "Ctrl+J",
            lambda: Picker(anchor, lambda: character_options(referee.document.campaign), self._join),
        )
        for name, command in rules.commands().items():
            self._add(f"{name}…", "", partial(referee.play, name, command))
        self._add("Who Rolls Real Dice…", "Ctrl+D", partial(referee.play, "Who rolls", gm.choose_dice))
        self.addSeparator()
        for key, text in _ASKING.items():
            action = self._add(text, "", partial(self._toggle, key))
            action.setCheckable(True)
            if word := place.word(key):
                referee.asking = referee.asking._replace(**{key: word == "yes"})
            action.setChecked(getattr(referee.asking, key))
        self.addSeparator()
        self._add("Copy the Log as Markdown", "Ctrl+Shift+C", self._copy_log)

    def _add(self, text: str, keys: str, run: Callable[[], object]) -> QAction:
        action = self.addAction(text)
        action.setShortcuts(keys_for(keys))
        action.triggered.connect(lambda: run())
        return action

    def _on_selected(self, verb: str, move: Callable[[str, Scene[Any]], None]) -> None:
        if fighter := self._selected():
            self._referee.play(f"{fighter.name}: {verb}", partial(move, fighter.id))

    def _join(self, character_id: str) -> None:
        referee, campaign = self._referee, self._referee.document.campaign
        character = campaign.characters[character_id]

        def join(scene: Scene[Any]) -> None:
            fight, sides = scene.fight, gm.sides_on_offer(scene.fight)
            alike = (
                each.side for each in fight.fighters if each.profile.character.player == character.player
            )
            blanks = [
                Blank("count", "How many", 1, 1, MOST_COPIES),
                Blank("side", "Side", sides[next(alike, -1)], words=sides),
            ]
            values = scene.fill(None, f"{campaign.label(character)} joins", blanks)
            joining = [(character_id, sides.index(values["side"]))] * values["count"]
            gm.bring_in(referee.rules, fighting.entrants(campaign, joining), scene)

        referee.play(f"Add {character.name}", join)

    def _toggle(self, key: str) -> None:
        referee = self._referee
        referee.asking = referee.asking._replace(**{key: not getattr(referee.asking, key)})
        referee.document.place.remember(key, "yes" if getattr(referee.asking, key) else "no")

    def _copy_log(self) -> None:
        QApplication.clipboard().setText(fighting.log_as_markdown(self._referee.document.campaign))
