"""The Armoury page: a tab for each kind of entry, and the chart."""

from typing import Self, cast

from PySide6.QtCore import Signal

from armoury.core.records import Ability, Armour, Entry, Gear, Weapon
from armoury.ui.armoury.chart_tab import ChartTab
from armoury.ui.armoury.entries_tab import EntriesTab
from armoury.ui.armoury.trial_tab import TrialTab
from armoury.ui.document import Document
from armoury.ui.widgets.layout import column, tabs
from armoury.ui.widgets.page import Page

_FIRST = (Weapon.kind, Armour.kind, Gear.kind, Ability.kind)


class ArmouryPage(Page):
    topic = "window.md#armoury"
    record_requested = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.tabs = tabs("Kinds of entry")
        self._entries: dict[str, EntriesTab] = {}
        types = document.campaign.system.entry_types
        for entry_type in sorted(types, key=lambda each: [each.kind != kind for kind in _FIRST]):
            tab = self._entries[entry_type.kind] = EntriesTab(document, entry_type)
            tab.record_requested.connect(self.record_requested)
            self.tabs.addTab(tab, entry_type.kind.capitalize())
        self.tabs.addTab(ChartTab(document), "Weapons against armour")
        if trial := document.campaign.system.catalogue.trial:
            self.tabs.addTab(TrialTab(document, trial), trial.title)
        self.setLayout(column(self.tabs))
        self.setFocusProxy(self.tabs)
        titles = [self.tabs.tabText(number) for number in range(self.tabs.count())]
        if (last := document.place.word("armoury tab")) in titles:
            self.tabs.setCurrentIndex(titles.index(last))
        self.tabs.currentChanged.connect(
            lambda number: document.place.remember("armoury tab", titles[number])
        )

    def carry_on_from(self, old: Self) -> None:
        for number in range(self.tabs.count()):
            cast(Page, self.tabs.widget(number)).carry_on_from(cast(Page, old.tabs.widget(number)))

    def reveal(self, entry: Entry) -> None:
        self.tabs.setCurrentWidget(self._entries[entry.kind])
        self._entries[entry.kind].reveal(entry)

    def start_search(self) -> None:
        cast(Page, self.tabs.currentWidget()).start_search()
