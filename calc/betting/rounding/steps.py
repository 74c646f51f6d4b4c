"""Stakes in whole steps, and what they are worth at worst."""

import heapq
from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from calc.betting.odds import Odds, book_of

Stakes = list[int]


class TooHard(Exception):
    """A search has used up its effort without proving which stakes are best."""


def worst_return(odds: Sequence[Odds], steps: Stakes) -> Fraction:
    return min(price * stake for price, stake in zip(odds, steps, strict=True))


def merit(odds: Sequence[Odds], steps: Stakes) -> tuple[Fraction, int]:
    """Greater is better: the worst-case profit, and among equals the least staked."""
    return worst_return(odds, steps) - sum(steps), -sum(steps)


def covering(odds: Sequence[Odds], returned: Fraction) -> Stakes:
    """The least stakes that return this much on every outcome.

    >>> covering([Odds("1.3"), Odds("4.6")], Fraction(9))
    [7, 2]
    """
    return [ceil(returned / price) for price in odds]


def spending(odds: Sequence[Odds], total: int) -> Stakes:
    """Stakes that add up to `total` and have the highest worst return.

    >>> spending([Odds("1.3"), Odds("4.6")], 10)
    [8, 2]
    """
    # Rounding up costs under a step each, so this much is safe. Every further step goes where the return is lowest.
    steps = covering(odds, max(0, total - len(odds)) / book_of(odds))
    returns = [(price * stake, place) for place, (price, stake) in enumerate(zip(odds, steps, strict=True))]
    heapq.heapify(returns)
    for _ in range(total - sum(steps)):
        lowest, place = returns[0]
        steps[place] += 1
        heapq.heapreplace(returns, (lowest + odds[place], place))
    return steps
