"""The way of the keyboard. Rows come and go, so the order for the Tab key is read off the layout each time."""

from collections.abc import Collection, Sequence
from typing import cast

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from desktop.theme import px
from desktop.widgets.basics import descendants, in_reading_order

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def tab_stops(widget: QWidget, passing: Collection[QWidget] = ()) -> list[QWidget]:
    """Where the Tab key stops inside this widget, leaving out all that is in those of `passing`."""
    found = in_reading_order(widget, lambda child: child in passing or _is_stop(child))
    return [child for child in found if child.isEnabled() and child not in passing]


def step_focus(stops: Sequence[QWidget], forwards: bool) -> None:
    """Go on to the next of the stops, or back to the one before."""
    route = list(stops if forwards else reversed(stops))
    place = next((place + 1 for place, stop in enumerate(route) if stop.hasFocus()), 0)
    focus_on(route[place % len(route)], Qt.FocusReason.TabFocusReason)


def focus_on(widget: QWidget, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason) -> None:
    """Give a widget the focus, and scroll the whole of it into view."""
    widget.setFocus(reason)
    for area in reversed(descendants(widget.window(), QScrollArea)):
        if area.widget().isAncestorOf(widget):
            middle = cast("QPoint", widget.mapTo(area.widget(), widget.rect().center()))
            area.ensureVisible(middle.x(), middle.y(), 0, widget.height() // 2 + px(8))


def _is_stop(widget: QWidget) -> bool:
    takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    return bool(takes_tab or widget.hasFocus()) and not isinstance(widget, QScrollArea)
