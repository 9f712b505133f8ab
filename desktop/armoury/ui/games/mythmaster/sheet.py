"""Mythmaster's character sheet."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from armoury.core.items import Item
from armoury.core.records import Entry
from armoury.core.wording import listed, name_order
from armoury.systems.mythmaster.character import ATTRIBUTES, PERKS, USUAL_ATTRIBUTE, Character
from armoury.systems.mythmaster.entries import Armour, Artillery, Species, Weapon
from armoury.systems.mythmaster.profile import Profile, Training
from armoury.ui.characters.belongings import page_of
from armoury.ui.characters.equipment import Armours, Weapons
from armoury.ui.characters.identity import Figures, Identity
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.characters.traits import Skills, Traits
from armoury.ui.games.mythmaster.combat_table import CombatTable
from armoury.ui.widgets.fields import ChoiceField, NumberField, OnEdit
from armoury.ui.widgets.forms import listed_entries
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, label, row
from armoury.ui.widgets.messages import ask
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.zoom import px

_FIRST_LEVEL = 10


def _number(subject: Subject, name: str, on_edit: OnEdit, low: int = 0, high: int = 999) -> NumberField:
    field = NumberField(subject.document, name, low, high, on_edit)
    field.setFixedWidth(px(62))
    return field


class _Identity(Identity):
    def __init__(self, subject: Subject) -> None:
        species = ChoiceField("Species", [], subject.setter("species")).shrinkable()
        health = _number(subject, "Health", lambda value: self._set_current("health", value), -9999, 9999)
        stamina = _number(subject, "Stamina", lambda value: self._set_current("stamina", value))
        most_health = _number(subject, "Maximum Health", subject.setter("health"), 1, 9999)
        most_stamina = _number(subject, "Maximum Stamina", subject.setter("stamina"))
        pairs = [
            column(label(name, "small"), row(now, label("/"), most, spacing=2), spacing=1)
            for name, now, most in (("Health", health, most_health), ("Stamina", stamina, most_stamina))
        ]
        super().__init__(subject, [captioned("Species", species), *pairs])
        self._species, self._numbers = species, (health, most_health, stamina, most_stamina)

    def refresh(self) -> None:
        super().refresh()
        character: Character = self.subject.character
        names = {each.name for each in listed_entries(self.subject.campaign, Species.kind)}
        names |= {character.species} if character.species else set()
        self._species.offer([("None", None), *((name, name) for name in sorted(names, key=name_order))])
        self._species.show_value(character.species)
        values = character.health_left, character.health, character.stamina_left, character.stamina
        for field, value in zip(self._numbers, values, strict=True):
            field.show_value(value)

    def _set_current(self, key: str, value: int) -> None:
        is_full = value == getattr(self.subject.character, key)
        self.subject.edit({f"current_{key}": None if is_full else value}, key.capitalize())


class _Attributes(Traits):
    def tools(self) -> Sequence[QWidget]:
        def options() -> list[Option]:
            in_use = {name for each in self.subject.campaign.characters.values() for name in each.attributes}
            return [Option(name, name) for name in sorted(in_use - self.rows.rows.keys(), key=name_order)]

        add = button("+ Add attribute", lambda: Picker(add, options, self.add, new_noun="attribute"), "link")
        return [add]


class _SkillLevel(QWidget):
    """The skill as typed, and what bulk leaves of it."""

    def __init__(self, subject: Subject, name: str, on_edit: OnEdit) -> None:
        super().__init__()
        self._subject, self._name = subject, name
        self._field, self._in_play = _number(subject, name, on_edit), label(role="warning")
        self.setFocusProxy(self._field)
        self.setLayout(row(self._in_play, self._field, spacing=4, margins=(0, 1, 0, 1)))

    def show_value(self, level: int) -> None:
        roll = self._subject.profile.sheet_skill(self._name).roll
        self._field.show_value(level)
        self._in_play.setText(f"{roll.value} with bulk" if roll.terms else "")


class _Skills(Skills):
    def options(self) -> list[Option]:
        campaign, profile = self.subject.campaign, self.subject.profile
        names = [
            each.wanted
            for kind in (Weapon, Armour, Artillery)
            for entry in listed_entries(campaign, kind.kind)
            for each in _trainings(profile, entry)
        ]
        bare = super().options()
        new = sorted(set(names) - self.levels.keys() - {each.text for each in bare}, key=name_order)
        return [*bare, *(Option(name, name) for name in new)]


def _trainings(profile: Profile, entry: Entry) -> list[Training]:
    if isinstance(entry, Weapon):
        return [profile.training(use.skill, entry.name, weapon=True) for use in entry.uses]
    return [profile.training(entry.skill, entry.name)] if isinstance(entry, Armour | Artillery) else []


def _offer_training(section: Section, entry: Entry) -> None:
    subject = section.subject
    missing = list(
        dict.fromkeys(each.wanted for each in _trainings(subject.profile, entry) if not each.trained)
    )
    if not missing:
        return
    level = max(_FIRST_LEVEL, subject.profile.untrained)
    question = (
        f"{subject.character.name} lacks {listed(missing)}. Add to the sheet, at {level} to start with?"
    )
    answers = {f"Add {name}": [name] for name in missing} | ({"Add All": missing} if missing[1:] else {})
    if answer := ask(section, "Add the Skill", question, list(answers), refusal="Leave Untrained"):
        subject.edit(
            {"skills": {**subject.character.skills, **dict.fromkeys(answers[answer], level)}}, "skills"
        )


class _Weapons(Weapons):
    def take(self, entry: Entry) -> None:
        super().take(entry)
        _offer_training(self, entry)


class _Armours(Armours):
    def take(self, entry: Entry) -> None:
        super().take(entry)
        _offer_training(self, entry)


class _Body(Section):
    """The figures that are simply typed, and perks."""

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "health")
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        titles = {
            "move": "Base Move",
            "damage_bonus": "Damage bonus",
            "protection": "Other Protection",
            "other_bulk": "Other bulk",
        }
        self._fields = {}
        for line, (key, title) in enumerate(titles.items()):
            field = self._fields[key] = _number(
                subject, title, subject.setter(key), -999 if key == "damage_bonus" else 0
            )
            grid.addWidget(label(title), line, 0)
            grid.addWidget(field, line, 1)
        self._protection, self._perks = label(role="small", wrap=True), label(wrap=True)
        perks = button(
            "Perks…", lambda: Picker(perks, self._perk_options, self._toggle, new_noun="perk"), "link"
        )
        self.arrange(self._perks, grid, self._protection, title="Perks and body", tools=[perks])

    def refresh(self) -> None:
        profile: Profile = self.subject.profile
        for key, field in self._fields.items():
            field.show_value(getattr(profile.character, key))
        inborn = (
            [f"{perk} ({profile.species.name})" for perk in profile.species.perks] if profile.species else []
        )
        self._perks.setText(", ".join([*inborn, *profile.character.perks]) or "No perks.")
        self._protection.setText(
            f"Protection {profile.protection.value}: {profile.protection.working() or 'none'}"
        )

    def _perk_options(self) -> list[Option]:
        in_use = sorted(
            {perk for each in self.subject.campaign.of(Character).values() for perk in each.perks},
            key=name_order,
        )
        return [
            Option(perk, perk, ticked=perk in self.subject.character.perks)
            for perk in dict.fromkeys([*PERKS, *in_use])
        ]

    def _toggle(self, perk: str) -> None:
        perks = self.subject.character.perks
        self.subject.edit(
            {"perks": [each for each in perks if each != perk] if perk in perks else [*perks, perk]}, "perks"
        )


def _weapon_detail(item: Item[Weapon]) -> str:
    return " · ".join(filter(None, (f"Bulk {item.stats.bulk}", (item.stats.effect or "").capitalize())))


def sheet(subject: Subject) -> QLayout:
    attributes = _Attributes(
        subject, "attributes", partial(_number, subject), USUAL_ATTRIBUTE, always=ATTRIBUTES
    )
    skills = _Skills(subject, partial(_SkillLevel, subject), _FIRST_LEVEL)
    left = column(attributes, skills, STRETCH, spacing=6)
    right = column(_Armours(subject), _Body(subject), STRETCH, spacing=6)
    return page_of(
        subject,
        _Identity(subject),
        Figures(subject, lambda: subject.profile.figures()),
        CombatTable(subject),
        _Weapons(subject, _weapon_detail),
        row((left, 8), (right, 7), spacing=20),
    )
