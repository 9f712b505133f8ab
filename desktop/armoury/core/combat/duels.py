"""Trying actions out on stand-ins, so that tactics can look ahead with the game's own rules.

A fighter is boiled down to outlines: the little that matters when they attack, and when they are attacked.
A duel is staged from outlines alone, and its results are remembered by them. So remembering can never change
a choice, and copies of one sheet share the work.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple, NoReturn

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import WeaponAttack
from armoury.core.combat.questions import Blanks, Choice
from armoury.core.combat.referee import Referee
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import FOE, SELF, Fight, Fighter
from armoury.core.hands import Grip
from armoury.core.model import Model
from armoury.core.profile import Profile
from armoury.core.source import Roll

Changes = tuple[tuple[str, Hashable], ...]
"""Some of a fighter's fields, with their values."""
TURNS_AHEAD = 3
_MOST_STEPS_IN_A_TURN = 12
_NEGLIGIBLE = 0.002


class _Rates(dict["Outline", float]):
    """Progress against each defender, worked out when it is first looked up."""

    def __init__(self, work_out: Callable[[Outline], float]) -> None:
        self._work_out = work_out

    def __missing__(self, defender: Outline) -> float:
        found = self[defender] = self._work_out(defender)
        return found


class Outline:
    """A fighter in one role. Equal outlines are the same object."""

    __slots__ = ("fields", "mount", "next_turn", "profile", "usual_turn")

    def __init__(
        self, duels: Duels, profile: Profile, mount: Profile | None, fields: Mapping[str, Hashable]
    ) -> None:
        self.profile, self.mount, self.fields = profile, mount, fields
        self.usual_turn = _Rates(partial(duels.in_a_usual_turn, self))
        """What an attacker's plain attacks do."""
        self.next_turn = {apart: _Rates(partial(duels.next_turn, self, apart)) for apart in (False, True)}
        """The same for their very next turn, by whether the sides are apart."""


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


class _Schedule(NamedTuple):
    """How often a weapon can be used, whoever the foe."""

    arm: Arm
    """With attacks counted in place of progress."""
    is_own: bool
    attacker: Outline
    """As they are at the first attack."""
    setting: Setting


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


