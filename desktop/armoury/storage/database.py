"""Transactions on one SQLite file, with its failures put into words."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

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
        self._engine = create_engine("sqlite://", creator=lambda: connect(self._path), poolclass=NullPool)

    @contextmanager
    def transaction(self, failure: str, *, writing: bool = False) -> Iterator[Session]:
        """`failure` starts the message of any `FileError`."""
        with explaining(failure), Session(self._engine) as session, session.begin():
            # Python's sqlite3 would begin only before a row changes, leaving reads and DDL outside.
            session.connection().exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield session

    def copy_into(self, empty_file: Path, failure: str) -> None:
        with explaining(failure), closing(connect(self._path)) as source:
            # Reading in a transaction keeps writers out. A plain copy is five times as quick as SQLite's own.
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master")
            shutil.copyfile(self._path, empty_file)


def connect(path: Path, access: str = "mode=rw") -> sqlite3.Connection:
    """`access` is a parameter of SQLite's URIs. Unlike SQLite's default, none of ours makes a new file."""
    connection = sqlite3.connect(
        f"{address_of(Path(os.path.realpath(path)))}?{access}",
        uri=True,
        isolation_level=None,
        timeout=_SECONDS_TO_WAIT_FOR_A_LOCK,
    )
    try:
        # The journal stays in the default DELETE mode: with WAL, a copy of this file alone lacks rows.
        # Deleting the journal is what commits a write, and only EXTRA makes that survive a power cut.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA synchronous = EXTRA")
    except BaseException:
        connection.close()
        raise
    return connection


def address_of(path: PurePath) -> str:
    """An absolute path as a URI. SQLite refuses the host name that `as_uri` makes of a Windows server."""
    spelt = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{spelt}" if spelt.startswith("/") else f"file:///{spelt}"


def primary_code(error: BaseException | None) -> int:
    """SQLite's result code without its detail, or 0 for an error that is not SQLite's own."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def explaining(failure: str) -> Iterator[None]:
    """Turns SQLite's errors into a `FileError` whose message starts with `failure`."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, UnicodeDecodeError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise FileError(f"{failure}: {_CAUSES.get(primary_code(cause), f'{DAMAGED} ({cause})')}.") from error
