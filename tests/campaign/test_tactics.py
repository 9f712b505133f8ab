"""What tactics choose, and how their choices fare."""

from collections import Counter
from functools import cache, partial
from itertools import islice

import pytest

from armoury.campaign.aiming import Aims
from armoury.campaign.forecast import forecast
from armoury.campaign.planning import with_side
from armoury.campaign.simulation import OUT_OF_REACH, STALEMATE, Plan, Simulation
from armoury.cli.reading import read_campaign
from armoury.core.bundle import game_file
from armoury.core.combat import events
from armoury.core.combat.referee import Referee
from armoury.core.encounter import Encounter
from armoury.core.hexes import distance
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from tests.making import campaign_of, named
from tests.systems.orkworld.test_combat import DEER, MAN, ORK, RIDER, SPEAR
from tests.systems.playing import Play

sample = cache(sample_campaign)
templates = cache(lambda game: read_campaign(game_file(game, "templates")))
orkworld = partial(Play, "orkworld")
FIELD = {"columns": 30, "rows": 9}
DWARF = {
    "name": "Dwarf",
    "side": 1,
    "skills": {"Axe": "Great"},
    "weapons": ["Dwarven War Axe"],
    "armour": "Dwarven Plate",
}


def between(campaign, *sides, **fields):
    """Each side is a list of names, or of members with a name for their character."""

    def member(each):
        fields = each if isinstance(each, dict) else {"character": each}
        return fields | {"character": named(campaign, fields["character"]).id}

    lists = [{"name": f"Side {n}", "members": list(map(member, side))} for n, side in enumerate(sides, 1)]
    return Encounter.read({"name": "Test", "sides": lists, **fields}, "Test")


def party(game):
    mounts = {each.mount for each in sample(game).characters.values()}
    return [each.name for each in sample(game).characters.values() if each.player and each.id not in mounts][
        :4
    ]


def happenings(campaign, plan):
    """Each event of each fight, with the fight as it then stood."""
    simulation = Simulation(campaign, plan)
    for number in range(plan.fights):
        fight = simulation.start.copy()
        yield from ((fight, event) for happened, _ in simulation.steps(fight, number) for event in happened)


def actions(campaign, plan):
    return Counter(
        event.action.name for _, event in happenings(campaign, plan) if isinstance(event, events.Acted)
    )


@pytest.mark.parametrize("game", GAMES)
def test_smart_beats_basic_when_the_sample_party_fights_itself(game):
    """Few fights, so a low bar. The benchmark plays enough of them to hold it to 60%."""
    wins = Counter()
    for first in (1, 2):
        encounter = between(sample(game), party(game), party(game), first=first)
        wins += forecast(sample(game), Plan(encounter, 30, first, "smart,basic")).wins
    assert wins[0] > wins[1]


@pytest.mark.parametrize("tactics", ["basic", "smart"])
def test_the_order_of_a_list_does_not_choose_the_targets(tactics):
    campaign, orks = sample("orkworld"), party("orkworld")

    def first_targets(listed):
        found = Counter()
        for fight, event in happenings(
            campaign, Plan(between(campaign, ["Gatewarden Thrain"], listed), 40, 1, tactics)
        ):
            if isinstance(event, events.RoundBegan):
                is_first = event.number == 1
            elif isinstance(event, events.Acted) and is_first:
                found[fight.find(event.target).name] += 1
                is_first = False
        return found

    assert first_targets(orks) == first_targets(orks[::-1])
    assert len(first_targets(orks)) == (4 if tactics == "basic" else 1)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("tactics", ["basic", "smart"])
def test_what_tactics_remember_changes_no_fight_and_all_that_they_choose_is_allowed(
    game, tactics, monkeypatch
):
    campaign, carry_out = sample(game), Referee.carry_out

    def checked(referee, action):
        assert not action.command.within(referee.fight, action.situation).obstacle, action.label
        carry_out(referee, action)

    monkeypatch.setattr(Referee, "carry_out", checked)
    for encounter in campaign.of(Encounter).values():
        plan = Plan(encounter, tactics=tactics)
        seasoned = Simulation(campaign, plan)
        for number in range(3):
            seasoned.play(number)
        assert seasoned.log(3) == Simulation(campaign, plan).log(3)


