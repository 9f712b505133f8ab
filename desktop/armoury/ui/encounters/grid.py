"""An encounter's matchups: the first side against the rest, and back."""

from PySide6.QtWidgets import QFrame

from armoury.campaign.comparing import best
from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.ui.matchups.cell import matchup_cell
from armoury.ui.widgets.heat_grid import HeatCell, HeatGrid, HeatHeading
from armoury.ui.widgets.layout import column, label, styled


def two_camps(encounter: Encounter) -> tuple[list[str], list[str]]:
    """The character ids of the first side, and of all the others."""
    first, *others = ([member.character for member in side.members] for side in encounter.sides)
    return list(dict.fromkeys(first)), list(dict.fromkeys(id_ for ids in others for id_ in ids))


class EncounterGrid(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.grids = [
            HeatGrid(name, row_height=54, least_width=96, heading_width=130)
            for name in ("Attacking", "In return")
        ]
        self.grids[0].empty_text = "Put someone on each side."
        hint = label("Attackers down, defenders across. Rest the pointer on a cell for its reasons.", "small")
        styled(self, "paper").setLayout(column(*self.grids, hint, spacing=2, margins=(0, 0, 8, 6)))
        hint.setContentsMargins(12, 0, 0, 0)

    def show_encounter(self, campaign: Campaign, encounter: Encounter) -> None:
        ours, theirs = two_camps(encounter)
        _fill(self.grids[0], campaign, ours, theirs)
        _fill(self.grids[1], campaign, theirs, ours)


def _fill(grid: HeatGrid, campaign: Campaign, attackers: list[str], defenders: list[str]) -> None:
    situation, characters = campaign.system.situation(), campaign.characters

    def cell(down: int, across: int) -> HeatCell:
        pair = campaign.profile(attackers[down]), campaign.profile(defenders[across])
        return matchup_cell(campaign, *pair, situation, best(campaign.system.matchups(*pair, situation)))

    rows = [HeatHeading(id_, campaign.label(characters[id_])) for id_ in attackers]
    columns = [
        HeatHeading(id_, campaign.label(characters[id_]), campaign.worn_by(characters[id_]))
        for id_ in defenders
    ]
    grid.show_cells(rows, columns, cell)
