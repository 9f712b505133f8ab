"""What the GM can do to a fight, in any game. With its other arguments given, each is a `Step`."""

from collections.abc import Sequence
from typing import Any

from armoury.core.combat import conditions, harm
from armoury.core.combat.engagements import Engagements
from armoury.core.combat.events import Fled, Joined, Left, Noted, Revealed, SetByHand, TurnGiven
from armoury.core.combat.questions import Blank
from armoury.core.combat.referee import Entrant, Referee
from armoury.core.combat.rules import Procedure
from armoury.core.combat.state import Fight, Fighter
from armoury.core.errors import InputError
from armoury.core.hands import Grip
from armoury.core.records import Condition
from armoury.core.wording import distinct


def begin(entrants: Sequence[Entrant], ordering: Procedure, referee: Referee) -> None:
    referee.join(entrants)
    if referee.fight.decided:
        raise InputError("A fight needs someone who can fight on each of two sides.")
    ordering(referee)
    referee.pass_turn()


def bring_in(entrants: Sequence[Entrant], referee: Referee) -> None:
    referee.tell(Joined(tuple(each.id for each in referee.join(entrants))))


def send_off(fighter_id: str, referee: Referee) -> None:
    """They stay on record, so that their injuries still reach their sheet at the end."""
    referee.tell(Left(tuple(each.id for each in _take_out(fighter_id, referee.fight))))


def mark_as_fled(fighter_id: str, referee: Referee) -> None:
    """Take them out as having fled, at no cost and wherever they stand."""
    for each in _take_out(fighter_id, referee.fight):
        each.fled = True
    referee.tell(Fled(fighter_id))


def _take_out(fighter_id: str, fight: Fight[Any]) -> list[Fighter]:
    fighter = fight.fighter(fighter_id)
    if len(fight.fighters) == 1 + fighter.mounted:
        raise InputError("No one else is in the fight. End it instead.")
    leaving = fight.take_out(fighter)
    if isinstance(fight.space, Engagements):
        for each in leaving:
            fight.space.disengage(each)
    return leaving


def reorder(by: int, fighter_id: str, referee: Referee) -> None:
    order, fighter = referee.fight.fighters, referee.fight.fighter(fighter_id)
    place = max(0, order.index(fighter) + by)
    order.remove(fighter)
    order.insert(place, fighter)


def hand_turn_to(fighter_id: str, referee: Referee) -> None:
    """Whoever was acting keeps what they have left, and gets the turn back afterwards."""
    fighter = referee.fight.fighter(fighter_id)
    if not fighter.fighting:
        raise InputError(f"{fighter.name} is out of the fight.")
    referee.tell(TurnGiven(fighter.id))
    if not referee.give_turn(fighter):
        referee.pass_turn()


def set_by_hand(fighter_id: str, referee: Referee) -> None:
    fight, fighter = referee.fight, referee.fight.fighter(fighter_id)
    sides = sides_on_offer(fight)
    things = {f"grip {each.id}": each for each in fighter.profile.holdables}
    blanks = [
        *referee.rules.by_hand(fight, fighter),
        *(
            Blank(key, each.label, fighter.grip(each).label, words=Grip.labels())
            for key, each in things.items()
        ),
        *([Blank("reloaded", "Reloaded", False)] if fighter.unloaded else []),
        *([Blank("mounted", "Mounted", fighter.mounted)] if fight.find(fighter.mount) else []),
        Blank("side", "Side", sides[fighter.side], words=sides),
    ]
    values = referee.fill(None, f"Set {fighter.name} by hand", blanks)
    changed = [blank for blank in blanks if values[blank.key] != blank.value]
    referee.tell(SetByHand(tuple((blank.label, values[blank.key]) for blank in changed), fighter.id))
    for key, value in ((blank.key, values[blank.key]) for blank in changed):
        if key in things:
            fighter.set_grip(things[key], Grip.read(value))
        elif key == "reloaded":
            fighter.unloaded = {}
        elif key == "mounted":
            fighter.dismounted = not value
        elif key == "side":
            fighter.side = fight.steed(fighter).side = sides.index(value)
        else:
            referee.rules.set_by_hand(referee, fighter, key, value)


def roll_trait(fighter_id: str, referee: Referee) -> None:
    referee.rules.checks.ask_and_roll(referee, referee.fight.fighter(fighter_id))


def deal_damage(fighter_ids: Sequence[str], referee: Referee) -> None:
    harm.deal_damage(referee.rules.harm, _fighters(referee, fighter_ids), referee)


def heal(fighter_ids: Sequence[str], referee: Referee) -> None:
    harm.heal(referee.rules.harm, _fighters(referee, fighter_ids), referee)


def give_condition(condition: Condition, fighter_ids: Sequence[str], referee: Referee) -> None:
    for fighter in _fighters(referee, fighter_ids):
        conditions.give(referee, fighter, condition)


def lift_condition(name: str, fighter_ids: Sequence[str], referee: Referee) -> None:
    for fighter in _fighters(referee, fighter_ids):
        for condition in (each for each in fighter.conditions_in_force if each.name == name):
            conditions.lift(referee, fighter, condition)


def hide_or_reveal(fighter_ids: Sequence[str], referee: Referee) -> None:
    """Reveal those who are hidden or, if none is, hide them all."""
    fighters = _fighters(referee, fighter_ids)
    hidden = [each for each in fighters if each.hidden]
    for fighter in hidden or fighters:
        fighter.hidden = not hidden
        referee.tell(Revealed(fighter.id) if hidden else SetByHand((("Hidden", True),), fighter.id))


def forget_answers(fighter_ids: Sequence[str], referee: Referee) -> None:
    for fighter in _fighters(referee, fighter_ids):
        fighter.standing_answers = {}


def roll_lasting(referee: Referee) -> None:
    """Roll the lasting injuries that are due, for everyone but numbered copies."""
    for fighter in (each for each in referee.fight.fighters if not each.number):
        referee.rules.harm.roll_lasting(referee, fighter)


def write_note(referee: Referee) -> None:
    blanks = [
        Blank("note", "Note", "", hint="What happened"),
        Blank("public", "Show it to the players", False),
    ]
    values = referee.fill(None, "A note in the log", blanks)
    if not values["note"].strip():
        raise InputError("Type the note, or press Esc.")
    referee.tell(Noted(values["note"].strip(), values["public"]))


def choose_dice(referee: Referee) -> None:
    fight = referee.fight
    sides = sorted({each.side for each in fight.fighters})
    blanks = [Blank(str(side), fight.side_name(side), side in fight.real_dice) for side in sides]
    values = referee.fill(None, "Which sides roll real dice?", blanks)
    fight.real_dice = frozenset(side for side in sides if values[str(side)])


def sides_on_offer(fight: Fight[Any]) -> list[str]:
    """The names of the sides in the fight, and of one more."""
    return distinct([fight.side_name(side) for side in range(max(each.side for each in fight.fighters) + 2)])


def _fighters(referee: Referee, fighter_ids: Sequence[str]) -> list[Fighter]:
    """In turn order."""
    return sorted(map(referee.fight.fighter, fighter_ids), key=referee.fight.fighters.index)
