import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage

from armoury.core.records import Skill, Weapon
from tests.making import campaign_of, named, profile


@pytest.fixture
def user(start):
    gor = {"name": "<b>Gor", "skills": {"Axe": "Good"}, "weapons": ["Axe", "Knife", "Halberd"]}
    user = start(campaign_of(gor))
    user.click("Armoury")
    return user


def open_tab(user, title):
    bar = user.workspace.armoury.tabs.tabBar()
    number = [bar.tabText(each) for each in range(bar.count())].index(title)
    user.click(bar, at=bar.tabRect(number).center())
    return user.workspace.armoury.tabs.currentWidget()


def test_a_weapon_is_added_edited_and_duplicated(user):
    user.click("Add Weapon")
    user.type("Maul")
    user.choose("Potential", "Large")
    user.click("Piercing")
    user.fill("Range", "120")
    user.click("Duplicate")
    copy = named(user.on_disk, "Maul copy", Weapon)
    assert (copy.potential, copy.piercing, copy.range) == ("large", True, 120)


def test_an_entry_takes_a_picture_in_place_of_its_icon(user, tmp_path):
    picture, button = QImage(80, 40, QImage.Format.Format_RGB32), user.find("Picture")
    picture.fill("#ff0000")
    picture.save(str(tmp_path / "axe.png"))
    with user.answering(tmp_path / "axe.png"):
        button.menu().actions()[0].trigger()
    assert named(user.on_disk, "Axe", Weapon).picture.startswith("data:image/jpeg")
    assert button.grab().toImage().pixelColor(button.rect().center()).green() < 9
    button.removal.trigger()
    assert named(user.on_disk, "Axe", Weapon).picture is None


def test_typing_goes_to_the_entry_it_was_typed_for(user):
    table = user.find("Weapons")
    user.fill("Name", "Broad Axe")
    user.click_row(table, "Knife")
    assert user.find("Name").text() == "Knife"
    assert [each.label for each in profile(user.on_disk, "<b>Gor").weapons] == [
        "Broad Axe",
        "Knife",
        "Halberd",
    ]


def test_a_column_sorts_in_the_games_order(user):
    table = user.find("Weapons")
    header = table.horizontalHeader()
    user.click(header.viewport(), at=QPoint(header.sectionPosition(3) + 10, 10))
    assert user.rows(table, 3) == ["Slight", "Average", "Large"]


def test_deleting_something_in_use_says_who_has_it_and_can_be_restored(user):
    with user.answering("Delete") as said:
        user.click("Delete")
    assert "Axe is in use by <b>Gor" in said[0]
    assert user.rows(user.find("Weapons")) == ["Halberd", "Knife"]
    assert profile(user.on_disk, "<b>Gor").weapons[0].stats.potential == "average"
    user.click("Show deleted")
    user.click_row(user.find("Weapons"), "Axe (deleted)")
    user.click("Restore to the Armoury")
    assert not named(user.on_disk, "Axe", Weapon).retired


def test_a_skill_cannot_take_anothers_name(user):
    open_tab(user, "Skills")
    user.fill("Name", "Knife")
    user.press("Return")
    assert "must differ" in user.window.toast.text()
    assert user.find("Name").text() == named(user.on_disk, "Axe", Skill).name


def test_the_chart_follows_an_edit_and_gives_reasons(user):
    user.choose("Matches", "Heavy")
    chart = open_tab(user, "Weapons against armour")
    assert user.rows(chart.grid, 4)[0] == "Small, Scratch 1–2 · Hurt 3–6, Wound 7–8"
    assert "Average, +1 the target is unarmoured: Large" in chart.reasons.toPlainText()


def test_the_table_paints_an_edit_that_moves_no_row(user):
    table = user.find("Weapons")
    user.click_row(table, "Knife")
    told = []
    table.model().dataChanged.connect(lambda first, _: told.append(first.data()))
    user.fill("Price", "4321")
    user.press("Return")
    assert set(told) == {"Knife"}
    prices = user.rows(table, table.model().columnCount() - 2)
    assert prices[user.rows(table).index("Knife")] == "4,321"
