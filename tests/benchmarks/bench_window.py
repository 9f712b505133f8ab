"""With 5,000 characters and a long journal: from a key press until the window has saved and repainted."""

import statistics
from itertools import cycle, islice

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox

from armoury.campaign import bulk
from armoury.campaign.groups import Group, Who
from armoury.campaign.session import Session
from armoury.core.collection import for_the_whole_run
from armoury.core.records import Weapon
from armoury.systems import GAMES
from armoury.ui.characters.traits import TraitRow
from armoury.ui.preferences import Preferences
from armoury.ui.start import first_window
from armoury.ui.theme import Theme
from armoury.ui.window import Surroundings
from tests.benchmarks.crowds import crowd, saved, with_journal
from tests.benchmarks.measuring import YARDSTICK, Result, cost, seconds

TIMES, BATCH = 60, 12


def measure(folder):
    theme = Theme(QApplication.instance() or QApplication([]))
    for game in GAMES:
        surroundings = Surroundings(Preferences(folder / f"{game}.ini"), theme, folder, throw=None)
        path = saved(folder, with_journal(crowd(game, 5000), 20_000))
        with for_the_whole_run():
            window = first_window(Session(path), surroundings)
        window.showNormal()
        window.resize(1366, 768)
        QTest.qWaitForWindowActive(window)
        for work, (presses, target) in WORK.items():
            yield Result(f"{work}, {game}", _in_yardsticks(presses(window.workspace)), target)
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _in_yardsticks(presses):
    """Batches of keys take turns with the yardstick, so that a slow spell falls on both alike."""
    ratios = []
    while batch := [seconds(_press, *each) for each in islice(presses, BATCH)]:
        ratios.append(statistics.mean(batch) / cost(YARDSTICK).seconds)
    return statistics.median(ratios)


def _press(widget, key):
    QTest.keyClick(widget, key)
    # The first pass lays out and asks for the paint, which the second does.
    for _ in range(2):
        QApplication.processEvents()


def _edits(workspace):
    """Raises and lowers a player's first attribute, with the NPCs in Against."""
    workspace.characters.sheet.findChild(TraitRow).level.setFocus()
    yield from _nudges(workspace)


def _nudges(workspace):
    field, Key = QApplication.focusWidget(), Qt.Key
    keys = (Key.Key_Up, Key.Key_Down) if isinstance(field, QSpinBox) else (Key.Key_Left, Key.Key_Right)
    for key in islice(cycle(keys), TIMES):
        before = workspace.document.campaign
        yield field, key
        assert workspace.document.campaign is not before
        assert not workspace.document.session.has_unsaved_edits


def _search_keys(workspace):
    """Types the start of several names. The open sheet follows the first match."""
    roster = workspace.characters.roster
    for character in islice(workspace.document.campaign.characters.values(), 500, None, 300):
        for letter in character.name[:4].lower():
            yield roster.search, letter
            assert any(each.character is character for each in roster.list.rows)
        roster.search.clear()
        QApplication.processEvents()


def _armoury_edits(workspace):
    """Changes a weapon that hundreds carry, with the list of them beside it."""
    workspace.show_page("Armoury")
    form = workspace.armoury.tabs.currentWidget().form
    form.findChild(QSpinBox).setFocus()
    yield from _nudges(workspace)


def _renames(workspace):
    """Gives everyone one weapon, and then adds letters to its name. Return saves each at once."""
    document, form = workspace.document, workspace.armoury.tabs.currentWidget().form
    weapon = next(iter(document.campaign.of(Weapon).values()))
    document.make(
        bulk.rearm(document.campaign, list(document.campaign.characters.values()), weapon, instead=True)
    )
    workspace.reveal(weapon)
    field = form.findChild(QLineEdit)
    for count in range(1, BATCH * 3 + 1):
        field.setFocus()
        QTest.keyClick(field, Qt.Key.Key_End)
        QTest.keyClick(field, "s")
        yield field, Qt.Key.Key_Return
        assert document.campaign.of(Weapon)[weapon.id].name == weapon.name + "s" * count


def _pages(workspace):
    """Pages down the heat map of everyone against everyone, so that each page is new."""
    workspace.show_page("Matchups")
    page = workspace.matchups
    for choice in (page.attackers, page.defenders):
        choice.choose(Group(Who.EVERYONE))
    _press(page.grid, Qt.Key.Key_PageDown)
    for _ in range(TIMES):
        top = page.grid.rowAt(0)
        yield page.grid, Qt.Key.Key_PageDown
        assert page.grid.rowAt(0) > top + 3


WORK = {
    "An edit to a sheet, saved and repainted": (_edits, 0.03),
    "A search key": (_search_keys, 0.05),
    "An edit to a weapon, saved and repainted": (_armoury_edits, 0.03),
    "A page of the heat map": (_pages, 0.05),
    "Renaming a weapon that all carry": (_renames, 0.1),
}
