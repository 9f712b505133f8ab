"""One journal entry, open for editing."""

from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from armoury.campaign import journal
from armoury.core.records import LAST_DAY, JournalEntry
from armoury.ui.document import Document
from armoury.ui.widgets.fields import FlagField, LineField, NotesField, NumberField
from armoury.ui.widgets.fight_log import Log
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import button, captioned, column, literal, row, styled
from armoury.ui.widgets.picker import Option, Picker, close_pop_ups
from armoury.ui.zoom import px


class EntryEditor(QFrame):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._id = ""
        self.title = styled(LineField(document, "Title", partial(self._set, "name")), "subtitle")
        self._day = NumberField(document, "Day", 1, LAST_DAY, partial(self._set, "day"))
        self._date = LineField(document, "Date", partial(self._set, "date")).save_only_when_finished()
        self._date.setFixedWidth(px(100))
        self._about = button("", lambda: Picker(self._about, self._options, self._toggle), "choice")
        self._about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._about.setMinimumWidth(px(90))
        self._gm_only = FlagField("GM only", partial(self._set, "gm_only"))
        self._notes = NotesField(document, "Notes", partial(self._set, "notes"))
        self._fight_log = Log()
        facts = row(
            captioned("Day", self._day), captioned("Date", self._date), (captioned("About", self._about), 1)
        )
        layout = column(
            row((self.title, 1), self._gm_only), facts, (self._notes, 1), (self._fight_log, 2), margins=16
        )
        styled(self, "paper").setLayout(layout)

    def show_entry(self, entry: JournalEntry) -> None:
        if entry.id != self._id:
            close_pop_ups()
            self._fight_log.setVisible(entry.fight is not None)
            self._fight_log.show_all(entry.fight.log if entry.fight else ())
        self._id = entry.id
        self.title.show_value(entry.name)
        self._day.show_value(entry.day)
        self._date.show_value(entry.date)
        self._about.setText(literal(journal.names_in(self._document.campaign, entry, most=4) or "No one"))
        self._gm_only.show_value(entry.gm_only)
        self._notes.show_value(entry.notes)

    @property
    def _entry(self) -> JournalEntry:
        return self._document.campaign.of(JournalEntry)[self._id]

    def _set(self, key: str, value: object) -> None:
        self._document.attempt(lambda: self._document.make(journal.edit(self._entry, {key: value})))

    def _options(self) -> list[Option]:
        chosen = set(self._entry.characters)
        return [
            each._replace(ticked=each.value in chosen) for each in character_options(self._document.campaign)
        ]

    def _toggle(self, character_id: str) -> None:
        chosen = self._entry.characters
        others = [each for each in chosen if each != character_id]
        self._set("characters", others if character_id in chosen else [*others, character_id])
