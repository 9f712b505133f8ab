"""The steps that bring an older campaign file up to date.

Add one whenever a release would store something that the one before could misread, and then freeze a file
of the new format with `python -m tests.storage.freeze`. A step is plain SQL, since the records change.
"""

from collections.abc import Callable

from sqlalchemy import Connection

FIRST_FORMAT = 1
MIGRATIONS: dict[int, Callable[[Connection], None]] = {}
"""Each step, under the number of the format that it makes from the one before."""


def current_format() -> int:
    return max(MIGRATIONS, default=FIRST_FORMAT)


def format_of(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def migrate(connection: Connection) -> None:
    """Call inside a transaction, so that a file is either wholly migrated or untouched."""
    for number in range(format_of(connection) + 1, current_format() + 1):
        MIGRATIONS[number](connection)
        connection.exec_driver_sql(f"PRAGMA user_version = {number}")
