"""Labels, buttons and layouts, in the window's own manner."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QIcon
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

import resources
from desktop.text.names import shortened
from desktop.theme import font, px

STRETCH = None
"""In `row` and `column`: the room that is left over."""

SMALL = 0.93
LONGEST_MENU_TEXT = 60
LAYOUT_TURNS = 6
HEIGHTS_KEPT = 8
COLUMN = "column"
BOXED_ROLES = ("note", "prompt", "refusal")

W = TypeVar("W", bound=QObject)
Part = QWidget | QLayout | None


class Label(QLabel):
    """Plain text that wraps, and takes no room while it is empty.

    The roles are muted, good, warning and bad for text, and note, prompt and refusal for a box.
    """

    def __init__(
        self, text: str = "", role: str = "", scale: float = 1.0, bold: bool = False, wrap: bool = True
    ) -> None:
        super().__init__()
        self._heights: dict[tuple[int, str, int], int] = {}
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(1)  # One long word of the user's must not widen the window.
        self.setFont(font(scale, bold))
        self.set(text, role or None)

    def set(self, text: str, role: str | None = None) -> None:
        self.setText(text)
        if role is not None and role != self.property("role"):
            restyle(self, "role", role)
            across, down = (px(12), px(8)) if role in BOXED_ROLES else (0, 0)
            self.setContentsMargins(across, down, across, down)
            self.setIndent(0)
        set_shown(self, bool(text))

    def selectable(self) -> "Label":
        """Let the mouse select its text. That costs a whole text document, so it is for figures only."""
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return self

    def as_text(self) -> str:
        return self.text()

    def heightForWidth(self, width: int) -> int:
        """Qt asks a dozen times for each change of layout, and would set the text anew each time."""
        key = width, self.text(), self.margin()
        if key not in self._heights:
            if len(self._heights) >= HEIGHTS_KEPT:
                self._heights.clear()
            self._heights[key] = super().heightForWidth(width)
        return self._heights[key]

    def changeEvent(self, event: QEvent) -> None:
        self._heights.clear()  # Its font, frame or padding may be another.
        super().changeEvent(event)


def heading(text: str) -> Label:
    return Label(text, "heading", bold=True)


def rule() -> QFrame:
    return framed("rule")


def framed(role: str) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    return frame


@cache
def icon(name: str) -> QIcon:
    """Tables paint theirs in every row, and a new icon would read and draw its file again."""
    return QIcon(str(resources.FOLDER / "icons" / f"{name}.svg"))


def button(text: str, act: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    """The roles are primary, link and menu."""
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if act:
        made.clicked.connect(lambda: act())
    return made


def icon_button(name: str, description: str, act: Callable[[], object]) -> QPushButton:
    made = button("", act, "link")
    made.setIcon(icon(name))
    made.setIconSize(QSize(px(16), px(16)))
    made.setAccessibleName(description)
    made.setToolTip(description)
    return made


def menu_button(text: str, refill: Callable[[], object] | None = None) -> tuple[QPushButton, QMenu]:
    """`refill` is called each time that the menu is about to open."""
    made = button(text, role="menu")
    menu = QMenu(made)
    made.setMenu(menu)
    if refill:
        menu.aboutToShow.connect(refill)
    return made, menu


def popup_menu(owner: QWidget) -> QMenu:
    """A menu for one showing."""
    menu = QMenu(owner)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def offer_on_right_click(widget: QWidget, title: str, act: Callable[[], object]) -> None:
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    widget.addAction(title, act)


def menu_text(text: str) -> str:
    """Users' text for a menu, which would read & as a shortcut, and a tab as a second column."""
    return shortened(" ".join(text.split()), LONGEST_MENU_TEXT).replace("&", "&&")


def announce(widget: QWidget, sentence: str) -> None:
    """Have a screen reader say this, wherever the focus is."""
    if sentence and widget.isVisible() and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, sentence))


def row(*parts: Part, gap: int = 8, on: QWidget | None = None, grows: Part = None) -> QBoxLayout:
    """The part that `grows` takes the room that is left over, here and in `column`."""
    return _filled(QHBoxLayout(on) if on else QHBoxLayout(), parts, gap, grows)


def column(*parts: Part, gap: int = 8, on: QWidget | None = None, grows: Part = None) -> QBoxLayout:
    return _filled(QVBoxLayout(on) if on else QVBoxLayout(), parts, gap, grows)


