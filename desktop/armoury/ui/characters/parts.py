"""A widget for each kind of part that a game's sheet can declare."""

from collections.abc import Sequence
from typing import Any, assert_never

from PySide6.QtWidgets import QLayout, QWidget

from armoury.core.sheet import BodyChart, DropDown, Input, LevelTrack, Remark, Reserve, SheetPart, Tally
from armoury.core.values import Word
from armoury.core.wording import capitalised, name_order
from armoury.ui.characters.subject import Subject
from armoury.ui.widgets.body_diagram import BodyDiagram
from armoury.ui.widgets.boxes import TrackField
from armoury.ui.widgets.fields import ChoiceField, FlagField, NumberField, OnEdit
from armoury.ui.widgets.forms import Declared, field_for, show_values
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, label, literal, row, tip
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.zoom import px

NUMBER_WIDTH = 62


class PartView(QWidget):
    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self.subject = subject
        subject.shown.connect(self.refresh)

    def refresh(self) -> None:
        raise NotImplementedError


class InputView(PartView):
    def __init__(self, subject: Subject, part: Input, *, beside: bool) -> None:
        """The title goes `beside` the field, or else above it."""
        super().__init__(subject)
        self._key = part.key
        self._field = _field(subject, part.key, part.title, subject.setter(part.key))
        layout: QLayout
        if isinstance(self._field, FlagField):
            layout = row(self._field)
        elif beside:
            layout = row((label(part.title), 1), self._field)
        else:
            layout = captioned(part.title, self._field)
        self.setLayout(layout)

    def refresh(self) -> None:
        show_values({self._key: self._field}, vars(self.subject.character))


class DropDownView(PartView):
    def __init__(self, subject: Subject, part: DropDown[Any]) -> None:
        super().__init__(subject)
        self._part = part
        self._field = ChoiceField(part.title, [], subject.setter(part.key)).shrinkable()
        self._field.setMinimumContentsLength(8)
        self._field.setToolTip(tip(part.help))
        self.setLayout(captioned(part.title, self._field))

    def refresh(self) -> None:
        subject, part = self.subject, self._part
        self.setVisible(part.applies(subject.profile))
        self._field.offer(
            [(each.label, each.value) for each in part.alternatives(subject.campaign, subject.profile)]
        )
        self._field.show_value(getattr(subject.character, part.key))


class OpenDropDownView(PartView):
    """A choice that takes any name."""

    def __init__(self, subject: Subject, part: DropDown[Any]) -> None:
        super().__init__(subject)
        self._part = part
        self._button = button("", self._choose, "choice")
        self._button.setFixedWidth(px(120))
        self._button.setToolTip(tip(part.help))
        self.setLayout(captioned(part.title, self._button))

    def refresh(self) -> None:
        self.setVisible(self._part.applies(self.subject.profile))
        self._button.setText(literal(capitalised(getattr(self.subject.character, self._part.key))))

    def _choose(self) -> None:
        subject, part = self.subject, self._part
        alternatives = part.alternatives(subject.campaign, subject.profile)
        in_use = {getattr(each, part.key) for each in subject.campaign.characters.values()}
        others = sorted(in_use - {each.value for each in alternatives}, key=name_order)
        options = [
            *(Option(*each) for each in alternatives),
            *(Option(capitalised(each), each) for each in others),
        ]
        Picker(self._button, lambda: options, subject.setter(part.key), new_noun=part.title.lower())


class ReserveView(PartView):
    def __init__(self, subject: Subject, part: Reserve) -> None:
        super().__init__(subject)
        self._part = part
        self._left = _number(subject, part.left_key, part.title, self._set_left)
        self._most = _number(subject, part.key, f"Maximum {part.title}", subject.setter(part.key))
        fields = row(self._left, label("/"), self._most, spacing=2)
        self.setLayout(column(label(part.title, "small"), fields, spacing=1))

    def refresh(self) -> None:
        left, most = self._part.left_and_most(self.subject.character)
        self._left.show_value(left)
        self._most.show_value(most)

    def _set_left(self, left: int) -> None:
        is_full = left == getattr(self.subject.character, self._part.key)
        self.subject.edit({self._part.left_key: None if is_full else left}, self._part.title)


