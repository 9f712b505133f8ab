"""The abilities on a sheet."""

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from armoury.campaign import equipment
from armoury.core.items import Item
from armoury.core.records import Ability
from armoury.core.wording import dotted
from armoury.ui.characters.equipment import Equipment
from armoury.ui.characters.item_dialog import EntryDialog, ItemDialog
from armoury.ui.characters.subject import Subject
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.layout import row, tip
from armoury.ui.widgets.more_button import MoreButton
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px


class AbilityRow(QWidget):
    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        self._item_id = self._entry_id = ""
        self.name, self.detail = ElidedLabel(), ElidedLabel(role="small")
        self.more = MoreButton("Edit or remove", self._commands)
        self.setLayout(row((self.name, 9), (self.detail, 1), self.more, spacing=4))

    def show_item(self, item: Item[Ability], *, is_own: bool) -> None:
        """One that is not their own, but comes with something else on the sheet, cannot be removed."""
        ability = item.stats
        self._item_id, self._entry_id = item.id if is_own else "", item.entry.id
        self.name.setText(item.label)
        self.name.setMaximumWidth(self.name.fontMetrics().horizontalAdvance(item.label) + px(6))
        effects = ", ".join(map(str, ability.effects))
        self.detail.setText(dotted(not is_own and "inborn", effects) or ability.category)
        self.setToolTip(tip("\n".join(filter(None, (item.label, ability.summary, ability.notes)))))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        next(iter(self._commands().values()))()

    def _commands(self) -> MoreButton.Commands:
        subject, item_id = self._subject, self._item_id
        entry = subject.campaign.of(Ability)[self._entry_id]
        in_the_armoury = {"Edit in the Armoury…": lambda: EntryDialog(subject.document, entry, self).open()}
        if not item_id:
            return in_the_armoury
        return {
            "Edit This Copy…": lambda: ItemDialog(subject, item_id, self).open(),
            **in_the_armoury,
            "Remove": lambda: subject.do(equipment.remove, item_id),
        }


class Abilities(Equipment):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "abilities")
        self.rows = Rows(lambda _: AbilityRow(subject), "No abilities yet.", spacing=0)
        self.arrange(self.rows, title="Abilities", tools=[self.add_button(Ability)])

    def refresh(self) -> None:
        abilities, own = self.subject.profile.abilities, len(self.subject.character.abilities)
        for number, (line, item) in enumerate(
            zip(self.rows.keep_count(len(abilities)), abilities, strict=True)
        ):
            line.show_item(item, is_own=number < own)
