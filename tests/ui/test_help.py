from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from armoury.exchange.starters import sample_campaign
from armoury.ui.widgets.manual import ManualDialog
from tests.making import campaign_of

GOR = {"name": "Gor", "player": True, "weapons": ["Axe"]}


def heading_in_view(user):
    dialog = next(each for each in user.window.findChildren(ManualDialog) if each.isVisible())
    browser = dialog.browser
    QApplication.processEvents()
    top, bottom = (browser.cursorForPosition(QPoint(30, y)).block() for y in (12, browser.height() - 9))
    blocks = map(browser.document().findBlockByNumber, range(top.blockNumber(), bottom.blockNumber() + 1))
    headings = [each.text() for each in blocks if each.blockFormat().headingLevel()]
    dialog.close()
    return headings[0]


def test_f1_opens_the_manual_at_the_page_or_dialog_in_front(start):
    user = start(sample_campaign("orkworld"))
    for keys, heading in (("Ctrl+1", "Characters"), ("Ctrl+2", "Armoury"), ("Ctrl+P", "Printing")):
        user.turn_to(user.window)
        user.press(keys)
        user.turn_to(user.front)
        user.press("F1")
        assert heading_in_view(user) == heading


def test_the_manual_finds_a_word_on_its_page(start):
    user = start(campaign_of(GOR))
    user.press("F1")
    user.turn_to(user.window.findChild(ManualDialog))
    user.press("Ctrl+F")
    user.type("divider")
    assert user.find("Manual").textCursor().selectedText() == "divider"
