"""Putting records into a campaign file's tables."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Self, cast

from sqlalchemy import Engine, Insert, NullPool, bindparam
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine, delete, insert, update

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.records import Record, new_id
from armoury.storage.database import connect, explaining
from armoury.storage.tables import Header, table_for, table_of

_SET_REVISION = update(table_of(Header))


class Writer:
    """One transaction, which is stored whole or not at all."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.connection = cast(sqlite3.Connection, session.connection().connection.driver_connection)

    @classmethod
    @contextmanager
    def open(cls, path: Path, failure: str) -> Iterator[Self]:
        """`failure` starts the message of any `FileError`."""
        with explaining(failure), _as_sqlite_errors(), Session(_engine(path)) as session, session.begin():
            writer = cls(session)
            # Python's sqlite3 would begin only before a row changes, leaving reads and DDL outside.
            writer.connection.execute("BEGIN IMMEDIATE")
            yield writer

    def create(self, campaign: Campaign) -> None:
        """Make and fill the tables of an empty file."""
        table_of(Header).create(self._session.connection())
        self._session.add(Header(system=campaign.system.id, revision=new_id()))
        for kind, records in campaign.records.items():
            table_for(kind).create(self._session.connection())
            self._put(kind, records.values(), campaign)

    def set_revision(self, revision: str) -> None:
        self._session.connection().execute(_SET_REVISION, {"revision": revision})

    def make(self, change: Change, result: Campaign) -> None:
        """`result` is the campaign with the change made."""
        for kind in {edit.kind for edit in change.edits}:
            edits = [edit for edit in change.edits if edit.kind == kind]
            self._put(kind, [edit.after for edit in edits if edit.after], result)
            if gone := [{"gone": edit.id} for edit in edits if not edit.after]:
                table = table_for(kind)
                self._session.connection().execute(delete(table).where(table.c.id == bindparam("gone")), gone)

    def _put(self, kind: str, records: Iterable[Record], campaign: Campaign) -> None:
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
            self._session.connection().execute(_putting(kind), rows)


@cache
def _putting(kind: str) -> Insert:
    return insert(table_for(kind)).prefix_with("OR REPLACE")


@lru_cache(maxsize=4)
def _engine(path: Path) -> Engine:
    """It keeps compiled statements, but no connection."""
    return create_engine("sqlite://", creator=lambda: connect(path), poolclass=NullPool)


@contextmanager
def _as_sqlite_errors() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise error.orig or error from None
