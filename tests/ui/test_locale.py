import pytest
from PySide6.QtCore import QLocale

from tests.making import campaign_of, named


@pytest.fixture
def in_german():
    usual = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(usual)


@pytest.mark.usefixtures("in_german")
def test_numbers_can_be_typed_under_a_german_locale(start):
    user = start(campaign_of({"name": "Gor"}, system="mythmaster"))
    for typed, health in (("1200", 1200), ("1.300", 1300)):
        user.fill("Maximum Health", typed)
        user.press("Tab")
        assert named(user.on_disk, "Gor").health == health
    for typed in ("2,5", "2.5"):
        user.fill("Maximum Health", typed)
        user.press("Tab")
        assert (named(user.on_disk, "Gor").health, user.find("Maximum Health").text()) == (2, "2")
        assert user.window.toast.text() == f"Maximum Health must be a whole number; you typed {typed}."
    user.press("Ctrl+P")
    dialog = user.front
    user.turn_to(dialog)
    user.choose("Sides", "Both sides")
    for typed, offset in (("1,5", 1.5), ("-2.5", -2.5)):
        user.fill("Back offset right", typed)
        user.press("Tab")
        assert dialog.job().setup.back_right == offset
    assert user.find("Back offset right").text() == "-2,5 mm"
