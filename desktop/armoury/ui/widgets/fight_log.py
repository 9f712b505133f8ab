"""The account of the fight so far."""

from collections.abc import Sequence
from html import escape

from PySide6.QtWidgets import QTextBrowser

from armoury.core.combat.events import Acted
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
        self._is_following = False
        self.verticalScrollBar().rangeChanged.connect(self._keep_to_the_end)

    def show_steps(self, steps: Sequence[Sequence[LogLine]]) -> None:
        """The latest of a fight in progress, scrolled to the end."""
        earlier = [[LogLine(text="Copy the log to read what came before.", style="roll")]]
        self._show([*(earlier if steps[_LATEST_STEPS:] else ()), *steps[-_LATEST_STEPS:]])
        self._is_following = True
        self._keep_to_the_end()

    def show_all(self, lines: Sequence[LogLine]) -> None:
        """A whole fight, from its start."""
        self._is_following = False
        self._show([lines])

    def _show(self, steps: Sequence[Sequence[LogLine]]) -> None:
        theme = colours()
        styles = {
            "round": f"color:{theme.accent_text}; font-weight:600",
            "roll": zoomed_style(f"color:{theme.muted}; font-size:9.5pt; margin-left:12px"),
            "grave": "font-weight:600",
            "remark": "",
            "aside": zoomed_style(f"color:{theme.muted}; font-size:9.5pt"),
            "note": f"color:{theme.warning}; font-style:italic",
        }
        lines = [(not number, line) for step in steps for number, line in enumerate(step)]
        # That a turn was ended is only news until something else happens.
        lines[:-1] = [(is_first, line) for is_first, line in lines[:-1] if line.style != "aside"]
        self.setHtml(
            "".join(
                f'<p style="margin-top:{8 if is_first or _starts_afresh(line) else 0}px; margin-bottom:0; '
                f'{styles[line.style]}">{escape(line.text)}</p>'
                for is_first, line in lines
            )
        )

    def _keep_to_the_end(self) -> None:
        if self._is_following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())


def _starts_afresh(line: LogLine) -> bool:
    return line.style == "round" or line.event == Acted.__name__
