"""The GM's award of experience."""

from PySide6.QtWidgets import QLineEdit, QWidget

from armoury.campaign import experience
from armoury.campaign.groups import Who, without_mounts
from armoury.core.errors import InputError
from armoury.core.records import MOST_EXPERIENCE, Character
from armoury.core.values import LONGEST_NAME
from armoury.core.wording import listed
from armoury.ui.document import Document
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import NumberField
from armoury.ui.widgets.group_choice import GroupChoice
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, label, row


class AwardDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent, "Award Experience", "between-fights.md#experience")
        self.delete_when_closed()
        self.warn_when_unsaved(document)
        self._document = document
        self._amount = NumberField(None, "Experience", 1, MOST_EXPERIENCE, lambda _: None)
        self._reason = QLineEdit(placeholderText="It goes in the journal", maxLength=LONGEST_NAME)
        self._who = GroupChoice(document, "Award to", (Who.PLAYERS, Who.CHOSEN))
        self._remark = label(role="muted", wrap=True)
        award = button("Award", self.accept, "primary")
        award.setDefault(True)
        fields = row(captioned("Experience", self._amount), (captioned("Reason", self._reason), 1))
        foot = row(STRETCH, button("Cancel", self.reject), award)
        self.lay_out(
            column(fields, captioned("Award to", self._who), self._remark, STRETCH, foot, margins=16),
            480,
            230,
        )
        self._who.changed.connect(self._show_who)
        self._show_who()
        self._amount.setFocus()
        self._amount.selectAll()

    def accept(self) -> None:
        document = self._document
        try:
            change = experience.award(
                document.campaign, self._earners, self._amount.value(), self._reason.text()
            )
        except InputError as error:
            self._remark.setText(str(error))
            return
        document.told.emit(f"{document.make(change).label}: done.")
        super().accept()

    @property
    def _earners(self) -> list[Character]:
        """A mount earns nothing unless it is chosen by name."""
        members = self._who.chosen.members(self._document.campaign)
        return members if self._who.chosen.who is Who.CHOSEN else without_mounts(members)

    def _show_who(self) -> None:
        names = [each.name for each in self._earners]
        self._remark.setText(
            f"The whole amount goes to {listed(names, most=8)}." if names else "No one is chosen."
        )
