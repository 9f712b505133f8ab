"""The weapons and armour on a sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from armoury.campaign import bulk, equipment, trade
from armoury.core.campaign import Campaign
from armoury.core.items import Item, items
from armoury.core.records import Ability, Armour, Character, Entry, Weapon
from armoury.core.wording import counted, dotted, name_order
from armoury.ui.characters.armour_strip import ArmourStrip, StripHeadings
from armoury.ui.characters.item_dialog import EntryDialog, ItemDialog
from armoury.ui.characters.parts import InputView
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.characters.training import offer_training
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import FlagField
from armoury.ui.widgets.forms import listed_entries
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import STRETCH, button, column, frame, label, row, tip
from armoury.ui.widgets.more_button import MORE_WIDTH, MoreButton
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px


def choose_taker(subject: Subject, anchor: QWidget, give: Callable[[Character], object]) -> None:
    options = character_options(subject.campaign, [subject.id])
    Picker(anchor, lambda: options, lambda id_: give(subject.campaign.characters[id_]))


def entry_options(campaign: Campaign, kind: str) -> list[Option]:
    describe = campaign.system.catalogue.describe
    return [
        Option(campaign.label(each), each, each.summary if isinstance(each, Ability) else describe(each))
        for each in listed_entries(campaign, kind)
    ]


class ItemRow(QWidget):
    def __init__(
        self, subject: Subject, ready: str, on_ready: Callable[[str, bool], object], *beside: QWidget
    ) -> None:
        """`ready` names the tick box, which says whether the item is in use or only carried."""
        super().__init__()
        self._subject = subject
        self._item_id = ""
        self.ready = FlagField(ready, lambda ticked: on_ready(self._item_id, ticked), show_name=False)
        self.ready.setToolTip(ready)
        self.name, self.detail = ElidedLabel(role="strong"), ElidedLabel(role="small")
        self.more = MoreButton("Edit, give or remove", self._commands)
        text = column(self.name, self.detail, spacing=0)
        self.setLayout(row(self.ready, (text, 1), *beside, self.more, spacing=4))

    def show_item(self, item: Item[Any], ready: bool, detail: str) -> None:
        self._item_id = item.id
        self.ready.show_value(ready)
        self.name.setText(item.label)
        self.detail.setText(detail)
        origin = f"{item.entry.name}, changed on this copy" if item.stats is not item.entry else ""
        self.setToolTip(tip("\n".join(filter(None, (item.label, origin, detail, item.stats.notes)))))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._edit()

    def _commands(self) -> MoreButton.Commands:
        subject, item_id = self._subject, self._item_id
        commands: dict[str, Callable[[], object]] = {
            "Edit This Copy…": self._edit,
            "Give To…": lambda: choose_taker(
                subject, self.more, lambda taker: subject.do(equipment.give, item_id, taker)
            ),
        }
        if price := equipment.stats_of(subject.campaign, subject.character, item_id).price:
            proceeds = trade.in_money(subject.campaign, trade.resale(price))
            commands[f"Sell for {proceeds}"] = lambda: subject.do(trade.sell, item_id)
        return {**commands, "Remove": lambda: subject.do(equipment.remove, item_id)}

    def _edit(self) -> None:
        ItemDialog(self._subject, self._item_id, self).open()


class WeaponRow(ItemRow):
    def __init__(self, subject: Subject) -> None:
        strip = ArmourStrip()
        super().__init__(
            subject, "In hand", lambda item_id, held: subject.do(equipment.stow, item_id, not held), strip
        )
        self.strip = strip


class Equipment(Section):
    """A section whose things come from the armoury."""

    def add_button(self, entry_type: type[Entry]) -> QWidget:
        def choose() -> None:
            options = entry_options(self.subject.campaign, entry_type.kind)
            Picker(add, lambda: options, partial(self._take, entry_type.kind), new_noun=entry_type.noun)

        add = button(f"+ Add {entry_type.noun}", choose, "link")
        return add

    def offer_training(self, entry: Entry) -> None:
        subject = self.subject
        if any(item.base == entry.id for _, item in subject.character.carried()):
            lessons = bulk.lessons(subject.campaign, [subject.character], entry, instead=False)
            offer_training(self, subject.document, lessons)

    def _take(self, kind: str, chosen: Entry | str) -> None:
        """A name makes a new entry, and opens it to be filled in."""
        subject = self.subject
        if isinstance(chosen, Entry):
            subject.do(equipment.take, chosen)
            self.offer_training(chosen)
            return
        known = subject.campaign.records[kind]
        subject.do(equipment.take_new, kind, chosen)
        if made := [each for id_, each in subject.campaign.records[kind].items() if id_ not in known]:
            dialog = EntryDialog(subject.document, cast(Entry, made[0]), self)
            dialog.accepted.connect(lambda: self.offer_training(dialog.entry))
            dialog.open()


class Weapons(Equipment):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "weapons")
        self._headings = StripHeadings()
        self._heading_row = frame(
            row(
                label("In hand", "small"),
                STRETCH,
                label("Against armour:", "small"),
                self._headings,
                spacing=4,
            )
        )
        self._heading_row.setContentsMargins(0, 0, px(MORE_WIDTH) + 4, 0)
        self.rows = Rows(lambda _: WeaponRow(subject), "No weapons yet.", spacing=3)
        tools = [self.add_button(Weapon)]
        self.arrange(self._heading_row, self.rows, title="Weapons", tools=tools, spacing=2)

    def refresh(self) -> None:
        campaign, weapons = self.subject.campaign, self.subject.profile.weapons
        system = campaign.system
        self._heading_row.setVisible(bool(weapons))
        self._headings.show_titles([each.title for each in system.armour_columns(campaign)])
        for line, item in zip(self.rows.keep_count(len(weapons)), weapons, strict=True):
            detail = self.subject.sheet.weapons.detail(self.subject.profile, item)
            left = self.subject.profile.ammunition_for(item)
            shots = left is not None and counted(left, "shot")
            line.show_item(item, not item.stowed, dotted(detail, shots, item.stowed and "stowed"))
            line.strip.show_results(
                system.against_armour(campaign, item, system.chart_options(), self.subject.profile)
            )


class Armours(Equipment):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "armour")
        tools = [InputView(subject, each, beside=True) for each in subject.sheet.with_armour]
        self.rows = Rows(
            lambda _: ItemRow(
                subject, "Worn", lambda item_id, worn: subject.do(equipment.wear, item_id, worn)
            ),
            "No armour.",
        )
        self.arrange(self.rows, title="Armour", tools=[*tools, self.add_button(Armour)])

    def refresh(self) -> None:
        campaign, character = self.subject.campaign, self.subject.character
        carried = [item for kind, item in character.carried() if kind == Armour.kind]
        describe = campaign.system.catalogue.describe
        suits = sorted(
            items(campaign.of(Armour), carried), key=lambda item: (name_order(item.stats.name), item.id)
        )
        for line, item in zip(self.rows.keep_count(len(suits)), suits, strict=True):
            worn = character.armour is not None and character.armour.id == item.id
            line.show_item(item, worn, f"{describe(item.stats)} · {'worn' if worn else 'carried, not worn'}")
