"""What a game must answer. Games share questions, not statistics."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.items import Item
from armoury.core.matchup import ArmourColumn, ArmourResult, Matchup, Profile, Threat
from armoury.core.model import Model
from armoury.core.records import Character, Entry, FightStep, Record, Settings

if TYPE_CHECKING:
    from armoury.core.combat.rules import CombatRules

C = TypeVar("C", bound=Character)
P = TypeVar("P", bound=Profile)


class Concern(NamedTuple):
    """A game rule that a character breaks. It is shown beside the field and never stops an edit."""

    field: str
    text: str


class RuleSystem(ABC, Generic[C, P]):
    """One game. The window builds forms from the four option models' titles, descriptions and limits."""

    id: str
    title: str
    character_type: type[C]
    entry_types: Sequence[type[Entry]]
    """What the armoury lists: skills first, since the others refer to them."""
    threat: Threat

    house_rules: type[Model]
    situation: type[Model]
    """The circumstances of an attack: `--set` on the command line, and the heat map's controls."""
    quick_target: type[Model]
    """The little that the game needs to know about a foe who has no sheet."""
    chart_options: type[Model]

    @cached_property
    def record_types(self) -> Mapping[str, type[Record]]:
        """Every kind of record in a campaign. A record refers only to its own kind and earlier ones."""
        types: list[type[Record]] = [Settings, *self.entry_types, self.character_type, Encounter, FightStep]
        return {each.kind: each for each in types}

    @cached_property
    def combat(self) -> "CombatRules[Any]":
        rules: CombatRules[Any] = import_module(f"{self._package}.combat.rules").Combat()
        return rules

    def part(self, name: str) -> ModuleType | None:
        """A module of the game's package that few runs need, imported on first use. None if it has none."""
        module = f"{self._package}.{name}"
        return import_module(module) if find_spec(module) else None

    @property
    def _package(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    @abstractmethod
    def profile(self, campaign: Campaign, character: C) -> P:
        """`character` need not be in the campaign, but the entries that it carries must."""

    @abstractmethod
    def quick_profile(self, campaign: Campaign, target: Any) -> P: ...

    @abstractmethod
    def concerns(self, campaign: Campaign, character: C) -> Sequence[Concern]: ...

    @abstractmethod
    def matchups(self, attacker: P, defender: P, situation: Any) -> Sequence[Matchup]:
        """Every attack with every weapon that the attacker carries, stowed or not."""

    @abstractmethod
    def armour_columns(self, campaign: Campaign) -> Sequence[ArmourColumn]: ...

    @abstractmethod
    def against_armour(
        self, campaign: Campaign, weapon: Item[Any], options: Any, wielder: P | None
    ) -> Sequence[ArmourResult]:
        """One result for each of `armour_columns`. Without a wielder, `options` describe one."""
