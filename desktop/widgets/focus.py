"""The way of the keyboard. Rows come and go, so the order for the Tab key is read off the layout each time."""

from collections.abc import Collection, Iterator, Sequence
from typing import cast

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from desktop.theme import px
from desktop.widgets.basics import descendants, laid_out_in

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
"""The rows down and columns across that each key moves."""


def tab_stops(widget: QWidget, passing: Collection[QWidget] = ()) -> Iterator[QWidget]:
    """Where the Tab key stops inside this widget, leaving out all that is in those of `passing`.

    The widget that has the focus always counts: when it is hidden or disabled, Qt asks for the one after it.
    """
    focused = widget.window().focusWidget()
    for child in laid_out_in(widget):
        if child.isHidden() or not child.isEnabled() or child in passing:
            if child.isAncestorOf(focused):
                yield focused
        elif isinstance(child, QScrollArea) or not (child is focused or takes_tab(child)):
            yield from tab_stops(child, passing)
        else:
            yield child


def takes_tab(widget: QWidget) -> bool:
    return bool(widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value)


def step_focus(stops: Sequence[QWidget], forwards: bool) -> None:
    """Go on to the next of the stops, or back to the one before."""
    route = list(stops if forwards else reversed(stops))
    focused = route[0].window().focusWidget()
    place = route.index(focused) + 1 if focused in route else 0
    reason = Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
    focus_on(route[place % len(route)], reason)


def focus_on(widget: QWidget, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason) -> None:
    """Give a widget the focus, and scroll the whole of it into view."""
    widget.setFocus(reason)
    scroll_to(widget, widget.rect())


def scroll_to(widget: QWidget, part: QRect) -> None:
    """Bring a part of a widget into view, in every area that holds it."""
    for area in reversed(descendants(widget.window(), QScrollArea)):
        if area.widget().isAncestorOf(widget):
            middle = cast("QPoint", widget.mapTo(area.widget(), part.center()))
            area.ensureVisible(middle.x(), middle.y(), 0, part.height() // 2 + px(8))
