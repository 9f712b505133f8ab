"""An effect must give the odds that the same change to the sheet or the roll would give."""

import json

import pytest

from armoury.campaign import aftermath, editing, fighting
from armoury.core.errors import InputError
from armoury.core.records import Ability, Condition, Skill
from armoury.exchange.starters import starter_armoury
from armoury.systems import GAMES
from tests.making import campaign_of, duel, matchups, named, profile, write_json
from tests.systems.playing import Play

ORK = {"skills": {"Axe": "Good", "Dodge": "Fair"}, "weapons": ["Axe"], "armour": "Chain"}
KNIGHT = {"skills": {"Weapon (Sword)": 13, "Unarmoured": 12}, "weapons": ["Sword"], "protection": 2}
RAIDER = {"skills": {"Light Melee": "d8"}, "weapons": ["Sword"], "armour": "Hides"}
CHARGE = starter_armoury("primal-dawn").records["modifiers"]["modifier-mounted-charge"].data()
SHEETS = {"orkworld": ORK, "mythmaster": KNIGHT, "primal-dawn": RAIDER}

# The game, what the effect of +1 is on, and then the attacker, defender and situation that equal it.
SAME_AS = [
    ("orkworld", "attack", {}, {}, {"modifier": 1}),
    ("orkworld", "Axe", {"skills": {"Axe": "Great"}}, {"skills": {"Axe": "Great"}}, {}),
    ("orkworld", "defence", {}, {"skills": {"Axe": "Great"}}, {}),
    ("orkworld", "damage", {"weapons": [{"base": "Axe", "damage_bonus": 1}]}, {}, {}),
    ("orkworld", "protection", {"weapons": [{"base": "Axe", "damage_bonus": -1}]}, {}, {}),
    ("mythmaster", "attack", {}, {}, {"modifier": 1}),
    ("mythmaster", "Weapon", {}, {"skills": {"Weapon (Sword)": 14}}, {"modifier": 1}),
    ("mythmaster", "defence", {}, {"skills": {"Weapon (Sword)": 14}}, {}),
    ("mythmaster", "damage", {"damage_bonus": 1}, {}, {}),
    ("mythmaster", "protection", {}, {"protection": 3}, {}),
    ("primal-dawn", "attack", {}, {}, {"modifier": 1}),
    ("primal-dawn", "Light Melee", {}, {}, {"modifier": 1}),
    ("primal-dawn", "Agility", {}, {}, {"modifier": 1}),
    ("primal-dawn", "defence", {}, {"parry": 2 + 4 + 1}, {}),
    ("primal-dawn", "damage", {"weapons": [{"base": "Sword", "damage": "Str+d6+1"}]}, {}, {}),
    ("primal-dawn", "protection", {}, {"toughness": 2 + 3 + 1 + 1}, {}),
]


def knack(on, by=1, when=""):
    return {"name": "Knack", "effects": [{"on": on, "by": by, "when": when}]}


def odds(blows):
    return [(each.hit, each.outcomes, each.harm) for each in blows]


@pytest.mark.parametrize("held_as", ["abilities", "conditions"])
@pytest.mark.parametrize(("system", "on", "attacker", "defender", "situation"), SAME_AS)
def test_an_effect_changes_the_odds_and_is_named(system, on, attacker, defender, situation, held_as):
    sheet = SHEETS[system]
    gifted = sheet | {held_as: ["Knack" if held_as == "abilities" else knack(on)]}
    blows = duel(gifted, gifted, system=system, abilities=[knack(on)])
    expected = duel(sheet | attacker, sheet | defender, system=system, situation=situation)
    assert odds(blows) == odds(expected)
    assert any("1 Knack" in each.reason for each in blows[0].explain().figures)


@pytest.mark.parametrize("system", SHEETS)
def test_an_effect_with_a_when_waits_for_its_switch(tmp_path, armoury, system):
    sheet, ability = SHEETS[system], knack("attack", 2, "At night, in fog")
    people = [{"name": "A", **sheet, "abilities": ["Knack"]}, {"name": "D", **sheet}]
    path = write_json(tmp_path / "c.json", system, characters=people, abilities=[ability])

    def hit(*settings):
        ran = armoury("matchup", path, "--attacker", "A", "--defender", "D", "--json", *settings)
        return json.loads(ran.out)[0]["hit"]

    assert hit() == duel(sheet, sheet, system=system)[0].hit
    assert hit("--set", "when=at night, in fog") == hit("--set", "modifier=2") > hit()
    assert 'must be "At night, in fog", not "rain"' in armoury("matchup", path, "--set", "when=rain").err


