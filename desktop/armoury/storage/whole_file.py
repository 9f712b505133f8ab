"""Writing a file so that it is either complete or untouched."""

import errno
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from armoury.core.errors import FileError
from armoury.core.records import new_id

_SCRATCH = re.compile(r"\.armoury-[0-9a-f]{16}\.tmp(-journal)?")
_SECONDS_UNTIL_ABANDONED = 3600
"""A newer scratch file may be one that another program, or another computer, is still writing."""


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield an empty scratch file, which takes the place of `path` if the block succeeds."""
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".armoury-{new_id()}.tmp"
    try:
        if not target.parent.is_dir():
            raise FileError(f"Cannot write {path}: there is no folder {target.parent}.")
        if target.exists() and not target.is_file():
            raise FileError(f"Cannot write {path}: it is a folder or a device. Give the name of a file.")
        clear_abandoned(target.parent)
        scratch.touch(exist_ok=False)
        yield scratch
        with scratch.open("rb+") as written:
            _flush(written.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
        _put_in_place(scratch, target, f"Cannot write {path}")
        _flush_folder(target.parent)
    except OSError as error:
        advice = " Choose a shorter name." if error.errno == errno.ENAMETOOLONG else ""
        raise FileError(f"Cannot write {path}: {error.strerror}.{advice}") from error
    finally:
        _remove(scratch)
        _remove(Path(f"{scratch}-journal"))


def is_same_file(one: Path, other: Path) -> bool:
    """False if either is missing, or has a name that no file could have."""
    try:
        return one.samefile(other)
    except OSError:
        return False


def clear_abandoned(folder: Path) -> None:
    """Remove the scratch files that a program left there when it was killed."""
    with suppress(OSError):
        for each in folder.iterdir():
            if (
                _SCRATCH.fullmatch(each.name)
                and time.time() - each.lstat().st_mtime > _SECONDS_UNTIL_ABANDONED
            ):
                _remove(each)


def _put_in_place(scratch: Path, target: Path, failure: str) -> None:
    """Windows, and a folder that it shares, will not replace a file that is open or read-only."""
    try:
        scratch.replace(target)
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EBUSY):
            raise
        if target.exists() and not target.stat().st_mode & stat.S_IWRITE:
            raise FileError(f"{failure}: it is read-only. Choose another name.") from error
        raise FileError(
            f"{failure}: it seems to be open. Close it in the other program, or choose another name."
        ) from error


def _remove(scratch: Path) -> None:
    with suppress(OSError):
        if sys.platform == "win32":  # Where a read-only file cannot be deleted.
            scratch.chmod(stat.S_IWRITE)
        scratch.unlink()


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # Where fsync stops at the drive's own cache.
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _flush_folder(folder: Path) -> None:
    """Make a new name survive a power cut. Windows has no need, and no way."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
