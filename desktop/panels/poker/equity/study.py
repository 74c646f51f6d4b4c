"""The study views, one at a time behind a row of segments. Only the one in view asks anything."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, cast

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from calc import Question
from calc.cards.card import Cards
from calc.poker.engine.plan import Method
from calc.poker.game import Game
from calc.poker.ranges.range import Range
from calc.poker.ranges.spelling import write_range
from calc.poker.seats import DEAL_FIELDS
from calc.poker.study.narrowing import STEP_FIELDS
from calc.poker.study.review import Review
from calc.poker.study.subject import PLAYER_LISTS
from desktop.panels.base import A
from desktop.panels.poker.equity.deal_fields import seat_name
from desktop.panels.poker.equity.step_field import StepField
from desktop.state.timers import countdown
from desktop.text.wording import say, tr
from desktop.theme import colours
from desktop.widgets.answer_view import DetailView
from desktop.widgets.basics import Label, column, laid_out_once
from desktop.widgets.cards.chooser import Chooser
from desktop.widgets.segments import Segments

MAKING_MS = 10
"""A view is made this much later, so that the headline is painted first."""


@dataclass(frozen=True)
class Subject:
    """An equity question that has been answered, and the player to study. `holes` are each player's known cards.

    One range by itself has no `answer`, nor has a deal with a step that leaves no hand.
    """

    question: Question
    game: Game
    board: Cards
    dead: Cards
    holes: tuple[Cards, ...]
    player: int = 0
    answer: Review | None = None
    step: tuple[str, int] = ("", 0)
    """The street and seat of the step that is being edited."""

    @property
    def known(self) -> bool:
        return all(len(hole) == self.game.hole_cards for hole in self.holes)

    @property
    def heads_up(self) -> bool:
        """Whether two players with two cards each have an exact answer."""
        return len(self.holes) == 2 and not self.game.omaha and self.answer is not None and self.answer.seed is None

    @property
    def name(self) -> str:
        return seat_name(self.player)

    @property
    def colour(self) -> str:
        return colours().series[self.player]

    @property
    def held(self) -> bool:
        """Whether the player's whole hand is known."""
        return len(self.holes[self.player]) == self.game.hole_cards

    @property
    def notes(self) -> str:
        return " ".join(map(say, self.answer.notes if self.answer else ()))

    @property
    def defending(self) -> bool:
        """Whether the player faces a bet with a range."""
        return self.answer is not None and self.answer.price is not None and self.player in self.answer.deal.ranged

    @property
    def stepped(self) -> bool:
        return any(map(self.question.text, STEP_FIELDS))

    @property
    def asks_simulation(self) -> bool:
        return self.question.text("method").strip().lower() == Method.SIMULATE or bool(self.question.text("trials"))

    def range_text(self, seat: int) -> str:
        """The hand or range as the steps have left it."""
        if self.answer and any(step.seat == seat for step in self.answer.steps):
            return write_range(cast("Range", self.answer.deal.seats[seat]), self.game)
        return (self.question.text("h"), *self.question.texts("v"))[seat]

    def about_deal(self, topic: str) -> Question:
        return Question.of(topic, {name: self.question.texts(name) for name in (*DEAL_FIELDS, *PLAYER_LISTS)})

    def about_player(self, topic: str) -> Question:
        return self.about_deal(topic).changed({"player": str(self.player + 1)})


@dataclass(frozen=True)
class ViewKind:
    """`view` names its class in `desktop.panels.poker`, which is imported and made when it is first chosen."""

    key: str
    title: str
    view: str
    fits: Callable[[Subject], bool] = lambda subject: True
    wanted: Callable[[Subject], bool] = lambda subject: False
    """Whether it is shown until the user chooses another. Of several, the last is."""
    insistent: bool = False
    """Whether it comes forward, also past the user's choice, at the moment when it becomes wanted."""


class StudyView(QWidget):
    main_pot_only: ClassVar[bool] = False
    shows_notes: ClassVar[bool] = False
    """Whether it has a place of its own for the answer's notes, where they do not move what is clicked."""

    def __init__(self, study: "Study") -> None:
        super().__init__()
        self.study, self.key = study, study.segments.key

    @property
    def settled(self) -> bool:
        return True

    def follow(self, subject: Subject) -> None:
        raise NotImplementedError

    def rest(self) -> None:
        """Stop any work: the view is out of sight, or the question has changed."""