@pytest.mark.parametrize(
    ("system", "attack", "dice"),
    [("orkworld", "Axe", (-4, 4)), ("mythmaster", "Sword, Fast", (3, 19)), ("primal-dawn", "Sword", (1,))],
)
def test_a_switch_lasts_for_one_action_of_a_fight(system, attack, dice):
    sheet = SHEETS[system]
    hero, foe = {"name": "A", **sheet, "abilities": ["Knack"]}, {"name": "D", **sheet, "side": 1}
    play = Play(system, hero, foe, abilities=[knack("attack", 2, "in the dark")])
    plain = play.action(attack).chance
    assert play.action(attack, when=["in the dark"]).chance == play.action(attack, modifier=2).chance
    assert play.action(attack).chance == plain
    play.do(attack, *dice, when=["in the dark"])
    assert "+2 Knack (in the dark)" in play.log
    assert not play["A"].profile.adjustments("attack")


@pytest.mark.parametrize("system", SHEETS)
def test_other_conditions_make_another_profile_and_leave_the_sheets_alone(system):
    campaign = campaign_of({"name": "A", **SHEETS[system]}, system=system)
    plain, dazed = profile(campaign, "A"), [Condition.read(knack("defence", -2), "Test")]

    def hit(defender):
        return campaign.system.matchups(plain, defender, campaign.system.situation())[0].hit

    before = hit(plain)
    assert hit(plain.with_conditions(dazed)) > before == hit(plain)
    assert plain.with_conditions(dazed) is plain.with_conditions(dazed)


@pytest.mark.parametrize("tactics", ["basic", "smart"])
def test_a_forecast_counts_effects(tmp_path, armoury, tactics):
    def outcome(**fields):
        people = [{"name": "A", **KNIGHT, **fields}, {"name": "D", **KNIGHT}]
        path = write_json(tmp_path / "c.json", "mythmaster", characters=people)
        sides = "--side", "A", "--side", "D"
        return json.loads(
            armoury("forecast", path, *sides, "--fights", 40, "--seed", 1, "--tactics", tactics, "--json").out
        )

    assert (
        outcome(abilities=["Mighty Arm", "Tough Hide"]) == outcome(damage_bonus=1, protection=3) != outcome()
    )


def test_a_charger_adds_eight_and_an_assassin_six_and_six():
    def blow(*abilities, **situation):
        (found,) = duel(
            RAIDER | {"abilities": list(abilities)},
            RAIDER,
            system="primal-dawn",
            situation=situation,
            modifiers=[CHARGE],
        )
        return found.difficulty.value - found.attack.value, found.damage_bonus.value

    assert blow("Charger") == blow("Assassin's Strike") == (6, 0)
    assert (blow(using=["Mounted charge"]), blow("Charger", using=["Mounted charge"])) == ((6, 5), (6, 8))
    assert blow("Assassin's Strike", when=["against the defenceless"]) == (0, 6)


def test_a_charger_follows_the_renamed_charge():
    campaign = campaign_of(
        {"name": "A", **RAIDER, "abilities": ["Charger"]}, system="primal-dawn", modifiers=[CHARGE]
    )
    charge = campaign.records["modifiers"]["modifier-mounted-charge"]
    campaign = editing.edit(campaign, charge, {"name": "Ride down"}, "name").applied_to(campaign)
    assert matchups(campaign, "A", "A", using=["Ride down"])[0].damage_bonus.value == 8


def test_hinders_roll_their_traits_effects_but_are_not_attacks():
    def chance(*abilities, **situation):
        hero, foe = {"name": "A", "abilities": list(abilities)}, {"name": "D", "side": 1}
        play = Play("primal-dawn", hero, foe, abilities=[knack("attack")])
        action = play.action("Intimidate", **situation)
        assert ("+2 Cold Stare" in action.figures()[0].reason) == ("Cold Stare" in abilities)
        return action.chance

    assert chance("Cold Stare") == chance(modifier=2) > chance() == chance("Knack")


def test_a_gunners_effects_reach_the_piece():
    chief = {
        "name": "A",
        "skills": {"Artillery (Scorpion)": 12},
        "abilities": ["Master Gunner", "Sure Strike"],
    }
    play = Play(
        "mythmaster",
        chief,
        {"name": "D", "side": 1},
        artillery=[{"id": "gun", "name": "Scorpion", "damage": 9, "max_range": 50}],
    )
    play.step(lambda scene: play.rules.deploy(scene, 0, "gun"))
    attack = play.fight.battery(play.fight.emplacements[0]).attack
    assert attack.value == 12 + 2 + 1


def test_a_perk_keeps_its_rule_under_a_new_name_and_comes_with_a_species():
    campaign = campaign_of(
        {"name": "A", "species": "Orc", "skills": {"Weapon": 15}, "weapons": ["Sword"]}, system="mythmaster"
    )
    mastery = named(campaign, "Weapon Mastery", Ability)
    campaign = editing.edit(campaign, mastery, {"name": "Any Blade"}, "name").applied_to(campaign)
    assert [each.label for each in profile(campaign, "A").abilities] == ["Any Blade"]
    assert profile(campaign, "A").strikes[0].roll.value == 15


def test_a_skill_called_defence_is_not_the_defence_roll():
    sheet = {
        "name": "A",
        "skills": {"Defence": "Fair"},
        "conditions": [knack("defence"), knack("Defence", 2)],
    }
    fighter = profile(campaign_of(sheet, skills=[{"name": "Defence", "dodge": True}]), "A")
    assert (fighter.skill("Defence").text, fighter.missile_defence.text) == ("Great", "Superb")


