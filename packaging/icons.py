"""Each system's icon file, from the one drawing."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer


def write_icons(drawing: Path, folder: Path) -> None:
    """Write oddsmith.png, .ico and .icns."""
    _rendered(drawing, 256).save(folder / "oddsmith.png")
    smaller = [_rendered(drawing, size) for size in (16, 24, 32, 48, 64, 128)]
    _rendered(drawing, 256).save(folder / "oddsmith.ico", append_images=smaller)
    # macOS expects a margin of about a tenth on each side.
    framed = Image.new("RGBA", (1024, 1024))
    framed.paste(_rendered(drawing, 824), (100, 100))
    framed.save(folder / "oddsmith.icns")


def _rendered(drawing: Path, size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(drawing)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