@pytest.mark.parametrize("game", GAMES)
def test_the_forecast_plays_what_the_star_suggests(game):
    campaign = sample(game)
    rules, encounter = campaign.system.combat, next(iter(campaign.of(Encounter).values()))
    simulation = Simulation(campaign, Plan(encounter))
    fight, starred = simulation.start.copy(), None
    for happened, _ in islice(simulation.steps(fight, 0), 25):
        if starred and starred.told:
            acted = next(each for each in happened if isinstance(each, events.Acted))
            assert (acted.action, acted.who, acted.target) == (
                type(starred),
                starred.actor.id,
                starred.target.id,
            )
        if fight.decided:
            break
        aims = Aims(rules)
        advice = aims.advice(fight, aims.foe(fight), rules.situation())
        starred = advice.action
        assert advice.why
        assert "{" not in advice.why


@pytest.mark.parametrize("tactics", ["basic", "smart"])
def test_an_archer_who_is_attacked_in_melee_draws_or_steps_away(tactics):
    campaign = templates("mythmaster")
    plan = Plan(between(campaign, ["Soldier"], ["Archer"]), 3, 1, tactics)
    attacks = [e for _, e in happenings(campaign, plan) if isinstance(e, events.Hit | events.Missed)]
    assert sum(each.by == "2" for each in attacks) > len(attacks) / 3


@pytest.mark.parametrize("tactics", ["basic", "smart"])
@pytest.mark.parametrize(
    "names",
    [
        ("Human Knight", "Human Knight"),
        ("Human Knight", "Shtoontee Warrior"),
        ("Human Archer", "Human Archer"),
    ],
)
def test_a_fight_is_decided_or_its_stalemate_is_seen_early(names, tactics):
    campaign = templates("orkworld")
    result = forecast(campaign, Plan(between(campaign, *([each] for each in names)), 12, 1, tactics))
    assert set(result.draws) <= {STALEMATE}
    assert max(result.rounds) < 60


def test_smart_weighs_a_fighter_whose_turn_hangs_on_a_roll():
    """In Mythmaster, someone with no Health left rolls to stay conscious before they act."""
    armed = {"weapons": ["Sword"]}
    campaign = campaign_of(
        {"name": "A", **armed}, {"name": "B", "current_health": 0, **armed}, system="mythmaster"
    )
    wins = forecast(campaign, Plan(between(campaign, ["A"], ["B"]), 10, 1, "smart")).wins
    assert wins[0] > wins[1]


def test_scratches_that_can_never_kill_count_for_nothing():
    campaign = campaign_of({"name": "A", "weapons": [{"base": "Knife", "potential": "less than slight"}]})
    result = forecast(campaign, Plan(between(campaign, ["A"], ["A"]), 3))
    assert (result.draws, max(result.rounds)) == ({STALEMATE: 3}, 3)


def test_someone_takes_up_the_household_spear_and_the_others_help_them_hit():
    orks = [{**ORK, "name": name, "rank": 2} for name in ("One", "Two")]
    play = orkworld({**ORK, "name": "Keeper", "weapons": ["Household Spear"]}, *orks, DWARF)
    play.set("Keeper", slain=True)
    for label in (f"Drop {SPEAR}", "Pick up Keeper's Household Spear"):
        assert play.suggested().label == label
        play.do(label, target="Keeper")
    play.turn_to("Two")
    assert play.suggested().name in ("Trip Foe", "Tackle")


def test_fake_em_is_starred_only_when_it_pays():
    def starred(cunning, skill, their_cunning):
        ork = {**ORK, "rank": 2, "attributes": {"Cunning": cunning}, "skills": {"Spear & Shield": skill}}
        play = orkworld(ork, {**MAN, "attributes": {"Cunning": their_cunning}, "skills": {"Sword": "Good"}})
        play.fight.space.engage(play["Ork"], play["Man"])
        return play.suggested().name

    assert starred("Superb", "Fair", "Poor") == "Fake 'em"
    assert starred("Terrible", "Fair", "Legendary") != "Fake 'em"
    assert starred("Fair", "Legendary+3", "Fair") != "Fake 'em"


