"""The way in: questions in plain words, and a search of panels, examples and the library."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStackedWidget, QWidget

from calc import Question, Refusal
from desktop.panels.catalogue import panel_class
from desktop.shell.files import Files
from desktop.shell.library_page import open_entry
from desktop.shell.opening import pasted_question
from desktop.shell.start_questions import SEARCH_WORDS, START_QUESTIONS
from desktop.state.desk import LIBRARY, Desk
from desktop.state.preferences import preferences
from desktop.state.timers import countdown
from desktop.tabs import GROUPS, OWN_TITLES, TAB_OF, TITLES
from desktop.text.search import matching, nearest, panel_title, summary
from desktop.text.wording import say, tr
from desktop.theme import font, px
from desktop.widgets.basics import COLUMN, SMALL, STRETCH, Label, column, framed, row
from desktop.widgets.library import SearchLine, name_of, words_of
from desktop.widgets.pane import scrolling
from desktop.widgets.tables.listing import Listing

WIDEST = 1180
MOST_FROM_LIBRARY = 200


@dataclass(frozen=True)
class Suggestion:
    title: str
    place: str
    open: Callable[[], object]
    words: str = ""

    def text(self) -> str:
        return f"{self.title} {self.words}"


class StartPage(QWidget):
    def __init__(self, desk: Desk, files: Files, parent: QWidget) -> None:
        super().__init__(parent)
        self.desk, self.files = desk, files
        self.cards: dict[str, QPushButton] = {}
        self.hits = Listing[Suggestion](tr("Found"), ["", ""], lambda hit: (hit.title, hit.place))
        self.hits.picked.connect(lambda hit: hit.open())
        prompt = (
            tr("Search, or paste a link, some odds or a hand history")
            if preferences.shows("betting")
            else tr("Search, or paste a link")
        )
        self.search = _PasteLine(prompt, self.hits, self._take_paste)
        self.search.setFont(font(1.2))
        self.search.setObjectName("search")
        self.search.textChanged.connect(self._find)
        self.remark = Label()
        found = framed("pane")
        column(self.remark, self.hits, on=found).setContentsMargins(*[px(12)] * 4)
        self.below = QStackedWidget()
        self.below.addWidget(self._make_questions())
        self.below.addWidget(found)
        self._lay_out()
        self._known = list(self._panels_and_questions())
        self._unread = [topic for topic, tab in TAB_OF.items() if preferences.shows(tab.group)]
        # A panel at a time, since loading them all for their examples would hold the window.
        self._reader = countdown(self, 0, self._read_examples)

    def begin(self, text: str = "") -> None:
        self.search.setText(text)
        self.search.selectAll()
        self.search.setFocus()

    def _lay_out(self) -> None:
        page = QWidget()
        page.setMaximumWidth(px(WIDEST))
        title = Label(tr("What do you want to know?"), scale=2, bold=True)
        column(title, self.search, self.below, gap=14, on=page).setContentsMargins(px(24), px(26), px(24), 0)
        row(STRETCH, page, STRETCH, gap=0, on=self).setStretchFactor(page, 1000)

    def _make_questions(self) -> QWidget:
        questions = QWidget()
        questions.setObjectName(COLUMN)
        groups = row(gap=14, on=questions)
        for group in filter(preferences.shows, GROUPS):
            caption = Label(tr(GROUPS[group]).upper(), group, 0.85, bold=True)
            cards = [self._make_card(*question) for question in START_QUESTIONS[group]]
            groups.addLayout(column(caption, *cards, STRETCH, gap=10), 1)
        return scrolling(questions)

    def _make_card(self, question: str, example: str, link: str) -> QPushButton:
        card = self.cards[question] = QPushButton()
        card.setProperty("role", "card")
        card.setAccessibleName(tr(question))
        card.setAccessibleDescription(tr(example))
        card.setCursor(Qt.CursorShape.PointingHandCursor)
        card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        lines = Label(tr(question), scale=1.15, bold=True), Label(tr(example), "muted", SMALL)
        column(STRETCH, *lines, STRETCH, gap=3, on=card).setContentsMargins(px(16), 0, px(12), 0)
        card.clicked.connect(partial(self._open_example, link))
        return card

    def _open_example(self, link: str) -> None:
        self.desk.open(Question.from_link(tr(link)))

    def _panels_and_questions(self) -> Iterator[Suggestion]:
        yield Suggestion(
            tr("Library"),
            tr("Your saved questions, ranges and lessons"),
            partial(self.desk.show_page, LIBRARY),
            tr("Your saved questions, ranges and lessons"),
        )
        for topic, tab in TAB_OF.items():
            if preferences.shows(tab.group):
                place = tr("Panel on the tab {tab}", tab=tr(tab.title))
                yield Suggestion(
                    tr(OWN_TITLES.get(topic, TITLES[topic])),
                    place,
                    partial(self.desk.switch_to, topic),
                    f"{tr(tab.title)} {TITLES[topic]} {topic} {tr(SEARCH_WORDS.get(topic, ''))}",
                )
        for group in filter(preferences.shows, GROUPS):
            for question, example, link in START_QUESTIONS[group]:
                yield Suggestion(tr(question), tr(example), partial(self._open_example, link), tr(example))

    def _read_examples(self) -> None:
        topic = self._unread.pop(0)
        place = tr("Example in {panel}", panel=panel_title(topic))
        self._known += [
            Suggestion(
                example.title, place, partial(self.desk.open, Question.of(topic, example.fields)), panel_title(topic)
            )
            for example in panel_class(topic).examples()
        ]
        self._find()

    def _take_paste(self, text: str) -> bool:
        if "\n" in text.strip():  # That is no search.
            self.files.open_text(text)
            return True
        try:
            return self.files.open_recognised(text)
        except Refusal:
            return False  # In the line, it gets its refusal and can be mended.

    def _find(self) -> None:
        text = self.search.text()
        self.below.setCurrentIndex(bool(text.strip()))
        if not text.strip():
            return
        if self._unread:
            self._reader.start()
        hits = matching(self._known, text, Suggestion.text)
        own = [
            Suggestion(
                name_of(saved),
                tr("In your library") + (saved.folder and f" › {saved.folder}"),
                partial(open_entry, self.desk, saved),
            )
            for saved in matching(reversed(self.desk.library.entries().values()), text, words_of)[:MOST_FROM_LIBRARY]
        ]
        hits += own
        remark = tr("Nothing matches. Try another word, or clear the search to see the questions."), "prompt"
        try:
            if question := None if hits else pasted_question(text):
                hits = [
                    Suggestion(
                        tr("Open in {panel}", panel=panel_title(question.topic)),
                        summary(question),
                        partial(self.files.open_text, text),
                    )
                ]
            elif not hits and not self._unread:
                hits = nearest(self._known, text, Suggestion.text)
        except Refusal as refusal:
            remark = say(refusal.reason), "refusal"
        self.remark.set(*(("", "prompt") if hits or self._unread else remark))
        self.hits.set(hits)


class _PasteLine(SearchLine):
    """A paste that `take` accepts goes to its panel at once, with its lines and tabs as they were."""

    def __init__(self, prompt: str, found: Listing[Suggestion], take: Callable[[str], bool]) -> None:
        super().__init__(prompt, found)
        self.take = take

    def paste_text(self) -> None:
        if not self.take(QGuiApplication.clipboard().text()):
            super().paste_text()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste_text()
        else:
            super().keyPressEvent(event)
