"""Whether the open campaign is safely on disk, and what the user can do when it is not."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import QFrame

from armoury.campaign.session import Session
from armoury.core.errors import FileError
from armoury.storage.backups import Occasion
from armoury.ui.files import Files
from armoury.ui.widgets.layout import button, label, row, styled, tip
from armoury.ui.widgets.messages import ask, tell
from armoury.ui.workspace import Workspace

_SAVE_COPY, _DISCARD = "Save a Copy…", "Discard Those Edits"
_LEFT_IN_A_BACKUP = (
    "Your unsaved edits could not be combined with the other changes. "
    "They are in the backup marked “before an outside change”, under File > Restore from Backup."
)


class Safekeeping(QFrame):
    """A banner that shows only when there is trouble."""

    def __init__(
        self, files: Files, workspace: Callable[[], Workspace], carry_on_in: Callable[[Session], None]
    ) -> None:
        super().__init__()
        self._files = files
        self._workspace = workspace
        self._carry_on_in = carry_on_in
        self.status = label(role="small")
        """For the status bar."""
        self.trouble = label(wrap=True)
        self._retry, self._reload = button("Try Again", self.save), button("Reload", self._load_again)
        remedies = self._retry, self._reload, button(_SAVE_COPY, self._move_to_copy, "primary")
        styled(self, "banner").setLayout(row((self.trouble, 1), *remedies, margins=(12, 6, 12, 6)))

    def refresh(self) -> None:
        session = self._workspace().document.session
        path = session.file.path
        self.setVisible(session.trouble is not None)
        self._retry.setVisible(not session.was_changed_elsewhere)
        self._reload.setVisible(session.was_changed_elsewhere)
        if session.was_changed_elsewhere and not session.has_unsaved_edits:
            self.trouble.setText(
                f"Another window or program has changed {path}. Reload to see it as it is now."
            )
        else:
            self.trouble.setText(f"{session.trouble} Your edits are still here, but not yet on disk.")
        self.status.setText("Not saved" if session.trouble else f"Saved in {path.name}")
        self.status.setToolTip(tip(str(path)))

    def save(self) -> None:
        document = self._workspace().document
        document.settle()
        document.session.save()
        self.refresh()
        if not document.session.trouble:
            document.told.emit("Every edit is saved as you make it.")

    def can_leave(self) -> bool:
        session = self._wound_up()
        session.save()
        if not session.trouble:
            return True
        if session.was_changed_elsewhere and not session.has_unsaved_edits:
            with suppress(FileError):  # The file may have been replaced by an older one.
                return bool(session.back_up(Occasion.CONFLICT))
        question = f"{session.trouble}\n\nYour latest edits are not on disk."
        answer = ask(self.window(), "Unsaved Edits", question, [_SAVE_COPY, _DISCARD])
        return answer == _DISCARD or (answer == _SAVE_COPY and self._files.save_copy() is not None)

    def _load_again(self) -> None:
        """Take up what another program has written. Undo starts afresh, since its steps no longer fit."""
        ours = self._wound_up()
        with self._files.reporting("Reload"):
            theirs = Session(ours.file.path)
            ours.back_up(Occasion.CONFLICT)
            is_carried = ours.carry_edits_to(theirs)
            self._carry_on_in(theirs)
            if not is_carried:
                tell(self.window(), "Reload", _LEFT_IN_A_BACKUP)

    def _move_to_copy(self) -> None:
        """Carry on in a copy, when the campaign's own file cannot be written."""
        if path := self._files.save_copy():
            self._wound_up()
            self._carry_on_in(Session(path))

    def _wound_up(self) -> Session:
        workspace = self._workspace()
        workspace.document.settle()
        workspace.close_combat_dialog()
        return workspace.document.session
