"""The program's icon in each system's format, all drawn from the one SVG."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from contents import RESOURCES

SVG = RESOURCES / "icons" / "armoury.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


# Qt's own writers put only one size in a file. Both formats are just a list of PNGs.
def ico() -> bytes:
    directory, pictures = struct.pack("<HHH", 0, 1, len(SIZES)), b""
    start = len(directory) + 16 * len(SIZES)
    for size in SIZES:
        picture, side = png(size), size % 256
        directory += struct.pack("<BBxxHHII", side, side, 1, 32, len(picture), start + len(pictures))
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in _ICNS_SIZES.items()))
