"""What dice and repeated trials share: a whole number with an exact distribution, and throwing to watch it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from calc.answer import NOT_IN_JSON
from calc.cards.frequency import Probability, RunningFrequency
from calc.cards.interval import Interval
from calc.cards.notation import lowest_terms
from calc.progress import report, tracked
from calc.simulation import TracePoint

BATCH = 1024

Throw = Callable[[np.random.PCG64], NDArray[np.int64]]
"""Makes a batch of throws, a row each, whose figures add up to the throw's result."""


@dataclass(frozen=True)
class Thrown:
    """`tally` is how many throws gave 0, 1, 2 …, and `last` is what the last one showed."""

    hits: int
    tally: tuple[int, ...]
    last: tuple[int, ...]
    trace: tuple[TracePoint, ...] = field(repr=False)


@dataclass(frozen=True)
class Throws(Probability):
    """`distribution` holds the chances of 0, 1, 2 …"""

    distribution: tuple[Fraction, ...]
    mean: Fraction
    deviation: float
    wanted: Interval = field(metadata=NOT_IN_JSON)
    thrown: Thrown | None = None


def distributed(ways: Sequence[int], wanted: Interval) -> Throws:
    """From the number of equally likely outcomes that give each result.

    >>> two_coins = distributed([1, 2, 1], wanted=Interval(1, None))
    >>> two_coins.chance, two_coins.mean
    (Fraction(3, 4), Fraction(1, 1))
    """
    outcomes = sum(ways)
    chance = Fraction(sum(count for result, count in enumerate(ways) if result in wanted), outcomes)
    mean = Fraction(sum(result * count for result, count in enumerate(ways)), outcomes)
    mean_square = Fraction(sum(result**2 * count for result, count in enumerate(ways)), outcomes)
    chances = tuple(Fraction(count, outcomes) for count in tracked(ways))
    return Throws(chance, lowest_terms(chance), chances, mean, sqrt(mean_square - mean**2), wanted)


def with_throws(answer: Throws, throw: Throw, trials: int | None, seed: int) -> Throws:
    """With the same seed, more trials begin with the same throws."""
    if trials is None:
        return answer
    bits = np.random.PCG64(seed)  # NumPy keeps its raw stream the same from version to version.
    running, tally = RunningFrequency(float(answer.chance)), np.zeros(len(answer.distribution), np.int64)
    favourable = np.array([result in answer.wanted for result in range(len(tally))])

    def so_far(last: NDArray[np.int64]) -> Throws:
        thrown = Thrown(running.hits, tuple(tally.tolist()), tuple(last.tolist()), running.trace)
        return replace(answer.observed(running.hits, running.trials, seed), thrown=thrown)

    while running.trials < trials:
        throws = throw(bits)[: trials - running.trials]
        results = throws.sum(axis=1)
        tally += np.bincount(results, minlength=len(tally))
        running.add(favourable[results])
        report(running.trials / trials, partial(so_far, throws[-1]))
    return so_far(throws[-1])
