"""How traits on the ladder differ from one character to the next."""

from armoury.core.ladder import FAIR, LEGENDARY, POOR, TERRIBLE, Level
from armoury.core.ladder.records import LadderCharacter
from armoury.core.variation import Variation


class LadderVariation(Variation):
    usual_attribute = FAIR

    def shifted(self, character: LadderCharacter, skill: str, steps: int) -> Level:
        return self.moved(character.skills.get(skill, POOR), steps)

    def moved(self, level: int, steps: int) -> Level:
        return Level(max(min(TERRIBLE, level), min(level + steps, max(LEGENDARY, level))))