class TrackView(PartView):
    def __init__(self, subject: Subject, part: LevelTrack[Any]) -> None:
        super().__init__(subject)
        self._part = part
        self._field = TrackField(
            part.title, lambda level: subject.edit(part.set_to(subject.character, level), part.title.lower())
        )
        self.setLayout(captioned(part.title, self._field))

    def refresh(self) -> None:
        subject, part = self.subject, self._part
        self._field.show_level(part.level(subject.character), part.marks(subject.profile))


class RemarkView(PartView):
    def __init__(self, subject: Subject, part: Remark[Any]) -> None:
        super().__init__(subject)
        self._part = part
        self._label = label(role="small" if part.small_print else "", wrap=True)
        self.setLayout(column(self._label))

    def refresh(self) -> None:
        self._label.setText(self._part.text(self.subject.profile))


class BodyView(PartView):
    """The diagram, with what its injuries do at its side, and the `others` under that."""

    def __init__(self, subject: Subject, chart: BodyChart[Any], others: Sequence[QWidget]) -> None:
        super().__init__(subject)
        self._chart = chart
        self._diagram = BodyDiagram(chart, self._injure)
        self.effects = label(wrap=True)
        notes = column(self.effects, *others, STRETCH, spacing=4)
        self.setLayout(row(column(self._diagram, STRETCH), (notes, 1), margins=(0, 2, 0, 0)))

    def refresh(self) -> None:
        chart, profile = self._chart, self.subject.profile
        self._diagram.show_profile(profile)
        lines = [
            f"{chart.describe(profile, part)}: {', '.join(chart.effects(profile, part, injury))}."
            for part, injury in chart.injuries(profile).items()
        ]
        self.effects.setText("\n".join(lines) or "Unhurt. Click a part of the body to injure it.")

    def _injure(self, part: Word, injury: Word) -> None:
        chart, profile = self._chart, self.subject.profile
        self.subject.edit(
            {chart.key: {**chart.injuries(profile), part: injury}}, chart.part_name(profile, part)
        )


def part_views(subject: Subject, parts: Sequence[SheetPart[Any]], *, in_a_row: bool = False) -> list[QWidget]:
    """Whatever follows a body chart goes at its side."""
    views: list[QWidget] = []
    for place, part in enumerate(parts):
        match part:
            case Input():
                views.append(InputView(subject, part, beside=not in_a_row))
            case DropDown():
                views.append((OpenDropDownView if part.takes_any_name else DropDownView)(subject, part))
            case Reserve():
                views.append(ReserveView(subject, part))
            case LevelTrack():
                views.append(TrackView(subject, part))
            case Remark():
                views.append(RemarkView(subject, part))
            case BodyChart():
                return [*views, BodyView(subject, part, part_views(subject, parts[place + 1 :]))]
            case Tally():
                continue
            case _:
                assert_never(part)
    return views


def _declared(subject: Subject, key: str, title: str) -> Declared:
    return Declared(key, title, subject.campaign.system.character_type.model_fields[key])


def _field(subject: Subject, key: str, title: str, on_edit: OnEdit) -> QWidget:
    field = _declared(subject, key, title)
    if field.limits and field.info.default is not None:
        return _number(subject, key, title, on_edit)
    return field_for(subject.document, field, on_edit)


def _number(subject: Subject, key: str, title: str, on_edit: OnEdit) -> NumberField:
    limits = _declared(subject, key, title).limits
    assert limits, f"{key} must be a whole number"
    field = NumberField(subject.document, title, limits.low, limits.high, on_edit)
    field.setFixedWidth(px(NUMBER_WIDTH))
    return field
