"""Light and dark. Many Linux desktops ignore `setColorScheme`, so both palettes are our own."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from armoury.core.bundle import bundled
from armoury.core.collection import without_collection
from armoury.ui.zoom import USUAL_ZOOM, use_font, zoomed_style

_DARKER_THAN = 128


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    field: str
    line: str
    outline: str
    text: str
    muted: str
    disabled: str
    selected: str
    accent: str
    accent_text: str
    warning: str
    alert: str
    rail: str
    rail_text: str
    rail_selected: str
    heat: tuple[str, ...]
    """From harmless to deadly. It changes steadily in lightness, so it reads without colour vision."""
    sides: tuple[str, ...]
    danger: str
    reach: str
    ground: str
    """Of a map, whose terrains follow."""
    blocked: str
    rough: str
    cover: str

    def side(self, number: int) -> str:
        return self.sides[number % len(self.sides)]

    def severity(self, level: float | None) -> QColor:
        """The colour of a result from 0 to 1. None is for no result at all."""
        if level is None:
            return QColor(self.line)
        return QColor(_blend(self.heat, int(100 * max(0.0, min(level, 1.0)) + 0.5)))


@cache
def _blend(stops: tuple[str, ...], hundredths: int) -> int:
    place = hundredths / 100 * (len(stops) - 1)
    below = min(int(place), len(stops) - 2)
    low, high, part = QColor(stops[below]), QColor(stops[below + 1]), place - below
    channels = zip((low.red(), low.green(), low.blue()), (high.red(), high.green(), high.blue()), strict=True)
    red, green, blue = (round(start + (end - start) * part) for start, end in channels)
    return QColor(red, green, blue).rgb()


# fmt: off
LIGHT = Colours(
    window="#f3f0e9", surface="#fdfcf9", field="#ffffff", line="#e2ddd2", outline="#c6bfb0",
    text="#26231e", muted="#6b655a", disabled="#a39c8e", selected="#dbe9e4",
    accent="#2f6b62", accent_text="#2a665d", warning="#9a5200", alert="#fdf0d9",
    rail="#253330", rail_text="#b9c6c1", rail_selected="#38504a",
    heat=("#f3ecd9", "#f6dc9c", "#f0b566", "#e58a4e", "#b8432f", "#7c1f27"),
    sides=("#2f6b9c", "#b0492e", "#6b7f2a", "#80509a", "#9a7410", "#2b8580"),
    danger="#c8372d", reach="#f5b301", ground="#f1ecdd", blocked="#6b6862", rough="#dcc495", cover="#b2cd9c",
)
DARK = Colours(
    window="#1c1e1f", surface="#242728", field="#2d3132", line="#35393a", outline="#4f5556",
    text="#e8e5de", muted="#a5a299", disabled="#6e706c", selected="#2f4743",
    accent="#33796e", accent_text="#79c4b5", warning="#eab060", alert="#45351c",
    rail="#131616", rail_text="#a2b0ab", rail_selected="#2b3d39",
    heat=("#3b3a35", "#5c4d2f", "#875a2c", "#ad5630", "#e8835a", "#ffb9a0"),
    sides=("#6fb0e6", "#ee8d70", "#b2c766", "#c49be0", "#e3bd58", "#63c9c3"),
    danger="#ff6f5e", reach="#ffd23f", ground="#303432", blocked="#7b8082", rough="#574a32", cover="#35583a",
)
# fmt: on


class Scheme(StrEnum):
    SYSTEM = "Follow the System"
    LIGHT = "Light"
    DARK = "Dark"


@cache
def colours() -> Colours:
    """The colours in force, for whatever paints itself."""
    return DARK if QApplication.palette().window().color().lightness() < _DARKER_THAN else LIGHT


def ink_on(fill: QColor) -> QColor:
    luma = 0.299 * fill.red() + 0.587 * fill.green() + 0.114 * fill.blue()
    return QColor(LIGHT.text if luma > 135 else "#ffffff")


class Theme(QObject):
    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._app = app
        self._desktop_is_dark = colours() is DARK
        self.scheme = Scheme.SYSTEM
        self._is_building = False
        app.setStyle("Fusion")
        app.styleHints().colorSchemeChanged.connect(self._apply)

    def choose(self, scheme: Scheme, zoom: int = USUAL_ZOOM) -> None:
        """A change of zoom is complete only for widgets that are made after it."""
        self.scheme = scheme
        font = QFont(_bundled_family())
        font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
        use_font(font, zoom)
        self._apply()

    @contextmanager
    def styling_afterwards(self) -> Iterator[None]:
        """A window is built far faster without a style sheet, which Qt reapplies at each nesting."""
        self._app.setStyleSheet("")
        self._is_building = True
        try:
            yield
        finally:
            self._is_building = False
            self._apply()

    def _apply(self) -> None:
        system = self._app.styleHints().colorScheme()
        system_is_dark = (
            self._desktop_is_dark if system is Qt.ColorScheme.Unknown else system is Qt.ColorScheme.Dark
        )
        is_dark = system_is_dark if self.scheme is Scheme.SYSTEM else self.scheme is Scheme.DARK
        chosen = DARK if is_dark else LIGHT
        sheet = Template(zoomed_style(bundled("style.qss").read_text("utf-8")))
        self._app.setPalette(_palette(chosen))
        colours.cache_clear()
        if not self._is_building:
            self._app.setStyleSheet(sheet.substitute(asdict(chosen), icons=bundled("icons").as_posix()))
            self._drop_system_fonts()

    def _drop_system_fonts(self) -> None:
        """On Windows and macOS, a style sheet brings back the system's small fonts for lists and menus."""
        font = self._app.font()
        self._app.setFont(font)
        # Collecting a widget that has no parent, while Qt's list is being read, would crash.
        with without_collection():
            for widget in self._app.allWidgets():
                if widget.font().family() != font.family():
                    widget.setFont(QFont())  # It had already been styled, and this makes it look again.


@cache
def _bundled_family() -> str:
    for face in bundled("fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(face))
    return "Source Sans 3"


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.field), QColor(chosen.window))
    inks = (role.WindowText, role.Text, role.ButtonText)
    for roles, colour in (
        ((*inks, role.ToolTipText), chosen.text),
        ((role.Base, role.ToolTipBase), chosen.surface),
        ((role.AlternateBase,), chosen.window),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight, role.Accent), chosen.accent),
        ((role.HighlightedText,), "#ffffff"),
        ((role.Link,), chosen.accent_text),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.disabled))
    return palette
