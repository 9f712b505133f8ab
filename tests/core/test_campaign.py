from hypothesis import given
from hypothesis import strategies as st

from armoury.campaign import editing
from armoury.campaign.groups import Group, Who, found_by
from armoury.campaign.links import users_of
from armoury.core.campaign import Campaign
from armoury.core.records import Weapon
from tests.making import campaign_of, named

EDITS = st.sampled_from(
    [
        {"name": "Gor"},
        {"name": "Ash"},
        {"player": True},
        {"dead": True},
        {"tags": ["Wolves"]},
        {"notes": "wolves fear him"},
        {"weapons": []},
        "duplicate",
        "delete",
        "undo",
    ]
)


def lists_in(campaign):
    groups = [*map(Group, (Who.EVERYONE, Who.PLAYERS, Who.DEAD)), Group(Who.TAGGED, ("wolves",))]
    return (
        [[campaign.label(each) for each in group.members(campaign)] for group in groups],
        [each.character for each in found_by("WOLVES", campaign.listings)],
        users_of(campaign, named(campaign, "Axe", Weapon)),
        campaign.tags,
        [(each.label, each.character) for each in map(campaign.profile, campaign.characters)],
    )


@given(st.lists(st.tuples(st.integers(0, 5), EDITS), max_size=10))
def test_what_is_handed_on_from_edit_to_edit_is_what_a_fresh_campaign_would_find(steps):
    campaign, done = campaign_of(*({"name": name, "weapons": ["Axe"]} for name in ("Gor", "Nik", "Ulm"))), []
    for place, edit in steps:
        lists_in(campaign)
        everyone = list(campaign.characters.values())
        if edit == "undo" or not everyone:
            change = done.pop().reversed() if done else editing.heal(campaign, [])
        else:
            chosen = everyone[place % len(everyone)]
            if edit in ("duplicate", "delete"):
                change = (editing.duplicate if edit == "duplicate" else editing.delete_characters)(
                    campaign, [chosen]
                )
            else:
                change = editing.edit(campaign, chosen, edit, "sheet")
            done.append(change)
        campaign = change.applied_to(campaign)
        assert lists_in(campaign) == lists_in(Campaign(campaign.system, campaign.records))
