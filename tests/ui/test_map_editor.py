"""Planning on a map, by mouse and by keyboard."""

import math
from random import Random

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from armoury.ui.hex_map.drawing import centre, hex_under
from tests.ui.test_encounters import ford, planned


@pytest.fixture
def user(start):
    user = planned(start, [{"character": "Thug", "count": 2}])
    assert not user.find_all("Map")
    user.click("+ Map")
    return user


def places(user):
    return {each.name: each.at for each in user.find("Map").tokens}


def test_a_point_belongs_to_the_hex_whose_middle_is_nearest():
    random, hexes = Random(1), [(column, row) for column in range(-1, 7) for row in range(-1, 7)]
    for _ in range(200):
        point = random.uniform(0, 8), random.uniform(0, 7)
        nearest = min(hexes, key=lambda at: math.dist(centre(at).toTuple(), point))
        assert hex_under(QPointF(*point)) == nearest


def test_a_stroke_has_no_gaps_replaces_other_terrain_and_undoes_as_one(user):
    view = user.find("Map")
    user.click("Rough")
    user.drag(view, (3, 2), (7, 2))
    user.click("Blocked")
    user.drag(view, (5, 2), (6, 2))
    user.click("Clear")
    user.drag(view, (3, 2))
    assert (ford(user).map.rough, ford(user).map.blocked) == (((4, 2), (7, 2)), ((5, 2), (6, 2)))
    user.press("Ctrl+Z", "Ctrl+Z")
    assert (ford(user).map.rough, ford(user).map.blocked) == (tuple((n, 2) for n in range(3, 8)), ())


def test_dragging_places_one_copy_and_swaps_with_whoever_is_there(user):
    view, before = user.find("Map"), places(user)
    user.drag(view, before["Thug 2"], (10, 3))
    assert places(user) == before | {"Thug 2": (10, 3)}
    user.drag(view, before["Hero"], (10, 3))
    assert places(user) == before | {"Hero": (10, 3), "Thug 2": before["Hero"]}
    assert ford(user).sides[1].members[0].at == (before["Thug 1"], before["Hero"])


def test_walls_and_shrinking_say_what_they_did_to_those_placed(user):
    view, toast = user.find("Map"), user.window.toast
    user.drag(view, places(user)["Hero"], (15, 2))
    user.click("Blocked")
    user.drag(view, (14, 2), (16, 2))
    assert ford(user).map.blocked == ((14, 2), (16, 2))
    assert toast.text() == "No wall was painted under Hero. Move them first."
    user.click("Place")
    user.drag(view, (15, 2), (14, 2))
    assert toast.text() == "Hero cannot start there: it is a blocked hex."
    whole = ford(user)

    user.fill("Columns", "15")
    user.press("Return")
    assert (ford(user).map.blocked, places(user)["Hero"][0]) == (((14, 2),), 0)
    assert toast.text().startswith("That cut off 1 painted hex, and sent Hero and Thug back")
    user.press("Ctrl+Z")
    assert ford(user) == whole
    user.click("Remove the map")
    assert (ford(user).map, user.find_all("Map")) == (None, [])
    user.press("Ctrl+Z")
    assert ford(user) == whole


def test_a_map_too_small_for_everyone_says_so(user):
    for name in ("Columns", "Rows"):
        user.fill(name, "1")
        user.press("Return")
    said = [each.text() for each in user.workspace.encounters.map.findChildren(QLabel)]
    assert any(each.startswith("The map has no room left for Thug") for each in said)


def test_everything_can_be_done_by_keyboard(user):
    view = user.find("Map")
    user.find("Fit the whole map").setFocus()
    user.press("Tab")
    while "Hero" not in view.accessibleDescription():
        user.press("PgDown")
    column, row = places(user)["Hero"]
    user.press("Space", "Right", "Right", "Escape", "Left", "Left", "Space", "Right", "Up", "Space")
    assert ford(user).sides[0].members[0].at == ((column + 1, row - 1),)

    user.press("4", "Right")
    QTest.keyPress(view, Qt.Key.Key_Shift)
    for _ in range(2):
        QTest.keyEvent(QTest.KeyAction.Press, view, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    QTest.keyRelease(view, Qt.Key.Key_Shift)
    assert ford(user).map.cover == tuple((column + n, row - 1) for n in (2, 3, 4))
    assert view.accessibleDescription() == f"Cover · Column {column + 4}, row {row - 1}"
    user.press("Ctrl+Z", "Space")
    assert ford(user).map.cover == ((column + 4, row - 1),)

    fitted = view.transform().m11()
    user.press("+", "+")
    assert view.transform().m11() > 1.5 * fitted
    user.press("0")
    assert view.transform().m11() == pytest.approx(fitted)


def test_a_picture_shows_under_the_map_which_grows_to_fit_it(user, qapp):
    picture = QImage(2000, 2000, QImage.Format.Format_RGB32)
    picture.fill(QColor("blue"))
    qapp.clipboard().setImage(picture)
    user.find("Picture").menu().actions()[1].trigger()
    view = user.find("Map")
    assert ford(user).map.rows == 23  # As tall as 20.5 hexes are wide: 20.5 × √3 / 1.5, less the points.
    assert view.viewport().grab().toImage().pixelColor(view.position_of((10, 20))).blue() > 240
