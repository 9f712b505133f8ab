"""The Fudge ladder and its dice. The modules beside this one have all that games played on it share."""

import re
from typing import Self

from armoury.core.dice import PlainDice, Throw
from armoury.core.errors import InputError
from armoury.core.values import Notation, refusal
from armoury.core.wording import listed, quoted, signed

RUNGS = ("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary")
TERRIBLE, POOR, MEDIOCRE, FAIR, GOOD, GREAT, SUPERB, LEGENDARY = range(-3, 5)
FURTHEST_PAST_AN_END = 20

_FACES = {"+": 1, "0": 0, "−": -1}


class _FudgeDice(PlainDice):
    @property
    def name(self) -> str:
        return "4dF"

    def read(self, text: str) -> Throw:
        signs = re.sub(r"[\s,]", "", text).replace("-", "−")
        if len(signs) == self.count and all(sign in _FACES for sign in signs):
            faces = tuple(_FACES[sign] for sign in signs)
            return Throw(sum(faces), faces)
        numbers = self.numbers_in(text, self.count)
        if len(numbers) > 1 and max(map(abs, numbers)) > 1:
            raise InputError(f"A Fudge die shows −, 0 or +; you typed {max(numbers, key=abs)}.")
        return super().read(text)

    def read_result(self, text: str, modifier: int) -> Throw:
        if not re.match(r"\s*[^\W\d]", text):
            return self.read(text)
        word = _spelling(text)
        meant = [each.lower() for each in RUNGS if each.lower().startswith(word)]
        level = _LEVELS.get(meant[0] if len(meant) == 1 else word)
        if level is None:
            raise InputError(f"A result is {listed(RUNGS, 'or')}; you typed {quoted(text.strip())}.")
        if abs(level - modifier) > self.count:
            limits = f"{rung(modifier - self.count)} to {rung(modifier + self.count)}"
            raise InputError(f"From {rung(modifier)}, the dice give {limits}; you typed {rung(level)}.")
        return Throw(level - modifier)

    @property
    def words(self) -> int:
        return 1

    def hint(self) -> str:
        return "Type the result, such as Great; the four faces, such as ++0-; or their total from -4 to 4."

    def show(self, throw: Throw) -> str:
        signs = {face: sign for sign, face in _FACES.items()}
        return " ".join(signs[face] for face in throw.faces) or signed(throw.total)


FUDGE_DICE = _FudgeDice(count=4, high=1, low=-1)


def rung(level: int) -> str:
    if level > LEGENDARY:
        return f"Legendary+{level - LEGENDARY}"
    if level < TERRIBLE:
        return f"Terrible-{TERRIBLE - level}"
    return RUNGS[level - TERRIBLE]


def _spelling(text: str) -> str:
    return re.sub(r"\s", "", text).lower().replace("−", "-")


_LEVELS = {
    rung(level).lower(): level
    for level in range(TERRIBLE - FURTHEST_PAST_AN_END, LEGENDARY + FURTHEST_PAST_AN_END + 1)
}


class Level(int, Notation):
    """A trait: a number to the rules, and a ladder word wherever it is written."""

    @classmethod
    def read(cls, value: object) -> Self:
        word = _spelling(value) if isinstance(value, str) else ""
        if word not in _LEVELS:
            raise refusal(f"{listed(RUNGS, 'or')} (or past an end, as in Legendary+1)", value)
        return cls(_LEVELS[word])

    def written(self) -> str:
        return rung(self)
