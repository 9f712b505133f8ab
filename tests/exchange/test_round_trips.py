"""A character goes back and forth between a GM and players."""

import json
from itertools import count
from random import Random

import pytest

from armoury.campaign.session import Session
from armoury.core.errors import InputError
from armoury.core.records import JournalEntry, Skill
from armoury.exchange.decisions import Resolution, Whose
from armoury.exchange.export import Format, exported
from armoury.exchange.preview import ImportPreview
from armoury.exchange.selection import Selection
from armoury.exchange.starters import new_campaign, sample_campaign
from armoury.storage.campaign_file import CampaignFile
from armoury.systems import GAMES
from tests.exchange.bringing import bring, document_in
from tests.exchange.copies import Copy
from tests.making import campaign_of, named
from tests.storage.freeze import FROZEN

PARTY = campaign_of(
    {"id": "gor", "name": "Gor", "player": True, "skills": {"Axe": "Good"}, "weapons": ["Axe"],
     "armour": "Chain", "money": 30, "experience": 10, "tags": ["ork"],
     "gear": [{"id": "rope", "name": "Rope"}]},
    {"id": "nik", "name": "Nik", "player": True},
    {"id": "foe", "name": "Villain"},
)  # fmt: skip


@pytest.fixture
def table():
    gm, player = Copy(PARTY), Copy()
    player.receive(gm.send())
    return gm, player


def test_each_sides_changes_are_kept_with_no_question(table):
    gm, player = table
    gm.edit(
        injuries={"head": "hurt"}, gm_notes="Cursed", weapons=[], tags=["ork", "hunted"], advances=["Bow"]
    )
    gm.add("conditions", {"name": "Cold"})
    gm.add("skills", {"Bow": "Fair"})
    player.add("skills", {"Axe": "Great"})
    player.add("gear", {"name": "Onion", "count": 3})
    player.edit(name="Gor the Bold", tags=["scout"], advances=["Axe", "Axe"])
    assert player.receive(gm.send()) == gm.receive(player.send()) == []
    for gor in (gm.gor, player.gor):
        assert (gor["name"], gor["injuries"], gor["weapons"]) == ("Gor the Bold", {"head": "hurt"}, [])
        assert gor["skills"] == {"Axe": "Great", "Bow": "Fair"}
        assert (sorted(gor["tags"]), sorted(gor["advances"])) == (["hunted", "scout"], ["Axe", "Axe", "Bow"])
        assert [each["name"] for each in gor["gear"] + gor["conditions"]] == ["Rope", "Onion", "Cold"]
    assert (gm.gor["gm_notes"], player.gor["gm_notes"]) == ("Cursed", "")


def test_a_value_that_goes_back_to_an_earlier_one_is_still_newer(table):
    gm, player = table
    for rank in (2, 1, 2, 1):
        player.edit(rank=rank)
        assert (gm.receive(player.send()), gm.gor["rank"]) == ([], rank)


def test_an_old_file_undoes_nothing(table):
    gm, player = table
    old = player.send()
    player.edit(rank=3, money=5, gear=[])
    gm.receive(player.send())
    assert gm.receive(old) == []
    assert (gm.gor["rank"], gm.gor["money"], gm.gor["gear"]) == (3, 5, [])


@pytest.mark.parametrize(("answer", "rank"), [(Whose.MINE, 2), (Whose.THEIRS, 3)])
def test_a_conflict_is_asked_once_and_its_answer_travels_back(table, answer, rank):
    gm, player = table
    gm.edit(rank=2, shield=True)
    player.edit(rank=3, shield=True)
    file = player.send()
    assert gm.receive(file, answer) == ["Rank"]
    assert gm.receive(file) == player.receive(gm.send()) == []
    assert gm.gor["rank"] == player.gor["rank"] == rank


