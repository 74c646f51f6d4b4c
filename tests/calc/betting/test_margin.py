import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy.special import ndtr, ndtri

from calc.betting.margin import METHODS, Books, fair_chances, remove_margin

ALWAYS_ANSWER = ("proportional", "power", "odds-ratio", "shin", "probit")
FORMULAS = {
    "proportional": lambda r, book: r / book,
    "additive": lambda r, z: r - z,
    "power": lambda r, k: r**k,
    "odds-ratio": lambda r, c: r / (r + c * (1 - r)),
    "shin": lambda r, z: (np.sqrt(z * z + 4 * (1 - z) * r * r / r.sum()) - z) / (2 * (1 - z)),
    "probit": lambda r, t: ndtr(ndtri(r) - t),
    "balanced-book": lambda r, z: (r - z) / (1 - z),
    "goto": lambda r, z: r - z * np.sqrt(1 - r),
}
MARKETS = st.lists(st.floats(-3, 3).map(lambda power: 1 + 10**power), min_size=2, max_size=30)


@pytest.mark.parametrize("method", METHODS)
@given(odds=MARKETS)
@example(odds=[2, 4, 4])
@example(odds=[2.7, 3.6, 3.2])
@example(odds=[1.002, 201, 501])
@example(odds=[1.002, 1.002, 1000])
@example(odds=np.linspace(150, 1000, 500).tolist())
def test_fair_chances_follow_their_formula_add_up_to_1_and_keep_their_order(method, odds):
    odds = np.sort(odds)
    fair = fair_chances([odds], method)
    by_formula = FORMULAS[method](1 / odds, fair.parameters[0])
    assert by_formula.sum() == pytest.approx(1, abs=1e-10)
    if fair.failed[0]:
        assert method not in ALWAYS_ANSWER
        assert by_formula.min() < 1e-12
        return
    chances = fair.chances[0]
    assert chances == pytest.approx(by_formula, abs=1e-10)
    assert chances.min() > 0
    assert np.diff(chances).max() <= 1e-15


@pytest.mark.parametrize("method", ALWAYS_ANSWER)
@pytest.mark.parametrize("outcomes", [2, 3, 40])
def test_the_most_extreme_odds_that_can_be_typed_converge(method, outcomes):
    winnings = 10 ** np.random.default_rng(outcomes).uniform(-30, 30, (outcomes, 100))
    fair = remove_margin(Books(winnings), method)
    assert not fair.failed.any()
    assert fair.chances.sum(axis=1) == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize("method", METHODS)
def test_markets_solved_together_match_markets_solved_alone(method):
    odds = 1 + 10 ** np.random.default_rng(1).uniform(-1, 1.5, (30, 3))
    together = fair_chances(odds, method)
    for market, chances, failed in zip(odds, together.chances, together.failed, strict=True):
        alone = fair_chances([market], method)
        assert alone.chances[0] == pytest.approx(chances, abs=1e-14)
        assert alone.failed[0] == failed
