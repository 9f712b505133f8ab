"""What the cards say, against the rule texts and the example matchups."""

import json
import re

import pytest

from armoury.core.card import Card, Paragraph
from armoury.core.card_set import CardSet
from armoury.systems import GAMES, rule_system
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
    card = "\n".join(card_texts(pages_of(out)))
    assert missing(" ".join(card.split()), defender, *hits) == []
    armoury("print", EXAMPLES / f"{system}.json", out, *pair, "--what", "matchups")
    (page,) = pages_of(out)
    there, back = re.findall(r"hits (\d+%)", page.text())
    assert there in hits
    assert back in returned


def test_a_missile_card_gives_every_damage_roll_at_every_range(printed):
    archer = {"name": "A", "weapons": ["Broadhead Arrow"]}
    (card,) = card_texts(printed([archer], "--what", "weapons", "--character", "A"))
    large, average, small = "1–2 3–6 7+", "1–2 3–6 7–8 9+", "1–2 3–6 7–8 9–13 14+"
    assert not missing(
        card,
        "Stopped by Heavy+ armour",
        f"Close range\nNone {large}\nLight {average}\nMedium {small}",
        f"Normal range\nNone {average}\nLight {small}\nMedium 4–8 9–13 14+",
        f"Long range\nNone {small}\nLight 4–8 9–13 14+\nMedium 8–13 14+",
    )


def test_an_orkworld_card_is_unhurt_unless_asked_and_gives_each_armour(printed):
    ork = {"name": "A", "skills": {"Axe": "Great"}, "weapons": ["Axe"], "injuries": {"left arm": "hurt"}}
    (card,) = card_texts(printed([ork]))
    assert not missing(card, "Axe Great", "Large Average Average Small Stopped", "S H W M D", "Destroyed")
    assert "Axe Fair" in card_texts(printed([ork], "--injured"))[0]
    in_full = "\n".join(card_texts(printed([{**ork, "player": True}])))
    rows = "None 1–2 3–6 7+\nLight–Medium 1–2 3–6 7–8 9+\nHeavy 1–2 3–6 7–8 9–13 14+\nVery heavy Stopped"
    assert not missing(in_full, "Armour Scratch Hurt Wound Maim Destroy", rows)


HEALER = {
    "name": "A",
    "skills": {"Healing": "Good"},
    "abilities": ["Night Eyes"],
    "conditions": [{"name": "Feverish", "rounds": 3}],
    "weapons": ["Broadhead Arrow", {"base": "Knife", "notes": "Her mother's.", "damage_bonus": 2}],
    "gear": [{"name": "Broadheads", "count": 12}, {"name": "Lucky bone", "count": 2}],
    "money": 1234,
    "experience": 17,
    "notes": "Snores.",
}


@pytest.mark.parametrize("what", ["cards", "stat-blocks", "sheets"])
def test_a_players_printout_has_all_that_they_have(printed, what):
    text = " ".join(page.drawn() for page in printed([{**HEALER, "player": True}], "--what", what))
    expected = ["Healing", "NightEyes", "inthedark", "Feverish(3rounds)", "Luckybone×2", "1,234coins", "17"]
    expected += ["+2damage", "Snores.", "Broadheads12" if what == "cards" else "Broadheads×12"]
    assert missing("".join(text.split()), *expected, *(["Hermother's."] if what == "sheets" else [])) == []


def test_an_npcs_card_leaves_out_gear_and_the_user_can_choose_the_sections(printed):
    def has(*options):
        text = "\n".join(card_texts(printed([HEALER], *options)))
        return [each for each in ("Healing", "Night", "Broadheads 12", "Lucky", "Snores") if each in text]

    assert has() == ["Healing", "Night", "Broadheads 12", "Snores"]
    assert has("--sections", "skills,gear") == ["Healing", "Lucky"]


def test_a_sheet_gives_a_skill_with_and_without_bulk(printed):
    laden = {"name": "A", "attributes": {"Physical": 10}, "skills": {"Climb": 11}, "other_bulk": 11}
    sheet, block = printed([laden], "--what", "sheets", "--what", "stat-blocks", system="mythmaster")[::-1]
    assert "Climb1110withbulk" in "".join(sheet.drawn().split())
    assert "Climb 11 (10 with bulk)" in block.text()


def test_ability_and_gear_cards_keep_their_words_even_without_notes(printed):
    gift = {
        "name": "Sly",
        "notes": "You lie well.",
        "effects": [{"on": "Cunning", "by": 2, "when": "at dusk"}],
    }
    clue = {"name": "Torn letter", "notes": "<b>Meet at the ford</b>", "price": 1500}
    pages = printed([], "--what", "abilities", "--what", "gear", "--no-notes", abilities=[gift], gear=[clue])
    ability, gear = card_texts(pages)
    assert not missing(ability, "Sly\nGift", "+2\nCunning at dusk", "You lie well.")
    assert not missing(gear, "Torn letter", "<b>Meet at the ford</b>", "Price 1,500")


