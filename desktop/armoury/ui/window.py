"""The main window and its menus. It shows whichever campaign is open."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QShortcut
from PySide6.QtWidgets import QApplication, QInputDialog, QMainWindow, QMenu

from armoury import __version__
from armoury.campaign import editing
from armoury.campaign.session import Session
from armoury.core.bundle import game_facts
from armoury.core.errors import FileError
from armoury.systems import GAMES
from armoury.ui.document import Document
from armoury.ui.files import Files
from armoury.ui.jump import open_jump
from armoury.ui.menus import Key, PageMenu, add_command
from armoury.ui.preferences import Preferences
from armoury.ui.safekeeping import Safekeeping
from armoury.ui.theme import Scheme, Theme
from armoury.ui.widgets.dialog import open_manual
from armoury.ui.widgets.layout import column, frame, literal
from armoury.ui.widgets.messages import Toast, tell
from armoury.ui.widgets.picker import close_pop_ups
from armoury.ui.widgets.tabbing import keeping_focus, tab_on
from armoury.ui.workspace import PAGES, Workspace
from armoury.ui.zoom import USUAL_ZOOM, ZOOMS

if TYPE_CHECKING:
    from armoury.core.combat.attempt import Thrower
    from armoury.ui.transfers import Transfers

_ROOMY = QSize(1440, 860)
_ABOUT = f"""Armoury {__version__}

Characters, gear, exact matchups and fights for tabletop roleplaying games.

The manual credits the games' authors, the font and the icons."""


class Surroundings(NamedTuple):
    """What the window needs from outside."""

    preferences: Preferences
    theme: Theme
    data_folder: Path
    throw: "Thrower"


