"""Beside the import preview's list: what would happen to the chosen record, field by field."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QFrame, QWidget

from armoury.core.wording import counted
from armoury.exchange.decisions import Resolution, Whose
from armoury.exchange.differences import Difference
from armoury.exchange.preview import RecordFate, RecordOutcome
from armoury.ui.exchange.outcomes import Outcomes, action_name
from armoury.ui.widgets.fields import ChoiceField
from armoury.ui.widgets.layout import (
    STRETCH,
    Part,
    button,
    column,
    frame,
    label,
    literal,
    row,
    scrolling,
    styled,
)
from armoury.ui.zoom import px

_LONGEST_VALUE = 600
_MOST_REMARKS = 50
_MOST_CHANGES = 200
"""Under one heading."""
_HEADINGS = {
    None: "Changed on both sides",
    Whose.BOTH: "Changed on both sides, and added up",
    Whose.THEIRS: "Newer in the file",
    Whose.MINE: "Newer here, and kept unless you tick it",
}


class RecordPanel(QFrame):
    def __init__(self, model: Outcomes) -> None:
        super().__init__()
        styled(self, "paper")
        self._model = model
        self._shown: Sequence[RecordOutcome] = []
        self._controls: list[tuple[QAbstractButton, Difference, Whose]] = []
        """Each is checked while its part takes that side's value."""
        self._name = label(role="strong", wrap=True)
        self._action = ChoiceField("Action", [], lambda resolution: model.decide(self._shown, resolution))
        self._action.setMinimumWidth(px(110))
        self._fields = scrolling(QWidget(), sideways=True)
        self.setLayout(column(row((self._name, 1), self._action, margins=(12, 8, 12, 0)), (self._fields, 1)))
        model.decided.connect(self._show_decision)

    def show_outcomes(self, outcomes: Sequence[RecordOutcome]) -> None:
        self._shown, self._controls = outcomes, []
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

    def _parts(self, outcome: RecordOutcome) -> list[Part]:
        if outcome.problems:
            return [label(each, "warning", wrap=True) for each in outcome.problems]
        found = self._model.differences(outcome)
        if outcome.fate is RecordFate.SAME:
            return [label("The campaign keeps this as it is.", "muted", wrap=True)]
        if outcome.fate is RecordFate.ADDED:
            return [column(*(_value(each.title, each.after, 130) for each in found), spacing=3)]
        if self._model.preview and self._model.preview.is_reunion(outcome):
            groups = {
                heading: [each for each in found if each.newer is take] for take, heading in _HEADINGS.items()
            }
            return [
                part
                for heading, some in groups.items()
                if some
                for part in (label(heading, "heading", wrap=True), *self._changes(some))
            ]
        hint = (
            "Clear a tick to keep that field as it is now." if outcome.key else "It follows a renamed entry."
        )
        return [label(hint, "small", wrap=True), *self._changes(found)]

    def _changes(self, found: Sequence[Difference]) -> list[Part]:
        parts = [
            self._change(each) if each.newer in (Whose.MINE, Whose.THEIRS) else self._conflict(each)
            for each in found[:_MOST_CHANGES]
        ]
        return [*parts, *_and_more(len(found) - _MOST_CHANGES)]

    def _change(self, difference: Difference) -> Part:
        box = QCheckBox(literal(shorten(difference.title, 44, placeholder="…")))
        box.setAccessibleName(difference.title)
        box.clicked.connect(lambda ticked: self._take(difference, Whose.THEIRS if ticked else Whose.MINE))
        self._controls.append((box, difference, Whose.THEIRS))
        return column(box, column(*_values(difference), spacing=0, margins=(22, 0, 0, 0)), spacing=1)

    def _conflict(self, difference: Difference) -> Part:
        texts = {Whose.MINE: "Keep Mine", Whose.THEIRS: "Take Theirs"}
        if difference.both is not None:
            texts[Whose.BOTH] = "Both" if isinstance(difference.both, str) else f"Both: {difference.both:,}"
        choices = []
        for take, text in texts.items():
            choice = button(text, partial(self._take, difference, take), "option")
            choice.setCheckable(True)
            choice.setAccessibleName(f"{difference.title}: {text}")
            self._controls.append((choice, difference, take))
            choices.append(choice)
        title = label(difference.title, "strong", wrap=True)
        return column(
            title, *_values(difference), row(*choices, STRETCH, spacing=4, margins=(0, 4, 0, 2)), spacing=1
        )

    def _take(self, difference: Difference, take: Whose) -> None:
        self._model.take([(self._shown[0], difference)], take)

    def _show_decision(self) -> None:
        resolutions = {self._model.decision(each).resolution for each in self._shown if each.resolutions}
        self._action.show_value(resolutions.pop() if len(resolutions) == 1 else None)
        for control, difference, take in self._controls:
            outcome = self._shown[0]
            resolution = self._model.decision(outcome).resolution
            whole = {Resolution.KEEP_BOTH: Whose.THEIRS, Resolution.SKIP: Whose.MINE}.get(resolution)
            control.setChecked(take is (whole or self._model.take_for(outcome, difference)))
            control.setEnabled(not whole and bool(outcome.key))


def _values(difference: Difference) -> list[Part]:
    return [_value("Here", difference.before, 36, "muted"), _value("File", difference.after, 36)]


def _and_more(count: int) -> list[Part]:
    return [label(f"…and {count:,} more.", "muted")] if count > 0 else []


def _remarks(outcome: RecordOutcome) -> list[Part]:
    if not outcome.remarks:
        return []
    lines = [label(each, wrap=True) for each in outcome.remarks[:_MOST_REMARKS]]
    heading = label("Guessed or left out", "strong")
    return [
        frame(
            column(
                heading,
                *lines,
                *_and_more(len(outcome.remarks) - _MOST_REMARKS),
                spacing=4,
                margins=(10, 8, 10, 8),
            ),
            "banner",
        )
    ]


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
