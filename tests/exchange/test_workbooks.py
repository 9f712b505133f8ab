import subprocess
import sys

import pytest

from armoury.core.errors import InputError
from armoury.exchange import limits
from armoury.exchange.starters import new_campaign, sample_campaign
from armoury.storage.campaign_file import CampaignFile
from tests.exchange.bringing import bring
from tests.exchange.workbooks import repacked, with_rows, workbook

CAMP = new_campaign("orkworld", "Camp")
HEADINGS = ["name", "player", "armour", "rank"]
GOR = workbook(S=[HEADINGS, ["Gor", "yes", "Chain", 2]])


def people(data):
    campaign, _ = bring(CAMP, data, "in.xlsx")
    return [
        (each.name, each.player, campaign.worn_by(each), each.rank) for each in campaign.characters.values()
    ]


def test_a_merged_value_fills_every_row_that_it_spans():
    rows = [
        ["Our band"],
        HEADINGS,
        ["Gor", "yes", "Chain", 2],
        ["Nik", None, None, 3],
        ["Ulm", "no", None, 1],
    ]
    data = workbook(["B1:E1", "C3:C4", "D3:D5"], S=[[None, *each] for each in rows])
    assert people(data) == [("Gor", True, "Chain", 2), ("Nik", True, "Chain", 3), ("Ulm", False, "Chain", 1)]
    assert "merged" not in bring(CAMP, data)[1]


def test_a_record_that_is_merged_all_the_way_across_stays_one():
    data = workbook([f"{each}2:{each}900" for each in "ABCD"], S=[HEADINGS, ["Gor", "yes", "Chain", 2]])
    assert people(data) == [("Gor", True, "Chain", 2)]


def test_a_value_merged_across_columns_is_pointed_out():
    data = workbook(["B2:C2"], S=[["name", "Strength", "Courage"], ["Gor", "Good"]])
    assert "fill only the first: B2" in bring(CAMP, data)[1]


@pytest.mark.parametrize("column", ["B", "XFD"])
def test_formatted_empty_cells_count_for_nothing(monkeypatch, column):
    monkeypatch.setattr(limits, "MOST_CELLS", 20)
    monkeypatch.setattr(limits, "MOST_ROWS", 2)
    rows = "".join(f'<row r="{row}"><c r="{column}{row}" s="0"/></row>' for row in range(3, 250_000))
    assert people(with_rows(GOR, rows.encode())) == [("Gor", True, "Chain", 2)]


def test_a_value_in_the_far_corner_is_refused_by_its_cause():
    with pytest.raises(InputError, match="far from the table"):
        people(with_rows(GOR, b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'))


def test_a_sheets_title_says_more_about_its_kind_than_the_files_name():
    data = workbook(Skills=[["name", "notes"], ["Whittling", "Slow"]])
    assert "added 1 skill" in bring(CAMP, data, "skills and weapons.xlsx")[1]


def strict(data):
    usual, iso = rb"http://schemas\.openxmlformats\.org/", b"http://purl.oclc.org/ooxml/"
    return repacked(data, usual + rb"(spreadsheetml|officeDocument)/2006/", iso + rb"\1/")


def test_a_strict_open_xml_workbook_is_read():
    assert people(strict(GOR)) == [("Gor", True, "Chain", 2)]


@pytest.mark.parametrize("save", [bytes, strict])
@pytest.mark.parametrize(
    ("cell", "cause"), [("#REF!", "error #REF!"), ("=1+1", "formula with no saved result")]
)
def test_a_spoilt_cell_is_refused_rather_than_read_as_empty(save, cell, cause):
    data = workbook(Notes=[["Buy dice"]], Band=[HEADINGS, ["Gor", "yes", "Chain", cell]])
    with pytest.raises(InputError, match=f'Sheet "Band", row 2, column "rank": holds .*{cause}'):
        people(save(data))


def test_a_formula_whose_result_is_empty_text_is_an_empty_cell():
    data = with_rows(GOR, b'<row r="3"><c r="A3" t="str"><f>""</f><v></v></c></row>')
    assert people(data) == [("Gor", True, "Chain", 2)]


@pytest.mark.parametrize("room", [0, 2_000, 9_000])
def test_exporting_a_workbook_to_a_full_disk_gives_only_a_message(tmp_path, room):
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of a process's files")
    campaign = tmp_path / "camp.armoury"
    CampaignFile.create(campaign, sample_campaign("mythmaster"))
    result = subprocess.run(
        [sys.executable, "-B", "-m", "armoury", "export", campaign, tmp_path / "out.xlsx"],
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert result.returncode
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert "Make room on that disk" in result.stderr
    assert not (tmp_path / "out.xlsx").exists()
