"""The statistics of a character whose traits are on the ladder, each with its reasons."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, TypeVar

from armoury.core.campaign import Campaign
from armoury.core.explained import Explained
from armoury.core.hands import Hands
from armoury.core.items import Item
from armoury.core.ladder import FAIR, LEGENDARY, POOR, TERRIBLE, rung
from armoury.core.ladder.records import DODGE, LadderCharacter, LadderSkill, LadderWeapon
from armoury.core.profile import Concern, Profile
from armoury.core.records import ATTACK, DEFENCE, Body, Character
from armoury.core.remembering import lazy, remembered
from armoury.core.wording import listed

W = TypeVar("W", bound=LadderWeapon)
_VALUE = attrgetter("value")


@dataclass(kw_only=True, eq=False)
class LadderProfile(Profile, Generic[W]):
    character: LadderCharacter
    weapons: Sequence[Item[W]]
    bare_hands: Item[W]
    rules: Any
    skill_list: Mapping[str, LadderSkill]
    attribute_names: Sequence[str]
    """The attributes that everyone in the campaign has."""
    dodge_skills: Collection[str]

    def __post_init__(self) -> None:
        super().__post_init__()
        self.is_dead = self.character.is_dead

    @classmethod
    def from_the_campaign(cls, campaign: Campaign) -> dict[str, Any]:
        usual = super().from_the_campaign(campaign)
        dodges = {DODGE: True} | {name: skill.dodge for name, skill in usual["skill_list"].items()}
        return usual | {
            "attribute_names": campaign.attributes,
            "dodge_skills": set(filter(dodges.get, dodges)),
        }

    @abstractmethod
    def hampered(self, level: Explained, name: str, *, is_skill: bool) -> Explained:
        """The named trait's level, with the penalty for their injuries."""

    def standing_or_not(self, level: Explained) -> Explained:
        """An attack or defence, with any penalty for being unable to stand."""
        return level

    @remembered
    def attribute(self, name: str) -> Explained:
        level = Explained.start(self.character.attributes.get(name, FAIR), name, rung)
        return self.adjusted(self.hampered(level, name, is_skill=False), name)

    @remembered
    def skill(self, name: str) -> Explained:
        own = self.character.skills
        level = Explained.start(own.get(name, POOR), name if name in own else f"{name} (untrained)", rung)
        return self.adjusted(self.hampered(level, name, is_skill=True), name)

    def hands_needed(self, weapon: Item[W]) -> int:
        return weapon.stats.hands_needed

    def is_unarmed(self, weapon: Item[W]) -> bool:
        return weapon.stats.natural or self.is_fist(weapon)

    def melee_weapons(self, hands: Hands) -> list[Item[W]]:
        """Those that can be used with the hands as they are."""
        return [
            item
            for item in self.weapons
            if not item.stats.missile and hands.can_use(item.id, item.stats.hands_needed)
        ]

    def skill_with(self, weapon: Item[W]) -> Explained:
        return self.skill(weapon.stats.skill)

    def attack(self, weapon: Item[W]) -> Explained:
        return self.standing_or_not(self.upright_attack(weapon))

    @remembered
    def upright_attack(self, weapon: Item[W]) -> Explained:
        return self.adjusted(self.skill_with(weapon), ATTACK)

    @property
    def fighting_traits(self) -> list[str]:
        return [*self.dodge_skills, *(item.stats.skill for item in self.weapons_in_a_fight)]

    @lazy
    def dodges(self) -> list[Explained]:
        """The skills that defend against anything, best first."""
        names = filter(self.dodge_skills.__contains__, self.character.skills)
        return _best_first([self.adjusted(self.skill(name), DEFENCE) for name in list(names) or [DODGE]])

    @remembered
    def melee_defences(self, hands: Hands) -> list[Explained]:
        """Best first: dodging, the melee weapons that can be used and, with none in hand, bare hands."""
        weapons = self.melee_weapons(hands)
        if not hands.holds_a_weapon and self.character.body is Body.BIPED:
            weapons = [*weapons, self.bare_hands]
        parries = [self.adjusted(self.skill_with(each), DEFENCE) for each in weapons]
        return _best_first(self.dodges + parries) if parries else self.dodges

    @lazy
    def melee_defence(self) -> Explained:
        return self.standing_or_not(self.melee_defences(self.hands)[0])

    @lazy
    def missile_defence(self) -> Explained:
        return self.standing_or_not(self.dodges[0])

    def weapon_detail(self, weapon: Item[W]) -> str:
        return f"{weapon.stats.skill}: {self.upright_attack(weapon).text}"

    def summary(self) -> str:
        return f"{self.armour.name if self.armour else 'No armour'} · defends {self.melee_defence.text}"

    def concerns(self, campaign: Campaign) -> Iterator[Concern]:
        character = self.character
        for field, traits in (("attributes", character.attributes), ("skills", character.skills)):
            if beyond := [name for name, level in traits.items() if not TERRIBLE <= level <= LEGENDARY]:
                yield Concern(field, f"Past the end of the ladder: {listed(beyond)}.")
        if others := [name for name in character.attributes if name not in self.attribute_names]:
            yield Concern("attributes", f"Not among this campaign's attributes: {listed(others)}.")
        yield from super().concerns(campaign)
        for item in self.weapons:
            label, weapon = item.label, item.stats
            if weapon.skill not in character.skills and self.skill_with(item) == self.skill(weapon.skill):
                yield Concern("weapons", f"{label} is used at Poor, without the {weapon.skill} skill.")
            if weapon.thrown and not weapon.missile:
                yield Concern("weapons", f"{label} is marked thrown but not missile, so it is used in melee.")
        if character.mount and (mount := campaign.of(Character)[character.mount]).is_dead:
            yield Concern("mount", f"{campaign.label(mount)} is dead.")

    def is_fist(self, weapon: Item[W]) -> bool:
        return weapon.entry.id == self.bare_hands.id


def _best_first(skills: list[Explained]) -> list[Explained]:
    return sorted(dict.fromkeys(skills), key=_VALUE, reverse=True) if len(skills) > 1 else skills
