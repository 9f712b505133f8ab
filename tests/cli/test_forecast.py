import json

import pytest

from tests.making import write_json

PEOPLE = [
    {"name": "Gor", "player": True, "skills": {"Axe": "Superb"}, "weapons": ["Axe"]},
    {"name": "Thug", "weapons": ["Club"]},
]


def ford(tmp_path, gor_at=(0, 0), thugs_at=((7, 0), (7, 1)), **foes):
    sides = [
        {"name": "Us", "members": [{"character": "Gor", "at": [gor_at]}]},
        {"name": "Them", "members": [{"character": "Thug", "count": 4, "at": thugs_at}], **foes},
    ]
    ground = {"columns": 8, "rows": 5, "blocked": [[3, 3]]}
    return write_json(
        tmp_path / "ford.json",
        characters=PEOPLE,
        encounters=[{"name": "The Ford", "sides": sides, "map": ground}],
    )


def test_a_saved_encounter_is_played_on_its_map_with_each_fighters_fate(armoury, tmp_path):
    command = "forecast", ford(tmp_path, flees_at=0.5), "--encounter", "the ford", "--fights", 20
    found = json.loads(armoury(*command, "--tactics", "smart,basic", "--json").out)
    assert [(each["side"], each["name"]) for each in found["fighters"]] == [
        (1, "Gor"),
        *((2, f"Thug {n}") for n in range(1, 5)),
    ]
    assert all(each["dead"] <= each["down"] <= 1 - each["fled"] + 1e-9 for each in found["fighters"])
    assert sum(each["fled"] for each in found["fighters"]) > 1
    assert " for Us. On average " in armoury(*command).out.splitlines()[0]


@pytest.mark.parametrize(
    ("placing", "message"),
    [
        ({"gor_at": (8, 0)}, "Gor is at [8, 0], which is off the map"),
        ({"gor_at": (3, 3)}, "Gor is at [3, 3], which is a blocked hex"),
        ({"gor_at": (7, 1)}, "Thug is at [7, 1], which is where Gor stands"),
        ({"flees_at": 50}, "a share above 0 and up to 1"),
    ],
)
def test_a_bad_place_is_named(armoury, tmp_path, placing, message):
    ran = armoury("forecast", ford(tmp_path, **placing), "--encounter", "The Ford")
    assert (ran.status, message in ran.err) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("--encounter", "Bridge"), 1, 'no encounter called "Bridge". There is "The Ford"'),
        (("--encounter", "The Ford", "--tactics", "smart,smart,basic"), 1, "one for each of the 2 sides"),
        (("--encounter", "The Ford", "--tactics", "clever"), 2, "basic or smart"),
        (("--encounter", "The Ford", "--side", "Gor"), 2, "not allowed with"),
    ],
)
def test_bad_arguments_are_named(armoury, tmp_path, arguments, status, message):
    ran = armoury("forecast", ford(tmp_path), *arguments)
    assert (ran.status, message in ran.err) == (status, True)
