"""What the cards say, against the rule texts and the example matchups."""

import json
import re

import pytest

from armoury.systems import GAMES
from tests.making import EXAMPLES
from tests.printing.reading import card_texts, pages_of


def missing(text, *expected):
    return [each for each in expected if each not in text]


@pytest.mark.parametrize("system", GAMES)
def test_cards_and_the_matchups_page_agree_with_the_example_matchups(armoury, qapp, tmp_path, system):
    rows = json.loads((EXAMPLES / f"{system}.matchups.json").read_text())
    attacker, defender = rows[0]["attacker"], rows[0]["defender"]
    hits = [f"{row['hit']:.0%}" for row in rows if (row["attacker"], row["defender"]) == (attacker, defender)]
    returned = [
        f"{row['hit']:.0%}" for row in rows if (row["defender"], row["attacker"]) == (attacker, defender)
    ]
    out, pair = tmp_path / "out.pdf", ("--character", attacker, "--versus", defender, "--injured")
    armoury("print", EXAMPLES / f"{system}.json", out, *pair)
    (card,) = card_texts(pages_of(out))
    assert missing(card, defender, *hits) == []
    armoury("print", EXAMPLES / f"{system}.json", out, *pair, "--what", "matchups")
    (page,) = pages_of(out)
    there, back = re.findall(r"hits (\d+%)", page.text())
    assert there in hits
    assert back in returned


def test_a_missile_card_gives_every_damage_roll_at_every_range(printed):
    archer = {"name": "A", "weapons": ["Broadhead Arrow"]}
    (card,) = card_texts(printed([archer], "--what", "weapons", "--character", "A"))
    large, average, small = "1–2 3–6 7+", "1–2 3–6 7–8 9+", "1–2 3–6 7–8 9–13 14+"
    stopped = "Heavy Stopped\nVery heavy Stopped"
    assert not missing(
        card,
        f"Close range\nNone {large}\nLight {average}\nMedium {small}\n{stopped}",
        f"Normal range\nNone {average}\nLight {small}\nMedium 4–8 9–13 14+\n{stopped}",
        f"Long range\nNone {small}\nLight 4–8 9–13 14+\nMedium 8–13 14+\n{stopped}",
    )


def test_an_orkworld_card_is_unhurt_unless_asked_and_gives_each_armour(printed):
    ork = {"name": "A", "skills": {"Axe": "Great"}, "weapons": ["Axe"], "injuries": {"left arm": "hurt"}}
    (card,) = card_texts(printed([ork]))
    assert not missing(card, "Axe Great", "W1 M3 D7 H1 W3 M7 H1 W3 M7 S1 H3 W7", "Stopped", "S H W M D")
    assert "Axe Fair" in card_texts(printed([ork], "--injured"))[0]


def test_a_mythmaster_card_gives_rolls_and_damage_through_armour(printed):
    rogue = {"name": "A", "skills": {"Small Weapon (Dagger)": 16}, "weapons": ["Dagger"], "armour": "Chain"}
    (card,) = card_texts(printed([rogue], system="mythmaster"))
    assert "17/15 4/6 0/2" in card


def test_an_artillery_card_gives_short_crews_and_the_halving_blast(printed):
    piece = {"name": "Onager", "full_crew": 3, "min_crew": 2, "refire": 4, "redc": 2, "attack_penalty": -2}
    piece |= {"damage": 20, "radius": 1, "max_range": 90}
    (card,) = card_texts(printed([], "--what", "weapons", system="mythmaster", artillery=[piece]))
    assert not missing(card, "Crew 3 2\nBest skill +2 −1\nRefire, turns 4 6", "0–1 20\n2 10\n3 5\n4 2\n5 1")


def test_a_primal_dawn_card_gives_the_wound_penalties_and_the_chance_to_shake(printed):
    brute = {"name": "A", "attributes": {"Vigor": "d8"}, "weapons": ["Fists"]}
    (card,) = card_texts(printed([brute], system="primal-dawn"))
    # A d6 reaches Toughness 5 on a 5 or 6, and 9 on an ace and then 3 or more.
    assert not missing(card, "Wounds 0 −2 −3 −4 Out", f"{2 / 6:.0%}\n{1 / 6 * 4 / 6:.0%}")


@pytest.mark.parametrize(
    ("system", "house_rules", "on_a_card", "on_the_screen"),
    [
        ("orkworld", {"zha_damage": 7, "large_destroy_from": 5}, "+1 +7 −1", "Large 1–2 3–4 5+"),
        ("mythmaster", {"skill_damage_from": 47}, "47", "47"),
        ("primal-dawn", {"standard_difficulty": 19}, "Will & Vigor 19", "19"),
    ],
)
def test_rules_follow_the_house_rules(printed, system, house_rules, on_a_card, on_the_screen):
    *cards, screen = printed([], "--what", "rules", system=system, house_rules=house_rules)
    assert any(on_a_card in each for each in card_texts(cards))
    assert on_the_screen in screen.text()


def test_a_kit_has_the_weapons_the_mount_and_the_maneuvers_in_reach(printed):
    rider = {"name": "A", "zhoosha": "thraka", "weapons": ["Axe"], "mount": "Elk"}
    cards = card_texts(printed([rider, {"name": "Elk"}, {"name": "Stranger"}], "--character", "A", "--kit"))
    titles = {line for card in cards for line in card.splitlines()[:2]}
    titles |= {each.removesuffix(" 1") for each in titles}
    assert titles >= {"A", "Axe", "Elk", "Mighty Blow", "Kick on"}
    assert not [each for each in titles if each.startswith(("Disarm", "Shield", "Brace", "Stranger"))]


def test_leap_is_in_the_kit_of_an_ork_on_foot(printed):
    cards = card_texts(printed([{"name": "A", "zhoosha": "thraka"}], "--character", "A", "--kit"))
    (leap,) = [each for each in cards if "Leap" in each]
    assert "Mounted" not in leap
    assert not [each for each in cards if "Kick on" in each]
