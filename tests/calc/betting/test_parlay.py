from fractions import Fraction
from itertools import combinations
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Refusal, ask
from calc.betting.parlay import parlay

LEGS = st.tuples(st.fractions(Fraction(11, 10), 9, max_denominator=20), st.fractions(0, 1, max_denominator=50))


@given(st.lists(LEGS, min_size=1, max_size=6), st.data())
def test_a_system_is_the_sum_of_its_lines(legs, data):
    sizes = data.draw(st.sets(st.integers(1, len(legs)), min_size=1))
    lines = [line for size in sizes for line in combinations(legs, size)]
    answer = parlay(len(legs), *zip(*legs, strict=True), Fraction(3), tuple(sizes))
    assert answer.cost == 3 * len(lines)
    assert answer.returns == 3 * sum(prod(odds for odds, _ in line) for line in lines)
    assert answer.payout == sum(prod(1 / (1 + margin) for _, margin in line) for line in lines) / len(lines)


def test_15_of_30():
    answer = ask("parlay?" + "o=2&" * 30 + "size=15&stake=1&margin=5")
    assert (answer.cost, answer.returns) == (comb(30, 15), comb(30, 15) * 2**15)
    assert answer.payout == Fraction(20, 21) ** 15


def test_systems_have_their_names_and_unknown_figures_are_none():
    answer = ask("parlay?legs=4&size=4&size=1&size=2&size=3")
    assert (answer.system, answer.lines) == ("Lucky 15", 15)
    assert (answer.odds, answer.cost, answer.returns, answer.payout) == (None,) * 4


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ("legs=31", "legs"),
        ("o=2&" * 31, "o"),
        ("o=2&o=&o=3", "o"),
        ("o=2&o=3&legs=3", "legs"),
        ("legs=3&margin=4&margin=5", "margin"),
        ("legs=1&margin=4&margin=5", "margin"),
        ("legs=3&margin=-100", "margin"),
        ("legs=3&size=4", "size"),
        ("legs=3&size=0", "size"),
        ("legs=3&size=2&size=2", "size"),
    ],
)
def test_refusals(fields, field):
    with pytest.raises(Refusal) as refusal:
        ask("parlay?" + fields)
    assert refusal.value.field == field
