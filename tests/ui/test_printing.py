from contextlib import contextmanager
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPageSize
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QProgressDialog,
)

from armoury.printing.order import Form, Pick
from armoury.ui.printing import sending
from armoury.ui.theme import Scheme
from tests.making import campaign_of, named
from tests.printing.reading import card_texts, pages_of
from tests.ui.user import LEFT


@pytest.fixture
def user(start):
    brakka = {"name": "Brakka", "player": True, "weapons": ["Axe"], "gm_notes": "Traitor."}
    return start(campaign_of(brakka, {"name": "Vane", "weapons": ["Club"]}))


def print_dialog(user):
    user.command("File", "Print")
    user.turn_to(user.front)
    return user.front


@contextmanager
def on_each(kind, respond):
    """Respond to dialogs of this kind that open over the print dialog."""

    def look():
        if isinstance(dialog := QApplication.activeModalWidget(), kind):
            respond(dialog)

    timer = QTimer(interval=1)
    timer.timeout.connect(look)
    timer.start()
    yield
    timer.stop()


def save_as(user, button, path):
    def type_the_path(chooser):
        field = chooser.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)

    dialog = user.front
    with on_each(QFileDialog, type_the_path):
        user.click(button)
    user.turn_to(dialog)


def saved(user, path):
    save_as(user, "Save PDF…", path)
    return pages_of(path)


def titles(pages):
    return [card.splitlines()[0] for card in card_texts(pages)]


def test_a_deck_of_the_selected_character_with_copies_and_kit(user, tmp_path):
    print_dialog(user)
    user.fill("Copies", "2")
    user.click("Add Their Kit")
    pages = saved(user, tmp_path / "deck.pdf")
    assert titles(pages) == ["Brakka", "Brakka", "Axe"]
    assert "Traitor." not in pages[0].text()


def test_ticks_and_choices_change_the_preview(user):
    dialog = print_dialog(user)
    before = dialog.preview.grab().toImage()
    user.click("Save ink")
    user.qtbot.waitUntil(lambda: dialog.preview.grab().toImage() != before)
    user.choose("Sides", "Both sides")
    user.qtbot.waitUntil(lambda: len(dialog.preview.pages) == 2)
    dialog.shelves.setFocus()
    user.press("Space")
    user.qtbot.waitUntil(lambda: not user.find("Print…").isEnabled())


def test_the_choices_are_remembered_and_the_theme_changes_nothing(user, theme, tmp_path):
    print_dialog(user)
    user.choose("Paper", "Letter")
    user.choose("Card size", "3×5 in")
    (light,) = saved(user, tmp_path / "light.pdf")
    user.click("Close")
    theme.choose(Scheme.DARK)
    try:
        print_dialog(user)
        (dark,) = saved(user, tmp_path / "dark.pdf")
    finally:
        theme.choose(Scheme.LIGHT)
    assert (round(dark.width), len(dark.cards(76.2, 127))) == (216, 1)
    assert (dark.chars, dark.rects) == (light.chars, light.rects)


def test_the_dialog_opens_preset_for_an_encounter(user, tmp_path):
    brakka, vane = (named(user.campaign, name).id for name in ("Brakka", "Vane"))
    user.turn_to(user.workspace.open_print_dialog([brakka], [vane], ["cards", "matchups"]))
    cards, matchups = saved(user, tmp_path / "pack.pdf")
    assert titles([cards]) == ["Brakka"]
    assert "Vane" in cards.text()
    assert "THE OPPOSITION ATTACKS" in matchups.text()


def test_cards_are_saved_as_pictures(user, tmp_path):
    print_dialog(user)
    save_as(user, "Save Pictures…", tmp_path / "deck")
    assert QImage(str(tmp_path / "deck" / "001 Brakka.png")).size().toTuple() == (1488, 2079)


def test_sections_and_colours_are_chosen_from_menus_and_remembered(user, tmp_path):
    def item(menu, text):
        menu.aboutToShow.emit()
        return next(each for each in menu.actions() if each.text() == text)

    print_dialog(user)
    item(user.find("Sections of character cards").choices, "Weapons and ammunition").trigger()
    user.choose("Colour", "By side")
    user.qtbot.waitUntil(user.find("Colours").isEnabled)
    item(QMenu.menuInAction(item(user.find("Colours").choices, "Players")), "Red").trigger()
    user.click("Close")
    print_dialog(user)
    (page,) = saved(user, tmp_path / "deck.pdf")
    red, green, _ = page.rects[0]["non_stroking_color"]
    assert ("Courage" in page.text(), "Axe" in page.text(), red > 3 * green) == (True, False, True)


def test_an_encounter_gives_a_token_for_each_copy(start):
    sides = [{"name": "Us"}, {"name": "Them", "members": [{"character": "Vane", "count": 3}]}]
    user = start(
        campaign_of({"name": "Brakka"}, {"name": "Vane"}, encounters=[{"name": "Ford", "sides": sides}])
    )
    dialog = print_dialog(user)
    user.choose("Start from", "Tokens")
    user.choose("For", "Those in Ford")
    assert dialog.shelves.copies == {Pick(Form.TOKEN, named(user.campaign, "Vane").id): 3}


def test_the_list_is_searched_and_ticked_a_shelf_at_a_time(user, tmp_path):
    dialog = print_dialog(user)
    QAbstractItemModelTester(
        dialog.shelves.model(), QAbstractItemModelTester.FailureReportingMode.Warning, dialog
    )
    user.choose("For", "NPCs")
    user.fill("Search", "clu")
    dialog.shelves.setFocus()
    user.press("Home")
    user.press("Space")
    assert titles(saved(user, tmp_path / "deck.pdf")) == ["Vane", "Club"]


