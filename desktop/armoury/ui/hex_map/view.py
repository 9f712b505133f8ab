"""The map as a widget: zooming, and pointing, painting and carrying by mouse or by keyboard alike."""

from collections import Counter
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPolygonF,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QWidget

from armoury.core.ground import TERRAINS, Map
from armoury.core.hexes import Hex, lines_between
from armoury.ui.hex_map.drawing import Drawing, Marks, Token, centre, extent, hex_under
from armoury.ui.theme import Colours, colours
from armoury.ui.widgets.layout import frame, icon_button, row
from armoury.ui.widgets.painting import focus_ring
from armoury.ui.widgets.table import ENTER_KEYS
from armoury.ui.zoom import px

OPEN = "open"
"""The brush that clears a hex. The others are the `TERRAINS`."""
_Key = Qt.Key
_STEPS = {_Key.Key_Left: (-1, 0), _Key.Key_Right: (1, 0), _Key.Key_Up: (0, -1), _Key.Key_Down: (0, 1)}
_JUMPS = {_Key.Key_PageUp: -1, _Key.Key_PageDown: 1, _Key.Key_Comma: -1, _Key.Key_Period: 1}
_ZOOMS = {_Key.Key_Plus: 1, _Key.Key_Equal: 1, _Key.Key_Minus: -1}
_WHEEL_NOTCH = 120
_LEAST_FRAMED = 66
"""In sides of a hex: the least width that `frame_the_fighters` shows, about 38 hexes."""
_ZOOM_STEP, _LARGEST_SIDE, _MARGIN = 1.3, 64, 0.5