class Duels:
    def __init__(self, rules: CombatRules[Any], situation: Model) -> None:
        self._rules, self._situation = rules, situation
        self._outlines: dict[Hashable, Outline] = {}
        self._last_seen: dict[str, tuple[dict[str, Any], Sketch]] = {}
        self._severity = rules.harm.severity
        self.can_attack = cache(self._can_attack)
        self.can_maneuver = cache(self._can_maneuver)
        self.arms = cache(self._arms)
        self.by_blow = cache(self._by_blow)
        self.trials = cache(self._trials)
        self._promises: dict[tuple[Outline, int], float] = {}
        self._options = cache(self._work_out_options)
        self._schedules = cache(self._work_out_schedules)
        self._blow = cache(self._work_out_blow)
        self._volley = cache(self._work_out_volley)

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

    def _fresh(self, profile: Profile) -> Sketch:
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
            found = self._outlines[key] = Outline(
                self, fighter.profile, mount.profile if mount else None, fields
            )
        return found

    def _changed(self, outline: Outline, changes: Changes) -> Outline:
        if not changes:
            return outline
        fields = {**outline.fields, **dict(changes)}
        key = id(outline.profile), *fields.values()
        if key not in self._outlines:
            self._outlines[key] = Outline(self, outline.profile, outline.mount, fields)
        return self._outlines[key]

    # Plain attacks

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

    def in_a_usual_turn(self, attacker: Outline, defender: Outline) -> float:
        arms = self.arms(attacker, defender, (), Setting())
        return arms[0].total / TURNS_AHEAD if arms else 0.0

    def next_turn(self, attacker: Outline, are_apart: bool, defender: Outline) -> float:
        arms = self.arms(attacker, defender, (), Setting(are_apart=are_apart))
        return max([0.0, *(arm.this_turn for arm in arms if arm.is_ranged or not are_apart)])

    def promise(self, attacker: Outline, foe: Profile) -> float:
        """A rough worth of attacking someone, from their sheet alone. 0 only if they cannot be hurt."""
        if (found := self._promises.get((attacker, id(foe)))) is None:
            ours, theirs = self._fresh(attacker.profile), self._fresh(foe)
            found = attacker.usual_turn[theirs.defence] * (theirs.attack.usual_turn[ours.defence] + 0.01)
            self._promises[attacker, id(foe)] = found
        return found

    def _can_attack(self, attacker: Outline, turn: Changes, setting: Setting) -> bool:
        """Whether enough is left of the turn to attack anyone, or to get ready to."""
        return any(each.arm.can_begin for each in self._schedules(attacker, turn, setting))

    def _work_out_schedules(self, attacker: Outline, turn: Changes, setting: Setting) -> Sequence[_Schedule]:
        """With no `turn`, they start from the attacker's next one."""
        start = self._stage_alone(attacker, turn, setting)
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
            for step in self._steps_with(fight, attack.command):
                if isinstance(step, WeaponAttack):
                    counts[number] += 1
                    there = setting._replace(is_engaged=bool(fight.actor.opponents) and attack.is_ranged)
                    first = first or (self.attacker(fight, fight.actor), there)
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

    def _steps_with(self, fight: Fight[Any], command: Command) -> Iterator[Action[Any]]:
        """Spend the turn on one attack and on all that it needs. Each step is yielded before it is played."""
        for _ in range(_MOST_STEPS_IN_A_TURN):
            attack = self._rules.attack(fight, command, self._situation)
            step = self._rules.due(fight, self._situation) or attack.preparation() or attack
            if step.obstacle or not (step is attack or step.is_sensible):
                return
            yield step
            self._begin(step)
            if step is not attack and step.successes():
                step.succeed(Referee(self._rules, fight, _NoDice()), 1)

    def _next_turn(self, fight: Fight[Any], setting: Setting, *, is_first: bool) -> bool:
        """False if it is lost. A foe who was in melee at the start is back in it."""
        actor, foe = fight.fighters[:2]
        referee = Referee(self._rules, fight, _NoDice())
        if not is_first:
            self._rules.end_turn(referee, actor)
        fight.round += 2
        fight.shooting_rounds = fight.round if setting.are_apart else 0
        self._rules.start_round(referee)
        actor.opponents, foe.opponents = ((FOE,), (SELF,)) if setting.is_engaged else ((), ())
        return referee.give_turn(actor)

    def _work_out_blow(
        self, attacker: Outline, defender: Outline, command: Command, setting: Setting
    ) -> float:
        return command.within(self._stage(attacker, defender, (), setting), self._situation).progress

    # Everything else

    def _can_maneuver(self, attacker: Outline, turn: Changes, setting: Setting) -> bool:
        return any(not each.obstacle for each in self._tactical(self._stage_alone(attacker, turn, setting)))

    def _tactical(self, fight: Fight[Any]) -> list[Action[Any]]:
        commands = (
            each for kind in self._rules.tactical for each in kind.commands(fight, *fight.fighters[:2])
        )
        return [each.within(fight, self._situation) for each in commands]

    def _trials(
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
        found, apart = [], setting.are_apart
        usual, threat = attack.next_turn[apart][foes_defence], foes_attack.next_turn[apart][defence]
        for command, gain, outcomes, lasts, leaves in self._options(
            attack, foes_defence, turn, setting, plain
        ):
            later, spared, openings, exposures = 0.0, 0.0, [], []
            for each in outcomes:
                span, opened = each.chance * max(1, lasts), self._changed(foes_defence, each.foe_defence)
                then = self._changed(attack, each.own_attack).next_turn[apart]
                later += span * (then[opened if lasts else foes_defence] - usual)
                spared += span * (
                    threat - self._changed(foes_attack, each.foe_attack).next_turn[apart][defence]
                )
                if opened is not foes_defence:
                    openings.append((span, (opened, bool(lasts))))
                if each.own_defence:
                    exposures.append((each.chance, self._changed(defence, each.own_defence)))
            if max(gain, later, spared) > 0 or openings or exposures:
                found.append(Trial(command, gain, later, spared, openings, exposures, leaves))
        return found

    def _work_out_options(
        self, attacker: Outline, defender: Outline, turn: Changes, setting: Setting, plain: Command | None
    ) -> Sequence[_Option]:
        actions = self._tactical(self._stage(attacker, defender, turn, setting))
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
        self._begin(command.within(begun, self._situation))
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
                referee = Referee(self._rules, fight, _NoDice())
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
        return _Option(command, gain, outcomes, action.lasts, leaves)

    def _opening_with(self, fight: Fight[Any], command: Command, plain: Command | None) -> float:
        """What is gained in the rest of the turn, starting with an attack that has just become possible."""
        attack = command.within(fight.copy(), self._situation)
        if attack.obstacle or not (progress := attack.progress):
            return 0.0
        self._begin(attack)
        return progress + self._rest_of_turn(attack.fight, plain)

    def _rest_of_turn(self, fight: Fight[Any], plain: Command | None) -> float:
        actor, foe = fight.fighters[:2]
        if not plain or actor.spent:
            return 0.0
        setting = Setting(bool(actor.opponents), fight.space.sides_are_apart)
        turn = self.turn(fight, actor, foe)
        return self._volley(self.attacker(fight, actor), self.defender(fight, foe), turn, setting, plain)

    def _work_out_volley(
        self, attacker: Outline, defender: Outline, turn: Changes, setting: Setting, plain: Command | None
    ) -> float:
        """The progress of making the plain attack as often as the turn still allows."""
        fight = self._stage(attacker, defender, turn, setting)
        return sum(step.progress for step in self._steps_with(fight, plain)) if plain else 0.0

    # The stage

    def _stage(self, attacker: Outline, defender: Outline, turn: Changes, setting: Setting) -> Fight[Any]:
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

    def _stage_alone(self, attacker: Outline, turn: Changes, setting: Setting) -> Fight[Any]:
        """For what does not depend on the foe, the attacker faces their own double."""
        return self._stage(attacker, self._fresh(attacker.profile).defence, turn, setting)

    def _stand_in(self, id_: str, side: int, profile: Profile, fields: Mapping[str, Hashable]) -> Any:
        fighter = self._rules.fighter_type(id=id_, profile=profile, side=side)
        for name, value in fields.items():
            # An outline holds a mapping as its pairs, since it must be hashable.
            is_mapping = isinstance(getattr(fighter, name), dict) and isinstance(value, tuple)
            setattr(fighter, name, dict(value) if is_mapping else value)  # type: ignore[call-overload]
        return fighter

    def _plain(self, fight: Fight[Any]) -> list[WeaponAttack[Any]]:
        kind = self._rules.attack
        return [kind(fight, each, self._situation) for each in kind.commands(fight, *fight.fighters[:2])]

    def _begin(self, action: Action[Any]) -> None:
        with suppress(_DiceNeededError):
            action.play(Referee(self._rules, action.fight, _NoDice()))


def _fields(actor: Fighter, foe: Fighter) -> list[dict[str, Hashable]]:
    return [actor.attack_outline(), actor.defence_outline(), foe.attack_outline(), foe.defence_outline()]


def _changes(before: Mapping[str, Hashable], after: Mapping[str, Hashable]) -> Changes:
    return () if before == after else tuple(each for each in after.items() if each[1] != before[each[0]])
