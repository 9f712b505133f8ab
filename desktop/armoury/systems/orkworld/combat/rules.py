"""Orkworld's rounds and turns, its list of actions, and what the GM can set and roll."""

from typing import Any

from armoury.core.combat.basics import HANDLING, FirstAid, Reload
from armoury.core.combat.events import Unable
from armoury.core.combat.questions import Blank
from armoury.core.combat.rules import flags
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.ladder.combat import LadderCombat
from armoury.systems.orkworld.combat import cavalry, on_foot, reactions, tackle
from armoury.systems.orkworld.combat.attack import Attack
from armoury.systems.orkworld.combat.gm_harm import GmHarm, replace_injury
from armoury.systems.orkworld.combat.harm import die, tell_of_bleeding
from armoury.systems.orkworld.combat.maneuver import Maneuver
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.scales import Injury, Location

MANEUVERS: tuple[type[Maneuver], ...] = (
    reactions.CounterAttack,
    on_foot.MightyBlow,
    on_foot.Zha,
    on_foot.TripFoe,
    on_foot.Disarm,
    on_foot.KnockEmOff,
    tackle.Tackle,
    on_foot.FakeEm,
    on_foot.ShieldBarge,
    on_foot.ShieldPunch,
    on_foot.DefensiveStance,
    reactions.Brace,
    cavalry.Leap,
    cavalry.RideEmDown,
    cavalry.KickOn,
    cavalry.FastTurn,
    cavalry.SnatchUp,
)
_INJURIES = {injury.state: injury for injury in Injury}


class Bind(FirstAid):
    binds_own = False

    def perform(self, scene: Scene[Fighter]) -> None:
        self.target.bleeding = 0

    @property
    def is_urgent(self) -> bool:
        return bool(self.target.bleeding <= 2)


class Combat(LadderCombat[Fighter]):
    fighter_type = Fighter
    initiative = "Prowess"

    attack = Attack
    other_actions = (
        *MANEUVERS,
        cavalry.SlowDown,
        tackle.KeepHold,
        tackle.LetGo,
        tackle.StandUp,
        Bind,
        *HANDLING,
    )
    upkeep = (tackle.StandUp, tackle.KeepHold, tackle.LetGo)
    tactical = (
        *(each for each in MANEUVERS if each not in (cavalry.Leap, cavalry.SnatchUp)),
        cavalry.SlowDown,
    )
    chores = (Bind, Reload, cavalry.KickOn)
    harm = GmHarm()

    def start_round(self, scene: Scene[Fighter]) -> None:
        for fighter in scene.fight.fighters:
            fighter.attacks_made = fighter.points_spent = fighter.defences = 0
            fighter.has_had_turn = False
            if fighter.bleeding:
                fighter.bleeding -= 1
                if not fighter.bleeding:
                    die(scene, fighter, "dead from loss of blood")
                elif fighter.fighting:
                    tell_of_bleeding(scene, fighter)

    def start_turn(self, scene: Scene[Fighter], fighter: Fighter) -> bool:
        fighter.has_acted = fighter.has_moved = False
        fighter.defenceless = fighter.attackless = ""
        fighter.defence_shifts, fighter.braced = (), 0
        if fighter.pinned:
            scene.tell(Unable(fighter.id, "act", fighter.restraint))
        return not fighter.pinned

    def end_turn(self, scene: Scene[Fighter], fighter: Fighter) -> None:
        fighter.stunned, fighter.has_had_turn, fighter.rooted = False, True, max(0, fighter.rooted - 1)
        if fighter.holding and not fighter.has_acted:
            tackle.let_go(scene, fighter)
            tackle.settle_holds(scene)

    def settle(self, scene: Scene[Fighter]) -> None:
        tackle.settle_holds(scene)
        for fighter in scene.fight.fighters:
            if fighter.galloping:
                fighter.galloping = cavalry.can_gallop(scene.fight, fighter)

    def by_hand(self, fight: Fight[Fighter], fighter: Fighter) -> list[Blank]:
        states = {at: fighter.injuries.get(at, Injury.NONE).state for at in Location}
        return [
            *(
                Blank(at, at.on(fighter.body).capitalize(), states[at], words=list(_INJURIES))
                for at in Location
            ),
            Blank("attacks", "Attacks left", fighter.attacks, high=99),
            *([Blank("points", "Pool", fighter.points, high=99)] if fighter.is_thraka else []),
            Blank("defences", "Defences made", fighter.defences, high=99),
            Blank("bleeding", "Rounds to bleed out", fighter.bleeding, high=200),
            *flags(fighter, prone="Prone", stunned="Stunned", down="Out of the fight", slain="Dead"),
            *(flags(fighter, galloping="Galloping") if fighter.mount else []),
        ]

    def set_by_hand(self, scene: Scene[Fighter], fighter: Fighter, key: str, value: Any) -> None:
        if isinstance(key, Location):
            replace_injury(scene, fighter, key, _INJURIES[value])
            return
        super().set_by_hand(scene, fighter, key, value)
        if not fighter.prone:
            fighter.tackled, fighter.getting_up = False, 0
