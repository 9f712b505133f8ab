"""What should I raise or buy?"""

from itertools import product

import pytest

from armoury.campaign import advice
from armoury.campaign.groups import Group, Who
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from tests.making import campaign_of, named

FOES = Group(Who.OTHER_SIDE)


def hit(attack, defence):
    """On 4dF each, the attack must beat the defence and reach Poor."""
    totals = [sum(each) for each in product((-1, 0, 1), repeat=4)]
    return sum(
        ours + attack > theirs + defence and ours + attack >= -2 for ours, theirs in product(totals, totals)
    )


def test_a_step_changes_the_odds_as_the_dice_say():
    sheet = {"skills": {"Axe": "Fair"}, "weapons": ["Axe"]}
    campaign = campaign_of({"name": "Gor", "player": True, **sheet}, {"name": "Foe", **sheet})
    gor = named(campaign, "Gor")
    foes = advice.foes_of(campaign, gor, FOES)
    step = next(
        each
        for each in advice.purchases(campaign, gor)
        if each.detail == "Fair to Good" and each.name == "Axe"
    )
    before, after = advice.threats(campaign, gor, foes), advice.threats(campaign, step.sheet(), foes)
    assert after.dealt / before.dealt == pytest.approx(hit(1, 0) / hit(0, 0))
    assert after.taken / before.taken == pytest.approx(hit(0, 1) / hit(0, 0))
    assert not step.is_affordable


@pytest.mark.parametrize("game", GAMES)
def test_buying_gives_the_odds_that_were_promised(game):
    campaign = sample_campaign(game)
    rich = campaign.listings[0].character.edited({"experience": 500, "money": 100_000})
    campaign = campaign.with_records([rich])
    foes = advice.foes_of(campaign, rich, FOES)[:1]
    offered = list(advice.purchases(campaign, rich))
    assert {"weapon", "armour"} <= {each.detail for each in offered}
    for purchase in offered[::5]:
        bought = purchase.change().applied_to(campaign)
        promised = advice.threats(campaign, purchase.sheet(), foes)
        assert advice.threats(bought, bought.characters[rich.id], foes) == promised


def test_a_rank_that_brings_a_second_attack_is_a_gain():
    sheet = {"zhoosha": "thraka", "rank": 2, "skills": {"Axe": "Fair"}, "weapons": ["Axe"]}
    campaign = campaign_of({"name": "Gor", "player": True, **sheet}, {"name": "Foe"})
    gor = named(campaign, "Gor")
    foes = advice.foes_of(campaign, gor, FOES)
    once, twice = (advice.threats(campaign, gor.edited({"rank": rank}), foes) for rank in (2, 3))
    assert twice.dealt == pytest.approx(once.dealt + (1 - once.dealt) * once.dealt)
    assert (once.counts_extra_attacks, twice.counts_extra_attacks) == (False, True)
