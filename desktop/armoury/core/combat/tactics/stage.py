"""Stand-ins, on which tactics try actions out with the game's own rules.

A fighter is boiled down to outlines: the little that matters when they attack, and when they are attacked.
A duel is staged from outlines alone, and its results are remembered by them. So remembering can never change
a choice, and copies of one sheet share the work.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from dataclasses import fields as dataclass_fields
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple, NoReturn

from armoury.core.combat.actions import Action
from armoury.core.combat.questions import Blanks, Choice
from armoury.core.combat.referee import Referee
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.scene import Scene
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


@dataclass(eq=False, slots=True)
class Sketch:
    """All that tactics know of a fighter. Equal sketches are the same object."""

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


_NO_DICE, _UP_TO_A_ROLL = _NoDice(), suppress(_DiceNeededError)


class Stage:
    def __init__(self, rules: CombatRules[Any]) -> None:
        self._rules = rules
        self._outlines: dict[Hashable, Outline] = {}
        self._last_seen: dict[str, tuple[object, Sketch]] = {}
        kind = rules.fighter_type
        self._state = itemgetter(
            *(each.name for each in dataclass_fields(kind) if each.name not in kind.unoutlined)
        )
        self._sketches = cache(Sketch)
        self._stand_ins = cache(self._stand_in)
        self.changed = cache(self._changed)
        self.fresh = cache(self._fresh)
        self._severity = rules.harm.severity

    # Outlines

    def sketch(self, fight: Fight[Any], fighter: Fighter) -> Sketch:
        """Most fighters are as they were at the last look, and comparing is quicker than outlining."""
        state, last = self._state(fighter.__dict__), self._last_seen.get(fighter.id)
        if not last or last[0] != state:
            last = self._last_seen[fighter.id] = state, self._sketch(fight, fighter)
        return last[1]

    def _sketch(self, fight: Fight[Any], fighter: Fighter) -> Sketch:
        attack, defence = self.attacker(fight, fighter), self.defender(fight, fighter)
        return self._sketches(attack, defence, self._severity(fighter), fighter.staying_power)

    def _fresh(self, profile: Profile) -> Sketch:
        return self._sketch(self._rules.fight_type(), self._rules.fighter_type.fresh(profile))

    def turn(self, fight: Fight[Any], fighter: Fighter, foe: Fighter) -> Changes:
        return tuple(fighter.turn_outline(foe, fight.round).items())

    def attacker(self, fight: Fight[Any], fighter: Fighter) -> Outline:
        return self._outline(fight, fighter, fighter.attack_outline())

    def defender(self, fight: Fight[Any], fighter: Fighter) -> Outline:
        return self._outline(fight, fighter, fighter.defence_outline())

    def _outline(self, fight: Fight[Any], fighter: Fighter, fields: Mapping[str, Hashable]) -> Outline:
        key = fighter.profile, *fields.values()
        if not (found := self._outlines.get(key)):
            mount = fight.find(fighter.mount) if fighter.mounted else None
            found = self._outlines[key] = Outline(fighter.profile, mount.profile if mount else None, fields)
        return found

    def _changed(self, outline: Outline, changes: Changes) -> Outline:
        if not changes:
            return outline
        fields = {**outline.fields, **dict(changes)}
        key = outline.profile, *fields.values()
        if key not in self._outlines:
            self._outlines[key] = Outline(outline.profile, outline.mount, fields)
        return self._outlines[key]

    # Duels

    def duel(self, attacker: Outline, defender: Outline, turn: Changes, setting: Setting) -> Fight[Any]:
        actor, foe = self._stand_ins(SELF, attacker, turn), self._stand_ins(FOE, defender, ())
        fighters = [each.copy() for each in (actor[0], foe[0], *actor[1:], *foe[1:])]
        if setting.is_engaged:
            fighters[0].opponents, fighters[1].opponents = (FOE,), (SELF,)
        return self._rules.fight_type(
            fighters=fighters, round=1, acting=SELF, shooting_rounds=setting.are_apart
        )

    def alone(self, attacker: Outline, turn: Changes, setting: Setting) -> Fight[Any]:
        """For what does not depend on the foe, the attacker faces their own double."""
        return self.duel(attacker, self.fresh(attacker.profile).defence, turn, setting)

    def _stand_in(self, id_: str, outline: Outline, turn: Changes) -> list[Fighter]:
        """With their mount, if they ride one."""
        fighter = self._rules.fighter_type(id=id_, profile=outline.profile, side=int(id_ == FOE))
        for name, value in (*outline.fields.items(), *turn):
            # An outline holds a mapping as its pairs, since it must be hashable.
            is_mapping = isinstance(getattr(fighter, name), dict) and isinstance(value, tuple)
            setattr(fighter, name, dict(value) if is_mapping else value)  # type: ignore[call-overload]
        if not (outline.mount and fighter.mount):
            return [fighter]
        fighter.mount = f"{id_}'s mount"
        return [
            fighter,
            self._rules.fighter_type(
                id=fighter.mount, profile=outline.mount, side=fighter.side, is_mount=True
            ),
        ]

    def referee(self, fight: Fight[Any]) -> Referee:
        """One who has no dice."""
        return Referee(self._rules, fight, _NO_DICE)

    def begin(self, action: Action[Any]) -> None:
        """Play it as far as its first roll."""
        with _UP_TO_A_ROLL:
            action.play(Scene(action.fight, _NO_DICE))

    def give_turn(self, fight: Fight[Any]) -> bool:
        """To the attacker. False if they lose it. One that hangs on a roll counts as theirs."""
        with _UP_TO_A_ROLL:
            return self.referee(fight).give_turn(fight.actor)
        return True