class AskingView(StudyView, Generic[A]):
    """A view with a topic of its own, which is its `key`. Its widgets go into `detail`."""

    subject: Subject
    by_player: ClassVar[bool] = True
    """Whether its question names the chosen player."""
    shows_subject: ClassVar[bool] = False
    """Whether it shows what can change while its question stays the same."""

    def __init__(self, study: "Study") -> None:
        super().__init__(study)
        self.detail = DetailView(self, self.present)
        self.detail.is_new = lambda: True  # Where it does not fit a deal, what it showed was about another.
        column(self.detail, on=self)

    @property
    def answer(self) -> A | None:
        """The latest that it has shown."""
        return cast("A | None", self.detail.presented)

    @property
    def current(self) -> bool:
        """Whether what it shows belongs to the present question, so that a click may act on it."""
        return self.study.subject is not None and self.detail.inquiry.answer is not None

    def question(self, subject: Subject) -> Question:
        return subject.about_player(self.key) if self.by_player else subject.about_deal(self.key)

    def present(self, answer: A) -> None:
        raise NotImplementedError

    def follow(self, subject: Subject) -> None:
        self.subject = subject
        self.detail.inquiry.ask(self.question(subject))
        if self.shows_subject and self.answer and self.current:
            self.present(self.answer)

    def rest(self) -> None:
        if self.detail.inquiry.busy:
            self.detail.inquiry.ask(None)


class Study(QWidget):
    """`kinds` are in the order of their segments."""

    def __init__(self, kinds: Sequence[ViewKind], chooser: Chooser, kept: dict[str, Any]) -> None:
        super().__init__()
        self.chooser, self.kept = chooser, kept
        self.steps: StepField | None = None
        self._wanted: list[str] | None = None
        self.kinds = {kind.key: kind for kind in kinds}
        self.views: dict[str, StudyView] = {}
        self.subject: Subject | None = None
        self.segments = Segments({kind.key: tr(kind.title) for kind in kinds}, tr("Study"))
        self.segments.chosen.connect(self._choose)
        self._making = countdown(self, MAKING_MS, self._make_view)
        self.caveat = Label(role="muted")
        self._column = column(self.segments, self.caveat, gap=8, on=self)

    @property
    def view(self) -> StudyView | None:
        return self.views.get(self.segments.key)

    @property
    def settled(self) -> bool:
        return not self._making.isActive() and all(view.settled for view in self.views.values())

    def follow(self, subject: Subject | None) -> None:
        """None while the question has no answer."""
        self.subject = subject
        if subject:
            fitting = [key for key, kind in self.kinds.items() if kind.fits(subject)]
            wanted = [key for key in fitting if self.kinds[key].wanted(subject)]
            newly_wanted = () if self._wanted is None else set(wanted).difference(self._wanted)
            if any(self.kinds[key].insistent for key in newly_wanted):
                self.kept["view"] = ""
            self._wanted, chosen = wanted, self.kept.get("view", "")
            for key, segment in self.segments.buttons.items():
                segment.setVisible(key in fitting)
            self.segments.set(chosen if chosen in fitting else (wanted or fitting[:1])[-1])
        self._update()

    def prefer(self, key: str) -> None:
        """Bring a view forward, now or as soon as it fits."""
        self.kept["view"] = key
        self.follow(self.subject)

    def showEvent(self, event: QShowEvent) -> None:
        self._update()

    def hideEvent(self, event: QHideEvent) -> None:
        for view in self.views.values():
            view.rest()

    def _choose(self, key: str) -> None:
        self.kept["view"] = key
        self._update()

    def _update(self) -> None:
        shown = self.view
        for view in self.views.values():
            if view is not shown:
                view.hide()
            if view is not shown or self.subject is None:
                view.rest()
        if self.subject is None or not self.isVisible():
            return
        if shown is None:
            self._making.start()
            return
        side_pots = self.subject.answer is not None and len(self.subject.answer.pots or ()) > 1
        caveats = [] if shown.shows_notes else [self.subject.notes]
        if side_pots and shown.main_pot_only:
            caveats.append(tr("This is about the main pot only, which all players contest."))
        if self.subject.game.omaha and not self.subject.known:
            caveats.append(tr("Grids, board hits, flop reports and narrowing are for two-card games only."))
        self.caveat.set(" ".join(caveats).strip())
        with laid_out_once(shown):
            shown.show()
            shown.follow(self.subject)

    def _make_view(self) -> None:
        key = self.segments.key
        if key not in self.views:
            self.views[key] = resolve_name(f"desktop.panels.poker.{self.kinds[key].view}")(self)
            self._column.addWidget(self.views[key])
        self._update()
