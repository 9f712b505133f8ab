"""The zip for Windows, which someone without Python can unpack and double-click."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from contents import HERE

_READ_ME = HERE / "windows" / "Read Me.txt"


def build(folder: Path, version: str, destination: Path) -> Path:
    """Everything is inside one folder, so that unpacking it scatters nothing."""
    archive = destination / f"Armoury-{version}-windows.zip"
    with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as made:
        made.write(_READ_ME, f"Armoury/{_READ_ME.name}")
        for file in sorted(folder.rglob("*")):
            made.write(file, "Armoury" / file.relative_to(folder))
    return archive