def test_brace_and_defensive_stance_are_starred_only_when_they_pay():
    rider = {**RIDER, "name": "Rider", "side": 1}
    play = orkworld({**ORK, "rank": 2}, rider, {**DEER, "side": 1})
    play.do(SPEAR, -4, 4)
    assert play.suggested().name == "Brace"
    play = orkworld({**ORK, "rank": 2}, MAN)
    play.do(SPEAR, -4, 4)
    assert play.suggested().name not in ("Brace", "Defensive Stance")
    play = orkworld(ORK, {**MAN, "skills": {"Bow": "Good"}, "weapons": ["Broadhead Arrow"]})
    assert play.suggested().name != "Defensive Stance"
    play.fight.shooting_rounds = 1
    assert play.suggested().name == "Defensive Stance"


def test_tackle_and_grapple_are_used_with_allies_and_never_alone():
    wrestler = {"name": "Wrestler", "zhoosha": "thraka", "attributes": {"Strength": "Superb"}}
    keeper = {**ORK, "weapons": ["Household Spear"]}
    assert orkworld(wrestler, keeper, DWARF).suggested().name == "Tackle"
    assert orkworld(wrestler, DWARF).suggested().name == "End turn"
    campaign = campaign_of(
        {
            "name": "Wrestler",
            "attributes": {"Agility": "d12", "Strength": "d4"},
            "skills": {"Unarmed": "d12"},
        },
        {"name": "Axe", "weapons": ["Sword"]},
        {"name": "Ogre", "weapons": ["Mace"], "toughness": 10, "attributes": {"Strength": "d10"}},
        system="primal-dawn",
    )
    assert actions(campaign, Plan(between(campaign, ["Wrestler", "Axe", "Axe"], ["Ogre"]), 4))["Grapple"]
    assert not actions(campaign, Plan(between(campaign, ["Ogre"], ["Axe"]), 4))["Grapple"]


@pytest.mark.parametrize("ground", [{}, {"map": FIELD}])
def test_a_rider_charges_and_does_better_than_on_foot(ground):
    campaign = campaign_of({**RIDER, "rank": 2}, DEER, {k: v for k, v in MAN.items() if k != "side"})

    def plan(mounted):
        return Plan(
            between(campaign, [{"character": "Ork", "mounted": mounted}], ["Man", "Man"], **ground), 150
        )

    taken = actions(campaign, plan(True)._replace(fights=10))
    assert taken["Zha (Charge)"] + taken["Ride 'em Down!"] >= 8
    assert forecast(campaign, plan(True)).chance(0) >= forecast(campaign, plan(False)).chance(0) - 0.05


def test_a_primal_dawn_rider_charges():
    rider = {"name": "Rider", "weapons": ["Sword"], "mount": "Horse", "at": (0, 4)}
    play = Play(
        "primal-dawn",
        rider,
        {"name": "Horse"},
        {"name": "Foe", "side": 1, "weapons": ["Club"], "at": (9, 4)},
        map=FIELD,
    )
    play.set("Rider", points=2)
    assert play.suggested().name == "Charge"


def test_an_archer_keeps_at_range_and_still_shoots():
    archer = {"name": "Archer", "skills": {"Bow": "Great"}, "weapons": ["Broadhead Arrow"], "at": (10, 4)}
    play = orkworld(archer, {**MAN, "at": (14, 4)}, map=FIELD)
    play.walk(play.suggested().command.to)
    assert distance(play["Archer"].at, play["Man"].at) == 8
    assert play.suggested().thing == "Broadhead Arrow"


