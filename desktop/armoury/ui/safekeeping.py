"""Whether the open campaign is safely on disk, and what the user can do when it is not."""

from collections.abc import Callable
from contextlib import suppress

from armoury.campaign.session import Session
from armoury.core.errors import FileError
from armoury.core.records import FightStep
from armoury.storage.backups import Occasion
from armoury.ui.document import Remedy
from armoury.ui.files import Files
from armoury.ui.widgets.banner import Banner
from armoury.ui.widgets.layout import label, tip
from armoury.ui.widgets.messages import ask, tell
from armoury.ui.workspace import Workspace

_DISCARD = "Discard Those Edits"
_LEFT_IN_A_BACKUP = (
    "Some of what you did here could not be combined with the other changes. "
    "It is in the backup marked “before an outside change”, under File > Restore from Backup."
)


class Safekeeping:
    def __init__(
        self, files: Files, workspace: Callable[[], Workspace], carry_on_in: Callable[[Session], None]
    ) -> None:
        self._files = files
        self._workspace = workspace
        self._carry_on_in = carry_on_in
        self.banner = Banner(lambda: workspace().document, with_remedies=True)
        self.status = label(role="small")
        """For the status bar."""

    def refresh(self) -> None:
        session = self._workspace().document.session
        self.banner.refresh()
        self.status.setText("Not saved" if session.trouble else f"Saved in {session.file.path.name}")
        self.status.setToolTip(tip(str(session.file.path)))

    def save(self) -> None:
        document = self._workspace().document
        document.settle()
        document.save()
        if not document.session.trouble:
            document.told.emit("Every edit is saved as you make it.")

    def put_right(self, remedy: Remedy) -> None:
        if remedy is Remedy.TRY_AGAIN:
            self.save()
        elif self._workspace().can_be_replaced():
            self._workspace().document.settle()
            with self._files.reporting(remedy.rstrip("…")):
                if remedy is Remedy.RELOAD:
                    self._load_again()
                elif path := self._files.save_copy():
                    self._move_to(Session(path))

    def can_leave(self) -> bool:
        workspace = self._workspace()
        workspace.document.settle()
        workspace.close_combat_dialog()
        session = workspace.document.session
        session.save()
        if not session.trouble:
            return True
        if session.was_changed_elsewhere and not session.has_unsaved_edits:
            with suppress(FileError):  # The file may have been replaced by an older one.
                return bool(session.back_up(Occasion.CONFLICT))
        question = f"{session.trouble}\n\nYour latest edits are not on disk."
        answer = ask(workspace.window(), "Unsaved Edits", question, [Remedy.SAVE_COPY, _DISCARD])
        return answer == _DISCARD or (answer == Remedy.SAVE_COPY and self._files.save_copy() is not None)

    def _load_again(self) -> None:
        """Take up what another program has written. Undo starts afresh, since its steps no longer fit."""
        ours = self._workspace().document.session
        theirs = Session(ours.file.path)
        ours.back_up(Occasion.CONFLICT)
        is_carried = ours.carry_edits_to(theirs)
        self._move_to(theirs)
        if not is_carried:
            workspace = self._workspace()
            tell(workspace.combat_dialog or workspace.window(), "Reload", _LEFT_IN_A_BACKUP)

    def _move_to(self, session: Session) -> None:
        """A fight that is on screen comes back on screen."""
        was_fighting = self._workspace().combat_dialog is not None
        self._workspace().close_combat_dialog()
        self._carry_on_in(session)
        if was_fighting and session.campaign.of(FightStep):
            self._workspace().fights.show()
