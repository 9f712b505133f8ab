"""A character as the rules see them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar, cast

from armoury.core.campaign import Campaign
from armoury.core.explained import Explained
from armoury.core.ground import GroundRules
from armoury.core.hands import SHIELD, Grip, Hands, Holdable, surplus
from armoury.core.items import Item, unowned
from armoury.core.records import ROLLS, Ability, Carried, Character, Condition, Effect, Weapon
from armoury.core.wording import counted, fold, listed

W = TypeVar("W", bound=Weapon)


class Concern(NamedTuple):
    """A game rule that a character breaks. It is shown beside the field and never stops an edit."""

    field: str
    text: str


def bare_hands_in(campaign: Campaign, usual: W) -> Item[W]:
    """The armoury's entry with the id or else the name of `usual`, which stands in if there is none."""
    entries = campaign.of(type(usual))
    return unowned(entries.get(usual.id) or next(iter(campaign.named(type(usual), usual.name)), usual))


def _target(name: str) -> tuple[bool, str]:
    """What an effect is on. The roll "defence" differs from a skill called "Defence"."""
    return name in ROLLS, fold(name)


@dataclass(frozen=True)
class Profile(ABC):
    """A character with their items looked up. A game's subclass adds the statistics that it derives."""

    character: Character
    label: str
    weapons: Sequence[Item[Weapon]]
    bare_hands: Item[Weapon]
    """What anyone can fight with, whether or not their sheet lists it."""
    _: KW_ONLY
    abilities: Sequence[Item[Ability]]
    conditions: tuple[Condition, ...]
    """Those on the sheet, unless `with_conditions` has put others in their place."""
    circumstances: frozenset[str] = frozenset()
    """Each `when` that is switched on, folded."""

    if TYPE_CHECKING:

        @property
        def rules(self) -> GroundRules:
            """The campaign's house rules. A game's subclass holds them in a field."""

    @classmethod
    @abstractmethod
    def of(cls, campaign: Campaign, character: Any) -> Self:
        """`character` need not be in the campaign, but the entries that it carries must."""

    @abstractmethod
    def summary(self) -> str:
        """A few words on what an attacker is up against."""

    @abstractmethod
    def hands_needed(self, weapon: Item[Any]) -> int:
        """The fewest hands with which the weapon can be used: none if it is part of the body."""

    @cached_property
    def effects(self) -> Sequence[tuple[str, Effect]]:
        """Every one, switched on or not, with the name of the ability or condition that it is from."""
        sources: list[Ability | Condition] = [*(each.stats for each in self.abilities), *self.conditions]
        return [(source.name, effect) for source in sources for effect in source.effects]

    def adjustments(self, *on: str) -> list[tuple[int, str]]:
        """The amount and reason of each effect in force on any of these traits or `ROLLS`."""
        if not self.effects:
            return []
        wanted = set(map(_target, on))
        return [
            (effect.by, f"{source} ({effect.when})" if effect.when else source)
            for source, effect in self.effects
            if _target(effect.on) in wanted and (not effect.when or fold(effect.when) in self.circumstances)
        ]

    def adjusted(self, figure: Explained, *on: str) -> Explained:
        """The figure with those `adjustments` among its terms."""
        for amount, reason in self.adjustments(*on):
            figure = figure.plus(amount, reason)
        return figure

    def switches(self, *on: str) -> list[str]:
        """Each `when` of the effects on these traits or `ROLLS`, or on anything if none is given."""
        wanted = set(map(_target, on))
        effects = (effect for _, effect in self.effects if not on or _target(effect.on) in wanted)
        return list({fold(effect.when): effect.when for effect in effects if effect.when}.values())

    @property
    def fighting_traits(self) -> Iterable[str]:
        """The attributes and skills that their attacks and defences roll."""
        return ()

    @cached_property
    def attack_switches(self) -> list[str]:
        """The `switches` that bear on an attack by or on them."""
        return self.switches(*ROLLS, *self.fighting_traits) if self.effects else []

    def when(self, circumstances: Iterable[str]) -> Self:
        """With these `switches` on and all others off."""
        if not self.effects:
            return self
        own = frozenset(map(fold, circumstances)).intersection(fold(each.when) for _, each in self.effects)
        return self.variant(circumstances=own)

    def with_conditions(self, conditions: Iterable[Condition]) -> Self:
        """With these in place of the sheet's, as in a fight."""
        return self.variant(conditions=tuple(conditions))

    def borrowing(self, weapon: Item[Weapon], carried: Carried) -> Self:
        """With someone else's weapon added as `carried`. Asking again gives the same object."""
        key = id(weapon), carried.id
        if key not in self._variants:
            self._lent.append(weapon)
            self._variants[key] = replace(
                self,
                character=self.character.model_copy(update={"weapons": (*self.character.weapons, carried)}),
                weapons=(*self.weapons, replace(weapon, id=carried.id, stowed=False)),
            )
        return cast(Self, self._variants[key])

    def variant(self, **fields: Any) -> Self:
        """With some fields replaced. Asking again gives the same object, so that its caches serve."""
        if all(getattr(self, name) == value for name, value in fields.items()):
            return self
        key = tuple(fields.items())
        if key not in self._variants:
            self._variants[key] = replace(self, **fields)
        return cast(Self, self._variants[key])

    def ammunition_for(self, weapon: Item[Weapon]) -> int | None:
        """How much the sheet lists, or None if the weapon's shots are not counted."""
        name = weapon.stats.ammunition
        return self.character.count_of(name) if name else None

    @cached_property
    def holdables(self) -> Sequence[Holdable]:
        """In the order in which they claim hands: the first weapon in hand, the shield, then the rest."""
        things = [
            Holdable(item.id, item.label, item.stowed, needed)
            for item in self.weapons
            if (needed := self.hands_needed(item))
        ]
        if self.character.has_shield:
            place = next((number for number, each in enumerate(things, 1) if not each.stowed), 0)
            things.insert(place, Holdable(SHIELD, "Shield", False, 1))
        return things

    @cached_property
    def too_much(self) -> Sequence[Holdable]:
        """What the sheet has in hand that does not fit."""
        return surplus([each for each in self.holdables if not each.stowed], self.character.usable_hands)

    @cached_property
    def hands(self) -> Hands:
        """As the sheet has them."""
        return self._work_out_hands({}, self.character.usable_hands, is_overfull=bool(self.too_much))

    def hands_with(self, grips: Mapping[str, Grip], usable: int) -> Hands:
        """In a fight, which may have moved some things and taken the use of a hand."""
        if not grips and usable == self.hands.usable:
            return self.hands
        key = usable, *grips.items()
        if key not in self._known_hands:
            self._known_hands[key] = self._work_out_hands(grips, usable, is_overfull=False)
        return self._known_hands[key]

    def concerns(self, campaign: Campaign) -> Iterator[Concern]:
        """The rules that the sheet breaks. A game adds its own to these about hands and ammunition."""
        if self.too_much:
            usable = self.character.usable_hands
            hands = counted(usable, "hand") if usable else "someone without hands"
            names = listed([each.label for each in self.too_much])
            yield Concern("weapons", f"Too much for {hands} to use. A fight starts with {names} stowed.")
        for weapon in self.weapons:
            if self.ammunition_for(weapon) == 0:
                yield Concern("weapons", f"{weapon.label} cannot shoot without {weapon.stats.ammunition}.")

    def _work_out_hands(self, grips: Mapping[str, Grip], usable: int, *, is_overfull: bool) -> Hands:
        ready = {item.id for item in self.weapons if not item.stowed}
        if self.character.has_shield:
            ready.add(SHIELD)
        for id_, grip in grips.items():
            (ready.add if grip is Grip.IN_HAND else ready.discard)(id_)
        held = {each.id for each in self.holdables} & ready
        return Hands(usable, usable - len(held), frozenset(ready), bool(held - {SHIELD}), is_overfull)

    @cached_property
    def _lent(self) -> list[Item[Weapon]]:
        """Kept alive, since `_variants` knows them by their identity."""
        return []

    @cached_property
    def _variants(self) -> dict[object, "Profile"]:
        return {}

    @cached_property
    def _known_hands(self) -> dict[object, Hands]:
        return {}
