"""What the window remembers between runs. None of it is campaign data, so a bad value is just forgotten."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from armoury.campaign.groups import Group, Who
from armoury.ui.theme import Scheme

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
        self._general = Place(self._settings, "window")

    def place_in(self, campaign: Path) -> Place:
        return Place(self._settings, f"campaign-{hashlib.sha256(bytes(campaign)).hexdigest()[:16]}")

    @property
    def recent(self) -> list[Path]:
        """Latest first."""
        return [Path(each) for each in self._general.words("recent")]

    def note_opened(self, path: Path) -> None:
        paths = [path, *(each for each in self.recent if each != path)][:_MOST_RECENT]
        self._general.remember("recent", *map(str, paths))

    @property
    def scheme(self) -> Scheme:
        return Scheme.__members__.get(self._general.word("theme"), Scheme.SYSTEM)

    @scheme.setter
    def scheme(self, scheme: Scheme) -> None:
        self._general.remember("theme", scheme.name)

    @property
    def geometry(self) -> QByteArray:
        value = self._settings.value("window/geometry")
        return value if isinstance(value, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._settings.setValue("window/geometry", geometry)

    def save(self) -> None:
        self._settings.sync()
