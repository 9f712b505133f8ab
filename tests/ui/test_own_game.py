"""A GM makes Fudge their own, and starts another campaign in the same setting."""

from PySide6.QtWidgets import QListWidget

from armoury.core.records import Weapon
from armoury.ui.new_campaign import NewCampaignDialog
from tests.making import campaign_of, named, write_json

ANN = {"name": "Ann", "attributes": {"Strength": "Great", "Agility": "Poor"}}


def test_renaming_an_attribute_and_changing_the_track_is_one_undo(start):
    user = start(campaign_of(ANN, system="fudge"))
    before = user.campaign
    user.command("Edit", "House Rules")
    user.click("Rename")
    user.type("Might")
    user.press("Return")
    user.click_row(user.front.findChild(QListWidget), "Agility")
    user.click("Remove")
    user.fill("Wounds start at: Hurt", "9")
    user.click("Apply")
    assert "each be higher" in user.front.problem.text()
    user.fill("Wounds start at: Hurt", "2")
    user.click("Apply")
    rules = user.on_disk.house_rules
    assert (rules.attributes[:2], rules.muscle, rules.wound_from) == (
        ("Might", "Health"),
        "Might",
        (1, 2, 5, 7, 9),
    )
    assert named(user.on_disk, "Ann").data()["attributes"] == {"Might": "Great", "Agility": "Poor"}
    assert user.find_all("Might", user.window)
    assert user.find_all("Remove from the sheet", user.window)
    user.command("Edit", "Undo")
    assert (user.on_disk.house_rules, named(user.on_disk, "Ann")) == (
        before.house_rules,
        named(before, "Ann"),
    )
    assert not user.find_all("Remove from the sheet", user.window)


def test_a_new_campaign_from_a_players_pack(start, tmp_path):
    blaster = {"name": "Blaster", "skill": "Guns", "factor": 5}
    content = {"house_rules": {"attributes": ["Grit"]}, "weapons": [blaster], "characters": [{"name": "Ann"}]}
    pack = write_json(tmp_path / "pack.json", "fudge", scope="players", **content)
    user = start(campaign_of())
    dialog = NewCampaignDialog(user.window, tmp_path, "orkworld")
    dialog.show()
    user.turn_to(dialog)
    (tmp_path / "notes.json").write_text("[]")
    with user.answering(tmp_path / "notes.json"):
        dialog.start.setCurrentIndex(2)
        dialog.start.activated.emit(2)
    assert "not Armoury's JSON" in dialog.remark.text()
    assert dialog.campaign().system.id == "orkworld"
    with user.answering(pack):
        dialog.start.setCurrentIndex(2)
        dialog.start.activated.emit(2)
    new = dialog.campaign()
    assert (dialog.game.currentText(), new.attributes, new.characters) == ("Fudge", ("Grit",), {})
    assert [each.name for each in new.of(Weapon).values()] == ["Blaster"]
