"""Ctrl+K: type a few letters, and go to any character, item, encounter or command, or roll dice."""

from collections.abc import Iterator, Mapping
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from armoury.core.encounter import Encounter
from armoury.core.free_dice import FreeDice
from armoury.core.records import Character
from armoury.core.wording import name_order
from armoury.ui.widgets.forms import listed_entries
from armoury.ui.widgets.group_choice import standing
from armoury.ui.widgets.picker import Option, Picker, close_pop_ups
from armoury.ui.workspace import Workspace


def open_jump(workspace: Workspace, bar: QMenuBar, leaving_out: QAction) -> None:
    close_pop_ups()
    workspace.document.settle()
    workspace.window().raise_()
    workspace.activateWindow()
    # Not `QAction.menu`: after a call to it, PySide 6.8 takes the menu for deleted.
    menus = {each.menuAction(): each for each in bar.window().findChildren(QMenu)}
    commands = (each for each in _commands(bar, "", menus) if each.value != leaving_out.trigger)
    options = [*_records(workspace), *commands]
    Picker(
        workspace,
        lambda: options,
        lambda go: go(),
        prompt="Go to a character, item or command, or roll dice such as 3d6+2",
        over=True,
        read_from=partial(_dice, workspace),
    )


def _dice(workspace: Workspace, typed: str) -> list[Option]:
    dice, document = FreeDice.in_text(typed), workspace.document
    if not dice:
        return []
    roll = partial(document.attempt, lambda: document.announced.emit(dice.roll(workspace.throw)))
    return [Option(f"Roll {dice.text}", roll, "Dice")]


def _records(workspace: Workspace) -> Iterator[Option]:
    campaign, show = workspace.document.campaign, workspace.reveal
    for each in campaign.listings:
        yield Option(campaign.label(each.character), partial(show, each.character), standing(each.character))
    for encounter in sorted(campaign.of(Encounter).values(), key=lambda each: name_order(each.name)):
        yield Option(campaign.label(encounter), partial(show, encounter), "Encounter")
    for entry_type in reversed(campaign.system.entry_types):  # A weapon comes before its skill.
        for entry in listed_entries(campaign, entry_type.kind):
            yield Option(campaign.label(entry), partial(show, entry), entry_type.noun.capitalize())
    for owner in (each.character for each in campaign.listings):
        for name in _own_things(owner):
            yield Option(name, partial(show, owner), f"Carried by {campaign.label(owner)}")


def _own_things(character: Character) -> list[str]:
    """What the armoury does not list: gear, and items with names of their own."""
    renamed = [item.changes["name"] for _, item in character.carried() if "name" in item.changes]
    return [*renamed, *(each.name for each in character.gear)]


def _commands(holder: QMenu | QMenuBar, title: str, menus: Mapping[QAction, QMenu]) -> Iterator[Option]:
    for action in holder.actions():
        text = _plain(action.text())
        if menu := menus.get(action):
            menu.aboutToShow.emit()  # Some menus fill themselves only then.
            yield from _commands(menu, text, menus)
        elif text and action.isEnabled():
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            yield Option(f"{title}: {text}", action.trigger, keys or "Command")


def _plain(text: str) -> str:
    return "&".join(part.replace("&", "") for part in text.split("&&"))
