"""Artillery in a fight: siting it, firing it and moving it."""

from collections.abc import Iterator, Sequence
from functools import partial

from armoury.core.combat.questions import Blank
from armoury.core.combat.rules import ATTACKS, Action
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.errors import InputError
from armoury.core.explained import Explained, Figure
from armoury.core.source import Roll
from armoury.core.wording import counted, distinct, listed
from armoury.systems.mythmaster.artillery import Battery, ring_damage, rings
from armoury.systems.mythmaster.character import specialised
from armoury.systems.mythmaster.combat import attacking
from armoury.systems.mythmaster.combat.fighter import Battle, Emplacement, Fighter
from armoury.systems.mythmaster.entries import Artillery, Kind, Role
from armoury.systems.mythmaster.matchup import best_defence, wins_ties
from armoury.systems.mythmaster.profile import Profile
from armoury.systems.mythmaster.rolls import TWO_D10, Contest, Side, hit_chance, passes_check

_CLEAR = "Clear"


def place_by_hand(scene: Scene[Fighter]) -> None:
    fight = scene.fight
    pieces = [each for each in fight.actor.profile.artillery.values() if not each.retired]
    if not pieces:
        raise InputError("The armoury has no artillery.")
    names = distinct([each.name for each in pieces])
    piece = pieces[
        names.index(
            scene.fill(None, "Place artillery", [Blank("piece", "Piece", names[0], words=names)])["piece"]
        )
    ]
    able = [each for each in fight.fighters if each.profile.crewing(piece).trained]
    if not able:
        raise InputError(f"No one in the fight has {specialised(piece.skill, piece.name)}.")
    free = _without_a_piece(fight, able) or able
    usual = [each for each in free if each.side == free[0].side][: piece.full_crew]
    blanks = [Blank(each.id, each.name, each in usual) for each in able]
    values = scene.fill(None, f"Who crews the {piece.name}? A full crew is {piece.full_crew}", blanks)
    crew = [each for each in able if values[each.id]]
    if len({each.side for each in crew}) != 1:
        raise InputError("Tick at least one, all on the same side.")
    place(scene, piece, crew)


def deploy(scene: Scene[Fighter], side: int, entry_id: str) -> None:
    """Crewed by those on the side who have its skill and no other piece, up to a full crew."""
    own = [each for each in scene.fight.fighters if each.side == side]
    piece = own[0].profile.artillery[entry_id]
    if crew := _without_a_piece(scene.fight, [each for each in own if each.profile.crewing(piece).trained]):
        place(scene, piece, crew[: max(piece.full_crew, piece.transport_crew)])
    else:
        scene.say(
            f"No one is free to crew the {piece.name}, which takes {specialised(piece.skill, piece.name)}."
        )


def _without_a_piece(fight: Fight[Fighter], fighters: Sequence[Fighter]) -> list[Fighter]:
    busy = {id_ for each in _battle(fight).emplacements for id_ in each.crew}
    return [each for each in fighters if each.id not in busy]


def place(scene: Scene[Fighter], piece: Artillery, crew: Sequence[Fighter]) -> None:
    scene.say(f"The {piece.name} is placed, crewed by {listed([each.name for each in crew], most=6)}.")
    well_sited = True
    if piece.indirect:
        plans = [
            (each.profile.training(each.profile.skill_for(Role.STRATEGY)).roll, each)
            for each in scene.fight.fighters
            if each.side == crew[0].side
        ]
        level, planner = max(plans, key=lambda plan: plan[0].value)
        well_sited = passes_check(
            scene, Roll.of(TWO_D10, level, f"{planner.name}'s Strategy 21C", planner.id)
        )
        scene.say(
            "It is well sited." if well_sited else "It is badly sited, and cannot fire until it is moved."
        )
    battle = _battle(scene.fight)
    battle.emplacements = (
        *battle.emplacements,
        Emplacement(piece.id, tuple(each.id for each in crew), well_sited),
    )


