"""Transactions on one SQLite file, with its failures put into words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import NullPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from armoury.core.errors import FileError

DAMAGED = "the file is damaged"
_SECONDS_TO_WAIT_FOR_A_LOCK = 2
_CAUSES = {
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full, faulty or no longer connected",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_BUSY: "another program is using it",
    sqlite3.SQLITE_CANTOPEN: "the file is missing, or it or its folder is read-only",
}


class Database:
    """The file is open only during a read or a write, so users can copy, sync or move it at any time."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)

    @contextmanager
    def transaction(self, failure: str, *, writing: bool = False) -> Iterator[Session]:
        """`failure` starts the message of any `FileError`."""
        with _explaining(failure), Session(self._engine) as session, session.begin():
            # Python's sqlite3 would begin only before a row changes, leaving reads and DDL outside.
            session.connection().exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield session

    def copy_into(self, empty_file: Path, failure: str) -> None:
        with _explaining(failure), closing(self._connect()) as source:
            source.execute("VACUUM INTO ?", (str(empty_file),))

    def _connect(self) -> sqlite3.Connection:
        # mode=rw: a file that has vanished must be an error, not a new empty database.
        connection = sqlite3.connect(
            f"{self._path.as_uri()}?mode=rw",
            uri=True,
            isolation_level=None,
            timeout=_SECONDS_TO_WAIT_FOR_A_LOCK,
        )
        try:
            # The journal stays in the default DELETE mode: with WAL, a copy of this file alone lacks rows.
            connection.execute("PRAGMA synchronous = FULL")
        except BaseException:
            connection.close()
            raise
        return connection


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, UnicodeDecodeError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        raise FileError(f"{failure}: {_CAUSES.get(primary_code, f'{DAMAGED} ({cause})')}.") from error
