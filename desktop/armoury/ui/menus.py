"""The menu bar."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from armoury import __version__
from armoury.systems import GAMES, rule_system
from armoury.ui.house_rules import HouseRulesDialog
from armoury.ui.jump import open_jump
from armoury.ui.keys import keys_for
from armoury.ui.printing.commands import add_print_commands
from armoury.ui.theme import Scheme
from armoury.ui.widgets.layout import literal
from armoury.ui.widgets.messages import tell
from armoury.ui.workspace import PAGES

if TYPE_CHECKING:
    from armoury.ui.window import MainWindow

Key = QKeySequence.StandardKey
_ZOOMING = (
    ("Zoom &In", 1, ("Ctrl++", "Ctrl+=")),
    ("Zoom &Out", -1, ("Ctrl+-",)),
    ("&Usual Size", 0, ("Ctrl+0",)),
)
_ABOUT = f"""Armoury {__version__}

Characters, gear, exact matchups and fights for tabletop roleplaying games.

The manual credits the games' authors, the font and the icons."""


class Menus:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        bar = window.menuBar()
        self._file_menu(bar.addMenu("&File"))
        self._edit_menu(bar.addMenu("&Edit"))
        self._character_menu = bar.addMenu("&Character")
        self._view_menu(bar.addMenu("&View"))
        help_menu = bar.addMenu("&Help")
        _add(help_menu, "&Help for This Page", lambda: self._open_manual(window.workspace.page.topic), "F1")
        _add(help_menu, "Five-Minute &Tour", lambda: self._open_manual("tour.md"))
        _add(
            help_menu,
            "This &Game's Rules",
            lambda: self._open_manual(f"{window.workspace.document.campaign.system.id}.md"),
        )
        _add(help_menu, "&Manual", lambda: self._open_manual("index.md"))
        help_menu.addSeparator()
        _add(help_menu, "&About Armoury", lambda: tell(window, "About Armoury", _ABOUT))

    def follow_workspace(self) -> None:
        self._character_menu.clear()
        self._character_menu.addActions(self._window.workspace.characters.commands)

    def show_history(self) -> None:
        history = self._window.workspace.document.history
        for action, verb, text in (
            (self.undo, "&Undo", history.undoText()),
            (self.redo, "&Redo", history.redoText()),
        ):
            action.setText(f"{verb} {literal(text)}".strip())
            action.setEnabled(bool(text))

    def _file_menu(self, menu: QMenu) -> None:
        files = self._window.files
        _add(menu, "&New…", files.new, Key.New)
        _add(menu, "&Open…", files.choose_and_open, Key.Open)
        recent, samples = menu.addMenu("Open &Recent"), menu.addMenu("Open Sa&mple")
        recent.aboutToShow.connect(lambda: self._list_recent(recent))
        samples.aboutToShow.connect(lambda: self._list_samples(samples))
        menu.addSeparator()
        _add(menu, "&Save a Copy…", files.save_copy, "Ctrl+Shift+S")
        _add(menu, "Restore from &Backup…", files.restore_from_backup)
        menu.addSeparator()
        _add(menu, "&Import…", lambda: self._window.transfers.choose_and_import(), "Ctrl+I")
        _add(menu, "&Export…", lambda: self._window.transfers.export(), "Ctrl+Shift+E")
        add_print_commands(menu, lambda: self._window.workspace)
        menu.addSeparator()
        _everywhere(_add(menu, "&Quit", self._window.close, "Ctrl+Q"))

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._window.preferences.recent:
            _add(menu, literal(f"{path.stem}  ({path.parent})"), partial(self._window.files.open, path))

    def _list_samples(self, menu: QMenu) -> None:
        menu.clear()
        for system_id in GAMES:
            _add(menu, rule_system(system_id).title, partial(self._window.files.open_sample, system_id))

    def _edit_menu(self, menu: QMenu) -> None:
        window = self._window
        self.undo = _add(menu, "&Undo", lambda: window.workspace.document.undo(), Key.Undo)
        self.redo = _add(menu, "&Redo", lambda: window.workspace.document.redo())
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        menu.addSeparator()
        _add(menu, "&Paste Rows or Stat Blocks…", window.paste, Key.Paste)
        _add(menu, "&Find", lambda: window.workspace.page.start_search(), Key.Find)
        menu.addSeparator()
        _add(menu, "Rename &Campaign…", window.rename_campaign)
        _add(menu, "&House Rules…", lambda: HouseRulesDialog(window.workspace.document, window).open())

    def _view_menu(self, menu: QMenu) -> None:
        window = self._window
        for number, title in enumerate(PAGES, 1):
            _add(menu, f"&{title}", partial(self._show_page, title), f"Ctrl+{number}")
        jump = _add(menu, "&Go To…", lambda: open_jump(window.workspace, window.menuBar(), jump), "Ctrl+K")
        _everywhere(jump)
        menu.addSeparator()
        for text, steps, keys in _ZOOMING:
            action = _add(menu, text, partial(window.zoom, steps))
            action.setShortcuts([QKeySequence(each) for each in keys])
            _everywhere(action)
        menu.addSeparator()
        themes, group = menu.addMenu("&Theme"), QActionGroup(menu)
        for scheme in Scheme:
            action = group.addAction(_add(themes, scheme.value, partial(window.choose_theme, scheme)))
            action.setCheckable(True)
            action.setChecked(scheme is window.preferences.scheme)

    def _open_manual(self, topic: str) -> None:
        from armoury.ui.manual import open_manual

        open_manual(self._window, topic)

    def _show_page(self, title: str) -> None:
        self._window.workspace.show_page(title)


def _everywhere(action: QAction) -> None:
    """Its keys work in the combat dialog too."""
    action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)


def _add(menu: QMenu, text: str, run: Callable[[], object], keys: Key | str = "") -> QAction:
    action = menu.addAction(text)
    action.triggered.connect(lambda: run())
    action.setShortcuts(keys_for(keys) if isinstance(keys, str) else [QKeySequence(keys)])
    return action
