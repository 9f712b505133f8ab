"""Attacks, checks and healing in a game whose traits are on the ladder."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from armoury.core.combat.actions import Command
from armoury.core.combat.basics import WeaponAttack
from armoury.core.combat.checks import Check, Checks, trait_blank
from armoury.core.combat.costs import Cost
from armoury.core.combat.events import Healed, Hit, Missed
from armoury.core.combat.harm import HEALING, Harm, Values, periods_ended
from armoury.core.combat.questions import Blank
from armoury.core.combat.rules import CombatRules, as_listed, by_roll
from armoury.core.combat.scene import Scene
from armoury.core.combat.space import MELEE, Reach
from armoury.core.combat.state import Fight
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.ladder import FAIR, FUDGE_DICE, GOOD, POOR, RUNGS, SUPERB, Level, rung
from armoury.core.ladder.fighter import LadderFighter
from armoury.core.ladder.odds import rolled_degree
from armoury.core.ladder.records import Situation
from armoury.core.source import LaterDice, Roll

F = TypeVar("F", bound=LadderFighter)
_DAYS_FOR_EACH_LEVEL = 7
_SCRATCH, _MOST_LEVELS = 1, 4


class LadderAttack(WeaponAttack[F]):
    is_melee_only: ClassVar[bool] = False
    """It is a special attack, listed by its name for each melee weapon that is ready."""

    def __init__(self, fight: Fight[F], command: Command, situation: Any) -> None:
        super().__init__(fight, command, situation)
        self.weapon = weapon = self.find_weapon()
        self.hands_needed, self.is_ranged = self.actor.profile.hands_needed(weapon), weapon.stats.missile

    def find_weapon(self) -> Item[Any]:
        return self.actor.weapon(self.command.using)

    @classmethod
    def weapons_for(cls, actor: F) -> Sequence[Item[Any]]:
        return actor.melee_weapons() if cls.is_melee_only else actor.profile.weapons_in_a_fight

    @property
    def cost(self) -> Cost:
        return self.actor.full_action

    def loose_any_missile(self) -> None:
        if (weapon := self.weapon.stats).missile:
            self.loose(is_thrown=weapon.thrown, reload=weapon.reload)

    @property
    def label(self) -> str:
        if not self.is_melee_only:
            return super().label
        return f"{self.name} with {self.thing}" if len(self.actor.melee_weapons()) > 1 else self.name

    @property
    def reach(self) -> Reach:
        return Reach(self.weapon.stats.furthest, clear=1) if self.is_ranged else MELEE


def rolls(fighter: F, level: Explained, doing: str, then: LaterDice = ()) -> Roll:
    """The fighter's 4dF roll at that level. With "attacks" for `doing`, it is called "Ann attacks"."""
    return Roll.of(FUDGE_DICE, level, f"{fighter.name} {doing}", fighter.id, then)


def judge(scene: Scene[F], striker: F, target: F, attack: int, defence: int, least: int = POOR) -> int:
    """Tell of a hit or a miss, and give its `rolled_degree`."""
    degree = rolled_degree(attack, defence, least)
    scene.tell(Hit(striker.id, target.id, degree) if degree else Missed(striker.id, target.id))
    return degree


class LadderChecks(Checks[Any]):
    def level(self, fighter: LadderFighter, trait: str) -> Explained:
        profile = fighter.profile
        is_attribute = trait in profile.attribute_names or trait in profile.character.attributes
        return fighter.in_other_rolls(profile.attribute(trait) if is_attribute else profile.skill(trait))

    def blanks(self, fighter: LadderFighter, trait: str = "") -> list[Blank]:
        profile = fighter.profile
        attributes = *profile.attribute_names, *profile.character.attributes
        return [
            trait_blank("trait", trait, attributes, profile.skill_list),
            Blank("difficulty", "Difficulty", rung(FAIR), words=RUNGS),
        ]

    def plain(self, fighter: LadderFighter, values: Values) -> Check:
        trait, difficulty = values["trait"], values["difficulty"]
        name = f"a {difficulty} check of {trait}"
        return Check(name, FUDGE_DICE, self.level(fighter, trait), Level.read(difficulty))


CHECKS = LadderChecks()


class LadderHarm(Harm[F]):
    def healing_blanks(self, fighter: F) -> Sequence[Blank]:
        """A healer's roll sets the levels, and leaves any blank that a game adds at its default."""
        return [Blank("levels", "Levels better", 1, 0, _MOST_LEVELS)]

    def heal(self, scene: Scene[F], fighter: F, values: Values) -> None:
        told = len(scene.events)
        self.mend(scene, fighter, values["levels"])
        if len(scene.events) == told:
            scene.tell(Healed(fighter.id))

    @abstractmethod
    def mend(self, scene: Scene[F], fighter: F, levels: int) -> None:
        """Make each injury what `mended` says."""

    def rest(self, scene: Scene[F], fighter: F, days: int) -> None:
        self.mend(scene, fighter, periods_ended(fighter, days, _DAYS_FOR_EACH_LEVEL))

    def healers_roll(self, healer: F) -> tuple[Roll, int]:
        return Roll.of(FUDGE_DICE, CHECKS.level(healer, HEALING), "", healer.id), GOOD

    def healing_for(self, healer: F, total: int) -> Values:
        usual = {blank.key: blank.value for blank in self.healing_blanks(healer)}
        return {**usual, "levels": min(total, SUPERB) - FAIR}


def mended(injury: int, levels: int) -> int:
    """Injuries count from 1 for a Scratch. That always goes, and Hurt heals straight to nothing."""
    return injury - levels if injury - levels > _SCRATCH else 0


class LadderCombat(CombatRules[F]):
    situation = Situation
    checks = CHECKS
    initiative: ClassVar[str]
    """The trait that can be rolled for the turn order."""

    def __init__(self) -> None:
        def roll(fighter: F) -> Roll:
            return Roll.of(FUDGE_DICE, CHECKS.level(fighter, self.initiative), fighter.name, fighter.id)

        self.orderings = {"As listed": as_listed, f"By a {self.initiative} roll": by_roll(roll)}
