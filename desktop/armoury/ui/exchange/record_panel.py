"""Beside the import preview's list: what would happen to the chosen record, field by field."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from armoury.core.wording import counted
from armoury.exchange.decisions import FieldPath, Resolution
from armoury.exchange.differences import Difference
from armoury.exchange.preview import Fate, Outcome
from armoury.ui.exchange.outcomes import Outcomes, action_name
from armoury.ui.widgets.fields import ChoiceField
from armoury.ui.widgets.layout import STRETCH, Part, column, frame, label, literal, row, scrolling, styled
from armoury.ui.zoom import px

_LONGEST_VALUE = 600
_MOST_REMARKS = 50


class RecordPanel(QFrame):
    def __init__(self, model: Outcomes) -> None:
        super().__init__()
        styled(self, "paper")
        self._model = model
        self._shown: Sequence[Outcome] = []
        self._boxes: dict[FieldPath, QCheckBox] = {}
        self._name = label(role="strong", wrap=True)
        self._action = ChoiceField("Action", [], lambda resolution: model.decide(self._shown, resolution))
        self._action.setMinimumWidth(px(110))
        self._fields = scrolling(QWidget(), sideways=True)
        self.setLayout(column(row((self._name, 1), self._action, margins=(12, 8, 12, 0)), (self._fields, 1)))
        model.decided.connect(self._show_decision)

    def show_outcomes(self, outcomes: Sequence[Outcome]) -> None:
        self._shown, self._boxes = outcomes, {}
        is_one = len(outcomes) == 1
        several = counted(len(outcomes), "record") if outcomes else ""
        self._name.setText(outcomes[0].name if is_one else several)
        self._action.offer(
            [
                (" or ".join(sorted(names)), each)
                for each in Resolution
                if (
                    names := {
                        action_name(outcome, each) for outcome in outcomes if each in outcome.resolutions
                    }
                )
            ]
        )
        self._action.setVisible(self._action.count() > 0)
        parts = [*_remarks(outcomes[0]), *self._parts(outcomes[0])] if is_one else []
        self._fields.setWidget(frame(column(*parts, STRETCH, margins=(12, 0, 12, 12)), "paper"))
        self._show_decision()

    def _parts(self, outcome: Outcome) -> list[Part]:
        if outcome.problems:
            return [label(each, "warning", wrap=True) for each in outcome.problems]
        found = self._model.preview.differences(outcome) if self._model.preview else []
        if outcome.fate is Fate.SAME:
            return [label("The campaign keeps this as it is.", "muted", wrap=True)]
        if outcome.fate is Fate.ADDED:
            return [column(*(_value(each.title, each.after, 130) for each in found), spacing=3)]
        hint = (
            "Clear a tick to keep that field as it is now." if outcome.key else "It follows a renamed entry."
        )
        return [label(hint, "small", wrap=True), *map(self._change, found)]

    def _change(self, difference: Difference) -> Part:
        box = self._boxes[difference.path] = QCheckBox(literal(difference.title))
        box.clicked.connect(self._keep)
        values = _value("Now", difference.before, 32, "muted"), _value("New", difference.after, 32)
        return column(box, column(*values, spacing=0, margins=(22, 0, 0, 0)), spacing=1)

    def _keep(self) -> None:
        self._model.keep(self._shown[0], (path for path, box in self._boxes.items() if not box.isChecked()))

    def _show_decision(self) -> None:
        resolutions = {self._model.decision(each).resolution for each in self._shown if each.resolutions}
        self._action.show_value(resolutions.pop() if len(resolutions) == 1 else None)
        for path, box in self._boxes.items():
            resolution, kept = self._model.decision(self._shown[0])
            is_update = resolution is Resolution.UPDATE
            box.setChecked(path not in kept if is_update else resolution is Resolution.KEEP_BOTH)
            box.setEnabled(is_update and bool(self._shown[0].key))


def _remarks(outcome: Outcome) -> list[Part]:
    if not outcome.remarks:
        return []
    lines = [label(each, wrap=True) for each in outcome.remarks[:_MOST_REMARKS]]
    if (more := len(outcome.remarks) - _MOST_REMARKS) > 0:
        lines.append(label(f"…and {more} more.", "muted"))
    heading = label("Guessed or left out", "strong")
    return [frame(column(heading, *lines, spacing=4, margins=(10, 8, 10, 8)), "banner")]


def _value(caption: str, text: str, indent: int, role: str = "") -> Part:
    head = label(caption, "muted", wrap=True)
    head.setFixedWidth(px(indent))
    head.setAlignment(Qt.AlignmentFlag.AlignTop)
    if len(text) > _LONGEST_VALUE:
        text = f"{text[:_LONGEST_VALUE]}…"
    body = label(text or "(none)", role, wrap=True)
    body.setMinimumWidth(1)
    body.setAlignment(Qt.AlignmentFlag.AlignTop)
    return row(head, (body, 1))
