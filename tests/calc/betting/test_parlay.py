import random
from fractions import Fraction
from itertools import combinations, product
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Question, Refusal, ask
from calc.betting.parlay.pasted import read_slip
from calc.betting.parlay.settlement import parlay
from calc.betting.parlay.slip import Leg, Slip

LEGS = st.tuples(st.fractions(Fraction(11, 10), 9, max_denominator=20), st.fractions(0, 1, max_denominator=50))


@given(st.lists(LEGS, min_size=1, max_size=6), st.data())
def test_a_system_is_the_sum_of_its_lines(legs, data):
    sizes = data.draw(st.sets(st.integers(1, len(legs)), min_size=1))
    lines = [line for size in sizes for line in combinations(legs, size)]
    answer = parlay(Slip([Leg(odds) for odds, _ in legs], Fraction(3), tuple(sizes), [margin for _, margin in legs]))
    assert answer.cost == 3 * len(lines)
    assert answer.returns == 3 * sum(prod(odds for odds, _ in line) for line in lines)
    assert answer.payout == sum(prod(1 / (1 + margin) for _, margin in line) for line in lines) / len(lines)


RESULTS = ("", "won", "lost", "void", "placed", "half-won", "half-lost")


def random_slip(generator):
    legs = generator.randint(1, 6)

    def each(*texts):
        return [generator.choice(texts) for _ in range(legs)]

    results = each(*RESULTS, "", "won")
    return {
        "o": each("1.5", "2", "3.75", "11"),
        "result": results,
        "each_way": each("1/4", "1/5") if generator.random() < 0.5 else [""] * legs,
        "rule4": each("", "", "15", "40"),
        "dead_heat": ["" if "half" in result else generator.choice(("", "", "2", "2/3")) for result in results],
        "p": each("10", "35", "80"),
        "size": [str(size) for size in generator.sample(range(1, legs + 1), generator.randint(1, legs))],
        "stake": "2",
    }


def settled_line(slip, line, results):
    """Rolls the stake through the legs of each part, as a settler does."""
    total = 0
    for place_part in (False, True)[: 1 + any(slip["each_way"])]:
        money = Fraction(2)
        for leg in line:
            winnings = (Fraction(slip["o"][leg]) - 1) * (100 - int(slip["rule4"][leg] or 0)) / 100
            winnings *= Fraction(slip["each_way"][leg]) if place_part else 1
            share = {"": 1, "2": Fraction(1, 2), "2/3": Fraction(2, 3)}[slip["dead_heat"][leg]]
            money = {
                "won": money * (1 if place_part else share) * (1 + winnings),
                "placed": money * share * (1 + winnings) if place_part else 0,
                "void": money,
                "half-won": money + money * winnings / 2,
                "half-lost": money / 2,
                "lost": 0,
            }[results[leg]] + Fraction(0)
        total += money
    return total


@pytest.mark.parametrize("seed", range(80))
def test_a_slip_is_settled_and_valued_as_by_listing_every_line(seed):
    slip = random_slip(random.Random(seed))
    answer, results = ask(Question.of("parlay", slip).link), slip["result"]
    lines = [line for size in sorted(slip["size"]) for line in combinations(range(len(results)), int(size))]

    def paid(ends):
        ends = iter(ends)
        final = [result or next(ends) for result in results]
        return [settled_line(slip, line, final) for line in lines]

    chances = [Fraction(chance) / 100 for chance, result in zip(slip["p"], results, strict=True) if not result]
    assert answer.cost == 2 * len(lines) * (1 + any(slip["each_way"]))
    assert [line.returns for line in answer.paid] == paid(["won"] * 6)
    assert (answer.returns, answer.settled) == (sum(paid(["won"] * 6)), sum(paid(["lost"] * 6)))
    if any(slip["each_way"]):
        assert (answer.worth, answer.value) == (None, None)
        return
    worth = sum(
        prod(chance if end == "won" else 1 - chance for chance, end in zip(chances, ends, strict=True))
        * sum(paid(ends))
        for ends in product(("won", "lost"), repeat=len(chances))
    )
    assert answer.worth.low == answer.worth.high == worth
    assert answer.value.low == worth / answer.cost - 1


@pytest.mark.parametrize(
    ("fields", "returns"),
    [
        ("o=2&o=3&boost=50", "85"),
        ("o=2&o=3&boost=50&result=void&result=won", "40"),
        ("o=2&o=3&boost=50&result=void&result=half-lost", "5"),
        ("o=2&o=3&offered=7&result=lost", "0"),
        ("o=2&o=3&offered=7&result=won", "70"),
        ("o=9&each_way=¼&result=won&dead_heat=2&rule4=25p", "60"),
        ("o=9&result=placed", "0"),
    ],
)
def test_returns_on_a_stake_of_ten(fields, returns):
    assert ask("parlay?stake=10&" + fields).returns == Fraction(returns)


