import pytest

from armoury.core.acing import AcingDice, AcingDie
from armoury.core.dice import PlainDice, die
from armoury.core.errors import InputError
from armoury.core.ladder import FUDGE_DICE

D6, D8 = AcingDie(6), AcingDie(8)
BEST, SUM = AcingDice((D8, AcingDie(6, 2)), highest=True), AcingDice((D6, D8))


@pytest.mark.parametrize(
    ("dice", "text", "total"),
    [
        (PlainDice(2, 10), "7 10", 17),
        (PlainDice(2, 10), "7+3", 10),
        (PlainDice(2, 10), " 17", 17),
        (FUDGE_DICE, "++0-", 1),
        (FUDGE_DICE, "1 -1 -1 0", -1),
        (FUDGE_DICE, "−2", -2),
        (FUDGE_DICE, "0", 0),
        (BEST, "4, 3", 5),
        (BEST, "11", 11),
        (BEST, "8+3", 11),
        (BEST, "5 6 + 3", 11),
        (SUM, "7 3", 10),
        (SUM, "14", 14),
        (AcingDice((D8,)), "8+3", 11),
    ],
)
def test_real_dice_as_faces_or_a_total(dice, text, total):
    assert dice.read(text).total == total


@pytest.mark.parametrize(
    ("dice", "text", "message"),
    [
        (die(8), "9", "A d8 shows 1 to 8; you typed 9"),
        (PlainDice(2, 10), "21", "2 to 20"),
        (PlainDice(2, 10), "11 1", "1 to 10"),
        (PlainDice(2, 10), "1 2 3", "2 faces"),
        (FUDGE_DICE, "5", "-4 to 4"),
        (FUDGE_DICE, "++", "four faces"),
        (SUM, "6 3", "aces on 6"),
        (SUM, "1", "2 or more"),
        (BEST, "8", "would have aced"),
        (die(8), "", "1 to 8"),
    ],
)
def test_an_impossible_throw_is_refused_with_the_range(dice, text, message):
    with pytest.raises(InputError, match=message):
        dice.read(text)
