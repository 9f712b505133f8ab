"""A maximum range: so many hexes, or a multiple of skill or of Physical."""

import re
from dataclasses import dataclass
from typing import Self

from armoury.core.values import Notation, refusal, whole_number

_FURTHEST, _LARGEST_MULTIPLE = 9999, 999
_OF = r"(?P<of>skill|physical|phys?)"
_TIMES = r"(?P<times>[0-9]{1,9})"
_FORMS = (re.compile(f"(?:{_TIMES}[x×*]?)?{_OF}"), re.compile(f"{_OF}[x×*]{_TIMES}"))


@dataclass(frozen=True)
class MaxRange(Notation):
    times: int
    of: str = ""
    """ "skill", "Physical", or nothing for plain hexes."""

    @classmethod
    def read(cls, value: object) -> Self:
        text = re.sub(r"\s|hex(es)?$", "", value.lower()) if isinstance(value, str) else ""
        hexes = whole_number(text or value)
        if hexes is not None and 0 <= hexes <= _FURTHEST:
            return cls(hexes)
        for form in _FORMS:
            if (found := form.fullmatch(text)) and (times := int(found["times"] or 1)) <= _LARGEST_MULTIPLE:
                return cls(times, "skill" if found["of"] == "skill" else "Physical")
        raise refusal(
            f'up to {_FURTHEST} hexes, such as 12, or a multiple such as "2 x skill" or "4 x Physical"', value
        )

    def hexes(self, skill: int, physical: int) -> int:
        return self.times * {"": 1, "skill": skill, "Physical": physical}[self.of]

    def written(self) -> int | str:
        return str(self) if self.of else self.times

    def __str__(self) -> str:
        return f"{self.times} x {self.of}" if self.of else str(self.times)
