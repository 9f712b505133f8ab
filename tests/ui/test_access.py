"""What must hold on every page and in every dialog: names, tabbing, focus, the wheel, and room."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QScrollArea,
    QWidget,
)

from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from armoury.ui.exchange.column_strip import ColumnStrip
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.page import Page
from tests.making import campaign_of, named
from tests.ui.visiting import visit_everything


def showing(window, kind=QWidget):
    return [each for each in window.findChildren(kind) if each.isVisible() and each.window() is window]


def inputs(window):
    return [
        each
        for each in showing(window)
        if each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
    ]


def name_of(widget):
    return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")


def unnamed(window):
    return [f"has no name: {each}" for each in inputs(window) if not name_of(each)]


def without_a_role(window):
    """Qt calls a widget of no known kind a client, which tells a screen reader nothing."""
    return [
        f"has no role: {name_of(each)}"
        for each in inputs(window)
        if heard(each)[0] == QAccessible.Role.Client and not isinstance(each, QAbstractScrollArea)
    ]


def tabbing(window):
    """Tab reaches every input and shows where it is."""
    wanted, stops, faults = inputs(window), [], []
    wanted[0].setFocus()
    while (here := window.focusWidget()) not in stops:
        stops.append(here)
        focused = here.grab().toImage()
        QTest.keyClick(here, Qt.Key.Key_Tab)
        if len(wanted) > 1 and here.grab().toImage() == focused:
            faults.append(f"does not show focus: {name_of(here)}")
    return faults + [f"Tab misses: {name_of(each)}" for each in wanted if each not in stops]


def changed_by_the_wheel(window):
    faults = []
    for field in (*showing(window, QAbstractSpinBox), *showing(window, QComboBox)):
        field.clearFocus()
        read = field.currentText if isinstance(field, QComboBox) else field.text
        before = read()
        for turn in (120, -120):
            still, keys = QPointF(5, 5), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
            wheel = QWheelEvent(
                still, still, QPoint(), QPoint(0, turn), *keys, Qt.ScrollPhase.NoScrollPhase, False
            )
            QApplication.sendEvent(field, wheel)
            if read() != before or field.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                faults.append(f"the wheel changes: {name_of(field)}")
    return faults


def cut_off(window):
    faults = (
        [] if window.screen().size().expandedTo(window.size()) == window.screen().size() else ["too large"]
    )
    for each in (*showing(window, QLabel), *showing(window, QAbstractButton)):
        if not each.text() or isinstance(each, ElidedLabel) or each.property("role") == "choice":
            continue
        needs = each.minimumSizeHint()
        if isinstance(each, QLabel) and each.wordWrap():
            needs.setHeight(each.heightForWidth(each.width()))
            needs.setWidth(0)
        if needs.width() > each.width() or needs.height() > each.height():
            faults.append(f"is squeezed: {each.text()}")
        if not each.parentWidget().rect().contains(each.geometry()):
            faults.append(f"sticks out: {each.text()}")
    return faults


def scrolls_sideways(window):
    return [
        f"scrolls sideways: {each.widget()}"
        for each in showing(window, QScrollArea)
        if not isinstance(each, ColumnStrip) and each.horizontalScrollBar().maximum()
    ]


def scrolls_as_a_whole(window):
    """Only a part of a page or dialog should, such as a sheet or a list."""
    return [
        f"scrolls as a whole: {each.widget()}"
        for each in showing(window, QScrollArea)
        if each.verticalScrollBar().maximum() and (each.parent() is window or isinstance(each.widget(), Page))
    ]


def faults_in(user, *checks):
    found = []
    visit_everything(
        user, lambda name, window: found.extend(f"{name}: {f}" for each in checks for f in each(window))
    )
    return found


@pytest.mark.parametrize("game", GAMES)
def test_every_input_is_named_reached_by_tab_and_safe_from_the_wheel(start, game):
    user = start(sample_campaign(game))
    room = cut_off, scrolls_sideways, scrolls_as_a_whole
    assert faults_in(user, unnamed, without_a_role, *room, tabbing, changed_by_the_wheel) == []


@pytest.mark.parametrize(("game", "steps"), [(game, 5 if game == "orkworld" else 3) for game in GAMES])
def test_nothing_is_cut_off_with_larger_text(start, game, steps):
    user = start(sample_campaign(game))
    user.window.zoom(steps)
    assert faults_in(user, cut_off) == []


def test_tab_follows_the_sheet_as_rows_come_and_go(start):
    user = start(sample_campaign("orkworld"))
    user.pick("+ Add skill", "Archery")
    user.find("+ Add skill").setFocus()
    order = []
    for _ in range(3):
        user.press("Tab")
        order.append(name_of(QApplication.focusWidget()))
    assert order == ["Archery", "Remove from the sheet", "Dodge"]


def heard(widget):
    """What a screen reader is told: the role, the value and the description."""
    face = QAccessible.queryAccessibleInterface(widget)
    return face.role(), face.text(QAccessible.Text.Value), face.text(QAccessible.Text.Description)


def test_a_screen_reader_hears_and_sets_the_ladder(start):
    user = start(campaign_of({"name": "Gor", "attributes": {"Strength": "Great"}}))
    ladder = user.find("Strength")
    role, value, description = heard(ladder)
    assert (role, value, "Great" in description) == (QAccessible.Role.Slider, "2", True)
    QAccessible.queryAccessibleInterface(ladder).valueInterface().setCurrentValue(3)
    assert named(user.on_disk, "Gor").data()["attributes"]["Strength"] == "Superb"
    ladder.setFocus()
    user.press("Left", "Left", "End", "PgDown")
    _, value, description = heard(ladder)
    assert (value, "Good" in description) == ("1", True)


def test_a_screen_reader_hears_each_part_of_the_body(start):
    user = start(campaign_of({"name": "Gor", "injuries": {"head": "hurt"}}))
    diagram = user.find("Body diagram")
    assert heard(diagram)[:2] == (QAccessible.Role.ComboBox, "Hurt head")
    diagram.setFocus()
    user.press("Down", "Space")
    user.click_item("Wounded")
    assert heard(diagram)[1] == "Wounded body"


def test_a_screen_reader_hears_a_die_and_a_wound_track(start):
    user = start(campaign_of({"name": "A", "attributes": {"Vigor": "d8"}, "wounds": 3}, system="primal-dawn"))
    assert heard(user.find("Wounds")) == (QAccessible.Role.Slider, "3", "−3")
    user.find("Vigor").setFocus()
    user.press("Right")
    assert heard(user.find("Vigor")) == (QAccessible.Role.Slider, "10", "d10")
    assert named(user.on_disk, "A").data()["attributes"] == {"Vigor": "d10"}
