"""What one fighter's plain attacks would do to another, over the next few turns."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import WeaponAttack
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import FOE, SELF, Fight
from armoury.core.combat.tactics.stage import Changes, Outline, Setting, Stage
from armoury.core.hands import Grip
from armoury.core.model import Model
from armoury.core.profile import Profile
from armoury.core.remembering import Lookup

TURNS_AHEAD = 3
_MOST_STEPS_IN_A_TURN = 12


def _by_both(rate: Callable[[Outline, Any], float]) -> Mapping[Outline, Mapping[Any, float]]:
    """By attacker, and then by defender."""
    return Lookup(lambda attacker: Lookup(partial(rate, attacker)))


class Arm(NamedTuple):
    """One plain attack, and what keeping to it would do. Amounts are in the units of `Matchup.progress`."""

    command: Command
    is_ranged: bool
    is_ready: bool
    """It is in hand, though it may need reloading."""
    preparation: Command | None
    can_begin: bool
    """The preparation, or else the attack, is allowed now."""
    blow: float
    this_turn: float
    total: float
    """Over `TURNS_AHEAD` turns, allowing for the time that it takes to draw, reload or stand."""


class _Schedule(NamedTuple):
    """How often a weapon can be used, whoever the foe."""

    arm: Arm
    """With attacks counted in place of progress."""
    is_own: bool
    attacker: Outline
    """As they are at the first attack."""
    setting: Setting


class Duels:
    def __init__(self, rules: CombatRules[Any], situation: Model) -> None:
        self._rules, self._situation = rules, situation
        self.stage = Stage(rules)
        self.usual_turn = _by_both(self._in_a_usual_turn)
        self.next_turn = [_by_both(partial(self._in_the_next_turn, each)) for each in (False, True)]
        """First for when the sides have met, and then for when they are apart."""
        self.promise = _by_both(self._promise)
        """A rough worth of attacking someone, from their profile alone. 0 only if they cannot be hurt."""
        self.can_shoot = cache(self._can_shoot)
        self.can_attack = cache(self._can_attack)
        self.arms = cache(self._arms)
        self.by_blow = cache(self._by_blow)
        self._schedules = cache(self._work_out_schedules)
        self._blow: Callable[..., float] = cache(self._work_out_blow)

    def _arms(self, attacker: Outline, defender: Outline, turn: Changes, setting: Setting) -> Sequence[Arm]:
        """Those that can bring the foe's end nearer, the best first. Bare hands are a last resort."""
        schedules = self._schedules(attacker, turn, setting)
        is_armed = any(each.is_own and not each.arm.is_ranged for each in schedules)
        arms = [
            arm._replace(blow=blow, this_turn=blow * arm.this_turn, total=blow * arm.total)
            for arm, is_own, ready, there in schedules
            if (is_own or not is_armed) and (blow := self._blow(ready, defender, arm.command, there))
        ]
        return sorted(arms, key=lambda arm: -arm.total)

    def _by_blow(
        self, attacker: Outline, defender: Outline, turn: Changes, setting: Setting
    ) -> Sequence[Arm]:
        """The `arms` by their single blow. What is ready comes before what must be drawn or reloaded."""

        def order(arm: Arm) -> tuple[bool, bool, float]:
            return bool(arm.preparation), not (arm.preparation or arm.can_begin), -arm.blow

        return sorted(self.arms(attacker, defender, turn, setting), key=order)

    def _in_a_usual_turn(self, attacker: Outline, defender: Outline) -> float:
        arms = self.arms(attacker, defender, (), Setting())
        return arms[0].total / TURNS_AHEAD if arms else 0.0

    def _in_the_next_turn(self, are_apart: bool, attacker: Outline, defender: Outline) -> float:
        arms = self.arms(attacker, defender, (), Setting(are_apart=are_apart))
        return max([0.0, *(arm.this_turn for arm in arms if arm.is_ranged or not are_apart)])

    def _promise(self, attacker: Outline, foe: Profile) -> float:
        ours, theirs = self.stage.fresh(attacker.profile), self.stage.fresh(foe)
        return self.usual_turn[attacker][theirs.defence] * (
            self.usual_turn[theirs.attack][ours.defence] + 0.01
        )

    def _can_attack(self, attacker: Outline, turn: Changes, setting: Setting) -> bool:
        """Whether enough is left of the turn to attack anyone, or to get ready to."""
        return any(each.arm.can_begin for each in self._schedules(attacker, turn, setting))

    def _can_shoot(self, attacker: Outline, turn: Changes, setting: Setting) -> bool:
        """Now, or in the next few turns."""
        return any(each.arm.is_ranged for each in self._schedules(attacker, turn, setting))

    def _work_out_schedules(self, attacker: Outline, turn: Changes, setting: Setting) -> Sequence[_Schedule]:
        """With no `turn`, they start from the attacker's next one."""
        start = self.stage.alone(attacker, turn, setting)
        own = {item.id for item in attacker.profile.weapons}
        attacks = [each for each in self._plain(start) if not each.is_lost]
        for_melee = {each.weapon.id for each in attacks if each.weapon.id in own and not each.is_ranged}
        # No one throws away the only thing that they have to fight with.
        kept = (each for each in attacks if not (each.is_ranged and for_melee == {each.weapon.id}))
        found = (self._schedule(each, setting, has_turn=bool(turn)) for each in kept)
        return [each for each in found if each]

    def _schedule(self, attack: WeaponAttack[Any], setting: Setting, *, has_turn: bool) -> _Schedule | None:
        fight, counts, first = attack.fight.copy(), [0] * TURNS_AHEAD, None
        for number in range(TURNS_AHEAD):
            if (number or not has_turn) and not self._next_turn(fight, setting, is_first=not number):
                continue
            for step in self.steps_with(fight, attack.command):
                if isinstance(step, WeaponAttack):
                    counts[number] += 1
                    there = setting._replace(is_engaged=bool(fight.actor.opponents) and attack.is_ranged)
                    first = first or (self.stage.attacker(fight, fight.actor), there)
        if not first:
            return None
        actor, weapon, preparation = attack.actor, attack.weapon, attack.preparation()
        arm = Arm(
            attack.command,
            attack.is_ranged,
            actor.grip(weapon) is Grip.IN_HAND,
            preparation.command if preparation else None,
            not (attack.why_not_strike() or (preparation or attack).obstacle),
            1,
            counts[0],
            sum(counts),
        )
        return _Schedule(arm, any(weapon.id == each.id for each in actor.profile.weapons), *first)

    def steps_with(self, fight: Fight[Any], command: Command) -> Iterator[Action[Any]]:
        """Spend the turn on one attack and on all that it needs. Each step is yielded before it is played."""
        for _ in range(_MOST_STEPS_IN_A_TURN):
            attack = self._rules.attack(fight, command, self._situation)
            step = self._rules.due(fight, self._situation) or attack.preparation() or attack
            if step.obstacle or not (step is attack or step.is_sensible):
                return
            yield step
            self.stage.begin(step)
            if step is not attack and step.successes():
                step.succeed(self.stage.referee(fight), 1)

    def _next_turn(self, fight: Fight[Any], setting: Setting, *, is_first: bool) -> bool:
        """False if it is lost. A foe who was in melee at the start is back in it."""
        actor, foe = fight.fighters[:2]
        referee = self.stage.referee(fight)
        if not is_first:
            self._rules.end_turn(referee, actor)
        fight.round += 2
        fight.shooting_rounds = fight.round if setting.are_apart else 0
        self._rules.start_round(referee)
        actor.opponents, foe.opponents = ((FOE,), (SELF,)) if setting.is_engaged else ((), ())
        return self.stage.give_turn(fight)

    def _work_out_blow(
        self, attacker: Outline, defender: Outline, command: Command, setting: Setting
    ) -> float:
        return command.within(self.stage.duel(attacker, defender, (), setting), self._situation).progress

    def _plain(self, fight: Fight[Any]) -> list[WeaponAttack[Any]]:
        kind = self._rules.attack
        return [kind(fight, each, self._situation) for each in kind.commands(fight, *fight.fighters[:2])]
