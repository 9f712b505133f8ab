"""A pop-up list that narrows as the user types."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QWidget

from armoury.core.values import LONGEST_NAME
from armoury.core.wording import fold, searchable
from armoury.ui.icons import icon
from armoury.ui.theme import LIGHT, colours
from armoury.ui.widgets.layout import column, styled
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import RIGHT, SMALL, fill_rounded, sized, write
from armoury.ui.widgets.table import ENTER_KEYS
from armoury.ui.zoom import px, shifted

_ROW_HEIGHT = 28
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Option(NamedTuple):
    text: str
    value: Any
    detail: str = ""
    ticked: bool | None = None
    """None for an option without a tick box."""


class _Options(PaintedList[Option]):
    def text_of(self, value: Option) -> str:
        return value.text

    def paint_row(self, painter: QPainter, box: QRect, value: Option) -> None:
        theme = colours()
        if value.ticked is not None:
            tick = QRect(box.left(), box.center().y() - px(7), px(15), px(15))
            fill_rounded(painter, tick, LIGHT.accent if value.ticked else theme.outline, 4)
            if value.ticked:
                icon("check").paint(painter, tick.adjusted(1, 1, -1, -1))
            box = shifted(box, 23)
        used = write(painter, box, value.text, self.font(), theme.text)
        rest = box.adjusted(used + 12, 0, 0, 0)
        write(painter, rest, value.detail, sized(self.font(), SMALL), theme.muted, RIGHT)


class Picker(QFrame):
    """Picking closes it, unless the option has a tick box. It deletes itself when closed."""

    def __init__(
        self,
        anchor: QWidget,
        options: Callable[[], Sequence[Option]],
        on_pick: Callable[[Any], object],
        *,
        new_noun: str = "",
        prompt: str = "Search",
        over: bool = False,
        read_from: Callable[[str], Sequence[Option]] = lambda _: (),
    ) -> None:
        """With `new_noun`, text that matches no option can be picked as a new one of those.

        It drops from `anchor`, or with `over`, covers the top of it. `read_from` makes options of the
        typed text itself, and they come first.
        """
        super().__init__(anchor.window(), Qt.WindowType.Popup)
        styled(self, "popup").setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._options = options
        self._on_pick = on_pick
        self._new_noun = new_noun
        self._read_from = read_from
        self.search = search_box(f"Search, or name a new {new_noun}" if new_noun else prompt)
        self.list = _Options("Options", _ROW_HEIGHT)
        self.list.empty_text = "Nothing to choose."
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self.search, self.list, spacing=4, margins=6))
        self.search.textChanged.connect(lambda: self._fill(0))
        self.list.clicked.connect(self._pick)
        self._read_options()
        self._fill(0)
        width = px(560) if over else max(px(340), anchor.width())
        height = 56 + _ROW_HEIGHT * max(len(self.list.rows), 3)
        self.resize(QSize(width, px(min(440, height))).boundedTo(anchor.screen().availableSize()))
        self._drop_from(
            anchor, QPoint((anchor.width() - width) // 2, 24) if over else QPoint(0, anchor.height() + 2)
        )
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._pick()
        elif event.key() in _LIST_KEYS:
            # Not sent as an event: at either end of the list, that would come back here for ever.
            self.list.keyPressEvent(event)
            event.accept()
        else:
            super().keyPressEvent(event)

    def _read_options(self) -> None:
        self._searched = [
            (searchable(each.text), searchable(f"{each.text} {each.detail}"), each)
            for each in self._options()
        ]

    def _fill(self, current: int) -> None:
        """Every word typed must be there. The whole name comes first, then its start, then any part of it."""
        typed, matches = searchable(self.search.text()), self._searched
        for word in typed.split():
            matches = [each for each in matches if word in each[1]]
        if typed:
            matches.sort(
                key=lambda each: (each[0] != typed, not each[0].startswith(typed), typed not in each[0])
            )
        found = [*self._read_from(self.search.text()), *(each for _, _, each in matches)]
        if self._new_noun and typed and fold(self.search.text()) not in (fold(each.text) for each in found):
            name = self.search.text().strip()
            found.append(Option(name, name, f"new {self._new_noun}"))
        self.list.show_rows(found, [min(current, len(found) - 1)] if found else [])

    def _pick(self) -> None:
        option = self.list.current
        if option is None:
            return
        if option.ticked is None:
            self.close()
        self._on_pick(option.value)
        if option.ticked is not None:
            self._read_options()
            self._fill(self.list.currentIndex().row())

    def _drop_from(self, anchor: QWidget, offset: QPoint) -> None:
        screen = anchor.screen().availableGeometry()
        corner = anchor.mapToGlobal(offset)
        left = max(screen.left(), min(corner.x(), screen.right() - self.width()))
        below, above = screen.bottom() - corner.y(), corner.y() - anchor.height() - 4 - screen.top()
        drops = below >= min(self.height(), above)
        self.resize(self.width(), min(self.height(), below if drops else above))
        self.move(left, corner.y() if drops else screen.top() + above - self.height())
        self.show()


def close_pop_ups() -> None:
    """Some shortcuts work while one is open, and can take away what it is about."""
    while pop_up := QApplication.activePopupWidget():
        pop_up.close()


def search_box(name: str) -> QLineEdit:
    box = QLineEdit(placeholderText=name, maxLength=LONGEST_NAME, clearButtonEnabled=True)
    box.setAccessibleName(name)
    box.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
    return box
