"""Turning a campaign file's rows into checked records."""

from contextlib import closing
from functools import partial
from sqlite3 import Connection
from typing import Any

from pydantic_core import from_json

from armoury.core.campaign import Campaign
from armoury.core.collection import without_collection
from armoury.core.errors import InputError
from armoury.core.records import JournalEntry, Record, Settings
from armoury.core.unread import Stored, UnreadRecords
from armoury.systems import rule_system


@without_collection()
def read_campaign(connection: Connection, system_id: str) -> Campaign:
    """Raises `InputError` if any record but a journal entry is unsound."""
    system = rule_system(system_id)
    records: dict[str, Any] = {}
    positions: dict[str, dict[str, int]] = {}
    for kind, record_type in system.record_types.items():
        records[kind], positions[kind] = _table(connection, record_type)
    journal, records[JournalEntry.kind] = records[JournalEntry.kind], {}
    if not records[Settings.kind]:
        raise InputError("Its name and house rules are missing.")
    campaign = Campaign(system, records, positions)
    campaign.check_references()
    system.house_rules.read(campaign.settings.house_rules, "House rules")
    for character in campaign.characters.values():
        for kind, item in character.carried():
            if item.changes:
                records[kind][item.base].edited(item.changes)
    unread = UnreadRecords(journal, _journal_entry)
    return Campaign(system, {**records, JournalEntry.kind: unread}, positions)


def _table(
    connection: Connection, record_type: type[Record]
) -> tuple[dict[str, Record | Stored], dict[str, int]]:
    """The records of one kind in their order, and their positions. The journal's are left as stored."""
    query = f"SELECT id, ifnull(CAST(position AS INTEGER), 0), name, fields FROM {record_type.kind}"
    held: dict[str, Record | Stored] = {}
    places: dict[str, int] = {}
    with closing(connection.execute(query)) as rows:  # Or an error that is kept would keep the file locked.
        while some := rows.fetchmany(100):
            ids, numbers, names, fields = zip(*some, strict=True)
            stored = zip(names, fields, strict=True)
            found = stored if record_type is JournalEntry else map(partial(_record, record_type), ids, stored)
            held.update(zip(ids, found, strict=True))
            places.update(zip(ids, numbers, strict=True))
    # Sorted here, since SQLite would copy every portrait to sort by another column.
    in_order = sorted(places, key=places.__getitem__)
    return held if in_order == list(held) else {id_: held[id_] for id_ in in_order}, places


def _record(record_type: type[Record], id_: str, stored: Stored) -> Record:
    name, fields = stored
    try:
        data = {**from_json(fields), "id": id_, "name": name}
    except (ValueError, TypeError):
        raise InputError(f"{record_type.called(name)} cannot be read.") from None
    return record_type.read(data, record_type.called(name))


def _journal_entry(id_: str, stored: Stored) -> Record:
    """It is read long after the file was opened, too late to refuse. So a damaged one shows what it holds."""
    try:
        return _record(JournalEntry, id_, stored)
    except InputError as error:
        notes = f"{error}\n\n{stored[1]}"
        return JournalEntry(name="A damaged entry", notes=notes, gm_only=True).model_copy(update={"id": id_})
