"""Playing an encounter with no one at the table, through the combat dialog's own referee and tactics."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from armoury.campaign.planning import line_up
from armoury.core.campaign import Campaign
from armoury.core.combat import events
from armoury.core.combat.battlefield import Battlefield
from armoury.core.combat.log import log_of
from armoury.core.combat.questions import Autopilot
from armoury.core.combat.referee import Referee
from armoury.core.combat.state import Fight
from armoury.core.combat.tactics import Basic, Smart
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.records import LogLine
from armoury.core.wording import counted, listed, quoted

TACTICS = ("smart", "basic")
LAST_ROUND = 100
STALEMATE = "no one left could hurt anyone"
OUT_OF_REACH = "the sides could not reach each other"
TOO_LONG = f"it was still undecided after {LAST_ROUND} rounds"
ALL_DOWN = "everyone went down"
_IDLE_ROUNDS = 2
_PROGRESS = {events.Injured, events.Became, events.Checked, events.Fell}
"""What can bring a fight nearer to its end while no one acts, as bleeding does."""
_HOW_THEY_FIGHT = {
    "basic": "plain attacks on the first foe whom they can reach and hurt, in an order drawn for each fight",
    "smart": "the action that does most for their side, which a fight marks with a star",
}


class Plan(NamedTuple):
    encounter: Encounter
    fights: int = 1000
    seed: int = 1
    tactics: str = "smart"
    """One of `TACTICS`, or one for each side with commas between."""

    def tactics_by_side(self) -> list[str]:
        """Raises `InputError` if they are not well named."""
        names, sides = [each.strip().lower() for each in self.tactics.split(",")], len(self.encounter.sides)
        if unknown := [each for each in names if each not in TACTICS]:
            raise InputError(f"Tactics must be {listed(sorted(TACTICS), 'or')}, not {quoted(unknown[0])}.")
        if len(names) not in (1, sides):
            raise InputError(
                f"Give one kind of tactics, or one for each of the {sides} sides, not {len(names)}."
            )
        return names if len(names) > 1 else names * sides

    def assumptions(self) -> list[str]:
        encounter, tactics = self.encounter, self.tactics_by_side()
        found = [f"First to act: {encounter.sides[encounter.acting_order[0]].name}."]
        if not encounter.map:
            if encounter.shooting_rounds:
                found.append(
                    f"The sides meet after {counted(encounter.shooting_rounds, 'round')} of shooting."
                )
            found.append("Anyone who is not in melee may shoot, and is in range.")
            if any(side.pieces for side in encounter.sides):
                found.append("A piece catches only its target, and does not fire into melee.")
        for name in dict.fromkeys(tactics):
            sides = [side.name for side, own in zip(encounter.sides, tactics, strict=True) if own == name]
            who = "Everyone takes" if len(sides) == len(tactics) else f"{listed(sides)}:"
            found.append(f"{who} {_HOW_THEY_FIGHT[name]}.")
        found += [
            f"{each.name} will flee with {each.flees_at:.0%} down."
            for each in encounter.sides
            if each.flees_at
        ]
        return [
            *found,
            "Mounts are not attacked.",
            "Injuries on the sheets count, and what befalls the fallen afterwards does not.",
            f"A fight undecided after {LAST_ROUND} rounds is a draw. The seed is {self.seed}.",
        ]


class Simulation:
    """Each fight has a number, and plays the same way whichever others have been played."""

    def __init__(self, campaign: Campaign, plan: Plan) -> None:
        """Raises `InputError` if the encounter cannot be played."""
        self._rules, self._seed = campaign.system.combat, plan.seed
        self.start, entrants, self._deploy = line_up(campaign, plan.encounter)
        """Everyone in their place, before the first turn."""
        Referee(self._rules, self.start, Autopilot(Random(0))).join(entrants)
        self._basic, smart = Basic(self._rules), Smart(self._rules)
        self._tactics = [self._basic if name == "basic" else smart for name in plan.tactics_by_side()]
        self._thrifty = {each.id for each in self.start.fighters if self._tactics[each.side] is self._basic}

    def play(self, number: int) -> tuple[Fight[Any], str]:
        """The fight at its end, and why it was a draw, if it was."""
        fight, draw = self.start.copy(), ""
        for _, draw in self.steps(fight, number):  # noqa: B007
            pass
        return fight, draw

    def log(self, number: int) -> list[LogLine]:
        fight = self.start.copy()
        for each in fight.fighters:
            each.hidden = False
        steps = list(self.steps(fight, number))
        lines = log_of(fight, [event for happened, _ in steps for event in happened])
        draw = steps[-1][1]
        return [*lines, *([LogLine(text=f"A draw, because {draw}.", style="grave")] if draw else [])]

    def steps(self, fight: Fight[Any], number: int) -> Iterator[tuple[list[events.Event], str]]:
        """What happened in each step. The last also says why it was a draw, if it was."""
        random = Random(f"{self._seed} {number}")
        referee = Referee(self._rules, fight, Autopilot(random, thrifty=self._thrifty))
        if self._thrifty:
            self._basic.draw_lots(fight, random)
        self._deploy(referee)
        yield [*referee.events, *referee.play(Referee.pass_turn)], ""
        referee.is_automatic, last_busy_round = True, 0
        while not fight.decided:
            if fight.round > LAST_ROUND:
                yield [], TOO_LONG
                return
            if fight.round > max(last_busy_round, fight.shooting_rounds) + _IDLE_ROUNDS:
                yield [], OUT_OF_REACH if _are_cut_off(fight) else STALEMATE
                return
            this_round, advice = fight.round, self._tactics[fight.actor.side](fight)
            happened = referee.play(advice.step)
            if not advice.is_idle or not _PROGRESS.isdisjoint(map(type, happened)):
                last_busy_round = this_round
            yield happened, ""
        yield [], "" if fight.sides_fighting else ALL_DOWN


def _are_cut_off(fight: Fight[Any]) -> bool:
    field = fight.space
    return isinstance(field, Battlefield) and not any(
        foe.at in field.ground.walk_to(each.at)
        for each in field.standing().values()
        for foe in fight.foes_of(each)
    )
