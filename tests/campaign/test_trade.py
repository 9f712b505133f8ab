import pytest

from armoury.campaign import editing, gear, trade
from armoury.core.errors import InputError
from armoury.core.records import Gear, JournalEntry, Weapon
from tests.making import campaign_of, named, profile

GEAR = [{"name": "Arrows", "price": 3}, {"name": "Tent", "price": 20, "bulk": 4}]


@pytest.fixture
def campaign():
    archer = {"name": "A", "money": 50, "weapons": ["Short Bow"], "gear": [{"name": "Arrows", "count": 12}]}
    weapons = [{"name": "Pike", "price": 45, "uses": []}]
    return campaign_of(
        archer, {"name": "B"}, system="mythmaster", gear=GEAR, weapons=weapons, currency="marks", day=9
    )


def stacks(campaign, name="A"):
    return [(each.name, each.count) for each in named(campaign, name).gear]


def made(campaign, use_case, *arguments):
    """Each is one change, which undo takes back whole."""
    change = use_case(campaign, named(campaign, "A"), *arguments)
    after = change.applied_to(campaign)
    assert change.reversed().applied_to(after).records == campaign.records
    return after


def test_buying_and_selling_move_money_and_write_the_journal(campaign):
    campaign = made(campaign, trade.buy, named(campaign, "Pike", Weapon))
    campaign = made(campaign, trade.sell, named(campaign, "A").weapons[1].id)
    campaign = made(campaign, trade.buy, named(campaign, "Arrows", Gear), 8)
    campaign = made(campaign, trade.sell_gear, named(campaign, "A").gear[0], 5)
    assert (named(campaign, "A").money, stacks(campaign)) == (50 - 45 + 22 - 24 + 7, [("Arrows", 15)])
    assert [(each.name, each.day) for each in campaign.of(JournalEntry).values()] == [
        ("A bought Pike for 45 marks", 9),
        ("A sold Pike for 22 marks", 9),
        ("A bought Arrows ×8 for 24 marks", 9),
        ("A sold Arrows ×5 for 7 marks", 9),
    ]


def test_what_cannot_be_done_says_why(campaign):
    archer = named(campaign, "A")
    with pytest.raises(InputError, match="Tent ×3 costs 60 marks, and A has 50"):
        trade.buy(campaign, archer, named(campaign, "Tent", Gear), 3)
    with pytest.raises(InputError, match="not -1"):
        trade.buy(campaign, archer, named(campaign, "Tent", Gear), -1)
    with pytest.raises(InputError, match="Choose from 1 to 12"):
        trade.sell_gear(campaign, archer, archer.gear[0], 13)
    with pytest.raises(InputError, match="Choose from 1 to 11"):
        gear.split(campaign, archer, archer.gear[0], 12)


def test_an_archer_who_gives_every_arrow_away_still_counts_them(campaign):
    campaign = made(campaign, gear.split, named(campaign, "A").gear[0], 5)
    assert stacks(campaign) == [("Arrows", 7), ("Arrows", 5)]
    for count in (7, 5):
        campaign = made(campaign, gear.give, named(campaign, "A").gear[0], named(campaign, "B"), count)
    assert (stacks(campaign), stacks(campaign, "B")) == ([("Arrows", 0)], [("Arrows", 12)])


def test_gear_has_bulk_and_is_followed_through_a_rename(campaign):
    campaign = made(campaign, trade.buy, named(campaign, "Tent", Gear), 2)
    for old, new in (("Tent", "Pavilion"), ("Arrows", "Shafts")):
        campaign = editing.edit(campaign, named(campaign, old, Gear), {"name": new}, "").applied_to(campaign)
    archer = profile(campaign, "A")
    assert archer.bulk.working() == "+2 Short Bow, +8 Pavilion"
    assert archer.ammunition_for(archer.weapons[0]) == 12
