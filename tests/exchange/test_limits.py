import base64
import io
import json
import tracemalloc
import zipfile

import pytest

from armoury.core.errors import InputError
from armoury.exchange import limits
from armoury.exchange.export import EVERYTHING, Format, export_to
from armoury.exchange.importing import plan_import
from armoury.exchange.selection import Selection
from armoury.exchange.text_file import read_bytes
from tests.exchange.bringing import bring
from tests.exchange.workbooks import with_rows, workbook
from tests.making import campaign_of, document, named

PNG = b"\x89PNG\r\n\x1a\n"


def with_character(**fields):
    return json.dumps(document(characters=[{"name": "Gor", **fields}]))


def zip_bomb():
    data = io.BytesIO()
    with (
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/sharedStrings.xml", "w") as part,
    ):
        for _ in range(501):
            part.write(bytes(2**20))
    return data.getvalue()


def long_workbook():
    return with_rows(workbook(S=[]), b"<row><c><v>1</v></c></row>" * 200_002)


def test_a_file_over_50_mb_is_refused(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(50 * 2**20 + 1)
    with pytest.raises(InputError, match=r"big\.csv is larger than the limit of 50 MB"):
        plan_import(campaign_of(), tmp_path / "big.csv")


@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("in.csv", lambda: "name,mental\n" + "a\n" * 200_001, "limit of 200,000 rows"),
        ("in.json", lambda: json.dumps(document(skills=[{}] * 200_001)), "limit of 200,000 rows"),
        ("in.csv", lambda: "name,mental" + ",a" * 5_000, "limit of 5,000 columns"),
        ("in.json", lambda: with_character(tags=json.loads("[" * 40 + "]" * 40)), "limit is 32 levels"),
        ("in.json", lambda: with_character(notes="a" * 1_000_001), '"notes" of "Gor" is longer'),
        ("in.csv", lambda: "name,rank,notes\nGor,1," + "a" * 1_000_001, "limit of 1,000,000 characters"),
        ("in.csv", lambda: "name,rank\nGor," + "1" * 20_001, "limit of 20,000 characters"),
        (
            "in.json",
            lambda: with_character(
                portrait="data:image/png;base64," + base64.b64encode(PNG * 700_000).decode()
            ),
            "limit of 5 MB",
        ),
        ("in.xlsx", long_workbook, "limit of 200,000 rows"),
        ("in.xlsx", zip_bomb, "unpacks to more than the limit of 500 MB"),
        ("in.json", lambda: '{"skills": [' + "0," * 20_000_000 + "0]}", "limit of 20,000,000 values"),
        ("in.md", lambda: "|name|\n|-|\n" + "|a|\n" * 250_000, "limit of 500,000 cells"),
    ],
    ids=range(12),
)
def test_past_a_limit_the_refusal_states_it(name, make, message):
    with pytest.raises(InputError, match=message):
        bring(campaign_of(), make(), name)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
def test_one_line_too_many_of_stat_blocks_names_that_limit(ending):
    text = ending.join(["Orc", "Attributes: Agility d6", *["x"] * 399_999])
    with pytest.raises(InputError, match="limit of 400,000 lines of stat blocks"):
        bring(campaign_of(system="primal-dawn"), text, "in.txt")


def test_a_campaign_of_over_50_mb_of_portraits_makes_the_round_trip(tmp_path):
    portrait = "data:image/png;base64," + base64.b64encode(PNG * 500_000).decode()
    campaign = campaign_of(*({"name": f"Ork {number}", "portrait": portrait} for number in range(10)))
    path, empty = tmp_path / "big.json", campaign_of()
    export_to(path, campaign, EVERYTHING, Format.JSON, source=tmp_path / "camp.armoury")
    assert path.stat().st_size > 50 * 2**20
    assert plan_import(empty, path).change.applied_to(empty).characters == campaign.characters


def test_json_one_byte_over_the_limit_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_JSON", 60 * 2**20)
    with (tmp_path / "big.json").open("wb") as file:
        file.write(b"{")
        file.truncate(60 * 2**20 + 1)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=r"big\.json is larger than the limit of 60 MB"):
            read_bytes(tmp_path / "big.json")
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("form", [Format.JSON, Format.CSV])
def test_notes_too_long_to_import_are_not_exported(tmp_path, form):
    campaign = campaign_of({"name": "Gor"})
    campaign = campaign.with_records([named(campaign, "Gor").edited({"notes": "a" * 1_000_001})])
    with pytest.raises(InputError, match=r'Nothing was exported.*"notes" of "Gor" is longer'):
        export_to(tmp_path / "out", campaign, Selection("characters"), form, source=tmp_path / "camp.armoury")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("form", "limit"),
    [
        (Format.JSON, "limits.MOST_ROWS"),
        (Format.JSON, "limits.MOST_JSON_VALUES"),
        (Format.JSON, "limits.LARGEST_JSON"),
        (Format.CSV, "limits.MOST_ROWS"),
        (Format.CSV, "limits.MOST_CELLS"),
        (Format.CSV, "limits.LARGEST_FILE"),
        (Format.CSV, "sheets.writing.MOST_COLUMNS"),
        (Format.XLSX, "limits.LARGEST_FILE"),
        (Format.XLSX, "limits.LARGEST_UNPACKED_WORKBOOK"),
    ],
)
def test_nothing_is_exported_that_import_would_refuse(tmp_path, monkeypatch, form, limit):
    campaign = campaign_of({"name": "Gor"}, {"name": "Nik"})
    monkeypatch.setattr(f"armoury.exchange.{limit}", 1)
    with pytest.raises(InputError, match=r"Nothing was exported.*limit of"):
        export_to(tmp_path / "out", campaign, Selection("characters"), form, source=tmp_path / "camp.armoury")
