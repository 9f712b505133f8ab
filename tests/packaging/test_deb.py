import configparser
import hashlib
import os
import shutil
import subprocess
import tarfile
from io import BytesIO
from xml.etree import ElementTree

import pytest

import deb
from contents import HERE
from notices import FILE_NAME
from system_libraries import SetupError

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs Debian's dpkg-dev")


def stand_in(parent):
    folder = parent / "frozen"
    (folder / "_internal").mkdir(parents=True)
    shutil.copy("/bin/true", folder / "armoury")
    (folder / FILE_NAME).write_text("Notices")
    (folder / "_internal/data").write_bytes(bytes(300 * 1024))
    (folder / "_internal/link").symlink_to("data")
    return folder


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    parent = tmp_path_factory.mktemp("a deb")
    umask = os.umask(0o077)
    try:
        return deb.build(stand_in(parent), "1.2.3", parent)
    finally:
        os.umask(umask)


@pytest.fixture(scope="module")
def root(package):
    subprocess.run(["dpkg-deb", "--raw-extract", package, package.parent / "root"], check=True)
    return package.parent / "root"


def test_the_control_file_describes_what_is_inside(package, root):
    lines = (root / "DEBIAN/control").read_text().splitlines()
    fields = dict(line.split(": ", 1) for line in lines if not line.startswith(" "))
    assert package.name == f"armoury_1.2.3_{fields['Architecture']}.deb"
    assert fields["Version"] == "1.2.3"
    assert fields["Depends"].startswith("libc6 (>= ")
    assert 300 < int(fields["Installed-Size"]) < 600


def test_root_owns_everything_and_everyone_can_read_it(package):
    with tarfile.open(
        fileobj=BytesIO(subprocess.check_output(["dpkg-deb", "--fsys-tarfile", package]))
    ) as tar:
        members = tar.getmembers()
    assert {(each.uid, each.gid) for each in members} == {(0, 0)}
    assert {each.mode for each in members if each.isdir()} == {0o755}
    unusual = {each.name: each.mode for each in members if each.isfile() and each.mode != 0o644}
    assert unusual == {"./usr/lib/armoury/armoury": 0o755}


def test_every_file_has_its_checksum(root):
    listed = {line[34:]: line[:32] for line in (root / "DEBIAN/md5sums").read_text().splitlines()}
    files = [each for each in (root / "usr").rglob("*") if each.is_file() and not each.is_symlink()]
    assert listed == {
        str(each.relative_to(root)): hashlib.md5(each.read_bytes()).hexdigest() for each in files
    }
    assert (root / "usr/lib/armoury/_internal/link").is_symlink()


def test_the_desktop_entry_leads_to_the_program_its_icon_and_its_file_type(root):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(root / "usr/share/applications/armoury.desktop")
    entry = parser["Desktop Entry"]
    assert (root / "usr/bin" / entry["Exec"].split()[0]).samefile(root / "usr/lib/armoury/armoury")
    assert (root / f"usr/share/icons/hicolor/48x48/apps/{entry['Icon']}.png").read_bytes()[1:4] == b"PNG"
    (file_type,) = ElementTree.parse(root / "usr/share/mime/packages/armoury.xml").getroot()
    assert entry["MimeType"] == f"{file_type.get('type')};"


def test_the_notices_are_with_the_documentation(root):
    assert (root / "usr/share/doc/armoury" / FILE_NAME).read_text() == "Notices"


def test_the_file_type_matches_a_real_campaign(armoury, tmp_path):
    armoury("new", tmp_path / "x.armoury", "--system", "orkworld")
    content = (tmp_path / "x.armoury").read_bytes()
    matches = ElementTree.parse(HERE / "linux/armoury.xml").findall(".//{*}match")
    assert [content.find(each.get("value").encode()) for each in matches] == [0, 68]
    assert [each.get("offset") for each in matches] == ["0", "68"]


def test_a_library_that_cannot_be_found_stops_the_build(tmp_path):
    folder = stand_in(tmp_path)
    program = folder / "armoury"
    program.write_bytes(program.read_bytes().replace(b"libc.so.6", b"libQ.so.6"))
    with pytest.raises(SetupError, match=r"(?s)libQ\.so\.6.*install the package"):
        deb.build(folder, "1.2.3", tmp_path)
    assert not list(tmp_path.glob("*.deb"))
