"""Colours, type and sizes. The window rebuilds its panels when these change."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

import resources

TEXT_PIXELS = 13
CONTROL_PIXELS = 30
OWN_FONTS = (
    "QAbstractItemView",
    "QHeaderView",
    "QListView",
    "QMenu",
    "QMenuBar",
    "QMessageBox",
    "QStatusBar",
    "QTipLabel",
)
"""Windows and macOS give these classes fonts of their own, unless they are named."""


@dataclass(frozen=True)
class Colours:
    """`suits` is in the order of `calc.cards.card.SUITS`; `series` tells up to ten players or lines apart."""

    name: str
    window: str
    surface: str
    sunken: str
    border: str
    outline: str
    text: str
    muted: str
    accent: str
    on_accent: str
    tint: str
    good: str
    warning: str
    bad: str
    bad_tint: str
    suits: tuple[str, ...]
    series: tuple[str, ...]


LIGHT = Colours(
    name="light",
    window="#eef0f3",
    surface="#ffffff",
    sunken="#f4f6f8",
    border="#dde1e7",
    outline="#858f9d",
    text="#1a202a",
    muted="#5a6574",
    accent="#2159c4",
    on_accent="#ffffff",
    tint="#e5edfc",
    good="#12784f",
    warning="#9a5b00",
    bad="#bd2b2b",
    bad_tint="#fdeeee",
    suits=("#1a202a", "#cf2331", "#1763d1", "#13803d"),
    series=(
        "#2f6bdb",
        "#e07b1a",
        "#16946a",
        "#b04fc4",
        "#d6455d",
        "#1594ad",
        "#8a7a12",
        "#6b5ce0",
        "#9c5f3c",
        "#64748b",
    ),
)
DARK = Colours(
    name="dark",
    window="#14171c",
    surface="#1e232b",
    sunken="#272d37",
    border="#333b47",
    outline="#737f91",
    text="#e8ebf0",
    muted="#a0aab8",
    accent="#7fabff",
    on_accent="#0e1726",
    tint="#263754",
    good="#58cf9a",
    warning="#f0b552",
    bad="#ff8a85",
    bad_tint="#3d2428",
    suits=("#e8ebf0", "#ff7a80", "#74b0ff", "#5bd18a"),
    series=(
        "#6ea0ff",
        "#f5a352",
        "#4cc79b",
        "#d38be3",
        "#f57d90",
        "#52c3d9",
        "#cdbb4e",
        "#a398ff",
        "#cf9674",
        "#9aa8bc",
    ),
)

_colours = LIGHT
_scale = 1.0


def colours() -> Colours:
    return _colours


def group_colour(group: str) -> str:
    return {"chance": _colours.accent, "poker": _colours.good, "betting": _colours.warning}[group]


def px(pixels: float) -> int:
    """A length that grows with the text size."""
    return round(pixels * _scale)


def font(scale: float = 1.0, bold: bool = False) -> QFont:
    """It is shared, so copy it before changing it."""
    return _font(px(TEXT_PIXELS * scale), bold)


def faded(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def apply(app: QApplication, dark: bool, scale: float) -> None:
    global _colours, _scale
    _colours, _scale = DARK if dark else LIGHT, scale
    if app.style().name() != "fusion":
        app.setStyle("Fusion")
    app.setFont(font())
    app.setPalette(_palette(_colours))
    for kind in OWN_FONTS:
        app.setFont(font(), kind)  # type: ignore[arg-type]


def style_sheet() -> str:
    """For the window. Were it the application's, a widget would be restyled each time that its holder is placed."""
    sizes = {"inner": px(CONTROL_PIXELS) - 2, "pad": px(8), "wide": px(12), "box": px(15), "arrow": px(22)}
    sizes |= {
        "card": px(84),
        "search": px(42),
        "listed": px(25),
        "ringed": sizes["inner"] - 2,
        "ringed_pad": sizes["wide"] - 1,
    }
    sheet = Template((resources.FOLDER / "window.qss").read_text(encoding="utf-8"))
    return sheet.substitute(asdict(_colours), icons=(resources.FOLDER / "icons").as_posix(), **sizes)


@cache
def _font(pixels: int, bold: bool) -> QFont:
    made = QFont(_family())
    made.setPixelSize(pixels)
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


@cache
def _family() -> str:
    # One bundled typeface, so that a layout that fits here fits on every system. It is Inter 3.19 with its digits
    # of equal width as the default, and without the ligatures that would redraw typed text such as `2x3`.
    for file in (resources.FOLDER / "fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(file))
    return "Oddsmith Sans"


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.window))
    for colour, roles in (
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.surface, (role.Base, role.ToolTipBase)),
        (chosen.sunken, (role.AlternateBase,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Link, role.Accent)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.outline))
    return palette
