"""Running a fight: who is in it, whose turn it is, and playing one step at a time."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import EndTurn
from armoury.core.combat.conditions import count_down
from armoury.core.combat.events import (
    Acted,
    Became,
    Checked,
    Decided,
    Event,
    Failed,
    Hit,
    Missed,
    Revealed,
    Rolled,
    RolledNatural,
    RoundBegan,
    Unharmed,
)
from armoury.core.combat.questions import Answerer
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight, Fighter
from armoury.core.encounter import check_fighter_count
from armoury.core.errors import InputError
from armoury.core.hands import Grip
from armoury.core.hexes import NOWHERE, Hex
from armoury.core.model import Model
from armoury.core.profile import Profile

Step = Callable[["Referee"], None]
"""Anything that changes a fight, and is undone as one: a command, or something that the GM does."""
_HARMLESS = {Acted, Rolled, RolledNatural, Hit, Missed, Unharmed, Failed, Checked, RoundBegan}


class Entrant(NamedTuple):
    profile: Profile
    side: int
    mount: Profile | None = None
    at: Hex = NOWHERE
    behind: bool = False
    hidden: bool = False


def playing(command: Command, situation: Model) -> Step:
    return lambda referee: referee.act(command, situation)


class Referee(Scene[Any]):
    """A scene that also keeps the turns. The combat dialog and the forecast both play through one."""

    def __init__(self, rules: CombatRules[Any], fight: Fight[Any], answerer: Answerer) -> None:
        super().__init__(fight, answerer)
        self.rules = rules
        self.is_automatic = False
        """No GM takes part, so nothing changes without an event that says so."""
        self._was_decided = fight.decided
        self._settled = 0

    def play(self, step: Step) -> list[Event]:
        """Play the step and all that follows from it, until someone has a choice of action again."""
        fight, self.events, self._settled = self.fight, [], 0
        step(self)
        self.settle()
        is_decided = fight.decided
        if not is_decided and not fight.can_act:
            self.pass_turn()
            is_decided = fight.decided
        if is_decided and not self._was_decided:
            self.tell(Decided(min(fight.sides_fighting, default=None)))
        self._was_decided = is_decided
        return self.events

    def act(self, command: Command, situation: Any) -> None:
        """Raises `InputError` if the command is not allowed."""
        if situation.when:
            self.fight.switch(situation.when)
        action = command.within(self.fight, situation)
        if obstacle := action.obstacle:
            raise InputError(f"{action.label}: {obstacle}.")
        self.carry_out(action)

    def carry_out(self, action: Action[Any]) -> None:
        """For an action that was made within this very fight, and is known to be allowed."""
        if action.actor.hidden and not isinstance(action, EndTurn):
            action.actor.hidden = False
            self.tell(Revealed(action.actor.id))
        action.play(self)
        if action.situation.when:
            self.fight.switch(())
        if action.ends_turn:
            self.pass_turn()
        elif action.actor.spent and not self.fight.decided:
            self.settle()
            self.pass_turn()

    def join(self, entrants: Sequence[Entrant]) -> list[Fighter]:
        """Add fighters at the end of the order. A character who comes twice comes as numbered copies."""
        fight = self.fight
        arrivals = Counter(
            profile.character.id for each in entrants for profile in (each.profile, each.mount) if profile
        )
        first = len(fight.fighters)
        check_fighter_count(first + arrivals.total())
        for profile, side, mount, at, behind, hidden in entrants:
            rider = self._enter(profile, side, arrivals, is_mount=False)
            rider.at, rider.behind, rider.hidden = at, behind, hidden or rider.hidden
            if mount and not fight.find(rider.mount):  # One who left on foot finds theirs still here.
                rider.mount = self._enter(mount, side, arrivals, is_mount=True).id
        fight.space.settle()
        return fight.fighters[first:]

    def pass_turn(self) -> None:
        """End the acting fighter's turn, and go on to the next who can take one."""
        fight = self.fight
        if actor := fight.find(fight.acting):
            self._end_turn(actor)
        while True:
            this_round = fight.round
            for each in fight.fighters:
                if each.turn_ended < this_round:
                    if self.give_turn(each) and each.fighting and not each.is_mount:
                        return
                    self._end_turn(each)
            fight.round += 1
            self.tell(RoundBegan(fight.round))
            self.rules.start_round(self)
            self.settle()
            if fight.decided and not fight.sides_fighting:
                return

    def give_turn(self, fighter: Fighter) -> bool:
        """False if they lose it. Someone whose turn has begun this round goes on with what they have left."""
        self.fight.acting = fighter.id
        if fighter.turn_begun == self.fight.round:
            return True
        fighter.turn_begun, fighter.hexes_moved, fighter.run_from = self.fight.round, 0, None
        fighter.leaping = False
        return self.rules.start_turn(self, fighter)

    def _end_turn(self, fighter: Fighter) -> None:
        if fighter.turn_ended < self.fight.round:
            fighter.turn_ended = self.fight.round
            self.rules.end_turn(self, fighter)
            if fighter.profile.conditions:
                count_down(self, fighter)

    def settle(self) -> None:
        """Undo what depended on someone who has fallen, moved or left."""
        news, self._settled = self.events[self._settled :], len(self.events)
        # Most blows change nothing that anyone else depends on, and looking at everyone is slow.
        if self.is_automatic and _HARMLESS.issuperset(map(type, news)):
            return
        concerned = (self.fight.find(getattr(each, "who", "")) for each in news)
        if not self.is_automatic or any(each and (each.mount or each.is_mount) for each in concerned):
            self._unseat_the_fallen()
        self.rules.settle(self)
        self.fight.space.settle()

    def _unseat_the_fallen(self) -> None:
        for rider in [each for each in self.fight.fighters if each.mount and not each.dismounted]:
            mount = self.fight.find(rider.mount)
            if not (mount and mount.is_upright and rider.is_upright):
                rider.dismounted = rider.prone = True
                self.tell(Became(rider.id, "unseated"))

    def _enter(self, profile: Profile, side: int, arrivals: Counter[str], *, is_mount: bool) -> Fighter:
        fight, id_ = self.fight, profile.character.id
        comes_once = arrivals[id_] == 1
        alike = [each for each in fight.everyone if each.profile.character.id == id_]
        returning: Fighter | None = next(
            (each for each in alike if not each.number and each in fight.departed), None
        )
        if returning and comes_once:
            fight.departed = [each for each in fight.departed if each is not returning]
            fighter = replace(returning, side=side, is_mount=is_mount, fled=False, opponents=())
        else:
            last = max((max(1, each.number) for each in alike), default=0)
            fight.joined += 1
            fighter = self.rules.fighter_type(
                id=str(fight.joined),
                profile=profile,
                side=side,
                number=0 if comes_once and not alike else last + 1,
                is_mount=is_mount,
            )
            for thing in profile.too_much:
                self.regrip(fighter, thing, Grip.STOWED, for_want_of_hands=True)
        fight.take_in(fighter)
        return fighter
