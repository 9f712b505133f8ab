"""The outer shape of a campaign JSON file: its syntax, format, game and top-level keys."""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any

from armoury.core.errors import InputError
from armoury.core.records import Settings, new_id
from armoury.core.system import RuleSystem
from armoury.core.wording import listed, quoted, suggestion
from armoury.exchange.limits import TOO_DEEP, check_json_text, check_rows, check_values
from armoury.exchange.text_file import Decoded, decoded, read_bytes
from armoury.systems import GAMES, rule_system

JSON_FORMAT = 1
CHARACTER_SCOPE = "characters"
"""The `scope` of a character file, which may not change the armoury, house rules or GM-only notes."""
PLAYERS_SCOPE = "players"
"""The `scope` of a players' pack."""
SCOPES = (CHARACTER_SCOPE, PLAYERS_SCOPE)
SETTINGS_KEYS = ("name", "day", "currency")
"""The campaign's own, at the top level beside `house_rules`."""
_FOREIGN = (
    'this is not Armoury\'s JSON, which must be an object with "format" and "system". Armoury can import the '
    "JSON that it exports, tables in XLSX, CSV, TSV or Markdown, and Savage Worlds stat blocks."
)

RowKey = tuple[str, int]
"""A kind of record, and a place in the document's list of that kind, from 1."""


class Origin(Enum):
    JSON = auto()
    """A row can be a whole record."""
    TABLES = auto()
    STAT_BLOCKS = auto()
    """They have no ids to tell namesakes apart, and do not say what is in hand."""


@dataclass(frozen=True)
class ImportDocument:
    """Whatever is imported, in the shape of campaign JSON."""

    path: Path
    system: RuleSystem[Any, Any]
    content: dict[str, Any]
    remarks: tuple[str, ...]
    """What the user should know about how the file was read."""
    faults: Mapping[RowKey | None, Sequence[str]] = field(default_factory=dict)
    """Why rows could not be read. Those under None are of the file as a whole."""
    locate: Callable[[RowKey, str], str] = lambda _, problem: problem
    """Adds to a problem with a row where in the file it is."""
    row_remarks: Mapping[RowKey, Sequence[str]] = field(default_factory=dict)
    """What was guessed or left out in reading each row."""
    origin: Origin = Origin.JSON
    seed: str = field(default_factory=new_id)
    """For the ids of new items, which must be the same in a preview and in the import that follows."""


def record_kinds(system: RuleSystem[Any, Any]) -> list[str]:
    return [kind for kind in system.record_types if kind != Settings.kind]


def read_document(path: Path, encoding: str = "UTF-8") -> ImportDocument:
    """For a user's file, give an empty `encoding` to have it detected, which takes longer."""
    data = read_bytes(path)
    try:
        return json_document(path, decoded(data, encoding))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def json_document(path: Path, source: Decoded) -> ImportDocument:
    content = _parse(source.text)
    system = _check_outline(content)
    check_limits(system, content)
    return ImportDocument(path, system, content, source.remarks)


def check_limits(system: RuleSystem[Any, Any], content: dict[str, Any]) -> None:
    check_rows(sum(len(content.get(kind, ())) for kind in record_kinds(system)))
    check_values(content)


def _parse(text: str) -> dict[str, Any]:
    if text.startswith("SQLite format"):
        raise InputError("this is a database, not campaign JSON. Export it as JSON first.")
    if not text.strip():
        raise InputError("the file is empty.")
    check_json_text(text)
    try:
        content = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(
            f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from None
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except ValueError:
        raise InputError("it has a number with thousands of digits.") from None
    if not isinstance(content, dict):
        raise InputError(_FOREIGN)
    return content


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    content = dict(pairs)
    if len(content) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        owner = f" in {quoted(content['name'])}" if "name" in content else ""
        raise InputError(f"the key {quoted(key)} is given twice{owner}. Keep one.")
    return content


def _check_outline(content: dict[str, Any]) -> RuleSystem[Any, Any]:
    version, system_id = content.get("format"), content.get("system")
    names_a_game = isinstance(system_id, str) and (system_id in GAMES or type(version) is int)
    if not names_a_game and version != JSON_FORMAT:
        raise InputError(_FOREIGN)
    if type(version) is int and version > JSON_FORMAT:
        raise InputError(f"format {version} needs a newer Armoury. This one reads format {JSON_FORMAT}.")
    if version != JSON_FORMAT or isinstance(version, bool):
        raise InputError(f"format must be {JSON_FORMAT}, {_found(content, 'format')}.")
    if not isinstance(system_id, str) or system_id not in GAMES:
        raise InputError(f"system must be {listed(list(GAMES), 'or')}, {_found(content, 'system')}.")
    system = rule_system(system_id)
    keys = ["format", "system", "scope", *SETTINGS_KEYS, "house_rules", *record_kinds(system)]
    for key, value in content.items():
        if key not in keys:
            raise InputError(
                f"{quoted(key)} is not a known key.{suggestion(key, keys)} The keys are {listed(keys)}."
            )
        if key in system.record_types and not isinstance(value, list):
            raise InputError(f"{key} must be a list in square brackets, not {quoted(value)}.")
    if content.get("scope", CHARACTER_SCOPE) not in SCOPES:
        allowed = listed([*map(quoted, SCOPES), "left out"], "or")
        raise InputError(f"scope must be {allowed}, {_found(content, 'scope')}.")
    return system


def _found(content: dict[str, Any], key: str) -> str:
    return f"not {quoted(content[key])}" if key in content else "but it is missing"
