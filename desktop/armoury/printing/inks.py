"""The colours on paper, which owe nothing to the window's theme."""

from typing import NamedTuple

from armoury.core.look import Look

WHITE = "#ffffff"
_HEAT = ("#fbf6e6", "#fbecc0", "#f8dba0", "#f4c286", "#eda572", "#e58a6a")
"""Darker as it gets deadlier, and never too dark for black text."""


class Inks(NamedTuple):
    look: Look
    dark: str
    accent: str
    pale: str | None
    """None when saving ink, and then nothing is filled."""
    text: str
    muted: str
    rule: str

    @classmethod
    def of(cls, look: Look, *, save_ink: bool) -> "Inks":
        if save_ink:
            return cls(look, "#000000", "#000000", None, "#000000", "#333333", "#999999")
        return cls(look, look.dark, look.accent, look.pale, "#1d1b18", "#57524a", "#c4beb0")

    def heat(self, severity: float | None) -> str | None:
        if severity is None or not self.pale:
            return None
        return _HEAT[round(max(0.0, min(severity, 1.0)) * (len(_HEAT) - 1))]
