"""The main window."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QMainWindow, QWidget

from desktop import theme
from desktop.panels.base import Panel
from desktop.shell.dialogs import reopen_dialogs
from desktop.shell.files import Files
from desktop.shell.look import apply_preferences, wants_dark
from desktop.shell.menus import MenuBar
from desktop.shell.notice import Notice
from desktop.shell.pages import Pages
from desktop.shell.series_bar import SeriesBar
from desktop.shell.shortcuts import MenuKeys
from desktop.shell.status import StatusBar
from desktop.shell.tab_bar import TabBar
from desktop.state import storage
from desktop.state.desk import LIBRARY, PANEL, Desk
from desktop.state.preferences import preferences
from desktop.state.timers import countdown
from desktop.state.worker import Worker
from desktop.tabs import GAMBLING, TAB_OF
from desktop.text.wording import tr
from desktop.widgets.basics import column, icon
from desktop.widgets.focus import ENTER_KEYS, step_focus, tab_stops

FIRST_SIZE = (1280, 720)
LEAST_WIDTH, LEAST_HEIGHT = 640, 400
SAVE_PLACE_MS = 500
REBUILD_MS = 20
CLOSING_MS = 400
MOST_NOTICES = 3


class Window(QMainWindow):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.files = Files(self, desk, lambda: self.panel)
        self.undo_group = QUndoGroup(self)
        for stack in (*desk.undo_stacks.values(), desk.library.undo_stack):
            self.undo_group.addStack(stack)
        self.setWindowIcon(icon("oddsmith"))
        self.setAcceptDrops(True)
        MenuKeys(self)
        self._place_timer = countdown(self, SAVE_PLACE_MS, self._save_place)
        self._rebuild_timer = countdown(self, REBUILD_MS, self._rebuild)
        self.resize(*FIRST_SIZE)
        self.restoreGeometry(QByteArray.fromBase64(preferences.window.encode()))
        self._build()
        desk.notice.connect(self._tell)
        desk.shown.connect(self._follow_desk)
        desk.question_changed.connect(self._show_title)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)

    @property
    def panel(self) -> Panel[Any]:
        return self.pages.panel

    def take_over(self, subjects: list[str]) -> None:
        """Come to the front, with what another start of the program was given."""
        self.notice.set("")
        self.files.open_subjects(subjects)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def prefer(self, name: str, value: str) -> None:
        if getattr(preferences, name) != value:
            if not preferences.choose(name, value):
                folder = storage.folder()
                self.notice.set(tr("The choice holds until you quit: it could not be saved in {path}.", path=folder))
            self._rebuild_timer.start()  # Not from inside the menu that is about to be replaced.

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._place_timer.start()
        return super().event(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        notice, series = (tab_stops(bar) if bar.isVisible() else () for bar in (self.notice, self.series))
        helplines = [self.status.helplines] if self.status.helplines.isVisible() else []
        step_focus([*notice, self.tabs.current, *series, *self.pages.tab_stops(), *helplines], forwards)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that no field has taken."""
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo_group.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.undo_group.redo()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.notice.set("")
            self.files.open_text(QGuiApplication.clipboard().text())
        elif event.key() == Qt.Key.Key_Escape:
            self.notice.set("")
            self.desk.stop_all()
            if self.desk.page == PANEL:
                self.panel.stop()
            else:
                self.desk.show(self.desk.topic)
        elif event.key() in ENTER_KEYS and isinstance(focused := self.focusWidget(), QAbstractButton):
            focused.click()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would let the source delete its file.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        dropped = event.mimeData()
        self.notice.set("")
        if paths := [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]:
            self.files.open_paths(paths)
        else:
            self.files.open_text(dropped.urls()[0].toString() if dropped.hasUrls() else dropped.text())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._save_place()
        Worker.stop_all(CLOSING_MS)

    def _build(self) -> None:
        self.setStyleSheet(theme.style_sheet())
        self.setMinimumSize(min(theme.px(LEAST_WIDTH), self.screen().availableSize().width()), LEAST_HEIGHT)
        self.setCentralWidget(centre := QWidget())
        self.notice, self.tabs, self.status = Notice(), TabBar(self.desk), StatusBar()
        self.series, self.pages = SeriesBar(self.desk, self.files), Pages(self.desk, self.files, centre)
        column(self.notice, self.tabs, self.series, self.pages, gap=0, on=centre, grows=self.pages)
        self.setStatusBar(self.status)
        self.setMenuBar(MenuBar(self.pages, self.tabs, self.series, self.undo_group, self.prefer))
        self._follow_desk()
        (self if self.desk.page == PANEL else self.pages.tab_stops()[0]).setFocus()

    def _rebuild(self) -> None:
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self._rebuild_timer.start()  # It may belong to a panel, and must not lose its owner while it is open.
            return
        lines, focused = self._text_fields(), self.focusWidget()
        place = next((place for place, line in enumerate(lines) if line is focused), None)
        failure, unit = self.notice.label.text(), theme.px(100)
        # The old panels go first, or each would be restyled only to be thrown away.
        self.setFocus()
        self.pages.put_away()
        self.menuBar().deleteLater()
        old = self.takeCentralWidget()
        old.deleteLater()
        QGuiApplication.sendPostedEvents(old, QEvent.Type.DeferredDelete)
        self.setStyleSheet("")  # A style sheet holds on to the font and palette that it was set under.
        apply_preferences()
        self._build()
        self.notice.set(failure)
        if theme.px(100) > unit and self.windowState() == Qt.WindowState.WindowNoState:
            self._make_room()
        reopen_dialogs(self)
        if place is not None and place < len(lines := self._text_fields()):
            lines[place].setFocus()
            lines[place].end(False)

    def _make_room(self) -> None:
        """Large text needs a large window, as far as the screen has room."""
        wanted = QSize(*map(theme.px, FIRST_SIZE))
        screen = self.screen().availableGeometry()
        room = screen.size() - (self.frameSize() - self.size())
        self.resize(wanted.boundedTo(room).expandedTo(self.size()))
        if self.isVisible():
            spare = room - self.size()
            self.move(min(self.x(), screen.x() + spare.width()), min(self.y(), screen.y() + spare.height()))

    def _text_fields(self) -> list[QLineEdit]:
        return [stop for stop in self.pages.tab_stops() if isinstance(stop, QLineEdit)]

    def _follow_system_theme(self) -> None:
        if wants_dark() != (theme.colours() is theme.DARK):
            self._rebuild_timer.start()

    def _follow_desk(self) -> None:
        desk, tab = self.desk, TAB_OF[self.desk.topic]
        stacks = {PANEL: desk.undo_stacks[tab.name], LIBRARY: desk.library.undo_stack}
        self.undo_group.setActiveStack(stacks.get(desk.page))  # type: ignore[arg-type]
        self.status.show_advice(desk.page == PANEL and tab.group in GAMBLING)
        self._show_title()

    def _show_title(self) -> None:
        origin = self.desk.origins.get(self.desk.topic) if self.desk.page == PANEL else None
        saved = origin and (self.desk.library_entry(self.desk.topic) or origin)
        name = saved.name.replace("[*]", "[*][*]") if saved else ""  # Qt puts its mark for unsaved edits at [*].
        self.setWindowTitle(f"{name}[*] – Oddsmith" if name else "Oddsmith[*]")
        self.setWindowModified(bool(name) and self.desk.is_edited(self.desk.topic))

    def _tell(self, sentence: str, failure: bool) -> None:
        if failure:
            told = self.notice.label.text().splitlines()
            self.notice.set("\n".join([*(line for line in told if line != sentence), sentence][-MOST_NOTICES:]))
        else:
            self.status.confirm(sentence)

    def _save_place(self) -> None:
        if (place := self.saveGeometry().toBase64().toStdString()) != preferences.window:
            preferences.choose("window", place)
