"""Odds in the format that the user has chosen, and a field that says how it read them."""

from collections.abc import Callable, Sequence

from calc import Question
from calc.betting import notation
from calc.betting.odds import SIGNS, Odds, odds_if_any, signed
from calc.numbers import plain
from calc.question import Values
from calc.style import LONGEST_WHOLE, Real
from desktop.state.preferences import preferences
from desktop.text.wording import style, tr, typed
from desktop.widgets.fields import TextField

THREE_WAY = ("1", "X", "2")
SLIP_WIDTHS = (56, 44)
"""The panels of the Bet slip tab have wide tables to fill in."""

Words = tuple[str, str, str, str]
"""A headline's caption, figure, sentence and tone."""


def written_odds(odds: Real) -> str:
    """Decimal odds above 1 in the chosen format and the language's marks. Any odds field reads the text back."""
    if odds >= 10**LONGEST_WHOLE:  # No price, but a fair chance can be this small.
        return style().magnitude(odds)
    return notation.WRITERS[preferences.odds_format](Odds(odds), style())


def also_as_typed(odds: Odds, texts: Sequence[str]) -> str:
    """In the chosen format and, for one who typed American odds, in that too."""
    typed_american = bool(texts) and all(plain(text).startswith(SIGNS) for text in texts)
    if typed_american and preferences.odds_format != "american" and odds < 10**LONGEST_WHOLE:
        return f"{written_odds(odds)} ({notation.WRITERS['american'](odds, style())})"
    return written_odds(odds)


def fair_odds_range(shortest: Real, longest: Real) -> str:
    """Fair odds are no round numbers, so they are written as a bookmaker would."""

    def write(odds: Real) -> str:
        if preferences.odds_format == "fractional" and odds < 10**LONGEST_WHOLE:
            return notation.customary(Odds(odds))
        if preferences.odds_format == "decimal" and 1.1 < shortest < longest < 100:
            return style().fixed(odds)
        return written_odds(odds)

    return written_range(shortest, longest, write)


def written_range(low: Real, high: Real, write: Callable[[Real], str]) -> str:
    """One figure, where both ends are written alike."""
    first, last = write(low), write(high)
    return first if first == last else tr("{low} to {high}", low=first, high=last)


def meant_odds(text: str) -> str:
    """Typed odds as the question is to hold them: where the window shows American odds, `150` is `+150`."""
    return signed(text) if preferences.odds_format == "american" else text


def odds_reading(text: str) -> str:
    """How typed odds were read, as in "2.50, 40 %"; nothing if they cannot be."""
    if not (odds := odds_if_any(text)):
        return ""
    return tr("{odds}, {chance}", odds=notation.decimal(odds, style()), chance=notation.percentage(odds, style()))


def short_reading(text: str, roomy: bool = False) -> str:
    """The same for a table's cell: only the chance of decimal odds, and unless `roomy` only the decimal of others."""
    if not (odds := odds_if_any(text)):
        return ""
    if all(letter.isdigit() or letter in ".," for letter in text.strip()):
        return style().percent(1 / odds, 0)
    return odds_reading(text) if roomy else notation.decimal(odds, style())


def outcome_name(name: str, row: int) -> str:
    """The user's name for an outcome or, without one, its number. `row` counts from 0."""
    return name or tr("Outcome {number}", number=row + 1)


def odds_forms() -> str:
    """A sentence on what an odds field takes."""
    return tr("Type odds in any form: {decimal}, 3/2, +150 or 40%.", decimal=typed("2.50"))


class OddsField(TextField):
    """The sign that `meant_odds` adds is in the question at once, and in the line once the typing is over."""

    def __init__(self, label: str, name: str) -> None:
        super().__init__(label, name)
        self.line.setToolTip(odds_forms())
        self._asked = ""
        self.line.editingFinished.connect(self._show_asked)

    def values(self) -> Values:
        return {self.name: meant_odds(self.line.text())}

    def display(self, question: Question) -> None:
        self._asked = question.text(self.name)
        if not (self.line.hasFocus() and meant_odds(self.line.text()) == self._asked):
            self._show_asked()
        self.entry.aside.set(odds_reading(self._asked))

    def as_text(self) -> str:
        return self.labelled(self._asked.strip())

    def _show_asked(self) -> None:
        self.line.set(self._asked)
