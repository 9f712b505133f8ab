from functools import partial
from itertools import product

import pytest

from armoury.campaign.balance import Balance, balancing, rank_and_file
from armoury.campaign.forecast import Verdict, forecast, forecasting
from armoury.campaign.simulation import STALEMATE, Plan, Simulation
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


AXE = {"skills": {"Axe": "Fair"}, "weapons": ["Axe"]}


def test_the_verdict_is_the_players_and_counts_what_a_win_costs():
    """The foe shoots the three followers for certain, and then the hero, in plate, kills it."""
    deadly = {"base": "Axe", "potential": "more than very large", "matches": "light"}
    campaign = campaign_of(
        {
            "name": "O",
            "skills": {"Axe": "Legendary+9"},
            "weapons": [{**deadly, "missile": True}],
            "zhoosha": "thraka",
            "rank": 5,
        },
        {"name": "F", "player": True},
        {
            "name": "H",
            "player": True,
            "skills": {"Axe": "Legendary+9"},
            "weapons": [deadly],
            "armour": "Dwarven Plate",
        },
    )
    result = forecast(campaign, plan(campaign, "O", "FFFH", fights=5, tactics="smart"))
    assert (result.party, result.chance(1), result.party_down, result.verdict) == (1, 1, 3, Verdict.DEADLY)
    assert result.player_dies == 1
    assert [(each.down, each.dead, each.fled) for each in result.fates] == [(1, 1, 0)] * 4 + [(0, 0, 0)]


def test_someone_who_died_earlier_is_no_part_of_the_cost():
    campaign = campaign_of(
        {"name": "O"},
        {"name": "D", "player": True, "dead": True},
        {"name": "H", "player": True, **AXE, "skills": {"Axe": "Legendary+9"}, "armour": "Dwarven Plate"},
    )
    result = forecast(campaign, plan(campaign, "DH", "O", fights=5))
    assert result.verdict is Verdict.EASY
    assert result.cost_in_words() == "On average 0.0 of the 1 go down."


def test_the_typical_and_the_worst_fight_are_among_those_counted():
    campaign = campaign_of(
        {"name": "A", "player": True, **AXE, "skills": {"Axe": "Great"}}, {"name": "B", **AXE}
    )
    asked = plan(campaign, "AA", "BB", fights=80)
    result, simulation = forecast(campaign, asked), Simulation(campaign, asked)
    dead = [sum(each.dead for each in simulation.play(n)[0].fighters if not each.side) for n in range(80)]
    assert dead[result.worst_fight] == max(dead) > dead[result.typical_fight] == 0
    assert result.player_dies == sum(map(bool, dead)) / 80
    log = [line.text for line in simulation.log(result.worst_fight)]
    assert sum(text.startswith("A ") and " is dead" in text for text in log) == max(dead)


def test_balance_thins_named_thugs_and_keeps_their_boss():
    thugs = [{"name": name, **AXE} for name in "UVWXYZ"]
    boss = {"name": "B", **AXE, "skills": {"Axe": "Superb"}}
    campaign = campaign_of({"name": "H", "player": True, **AXE, "skills": {"Axe": "Superb"}}, boss, *thugs)
    start = plan(campaign, "HHH", "UVWBXYZ", fights=100)
    asked = Balance(1, rank_and_file(campaign, start.encounter, 1), Verdict.HARD)
    assert asked.places == (0, 1, 2, 4, 5, 6)
    *_, (tried, size) = balancing(start, asked, partial(forecasting, campaign))
    assert tried[size].fights == 100
    resized = asked.resized(start.encounter, size)
    assert 0 < size < 6
    assert named(campaign, "B").id in [each.character for each in resized.sides[1].members]
    assert forecast(campaign, start._replace(encounter=resized)).verdict is Verdict.HARD
