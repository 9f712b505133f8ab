"""Opening a file checks each record's JSON by a quicker route than edits and imports take."""

import json
from contextlib import suppress

import pytest

from armoury.core.errors import InputError
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES

UNTIDY = (
    *(None, True, 0, 1, -1, 2.0, 2.5, 10**10, "", " ", "+2", "yes", "GOOD", "d8", "a\n", " Two  words "),
    *("\x07", "\ud800", "Łódź", "a" * 201, "2026-02-30", [], ["a", "A"], [1], {}, {" A ": "good"}, {"a": 1}),
)


def variations(value):
    """The value with each of its parts in turn, however deep, replaced by something untidy."""
    yield from UNTIDY
    if isinstance(value, dict):
        for key, part in value.items():
            yield from ({**value, key: each} for each in variations(part))
    elif isinstance(value, list) and value:
        yield from ([each, *value[1:]] for each in variations(value[0]))


@pytest.mark.parametrize("game", GAMES)
def test_the_quick_route_accepts_only_what_the_full_one_does_with_the_same_result(game, monkeypatch):
    sample = sample_campaign(game)
    monkeypatch.setattr("secrets.token_hex", lambda _: "new")
    accepted = refused = 0
    for records in filter(None, sample.records.values()):
        record = next(iter(records.values()))
        for data in (each for each in variations(record.data()) if isinstance(each, dict)):
            quickly = in_full = None
            with suppress(ValueError):
                quickly = repr(record.model_validate_json(json.dumps(data)))
            with suppress(InputError):
                in_full = repr(record.read(data, ""))
            assert quickly in (None, in_full)  # What the quick route refuses is read in full.
            accepted, refused = accepted + bool(quickly), refused + (not in_full)
    assert min(accepted, refused) > 100