class MainWindow(QMainWindow):
    def __init__(self, session: Session, surroundings: Surroundings) -> None:
        super().__init__()
        self._surroundings = surroundings
        self.preferences = surroundings.preferences
        self.files = Files(self, surroundings.data_folder, lambda: self.workspace.document, self._switch_to)
        self.safekeeping = Safekeeping(self.files, lambda: self.workspace, self._replace_workspace)
        self._body = column(self.safekeeping.banner, spacing=0)
        self.setCentralWidget(frame(self._body))
        self.statusBar().addPermanentWidget(self.safekeeping.status)
        self.toast = Toast(self)
        self._add_menus()
        QShortcut(Key.Save, self, self.safekeeping.save)
        self.setAcceptDrops(True)
        self._show(session)
        if not self.preferences.general.restore_geometry("geometry", self):
            room = self.screen().availableSize()
            self.resize(room.boundedTo(_ROOMY))
            if self.size() != _ROOMY:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    @cached_property
    def transfers(self) -> "Transfers":
        from armoury.ui.transfers import Transfers

        return Transfers(self, self.files, lambda: self.workspace)

    def welcome(self) -> None:
        from armoury.ui.welcome import WelcomeDialog

        WelcomeDialog(self, self.files, lambda: self.workspace).open()

    def paste(self) -> None:
        data = QApplication.clipboard().mimeData()
        self.transfers.take(_offered_in(data) if data else "")

    def choose_theme(self, scheme: Scheme) -> None:
        self.preferences.scheme = scheme
        self._surroundings.theme.choose(scheme, self.preferences.zoom)

    def zoom(self, steps: int) -> None:
        """In or out by so many steps, or with none, back to the usual size."""
        place = ZOOMS.index(self.preferences.zoom) + steps
        zoom = ZOOMS[max(0, min(place, len(ZOOMS) - 1))] if steps else USUAL_ZOOM
        dialog = self.workspace.combat_dialog
        if not self.workspace.can_be_replaced():
            return
        if zoom != self.preferences.zoom:
            self.preferences.zoom = zoom
            self._lay_out_afresh()
            if dialog:
                self.workspace.fights.show()
        self._tell(f"Text at {zoom}%")

    def rename_campaign(self) -> None:
        document = self.workspace.document
        settings = document.campaign.settings
        name, accepted = QInputDialog.getText(self, "Rename Campaign", "Name", text=settings.name)
        if accepted:
            document.do(editing.edit, settings, {"name": name})

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        is_from_outside = event.source() is None
        if is_from_outside and _offered_in(event.mimeData()):
            # A move would have the other program delete what was dragged.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        offered = _offered_in(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # The other program waits until this returns, so the preview must open afterwards.
        QTimer.singleShot(0, self, lambda: self.transfers.take(offered))

    def changeEvent(self, event: QEvent) -> None:
        """Coming back to the window is the time to learn that something else has touched the file."""
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.workspace.document.save()
        super().changeEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab_on(self, forwards=next) or super().focusNextPrevChild(next)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.safekeeping.can_leave())
        self.preferences.general.remember_geometry("geometry", self)
        self.preferences.save()

    def _switch_to(self, session: Session) -> bool:
        if not self.safekeeping.can_leave():
            return False
        # Leaving may have written to the very file that is being opened again.
        is_same = session.file.path == self.workspace.document.session.file.path
        self._replace_workspace(Session(session.file.path) if is_same else session)
        return True

    def _replace_workspace(self, session: Session) -> None:
        old = self.workspace
        old.document.history.indexChanged.disconnect(self._show_history)
        self._show(session)
        self._discard(old)
        self.workspace.show()

    def _discard(self, workspace: Workspace) -> None:
        close_pop_ups()
        self._body.removeWidget(workspace)
        workspace.hide()
        workspace.deleteLater()

    def _lay_out_afresh(self) -> None:
        old = self.workspace
        old.document.settle()
        old.close_combat_dialog()
        with keeping_focus(self):
            self._discard(old)
            with self._surroundings.theme.styling_afterwards():
                self.choose_theme(self.preferences.scheme)
                self._lay_out(old.document)
                self.workspace.carry_on_from(old)
            self.workspace.show()

    def _lay_out(self, document: Document) -> None:
        self.workspace = Workspace(document, self.files, self._surroundings.throw)
        self.workspace.export_requested.connect(lambda: self.transfers.export(selection_first=True))
        self._body.addWidget(self.workspace, 1)
        self.workspace.page.setFocus()
        self.workspace.page_turned.connect(self._show_page_menu)
        self._character_menu.follow(self.workspace.characters)
        self._show_page_menu()

    def _show(self, session: Session) -> None:
        path = session.file.path
        document = Document(session, self.preferences.place_in(path))
        self._lay_out(document)
        document.saving_tried.connect(self._show_state)
        document.remedy_requested.connect(self.safekeeping.put_right)
        document.refused.connect(self.toast.say)
        document.announced.connect(self.toast.announce)
        document.told.connect(self._tell)
        document.history.indexChanged.connect(self._show_history)
        self.preferences.note_opened(path)
        self._show_history()
        try:
            session.back_up_on_opening()
        except FileError as error:
            self._tell(f"No backup was made. {error}")
        self._show_state()

    def _edit_house_rules(self) -> None:
        from armoury.ui.house_rules import HouseRulesDialog

        HouseRulesDialog(self.workspace.document, self).open()

    def _tell(self, text: str) -> None:
        self.statusBar().showMessage(text, 8000)

    def _show_state(self) -> None:
        campaign = self.workspace.document.campaign
        name = campaign.settings.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name} ({campaign.system.title}) – Armoury")
        self.safekeeping.refresh()

    def _show_history(self) -> None:
        history = self.workspace.document.history
        for action, verb, text in (
            (self.undo, "&Undo", history.undoText()),
            (self.redo, "&Redo", history.redoText()),
        ):
            action.setText(f"{verb} {literal(text)}".strip())
            action.setEnabled(bool(text))

    def _show_page_menu(self) -> None:
        """The Character menu is always there. Another page's is there while the page is."""
        page = self.workspace.page
        self._page_menu.follow(None if page is self.workspace.characters else page)

    def _add_menus(self) -> None:
        bar = self.menuBar()
        self._fill_file_menu(bar.addMenu("&File"))
        self._fill_edit_menu(bar.addMenu("&Edit"))
        self._character_menu, self._page_menu = PageMenu(bar), PageMenu(bar)
        bar.addMenu(self._character_menu)
        bar.addMenu(self._page_menu)
        self._fill_view_menu(bar.addMenu("&View"))
        self._fill_help_menu(bar.addMenu("&Help"))

    def _fill_file_menu(self, menu: QMenu) -> None:
        add, files = partial(add_command, menu), self.files
        add("&New…", files.new, Key.New)
        add("&Open…", files.choose_and_open, Key.Open)
        recent, samples = menu.addMenu("Open &Recent"), menu.addMenu("Open Sa&mple")
        recent.aboutToShow.connect(lambda: self._list_recent(recent))
        samples.aboutToShow.connect(lambda: self._list_samples(samples))
        menu.addSeparator()
        add("&Save a Copy…", files.save_copy, "Ctrl+Shift+S")
        add("Restore from &Backup…", files.restore_from_backup)
        menu.addSeparator()
        add("&Import…", lambda: self.transfers.choose_and_import(), "Ctrl+I")
        add("&Export…", lambda: self.transfers.export(), "Ctrl+Shift+E")
        menu.addSeparator()
        add("&Print…", lambda: self.workspace.open_print_dialog(self._selected_ids), Key.Print)
        copy = menu.addMenu("&Copy Stat Block")
        add_command(copy, "As Plain &Text", lambda: self._copy_stat_blocks(markdown=False))
        add_command(copy, "As &Markdown", lambda: self._copy_stat_blocks(markdown=True))
        menu.addSeparator()
        add("&Quit", self.close, "Ctrl+Q", everywhere=True)

    def _fill_edit_menu(self, menu: QMenu) -> None:
        add = partial(add_command, menu)
        self.undo = add("&Undo", lambda: self.workspace.document.undo(), Key.Undo)
        self.redo = add("&Redo", lambda: self.workspace.document.redo(), "Ctrl+Shift+Z", "Ctrl+Y")
        menu.addSeparator()
        add("&Paste Rows or Stat Blocks…", self.paste, Key.Paste)
        add("&Find", lambda: self.workspace.page.start_search(), Key.Find)
        menu.addSeparator()
        add("Rename &Campaign…", self.rename_campaign)
        add("&House Rules…", self._edit_house_rules)

    def _fill_view_menu(self, menu: QMenu) -> None:
        add = partial(add_command, menu)
        for number, title in enumerate(PAGES, 1):
            add(f"&{title}", partial(self._show_page, title), f"Ctrl+{number}")
        jump: QAction = add(
            "&Go To…", lambda: open_jump(self.workspace, self.menuBar(), jump), "Ctrl+K", everywhere=True
        )
        menu.addSeparator()
        add("Zoom &In", lambda: self.zoom(1), "Ctrl++", "Ctrl+=", everywhere=True)
        add("Zoom &Out", lambda: self.zoom(-1), "Ctrl+-", everywhere=True)
        add("&Usual Size", lambda: self.zoom(0), "Ctrl+0", everywhere=True)
        menu.addSeparator()
        themes, group = menu.addMenu("&Theme"), QActionGroup(menu)
        for scheme in Scheme:
            action = group.addAction(add_command(themes, scheme.value, partial(self.choose_theme, scheme)))
            action.setCheckable(True)
            action.setChecked(scheme is self.preferences.scheme)

    def _fill_help_menu(self, menu: QMenu) -> None:
        add, read = partial(add_command, menu), partial(open_manual, self)
        add("&Help for This Page", lambda: read(self.workspace.page.topic), "F1")
        add("&Welcome…", self.welcome)
        add("Five-Minute &Tour", lambda: read("tour.md"))
        add("This &Game's Rules", lambda: read(f"{self.workspace.document.campaign.system.id}.md"))
        add("&Manual", lambda: read("index.md"))
        menu.addSeparator()
        add("&About Armoury", lambda: tell(self, "About Armoury", _ABOUT))

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self.preferences.recent:
            add_command(menu, literal(f"{path.stem}  ({path.parent})"), partial(self.files.open, path))

    def _list_samples(self, menu: QMenu) -> None:
        menu.clear()
        for system_id in GAMES:
            add_command(menu, game_facts(system_id).title, partial(self.files.open_sample, system_id))

    def _show_page(self, title: str) -> None:
        self.workspace.show_page(title)

    @property
    def _selected_ids(self) -> list[str]:
        return [each.id for each in self.workspace.characters.roster.selected]

    def _copy_stat_blocks(self, *, markdown: bool) -> None:
        from armoury.ui.printing.copying import copy_stat_blocks

        copy_stat_blocks(self.workspace.document, self._selected_ids, markdown=markdown)


def _offered_in(data: QMimeData) -> list[Path] | str:
    """The files that are dropped or pasted, or else the text."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] or data.text()
