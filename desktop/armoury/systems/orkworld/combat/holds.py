"""Tackling a foe, holding them down, and getting up again."""

from collections.abc import Iterator
from functools import partial

from armoury.core.combat.rules import Action, Price
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.systems.orkworld.combat.fighter import Fighter
from armoury.systems.orkworld.combat.maneuver import Moment, chance_to_win, roll_off
from armoury.systems.orkworld.injuries import cannot_stand
from armoury.systems.orkworld.ladder import FAIR, TERRIBLE
from armoury.systems.orkworld.scales import ArmourClass
from armoury.systems.orkworld.tables import MOST_TACKLERS


def tackle(moment: Moment) -> Action[Fighter]:
    target, hindrance = moment.target, ""
    if target and (target.mounted or moment.actor.mounted):
        hindrance = "Both must be on foot"
    elif target and len(_holders(moment.fight, target)) >= MOST_TACKLERS:
        hindrance = f"{MOST_TACKLERS} are holding on already"
    note = (
        "Opposed Strength drags the foe down, and enough of a margin between all the tacklers pins them. "
        "While holding on you can neither act nor defend."
    )
    return moment.struggle("Tackle", "Strength", _take_hold, note, hindrance)


def keeping_hold(moment: Moment) -> Iterator[Action[Fighter]]:
    actor, modifier = moment.actor, moment.situation.modifier
    if foe := moment.fight.find(actor.holding):
        yield Action(
            "hold",
            f"Keep hold of {foe.name}",
            Price("the turn", "Already rolled this turn" * bool(actor.done), _take_the_turn),
            partial(roll_off, "keeping hold", "Strength", modifier, _take_hold),
            foe.id,
            chance=chance_to_win(actor, foe, "Strength", modifier),
        )
        yield Action(
            "let go", f"Let go of {foe.name}", Price(), lambda scene, holder, _: let_go(scene, holder)
        )


def standing_up(actor: Fighter) -> Action[Fighter] | None:
    if not actor.fallen:
        return None
    armour = actor.profile.armour
    needed = 2 if armour and armour.armour_class.step >= ArmourClass.HEAVY.step else 1
    hindrance = (
        "Cannot stand on a Maimed leg" if cannot_stand(actor.injuries) else "Held down" * actor.held_down
    )

    def rise(scene: Scene[Fighter], fighter: Fighter, _: Fighter) -> None:
        fighter.getting_up += 1
        if fighter.getting_up >= needed:
            fighter.fallen, fighter.tackled, fighter.getting_up = False, False, 0
        scene.say(f"{fighter.name} {'is halfway up' if fighter.fallen else 'stands up'}.")

    label = f"Stand up ({min(actor.getting_up + 1, needed)} of {needed})" if needed > 1 else "Stand up"
    return Action("stand", label, actor.price(), rise, hindrance=hindrance)


def let_go(scene: Scene[Fighter], holder: Fighter) -> None:
    holder.holding, holder.hold_degree = "", 0
    scene.say(f"{holder.name} no longer has a hold.")


def settle_holds(scene: Scene[Fighter]) -> None:
    fight = scene.fight
    for holder in [each for each in fight.fighters if each.holding]:
        foe = fight.find(holder.holding)
        if not (foe and foe.fighting and holder.fighting) or holder.held_down:
            let_go(scene, holder)
    for fighter in [each for each in fight.fighters if each.tackled or each.held_down]:
        holders = _holders(fight, fighter)
        strength = fighter.profile.character.attributes.get("Strength", FAIR) - TERRIBLE
        pinned = bool(holders) and sum(each.hold_degree for each in holders) > strength
        if pinned != fighter.pinned:
            scene.say(f"{fighter.name} is {'pinned' if pinned else 'no longer pinned'}.", grave=pinned)
        fighter.held_down, fighter.pinned = bool(holders), pinned


def _holders(fight: Fight[Fighter], foe: Fighter) -> list[Fighter]:
    return [each for each in fight.fighters if each.holding == foe.id]


def _take_the_turn(holder: Fighter) -> None:
    holder.done |= {"hold"}
    holder.attacks_made, holder.points_spent = holder.profile.attacks, holder.profile.pool


def _take_hold(scene: Scene[Fighter], actor: Fighter, foe: Fighter, margin: int) -> None:
    if not margin:
        if actor.holding:
            let_go(scene, actor)
        return
    actor.holding, actor.hold_degree = foe.id, margin
    foe.fallen = foe.tackled = foe.held_down = True
    foe.getting_up = 0
    scene.say(f"{actor.name} holds {foe.name} down, by {margin}.", grave=True)