def test_an_effect_follows_a_renamed_skill_and_keeps_a_deleted_one():
    campaign = campaign_of({"name": "A", "abilities": ["Keen Nose"], "conditions": [knack("tracking")]})
    campaign = editing.edit(campaign, named(campaign, "Tracking", Skill), {"name": "Hunting"}, "").applied_to(
        campaign
    )
    assert (
        profile(campaign, "A").skill("Hunting").why()
        == "Hunting (untrained) Poor, +1 Keen Nose, +1 Knack: Fair"
    )
    campaign = editing.delete_entries(campaign, [named(campaign, "Hunting", Skill)]).applied_to(campaign)
    assert named(campaign, "Hunting", Skill).retired


@pytest.mark.parametrize(
    ("ability", "message"),
    [
        (knack("Corage"), 'Ability "Knack", effects: there is no trait "Corage". Did you mean "Courage"?'),
        (knack("attack", 1.5), "by: must be a whole number from -999 to 999"),
        ({"name": "Knack", "category": "edge"}, "category: must be gift or fault"),
        ({"name": "Knack", "effects": [{"on": "attack", "by": 1}] * 51}, "must be a list of up to 50"),
    ],
)
def test_a_bad_ability_is_refused_by_an_import_and_an_edit(ability, message):
    with pytest.raises(InputError) as by_import:
        campaign_of(abilities=[ability])
    with pytest.raises(InputError) as by_edit:
        editing.add(campaign_of(), "abilities", ability)
    assert message in str(by_import.value)
    assert message in str(by_edit.value)


@pytest.mark.parametrize("system", GAMES)
def test_the_starter_armoury_has_abilities_and_prices(system):
    records = starter_armoury(system).records
    assert len(records["abilities"]) >= 18
    assert all(each.notes for kind in ("abilities", "gear") for each in records[kind].values())
    assert all(each.price for each in records["armour"].values())


def ended(play):
    decided = aftermath.Aftermath("Practice", supplied=[play["A"].id])
    return aftermath.settle(play.campaign, play.fight, decided).applied_to(play.campaign)


ARCHERS = [
    ("orkworld", "Broadhead Arrow", "Broadheads", "Knife", (-4, 4)),
    ("mythmaster", "Short Bow", "Arrows", "Dagger", (3, 19)),
    ("primal-dawn", "Bow", "Arrows", "Dagger", (1,)),
]


@pytest.mark.parametrize(("system", "bow", "arrows", "knife", "miss"), ARCHERS)
def test_each_shot_uses_an_arrow_until_there_are_none(system, bow, arrows, knife, miss):
    quivers = [{"name": arrows, "count": 1}, {"name": arrows.lower(), "count": 1}]
    weapons = [
        {"base": bow, **({"reload": 0} if system == "primal-dawn" else {})},
        {"base": knife, "stowed": True},
    ]
    play = Play(system, {"name": "A", "weapons": weapons, "gear": quivers}, {"name": "D", "side": 1})
    for left in (2, 1):
        assert play.action(bow).label.endswith(f"({left} left)")
        play.do(bow, *miss)
        play.turn_to("A")
    assert play.action(bow).obstacle == f"No {arrows} left"
    assert not play.suggested().label.startswith((bow, "End turn"))
    after = ended(play)
    assert [each.count for each in named(after, "A").gear] == [0, 0]
    assert f"{bow} cannot shoot without {arrows}." in [
        each.text for each in profile(after, "A").concerns(after)
    ]

    undone = play.campaign
    for _ in range(2):
        undone = fighting.step_back(undone).applied_to(undone)
    archer = next(each for each in fighting.current(undone).fighters if each.name == "A")
    assert archer.ammunition_for(archer.profile.weapons[0]) == 1


@pytest.mark.parametrize(("system", "bow", "arrows", "knife", "miss"), ARCHERS)
def test_shots_are_free_for_someone_who_lists_no_ammunition(system, bow, arrows, knife, miss):
    play = Play(system, {"name": "A", "weapons": [bow]}, {"name": "D", "side": 1})
    play.do(bow, *miss)
    assert play["A"].supplies_used() == []


def test_a_consumed_weapon_is_gone_but_one_from_a_stack_leaves_the_next_in_hand():
    flask = {"base": "Molotov", "name": "Flask", "ammunition": "Oil"}
    thrower = {"name": "A", "weapons": ["Molotov", flask], "gear": [{"name": "Oil", "count": 3}]}
    play = Play("primal-dawn", thrower, {"name": "D", "side": 1})
    play.do("Molotov", 1)
    play.do("Flask", 1)
    assert (play.action("Molotov").obstacle, play.in_hand("A")) == ("Used up", ["Flask"])
    assert not any(each.label.startswith("Pick up") for each in play.actions())
    after = ended(play)
    assert [each.label for each in profile(after, "A").weapons] == ["Flask"]
    assert named(after, "A").count_of("Oil") == 2
