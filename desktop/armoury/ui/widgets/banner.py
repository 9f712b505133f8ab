"""The strip across the top of a window that says that saving has stopped."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from armoury.ui.document import Document, Remedy
from armoury.ui.widgets.layout import button, label, row, styled


class Banner(QFrame):
    """Hidden while every edit is on disk."""

    def __init__(self, document: Callable[[], Document], *, with_remedies: bool) -> None:
        """A remedy can replace the open campaign, so a dialog that must be answered first offers none."""
        super().__init__()
        self._document = document
        self._with_remedies = with_remedies
        self.trouble = label(wrap=True)
        self._buttons = {
            remedy: button(remedy, self._requesting(remedy), "primary" if remedy is Remedy.SAVE_COPY else "")
            for remedy in Remedy
        }
        styled(self, "banner").setLayout(
            row((self.trouble, 1), *self._buttons.values(), margins=(12, 6, 12, 6))
        )
        self.hide()

    def refresh(self) -> None:
        session = self._document().session
        self.setVisible(session.trouble is not None)
        if not session.trouble:
            return
        useless = Remedy.TRY_AGAIN if session.was_changed_elsewhere else Remedy.RELOAD
        for remedy, each in self._buttons.items():
            each.setVisible(self._with_remedies and remedy is not useless)
        if not self._with_remedies:
            text = f"{session.trouble} Edits are not saved until you put this right in the main window."
        elif session.was_changed_elsewhere and not session.has_unsaved_edits:
            text = (
                f"Another window or program has changed {session.file.path}. Reload to see it as it is now."
            )
        else:
            text = f"{session.trouble} Your edits are still here, but not yet on disk."
        self.trouble.setText(text)

    def _requesting(self, remedy: Remedy) -> Callable[[], None]:
        return lambda: self._document().remedy_requested.emit(remedy)
