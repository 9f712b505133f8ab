"""Damage and healing that come from no attack."""

from armoury.core.combat.events import Ceased, Healed
from armoury.core.combat.harm import Values
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.explained import NOTHING
from armoury.core.ladder.combat import LadderHarm, mended
from armoury.core.records import Body
from armoury.systems.orkworld.combat.harm import deal, inflict, injure
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.impact import fixed_impact
from armoury.systems.orkworld.injuries import bleeds, is_fatal
from armoury.systems.orkworld.rolls import pick_location
from armoury.systems.orkworld.scales import Injury, Location, Potential, Zone

_INJURIES = list(Injury)
_DAMAGE: dict[str, Injury | Potential] = {
    **{each.label: each for each in _INJURIES[1:]},
    **{f"Roll for {each.label}": each for each in Potential},
}
_ANY_LIMB, _EVERYWHERE = "Roll for a limb", "Every injury"


class GmHarm(LadderHarm[Fighter]):
    def damage_blanks(self, fighter: Fighter) -> list[Blank]:
        return [
            Blank("damage", "Injury, or potential", Injury.HURT.label, words=list(_DAMAGE)),
            Blank("where", "Where", "Body", words=[*_places(fighter), _ANY_LIMB]),
            Blank("bonus", "Added to a damage roll", 0, -99, 99),
        ]

    def damage(self, scene: Scene[Fighter], fighter: Fighter, values: Values) -> None:
        damage = _DAMAGE[values["damage"]]
        at = _place(values["where"]) or pick_location(scene, Zone.LIMB, body=fighter.body)
        if isinstance(damage, Potential):
            bonus = fighter.profile.protected(NOTHING.plus(values["bonus"], "modifier"))
            deal(scene, "", fighter, at, fixed_impact(damage, fighter.profile.rules), bonus)
        else:
            inflict(scene, fighter, at, damage)

    def healing_blanks(self, fighter: Fighter) -> list[Blank]:
        return [
            *super().healing_blanks(fighter),
            Blank("where", "Where", _EVERYWHERE, words=[_EVERYWHERE, *_places(fighter)]),
            Blank("binds", "Stop any bleeding", True),
        ]

    def heal(self, scene: Scene[Fighter], fighter: Fighter, values: Values) -> None:
        was_bleeding, before = fighter.bleeding, fighter.injuries
        if values["levels"]:
            self.mend(scene, fighter, values["levels"], _place(values["where"]))
        if values["binds"]:
            fighter.bleeding = 0
        if was_bleeding and not fighter.bleeding:
            scene.tell(Ceased(fighter.id, "bleeding"))
        elif fighter.injuries == before:
            scene.tell(Healed(fighter.id))

    def is_hurt(self, fighter: Fighter) -> bool:
        return bool(_curable(fighter))

    def severity(self, fighter: Fighter) -> float:
        return max((each.severity for each in fighter.injuries.values()), default=0.0)

    def mend(
        self, scene: Scene[Fighter], fighter: Fighter, levels: int, only: Location | None = None
    ) -> None:
        """What is Destroyed stays so."""
        for at, old in _curable(fighter).items():
            new = _INJURIES[mended(old.step, levels)]
            if new is not old and only in (None, at):
                replace_injury(scene, fighter, at, new)
                scene.tell(Healed(fighter.id, state=new.state, part=at.on(fighter.body)))


def replace_injury(scene: Scene[Fighter], fighter: Fighter, at: Location, injury: Injury) -> None:
    """Taking an injury away takes its effects with it, unless another has them too."""
    old = fighter.injuries.get(at, Injury.NONE)
    others = [each for each in fighter.fresh_injuries.items() if each[0] is not at]
    if is_fatal(at, old):
        fighter.slain = any(is_fatal(*each) for each in others)
    if bleeds(at, old) and not any(bleeds(*each) for each in others):
        fighter.down, fighter.bleeding = False, 0
    injure(scene, fighter, at, injury)


def _curable(fighter: Fighter) -> dict[Location, Injury]:
    return {at: injury for at, injury in fighter.injuries.items() if injury is not Injury.DESTROY}


def _places(fighter: Fighter) -> list[str]:
    return [at.on(fighter.body).capitalize() for at in Location]


def _place(name: str) -> Location | None:
    """By its name on any kind of body, since one answer may serve for a rider and a mount."""
    return next((at for at in Location for body in Body if at.on(body) == name.lower()), None)
