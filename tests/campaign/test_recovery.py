"""Damage, healers and rest on the sheets, and checks of a trait."""

from itertools import product

import pytest

from armoury.campaign import recovery
from armoury.core.errors import InputError
from armoury.core.records import JournalEntry
from tests.making import Loaded, campaign_of, named, profile


def hero(system, **fields):
    return campaign_of({"name": "Hero", "player": True, **fields}, system=system)


def after(campaign, use_case, argument, *dice):
    loaded = Loaded(*dice)
    proposal = use_case(
        campaign, list(campaign.characters.values()), argument, lambda roll: loaded(roll.dice)
    )
    assert not loaded.totals
    return proposal.change.applied_to(campaign)


def sheet(campaign):
    return named(campaign, "Hero")


def test_orkworld_days_add_up_to_weeks():
    injuries = {"head": "scratch", "body": "hurt", "left arm": "maim", "left leg": "destroy"}
    campaign = after(hero("orkworld", injuries=injuries), recovery.rest, 3)
    assert sheet(campaign).injuries == {"body": "hurt", "left arm": "maim", "left leg": "destroy"}
    campaign = after(campaign, recovery.rest, 4)
    assert sheet(campaign).injuries == {"left arm": "wound", "left leg": "destroy"}
    campaign = after(campaign, recovery.rest, 14)
    assert sheet(campaign).injuries == {"left leg": "destroy"}
    assert [each.day for each in campaign.of(JournalEntry).values()] == [4, 8, 22]


def test_a_new_injury_starts_the_rest_afresh():
    campaign = after(hero("orkworld", injuries={"head": "hurt"}), recovery.rest, 6)
    campaign = after(campaign, recovery.damage, {"damage": "Hurt", "where": "Body"})
    assert len(sheet(after(campaign, recovery.rest, 6)).injuries) == 2


def test_mythmaster_regains_all_stamina_and_two_health_a_day():
    campaign = after(hero("mythmaster", current_health=11, current_stamina=1), recovery.rest, 3)
    assert (sheet(campaign).health_left, sheet(campaign).stamina_left) == (17, 10)
    assert sheet(after(campaign, recovery.rest, 30)).current_health is None


def test_primal_dawn_rolls_vigor_every_third_day():
    lasting = ["Scar (permanent)", "Vigor down a die (for a day)", "Left arm unusable (until healed)"]
    campaign = hero("primal-dawn", attributes={"Vigor": "d12"}, wounds=3, fatigue=2, lasting_injuries=lasting)
    campaign = after(campaign, recovery.rest, 2)
    assert (sheet(campaign).wounds, sheet(campaign).fatigue, sheet(campaign).usable_hands) == (3, 0, 1)
    # Three wounds of the six that d12 endures are −1, so 5 fails and 10 is a Raise.
    campaign = after(campaign, recovery.rest, 4, 5, 10)
    assert sheet(campaign).wounds == 1
    campaign = after(campaign, recovery.rest, 9, 5)
    assert (sheet(campaign).wounds, sheet(campaign).lasting_injuries) == (0, ("Scar (permanent)",))


@pytest.mark.parametrize(
    ("d100", "vigor", "injury"),
    [
        (10, 1, "Groin injury (permanent)"),
        (11, 7, "Right arm unusable (until healed)"),
        (43, 11, "Agility down a die (for a day)"),
        (44, 5, "Vigor down a die (permanent)"),
        (70, 1, "Strength down a die (permanent)"),
        (80, 1, "Limp in the left leg (permanent)"),
        (94, 1, "Scar (permanent)"),
        (100, 1, "Head injury (permanent)"),
    ],
)
def test_a_third_wound_rolls_a_lasting_injury(d100, vigor, injury):
    campaign = after(
        hero("primal-dawn", attributes={"Vigor": "d12"}), recovery.damage, {"wounds": 3}, d100, vigor
    )
    assert sheet(campaign).lasting_injuries == (injury,)


def test_a_lasting_injury_reaches_the_figures():
    injured = ["Agility down a die (permanent)", "Strength down a die", "Strength down a die", "Lost an eye"]
    found = profile(hero("primal-dawn", attributes={"Agility": "d10"}, lasting_injuries=injured), "Hero")
    assert (found.dodge.value, str(found.character.attribute("Strength"))) == (2 + 4, "d4")


def test_a_healer_rolls_for_each_who_is_hurt_and_npcs_stay_with_the_gm():
    campaign = campaign_of(
        {"name": "Hero", "player": True, "skills": {"Healing": "Good"}},
        {"name": "Friend", "player": True, "injuries": {"left arm": "maim"}},
        {"name": "Foe", "injuries": {"left arm": "hurt"}},
    )
    dice, everyone = Loaded(1, -1), list(campaign.characters.values())
    change = recovery.tend(campaign, sheet(campaign), everyone, lambda roll: dice(roll.dice)).change
    _, friend, foe = change.applied_to(campaign).characters.values()
    assert (friend.injuries, foe.injuries) == ({"left arm": "hurt"}, {"left arm": "hurt"})
    assert [(each.characters, each.gm_only) for each in change.added()] == [
        ((friend.id,), False),
        ((foe.id,), True),
    ]
    assert friend.tended
    assert not friend.edited({"injuries": {"left arm": "wound"}}).tended


def test_rest_ends_conditions_that_count_rounds_and_leaves_the_dead_alone():
    campaign = hero("mythmaster", conditions=[{"name": "Dazed", "rounds": 2}, {"name": "Cursed"}])
    assert [each.name for each in sheet(after(campaign, recovery.rest, 1)).conditions] == ["Cursed"]
    assert sheet(after(hero("mythmaster", current_health=-20), recovery.rest, 30)).is_dead


@pytest.mark.parametrize("days", [-1, 0, 3651])
def test_impossible_days_are_refused(days):
    with pytest.raises(InputError, match=f"From 1 to 3,650 days can pass at a time, not {days}"):
        after(hero("orkworld"), recovery.rest, days)


def _share(faces, count, reaching):
    throws = list(product(faces, repeat=count))
    return sum(sum(each) >= reaching for each in throws) / len(throws)


@pytest.mark.parametrize(
    ("system", "level", "values", "chance"),
    [
        # Each has +1 always, +2 in the dark, and a modifier of −1.
        ("orkworld", "Fair", {"trait": "Notice", "difficulty": "Superb"}, _share((-1, 0, 1), 4, 1)),
        ("mythmaster", 8, {"trait": "Notice", "target": 21}, _share(range(1, 11), 2, 11)),
        ("primal-dawn", "d8", {"attribute": "Smarts", "skill": "Notice", "difficulty": 7}, 1 - 4 / 6 * 4 / 8),
    ],
)
def test_a_check_counts_effects_switches_and_the_modifier(system, level, values, chance):
    effects = [
        {"on": "Notice", "by": 1},
        {"on": "Notice", "by": 2, "when": "in the dark"},
        {"on": "attack", "by": 5, "when": "enraged"},
    ]
    campaign = hero(system, skills={"Notice": level}, conditions=[{"name": "Keen", "effects": effects}])
    rules, values = campaign.system.combat, {**values, "modifier": -1}
    fighter = rules.fighter_type.fresh(profile(campaign, "Hero"))
    assert rules.checks.switches(fighter, values) == ["in the dark"]
    assert rules.checks.check(fighter, values, ["in the dark"]).chance == pytest.approx(chance)


def test_a_limp_halves_move():
    campaign = hero("primal-dawn", move=5, lasting_injuries=["Limp in the left leg (permanent)"])
    assert campaign.system.combat.fighter_type.fresh(profile(campaign, "Hero")).pace == 3 * 3
