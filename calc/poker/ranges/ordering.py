"""The 169 classes of Hold'em hand, in order of equity against three random hands."""

import csv
from fractions import Fraction
from functools import cache

import numpy as np

from calc.poker.ranges.range import CLASS_OF, CLASSES, COMBOS, Range
from resources import FOLDER

ORDER_FILE = FOLDER / "tables" / "hand-order.csv"


@cache
def class_order() -> tuple[int, ...]:
    """Places in `CLASSES`, best first."""
    rows = csv.DictReader(ORDER_FILE.read_text(encoding="ascii").splitlines())
    return tuple(CLASSES.index(row["hand"]) for row in rows)


def best_hands(start: Fraction, end: Fraction) -> Range:
    """The classes that it takes to reach the share `end` of all combos, less those that it takes to reach `start`.

    >>> best_hands(Fraction(0), Fraction(1, 10)).combos, best_hands(Fraction(1, 20), Fraction(1, 10)).combos
    (136.0, 66.0)
    """
    sizes = np.bincount(CLASS_OF).tolist()
    taken, better = np.zeros(len(CLASSES)), 0
    least, most = start * len(COMBOS), end * len(COMBOS)
    for place in class_order():
        taken[place] = least <= better < most
        better += sizes[place]
    return Range(taken[CLASS_OF])
