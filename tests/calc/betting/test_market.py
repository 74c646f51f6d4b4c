import json
from fractions import Fraction

import pytest

from calc import Refusal, ask
from calc.answer import as_json
from calc.betting.margin import METHODS

THREE_BOOKS = "market?o=2.1&o=3.4&o=3.5&o2=2.15&o2=3.5&o2=3.55&o3=2&o3=&o3=3.75"


def test_the_margin_is_exact():
    market = ask("market?o=1.26&o=6&o=25.2")
    assert (market.book, market.margin, market.cost) == (1, 0, 0)
    assert market.fair == market.implied
    assert max(spread.width for spread in market.spread) < 1e-12


@pytest.mark.parametrize(
    ("fields", "code", "field", "row"),
    [
        ("", "incomplete", "o", 0),
        ("o=2&o=&o=3", "incomplete", "o", 1),
        ("o=2&o=3&o=", "incomplete", "o", 2),
        ("o=2&o=2&name=1&name=X&name=2", "incomplete", "o", 2),
        ("o=2&o=2&o2=3&o2=3&o2=3", "incomplete", "o", 2),
        ("o=&o=x", "unreadable", "o", 1),
        ("o=2&o=2&o2=2&o2=1", "out-of-range", "o2", 1),
        ("o=2&o=2&o2=2&use=2", "incomplete", "o2", 1),
        ("o=2&o=2&use=2", "unknown", "use", None),
        ("o=2&o=2&method=magic", "unknown", "method", None),
        ("o=2&o=2&p=100", "incomplete", "p", 1),
        ("o=2&o=&p=x", "unreadable", "p", 0),
        ("o=2&o=2&p=50&p=30&p=20", "impossible", "p", 2),
        ("o=2&o=2&p=50&p=49.49", "impossible", "p", None),
        ("o=2&o=2&p=110&p=-10", "out-of-range", "p", 0),
        ("o=500&" * 501, "limit", "o", 500),
        ("o=2&o=2" + "&bookmaker=" * 13, "limit", "bookmaker", 12),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_refusal_names_its_cell(fields, code, field, row):
    with pytest.raises(Refusal) as raised:
        ask(f"market?{fields}")
    assert (raised.value.code, raised.value.field, raised.value.row) == (code, field, row)


def test_own_chances_within_half_a_point_are_scaled():
    market = ask("market?o=2&o=2&p=60.3&p=40.2&bankroll=1000")
    assert market.chances == (Fraction(3, 5), Fraction(2, 5))
    assert market.stakes == (50, 0)
    assert ask("market?o=2&o=2&p=&p=").kelly is None


def test_a_chance_of_exactly_0_is_refused():
    with pytest.raises(Refusal, match=r"outcome 3 a chance of 0\.00 %"):
        ask("market?o=70%&o=50%&o=10%&method=additive")


def test_a_method_that_cannot_answer_says_why_and_is_left_out_of_the_spread():
    market = ask("market?o=1.15&o=5&o=10&o=25")
    assert [key for key, prices in market.methods.items() if prices.reason] == ["additive", "balanced-book", "goto"]
    assert (market.spread[0].low, market.spread[0].high) == (float(market.fair[0]), market.methods["power"].fair[0])


def test_bookmakers_are_compared_and_an_unfinished_one_still_offers_its_prices():
    market = ask(THREE_BOOKS)
    assert market.fair == ask("market?o=2.1&o=3.4&o=3.5").fair
    assert [each.cheapest for each in market.bookmakers] == [False, True, False]
    assert market.bookmakers[2].charge is None
    assert [best.bookmaker for best in market.best] == [1, 1, 2]
    assert ask(f"{THREE_BOOKS}&use=2").margin == market.bookmakers[1].charge.margin
    assert ask(f"{THREE_BOOKS}&use=best").margin == ask("market?o=2.15&o=3.5&o=3.75").margin


def test_a_book_is_doubtful_under_95_per_cent():
    assert not ask("market?o=50%&o=45%").doubtful
    assert ask("market?o=50%&o=44.99%").doubtful


@pytest.mark.parametrize("method", METHODS)
def test_a_near_certainty_keeps_odds_above_1(method):
    market = ask(f"market?o=1.00000000000000000001&o=50000000000000000000&method={method}")
    assert min(market.fair_odds) > 1
    assert 0 < market.fair[1] < 1e-19
    assert json.loads(json.dumps(as_json(market), allow_nan=False))["fair"][0] == 1
