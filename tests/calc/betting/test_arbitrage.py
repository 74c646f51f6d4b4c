import random
from fractions import Fraction
from itertools import product
from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Refusal, ask
from calc.betting.arbitrage.stakes import Backing, Placed, arbitrage
from calc.betting.money import cents
from calc.betting.odds import book_of
from calc.betting.rounding import merit, within_total


@st.composite
def markets(draw):
    """Two to four prices with a book around 1, coarse enough for ties to be common."""
    weights = draw(st.lists(st.integers(1, 8), min_size=2, max_size=4))
    book, grain = Fraction(draw(st.integers(60, 108)), 100), draw(st.sampled_from([1, 2, 10, 100]))
    return [Fraction(max(grain + 1, round(grain * sum(weights) / (weight * book))), grain) for weight in weights]


def near_even(generator, outcomes, digits):
    """Prices of so many decimals, with a book just under 1."""
    weights = [generator.uniform(1, 9) for _ in range(outcomes)]
    odds = [round(Fraction(sum(weights) / weight), digits) for weight in weights[1:]]
    return [*odds, Fraction(int(10**digits / (1 - book_of(odds))) + 1, 10**digits)]


@given(markets(), st.integers(0, 11))
def test_rounded_stakes_match_brute_force(odds, total):
    every = [list(steps) for steps in product(range(total + 1), repeat=len(odds)) if sum(steps) <= total]
    expected = max(merit(odds, steps) for steps in every)
    if expected[0] <= 0:
        expected = max(merit(odds, steps) for steps in every if sum(steps) == total)
    answer = arbitrage(Backing(odds, 5 * total + Fraction(3), step=Fraction(5)))
    assert (answer.profit / 5, -answer.staked / 5) == expected
    assert answer.sure == (expected[0] > 0)
    assert all(stake % 5 == 0 for stake in answer.stakes)


@given(markets(), st.fractions(Fraction(1, 4), 3, max_denominator=4), st.integers(0, 1))
def test_stakes_beside_a_placed_one_match_brute_force(odds, stake, outcome):
    choices = [range(ceil(stake * odds[outcome] / price) + 2) for price in odds]
    choices[outcome] = [stake]
    answer = arbitrage(Backing(odds, placed=[Placed(outcome, stake)], step=Fraction(1)))
    assert answer.stakes[outcome] == stake
    assert (answer.profit, -answer.staked) == max(merit(odds, steps) for steps in product(*choices))


@pytest.mark.parametrize("seed", range(24))
def test_the_sweep_matches_trying_every_total(seed):
    generator = random.Random(seed)
    odds = near_even(generator, generator.randint(2, 5), generator.randint(1, 3))
    if seed % 3 == 0:
        odds[:1] = [2 * odds[0]] * 2
    total, steps = generator.randint(1, 6000), [0] * len(odds)
    expected = merit(odds, steps)
    for _ in range(total):
        steps[min(range(len(odds)), key=lambda place: odds[place] * steps[place])] += 1
        expected = max(expected, merit(odds, steps))
    assert merit(odds, within_total(odds, total)) == (expected if expected[0] else merit(odds, steps))


@pytest.mark.parametrize("seed", range(40))
def test_steps_beside_several_placed_bets_match_brute_force(seed):
    generator = random.Random(seed)
    odds = [Fraction(generator.randint(24, 60), 10) for _ in range(3)]
    placed = [Placed(outcome, Fraction(generator.randint(1, 40), 4), generator.random() < 0.3) for outcome in (0, 1)]
    held = [bet.stake * (odds[bet.outcome] - bet.free) for bet in placed] + [0]
    choices = [range(ceil((max(held) - has) / price) + 1) for has, price in zip(held, odds, strict=True)]
    best = max(
        min(h + o * m for h, o, m in zip(held, odds, more, strict=True)) - sum(more) for more in product(*choices)
    )
    answer = arbitrage(Backing(odds, placed=placed, step=Fraction(1)))
    assert answer.profit == best - sum(bet.stake for bet in placed if not bet.free)


def test_every_return_is_brought_up_to_the_highest_placed():
    answer = ask("arbitrage?o=6&o=4&o=2&stake=50&stake=20&stake=")
    assert (answer.stakes, answer.more, answer.profit) == ((50, 75, 150), (0, 55, 150), 25)


