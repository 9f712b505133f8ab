"""Every field that any game stores has a limit."""

import base64
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import pytest
from pydantic import TypeAdapter, ValidationError

from armoury.core.errors import InputError
from armoury.core.model import Model
from armoury.core.records import MOST_LOG_LINES, JournalEntry, LogLine
from armoury.core.values import LARGEST_PICTURE, LONGEST_OTHER_TEXT, Amount, Name, Text
from armoury.exchange.export import campaign_json
from armoury.systems import GAMES, rule_system
from tests.making import campaign_of, models_in, named

LIMITED_ONLY_ON_THE_WAY_IN = {
    # Format 1 had these, and each of its files must open.
    *("notes", "gm_notes", "tags", "attributes", "skills", "weapons", "spare_armour", "gear", "members"),
    *("pieces", "uses", "perks", "lasting_injuries"),
    # Armoury adds to these by itself, and must never write a file that it then refuses.
    *("log", "fighters", "state", "versions", "digests", "last_plain_file"),
    # Another model checks what is in these.
    *("house_rules", "changes"),
}


def is_limited(annotation):
    """Whether a long list, a long text or a large number is refused, or else cut short."""
    bare, *_ = get_args(annotation) if get_origin(annotation) is Annotated else [annotation]
    shape, parts = get_origin(bare), get_args(bare)
    if shape in (Union, UnionType):
        return all(map(is_limited, parts))
    if shape is dict:
        return isinstance(parts[0], type) and issubclass(parts[0], Enum) and is_limited(parts[1])
    if shape is tuple:
        is_short = complaints(annotation, [[None]] * (MOST_LOG_LINES + 1)) == 1
        return is_short and (parts[0] is int or is_limited(parts[0]))
    if bare is Any:
        return False
    if bare is NoneType or shape is Literal or issubclass(bare, Model):
        return True
    too_large = "a" * (LONGEST_OTHER_TEXT + 1), 10**10, -(10**10), "9" * 10, f"{10**10}d6", f"d6+{10**10}"
    if bare is str:
        text = too_large[0]
        return complaints(annotation, text) or TypeAdapter(annotation).validate_python(text) != text
    return all(complaints(annotation, each) for each in too_large)


def complaints(annotation, value):
    """How many. A list that is too long gets one for the whole, and not one for each bad item."""
    try:
        TypeAdapter(annotation).validate_python(value)
    except ValidationError as error:
        return error.error_count()
    return 0


def test_every_stored_field_has_a_limit():
    systems = map(rule_system, GAMES)
    stored = [each for system in systems for each in (*system.record_types.values(), system.house_rules)]
    fields = {
        (name, repr(info.rebuild_annotation())): info.rebuild_annotation()
        for model in models_in(*stored)
        for name, info in model.model_fields.items()
        if name not in LIMITED_ONLY_ON_THE_WAY_IN
    }
    assert [name for (name, _), annotation in fields.items() if not is_limited(annotation)] == []
    assert not any(map(is_limited, (int, Text, tuple[Name, ...], dict[Name, Amount], Amount | float)))


def test_a_line_of_a_log_is_never_too_long_to_export():
    line = LogLine(text="Gor, " * 5_000, public="Gor, " * 5_000)
    campaign = campaign_of().with_records([JournalEntry(name="The horde", fight={"log": [line]})])
    assert (len(line.text), line.text[-6:]) == (20_000, " Gor,…")
    assert line.text in campaign_json(campaign)


def test_the_largest_picture_is_stored_and_exported_and_one_byte_more_is_refused():
    def picture(size):
        return "data:image/png;base64," + base64.b64encode(b"\x89PNG\r\n\x1a\n".ljust(size)).decode()

    campaign = campaign_of({"name": "Gor", "portrait": picture(LARGEST_PICTURE)})
    assert picture(LARGEST_PICTURE) in campaign_json(campaign)
    with pytest.raises(InputError, match="limit of 5 MB"):
        named(campaign, "Gor").edited({"portrait": picture(LARGEST_PICTURE + 1)})
