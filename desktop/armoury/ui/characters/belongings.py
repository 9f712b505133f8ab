"""The parts of a sheet that the rules never read: other gear, and notes."""

from PySide6.QtWidgets import QWidget

from armoury.campaign import equipment
from armoury.core.records import MOST_OF_ONE_THING, Character, Stack, new_id
from armoury.ui.characters.equipment import choose_taker, more_button
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.widgets.fields import LineField, NotesField, NumberField
from armoury.ui.widgets.layout import button, row, styled
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px


class GearRow(QWidget):
    def __init__(self, subject: Subject, gear_id: str) -> None:
        super().__init__()
        self._subject = subject
        self._gear_id = gear_id
        document = subject.document
        self.name = styled(LineField(document, "Gear", lambda name: self._set("name", name)), "quiet")
        self.count = NumberField(
            document, "Count", 0, MOST_OF_ONE_THING, lambda count: self._set("count", count)
        )
        self.count.setFixedWidth(px(72))
        self.more = more_button(
            "Give or remove",
            {
                "Give To…": lambda: choose_taker(subject, self.more, self._give),
                "Remove": lambda: subject.do(equipment.remove_gear, self._gear),
            },
        )
        self.setLayout(row((self.name, 1), self.count, self.more, spacing=4))

    @property
    def _gear(self) -> Stack:
        gear: Stack = next(each for each in self._subject.character.gear if each.id == self._gear_id)
        return gear

    def _set(self, key: str, value: object) -> None:
        self._subject.do(equipment.set_gear, self._gear_id, {key: value})

    def _give(self, taker: Character) -> None:
        self._subject.do(equipment.give_gear, self._gear, taker)


class GearList(Section):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "gear")
        self.rows = Rows(lambda gear_id: GearRow(subject, gear_id), "Nothing else.")
        self.arrange(self.rows, title="Other gear", tools=[button("+ Add gear", self._add, "link")])

    def refresh(self) -> None:
        gear = self.subject.character.gear
        for line, each in zip(self.rows.keep([each.id for each in gear]), gear, strict=True):
            line.name.show_value(each.name)
            line.count.show_value(each.count)

    def _add(self) -> None:
        gear_id = new_id()
        self.subject.do(equipment.set_gear, gear_id, {"name": "New gear"})
        self.rows.rows[gear_id].name.start_typing()


class Notes(Section):
    def __init__(self, subject: Subject, *, gm_only: bool = False) -> None:
        self._key, title = ("gm_notes", "GM-only notes") if gm_only else ("notes", "Notes")
        super().__init__(subject, self._key)
        self.text = NotesField(
            subject.document, title, subject.setter(self._key, "GM-only notes" if gm_only else "")
        )
        self.text.setFixedHeight(px(120))
        self.arrange(self.text, title=title, spacing=6)

    def refresh(self) -> None:
        self.text.show_value(getattr(self.subject.character, self._key))
