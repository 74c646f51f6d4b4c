"""One market's fair chances by every method, and the range that they span."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from calc.betting.margin import METHODS, ONE_WINNER_ONLY, SMALLEST_CHANCE, Books, remove_margin
from calc.betting.odds import Odds, book_of
from calc.message import N_, Message
from calc.style import Real

NEARLY_CERTAIN = 0.999
FLOAT_NOISE = 1e-12


@dataclass(frozen=True)
class FairPrices:
    """One method's answer, or the `reason` why it has none. A chance too small for a float has no odds."""

    parameter: Real | None
    fair: tuple[Real, ...] | None = None
    fair_odds: tuple[Real | None, ...] | None = None
    reason: Message | None = None


@dataclass(frozen=True)
class Bounds:
    """The lowest and the highest that the methods give for one figure."""

    low: Fraction
    high: Fraction


@dataclass(frozen=True)
class Spread(Bounds):
    width: Fraction

    @classmethod
    def of(cls, figures: Sequence[Real]) -> "Spread":
        """The first figure is the exact one, and stands for any that only a float's noise parts from it."""
        first, near = figures[0], float(figures[0])
        noise = FLOAT_NOISE * min(near, abs(1 - near))
        apart = [first, *(figure for figure in figures if abs(figure - near) > noise)]
        low, high = Fraction(min(apart)), Fraction(max(apart))
        return cls(low, high, high - low)


def compare_methods(odds: Sequence[Odds], winners: int = 1) -> dict[str, FairPrices]:
    """
    >>> methods = compare_methods([Odds(3, 2), Odds(2)])
    >>> methods["proportional"].fair, round(methods["shin"].fair[0], 4)
    ((Fraction(4, 7), Fraction(3, 7)), 0.5833)
    """
    book = book_of(odds)
    books = Books(np.array([[float(price - 1)] for price in odds]), np.array([float(book - winners)]), winners)
    shares = [winners / (price * book) for price in odds]
    exact = _priced(book / winners, shares) if max(shares) < 1 else FairPrices(book / winners, reason=_failure(shares))
    return {method: exact if method == "proportional" else _solved(books, method) for method in METHODS}


def spreads(methods: Mapping[str, FairPrices]) -> tuple[Spread, ...]:
    """Each outcome's range of fair chances."""
    return tuple(map(Spread.of, zip(*(prices.fair for prices in methods.values() if prices.fair), strict=True)))


def chance_range(odds: Sequence[Odds], winners: int = 1) -> Spread:
    """The first outcome's range of fair chances.

    >>> spread = chance_range([Odds(21, 4), Odds(7, 6)])
    >>> round(float(spread.low), 4), spread.high
    (0.15, Fraction(2, 11))
    """
    return Spread.of([prices.fair[0] for prices in compare_methods(odds, winners).values() if prices.fair])


def derived_odds(chances: Sequence[Real]) -> dict[str, Fraction]:
    """The fair odds of the bets that a match's three chances settle. On a quarter line, a draw settles half the stake.

    >>> derived_odds([0.5, 0.25, 0.25])["home-level"]
    Fraction(3, 2)
    """
    home, draw, away = (Fraction(chance) for chance in chances)
    odds = {"1X": 1 / (home + draw), "12": 1 / (home + away), "X2": 1 / (draw + away)}
    for side, wins, loses in (("home", home, away), ("away", away, home)):
        odds[f"{side}-level"] = 1 + loses / wins
        odds[f"{side}-minus-quarter"] = 1 + (loses + draw / 2) / wins
        odds[f"{side}-plus-quarter"] = 1 + loses / (wins + draw / 2)
    return odds


def derived_spreads(methods: Mapping[str, FairPrices]) -> dict[str, Spread]:
    by_method = [derived_odds(prices.fair) for prices in methods.values() if prices.fair]
    return {bet: Spread.of([odds[bet] for odds in by_method]) for bet in by_method[0]}


def _solved(books: Books, method: str) -> FairPrices:
    if books.winners > 1 and method in ONE_WINNER_ONLY:
        return FairPrices(None, reason=Message("It does not work with several winners."))
    solved = remove_margin(books, method)
    parameter, chances = float(solved.parameters[0]), solved.chances[0].tolist()
    if solved.failed[0]:
        return FairPrices(parameter, reason=_failure(chances))
    if books.winners == 1 and max(chances) > NEARLY_CERTAIN:  # A float would round this chance, at worst to 1.
        favourite = chances.index(max(chances))
        chances[favourite] = 1 - Fraction(sum(chances[:favourite] + chances[favourite + 1 :]))
    return _priced(parameter, chances)


def _priced(parameter: Real, chances: Sequence[Real]) -> FairPrices:
    odds = tuple(1 / chance if chance > SMALLEST_CHANCE else None for chance in chances)
    return FairPrices(parameter, tuple(chances), odds)


def _failure(chances: Sequence[Real]) -> Message:
    for chance in (min(chances), max(chances)):
        if chance <= 0 or chance >= 1:
            template = N_("It would leave outcome {row} a chance of {chance:percent}.")
            return Message(template, row=chances.index(chance) + 1, chance=chance)
    return Message("These odds are too extreme for its chances to add up to 100 %.")
