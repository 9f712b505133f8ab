"""Who is in the fight, and whose turn it is."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from armoury.core.combat.rules import Action, CombatRules, Move, Price
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight, Fighter
from armoury.core.encounter import check_fighter_count
from armoury.core.matchup import Profile
from armoury.core.source import Roll
from armoury.core.wording import listed


def _say_done(scene: Scene[Any], actor: Fighter, _: Fighter) -> None:
    if scene.on_a_map and scene.fight.can_act:  # In a forecast, a round of nothing but this is a stalemate.
        scene.say(f"{actor.name} ends the turn.")


END_TURN: Action[Any] = Action("end", "End turn", Price(""), _say_done)


class Entrant(NamedTuple):
    profile: Profile
    side: int
    mount: Profile | None = None


def join(rules: CombatRules[Any], fight: Fight[Any], entrants: Sequence[Entrant]) -> list[Fighter]:
    """Add fighters at the end of the order. A character who comes more than once comes as numbered copies."""
    riders = Counter(each.profile.character.id for each in entrants)
    mounts = Counter(each.mount.character.id for each in entrants if each.mount)
    first = len(fight.fighters)
    check_fighter_count(first + riders.total() + mounts.total())

    def enter(profile: Profile, side: int, *, is_mount: bool) -> Fighter:
        id_ = profile.character.id
        returning: Fighter | None = next(
            (each for each in fight.departed if each.profile.character.id == id_ and not each.number), None
        )
        if returning and riders[id_] + mounts[id_] == 1:
            fight.departed = [each for each in fight.departed if each is not returning]
            returning = replace(returning, side=side, is_mount=is_mount)
            fight.fighters.append(returning)
            return returning
        numbers = [
            max(1, each.number)
            for each in (*fight.fighters, *fight.departed)
            if each.profile.character.id == id_
        ]
        number = max(numbers, default=0) + 1 if numbers or riders[id_] + mounts[id_] > 1 else 0
        fight.joined += 1
        fighter: Fighter = rules.fighter_type(
            id=str(fight.joined), profile=profile, side=side, number=number, is_mount=is_mount
        )
        fight.fighters.append(fighter)
        return fighter

    for profile, side, mount in entrants:
        rider = enter(profile, side, is_mount=False)
        if mount:
            rider.mount = enter(mount, side, is_mount=True).id
    return fight.fighters[first:]


def as_listed(scene: Scene[Any]) -> None:
    """An ordering that leaves the order alone."""


def by_roll(roll: Callable[[Any], Roll]) -> Move:
    """An ordering in which the highest roll acts first."""

    def order(scene: Scene[Any]) -> None:
        totals = {each.id: scene.total(roll(each)) for each in scene.fight.fighters if not each.is_mount}
        totals |= {each.mount: totals[each.id] for each in scene.fight.fighters if each.mount}
        scene.fight.fighters.sort(key=lambda each: -totals.get(each.id, 0))

    return order


def play(rules: CombatRules[Any], scene: Scene[Any], move: Move) -> None:
    """One whole step."""
    fight = scene.fight
    was_decided = not scene.on_a_map or fight.decided  # Only people need to be told.
    move(scene)
    rules.settle(scene)
    if not fight.can_act and not fight.decided:
        pass_turn(rules, scene)
    if not was_decided and fight.decided:
        winners = [fight.side_name(side) for side in fight.sides_fighting]
        scene.say(f"The fight is decided. Still standing: {listed(winners) or 'no one'}.", grave=True)


def act(rules: CombatRules[Any], action: Action[Any], scene: Scene[Any]) -> None:
    fight, actor = scene.fight, scene.fight.actor
    action.price.pay(actor)
    action.perform(scene, actor, fight.find(action.target) or actor)
    if action is END_TURN:
        pass_turn(rules, scene)
    elif actor.spent and not fight.decided:
        rules.settle(scene)
        pass_turn(rules, scene)


def pass_turn(rules: CombatRules[Any], scene: Scene[Any]) -> None:
    """End the acting fighter's turn, and go on to the next who can take one."""
    fight = scene.fight
    if actor := fight.find(fight.acting):
        _end_turn(rules, scene, actor)
    while True:
        waiting = next((each for each in fight.fighters if each.turn_ended < fight.round), None)
        if waiting:
            if give_turn(rules, scene, waiting) and waiting.fighting and not waiting.is_mount:
                return
            _end_turn(rules, scene, waiting)
            continue
        fight.round += 1
        scene.announce_round()
        rules.start_round(scene)
        if fight.decided and not fight.sides_fighting:
            return


def give_turn(rules: CombatRules[Any], scene: Scene[Any], fighter: Fighter) -> bool:
    """Someone whose turn has already begun this round goes on with what they have left."""
    scene.fight.acting = fighter.id
    if fighter.turn_begun == scene.fight.round:
        return True
    fighter.turn_begun = scene.fight.round
    return rules.start_turn(scene, fighter)


def _end_turn(rules: CombatRules[Any], scene: Scene[Any], fighter: Fighter) -> None:
    if fighter.turn_ended < scene.fight.round:
        fighter.turn_ended = scene.fight.round
        rules.end_turn(scene, fighter)
