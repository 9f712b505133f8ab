"""Choosing who fights, on which side, and in what order."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armoury.campaign import lining_up
from armoury.campaign.groups import without_mounts
from armoury.campaign.lining_up import Listed
from armoury.core.combat.referee import Step
from armoury.core.combat.rules import Procedure, as_listed
from armoury.core.combat.state import Fight
from armoury.core.encounter import MOST_COPIES, MOST_SIDES, Encounter, Member
from armoury.core.records import new_id
from armoury.ui.document import Document
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import ChoiceField, FlagField, NumberField
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import (
    STRETCH,
    button,
    captioned,
    column,
    frame,
    icon_button,
    label,
    literal,
    row,
    rule,
    scrolling,
)
from armoury.ui.widgets.picker import Picker
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px


class _Line(QWidget):
    def __init__(self, lineup: "Lineup", key: str, listed: Listed) -> None:
        super().__init__()
        campaign, self._member, self.side = lineup.document.campaign, *listed
        character = campaign.characters[self._member.character]
        is_mounted = character.mount and self._member.mounted
        mount = f", on {campaign.label(campaign.characters[character.mount or ''])}" if is_mounted else ""
        self.is_player = character.player
        self.hidden = FlagField("Hidden", lambda _: None)
        self.hidden.setToolTip("Kept off the players' screen until they act")
        self.hidden.show_value(self._member.hidden)
        self.sides = ChoiceField("Side", [], lambda chosen: lineup.change_side(self, chosen))
        self.sides.setFixedWidth(px(150))
        self.copies = NumberField(None, "How many", 1, MOST_COPIES, lambda _: None)
        self.copies.setPrefix("× ")
        self.copies.show_value(self._member.count)
        self.setLayout(
            row(
                (ElidedLabel(campaign.label(character) + mount, "strong"), 1),
                self.hidden,
                self.copies,
                self.sides,
                icon_button("arrow-up", "Act sooner", lambda: lineup.shift(key, -1)),
                icon_button("arrow-down", "Act later", lambda: lineup.shift(key, 1)),
                icon_button("x", "Leave out", lambda: lineup.leave_out(key)),
                spacing=6,
            )
        )
        self.hidden.setVisible(self._member.hidden or not character.player)

    @property
    def listed(self) -> Listed:
        fields = {"count": self.copies.value(), "hidden": self.hidden.isChecked()}
        return Listed(self._member.model_copy(update=fields), self.side)


class Lineup(QWidget):
    started = Signal()

    def __init__(self, document: Document, character_ids: Sequence[str]) -> None:
        super().__init__()
        self.document = document
        self._encounter: Encounter | None = None
        self._lines: dict[str, _Line] = {}
        self.rows = Rows(self._lines.__getitem__, "No one yet. Add the fighters of each side.", spacing=4)
        self._dice = Rows(self._dice_box)
        orderings = document.campaign.system.combat.orderings
        self.ordering = ChoiceField("Turn order", list(orderings.items()), lambda _: None)
        self._recall_ordering("turn order", usual=next(iter(orderings.values())))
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
        self._title = ElidedLabel("Who fights?", "title")
        head = column(self._title, margins=(16, 10, 16, 10))
        choices = column(captioned("Who rolls real dice?", self._dice), foot, margins=12)
        self.setLayout(column(head, rule(), lines, rule(), choices, spacing=0))

        characters = without_mounts([document.campaign.characters[id_] for id_ in character_ids])
        all_alike = len(characters) > 1 and len({each.player for each in characters}) == 1
        is_duel = all_alike and len(characters) == 2
        self._arrange(
            [
                self._new_line(self._listed(each.id, number if is_duel else None))
                for number, each in enumerate(characters)
            ]
        )
        self.setFocusProxy(self.start if len(self._dice.rows) > 1 else add)

    def show_encounter(self, encounter: Encounter) -> None:
        self._encounter = encounter
        self._title.setText(encounter.name)
        self._recall_ordering("turn order of an encounter", usual=as_listed)
        self._arrange([self._new_line(each) for each in lining_up.listed_in(encounter)])
        self.setFocusProxy(self.start)
        self.setFocus()

    def opening(self) -> tuple[Fight[Any], Step]:
        """Raises `InputError` if the fight cannot start. The choices are remembered for the next."""
        campaign, place = self.document.campaign, self.document.place
        lines = [each.listed for each in self.rows.rows.values()]
        lines = [each for each in lines if each.member.character in campaign.characters]
        fight, step = lining_up.opening(campaign, lines, self.ordering.value, self._encounter)
        fight.real_dice = frozenset(int(side) for side, box in self._dice.rows.items() if box.isChecked())
        place.remember(self._ordering_key, self.ordering.currentText())
        for side in map(int, self._dice.rows):
            place.remember(self._dice_key(side), "yes" if side in fight.real_dice else "no")
        return fight, step

    def add(self, character_id: str, side: int | None = None) -> None:
        self._arrange([*self.rows.rows, self._new_line(self._listed(character_id, side))])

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

    def _listed(self, character_id: str, side: int | None) -> Listed:
        """Unless a side is given, players go on the first and NPCs on the second."""
        usual = 0 if self.document.campaign.characters[character_id].player else 1
        return Listed(Member(character=character_id), usual if side is None else side)

    def _new_line(self, listed: Listed) -> str:
        """Make a row for the fighter, and return its key."""
        key = new_id()
        self._lines[key] = _Line(self, key, listed)
        return key

    def _recall_ordering(self, key: str, usual: Procedure) -> None:
        self._ordering_key = key
        orderings = self.document.campaign.system.combat.orderings
        self.ordering.show_value(orderings.get(self.document.place.word(key), usual))
        self.ordering.setCurrentIndex(max(0, self.ordering.currentIndex()))

    def _dice_box(self, side: str) -> FlagField:
        name = self._side_name(int(side))
        box = FlagField(literal(name), lambda _: None)
        box.setAccessibleName(f"{name} rolls real dice")
        box.setToolTip("Their rolls are typed in. Armoury rolls for everyone else.")
        box.show_value(self.document.place.word(self._dice_key(int(side))) == "yes")
        return box

    def _dice_key(self, side: int) -> str:
        """Sides differ from fight to fight, so the choice is remembered for the players' and for the rest."""
        has_players = any(each.is_player and each.side == side for each in self.rows.rows.values())
        return f"real dice for {'players' if has_players else 'others'}"

    def _side_name(self, side: int) -> str:
        return lining_up.side_at(self._encounter, side).name

    def _arrange(self, keys: list[str]) -> None:
        """There is always one more side on offer than is in use."""
        lines = self.rows.keep(keys)
        used = sorted({line.side for line in lines})
        for line in lines:
            line.sides.offer(
                [(self._side_name(side), side) for side in range(min(max(used) + 2, MOST_SIDES))]
            )
            line.sides.show_value(line.side)
        self._dice.keep([str(side) for side in used])
        self.problem.clear()
