"""A second window, for a TV or a shared screen. It is given a `PlayersView`, and never the fight."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QContextMenuEvent,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from armoury.core.combat.players_view import PlayersView, SeenFighter
from armoury.core.records import LogLine
from armoury.ui.hex_map.tokens import tokens_seen
from armoury.ui.hex_map.view import HexMap
from armoury.ui.preferences import Place
from armoury.ui.theme import DARK, ink_on
from armoury.ui.widgets.layout import literal
from armoury.ui.widgets.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    WRAPPED,
    fill_rounded,
    portrait,
    write,
    write_wrapped,
)

_GEOMETRY = "players' screen geometry"
_WIDTH, _HEIGHT = 1920, 1080
"""Lengths here are for a screen of this size, and are scaled to the window."""
_MARGIN, _TOP, _GAP = 40, 150, 12
_ROWS, _COLUMNS = 10, 2
_TALLEST_CARD = 132


class PlayersScreen(QWidget):
    """It is dark in either theme, since a TV lights the room."""

    def __init__(self, place: Place, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Players' Screen")
        self.setAccessibleName("Players' screen")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(_WIDTH // 4, _HEIGHT // 4)
        self._place = place.everywhere
        self.view = PlayersView("", (), ())
        self.ground = HexMap("Map", lambda: replace(DARK, surface=DARK.rail))
        """It takes the upper part of the log's place."""
        self.ground.setParent(self)
        self.ground.only_show()
        self.ground.hide()

    def open_beside(self, gms_window: QWidget) -> None:
        """As it last was or, the first time, filling another monitor if there is one."""
        other = next((each for each in QApplication.screens() if each is not gms_window.screen()), None)
        if self._place.restore_geometry(_GEOMETRY, self):
            self.show()
        elif other:
            self.fill(other)
        else:
            self.resize(_WIDTH // 2, _HEIGHT // 2)
            self.show()

    def fill(self, screen: QScreen) -> None:
        self.showNormal()
        self.setScreen(screen)
        self.move(screen.geometry().topLeft())
        self.showFullScreen()

    def show_view(self, view: PlayersView) -> None:
        self.view = view
        self.ground.setVisible(bool(view.map))
        if view.map:
            self.ground.setGeometry(self._places()[1])
            self.ground.show_map(view.map, tokens_seen(view))
            self.ground.frame_the_fighters()
        self.setAccessibleDescription(f"{view.heading}. {self._whose_turn}")
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for number, screen in enumerate(QApplication.screens(), 1):
            menu.addAction(literal(f"Fill Screen {number} ({screen.name()})"), partial(self.fill, screen))
        menu.addAction("In a Window", self.showNormal)
        menu.addAction("Close", self.close)
        menu.popup(event.globalPos())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self._place.remember_geometry(_GEOMETRY, self)
        super().closeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_view(self.view)

    def paintEvent(self, event: QPaintEvent) -> None:
        order, _, log = self._places()
        margin = self._scaled(_MARGIN)
        head = QRect(margin, 0, self.width() - 2 * margin, self._scaled(_TOP))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(DARK.rail))
            used = write(painter, head, self.view.heading, self._font(56, bold=True), DARK.accent_text, RIGHT)
            head.setRight(head.right() - used - margin)
            write(painter, head, self._whose_turn, self._font(76, bold=True), DARK.text)
            self._paint_order(painter, order)
            self._paint_log(painter, log)
            if not self.isFullScreen():
                foot = QRect(margin, self.height() - margin, self.width() - 2 * margin, margin)
                hint = "Double-click to fill the screen. Right-click to choose another."
                write(painter, foot, hint, self._font(24), DARK.disabled, RIGHT)

    @property
    def _whose_turn(self) -> str:
        return next((f"{each.name}'s turn" for each in self.view.fighters if each.is_acting), "")

    def _places(self) -> tuple[QRect, QRect, QRect]:
        """For the turn order, the map and the log."""
        margin = self._scaled(_MARGIN)
        body = self.rect().adjusted(margin, self._scaled(_TOP), -margin, -margin)
        is_wide = not self.view.map and len(self.view.fighters) > _ROWS
        order = QRect(body.topLeft(), body.size())
        order.setWidth(round(body.width() * (0.62 if is_wide else 0.3 if self.view.map else 0.46)))
        ground = body.adjusted(order.width() + margin, 0, 0, 0)
        log = ground.adjusted(0, round(body.height() * 0.76) if self.view.map else 0, 0, 0)
        ground.setBottom(log.top() - self._scaled(_GAP))
        return order, ground, log

    def _paint_order(self, painter: QPainter, box: QRect) -> None:
        columns = 1 if self.view.map or len(self.view.fighters) <= _ROWS else _COLUMNS
        shown = fitting(self.view.fighters, columns * _ROWS)
        rows, gap = max(1, -(-len(shown) // columns)), self._scaled(_GAP)
        width, height = (
            (box.width() + gap) // columns,
            min((box.height() + gap) // rows, self._scaled(_TALLEST_CARD)),
        )
        for place, fighter in enumerate(shown):
            left, top = box.left() + place // rows * width, box.top() + place % rows * height
            self._paint_card(painter, QRect(left, top, width - gap, height - gap), fighter)

    def _paint_card(self, painter: QPainter, box: QRect, fighter: SeenFighter) -> None:
        side, inset = DARK.side(fighter.side), self._scaled(6)
        if fighter.is_acting:
            fill_rounded(painter, box.adjusted(-inset, -inset, inset, inset), side, 2.5 * inset)
        fill_rounded(painter, box, DARK.selected if fighter.is_acting else DARK.surface, 2 * inset)
        inside = box.adjusted(inset, inset, -2 * inset, -inset)
        painter.setFont(self.font())
        portrait(
            painter, QRect(inside.left(), inside.top(), inside.height(), inside.height()), fighter.likeness
        )
        if not fighter.is_fighting:
            fill_rounded(painter, box, QColor(0, 0, 0, 130), 2 * inset)
        inside.setLeft(inside.left() + inside.height() + 3 * inset)
        upper = QRect(inside.left(), inside.top(), inside.width(), round(inside.height() * 0.56))
        lower = inside.adjusted(0, upper.height(), 0, 0)
        large, small = self._font(46, upper, bold=True), self._font(30, lower)
        write(painter, upper, fighter.name, large, side if fighter.is_fighting else DARK.muted)
        for status in sorted(fighter.statuses, key=lambda each: -each.severity):
            chip = QRect(lower.topLeft(), lower.size())
            chip.setWidth(QFontMetrics(small).horizontalAdvance(status.text) + 4 * inset)
            if chip.width() > lower.width():
                break
            fill = DARK.severity(status.severity)
            fill_rounded(painter, chip, fill, inset)
            write(painter, chip, status.text, small, ink_on(fill), CENTRE)
            lower.setLeft(chip.right() + 2 * inset)
        write(painter, lower, fighter.resources, small, DARK.muted)

    def _paint_log(self, painter: QPainter, box: QRect) -> None:
        """As many of the latest lines as fit, with the newest at the foot."""
        inks = {"round": DARK.accent_text, "grave": DARK.heat[-1], "note": DARK.warning}
        lines: list[tuple[LogLine, QFont, int]] = []
        room = box.height()
        for line in reversed(self.view.log):
            font = self._font(38, bold=line.style in ("round", "grave"))
            height = QFontMetrics(font).boundingRect(box, WRAPPED, line.text).height() + self._scaled(_GAP)
            if height > room and lines:
                break
            lines.append((line, font, min(height, room)))
            room -= height
        top = box.top()
        for line, font, height in reversed(lines):
            place = QRect(box.left(), top, box.width(), height)
            write_wrapped(painter, place, line.text, font, inks.get(line.style, DARK.text), LEFT)
            top += height

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _scaled(self, length: int) -> int:
        return max(1, round(length * min(self.width() / _WIDTH, self.height() / _HEIGHT)))

    def _font(self, size: int, within: QRect | None = None, *, bold: bool = False) -> QFont:
        font = QFont(self.font())
        font.setPixelSize(
            max(1, min(self._scaled(size), round(within.height() * 0.86) if within else _HEIGHT))
        )
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        return font


def fitting(fighters: Sequence[SeenFighter], most: int) -> Sequence[SeenFighter]:
    """If there are too many, mounts go, and then the fallen. Then the list starts from whoever is acting."""
    if len(fighters) > most:
        fighters = [each for each in fighters if not each.is_mount or each.is_acting]
    if len(fighters) > most:
        fighters = [each for each in fighters if each.is_fighting or each.is_acting]
    if len(fighters) <= most:
        return fighters
    first = next((place for place, each in enumerate(fighters) if each.is_acting), 0)
    return [*fighters[first:], *fighters[:first]][:most]
