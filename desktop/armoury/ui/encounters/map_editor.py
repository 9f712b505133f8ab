"""An encounter's map: its size and picture, its terrain, and where everyone starts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from armoury.campaign import editing, mapping
from armoury.campaign.mapping import Revision
from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.ground import LONGEST_SIDE
from armoury.core.hexes import Hex
from armoury.ui.document import Document
from armoury.ui.hex_map.drawing import rows_to_show
from armoury.ui.hex_map.tokens import tokens_of
from armoury.ui.hex_map.view import OPEN, HexMap
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import NumberField
from armoury.ui.widgets.layout import STRETCH, button, column, icon_button, label, row, rule, styled
from armoury.ui.widgets.picture_button import PictureButton

_PICTURE_PIXELS = 1600
_PAINTING = "Drag to paint, or use Space, or Shift and the arrows."
_TOOLS = {
    "": ("Place", "Drag a portrait into place. By keyboard, Space picks it up and puts it down."),
    "blocked": ("Blocked", f"Stops movement and shots. {_PAINTING}"),
    "rough": ("Rough", f"Costs double to enter. {_PAINTING}"),
    "cover": ("Cover", f"Makes someone harder to shoot. {_PAINTING}"),
    OPEN: ("Clear", f"Makes open ground again. {_PAINTING}"),
}


class MapEditor(QFrame):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._id = ""
        self.view = HexMap("Map")
        self._tools = {}
        for key, (brush, (name, hint)) in enumerate(_TOOLS.items(), 1):
            tool = self._tools[brush] = button(name, partial(self._take_up, brush), "option")
            tool.setCheckable(True)
            tool.setToolTip(f"{hint} ({key})")
            QShortcut(
                QKeySequence(str(key)), self.view, tool.click, context=Qt.ShortcutContext.WidgetShortcut
            )
        self._size = {
            key: NumberField(document, key.capitalize(), 1, LONGEST_SIDE, partial(self._resize, key))
            for key in ("columns", "rows")
        }
        for field in self._size.values():
            field.setKeyboardTracking(False)  # Typing 25 must not cut the map down to 2 on the way.
        self._picture = PictureButton(document, "picture", self._set_picture, _PICTURE_PIXELS)
        self._picture.setText("Picture…")
        self._line, self._problem = ElidedLabel(role="small"), label(role="warning", wrap=True)
        head = row(
            *self._tools.values(), STRETCH, self.view.zoom_buttons(), spacing=4, margins=(10, 8, 10, 4)
        )
        foot = row(
            label("Hexes", "muted"),
            self._size["columns"],
            label("by", "muted"),
            self._size["rows"],
            self._picture,
            STRETCH,
            icon_button("trash-2", "Remove the map", self._remove),
            margins=(12, 8, 10, 8),
        )
        remarks = column(self._problem, self._line, spacing=2, margins=(12, 2, 12, 4))
        styled(self, "paper").setLayout(column(head, (self.view, 1), remarks, rule(), foot, spacing=0))
        self.view.pointed.connect(self._show_line)
        self.view.painted.connect(self._paint)
        self.view.carried.connect(self._place)
        self._take_up("")

    def show_encounter(self, encounter: Encounter) -> None:
        assert encounter.map
        campaign, is_another = self._document.campaign, encounter.id != self._id
        self._id = encounter.id
        try:
            tokens = tokens_of(campaign.system.combat, mapping.starting_places(campaign, encounter))
            problem = ""
        except InputError as error:
            tokens, problem = [], str(error)
        self.view.show_map(encounter.map, tokens)
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))
        for key, field in self._size.items():
            field.show_value(getattr(encounter.map, key))
        self._picture.removal.setEnabled(bool(encounter.map.picture))
        if is_another:
            self.view.fit()
            self._take_up("")

    def _take_up(self, brush: str) -> None:
        self.view.brush = brush
        self.view.viewport().setCursor(Qt.CursorShape.CrossCursor if brush else Qt.CursorShape.ArrowCursor)
        for own, tool in self._tools.items():
            tool.setChecked(own == brush)
        self._show_line()

    def _show_line(self) -> None:
        self._line.setText(self.view.describe() or _TOOLS[self.view.brush][1])

    def _paint(self, hexes: list[Hex]) -> None:
        self._revise("Paint", partial(mapping.painted, terrain=self.view.brush, hexes=hexes))

    def _place(self, fighter_id: str, to: Hex) -> None:
        self._revise("Move someone on", partial(mapping.moved, fighter_id=fighter_id, to=to))

    def _resize(self, key: str, hexes: int) -> None:
        self._revise("Resize", partial(mapping.with_map, fields={key: hexes}))

    def _set_picture(self, picture: str | None) -> None:
        """The map grows to show all of it."""
        map_ = self.view.map
        rows = max(map_.rows, min(rows_to_show(picture, map_.columns), LONGEST_SIDE) if picture else 0)
        self._revise(
            "Change the picture on", partial(mapping.with_map, fields={"picture": picture, "rows": rows})
        )

    def _remove(self) -> None:
        self._revise("Remove", lambda _, encounter: Revision(mapping.without_map(encounter)))
        self._document.told.emit("The map has been removed. Undo brings it back.")

    def _revise(self, verb: str, revise: Callable[[Campaign, Encounter], Revision]) -> None:
        document = self._document

        def make() -> None:
            encounter, remark = revise(document.campaign, document.campaign.of(Encounter)[self._id])
            document.make(editing.save(document.campaign, f"{verb} the map of {encounter.name}", encounter))
            if remark:
                document.refused.emit(remark)

        document.attempt(make)
