import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from armoury.core.records import Skill
from armoury.core.values import picture_bytes
from armoury.ui.characters.equipment import WeaponRow
from armoury.ui.widgets.fields import LineField
from armoury.ui.widgets.layout import frame, row
from tests.making import campaign_of, named, profile
from tests.ui.dialogs import working

GOR = {"name": "Gor", "player": True, "tags": ["Household"], "skills": {"Axe": "Good"}, "weapons": ["Axe"]}
GUARD = {"name": "Guard", "skills": {"Sword": "Fair"}, "weapons": ["Human Sword"], "armour": "Chain"}


@pytest.fixture
def user(start):
    return start(campaign_of(GOR, GUARD))


def roster(user):
    return user.workspace.characters.roster.list


def test_typing_counts_on_switching_character_and_on_quitting(user):
    user.fill("Notes", "for Gor")
    user.click_row(roster(user), "Guard")
    user.click("+ GM-only notes")
    user.fill("GM-only notes", "for the guard")
    user.window.close()
    saved = user.on_disk
    assert (named(saved, "Gor").notes, named(saved, "Guard").notes) == ("for Gor", "")
    assert named(saved, "Guard").gm_notes == "for the guard"


def test_typing_is_saved_at_a_pause_and_undone_as_one_step(user):
    user.fill("Name", "Big ")
    user.qtbot.waitUntil(lambda: bool(user.on_disk.named(type(named(user.campaign, "Guard")), "Big")))
    user.type("Gor")
    assert user.find("Name").text() == "Big Gor"
    user.press("Ctrl+Z")
    assert user.find("Name").text() == "Gor"
    assert not user.window.undo.isEnabled()
    user.press("Ctrl+Shift+Z")
    assert named(user.on_disk, "Big Gor")
    assert user.window.undo.text() == "&Undo Rename Gor"


def test_an_empty_name_is_refused_and_nothing_changes(user):
    before = user.campaign
    user.fill("Name", "")
    user.press("Tab")
    assert user.window.toast.text() == 'Character "Gor", name: must not be empty.'
    assert user.find("Name").text() == "Gor"
    assert user.campaign is before


def test_search_and_filter(user):
    user.press("Ctrl+F")
    user.type("house")
    assert user.rows(roster(user)) == ["Gor"]
    user.press("Ctrl+A", "Backspace")
    user.choose("Show", "NPCs")
    assert user.rows(roster(user)) == ["Guard"]
    assert user.find("Name").text() == "Guard"


def test_namesakes_stay_distinct(user):
    user.click("Duplicate")
    user.type("Gor")
    user.press("Return")
    assert user.rows(roster(user)) == ["Gor", "Gor (2)", "Guard"]
    user.click("Dead")
    assert [each.dead for each in user.on_disk.characters.values()] == [False, False, True]


def test_deleting_everyone_says_what_to_do_next_and_can_be_undone(user):
    roster(user).setFocus()
    user.press("Ctrl+A", "Del")
    assert user.find("Add a Character")
    user.press("Ctrl+Z")
    assert user.rows(roster(user)) == ["Gor", "Guard"]


def test_an_own_copy_is_changed_and_then_given_away(user):
    user.click("Edit, give or remove", user.window.findChild(WeaponRow))
    user.click_item("Edit This Copy")
    user.fill("Name", "Splitter")
    user.fill("Damage bonus", "2")
    user.click("Done")
    user.click("Edit, give or remove", user.window.findChild(WeaponRow))
    user.click_item("Give To")
    user.press("Return")
    given = profile(user.on_disk, "Guard").weapons[-1]
    assert (given.stats.name, given.stats.damage_bonus, given.entry.damage_bonus) == ("Splitter", 2, 0)


def test_gear_a_new_skill_and_a_mount(user):
    user.pick("+ Add gear", "Onions")
    user.type("14")
    user.pick("+ Add skill", "Cooking")
    user.press("Right")
    user.pick("Mount", "Guard")
    gor = named(user.on_disk, "Gor")
    assert [(each.name, each.count) for each in gor.gear] == [("Onions", 14)]
    assert (gor.data()["skills"]["Cooking"], gor.mount) == ("Good", named(user.campaign, "Guard").id)
    assert named(user.on_disk, "Cooking", Skill)


def test_a_portrait_is_shrunk_and_stored_and_a_bad_one_refused(user, tmp_path):
    picture = QImage(2000, 1000, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.green)
    picture.save(str(tmp_path / "good.png"))
    (tmp_path / "bad.png").write_text("not a picture")
    for name in ("good.png", "bad.png"):
        with user.answering(tmp_path / name):
            user.find("Portrait").menu().actions()[0].trigger()
    assert "bad.png cannot be used as a portrait" in user.window.toast.text()
    assert QImage.fromData(picture_bytes(named(user.on_disk, "Gor").portrait)).size().toTuple() == (512, 256)


