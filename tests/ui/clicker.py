"""Someone who goes to each part of the window in turn, and there clicks, drags and types at random."""

import faulthandler
from functools import partial
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QImage, QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QGraphicsView,
    QHeaderView,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QProgressDialog,
    QSlider,
    QTabBar,
    QWidget,
)

from armoury.core.encounter import Encounter
from armoury.ui.widgets.manual import ManualDialog
from armoury.ui.widgets.picker import close_pop_ups
from tests.ui.user import LEFT, plain

_INPUTS = (
    *(QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QGraphicsView),
    *(QLineEdit, QPlainTextEdit, QSlider, QTabBar),
)
_TEXTS = ("", "a", "e", "2", "5", "-1", "d8", "3d6+2", "Good", "Axe", "Strength", "<b>R&D", "Łada, 李", " ")
_WILD_TEXTS = ("W" * 300, "9" * 12, "0", "2.5", "100d1000!", "attack", "[*] %1 {0} \\", "a\nb", "\u202e😀")
_KEYS = ("Return", "Return", "Space", "Tab", "Up", "Down", "Left", "Right", "Del", "Ctrl+Z", "Ctrl+Y")
_WILD_KEYS = ("Esc", "Ctrl+A", "Ctrl+D", "Ctrl+K", "End", "Shift+Down", "Shift+Right", *"ENPGBM123")
_CLOSERS = ("Cancel", "Close", "Keep Fighting", "Discard the Fight", "End Fight…", "Remove the map", "Delete")
_LEAVING_THE_CAMPAIGN = ("New…", "Open…", "Open Recent", "Open Sample", "Quit")
_SECONDS_UNTIL_STUCK = 120


