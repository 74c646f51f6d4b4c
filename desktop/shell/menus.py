"""The menu bar."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QGuiApplication, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from desktop.shell.dialogs import AboutDialog, HelpDialog, HelplinesDialog
from desktop.shell.opening import PASTED_LINK
from desktop.shell.pages import Pages
from desktop.shell.series_bar import SeriesBar
from desktop.shell.tab_bar import PAGE_KEYS, TabBar
from desktop.state.desk import LIBRARY, PANEL, START
from desktop.state.preferences import CHOICES, SYSTEM, preferences
from desktop.tabs import GROUPS, TAB_OF, TABS
from desktop.text.wording import tr, typed
from desktop.widgets.basics import menu_text

Keys = QKeySequence.StandardKey


class MenuBar(QMenuBar):
    """`prefer` changes a preference."""

    def __init__(
        self, pages: Pages, tabs: TabBar, series: SeriesBar, undo: QUndoGroup, prefer: Callable[[str, str], None]
    ) -> None:
        super().__init__()
        self.pages, self.desk, self.files, self.prefer = pages, pages.desk, pages.files, prefer
        self._need_panel: list[QAction] = []
        self._fill_file(_submenu(self, tr("&File")))
        self._fill_edit(_submenu(self, tr("&Edit")), undo)
        self._fill_go(_submenu(self, tr("&Go")), tabs, series)
        self._fill_view(_submenu(self, tr("&View")))
        self._fill_help(_submenu(self, tr("&Help")))
        self.desk.shown.connect(self._follow_desk)
        self._follow_desk()

    def _fill_file(self, menu: QMenu) -> None:
        _add(menu, tr("Open…"), self.files.ask_to_open, Keys.Open)
        self._recent = _submenu(menu, tr("Open recent"))
        self._recent.aboutToShow.connect(self._list_recent)
        _add(menu, tr("Open link…"), self._ask_for_link, "Ctrl+L")
        menu.addSeparator()
        self._need_panel += [
            _add(menu, tr("Save in the library"), lambda: self.pages.panel.keeping.save(), Keys.Save),
            _add(menu, tr("Save under a new name…"), lambda: self.pages.panel.keeping.save_as(), "Ctrl+Shift+S"),
            _add(menu, tr("Export this question…"), self.files.export_question),
            _add(menu, tr("Save answer as picture…"), self.files.save_picture, "Ctrl+E"),
        ]
        menu.addSeparator()
        _add(menu, tr("Quit"), lambda: self.pages.window().close(), "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_edit(self, menu: QMenu, history: QUndoGroup) -> None:
        undo = _add(menu, tr("Undo"), history.undo, Keys.Undo)
        redo = _add(menu, tr("Redo"), history.redo, Keys.Redo, "Ctrl+Y")
        undo.setEnabled(history.canUndo())
        redo.setEnabled(history.canRedo())
        history.canUndoChanged.connect(undo.setEnabled)
        history.canRedoChanged.connect(redo.setEnabled)
        menu.addSeparator()
        self._need_panel += [
            _add(menu, tr("Copy answer"), lambda: self.pages.panel.copy_answer(), "Ctrl+Shift+C"),
            _add(menu, tr("Copy link"), lambda: self.pages.panel.copy_link(), "Ctrl+Shift+L"),
            _add(menu, tr("Clear"), lambda: self.pages.panel.clear(), "Ctrl+N"),
        ]

    def _fill_go(self, menu: QMenu, tabs: TabBar, series: SeriesBar) -> None:
        _add(menu, tr("Start page and search"), self._search, PAGE_KEYS[START])
        _add(menu, tr("Library"), partial(self.desk.show_page, LIBRARY), PAGE_KEYS[LIBRARY])
        menu.addSeparator()
        for tab in TABS:
            _add(menu, tr(tab.title), partial(self.desk.show_tab, tab), tab.key).setVisible(
                preferences.shows(tab.group)
            )
        menu.addSeparator()
        _add(menu, tr("Next tab"), partial(tabs.step, 1), Keys.NextChild)
        _add(menu, tr("Previous tab"), partial(tabs.step, -1), Keys.PreviousChild)
        self._steps = [
            _add(menu, tr("Next question"), partial(series.step, 1), "Ctrl+PgDown"),
            _add(menu, tr("Previous question"), partial(series.step, -1), "Ctrl+PgUp"),
        ]
        self.desk.series_changed.connect(self._follow_desk)

    def _fill_view(self, menu: QMenu) -> None:
        for group, title in GROUPS.items():
            hidden = set(preferences.hidden_groups.split()) ^ {group}
            action = _add(menu, tr(title), partial(self.prefer, "hidden_groups", " ".join(sorted(hidden))))
            action.setCheckable(True)
            action.setChecked(preferences.shows(group))
            action.setEnabled(not hidden >= GROUPS.keys())
        menu.addSeparator()
        same = {SYSTEM: tr("Same as the system")}
        self._choices(menu, tr("Language"), "language", same | {"en": "English", "sv": "Svenska", "nb": "Norsk bokmål"})
        self._choices(menu, tr("Theme"), "theme", same | {"light": tr("Light"), "dark": tr("Dark")})
        formats = {
            "decimal": tr("Decimal ({example})", example=typed("2.50")),
            "fractional": tr("Fractional (3/2)"),
            "american": tr("American (+150)"),
            "probability": tr("Chance (40 %)"),
        }
        self._choices(menu, tr("Show odds as"), "odds_format", formats)
        threads = {count: count or tr("All") for count in CHOICES["threads"]}
        self._choices(menu, tr("Processor cores to use"), "threads", threads)
        menu.addSeparator()
        self._hiding = _add(
            menu, tr("Hide answers"), lambda: self.desk.hide_answers(not self.desk.hides_answers), "Ctrl+T"
        )
        self._hiding.setCheckable(True)
        self._reveal = _add(menu, tr("Next step"), lambda: self.pages.panel.curtain.step(), "Ctrl+R")
        self.desk.hiding_changed.connect(self._follow_desk)
        menu.addSeparator()
        _add(menu, tr("Larger text"), partial(self._step_text_size, 1), Keys.ZoomIn, "Ctrl+=")
        _add(menu, tr("Smaller text"), partial(self._step_text_size, -1), Keys.ZoomOut)
        _add(menu, tr("Normal text size"), partial(self.prefer, "text_size", "100"), "Ctrl+0")

    def _fill_help(self, menu: QMenu) -> None:
        _add(menu, tr("Help for this tab"), self._help, "F1")
        _add(menu, tr("Finding, keeping and sharing"), lambda: HelpDialog(self.pages.window(), "general").show())
        _add(menu, tr("Helplines"), lambda: HelplinesDialog(self.pages.window()).show())
        about = _add(menu, tr("About Oddsmith"), lambda: AboutDialog(self.pages.window()).show())
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _follow_desk(self) -> None:
        for action in self._need_panel:
            action.setEnabled(self.desk.page == PANEL)
        self._hiding.setChecked(self.desk.hides_answers)
        self._reveal.setEnabled(self.desk.hides_answers and self.desk.page == PANEL)
        for action in self._steps:
            action.setEnabled(self.desk.series is not None)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in preferences.recent_paths():
            _add(self._recent, menu_text(f"{path.name} – {path.parent.name}"), partial(self.files.open_paths, [path]))
        if self._recent.isEmpty():
            self._recent.addAction(tr("No files yet")).setEnabled(False)

    def _search(self, text: str = "") -> None:
        self.desk.show_page(START)
        self.pages.start.begin(text)

    def _ask_for_link(self) -> None:
        copied = QGuiApplication.clipboard().text().strip()
        self._search(copied if PASTED_LINK.fullmatch(copied) else "")

    def _help(self) -> None:
        topic = self.desk.topic if self.desk.page == PANEL else ""
        HelpDialog(self.pages.window(), TAB_OF[topic].name if topic else "general", topic).show()

    def _step_text_size(self, by: int) -> None:
        sizes = CHOICES["text_size"]
        self.prefer("text_size", sizes[min(max(sizes.index(preferences.text_size) + by, 0), len(sizes) - 1)])

    def _choices(self, menu: QMenu, title: str, name: str, options: Mapping[str, str]) -> None:
        submenu = _submenu(menu, title)
        group = QActionGroup(submenu)
        for value, text in options.items():
            action = group.addAction(_add(submenu, text, partial(self.prefer, name, value)))
            action.setCheckable(True)
            action.setChecked(getattr(preferences, name) == value)


def _submenu(menu: QMenu | QMenuBar, title: str) -> QMenu:
    submenu = QMenu(title, menu)
    menu.addMenu(submenu)
    return submenu


def _add(menu: QMenu, text: str, act: Callable[[], object], *keys: Keys | str) -> QAction:
    action = QAction(text, menu)
    action.setMenuRole(QAction.MenuRole.NoRole)  # Else macOS guesses a role from the words.
    bindings = (QKeySequence.keyBindings(key) if isinstance(key, Keys) else [QKeySequence(key)] for key in keys)
    # A key that is bound twice does nothing.
    action.setShortcuts(list({each.toString(): each for binding in bindings for each in binding}.values()))
    action.triggered.connect(lambda: act())
    menu.addAction(action)
    return action
