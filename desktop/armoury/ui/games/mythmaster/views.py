"""What Mythmaster supplies to the window."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QLayout

from armoury.core.records import Entry
from armoury.core.wording import signed
from armoury.systems.mythmaster.entries import Armour, Artillery, Kind, Weapon
from armoury.ui.armoury.columns import Column, declared_columns
from armoury.ui.armoury.entry_form import EntryForm
from armoury.ui.characters.subject import Subject
from armoury.ui.document import Document
from armoury.ui.games.mythmaster.artillery_panel import ArtilleryPanel
from armoury.ui.games.mythmaster.forms import Form
from armoury.ui.games.mythmaster.sheet import sheet
from armoury.ui.games.views import GameViews
from armoury.ui.widgets.forms import SetField
from armoury.ui.widgets.page import Page


def _attack_column(kind: Kind) -> Column:
    def attacks(weapon: Weapon) -> list[tuple[int, int]]:
        return [
            (use.attacks[kind].damage, use.attacks[kind].adjust) for use in weapon.uses if kind in use.attacks
        ]

    return Column(
        kind.label,
        lambda weapon: ", ".join(f"{signed(adjust)} / {damage}" for damage, adjust in attacks(weapon)),
        lambda weapon: max(attacks(weapon), default=(-1, 0)),
    )


def _dodge_column(kind: Kind) -> Column:
    return Column(
        f"Dodge {kind.label}",
        lambda armour: signed(armour.dodge.get(kind, 0)),
        lambda armour: armour.dodge.get(kind, 0),
    )


def _skills(weapon: Weapon) -> str:
    return ", ".join(use.skill for use in weapon.uses)


class _Views(GameViews):
    chart_caption = "Damage after Protection, for each kind of attack"
    armoury_note = (
        "Most starter figures are house figures, not the game's own. Replace them from your rulebook; "
        "the manual lists the few that are the game's. Attacks read as adjustment / damage."
    )

    def sheet(self, subject: Subject) -> QLayout:
        return sheet(subject)

    def describe(self, entry: Entry) -> str:
        if isinstance(entry, Armour):
            return f"Protect {entry.protect}, bulk {entry.bulk}"
        return _skills(entry) if isinstance(entry, Weapon) else ""

    def columns(self, entry_type: type[Entry]) -> Sequence[Column]:
        if entry_type is Weapon:
            return [Column("Skills", _skills), *declared_columns(Weapon, "uses"), *map(_attack_column, Kind)]
        if entry_type is Armour:
            return [*declared_columns(Armour, "dodge"), *map(_dodge_column, Kind)]
        if entry_type is Artillery:
            crews = Column(
                "Crew: full, min, transport",
                lambda each: f"{each.full_crew}, {each.min_crew}, {each.transport_crew}",
            )
            band = Column(
                "Range", lambda each: f"{each.min_range}–{each.max_range}", lambda each: each.max_range
            )
            merged = "skill", "adjust", "full_crew", "min_crew", "transport_crew", "min_range", "max_range"
            return [crews, band, *declared_columns(Artillery, *merged)]
        return super().columns(entry_type)

    def entry_form(self, document: Document, entry_type: type[Entry], set_field: SetField) -> EntryForm:
        return Form(document, entry_type, set_field)

    def editor_width(self, entry_type: type[Entry]) -> int:
        return (
            430 if entry_type is Weapon else 370 if entry_type is Armour else super().editor_width(entry_type)
        )

    def panels(self, document: Document) -> Mapping[str, Page]:
        return {"Crew a piece": ArtilleryPanel(document)}


VIEWS = _Views()
