"""A character as the rules see them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, cast

from armoury.core.campaign import Campaign
from armoury.core.explained import Explained
from armoury.core.ground import GroundRules
from armoury.core.hands import SHIELD, Grip, Hands, Holdable, surplus
from armoury.core.items import Item, items, unowned, worn
from armoury.core.records import ROLLS, Ability, Armour, Carried, Character, Condition, Effect, Skill, Weapon
from armoury.core.wording import counted, fold, listed

Method = TypeVar("Method", bound=Callable[..., Any])


class Concern(NamedTuple):
    """A game rule that a character breaks. It is shown beside the field and never stops an edit."""

    field: str
    text: str


def remembered(method: Method) -> Method:
    """As `cached_property`, for a profile's method that takes arguments by position and never gives None."""

    @wraps(method)
    def recall(profile: "Profile", *arguments: object) -> object:
        key = method, arguments
        if (found := profile._memory.get(key)) is None:
            found = profile._memory[key] = method(profile, *arguments)
        return found

    return cast(Method, recall)


def _target(name: str) -> tuple[bool, str]:
    """What an effect is on. The roll "defence" differs from a skill called "Defence"."""
    return name in ROLLS, fold(name)


@dataclass(frozen=True, kw_only=True)
class Profile(ABC):
    """A character with their items looked up. A game's subclass adds the statistics that it derives."""

    fist: ClassVar[Weapon]
    """Bare hands, if the armoury has no entry with its id or name."""

    character: Character
    label: str
    weapons: Sequence[Item[Weapon]]
    bare_hands: Item[Weapon]
    """What anyone can fight with, whether or not their sheet lists it."""
    armour: Any
    """What they wear, with their changes to it, or None."""
    rules: GroundRules
    skill_list: Mapping[str, Skill]
    """The armoury's, by name."""
    abilities: Sequence[Item[Ability]]
    conditions: tuple[Condition, ...]
    """Those on the sheet, unless `with_conditions` has put others in their place."""
    circumstances: frozenset[str] = frozenset()
    """Each `when` that is switched on, folded."""
    _memory: dict[object, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def of(cls, campaign: Campaign, character: Any) -> Self:
        """`character` need not be in the campaign, but the entries that it carries must."""
        return cls(**cls.looked_up(campaign, character))

    @classmethod
    def looked_up(cls, campaign: Campaign, character: Any) -> dict[str, Any]:
        """The value of each field. A game that adds fields adds their values."""
        weapons, armour, fist = campaign.of(Weapon), worn(campaign.of(Armour), character.armour), cls.fist
        return {
            "character": character,
            "label": campaign.label(character),
            "weapons": items(weapons, character.weapons),
            "bare_hands": unowned(
                weapons.get(fist.id) or next(iter(campaign.named(Weapon, fist.name)), fist)
            ),
            "armour": armour.stats if armour else None,
            "rules": campaign.house_rules,
            "skill_list": campaign.by_name(Skill),
            "abilities": items(campaign.of(Ability), character.abilities),
            "conditions": character.conditions,
        }

    @property
    def armed_with(self) -> Sequence[Any]:
        """What there is a matchup for: each weapon or, in some games, each way of using one."""
        return self.weapons

    @abstractmethod
    def summary(self) -> str:
        """A few words on what an attacker is up against."""

    @abstractmethod
    def hands_needed(self, weapon: Item[Any]) -> int:
        """The fewest hands with which the weapon can be used: none if it is part of the body."""

    @abstractmethod
    def is_unarmed(self, weapon: Item[Any]) -> bool:
        """Whether it is a way to fight unarmed, and so takes the place of `bare_hands`."""

    @cached_property
    def weapons_in_a_fight(self) -> Sequence[Item[Any]]:
        """Anyone can fight unarmed, even if their sheet does not say so."""
        return self.weapons if any(map(self.is_unarmed, self.weapons)) else [*self.weapons, self.bare_hands]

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
        for amount, reason in self.adjustments(*on) if self.effects else ():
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
        if (key := (weapon, carried.id)) not in self._memory:
            self._memory[key] = replace(
                self,
                character=self.character.model_copy(update={"weapons": (*self.character.weapons, carried)}),
                weapons=(*self.weapons, replace(weapon, id=carried.id, stowed=False)),
            )
        return cast(Self, self._memory[key])

    def variant(self, **fields: Any) -> Self:
        """With some fields replaced. Asking again gives the same object, so that its caches serve."""
        if all(getattr(self, name) == value for name, value in fields.items()):
            return self
        key = tuple(fields.items())
        if key not in self._memory:
            self._memory[key] = replace(self, **fields)
        return cast(Self, self._memory[key])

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
    def stowed_ids(self) -> frozenset[str]:
        """A weapon that takes no hands is always ready, whatever the sheet says."""
        return frozenset(each.id for each in self.holdables if each.stowed)

    @cached_property
    def too_much(self) -> Sequence[Holdable]:
        """What the sheet has in hand that does not fit."""
        return surplus([each for each in self.holdables if not each.stowed], self.character.usable_hands)

    @cached_property
    def hands(self) -> Hands:
        """As the sheet has them."""
        return self._work_out_hands({}, self.character.usable_hands, is_overfull=bool(self.too_much))

    @remembered
    def hands_with(self, usable: int, *grips: tuple[str, Grip]) -> Hands:
        """In a fight, which may have taken the use of a hand and moved some things, each given by its id."""
        return self._work_out_hands(dict(grips), usable, is_overfull=False)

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
        ready = {item.id for item in self.weapons} - self.stowed_ids
        if self.character.has_shield:
            ready.add(SHIELD)
        for id_, grip in grips.items():
            (ready.add if grip is Grip.IN_HAND else ready.discard)(id_)
        held = {each.id for each in self.holdables} & ready
        return Hands(usable, usable - len(held), frozenset(ready), bool(held - {SHIELD}), is_overfull)
