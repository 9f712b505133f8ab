"""The loot of a fight, and who gets each thing."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from armoury.campaign.loot import MONEY, SHARED, Handout, Loot, proceeds
from armoury.campaign.trade import in_money
from armoury.core.campaign import Campaign
from armoury.core.records import Character
from armoury.core.wording import capitalised, listed
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import ChoiceField, NumberField
from armoury.ui.widgets.layout import STRETCH, button, column, label, row, tip
from armoury.ui.zoom import px

_LEFT = ""


class _Lot(QWidget):
    """Some of one thing, all going the same way."""

    def __init__(self, table: "LootTable", loot: Loot, amount: int) -> None:
        super().__init__()
        self.loot = loot
        name = capitalised(loot.name)
        self.amount = NumberField(None, f"{name}: how many", 1, amount, lambda _: table.balance(self))
        self.amount.show_value(amount)
        self.amount.setKeyboardTracking(False)
        self.amount.setFixedWidth(px(76))
        selling = [("Share out", SHARED)] if loot.kind == MONEY else [("Sell", SHARED)] if loot.price else []
        takers = [(each.name, each.id) for each in table.party]
        self.to = ChoiceField(
            f"{name}: to", [("Leave", _LEFT), *selling, *takers], lambda _: table.show_total()
        )
        self.to.show_value(loot.holder)
        self.to.setFixedWidth(px(160))
        self.worth = label(role="small")
        title = ElidedLabel(name)
        title.setToolTip(
            tip(f"From {listed(list(dict.fromkeys(each.owner.name for each in loot.finds)), most=6)}")
        )
        self.setLayout(row((title, 1), self.worth, self.amount, self.to, spacing=6))
        self.amount.setEnabled(amount > 1)


class LootTable(QWidget):
    """Lowering a lot's amount splits it, so that one thing can go to several people."""

    def __init__(self, campaign: Campaign, loot: Sequence[Loot], party: Sequence[Character]) -> None:
        super().__init__()
        self.party = party
        self._campaign = campaign
        self._lots = [_Lot(self, each, each.count) for each in loot]
        self._total = label(role="muted", wrap=True)
        self._column = column(*self._lots, spacing=3)
        self.setLayout(
            column(
                self._column,
                row((self._total, 1), STRETCH, button("Sell the Rest", self._sell_the_rest, "link")),
            )
        )
        self.show_total()

    @property
    def handouts(self) -> list[Handout]:
        return [
            Handout(each.loot, each.amount.value(), each.to.value) for each in self._lots if each.to.value
        ]

    def balance(self, changed: _Lot) -> None:
        """Whatever the lots above do not take is in the one below."""
        alike = [each for each in self._lots if each.loot is changed.loot]
        kept = alike.index(changed) + 1
        for stale in alike[kept:]:
            self._lots.remove(stale)
            self._column.removeWidget(stale)
            stale.hide()
            stale.deleteLater()
        if rest := changed.loot.count - sum(each.amount.value() for each in alike[:kept]):
            place = self._lots.index(changed) + 1
            self._lots.insert(place, _Lot(self, changed.loot, rest))
            self._column.insertWidget(place, self._lots[place])
        self.show_total()

    def show_total(self) -> None:
        for lot in self._lots:
            lot.worth.setText(f"sells for {lot.loot.brings(lot.amount.value()):,}" if lot.loot.price else "")
        total = proceeds(self.handouts)
        self._total.setText(f"The party shares {in_money(self._campaign, total)}." if total else "")

    def _sell_the_rest(self) -> None:
        for lot in self._lots:
            if not lot.to.value and (lot.loot.price or lot.loot.kind == MONEY):
                lot.to.show_value(SHARED)
        self.show_total()
