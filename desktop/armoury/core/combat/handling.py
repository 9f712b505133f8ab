"""Drawing, stowing, dropping and picking up weapons, and mounting. Each game sets the prices."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from armoury.core.combat.questions import Option
from armoury.core.combat.rules import Action, Price
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight, Fighter, Grip
from armoury.core.items import Item

_VERBS = {
    (Grip.STOWED, Grip.IN_HAND): ("Draw", "draws"),
    (Grip.ON_THE_GROUND, Grip.IN_HAND): ("Pick up", "picks up"),
    (Grip.IN_HAND, Grip.STOWED): ("Stow", "stows"),
    (Grip.IN_HAND, Grip.ON_THE_GROUND): ("Drop", "drops"),
}
_NOT_IN_HAND = {
    Grip.IN_HAND: "",
    Grip.STOWED: "Stowed: draw it first",
    Grip.ON_THE_GROUND: "On the ground: pick it up first",
    Grip.TAKEN: "Someone else has it",
}


def why_not_in_hand(fighter: Fighter, item: Item[Any]) -> str:
    return _NOT_IN_HAND[fighter.grip(item)]


def taking_up(actor: Fighter, item: Item[Any], draw: Price, pick_up: Price) -> Action[Any] | None:
    grip = actor.grip(item)
    if grip not in (Grip.STOWED, Grip.ON_THE_GROUND):
        return None
    return _regripping(actor, item, Grip.IN_HAND, draw if grip is Grip.STOWED else pick_up)


def handling(
    actor: Fighter, target: Fighter | None, draw: Price, pick_up: Price, drop: Price
) -> Iterator[Action[Any]]:
    """The actor's own weapons, and those that the target has dropped or fallen with."""
    yield from filter(None, (taking_up(actor, item, draw, pick_up) for item in actor.profile.weapons))
    if target:
        loose = (Grip.ON_THE_GROUND,) if target.fighting else (Grip.ON_THE_GROUND, Grip.IN_HAND, Grip.STOWED)
        for item in (
            each for each in target.profile.weapons if target.grip(each) in loose and target.can_let_go(each)
        ):
            yield Action(
                "take", f"Pick up {target.name}'s {item.label}", pick_up, partial(_take, item), target.id
            )
    for item in actor.droppable():
        yield _regripping(actor, item, Grip.STOWED, draw)
        yield _regripping(actor, item, Grip.ON_THE_GROUND, drop)


def disarm(scene: Scene[Any], attacker: Fighter, victim: Fighter) -> Item[Any]:
    """The attacker chooses which weapon falls. The victim must have one to drop."""
    options = [Option(item.label, item) for item in victim.droppable()]
    item: Item[Any] = scene.choose(attacker, f"{victim.name} loses…", options)
    victim.set_grip(item, Grip.ON_THE_GROUND)
    return item


def riding(fight: Fight[Any], price: Price) -> Iterator[Action[Any]]:
    actor = fight.actor
    if (mount := fight.find(actor.mount)) and mount.fighting:
        yield Action(
            "ride",
            f"{'Dismount from' if actor.mounted else 'Mount'} {mount.name}",
            price,
            _change_seat,
            mount.id,
        )


def unseat_riders(scene: Scene[Any], is_upright: Callable[[Any], bool]) -> list[Any]:
    """Those who come off, because they or their mount have fallen or left."""
    unseated = []
    for rider in scene.fight.fighters:
        if not rider.mount or rider.dismounted:
            continue
        if not ((mount := scene.fight.find(rider.mount)) and is_upright(mount) and is_upright(rider)):
            rider.dismounted = True
            unseated.append(rider)
            scene.say(f"{rider.name} comes off the mount.")
    return unseated


def _regripping(actor: Fighter, item: Item[Any], grip: Grip, price: Price) -> Action[Any]:
    command, verb = _VERBS[actor.grip(item), grip]

    def regrip(scene: Scene[Any], fighter: Fighter, _: Fighter) -> None:
        fighter.set_grip(item, grip)
        scene.say(f"{fighter.name} {verb} {item.label}.")

    return Action(
        "ready" if grip is Grip.IN_HAND else "put away", f"{command} {item.label}", price, regrip, weapon=item
    )


def _take(item: Item[Any], scene: Scene[Any], actor: Fighter, owner: Fighter) -> None:
    carried = next(each for each in owner.profile.character.weapons if each.id == item.id)
    owner.set_grip(item, Grip.TAKEN)
    # Copies of one sheet have the same item ids, so the taker needs an id of their own for it.
    own = carried.model_copy(update={"id": f"borrowed {len(actor.borrowed)} by {actor.id}", "stowed": False})
    actor.borrowed = (*actor.borrowed, own)
    scene.say(f"{actor.name} picks up {owner.name}'s {item.label}.")


def _change_seat(scene: Scene[Any], rider: Fighter, mount: Fighter) -> None:
    rider.dismounted = not rider.dismounted
    scene.say(f"{rider.name} {'mounts' if rider.mounted else 'gets down from'} {mount.name}.")
