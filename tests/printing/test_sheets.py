import pytest

from armoury.core.card import texts
from armoury.core.printed_sheet import FOR_AN_NPC, PrintedSheet
from armoury.exchange.starters import new_campaign
from armoury.systems import GAMES
from tests.making import campaign_of, profile


def said(card):
    return set(texts(card))


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_sheet_has_a_place_for_all_that_is_declared_and_no_figures(game):
    campaign = new_campaign(game, "New")
    sheet, blank = campaign.system.sheet, PrintedSheet(campaign, None).whole()
    titles = {each.title for each in (*sheet.details, *sheet.panels, *sheet.grids)}
    assert titles | {each.short_title or each.title for each in sheet.figures} <= said(blank)
    assert {value for _, value in blank.blocks[0].pairs} == {""}


def test_a_quadrupeds_legs_are_named_on_its_sheet_card_and_stat_block():
    campaign = campaign_of({"name": "A", "body": "quadruped", "injuries": {"left arm": "wound"}})
    sheet = PrintedSheet(campaign, profile(campaign, "A"))
    for card in (sheet.whole(), sheet.card(FOR_AN_NPC)):
        assert {"Left foreleg", "Right hind leg"} <= said(card)
        assert "Left arm" not in said(card)
    assert "Wounded left foreleg" in said(sheet.stat_block())
    assert [(each.label, each.ticked) for each in sheet.boxes()[-1].tracks if each.ticked] == [
        ("Left foreleg", 3)
    ]
    assert sheet.whole().subtitle == "Quadruped · No armour"
