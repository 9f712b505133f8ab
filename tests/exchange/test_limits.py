import base64
import io
import json
import zipfile

import pytest

from armoury.core.errors import InputError
from armoury.exchange.importing import plan_import
from tests.exchange.bringing import bring
from tests.making import campaign_of, document

PNG = b"\x89PNG\r\n\x1a\n"


def with_character(**fields):
    return json.dumps(document(characters=[{"name": "Gor", **fields}]))


def zip_bomb():
    data = io.BytesIO()
    with (
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/sharedStrings.xml", "w") as part,
    ):
        for _ in range(201):
            part.write(bytes(2**20))
    return data.getvalue()


def long_workbook():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("xl/worksheets/sheet1.xml", "<row><c><v>1</v></c></row>" * 200_002)
    return data.getvalue()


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
        ("in.xlsx", zip_bomb, "unpacks to more than the limit of 200 MB"),
    ],
    ids=range(10),
)
def test_past_a_limit_the_refusal_states_it(name, make, message):
    with pytest.raises(InputError, match=message):
        bring(campaign_of(), make(), name)