def test_no_one_stands_and_defends_just_because_their_best_target_is_out_of_reach():
    campaign = campaign_of(
        {"name": "Thug", "skills": {"Club": "Fair"}, "weapons": ["Cudgel"]},
        {"name": "Guard", "skills": {"Sword": "Great"}, "weapons": ["Broadsword"], "armour": "Heavy Leather"},
        {"name": "Archer", "skills": {"Bow": "Great"}, "weapons": ["Bow"]},
        system="fudge",
    )
    thugs = {"character": "Thug", "count": 3, "at": [[11, 2], [11, 3], [11, 4]]}
    foes = [{"character": "Guard", "at": [8, 3]}, {"character": "Archer", "at": [0, 3]}]
    simulation = Simulation(campaign, Plan(between(campaign, [thugs], foes, map={"columns": 12, "rows": 8})))
    first_turn = next(line.text for line in simulation.log(0) if line.event == "Acted")
    assert first_turn.startswith("Thug 1 attacks Guard")


def test_in_a_crowd_the_few_who_are_weighed_include_the_one_foe_who_can_be_hurt():
    campaign = campaign_of(
        {"name": "Raider", "skills": {"Knife": "Good"}, "weapons": ["Knife"]},
        {key: DWARF[key] for key in DWARF if key != "side"},
        {"name": "Zealot", "weapons": ["Knife"]},
    )
    crowd = [{"character": "Dwarf", "count": 14}, "Zealot"]
    simulation = Simulation(campaign, Plan(between(campaign, [{"character": "Raider", "count": 14}], crowd)))
    assert "Zealot" in next(line.text for line in simulation.log(0) if line.event == "Acted")


def test_the_outnumbered_hold_a_doorway_and_are_the_better_for_it():
    campaign = campaign_of(
        {"name": "Guard", "skills": {"Sword": "Great"}, "weapons": ["Human Sword"], "armour": "Thick Skins"},
        {"name": "Raider", "skills": {"Sword": "Fair"}, "weapons": ["Human Sword"], "armour": "Thick Skins"},
    )
    wall = {"columns": 16, "rows": 9, "blocked": [[5, row] for row in range(9) if row != 4]}
    guards = {"character": "Guard", "count": 3, "at": [[2, 3], [2, 4], [2, 5]]}
    encounter = between(campaign, [guards], [{"character": "Raider", "count": 8}], map=wall)
    for fight, _ in happenings(campaign, Plan(encounter, 3, 1, "smart,basic")):
        standing = Counter(each.side for each in fight.fighters if each.fighting)
        assert standing[1] <= standing[0] or all(each.at[0] <= 5 for each in fight.fighters if not each.side)
    smart, basic = (
        forecast(campaign, Plan(encounter, 40, 1, f"{each},basic")) for each in ("smart", "basic")
    )
    assert smart.party_down < basic.party_down * 0.7


@pytest.mark.parametrize("tactics", ["basic", "smart"])
def test_sides_that_cannot_reach_each_other_draw_quickly_and_say_why(tactics):
    campaign = templates("orkworld")
    wall = {**FIELD, "blocked": [[15, row] for row in range(9)]}
    encounter = between(campaign, ["Human Soldier", "Human Archer"], ["Ork Raider"], map=wall)
    result = forecast(campaign, Plan(encounter, 3, 1, tactics))
    assert (result.draws, max(result.rounds)) == ({OUT_OF_REACH: 3}, 3)


@pytest.mark.parametrize("ground", [{}, {"map": FIELD}])
def test_a_side_flees_once_its_share_is_down(ground):
    campaign = templates("orkworld")
    encounter = between(campaign, ["Ork Champion"], [{"character": "Villager", "count": 6}], **ground)
    timid = with_side(encounter, 1, {"flees_at": 0.5})
    assert not any(each.fled for each in forecast(campaign, Plan(encounter, 5)).fates)
    flights = [
        fight
        for fight, event in happenings(campaign, Plan(timid, 5))
        if isinstance(event, events.Fled) and sum(not each.fighting for each in fight.fighters) >= 3
    ]
    result = forecast(campaign, Plan(timid, 5))
    assert sum(each.fled for each in result.fates) * 5 == pytest.approx(len(flights))
    assert flights
    assert result.chance(0) == 1
