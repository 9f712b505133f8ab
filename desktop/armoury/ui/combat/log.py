"""The account of the fight so far."""

from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTextBrowser

from armoury.core.bout import Step
from armoury.core.scene import Event, NewRound, Rolled
from armoury.ui.theme import colours


class Log(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Log")
        self.document().setDocumentMargin(12)

    def show_steps(self, steps: Sequence[Step]) -> None:
        lines = (
            _line(event, first=number == 0) for step in steps for number, event in enumerate(step.events)
        )
        self.setHtml("".join(lines))
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.ensureCursorVisible()


def _line(event: Event, *, first: bool) -> str:
    theme = colours()
    if isinstance(event, NewRound):
        text, style = f"ROUND {event.number}", f"color:{theme.accent_text}; font-weight:600; font-size:9pt"
    elif isinstance(event, Rolled):
        text, style = str(event), f"color:{theme.muted}; font-size:9.5pt; margin-left:12px"
    else:
        text, style = event.text, "font-weight:600" if event.grave else ""
    gap = 8 if first or isinstance(event, NewRound) else 0
    return f'<p style="margin-top:{gap}px; margin-bottom:0; {style}">{escape(text)}</p>'
