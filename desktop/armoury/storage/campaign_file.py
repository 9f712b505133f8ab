"""A campaign in one SQLite file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import FileError, InputError
from armoury.core.records import new_id
from armoury.storage.database import DAMAGED, copy_into, transaction
from armoury.storage.migrations import FIRST_FORMAT, current_format, format_of, migrate
from armoury.storage.reading import read_campaign
from armoury.storage.rollback import (
    journal_of,
    mark_of_write,
    recover,
    require_room_for_journal,
    take_back_failed_write,
    warning_about_journal,
)
from armoury.storage.signature import APPLICATION_ID, has_signature
from armoury.storage.whole_file import replacing
from armoury.systems import GAMES

if TYPE_CHECKING:
    from armoury.storage.writing import Writer


class ChangedElsewhereError(FileError):
    """The file holds a campaign, but not the one that was last read from it or written to it."""


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.is_outdated = False
        """The file is of an older format. Reading leaves it so, and the first write migrates it."""
        self._revision = ""

    @staticmethod
    def create(path: Path, campaign: Campaign, *, overwrite: bool = False) -> None:
        if not overwrite and os.path.lexists(path):
            raise FileError(f"{path} already exists. Choose another name.")
        with replacing(path) as scratch:
            require_room_for_journal(path)
            with writer_type().open(scratch, f"Cannot write {path}") as writer:
                writer.connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                writer.connection.execute(f"PRAGMA user_version = {current_format()}")
                writer.create(campaign)
        with suppress(OSError):  # The file that was here needed its journal until now.
            journal_of(path).unlink()

    def load(self) -> Campaign:
        failure = f"Cannot open {self.path}"
        with self._reading(failure) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise FileError(f"{failure}: {DAMAGED}.")
            self.is_outdated = format_of(connection) < current_format()
            if not self.is_outdated:
                return self._load(connection, failure)
        with TemporaryDirectory() as folder:
            copy = Path(folder, "migrated.armoury")
            self.copy_to(copy)
            with transaction(copy, failure, writing=True) as connection:
                migrate(connection)
                return self._load(connection, failure)

    def write(self, change: Change, result: Campaign) -> None:
        """Store all of `change` or none of it. `result` is the campaign with the change made."""
        failure = f"Cannot save to {self.path}"
        self._require_campaign(failure)
        try:
            with writer_type().open(self.path, failure) as writer:
                _check_format(writer.connection, failure)
                migrate(writer.connection)
                self._require_unchanged(writer.connection, failure)
                # The revision changes first, so that every journal shows which one its write began from.
                writer.set_revision(revision := new_id())
                writer.set_revision(revision := revision + mark_of_write(self.path))
                writer.make(change, result)
        except FileError as error:
            # SQLite leaves this to whoever opens the file next, and until then a copy of it is damaged.
            if not take_back_failed_write(self.path):
                raise FileError(f"{error} {warning_about_journal(self.path)}") from error
            raise
        self._revision, self.is_outdated = revision, False

    def check(self) -> None:
        """Raise unless the file is as it was when last read or written."""
        failure = f"Cannot save to {self.path}"
        with self._reading(failure) as connection:
            self._require_unchanged(connection, failure)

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
            copy_into(self.path, scratch, f"Cannot write {path}")

    def _load(self, connection: Connection, failure: str) -> Campaign:
        system_id, revision = _header(connection, failure)
        if system_id not in GAMES:
            raise FileError(
                f"{failure}: it is for a game that this Armoury lacks. Update Armoury to open it."
            )
        try:
            campaign = read_campaign(connection, system_id)
        except InputError as error:
            raise FileError(f"{failure}: {DAMAGED}.\n{str(error).splitlines()[0]}") from error
        self._revision = revision
        return campaign

    def _require_unchanged(self, connection: Connection, failure: str) -> None:
        if _header(connection, failure)[1] != self._revision:
            raise ChangedElsewhereError(f"{failure}: another window or program has changed or replaced it.")

    @contextmanager
    def _reading(self, failure: str) -> Iterator[Connection]:
        self._require_campaign(failure)
        with transaction(self.path, failure) as connection:
            _check_format(connection, failure)
            yield connection

    def _require_campaign(self, failure: str) -> None:
        """Refuse what is not a campaign file, before SQLite touches it. Undo any write that was cut off."""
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


def writer_type() -> "type[Writer]":
    """Imported when first wanted, since SQLModel would add about a third to a start."""
    from armoury.storage.writing import Writer

    return Writer


def _check_format(connection: Connection, failure: str) -> None:
    number = format_of(connection)
    if number > current_format():
        raise FileError(f"{failure}: it was saved by a newer Armoury. Update Armoury to open it.")
    if number < FIRST_FORMAT:
        raise FileError(f"{failure}: {DAMAGED}.")


def _header(connection: Connection, failure: str) -> tuple[str, str]:
    """The game's id, and the revision."""
    header: tuple[str, str] | None = connection.execute("SELECT system, revision FROM header").fetchone()
    if not header:
        raise FileError(f"{failure}: {DAMAGED}.")
    return header
