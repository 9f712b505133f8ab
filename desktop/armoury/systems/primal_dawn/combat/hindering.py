"""Opposed rolls: the six Hinders, and escaping a grapple."""

from collections.abc import Iterator
from functools import partial

from armoury.core.combat.questions import Option
from armoury.core.combat.rules import Action
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.explained import Figure
from armoury.core.source import Roll
from armoury.core.wording import listed, percent, signed
from armoury.systems.primal_dawn.combat.attacking import attack, size_up
from armoury.systems.primal_dawn.combat.fighter import Fighter, Hindered
from armoury.systems.primal_dawn.options import Circumstances
from armoury.systems.primal_dawn.profile import Pool
from armoury.systems.primal_dawn.records import Role
from armoury.systems.primal_dawn.rolls import contest_chance, wins_contest
from armoury.systems.primal_dawn.tables import ESCAPE_COST, HINDER_COST, HINDERS


def hinders(fight: Fight[Fighter], target: Fighter, modifier: int) -> Iterator[Action[Fighter]]:
    actor = fight.actor
    is_busy = target.busy or any(
        each.fighting and each.id in target.opponents for each in fight.fighters if each is not actor
    )
    for name, hinder in HINDERS.items():
        pools = [_pool(actor, hinder.attribute, hinder.skill)]
        if name == "Trip":
            polearms = (each for each in actor.melee_weapons() if each.role is Role.POLEARMS)
            pools += [each.pool for each in polearms]
        theirs = target.roll(_pool(target, hinder.against, hinder.against_skill), "resists")
        ours = max(
            (actor.roll(pool, f"tries {name}", modifier) for pool in pools),
            key=lambda roll: _chance(roll, theirs),
        )
        hindrance = (
            "Shaken" if actor.shaken else "" if target.fighting else f"{target.name} is out of the fight"
        )
        if (name, target.id) in actor.hinders_tried:
            hindrance = hindrance or "Tried on this foe already"
        elif hinder.needs_a_busy_foe and not is_busy:
            hindrance = hindrance or "The foe must be fighting someone else"
        note = f"Leaves the foe {listed(hinder.results, 'or')} until the end of your next turn."
        note += " If it fails, the foe may attack at once." * (name == "Screen")
        perform = partial(_hinder, name, ours, theirs)
        yield Action(
            name,
            name,
            actor.price(HINDER_COST),
            perform,
            target.id,
            "Hinder",
            hindrance,
            chance=_chance(ours, theirs),
            note=note,
            figures=_figures(ours, theirs),
        )


def escape(fight: Fight[Fighter], modifier: int) -> Action[Fighter] | None:
    actor = fight.actor
    holder = fight.find(actor.grappled_by)
    if not holder:
        return None
    ours = actor.roll(actor.profile.pool("Strength"), "struggles", modifier)
    theirs = holder.roll(holder.profile.pool("Strength"), "holds on")

    def struggle(scene: Scene[Fighter], fighter: Fighter, _: Fighter) -> None:
        if wins_contest(scene, ours, theirs):
            fighter.grappled_by, fighter.bound = "", False
        scene.say(f"{fighter.name} {'is still held' if fighter.grappled_by else 'breaks free'}.")

    return Action(
        "escape",
        f"Escape from {holder.name}",
        actor.price(ESCAPE_COST),
        struggle,
        chance=_chance(ours, theirs),
        figures=_figures(ours, theirs),
    )


def _pool(fighter: Fighter, attribute: str, role: Role | None) -> Pool:
    profile = fighter.profile
    skills = [item.stats.skill for item in fighter.held()] if role is None else []
    pools = [profile.pool(attribute, skill) for skill in skills or [profile.skill_for(role or Role.UNARMED)]]
    return max(pools, key=lambda pool: sum(die.sides + die.bonus for die in pool.dice.dice))


def _chance(ours: Roll, theirs: Roll) -> float:
    return contest_chance(ours.dice, theirs.dice, ours.modifier - theirs.modifier)


def _figures(ours: Roll, theirs: Roll) -> list[Figure]:
    return [
        Figure(label, roll.dice.name + (f" {signed(roll.modifier)}" if roll.modifier else ""), roll.purpose)
        for label, roll in (("Roll", ours), ("Against", theirs))
    ]


def _hinder(
    name: str, ours: Roll, theirs: Roll, scene: Scene[Fighter], actor: Fighter, target: Fighter
) -> None:
    actor.hinders_tried |= {(name, target.id)}
    scene.say(f"{actor.name} against {target.name}: {name}.")
    if wins_contest(scene, ours, theirs):
        results = sorted(HINDERS[name].results, key=lambda each: each == "Vulnerable" and target.vulnerable)
        condition = scene.choose(actor, f"{target.name} becomes…", [Option(each, each) for each in results])
        target.hindered += (Hindered(condition, actor.id, scene.fight.round + 1),)
        scene.say(f"{target.name} is {condition}.", grave=True)
        return
    scene.say("It fails.")
    if name == "Screen" and not target.shaken:
        _offer_free_attack(scene, target, actor)


def _offer_free_attack(scene: Scene[Fighter], fighter: Fighter, foe: Fighter) -> None:
    weapons = fighter.melee_weapons() or [fighter.profile.wield(fighter.profile.bare_hands)]
    matchups = sorted(
        (size_up(fighter, each, foe, Circumstances()) for each in weapons), key=lambda each: -each.harm
    )
    options = [Option(f"Attack with {each.title}", each, f"{percent(each.hit)} to hit") for each in matchups]
    if chosen := scene.choose(
        fighter, f"{fighter.name} may attack at once", [*options, Option("Let it go", None)]
    ):
        attack(chosen, scene, fighter, foe)
