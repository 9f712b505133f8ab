"""What should I raise or buy? Every purchase with its price, ranked by what it does to the odds."""

from collections.abc import Iterator
from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from armoury.campaign import advice, trade
from armoury.campaign.advice import MOST_FOES, Purchase
from armoury.campaign.groups import Who
from armoury.core.errors import InputError
from armoury.core.records import Ability
from armoury.core.wording import dotted, percent, searchable
from armoury.exchange.templates import every_template
from armoury.ui.document import Document
from armoury.ui.theme import colours
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField, FlagField
from armoury.ui.widgets.group_choice import GroupChoice
from armoury.ui.widgets.layout import button, captioned, column, label, row, styled, tip
from armoury.ui.widgets.painting import RIGHT
from armoury.ui.widgets.picker import search_box
from armoury.ui.zoom import px

_SECONDS_AT_A_TIME = 0.02
_RANKINGS = [("Attack and defence", (1, 1)), ("Attack", (1, 0)), ("Defence", (0, 1))]
"""With the weight that each gives to the two gains."""
_COLUMN_WIDTHS = {"Step": 290, "Price": 110, "Attack": 70, "Defence": 75}


class AdviceDialog(Dialog):
    """The odds are worked out a little at a time, between the window's other work."""

    def __init__(self, document: Document, character_id: str, parent: QWidget) -> None:
        super().__init__(
            parent, "What Should I Raise or Buy?", "between-fights.md#what-should-i-raise-or-buy"
        )
        self.delete_when_closed()
        self.warn_when_unsaved(document)
        self._document = document
        self._id = character_id
        self._purchases: list[Purchase] = []
        self._listed: list[Purchase] = []
        self._gains: dict[Purchase, tuple[float, float]] = {}
        self._work: Iterator[None] = iter(())
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._work_a_little)

        self._means, self._now, self._remark = (
            label(role="figure", wrap=True),
            label(role="muted", wrap=True),
            label(wrap=True),
        )
        self.foes = GroupChoice(document, "Against", (Who.OTHER_SIDE, Who.NPCS, Who.PLAYERS, Who.CHOSEN))
        self._ranking = ChoiceField("Rank by", _RANKINGS, self._list)
        self._search = search_box("Search")
        self._everything = FlagField("Show what costs too much", self._list)
        self.table = self._make_table()
        self._buy = button("Buy", self._buy_current, "primary")
        self._buy.setDefault(True)
        choices = row(
            captioned("Against", self.foes),
            captioned("Rank by", self._ranking),
            (captioned("Search", self._search), 1),
        )
        foot = row(self._everything, (self._remark, 1), button("Close", self.reject), self._buy, spacing=12)
        self.lay_out(column(self._means, choices, self._now, (self.table, 1), foot, margins=16), 760, 560)
        self.foes.changed.connect(self._start)
        self._search.textChanged.connect(self._list)
        self.table.currentItemChanged.connect(self._show_current)
        self._start()
        self._everything.show_value(not any(each.is_affordable for each in self._purchases))
        self._list()
        self.table.setFocus()

    @property
    def is_working(self) -> bool:
        return self._timer.isActive()

    def done(self, result: int) -> None:
        self._timer.stop()
        super().done(result)

    def _make_table(self) -> QTreeWidget:
        table = QTreeWidget()
        table.setRootIsDecorated(False)
        table.setAlternatingRowColors(True)
        table.setAccessibleName("Purchases")
        table.setHeaderLabels(["What", *_COLUMN_WIDTHS])
        header = styled(table.header(), "columns")
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for number, width in enumerate(_COLUMN_WIDTHS.values(), 1):
            table.setColumnWidth(number, px(width))
        _align_figures(table.headerItem())
        return table

    def _start(self) -> None:
        campaign = self._document.campaign
        character = campaign.characters[self._id]
        money = trade.in_money(campaign, character.money)
        self._means.setText(f"{character.name} has {character.experience:,} experience and {money}")
        self._purchases = sorted(
            advice.purchases(campaign, character), key=lambda each: not each.is_affordable
        )
        self._gains = {}
        self._work = self._try_each()
        self._timer.start()
        self._list()

    def _try_each(self) -> Iterator[None]:
        campaign = self._document.campaign
        character, threat = campaign.characters[self._id], campaign.system.threat
        foes = advice.foes_of(campaign, character, self.foes.chosen)
        if foes:
            first = "the first " if len(foes) == MOST_FOES else ""
            against = foes[0].label if len(foes) == 1 else f"{first}{len(foes)} foes, on average"
        else:
            foes = every_template(campaign)
            against = f"the game's {len(foes)} ready-made NPCs, for want of foes"
        now = advice.threats(campaign, character, foes)
        extra = ", counting extra attacks" if now.counts_extra_attacks else ""
        self._now.setText(
            f"Against {against}: {percent(now.dealt, 1)} {threat.short} with the best attack, and "
            f"{percent(now.taken, 1)} in return{extra}. "
            "The last two columns show how much better each would get."
        )
        for purchase in self._purchases:
            yield
            self._gains[purchase] = advice.threats(campaign, purchase.sheet(), foes).gains_on(now)

    def _work_a_little(self) -> None:
        until = monotonic() + _SECONDS_AT_A_TIME
        for _ in self._work:
            if monotonic() > until:
                self._remark.setText(
                    f"Working out the odds: {percent(len(self._gains) / len(self._purchases))}"
                )
                return
        self._timer.stop()
        self._remark.clear()
        self._list(keeping_choice=self._listed.index(self._current) > 0 if self._current else False)

    @property
    def _current(self) -> Purchase | None:
        number = self.table.currentIndex().row()
        return self._listed[number] if 0 <= number < len(self._listed) else None

    def _list(self, _: object = None, *, keeping_choice: bool = False) -> None:
        chosen = self._current if keeping_choice else None
        for_attack, for_defence = self._ranking.value
        wanted = searchable(self._search.text())

        def worth(purchase: Purchase) -> float:
            attack, defence = self._gains.get(purchase, (0, 0))
            return round(float(for_attack * attack + for_defence * defence), 9)

        offered = (each for each in self._purchases if each.is_affordable or self._everything.isChecked())
        self.table.clear()
        self._listed = sorted(
            (each for each in offered if wanted in searchable(each.name)), key=worth, reverse=True
        )
        for purchase in self._listed:
            gains = map(_gain, self._gains.get(purchase, ()))
            item = QTreeWidgetItem(self.table, [purchase.name, purchase.detail, purchase.price, *gains])
            _align_figures(item)
            for ability in self._document.campaign.named(Ability, purchase.name):
                item.setText(1, dotted(purchase.detail, *map(str, ability.effects)))
                item.setToolTip(1, tip(f"{ability.summary}\n{ability.notes}"))
            if not purchase.is_affordable:
                item.setForeground(2, QColor(colours().warning))
            if purchase is (chosen or self._listed[0]):
                self.table.setCurrentItem(item)
        self._show_current()

    def _show_current(self) -> None:
        self._buy.setEnabled(bool(self._current and self._current.is_affordable))

    def _buy_current(self) -> None:
        assert self._current
        try:
            change = self._document.make(self._current.change())
        except InputError as error:
            self._remark.setText(str(error))
            return
        self._document.told.emit(f"{change.label}: done.")
        self._start()


def _align_figures(item: QTreeWidgetItem) -> None:
    for number in (2, 3, 4):
        item.setTextAlignment(number, RIGHT)


def _gain(amount: float) -> str:
    return f"{amount:+.1%}".replace("-", "−") if abs(amount) >= 0.0005 else "–"
