"""Checks and healing in a game whose traits are on the ladder."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from armoury.core.combat.checks import Check, Checks, trait_blank
from armoury.core.combat.harm import HEALING, Harm, Values, periods_ended
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import F
from armoury.core.explained import Explained
from armoury.core.ladder import FAIR, FUDGE_DICE, GOOD, RUNGS, SUPERB, Level, rung
from armoury.core.source import Roll

_DAYS_FOR_EACH_LEVEL = 7
_SCRATCH = 1


class LadderChecks(Checks[F]):
    @abstractmethod
    def traits(self, fighter: F) -> tuple[Sequence[str], Sequence[str]]:
        """The attributes, and every skill that can be rolled."""

    @abstractmethod
    def level(self, fighter: F, trait: str) -> Explained: ...

    def blanks(self, fighter: F, trait: str = "") -> list[Blank]:
        return [
            trait_blank("trait", trait, *self.traits(fighter)),
            Blank("difficulty", "Difficulty", rung(FAIR), words=RUNGS),
        ]

    def plain(self, fighter: F, values: Values) -> Check:
        trait, difficulty = values["trait"], values["difficulty"]
        name = f"a {difficulty} check of {trait}"
        return Check(name, FUDGE_DICE, self.level(fighter, trait), Level.read(difficulty))


class LadderHarm(Harm[F]):
    """Its `healing_blanks` include "levels". Any others start as they are for a healer."""

    checks: ClassVar[LadderChecks[Any]]

    @abstractmethod
    def mend(self, scene: Scene[F], fighter: F, levels: int) -> None:
        """Make each injury what `mended` says."""

    def rest(self, scene: Scene[F], fighter: F, days: int) -> None:
        self.mend(scene, fighter, periods_ended(fighter, days, _DAYS_FOR_EACH_LEVEL))

    def healers_roll(self, healer: F) -> tuple[Roll, int]:
        return Roll.of(FUDGE_DICE, self.checks.level(healer, HEALING), "", healer.id), GOOD

    def healing_for(self, healer: F, total: int) -> Values:
        usual = {blank.key: blank.value for blank in self.healing_blanks(healer)}
        return {**usual, "levels": min(total, SUPERB) - FAIR}


def mended(injury: int, levels: int) -> int:
    """Injuries count from 1 for a Scratch. That always goes, and Hurt heals straight to nothing."""
    return injury - levels if injury - levels > _SCRATCH else 0
