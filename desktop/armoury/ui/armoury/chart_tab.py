"""Every weapon in the armoury against every armour."""

from collections.abc import Sequence
from functools import cache
from typing import Self

from armoury.core.items import unowned
from armoury.core.matchup import ArmourResult
from armoury.core.records import Weapon
from armoury.ui.document import Document
from armoury.ui.matchups.explanation import ExplanationView, in_words
from armoury.ui.widgets.forms import OptionsBar, listed_entries
from armoury.ui.widgets.heat_grid import HeatCell, HeatGrid, HeatHeading
from armoury.ui.widgets.layout import column, frame, label, row, styled
from armoury.ui.widgets.page import Page
from armoury.ui.widgets.painting import RIGHT
from armoury.ui.widgets.panes import Panes


class ChartTab(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._catalogue = document.campaign.system.catalogue
        self.options = OptionsBar(document, document.campaign.system.chart_options)
        self.grid = HeatGrid("Weapons against armour", row_height=54, least_width=120, heading_width=170)
        self.grid.empty_text = "The chart appears once the armoury has a weapon."
        self.reasons = styled(ExplanationView(), "side")
        caption = label(self._catalogue.chart_caption, "small", wrap=True)
        caption.setAlignment(RIGHT)
        controls = row(self.options, (caption, 1), margins=(12, 8, 12, 0))
        chart = frame(column(controls, self.grid, spacing=0), "paper")
        self.setLayout(column(Panes(document.place, "chart", (chart, 960), (self.reasons, 330), growing=0)))
        self.options.changed.connect(self.refresh)
        self.grid.picked.connect(self._explain)

    def carry_on_from(self, old: Self) -> None:
        self.options.show_value(old.options.value)
        self.refresh()
        self.grid.go_to(old.grid.place)

    def refresh(self) -> None:
        campaign, options = self.document.campaign, self.options.value
        weapons = listed_entries(campaign, Weapon.kind)

        @cache
        def results(down: int) -> Sequence[ArmourResult]:
            return campaign.system.against_armour(campaign, unowned(weapons[down]), options, None)

        self._results = results
        rows = [
            HeatHeading(each.id, campaign.label(each), self._catalogue.describe(each)) for each in weapons
        ]
        columns = [
            HeatHeading(title, title, examples)
            for title, examples in campaign.system.armour_columns(campaign)
        ]
        self.grid.show_cells(rows, columns, self._cell)

    def _cell(self, down: int, across: int) -> HeatCell:
        result = self._results(down)[across]
        lines = [
            result.headline,
            *(" · ".join(result.details[at : at + 2]) for at in (0, 2) if result.details[at:]),
        ]
        return HeatCell(lines, result.severity, lambda: in_words(result.explain()))

    def _explain(self) -> None:
        place = self.grid.place
        self.reasons.explain(self._results(place[0])[place[1]].explain() if place else None)
