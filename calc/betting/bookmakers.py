"""Several bookmakers' prices for one market: what each charges, and the best price for each outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calc.betting.odds import Odds, book_of

DOUBTFUL_BOOK = Fraction(95, 100)
"""Under this, an outcome is more likely missing or mistyped than the prices that good."""

Prices = Sequence[Odds | None]
"""One bookmaker's odds by outcome, with None where it has none."""


@dataclass(frozen=True)
class Charge:
    """The book, margin and payout of a full set of prices. `cost` is what is lost of 100 staked across them."""

    book: Fraction
    margin: Fraction
    payout: Fraction
    cost: Fraction


@dataclass(frozen=True)
class BestPrice:
    """`bookmaker` counts from 0, and is the first of those who offer the price."""

    odds: Odds
    bookmaker: int


def charge(odds: Sequence[Odds]) -> Charge:
    """
    >>> charge([Odds(21, 11), Odds(21, 11)]).margin
    Fraction(1, 21)
    """
    book = book_of(odds)
    return Charge(book, book - 1, 1 / book, 100 - 100 / book)


def charge_if_complete(prices: Prices) -> Charge | None:
    odds = [price for price in prices if price]
    return charge(odds) if len(odds) == len(prices) else None


def best_price(offers: Prices) -> BestPrice | None:
    """Among the bookmakers' offers for one outcome.

    >>> best_price([Odds(2), None, Odds(3)])
    BestPrice(odds=Fraction(3, 1), bookmaker=2)
    """
    best = max(filter(None, offers), default=None)
    return BestPrice(best, offers.index(best)) if best else None
