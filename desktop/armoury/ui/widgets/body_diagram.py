"""A picture of a body, on which each part's injury is shown and set."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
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

from armoury.core.profile import Profile
from armoury.core.records import Body
from armoury.core.sheet import BodyChart
from armoury.core.values import Word
from armoury.ui.theme import colours
from armoury.ui.widgets.painting import CENTRE, SMALL, sized, write
from armoury.ui.zoom import px, px_size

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


class _Drawing(NamedTuple):
    width: int
    height: int
    shapes: dict[str, QPainterPath]
    letters: list[tuple[str, int, int]]
    """The marks for right and left, and where their middles go."""


def _biped() -> _Drawing:
    """It faces us, so its right is on our left."""
    head, body = QPainterPath(), QPainterPath(QPointF(44, 36))
    head.addEllipse(QPointF(60, 18), 14, 15.5)
    body.lineTo(76, 36)
    body.quadTo(84, 36, 83, 46)
    body.lineTo(78, 90)
    body.lineTo(42, 90)
    body.lineTo(37, 46)
    body.quadTo(36, 36, 44, 36)
    shapes = {
        "head": head,
        "body": body,
        "right arm": _limb(16, (26, 46), (17, 70), (13, 94)),
        "left arm": _limb(16, (94, 46), (103, 70), (107, 94)),
        "right leg": _limb(18, (49, 102), (44, 128), (43, 154)),
        "left leg": _limb(18, (71, 102), (76, 128), (77, 154)),
    }
    return _Drawing(120, 166, shapes, [("R", 13, 113), ("L", 107, 113)])


def _quadruped() -> _Drawing:
    """Seen from its left, with the legs of each pair apart as if it were walking."""
    ear = _limb(6, (32, 13), (36, 4))
    head = _limb(22, (30, 21), (46, 44)).united(_limb(15, (28, 18), (9, 29))).united(ear)
    body = _limb(36, (58, 52), (112, 52)).united(_limb(6, (126, 42), (136, 48), (139, 68)))
    head = head.subtracted(_limb(41, (58, 52), (112, 52)))
    shapes = {
        "head": head.simplified(),
        "body": body.simplified(),
        "right arm": _limb(13, (49, 78), (40, 96), (41, 116)),
        "left arm": _limb(13, (66, 79), (65, 98), (65, 116)),
        "right leg": _limb(13, (101, 79), (102, 97), (96, 116)),
        "left leg": _limb(13, (118, 78), (125, 97), (122, 116)),
    }
    return _Drawing(144, 142, shapes, [("R", 41, 133), ("L", 65, 133), ("R", 96, 133), ("L", 122, 133)])


_DRAWINGS = {Body.BIPED: _biped, Body.QUADRUPED: _quadruped}


class BodyDiagram(QComboBox):
    """To a screen reader it is a list of the parts and their injuries, and opening it offers injuries."""

    def __init__(self, chart: BodyChart[Any], on_edit: Callable[[Word, Word], object]) -> None:
        """`on_edit` is given a part and its new injury."""
        super().__init__()
        self._chart = chart
        self._on_edit = on_edit
        self._hovered: Word | None = None
        self._profile: Profile | None = None
        self._body: Body | None = None
        self.shapes: dict[Word, QPainterPath] = {}
        self._letters: list[tuple[str, int, int]] = []
        self.addItems([part.label for part in chart.parts])
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Body diagram")

    def show_profile(self, profile: Profile) -> None:
        self._profile = profile
        if profile.character.body is not self._body:
            self._body = profile.character.body
            drawing, zoom = _DRAWINGS[self._body](), QTransform.fromScale(px(100) / 100, px(100) / 100)
            self.shapes = {part: zoom.map(drawing.shapes[part]) for part in self._chart.parts}
            self._letters = drawing.letters
            self.setFixedSize(px_size(drawing.width, drawing.height))
        for place, part in enumerate(self._chart.parts):
            self.setItemText(place, self._chart.describe(profile, part))
        self.update()

    def showPopup(self) -> None:
        part = self._chart.parts[self.currentIndex()]
        self._offer(part, self.mapToGlobal(self.shapes[part].boundingRect().center().toPoint()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if part := self._at(event.position()):
            self._offer(part, event.globalPosition().toPoint() + QPoint(8, 8))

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
        theme, worst = colours(), len(self._chart.states) - 1
        pointed = self._chart.parts[self.currentIndex()] if self._hovered or self.hasFocus() else None
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for part, shape in self.shapes.items():
                step = self._step(part)
                painter.setBrush(theme.severity(step / worst) if step else QColor(theme.window))
                painter.setPen(
                    QPen(QColor(theme.accent_text), 2) if part is pointed else QColor(theme.outline)
                )
                painter.drawPath(shape)
            for letter, x, y in self._letters:
                box = QRect(px(x - 9), px(y - 9), px(18), px(18))
                write(painter, box, letter, sized(self.font(), SMALL), theme.muted, CENTRE)

    def _step(self, part: Word) -> int:
        """How badly the part is injured, from 0 for not at all."""
        injury = self._chart.injuries(self._profile).get(part)
        return list(self._chart.states).index(injury) if injury else 0

    def _at(self, point: QPointF) -> Word | None:
        return next((part for part, shape in self.shapes.items() if shape.contains(point)), None)

    def _hover(self, part: Word | None) -> None:
        self._hovered = part
        if part:
            self.setCurrentIndex(self._chart.parts.index(part))
        self.setCursor(Qt.CursorShape.PointingHandCursor if part else Qt.CursorShape.ArrowCursor)
        self.setToolTip(self.currentText() if part else "")
        self.update()

    def _offer(self, part: Word, at: QPoint) -> None:
        chart, menu = self._chart, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(chart.part_name(self._profile, part).capitalize()).setEnabled(False)
        for step, (injury, state) in enumerate(chart.states.items()):
            text = f"{state}: {', '.join(chart.effects(self._profile, part, injury))}" if step else state
            action = menu.addAction(text, partial(self._on_edit, part, injury))
            action.setCheckable(True)
            action.setChecked(step == self._step(part))
        menu.popup(at)
