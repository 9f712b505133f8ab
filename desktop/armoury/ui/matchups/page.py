"""The heat map: attackers down, defenders across."""

from typing import NamedTuple, Self

from PySide6.QtCore import Signal

from armoury.campaign.comparing import best
from armoury.campaign.groups import Who
from armoury.core.matchup import Matchup
from armoury.core.profile import Profile
from armoury.core.records import Character
from armoury.ui.document import Document
from armoury.ui.matchups.attack_list import AttackList, Title, attack_lines
from armoury.ui.matchups.cell import matchup_cell
from armoury.ui.matchups.explanation import ExplanationView
from armoury.ui.matchups.legend import Legend
from armoury.ui.widgets.fields import FlagField
from armoury.ui.widgets.forms import SituationBar
from armoury.ui.widgets.group_choice import GroupChoice
from armoury.ui.widgets.heat_grid import HeatCell, HeatGrid, HeatHeading
from armoury.ui.widgets.layout import STRETCH, button, column, frame, icon_button, label, row, rule, styled
from armoury.ui.widgets.page import Page
from armoury.ui.widgets.panes import Folding, Panes


class _Row(NamedTuple):
    attacker: Character
    weapon_id: str
    """Empty for the best of the attacker's weapons."""


class MatchupsPage(Page):
    topic = "window.md#matchups"
    duel_requested = Signal(str, str, object)
    """The two characters' ids, and the situation."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        system = document.campaign.system
        self._rows: list[_Row] = []
        self._columns: list[Character] = []
        self.attackers = GroupChoice(document, "Attackers", (Who.PLAYERS, Who.NPCS, Who.EVERYONE))
        self.defenders = GroupChoice(document, "Defenders", (Who.NPCS, Who.PLAYERS, Who.EVERYONE))
        self.situation = SituationBar(document, system.situation)
        self.every_weapon = FlagField("Every weapon", lambda _: self.refresh())
        self.every_weapon.setToolTip("A row for each weapon, instead of each attacker's best")
        self.with_dead = FlagField("The dead too", lambda _: self.refresh())
        self.grid = HeatGrid("Matchups", row_height=54, least_width=92, heading_width=148)
        self.grid.empty_text = (
            "There is no one to compare. Choose attackers and defenders above,\n"
            "or add players and NPCs on the Characters page."
        )
        self.reasons = styled(ExplanationView(), "side")
        self.attacks = styled(AttackList(self.reasons), "side")
        self._fight = button("Fight It Out", self._start_fight, "primary")
        self._fight.setToolTip("Start a fight between these two (Enter)")

        sides = row(
            label("Attackers", "muted"),
            self.attackers,
            icon_button("arrow-left-right", "Swap attackers and defenders", self._swap),
            label("Defenders", "muted"),
            self.defenders,
        )
        controls = row(
            Folding(sides, row(self.situation, self.every_weapon, self.with_dead)), margins=(12, 8, 12, 8)
        )
        key = row(
            label(system.threat.legend, "small"),
            Legend(system.threat.hottest),
            STRETCH,
            self._fight,
            margins=(12, 2, 12, 6),
        )
        top = frame(column(self.grid, key, spacing=2), "paper")
        detail = Panes(document.place, "matchup detail", (self.attacks, 380), (self.reasons, 900), growing=1)
        body = Panes(document.place, "heat map", (top, 436), (detail, 220), growing=0, upright=True)
        self.setLayout(column(controls, rule(), (body, 1), spacing=0))

        for changed in (self.attackers.changed, self.defenders.changed, self.situation.changed):
            changed.connect(self.refresh)
        self.grid.picked.connect(self._show_pair)
        self.grid.opened.connect(self._start_fight)
        self.attacks.opened.connect(self._start_fight)
        self.setFocusProxy(self.grid)

    def carry_on_from(self, old: Self) -> None:
        self.situation.show_value(old.situation.value)
        self.every_weapon.show_value(old.every_weapon.isChecked())
        self.with_dead.show_value(old.with_dead.isChecked())
        self.refresh()
        self.grid.go_to(old.grid.place)

    def refresh(self) -> None:
        campaign, with_dead = self.document.campaign, self.with_dead.isChecked()
        self._rows, headings = [], []
        for attacker in self.attackers.chosen.members(campaign, with_dead=with_dead):
            weapons = campaign.profile(attacker.id).weapons if self.every_weapon.isChecked() else ()
            for weapon_id, detail in [(each.id, each.label) for each in weapons] or [("", "")]:
                self._rows.append(_Row(attacker, weapon_id))
                headings.append(HeatHeading(f"{attacker.id} {weapon_id}", self._name(attacker), detail))
        self._columns = self.defenders.chosen.members(campaign, with_dead=with_dead)
        columns = [HeatHeading(each.id, self._name(each), campaign.worn_by(each)) for each in self._columns]
        self.grid.show_cells(headings, columns, self._cell)

    def _name(self, character: Character) -> str:
        return self.document.campaign.label(character) + (" †" if character.is_dead else "")

    def _pair(self, down: int, across: int) -> tuple[Profile, Profile]:
        profile = self.document.campaign.profile
        return profile(self._rows[down].attacker.id), profile(self._columns[across].id)

    def _best(self, down: int, across: int) -> Matchup | None:
        matchups = self.document.campaign.system.matchups(*self._pair(down, across), self.situation.value)
        return best(each for each in matchups if self._rows[down].weapon_id in ("", each.weapon.id))

    def _cell(self, down: int, across: int) -> HeatCell | None:
        attacker, defender = self._pair(down, across)
        if attacker is defender:
            return None
        return matchup_cell(
            self.document.campaign, attacker, defender, self.situation.value, self._best(down, across)
        )

    def _show_pair(self) -> None:
        place, campaign, situation = self.grid.place, self.document.campaign, self.situation.value
        self._fight.setEnabled(place is not None)
        if not place:
            self.attacks.show_lines([])
            return
        attacker, defender = self._pair(*place)
        self.situation.offer_switches([attacker, defender])
        lines = [
            Title(f"On {defender.label}", defender.summary()),
            *attack_lines(campaign, attacker, defender, situation),
        ]
        if attacker is not defender:
            lines.append(Title("In return", attacker.summary()))
            lines += attack_lines(campaign, defender, attacker, situation, in_return=True)
        self.attacks.select([])
        self.attacks.show_lines(lines, preferring=self._best(*place))

    def _swap(self) -> None:
        attackers, defenders = self.attackers.chosen, self.defenders.chosen
        self.attackers.choose(defenders)
        self.defenders.choose(attackers)

    def _start_fight(self) -> None:
        if self.grid.place:
            attacker, defender = self._pair(*self.grid.place)
            self.duel_requested.emit(attacker.character.id, defender.character.id, self.situation.value)
