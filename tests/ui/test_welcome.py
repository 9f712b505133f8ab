"""The very first start, and its three ways in."""

import pytest

from armoury.core.bundle import game_facts
from armoury.systems import GAMES


def welcomed(start, game):
    user = start()
    user.click(game_facts(game).title)
    return user


@pytest.mark.parametrize("game", GAMES)
def test_a_player_gets_a_blank_sheet_in_a_campaign_named_after_its_file(start, tmp_path, game):
    user = welcomed(start, game)
    with user.answering(tmp_path / "The Ford.armoury"):
        user.click("Keep a Character Sheet")
    user.turn_to(user.window)
    user.type("Wenna")
    user.press("Return")
    saved = user.on_disk
    assert (saved.system.id, saved.settings.name) == (game, "The Ford")
    assert [(each.name, each.player) for each in saved.characters.values()] == [("Wenna", True)]


def test_a_gm_goes_from_the_sample_to_a_campaign_of_their_own_in_the_same_game(start, tmp_path):
    user = welcomed(start, "fudge")
    user.click("Prepare a Fight")
    assert user.workspace.page is user.workspace.encounters
    with user.answering("Choose Where to Keep It…", tmp_path / "mine.armoury"):
        user.command("File", "New")
    assert (user.on_disk.system.id, len(user.on_disk.characters)) == ("fudge", 0)


def test_the_deck_says_that_it_is_more_than_character_cards(start):
    user = welcomed(start, "orkworld")
    user.click("Print a Deck of Cards")
    dialog = user.front
    deck = set(dialog.shelves.copies)
    assert user.find("Start from").currentText() == "A mixed deck"
    user.choose("Start from", "Character cards")
    assert set(dialog.shelves.copies) < deck
    user.choose("Start from", "A mixed deck")
    assert set(dialog.shelves.copies) == deck
