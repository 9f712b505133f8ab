"""Choosing who fights, on which side, and in what order."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armoury.core.bout import Entrant
from armoury.core.records import new_id
from armoury.ui.document import Document
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import ChoiceField, FlagField, NumberField
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import STRETCH, button, column, frame, icon_button, label, row, rule, scrolling
from armoury.ui.widgets.picker import Picker
from armoury.ui.widgets.rows import Rows

SIDES = ("Blue side", "Red side")
_MOST_COPIES = 50


class _Line(QWidget):
    def __init__(self, lineup: "Lineup", key: str, name: str, side: int) -> None:
        super().__init__()
        self.side = ChoiceField("Side", [(text, number) for number, text in enumerate(SIDES)], lambda _: None)
        self.side.show_value(side)
        self.copies = NumberField(None, "How many", 1, _MOST_COPIES, lambda _: None)
        self.copies.setPrefix("× ")
        self.setLayout(
            row(
                (ElidedLabel(name, "strong"), 1),
                self.copies,
                self.side,
                icon_button("arrow-up", "Act sooner", lambda: lineup.shift(key, -1)),
                icon_button("arrow-down", "Act later", lambda: lineup.shift(key, 1)),
                icon_button("x", "Leave out", lambda: lineup.leave_out(key)),
                spacing=6,
            )
        )


class Lineup(QWidget):
    started = Signal()

    def __init__(self, document: Document, character_ids: Sequence[str]) -> None:
        super().__init__()
        self._document = document
        self._characters: dict[str, tuple[str, int]] = {}
        """For each line, its character's id and first side."""
        self.rows = Rows(self._make_line, "No one yet. Add the fighters of both sides.", spacing=4)
        self.roll_order = FlagField(
            f"Roll {document.campaign.system.combat.order_roll} for the order", lambda _: None
        )
        self.problem = label(role="warning", wrap=True)
        add = button(
            "+ Add fighter",
            lambda: Picker(add, lambda: character_options(document.campaign), self.add),
            "link",
        )
        self.start = button("Start the Fight", self.started.emit, "primary")
        self.start.setDefault(True)
        lines = scrolling(
            frame(column(self.rows, row(add, STRETCH), STRETCH, margins=(16, 10, 16, 10)), "paper")
        )
        head = column(
            label("Who fights?", "title"),
            label("They act from the top down.", "muted"),
            spacing=0,
            margins=16,
        )
        foot = row(self.roll_order, (self.problem, 1), self.start, spacing=16, margins=12)
        self.setLayout(column(head, rule(), lines, rule(), foot, spacing=0))

        characters = [document.campaign.characters[id_] for id_ in character_ids]
        all_alike = len({each.player for each in characters}) == 1
        for number, character in enumerate(characters):
            self.add(character.id, min(number, 1) if all_alike and len(characters) > 1 else None)

    def entrants(self) -> list[Entrant]:
        campaign = self._document.campaign
        return [
            Entrant(campaign.profile(self._characters[key][0]), line.side.value)
            for key, line in self.rows.rows.items()
            if self._characters[key][0] in campaign.characters
            for _ in range(line.copies.value())
        ]

    def add(self, character_id: str, side: int | None = None) -> None:
        """Unless a side is given, players go on the first and NPCs on the second."""
        if side is None:
            side = 0 if self._document.campaign.characters[character_id].player else 1
        key = new_id()
        self._characters[key] = character_id, side
        self.rows.keep([*self.rows.rows, key])

    def shift(self, key: str, by: int) -> None:
        keys = list(self.rows.rows)
        place = max(0, keys.index(key) + by)
        keys.remove(key)
        self.rows.keep([*keys[:place], key, *keys[place:]])

    def leave_out(self, key: str) -> None:
        self.rows.keep([each for each in self.rows.rows if each != key])

    def _make_line(self, key: str) -> _Line:
        campaign, (character_id, side) = self._document.campaign, self._characters[key]
        return _Line(self, key, campaign.label(campaign.characters[character_id]), side)
