"""A result with all of its working: figures, reasons and outcome bars."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QColor, QImage, QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from armoury.core.explained import Breakdown, Explanation, Figure
from armoury.core.wording import percent
from armoury.ui.theme import colours
from armoury.ui.zoom import px, zoomed_style

_BAR_WIDTH, _CHART_WIDTH, _FIGURES_WIDTH = 80, 270, 290


def in_words(explanation: Explanation) -> str:
    """The same working as plain text, for a tooltip."""
    lines = [
        explanation.title,
        *(f"{each.label}: {each.value}. {each.reason}" for each in explanation.figures),
    ]
    for breakdown in explanation.breakdowns:
        shares = (
            f"{share.label} {percent(share.chance)}{f' ({share.note})' if share.note else ''}"
            for share in breakdown.shares
            if share.chance
        )
        lines.append(f"{breakdown.title}: {', '.join(shares)}")
    return "\n".join(lines)


class ExplanationView(QTextBrowser):
    _explanation: Explanation | None = None

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Reasons")
        self.setOpenLinks(False)
        self.setMinimumWidth(px(_FIGURES_WIDTH))
        self.document().setDocumentMargin(10)
        self._was_wide = False

    def explain(self, explanation: Explanation | None) -> None:
        if explanation != self._explanation:
            self._explanation = explanation
            self._redraw()

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        """A bar is one pixel of the colour that its address names, stretched."""
        image = QImage(1, 1, QImage.Format.Format_RGB32)
        image.fill(QColor(f"#{QUrl(name).path()}"))
        return image

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._explanation:
            self._redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_wide != self._was_wide:
            self._redraw()

    @property
    def _is_wide(self) -> bool:
        """There is room for the bars beside the figures, rather than beneath."""
        charts = len(self._explanation.breakdowns) if self._explanation else 0
        return self.width() >= px(_FIGURES_WIDTH + charts * _CHART_WIDTH)

    def _redraw(self) -> None:
        self._was_wide = self._is_wide
        scrolled = self.verticalScrollBar().value()
        self.document().setLayoutEnabled(False)  # Or its tables are laid out several times over.
        self.setHtml(self._html(self._explanation) if self._explanation else "")
        self.document().setLayoutEnabled(True)
        self.verticalScrollBar().setValue(scrolled)

    def _html(self, explanation: Explanation) -> str:
        title = f'<p style="font-weight:600; margin-bottom:3px">{escape(explanation.title)}</p>'
        figures = title + _figures(explanation.figures)
        bars = list(map(_bars, explanation.breakdowns))
        if not self._is_wide:
            return "".join([figures, *bars])
        cells = f'<td style="padding-right:16px">{figures}</td>' + "".join(
            f'<td width="{px(_CHART_WIDTH)}">{each}</td>' for each in bars
        )
        return f'<table width="100%"><tr>{cells}</tr></table>'


def _small(text: str) -> str:
    return f'<span style="color:{colours().muted}; {zoomed_style("font-size:9pt")}">{escape(text)}</span>'


def _figures(figures: Sequence[Figure]) -> str:
    rows = "".join(
        f'<tr><td style="white-space:nowrap; padding-right:10px">{escape(each.label)}</td>'
        f'<td><span style="font-weight:600">{escape(each.value)}</span>&nbsp; {_small(each.reason)}</td></tr>'
        for each in figures
    )
    return f'<table cellspacing="0">{rows}</table>'


def _bars(breakdown: Breakdown) -> str:
    theme = colours()
    has_notes = any(share.note for share in breakdown.shares)
    rows = []
    for share in breakdown.shares:
        fill = theme.severity(share.severity).name() if share.severity else theme.outline
        width = max(1, round(share.chance * px(_BAR_WIDTH)))
        bar = (
            f'<img src="colour:{fill[1:]}" width="{width}" height="{px(11)}" style="vertical-align:middle">'
            if share.chance
            else ""
        )
        rows.append(
            f'<tr><td style="white-space:nowrap; padding-right:10px">{escape(share.label)}</td>'
            f'<td width="{px(58) * has_notes}" valign="middle">{_small(share.note)}</td>'
            f'<td width="{px(50)}" align="right">{escape(percent(share.chance, 1))}</td>'
            f'<td valign="middle" style="{zoomed_style("padding-left:8px; font-size:6pt")}">{bar}</td></tr>'
        )
    heading = f"color:{theme.accent_text}; font-size:9pt; font-weight:600; margin-top:4px; margin-bottom:0"
    reason = f'<p style="margin:0">{_small(breakdown.reason)}</p>' if breakdown.reason else ""
    table = f'<table cellspacing="0">{"".join(rows)}</table>'
    return f'<p style="{zoomed_style(heading)}">{escape(breakdown.title.upper())}</p>{table}{reason}'
