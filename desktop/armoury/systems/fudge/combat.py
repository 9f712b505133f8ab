"""Fudge's rounds and actions: attacking in turn, trading blows, and going all-out."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar

from armoury.core.combat.actions import Action
from armoury.core.combat.basics import HANDLING, Reload, StandUp
from armoury.core.combat.questions import Blank, Offer
from armoury.core.combat.rules import flags
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.explained import Explained
from armoury.core.ladder import rung
from armoury.core.ladder.combat import LadderAttack, LadderCombat, judge, rolls
from armoury.core.ladder.odds import rolled_degree
from armoury.core.ladder.records import DODGE, Situation
from armoury.core.records import DEFENCE
from armoury.core.wording import percent
from armoury.systems.fudge.fighter import Fighter, Stance
from armoury.systems.fudge.harm import GmHarm, spends_a_point, wound
from armoury.systems.fudge.matchup import (
    LEFT_OPEN,
    TO_ATTACK,
    TO_DEFENCE,
    Matchup,
    attack_level,
    defence_level,
)
from armoury.systems.fudge.records import Pacing
from armoury.systems.fudge.wounds import NAMES


class Attack(LadderAttack[Fighter]):
    """With simultaneous pacing, a target who has not yet acted can use their action to reply."""

    stance: ClassVar[Stance] = Stance.NORMAL
    rule: ClassVar[str] = ""

    def why_not_strike(self) -> str:
        has_met = self.target.id in self.actor.met
        return "The two have made their roll this round" if has_met else super().why_not_strike()

    def size_up(self) -> Matchup:
        return self._blows(self._replies[0])[0]

    def perform(self, scene: Scene[Fighter]) -> None:
        actor, target = self.actor, self.target
        prompt = f"{target.name} meets {actor.name} with…"
        reply = scene.choose(target, prompt, self._replies, self._describe, routine=True, topic="reply")
        blow, counter = self._blows(reply) if reply else (self.blow, None)
        actor.stance = self.stance
        if reply:
            target.stance, target.attacks_made = reply, 1
        if self._is_simultaneous:
            target.met += (actor.id,)
        self.loose_any_missile()
        ours = scene.total(rolls(actor, blow.attack, "attacks"))
        guard = rolls(target, blow.defence, f"strikes too, with {counter.title}" if counter else "defends")
        theirs = scene.total(guard) if target.fighting else blow.defence.value

        def lead(first: int, second: int) -> int:
            return rolled_degree(first, second, blow.least) - (rolled_degree(second, first) if counter else 0)

        def raises(who: Fighter, total: int, new_lead: int) -> bool:
            """They are asked about a Fudge point only if it would change who is hit."""
            old, change = lead(ours, theirs), f"{rung(total)} becomes {rung(total + 1)}"
            return old != new_lead and spends_a_point(scene, who, "roll", change, asks=old * new_lead <= 0)

        if actor.fudge_points and raises(actor, ours, lead(ours + 1, theirs)):
            ours += 1
        if target.fudge_points and target.fighting and raises(target, theirs, lead(ours, theirs + 1)):
            theirs += 1
        if counter and lead(ours, theirs) < 0:
            wound(scene, actor, counter, judge(scene, target, actor, theirs, ours))
        elif margin := judge(scene, actor, target, ours, theirs, blow.least):
            wound(scene, target, blow, margin)

    @property
    def note(self) -> str:
        counter = self._blows(self._replies[0])[1]
        risk = f"{self.target.name} strikes too, and is {percent(counter.hit)} to hit." if counter else ""
        return f"{self.rule} {risk}".strip()

    @property
    def _is_simultaneous(self) -> bool:
        return self.actor.profile.rules.pacing is Pacing.SIMULTANEOUS and not self.is_ranged

    @cached_property
    def _replies(self) -> Sequence[Stance | None]:
        """The default first. None keeps the turn, which suits someone with a weapon to draw, or fleeing."""
        target = self.target
        if not self._is_simultaneous or target.spent or target.is_mount or not target.fighting:
            return [None]
        is_ready = target.profile.melee_weapons(target.hands) or not target.profile.weapons
        replies = [*Stance, None] if is_ready and not self.fight.is_broken(target.side) else [None, *Stance]
        return target.standing_first("reply", replies, _name_of)

    def _blows(self, reply: Stance | None) -> tuple[Matchup, Matchup | None]:
        """The actor's, and the target's if they strike too. Then each one's roll is their defence as well."""
        actor, target = self.actor.copy(), self.target.copy()
        actor.stance, target.stance = self.stance, reply or target.stance
        space, weapon, situation = self.fight.space, self.weapon, self.situation
        on_actor = 0 if self.is_ranged else len(space.engaged_after(self))
        on_target = len({*space.engaged_with(self.target), *([] if self.is_ranged else [self.actor])})
        ours = _outnumbered(attack_level(actor, weapon, target), on_actor)
        if reply in (None, Stance.DEFENDING):
            theirs = _outnumbered(defence_level(target, weapon.stats), on_target if target.fighting else 0)
            return Matchup(actor, weapon, target, situation, (ours, theirs), self.approach.shot), None
        ours, counters = actor.profile.adjusted(ours, DEFENCE), []
        for each in target.melee_weapons():
            theirs = _outnumbered(attack_level(target, each, actor), on_target)
            levels = target.profile.adjusted(theirs, DEFENCE), ours.plus(situation.modifier, "modifier")
            counters.append(Matchup(target, each, actor, Situation(), levels))
        counter = max(counters, key=lambda each: each.progress)
        return Matchup(actor, weapon, target, situation, (ours, counter.attack)), counter

    def _describe(self, reply: Stance | None) -> Offer:
        blow, counter = self._blows(reply)
        odds = f"{percent(blow.hit)} to be hit" + (f", {percent(counter.hit)} to hit" if counter else "")
        return Offer(_name_of(reply), odds)


