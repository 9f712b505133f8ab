"""Wounds and healing in play, and the Fudge points that are spent on the way."""

from armoury.core.combat.events import Became, Fell, Healed, Injured, Unharmed
from armoury.core.combat.harm import Values
from armoury.core.combat.questions import Blank, Offer
from armoury.core.combat.scene import Scene
from armoury.core.explained import Explained
from armoury.core.ladder.combat import LadderHarm, mended
from armoury.systems.fudge import wounds
from armoury.systems.fudge.fighter import Fighter
from armoury.systems.fudge.matchup import Matchup
from armoury.systems.fudge.wounds import DEAD, NAMES, SCRATCH, overflowed


def spends_a_point(scene: Scene[Fighter], who: Fighter, on: str, change: str, *, asks: bool) -> bool:
    """Offer to spend a Fudge point `on` a roll or a wound. Unless it `asks`, keeping it is assumed."""
    offers = Offer("Keep it", f"{who.fudge_points} left"), Offer("Spend it", change)
    prompt, topic = f"Does {who.name} spend a Fudge point on the {on}?", f"Fudge point on a {on}"
    answer = scene.choose(who, prompt, (False, True), offers.__getitem__, routine=not asks, topic=topic)
    if answer:
        who.points_spent += 1
        scene.tell(Became(who.id, f"a Fudge point poorer: {change}"))
    return answer


def wound(scene: Scene[Fighter], target: Fighter, blow: Matchup, margin: int) -> None:
    rules = target.profile.rules
    level = wounds.wound_level(margin, blow.factor, rules.wound_from, rules.grazes)
    if level and target.fudge_points:
        full, lighter = (overflowed(each, target.wounds, rules.wound_boxes) for each in (level, level - 1))
        change = f"{NAMES[full]} becomes {NAMES[lighter]}"
        if lighter < full and spends_a_point(scene, target, "wound", change, asks=full > SCRATCH):
            level -= 1
    if rules.grazes and margin == 1:
        _mark(scene, target, level, "a graze")
    else:
        damage = Explained.start(margin, "margin").plus(blow.offensive.value, "offensive")
        damage = damage.plus(-blow.defensive.value, "defensive")
        _mark(scene, target, level, f"{max(0, damage.value)} damage", damage)


def _mark(
    scene: Scene[Fighter], fighter: Fighter, level: int, loss: str, working: Explained | None = None
) -> None:
    was_fighting, box = fighter.fighting, overflowed(level, fighter.wounds, fighter.profile.rules.wound_boxes)
    state = ("Scratched" if box == SCRATCH else NAMES[box]) + (" for want of a box" if box > level else "")
    who, outcome = fighter.id, wounds.OUTCOMES[level]
    scene.tell(Injured(who, outcome, state, "", loss, working) if level else Unharmed(who, outcome, loss))
    fighter.mark(box, 1)
    fighter.slain = box == DEAD
    if fighter.slain or (was_fighting and not fighter.fighting):
        scene.tell(Fell(who, "dead" if fighter.slain else "out of the fight", fighter.slain))


class GmHarm(LadderHarm[Fighter]):
    def damage_blanks(self, fighter: Fighter) -> list[Blank]:
        return [Blank("wound", "Wound", NAMES[wounds.HURT], words=NAMES[SCRATCH:DEAD])]

    def damage(self, scene: Scene[Fighter], fighter: Fighter, values: Values) -> None:
        _mark(scene, fighter, NAMES.index(values["wound"]), "")

    def is_hurt(self, fighter: Fighter) -> bool:
        return bool(fighter.worst)

    def severity(self, fighter: Fighter) -> float:
        return wounds.SEVERITIES[fighter.worst]

    def mend(self, scene: Scene[Fighter], fighter: Fighter, levels: int) -> None:
        for old, count in enumerate(fighter.wounds, 1):
            if count and (new := mended(old, levels)) != old:
                fighter.mark(old, -count)
                fighter.mark(new, count)
                scene.tell(Healed(fighter.id, "", NAMES[new] if new else "healed", f"{NAMES[old]} wound"))
