"""Character files, the players' pack, and what the user may decide in a preview."""

import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from armoury.campaign import editing
from armoury.core.campaign import Campaign
from armoury.core.records import Armour, FightStep, Skill, Weapon
from armoury.exchange.decisions import Decision, Resolution, Whose
from armoury.exchange.export import Format, campaign_json, exported
from armoury.exchange.preview import ImportPreview, RecordFate
from armoury.exchange.round_trip import sending
from armoury.exchange.selection import Selection
from armoury.exchange.starters import new_campaign, sample_campaign
from armoury.systems import GAMES
from tests.exchange.bringing import bring, document_in
from tests.making import campaign_of, document, named, profile

PORTRAIT = "data:image/png;base64," + base64.b64encode(b"\x89PNG\r\n\x1a\n...").decode()
GOR = {
    "name": "Gor",
    "player": True,
    "portrait": PORTRAIT,
    "gm_notes": "SECRET",
    "skills": {"Axe": "Good"},
    "weapons": ["Axe", "Bone Saw"],
    "mount": "Deer",
}
SAW = {"name": "Bone Saw", "skill": "Sawing", "matches": "none", "potential": "small"}
PLAYERS = campaign_of(
    GOR,
    {"name": "Deer", "armour": "Chain", "gm_notes": "SECRET"},
    {"name": "Villain", "weapons": ["Club"]},
    weapons=[SAW],
    house_rules={"bleed_rounds": 3},
)
GM = new_campaign("orkworld", "The GM's")


def sheets(campaign):
    """Everything but what the campaign remembers of sending and receiving."""
    return {kind: records for kind, records in campaign.records.items() if kind != "histories"}


def sent(campaign, name="Gor"):
    return campaign_json(campaign, Selection(character_ids=[named(campaign, name).id]))


def edited(campaign, record, **fields):
    return editing.edit(campaign, record, fields, "").applied_to(campaign)


def decided(campaign, data, name, **by_name):
    preview = ImportPreview(campaign, document_in(campaign, data, name))
    decisions = {
        each.key: by_name[each.name] for each in preview.outcomes if each.key and each.name in by_name
    }
    return preview.decided(decisions).change.applied_to(campaign)


def test_a_character_file_has_what_the_character_needs_and_no_more():
    content = json.loads(sent(PLAYERS))
    names = {
        kind: {each["name"] for each in content[kind]}
        for kind in ("characters", "weapons", "armour", "skills")
    }
    assert names == {
        "characters": {"Gor", "Deer"},
        "weapons": {"Axe", "Bone Saw"},
        "armour": {"Chain"},
        "skills": {"Axe", "Sawing"},
    }
    assert content["characters"][0]["portrait"] == PORTRAIT
    assert "SECRET" not in sent(PLAYERS)


@pytest.mark.parametrize("system", GAMES)
def test_every_sample_character_arrives_whole_in_an_empty_campaign(system):
    sample = sample_campaign(system)
    for character in sample.characters.values():
        text = campaign_json(sample, Selection(character_ids=[character.id]))
        arrived, _ = bring(Campaign.empty(sample.system, "Empty"), text, "in.json")
        assert arrived.characters[character.id] == character.edited({"gm_notes": ""})


@given(st.integers(-9, 9), st.sampled_from(["Axe", "Chopper"]), st.sampled_from(["weapon-axe", "other"]))
def test_the_gms_entries_stay_and_the_differences_go_on_the_item(bonus, gms_name, axe_id):
    gm = edited(GM, named(GM, "Axe", Weapon), name=gms_name, potential="large")
    gm = edited(gm, named(gm, "Axe", Skill), name="Hewing")
    players = edited(PLAYERS, named(PLAYERS, "Axe", Weapon), damage_bonus=bonus)
    after, _ = bring(gm, sent(players).replace("weapon-axe", axe_id), "in.json")
    for kind in ("weapons", "armour", "skills", "settings"):
        assert gm.records[kind].items() <= after.records[kind].items()
    axe = profile(after, "Gor").weapons[0].stats
    assert (axe.name, axe.potential, axe.damage_bonus, axe.skill) == ("Axe", "average", bonus, "Hewing")
    assert list(named(after, "Gor").skills) == ["Hewing"]
    assert bring(after, sent(players).replace("weapon-axe", axe_id), "in.json")[0].records == after.records


def test_a_character_file_cannot_be_edited_into_changing_notes_or_rules():
    content = json.loads(sent(PLAYERS)) | {"name": "Mine", "house_rules": {"bleed_rounds": 1}}
    content["characters"][0]["gm_notes"] = "Give him gold"
    assert sheets(bring(PLAYERS, json.dumps(content), "in.json")[0]) == sheets(PLAYERS)


def test_sending_again_shows_the_changed_fields_and_each_can_be_kept():
    players = sending(PLAYERS, PLAYERS.characters.values()).applied_to(PLAYERS)
    gm, _ = bring(GM, sent(players), "in.json")
    gm = edited(gm, named(gm, "Gor"), gm_notes="Cursed", injuries={"head": "hurt"})
    again = sent(edited(players, named(players, "Gor"), rank=2, skills={"Axe": "Great", "Bow": "Fair"}))
    preview = ImportPreview(gm, document_in(gm, again, "in.json"))
    (changed,) = [each for each in preview.outcomes if each.fate is RecordFate.CHANGED]
    assert {each.title: (each.before, each.after) for each in preview.differences(changed)} == {
        "Axe (skills)": ("Good", "Great"),
        "Bow (skills)": ("", "Fair"),
        "Rank": ("1", "2"),
        "Head (injuries)": ("hurt", ""),
    }
    kept = Decision(takes={("skills", "Bow"): Whose.MINE, ("rank",): Whose.MINE})
    gor = named(decided(gm, again, "in.json", Gor=kept), "Gor").data()
    assert (gor["rank"], gor["skills"], gor["injuries"]) == (1, {"Axe": "Great"}, {"head": "hurt"})
    assert gor["gm_notes"] == "Cursed"


