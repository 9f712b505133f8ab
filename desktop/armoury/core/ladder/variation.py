"""How traits on the ladder differ from one character to the next."""

from collections.abc import Sequence
from random import Random

from armoury.core.ladder import FAIR, LEGENDARY, POOR, TERRIBLE, Level
from armoury.core.ladder.records import LadderCharacter
from armoury.core.variation import Variation, nudge


def _moved(level: int, steps: int) -> Level:
    return Level(max(min(TERRIBLE, level), min(level + steps, max(LEGENDARY, level))))


class LadderVariation(Variation):
    def shifted(self, character: LadderCharacter, skill: str, steps: int) -> Level:
        return _moved(character.skills.get(skill, POOR), steps)

    def varied(self, character: LadderCharacter, usual: Sequence[str], random: Random) -> LadderCharacter:
        levels = dict.fromkeys(usual, FAIR) | character.attributes
        attributes = {name: _moved(level, nudge(random)) for name, level in levels.items()}
        skills = {name: _moved(level, nudge(random)) for name, level in character.skills.items()}
        return character.edited({"attributes": attributes, "skills": skills})
