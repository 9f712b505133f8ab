"""Primal Dawn's character sheet."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from armoury.core.items import Item
from armoury.core.records import Entry
from armoury.core.wording import signed
from armoury.systems.primal_dawn.notation import Trait
from armoury.systems.primal_dawn.profile import Profile
from armoury.systems.primal_dawn.records import ATTRIBUTES, USUAL_ATTRIBUTE, Armour, Character, Weapon
from armoury.ui.characters.belongings import page_of
from armoury.ui.characters.equipment import ArmourAndShield, Weapons
from armoury.ui.characters.identity import Identity
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.characters.traits import Skills, Traits
from armoury.ui.games.primal_dawn.die_field import Boxes, DieField
from armoury.ui.games.views import GameViews
from armoury.ui.theme import colours, ink_on
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import ListField, OptionalField
from armoury.ui.widgets.layout import STRETCH, captioned, column, frame, label, row, tip
from armoury.ui.zoom import px


class _Defences(Section):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self._tiles = {}
        tiles = row(spacing=6)
        for key in ("dodge", "parry", "toughness"):
            value, reason = label(role="title"), ElidedLabel(role="small")
            typed = OptionalField(
                subject.document, f"Typed {key.capitalize()}", subject.setter(key, key.capitalize())
            )
            typed.setPlaceholderText("type over")
            typed.setAlignment(Qt.AlignmentFlag.AlignCenter)
            typed.setFixedWidth(px(72))
            top = row(value, label(key.capitalize(), "strong"), STRETCH, typed, spacing=6)
            tile = frame(column(top, reason, spacing=0, margins=(10, 4, 6, 4)), "tile")
            tiles.addWidget(tile, 1)
            self._tiles[key] = tile, value, reason, typed
        self.arrange(tiles)

    def refresh(self) -> None:
        profile: Profile = self.subject.profile
        figures = profile.dodge, profile.parry(profile.in_hand), profile.toughness
        for (key, (tile, value, reason, typed)), figure in zip(self._tiles.items(), figures, strict=True):
            value.setText(figure.text)
            reason.setText(figure.working())
            tile.setToolTip(tip(figure.why()))
            typed.show_value(getattr(profile.character, key))


class _Track(Boxes):
    def colours_of(self, number: int) -> tuple[str, str]:
        if not 0 < number <= self.chosen:
            return super().colours_of(number)
        fill = colours().severity(0.2 + 0.8 * number / (len(self.texts) - 1))
        return fill.name(), ink_on(fill).name()


class _Condition(Section):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "wounds")
        self._wounds = _Track("Wounds", subject.setter("wounds"), 35)
        self._fatigue = _Track("Fatigue", subject.setter("fatigue"), 35)
        self._total = label(wrap=True)
        self._lasting = ListField(subject.document, "Lasting injuries", subject.setter("lasting_injuries"))
        self.arrange(
            captioned("Wounds", self._wounds),
            captioned("Fatigue", self._fatigue),
            self._total,
            captioned("Lasting injuries", self._lasting),
            title="Wounds and fatigue",
        )

    def refresh(self) -> None:
        character: Character = self.subject.character
        levels = range(1, character.endures + 1)
        for track, level, penalties in (
            (self._wounds, character.wounds, [character.wound_penalty(each) for each in levels]),
            (self._fatigue, character.fatigue, [-each for each in levels]),
        ):
            texts = ["Fine", *(signed(each) if each else "0" for each in penalties), "Out"]
            track.show_boxes(texts, range(len(texts)), min(level, len(texts) - 1))
        total = self.subject.profile.penalties(character.wounds, character.fatigue)
        self._total.setText(
            f"{signed(total.value)} on trait rolls: {total.working()}." if total.value else "No penalty."
        )
        self._lasting.show_value(character.lasting_injuries)


class _Views(GameViews):
    chart_caption = "What a hit without a Raise does to a fresh target"
    armoury_note = "The starter weapons and armour have house figures, not the game's own."

    def sheet(self, subject: Subject) -> QLayout:
        def weapon_detail(item: Item[Weapon]) -> str:
            wielded = subject.profile.wield(item)
            return f"Rolls {wielded.pool.dice.name} · damage {wielded.damage}"

        die_field = partial(DieField, subject.document)
        attributes = Traits(subject, "attributes", die_field, USUAL_ATTRIBUTE, always=ATTRIBUTES)
        left = column(attributes, Skills(subject, die_field, Trait(4)), STRETCH, spacing=6)
        right = column(ArmourAndShield(subject), _Condition(subject), STRETCH, spacing=6)
        return page_of(
            subject,
            Identity(subject, []),
            _Defences(subject),
            Weapons(subject, weapon_detail),
            row((left, 8), (right, 7), spacing=20),
        )

    def describe(self, entry: Entry) -> str:
        if isinstance(entry, Weapon):
            return f"{entry.skill}, {entry.damage}"
        return f"Toughness {signed(entry.bonus)}" if isinstance(entry, Armour) else ""


VIEWS = _Views()
