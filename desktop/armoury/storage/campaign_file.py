"""A campaign in one SQLite file."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from json.encoder import encode_basestring
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Row, bindparam
from sqlmodel import Session, delete, insert, update

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.collection import without_collection
from armoury.core.errors import FileError, InputError
from armoury.core.records import JournalEntry, Record, Settings, new_id
from armoury.core.unread import Stored, UnreadRecords
from armoury.storage.database import DAMAGED, Database
from armoury.storage.migrations import FIRST_FORMAT, current_format, format_of, migrate
from armoury.storage.rollback import (
    journal_of,
    mark_of_write,
    recover,
    require_room_for_journal,
    take_back_failed_write,
    warning_about_journal,
)
from armoury.storage.signature import APPLICATION_ID, has_signature
from armoury.storage.tables import Header, table_for, table_of
from armoury.storage.whole_file import replacing
from armoury.systems import GAMES, rule_system


class ChangedElsewhereError(FileError):
    """The file holds a campaign, but not the one that was last read from it or written to it."""


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.is_outdated = False
        """The file is of an older format. Reading leaves it so, and the first write migrates it."""
        self._revision = ""
        self._database = Database(self.path)

    @staticmethod
    def create(path: Path, campaign: Campaign, *, overwrite: bool = False) -> None:
        if not overwrite and os.path.lexists(path):
            raise FileError(f"{path} already exists. Choose another name.")
        with replacing(path) as scratch:
            require_room_for_journal(path)
            with Database(scratch).transaction(f"Cannot write {path}", writing=True) as session:
                connection = session.connection()
                connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {current_format()}")
                table_of(Header).create(connection)
                session.add(Header(system=campaign.system.id, revision=new_id()))
                for kind, records in campaign.records.items():
                    table_for(kind).create(connection)
                    _put(session, kind, records.values(), campaign)
        with suppress(OSError):  # The file that was here needed its journal until now.
            journal_of(path).unlink()

    def load(self) -> Campaign:
        failure = f"Cannot open {self.path}"
        with self._transaction(failure) as session:
            if session.connection().exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise FileError(f"{failure}: {DAMAGED}.")
            self.is_outdated = format_of(session.connection()) < current_format()
            if not self.is_outdated:
                return self._load(session, failure)
        with TemporaryDirectory() as folder:
            copy = Path(folder, "migrated.armoury")
            self.copy_to(copy)
            with Database(copy).transaction(failure, writing=True) as session:
                migrate(session.connection())
                return self._load(session, failure)

    def write(self, change: Change, result: Campaign) -> None:
        """Store all of `change` or none of it. `result` is the campaign with the change made."""
        failure = f"Cannot save to {self.path}"
        with self._transaction(failure, writing=True) as session:
            migrate(session.connection())
            # The revision changes first, so that every journal shows which one its write began from.
            self._require_unchanged(session, failure)
            revision = _set_revision(session, new_id())
            revision = _set_revision(session, revision + mark_of_write(self.path))
            for kind in {edit.kind for edit in change.edits}:
                edits = [edit for edit in change.edits if edit.kind == kind]
                _put(session, kind, [edit.after for edit in edits if edit.after], result)
                if gone := [{"gone": edit.id} for edit in edits if not edit.after]:
                    table = table_for(kind)
                    session.connection().execute(delete(table).where(table.c.id == bindparam("gone")), gone)
        self._revision, self.is_outdated = revision, False

    def check(self) -> None:
        """Raise unless the file is as it was when last read or written."""
        failure = f"Cannot save to {self.path}"
        with self._transaction(failure) as session:
            self._require_unchanged(session, failure)

    def is_copied_in(self, path: Path) -> bool:
        """Whether that file holds the revision that was last read or written here."""
        other = CampaignFile(path)
        other._revision = self._revision
        try:
            other.check()
        except FileError:
            return False
        return True

    def copy_to(self, path: Path) -> None:
        with replacing(path) as scratch:
            recover(self.path, f"Cannot copy {self.path}")
            self._database.copy_into(scratch, f"Cannot write {path}")

    def _load(self, session: Session, failure: str) -> Campaign:
        header = _header(session, failure)
        if header.system not in GAMES:
            raise FileError(
                f"{failure}: it is for a game that this Armoury lacks. Update Armoury to open it."
            )
        try:
            campaign = _read(session, header.system)
        except InputError as error:
            raise FileError(f"{failure}: {DAMAGED}.\n{str(error).splitlines()[0]}") from error
        self._revision = header.revision
        return campaign

    def _require_unchanged(self, session: Session, failure: str) -> None:
        if _header(session, failure).revision != self._revision:
            raise ChangedElsewhereError(f"{failure}: another window or program has changed or replaced it.")

    @contextmanager
    def _transaction(self, failure: str, *, writing: bool = False) -> Iterator[Session]:
        try:
            if self.path.is_dir():
                raise FileError(f"{failure}: it is a folder.")
            if not self.path.is_file():
                raise FileError(f"{failure}: there is no such file. It is missing, or has been moved.")
            if not has_signature(self.path):
                raise FileError(f"{failure}: it is not an Armoury campaign.")
        except OSError as error:
            raise FileError(f"{failure}: {error.strerror}.") from error
        recover(self.path, failure)
        try:
            with self._database.transaction(failure, writing=writing) as session:
                _check_format(session, failure)
                yield session
        except FileError as error:
            # SQLite leaves this to whoever opens the file next, and until then a copy of it is damaged.
            if writing and not take_back_failed_write(self.path):
                raise FileError(f"{error} {warning_about_journal(self.path)}") from error
            raise


def _check_format(session: Session, failure: str) -> None:
    number = format_of(session.connection())
    if number > current_format():
        raise FileError(f"{failure}: it was saved by a newer Armoury. Update Armoury to open it.")
    if number < FIRST_FORMAT:
        raise FileError(f"{failure}: {DAMAGED}.")


def _header(session: Session, failure: str) -> Row[Any]:
    header = session.connection().execute(table_of(Header).select()).first()
    if not header:
        raise FileError(f"{failure}: {DAMAGED}.")
    return header


def _set_revision(session: Session, revision: str) -> str:
    session.connection().execute(update(table_of(Header)), {"revision": revision})
    return revision


@without_collection()
def _read(session: Session, system_id: str) -> Campaign:
    system = rule_system(system_id)
    records: dict[str, Any] = {}
    positions: dict[str, dict[str, int]] = {}
    for kind, record_type in system.record_types.items():
        records[kind], positions[kind] = _table(session, record_type)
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


def _table(session: Session, record_type: type[Record]) -> tuple[dict[str, Record | Stored], dict[str, int]]:
    """The records of one kind in their order, and their positions. The journal's are left as stored."""
    # Plain SQL, since building a statement for each table costs more than reading most of them.
    rows = session.connection().exec_driver_sql(
        f"SELECT id, ifnull(CAST(position AS INTEGER), 0), name, fields FROM {record_type.kind}"
    )
    held: dict[str, Record | Stored] = {}
    places: dict[str, int] = {}
    for some in rows.partitions(100):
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
    # Checking JSON as it is parsed is a third quicker, but cannot say clearly what is wrong with it.
    with suppress(ValueError, TypeError):
        if fields[-1:] == "}":
            whole = f'{fields[:-1]},"id":{encode_basestring(id_)},"name":{encode_basestring(name)}}}'
            return record_type.model_validate_json(whole)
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


def _put(session: Session, kind: str, records: Iterable[Record], campaign: Campaign) -> None:
    rows = [
        {
            "id": record.id,
            "position": campaign.positions[kind][record.id],
            "name": record.name,
            "fields": record.model_dump_json(by_alias=True, exclude={"id", "name"}),
        }
        for record in records
    ]
    if rows:
        session.connection().execute(insert(table_for(kind)).prefix_with("OR REPLACE"), rows)
