from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Refusal, ask
from calc.betting.hedge import hedge

ODDS = st.fractions(Fraction(101, 100), 50, max_denominator=100)


@given(ODDS, ODDS, st.fractions(0, Fraction(1, 2), max_denominator=100), st.booleans())
def test_both_outcomes_give_the_profit(back, lay, commission, free):
    answer = hedge(back, Fraction(10), lay, commission, free)
    assert 10 * (back - 1) - answer.lay_stake * (lay - 1) == answer.profit
    assert answer.lay_stake * (1 - commission) - (0 if free else 10) == answer.profit
    assert free or hedge(back, Fraction(10), answer.break_even, commission).profit == 0


@pytest.mark.parametrize(("fields", "field"), [("lay=1", "lay"), ("back=150&lay=-120", "back"), ("free=maybe", "free")])
def test_what_is_wrong_is_refused_before_what_is_missing(fields, field):
    with pytest.raises(Refusal) as refusal:
        ask("hedge?" + fields)
    assert refusal.value.field == field
    assert refusal.value.code != "incomplete"
