"""Working through modal dialogs that need more than one click."""

from contextlib import contextmanager

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget


@contextmanager
def working(user, *steps):
    """Each step deals with the next dialog: a function to run, a button's name, or a path to choose."""
    waiting, seen, failures = list(steps), [QApplication.activeModalWidget()], []

    def take_a_step():
        dialog = QApplication.activeModalWidget()
        if not dialog or dialog in seen:
            return
        seen.append(dialog)
        try:
            user.turn_to(dialog)
            step = waiting.pop(0)
            if callable(step):
                step()
            elif isinstance(step, str):
                user.click(step)
            else:
                dialog.findChild(QWidget, "fileNameEdit").setText(str(step))
                dialog.accept()
        except Exception as failure:
            failures.append(failure)
            dialog.reject()

    timer = QTimer(interval=5)
    timer.timeout.connect(take_a_step)
    timer.start()
    try:
        yield
    finally:
        timer.stop()
    if failures:
        raise failures[0]
    assert not waiting, f"never asked for {waiting}"
    user.turn_to(user.window)
