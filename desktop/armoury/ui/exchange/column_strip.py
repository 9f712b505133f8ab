"""A spreadsheet's columns, each with a choice of the field that it fills."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from armoury.exchange.sheets.grid import column_letters
from armoury.exchange.sheets.headings import HeadedTable, Placement
from armoury.ui.widgets.fields import ChoiceField
from armoury.ui.widgets.layout import STRETCH, Part, column, frame, label, row, tip
from armoury.ui.zoom import px

IGNORE = "Ignore"
_MOST_SHOWN, _WIDTH = 80, 132


class ColumnStrip(QScrollArea):
    """Columns that were not recognised come first."""

    def __init__(self, on_choice: Callable[[Placement, str], object]) -> None:
        super().__init__()
        self._on_choice = on_choice
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_tables(self, tables: Sequence[HeadedTable]) -> None:
        places = [(table, place) for table in tables for place in range(len(table.columns))]
        places.sort(key=lambda each: each[0].columns[each[1]] is not None)
        in_use = (each for each in places if each[0].is_in_use(each[1]))
        choices = [
            self._choice(*each, len(tables) > 1) for each, _ in zip(in_use, range(_MOST_SHOWN), strict=False)
        ]
        strip = frame(row(*choices, STRETCH, spacing=6))
        self.setWidget(strip)
        self.setFixedHeight(strip.sizeHint().height() + self.horizontalScrollBar().sizeHint().height())
        self.setVisible(bool(choices))

    def _choice(self, table: HeadedTable, place: int, with_sheet: bool) -> Part:
        heading = table.headings[place].strip() or f"Column {column_letters(place)}"
        heading = f"{table.title}: {heading}" if with_sheet else heading
        known = table.columns[place]
        keys = dict.fromkeys([*table.vocabulary.columns, *([known.key] if known else [])])
        choices = [(IGNORE, ""), *((key, key) for key in keys)]
        box = ChoiceField(f"Column {heading}", choices, partial(self._on_choice, (table.title, place)))
        box.setFixedWidth(px(_WIDTH))
        box.show_value(known.key if known else "")
        box.view().setMinimumWidth(px(_WIDTH * 2))
        caption = label(heading, "small" if known else "warning")
        caption.setFixedSize(px(_WIDTH), self.fontMetrics().height())
        samples = [str(line.cells[place])[:60] for line in table.lines[:4] if place < len(line.cells)]
        for each in (caption, box):
            each.setToolTip(tip("\n".join([heading, *samples])))
        return column(caption, box, STRETCH, spacing=1)
