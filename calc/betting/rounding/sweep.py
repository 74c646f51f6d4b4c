"""Trying every worst return in a stretch at once, in floats, to leave a few for exact arithmetic."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import numpy as np

from calc.betting.odds import Odds
from calc.betting.rounding.steps import Stakes, covering

LONGEST_STRETCH = 1 << 18
SLACK = 1e-9
"""Well above the floats' error, since all is measured from the bottom of a stretch."""


def contenders(odds: Sequence[Odds], bottom: Fraction, top: Fraction, profit: Fraction) -> Iterator[Stakes]:
    """Stakes with a worst return from `bottom` up to `top`, among them the best if that makes at least `profit`."""
    least = covering(odds, bottom)
    # A return at `top` belongs to the stretch above, so no stakes here cost more than those that cover it.
    counts = np.array([most - stake for most, stake in zip(covering(odds, top), least, strict=True)])
    if not counts.any():
        return
    prices = np.array([float(price) for price in odds])
    firsts = np.array([float(price * stake - bottom) for price, stake in zip(odds, least, strict=True)])
    places = np.arange(counts.sum())
    raises = places - np.repeat(counts.cumsum() - counts, counts)
    returns = np.sort(np.repeat(firsts, counts) + raises * np.repeat(prices, counts))
    # Each further step lifts the lowest return, so after n steps the worst is the nth in order.
    gains = returns - places
    wanted = max(gains.max(), float(profit - bottom + sum(least)))
    for returned in returns[gains >= wanted - SLACK]:
        extra = np.clip(np.ceil((returned - 10 * SLACK - firsts) / prices), 0, counts)
        yield [stake + int(more) for stake, more in zip(least, extra, strict=True)]
