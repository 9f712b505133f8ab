"""What the GM can do to a fight, in any game. With its other arguments given, each is a `Move`."""

from collections.abc import Sequence
from typing import Any

from armoury.core.combat.questions import Blank
from armoury.core.combat.rules import CombatRules, Move
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight, Fighter, Grip
from armoury.core.combat.turns import Entrant, give_turn, join, pass_turn
from armoury.core.errors import InputError
from armoury.core.wording import distinct, listed


def begin(rules: CombatRules[Any], entrants: Sequence[Entrant], ordering: Move, scene: Scene[Any]) -> None:
    join(rules, scene.fight, entrants)
    if scene.fight.decided:
        raise InputError("A fight needs someone who can fight on each of two sides.")
    ordering(scene)
    pass_turn(rules, scene)


def bring_in(rules: CombatRules[Any], entrants: Sequence[Entrant], scene: Scene[Any]) -> None:
    scene.say(f"Joining the fight: {listed([each.name for each in join(rules, scene.fight, entrants)])}.")


def send_off(fighter_id: str, scene: Scene[Any]) -> None:
    """They stay on record, so that their injuries still reach their sheet at the end."""
    fight, fighter = scene.fight, _fighter(scene, fighter_id)
    leaving = [
        each for each in fight.fighters if each is fighter or (fighter.mounted and each.id == fighter.mount)
    ]
    if len(leaving) == len(fight.fighters):
        raise InputError("No one else is in the fight. End it instead.")
    fight.fighters = [each for each in fight.fighters if each not in leaving]
    fight.departed = [*fight.departed, *leaving]
    scene.say(f"Leaving the fight: {listed([each.name for each in leaving])}.")


def reorder(by: int, fighter_id: str, scene: Scene[Any]) -> None:
    order, fighter = scene.fight.fighters, _fighter(scene, fighter_id)
    place = max(0, order.index(fighter) + by)
    order.remove(fighter)
    order.insert(place, fighter)


def hand_turn_to(rules: CombatRules[Any], fighter_id: str, scene: Scene[Any]) -> None:
    """Whoever was acting keeps what they have left, and gets the turn back afterwards."""
    fighter = _fighter(scene, fighter_id)
    if not fighter.fighting:
        raise InputError(f"{fighter.name} is out of the fight.")
    scene.say(f"{fighter.name} acts now.")
    if not give_turn(rules, scene, fighter):
        pass_turn(rules, scene)


def set_by_hand(rules: CombatRules[Any], fighter_id: str, scene: Scene[Any]) -> None:
    fight, fighter = scene.fight, _fighter(scene, fighter_id)
    sides = sides_on_offer(fight)
    own = rules.by_hand(fighter)
    weapons = {f"grip {item.id}": item for item in fighter.profile.weapons}
    blanks = [
        *own,
        *(
            Blank(key, item.label, fighter.grip(item).label, words=Grip.labels())
            for key, item in weapons.items()
        ),
        *([Blank("mounted", "Mounted", fighter.mounted)] if fight.find(fighter.mount) else []),
        Blank("side", "Side", sides[fighter.side], words=sides),
    ]
    values = scene.fill(None, f"Set {fighter.name} by hand", blanks)
    changed = [blank for blank in blanks if values[blank.key] != blank.value]
    rules.set_by_hand(fighter, {blank.key: values[blank.key] for blank in changed if blank in own})
    for key, item in weapons.items():
        if Grip.read(values[key]) is not fighter.grip(item):
            fighter.set_grip(item, Grip.read(values[key]))
    fighter.dismounted = not values.get("mounted", not fighter.dismounted)
    fighter.side = sides.index(values["side"])
    words = [f"{blank.label} {_worded(values[blank.key])}" for blank in changed]
    scene.say(f"The GM sets {fighter.name}: {', '.join(words) or 'no change'}.")


def roll_trait(rules: CombatRules[Any], fighter_id: str, scene: Scene[Any]) -> None:
    rules.check(scene, _fighter(scene, fighter_id))


def choose_dice(scene: Scene[Any]) -> None:
    fight = scene.fight
    sides = sorted({each.side for each in fight.fighters})
    blanks = [Blank(str(side), fight.side_name(side), side in fight.real_dice) for side in sides]
    values = scene.fill(None, "Which sides roll real dice?", blanks)
    fight.real_dice = frozenset(side for side in sides if values[str(side)])


def sides_on_offer(fight: Fight[Any]) -> list[str]:
    """Those in the fight, and one more."""
    return distinct([fight.side_name(side) for side in range(max(each.side for each in fight.fighters) + 2)])


def _fighter(scene: Scene[Any], fighter_id: str) -> Fighter:
    fighter: Fighter | None = scene.fight.find(fighter_id)
    if not fighter:
        raise InputError("That fighter's sheet has been deleted.")
    return fighter


def _worded(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value) or "none"
