"""Copies of a campaign, kept in a folder beside it and thinned as they age."""

import re
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from armoury.core.errors import FileError

_LATEST_KEPT = 10
_SUFFIX = ".backups"
_STAMP = "%Y-%m-%d %H.%M.%S"


class Occasion(StrEnum):
    OPENING = "on opening"
    IMPORT = "before an import"
    MIGRATION = "before an upgrade"
    RESTORE = "before a restore"
    CONFLICT = "before an outside change"


_NEVER_THINNED = (Occasion.MIGRATION, Occasion.CONFLICT)
"""The only copy in the older format, and perhaps the only copy of the edits that lost a conflict."""
_NAME = re.compile(rf"([-0-9]{{10}} [.0-9]{{8}}) ({'|'.join(Occasion)})(?: \(([0-9]+)\))?\.armoury")


class Backup(NamedTuple):
    made: datetime
    number: int
    """Its place among those made in the same second."""
    occasion: Occasion
    path: Path


def is_backup(path: Path) -> bool:
    return path.parent.suffix == _SUFFIX and bool(_NAME.fullmatch(path.name))


def backups_of(campaign: Path) -> list[Backup]:
    """Latest first. A file that the user has renamed or added is not one, so it is never thinned."""
    found = []
    with suppress(OSError):
        for path in backup_folder(campaign).iterdir():
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    made = datetime.strptime(name[1], _STAMP)
                    found.append(Backup(made, int(name[3] or 1), Occasion(name[2]), path))
    return sorted(found, reverse=True)


def back_up(campaign: Path, occasion: Occasion, now: datetime, write: Callable[[Path], None]) -> Path:
    """Have `write` make the backup, and then thin the older ones."""
    folder = backup_folder(campaign)
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise FileError(f"Cannot make the backup folder {folder}: {error.strerror}.") from error
    earlier = backups_of(campaign)
    number = 1 + max((each.number for each in earlier if each.made == now.replace(microsecond=0)), default=0)
    numbering = f" ({number})" if number > 1 else ""
    path = folder / f"{now:{_STAMP}} {occasion}{numbering}.armoury"
    write(path)
    ordinary = [each for each in earlier if each.occasion not in _NEVER_THINNED]
    for backup in _surplus(ordinary[_LATEST_KEPT - 1 :], now):
        with suppress(OSError):
            if not _has_been_edited(backup):
                backup.path.unlink()
    return path


def _has_been_edited(backup: Backup) -> bool:
    """Someone opened it and carried on there, so it is a campaign now."""
    return datetime.fromtimestamp(backup.path.stat().st_mtime) - backup.made > timedelta(minutes=1)


def _surplus(backups: Sequence[Backup], now: datetime) -> list[Backup]:
    """All but the first of each period, which holds the campaign as it was before that period's mistakes."""
    firsts = {_period(each.made, now): each for each in backups}
    return [each for each in backups if each not in firsts.values()]


def _period(made: datetime, now: datetime) -> Hashable:
    age = now - made
    if age < timedelta(days=1):
        return f"{made:%Y-%m-%d %H}"
    if age < timedelta(days=14):
        return made.date()
    return made.isocalendar()[:2] if age < timedelta(weeks=8) else f"{made:%Y-%m}"


def backup_folder(campaign: Path) -> Path:
    return campaign.with_name(campaign.name + _SUFFIX)
