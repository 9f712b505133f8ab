import json

import pytest

from armoury.campaign import bulk, editing
from armoury.campaign.warband import make_more
from armoury.core.encounter import Encounter
from armoury.core.records import Armour, Character, Weapon
from armoury.core.variation import BEAST
from armoury.exchange.starters import new_campaign, sample_campaign
from armoury.exchange.templates import add_template, make_from_template, templates
from armoury.systems import GAMES
from tests.making import EXAMPLES, campaign_of, named


def characters(change):
    return [each for each in change.added() if isinstance(each, Character)]


@pytest.mark.parametrize("game", GAMES)
def test_every_template_and_its_warband_is_legal_and_one_is_a_beast(game):
    campaign, peoples = new_campaign(game, "Test"), set()
    assert len(templates(game)) >= 8
    for name in templates(game):
        for change in (add_template(campaign, name), make_from_template(campaign, name, 8, seed=3)):
            after = change.applied_to(campaign)
            assert [after.system.concerns(after, each) for each in characters(change)] == [[]] * len(
                after.characters
            )
            peoples.add(after.system.variation.people(after.profile(characters(change)[0].id)))
    assert BEAST in peoples


@pytest.mark.parametrize("game", GAMES)
def test_a_warband_is_varied_repeatable_and_one_step(game):
    campaign = sample_campaign(game)
    pattern = list(campaign.characters.values())[6]
    change = make_more(campaign, pattern, 12, seed=5)
    made = characters(change)
    assert (
        made
        == characters(make_more(campaign, pattern, 12, seed=5))
        != characters(make_more(campaign, pattern, 12, seed=6))
    )
    assert len({each.name for each in made}) == 12
    assert len({json.dumps(each.data()["attributes"]) for each in made}) > 3
    after = change.applied_to(campaign)
    assert len(make_more(after, pattern, 12, seed=5).added()) == 12
    assert change.reversed().applied_to(after).records == campaign.records


def test_names_never_run_out():
    campaign = new_campaign("orkworld", "Test")
    assert len({each.name for each in characters(make_from_template(campaign, "Wolf", 100, seed=1))}) == 100


def test_bulk_edits():
    campaign = campaign_of(
        {"name": "A", "skills": {"Axe": "Legendary"}, "weapons": ["Axe", "Knife"], "armour": "Chain"},
        {"name": "B"},
    )
    for use_case, arguments, options in (
        (bulk.tag, ["Mob"], {}),
        (bulk.rearm, [named(campaign, "Knife", Weapon)], {"instead": True}),
        (bulk.rearmour, [None], {}),
        (bulk.shift_skill, ["Axe", 1], {}),
    ):
        campaign = use_case(campaign, list(campaign.characters.values()), *arguments, **options).applied_to(
            campaign
        )
    found = [
        (each.tags, len(each.weapons), each.armour, each.data()["skills"])
        for each in campaign.characters.values()
    ]
    assert found == [(("Mob",), 2, None, {"Axe": "Legendary"}), (("Mob",), 1, None, {"Axe": "Mediocre"})]


def test_rearming_in_mythmaster_offers_the_speciality_at_the_old_level():
    campaign = sample_campaign("mythmaster")
    guard, mace, hide = (
        named(campaign, "Toll Guard"),
        named(campaign, "Mace", Weapon),
        named(campaign, "Hide", Armour),
    )
    armed = bulk.rearm(campaign, [guard], mace, instead=True).applied_to(campaign)
    dressed = bulk.rearmour(campaign, [guard], hide).applied_to(campaign)
    assert named(armed, "Toll Guard").skills == named(dressed, "Toll Guard").skills == guard.skills
    assert bulk.lessons(armed, [guard], mace, instead=True) == {guard.id: {"Weapon (Mace)": 13}}
    assert bulk.lessons(dressed, [guard], hide, instead=True) == {guard.id: {"Light Armour (Hide)": 13}}


def test_deleting_a_character_takes_them_out_of_encounters():
    campaign = sample_campaign("orkworld")
    soldier = named(campaign, "Fort Soldier")
    after = editing.delete_characters(campaign, [soldier]).applied_to(campaign)
    assert len(named(after, "The toll fort", Encounter).sides[1].members) == 3


def test_the_generate_command(armoury, tmp_path):
    file = tmp_path / "camp.armoury"
    armoury("new", file, "--system", "orkworld", "--sample")
    assert armoury("generate", file, "--like", "fort soldier", "--count", 3, "--seed", 1).status == 0
    assert armoury("generate", file, "--like", "wolf", "--count", 2).status == 0
    assert "from 1 to 1000" in armoury("generate", file, "--like", "Wolf", "--count", 10**9).err
    assert len(json.loads(armoury("export", file, "-").out)["characters"]) == 18 + 5


def test_the_forecast_command(armoury):
    def run(*sides):
        return armoury(
            "forecast",
            EXAMPLES / "orkworld.json",
            *(f"--side={each}" for each in sides),
            "--fights=40",
            "--json",
        )

    result = json.loads(run("Gorshak, gorshak", "Ogri").out)
    assert (result["fights"], result["draws"] + sum(side["wins"] for side in result["sides"])) == (
        40,
        pytest.approx(1),
    )
    assert result["sides"][0]["wins"] > 0.8
    assert [run(*sides).status for sides in (["Gorshak"], ["Gorshak", ""], ["Gorshak", "Ogre"])] == [2, 1, 1]


@pytest.mark.parametrize(
    ("name", "people"),
    [("Edward", "human"), ("Mine Worker", "human"), ("Half-Ork", "orc"), ("Dwarven Smith", "dwarf")],
)
def test_an_orkworld_name_shows_a_people_only_at_the_start_of_a_word(name, people):
    campaign = campaign_of({"name": name})
    assert campaign.system.variation.people(campaign.profile(named(campaign, name).id)) == people
