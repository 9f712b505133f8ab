"""Transactions on one SQLite file, with its failures put into words.

The file is open only during a read or a write, so users can copy, sync or move it at any time.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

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


@contextmanager
def transaction(path: Path, failure: str, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """`failure` starts the message of any `FileError`."""
    with explaining(failure), closing(connect(path)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield connection


def copy_into(path: Path, empty_file: Path, failure: str) -> None:
    with transaction(path, failure) as source:
        # Reading in a transaction keeps writers out. A plain copy is five times as quick as SQLite's own.
        source.execute("SELECT count(*) FROM sqlite_master")
        shutil.copyfile(path, empty_file)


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
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise FileError(f"{failure}: {_CAUSES.get(primary_code(error), f'{DAMAGED} ({error})')}.") from error