def test_a_weapons_card_says_nothing_twice_and_counts_one_hex(printed):
    def card(system, weapon, *options):
        return card_texts(
            printed([{"name": "A", "weapons": [weapon]}], "--what", "weapons", *options, system=system)
        )

    (renamed,) = card("orkworld", {"base": "Axe", "name": "Biter"}, "--character", "A")
    assert renamed.startswith("Biter\nA · Axe · Melee\n")
    entry = {
        "name": "Dart",
        "uses": [{"skill": "Weapon", "attacks": {"snap": {"damage": 2, "min_range": 1, "max_range": 9}}}],
    }
    (dart,) = card_texts(printed([], "--what", "weapons", system="mythmaster", weapons=[entry]))
    assert "Snap range 1 hex to 9" in dart


def test_a_mythmaster_card_gives_rolls_and_damage_through_armour(printed):
    rogue = {"name": "A", "skills": {"Small Weapon (Dagger)": 16}, "weapons": ["Dagger"], "armour": "Chain"}
    (card,) = card_texts(printed([rogue], system="mythmaster"))
    assert not missing(card, "damage through each Protect\nAttack 2d10+ 0 4", "Fast 17 4 0\nStrong 15 6 2")


def test_a_mythmaster_weapon_card_tells_apart_two_uses_of_one_skill(printed):
    uses = [
        {"skill": "Weapon", "hands": hands, "attacks": {"fast": {"adjust": adjust, "damage": damage}}}
        for hands, adjust, damage in ((1, 1, 5), (2, -1, 8))
    ]
    owner = {"name": "A", "skills": {"Weapon (Bastard Sword)": 12}, "weapons": ["Bastard Sword"]}
    options, sword = ("--what", "weapons", "--character", "A"), {"name": "Bastard Sword", "uses": uses}
    (card,) = card_texts(printed([owner], *options, system="mythmaster", weapons=[sword]))
    assert not missing(card, "Fast 13 – 5", "Fast 11 – 8")


def test_a_mythmaster_weapon_with_no_uses_is_not_two_handed(printed):
    relic = {"name": "Relic", "uses": []}
    (card,) = card_texts(printed([], "--what", "weapons", system="mythmaster", weapons=[relic]))
    assert "two-handed" not in card


def test_an_artillery_card_gives_short_crews_and_the_halving_blast(printed):
    piece = {"name": "Onager", "full_crew": 3, "min_crew": 2, "refire": 4, "redc": 2, "attack_penalty": -2}
    piece |= {"damage": 20, "radius": 1, "max_range": 90}
    (card,) = card_texts(printed([], "--what", "weapons", system="mythmaster", artillery=[piece]))
    assert not missing(card, "Crew 3 2\nBest skill +2 −1\nRefire, turns 4 6", "0–1 20\n2 10\n3 5\n4 2\n5 1")


def test_a_primal_dawn_card_gives_the_wound_penalties_and_the_chance_to_shake(printed):
    brute = {"name": "A", "attributes": {"Vigor": "d8"}, "weapons": ["Fists"]}
    (card,) = card_texts(printed([brute], "--sections", "player", system="primal-dawn"))
    # A d6 reaches Toughness 5 on a 5 or 6, and 9 on an ace and then 3 or more.
    assert not missing(card, "Wounds 0 −2 −3 −4 Out", f"Shakes {2 / 6:.0%}\nWounds {1 / 6 * 4 / 6:.0%}")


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


def test_a_game_with_only_an_injury_table_prints_from_what_the_window_shows(printed, monkeypatch):
    system = rule_system("orkworld")
    monkeypatch.setattr(system, "cards", CardSet(lambda _: Card("Harm", blocks=[Paragraph("It hurts.")])))
    orks = [{"name": "A", "skills": {"Axe": "Great"}, "weapons": ["Axe"]}, {"name": "B", "armour": "Chain"}]
    kinds = "--what", "rules", "--what", "stat-blocks"
    deck, stat_blocks, screen = printed(orks, "--character", "A", "--kit", *kinds)
    character, weapon = card_texts([deck])
    assert not missing(character, "Axe Axe: Great", "Large Average Average Small Stopped")
    assert not missing(weapon, "Potential", "Hurt 1–2, Wound 3–6", "Stopped")
    assert "Axe: Great" in stat_blocks.text()
    assert "It hurts." in screen.text()
    (against,) = card_texts(printed(orks, "--character", "A", "--versus", "B"))
    assert re.search(r"B \d+% Average", against)


def test_fudges_cards_spell_out_the_winning_margin_for_each_wound(printed):
    """A broadsword is +3 and mail is +3. Wounds start at 1, 3, 5, 7 and 9, and a win by 1 only grazes."""
    knight = {"name": "A", "weapons": ["Broadsword"], "armour": "Mail", "fudge_points": 2}
    options = "--character", "A", "--what", "cards", "--what", "weapons"
    own, sword, mail = card_texts(printed([knight], *options, system="fudge"))
    assert "Incapacitated Near Death Fudge points" in own
    assert "+0 +1 +2 +3 +4\n" in sword
    assert "Incapacitated 4–5 5–6 6–7 7–8 8–9\n" in sword
    assert "+1 +2 +3 +4 +5\n" in mail
    assert "Near Death 11+ 10+ 9+ 8+ 7+\n" in mail


def test_copies_of_a_weapon_share_a_row_whether_or_not_they_are_stowed(printed):
    knives = [{"base": "Knife", "stowed": True}, "Knife"]
    (card,) = card_texts(printed([{"name": "A", "weapons": knives}]))
    assert ("Knife ×2" in card, "stowed" in card) == (True, False)
