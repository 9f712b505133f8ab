"""A character as the rules see them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, Self, cast

from armoury.core.campaign import Campaign
from armoury.core.explained import NOTHING, Explained
from armoury.core.ground import GroundRules
from armoury.core.hands import SHIELD, Grip, Hands, Holdable, surplus
from armoury.core.items import Item, items, unowned, with_changes
from armoury.core.records import ROLLS, Ability, Armour, Carried, Character, Condition, Effect, Skill, Weapon
from armoury.core.remembering import Lookup, lazy, remembered
from armoury.core.wording import counted, fold, listed


class Concern(NamedTuple):
    """A game rule that a character breaks. It is shown beside the field and never stops an edit."""

    field: str
    text: str


@lru_cache(maxsize=1024)
def _target(name: str) -> str:
    """What an effect is on. The roll "defence" differs from a skill called "Defence"."""
    return f"\0{name}" if name in ROLLS else fold(name)


@dataclass(kw_only=True, eq=False)
class Profile(ABC):
    """A character with their items looked up. A game's subclass adds the statistics that it derives.

    It never changes, so whatever is worked out from it can be kept.
    """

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

    def __post_init__(self) -> None:
        self.memory: dict[object, Any] = {}
        self.usable_hands = self.character.usable_hands
        self.effects: list[tuple[str, Effect]] = []
        """Every one, switched on or not, with the name of the ability or condition that it is from."""
        self._in_force: list[tuple[str, int, str]] = []
        """The `_target`, amount and reason of each effect that needs no switch, or whose switch is on."""
        for item in self.abilities:
            self._take_effects(item.stats)
        for condition in self.conditions:
            self._take_effects(condition)

    def _take_effects(self, source: Ability | Condition) -> None:
        for effect in source.effects:
            self.effects.append((source.name, effect))
            if not effect.when:
                self._in_force.append((_target(effect.on), effect.by, source.name))
            elif self.circumstances and fold(effect.when) in self.circumstances:
                self._in_force.append((_target(effect.on), effect.by, f"{source.name} ({effect.when})"))

    @classmethod
    def of(cls, campaign: Campaign, character: Any) -> Self:
        """`character` need not be in the campaign, but the entries that it carries must."""
        return cls(**cls.from_the_sheet(campaign, character), **campaign.derived(cls.from_the_campaign))

    @classmethod
    def from_the_campaign(cls, campaign: Campaign) -> dict[str, Any]:
        """The values of the fields that are the same for everyone. A game adds those of its own."""
        fist = cls.fist
        entry = campaign.of(Weapon).get(fist.id) or next(iter(campaign.named(Weapon, fist.name)), fist)
        skills = {skill.name: skill for skill in campaign.of(Skill).values()}
        return {"bare_hands": unowned(entry), "rules": campaign.house_rules, "skill_list": skills}

    @classmethod
    def from_the_sheet(cls, campaign: Campaign, character: Any) -> dict[str, Any]:
        """The values of the other fields."""
        armour = character.armour
        return {
            "character": character,
            "label": campaign.label(character),
            "weapons": items(campaign.of(Weapon), character.weapons),
            "armour": armour and with_changes(campaign.of(Armour)[armour.base], armour),
            "abilities": items(campaign.of(Ability), character.abilities) if character.abilities else [],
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

    @lazy
    def weapons_in_a_fight(self) -> Sequence[Item[Any]]:
        """Anyone can fight unarmed, even if their sheet does not say so."""
        return self.weapons if any(map(self.is_unarmed, self.weapons)) else [*self.weapons, self.bare_hands]

    def adjustments(self, *on: str) -> list[tuple[int, str]]:
        """The amount and reason of each effect in force on any of these traits or `ROLLS`."""
        return list(self.adjusted(NOTHING, *on).terms)

    def adjusted(self, figure: Explained, *on: str) -> Explained:
        """The figure, plus each effect in force on any of these traits or `ROLLS`."""
        for target, amount, reason in self._in_force:
            if target in map(_target, on):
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

    @lazy
    def attack_switches(self) -> list[str]:
        """The `switches` that bear on an attack by or on them."""
        return self.switches(*ROLLS, *self.fighting_traits) if self.effects else []

    def when(self, circumstances: Iterable[str]) -> Self:
        """With these `switches` on and all others off."""
        return self._when(*circumstances) if self.effects else self

    @remembered
    def _when(self, *circumstances: str) -> Self:
        own = frozenset(map(fold, circumstances)).intersection(fold(each.when) for _, each in self.effects)
        return self.variant(circumstances=own)

    def with_conditions(self, conditions: Iterable[Condition]) -> Self:
        """With these in place of the sheet's, as in a fight."""
        return self.variant(conditions=tuple(conditions))

    def borrowing(self, weapon: Item[Weapon], carried: Carried) -> Self:
        """With someone else's weapon added as `carried`. Asking again gives the same object."""
        if (key := (weapon, carried.id)) not in self.memory:
            self.memory[key] = replace(
                self,
                character=self.character.model_copy(update={"weapons": (*self.character.weapons, carried)}),
                weapons=(*self.weapons, replace(weapon, id=carried.id, stowed=False)),
            )
        return cast(Self, self.memory[key])

    def variant(self, **fields: Any) -> Self:
        """With some fields replaced. Asking again gives the same object, so that its caches serve."""
        if all(getattr(self, name) == value for name, value in fields.items()):
            return self
        key = tuple(fields.items())
        if key not in self.memory:
            self.memory[key] = replace(self, **fields)
        return cast(Self, self.memory[key])

    def ammunition_for(self, weapon: Item[Weapon]) -> int | None:
        """How much the sheet lists, or None if the weapon's shots are not counted."""
        name = weapon.stats.ammunition
        return self._gear_counts[name] if name else None

    @lazy
    def _gear_counts(self) -> Mapping[str, int | None]:
        return Lookup(self.character.count_of)

    @lazy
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

    @lazy
    def stowed_ids(self) -> frozenset[str]:
        """A weapon that takes no hands is always ready, whatever the sheet says."""
        return frozenset(each.id for each in self.holdables if each.stowed)

    @lazy
    def too_much(self) -> Sequence[Holdable]:
        """What the sheet has in hand that does not fit."""
        return surplus([each for each in self.holdables if not each.stowed], self.character.usable_hands)

    @lazy
    def hands(self) -> Hands:
        """As the sheet has them."""
        return self._work_out_hands({}, self.usable_hands, may_overfill=True)

    @remembered
    def hands_with(self, usable: int, *grips: tuple[str, Grip]) -> Hands:
        """In a fight, which may have taken the use of a hand and moved some things, each given by its id."""
        return self._work_out_hands(dict(grips), usable, may_overfill=False)

    @remembered
    def grips_in_brief(self, *grips: tuple[str, Grip]) -> tuple[tuple[str, Grip], ...]:
        """Only those that change what is in hand, with all that has left it counted as stowed."""
        changes = (each for each in grips if (each[1] is Grip.IN_HAND) != (each[0] in self.hands.ready))
        return tuple(sorted((id_, grip if grip is Grip.IN_HAND else Grip.STOWED) for id_, grip in changes))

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

    def _work_out_hands(self, grips: Mapping[str, Grip], usable: int, *, may_overfill: bool) -> Hands:
        ready, held, needed = [], 0, 0
        for item in self.weapons:
            hands = self.hands_needed(item)
            if grips[item.id] is Grip.IN_HAND if item.id in grips else not (item.stowed and hands):
                ready.append(item.id)
                held, needed = held + (hands > 0), needed + hands
        shields = self.character.has_shield and (SHIELD not in grips or grips[SHIELD] is Grip.IN_HAND)
        if shields:
            ready.append(SHIELD)
        is_overfull = may_overfill and needed + shields > usable
        return Hands(usable, usable - held - shields, frozenset(ready), held > 0, is_overfull)
