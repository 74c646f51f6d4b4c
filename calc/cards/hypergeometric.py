"""How many cards of one kind a hand holds: the hypergeometric distribution."""

from collections.abc import Container, Sequence
from fractions import Fraction
from itertools import accumulate
from math import comb, sqrt

from calc.progress import tracked

MOST_TABLED = 61


def binomials(size: int, most: int) -> list[int]:
    """The ways to choose 0, 1, 2 … of `size` cards, up to `most` of them.

    >>> binomials(5, 3), binomials(2, 9)
    ([1, 5, 10, 10], [1, 2, 1])
    """
    ways = [1]
    for chosen in range(min(size, most)):
        ways.append(ways[-1] * (size - chosen) // (chosen + 1))
    return ways


def holding_chances(size: int, deck: int, hand: int) -> tuple[Fraction, ...]:
    """The chances that a hand holds 0, 1, 2 … of the deck's `size` cards of one kind, up to the most that it can.

    >>> holding_chances(size=2, deck=4, hand=2)
    (Fraction(1, 6), Fraction(2, 3), Fraction(1, 6))
    """
    rest = deck - size
    fewest, most = max(0, hand - rest), min(size, hand)
    chances = [Fraction(0)] * fewest
    chances.append(Fraction(comb(size, fewest) * comb(rest, hand - fewest), comb(deck, hand)))
    for held in tracked(range(fewest, most)):
        # From one to the next by a small ratio, which spares reducing fractions of thousands of digits.
        chances.append(chances[-1] * Fraction((size - held) * (hand - held), (held + 1) * (rest - hand + held + 1)))
    return tuple(chances)


def holding_chance(wanted: Container[int], size: int, deck: int, hand: int) -> Fraction:
    """The chance that a hand holds a wanted number of the deck's `size` cards of one kind.

    >>> holding_chance({1, 2}, size=2, deck=4, hand=2)
    Fraction(5, 6)
    """
    return Fraction(holding_ways(wanted, size, deck, hand), comb(deck, hand))


def holding_ways(wanted: Container[int], size: int, deck: int, hand: int) -> int:
    inside, outside = binomials(size, hand), binomials(deck - size, hand)
    counts = (held for held in range(len(inside)) if held in wanted and hand - held < len(outside))
    return sum(inside[held] * outside[hand - held] for held in counts)


def at_least(chances: Sequence[Fraction]) -> tuple[Fraction, ...] | None:
    """The chances of at least 0, 1, 2 …; None where there are too many for a table.

    >>> at_least([Fraction(1, 4), Fraction(3, 4)])
    (Fraction(1, 1), Fraction(3, 4))
    """
    return tuple(accumulate(reversed(chances)))[::-1] if len(chances) <= MOST_TABLED else None


def at_most(chances: Sequence[Fraction]) -> tuple[Fraction, ...] | None:
    """As `at_least`.

    >>> at_most([Fraction(1, 4), Fraction(3, 4)])
    (Fraction(1, 4), Fraction(1, 1))
    """
    return tuple(accumulate(chances)) if len(chances) <= MOST_TABLED else None


def holding_deviation(size: int, deck: int, hand: int) -> float:
    """The standard deviation of how many of one kind the hand holds.

    >>> holding_deviation(size=1, deck=2, hand=1)
    0.5
    """
    return sqrt(hand * size * (deck - size) * (deck - hand) / (deck**2 * (deck - 1))) if deck > 1 else 0
