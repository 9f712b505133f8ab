"""Writing a file so that it is either complete or untouched."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from armoury.core.errors import FileError
from armoury.core.records import new_id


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
        scratch.touch(exist_ok=False)
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
        _flush_folder(target.parent)
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def _flush_folder(folder: Path) -> None:
    """Make a new name survive a power cut. Windows has no need, and no way."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
