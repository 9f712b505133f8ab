"""What a maneuver would do in place of a plain attack, or before one."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import WeaponAttack
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import Fight, Fighter
from armoury.core.combat.tactics.duels import Duels
from armoury.core.combat.tactics.stage import Changes, Outline, Setting
from armoury.core.model import Model

_NEGLIGIBLE = 0.002
"""A chance that is not worth following up."""


class _Outcome(NamedTuple):
    """One way in which an action can leave the two, apart from any damage."""

    chance: float
    own_attack: Changes
    own_defence: Changes
    foe_attack: Changes
    foe_defence: Changes


class _Option(NamedTuple):
    """Something to do in place of the plain attack, or before it."""

    command: Command
    gain: float
    """In progress against the foe by the end of this turn, over plain attacks alone."""
    outcomes: Sequence[_Outcome]
    lasts: int
    leaves: frozenset[Command]
    """For one that is no blow: the blows that can still follow it this turn."""
    furthest: float
    """How many hexes away the foe may be."""


class Trial(NamedTuple):
    """An `_Option` as it would turn out between two whole fighters. Amounts are over plain attacks alone."""

    command: Command
    now: float
    later: float
    """The actor's own further progress, after this turn."""
    spared: float
    """The progress that the foe would no longer make."""
    openings: Sequence[tuple[float, tuple[Outline, bool]]]
    """The rounds for which to expect each defence of the foe's, and whether it outlasts their turn."""
    exposures: Sequence[tuple[float, Outline]]
    """The chance of each defence of the actor's."""
    leaves: frozenset[Command]
    furthest: float


