"""One root finder, for many equations at once."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

TOLERANCE = 1e-13
NEWTON_STEPS = 12
MOST_STEPS = 400


def falling_root(
    curve: Callable[[Floats], tuple[Floats, Floats]], low: Floats | float, high: Floats | float, start: Floats
) -> Floats:
    """Where each curve, which gives its height and slope, falls through 0 between `low` and `high`.

    Newton's steps are taken while they stay inside the shrinking bracket, which is halved otherwise.

    >>> falling_root(lambda x: (np.array([2, 9]) - x * x, -2 * x), 0, 5, np.ones(2)).round(9).tolist()
    [1.414213562, 3.0]
    """
    x: Floats = np.clip(start, low, high)
    with np.errstate(all="ignore"):
        for step in range(MOST_STEPS):
            height, slope = curve(x)
            low, high = np.where(height > 0, x, low), np.where(height > 0, high, x)
            newton, middle = x - height / slope, (low + high) / 2
            found = (np.abs(height) <= TOLERANCE) | ~((low < middle) & (middle < high))
            if found.all():
                break
            # Newton's method can circle, so after a fair try every other step halves the bracket.
            trusted = (low < newton) & (newton < high) & (step < NEWTON_STEPS or step % 2 == 0)
            x = np.where(found, x, np.where(trusted, newton, middle))
    return x