def test_both_sides_notes_can_be_kept_and_the_preview_shows_where_they_differ(table):
    gm, player = table
    story = "Born in a ditch. " * 60
    gm.edit(notes=f"{story}\nOwes a debt")
    player.edit(notes=f"{story}\nFears water")
    preview = ImportPreview(gm.campaign, document_in(gm.campaign, player.send(), "in.json"))
    (notes,) = preview.differences(preview.outcomes[0])
    assert ("Owes a debt" in notes.before[:60], "Fears water" in notes.after[:60]) == (True, True)
    assert gm.receive(player.send(), Whose.BOTH) == ["Notes"]
    assert (player.receive(gm.send()), player.gor["notes"]) == ([], f"{story}\nOwes a debt\nFears water")


def test_an_award_and_a_purchase_add_up_once_even_if_the_files_cross(table):
    gm, player = table
    gm.edit(experience=15, money=130)
    player.edit(experience=2, money=10)
    for _ in range(2):
        from_gm, from_player = gm.send(), player.send()
        assert gm.receive(from_player) == player.receive(from_gm) == []
        assert [(each["experience"], each["money"]) for each in (gm.gor, player.gor)] == [(7, 110)] * 2


@pytest.mark.parametrize(
    ("gms", "players", "answer", "money"),
    [(35, 35, Whose.MINE, 35), (35, 35, Whose.BOTH, 40), (0, 10, Whose.MINE, 0)],
)
def test_the_same_change_twice_or_overspending_is_asked_about(table, gms, players, answer, money):
    gm, player = table
    gm.edit(money=gms)
    player.edit(money=players)
    assert gm.receive(player.send(), answer) == ["Money"]
    assert (player.receive(gm.send()), gm.gor["money"], player.gor["money"]) == ([], money, money)


def test_armour_taken_off_on_one_side_and_dented_on_the_other_is_one_suit(table):
    gm, player = table
    suit = gm.gor["armour"]
    gm.edit(armour=suit | {"changes": {"notes": "Dented"}})
    player.edit(armour=None, spare_armour=[player.gor["armour"]])
    assert gm.receive(player.send()) == []
    assert (gm.gor["armour"], gm.gor["spare_armour"]) == (None, [suit | {"changes": {"notes": "Dented"}}])


def test_an_ability_that_both_sides_added_is_held_once_even_if_the_files_cross(table):
    gm, player = table
    gift = next(iter(player.campaign.records["abilities"].values()))
    for each in table:
        each.campaign = bring(each.campaign, f"name,abilities\nGor,{gift.name}", kind="characters")[0]
    for _ in range(2):
        from_gm, from_player = gm.send(), player.send()
        assert gm.receive(from_player) == player.receive(from_gm) == []
        assert [item["base"] for each in table for item in each.gor["abilities"]] == [gift.id] * 2


def test_a_skill_is_followed_through_a_rename_and_another_id():
    gm, player = Copy(), Copy(PARTY)
    for each in (gm, player):
        each.campaign = bring(each.campaign, "name\nBrewing", kind="skills")[0]
    player.add("skills", {"Brewing": "Fair"})
    gm.receive(player.send())
    gm.edit(named(gm.campaign, "Axe", Skill), name="Hewing")
    player.add("skills", {"Axe": "Great", "Brewing": "Good"})
    assert (gm.receive(player.send()), gm.gor["skills"]) == ([], {"Hewing": "Great", "Brewing": "Good"})


def test_the_journal_travels_both_ways_with_its_edits_and_deletions(table):
    gm, player = table
    gm.write("Award", ["gor", "nik", "foe"])
    gm.write("Slip")
    player.write("Diary", notes="Rain")
    player.receive(gm.send())
    assert player.journal == {"Diary": ("Rain", "gor"), "Award": ("", "gor"), "Slip": ("", "gor")}
    gm.campaign = gm.campaign.without([gm.campaign.of(JournalEntry)["Slip"]])
    player.write("Award", notes="At last", date=gm.campaign.of(JournalEntry)["Award"].date)
    assert gm.receive(player.send()) == player.receive(gm.send()) == []
    assert gm.journal == {"Award": ("At last", "gor", "nik", "foe"), "Diary": ("Rain", "gor")}
    assert player.journal == {"Diary": ("Rain", "gor"), "Award": ("At last", "gor")}
    player.campaign = player.campaign.without([player.campaign.of(JournalEntry)["Award"]])
    gm.receive(player.send())
    assert gm.journal["Award"] == ("At last", "nik", "foe")


