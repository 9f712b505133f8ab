"""Where things fall on the paper."""

import re
from datetime import date

import pytest

from armoury.exchange.export import campaign_json
from armoury.exchange.starters import sample_campaign
from armoury.printing.job import PrintJob
from armoury.printing.order import Form, Order, Pick
from armoury.printing.setup import Setup, Sides
from armoury.systems import GAMES
from tests.printing.reading import MM, Box, box_of, card_texts, pages_of

WORDS = [f"w{number}x" for number in range(400)]
BARE = ("--sections", "notes")


def crowd(count, **fields):
    return [{"name": f"Ork{number}Z", **fields} for number in range(count)]


def type_size(char):
    return char["size"] if char["upright"] else char["width"]


def assert_on_cards(pages, size=(63, 88), smallest=7):
    for page in pages:
        cards = page.cards(*size)
        assert [each["text"] for each in page.chars if not any(c.holds(box_of(each), 3) for c in cards)] == []
        assert min(map(type_size, page.chars)) > smallest - 0.01


@pytest.mark.parametrize(("paper", "paper_size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
@pytest.mark.parametrize(
    ("name", "size", "count"), [("poker", (63, 88), 9), ("tarot", (70, 120), 4), ("3x5", (76.2, 127), 4)]
)
def test_cards_are_true_size_centred_and_marked_for_cutting(printed, paper, paper_size, name, size, count):
    full, rest = printed(crowd(count + 1), "--paper", paper, "--card-size", name, *BARE)
    cards = full.cards(*size)
    assert (full.width, full.height) == pytest.approx(paper_size, abs=0.2)
    assert (len(cards), len(rest.cards(*size))) == (count, 1)
    assert (cards[0].left, cards[0].top) == pytest.approx(
        (full.width - cards[-1].right, full.height - cards[-1].bottom), abs=0.05
    )
    marks = [box_of(each) for each in full.lines]
    above = [each.left for each in marks if each.bottom < cards[0].top]
    beside = [each.top for each in marks if each.right < cards[0].left]
    assert above == pytest.approx([*sorted({card.left for card in cards}), cards[-1].right], abs=0.01)
    assert beside == pytest.approx([*sorted({card.top for card in cards}), cards[-1].bottom], abs=0.01)
    assert_on_cards([full], size)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_back_is_behind_its_front_on_a_part_filled_page(printed, flip):
    front, back = printed(crowd(4), "--duplex", flip)
    for number, card in enumerate(front.cards()):
        behind = card.mirrored(front.width)
        if flip == "short":
            behind = Box(card.left, front.height - card.bottom, card.right, front.height - card.top)
        assert f"Ork{number}Z" in front.drawn(card)
        assert f"Ork{number}ZInjuries" in back.drawn(behind)
        assert all(behind.holds(box_of(each), 3) for each in back.chars if behind.holds(box_of(each), -1))
    assert {each["matrix"][0] > 0 for each in back.chars} == {flip == "long"}


def test_fronts_and_backs_alone_are_the_halves_of_the_job_and_backs_can_be_moved(printed):
    front, back = printed(crowd(2), "--duplex", "long")
    (alone,) = printed(crowd(2), "--sides", "fronts")
    (moved,) = printed(crowd(2), "--sides", "backs", "--back-right", "1.5", "--back-down", "-2")
    assert alone.text() == front.text()
    assert moved.drawn() == back.drawn()
    before, after = box_of(back.chars[0]), box_of(moved.chars[0])
    assert (after.left - before.left, after.top - before.top) == pytest.approx((1.5, -2), abs=0.01)


def test_a_fold_over_card_has_its_back_beside_its_front(printed):
    (page,) = printed(crowd(1, notes="Snores."), "--sides", "fold", "--backs", "notes")
    (card,) = page.cards(126, 88)
    assert "Snores." in page.text(card._replace(left=card.left + 63))
    assert "Courage" in page.text(card._replace(right=card.left + 63))


@pytest.mark.parametrize("options", [(), ("--sides", "fold", "--backs", "notes")])
def test_every_word_of_a_very_long_note_is_inside_a_card(printed, options):
    wide = {"name": "W" * 200, "zhoosha": "M" * 200, "armour": {"base": "Chain", "name": "M" * 200}}
    pages = printed([{**wide, "notes": " ".join(WORDS) + "\n" + "q" * 300}], *options)
    drawn = "".join(page.drawn() for page in pages)
    assert re.findall(r"w\d+x", drawn) == WORDS
    assert drawn.count("q") == 300
    assert_on_cards(pages, (126, 88) if options else (63, 88))


def test_long_notes_make_more_cards_and_never_smaller_type(printed):
    characters = [{"name": f"Ork{count}", "notes": "q " * count} for count in (3, 300, 900)]
    (page,) = printed(characters)
    sizes = [{round(each["size"], 2) for each in page.within(card)} for card in page.cards()]
    assert len(sizes) > 4
    assert set().union(*sizes) == sizes[0]
    assert {round(each["size"], 2) for each in page.chars if each["text"] == "q"} == {8}


@pytest.mark.parametrize("smallest", [5, 10])
def test_the_smallest_type_is_the_users_to_choose(printed, smallest):
    archer = {"name": "A", "player": True, "weapons": ["Long Bow", "Spear"], "armour": "Chain"}
    pages = printed([archer], "--smallest-type", smallest, system="mythmaster")
    assert min(type_size(each) for page in pages for each in page.chars) == pytest.approx(smallest)
    assert_on_cards(pages, smallest=smallest)


def test_the_longest_names_stay_inside_their_cards_in_the_largest_type(printed):
    archer = {"name": "W" * 200, "player": True, "weapons": [{"base": "Broadhead Arrow", "name": "M" * 200}]}
    pages = printed([archer], "--smallest-type", "10", "--sides", "fold", "--sections", "weapons,damage")
    assert_on_cards(pages, (126, 88), 10)
    drawn = "".join(page.drawn() for page in pages)
    assert min(drawn.count("W"), drawn.count("M")) >= 200


@pytest.mark.parametrize("system", GAMES)
def test_each_sample_player_takes_at_most_two_cards_or_the_two_sides_of_one(qapp, system):
    campaign = sample_campaign(system)
    order = Order({Pick(Form.CHARACTER, id_): 1 for id_, each in campaign.characters.items() if each.player})
    for sides, most in ((Sides.ONE, 2), (Sides.BOTH, 1)):
        job = PrintJob(campaign, order, Setup(sides=sides), date.today())
        assert [cards[0].title for cards, _ in job.cards() if len(cards) > most] == []


def test_what_does_not_fit_goes_on_the_back_and_other_backs_suit_their_card(printed):
    talker = {
        "name": "Talker",
        "notes": " ".join(WORDS[:120]),
        "weapons": ["Axe"],
        "gear": [{"name": "Clue"}],
    }
    options = "--character", "Talker", "--what", "cards", "--what", "weapons", "--what", "gear"
    front, back = printed([talker], *options, "--duplex", "long")
    character, weapon, gear = (back.drawn(card.mirrored(front.width)) for card in front.cards())
    assert WORDS[119] in character
    assert "Injuries" not in character + weapon + gear
    assert "Axe" in weapon
    assert "Clue" not in gear


@pytest.mark.parametrize("sides", ["one", "both"])
def test_a_bleed_runs_past_every_cut_and_the_crop_marks_stay_true(printed, sides):
    front, *backs = printed(crowd(5), "--bleed", "3", "--sides", sides, *BARE)
    grounds = front.cards(69, 94)
    cuts = [Box(each.left + 3, each.top + 3, each.right - 3, each.bottom - 3) for each in grounds]
    marks = [box_of(each) for each in front.lines]
    above = [each.left for each in marks if each.bottom < grounds[0].top]
    assert (len(grounds), front.cards()) == (5, [])
    assert above == pytest.approx([x for cut in cuts[:2] for x in (cut.left, cut.right)], abs=0.02)
    assert grounds[0].right == pytest.approx(grounds[1].left, abs=0.02)
    assert all(any(cut.holds(box_of(each), 3) for cut in cuts) for each in front.chars)
    for back in backs:
        behind = sorted(side for each in back.cards(69, 94) for side in each)
        assert behind == pytest.approx(
            sorted(side for each in grounds for side in each.mirrored(front.width)), abs=0.03
        )


def test_each_tag_or_side_has_a_colour_which_the_user_can_choose(printed):
    def colours(*options):
        (page,) = printed(characters, *options, *BARE, encounters=[{"name": "Ford", "sides": sides}])
        fills = {box_of(each): each["non_stroking_color"] for each in page.rects}
        return [fills[card] for card in page.cards()], page

    characters = [
        {"name": name, "tags": [tag]} for name, tag in zip("ABC", ("Orks", "orks", "Men"), strict=True)
    ]
    sides = [{"name": "Us", "members": [{"character": "A"}]}, {"name": "Them", "members": []}]
    sides[1]["members"] = [{"character": "B"}, {"character": "C"}]
    assert len(set(colours()[0])) == 1
    (a, b, c), page = colours("--colour", "men=red")
    assert a == b != c
    assert c[0] > 3 * max(c[1:])
    assert "Men" in page.text(page.cards()[2])
    (a, b, c), _ = colours("--encounter", "ford")
    assert a != b == c


def test_an_encounters_tokens_and_standees_are_true_size_and_numbered_for_copies(printed):
    sides = [
        {"name": name, "members": [{"character": name, "count": count}]}
        for name, count in (("Ab", 1), ("Cd", 3))
    ]
    options = "--encounter", "Ford", "--what", "tokens", "--what", "standees", "--token-size", "30"
    encounters = [{"name": "Ford", "sides": sides}]
    tokens, standees = printed(
        [{"name": "Ab"}, {"name": "Cd"}, {"name": "Ef"}], *options, encounters=encounters
    )
    rings = [box for box in map(box_of, tokens.curves) if box.right - box.left == pytest.approx(30, abs=0.05)]
    assert [tokens.drawn(each) for each in rings] == ["AB", "CD1", "CD2", "CD3"]
    assert [standees.drawn(each) for each in standees.cards(30, 117)] == [
        "ABAb" * 2,
        *(f"CD{n}Cd" * 2 for n in "123"),
    ]


@pytest.mark.parametrize("system", GAMES)
def test_a_card_against_many_foes_with_long_names_stays_inside(printed, system):
    foes = [{"name": f"Foe{number}Z " + "m" * 30 * number} for number in range(7)]
    hero = {"name": "A", "weapons": [{"base": "Knife", "name": "n" * 200}, "Halberd"]}
    versus = [part for foe in foes for part in ("--versus", foe["name"])]
    pages = printed([hero, *foes], "--character", "A", *versus, system=system)
    assert set(re.findall(r"Foe(\d)Z", "".join(page.drawn() for page in pages))) == set("0123456")
    assert_on_cards(pages)


@pytest.mark.parametrize("system", GAMES)
def test_a_samples_kit_prints_in_grey_on_dated_cards(armoury, qapp, tmp_path, system):
    campaign, source, out = sample_campaign(system), tmp_path / "sample.json", tmp_path / "out.pdf"
    source.write_text(campaign_json(campaign), encoding="utf-8")
    armoury("print", source, out, "--character", next(iter(campaign.characters)), "--kit", "--save-ink")
    pages = pages_of(out)
    assert_on_cards(pages)
    assert all(date.today().isoformat() in each for each in card_texts(pages))
    assert len(pages[0].images) >= 1
    assert not [each for page in pages for each in (*page.rects, *page.curves) if each["fill"]]
    assert all(len(set(each["non_stroking_color"])) == 1 for page in pages for each in page.chars)


def test_stat_blocks_are_never_split_across_columns(printed):
    orks = [{"name": f"Ork{n}Z", "notes": "and so on " * 25 * (n % 4) + f"End{n}Z"} for n in range(12)]
    columns = [
        page.drawn(Box(left, 0, left + page.width / 2, page.height))
        for page in printed(orks, "--what", "stat-blocks")
        for left in (0, page.width / 2)
    ]
    starts = [re.findall(r"Ork(\d+)Z", each) for each in columns]
    assert starts == [re.findall(r"End(\d+)Z", each) for each in columns]
    assert [int(number) for column in starts for number in column] == list(range(12))
    assert all(starts[:2])


@pytest.mark.parametrize("system", GAMES)
def test_a_sheet_is_one_page_with_lines_to_write_on(printed, system):
    ork = {"name": "Grok", "weapons": ["Knife"], "gear": [{"name": "Onion", "count": 3}]}
    sheet, blank = printed([ork], "--what", "sheets", "--what", "blank-sheet", system=system)
    assert all(each in sheet.text() and each not in blank.text() for each in ("Grok", "Knife", "Onion ×3"))
    assert max(box_of(each).top for each in blank.lines) > 270


def test_names_print_as_typed_in_embedded_fonts(printed, tmp_path):
    names = ["Żółć Łękawka", "Ἀχιλλεύς Ω", "Добрыня", "<b>Grok</b> &amp;", "Office waffle"]
    cards = card_texts(printed([{"name": each, "notes": f"<i>{each}"} for each in names]))
    assert [card.splitlines()[0] for card in cards] == names
    assert all(f"<i>{name}" in card for name, card in zip(names, cards, strict=True))
    written = (tmp_path / "out.pdf").read_bytes()
    assert written.count(b"/FontFile2") == written.count(b"/Type /FontDescriptor") > 0


@pytest.mark.parametrize("what", ["cards", "stat-blocks", "sheets"])
def test_gm_notes_print_only_when_asked_for(printed, what):
    orks = crowd(1, notes="Snores.", gm_notes="Traitor.")
    assert "Traitor." not in printed(orks, "--what", what)[0].text()
    asked = printed(orks, "--what", what, "--gm-notes", "--no-notes")[0].text()
    assert "Traitor." in asked
    assert "Snores." not in asked


def test_the_test_pages_ruler_is_true(printed):
    front, back = printed([], "--what", "test-page", "--duplex", "long")
    lengths = {round(each["width"] / MM, 1) for each in front.lines}
    assert lengths >= {150, 152.4}
    assert "Add to Right" in back.text()
