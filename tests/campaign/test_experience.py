"""Points, budgets and experience. Every figure is from the price lists in the manual's rulings."""

import pytest

from armoury.campaign import editing, experience
from armoury.core.errors import InputError
from armoury.core.records import JournalEntry, Skill
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from tests.making import campaign_of, named, profile

THIRTY_LEVELS = dict(zip("ABCDEFGHI", ["Superb", *["Great"] * 3, *["Good"] * 3, *["Fair"] * 2], strict=True))
ABILITIES = {
    "orkworld": [{"name": "Luck"}, {"name": "Greed", "category": "fault"}],
    "mythmaster": [{"name": "Luck"}],
    "primal-dawn": [
        *({"name": name} for name in ("Luck", "Quick", "Tough")),
        {"name": "Gills", "category": "mutation", "cost": 3},
        {"name": "Tail", "category": "aberration"},
    ],
}


def hero(system="orkworld", house_rules=None, **fields):
    sheet = {"name": "Hero", "player": True, **fields}
    return campaign_of(sheet, system=system, abilities=ABILITIES[system], house_rules=house_rules or {})


def points(campaign):
    found = campaign.system.prices.points(profile(campaign, "Hero"))
    return found and (found.spent, found.allowed)


def concerns(campaign):
    found = campaign.system.concerns(campaign, named(campaign, "Hero"))
    return [each.text for each in found if each.field not in ("weapons", "armour")]


def advanced(campaign, *names):
    for name in names:
        character = named(campaign, "Hero")
        advance = experience.advance_named(campaign, character, name)
        campaign = experience.buy(campaign, character, advance).applied_to(campaign)
    return campaign


@pytest.mark.parametrize(
    ("system", "sheet", "expected"),
    [
        ("orkworld", {"skills": THIRTY_LEVELS}, (30, 51)),
        (
            "orkworld",
            {"skills": {"A": "Terrible"}, "attributes": {"Strength": "Great", "Cunning": "Mediocre"}},
            (2, 51),
        ),
        ("orkworld", {"abilities": ["Luck"]}, (6, 51)),
        ("orkworld", {"abilities": ["Greed"], "player": False}, (-6, None)),
        ("primal-dawn", {}, (90, 200)),
        (
            "primal-dawn",
            {"attributes": {"Will": "d4", "Vigor": "d10"}, "skills": {"Notice": "d8"}},
            (132, 200),
        ),
        ("primal-dawn", {"abilities": ["Luck", "Quick", "Tough", "Gills"]}, (110, 200)),
        ("mythmaster", {}, None),
    ],
)
def test_what_a_new_character_costs(system, sheet, expected):
    assert points(hero(system, **sheet)) == expected


def test_a_budget_and_its_limits_warn_players_only_and_can_be_turned_off():
    sheet = {
        "skills": {**THIRTY_LEVELS, "J": "Superb", "K": "Great", "L": "Legendary"},
        "attributes": {"Strength": "Superb"},
    }
    assert concerns(hero(**sheet)) == [
        "3 points over the budget of 51.",
        "A new character has nothing Legendary: L.",
        "A new character has at most 1 Superb skill: A and J.",
        "A new character has at most 3 Great skills: B, C, D and K.",
    ]
    assert concerns(hero(**sheet, player=False)) == []
    assert concerns(hero(house_rules={"skill_levels": None}, **sheet)) == []


def test_an_aberration_adds_a_gene_point():
    assert concerns(hero("primal-dawn", abilities=["Gills"])) == [
        "The mutations cost 3 Gene Points, and there are 2."
    ]
    assert concerns(hero("primal-dawn", abilities=["Gills", "Tail"])) == []


@pytest.mark.parametrize(
    ("system", "sheet", "trait", "costs"),
    [
        ("orkworld", {"skills": {"Axe": "Poor"}}, "axe", [1, 1, 2, 4, 8, 16, 30, 50, 50]),
        ("orkworld", {}, "Strength", [6, 12, 24]),
        ("orkworld", {}, "Luck", [6]),
        ("orkworld", {"zhoosha": "thraka"}, "zhoosha", [20, 30]),
        ("primal-dawn", {}, "Vigor", [15, 20, 25]),
        ("primal-dawn", {}, "Notice", [3, 6, 8, 10, 12]),
        ("primal-dawn", {"abilities": ["Quick", "Tough", "Gills"]}, "Luck", [10]),
        ("mythmaster", {"skills": {"Climb": 11}}, "Climb", [1, 2, 2, 2, 2, 3]),
        ("mythmaster", {}, "Physical", [8, 8]),
        ("mythmaster", {}, "Luck", [8]),
    ],
)
def test_each_step_costs_its_price_and_counts_against_no_budget(system, sheet, trait, costs):
    campaign = hero(system, experience=500, **sheet)
    if not campaign.named(Skill, "Notice"):
        campaign = editing.add(campaign, Skill.kind, {"name": "Notice"}).applied_to(campaign)
    before, paid = points(campaign), []
    for _ in costs:
        had, campaign = named(campaign, "Hero").experience, advanced(campaign, trait)
        paid.append(had - named(campaign, "Hero").experience)
    assert paid == costs
    assert points(campaign) == before
    assert not any("new character" in each for each in concerns(campaign))
    assert len(campaign.of(JournalEntry)) == len(costs)


def test_what_was_bought_follows_a_renamed_skill():
    campaign = advanced(hero(skills={"Axe": "Fair"}, experience=9), "Axe", "Axe")
    campaign = editing.edit(campaign, named(campaign, "Axe", Skill), {"name": "Hatchet"}, "name").applied_to(
        campaign
    )
    assert points(campaign) == (2, 51)


@pytest.mark.parametrize(
    ("system", "sheet", "trait", "message"),
    [
        ("orkworld", {"experience": 5}, "Strength", "costs 6 experience, and Hero has 5"),
        ("orkworld", {}, "Strenth", 'Did you mean "Strength"'),
        ("orkworld", {}, "Greed", "cannot buy"),
        ("orkworld", {"abilities": ["Luck"]}, "Luck", "cannot buy"),
        ("primal-dawn", {"attributes": {"Vigor": "d12"}}, "Vigor", "cannot buy"),
    ],
)
def test_a_refused_advance_says_why(system, sheet, trait, message):
    with pytest.raises(InputError, match=message):
        advanced(hero(system, **sheet), trait)


def test_an_award_reaches_each_and_is_undone_with_its_line():
    campaign = campaign_of({"name": "A", "player": True, "experience": 1}, {"name": "B"}, day=12)
    change = experience.award(campaign, list(campaign.characters.values()), 4, "Held the bridge")
    after = change.applied_to(campaign)
    assert [each.experience for each in after.characters.values()] == [5, 4]
    (line,) = after.of(JournalEntry).values()
    assert (line.name, line.day, line.gm_only) == ("Awarded 4 experience: Held the bridge", 12, False)
    assert not change.reversed().applied_to(after).of(JournalEntry)
    with pytest.raises(InputError, match="not -3"):
        experience.award(campaign, list(campaign.characters.values()), -3)


@pytest.mark.parametrize("game", GAMES)
def test_the_samples_player_characters_break_no_rule(game):
    campaign = sample_campaign(game)
    players = [each for each in campaign.characters.values() if each.player]
    assert players
    assert {each.name: campaign.system.concerns(campaign, each) for each in players} == {
        each.name: [] for each in players
    }