@pytest.mark.parametrize("kind", ["", "journal", "characters"])
@pytest.mark.parametrize("whose", [{"character_ids": ["gor"]}, {"for_players": True}], ids=["file", "pack"])
def test_nothing_gm_only_or_about_an_npc_alone_leaves(whose, kind):
    gm = Copy(PARTY)
    gm.write("SECRET plot", gm_only=True)
    gm.write("SECRET weather", [], gm_only=True)
    gm.write("SECRET purchase", ["foe"])
    gm.write("Met someone", ["gor", "foe"], fight={"log": [{"text": "SECRET roll"}]})
    selection = Selection(kind, **whose)
    texts = [exported(gm.campaign, selection, Format.JSON).decode()]
    if kind or "character_ids" in whose:
        texts.append(exported(gm.campaign, selection, Format.CSV).decode())
    assert not any(word in text for text in texts for word in ("SECRET", "Villain", '"foe"'))
    if not kind:
        for form in (Format.JSON, Format.XLSX):
            arrived = Copy(bring(Copy().campaign, exported(gm.campaign, selection, form), "in")[0])
            assert arrived.journal == {"Met someone": ("", "gor")}


def test_an_entry_made_gm_only_is_withdrawn_and_cannot_be_overwritten(table):
    gm, player = table
    gm.write("Omen")
    player.receive(gm.send())
    gm.write("Omen", notes="SECRET", gm_only=True)
    gm.receive(player.send())
    assert gm.journal == {"Omen": ("SECRET", "gor")}
    player.receive(gm.send())
    assert player.journal == {}


def test_a_pack_keeps_the_players_newer_changes_and_brings_the_general_notes(table):
    gm, player = table
    player.edit(rank=4)
    gm.edit(shield=True)
    gm.write("Winter", [])
    assert player.receive(gm.send(None)) == []
    assert (player.gor["rank"], player.gor["shield"], player.journal) == (4, True, {"Winter": ("",)})


def test_skipping_a_character_leaves_their_changes_to_be_taken_later(table):
    gm, player = table
    player.edit(rank=4)
    player.write("Diary")
    before, file = gm.campaign.records, player.send()
    gm.receive(file, resolution=Resolution.SKIP)
    assert gm.campaign.records == before
    gm.receive(file)
    assert (gm.gor["rank"], list(gm.journal)) == (4, ["Diary"])


def test_copies_that_have_never_met_ask_about_every_difference():
    gm, player = Copy(PARTY), Copy(PARTY)
    gm.edit(rank=2, money=1)
    player.edit(shield=True)
    assert sorted(gm.receive(player.send(), Whose.MINE)) == ["Money", "Rank", "Shield"]
    assert (player.receive(gm.send()), player.gor) == ([], gm.gor)


@pytest.mark.parametrize("game", ["orkworld", "mythmaster", "primal-dawn"])
def test_files_from_the_first_release_are_compared_with_the_last_one(game):
    content = json.loads((FROZEN / f"{game}-1.json").read_bytes())
    hero = next(each for each in content["characters"] if each["player"])
    hero |= {"id": "gor", "mount": None}
    content |= {"scope": "characters", "characters": [hero], "encounters": []}
    gm = Copy(new_campaign(game, "The GM's"))
    gm.receive(json.dumps(content))
    gm.edit(dead=True, notes="The GM's", money=9)
    gm.write("Award")
    hero |= {"name": "Renamed", "notes": "The player's"}
    assert gm.receive(json.dumps(content), Whose.MINE) == ["Notes"]
    assert gm.receive(json.dumps(content)) == []
    assert [gm.gor[key] for key in ("name", "dead", "notes", "money")] == ["Renamed", True, "The GM's", 9]
    assert list(gm.journal) == ["Award"]


