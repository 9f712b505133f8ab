import pytest

from armoury.campaign import editing, equipment
from armoury.campaign.comparing import why_harmless
from armoury.campaign.groups import Group, Who
from armoury.campaign.links import users_of
from armoury.core.errors import InputError
from armoury.core.records import Skill, Weapon
from armoury.exchange.starters import sample_campaign
from tests.making import campaign_of, matchups, named, profile


@pytest.fixture
def camp():
    splitter = {"base": "Axe", "name": "Splitter", "damage_bonus": 2}
    return campaign_of(
        {
            "name": "Gor",
            "skills": {"Axe": "Great"},
            "weapons": [splitter],
            "armour": "Chain",
            "mount": "Deer",
        },
        {"name": "Nik", "skills": {"Dodge": "Good"}, "weapons": ["Axe", {"base": "Knife", "skill": "Axe"}]},
        {"name": "Deer", "size": "horse"},
    )


def edited(campaign, record, **fields):
    return editing.edit(campaign, record, fields, "test").applied_to(campaign)


def odds_all_round(campaign):
    return [each.outcomes for pair in (("Gor", "Nik"), ("Nik", "Gor")) for each in matchups(campaign, *pair)]


def test_an_edit_reaches_every_carrier_and_spares_their_own_changes(camp):
    camp = edited(camp, named(camp, "Axe", Weapon), name="Hatchet", damage_bonus=-1, potential="large")
    own, plain = profile(camp, "Gor").weapons[0].stats, profile(camp, "Nik").weapons[0].stats
    assert (own.name, own.damage_bonus, own.potential) == ("Splitter", 2, "large")
    assert (plain.name, plain.damage_bonus, plain.potential) == ("Hatchet", -1, "large")


@pytest.mark.parametrize("skill", ["Axe", "Dodge"])
def test_renaming_a_skill_keeps_everyones_training(camp, skill):
    renamed = edited(camp, named(camp, skill, Skill), name="Something else")
    assert odds_all_round(renamed) == odds_all_round(camp)
    assert not renamed.named(Skill, skill)


def test_two_skills_cannot_share_a_name(camp):
    with pytest.raises(InputError, match="must differ"):
        edited(camp, named(camp, "Axe", Skill), name="dodge")


def test_deleting_entries_in_use_loses_nothing(camp):
    entries = [named(camp, "Axe", Weapon), named(camp, "Axe", Skill)]
    assert [user.name for user in users_of(camp, entries[0])] == ["Gor", "Nik"]
    after = editing.delete_entries(camp, entries).applied_to(camp)
    assert named(after, "Axe", Weapon).retired
    assert after.characters == camp.characters
    assert odds_all_round(after) == odds_all_round(camp)


def test_deleting_an_unused_entry_removes_it():
    camp = sample_campaign("orkworld")
    after = editing.delete_entries(camp, [named(camp, "Wrestling", Skill)]).applied_to(camp)
    assert named(after, "Wrestling", Skill).retired
    added = editing.add(camp, "weapons")
    camp = added.applied_to(camp)
    assert not editing.delete_entries(camp, added.added()).applied_to(camp).named(Weapon, "New weapon")


def test_deleting_a_mount_leaves_its_rider_on_foot(camp):
    assert named(editing.delete_characters(camp, [named(camp, "Deer")]).applied_to(camp), "Gor").mount is None


def test_no_one_rides_their_own_rider(camp):
    with pytest.raises(InputError, match="mount"):
        edited(camp, named(camp, "Deer"), mount=named(camp, "Gor").id)


def test_a_duplicate_has_items_of_its_own(camp):
    (copy,) = editing.duplicate(camp, [gor := named(camp, "Gor")]).added()
    assert (copy.name, copy.weapons[0].changes) == ("Gor copy", gor.weapons[0].changes)
    assert copy.weapons[0].id != gor.weapons[0].id


def test_a_given_item_keeps_its_changes(camp):
    gor = named(camp, "Gor")
    camp = equipment.give(camp, gor, gor.weapons[0].id, named(camp, "Nik")).applied_to(camp)
    assert not named(camp, "Gor").weapons
    assert profile(camp, "Nik").weapons[-1].stats.damage_bonus == 2


def test_armour_that_is_only_carried_does_not_protect(camp):
    gor = named(camp, "Gor")
    camp = equipment.wear(camp, gor, gor.armour.id, False).applied_to(camp)
    assert named(camp, "Gor").spare_armour == (gor.armour,)
    assert matchups(camp, "Nik", "Gor")[0].impact.effect == "increased"


def test_a_field_set_back_to_the_entrys_value_follows_the_entry_again(camp):
    gor = named(camp, "Gor")
    camp = equipment.customise(camp, gor, gor.weapons[0].id, {"damage_bonus": 0}).applied_to(camp)
    assert named(camp, "Gor").weapons[0].changes == {"name": "Splitter"}


def test_healing_passes_over_the_dead_and_so_do_groups():
    camp = campaign_of(
        {"name": "A", "injuries": {"body": "wound"}}, {"name": "B", "injuries": {"head": "maim"}}
    )
    camp = editing.heal(camp, list(camp.characters.values())).applied_to(camp)
    assert [each.injuries for each in camp.characters.values()] == [{}, {"head": "maim"}]
    assert [each.name for each in Group(Who.EVERYONE).members(camp)] == ["A"]


def test_advice_names_what_in_the_armoury_would_hurt():
    camp = sample_campaign("orkworld")
    thrain, situation = profile(camp, "Gatewarden Thrain"), camp.system.situation()
    said = why_harmless(camp, profile(camp, "Brakka Longwinter"), thrain, situation)
    assert said.startswith("Nothing that Brakka Longwinter carries can hurt Gatewarden Thrain.")
    assert "Household Spear" in said
    assert "Poinard" not in said
    assert why_harmless(camp, profile(camp, "Ulgra Spearkeeper"), thrain, situation) == ""
