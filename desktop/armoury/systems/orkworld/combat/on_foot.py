"""The maneuvers that need no mount. Counter Attack is offered within an attack, and Tackle is with holds."""

from collections.abc import Iterator
from functools import partial

from armoury.core.combat.handling import disarm
from armoury.core.combat.rules import Action
from armoury.core.combat.scene import Scene
from armoury.core.items import Item
from armoury.core.wording import signed
from armoury.systems.orkworld import tables
from armoury.systems.orkworld.combat.attacking import Exchange, wound
from armoury.systems.orkworld.combat.fighter import Fighter
from armoury.systems.orkworld.combat.maneuver import Moment
from armoury.systems.orkworld.records import Weapon

MOVES = frozenset({"zha (charge)", "leap", "kick on", "fast turn", "ride 'em down!", "pick up"})


def why_not_move(actor: Fighter) -> str:
    return "Braced, so cannot move" if actor.rooted else "Prone" if actor.prone and not actor.mounted else ""


def with_weapon(moment: Moment, weapon: Item[Weapon]) -> Iterator[Action[Fighter]]:
    actor, target, rules = moment.actor, moment.target, moment.actor.profile.rules
    yield moment.strike(
        "Mighty Blow",
        weapon,
        f"{signed(tables.MIGHTY_DAMAGE)} damage, but no defence until your next turn.",
        "Once a turn" * ("mighty blow" in actor.done),
        to_damage=tables.MIGHTY_DAMAGE,
    )
    no_run_up = "Needs a gallop" if actor.mounted and not actor.galloping else why_not_move(actor)
    yield moment.strike(
        "Zha (Charge)",
        weapon,
        f"With a run-up: {signed(rules.zha_attack)} to hit and {signed(rules.zha_damage)} damage, "
        f"but {signed(rules.zha_defence)} to defend until your next turn.",
        "Must be the turn's first attack" if actor.attacks_made else no_run_up,
        result=_charge,
        to_hit=rules.zha_attack,
        to_damage=rules.zha_damage,
    )
    yield moment.strike(
        "Trip Foe",
        weapon,
        f"No damage. The foe falls, and is at {signed(tables.PRONE)} to attack and defend until they stand.",
        "" if not target else "The foe is mounted" if target.mounted else "Already prone" * target.prone,
        result=_trip,
        least_degree=1,
    )
    yield moment.strike(
        "Disarm",
        weapon,
        f"No damage. Win by {tables.DISARM_DEGREE} or more and the foe drops a weapon.",
        "" if target and target.droppable() else "The foe holds no weapon",
        result=_disarm,
        least_degree=tables.DISARM_DEGREE,
    )
    yield moment.strike(
        "Knock 'em off!",
        weapon,
        f"Does damage as usual. Win by {tables.UNSEAT_DEGREE} or more and the rider lands prone.",
        "" if target and target.mounted else "The foe is not mounted",
        result=_unseat,
    )


def without_weapon(moment: Moment) -> Iterator[Action[Fighter]]:
    actor, target = moment.actor, moment.target
    yield moment.struggle(
        "Fake 'em",
        "Cunning",
        _fake,
        "Opposed Cunning. The margin adds to your next attack on this foe.",
        "Has been fooled once already" if target and target.id in actor.fakes else "",
    )
    no_shield = "" if actor.has_shield else "Needs a shield"
    stuns = "Opposed Strength. The foe is knocked back, and makes no attack on their next turn."
    barge_note = f"{stuns} You are at {signed(tables.BARGE_DEFENCE)} to defend until your next."
    yield moment.struggle(
        "Shield Barge", "Strength", partial(_stun, tables.BARGE_DEFENCE), barge_note, no_shield
    )
    yield moment.struggle("Shield Punch", "Strength", partial(_stun, 0), stuns, no_shield)
    yield moment.maneuver(
        "Defensive Stance",
        _take_stance,
        f"{signed(tables.STANCE_DEFENCE)} to defend until your next turn, but no attacks or counters.",
        "Once a turn"
        if "defensive stance" in actor.done
        else "Must come before any attack" * bool(actor.attacks_made),
    )
    has_spear = any(item.stats.spear and actor.can_use(item.stats) for item in actor.held())
    has_moved = "Has moved this turn" if actor.done & MOVES else "Already braced" * ("brace" in actor.done)
    yield moment.maneuver(
        "Brace",
        _brace,
        f"{signed(tables.BRACE_DEFENCE)} to defend against riders, and a successful defence hits both rider "
        "and mount. No moving on this turn or the next.",
        "Needs a spear in hand" if not has_spear else "Must be on foot" if actor.mounted else has_moved,
    )


def _charge(exchange: Exchange) -> None:
    exchange.attacker.defence_shifts += ((exchange.attacker.profile.rules.zha_defence, "Zha"),)
    wound(exchange)


def _trip(exchange: Exchange) -> None:
    if exchange.degree:
        exchange.defender.fallen = True
        exchange.scene.say(f"{exchange.defender.name} is knocked prone.", grave=True)


def _disarm(exchange: Exchange) -> None:
    scene, attacker, defender = exchange[:3]
    if exchange.degree >= tables.DISARM_DEGREE:
        item = disarm(scene, attacker, defender)
        scene.say(f"{defender.name} drops {item.label}.", grave=True)
    elif exchange.degree:
        scene.say("Not by enough to disarm.")


def _unseat(exchange: Exchange) -> None:
    wound(exchange)
    if exchange.degree >= tables.UNSEAT_DEGREE:
        exchange.defender.dismounted = exchange.defender.fallen = True
        exchange.scene.say(f"{exchange.defender.name} is knocked off, and lands prone.", grave=True)


def _fake(scene: Scene[Fighter], actor: Fighter, target: Fighter, margin: int) -> None:
    if margin:
        actor.fakes = {**actor.fakes, target.id: margin}
        scene.say(f"{target.name} is fooled: {signed(margin)} on {actor.name}'s next attack.")


def _stun(own_defence: int, scene: Scene[Fighter], actor: Fighter, target: Fighter, margin: int) -> None:
    if own_defence:
        actor.defence_shifts += ((own_defence, "Shield Barge"),)
    if margin:
        target.stunned = True
        scene.say(f"{target.name} is knocked back and stunned.", grave=True)


def _take_stance(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    actor.defence_shifts += ((tables.STANCE_DEFENCE, "Defensive Stance"),)
    scene.say(f"{actor.name} takes a Defensive Stance.")


def _brace(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    actor.rooted = 2
    scene.say(f"{actor.name} braces against a charge.")
