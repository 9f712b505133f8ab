from itertools import product

import pytest

from armoury.campaign.forecast import forecast
from armoury.campaign.simulation import STALEMATE, Plan
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from tests.making import campaign_of, named
from tests.systems.playing import Play


def plan(campaign, *sides, fights=1500, tactics="basic", **fields):
    lists = [
        {"name": "Side", "members": [{"character": named(campaign, name).id} for name in side]}
        for side in sides
    ]
    return Plan(Encounter.read({"name": "Test", "sides": lists, **fields}, "Test"), fights, 1, tactics)


def agrees(result, exact):
    return abs(result.chance(0) - exact) < 1.6 * result.margin(0)


def first_to_land(ours, theirs):
    """The chance that the one who starts wins, when each turn ends it with these chances."""
    return ours / (ours + theirs - ours * theirs)


def test_an_orkworld_duel_in_which_any_hit_decides():
    def hit(attack, defence):
        throws = [sum(faces) for faces in product((-1, 0, 1), repeat=4)]
        return (
            sum(a + attack > d + defence and a + attack >= -2 for a, d in product(throws, repeat=2)) / 81**2
        )

    axe = {"base": "Axe", "potential": "more than very large"}
    campaign = campaign_of(
        *(
            {"name": name, "skills": {"Axe": skill}, "weapons": [axe]}
            for name, skill in (("A", "Fair"), ("B", "Good"))
        )
    )
    assert agrees(forecast(campaign, plan(campaign, "A", "B")), first_to_land(hit(0, 1), hit(1, 0)))
    assert agrees(
        forecast(campaign, plan(campaign, "A", "B", first=2)), 1 - first_to_land(hit(1, 0), hit(0, 1))
    )


def test_a_mythmaster_duel_in_which_any_hit_decides():
    def hit(lead):
        def lands(a, d):
            return a != 2 and ((a == 20), a + lead) > ((d == 20) - (d == 2), d)

        throws = [one + other for one, other in product(range(1, 11), repeat=2)]
        return sum(lands(a, d) for a, d in product(throws, repeat=2)) / 100**2

    maul = {"name": "Maul", "uses": [{"skill": "Weapon", "attacks": {"fast": {"damage": 99}}}]}
    fighters = (
        {
            "name": name,
            "stamina": 200,
            "skills": {"Weapon (Maul)": skill, "Unarmoured": 14},
            "weapons": ["Maul"],
        }
        for name, skill in (("A", 10), ("B", 13))
    )
    campaign = campaign_of(*fighters, system="mythmaster", weapons=[maul])
    assert agrees(forecast(campaign, plan(campaign, "A", "B")), first_to_land(hit(-4), hit(-1)))


def test_a_primal_dawn_duel_in_which_any_hit_decides():
    """A d6 reaches 3 four times in six, and 2 five times. Fatigue comes too late to matter."""
    maul = {"base": "Mace", "damage": "Str+99"}
    campaign = campaign_of(
        *(
            {"name": name, "weapons": [maul], "dodge": dodge, "parry": 0}
            for name, dodge in (("A", 2), ("B", 3))
        ),
        system="primal-dawn",
    )
    assert agrees(forecast(campaign, plan(campaign, "A", "B")), first_to_land(4 / 6, 5 / 6))


def test_a_fight_that_no_one_can_win_is_a_draw_that_says_why():
    campaign = campaign_of({"name": "A", "weapons": ["Knife"], "armour": "Iron Plate"})
    assert forecast(campaign, plan(campaign, "A", "A", fights=5)).draws == {STALEMATE: 5}


def test_an_empty_side_and_an_absurd_count_are_refused():
    campaign = campaign_of({"name": "A"})
    for bad, message in (
        (plan(campaign, "A", ""), "no one on it"),
        (plan(campaign, "A", "A", fights=0), "from 1 to"),
    ):
        with pytest.raises(InputError, match=message):
            forecast(campaign, bad)


def test_no_one_throws_away_their_only_weapon():
    def suggested(*weapons):
        play = Play("mythmaster", {"name": "A", "weapons": list(weapons)}, {"name": "B", "side": 1})
        play.fight.shooting_rounds = 1
        return play.suggested()

    assert suggested("Hand Axe").label == "End turn"
    assert suggested("Hand Axe", "Sword").is_ranged
