"""The window."""

import builtins
from importlib import import_module

# For `from __feature__`, which Armoury never uses, PySide would read the source of every later import.
_plain_import = builtins.__import__
import_module("PySide6.QtCore")
builtins.__import__ = _plain_import
