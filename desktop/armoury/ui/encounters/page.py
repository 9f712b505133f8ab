"""The Encounters page: the list, the open encounter, and its forecast, matchups and map."""

from collections.abc import Container
from typing import Self

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStackedWidget

from armoury.campaign import editing
from armoury.campaign.aftermath import kept_fights, last_played
from armoury.campaign.groups import Group, Who, without_mounts
from armoury.core.change import Change
from armoury.core.encounter import USUAL_BREAKING_POINT, Encounter
from armoury.core.wording import name_order
from armoury.ui.document import Document
from armoury.ui.encounters.balance_dialog import BalanceDialog
from armoury.ui.encounters.editor import Editor
from armoury.ui.encounters.forecast_panel import ForecastPanel
from armoury.ui.encounters.grid import EncounterGrid, two_camps
from armoury.ui.encounters.map_editor import MapEditor
from armoury.ui.widgets.layout import (
    STRETCH,
    button,
    column,
    frame,
    icon_button,
    label,
    row,
    rule,
    scrolling,
    styled,
    tabs,
)
from armoury.ui.widgets.page import Page
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import sized, write_two_lines
from armoury.ui.widgets.panes import Panes, PanesOrTabs
from armoury.ui.zoom import px


class _List(PaintedList[Encounter]):
    played: Container[str] = ()

    def text_of(self, value: Encounter) -> str:
        return value.name

    def paint_row(self, painter: QPainter, box: QRect, value: Encounter) -> None:
        sizes = " against ".join(str(sum(member.count for member in side.members)) for side in value.sides)
        facts = {sizes: True, "map": value.map, "played": value.id in self.played}
        detail = " · ".join(text for text, holds in facts.items() if holds)
        write_two_lines(painter, box, value.name, sized(self.font(), bold=True), detail)


