"""The HTML sheet, read back with the standard library's parser."""

from html.parser import HTMLParser

import pytest

from armoury.core.card import texts
from armoury.core.errors import InputError
from armoury.core.printed_sheet import PrintedSheet
from armoury.exchange.export import EVERYTHING, Format, exported
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from tests.making import campaign_of, write_json

HOSTILE = """</style><script src="//x">'&amp;{{ 7*7 }}"""
PICTURE = "data:image/png;base64,iVBORw0KGgo="


class Read(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(data.decode())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def all(self, wanted):
        return [attrs for tag, attrs in self.tags if tag == wanted]


@pytest.mark.parametrize("game", GAMES)
def test_the_party_has_all_of_their_printed_sheets_and_loads_nothing(game):
    campaign = sample_campaign(game)
    data = exported(campaign, EVERYTHING, Format.HTML)
    page, party = Read(data), [each for each in campaign.characters.values() if each.player]
    may_be_empty = {"Abilities", "Notes", "Lasting injuries"}
    may_be_empty |= {part for grid in campaign.system.sheet.grids for each in grid.headings for part in each}
    for character in party:
        printed = set(texts(PrintedSheet(campaign, campaign.profile(character.id)).whole()))
        assert {each for each in printed if each not in page.text} <= may_be_empty
    assert len(page.all("article")) == len(page.all("img")) == len(party)
    addresses = [value for _, attrs in page.tags for key, value in attrs.items() if key in ("src", "href")]
    assert all(each.startswith(("data:image/", "#")) for each in addresses)
    assert [each for each in (b"<script", b"<link", b"url(", b"@import", b"://") if each in data] == []


def test_users_text_stays_text_and_secrets_stay_behind(armoury, tmp_path):
    ork = {"name": HOSTILE, "notes": HOSTILE, "gm_notes": "Traitor.", "skills": {HOSTILE: "Good"}}
    ork |= {"weapons": [{"base": "Axe", "name": HOSTILE}], "gear": [{"name": HOSTILE}], "zhoosha": HOSTILE}
    source = write_json(
        tmp_path / "camp.json",
        characters=[ork, {"name": "Other"}],
        gear=[{"name": HOSTILE, "picture": PICTURE}],
    )
    assert armoury("export", source, tmp_path / "out.html", "--character", HOSTILE).status == 0
    page = Read((tmp_path / "out.html").read_bytes())
    assert page.text.count(HOSTILE) == 9
    assert (page.all("script"), [each["src"] for each in page.all("img")]) == ([], [PICTURE])
    assert [each for each in ("Traitor", "Other", "49") if each in page.text] == []


def test_boxes_start_ticked_for_harm_already_taken():
    hurt = {"name": "A", "health": 12, "current_health": 5, "stamina": 3}
    boxes = Read(exported(campaign_of(hurt, system="mythmaster"), EVERYTHING, Format.HTML)).all("input")
    assert ["checked" in each for each in boxes] == [True] * 7 + [False] * 8


@pytest.mark.parametrize(("count", "complaint"), [(0, "there are none"), (201, "up to 200 sheets")])
def test_no_one_or_too_many_is_refused(count, complaint):
    with pytest.raises(InputError, match=complaint):
        exported(campaign_of(*[{"name": f"A{n}"} for n in range(count)]), EVERYTHING, Format.HTML)
