"""What must hold for every game."""

import json
from functools import cache
from itertools import permutations

import pytest

from armoury.campaign import editing
from armoury.campaign.warband import make_more
from armoury.core.items import unowned
from armoury.core.records import Weapon
from armoury.exchange.starters import sample_campaign
from armoury.exchange.templates import add_template, templates
from armoury.systems import GAMES
from armoury.ui.widgets.forms import declared
from tests.making import campaign_of

pytestmark = pytest.mark.parametrize("game", GAMES)
sample = cache(sample_campaign)


def test_every_matchup_in_the_sample_is_whole_and_explained(game):
    campaign = sample(game)
    system, keys = campaign.system, set()
    profiles = [
        *map(campaign.profile, campaign.characters),
        system.quick_profile(campaign, system.quick_target()),
    ]
    for attacker, defender in permutations(profiles, 2):
        for matchup in system.matchups(attacker, defender, system.situation()):
            keys.add(tuple(matchup.outcomes))
            assert all(0 <= chance <= 1 for chance in (*matchup.outcomes.values(), matchup.threat))
            assert sum(matchup.outcomes.values()) == pytest.approx(1)
            assert sum(share.chance for share in matchup.shares()) == pytest.approx(1)
            assert matchup.hit == pytest.approx(1 - matchup.outcomes["miss"])
            assert all(figure.value for figure in matchup.explain().figures)
            json.dumps(matchup.json_fields(), allow_nan=False)
    assert len(keys) == 1


def test_a_bonus_never_makes_an_attack_less_likely(game):
    campaign = sample(game)
    system, (one, other, *_) = campaign.system, map(campaign.profile, campaign.characters)
    hits = [system.matchups(one, other, system.situation(modifier=amount))[0].hit for amount in range(-6, 7)]
    assert hits == sorted(hits)
    assert hits[0] < hits[-1]


def test_blank_entries_and_characters_work_everywhere(game):
    campaign = campaign_of(system=game)
    system = campaign.system
    for record_type in (*system.entry_types, system.character_type):
        campaign = editing.add(campaign, record_type.kind).applied_to(campaign)
    (weapon,), (character,) = campaign.of(Weapon).values(), campaign.characters.values()
    results = system.against_armour(campaign, unowned(weapon), system.chart_options(), None)
    assert len([each.explain() for each in results]) == len(system.armour_columns(campaign))
    assert character.healed() == character
    assert all(each.text for each in system.concerns(campaign, character))


def test_every_house_rule_has_a_title_and_a_sentence(game):
    rules = sample(game).system.house_rules
    assert [field.key for field in declared(rules) if field.info.description] == rules.json_keys()


def test_no_sample_template_or_made_npc_holds_too_much(game):
    campaign = sample(game)
    for character in list(campaign.characters.values()):
        campaign = make_more(campaign, character, 4, seed=1).applied_to(campaign)
    for name in templates(game):
        campaign = add_template(campaign, name).applied_to(campaign)
    assert [each.label for each in map(campaign.profile, campaign.characters) if each.too_much] == []