def test_a_boost_is_judged_from_both_sides_prices():
    fields = "parlay?o=-115&o=+150&against=-105&against=-170&stake=10"
    assert [ask(f"{fields}&offered={odds}").verdict for odds in ("", "+408", "+450")] == ["loses", "depends", "gains"]


def test_a_cash_out_is_judged_by_the_odds_now():
    fields = "parlay?o=2&o=3&result=won&result=&against=&against=6,0; 6,0&stake=10&cash_out=35"
    answer = ask(fields + "&now=&now=1.5")
    assert (answer.worth.low, answer.cash_out_gain.high) == pytest.approx((40, -5))
    assert (answer.cash_out_verdict, answer.verdict) == ("loses", None)
    stale = ask(fields)
    assert (stale.doubtful, stale.worth, stale.cash_out_verdict) == (True, None, None)


@pytest.mark.parametrize("fields", ["o=2&margin=222", "o=150&p=50", "o=2&p=50&cash_out=21", "o=2&against=9"])
def test_what_is_absurd_is_doubted_and_gets_no_verdict(fields):
    answer = ask("parlay?stake=10&" + fields)
    assert (answer.doubtful, answer.verdict, answer.cash_out_verdict) == (True, None, None)


def test_a_leg_without_a_chance_is_named():
    answer = ask("parlay?o=2&o=3&p=50&stake=10")
    assert (answer.worth, answer.returns) == (None, 60)
    assert "leg 2" in str(answer.lacking)


@pytest.mark.parametrize(
    ("text", "legs"),
    [
        ("Lakers -3.5 -110\nCeltics ML +150\n2 leg parlay +377\nWager $10.00", ["-110", "+150"]),
        ("Nordby 1.5\nSørby to win 2.0\nVestby 3.0", ["1.5", "2.0", "3.0"]),
        ("Nordby 1.5\nSørby 2.0\nDouble chance 1X 1.3", ["1.5", "2.0", "1.3"]),
    ],
)
def test_only_a_slips_own_sums_are_left_out_of_a_paste(text, legs):
    assert read_slip(text).fields()["o"] == legs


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
        ("o=2&result=drew", "result"),
        ("o=2&result=won&result=won", "o"),
        ("legs=2&result=won", "o"),
        ("o=2&each_way=5", "each_way"),
        ("o=2&o=3&each_way=&each_way=1/4", "each_way"),
        ("o=2&rule4=0.2", "rule4"),
        ("o=2&rule4=100", "rule4"),
        ("o=2&dead_heat=3/2", "dead_heat"),
        ("o=2&dead_heat=0", "dead_heat"),
        ("o=2&dead_heat=2&result=half-won", "dead_heat"),
        ("o=2&p=50&against=2", "p"),
        ("o=2&p=101", "p"),
        ("o=2&against=3 x", "against"),
        ("o=-110&against=110", "against"),
        ("o=2&offered=3&boost=10", "boost"),
        ("o=2&boost=-10", "boost"),
        ("o=2&o=3&size=1&offered=7", "offered"),
        ("o=2&each_way=1/4&boost=10", "boost"),
        ("o=2&o=3&result=void&offered=7", "offered"),
        ("o=2&p=50&cash_out=5", "stake"),
    ],
)
def test_refusals(fields, field):
    with pytest.raises(Refusal) as refusal:
        ask("parlay?" + fields)
    assert refusal.value.field == field


def test_blank_place_terms_are_those_of_the_first_leg_and_a_lost_leg_needs_none():
    assert [leg.terms for leg in ask("parlay?o=2&o=3&o=4&each_way=1/5&each_way=1/4").slip.legs][1:] == [
        Fraction(1, 4),
        Fraction(1, 5),
    ]
    assert ask("parlay?o=2&o=3&each_way=&each_way=1/4&result=void&stake=1").returns == Fraction(9, 2)


def test_an_each_way_single_in_pence_says_what_a_place_returns():
    answer = ask("parlay?o=12/1&stake=50p&each_way=1/5")
    assert (answer.cost, answer.returns, answer.if_placed) == (1, Fraction("8.2"), Fraction("1.7"))


def test_odds_that_lost_their_comma_are_doubted():
    assert [ask(f"parlay?o={odds}&o=2,10&stake=100").doubtful for odds in ("185", "185,0", "+185")] == [
        True,
        False,
        False,
    ]
