"""What can happen in a fight. Playing a command yields these, and `log` puts them into words.

`who`, `by` and `target` are fighters' ids. A game's own terms, such as "Shaken", travel as names.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from armoury.core.dice import Throw
from armoury.core.explained import Explained
from armoury.core.hands import Grip, Holdable
from armoury.core.source import Roll

if TYPE_CHECKING:
    from armoury.core.combat.actions import Action


@dataclass(slots=True)
class RoundBegan:
    number: int


@dataclass(slots=True)
class Acted:
    action: type[Action[Any]]
    who: str
    target: str
    thing: str
    """The name of what it was done with, if anything."""


@dataclass(slots=True)
class Unable:
    """A fighter lost a turn, a shot or a defence."""

    who: str
    to: str
    reason: str


@dataclass(slots=True)
class Rolled:
    roll: Roll
    throw: Throw
    situational: int
    """A modifier that was typed with the dice."""

    @property
    def modifier(self) -> int:
        return self.roll.modifier + self.situational

    @property
    def total(self) -> int:
        return self.throw.total + self.roll.modifier + self.situational


@dataclass(slots=True)
class RolledNatural:
    """The dice showed something that the game singles out, such as a critical."""

    who: str
    name: str


@dataclass(slots=True)
class Checked:
    who: str
    check: str
    passed: bool
    bonus: str = ""
    """What passing by a wide margin earned."""


@dataclass(slots=True)
class Hit:
    by: str
    target: str
    margin: int = 0
    bonus: str = ""


@dataclass(slots=True)
class Missed:
    by: str
    target: str


@dataclass(slots=True)
class Failed:
    """An action did not do what it was for, other than by missing."""

    who: str


@dataclass(slots=True)
class Injured:
    """A game fills in the fields that suit its way of counting harm."""

    who: str
    outcome: str
    """Which of the game's `Matchup.outcomes` this is."""
    state: str = ""
    """What they, or the `part`, now are, such as "Wounded"."""
    part: str = ""
    loss: str = ""
    """What it took, such as "2 wounds"."""
    working: Explained | None = None
    cause: str = ""
    """If it was not a blow."""
    left: str = ""
    """What remains of what was lost."""


@dataclass(slots=True)
class Unharmed:
    """A blow landed, and did nothing."""

    who: str
    outcome: str
    reason: str = ""


@dataclass(slots=True)
class Healed:
    """With no other field filled in, there was nothing that it could mend."""

    who: str
    gain: str = ""
    """Such as "3 Health"."""
    state: str = ""
    """What the `part` now is."""
    part: str = ""


@dataclass(slots=True)
class Fell:
    """A fighter is out of the fight."""

    who: str
    state: str
    is_dead: bool = False


@dataclass(slots=True)
class Became:
    who: str
    condition: str


@dataclass(slots=True)
class Ceased:
    who: str
    condition: str


@dataclass(slots=True)
class Afflicted:
    """A fighter was given a named condition."""

    who: str
    condition: str
    effects: str
    rounds: int | None


@dataclass(slots=True)
class Relieved:
    """A named condition ran out, or was lifted."""

    who: str
    condition: str


@dataclass(slots=True)
class Revealed:
    who: str


@dataclass(slots=True)
class Noted:
    """The GM wrote in the log."""

    text: str
    is_public: bool


@dataclass(slots=True)
class Handled:
    """Something was drawn, stowed, dropped or picked up."""

    who: str
    thing: Holdable
    before: Grip
    after: Grip
    owner: str = ""
    """Whose it was, if someone else's."""
    for_want_of_hands: bool = False


@dataclass(slots=True)
class Moved:
    who: str
    hexes: int = 0
    """0 without a map."""
    is_pushed: bool = False


@dataclass(slots=True)
class Fled:
    who: str


@dataclass(slots=True)
class Crewed:
    """Fighters took charge of something that their side brought. With no `crew`, no one has."""

    thing: str
    crew: tuple[str, ...]


@dataclass(slots=True)
class Joined:
    fighters: tuple[str, ...]


@dataclass(slots=True)
class Left:
    fighters: tuple[str, ...]


@dataclass(slots=True)
class TurnGiven:
    """The GM had someone act out of order."""

    who: str


@dataclass(slots=True)
class SetByHand:
    changes: tuple[tuple[str, object], ...]
    """Each one's label and new value."""
    who: str = ""
    thing: str = ""


@dataclass(slots=True)
class Decided:
    winner: int | None


# fmt: off
Event = (
    RoundBegan | Acted | Unable | Rolled | RolledNatural | Checked | Hit | Missed | Failed | Injured
    | Unharmed | Fell | Became | Ceased | Handled | Moved | Crewed | Joined | Left | TurnGiven | SetByHand
    | Decided | Healed | Afflicted | Relieved | Revealed | Noted | Fled
)
# fmt: on
