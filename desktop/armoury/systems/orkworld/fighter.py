"""An Orkworld fighter's state."""

from collections.abc import Sequence
from dataclasses import dataclass

from armoury.core import fight
from armoury.core.explained import Explained
from armoury.core.fight import Condition
from armoury.core.items import Item
from armoury.core.wording import counted, signed
from armoury.systems.orkworld.injuries import Injuries, cannot_stand, describe
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Character, Weapon
from armoury.systems.orkworld.scales import Injury, Location


@dataclass(kw_only=True)
class Fighter(fight.Fighter):
    profile: Profile
    injuries: Injuries
    """Old and new. Penalties come only from those on the sheet, since new ones wait for the fight's end."""
    in_hand: frozenset[str]
    dead: bool
    on_ground: frozenset[str] = frozenset()
    attacks: int = 0
    pool: int = 0
    defences: int = 0
    """Made so far this round."""
    down: bool = False
    bleeding: int | None = None
    """Rounds left to live."""

    @property
    def fighting(self) -> bool:
        return not (self.dead or self.down)

    @property
    def is_thraka(self) -> bool:
        return self.profile.character.is_thraka

    def held(self) -> Sequence[Item[Weapon]]:
        return [item for item in self.profile.weapons if item.id in self.in_hand]

    def defence(self, against: Weapon) -> Explained:
        best = self.profile.defence(() if against.missile else self.held(), self.injuries)
        return best.plus(self._crowding, f"for defence number {self.defences + 1} this round")

    def drop(self, item: Item[Weapon]) -> None:
        self.in_hand -= {item.id}
        self.on_ground |= {item.id}

    def resources(self) -> str:
        if not self.fighting:
            return ""
        parts = [counted(self.attacks, "attack")]
        if self.is_thraka:
            parts.append(f"pool {self.pool}/{self.profile.pool}")
        if self._crowding:
            parts.append(f"next defence {signed(self._crowding)}")
        return " · ".join(parts)

    def conditions(self) -> list[Condition]:
        found = []
        if self.dead:
            found.append(Condition("Dead", 1.0))
        elif self.bleeding is not None:
            found.append(Condition(f"Bleeding: {counted(self.bleeding, 'round')} to live", 1.0))
        elif self.down:
            found.append(Condition("Out of the fight", 0.8))
        elif cannot_stand(self.injuries):
            found.append(Condition("Prone", 0.4))
        return found + [
            Condition(describe(at, injury), injury.severity) for at, injury in self.injuries.items()
        ]

    def written_on(self, character: Character) -> Character:
        injuries = {
            location: max(
                (each.get(location, Injury.NONE) for each in (self.injuries, character.injuries)),
                key=lambda injury: injury.step,
            )
            for location in Location
        }
        injured = character.edited({"injuries": injuries})
        return injured.edited({"dead": True}) if self.dead and not injured.is_dead else injured

    @property
    def _crowding(self) -> int:
        return min(0, self.profile.free_defences - self.defences - 1)
