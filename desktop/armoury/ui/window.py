"""The main window, which shows whichever campaign is open."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QInputDialog, QMainWindow

from armoury.campaign import editing
from armoury.campaign.session import Session
from armoury.core.errors import FileError
from armoury.ui.document import Document
from armoury.ui.files import Files
from armoury.ui.menus import Menus
from armoury.ui.preferences import Preferences
from armoury.ui.safekeeping import Safekeeping
from armoury.ui.theme import Scheme, Theme
from armoury.ui.widgets.layout import column, frame
from armoury.ui.widgets.messages import Toast
from armoury.ui.widgets.picker import close_pop_ups
from armoury.ui.widgets.tabbing import keeping_focus, tab_on
from armoury.ui.workspace import Workspace
from armoury.ui.zoom import USUAL_ZOOM, ZOOMS

if TYPE_CHECKING:
    from armoury.core.combat.attempt import Thrower
    from armoury.ui.exchange.transfers import Transfers

_ROOMY = QSize(1440, 860)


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
        self.menus = Menus(self)
        QShortcut(QKeySequence.StandardKey.Save, self, self.safekeeping.save)
        self.setAcceptDrops(True)
        self._show(session)
        if not self.preferences.general.restore_geometry("geometry", self):
            room = self.screen().availableSize()
            self.resize(room.boundedTo(_ROOMY))
            if self.size() != _ROOMY:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    @cached_property
    def transfers(self) -> "Transfers":
        from armoury.ui.exchange.transfers import Transfers

        return Transfers(self, self.files, lambda: self.workspace)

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
            document.attempt(
                lambda: document.make(editing.edit(document.campaign, settings, {"name": name}, "name"))
            )

    def show_history(self) -> None:
        self.menus.show_history()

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

    def _switch_to(self, session: Session) -> None:
        if self.safekeeping.can_leave():
            # Leaving may have written to the very file that is being opened again.
            is_same = session.file.path == self.workspace.document.session.file.path
            self._replace_workspace(Session(session.file.path) if is_same else session)

    def _replace_workspace(self, session: Session) -> None:
        old = self.workspace
        old.document.history.indexChanged.disconnect(self.show_history)
        self._show(session)
        self._discard(old)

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
        self.workspace = Workspace(document, self._surroundings.throw)
        self.workspace.export_requested.connect(lambda: self.transfers.export(selection_first=True))
        self._body.addWidget(self.workspace, 1)
        self.workspace.page.setFocus()
        self.menus.follow_workspace()

    def _show(self, session: Session) -> None:
        path = session.file.path
        document = Document(session, self.preferences.place_in(path))
        self._lay_out(document)
        document.saving_tried.connect(self._show_state)
        document.remedy_requested.connect(self.safekeeping.put_right)
        document.refused.connect(self.toast.say)
        document.told.connect(self._tell)
        document.history.indexChanged.connect(self.show_history)
        self.preferences.note_opened(path)
        self.show_history()
        try:
            session.back_up_on_opening()
        except FileError as error:
            self._tell(f"No backup was made. {error}")
        self._show_state()

    def _tell(self, text: str) -> None:
        self.statusBar().showMessage(text, 8000)

    def _show_state(self) -> None:
        campaign = self.workspace.document.campaign
        name = campaign.settings.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name} ({campaign.system.title}) – Armoury")
        self.safekeeping.refresh()


def _offered_in(data: QMimeData) -> list[Path] | str:
    """The files that are dropped or pasted, or else the text."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] or data.text()