def change_by_hand(scene: Scene[Fighter]) -> None:
    battle = _battle(scene.fight)
    titles = distinct(remarks(battle))
    if not titles:
        raise InputError("No artillery has been placed.")
    chosen = scene.fill(None, "Change artillery", [Blank("piece", "Piece", titles[0], words=titles)])["piece"]
    number = titles.index(chosen)
    post = battle.emplacements[number]
    blanks = [
        Blank("refire_in", "Turns until ready", post.refire_in),
        Blank("moving_for", "Turns still moving", post.moving_for),
        Blank("well_sited", "Well sited", post.well_sited),
    ]
    hands = [Blank(each.id, f"Crew: {each.name}", each.id in post.crew) for each in battle.fighters]
    values = scene.fill(None, "Untick all of the crew to take the piece away", [*blanks, *hands])
    post = post._replace(
        crew=tuple(each.key for each in hands if values[each.key]),
        **{each.key: values[each.key] for each in blanks},
    )
    battle.emplacements = (
        *battle.emplacements[:number],
        *[post] * bool(post.crew),
        *battle.emplacements[number + 1 :],
    )
    scene.say(f"The GM {'changes' if post.crew else 'takes away'} a piece of artillery.")


def remarks(fight: Fight[Fighter]) -> list[str]:
    found = []
    for post in _battle(fight).emplacements:
        piece, crew = fight.actor.profile.artillery.get(post.piece), _crew(fight, post)
        state = (_why_not_move(post) or _why_not_fire(post, Battery(piece, crew)) or "Ready") if piece else ""
        found.append(f"{piece.name}, crew of {len(crew)}: {state}" if piece else "A deleted piece")
    return found


def count_down(scene: Scene[Fighter]) -> None:
    battle = _battle(scene.fight)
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
    for number, post in enumerate(_battle(fight).emplacements):
        piece = actor.profile.artillery.get(post.piece)
        if actor.id not in post.crew or not piece:
            continue
        battery = Battery(piece, _crew(fight, post))
        moving = _why_not_move(post)
        hindrance = moving or _why_not_fire(post, battery) or ("" if target else "Choose a target")
        fire = Action(
            "fire",
            f"Fire the {piece.name}",
            actor.aimed_price(),
            partial(_fire, number, battery, modifier),
            target.id if target else "",
            ATTACKS,
            hindrance,
            ranged=True,
        )
        fire.figures = [
            *battery.figures(),
            Figure("Damage", str(piece.damage), f"In full out to ring {piece.radius}"),
        ]
        fire.note = "The rest of the crew spend their next turn on this shot."
        if target and not hindrance:
            fire.chance = _chance(battery, modifier, actor, target)
        yield fire
        too_few = "" if battery.can_move else f"It takes a transport crew of {piece.transport_crew}"
        yield Action(
            "haul",
            f"Move the {piece.name}",
            actor.combat_price(),
            partial(_haul, number, piece),
            hindrance=moving or too_few,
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
    piece, post = battery.piece, _battle(scene.fight).emplacements[number]
    caught = _aim(scene, piece, actor, target) if scene.on_a_map else [(target, 0)]
    _update(scene, number, refire_in=battery.refire.value)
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
    turns = scene.fill(None, f"Moving the {piece.name}", [Blank("turns", "Turns that it takes", 10, 1)])[
        "turns"
    ]
    _update(scene, number, moving_for=turns)
    scene.say(f"{actor.name}'s crew starts to move the {piece.name}, which takes {counted(turns, 'turn')}.")


def _update(scene: Scene[Fighter], number: int, *, refire_in: int | None = None, moving_for: int = 0) -> None:
    battle = _battle(scene.fight)
    posts = list(battle.emplacements)
    posts[number] = posts[number]._replace(
        refire_in=refire_in or posts[number].refire_in, moving_for=moving_for
    )
    battle.emplacements = tuple(posts)


def _battle(fight: Fight[Fighter]) -> Battle:
    assert isinstance(fight, Battle)
    return fight
