"""A campaign in one SQLite file."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import NullPool, bindparam, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, col, create_engine, delete, insert, select

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import FileError, InputError
from armoury.core.records import Record, Settings, new_id
from armoury.storage.tables import APPLICATION_ID, FILE_FORMAT, Header, row_type, table_of
from armoury.storage.whole_file import replacing
from armoury.systems import rule_system

_SECONDS_TO_WAIT_FOR_A_LOCK = 2
_CAUSES = {
    sqlite3.SQLITE_NOTADB: "it is not an Armoury campaign",
    sqlite3.SQLITE_CORRUPT: "the file is damaged",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_BUSY: "another program is using it",
    sqlite3.SQLITE_CANTOPEN: "the file is missing, or you do not have permission",
}


class CampaignFile:
    """The file is open only during a read or a write, so users can copy, sync or move it at any time."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._revision = ""
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)
        # Python's sqlite3 would begin only before a row changes, leaving reads and DDL outside.
        event.listen(self._engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))

    @classmethod
    def create(cls, path: Path, campaign: Campaign, *, overwrite: bool = False) -> None:
        if not overwrite and (path.exists() or path.is_symlink()):
            raise FileError(f"{path} already exists. Choose another name.")
        with replacing(path) as scratch, cls(scratch)._transaction(f"Cannot write {path}") as session:
            connection = session.connection()
            connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {FILE_FORMAT}")
            table_of(Header).create(connection)
            session.add(Header(system=campaign.system.id, revision=new_id()))
            for kind, records in campaign.records.items():
                table_of(row_type(kind)).create(connection)
                _put(session, kind, records.values(), campaign)

    def load(self) -> Campaign:
        failure = f"Cannot open {self.path}"
        if not self.path.is_file():
            raise FileError(
                f"{failure}: {'it is a folder' if self.path.is_dir() else 'there is no such file'}."
            )
        with self._transaction(failure) as session:
            header = _header(session, failure)
            try:
                campaign = _read(session, header.system)
            except InputError as error:
                raise FileError(f"{failure}: the file is damaged.\n{error}") from error
            self._revision = header.revision
        return campaign

    def write(self, change: Change, result: Campaign) -> None:
        """Store all of `change` or none of it. `result` is the campaign with the change made."""
        failure, revision = f"Cannot save to {self.path}", new_id()
        with self._transaction(failure) as session:
            header = _header(session, failure)
            if header.revision != self._revision:
                raise FileError(f"{failure}: another window or program has changed it since it was opened.")
            header.revision = revision
            for kind in {edit.kind for edit in change.edits}:
                edits = [edit for edit in change.edits if edit.kind == kind]
                _put(session, kind, [edit.after for edit in edits if edit.after], result)
                if gone := [{"gone": edit.id} for edit in edits if not edit.after]:
                    row = row_type(kind)
                    session.connection().execute(delete(row).where(col(row.id) == bindparam("gone")), gone)
        self._revision = revision

    def copy_to(self, path: Path) -> None:
        with (
            replacing(path) as scratch,
            _explaining(f"Cannot write {path}"),
            closing(self._connect()) as source,
        ):
            source.execute("VACUUM INTO ?", (str(scratch),))

    def _connect(self) -> sqlite3.Connection:
        # mode=rw: a file that has vanished must be an error, not a new empty database.
        connection = sqlite3.connect(
            f"{self.path.as_uri()}?mode=rw",
            uri=True,
            isolation_level=None,
            timeout=_SECONDS_TO_WAIT_FOR_A_LOCK,
        )
        try:
            # The journal stays in the default DELETE mode: with WAL, a copy of this file alone lacks rows.
            connection.execute("PRAGMA synchronous = FULL")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def _transaction(self, failure: str) -> Iterator[Session]:
        with _explaining(failure), Session(self._engine) as session, session.begin():
            yield session


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        raise FileError(f"{failure}: {_CAUSES.get(primary_code, cause)}.") from error


def _header(session: Session, failure: str) -> Header:
    pragma = session.connection().exec_driver_sql
    if pragma("PRAGMA application_id").scalar() != APPLICATION_ID:
        raise FileError(f"{failure}: {_CAUSES[sqlite3.SQLITE_NOTADB]}.")
    if pragma("PRAGMA user_version").scalar_one() > FILE_FORMAT:
        raise FileError(f"{failure}: it was saved by a newer Armoury. Update Armoury to open it.")
    header = session.exec(select(Header)).first()
    if not header:
        raise FileError(f"{failure}: {_CAUSES[sqlite3.SQLITE_CORRUPT]}.")
    return header


def _read(session: Session, system_id: str) -> Campaign:
    system = rule_system(system_id)
    records: dict[str, dict[str, Record]] = {kind: {} for kind in system.record_types}
    positions = {}
    for kind, record_type in system.record_types.items():
        row = row_type(kind)
        query = select(row.id, row.position, row.name, row.fields).order_by(col(row.position))
        for id_, position, name, fields in session.exec(query):
            try:
                data = {**json.loads(fields), "id": id_, "name": name}
            except (ValueError, TypeError):
                raise InputError(f"{record_type.called(name)} cannot be read.") from None
            records[kind][id_] = record_type.read(data, record_type.called(name))
            positions[kind, id_] = position
    if not records[Settings.kind]:
        raise InputError("Its name and house rules are missing.")
    campaign = Campaign(system, records, positions)
    campaign.check_references()
    return campaign


def _put(session: Session, kind: str, records: Iterable[Record], campaign: Campaign) -> None:
    rows = [
        {
            "id": record.id,
            "position": campaign.positions[kind, record.id],
            "name": record.name,
            "fields": record.model_dump_json(by_alias=True, exclude={"id", "name"}),
        }
        for record in records
    ]
    if rows:
        session.connection().execute(insert(row_type(kind)).prefix_with("OR REPLACE"), rows)
