"""What the window remembers between runs. None of it is campaign data, so a bad value is just forgotten."""

import hashlib
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QWidget

from armoury.campaign.groups import Group, Who
from armoury.ui.theme import Scheme
from armoury.ui.zoom import USUAL_ZOOM, ZOOMS

_MOST_RECENT = 10


class Place:
    """Where the user was in one campaign."""

    def __init__(self, settings: QSettings, prefix: str) -> None:
        self._settings = settings
        self._prefix = prefix

    @property
    def everywhere(self) -> "Place":
        """For a choice that belongs to this computer, whatever the campaign."""
        return Place(self._settings, "window")

    def remember(self, key: str, *words: str) -> None:
        self._settings.setValue(f"{self._prefix}/{key}", list(words))

    def words(self, key: str) -> list[str]:
        # An INI file gives a list of one back as its only item.
        value = self._settings.value(f"{self._prefix}/{key}")
        return [str(each) for each in value] if isinstance(value, list) else [str(value)] if value else []

    def word(self, key: str) -> str:
        return next(iter(self.words(key)), "")

    def remember_lengths(self, key: str, lengths: Iterable[int]) -> None:
        self.remember(key, *map(str, lengths))

    def lengths(self, key: str, defaults: Sequence[int]) -> Sequence[int]:
        found = [int(each) for each in self.words(key) if re.fullmatch("[1-9][0-9]{0,3}", each)]
        return found if len(found) == len(defaults) else defaults

    def remember_geometry(self, key: str, window: QWidget) -> None:
        self._settings.setValue(f"{self._prefix}/{key}", window.saveGeometry())

    def restore_geometry(self, key: str, window: QWidget) -> bool:
        value = self._settings.value(f"{self._prefix}/{key}")
        return isinstance(value, QByteArray) and window.restoreGeometry(value)

    def remember_group(self, key: str, group: Group) -> None:
        self.remember(key, group.who.name, *group.keys)

    def group(self, key: str, default: Group) -> Group:
        who, *keys = self.words(key) or [""]
        if who not in Who.__members__ or (Who[who] is Who.TAGGED and not keys):
            return default
        return Group(Who[who], tuple(keys))


class Preferences:
    def __init__(self, path: Path) -> None:
        self._settings = QSettings(str(path), QSettings.Format.IniFormat)
        self.general = Place(self._settings, "window")

    def place_in(self, campaign: Path) -> Place:
        return Place(self._settings, f"campaign-{hashlib.sha256(bytes(campaign)).hexdigest()[:16]}")

    @property
    def recent(self) -> list[Path]:
        """Latest first."""
        return [Path(each) for each in self.general.words("recent") if _could_be_a_path(each)]

    def note_opened(self, path: Path) -> None:
        paths = [path, *(each for each in self.recent if each != path)][:_MOST_RECENT]
        self.general.remember("recent", *map(str, paths))

    @property
    def scheme(self) -> Scheme:
        return Scheme.__members__.get(self.general.word("theme"), Scheme.SYSTEM)

    @scheme.setter
    def scheme(self, scheme: Scheme) -> None:
        self.general.remember("theme", scheme.name)

    @property
    def zoom(self) -> int:
        return next((each for each in ZOOMS if str(each) == self.general.word("zoom")), USUAL_ZOOM)

    @zoom.setter
    def zoom(self, zoom: int) -> None:
        self.general.remember("zoom", str(zoom))

    def save(self) -> None:
        self._settings.sync()


def _could_be_a_path(text: str) -> bool:
    try:
        return bool(text) and b"\0" not in os.fsencode(text)
    except UnicodeError:
        return False
