"""Artillery in a fight: firing it, reloading it and moving it."""

from collections.abc import Iterator
from functools import partial

from armoury.core.combat.questions import Blank
from armoury.core.combat.rules import ATTACKS, Action
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.errors import InputError
from armoury.core.explained import Explained, Figure
from armoury.core.wording import counted
from armoury.systems.mythmaster.artillery import Battery, ring_damage, rings
from armoury.systems.mythmaster.combat import attacking
from armoury.systems.mythmaster.combat.fighter import Battle, Emplacement, Fighter
from armoury.systems.mythmaster.entries import Artillery, Kind
from armoury.systems.mythmaster.matchup import best_defence, wins_ties
from armoury.systems.mythmaster.profile import Profile
from armoury.systems.mythmaster.rolls import Contest, Side, hit_chance

_CLEAR = "Clear"


def remarks(fight: Fight[Fighter]) -> list[str]:
    found = []
    for post in battle_of(fight).emplacements:
        piece, crew = fight.actor.profile.artillery.get(post.piece), _crew(fight, post)
        state = (_why_not_move(post) or _why_not_fire(post, Battery(piece, crew)) or "Ready") if piece else ""
        found.append(f"{piece.name}, crew of {len(crew)}: {state}" if piece else "A deleted piece")
    return found


def count_down(scene: Scene[Fighter]) -> None:
    battle = battle_of(scene.fight)
    battle.emplacements = tuple(
        each._replace(
            refire_in=max(0, each.refire_in - 1),
            moving_for=max(0, each.moving_for - 1),
            well_sited=each.well_sited or each.moving_for == 1,
        )
        for each in battle.emplacements
    )


def actions(fight: Fight[Fighter], target: Fighter | None, modifier: int) -> Iterator[Action[Fighter]]:
    actor = fight.actor
    for number, post, battery in _crewed(fight):
        piece = battery.piece
        yield _shot(fight, number, battery, target, modifier)
        too_few = "" if battery.can_move else f"It takes a transport crew of {piece.transport_crew}"
        yield Action(
            "haul",
            f"Move the {piece.name}",
            actor.combat_price(),
            partial(_haul, number, piece),
            hindrance=_why_not_move(post) or too_few,
        )


def salvo(fight: Fight[Fighter], target: Fighter) -> Action[Fighter] | None:
    """Reloading and moving take the crew, who stay at a working piece until an enemy is adjacent."""
    shots = [
        _shot(fight, number, battery, target, 0)
        for number, post, battery in _crewed(fight)
        if battery.can_fire and (post.well_sited or post.moving_for)
    ]
    ready = [each for each in shots if not each.obstacle]
    return next(iter(ready if ready or fight.actor.nearest_enemy == 1 else shots), None)


def _crewed(fight: Fight[Fighter]) -> Iterator[tuple[int, Emplacement, Battery]]:
    """The acting fighter's pieces."""
    actor = fight.actor
    for number, post in enumerate(battle_of(fight).emplacements):
        if actor.id in post.crew and (piece := actor.profile.artillery.get(post.piece)):
            yield number, post, Battery(piece, _crew(fight, post))


def _shot(
    fight: Fight[Fighter], number: int, battery: Battery, target: Fighter | None, modifier: int
) -> Action[Fighter]:
    actor, piece, post = fight.actor, battery.piece, battle_of(fight).emplacements[number]
    hindrance = _why_not_move(post) or _why_not_fire(post, battery) or ("" if target else "Choose a target")
    damage = Figure("Damage", str(piece.damage), f"In full out to ring {piece.radius}")
    return Action(
        "fire",
        f"Fire the {piece.name}",
        actor.aimed_price(),
        partial(_fire, number, battery, modifier),
        target.id if target else "",
        ATTACKS,
        hindrance,
        chance=_chance(battery, modifier, actor, target) if target and not hindrance else None,
        note="The rest of the crew spend their next turn on this shot.",
        figures=[*battery.figures(), damage],
        ranged=True,
    )


def _crew(fight: Fight[Fighter], post: Emplacement) -> list[Profile]:
    return [each.profile for each in fight.fighters if each.id in post.crew and each.fighting]


def _why_not_move(post: Emplacement) -> str:
    return f"Being moved for {counted(post.moving_for, 'more turn')}" if post.moving_for else ""


