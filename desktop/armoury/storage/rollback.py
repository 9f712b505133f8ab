"""What to do with the `-journal` file that an interrupted write leaves beside a campaign.

The journal holds the pages that the write was replacing. SQLite plays it into whatever file has the
campaign's name, so it would wreck a backup that has been copied there since. Call `recover` before SQLite
sees the file. The layouts of both files are in SQLite's "Database File Format".
"""

import errno
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import NamedTuple

from armoury.core.errors import FileError
from armoury.storage.backups import backup_folder
from armoury.storage.database import DAMAGED, connect, explaining, primary_code
from armoury.storage.whole_file import replacing

_HEADER_LENGTH = 100
_CHANGE_COUNT_AT, _PAGE_COUNT_AT = slice(24, 28), slice(28, 32)
"""In a database's header."""
_NONCE_AT, _EARLIER_PAGE_COUNT_AT = slice(12, 16), slice(16, 20)
"""In a journal's header. The nonce is a random number, new for each write."""
_MARK = "-"
_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, 0)


class _Version(NamedTuple):
    """What tells one undamaged state of a campaign file from another."""

    revision: str
    header: bytes

    @property
    def change_count(self) -> int:
        return int.from_bytes(self.header[_CHANGE_COUNT_AT])


def journal_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}-journal")


def require_room_for_journal(path: Path) -> None:
    """Tries a name as long as the journal's, since Windows reports one that is too long only as missing."""
    trial = Path(f"{os.path.realpath(path)}-{token_hex(4)[1:]}")
    try:
        trial.touch(exist_ok=False)
    except OSError as error:
        if error.errno not in (errno.ENAMETOOLONG, errno.ENOENT, errno.EINVAL):
            raise
        raise FileError(f"Cannot write {path}: its name is too long. Choose a shorter name.") from error
    trial.unlink()


def mark_of_write(path: Path) -> str:
    """The ending for the revision that is being written, which ties it to this write's journal.

    Call it once the write has changed something, since there is no journal before that.
    """
    try:
        return _mark(_header_of(journal_of(path)))
    except FileNotFoundError:  # Where the disk itself makes writes atomic, SQLite needs none.
        return ""


def take_back_failed_write(path: Path) -> bool:
    """Roll back the write that this program has just failed to make. False if the journal is still needed."""
    if _is_waiting_to_be_played(path):
        with suppress(sqlite3.Error):
            _play(path)
    return not _is_waiting_to_be_played(path)


def warning_about_journal(path: Path) -> str:
    return (
        f"A write to it was interrupted, and {journal_of(path)} is needed to take that back. "
        "Keep the two files together, and do not copy the campaign alone until it has opened again."
    )


def recover(path: Path, failure: str) -> None:
    """Play a leftover journal if it is this file's, and otherwise remove it. Copies of both are kept first.

    `failure` starts the message of any `FileError`.
    """
    if not _is_waiting_to_be_played(path):
        return
    journal = journal_of(path)
    try:
        with explaining(failure):
            header = _header_of(journal)
            found, earlier = _version(path, "immutable=1"), _after_trial_rollback(path)
            if not (found or earlier):
                raise FileError(f"{failure}: {DAMAGED}.")
            _keep_copies(path, header)
            if _header_of(journal) != header:
                return  # Another program has recovered it meanwhile, and is writing.
            if earlier and (not found or _is_same_write(header, earlier, found)):
                _play(path)
            else:
                journal.unlink()
    except (OSError, FileError) as error:
        if _is_waiting_to_be_played(path):  # Or else another program has recovered it meanwhile.
            cause = f"{failure}: {error.strerror}." if isinstance(error, OSError) else error
            raise FileError(f"{cause} {warning_about_journal(path)}") from error


def _is_same_write(journal_header: bytes, earlier: _Version, found: _Version) -> bool:
    """Whether the file as `found` is a stage of the journal's write, which began from `earlier`.

    Being undamaged does not settle it: half of an import can be a perfectly good database.
    """
    if found.revision.endswith(_mark(journal_header)):
        return True
    if earlier.header[_PAGE_COUNT_AT] != journal_header[_EARLIER_PAGE_COUNT_AT]:
        return False
    is_one_write_on = found.change_count == earlier.change_count + 1
    if found.revision == earlier.revision:
        # A backup has the revision of its original, but its pages are arranged afresh, under a new header.
        return is_one_write_on or found.header == earlier.header
    # Armoury's first release did not mark its revisions.
    return is_one_write_on and _MARK not in found.revision


def _is_waiting_to_be_played(path: Path) -> bool:
    """False of a journal that a running program is using, or whose write never reached the file."""
    if not os.path.lexists(journal_of(path)):
        return False
    try:
        _play(path, "mode=ro")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK
    return False


def _play(path: Path, access: str = "mode=rw") -> None:
    """SQLite rolls back by itself, before it reads anything."""
    with closing(connect(path, access)) as connection:
        connection.execute("PRAGMA schema_version")


def _after_trial_rollback(path: Path) -> _Version | None:
    with TemporaryDirectory() as folder:
        copy = Path(folder, "trial")
        shutil.copyfile(path, copy)
        shutil.copyfile(journal_of(path), journal_of(copy))
        return _version(copy, "mode=rw")


def _version(path: Path, access: str) -> _Version | None:
    """None if the file is damaged. With `immutable=1` for `access`, SQLite ignores any journal."""
    try:
        with closing(connect(path, access)) as connection:
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return None
            row = connection.execute("SELECT revision FROM header").fetchone()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if primary_code(error) in _SIGNS_OF_DAMAGE:
            return None
        raise
    return _Version(str(row[0]), _header_of(path)) if row else None


def _keep_copies(path: Path, journal_header: bytes) -> None:
    """Beside the backups. A second attempt at one recovery leaves the first attempt's copies as they are."""
    journal = journal_of(path)
    written = datetime.fromtimestamp(journal.stat().st_mtime)
    folder = backup_folder(path) / f"{written:%Y-%m-%d %H.%M.%S} interrupted write{_mark(journal_header)}"
    folder.mkdir(parents=True, exist_ok=True)
    for original, name in ((path, "campaign"), (journal, "campaign-journal")):
        if not (folder / name).exists():
            with replacing(folder / name) as scratch:
                shutil.copyfile(original, scratch)


def _mark(journal_header: bytes) -> str:
    return _MARK + journal_header[_NONCE_AT].hex()


def _header_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEADER_LENGTH)
