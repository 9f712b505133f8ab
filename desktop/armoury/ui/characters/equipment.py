"""The weapons and armour on a sheet."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from armoury.campaign import equipment
from armoury.core.items import Item, items
from armoury.core.records import Armour, Character, Entry, Weapon
from armoury.core.wording import listed, name_order
from armoury.ui.characters.armour_strip import ArmourStrip, StripHeadings
from armoury.ui.characters.item_dialog import ItemDialog
from armoury.ui.characters.parts import InputView
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import FlagField
from armoury.ui.widgets.forms import listed_entries
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import STRETCH, button, column, frame, icon_button, label, row, tip
from armoury.ui.widgets.messages import ask
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px

_MENU_WIDTH = 26


def choose_taker(subject: Subject, anchor: QWidget, give: Callable[[Character], object]) -> None:
    options = character_options(subject.campaign, [subject.id])
    Picker(anchor, lambda: options, lambda id_: give(subject.campaign.characters[id_]))


def more_button(name: str, actions: dict[str, Callable[[], object]]) -> QWidget:
    def show_menu() -> None:
        menu.popup(more.mapToGlobal(more.rect().bottomLeft()))

    more = icon_button("ellipsis", name, show_menu)
    more.setFixedWidth(px(_MENU_WIDTH))
    menu = QMenu(more)
    for text, action in actions.items():
        menu.addAction(text, action)
    return more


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
        self.more = more_button(
            "Edit, give or remove",
            {
                "Edit This Copy…": self._edit,
                "Give To…": lambda: choose_taker(subject, self.more, self._give),
                "Remove": lambda: subject.do(equipment.remove, self._item_id),
            },
        )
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

    def _edit(self) -> None:
        ItemDialog(self._subject, self._item_id, self).open()

    def _give(self, taker: Character) -> None:
        self._subject.do(equipment.give, self._item_id, taker)


class WeaponRow(ItemRow):
    def __init__(self, subject: Subject) -> None:
        strip = ArmourStrip()
        super().__init__(
            subject, "In hand", lambda item_id, held: subject.do(equipment.stow, item_id, not held), strip
        )
        self.strip = strip


class _Equipment(Section):
    def add_button(self, kind: str, text: str) -> QWidget:
        def choose() -> None:
            campaign = self.subject.campaign
            describe = campaign.system.catalogue.describe
            options = [
                Option(campaign.label(each), each, describe(each)) for each in listed_entries(campaign, kind)
            ]
            Picker(add, lambda: options, self.take)

        add = button(text, choose, "link")
        return add

    def take(self, entry: Entry) -> None:
        """Then offer any skills that it calls for."""
        subject = self.subject
        subject.do(equipment.take, entry)
        missing = subject.sheet.training(subject.profile, entry)
        if not missing:
            return
        levels = listed(list(dict.fromkeys(map(str, missing.values()))))
        lack = f"{subject.character.name} lacks {listed(list(missing))}."
        answers = {f"Add {name}": {name: level} for name, level in missing.items()}
        if len(missing) > 1:
            answers["Add All"] = dict(missing)
        question = f"{lack} Add to the sheet, at {levels} to start with?"
        if answer := ask(self, "Add the Skill", question, list(answers), refusal="Leave Untrained"):
            subject.edit({"skills": {**subject.character.skills, **answers[answer]}}, "skills")


class Weapons(_Equipment):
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
        self._heading_row.setContentsMargins(0, 0, px(_MENU_WIDTH) + 4, 0)
        self.rows = Rows(lambda _: WeaponRow(subject), "No weapons yet.", spacing=3)
        tools = [self.add_button(Weapon.kind, "+ Add weapon")]
        self.arrange(self._heading_row, self.rows, title="Weapons", tools=tools, spacing=2)

    def refresh(self) -> None:
        campaign, weapons = self.subject.campaign, self.subject.profile.weapons
        system = campaign.system
        self._heading_row.setVisible(bool(weapons))
        self._headings.show_titles([each.title for each in system.armour_columns(campaign)])
        for line, item in zip(self.rows.keep_count(len(weapons)), weapons, strict=True):
            detail = self.subject.sheet.weapons.detail(self.subject.profile, item)
            line.show_item(item, not item.stowed, f"{detail} · stowed" if item.stowed else detail)
            line.strip.show_results(
                system.against_armour(campaign, item, system.chart_options(), self.subject.profile)
            )


class Armours(_Equipment):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "armour")
        tools = [InputView(subject, each, beside=True) for each in subject.sheet.with_armour]
        self.rows = Rows(
            lambda _: ItemRow(
                subject, "Worn", lambda item_id, worn: subject.do(equipment.wear, item_id, worn)
            ),
            "No armour.",
        )
        self.arrange(self.rows, title="Armour", tools=[*tools, self.add_button(Armour.kind, "+ Add armour")])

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
