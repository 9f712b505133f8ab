"""Try a piece with a crew, against a target."""

from armoury.campaign.groups import Group, Who
from armoury.core.explained import Explained, Explanation, Figure
from armoury.core.wording import percent
from armoury.systems.mythmaster.artillery import Battery, ring_damage, rings
from armoury.systems.mythmaster.entries import Artillery, Kind
from armoury.systems.mythmaster.matchup import after_protection, best_defence, wins_ties
from armoury.systems.mythmaster.profile import Profile
from armoury.systems.mythmaster.rolls import Contest, Side, hit_chance
from armoury.ui.document import Document
from armoury.ui.games.mythmaster.blast import BlastPicture
from armoury.ui.matchups.explanation import ExplanationView
from armoury.ui.widgets.fields import ChoiceField, NumberField
from armoury.ui.widgets.forms import listed_entries
from armoury.ui.widgets.group_choice import GroupChoice
from armoury.ui.widgets.layout import captioned, column, frame, label, row, styled
from armoury.ui.widgets.page import Page
from armoury.ui.widgets.panes import Panes


class ArtilleryPanel(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.piece = ChoiceField("Piece", [], lambda _: self.refresh()).shrinkable()
        self.crew = GroupChoice(document, "Crew", (Who.EVERYONE, Who.PLAYERS, Who.NPCS))
        self.copies = NumberField(None, "Of each", 1, 50, lambda _: self.refresh())
        self.copies.setToolTip("Count each chosen character this many times, for a crew of like soldiers")
        self.target = ChoiceField("Target", [], lambda _: self.refresh()).shrinkable()
        self.reasons = styled(ExplanationView(), "side")
        self.picture = BlastPicture()
        self._caption = label(role="muted", wrap=True)
        controls = row(
            (captioned("Piece", self.piece), 2),
            (captioned("Crew", self.crew), 2),
            captioned("Of each", self.copies),
            (captioned("Target", self.target), 2),
        )
        left = frame(column(controls, (self.picture, 1), self._caption, margins=12), "paper")
        self.setLayout(
            column(Panes(document.place, "artillery", (left, 850), (self.reasons, 440), growing=0))
        )
        self.crew.changed.connect(self.refresh)

    def refresh(self) -> None:
        campaign = self.document.campaign
        pieces, everyone = listed_entries(campaign, Artillery.kind), Group(Who.EVERYONE).members(campaign)
        self.piece.offer_keeping([(campaign.label(each), each.id) for each in pieces])
        self.target.offer_keeping([(campaign.label(each), each.id) for each in everyone])
        if not pieces:
            self._caption.setText("Add a piece on the Artillery tab first.")
            self.picture.show_blast([], 1)
            self.reasons.explain(None)
            return
        piece = campaign.of(Artillery)[self.piece.value]
        hands = [_profile(self.document, each.id) for each in self.crew.chosen.members(campaign)]
        battery = Battery(piece, hands * self.copies.value())
        target = _profile(self.document, self.target.value) if everyone else None
        protection = target.protection.value if target else 0
        blows = [
            after_protection(Explained.start(ring_damage(piece, ring), "Blast"), protection)
            for ring in rings(piece)
        ]
        self.picture.show_blast(
            [each.value for each in blows], target.character.health if target else piece.damage
        )
        against = f"that {target.label} takes ({target.summary()})" if target else "before Protection"
        self._caption.setText(f"The damage {against} in each ring of hexes, if the shot beats their defence.")
        figures = [*battery.figures(), *_to_hit(battery, target), *_ring_figures(piece, blows)]
        self.reasons.explain(Explanation(piece.name, figures, []))


def _profile(document: Document, character_id: str) -> Profile:
    profile = document.campaign.profile(character_id)
    assert isinstance(profile, Profile)
    return profile


def _to_hit(battery: Battery, target: Profile | None) -> list[Figure]:
    if not (battery.can_fire and target):
        return []
    defences = target.defences_on_paper[Kind.READY]
    if not defences:
        return [Figure("To hit", "100%", "Unconscious")]
    side, ties = Side(battery.attack.value, trained=True), wins_ties(battery.crew[0], target)
    defence = best_defence(side, defences, ties)
    chance = hit_chance(Contest(side, defence.side, ties))
    return [Figure("To hit", percent(chance, 1), f"Against {defence.name}: {defence.roll.why()}")]


def _ring_figures(piece: Artillery, blows: list[Explained]) -> list[Figure]:
    effect = f", and {piece.effect}" if piece.effect else ""
    inner = Figure(
        f"Rings 0–{piece.radius}" if piece.radius else "Impact", blows[0].text + effect, blows[0].why()
    )
    outer = enumerate(blows[piece.radius + 1 :], piece.radius + 1)
    return [inner, *(Figure(f"Ring {ring}", blow.text, blow.why()) for ring, blow in outer)]