def test_only_the_choices_that_bear_on_what_is_ticked_are_shown(user):
    print_dialog(user)
    size, sections = user.find("Card size"), user.find("Sections of character cards")
    user.choose("Start from", "Tokens")
    user.qtbot.waitUntil(lambda: not (size.isVisible() or sections.isVisible()))
    assert user.find("Token width").isVisible()


def test_a_stat_block_is_copied(user):
    user.command("File", "Copy Stat Block", "As Markdown")
    assert QApplication.clipboard().text().startswith("### Brakka\n")
    user.command("File", "Copy Stat Block", "As Plain Text")
    assert QApplication.clipboard().text().startswith("Brakka\n")
    assert "Traitor" not in QApplication.clipboard().text()


def test_cancelling_a_long_job_leaves_the_old_file(user, tmp_path, monkeypatch):
    monkeypatch.setattr(sending, "_PATIENCE_MS", 0)
    old = tmp_path / "out" / "old.pdf"
    old.parent.mkdir()
    old.write_text("old")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(old), ""))
    print_dialog(user)
    user.fill("Copies", "99")
    with on_each(QProgressDialog, lambda progress: QTest.mouseClick(user.find("Cancel", progress), LEFT)):
        user.click("Save PDF…")
    assert [(each.name, each.read_bytes()) for each in old.parent.iterdir()] == [("old.pdf", b"old")]


def test_a_path_that_cannot_be_written_is_reported(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "no" / "a.pdf"), ""))
    print_dialog(user)
    said = []
    with on_each(QMessageBox, lambda box: (said.append(box.text()), box.accept())):
        user.click("Save PDF…")
    assert "there is no folder" in said[0]


@pytest.fixture
def printer(tmp_path, monkeypatch):
    """Behaves as a printer does on Windows, and spools to a PDF. The system's dialog accepts it as it is."""

    class Printer(QPrinter):
        spool = tmp_path / "spool.pdf"

        def outputFormat(self):
            return QPrinter.OutputFormat.NativeFormat

        def setPageLayout(self, layout):
            return self.printerState() is not QPrinter.PrinterState.Active and super().setPageLayout(layout)

    class Accepting(QDialog):
        def __init__(self, printer, parent):
            super().__init__(parent)

        def exec(self):
            return QDialog.DialogCode.Accepted

    made = Printer(QPrinter.PrinterMode.HighResolution)
    made.setOutputFileName(str(made.spool))
    made.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    enums = {name: getattr(QPrinter, name) for name in ("PrinterMode", "DuplexMode", "OutputFormat")}
    monkeypatch.setattr(sending, "QPrinter", Mock(spec=QPrinter, return_value=made, **enums))
    monkeypatch.setattr(sending, "QPrintDialog", Accepting)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    return made


def sizes(pages):
    return [(round(page.width), round(page.height)) for page in pages]


def test_a_printer_gets_true_size_cards(user, printer):
    print_dialog(user)
    user.click("Print…")
    assert titles(pages_of(printer.spool)) == ["Brakka"]


def test_a_printer_turns_the_page_for_the_gm_screen(user, printer):
    user.turn_to(user.workspace.open_print_dialog(kinds=["rules"]))
    user.qtbot.waitUntil(user.find("Print…").isEnabled)
    user.click("Print…")
    first, *_, last = sizes(pages_of(printer.spool))
    assert (first, last) == ((210, 297), (297, 210))


@pytest.mark.parametrize(
    ("held", "answer", "spooled", "kept"),
    [
        ("Letter", "Print on Letter", [(216, 279)], "Letter"),
        ("Letter", "Print on A4", [(210, 297)], "A4"),
        ("Letter", "Cancel", None, "A4"),
        ("Legal", "Print on A4", [(210, 297)], "A4"),
    ],
)
def test_the_user_is_asked_if_the_printer_holds_other_paper(user, printer, held, answer, spooled, kept):
    printer.setPageSize(QPageSize(QPageSize.PageSizeId[held]))
    dialog, said = print_dialog(user), []
    with on_each(QMessageBox, lambda box: (said.append(box.text()), user.find(answer, box).click())):
        user.click("Print…")
    assert said == [f"The printer is set to {held} paper, but these pages are laid out for A4."]
    assert (sizes(pages_of(printer.spool)) if printer.spool.exists() else None) == spooled
    assert user.find("Paper", dialog).currentText() == kept


def test_a_cancelled_job_never_reaches_the_printer(user, printer, monkeypatch):
    def cancel_part_way(progress):
        if progress.value() > 0:
            progress.cancel()

    monkeypatch.setattr(sending, "_PATIENCE_MS", 0)
    user.turn_to(user.workspace.open_print_dialog(kinds=["sheets"]))
    user.fill("Copies", "99")
    with on_each(QProgressDialog, cancel_part_way):
        user.click("Print…")
    assert not printer.spool.exists()


def test_only_the_pages_chosen_in_the_system_dialog_are_sent(user, printer):
    print_dialog(user)
    user.fill("Copies", "11")
    printer.setFromTo(2, 2)
    user.click("Print…")
    assert titles(pages_of(printer.spool)) == ["Brakka"] * 2


def test_printing_to_a_file_in_the_system_dialog_writes_a_pdf(user, printer, monkeypatch):
    monkeypatch.setattr(printer, "outputFormat", lambda: QPrinter.OutputFormat.PdfFormat)
    print_dialog(user)
    user.click("Print…")
    assert titles(pages_of(printer.spool)) == ["Brakka"]
