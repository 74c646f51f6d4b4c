"""The Odds files tab: the open files on the left, and one view of them at a time on the right."""

import os
from itertools import chain
from pathlib import Path

from calc import Question
from calc.betting.history.header import ColumnsWanted, Preview
from calc.betting.history.markets import THREE_WAY
from calc.betting.history.summary import SCORED_VIEWS, VIEWS, History
from calc.betting.history.table import HANDICAPS
from calc.betting.history.topic import TOPIC
from desktop.panels.base import Example, Panel
from desktop.panels.betting.history.choices import OfferedField, ViewField
from desktop.panels.betting.history.columns import ColumnPicker
from desktop.panels.betting.history.doubts import Doubts
from desktop.panels.betting.history.export import Export
from desktop.panels.betting.history.files import FileList
from desktop.panels.betting.history.forecasts import CalibrationView, LongShotsView, MethodsView
from desktop.panels.betting.history.lists import MatchesView, RemarksView
from desktop.panels.betting.history.margins import MarginsView, OverTimeView
from desktop.panels.betting.history.probe import FileProbe, ProbeView
from desktop.panels.betting.history.view import HistoryView, book_title, written_day
from desktop.text.wording import say, tr
from desktop.widgets.basics import STRETCH, Label, button, column, restyle, row, section, set_shown
from desktop.widgets.file_dialogs import ask_where_to_save, ask_which_to_open

EXAMPLE = {"example": "yes"}


