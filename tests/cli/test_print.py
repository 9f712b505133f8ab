import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from tests.making import EXAMPLES, write_json
from tests.printing.reading import card_texts, pages_of

FORD = EXAMPLES / "orkworld.json"
pytestmark = pytest.mark.usefixtures("qapp")


def test_it_needs_no_display(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    command = [
        sys.executable,
        "-m",
        "armoury",
        "print",
        FORD,
        tmp_path / "out.pdf",
        "--copies",
        "2",
        "--sections",
        "skills",
    ]
    assert subprocess.run(command, env=environment, capture_output=True).returncode == 0
    first, second, *_ = card_texts(pages_of(tmp_path / "out.pdf"))
    assert first == second


@pytest.mark.parametrize(("locale", "width"), [("en_US.UTF-8", 216), ("en_GB.UTF-8", 210), ("C", 210)])
def test_the_locale_chooses_the_paper(armoury, tmp_path, monkeypatch, locale, width):
    monkeypatch.setenv("LC_ALL", locale)
    armoury("print", FORD, tmp_path / "out.pdf")
    assert round(pages_of(tmp_path / "out.pdf")[0].width) == width


def test_the_systems_fonts_supply_other_scripts(tmp_path):
    """Run as its own process, without the settings with which the tests start Qt."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith("QT_QPA")}
    source = write_json(tmp_path / "camp.json", characters=[{"name": "דוד"}])
    command = [sys.executable, "-m", "armoury", "print", source, tmp_path / "out.pdf"]
    assert subprocess.run(command, env=environment, capture_output=True).stderr == b""
    assert "דוד" in pages_of(tmp_path / "out.pdf")[0].text()


def test_a_character_that_no_font_has_is_named(armoury, tmp_path):
    source = write_json(tmp_path / "camp.json", characters=[{"name": "Grok \U0010fffd"}, {"name": "Żółć"}])
    ran = armoury("print", source, tmp_path / "out.pdf")
    assert ran.status == 0
    assert 'No installed font has U+10FFFD on "Grok' in ran.err
    assert ran.err.count("U+") == 1


@pytest.mark.parametrize(
    ("out", "options", "status", "complaint"),
    [
        ("nowhere/out.pdf", (), 1, "there is no folder"),
        ("out.armoury", (), 1, "ends in .pdf"),
        ("out.pdf", ("--character", "Nobody"), 1, 'no character called "Nobody"'),
        ("out.pdf", ("--copies", "0"), 2, "from 1 to 99"),
        ("out.pdf", ("--bleed", "9"), 2, "from 0 to 5 millimetres"),
        ("out.pdf", ("--smallest-type", "0"), 2, "from 5 to 10 points"),
        ("out.pdf", ("--sections", "skills,hats"), 2, "not 'hats'"),
        ("out.pdf", ("--colour", "Elves=red"), 1, 'No tag to colour is called "Elves"'),
        ("out.pdf", ("--encounter", "Moon"), 1, 'no encounter called "Moon"'),
        ("out.pdf", ("--png",), 1, "is a file. Pictures go in a folder"),
        ("new", ("--png", "--what", "sheets"), 1, "nothing to save as pictures"),
        ("out.pdf", ("--back-right", "nan"), 2, "millimetres"),
    ],
)
def test_a_refusal_says_why_and_leaves_the_old_file(armoury, tmp_path, out, options, status, complaint):
    (tmp_path / "out.pdf").write_text("old")
    ran = armoury("print", FORD, tmp_path / out, *options)
    assert ran.status == status
    assert complaint in ran.err
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("out.pdf", "old")]


def test_the_second_encounter_of_a_name_goes_by_its_label(armoury, tmp_path):
    encounters = [
        {
            "id": name,
            "name": "Ford",
            "sides": [{"name": "Us", "members": [{"character": name}]}, {"name": "Them"}],
        }
        for name in ("Gor", "Nik")
    ]
    source = write_json(
        tmp_path / "camp.json", characters=[{"name": "Gor"}, {"name": "Nik"}], encounters=encounters
    )
    assert armoury("print", source, tmp_path / "out.pdf", "--encounter", "Ford (2)").err == ""
    text = pages_of(tmp_path / "out.pdf")[0].text()
    assert ("Gor" in text, "Nik" in text) == (False, True)


def test_an_empty_campaign_has_nothing_to_print(armoury, tmp_path):
    ran = armoury("print", write_json(tmp_path / "camp.json"), tmp_path / "out.pdf")
    assert (ran.status, ran.err) == (
        1,
        "armoury: There is nothing to print: the campaign has no characters.\n",
    )


def test_each_card_and_token_is_a_picture_of_true_size_under_a_safe_name(armoury, tmp_path):
    source = write_json(tmp_path / "camp.json", characters=[{"name": "../A?"}])
    options = "--what", "cards", "--what", "tokens", "--copies", "2", "--bleed", "3", "--sides", "both"
    ran = armoury("print", source, tmp_path / "deck", "--png", *options)
    pictures = {each.name: QImage(str(each)) for each in sorted((tmp_path / "deck").iterdir())}
    assert ran.out.startswith("Wrote 4 pictures")
    assert list(pictures) == [
        "001 .. A back.png",
        "001 .. A.png",
        "002 .. A  1 token.png",
        "003 .. A  2 token.png",
    ]
    _, front, token, _ = pictures.values()
    sizes = [1000 * side / each.dotsPerMeterX() for each in (front, token) for side in each.size().toTuple()]
    assert sizes == pytest.approx([69, 94, 25, 25], abs=0.05)
    assert front.pixelColor(0, 0).lightness() < 100
    assert (token.pixelColor(0, 0).alpha(), token.pixelColor(token.rect().center()).alpha()) == (0, 255)
