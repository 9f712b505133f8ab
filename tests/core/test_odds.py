from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from armoury.core.dice import PlainDice, die
from armoury.core.odds import odds
from armoury.core.source import Roll


def test_a_rule_that_rolls_nothing_is_certain():
    assert odds(lambda source: "done") == {"done": 1.0}


@given(st.integers(-5, 5), st.lists(st.integers(-3, 20), unique=True, max_size=4).map(sorted))
def test_dependent_questions_match_a_count_of_every_throw(bonus, starts):
    def rule(source):
        if source.opposed(Roll(die(4), bonus), Roll(die(6)), int.__gt__):
            return source.band(Roll(PlainDice(2, 6), bonus), tuple(starts))
        return -source.total(Roll(die(3)))

    throws = list(product(range(1, 5), range(1, 7), range(1, 7), range(1, 7), range(1, 4)))
    counts = Counter(
        sum(x + y + bonus >= start for start in starts) if a + bonus > d else -z for a, d, x, y, z in throws
    )
    assert odds(rule) == pytest.approx({result: ways / len(throws) for result, ways in counts.items()})
