"""A Primal Dawn fighter's state."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from armoury.core.combat import state
from armoury.core.combat.rules import Price
from armoury.core.combat.state import Condition
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.source import Roll
from armoury.core.wording import counted, signed
from armoury.systems.primal_dawn.profile import Guard, Pool, Profile, Wielded
from armoury.systems.primal_dawn.records import Character, Role, Weapon
from armoury.systems.primal_dawn.tables import ACTION_POINTS, DISTRACTED

PLAIN_COST = 1
"""In action points, of any action that has no cost of its own."""


class Hindered(NamedTuple):
    condition: str
    by: str
    """Nothing if the GM set it, and then it lasts until the GM clears it."""
    until_round: int = 0


@dataclass(kw_only=True, eq=False)
class Fighter(state.Fighter):
    profile: Profile
    wounds_taken: int = 0
    fatigue_taken: int = 0
    lasting: tuple[str, ...] = ()
    points_spent: int = 0
    shaken: bool = False
    tried_to_recover: bool = False
    prone: bool = False
    aiming: bool = False
    unloaded: Mapping[str, int] = field(default_factory=dict)
    """For each weapon that has shot, the action points still needed to reload it."""
    hindered: tuple[Hindered, ...] = ()
    hinders_tried: frozenset[tuple[str, str]] = frozenset()
    grappled_by: str = ""
    bound: bool = False
    opponents: frozenset[str] = frozenset()
    """Whom the fighter has traded melee attacks with."""
    busy: bool = False
    """The GM says that they are fighting someone, attacks or no."""

    @property
    def wounds(self) -> int:
        return max(0, self.profile.character.wounds + self.wounds_taken)

    @property
    def fatigue(self) -> int:
        return max(0, self.profile.character.fatigue + self.fatigue_taken)

    @property
    def fighting(self) -> bool:
        wounds, fatigue = self.profile.to_spare
        return self.wounds_taken <= wounds and self.fatigue_taken <= fatigue

    @property
    def points(self) -> int:
        return max(0, ACTION_POINTS - self.points_spent)

    @property
    def spent(self) -> bool:
        return not self.points

    @property
    def distracted(self) -> bool:
        return bool(self.grappled_by) or self._is_hindered("Distracted")

    @property
    def vulnerable(self) -> bool:
        return self.prone or self.bound or self._is_hindered("Vulnerable")

    @property
    def penalties(self) -> Explained:
        return self.profile.penalties(self.wounds, self.fatigue).plus(
            DISTRACTED * self.distracted, "Distracted"
        )

    @property
    def guard(self) -> Guard:
        return self.profile.guard(frozenset(item.id for item in self.held()))

    def _is_hindered(self, condition: str) -> bool:
        return bool(self.hindered) and any(each.condition == condition for each in self.hindered)

    def melee_weapons(self) -> list[Wielded]:
        held = self.held()
        return [each for each in self.profile.wielded if each.role is not Role.RANGED and each.item in held]

    def can_let_go(self, item: Item[Weapon]) -> bool:
        return not item.stats.natural and self.profile.wield(item).role is not Role.UNARMED

    def roll(self, pool: Pool, verb: str, modifier: int = 0) -> Roll:
        return Roll.of(
            pool.dice,
            self.penalties.plus(modifier, "modifier"),
            f"{self.name} {verb} ({pool.origin})",
            self.id,
        )

    def price(self, points: int = PLAIN_COST) -> Price:
        def pay(fighter: Fighter) -> None:
            fighter.points_spent += points

        return Price(
            counted(points, "point"), "" if points <= self.points else "Not enough action points", pay
        )

    def bearing(self, fight: state.Fight[Any]) -> Hashable:
        if self.shaken:
            return "Shaken", self.points_spent, *self.grips.items(), *self.unloaded.items()
        hampered = self.wounds_taken, self.fatigue_taken, self.distracted, self.aiming
        return self.points_spent, hampered, *self.grips.items(), *self.unloaded.items()

    def exposure(self) -> Hashable:
        return self.shaken, self.vulnerable, *self.grips.items()

    def resources(self) -> str:
        endures = self.profile.character.endures
        tracks = f"wounds {self.wounds} · fatigue {self.fatigue} · endures {endures}"
        return f"{self.points} AP · {tracks}" if self.fighting else tracks

    def conditions(self) -> list[Condition]:
        if not self.fighting:
            return [Condition("Dead" if self.profile.character.dead else "Incapacitated", 1.0)]
        states = [
            ("Shaken", 0.5, self.shaken),
            ("Bound" if self.bound else "Entangled", 0.3, self.grappled_by),
            ("Distracted", 0.2, self.distracted),
            ("Vulnerable", 0.2, self.vulnerable),
            ("Prone", 0.0, self.prone),
            ("Aiming", 0.0, self.aiming),
            ("Mounted", 0.0, self.mounted),
        ]
        return [Condition(text, severity) for text, severity, applies in states if applies]

    def aftermath(self) -> list[str]:
        found = [] if self.fighting else ["Incapacitated"]
        if self.wounds_taken or self.fatigue_taken:
            penalty = self.profile.penalties(self.wounds, self.fatigue).value
            tracks = f"{counted(self.wounds, 'wound')} and {self.fatigue} fatigue"
            found.append(
                f"{tracks}: {signed(penalty)} on trait rolls" if penalty and self.fighting else tracks
            )
        return [*found, *self.lasting]

    def written_on(self, character: Character) -> Character:
        most = character.endures + 1
        return character.edited(
            {
                "wounds": max(0, min(character.wounds + self.wounds_taken, most)),
                "fatigue": max(0, min(character.fatigue + self.fatigue_taken, most)),
                "lasting_injuries": [*character.lasting_injuries, *self.lasting],
            }
        )
