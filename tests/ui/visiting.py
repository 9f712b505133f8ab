"""Every page, tab and dialog in turn, for checks that must hold in all of them."""

from PySide6.QtWidgets import QApplication, QTabBar

from armoury.ui.keys import keys_for
from armoury.ui.workspace import PAGES
from tests.making import EXAMPLES
from tests.ui.dialogs import working


def visit_everything(user, check):
    """Calls `check(name, window)` with each on show."""
    for title in PAGES:
        user.command("View", title)
        _each_tab(user, title, check)
    user.command("View", "Characters")

    def in_dialog(name, *then):
        def step():
            dialog = user.front
            _settle()
            check(name, dialog)
            if then:
                user.click(*then)
            else:
                dialog.reject()

        return step

    for path in (("File", "New"), ("File", "Export"), ("File", "Restore")):
        with working(user, in_dialog(path[-1])):
            user.command(*path)
    with working(user, EXAMPLES / "untidy/weapons-typed.tsv", in_dialog("Import")):
        user.command("File", "Import")
    for path in (("File", "Print"), ("Edit", "House Rules"), ("Character", "Make More"), ("Help", "Five")):
        user.command(*path)
        _open_dialog(user, in_dialog(path[-1]))
    user.workspace.reveal(user.campaign.listings[0].character)
    for command in ("Roll", "Take Damage", "Heal…", "What Should", "Award", "Let Days"):
        user.command("Character", command)
        _open_dialog(user, in_dialog(command))
    user.click("Edit, give or remove")
    user.click_item("Edit This Copy")
    _open_dialog(user, in_dialog("Item"))
    user.command("Character", "Fight")
    _open_dialog(user, in_dialog("Line-up"))
    _fight(user, check, in_dialog)


def _fight(user, check, in_dialog):
    user.command("View", "Encounters")
    page = user.workspace.encounters
    page.reveal(next(each for each in page.list.rows if each.map))
    user.workspace.encounters.editor.balance_requested.emit(1, 0)
    _open_dialog(user, in_dialog("Balance"))
    user.workspace.encounters.fight_requested.emit(user.workspace.encounters.editor.encounter)
    dialog = user.workspace.fights.dialog
    user.turn_to(dialog)
    _settle()
    check("An encounter's line-up", dialog)
    user.click("Start the Fight")
    _settle()
    check("Fight", dialog)
    dialog.arena.turn.setFocus()
    user.press(keys_for("Ctrl+H")[0])
    _settle()
    check("Set by hand", dialog)
    user.click("Cancel (Esc)")
    user.press("E")
    with working(user, in_dialog("Ending", "Keep Fighting")):
        user.click("End Fight…")


def _each_tab(user, title, check):
    bars = [each for each in user.workspace.page.findChildren(QTabBar) if each.isVisible()]
    _settle()
    check(title, user.window)
    for bar in bars:
        for number in range(1, bar.count()):
            bar.setCurrentIndex(number)
            _settle()
            check(f"{title}, {bar.tabText(number)}", user.window)
        bar.setCurrentIndex(0)


def _open_dialog(user, step):
    (dialog,) = (
        each for each in QApplication.topLevelWidgets() if each.isVisible() and each is not user.window
    )
    user.turn_to(dialog)
    step()
    user.turn_to(user.window)


def _settle():
    for _ in range(6):  # A change of size climbs one level of nested layouts with each pass.
        QApplication.processEvents()
