"""The wound track, and what a hit puts on it. A wound's level counts from 1 for a Scratch."""

from bisect import bisect_right
from functools import lru_cache

from armoury.core.values import Word
from armoury.core.wording import signed


class Wound(Word):
    SCRATCH = "scratch"
    HURT = "hurt"
    VERY_HURT = "very hurt"
    INCAPACITATED = "incapacitated"
    NEAR_DEATH = "near death"

    @property
    def label(self) -> str:
        return self.value.title()


NO_WOUND, SCRATCH, HURT, VERY_HURT, INCAPACITATED, NEAR_DEATH, DEAD = range(7)
NAMES = ("No wound", *Wound.labels(), "Dead")
OUTCOMES = ("none", *(each.name.lower() for each in Wound))
# fmt: off
#             none  scratch  hurt  very hurt  incapacitated  near death
PENALTIES  = (0,    0,       -1,   -2,        -2,            -2)
SEVERITIES = (0.0,  0.1,     0.4,  0.65,      1.0,           1.0)
# fmt: on
"""How far each goes towards putting someone out, by our own reckoning."""
EFFECTS = ("", signed(PENALTIES[HURT]), signed(PENALTIES[VERY_HURT]), "out", "out")
GRAZE_HURTS_FROM = 5

Counts = tuple[int, ...]
"""How many wounds there are of each kind, from Scratch up."""
UNHURT = (0,) * len(Wound)


def wound_level(margin: int, factor: int, wound_from: Counts, grazes: bool) -> int:
    """From a hit. `factor` is the offensive factor less the defensive."""
    if grazes and margin == 1:
        return bisect_right((0, GRAZE_HURTS_FROM), factor)
    return bisect_right(wound_from, margin + factor)


def overflowed(level: int, counts: Counts, boxes: Counts) -> int:
    """A wound with no free box moves up a level, until it finds one or kills."""
    while NO_WOUND < level < DEAD and counts[level - 1] >= boxes[level - 1]:
        level += 1
    return level


@lru_cache(maxsize=4096)
def together(old: Counts, fresh: Counts) -> tuple[Counts, int]:
    """The two added up, and the level of the worst wound."""
    counts = tuple(max(0, sum(both)) for both in zip(old, fresh, strict=True))
    return counts, max((level for level, count in enumerate(counts, 1) if count), default=NO_WOUND)