def test_the_players_pack_has_no_npcs_or_secrets():
    text = campaign_json(PLAYERS, Selection(for_players=True))
    assert "SECRET" not in text
    pack, _ = bring(campaign_of(), text, "in.json")
    assert [each.name for each in pack.characters.values()] == ["Gor", "Deer"]
    assert (pack.of(Weapon), pack.house_rules.bleed_rounds) == (PLAYERS.of(Weapon), 3)
    assert sheets(bring(PLAYERS, text, "in.json")[0]) == sheets(PLAYERS)
    tables, _ = bring(campaign_of(), exported(PLAYERS, Selection(for_players=True), Format.XLSX))
    assert {each.name: each.gm_notes for each in tables.characters.values()} == {"Gor": "", "Deer": ""}


def test_one_kind_is_taken_with_only_the_entries_that_it_lacks():
    sender = edited(PLAYERS, named(PLAYERS, "Axe", Weapon), potential="large")
    after, _ = bring(GM, campaign_json(sender), "in.json", kind="characters")
    assert after.characters == sender.characters
    assert after.of(Weapon) == {**GM.of(Weapon), (saw := named(sender, "Bone Saw", Weapon)).id: saw}
    assert after.settings == GM.settings
    assert not bring(GM, campaign_json(sender), "in.json", kind="weapons")[0].characters


def test_keep_both_and_skip_take_the_files_references_with_them():
    content = json.loads(campaign_json(PLAYERS))
    content["weapons"][0]["potential"] = "large"
    content["armour"][0] |= {"name": "Mail", "class": "heavy"}
    content["characters"][0]["rank"] = 4
    both, skip = Decision(Resolution.KEEP_BOTH), Decision(Resolution.SKIP)
    after = decided(PLAYERS, json.dumps(content), "in.json", Gor=both, Mail=skip, **{"Bone Saw": both})
    assert (named(after, "Gor"), after.of(Armour)) == (named(PLAYERS, "Gor"), PLAYERS.of(Armour))
    saw = profile(after, "Gor 2").weapons[1].stats
    assert (named(after, "Gor 2").rank, saw.name, saw.potential) == (4, "Bone Saw 2", "large")


def test_a_preview_leaves_out_refused_rows_and_those_that_need_them():
    text = "name,rank,mount\nRider,1,Beast\nBeast,9,\nWalker,2,"
    preview = ImportPreview(GM, document_in(GM, text))
    assert [(each.name, each.fate) for each in preview.outcomes] == [
        ("Rider", RecordFate.REFUSED),
        ("Beast", RecordFate.REFUSED),
        ("Walker", RecordFate.ADDED),
    ]
    assert [each.name for each in preview.decided({}).change.added()] == ["Walker"]


def test_a_row_with_several_namesakes_can_be_kept_beside_them():
    orcs = campaign_of({"name": "Orc"}, {"name": "Orc"})
    after = decided(orcs, "name,rank\nOrc,3", "in.csv", Orc=Decision(Resolution.KEEP_BOTH))
    assert [(each.name, each.rank) for each in after.characters.values()] == [
        ("Orc", 1),
        ("Orc", 1),
        ("Orc 2", 3),
    ]


def test_a_fight_travels_whole_with_the_whole_campaign_and_never_over_another():
    steps = [{"id": str(n), "name": "Attack", "state": {"turn": n, "foe": None}} for n in range(2)]
    fighting = campaign_of(GOR | {"weapons": [], "mount": None}, fight=steps)
    assert [each.state for each in fighting.of(FightStep).values()] == [each["state"] for each in steps]
    assert bring(GM, campaign_json(fighting), "in.json")[0].of(FightStep) == fighting.of(FightStep)
    other = json.dumps(document(fight=[{"id": "9", "name": "Start", "state": {}}]))
    after, report = bring(fighting, other, "in.json")
    assert after.of(FightStep) == fighting.of(FightStep)
    assert "fight in progress was left out" in report
    for part in (
        Selection("characters"),
        Selection(for_players=True),
        Selection("", list(fighting.characters)),
    ):
        assert "fight" not in json.loads(campaign_json(fighting, part))


@pytest.mark.parametrize("form", [Format.MARKDOWN, Format.JSON, Format.CSV])
def test_a_shared_journal_has_no_fights_log_and_names_no_npc(form):
    entry = {"name": "Ambush", "characters": ["Gor", "Villain"], "fight": {"log": [{"text": "SECRET"}]}}
    campaign = campaign_of({"name": "Gor", "player": True}, {"name": "Villain"}, journal=[entry])
    for whose in ({"for_players": True}, {"character_ids": [named(campaign, "Gor").id]}):
        text = exported(campaign, Selection("journal", **whose), form).decode()
        assert [each for each in ("Ambush", "Villain", "SECRET") if each in text] == ["Ambush"]
    assert b"SECRET" in exported(campaign, Selection("journal"), Format.MARKDOWN)
