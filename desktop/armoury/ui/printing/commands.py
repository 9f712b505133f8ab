"""The File menu's printing commands. What they need is imported on first use, to keep start-up quick."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from armoury.core.wording import listed
from armoury.ui.document import Document

if TYPE_CHECKING:
    from armoury.ui.printing.dialog import PrintDialog
    from armoury.ui.window import MainWindow
    from armoury.ui.workspace import Workspace


def add_print_commands(menu: QMenu, workspace: Callable[[], Workspace]) -> None:
    def selected() -> list[str]:
        return [each.id for each in workspace().characters.roster.selected]

    menu.addSeparator()
    action = menu.addAction("&Print…")
    action.setShortcut(QKeySequence.StandardKey.Print)
    action.triggered.connect(lambda: open_print_dialog(workspace(), selected()))
    copy = menu.addMenu("Copy Stat &Block")
    copy.addAction("As Plain &Text", lambda: copy_stat_blocks(workspace().document, selected()))
    copy.addAction("As &Markdown", lambda: copy_stat_blocks(workspace().document, selected(), markdown=True))


def open_print_dialog(
    workspace: Workspace,
    character_ids: Sequence[str] = (),
    foe_ids: Sequence[str] = (),
    kinds: Sequence[str] = (),
) -> PrintDialog:
    """`kinds` are values of `armoury print --what`. With none, the dialog starts from the last one used."""
    from armoury.ui.printing.dialog import PrintDialog

    workspace.document.settle()
    files = cast("MainWindow", workspace.window()).files
    dialog = PrintDialog(workspace.document, files, character_ids, foe_ids, kinds, workspace)
    dialog.open()
    return dialog


def copy_stat_blocks(
    document: Document,
    character_ids: Sequence[str],
    *,
    markdown: bool = False,
    gm_notes: bool = False,
    injured: bool = False,
) -> None:
    from armoury.core.stat_block import stat_block_markdown, stat_block_text

    document.settle()
    campaign, written = document.campaign, stat_block_markdown if markdown else stat_block_text
    characters = [campaign.characters[each] for each in character_ids]
    if not characters:
        document.refused.emit("Select a character first: there is no stat block to copy.")
        return
    blocks = [written(campaign, each, gm_notes=gm_notes, injured=injured) for each in characters]
    QApplication.clipboard().setText("\n".join(blocks))
    document.told.emit(f"Copied the stat block of {listed(list(map(campaign.label, characters)), most=2)}")
