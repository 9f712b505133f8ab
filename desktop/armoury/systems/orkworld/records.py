"""Orkworld's skills, weapons, armour and characters."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import starmap
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, Field

from armoury.core import records
from armoury.core.ladder import Level
from armoury.core.ladder.records import LadderCharacter, LadderSkill, LadderWeapon, Modifier
from armoury.core.values import Flag, Name, Whole, among
from armoury.core.wording import fold
from armoury.systems.orkworld.injuries import is_fatal, usable_hands
from armoury.systems.orkworld.scales import ArmourClass, Injury, Location, Potential, Size

ATTRIBUTES = ("Courage", "Cunning", "Endurance", "Prowess", "Strength")
THRAKA_TRACK = ("thraka", "dowmgaday")
LEGENDARY_RANK = 6
WORST_TYPED_PENALTY = -8


class Skill(LadderSkill):
    implied_by_name: ClassVar[Mapping[str, Mapping[str, object]]] = {
        **LadderSkill.implied_by_name,
        "riding": {"riding": True},
        "wrestling": {"wrestling": True},
    }

    mental: Flag = Field(
        default=False, title="Mental", description="Head injuries hamper it. Other skills count as physical."
    )
    riding: Flag = Field(default=False, title="Rides", description="Rolled for the cavalry maneuvers.")
    wrestling: Flag = Field(
        default=False, title="Wrestles", description="Serves for bare hands, in attack and in defence."
    )


class _Damage(records.Weapon, records.UsesSkill):
    matches: ArmourClass = Field(title="Matches", description="The armour that it is made to get through.")
    potential: Potential = Field(title="Potential", description="Its row in the damage table.")
    damage_bonus: Modifier = Field(
        default=0, title="Damage bonus", description="Added to the d8, not to the potential."
    )
    size: Size = Field(
        default=Size.HUMAN, title="Made for", description="The size of creature it is meant to hurt."
    )
    piercing: Flag = Field(
        default=False,
        title="Piercing",
        description="Gains nothing on light armour, and fails on any heavier.",
    )


class Weapon(LadderWeapon, _Damage):
    blank: ClassVar[Mapping[str, object]] = {**LadderWeapon.blank, "matches": "light", "potential": "average"}

    spear: Flag = Field(default=False, title="Spear", description="Long enough to set against a charge.")

    @property
    def qualities(self) -> list[str]:
        size = [] if self.size is Size.HUMAN else [f"made for {self.size} size"]
        return [*(["piercing"] if self.piercing else []), *super().qualities, *size]


class Armour(records.Armour):
    blank: ClassVar[Mapping[str, object]] = {"class": "light"}

    armour_class: ArmourClass = Field(alias="class", title="Class")


def rank_name(rank: int) -> str:
    return "Legendary" if rank == LEGENDARY_RANK else str(rank)


@lru_cache
def _zhoosha(word: str) -> str:
    return fold(word) if fold(word) in (*THRAKA_TRACK, "none") else word


def _rank(value: object) -> object:
    return LEGENDARY_RANK if isinstance(value, str) and fold(value) == "legendary" else value


def _only_injured(injuries: dict[Location, Injury]) -> dict[Location, Injury]:
    if not injuries:
        return injuries
    hurt = [place for place, injury in injuries.items() if injury is not Injury.NONE]
    return {place: injuries[place] for place in sorted(hurt, key=lambda place: place.step)}


class Character(LadderCharacter, records.ShieldBearer):
    attributes: dict[Annotated[Name, among(ATTRIBUTES)], Level] = Field(default_factory=dict)
    zhoosha: Annotated[Name, AfterValidator(_zhoosha)] = "none"
    rank: Annotated[int, Whole(1, LEGENDARY_RANK), BeforeValidator(_rank)] = 1
    size: Size = Size.HUMAN
    injuries: Annotated[dict[Location, Injury], AfterValidator(_only_injured)] = Field(default_factory=dict)
    injury_penalty: Annotated[int, Whole(WORST_TYPED_PENALTY, 0)] | None = None
    """Typed over the worked-out penalty, on every roll that an injury hampers."""

    @property
    def is_thraka(self) -> bool:
        return self.zhoosha in THRAKA_TRACK

    @property
    def killed_by_injury(self) -> bool:
        return any(starmap(is_fatal, self.injuries.items()))

    @property
    def is_dead(self) -> bool:
        return self.dead or self.killed_by_injury

    @property
    def harm_taken(self) -> int:
        return sum(injury.step for injury in self.injuries.values())

    @property
    def usable_hands(self) -> int:
        return usable_hands(self.injuries, self.body)

    def healed(self) -> Self:
        return self.edited({"injuries": {}, "injury_penalty": None})
