"""Stand-ins, on which tactics try actions out with the game's own rules.

A fighter is boiled down to outlines: the little that matters when they attack, and when they are attacked.
A duel is staged from outlines alone, and its results are remembered by them. So remembering can never change
a choice, and copies of one sheet share the work.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn

from armoury.core.combat.actions import Action
from armoury.core.combat.questions import Blanks, Choice
from armoury.core.combat.referee import Referee
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import FOE, SELF, Fight, Fighter
from armoury.core.profile import Profile
from armoury.core.source import Roll

Changes = tuple[tuple[str, Hashable], ...]
"""Some of a fighter's fields, with their values."""


@dataclass(eq=False, slots=True)
class Outline:
    """A fighter in one role. Equal outlines are the same object."""

    profile: Profile
    mount: Profile | None
    fields: Mapping[str, Hashable]


class Sketch(NamedTuple):
    """All that tactics know of a fighter."""

    attack: Outline
    defence: Outline
    severity: float
    staying_power: float


class Setting(NamedTuple):
    """How the two stand."""

    is_engaged: bool = False
    are_apart: bool = False


class _DiceNeededError(Exception):
    pass


class _NoDice:
    """Lets an action go as far as its first roll. By then it has been paid for, and its risks taken."""

    def roll(self, roll: Roll) -> NoReturn:
        raise _DiceNeededError

    def choose(self, choice: Choice) -> int:
        return 0

    def fill(self, blanks: Blanks) -> Mapping[str, Any]:
        return blanks.as_they_stand()


class Stage:
    def __init__(self, rules: CombatRules[Any]) -> None:
        self._rules = rules
        self._outlines: dict[Hashable, Outline] = {}
        self._last_seen: dict[str, tuple[dict[str, Any], Sketch]] = {}
        self._severity = rules.harm.severity

    # Outlines

    def sketches(self, fight: Fight[Any], fighters: Iterable[Fighter]) -> tuple[Sketch, ...]:
        """Most fighters are as they were at the last look, and comparing is quicker than outlining."""
        found = []
        for fighter in fighters:
            last = self._last_seen.get(fighter.id)
            if not (last and last[1].attack.profile is fighter.profile and last[0] == fighter.__dict__):
                last = self._last_seen[fighter.id] = fighter.__dict__.copy(), self._sketch(fight, fighter)
            found.append(last[1])
        return tuple(found)

    def _sketch(self, fight: Fight[Any], fighter: Fighter) -> Sketch:
        return Sketch(
            self.attacker(fight, fighter),
            self.defender(fight, fighter),
            self._severity(fighter),
            fighter.staying_power,
        )

    def fresh(self, profile: Profile) -> Sketch:
        return self._sketch(self._rules.fight_type(), self._rules.fighter_type.fresh(profile))

    def turn(self, fight: Fight[Any], fighter: Fighter, foe: Fighter) -> Changes:
        return tuple(fighter.turn_outline(foe, fight.round).items())

    def attacker(self, fight: Fight[Any], fighter: Fighter) -> Outline:
        return self._outline(fight, fighter, fighter.attack_outline())

    def defender(self, fight: Fight[Any], fighter: Fighter) -> Outline:
        return self._outline(fight, fighter, fighter.defence_outline())

    def _outline(self, fight: Fight[Any], fighter: Fighter, fields: Mapping[str, Hashable]) -> Outline:
        # An outline keeps its profile alive, so no other can come to have that id.
        key = id(fighter.profile), *fields.values()
        if not (found := self._outlines.get(key)):
            mount = fight.find(fighter.mount) if fighter.mounted else None
            found = self._outlines[key] = Outline(fighter.profile, mount.profile if mount else None, fields)
        return found

    def changed(self, outline: Outline, changes: Changes) -> Outline:
        if not changes:
            return outline
        fields = {**outline.fields, **dict(changes)}
        key = id(outline.profile), *fields.values()
        if key not in self._outlines:
            self._outlines[key] = Outline(outline.profile, outline.mount, fields)
        return self._outlines[key]

    # Duels

    def duel(self, attacker: Outline, defender: Outline, turn: Changes, setting: Setting) -> Fight[Any]:
        actor = self._stand_in(SELF, 0, attacker.profile, {**attacker.fields, **dict(turn)})
        foe = self._stand_in(FOE, 1, defender.profile, defender.fields)
        fighters = [actor, foe]
        for rider, mount in ((actor, attacker.mount), (foe, defender.mount)):
            if mount and rider.mount:
                rider.mount = f"{rider.id}'s mount"
                fighters.append(self._stand_in(rider.mount, rider.side, mount, {"is_mount": True}))
        if setting.is_engaged:
            actor.opponents, foe.opponents = (FOE,), (SELF,)
        return self._rules.fight_type(
            fighters=fighters, round=1, acting=SELF, shooting_rounds=setting.are_apart
        )

    def alone(self, attacker: Outline, turn: Changes, setting: Setting) -> Fight[Any]:
        """For what does not depend on the foe, the attacker faces their own double."""
        return self.duel(attacker, self.fresh(attacker.profile).defence, turn, setting)

    def _stand_in(self, id_: str, side: int, profile: Profile, fields: Mapping[str, Hashable]) -> Any:
        fighter = self._rules.fighter_type(id=id_, profile=profile, side=side)
        for name, value in fields.items():
            # An outline holds a mapping as its pairs, since it must be hashable.
            is_mapping = isinstance(getattr(fighter, name), dict) and isinstance(value, tuple)
            setattr(fighter, name, dict(value) if is_mapping else value)  # type: ignore[call-overload]
        return fighter

    def referee(self, fight: Fight[Any]) -> Referee:
        """One who has no dice."""
        return Referee(self._rules, fight, _NoDice())

    def begin(self, action: Action[Any]) -> None:
        """Play it as far as its first roll."""
        with suppress(_DiceNeededError):
            action.play(self.referee(action.fight))
