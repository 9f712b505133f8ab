"""Putting artillery into a fight with its crew, and changing it by hand."""

from collections.abc import Sequence

from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.errors import InputError
from armoury.core.source import Roll
from armoury.core.wording import distinct, listed
from armoury.systems.mythmaster.character import specialised
from armoury.systems.mythmaster.combat.fighter import Emplacement, Fighter
from armoury.systems.mythmaster.combat.gunnery import battle_of, remarks
from armoury.systems.mythmaster.entries import Artillery, Role
from armoury.systems.mythmaster.rolls import TWO_D10, passes_check


def place_by_hand(scene: Scene[Fighter]) -> None:
    fight = scene.fight
    pieces = [each for each in fight.actor.profile.artillery.values() if not each.retired]
    if not pieces:
        raise InputError("The armoury has no artillery.")
    piece = pieces[_which_piece(scene, "Place artillery", [each.name for each in pieces])]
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
    _place(scene, piece, crew)


def deploy(scene: Scene[Fighter], side: int, entry_id: str) -> None:
    """Crewed by those on the side who have its skill and no other piece, up to a full crew."""
    own = [each for each in scene.fight.fighters if each.side == side]
    piece = own[0].profile.artillery[entry_id]
    if crew := _without_a_piece(scene.fight, [each for each in own if each.profile.crewing(piece).trained]):
        _place(scene, piece, crew[: max(piece.full_crew, piece.transport_crew)])
    else:
        scene.say(
            f"No one is free to crew the {piece.name}, which takes {specialised(piece.skill, piece.name)}."
        )


def _without_a_piece(fight: Fight[Fighter], fighters: Sequence[Fighter]) -> list[Fighter]:
    busy = {id_ for each in battle_of(fight).emplacements for id_ in each.crew}
    return [each for each in fighters if each.id not in busy]


def _place(scene: Scene[Fighter], piece: Artillery, crew: Sequence[Fighter]) -> None:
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
    battle = battle_of(scene.fight)
    battle.emplacements = (
        *battle.emplacements,
        Emplacement(piece.id, tuple(each.id for each in crew), well_sited),
    )


def change_by_hand(scene: Scene[Fighter]) -> None:
    battle = battle_of(scene.fight)
    if not battle.emplacements:
        raise InputError("No artillery has been placed.")
    number = _which_piece(scene, "Change artillery", remarks(battle))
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


def _which_piece(scene: Scene[Fighter], prompt: str, names: Sequence[str]) -> int:
    names = distinct(names)
    return names.index(scene.fill(None, prompt, [Blank("piece", "Piece", names[0], words=names)])["piece"])
