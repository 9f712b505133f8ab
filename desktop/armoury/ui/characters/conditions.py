"""The conditions on a sheet."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from armoury.campaign import conditions
from armoury.core.records import Condition
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.widgets.dialog import EditingDialog
from armoury.ui.widgets.effects import EffectsField
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import LineField, OptionalField
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, icon_button, literal, row, tip
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px, px_size


class Conditions(Section):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "conditions")
        self.rows = Rows(lambda _: _ConditionRow(subject), spacing=0)
        self.add = button(
            "Add condition…", lambda: Picker(self.add, self._options, self._add, new_noun="condition"), "link"
        )
        """It goes elsewhere on the sheet, since the section is hidden while it is empty."""
        self.arrange(self.rows, title="Conditions")

    def refresh(self) -> None:
        own = self.subject.character.conditions
        self.setVisible(bool(own))
        for line, condition in zip(self.rows.keep_count(len(own)), own, strict=True):
            line.show_condition(condition)

    def _options(self) -> list[Option]:
        return [
            Option(each.name, each, conditions.summary(each))
            for each in conditions.in_use(self.subject.campaign)
        ]

    def _add(self, like: Condition | str) -> None:
        """A new one opens, to be given its effects."""
        before = self.subject.character.conditions
        self.subject.do(conditions.add, {"name": like} if isinstance(like, str) else like.data())
        if isinstance(like, str) and (after := self.subject.character.conditions) != before:
            ConditionDialog(self.subject, after[-1].id, self).open()


class _ConditionRow(QWidget):
    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._id = ""
        self._name = button("", lambda: ConditionDialog(subject, self._id, self).open(), "line")
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._summary = ElidedLabel(role="small")
        remove = icon_button("x", "Remove the condition", lambda: subject.do(conditions.remove, self._id))
        remove.setFixedSize(px_size(20, 20))
        self.setLayout(row((self._name, 2), (self._summary, 3), remove, spacing=4))

    def show_condition(self, condition: Condition) -> None:
        self._id, summary = condition.id, conditions.summary(condition)
        self._name.setText(literal(condition.name))
        self._summary.setText(summary)
        self.setToolTip(tip(f"{condition.name}\n{summary}".strip()))


class ConditionDialog(EditingDialog):
    def __init__(self, subject: Subject, condition_id: str, parent: QWidget) -> None:
        document = subject.document
        super().__init__(document, parent, "Condition", "between-fights.md#conditions")
        self._subject = subject
        self._id = condition_id
        self._name = LineField(document, "Name", partial(self._set, "name"))
        self._rounds = OptionalField(document, "Rounds", partial(self._set, "rounds"))
        self._rounds.setPlaceholderText("until removed")
        self._rounds.setFixedWidth(px(120))
        self._effects = EffectsField(document, partial(self._set, "effects"))
        fields = row((captioned("Name", self._name), 1), captioned("Rounds", self._rounds))
        foot = row(STRETCH, button("Done", self.accept, "primary"))
        self.lay_out(column(fields, self._effects, STRETCH, foot, margins=16), 480, 260)
        subject.shown.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        condition = next((each for each in self._subject.character.conditions if each.id == self._id), None)
        if not condition:
            self.close()
            return
        self._name.show_value(condition.name)
        self._rounds.show_value(condition.rounds)
        self._effects.show_value(condition.data()["effects"])

    def _set(self, key: str, value: object) -> None:
        self._subject.do(conditions.edit, self._id, {key: value})
