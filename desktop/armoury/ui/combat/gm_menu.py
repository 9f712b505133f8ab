"""The GM's commands, for the selected fighter and for the whole fight."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from armoury.campaign import fighting
from armoury.campaign.fight_session import FightSession
from armoury.core.combat import gm
from armoury.core.combat.log import log_as_markdown
from armoury.core.combat.movement import set_engagement
from armoury.core.combat.questions import Blank
from armoury.core.combat.referee import Referee
from armoury.core.combat.state import Fighter, named
from armoury.core.encounter import MOST_COPIES
from armoury.ui.combat.condition_picker import ConditionPicker, ForSeveral
from armoury.ui.document import Document
from armoury.ui.keys import keys_for
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import literal
from armoury.ui.widgets.picker import Picker

_ASKING = {
    "routine_choices": "Ask for Defences and Hit Locations",
    "every_roll": "Pause at Every Roll, for a Modifier",
}


class GmMenu(QMenu):
    sheet_requested = Signal(object)

    def __init__(
        self,
        document: Document,
        session: FightSession,
        selected: Callable[[], Sequence[Fighter]],
        anchor: QWidget,
    ) -> None:
        """Lists drop from `anchor`."""
        super().__init__(anchor)
        self._document = document
        self._session = session
        self._selected = selected
        self._conditions = ConditionPicker(document, anchor, partial(self._on_all, "Condition"))
        rules, place = session.rules, document.place
        self._whom = self.addAction("")
        self._whom.setEnabled(False)
        self.damage = self._add("Deal Damage…", "D", partial(self._on_all, "Damage", gm.deal_damage))
        self.heal = self._add("Heal…", "H", partial(self._on_all, "Heal", gm.heal))
        self.condition = self._add("Give or Lift a Condition…", "C", self._pick_condition)
        self._add("Open the Sheet", "S", self._open_sheet)
        self._hide = self._add("", "V", partial(self._on_all, "Hide or reveal", gm.hide_or_reveal))
        self._forget = self._add(
            "Forget Standing Answers", "", partial(self._on_all, "Forget", gm.forget_answers)
        )
        self.aboutToShow.connect(self._suit_the_selection)
        for text, keys, step in (
            ("Set by Hand…", "Ctrl+H", gm.set_by_hand),
            ("Roll a Trait…", "Ctrl+R", gm.roll_trait),
            ("Act Now", "Ctrl+T", gm.hand_turn_to),
            ("Move Up the Order", "Alt+Up", partial(gm.reorder, -1)),
            ("Move Down the Order", "Alt+Down", partial(gm.reorder, 1)),
            ("Leave the Fight", "Ctrl+Del", gm.send_off),
            ("Mark as Fled", "", gm.mark_as_fled),
        ):
            self._add(text, keys, partial(self._on_first, text.rstrip("…"), step))
        self._engagement = self._add(
            "Set Melee and Cover…", "", partial(self._on_first, "Set melee", set_engagement)
        )
        self.addSeparator()
        self.note = self._add("Write a Note…", "W", partial(session.play, "Note", gm.write_note))
        self._add(
            "Add a Fighter…",
            "Ctrl+J",
            lambda: Picker(anchor, lambda: character_options(document.campaign), self._join),
        )
        for name, command in rules.procedures.items():
            self._add(f"{name}…", "", partial(session.play, name, command))
        self._add("Who Rolls Real Dice…", "Ctrl+D", partial(session.play, "Who rolls", gm.choose_dice))
        self.addSeparator()
        for key, text in _ASKING.items():
            action = self._add(text, "", partial(self._toggle, key))
            action.setCheckable(True)
            if word := place.word(key):
                session.asking = session.asking._replace(**{key: word == "yes"})
            action.setChecked(getattr(session.asking, key))
        self.addSeparator()
        self._add("Copy the Log as Markdown", "Ctrl+Shift+C", self._copy_log)

    def _add(self, text: str, keys: str, run: Callable[[], object]) -> QAction:
        action = self.addAction(text)
        action.setShortcuts(keys_for(keys))
        action.triggered.connect(lambda: run())
        return action

    def allow(self, is_allowed: bool) -> None:
        """While a question is open its letters are for typing."""
        for action in self.actions():
            action.setEnabled(is_allowed and action is not self._whom)

    def _suit_the_selection(self) -> None:
        fighters = self._selected()
        self._whom.setText(literal(f"For {named(fighters)}") if fighters else "Select a fighter")
        self._hide.setText("Reveal" if any(each.hidden for each in fighters) else "Hide from the Players")
        self._engagement.setVisible(not (self._session.fight and self._session.fight.map))
        self._forget.setVisible(any(each.standing_answers for each in fighters))

    def _on_first(self, verb: str, step: Callable[[str, Referee], None]) -> None:
        for fighter in self._selected()[:1]:
            self._session.play(f"{fighter.name}: {verb}", partial(step, fighter.id))

    def _on_all(self, verb: str, step: ForSeveral) -> None:
        if fighters := self._selected():
            self._session.play(f"{named(fighters)}: {verb}", partial(step, [each.id for each in fighters]))
        else:
            self._session.watcher.told("Select a fighter first. Hold Ctrl or Shift to select several.")

    def _open_sheet(self) -> None:
        for fighter in self._selected()[:1]:
            self.sheet_requested.emit(fighter.profile.character)

    def _pick_condition(self) -> None:
        if fight := self._session.fight:
            self._conditions.open(fight, self._selected())

    def _join(self, character_id: str) -> None:
        session, campaign = self._session, self._document.campaign
        character = campaign.characters[character_id]

        def join(referee: Referee) -> None:
            fight, sides = referee.fight, gm.sides_on_offer(referee.fight)
            alike = (
                each.side for each in fight.fighters if each.profile.character.player == character.player
            )
            blanks = [
                Blank("count", "How many", 1, 1, MOST_COPIES),
                Blank("side", "Side", sides[next(alike, -1)], words=sides),
            ]
            values = referee.fill(None, f"{campaign.label(character)} joins", blanks)
            joining = [(character_id, sides.index(values["side"]))] * values["count"]
            gm.bring_in(fighting.entrants(campaign, joining), referee)

        session.play(f"Add {character.name}", join)

    def _toggle(self, key: str) -> None:
        session = self._session
        session.asking = session.asking._replace(**{key: not getattr(session.asking, key)})
        self._document.place.remember(key, "yes" if getattr(session.asking, key) else "no")

    def _copy_log(self) -> None:
        QApplication.clipboard().setText(log_as_markdown(fighting.whole_log(self._document.campaign)))
