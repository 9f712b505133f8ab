"""PyInstaller's recipe. `python packaging/run.py build` draws the icons that it needs, then runs it."""

import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)

import contents
import notices
from armoury import __version__

WORK = Path(workpath).parent
IDENTIFIER = "invalid.armoury"

analysis = Analysis(
    [str(contents.HERE / "launcher.py")],
    pathex=[str(contents.SOURCE)],
    hiddenimports=[*contents.own_modules(), "anyascii._data"],
    excludes=contents.unwanted_modules(),
    datas=[(str(contents.RESOURCES), "armoury/resources"), *collect_data_files("anyascii")],
)
if sys.platform == "linux":
    # The system's own copies get its security fixes, and match its graphics drivers and themes.
    analysis.exclude_system_libraries()
binaries, datas = (
    [
        entry
        for entry in entries
        if not (contents.is_unused_qt(entry[0]) or contents.is_part_of_windows(entry[0]))
    ]
    for entries in (analysis.binaries, analysis.datas)
)

notices_file = WORK / notices.FILE_NAME
sources = [
    Path(source)
    for _, source, kind in (*analysis.pure, *binaries, *datas)
    if kind != "SYMLINK" and source not in (None, "-")
]
notices_file.write_text(notices.compose(sources), encoding="utf-8")

archive = PYZ(analysis.pure)


def program(name, **options):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    icon = str(WORK / "armoury.ico")
    programs = [program(contents.COMMAND, icon=icon), program(contents.WINDOW, icon=icon, console=False)]
else:
    programs = [program(contents.COMMAND, console=sys.platform != "darwin")]

folder = COLLECT(*programs, binaries, datas, name="armoury", upx=False)
shutil.copy(notices_file, folder.name)

if sys.platform == "darwin":
    campaign = f"{IDENTIFIER}.campaign"
    BUNDLE(
        folder,
        [(notices_file.name, str(notices_file), "DATA")],
        name="Armoury.app",
        icon=str(WORK / "armoury.icns"),
        bundle_identifier=IDENTIFIER,
        version=__version__,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Armoury campaign",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "armoury.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [campaign],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": campaign,
                    "UTTypeDescription": "Armoury campaign",
                    "UTTypeConformsTo": ["public.database", "public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["armoury"]},
                }
            ],
        },
    )