class EncountersPage(Page):
    topic = "encounters.md#planning"
    fight_requested = Signal(object)
    print_requested = Signal(list, list)
    """The ids of those to print, and of their foes."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._id = document.place.word("encounter")
        self.list = styled(_List("Encounters", 44), "side")
        self.editor, self.forecast, self.grid = Editor(document), ForecastPanel(document), EncounterGrid()
        self._for_one = [
            icon_button("copy", "Duplicate", self._duplicate),
            icon_button("trash-2", "Delete", self._delete),
        ]
        self.map = MapEditor(document)
        outlook = self._outlook = tabs("Forecast, matchups or map")
        outlook.addTab(self.forecast, "Forecast")
        outlook.addTab(self.grid, "Matchups")
        outlook.addTab(self.map, "Map")
        foot = row(
            button("Print Its Cards…", self._print),
            STRETCH,
            button("Start the Fight", self._fight, "primary"),
            margins=8,
        )
        self._played = label(role="muted", wrap=True)
        self._played.setContentsMargins(14, 8, 14, 0)
        plan = frame(column(scrolling(self.editor), rule(), self._played, foot, spacing=0), "paper")
        plan.setMinimumWidth(px(400))
        outlook.setMinimumWidth(px(440))
        hint = label("Plan a fight, and see how it will go before anyone rolls.", "muted")
        self._body = QStackedWidget()
        self._body.addWidget(
            frame(
                row(
                    STRETCH,
                    column(STRETCH, hint, button("Add an Encounter", self._add, "primary"), STRETCH),
                    STRETCH,
                ),
                "paper",
            )
        )
        halves = Panes(document.place, "encounter", (plan, 460), (outlook, 620), growing=1)
        self._body.addWidget(PanesOrTabs(halves, ("Plan", "Odds and Map")))
        tools = row(
            icon_button("plus", "New Encounter", self._add), *self._for_one, STRETCH, spacing=2, margins=10
        )
        side = frame(column(self.list, rule(), tools, spacing=0, margins=(0, 6, 0, 0)))
        self.setLayout(
            column(Panes(document.place, "encounters", (side, 200), (self._body, 1090), growing=1))
        )
        self.list.setMinimumWidth(px(170))
        self.list.picked.connect(self._picked)
        self.editor.balance_requested.connect(self._balance)
        self.forecast.balance_requested.connect(self._balance)
        self.editor.map_added.connect(self._turn_to_the_map)
        outlook.currentChanged.connect(self._show_map)
        self.setFocusProxy(self.list)
        self.add_duplicate_and_delete_keys(self._duplicate, self._delete, self.list)

    def refresh(self) -> None:
        campaign = self.document.campaign
        encounters = sorted(campaign.of(Encounter).values(), key=lambda each: name_order(each.name))
        number = next((at for at, each in enumerate(encounters) if each.id == self._id), 0)
        self.list.played = {each.encounter for _, each in kept_fights(campaign)}
        self.list.show_rows(encounters, [number] if encounters else [])
        self._body.setCurrentIndex(bool(encounters))
        for tool in self._for_one:
            tool.setEnabled(bool(encounters))
        if encounters:
            self._id = encounters[number].id
            self.editor.show_encounter(encounters[number])
            self._played.setText(last_played(campaign, encounters[number]))
            self._played.setVisible(bool(self._played.text()))
            self._show_map()
            self.forecast.show_encounter(encounters[number])
            self.grid.show_encounter(campaign, encounters[number])

    def carry_on_from(self, old: Self) -> None:
        self._id = old._id
        self._outlook.setCurrentIndex(old._outlook.currentIndex())
        self.forecast.carry_on_from(old.forecast)

    def reveal(self, encounter: Encounter) -> None:
        self.document.settle()
        self._choose(encounter.id)
        self.refresh()

    def _choose(self, encounter_id: str) -> None:
        self._id = encounter_id
        self.document.place.remember("encounter", encounter_id)

    def _show_map(self) -> None:
        if not (encounter := self.list.current):
            return
        if self._outlook.currentWidget() is self.map:
            if encounter.map:
                self.map.show_encounter(encounter)
            else:
                self._outlook.setCurrentWidget(self.forecast)
        self._outlook.setTabVisible(self._outlook.indexOf(self.map), bool(encounter.map))

    def _turn_to_the_map(self) -> None:
        self._outlook.setCurrentWidget(self.map)
        self.map.view.setFocus(Qt.FocusReason.MouseFocusReason)

    def _picked(self) -> None:
        self.reveal(self.list.current or self.editor.encounter)

    def _add(self) -> None:
        """The party is on one side already, since it nearly always is."""
        self.document.settle()
        campaign = self.document.campaign
        players = Group(Who.PLAYERS).members(campaign)
        party = [{"character": each.id} for each in without_mounts(players)]
        sides = [{"name": "Party", "members": party}, {"name": "Foes", "flees_at": USUAL_BREAKING_POINT}]
        self._name_new(editing.add(campaign, Encounter.kind, {"sides": sides}))

    def _duplicate(self) -> None:
        self.document.settle()
        if self.list.rows:
            self._name_new(editing.duplicate(self.document.campaign, [self.editor.encounter]))

    def _name_new(self, change: Change) -> None:
        self._choose(change.added()[0].id)
        self.document.make(change)
        self.editor.name.start_typing()

    def _delete(self) -> None:
        self.document.settle()
        if self.list.rows:
            change = self.document.make(
                editing.delete_encounter(self.document.campaign, self.editor.encounter)
            )
            self.document.told.emit(f"{change.label}: done. Undo brings it back.")

    def _balance(self, side: int, place: int | None = None) -> None:
        self.document.settle()
        self.forecast.pause()
        dialog = BalanceDialog(self.document, self.forecast.plan, side, place, self)
        dialog.finished.connect(self.forecast.resume)
        dialog.open()

    def _fight(self) -> None:
        self.document.settle()
        self.fight_requested.emit(self.editor.encounter)

    def _print(self) -> None:
        """The NPCs' cards, against the players. With no NPCs in it, everyone's."""
        self.document.settle()
        characters = self.document.campaign.characters
        everyone = list(dict.fromkeys(id_ for camp in two_camps(self.editor.encounter) for id_ in camp))
        npcs = [id_ for id_ in everyone if not characters[id_].player]
        self.print_requested.emit(npcs or everyone, [id_ for id_ in everyone if npcs and id_ not in npcs])
