"""The account of the fight so far."""

from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from armoury.core.records import LogLine
from armoury.ui.theme import colours
from armoury.ui.zoom import zoomed_style

_LATEST_STEPS = 60
"""Laying out a whole long fight after every step would lag. Copying the log gives all of it."""


class Log(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Log")
        self.document().setDocumentMargin(12)

    def show_steps(self, steps: Sequence[Sequence[LogLine]]) -> None:
        theme = colours()
        styles = {
            "round": f"color:{theme.accent_text}; font-weight:600",
            "roll": zoomed_style(f"color:{theme.muted}; font-size:9.5pt; margin-left:12px"),
            "grave": "font-weight:600",
            "remark": "",
            "aside": zoomed_style(f"color:{theme.muted}; font-size:9.5pt"),
            "note": f"color:{theme.warning}; font-style:italic",
        }
        earlier = (
            [[LogLine(text="Copy the log to read what came before.", style="roll")]]
            if steps[_LATEST_STEPS:]
            else []
        )
        self.setHtml(
            "".join(
                f'<p style="margin-top:{8 * (not number or line.style == "round")}px; margin-bottom:0; '
                f'{styles[line.style]}">{escape(line.text)}</p>'
                for step in (*earlier, *steps[-_LATEST_STEPS:])
                for number, line in enumerate(step)
            )
        )
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.ensureCursorVisible()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.ensureCursorVisible()