@pytest.mark.parametrize("game", GAMES)
def test_a_samples_pack_comes_back_with_nothing_to_decide(game):
    gm, player = Copy(sample_campaign(game)), Copy(new_campaign(game, "Mine"))
    player.receive(gm.send(None))
    assert bring(gm.campaign, player.send(None), "in.json")[1] == "in.json: nothing to change."


def test_a_damaged_history_is_refused_by_name(table):
    gm, player = table
    content = json.loads(player.send())
    content["histories"][0]["versions"]["money"] = "lots"
    with pytest.raises(InputError, match='History "Gor", versions, money: must be as Armoury wrote it'):
        bring(gm.campaign, json.dumps(content), "in.json")


@pytest.mark.parametrize("seed", range(6))
def test_three_copies_agree_with_a_record_of_who_had_heard_of_which_edit(seed):
    """Files arrive late, twice or never. Each edit writes a new value, so the value names the edit."""
    random, numbers, people = Random(seed), count(1), [Copy(PARTY), Copy(), Copy()]
    for player in people[1:]:
        player.receive(people[0].send())
    heard = {each: {"", "Gor"} for each in people}
    awards = {each: set() for each in people}
    post = []
    for _ in range(45):
        person, step, key = random.choice(people), random.random(), random.choice(["name", "notes"])
        if step < 0.25:
            person.edit(**{key: f"Edit {next(numbers)}"})
            heard[person].add(person.gor[key])
        elif step < 0.4:
            award = 2 ** len(set().union(*awards.values()))
            person.edit(money=person.gor["money"] + award)
            awards[person].add(award)
        elif step < 0.65 or not post:
            post.append((person.send(), person.gor, set(heard[person]), set(awards[person])))
        else:
            file, theirs, they_heard, their_awards = random.choice(post[-4:])
            mine, expected, conflicts = person.gor, {}, []
            for key in ("name", "notes"):
                i_heard, they_had = theirs[key] in heard[person], mine[key] in they_heard
                expected[key] = mine[key] if i_heard and not they_had else theirs[key]
                if mine[key] != theirs[key] and i_heard == they_had:
                    conflicts.append(key.title())
            assert person.receive(file) == conflicts
            heard[person] |= they_heard
            awards[person] |= their_awards
            assert {key: person.gor[key] for key in expected} == expected
            assert person.gor["money"] == 30 + sum(awards[person])


def test_on_the_command_line(tmp_path, armoury):
    gm, player, file = tmp_path / "gm.armoury", tmp_path / "player.armoury", tmp_path / "gor.json"
    CampaignFile.create(gm, PARTY)
    armoury("new", player, "--system", "orkworld")
    armoury("export", gm, file, "--character", "Gor")
    armoury("import", player, file)
    for path, cells in ((gm, "2,yes,35"), (player, "3,no,20")):
        (tmp_path / "edit.csv").write_text(f"name,rank,shield,money\nGor,{cells}")
        armoury("import", path, tmp_path / "edit.csv")
    armoury("export", player, file, "--character", "Gor")
    assert armoury("import", gm, file, "--conflicts", "mine").out.splitlines()[:4] == [
        "gor.json: updated 1 character.",
        "Gor: Kept what is newer here: Shield.",
        "Gor: Money changed on both sides, and the changes add up to 25.",
        'Gor: Conflict in Rank: "2" here, and "3" in the file. Yours was kept.',
    ]
    gor = Session(gm).campaign.characters["gor"]
    assert (gor.rank, gor.shield, gor.money) == (2, True, 25)
