"""The start page, the library and the panels. Each is made when it is shown, and only the latest few are kept."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from desktop.panels.base import Panel
from desktop.panels.catalogue import panel_class
from desktop.shell.files import Files
from desktop.state.desk import LIBRARY, PANEL, START, Desk
from desktop.widgets.focus import tab_stops

if TYPE_CHECKING:
    from desktop.shell.library_page import LibraryPage
    from desktop.shell.start_page import StartPage

MOST_KEPT = 3
PAGE_CLASSES = {START: "desktop.shell.start_page:StartPage", LIBRARY: "desktop.shell.library_page:LibraryPage"}


class Pages(QStackedWidget):
    """A page has its parent before it is filled, since Qt restyles every widget of a tree that gets a new one."""

    def __init__(self, desk: Desk, files: Files, parent: QWidget) -> None:
        super().__init__(parent)
        self.desk, self.files = desk, files
        self.made: dict[str, QWidget] = {}
        """By topic or page, the one in view last."""
        self._follow_desk()
        desk.shown.connect(self._follow_desk)

    @property
    def panel(self) -> Panel[Any]:
        return cast("Panel[Any]", self._page(self.desk.topic))

    @property
    def start(self) -> "StartPage":
        return cast("StartPage", self._page(START))

    @property
    def library(self) -> "LibraryPage":
        return cast("LibraryPage", self._page(LIBRARY))

    def tab_stops(self) -> list[QWidget]:
        page = self.currentWidget()
        return page.tab_stops() if isinstance(page, Panel) else list(tab_stops(page))

    def put_away(self, keeping: int = 0) -> None:
        for name in list(self.made)[: max(len(self.made) - keeping, 0)]:
            page = self.made.pop(name)
            if isinstance(page, Panel):
                page.note_how_left()
            self.removeWidget(page)
            page.findChildren(QWidget)  # PySide frees a widget's Python half with whatever found it last.
            page.deleteLater()

    def _page(self, name: str) -> QWidget:
        if name not in self.made:
            if name in PAGE_CLASSES:
                self.made[name] = resolve_name(PAGE_CLASSES[name])(self.desk, self.files, self)
            else:
                self.made[name] = panel_class(name)(self.desk, self)
            self.addWidget(self.made[name])
        return self.made[name]

    def _follow_desk(self) -> None:
        name = self.desk.topic if self.desk.page == PANEL else self.desk.page
        page = self._page(name)
        self.made[name] = self.made.pop(name)
        leaving, focused = self.currentWidget(), QApplication.focusWidget()
        switch = leaving.switch if isinstance(leaving, Panel) else None
        on_switch = switch is not None and name in switch.buttons and switch.isAncestorOf(focused)
        in_page, last = page is not leaving and self.isAncestorOf(focused), page.focusWidget()
        if in_page:
            self.window().setFocus()  # Else Qt moves the cursor on a field in the page that it hides.
        self.setCurrentWidget(page)
        if not isinstance(page, Panel):
            (self.start if name == START else self.library).search.setFocus()
        elif in_page and on_switch and page.switch:
            page.switch.buttons[name].setFocus()
        elif in_page:
            stops = page.tab_stops()
            (last if last in stops else stops[0]).setFocus()
        if not (QApplication.activeModalWidget() or QApplication.activePopupWidget()):  # It may belong to a panel.
            self.put_away(keeping=MOST_KEPT)
