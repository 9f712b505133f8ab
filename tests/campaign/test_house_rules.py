"""A campaign's own attributes, and starting one campaign from another's setting."""

import json

import pytest

from armoury.campaign import editing
from armoury.campaign.house_rules import set_house_rules
from armoury.core.errors import InputError
from armoury.core.records import Ability, Weapon
from armoury.exchange.export import campaign_json
from armoury.exchange.starters import campaign_in_setting, sample_campaign
from armoury.systems import GAMES
from tests.making import campaign_of, named, profile

RULES = {"attributes": ["Body", "Mind", "Sanity"], "muscle": "Body"}
STEADY = {"name": "Steady", "effects": [{"on": "sanity", "by": 1}]}
ANN = {
    "name": "Ann",
    "attributes": {"body": "Great", "Mind": "Poor", "Sanity": "Good"},
    "advances": ["Body"],
    "abilities": ["Steady"],
    "conditions": [{"name": "Drunk", "effects": [{"on": "Mind", "by": -1}]}],
}


def own_game():
    return campaign_of(ANN, system="fudge", house_rules=RULES, abilities=[STEADY])


def test_a_file_names_its_own_attributes_and_a_default_that_it_drops_is_none():
    campaign = own_game()
    assert (campaign.house_rules.muscle, campaign.house_rules.capacity) == ("Body", None)
    assert [profile(campaign, "Ann").attribute(each).text for each in campaign.attributes] == [
        "Great",
        "Terrible",
        "Great",
    ]


def test_renaming_and_swapping_keep_levels_effects_and_advances_in_one_undo():
    campaign, renamed = own_game(), {"Body": "Mind", "Mind": "Body", "Sanity": "Nerve"}
    change = set_house_rules(campaign, {"attributes": [*renamed.values()], "muscle": "Mind"}, renamed)
    after = change.applied_to(campaign)
    assert [profile(after, "Ann").attribute(each).text for each in after.attributes] == [
        "Great",
        "Terrible",
        "Great",
    ]
    assert named(after, "Ann").advances == ("Mind",)
    assert named(after, "Steady", Ability).effects[0].on == "Nerve"
    assert campaign_json(change.reversed().applied_to(after)) == campaign_json(campaign)


def test_a_removed_attribute_stays_on_the_sheet_with_a_warning_and_survives_a_file():
    campaign = own_game()
    after = set_house_rules(campaign, {"attributes": ["Mind", "Sanity"], "muscle": None}).applied_to(campaign)
    content = json.loads(campaign_json(after))
    again = campaign_of(
        *content.pop("characters"), **{key: content[key] for key in content.keys() - {"format"}}
    )
    assert named(again, "Ann").data()["attributes"]["Body"] == "Great"
    assert "Not among this campaign's attributes: Body." in [
        each.text for each in again.system.concerns(again, named(again, "Ann"))
    ]


@pytest.mark.parametrize(
    ("rules", "renamed", "message"),
    [
        ({"attributes": ["Body", "body"]}, {}, '"Body" is there twice'),
        ({"attributes": ["Body", "Mind"]}, {}, '"Steady" has an effect on Sanity'),
        ({"attributes": ["Body", "Sanity"]}, {"Mind": "Sanity"}, 'Ann has another attribute called "Sanity"'),
        ({"attributes": [f"A{n}" for n in range(21)]}, {}, "up to 20"),
        ({"attributes": ["Body", "attack"]}, {}, "effects use"),
        ({"muscle": "Brawn"}, {}, "muscle: must be Body, Mind, Sanity or null"),
        ({"wound_from": [1, 3, 3, 7, 9]}, {}, "each be higher"),
        ({"wound_boxes": [3, 1]}, {}, "a list of 5 numbers"),
    ],
)
def test_what_would_lose_something_or_is_malformed_is_refused(rules, renamed, message):
    with pytest.raises(InputError, match=message):
        set_house_rules(own_game(), rules, renamed)


@pytest.mark.parametrize("game", GAMES)
def test_a_setting_has_the_armoury_and_house_rules_and_no_story(game):
    source = sample_campaign(game)
    source = set_house_rules(source, {"most_attackers": 2}).applied_to(source)
    in_use = next(iter(source.profile(next(iter(source.characters))).weapons)).entry
    source = editing.delete_entries(source, [in_use]).applied_to(source)
    new = campaign_in_setting(source, "Next")
    new.check_references()
    assert (new.settings.name, new.settings.day, new.settings.currency) == (
        "Next",
        1,
        source.settings.currency,
    )
    assert new.house_rules == source.house_rules
    assert list(new.of(Weapon).values()) == [
        each for each in source.of(Weapon).values() if each.id != in_use.id
    ]
    assert {kind for kind, records in new.records.items() if records} <= {
        "settings",
        *(each.kind for each in source.system.entry_types),
    }
