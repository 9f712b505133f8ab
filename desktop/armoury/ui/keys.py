"""Shortcuts, which are written as on Windows and Linux. On a Mac, Qt reads Ctrl as ⌘."""

import sys

from PySide6.QtGui import QKeySequence

MAC_SUBSTITUTES = {
    # ⌘H hides the program, and ⌘M minimises the window.
    "Ctrl+H": ("Ctrl+E",),
    "Ctrl+M": ("Ctrl+L",),
    # A MacBook needs fn for Del and F1. Its key marked "delete" is Backspace.
    "Del": ("Backspace", "Del"),
    "Ctrl+Del": ("Ctrl+Backspace", "Ctrl+Del"),
    "F1": ("Ctrl+/", "F1"),
}
SUBSTITUTES = MAC_SUBSTITUTES if sys.platform == "darwin" else {}


def keys_for(shortcut: str) -> list[QKeySequence]:
    """The keys that stand for a shortcut on this computer. A menu shows the first."""
    return [QKeySequence(each) for each in SUBSTITUTES.get(shortcut, (shortcut,)) if each]
