"""Choosing who fights, on which side, and in what order."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armoury.campaign.groups import without_mounts
from armoury.core.combat.state import usual_side_name
from armoury.core.encounter import MOST_COPIES
from armoury.core.records import new_id
from armoury.ui.document import Document
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import ChoiceField, FlagField, NumberField
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import STRETCH, button, column, frame, icon_button, label, row, rule, scrolling
from armoury.ui.widgets.picker import Picker
from armoury.ui.widgets.rows import Rows


class _Line(QWidget):
    def __init__(self, lineup: "Lineup", key: str, character_id: str, side: int) -> None:
        super().__init__()
        campaign = lineup.document.campaign
        character = campaign.characters[character_id]
        mount = f", on {campaign.label(campaign.characters[character.mount])}" if character.mount else ""
        self.character_id, self.side = character_id, side
        self.sides = ChoiceField("Side", [], lambda chosen: lineup.change_side(self, chosen))
        self.copies = NumberField(None, "How many", 1, MOST_COPIES, lambda _: None)
        self.copies.setPrefix("× ")
        self.setLayout(
            row(
                (ElidedLabel(campaign.label(character) + mount, "strong"), 1),
                self.copies,
                self.sides,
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
        self.document = document
        self._lines: dict[str, _Line] = {}
        self.rows = Rows(self._lines.__getitem__, "No one yet. Add the fighters of each side.", spacing=4)
        self._dice = Rows(
            lambda side: FlagField(f"{usual_side_name(int(side))} rolls real dice", lambda _: None)
        )
        orderings = document.campaign.system.combat.orderings
        self.ordering = ChoiceField("Turn order", list(orderings.items()), lambda _: None)
        self.problem = label(role="warning", wrap=True)
        add = button(
            "+ Add fighter",
            lambda: Picker(add, lambda: character_options(document.campaign), self.add),
            "link",
        )
        add.setAutoDefault(True)
        self.start = button("Start the Fight", self.started.emit, "primary")
        self.start.setAutoDefault(True)
        lines = scrolling(
            frame(column(self.rows, row(add, STRETCH), STRETCH, margins=(16, 10, 16, 10)), "paper")
        )
        foot = row(
            label("Turn order", "muted"),
            self.ordering,
            (self.problem, 1),
            button("Cancel", lambda: self.window().close()),
            self.start,
        )
        head = column(label("Who fights?", "title"), margins=(16, 10, 16, 10))
        self.setLayout(column(head, rule(), lines, rule(), column(self._dice, foot, margins=12), spacing=0))

        characters = without_mounts([document.campaign.characters[id_] for id_ in character_ids])
        all_alike = len(characters) > 1 and len({each.player for each in characters}) == 1
        is_duel = all_alike and len(characters) == 2
        self._arrange(
            [self._new_line(each.id, number if is_duel else None) for number, each in enumerate(characters)]
        )
        self.setFocusProxy(self.start if len(self._dice.rows) > 1 else add)

    @property
    def fighters(self) -> list[tuple[str, int]]:
        """Each one's character id and side."""
        return [
            (line.character_id, line.side)
            for line in self.rows.rows.values()
            if line.character_id in self.document.campaign.characters
            for _ in range(line.copies.value())
        ]

    @property
    def real_dice(self) -> frozenset[int]:
        return frozenset(int(side) for side, box in self._dice.rows.items() if box.isChecked())

    def add(self, character_id: str, side: int | None = None) -> None:
        self._arrange([*self.rows.rows, self._new_line(character_id, side)])

    def change_side(self, line: _Line, side: int) -> None:
        line.side = side
        self._arrange(list(self.rows.rows))

    def shift(self, key: str, by: int) -> None:
        keys = list(self.rows.rows)
        place = max(0, keys.index(key) + by)
        keys.remove(key)
        self._arrange([*keys[:place], key, *keys[place:]])

    def leave_out(self, key: str) -> None:
        self._arrange([each for each in self.rows.rows if each != key])

    def _new_line(self, character_id: str, side: int | None) -> str:
        """Its key. Unless a side is given, players go on the first and NPCs on the second."""
        usual = 0 if self.document.campaign.characters[character_id].player else 1
        key = new_id()
        self._lines[key] = _Line(self, key, character_id, usual if side is None else side)
        return key

    def _arrange(self, keys: list[str]) -> None:
        """There is always one more side on offer than is in use."""
        lines = self.rows.keep(keys)
        used = sorted({line.side for line in lines})
        for line in lines:
            line.sides.offer([(usual_side_name(side), side) for side in range(max(used) + 2)])
            line.sides.show_value(line.side)
        self._dice.keep([str(side) for side in used])
        self.problem.clear()
