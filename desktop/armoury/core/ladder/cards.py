"""What the cards of every game on the ladder have."""

from armoury.core.card import Traits
from armoury.core.ladder import RUNGS, TERRIBLE
from armoury.core.wording import signed

LADDER_IN_FULL = Traits(
    [(word, signed(level) if level else "0") for level, word in enumerate(RUNGS, TERRIBLE)]
)
