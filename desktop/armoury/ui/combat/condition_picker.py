"""Giving fighters a named condition, or lifting one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from armoury.campaign.links import Linker
from armoury.core import references
from armoury.core.combat import gm
from armoury.core.combat.questions import Blank
from armoury.core.combat.referee import Referee
from armoury.core.combat.state import Fight, Fighter, named
from armoury.core.errors import InputError
from armoury.core.records import Condition
from armoury.exchange.sheets.effects import effects_text, read_effects
from armoury.ui.document import Document
from armoury.ui.widgets.picker import Option, Picker

ForSeveral = Callable[[Sequence[str], Referee], None]
"""A step of the fight that takes the ids of the fighters whom it is for."""


class ConditionPicker:
    """Any condition that has come up in the fight can be given again as it was."""

    def __init__(self, document: Document, anchor: QWidget, play: Callable[[ForSeveral], None]) -> None:
        self._document = document
        self._anchor = anchor
        self._play = play
        self._known: dict[str, Condition] = {}

    def open(self, fight: Fight[Any], selected: Sequence[Fighter]) -> None:
        self._known = {
            each.name: each for one in fight.fighters for each in one.conditions_in_force
        } | self._known
        held = dict.fromkeys(each.name for one in selected for each in one.conditions_in_force)
        options = [
            *(Option(f"Lift {name}", partial(gm.lift_condition, name)) for name in held),
            *(Option(name, name, ", ".join(map(str, each.effects))) for name, each in self._known.items()),
        ]
        Picker(
            self._anchor, lambda: options, self._picked, new_noun="condition"
        ).list.empty_text = "Type its name."

    def _picked(self, value: str | ForSeveral) -> None:
        self._play(partial(self._give, value) if isinstance(value, str) else value)

    def _give(self, name: str, fighter_ids: Sequence[str], referee: Referee) -> None:
        usual = self._known.get(name) or Condition(name=name)
        blanks = [
            Blank(
                "effects",
                "Effects",
                effects_text(usual.data()["effects"], ", "),
                hint="Such as attack -2, defence -1",
            ),
            Blank("rounds", "Rounds (0: until lifted)", usual.rounds or 0, high=9999),
        ]
        whom = named([each for each in referee.fight.fighters if each.id in fighter_ids])
        values = referee.fill(None, f"{name}: {whom}", blanks)
        try:
            effects = read_effects(values["effects"])
        except ValueError as error:
            raise InputError(f"{error}.") from None
        typed = Condition.read({"name": name, "effects": effects, "rounds": values["rounds"] or None}, name)
        self._known[name] = references.relinked(typed, references.NameOf, Linker(self._document.campaign))
        gm.give_condition(self._known[name], fighter_ids, referee)
