"""What a game must answer. Games share questions, not statistics."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from armoury.core.bundle import game_facts
from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.history import History
from armoury.core.items import Item
from armoury.core.matchup import ArmourColumn, ArmourResult, Matchup, Situation, Threat, armour_levels
from armoury.core.model import Model
from armoury.core.prices import Prices
from armoury.core.profile import Concern, Profile
from armoury.core.records import Character, Entry, FightStep, JournalEntry, Record, Settings

if TYPE_CHECKING:
    from armoury.core.card_set import CardSet
    from armoury.core.catalogue import Catalogue
    from armoury.core.combat.rules import CombatRules
    from armoury.core.combat.state import Fighter
    from armoury.core.sheet import CharacterSheet
    from armoury.core.variation import Variation

C = TypeVar("C", bound=Character)
P = TypeVar("P", bound=Profile)


class Spreadsheet(NamedTuple):
    """What a game's spreadsheets need beyond its records' own fields."""

    headings: Mapping[str, Mapping[str, Sequence[str]]] = {}
    """By kind of record and then by column, the other headings that people give it."""
    unused: Sequence[str] = ()
    """Columns that the fields imply but that can never hold anything."""
    guesses: Mapping[str, Callable[[Campaign, dict[str, Any], Mapping[str, str]], list[str]]] = {}
    """By kind of record, a function that adds to a new one's fields what its row leaves out.

    It is also given the row's cells under unknown headings, and returns a remark for each guess.
    """


class StatBlockRead(Protocol):
    """How one pasted character was read."""

    name: str
    line: int
    remarks: list[str]
    """A sentence for each thing that was guessed or left out."""


class StatBlockReader(NamedTuple):
    recognises: Callable[[Campaign, str], bool]
    """Whether pasted text has characters in the form that it reads."""
    read: Callable[[Campaign, str], tuple[dict[str, Any], Sequence[StatBlockRead]]]
    """From the text to the content of campaign JSON, and how each of its characters was read."""


class RuleSystem(ABC, Generic[C, P]):
    """One game. The window builds forms from the four option models' titles, descriptions and limits."""

    id: str
    character_type: type[C]
    profile_type: type[P]
    fighter_type: type[Fighter]
    matchup_type: Callable[[Any, Any, Any, Any], Matchup]
    attributes: Sequence[str]
    """The attributes that every character has, unless the game has a house rule of this name."""
    entry_types: Sequence[type[Entry]]
    """What the armoury lists: skills, gear and abilities first, since the others refer to them."""
    piece_type: type[Entry] | None = None
    """The kind of entry that a side can bring to an encounter and set up on the field, if any."""
    threat: Threat
    prices: Prices[P]
    variation: Variation
    sheet: CharacterSheet[P]
    catalogue: Catalogue
    house_rules: type[Model]
    situation: type[Situation]
    """The circumstances of an attack: `--set` on the command line, and the heat map's controls."""
    quick_target: type[Model]
    """The little that the game needs to know about a foe who has no sheet."""
    chart_options: type[Model]

    @cached_property
    def title(self) -> str:
        return game_facts(self.id).title

    @cached_property
    def record_types(self) -> Mapping[str, type[Record]]:
        """Every kind of record in a campaign. A record refers only to its own kind and earlier ones."""
        types: list[type[Record]] = [Settings, *self.entry_types, self.character_type]
        types += [Encounter, JournalEntry, History, FightStep]
        return {each.kind: each for each in types}

    @property
    def piece_kind(self) -> str:
        return self.piece_type.kind if self.piece_type else ""

    # Many runs need none of these parts, so a game imports each inside its property.

    @cached_property
    @abstractmethod
    def combat(self) -> CombatRules[Any]: ...

    @cached_property
    @abstractmethod
    def cards(self) -> CardSet[P]: ...

    @cached_property
    def spreadsheet(self) -> Spreadsheet:
        return Spreadsheet()

    @cached_property
    def stat_block_reader(self) -> StatBlockReader | None:
        return None

    def profile(self, campaign: Campaign, character: C) -> P:
        return self.profile_type.of(campaign, character)

    @abstractmethod
    def quick_profile(self, campaign: Campaign, target: Any) -> P: ...

    def quick_sheet(self, campaign: Campaign, **fields: Any) -> P:
        """The start of a `quick_profile`. It ignores the armoury's skills, which may have been changed."""
        character = self.character_type(id="quick-target", name="Quick target", **fields)
        return replace(self.profile(campaign, character), skill_list={})

    def concerns(self, campaign: Campaign, character: C) -> Sequence[Concern]:
        profile = self.profile(campaign, character)
        return [*self.prices.concerns(profile), *profile.concerns(campaign)]

    def matchups(self, attacker: P, defender: P, situation: Any) -> Sequence[Matchup]:
        """The first blow of a fresh fight, for every attack with every weapon carried, stowed or not."""
        first, second = self.attacker(attacker, situation), self.target(defender, situation)
        return [self.matchup_type(first, each, second, situation) for each in first.profile.armed_with]

    def attacker(self, profile: P, situation: Any) -> Fighter:
        """The fighter who makes the blow of a matchup. One will do for any number of them."""
        return self.fighter_type.fresh(profile.when(situation.when) if situation.when else profile)

    def target(self, profile: P, situation: Any) -> Fighter:
        """The one who meets it. A game's situation may say what state they are in."""
        return self.attacker(profile, situation)

    def armour_columns(self, campaign: Campaign) -> Sequence[ArmourColumn]:
        """Unless a game says otherwise, one for each of the `armour_levels`."""
        levels = armour_levels(campaign).items()
        return [ArmourColumn(self.armour_title(level), ", ".join(names)) for level, names in levels]

    def armour_title(self, level: int) -> str:
        return f"{level:+}" if level else "None"

    @abstractmethod
    def against_armour(
        self, campaign: Campaign, weapon: Item[Any], options: Any, wielder: P | None
    ) -> Sequence[ArmourResult]:
        """One result for each of `armour_columns`. Without a wielder, `options` describe one."""
