"""The pieces that a line of combinatorial working is written with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import groupby
from math import comb, prod
from typing import TypeVar

from calc.message import N_, Joined, Message
from calc.style import LONGEST_WHOLE, SUPERSCRIPTS, digits, rounded

T = TypeVar("T")

MOST_TERMS_SHOWN = 4
LARGEST_STEP = 10**12
"""A step between a formula and its value is written only while its numbers are short enough to follow."""
FAINTEST = Fraction(1, 10**9)
"""Any nearer to 0 or 1, and a percentage would only be a bound."""

Product = tuple[tuple[int, int], ...]
"""The n and r of each factor C(n, r)."""

FAVOURABLE = N_("Favourable outcomes: {formula}")
CHOOSE_MEANS = Message("C(n, r) is the number of ways to choose r of n, in any order.")


def choose(n: object, r: object) -> Message:
    return Message("C({n}, {r})", n=n, r=r)


def power(base: object, exponent: int) -> Message:
    return Message("{base}{exponent}", base=base, exponent=str(exponent).translate(SUPERSCRIPTS))


def lowest_terms(value: Fraction) -> str:
    return f"{digits(value.numerator)}/{digits(value.denominator)}"


def equals(count: int) -> Message:
    """
    >>> str(equals(120)), str(equals(10**30 + 1))
    ('= 120', '≈ 1.00 × 10³⁰')
    """
    return Message("{sign} {count}", sign="=" if count < 10**LONGEST_WHOLE else "≈", count=count)


def sum_of(products: Iterable[Product], less: Iterable[Product] = ()) -> Joined:
    """Equal terms are gathered, and the step before the total is written out.

    >>> str(Message("{formula}", formula=sum_of([((13, 5),)] * 4)))
    '4 × C(13, 5) = 4 × 1,287 = 5,148'
    >>> str(Message("{formula}", formula=sum_of([((6, 2),)], less=[((2, 1), (4, 1))])))
    'C(6, 2) − C(2, 1) × C(4, 1) = 15 − 2 × 4 = 7'
    """
    sides = [Counter(products), Counter(less)]
    symbols = [[_factors(times, [choose(*pair) for pair in term]) for term, times in side.items()] for side in sides]
    values = [[_factors(times, [comb(*pair) for pair in term]) for term, times in side.items()] for side in sides]
    added, taken = (sum(map(prod, side)) for side in values)
    steps: list[object] = [_signed(*symbols)]
    if added < LARGEST_STEP and sum(map(len, values[0] + values[1])) > 1:
        steps += ["=", _signed(*values)]
    return Joined((*steps, equals(added - taken)), " ")


def probability_line(favourable: int, possible: int) -> Message:
    """
    >>> str(probability_line(13, 52)), str(probability_line(1, 3))
    ('Probability: 13 / 52 = 1/4 = 25.00 %', 'Probability: 1 / 3 ≈ 33.33 %')
    """
    chance = Fraction(favourable, possible)
    steps = [Message("{favourable} / {possible}", favourable=favourable, possible=possible)]
    if 1 < chance.denominator < min(possible, LARGEST_STEP):
        steps.append(Message("{chance:fraction}", chance=chance))
    return Message("Probability: {steps} {value}", steps=Joined(steps, " = "), value=chance_value(chance))


def chance_value(chance: Fraction, reduced: bool = False) -> Joined:
    """What ends a line of working, perhaps after the fraction in lowest terms.

    >>> str(Message("{value}", value=chance_value(Fraction(1, 3), reduced=True)))
    '= 1/3 ≈ 33.33 %'
    """
    short = reduced and 1 < chance.denominator < LARGEST_STEP
    fraction = ["=", Message("{chance:fraction}", chance=chance)] if short else []
    value = Message("{chance:number}" if 0 < chance * (1 - chance) < FAINTEST else "{chance:percent}", chance=chance)
    return Joined([*fraction, "=" if rounded(chance, 4) == chance else "≈", value], " ")


def product_of(factors: Iterable[object]) -> object:
    """For a slot of a message. Its sign is translated, since Nordic schoolbooks write a dot."""
    return reduce(lambda left, right: Message("{left} × {right}", left=left, right=right), factors)


def _factors(times: int, factors: list[T]) -> list[T | int]:
    return [times, *factors] if times > 1 or not factors else [*factors]


def _with_powers(factors: Sequence[object]) -> object:
    """Three or more equal factors in a row are written as a power."""
    written: list[object] = []
    for factor, run in groupby(factors):
        equal = list(run)
        written += [power(factor, len(equal))] if len(equal) > 2 else equal
    return product_of(written)


def _signed(added: Sequence[Sequence[object]], taken: Sequence[Sequence[object]]) -> Joined:
    terms = Joined(list(map(_with_powers, added)), " + ", MOST_TERMS_SHOWN)
    return Joined((terms, *map(_with_powers, taken)), " − ")
