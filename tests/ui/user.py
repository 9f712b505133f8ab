"""Works the window as a person would: by what things are called, with real clicks and keys."""

from contextlib import contextmanager

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QLabel, QMenu, QWidget

from armoury.storage.campaign_file import CampaignFile

LEFT = Qt.MouseButton.LeftButton


def plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&")


class User:
    def __init__(self, qtbot, window):
        self.qtbot = qtbot
        self.window = window
        self.turn_to(QApplication.activeModalWidget() or window)

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def campaign(self):
        return self.workspace.document.campaign

    @property
    def on_disk(self):
        return CampaignFile(self.workspace.document.session.file.path).load()

    @property
    def front(self):
        return (
            QApplication.activePopupWidget()
            or QApplication.activeModalWidget()
            or QApplication.activeWindow()
        )

    def turn_to(self, window):
        window.activateWindow()
        self.qtbot.waitUntil(window.isActiveWindow)

    def find_all(self, name, within=None):
        QApplication.processEvents()
        return [
            each
            for each in (within or self.front).findChildren(QWidget)
            if each.isVisible()
            and (
                each.accessibleName() == name
                or (isinstance(each, QAbstractButton) and plain(each.text()) == name)
            )
        ]

    def find(self, name, within=None):
        found = self.find_all(name, within)
        assert found, f"nothing called {name} is showing"
        return found[0]

    def click(self, target, within=None, at=None):
        widget = self.find(target, within) if isinstance(target, str) else target
        if isinstance(widget, QCheckBox):
            at = QPoint(8, widget.height() // 2)
        QTest.mouseClick(widget, LEFT, pos=at or widget.rect().center())
        self._let_windows_settle()

    def click_row(self, view, text, modifier=Qt.KeyboardModifier.NoModifier):
        index = next(
            view.model().index(n, 0) for n, row in enumerate(self.rows(view)) if row.startswith(text)
        )
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, modifier, view.visualRect(index).center())
        self._let_windows_settle()

    def drag(self, view, *hexes):
        """Over a map. With one hex, it is a click."""
        first, *rest = points = [view.position_of(at) for at in hexes]
        QTest.mousePress(view.viewport(), LEFT, pos=first)
        for point in rest:
            QTest.mouseMove(view.viewport(), point)
        QTest.mouseRelease(view.viewport(), LEFT, pos=points[-1])
        self._let_windows_settle()

    def rows(self, view, column=0):
        return [view.model().index(number, column).data() for number in range(view.model().rowCount())]

    def type(self, text):
        QTest.keyClicks(self._focus, text)

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._focus, combination.key(), combination.keyboardModifiers())
            self._let_windows_settle()

    def fill(self, name, text, within=None):
        field = self.find(name, within) if isinstance(name, str) else name
        field.setFocus()
        self.press("Ctrl+A", "Backspace")
        self.type(text)

    def pick(self, button, text, within=None):
        self.click(button, within)
        self.type(text)
        self.press("Return")

    def choose(self, name, text, within=None):
        box = self.find(name, within)
        box.setFocus()
        wanted = box.findText(text)
        assert wanted >= 0, f"{name} does not offer {text}"
        self.press("Space")
        self.press("Home", *["Down"] * wanted, "Return")

    def click_item(self, text, menu=None):
        """In the menu that has popped up."""
        menu = menu or self.front
        action = next(each for each in menu.actions() if plain(each.text()).startswith(text))
        self.click(menu, at=menu.actionGeometry(action).center())

    def command(self, *path):
        actions = self.window.menuBar().actions()
        for text in path:
            action = next(each for each in actions if plain(each.text()).startswith(text))
            menu = next(
                (each for each in self.window.findChildren(QMenu) if each.menuAction() is action), None
            )
            if menu:
                menu.aboutToShow.emit()
                actions = menu.actions()
        action.trigger()
        self._let_windows_settle()

    @contextmanager
    def answering(self, *answers):
        """Answer each modal dialog in turn, with a button's name or a path. Yields what they said."""
        waiting, said, answered = list(answers), [], []

        def answer():
            dialog = QApplication.activeModalWidget()
            if not dialog or dialog in answered:
                return
            answered.append(dialog)
            said.append("\n".join(each.text() for each in dialog.findChildren(QLabel)))
            reply = waiting.pop(0) if waiting else None
            buttons = self.find_all(reply, dialog) if isinstance(reply, str) else []
            if buttons:
                QTest.mouseClick(buttons[0], LEFT)
            elif reply and not isinstance(reply, str):
                field = dialog.findChild(QWidget, "fileNameEdit")
                field.setText(str(reply))
                QTest.keyClick(field, Qt.Key.Key_Return)
            else:
                dialog.reject()
                raise AssertionError(f"cannot answer {reply} to: {said[-1]}")

        timer = QTimer(interval=5)
        timer.timeout.connect(answer)
        timer.start()
        try:
            yield said
        finally:
            timer.stop()
        assert not waiting, f"never asked for {waiting}"
        self._let_windows_settle()

    @property
    def _focus(self):
        popup = QApplication.activePopupWidget()
        return (popup.focusWidget() or popup) if popup else QApplication.focusWidget() or self.front

    def _let_windows_settle(self):
        """Do what a window manager would: give the keyboard back when a dialog closes."""
        QApplication.processEvents()
        active = QApplication.activeWindow()
        if (
            not QApplication.activePopupWidget()
            and not (active and active.isVisible())
            and self.window.isVisible()
        ):
            dialogs = [
                each for each in self.window.findChildren(QWidget) if each.isWindow() and each.isVisible()
            ]
            self.turn_to(dialogs[-1] if dialogs else self.window)