class Clicker:
    """A `wild` one also types extremes, uses the menu bar, and takes the places in any order."""

    def __init__(self, user, folder, seed, *, wild=False):
        self.user, self.folder, self.random, self.wild = user, folder, Random(seed), wild
        self.reached = set()
        """The names of the places that it got into."""
        self.trail = []
        """What it did, for the report of a failure."""
        self.workspace.document.refused.connect(lambda reason: self.trail.append(f"refused: {reason}"))
        picture = QImage(90, 60, QImage.Format.Format_RGB32)
        picture.fill(Qt.GlobalColor.darkGreen)
        picture.save(str(folder / "picture.png"))

    @property
    def workspace(self):
        return self.user.workspace

    def places(self):
        """The way into each, by the name of its class."""
        characters, house_rules = self._on_someone, partial(self.user.command, "Edit", "House Rules")
        places = {
            "AwardDialog": lambda: characters().play.award(),
            "AdviceDialog": lambda: characters().play.spend(),
            "RollDialog": lambda: characters().play.roll(),
            "GearList": characters,
            "DamageDialog": lambda: characters().play.take_damage(),
            "HealDialog": lambda: characters().play.heal(),
            "RestDialog": lambda: characters().play.rest(),
            "HouseRulesDialog": house_rules,
            "JournalPage": partial(self._turn_to, "Journal"),
            "PrintDialog": lambda: self.workspace.open_print_dialog(characters().roster.ids),
            "Arena": self._start_a_fight,
            "PlayersScreen": self._open_the_players_screen,
            "AftermathDialog": lambda: self._fight().arena.finished.emit(),
            "CharactersPage": characters,
            "MapEditor": self._open_a_map,
        }
        if self.wild:
            pages = ("Armoury", "Matchups", "Encounters")
            places |= {f"{title}Page": partial(self._turn_to, title) for title in pages}
            places |= {"MainWindow": self._use_the_menu_bar, "Lineup": lambda: self.workspace.fights.show()}
        return places

    def run(self, clicks, rounds=1, between_places=lambda: None):
        """Each action comes from a timer, so that the next one can answer a dialog that it waits for."""
        actions, loop, failures, waiting_on = (
            self._actions(clicks, rounds, between_places),
            QEventLoop(),
            [],
            [],
        )

        def act():
            modal = QApplication.activeModalWidget()
            QTimer.singleShot(0, loop, act)
            if waiting_on and (modal in (None, waiting_on[-1]) or isinstance(modal, QProgressDialog)):
                return
            waiting_on.append(modal)
            faulthandler.dump_traceback_later(_SECONDS_UNTIL_STUCK, exit=True, file=2)
            try:
                self._focus_the_front()
                if not failures and (action := next(actions, None)):
                    action()
                elif modal:
                    modal.reject()
                else:
                    loop.quit()
            except Exception as failure:
                failures.append(failure)
            waiting_on.pop()

        QTimer.singleShot(0, loop, act)
        loop.exec()
        faulthandler.cancel_dump_traceback_later()
        loop.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if failures:
            raise failures[0]

    def _actions(self, clicks, rounds, between_places):
        places = list(self.places().items()) * rounds
        if self.wild:
            self.random.shuffle(places)
        for name, enter in places:
            self.trail.append(f"== {name}")
            if name in ("Arena", "PlayersScreen", "AftermathDialog"):
                yield from self._fight_for(self.random.randrange(60) if self.wild else 3)
            yield enter
            if self._showing(name):
                self.reached.add(name)
            for _ in range(clicks):
                yield partial(self._do_something, name)
                for _ in range(3):
                    if QApplication.activePopupWidget():
                        yield partial(self._do_something, name)
            yield close_pop_ups
            if self._front is self._showing(name):
                yield self._confirm
            yield from self._back_to_the_window()
            yield between_places

    def _fight_for(self, turns):
        """Enter takes the starred action, and the usual answer to each question."""
        if not (self.workspace.fights.show().session.fight):
            yield self._start_a_fight
            yield self._confirm
        for _ in range(turns):
            if not QApplication.activeModalWidget():
                yield partial(self._press, "Return")

    def _back_to_the_window(self):
        while (front := self._front) is not self.user.window:
            yield self.workspace.close_combat_dialog if front is self.workspace.combat_dialog else front.close
        yield self.workspace.close_combat_dialog
        yield self.workspace.document.settle

    def _turn_to(self, title):
        self.workspace.show_page(title)

    def _on_someone(self):
        if not self.user.campaign.characters:
            self.user.command("Character", "New Character")
        everyone = [each.character for each in self.user.campaign.listings]
        self.workspace.reveal(self.random.choice(everyone[: self.random.choice((3, None))]))
        return self.workspace.characters

    def _an_encounter(self):
        encounters = list(self.user.campaign.of(Encounter).values())
        mapped = [each for each in encounters if each.map]
        return self.random.choice((encounters if self.wild else mapped) or [None])

    def _open_a_map(self):
        if encounter := self._an_encounter():
            self.workspace.reveal(encounter)
            page = self.workspace.encounters
            page.map.parent().parent().setCurrentWidget(page.map)

    def _fight(self):
        return self.workspace.fights.show()

    def _start_a_fight(self):
        if not self._fight().session.fight and (encounter := self._an_encounter()):
            self.workspace.fights.start_encounter(encounter)

    def _open_the_players_screen(self):
        for button in self.user.find_all("Players' Screen", self._fight())[:1]:
            button.click()

    def _use_the_menu_bar(self):
        menus = [each for each in self.user.window.findChild(QMenuBar).actions() if each.isVisible()]
        wanted = self.random.choice([each for each in menus if plain(each.text()) != "Help"])
        self._pick_from(self._menu_of(wanted))

    def _menu_of(self, action):
        """Not `QAction.menu`, after which PySide may delete the menu."""
        return next(
            (each for each in self.user.window.findChildren(QMenu) if each.menuAction() is action), None
        )

    @property
    def _front(self):
        """The players' screen is never in front, since the GM works beside it."""
        if urgent := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            return urgent
        dialogs = [each for each in self.user.window.findChildren(QDialog) if each.isVisible()]
        return dialogs[-1] if dialogs else self.user.window

    def _focus_the_front(self):
        """As a window manager would."""
        if not QApplication.activePopupWidget() and not self._front.isActiveWindow():
            self._front.activateWindow()
            QApplication.processEvents()

    def _showing(self, name):
        named = (each for each in QApplication.allWidgets() if type(each).__name__ == name)
        return next((each for each in named if each.isVisible()), None)

    def _confirm(self):
        for button in self._inputs(self._front):
            if button.property("role") == "primary" and isinstance(button, QAbstractButton):
                return self._use(button)
        return None

    def _do_something(self, name):
        front, place, chance = self._front, self._showing(name), self.random.random()
        if isinstance(front, QFileDialog):
            self._choose_a_file(front)
        elif isinstance(front, QMenu):
            self._pick_from(front)
        elif isinstance(box := front.parent(), QComboBox):
            front.focusWidget().setCurrentIndex(box.model().index(self.random.randrange(box.count()), 0))
            self._press("Return")
        elif isinstance(front, ManualDialog):
            front.close()
        elif name == "MainWindow" and front is place:
            self._use_the_menu_bar()
        elif name == "PlayersScreen" and place and chance < 0.5 and not QApplication.activeModalWidget():
            place.resize(self.random.randint(200, 1400), self.random.randint(200, 800))
            self._poke(place)
        elif chance > 0.8:
            self._press(self.random.choice(_KEYS + _WILD_KEYS if self.wild else _KEYS[2:]))
        else:
            is_there = place and place.window() is front
            if inputs := self._inputs(place if is_there else front):
                self._use(self.random.choices(inputs, list(map(self._appeal, inputs)))[0])

    def _inputs(self, place):
        """Never the button that opens the system's own print dialog."""
        return [
            each
            for each in place.findChildren(QWidget)
            if isinstance(each, _INPUTS)
            and each.isVisible()
            and each.isEnabled()
            and each.window() is place.window()
            and not isinstance(each.parent(), QAbstractSpinBox)
            and _name(each) != "Print…"
        ]

    def _appeal(self, widget):
        if _name(widget).startswith(_CLOSERS) or widget.property("role") == "primary":
            return 0.2 if self.wild else 0.001
        if isinstance(widget, QAbstractButton) and _name(widget).startswith("Save") and not self.wild:
            return 0.001
        return 8 if isinstance(widget, QGraphicsView) else 3 if isinstance(widget, QAbstractItemView) else 1

    def _use(self, widget):
        self.trail.append(f"{type(widget).__name__} {_name(widget)!r}")
        if isinstance(widget, QAbstractButton):
            QTest.mouseClick(widget, LEFT, pos=QPoint(min(8, widget.width() // 2), widget.height() // 2))
        elif isinstance(widget, QAbstractSpinBox):
            extremes = (widget.minimum(), widget.maximum(), widget.maximum() * 10) if self.wild else ()
            self._type(widget, str(self.random.choice((1, 2, 3, 7, 12, 30, *extremes))))
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            self._type(widget, self.random.choice(_TEXTS + _WILD_TEXTS if self.wild else _TEXTS))
        elif isinstance(widget, QHeaderView):
            self._poke(widget.viewport())
        elif isinstance(widget, QAbstractItemView) and (rows := widget.model().rowCount()):
            index = widget.model().index(self.random.randrange(rows), 0)
            widget.scrollTo(index)
            box = widget.visualRect(index)
            x = self.random.choice((box.left() + 10, self.random.randrange(widget.viewport().width() or 1)))
            self._poke(widget.viewport(), QPoint(x, box.center().y()))
        elif isinstance(widget, QGraphicsView):
            self._drag(widget)
        else:
            QTest.mouseClick(widget, LEFT, pos=self._somewhere_in(widget))

    def _type(self, widget, text):
        self.trail.append(f"  typed {text[:30]!r}")
        widget.setFocus()
        widget.selectAll()
        if text and text.isascii() and text.isprintable() and len(text) < 20:
            QTest.keyClicks(widget, text)
        elif text:
            event = QInputMethodEvent()
            event.setCommitString(text)
            QApplication.sendEvent(widget, event)
        else:
            QTest.keyClick(widget, Qt.Key.Key_Backspace)
        if self.random.random() < 0.5:
            self._press("Return" if QApplication.activePopupWidget() else "Tab")

    def _press(self, key):
        self.trail.append(f"pressed {key}")
        front = self._front
        focused, keys = front.focusWidget() or front, QKeySequence(key)[0]
        if _name(focused) != "Print…":
            QTest.keyClick(focused, keys.key(), keys.keyboardModifiers())

    def _poke(self, widget, at=None):
        at, way = at or self._somewhere_in(widget), self.random.random()
        keys = Qt.KeyboardModifier
        QTest.mouseClick(widget, LEFT, keys.ControlModifier if way < 0.15 else keys.NoModifier, at)
        if way > 0.8 and widget.isVisible():
            QTest.mouseDClick(widget, LEFT, pos=at)

    def _drag(self, view):
        """Often from a token."""
        points = [self._somewhere_in(view.viewport()) for _ in range(self.random.randint(1, 3))]
        if view.tokens and self.random.random() < 0.5:
            points.insert(0, view.position_of(self.random.choice(view.tokens).at))
        QTest.mousePress(view.viewport(), LEFT, pos=points[0])
        for point in points[1:]:
            QTest.mouseMove(view.viewport(), point)
        QTest.mouseRelease(view.viewport(), LEFT, pos=points[-1])

    def _somewhere_in(self, widget):
        return QPoint(*(self.random.randint(1, max(1, side - 1)) for side in widget.size().toTuple()))

    def _pick_from(self, menu):
        menu.aboutToShow.emit()
        actions = [each for each in menu.actions() if each.isEnabled() and each.isVisible() and each.text()]
        actions = [each for each in actions if plain(each.text()) not in _LEAVING_THE_CAMPAIGN]
        if not actions:
            menu.close()
            return
        action = self.random.choice(actions)
        self.trail.append(f"menu {plain(action.text())!r}")
        if inner := self._menu_of(action):
            menu.close()
            self._pick_from(inner)
        elif menu.isVisible():
            menu.setActiveAction(action)
            QTest.keyClick(menu, Qt.Key.Key_Return)
        else:
            action.trigger()

    def _choose_a_file(self, dialog):
        """Only in its own folder. What it has exported, it may import."""
        if dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave:
            path = self.folder / f"saved {len(self.trail)}"
        else:
            saved = sorted(each for each in self.folder.glob("saved *.*") if each.suffix != ".armoury")
            wants_a_picture = "Picture" in dialog.nameFilters()[0]
            path = self.random.choice(saved) if saved and not wants_a_picture else self.folder / "picture.png"
        self.trail.append(f"file {path.name}")
        dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
        dialog.accept()


def _name(widget):
    return (isinstance(widget, QAbstractButton) and plain(widget.text())) or widget.accessibleName()
