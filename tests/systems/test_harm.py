"""Damage and healing that come from no attack, on sheets with no fight around them."""

import pytest

from armoury.campaign.recovery import scene_for, sheets_after
from armoury.core.combat import harm
from armoury.core.combat.log import log_of
from tests.making import campaign_of


class Told:
    def __init__(self, values=None, dice=()):
        self.values, self.dice = values or {}, list(dice)

    def fill(self, blanks):
        return blanks.as_they_stand() | (self.values if not blanks.by else {})

    def roll(self, roll):
        return roll.dice.read(str(self.dice.pop(0) if self.dice else 1)), 0


def scene_of(game, sheets, told):
    campaign = campaign_of(*sheets, system=game)
    return campaign.system.combat.harm, scene_for(campaign, list(campaign.characters.values()), told)


@pytest.mark.parametrize(
    ("game", "do", "before", "values", "after"),
    [
        (
            "orkworld",
            harm.deal_damage,
            {},
            {"damage": "Wound", "where": "Left leg"},
            {"injuries": {"left leg": "wound"}},
        ),
        ("orkworld", harm.deal_damage, {"injuries": {"body": "wound"}}, {}, {"injuries": {"body": "wound"}}),
        (
            "orkworld",
            harm.deal_damage,
            {},
            {"damage": "Roll for Large", "bonus": 6, "where": "Head"},
            {"injuries": {"head": "destroy"}},
        ),
        (
            "orkworld",
            harm.heal,
            {"injuries": {"body": "wound", "head": "hurt", "left arm": "destroy"}},
            {},
            {"injuries": {"body": "hurt", "left arm": "destroy"}},
        ),
        (
            "orkworld",
            harm.heal,
            {"injuries": {"head": "maim"}},
            {"levels": 3},
            {"injuries": {"head": "maim"}},
        ),
        (
            "mythmaster",
            harm.deal_damage,
            {"protection": 2},
            {"damage": 7, "stamina": 3},
            {"current_health": 15, "current_stamina": 7},
        ),
        (
            "mythmaster",
            harm.deal_damage,
            {"protection": 2},
            {"damage": 7, "protected": False},
            {"current_health": 13},
        ),
        ("mythmaster", harm.heal, {"current_health": 12}, {"health": 50}, {"current_health": None}),
        (
            "primal-dawn",
            harm.deal_damage,
            {"toughness": 5},
            {"damage": 13, "fatigue": 1},
            {"wounds": 2, "fatigue": 1},
        ),
        ("primal-dawn", harm.deal_damage, {"toughness": 50}, {"wounds": 2}, {"wounds": 2}),
        ("primal-dawn", harm.heal, {"wounds": 4, "fatigue": 1}, {"fatigue": 5}, {"wounds": 3, "fatigue": 0}),
    ],
)
def test_one_answer_reaches_everyone_chosen(game, do, before, values, after):
    rules, scene = scene_of(game, [{"name": name, **before} for name in "AB"], Told(values))
    do(rules, scene.fight.fighters, scene)
    for sheet in sheets_after(scene):
        assert {key: sheet.data()[key] for key in after} == after
    assert any(line.text.startswith("B") for line in log_of(scene.fight, scene.events))


@pytest.mark.parametrize(
    ("game", "skill", "key", "before", "by_dice"),
    [
        ("orkworld", "Fair", "injuries", {"body": "maim"}, {0: {"body": "maim"}, 2: {"body": "hurt"}, 4: {}}),
        ("mythmaster", 12, "current_health", 10, {8: 10, 9: 13}),
        ("primal-dawn", "d8", "wounds", 3, {4: 3, 5: 2, 9: 1}),
    ],
)
def test_a_healers_roll(game, skill, key, before, by_dice):
    sheets = [{"name": "Healer", "skills": {"Healing": skill}}, {"name": "Patient", key: before}]
    for dice, after in by_dice.items():
        rules, scene = scene_of(game, sheets, Told(dice=[dice]))
        healer, patient = scene.fight.fighters
        harm.tend(rules, healer, [patient], scene)
        assert sheets_after(scene)[1].data()[key] == after
