"""What can be done to all the selected characters at once, each chosen from a pop-up list."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from armoury.campaign import bulk
from armoury.campaign.groups import tag_groups
from armoury.core.change import Change
from armoury.core.records import Armour, Character, Entry, Skill, Weapon
from armoury.core.wording import fold, name_order
from armoury.ui.characters.equipment import entry_options
from armoury.ui.characters.training import offer_training
from armoury.ui.document import Document
from armoury.ui.widgets.forms import listed_entries
from armoury.ui.widgets.picker import Option, Picker


class BulkCommands:
    def __init__(
        self, document: Document, selected: Callable[[], Sequence[Character]], anchor: QWidget
    ) -> None:
        self._document = document
        self._selected = selected
        self._anchor = anchor

    def tag(self) -> None:
        def everyone_has(tag: str) -> bool:
            return all(fold(tag) in map(fold, each.tags) for each in self._selected())

        def options() -> list[Option]:
            tags = [group.keys[0] for group in tag_groups(self._document.campaign)]
            return [Option(tag, tag, ticked=everyone_has(tag)) for tag in tags]

        Picker(
            self._anchor,
            options,
            lambda tag: self._make(bulk.tag, tag, on=not everyone_has(tag)),
            new_noun="tag",
        )

    def rearm(self, *, instead: bool) -> None:
        equip = partial(self._equip, partial(bulk.rearm, instead=instead), instead=instead)
        Picker(self._anchor, lambda: entry_options(self._document.campaign, Weapon.kind), equip)

    def rearmour(self) -> None:
        Picker(
            self._anchor,
            lambda: [Option("No armour", None), *entry_options(self._document.campaign, Armour.kind)],
            partial(self._equip, bulk.rearmour, instead=True),
        )

    def shift_skill(self, steps: int) -> None:
        known = sorted({name for each in self._selected() for name in each.skills}, key=name_order)
        others = [
            each.name
            for each in listed_entries(self._document.campaign, Skill.kind)
            if each.name not in known
        ]
        options = [Option(name, name) for name in known] + [
            Option(name, name, "untrained") for name in others
        ]
        Picker(self._anchor, lambda: options, lambda name: self._make(bulk.shift_skill, name, steps))

    def _equip(self, use_case: Callable[..., Change], entry: Entry | None, *, instead: bool) -> None:
        before, document = list(self._selected()), self._document
        self._make(use_case, entry)
        offer_training(
            self._anchor, document, bulk.lessons(document.campaign, before, entry, instead=instead)
        )

    def _make(self, use_case: Callable[..., Change], *arguments: Any, **options: Any) -> None:
        document = self._document

        def make() -> None:
            document.told.emit(
                document.make(use_case(document.campaign, self._selected(), *arguments, **options)).label
            )

        document.attempt(make)