def section(*parts: Part, gap: int = 8, width: int = 0) -> QWidget:
    """A column that is shown, hidden or folded as one, or that has a fixed `width`."""
    made = QWidget()
    column(*parts, gap=gap, on=made)
    if width:
        made.setFixedWidth(px(width))
    return made


def grid_layout(across: int, down: int, on: QWidget | None = None) -> QGridLayout:
    """With these gaps between its cells, and no margins."""
    layout = QGridLayout(on) if on else QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(px(across))
    layout.setVerticalSpacing(px(down))
    return layout


def extend(layout: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def set_shown(widget: QWidget, shown: bool) -> None:
    """Like `setVisible`, but a widget that has no parent yet does not flash up as a window."""
    if not shown or widget.parentWidget():
        widget.setVisible(shown)
    else:
        widget.setAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide, False)


def show_bar(area: QAbstractScrollArea, direction: Qt.Orientation, shown: bool) -> int:
    """The room that the scroll bar then takes. Qt's own choice lags a resize, so that a bar would flash up."""
    policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if shown else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
    if direction == Qt.Orientation.Vertical:
        if area.verticalScrollBarPolicy() != policy:  # Setting it lays the area out anew.
            area.setVerticalScrollBarPolicy(policy)
        return area.verticalScrollBar().sizeHint().width() if shown else 0
    if area.horizontalScrollBarPolicy() != policy:
        area.setHorizontalScrollBarPolicy(policy)
    return area.horizontalScrollBar().sizeHint().height() if shown else 0


def holders_of(widget: QWidget) -> Iterator[QWidget]:
    """The widgets round this one, as far out as its pane's column. Further out, PySide loses track of Qt's own."""
    while widget.objectName() != COLUMN and (widget := widget.parentWidget()):
        yield widget


@contextmanager
def laid_out_once(widget: QWidget) -> Iterator[None]:
    """Qt lays out the whole window again for each widget that is shown. For those inside this one, it waits."""
    holders = [widget, *holders_of(widget)]
    layouts = [layout for holder in holders if (layout := holder.layout()) and layout.isEnabled()]
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)
        for layout in layouts:
            layout.activate()


def finish_layout() -> None:
    """A new size climbs one holder with each turn of the event loop, and Qt would paint the stages on the way."""
    for _ in range(LAYOUT_TURNS):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet selects by."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()


def descendants(widget: QWidget, kind: type[W]) -> list[W]:
    return list(widget.findChildren(kind))


def in_reading_order(widget: QWidget, stop_at: Callable[[QWidget], bool]) -> Iterator[QWidget]:
    """The outermost shown widgets inside this one that `stop_at` accepts, as they are laid out."""
    for child in laid_out_in(widget):
        if child.isHidden():
            continue
        if stop_at(child):
            yield child
        else:
            yield from in_reading_order(child, stop_at)


def text_of(widget: QWidget) -> str:
    """What the widgets inside this one say, by their `as_text` methods."""
    speakers = in_reading_order(widget, lambda child: hasattr(child, "as_text"))
    return "\n".join(filter(None, (speaker.as_text() for speaker in speakers)))  # type: ignore[attr-defined]


def laid_out_in(holder: QWidget) -> Iterator[QWidget]:
    """The widgets directly inside, shown or not."""
    if isinstance(holder, QScrollArea):
        yield holder.widget()
    elif layout := holder.layout():
        yield from _in_order(layout, [child for child in holder.children() if isinstance(child, QWidget)])


def _in_order(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    """Not by `itemAt`: PySide would remember an item after Qt has freed it, and take a new widget for it."""
    inner = [child for child in layout.children() if isinstance(child, QLayout)]
    parts: dict[int, QWidget | QLayout] = {layout.indexOf(widget): widget for widget in widgets}
    parts |= {layout.indexOf(each): each for each in inner}
    places = sorted(parts.keys() - {-1})
    if isinstance(layout, QGridLayout):
        places.sort(key=layout.getItemPosition)  # type: ignore[arg-type]
    for part in map(parts.__getitem__, places):
        yield from _in_order(part, widgets) if isinstance(part, QLayout) else [part]


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, grows: Part) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(px(gap))
    extend(layout, *parts)
    if grows is not None:
        layout.setStretchFactor(grows, 1)
    return layout