def _why_not_fire(post: Emplacement, battery: Battery) -> str:
    if not battery.can_fire:
        return f"It takes a crew of {battery.piece.min_crew}, and has {len(battery.crew)}"
    if not post.well_sited:
        return "Badly sited: move it first"
    return f"Ready in {counted(post.refire_in, 'turn')}" if post.refire_in else ""


def _chance(battery: Battery, modifier: int, actor: Fighter, target: Fighter) -> float:
    side, ties = Side(battery.attack.value + modifier, trained=True), wins_ties(actor.profile, target.profile)
    defences = target.defences(Kind.READY)
    return hit_chance(Contest(side, best_defence(side, defences, ties).side, ties)) if defences else 1.0


def _fire(
    number: int, battery: Battery, modifier: int, scene: Scene[Fighter], actor: Fighter, target: Fighter
) -> None:
    piece, post = battery.piece, battle_of(scene.fight).emplacements[number]
    caught = _aim(scene, piece, actor, target) if scene.on_a_map else [(target, 0)]
    _replace_post(scene, number, post._replace(refire_in=battery.refire.value))
    wait = counted(battery.refire.value, "turn")
    scene.say(f"{actor.name}'s crew fires the {piece.name}. It can fire again in {wait}.")
    for mate in scene.fight.fighters:
        mate.serving |= mate is not actor and mate.fighting and mate.id in post.crew
    level = battery.attack.plus(modifier, "modifier")
    ties = [wins_ties(actor.profile, fighter.profile) for fighter, _ in caught]
    defences = [
        attacking.choose_defence(scene, fighter, Kind.READY, Side(level.value, trained=True), tie)
        for (fighter, _), tie in zip(caught, ties, strict=True)
    ]
    shot = attacking.roll(scene, actor, "fires", level, trained=True)
    for (fighter, ring), defence, tie in zip(caught, defences, ties, strict=True):
        if not defence or attacking.beats(scene, shot, True, fighter, defence, tie):
            attacking.harm(
                scene,
                fighter,
                Explained.start(ring_damage(piece, ring), f"Ring {ring}" if ring else "Impact"),
            )
            if piece.effect and ring <= piece.radius and not fighter.dead:
                attacking.inflict(scene, actor, fighter, piece.effect)


def _aim(
    scene: Scene[Fighter], piece: Artillery, actor: Fighter, target: Fighter
) -> list[tuple[Fighter, int]]:
    """Who is in the blast, with their ring."""
    band = f"{piece.min_range} to {piece.max_range} hexes"
    usual = actor.distances.get(target.id) or max(1, piece.min_range)
    distance = scene.fill(
        None,
        f"The {piece.name} reaches from {band}",
        [Blank("hexes", "Hexes to the impact", usual, 1, 99_999)],
    )["hexes"]
    if not piece.min_range <= distance <= piece.max_range:
        raise InputError(f"The {piece.name} reaches from {band}; you typed {distance}.")
    actor.distances = {**actor.distances, target.id: distance}
    places = [f"{f'Ring {ring}' if ring else 'Impact'}: {ring_damage(piece, ring)}" for ring in rings(piece)]
    living = [each for each in scene.fight.fighters if not each.dead]
    blanks = [
        Blank(each.id, each.name, places[0] if each is target else _CLEAR, words=[_CLEAR, *places])
        for each in living
    ]
    values = scene.fill(None, "Who is in each ring, friends included?", blanks)
    return [(each, places.index(values[each.id])) for each in living if values[each.id] != _CLEAR]


def _haul(number: int, piece: Artillery, scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    blank = Blank("turns", "Turns that it takes", 10, 1)
    turns = scene.fill(None, f"Moving the {piece.name}", [blank])["turns"]
    _replace_post(scene, number, battle_of(scene.fight).emplacements[number]._replace(moving_for=turns))
    scene.say(f"{actor.name}'s crew starts to move the {piece.name}, which takes {counted(turns, 'turn')}.")


def _replace_post(scene: Scene[Fighter], number: int, post: Emplacement) -> None:
    battle = battle_of(scene.fight)
    battle.emplacements = (*battle.emplacements[:number], post, *battle.emplacements[number + 1 :])


def battle_of(fight: Fight[Fighter]) -> Battle:
    assert isinstance(fight, Battle)
    return fight
