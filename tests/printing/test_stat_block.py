import pytest
from PySide6.QtGui import QTextDocument

from armoury.core.stat_block import stat_block_markdown, stat_block_text
from tests.making import campaign_of, named


def text_of(system="orkworld", **character):
    campaign = campaign_of({"name": "A", **character}, system=system)
    return stat_block_text(campaign, named(campaign, "A"))


@pytest.mark.parametrize(
    ("system", "character", "expected"),
    [
        (
            "orkworld",
            {"zhoosha": "thraka", "rank": 5, "skills": {"Axe": "Great"}, "weapons": ["Axe"]},
            ["Attacks: 3 · Pool: 5", "Axe: Axe Great, Average potential, matches Medium"],
        ),
        (
            "mythmaster",
            {"skills": {"Small Weapon (Dagger)": 16}, "weapons": ["Dagger"], "armour": "Chain"},
            ["Protect: 4", "Dagger: Fast 17 for 4 damage, Strong 15 for 6 damage, or bleed"],
        ),
        (
            "primal-dawn",
            {
                "attributes": {"Strength": "d10", "Vigor": "d8"},
                "skills": {"Polearms": "d4"},
                "weapons": ["Spear"],
            },
            ["Toughness: 6 · Endures: 4", "Spear: attack d10 & d4, damage d10+d6, 3 AP"],
        ),
    ],
)
def test_a_stat_block_has_the_games_own_figures(system, character, expected):
    text = text_of(system, **character)
    assert [each for each in expected if each not in text] == []


def test_injuries_and_gm_notes_show_only_when_asked_for(printed):
    ork = {"skills": {"Axe": "Great"}, "injuries": {"left arm": "hurt"}, "gm_notes": "A traitor."}
    assert "Axe Great" in text_of(**ork)
    assert "traitor" not in text_of(**ork)
    (page,) = printed([{"name": "A", **ork}], "--what", "stat-blocks", "--injured", "--gm-notes")
    asked = page.text()
    assert "Axe Great (Fair with Hurt left arm)" in asked
    assert "GM only A traitor." in asked


def test_markdown_reads_as_it_was_typed(qapp):
    name = "<b>*Grok*</b> [x](y) #"
    lines = ["# One &amp; _two_", "1. three", "- `four` \\ ~~five~~", "==="]
    campaign = campaign_of({"name": name, "notes": "\n".join(lines)})
    rendered = QTextDocument()
    rendered.setMarkdown(stat_block_markdown(campaign, named(campaign, name)))
    found = rendered.toPlainText().splitlines()
    assert found[0] == name
    assert found[-4:] == lines


@pytest.mark.parametrize(
    ("system", "weapon", "expected"),
    [
        ("orkworld", "Dwarven Crossbow Bolt", "two-handed, reload 1, 40 hexes"),
        ("orkworld", "Halberd", "two-handed"),
        ("mythmaster", "Long Bow", "two-handed"),
        ("mythmaster", "Halberd", "two-handed"),
        ("primal-dawn", "Bow", "two-handed, reload 1 AP"),
    ],
)
def test_hands_and_reloading_are_among_a_weapons_qualities(system, weapon, expected):
    assert expected in text_of(system, weapons=[weapon])


@pytest.mark.parametrize(
    ("system", "weapon"),
    [
        ("orkworld", "Sling Stone"),
        ("orkworld", "Ork Throwing Spear"),
        ("mythmaster", "Javelin"),
        ("primal-dawn", "Spear"),
    ],
)
def test_slings_thrown_weapons_and_short_spears_take_one_hand(system, weapon):
    assert "two-handed" not in text_of(system, weapons=[weapon])