class HexMap(QGraphicsView):
    """It changes nothing itself: its owner answers the signals, and shows the result."""

    pointed = Signal()
    """`pointer` has changed, or what is there."""
    chosen = Signal(object)
    """A hex was clicked, or Enter pressed on it."""
    carried = Signal(str, object)
    """A token's id, and the hex on which it was put down."""
    painted = Signal(list)
    """The hexes of one whole stroke."""

    def __init__(self, name: str, theme: Callable[[], Colours] = colours) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setScene(QGraphicsScene(self))
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setMouseTracking(True)
        self.setMinimumSize(px(200), px(140))
        self._theme = theme
        self.map = Map(columns=1, rows=1)
        self.tokens: Sequence[Token] = ()
        self.marks = Marks()
        self.brush = ""
        """With none, a drag carries a token or slides the map."""
        self.pointer: Hex | None = None
        """The hex under the mouse, or the one that the arrow keys have reached."""
        self.in_hand: Token | None = None
        self._stroke: dict[Hex, None] = {}
        self._pressed: QPoint | None = None
        self._is_sliding = False
        self._is_fitted = True

    def show_map(self, map_: Map, tokens: Sequence[Token]) -> None:
        before, self.map = self.map, map_
        self.tokens = sorted(tokens, key=lambda each: (each.is_standing, each.is_acting))
        if (before.columns, before.rows) != (map_.columns, map_.rows):
            self.setSceneRect(extent(map_.columns, map_.rows).adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN))
            self.pointer = None
            self.fit()
        if before != map_:
            self.resetCachedContent()
        self.in_hand = self.in_hand if self.in_hand in self.tokens else None
        self._point_at(self.pointer)

    def only_show(self) -> None:
        """For a screen that no one works. Clicks and keys go to whatever is behind it."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(1, 1)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_marks(self, marks: Marks) -> None:
        self.marks = marks
        self.viewport().update()

    def token_at(self, at: Hex | None) -> Token | None:
        """The one on top."""
        return next((each for each in reversed(self.tokens) if each.at == at), None)

    def describe(self) -> str:
        """What is at the pointer."""
        if not (at := self.pointer):
            return ""
        there = [": ".join(filter(None, (t.name, t.detail))) for t in reversed(self.tokens) if t.at == at]
        terrain = [each.capitalize() for each in TERRAINS if at in getattr(self.map.ground, each)]
        carrying = [f"Carrying {self.in_hand.name}"] if self.in_hand else []
        return " · ".join([*carrying, *there, *terrain, f"Column {at[0]}, row {at[1]}"])

    def position_of(self, at: Hex) -> QPoint:
        """Of the hex's centre, in the viewport."""
        return self.mapFromScene(centre(at))

    def bring_into_view(self, at: Hex) -> None:
        self.ensureVisible(QRectF(centre(at), centre(at)).adjusted(-2, -2, 2, 2), 0, 0)

    # Zoom

    def zoom_buttons(self) -> QWidget:
        return frame(
            row(
                icon_button("minus", "Zoom out", lambda: self.zoom(-1)),
                icon_button("plus", "Zoom in", lambda: self.zoom(1)),
                icon_button("fit", "Fit the whole map", self.fit),
                spacing=0,
            )
        )

    def fit(self) -> None:
        """It then stays fitted as the window changes."""
        self._scale_to(0)

    def frame_the_fighters(self) -> None:
        """The whole of an ordinary map. Of one too large to make out, the part that has the tokens."""
        box = QPolygonF([centre(each.at) for each in self.tokens]).boundingRect()
        room = self.maximumViewportSize()
        width, height = max(box.width() + 8, _LEAST_FRAMED), max(box.height() + 8, _LEAST_FRAMED * 0.6)
        self._scale_to(min(room.width() / width, room.height() / height))
        self.centerOn(box.center())

    def zoom(self, steps: float) -> None:
        """The hex at the pointer, or else the fighter who is acting, stays where it is on the screen."""
        acting = next((each.at for each in self.tokens if each.is_acting), None)
        anchor = self.pointer or acting or hex_under(self.mapToScene(self.viewport().rect().center()))
        before = self.position_of(anchor)
        self._scale_to(self.transform().m11() * _ZOOM_STEP**steps)
        self._slide(before - self.position_of(anchor))

    def _scale_to(self, side: float) -> None:
        room, whole = self.maximumViewportSize(), self.sceneRect()
        fitting = min((room.width() - 2) / (whole.width() or 1), (room.height() - 2) / (whole.height() or 1))
        least, largest = min(max(fitting, 0.1), px(_LARGEST_SIDE)), px(_LARGEST_SIDE)
        side = max(least, min(side, largest))
        self._is_fitted = side < least * 1.01
        self.setTransform(QTransform.fromScale(side, side))

    def _slide(self, by: QPoint) -> None:
        for bar, length in ((self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() - length)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(event.angleDelta().y() / _WHEEL_NOTCH)
        else:
            super().wheelEvent(event)

    # Drawing

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, QColor(self._theme().surface))
        Drawing(painter, self._theme()).ground(self.map, QRectF(rect))

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        theme, crowds = self._theme(), Counter(each.at for each in self.tokens)
        painter.setFont(self.font())
        drawing = Drawing(painter, theme)
        if self._stroke:
            drawing.terrain(None if self.brush == OPEN else self.brush, self._stroke)
        drawing.marks_beneath(self.marks)
        in_place = [each for each in self.tokens if each != self.in_hand]
        for token in in_place:
            drawing.token(token, is_crowded=crowds[token.at] > 1)
        for token in in_place:
            drawing.badges(token)
        if self.marks.target:
            drawing.sights(self.marks.target)
        if self.in_hand:
            drawing.outline({self.in_hand.at}, theme.muted, 0.1)
            drawing.token(held := self.in_hand._replace(at=self.pointer or self.in_hand.at))
            drawing.badges(held)
        if self.pointer:
            drawing.outline({self.pointer}, theme.text, 0.12)
        if self.hasFocus():
            painter.resetTransform()
            focus_ring(painter, self.viewport().rect())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.resetCachedContent()
        super().changeEvent(event)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._follow(event)
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._is_sliding = event.button() == Qt.MouseButton.MiddleButton
        self._pressed = event.position().toPoint() if is_left or self._is_sliding else None
        if is_left and self.brush:
            self._extend_stroke()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Only a brush takes it for a second click, which might otherwise move the next fighter too."""
        if self.brush:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        here, pressed = event.position().toPoint(), self._pressed
        if pressed is not None and not (self.brush or self.in_hand or self._is_sliding):
            if (here - pressed).manhattanLength() < QApplication.startDragDistance():
                return
            self.in_hand = self.token_at(self.pointer)
            self._is_sliding = not self.in_hand
        if pressed is not None and self._is_sliding:
            self._slide(here - pressed)
            self._pressed = here
            return
        before = self.pointer
        self._follow(event)
        if pressed is not None and self.brush:
            self._extend_stroke(before)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_at_work = self._pressed is not None and not self._is_sliding
        self._pressed, self._is_sliding = None, False
        if was_at_work:
            self._finish()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _follow(self, event: QMouseEvent) -> None:
        at = hex_under(self.mapToScene(event.position().toPoint()))
        if (pointer := at if self.map.has(at) else None) != self.pointer:
            self._point_at(pointer)

    # The keyboard

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, at = event.key(), self.pointer or self._starting_hex
        if key in _STEPS:
            across, down = _STEPS[_Key(key)]
            is_painting = self.brush and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._go_to(to if self.map.has(to := (at[0] + across, at[1] + down)) else at)
            if is_painting:
                self._extend_stroke(at)
        elif key in _JUMPS and (places := sorted({each.at for each in self.tokens} | {at})):
            self._go_to(places[(places.index(at) + _JUMPS[_Key(key)]) % len(places)])
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[_Key(key)])
        elif key == _Key.Key_0:
            self.fit()
        elif key == _Key.Key_Space and not (self.brush or self.in_hand):
            self.in_hand = self.token_at(at)
            self._go_to(at)
        elif key == _Key.Key_Space or key in ENTER_KEYS:
            self.pointer = at
            if self.brush:
                self._extend_stroke()
            self._finish()
        elif key == _Key.Key_Escape and (self.in_hand or self._stroke):
            self._let_go()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Shift and self._stroke and self._pressed is None:
            self._finish()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() not in (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self._go_to(self._starting_hex)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._stroke:
            self._finish()
        self._let_go()
        self._point_at(self.pointer if self.underMouse() else None)

    @property
    def _starting_hex(self) -> Hex:
        return self.tokens[-1].at if self.tokens else (self.map.columns // 2, self.map.rows // 2)

    def _go_to(self, at: Hex) -> None:
        self.bring_into_view(at)
        self._point_at(at)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.accessibleDescription()))

    # Shared by the mouse and the keyboard

    def _point_at(self, at: Hex | None) -> None:
        self.pointer = at
        self.setAccessibleDescription(self.describe())
        self.viewport().update()
        self.pointed.emit()

    def _extend_stroke(self, start: Hex | None = None) -> None:
        """A quick hand skips hexes, so the line from `start` is filled in."""
        if end := self.pointer:
            line = (start, *lines_between(start, end)[0], end) if start else (end,)
            self._stroke |= dict.fromkeys(filter(self.map.has, line))
            self.viewport().update()

    def _finish(self) -> None:
        token, stroke, at = self.in_hand, list(self._stroke), self.pointer
        self._let_go()
        if stroke:
            self.painted.emit(stroke)
        elif token and at and at != token.at:
            self.carried.emit(token.id, at)
        elif at and not token:
            self.chosen.emit(at)

    def _let_go(self) -> None:
        self.in_hand, self._stroke, self._pressed = None, {}, None
        self._point_at(self.pointer)
