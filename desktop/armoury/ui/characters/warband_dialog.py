"""Making characters from a pattern or a template, with a preview of who would come."""

import random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armoury.campaign.warband import LARGEST_WARBAND, make_more
from armoury.core.change import Change
from armoury.core.explained import Explanation, Figure
from armoury.core.records import Character
from armoury.exchange.templates import add_template, make_from_template, templates
from armoury.ui.document import Document
from armoury.ui.matchups.explanation import ExplanationView
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField, FlagField, NumberField
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, row

_MOST_PREVIEWED = 24
_LARGEST_SEED = 999_999


class WarbandDialog(Dialog):
    made = Signal(list)

    def __init__(self, document: Document, pattern: Character | None, parent: QWidget) -> None:
        """With no pattern, it starts from the first template."""
        super().__init__(parent, "Make NPCs", "encounters.md#making-npcs")
        self.delete_when_closed()
        self.warn_when_unsaved(document)
        self._document = document
        ready = [(f"Template: {name}", name) for name in templates(document.campaign.system.id)]
        self._like = ChoiceField(
            "Like", [(pattern.name, pattern), *ready] if pattern else ready, self._preview
        ).shrinkable()
        self._count = NumberField(None, "How many", 1, LARGEST_WARBAND, self._preview)
        self._count.show_value(6)
        self._seed = NumberField(None, "Seed", 0, _LARGEST_SEED, self._preview)
        self._seed.setToolTip("The same seed makes the same characters")
        self._plain = FlagField("Just the template, as it is", self._preview)
        self.preview = ExplanationView()
        make = button("Make Them", self.accept, "primary")
        make.setDefault(True)
        fields = row(
            (captioned("Like", self._like), 1),
            captioned("How many", self._count),
            captioned("Seed", self._seed),
        )
        foot = row(
            button("Reshuffle", self._reshuffle), self._plain, STRETCH, button("Cancel", self.reject), make
        )
        self.lay_out(column(fields, self.preview, foot, margins=16), 680, 440)
        self._reshuffle()
        (self._count if pattern else self._like).setFocus()
        self._count.selectAll()

    def accept(self) -> None:
        change = self._document.make(self._change(self._count.value()))
        self.made.emit([each.id for each in change.added() if isinstance(each, Character)])
        super().accept()

    def _change(self, how_many: int) -> Change:
        campaign, like = self._document.campaign, self._like.value
        if isinstance(like, Character):
            return make_more(campaign, like, how_many, self._seed.value())
        if self._plain.isChecked():
            return add_template(campaign, like)
        return make_from_template(campaign, like, how_many, self._seed.value())

    def _reshuffle(self) -> None:
        self._seed.show_value(random.randint(0, _LARGEST_SEED))
        self._preview()

    def _preview(self, _: object = None) -> None:
        like = self._like.value
        self._plain.setVisible(isinstance(like, str))
        self._count.setEnabled(not (isinstance(like, str) and self._plain.isChecked()))
        change = self._change(min(self._count.value(), _MOST_PREVIEWED))
        campaign = change.applied_to(self._document.campaign)
        profiles = [campaign.profile(each.id) for each in change.added() if isinstance(each, Character)]
        lines = [
            Figure(each.label, ", ".join(item.label for item in each.weapons), each.summary())
            for each in profiles
        ]
        about = templates(campaign.system.id)[like] if isinstance(like, str) else f"Tagged {like.name}"
        self.preview.explain(Explanation(about, lines, []))
