"""An event's probability, and its relative frequency as the trials add up."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from itertools import count
from typing import Self

import numpy as np
from numpy.typing import NDArray

from calc.answer import Answer
from calc.simulation import TracePoint, standard_error

TRACE_POINTS_A_DECADE = 24


@dataclass(frozen=True)
class Probability(Answer):
    """`exact` is the chance in lowest terms, and `error` is the standard error of `frequency`."""

    chance: Fraction
    exact: str
    _: KW_ONLY
    trials: int | None = None
    seed: int | None = None
    frequency: Fraction | None = None
    error: float | None = None

    def pinned(self) -> Mapping[str, str]:
        return {"trials": str(self.trials), "seed": str(self.seed)} if self.trials else {}

    def observed(self, hits: int, trials: int, seed: int) -> Self:
        error = standard_error(float(self.chance), trials)
        return replace(self, trials=trials, seed=seed, frequency=Fraction(hits, trials), error=error)


class RunningFrequency:
    """
    >>> running = RunningFrequency(chance=0.5)
    >>> running.add(np.array([True, False, True, True]))
    >>> running.hits, [point.estimates[0] for point in running.trace][-2:]
    (3, [0.6666666666666666, 0.75])
    """

    def __init__(self, chance: float) -> None:
        self.chance = chance
        self.trials = self.hits = 0
        self._marks = (round(10 ** (step / TRACE_POINTS_A_DECADE)) for step in count())
        self._mark = next(self._marks)
        self._points: list[TracePoint] = []

    def add(self, favourable: NDArray[np.bool_]) -> None:
        """Whether the event happened, in each of some more trials."""
        while self._mark < self.trials + len(favourable):
            self._points.append(self._point(self._mark, self.hits + int(favourable[: self._mark - self.trials].sum())))
            self._mark = max(self._mark + 1, next(self._marks))
        self.trials += len(favourable)
        self.hits += int(favourable.sum())

    @property
    def trace(self) -> tuple[TracePoint, ...]:
        return *self._points, self._point(self.trials, self.hits)

    def _point(self, trials: int, hits: int) -> TracePoint:
        # The error is from the exact chance: by their frequency, ten trials without a hit would claim an error of 0.
        return TracePoint(trials, (hits / trials,), (standard_error(self.chance, trials),))
