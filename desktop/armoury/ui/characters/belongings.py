"""Money, gear and notes on a sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from armoury.campaign import gear, trade
from armoury.core.records import MOST_MONEY, MOST_OF_ONE_THING, Armour, Character, Entry, Gear, Stack, Weapon
from armoury.core.wording import dotted, fold
from armoury.ui.characters.equipment import Equipment, choose_taker, entry_options
from armoury.ui.characters.item_dialog import EntryDialog
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import LineField, NotesField, NumberField
from armoury.ui.widgets.how_many import HowMany
from armoury.ui.widgets.layout import button, label, row, styled, tip
from armoury.ui.widgets.more_button import MoreButton
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px


class GearRow(QWidget):
    def __init__(self, subject: Subject, stack_id: str) -> None:
        super().__init__()
        self._subject = subject
        self._stack_id = stack_id
        document = subject.document
        self.name = styled(LineField(document, "Gear", partial(self._set, "name")), "quiet")
        self.detail = ElidedLabel(role="small")
        self.count = NumberField(document, "Count", 0, MOST_OF_ONE_THING, partial(self._set, "count"))
        self.count.setFixedWidth(px(72))
        self.more = MoreButton("Give, sell or remove", self._commands)
        self.setLayout(row((self.name, 2), (self.detail, 3), self.count, self.more, spacing=4))

    def show_stack(self, stack: Stack) -> None:
        entry = gear.entry_for(self._subject.campaign, stack)
        self.name.show_value(stack.name)
        self.count.show_value(stack.count)
        self.detail.setText(" ".join(entry.notes.split()) if entry else "")
        price = f"{trade.in_money(self._subject.campaign, entry.price)} each" if entry and entry.price else ""
        self.detail.setToolTip(tip(f"{price}\n{entry.notes}".strip() if entry else ""))

    @property
    def _stack(self) -> Stack:
        stack: Stack = next(each for each in self._subject.character.gear if each.id == self._stack_id)
        return stack

    def _set(self, key: str, value: object) -> None:
        self._subject.do(gear.edit, self._stack, {key: value})

    def _commands(self) -> MoreButton.Commands:
        subject = self._subject
        subject.document.settle()
        stack, entry = self._stack, gear.entry_for(subject.campaign, self._stack)
        commands: dict[str, Callable[[], object]] = {}
        if entry:
            commands["Edit in the Armoury…"] = lambda: EntryDialog(subject.document, entry, self).open()
        if stack.count:
            commands["Give To…"] = lambda: choose_taker(subject, self.more, self._give)
        if stack.count and entry and entry.price:
            commands["Sell…"] = partial(self._sell, entry.price)
        if stack.count > 1:
            commands["Split…"] = self._split
        return {**commands, "Remove": lambda: subject.do(gear.remove, stack)}

    def _give(self, taker: Character) -> None:
        stack = self._stack

        def give(count: int) -> None:
            self._subject.do(gear.give, stack, taker, count)

        if stack.count == 1:
            give(1)
        else:
            question = f"{stack.name}: give how many to {taker.name}?"
            HowMany(self, "Give", question, give, usual=stack.count, most=stack.count, outcome=self._kept)

    def _sell(self, price: int) -> None:
        subject, stack = self._subject, self._stack
        HowMany(
            self,
            "Sell",
            f"{stack.name}: sell how many, at half price?",
            lambda count: subject.do(trade.sell_gear, stack, count),
            usual=stack.count,
            most=stack.count,
            outcome=lambda count: f"for {trade.in_money(subject.campaign, trade.resale(price, count))}",
        )

    def _split(self) -> None:
        stack = self._stack
        HowMany(
            self,
            "Split",
            f"{stack.name}: how many go into the new stack?",
            lambda count: self._subject.do(gear.split, stack, count),
            usual=stack.count // 2,
            most=stack.count - 1,
            outcome=self._kept,
        )

    def _kept(self, count: int) -> str:
        return f"leaving {self._stack.count - count:,}"


class GearList(Equipment):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "gear", "money")
        self.rows = Rows(lambda stack_id: GearRow(subject, stack_id), "No gear yet.")
        self.money = NumberField(subject.document, "Money", 0, MOST_MONEY, subject.setter("money"))
        self.money.setFixedWidth(px(104))
        self._currency = label(role="muted")
        self._currency.setContentsMargins(0, 0, px(12), 0)
        buy = button("Buy…", lambda: Picker(buy, self._wares, self._buy), "link")
        add = button("+ Add gear", lambda: Picker(add, self._gear, self._add, new_noun="gear"), "link")
        self.arrange(self.rows, title="Money and gear", tools=[self.money, self._currency, buy, add])

    def refresh(self) -> None:
        character = self.subject.character
        self.money.show_value(character.money)
        currency = self.subject.campaign.settings.currency
        self._currency.setText(self.fontMetrics().elidedText(currency, Qt.TextElideMode.ElideRight, px(90)))
        for line, stack in zip(
            self.rows.keep([each.id for each in character.gear]), character.gear, strict=True
        ):
            line.show_stack(stack)

    def _gear(self) -> list[Option]:
        options = entry_options(self.subject.campaign, Gear.kind)
        return [Option(each.text, each.text, " ".join(each.value.notes.split())) for each in options]

    def _add(self, name: str) -> None:
        self.subject.do(gear.add, name)
        if stack := next(
            (each for each in self.subject.character.gear if fold(each.name) == fold(name)), None
        ):
            self.rows.rows[stack.id].count.setFocus()

    def _wares(self) -> list[Option]:
        campaign, money = self.subject.campaign, self.subject.character.money
        return [
            each._replace(
                detail=dotted(
                    each.value.price > money and "too dear", trade.in_money(campaign, each.value.price)
                )
            )
            for kind in (Gear.kind, Weapon.kind, Armour.kind)
            for each in entry_options(campaign, kind)
            if each.value.price
        ]

    def _buy(self, entry: Entry) -> None:
        subject = self.subject
        money = subject.character.money
        most = min(money // entry.price, MOST_OF_ONE_THING)
        if not isinstance(entry, Gear) or most < 2:
            subject.do(trade.buy, entry)
            if most:
                self.offer_training(entry)
            return

        def outcome(count: int) -> str:
            cost = entry.price * count
            return f"for {trade.in_money(subject.campaign, cost)}, leaving {money - cost:,}"

        buy = partial(subject.do, trade.buy, entry)
        HowMany(self, "Buy", f"{entry.name}: buy how many?", buy, usual=1, most=most, outcome=outcome)


class AllNotes(QWidget):
    """The GM's notes stay out of sight until there are some, or they are asked for."""

    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        self._asked_for = ""
        self._add = button("+ GM-only notes", self._start, "link")
        self._secret = _Notes(subject, "gm_notes", "GM-only notes")
        self.setLayout(row(_Notes(subject, "notes", "Notes", self._add), self._secret, spacing=20))
        subject.shown.connect(self._refresh)

    def _start(self) -> None:
        self._asked_for = self._subject.id
        self._refresh()
        self._secret.text.setFocus()

    def _refresh(self) -> None:
        if self._subject.character.gm_notes:
            self._asked_for = self._subject.id  # Or deleting the last letter would take the field away.
        self._secret.setVisible(self._asked_for == self._subject.id)
        self._add.setHidden(self._asked_for == self._subject.id)


class _Notes(Section):
    def __init__(self, subject: Subject, key: str, title: str, *tools: QWidget) -> None:
        super().__init__(subject, key)
        self._key = key
        self.text = NotesField(subject.document, title, subject.setter(key, title.replace("Notes", "notes")))
        self.text.setFixedHeight(px(120))
        self.arrange(self.text, title=title, tools=tools, spacing=6)

    def refresh(self) -> None:
        self.text.show_value(getattr(self.subject.character, self._key))