def test_a_tall_portrait_is_cropped_at_the_top_until_the_crop_is_moved(user, tmp_path):
    def shown():
        image = user.find("Portrait").grab().toImage()
        return [image.pixelColor(50, y).name() for y in (6, 96)]

    def drag_to_the_foot():
        view = user.front.view
        QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=view.rect().center())
        QTest.mouseMove(view, view.rect().bottomLeft())
        user.front.accept()

    picture = QImage(600, 1400, QImage.Format.Format_RGB32)
    picture.fill("#000000")
    with QPainter(picture) as painter:
        painter.fillRect(0, 0, 600, 100, QColor("#ffffff"))
    picture.save(str(tmp_path / "tall.png"))
    with user.answering(tmp_path / "tall.png"):
        user.find("Portrait").menu().actions()[0].trigger()
    assert shown() == ["#ffffff", "#000000"]
    with working(user, drag_to_the_foot):
        user.find("Portrait").menu().actions()[2].trigger()
    assert named(user.on_disk, "Gor").portrait_crop.down == 100
    assert shown() == ["#000000", "#000000"]


def test_injuries_are_set_on_the_diagram_and_healed_for_a_selection(user):
    for name, place, injury in (("Gor", "left leg", "Hurt"), ("Guard", "body", "Wounded")):
        user.click_row(roster(user), name)
        diagram = user.find("Body diagram")
        user.click(diagram, at=diagram.shapes[place].boundingRect().center().toPoint())
        user.click_item(injury)
    assert diagram.parent().effects.text() == "Wounded body: −2 to every roll."
    assert named(user.on_disk, "Gor").injuries == {"left leg": "hurt"}
    user.click_row(roster(user), "Gor", Qt.KeyboardModifier.ControlModifier)
    user.command("Character", "Heal in Full")
    assert not any(each.injuries for each in user.on_disk.characters.values())


def test_the_sheet_shows_each_weapon_against_every_armour(user):
    results = user.window.findChild(WeaponRow).strip.results
    assert [each.headline for each in results] == ["Large", "Average", "Average", "Small", "Stopped"]


def test_a_quick_target_that_nothing_can_hurt(user):
    against = user.workspace.characters.against
    user.click("Quick target")
    user.choose("Armour", "Very heavy", against)
    user.choose("Defence", "Good", against)
    title, attack, advice = user.rows(against.attacks)[:3]
    assert (title, attack) == ("Quick target", "Axe: Stopped, hits 42%")
    assert advice.startswith("Nothing that Gor carries can hurt Quick target.")
    assert len(user.on_disk.characters) == 2


def test_tab_reaches_rows_in_reading_order(user):
    user.find("Strength").setFocus()
    user.press("Tab", "Tab", "Tab")  # Past the links that add an ability and a skill.
    assert QApplication.focusWidget().accessibleName() == "Axe"


def test_a_field_can_be_destroyed_while_it_has_the_keyboard(user):
    field = LineField(user.workspace.document, "Doomed", print)
    user.workspace.layout().addWidget(holder := frame(row(field)))
    holder.show()
    field.setFocus()
    with user.qtbot.captureExceptions() as raised:
        delete(holder)
    assert raised == []


def test_an_items_menu_does_not_outlive_its_owners_sheet(start):
    user = start(campaign_of({"name": "Gor", "player": True, "weapons": ["Axe"]}))
    user.click("Edit, give or remove")
    assert QApplication.activePopupWidget()
    user.command("Character", "Duplicate")
    assert not QApplication.activePopupWidget()


def test_the_first_character_is_a_player_and_their_export_is_of_them_alone(start):
    user = start(campaign_of())
    for _ in range(2):
        user.command("Character", "New Character")
    assert [each.player for each in user.on_disk.characters.values()] == [True, True]
    offered = []
    with working(user, lambda: (offered.append(user.find("What").currentText()), user.click("Cancel"))):
        user.command("Character", "Export")
    assert offered == ["Selected: New character 2"]


def test_against_lists_every_foe_as_it_is_scrolled(start):
    user = start(
        campaign_of(
            {"name": "Gor", "player": True, "weapons": ["Axe"]},
            *({"name": f"Foe {number:02}"} for number in range(60)),
        )
    )
    attacks = user.workspace.characters.against.attacks
    assert "Foe 59" not in user.rows(attacks)
    bar, at_first = attacks.verticalScrollBar(), len(attacks.rows)
    bar.setValue(bar.maximum())
    assert len(attacks.rows) > at_first
    attacks.setFocus()
    user.press("End")
    assert [each for each in user.rows(attacks) if each.startswith("Foe")][-1].startswith("Foe 59")
    assert attacks.attack.matchup.defender.label == "Foe 59"
    scrolled, chosen = attacks.verticalScrollBar().value(), attacks.attack.key
    user.click("Shield")
    assert (attacks.verticalScrollBar().value(), attacks.attack.key) == (scrolled, chosen)