class Trials:
    def __init__(self, rules: CombatRules[Any], situation: Model, duels: Duels) -> None:
        self._rules, self._situation, self._duels, self._stage = rules, situation, duels, duels.stage
        self.can_maneuver = cache(self._can_maneuver)
        self.between: Callable[..., Sequence[Trial]] = cache(self._between)
        self._options: Callable[..., Sequence[_Option]] = cache(self._work_out_options)
        self._volley: Callable[..., float] = cache(self._work_out_volley)

    def _can_maneuver(self, attacker: Outline, turn: Changes, setting: Setting) -> bool:
        return any(not each.obstacle for each in self._tactical(self._stage.alone(attacker, turn, setting)))

    def _tactical(self, fight: Fight[Any]) -> list[Action[Any]]:
        commands = (
            each for kind in self._rules.tactical for each in kind.commands(fight, *fight.fighters[:2])
        )
        return [each.within(fight, self._situation) for each in commands]

    def _between(
        self,
        attack: Outline,
        defence: Outline,
        foes_attack: Outline,
        foes_defence: Outline,
        turn: Changes,
        setting: Setting,
        plain: Command | None,
    ) -> Sequence[Trial]:
        """What else the actor could do to the foe in place of the `plain` attack, or before it."""
        found, rates, changed = [], self._duels.next_turn[setting.are_apart], self._stage.changed
        usual, threat = rates[attack][foes_defence], rates[foes_attack][defence]
        options = self._options(attack, foes_defence, turn, setting, plain)
        for command, gain, outcomes, lasts, leaves, furthest in options:
            later, spared, openings, exposures = 0.0, 0.0, [], []
            for each in outcomes:
                span, opened = each.chance * max(1, lasts), changed(foes_defence, each.foe_defence)
                then = rates[changed(attack, each.own_attack)]
                later += span * (then[opened if lasts else foes_defence] - usual)
                spared += span * (threat - rates[changed(foes_attack, each.foe_attack)][defence])
                if opened is not foes_defence:
                    openings.append((span, (opened, bool(lasts))))
                if each.own_defence:
                    exposures.append((each.chance, changed(defence, each.own_defence)))
            if max(gain, later, spared) > 0 or openings or exposures:
                found.append(Trial(command, gain, later, spared, openings, exposures, leaves, furthest))
        return found

    def _work_out_options(
        self, attacker: Outline, defender: Outline, turn: Changes, setting: Setting, plain: Command | None
    ) -> Sequence[_Option]:
        actions = self._tactical(self._stage.duel(attacker, defender, turn, setting))
        blows = {
            each.command: bool(each.obstacle)
            for each in actions
            if isinstance(each, WeaponAttack) and each.does_damage
        }
        usual = self._volley(attacker, defender, turn, setting, plain)
        options = (
            self._try(each, plain, blows, usual) for each in actions if not each.obstacle and each.is_sensible
        )
        return [each for each in options if each.gain > 0 or each.outcomes]

    def _try(
        self, action: Action[Any], plain: Command | None, blows: Mapping[Command, bool], usual: float
    ) -> _Option:
        """`blows` are the maneuvers that do damage, each with whether it is barred as things stand."""
        start, command, successes = action.fight, action.command, action.successes()
        begun = start.copy()
        self._stage.begin(command.within(begun, self._situation))
        barred = [each for each in blows if blows[each]]
        following = () if command in blows else (each.within(begun, self._situation) for each in blows)
        leaves = frozenset(each.command for each in following if not each.obstacle)
        gain, outcomes = action.progress - usual, []
        before = _fields(start.actor, begun.fighters[1])
        for degree, chance in {0: 1 - sum(successes.values()), **successes}.items():
            if chance < _NEGLIGIBLE:
                continue
            fight = begun.copy() if degree else begun
            if degree:
                referee = self._stage.referee(fight)
                command.within(fight, self._situation).succeed(referee, degree)
                referee.settle()
            rest = self._rest_of_turn(fight, plain)
            if not (successes or action.is_aimed):
                rest = max([rest, *(self._opening_with(fight, each, plain) for each in barred)])
            gain += chance * rest
            own_attack, *others = map(_changes, before, _fields(*fight.fighters[:2]))
            if rest and not action.lasts:
                own_attack = ()  # It has been counted in the rest of the turn.
            if own_attack or any(others):
                outcomes.append(_Outcome(chance, own_attack, *others))
        furthest = reach.furthest if action.is_aimed and (reach := action.reach) else math.inf
        return _Option(command, gain, outcomes, action.lasts, leaves, furthest)

    def _opening_with(self, fight: Fight[Any], command: Command, plain: Command | None) -> float:
        """What is gained in the rest of the turn, starting with an attack that has just become possible."""
        attack = command.within(fight.copy(), self._situation)
        if attack.obstacle or not (progress := attack.progress):
            return 0.0
        self._stage.begin(attack)
        return progress + self._rest_of_turn(attack.fight, plain)

    def _rest_of_turn(self, fight: Fight[Any], plain: Command | None) -> float:
        actor, foe = fight.fighters[:2]
        if not plain or actor.spent:
            return 0.0
        setting = Setting(bool(actor.opponents), fight.space.sides_are_apart)
        turn = self._stage.turn(fight, actor, foe)
        return self._volley(
            self._stage.attacker(fight, actor), self._stage.defender(fight, foe), turn, setting, plain
        )

    def _work_out_volley(
        self, attacker: Outline, defender: Outline, turn: Changes, setting: Setting, plain: Command | None
    ) -> float:
        """The progress of making the plain attack as often as the turn still allows."""
        fight = self._stage.duel(attacker, defender, turn, setting)
        return sum(step.progress for step in self._duels.steps_with(fight, plain)) if plain else 0.0


def _fields(actor: Fighter, foe: Fighter) -> list[dict[str, Hashable]]:
    return [actor.attack_outline(), actor.defence_outline(), foe.attack_outline(), foe.defence_outline()]


def _changes(before: Mapping[str, Hashable], after: Mapping[str, Hashable]) -> Changes:
    return () if before == after else tuple(each for each in after.items() if each[1] != before[each[0]])
