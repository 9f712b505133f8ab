"""Copies of a campaign, kept in a folder beside it."""

from datetime import datetime
from itertools import count
from pathlib import Path

from armoury.core.errors import FileError
from armoury.storage.campaign_file import CampaignFile


def back_up(file: CampaignFile, now: datetime) -> Path:
    folder = file.path.with_name(f"{file.path.name}.backups")
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise FileError(f"Cannot make the backup folder {folder}: {error.strerror}.") from error
    stamp = f"{now:%Y-%m-%d %H.%M.%S}"
    names = (f"{stamp} ({number}).armoury" if number > 1 else f"{stamp}.armoury" for number in count(1))
    backup = next(folder / name for name in names if not (folder / name).exists())
    file.copy_to(backup)
    return backup
