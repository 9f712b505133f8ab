"""The body diagram, and what its injuries do."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPaintEvent,
    QPen,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QComboBox, QMenu

from armoury.core.wording import signed
from armoury.systems.orkworld.injuries import Injuries, describe, effects, penalties
from armoury.systems.orkworld.records import WORST_TYPED_PENALTY, Character
from armoury.systems.orkworld.scales import Injury, Location
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.theme import colours
from armoury.ui.widgets.fields import ChoiceField
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, frame, label, row
from armoury.ui.widgets.painting import CENTRE, SMALL, sized, write
from armoury.ui.zoom import px, px_size, shifted

_PARTS = tuple(Location)
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


def _limb(width: float, *joints: tuple[float, float]) -> QPainterPath:
    bone = QPainterPath(QPointF(*joints[0]))
    for joint in joints[1:]:
        bone.lineTo(*joint)
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(bone).simplified()


def _shapes() -> dict[Location, QPainterPath]:
    """The figure faces us, so its right is on our left."""
    head, body = QPainterPath(), QPainterPath(QPointF(44, 36))
    head.addEllipse(QPointF(60, 18), 14, 15.5)
    body.lineTo(76, 36)
    body.quadTo(84, 36, 83, 46)
    body.lineTo(78, 90)
    body.lineTo(42, 90)
    body.lineTo(37, 46)
    body.quadTo(36, 36, 44, 36)
    return {
        Location.HEAD: head,
        Location.BODY: body,
        Location.RIGHT_ARM: _limb(16, (26, 46), (17, 70), (13, 94)),
        Location.LEFT_ARM: _limb(16, (94, 46), (103, 70), (107, 94)),
        Location.RIGHT_LEG: _limb(18, (49, 102), (44, 128), (43, 154)),
        Location.LEFT_LEG: _limb(18, (71, 102), (76, 128), (77, 154)),
    }


class BodyDiagram(QComboBox):
    """To a screen reader it is a list of the parts and their injuries, and opening it offers injuries."""

    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        self._hovered: Location | None = None
        zoom = QTransform.fromScale(px(100) / 100, px(100) / 100)
        self.shapes = {location: zoom.map(shape) for location, shape in _shapes().items()}
        self.injuries: Injuries = {}
        self.addItems([location.label for location in _PARTS])
        self.setFixedSize(px_size(120, 166))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Body diagram")

    def show_injuries(self, injuries: Injuries) -> None:
        self.injuries = injuries
        for place, location in enumerate(_PARTS):
            self.setItemText(place, describe(location, injuries.get(location, Injury.NONE)))
        self.update()

    def showPopup(self) -> None:
        location = _PARTS[self.currentIndex()]
        self._offer(location, self.mapToGlobal(self.shapes[location].boundingRect().center().toPoint()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if location := self._at(event.position()):
            self._offer(location, event.globalPosition().toPoint() + QPoint(8, 8))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._hover(None)
            self.setCurrentIndex((self.currentIndex() + _STEPS[Qt.Key(event.key())]) % self.count())
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.showPopup()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        pointed = _PARTS[self.currentIndex()] if self._hovered or self.hasFocus() else None
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for location, shape in self.shapes.items():
                injury = self.injuries.get(location)
                painter.setBrush(theme.severity(injury.severity) if injury else QColor(theme.window))
                is_pointed = location is pointed
                painter.setPen(
                    QPen(QColor(theme.accent_text if is_pointed else theme.outline), 1 + is_pointed)
                )
                painter.drawPath(shape)
            for letter, left in (("R", 4), ("L", 98)):
                box = shifted(self.rect(), left, 104, left - 102, -44)
                write(painter, box, letter, sized(self.font(), SMALL), theme.muted, CENTRE)

    def _at(self, point: QPointF) -> Location | None:
        return next((location for location, shape in self.shapes.items() if shape.contains(point)), None)

    def _hover(self, location: Location | None) -> None:
        self._hovered = location
        if location:
            self.setCurrentIndex(_PARTS.index(location))
        self.setCursor(Qt.CursorShape.PointingHandCursor if location else Qt.CursorShape.ArrowCursor)
        self.setToolTip(self.currentText() if location else "")
        self.update()

    def _offer(self, location: Location, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(location.label).setEnabled(False)
        for injury in Injury:
            text = (
                injury.state
                if injury is Injury.NONE
                else f"{injury.state}: {', '.join(effects(location, injury))}"
            )
            action = menu.addAction(text, partial(self._set, location, injury))
            action.setCheckable(True)
            action.setChecked(injury is self.injuries.get(location, Injury.NONE))
        menu.popup(at)

    def _set(self, location: Location, injury: Injury) -> None:
        self._subject.edit({"injuries": {**self.injuries, location: injury}}, location)


class InjuriesSection(Section):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "injuries")
        self.diagram = BodyDiagram(subject)
        self.effects = label(wrap=True)
        self._heal = button(
            "Heal all", lambda: subject.edit(subject.character.healed().data(), "injuries"), "link"
        )
        amounts = [
            (signed(amount) if amount else "None", amount) for amount in range(0, WORST_TYPED_PENALTY - 1, -1)
        ]
        self.penalty = ChoiceField(
            "Penalty", [("By the rules", None), *amounts], subject.setter("injury_penalty")
        )
        self.penalty.setToolTip(
            "Replaces the penalty on every roll that an injury hampers, as pain relief might"
        )
        self._penalty_row = frame(captioned("Penalty", self.penalty))
        notes = column(self.effects, self._penalty_row, STRETCH, spacing=4)
        self.arrange(
            row(column(self.diagram, STRETCH), (notes, 1)), title="Injuries", tools=[self._heal], spacing=6
        )

    def refresh(self) -> None:
        character: Character = self.subject.character
        injuries = character.injuries
        self.diagram.show_injuries(injuries)
        lines = [
            f"{describe(at, injury)}: {', '.join(effects(at, injury))}." for at, injury in injuries.items()
        ]
        self.effects.setText("\n".join(lines) or "Unhurt. Click a part of the body to injure it.")
        self._heal.setVisible(bool(injuries))
        self._penalty_row.setVisible(any(penalties(at, injury) for at, injury in injuries.items()))
        self.penalty.show_value(character.injury_penalty)
