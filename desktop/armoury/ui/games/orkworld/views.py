"""Orkworld's character sheet."""

from PySide6.QtWidgets import QLayout

from armoury.core.items import Item
from armoury.core.records import Entry
from armoury.core.wording import name_order, signed
from armoury.systems.orkworld.ladder import FAIR, Level
from armoury.systems.orkworld.records import (
    ATTRIBUTES,
    LEGENDARY_RANK,
    THRAKA_TRACK,
    Armour,
    Character,
    Weapon,
    rank_name,
)
from armoury.systems.orkworld.scales import Size
from armoury.ui.characters.belongings import page_of
from armoury.ui.characters.equipment import ArmourAndShield, Weapons
from armoury.ui.characters.identity import Figures, Identity
from armoury.ui.characters.subject import Subject
from armoury.ui.characters.traits import Skills, Traits
from armoury.ui.games.orkworld.body import InjuriesSection
from armoury.ui.games.orkworld.ladder import Ladder
from armoury.ui.games.views import GameViews
from armoury.ui.widgets.fields import ChoiceField
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, literal, row
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.zoom import px


class _Identity(Identity):
    def __init__(self, subject: Subject) -> None:
        zhoosha = button("", self._choose_zhoosha, "choice")
        zhoosha.setFixedWidth(px(120))
        ranks = [(rank_name(rank), rank) for rank in range(1, LEGENDARY_RANK + 1)]
        rank = ChoiceField("Rank", ranks, subject.setter("rank"))
        size = ChoiceField("Size", [(each.label, each) for each in Size], subject.setter("size"))
        super().__init__(
            subject, [captioned("Zhoosha", zhoosha), captioned("Rank", rank), captioned("Size", size)]
        )
        self._zhoosha, self._rank, self._size = zhoosha, rank, size

    def refresh(self) -> None:
        super().refresh()
        character: Character = self.subject.character
        self._zhoosha.setText(literal(_capitalised(character.zhoosha)))
        self._rank.show_value(character.rank)
        self._size.show_value(character.size)

    def _choose_zhoosha(self) -> None:
        in_use = sorted(
            {each.zhoosha for each in self.subject.campaign.of(Character).values()}, key=name_order
        )
        options = [
            Option(_capitalised(word), word, "attacks and a pool by rank" if word in THRAKA_TRACK else "")
            for word in dict.fromkeys([*THRAKA_TRACK, "none", *in_use])
        ]
        Picker(self._zhoosha, lambda: options, self.subject.setter("zhoosha"), new_noun="zhoosha")


def _capitalised(word: str) -> str:
    return word[0].upper() + word[1:]


class _Views(GameViews):
    chart_caption = "Final damage potential, and what the d8 must show"

    def sheet(self, subject: Subject) -> QLayout:
        def weapon_detail(item: Item[Weapon]) -> str:
            return f"{item.stats.skill}: {subject.profile.skill(item.stats.skill).text}"

        attributes = Traits(
            subject,
            "attributes",
            lambda name, on_edit: Ladder(name, on_edit, lambda each: subject.profile.attribute(each)),
            Level(FAIR),
            always=ATTRIBUTES,
        )
        skills = Skills(
            subject,
            lambda name, on_edit: Ladder(name, on_edit, lambda each: subject.profile.skill(each)),
            Level(FAIR),
        )
        left = column(attributes, skills, STRETCH, spacing=6)
        right = column(ArmourAndShield(subject), InjuriesSection(subject), STRETCH, spacing=6)
        return page_of(
            subject,
            _Identity(subject),
            Figures(subject, lambda: subject.profile.figures()),
            Weapons(subject, weapon_detail),
            row((left, 8), (right, 7), spacing=20),
        )

    def describe(self, entry: Entry) -> str:
        if isinstance(entry, Weapon):
            bonus = f" {signed(entry.damage_bonus)}" if entry.damage_bonus else ""
            verb = "pierces" if entry.piercing else "matches"
            return f"{entry.potential.label}{bonus}, {verb} {entry.matches}"
        return entry.armour_class.label if isinstance(entry, Armour) else ""


VIEWS = _Views()