def _name_of(reply: Stance | None) -> str:
    return reply.label if reply else "A defence, keeping the turn"


def _outnumbered(level: Explained, foes: int) -> Explained:
    return level.plus(1 - foes, f"against {foes} foes") if foes > 1 else level


class AllOutAttack(Attack):
    name, stance = Stance.ATTACKING.label, Stance.ATTACKING
    told = "{actor} attacks {target} all-out with {thing}."
    is_melee_only = True
    rule = (
        f"{TO_ATTACK[stance]:+} to skill and damage, in melee. "
        f"Until your next turn, a foe who hits you gets {LEFT_OPEN[stance]:+} damage."
    )


class AllOutDefence(Action[Fighter]):
    name = Stance.DEFENDING.label
    told = "{actor} defends all-out."
    note = rule = f"{TO_DEFENCE[Stance.DEFENDING]:+} to every defence until your next turn. It does no harm."
    cost = Fighter.full_action

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.stance = Stance.DEFENDING


class Combat(LadderCombat[Fighter]):
    fighter_type = Fighter
    initiative = DODGE

    attack = Attack
    tactical = (AllOutAttack, AllOutDefence)
    other_actions = (*tactical, StandUp, *HANDLING)
    upkeep = (StandUp,)
    chores = (Reload,)
    harm = GmHarm()

    def start_round(self, scene: Scene[Fighter]) -> None:
        for fighter in scene.fight.fighters:
            fighter.attacks_made, fighter.met = 0, ()

    def start_turn(self, scene: Scene[Fighter], fighter: Fighter) -> bool:
        """Someone who has replied to an attack this round has had their turn."""
        fighter.stance = fighter.stance if fighter.spent else Stance.NORMAL
        return not fighter.spent

    def by_hand(self, fight: Fight[Fighter], fighter: Fighter) -> list[Blank]:
        return [
            *(Blank(NAMES[at], NAMES[at], count, high=99) for at, count in enumerate(fighter.wounds, 1)),
            Blank("points_spent", "Fudge points spent", fighter.points_spent, -99, 99),
            Blank("attacks_made", "Actions taken", fighter.attacks_made, high=1),
            *flags(fighter, prone="Prone", slain="Dead"),
        ]

    def set_by_hand(self, scene: Scene[Fighter], fighter: Fighter, key: str, value: Any) -> None:
        if key in NAMES:
            fighter.mark(level := NAMES.index(key), value - fighter.wounds[level - 1])
        else:
            super().set_by_hand(scene, fighter, key, value)
