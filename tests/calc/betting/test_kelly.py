from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize

from calc import Refusal, ask
from calc.betting.kelly import kelly_stake, market_kelly

OUTCOMES = st.lists(st.tuples(st.integers(110, 1200), st.integers(1, 40)), min_size=2, max_size=6)


@given(OUTCOMES)
def test_kelly_for_a_market_matches_a_numerical_optimiser(outcomes):
    odds = [Fraction(cents, 100) for cents, _ in outcomes]
    chances = [Fraction(weight, sum(weight for _, weight in outcomes)) for _, weight in outcomes]
    kelly = market_kelly(odds, chances)
    assert sum(kelly.stakes) + kelly.reserve == 1
    o, p, stakes = (np.array(values, float) for values in (odds, chances, kelly.stakes))

    def loss(shares):
        return -p @ np.log(np.maximum(1 - shares.sum() + shares * o, 1e-12))

    within_bankroll = {"type": "ineq", "fun": lambda shares: 1 - shares.sum()}
    found = minimize(loss, p / 10, method="SLSQP", bounds=[(0, 1)] * len(o), constraints=within_bankroll, tol=1e-14)
    assert loss(stakes) == pytest.approx(found.fun, abs=1e-8)
    if abs((1 / o).sum() - 1) > 0.01:  # Without a margin, many sets of stakes do equally well.
        assert stakes == pytest.approx(found.x, abs=1e-3)


def test_of_equally_good_stakes_the_least_are_chosen():
    assert ask("market?o=2&o=2&p=60&p=40").kelly == (kelly_stake(Fraction(2), Fraction(3, 5)), 0)
    assert ask("market?o=2&o=4&o=4&p=50&p=25&p=25").kelly == (0, 0, 0)


def test_a_book_under_1_is_backed_with_everything():
    assert ask("market?o=2.1&o=2.1&o=90&p=70&p=30&p=0").kelly == (Fraction(7, 10), Fraction(3, 10), 0)


@pytest.mark.parametrize(("odds", "chance", "share"), [(2.1, 55, 1), (2.1, 55, 0.5), (6, 25, 0.5), (1.25, 90, 0.75)])
def test_the_bounds_on_halving_hold_in_a_simulation(odds, chance, share):
    bet = ask(f"bet?o={odds}&p={chance}&share={share}")
    stake, runs = float(bet.staked), 8000
    wins = np.random.default_rng(7).random((runs, 1000), np.float32) < chance / 100
    steps = np.where(wins, np.float32(np.log1p(stake * (odds - 1))), np.float32(np.log1p(-stake)))
    halved = (steps.cumsum(axis=1).min(axis=1) <= np.log(0.5)).mean()
    error = np.sqrt(halved * (1 - halved) / runs)
    assert bet.halving.least - 3 * error < halved < bet.halving.most + 3 * error
    assert np.expm1(steps.mean(dtype=float)) == pytest.approx(bet.growth, rel=0.03)


def test_a_thin_edge_gives_the_textbook_risk_of_halving():
    risk = ask("bet?o=2&p=50.00000000000000000001&share=1/2").halving
    assert (risk.least, risk.most) == pytest.approx((1 / 8, 1 / 8), rel=1e-9)


def test_growth_is_highest_at_full_kelly():
    bet = ask("bet?o=2.1&p=55")
    assert max(bet.curve, key=lambda point: point[1]) == pytest.approx((bet.kelly, bet.full_growth))
    assert bet.curve[-1][1] < 0


def test_a_bet_without_an_own_chance_has_only_its_break_even():
    bet = ask("bet?o=+150&bankroll=100")
    assert (bet.break_even, bet.value, bet.kelly, bet.stake) == (Fraction(2, 5), None, None, None)


@pytest.mark.parametrize(("chance", "kelly"), [(0, 0), (50, 0), (100, 1)])
def test_the_ends_of_the_own_chance(chance, kelly):
    bet = ask(f"bet?o=2&p={chance}&share=1")
    assert (bet.kelly, bet.halving) == (kelly, None)


@pytest.mark.parametrize("field", ["share=101%", "share=1/0", "share=-1/4", "share=half", "p=-1", "bankroll=-5"])
def test_a_bet_is_refused_at_its_field(field):
    name, _, text = field.partition("=")
    with pytest.raises(Refusal) as raised:
        ask(f"bet?o=2&{field}")
    assert raised.value.field == name
    assert text in raised.value.message
