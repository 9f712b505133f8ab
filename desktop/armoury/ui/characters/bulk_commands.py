"""What can be done to all the selected characters at once, each chosen from a pop-up list."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from armoury.campaign import bulk
from armoury.campaign.groups import tag_groups
from armoury.core.change import Change
from armoury.core.records import Armour, Character, Skill, Weapon
from armoury.core.wording import fold, name_order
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
        Picker(
            self._anchor,
            partial(self._entries, Weapon.kind),
            partial(self._make, bulk.rearm, instead=instead),
        )

    def rearmour(self) -> None:
        Picker(
            self._anchor,
            lambda: [Option("No armour", None), *self._entries(Armour.kind)],
            partial(self._make, bulk.rearmour),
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

    def _entries(self, kind: str) -> list[Option]:
        campaign = self._document.campaign
        describe = campaign.system.catalogue.describe
        return [Option(campaign.label(each), each, describe(each)) for each in listed_entries(campaign, kind)]

    def _make(self, use_case: Callable[..., Change], *arguments: Any, **options: Any) -> None:
        document = self._document

        def make() -> None:
            document.told.emit(
                document.make(use_case(document.campaign, self._selected(), *arguments, **options)).label
            )

        document.attempt(make)