def test_a_free_bet_costs_nothing_and_returns_no_stake():
    answer = ask("arbitrage?o=+300&o=-330&stake=100&stake=&free=yes&free=")
    assert (answer.returns[0], answer.staked, answer.profit) == (300, Fraction(9900, 43), Fraction(3000, 43))


@pytest.mark.parametrize(
    ("fields", "doubtful", "otherwise", "verdict"),
    [
        ("o=9.0&o=1.5&stake=100&stake=", False, -700, None),
        ("o=1.1&o=1.1&stake=100&stake=", False, None, "loses"),
        ("o=5&o=7&total=100", True, -100, None),
        ("o=5&o=7&total=100&some=yes", False, -100, None),
        ("o=2.05&o=2.05&total=100&some=yes", False, -100, None),
        ("o=2.05&o=2.05&total=100", False, None, "gains"),
        ("o=1.2&o=1.25&o=1.25&o=1.27&total=100", True, None, None),
    ],
)
def test_a_verdict_is_given_only_on_a_whole_market(fields, doubtful, otherwise, verdict):
    answer = ask("arbitrage?" + fields)
    assert (answer.doubtful, answer.otherwise, answer.verdict) == (doubtful, otherwise, verdict)


@given(markets(), st.integers(100, 10**5))
def test_what_is_shown_is_the_result_of_stakes_in_cents(odds, total):
    bets = arbitrage(Backing(odds, Fraction(total, 100))).payable
    assert bets.staked == sum(bets.more) == Fraction(total, 100)
    for price, stake, returned, profit in zip(odds, bets.more, bets.returns, bets.profits, strict=True):
        assert (stake, returned) == (cents(stake), cents(price * stake))
        assert profit <= 0 or price * stake > bets.staked


def test_a_profit_that_cents_cannot_keep_is_not_shown():
    answer = ask("arbitrage?o=1.25&o=5.02&total=7")
    assert answer.profit > Fraction(1, 200)
    assert answer.payable.profit <= 0


def test_a_hair_of_an_edge_is_found():
    # Stakes of j + m and j make the lesser of m and j / 10⁵ − m, so the best has m = 25 and j as large as fits.
    answer = ask("arbitrage?o=2&o=2.00001&total=10000000&step=1")
    assert (answer.profit, answer.staked) == (Fraction("24.99987"), 10**7 - 1)


def test_stakes_that_cannot_be_proved_best_are_refused(monkeypatch):
    monkeypatch.setattr("calc.betting.rounding.MOST_STRETCHES", 16)
    odds = "&".join(
        f"o={price.numerator}/{price.denominator}" for price in (p - 1 for p in near_even(random.Random(1), 40, 6))
    )
    with pytest.raises(Refusal) as refusal:
        ask(f"arbitrage?{odds}&total=1000000000000&step=1")
    assert (refusal.value.code, refusal.value.field) == ("limit", "step")


@pytest.mark.parametrize(
    ("fields", "field", "code"),
    [
        ("", "total", "incomplete"),
        ("total=0", "total", "out-of-range"),
        ("total=10&step=0", "step", "out-of-range"),
        ("stake=5&free=&free=yes", "stake", "incomplete"),
        ("stake=5&free=perhaps", "free", "unknown"),
        ("stake=&stake=&stake=&stake=5", "o", "incomplete"),
        ("total=10&name=a&name=b&name=c&name=d", "o", "incomplete"),
        ("total=10&commission=100", "commission", "out-of-range"),
        ("total=10&commission=1&commission=2", "commission", "impossible"),
    ],
)
def test_refusals(fields, field, code):
    with pytest.raises(Refusal) as refusal:
        ask("arbitrage?o=3&o=3&o=3&" + fields)
    assert (refusal.value.field, refusal.value.code) == (field, code)


def test_a_total_beside_a_placed_stake_is_not_used_and_the_answer_says_so():
    hedge = "arbitrage?o=2.15&o=1.95&stake=100"
    alone, beside = ask(hedge), ask(hedge + "&total=1000")
    assert (beside.stakes, beside.payable) == (alone.stakes, alone.payable)
    assert str(beside.assumptions[0]) == "The total of 1,000 is not used, since a bet is already placed."
    assert beside.assumptions[1:] == alone.assumptions
