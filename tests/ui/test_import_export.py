import json

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel

from armoury.core.records import FightStep, Weapon
from armoury.exchange.starters import new_campaign
from armoury.storage.backups import Occasion, backups_of
from tests.exchange.copies import Copy
from tests.making import EXAMPLES, campaign_of, named, write_json
from tests.ui.dialogs import working
from tests.ui.user import LEFT


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V")


def listing(user):
    table = user.find("Records")
    return list(zip(user.rows(table), user.rows(table, 2), strict=True))


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = QPointF(30, 400), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(*how), QDropEvent(*how)):
        QApplication.sendEvent(user.window, event)
    QApplication.processEvents()


def test_pasted_rows_are_previewed_mapped_and_undone_in_one_step(start, tmp_path):
    user = start(campaign_of({"name": "Gor"}, {"name": "Nik"}, {"name": "Ulm"}))
    before = user.campaign.records

    def review():
        user.choose("Read as", "Characters")
        assert 'Columns ignored: "Seniority"' in user.find("Remarks").toPlainText()
        user.choose("Column Seniority", "rank")
        assert listing(user) == [
            ("Bad", "Refused"),
            ("Gor", "Update"),
            ("Nik", "Update"),
            ("New", "Add"),
            ("Ulm", "No change"),
        ]
        user.choose("If already here", "Keep both")
        user.click_row(user.find("Records"), "Nik")
        user.choose("Action", "Skip")
        user.click("Import the Rest")

    with working(user, review):
        paste(user, "Name\tSize\tSeniority\nGor\t\t2\nNik\t\t3\nUlm\t\t1\nNew\tdog\t4\nBad\t\t9\n")
    ranks = {each.name: each.rank for each in user.on_disk.characters.values()}
    assert ranks == {"Gor": 1, "Nik": 1, "Ulm": 1, "Gor 2": 2, "New": 4}
    assert backups_of(tmp_path / "test.armoury")[0].occasion is Occasion.IMPORT
    user.press("Ctrl+Z")
    assert user.on_disk.records == before


def test_a_table_with_no_known_headings_can_be_mapped(start):
    user = start(campaign_of({"name": "Gor"}))

    def review():
        assert not user.find("Import").isEnabled()
        user.choose("Read as", "Characters")
        user.choose("Column Wer", "name")
        user.click("Import")

    with working(user, review):
        paste(user, "Wer\tWas\nNik\tOrk")
    assert named(user.on_disk, "Nik")


def test_the_preview_asks_which_kind_of_record_a_doubtful_table_holds(start):
    user = start(new_campaign("primal-dawn", "Camp"))

    def review():
        assert not user.find("Import").isEnabled()
        user.click("Armour")
        assert listing(user) == [("Oak cudgel", "Add"), ("Ash javelin", "Add")]
        assert user.find("Read as").currentText() == "Armour"
        user.click("Cancel")

    with working(user, review):
        drop(user, EXAMPLES / "misread" / "weapons-or-armour.csv")


def test_the_preview_shows_what_was_guessed_beside_the_character(start):
    user = start(new_campaign("primal-dawn", "Camp"))

    def review():
        table = user.find("Records")
        assert "Boat hook was given the skill Light Melee" in user.rows(table, 3)[0]
        shown = [each.text() for each in table.window().findChildren(QLabel) if each.isVisible()]
        assert "Reed bow was given the skill Ranged, since it has a range, and a reload of 1." in shown
        user.click("Import")

    with working(user, review):
        drop(user, EXAMPLES / "misread" / "wrapped-gear.txt")
    assert named(user.on_disk, "Ferry Guard")


def test_a_dropped_file_is_previewed_and_cancel_changes_nothing(start):
    user = start(new_campaign("orkworld", "Camp"))
    for answer, count in (("Cancel", 0), ("Import", 1)):
        with user.answering(answer):
            drop(user, EXAMPLES / "untidy" / "weapons-german-excel.csv")
        assert len(user.on_disk.named(Weapon, "Bärenspieß")) == count


def test_a_character_goes_out_and_comes_back_with_one_field_kept(start, tmp_path):
    user = start(campaign_of({"name": "Gor", "gm_notes": "Cursed"}, {"name": "Nik"}))
    path = tmp_path / "gor.json"

    def choose():
        user.choose("What", "Selected: Gor")
        user.click("Export…")

    with working(user, choose, path):
        user.command("File", "Export")
    content = json.loads(path.read_text("utf-8"))
    (gor,) = content["characters"]
    gor |= {"rank": 3, "shield": True}
    path.write_text(json.dumps(content))

    def review():
        user.click("Rank")
        user.click("Import")

    with working(user, path, review):
        user.command("File", "Import")
    after = named(user.on_disk, "Gor")
    assert (after.rank, after.shield, after.gm_notes) == (1, True, "Cursed")


def test_an_imported_fight_is_saved_but_stays_off_the_undo_stack(start, tmp_path):
    user = start(campaign_of())
    path = write_json(
        tmp_path / "in.json", characters=[{"name": "Gor"}], fight=[{"name": "Start", "state": {}}]
    )
    with user.answering(path, "Import"):
        user.command("File", "Import")
    user.press("Ctrl+Z")
    assert (len(user.on_disk.characters), len(user.on_disk.of(FightStep))) == (0, 1)


def test_a_returning_character_keeps_both_sides_changes_and_asks_about_the_conflict(start, tmp_path):
    user = start(campaign_of({"id": "gor", "name": "Gor", "money": 30}))
    path, gm = tmp_path / "gor.json", Copy()

    def choose():
        user.choose("What", "Selected: Gor")
        user.click("Export…")

    with working(user, choose, path):
        user.command("File", "Export")
    assert not user.workspace.document.history.canUndo()
    gm.receive(path.read_bytes())
    gm.edit(rank=2, shield=True, money=50)
    gm.write("Award")
    path.write_bytes(gm.send())
    with user.answering("Import"):
        paste(user, "name\trank\tnotes\tmoney\nGor\t3\tMine\t25")
    before = user.on_disk.records

    def review():
        assert listing(user) == [("Gor", "Conflict")]
        assert [user.find(each).isChecked() for each in ("Shield", "Award (journal)", "Notes")] == [
            True,
            True,
            False,
        ]
        assert not user.find("Import").isEnabled()
        assert not user.find("Import").visibleRegion().isEmpty()
        user.click("Rank: Keep Mine")
        user.click("Import")

    with working(user, review):
        drop(user, path)
    gor = named(user.on_disk, "Gor")
    assert (gor.rank, gor.shield, gor.notes, gor.money) == (3, True, "Mine", 45)
    assert list(Copy(user.on_disk).journal) == ["Award"]
    user.press("Ctrl+Z")
    assert user.on_disk.records == before


def test_one_new_item_can_be_declined(start):
    user = start(campaign_of({"name": "Gor", "weapons": ["Axe"]}))

    def review():
        user.click("Rope (gear)")
        user.click("Import")

    with working(user, review):
        paste(user, "name\tgear\nGor\tRope; Onion")
    assert [each.name for each in named(user.on_disk, "Gor").gear] == ["Onion"]