class HistoryPanel(Panel[History]):
    topic = "history"
    widths = (30, 70)

    @classmethod
    def examples(cls) -> list[Example]:
        return [Example(tr("An invented season"), EXAMPLE)]

    def build(self) -> None:
        if "probe" not in self.kept:
            self.kept.update(probe=FileProbe(self.desk), export=Export(self.desk), previews={}, pointing="")
        self._previews: dict[str, Preview] = self.kept["previews"]
        self.probe: FileProbe = self.kept["probe"]
        self.export: Export = self.kept["export"]
        self.files = FileList()
        self._build_answer()
        self._build_question()
        self.inquiry.changed.connect(self._follow_inquiry)

    def _build_question(self) -> None:
        self.files.columns_wanted.connect(self._open_picker)
        self.origin = Label(
            tr(
                "Drop files of matches and odds here: a season from football-data.co.uk or tennis-data.co.uk, or "
                "your own sheet with the columns Date, Home, Away, 1, X, 2 and Result."
            )
        )
        self.open_button = button("", self._ask_for_files)
        self.example_button = button(tr("Show an invented season"), lambda: self.replace(EXAMPLE), "link")
        self.probe_view = ProbeView(self.probe)
        self.picker = ColumnPicker()
        self.picker.pointed.connect(lambda pointers: self.files.point(self.kept["pointing"], pointers))
        self.picker.done.clicked.connect(lambda: self._point_at(""))
        self.picker.close_file.clicked.connect(lambda: self.files.remove(self.kept["pointing"]))
        self.market = OfferedField(tr("Kind of odds"), "market")
        self.book = OfferedField(tr("Bookmaker to study"), "book")
        self.chooser = ViewField({key: view.title for key, view in self.views.items()})
        opening = self.origin, row(self.open_button, STRETCH), self.example_button
        self.choices = section(*opening, self.chooser, self.market, self.book, self.probe_view, self.files)
        self.add_question(self.picker, self.choices)  # One or the other is shown.

    def _build_answer(self) -> None:
        self.margins, self.over_time, self.methods = MarginsView(self), OverTimeView(), MethodsView()
        self.calibration, self.long_shots = CalibrationView(), LongShotsView()
        self.matches, self.remarks = MatchesView(self), RemarksView()
        views = self.margins, self.over_time, self.long_shots, self.calibration, self.matches, self.methods
        self.views: dict[str, HistoryView] = dict(zip(VIEWS, (*views, self.remarks), strict=True))
        self.extent = Label(role="muted")
        self.warning = Label(role="warning")
        self.doubts = Doubts(self.files)
        self.add_answer(self.doubts, column(self.extent, self.warning, gap=0), *self.views.values())
        self.export_button = button(tr("Export CSV…"), self._ask_to_export)
        self.right.footer.insertWidget(2, self.export_button)

    def present(self, answer: History) -> None:
        markets = {key: say(record.market.title) for key, record in answer.all_markets.items()}
        self.market.offer(markets, answer.market)
        self.book.offer({name: book_title(answer, name) for name in answer.chosen_market.books}, answer.book)
        self.doubts.present(answer)
        parts = [tr("Invented season")] if answer.invented else []
        if answer.chosen_market.market != THREE_WAY or len(markets) > 1:
            parts.append(markets[answer.market])
        matches, first, last = answer.extent
        parts.append(tr("Matches: {matches}", matches=matches))
        if answer.view in SCORED_VIEWS and 0 < answer.chosen_book.scored < matches:
            parts.append(tr("With odds and a result: {matches}", matches=answer.chosen_book.scored))
        if first and last:
            parts.append(tr("{first} to {last}", first=written_day(first), last=written_day(last)))
        self.extent.set(" · ".join(parts))
        self.warning.set(*_warning(answer))
        for key, view in self.views.items():
            set_shown(view, key == answer.view)
        self.views[answer.view].present(answer)

    def follow(self, question: Question) -> None:
        opened = bool(self.files.files)
        invented = not opened and bool(question.text("example"))
        if not (opened or invented):
            self.matches.forget_search()
        set_shown(self.origin, not opened)
        set_shown(self.example_button, not (opened or invented))
        self.open_button.setText(tr("Add files…") if opened else tr("Open odds files…"))
        restyle(self.open_button, "role", "" if opened else "primary")
        self._follow_inquiry()

    @property
    def settled(self) -> bool:
        return super().settled and not self.probe.waiting and not self.export.busy

    def stop(self) -> None:
        self.probe.inquiry.stop()
        super().stop()

    def link_notice(self) -> str:
        return tr("The link is copied. It opens this tab, but no link holds a file.") if self.files.files else ""

    def open_files(self, paths: list[Path]) -> None:
        known = {_real(path) for path in (*self.files.files, *self.probe.waiting, *self.probe.accepted)}
        fresh = {_real(path): str(path.absolute()) for path in paths if _real(path) not in known}
        if paths and not fresh:
            self.desk.tell(tr("{file:quoted} is already open.", file=paths[0].name))
            self.inquiry.restart()  # It may have been mended since it was read.
        self.probe.add(list(fresh.values()))

    def export_to(self, path: Path) -> None:
        """Save the table in view."""
        if _real(path) in map(_real, self.files.files):
            self.desk.tell_failure(tr("{file:quoted} is an open odds file. Choose another name.", file=path.name))
        elif answer := self.answer:
            label = [[], [tr("Invented season")]] if answer.invented else []
            view = self.views[answer.view]
            self.export.start(path, chain(view.exported(answer), label), view.table.text_columns)

    def _ask_for_files(self) -> None:
        paths = ask_which_to_open(self, tr("Open odds files"), self._folder(), tr("Odds files"), TOPIC.suffixes)
        self.open_files(paths)

    def _ask_to_export(self) -> None:
        if self.export.busy:
            self.desk.tell(tr("The last table is still being saved."))
            return
        suggestion = self._folder() / f"{self.chooser.title}.csv"
        if path := ask_where_to_save(self, tr("Export the table"), suggestion, tr("Table for a spreadsheet")):
            self.export_to(path)

    def _folder(self) -> Path:
        return next((Path(path).parent for path in reversed(self.files.files)), Path.home())

    def _follow_inquiry(self) -> None:
        """The left side shows what only reading can tell: each file's matches and columns, and the books."""
        question, answer, refusal = self.inquiry.question, self.answer, self.inquiry.refusal
        paths = question.texts("file") if question else ()
        if answer and not answer.invented:
            for path, source in zip(filter(None, paths), answer.sources, strict=True):
                self._previews[path] = source.preview
                if path in self.files.rows:
                    self.files.rows[path].detail.set(tr("Matches: {matches}", matches=source.matches))
        if isinstance(refusal, ColumnsWanted) and refusal.row is not None:
            self.kept["pointing"] = paths[refusal.row]
            self._previews[self.kept["pointing"]] = refusal.preview
        for path, line in self.files.rows.items():
            line.columns.setEnabled(path in self._previews)
        if not self.inquiry.busy:
            set_shown(self.book, answer is not None)
            set_shown(self.market, answer is not None and len(answer.all_markets) > 1)
            set_shown(self.chooser, answer is not None or (refusal is not None and refusal.field == "view"))
            self.export_button.setEnabled(answer is not None)
        self._point_at(self.kept["pointing"])

    def _open_picker(self, path: str) -> None:
        self._point_at(path)
        self.picker.boxes["home"].setFocus()
        self.left.area.ensureVisible(0, 0)

    def _point_at(self, path: str) -> None:
        self.kept["pointing"] = path = path if path in self.files.files else ""
        set_shown(self.picker, bool(path))
        set_shown(self.choices, not path)
        if path and not self.inquiry.busy:
            sources = dict(zip(self.files.files, self.answer.sources if self.answer else (), strict=False))
            self.picker.display(Path(path).name, self._previews[path], self.files.files[path], sources.get(path))
            self.picker.done.setEnabled(not isinstance(self.inquiry.refusal, ColumnsWanted))


def _warning(history: History) -> tuple[str, str]:
    """A sentence and its tone. A lone note is told at once, since it may change how the figures are to be read."""
    notes = [note for note in history.notes if note.template != HANDICAPS]
    count = len(history.skipped) + len(history.left_out) + len(history.notes)
    asking = any(doubt.about == "results" for doubt in history.doubts)
    if not count or asking or history.view == "remarks":
        return "", "muted"
    if not (notes or history.skipped or history.left_out):
        return tr("Handicap odds are skipped."), "muted"
    if count == len(notes) == 1:
        return say(notes[0]), "warning"
    return tr("Remarks on how the files were read: {count}. See Remarks.", count=count), "warning"


def _real(path: Path | str) -> str:
    """One name for a file, however it is reached."""
    return os.path.normcase(os.path.realpath(path))
