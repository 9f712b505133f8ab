"""Try one of the game's pieces with a crew, against a target."""

from armoury.campaign.groups import Group, Who
from armoury.core.catalogue import Trial
from armoury.ui.document import Document
from armoury.ui.matchups.explanation import ExplanationView
from armoury.ui.widgets.fields import ChoiceField, NumberField
from armoury.ui.widgets.forms import listed_entries
from armoury.ui.widgets.group_choice import GroupChoice
from armoury.ui.widgets.hex_rings import HexRings
from armoury.ui.widgets.layout import captioned, column, frame, label, row, styled
from armoury.ui.widgets.page import Page
from armoury.ui.widgets.panes import Panes


class TrialTab(Page):
    def __init__(self, document: Document, trial: Trial) -> None:
        super().__init__(document)
        self._trial = trial
        self.piece = ChoiceField("Piece", [], lambda _: self.refresh()).shrinkable()
        self.crew = GroupChoice(document, "Crew", (Who.EVERYONE, Who.PLAYERS, Who.NPCS))
        self.copies = NumberField(None, "Of each", 1, 50, lambda _: self.refresh())
        self.copies.setToolTip("Count each chosen character this many times, for a crew of like soldiers")
        self.target = ChoiceField("Target", [], lambda _: self.refresh()).shrinkable()
        self.reasons = styled(ExplanationView(), "side")
        self.picture = HexRings()
        self._caption = label(role="muted", wrap=True)
        controls = row(
            (captioned("Piece", self.piece), 2),
            (captioned("Crew", self.crew), 2),
            captioned("Of each", self.copies),
            (captioned("Target", self.target), 2),
        )
        left = frame(column(controls, (self.picture, 1), self._caption, margins=12), "paper")
        self.setLayout(column(Panes(document.place, "trial", (left, 850), (self.reasons, 440), growing=0)))
        self.crew.changed.connect(self.refresh)

    def refresh(self) -> None:
        campaign = self.document.campaign
        kind = campaign.system.piece_kind
        pieces, everyone = listed_entries(campaign, kind), Group(Who.EVERYONE).members(campaign)
        self.piece.offer_keeping([(campaign.label(each), each.id) for each in pieces])
        self.target.offer_keeping([(campaign.label(each), each.id) for each in everyone])
        if not pieces:
            self._caption.setText(f"Add a piece on the {kind.capitalize()} tab first.")
            self.picture.show_rings([], 1)
            self.reasons.explain(None)
            return
        crew = [campaign.profile(each.id) for each in self.crew.chosen.members(campaign)]
        target = campaign.profile(self.target.value) if everyone else None
        result = self._trial.result(
            campaign.records[kind][self.piece.value], crew * self.copies.value(), target
        )
        self.picture.show_rings(result.rings, result.deadly)
        self._caption.setText(result.caption)
        self.reasons.explain(result.explanation)
