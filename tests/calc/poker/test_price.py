from fractions import Fraction

import pytest

from calc import Refusal, ask
from calc.progress import watched

RIVER = "h=AsQd&v=KK,JTs&b=Qs9h5h2c2d"  # Six combos beat the hand, and four have missed.


@pytest.mark.parametrize(
    "spot",
    [
        "h=9c9d&v=AK,KQ,AQ,AJ:0.3,KTs&b=Kh7s2c&pot=30&call=10",
        "h=AhKh&v=QsQd&b=Qh7h2c&pot=100+50&call=50&d=3h",
        "h=AsQd&v=KK,JTs,Q9s+&b=Qs9h5h&pot=150&call=20&stack=60",
        "h=AhKh&v=TT+,AQ&b=Qh7h2c&pot=300&call=200&stack=80",
        "h=AhKh&v=TT+,AQ&b=Qh7h2c&pot=300&call=200&all_in=yes",
        "h=Ah5h&v=KQ,KJ,AK,88&b=Kh8h2c&pot=150&call=50&stack=60",
        "h=Ah5h&v=KQ,KJ,AK,88&b=Kh8h2c&pot=150&call=50&stack=500",
        "h=6h5h&v=AT+&b=Ah9h4cJs&pot=20&call=9",
        "h=6h5h&v=AT+&b=Ah9h4cJs&pot=4&call=9",
    ],
)
def test_the_verdict_and_its_ends_are_those_of_outs(spot):
    outs, price = ask(f"outs?{spot}"), ask(f"price?{spot}")
    assert (price.verdict, price.needed, price.all_in) == (outs.verdict, outs.break_even, outs.all_in)
    assert price.equity == pytest.approx(outs.equity)
    if price.verdict:
        low = price.call_value if price.cautious_value is None else price.cautious_value
        assert low == pytest.approx(outs.call_value)
        assert (price.turn_bet and price.turn_bet.value) == pytest.approx(outs.turn_bet and outs.turn_bet.value)
        assert price.shove_value == pytest.approx(outs.shove_call and outs.shove_call.value)
    assert ask(f"equity?{spot}").price.working == price.working


def test_a_range_gives_up_combo_by_combo():
    spot = "v=KK,QJs&b=Qs9h5h&pot=100&call=50"
    each = [ask(f"price?h={hand}&{spot}").cautious_equity for hand in ("AdAc", "7h6h")]
    both = ask(f"price?h=AdAc,7h6h&{spot}")
    assert both.cautious_equity == pytest.approx(sum(each) / 2)
    assert (both.calling, both.combos) == (2, 2)


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        (f"{RIVER}&pot=150&call=50", "gains"),
        (f"{RIVER}&pot=150&call=100", "depends"),
        (f"{RIVER}&pot=150&call=101", "loses"),
        (f"{RIVER}&pot=150&call=101&player=2", "gains"),
        ("h=AsKh&v=QQ+&pot=150&call=10", None),
        ("h=AsKh&v=QQ+&pot=150&call=10&all_in=yes", "gains"),
        ("h=AsKh&v=QQ+&pot=150&call=100&stack=100", "loses"),
        (f"{RIVER}&v=33&pot=150&call=50&stack=20", None),
    ],
)
def test_a_verdict_only_where_the_model_fits(fields, verdict):
    assert ask(f"price?{fields}").verdict == verdict


def test_a_simulation_gives_no_verdict_within_its_error_and_prices_its_estimates():
    price = ask("equity?h=random&v=random&pot=10&call=10&all_in=yes&trials=1000&seed=1").price
    assert (price.verdict, price.call_error) == ("depends", pytest.approx(0.31, abs=0.01))

    class Seen(Exception):
        pass

    def tell(progress):
        if progress.estimate:
            raise Seen(progress.estimate.price.needed)

    with pytest.raises(Seen, match="1/4"), watched(tell):
        ask("equity?h=AsKh&v=QdQc&pot=30&call=10&trials=1000000000000")


def test_a_short_stack_cuts_the_risk_too():
    assert ask(f"price?{RIVER}&pot=200&call=80&risk=100&stack=30").defence == 1 - Fraction(50, 150)


@pytest.mark.parametrize(
    ("folds", "often", "called", "gain"),
    [("40", 0.4, 0, -30), ("20%", 0.2, 0.25, -20), ("nothing", 0.4, 0, -30), ("0", 0, 0.4, -10), ("100", 1, None, 60)],
)
def test_a_bet_meets_only_the_hands_that_call(folds, often, called, gain):
    answer = ask(f"price?{RIVER}&pot=100&bet=50&folds={folds}")
    assert (answer.folds, answer.called_equity, answer.check_value, answer.gain) == (often, called, 40, gain)
    assert answer.verdict == ("gains" if gain > 0 else "loses")
    assert answer.folds_needed == Fraction(1, 3)


def test_a_bet_with_cards_to_come_has_no_verdict_unless_all_in():
    spot = "price?h=AsQd&v=KK,JTs&b=Qs9h5h2c&pot=100&bet=50&folds=100"
    assert (ask(spot).verdict, ask(spot + "&all_in=yes").verdict) == (None, "gains")


@pytest.mark.parametrize(
    ("link", "field"),
    [
        (f"price?{RIVER}&pot=10", "call"),
        (f"price?{RIVER}&bet=10", "pot"),
        (f"price?{RIVER}&pot=10&call=5&bet=5", "call"),
        (f"price?{RIVER}&pot=10&call=5&risk=11", "risk"),
        (f"price?{RIVER}&pot=10&bet=5&folds=0.4", "folds"),
        (f"price?{RIVER}&v=33&pot=10&bet=5&folds=40", "folds"),
        ("price?h=AA&v=22+&pot=10&bet=5&folds=nothing", "folds"),
        ("equity?h=AsKh&v=QdQc&chips=5&chips=5&pot=10&call=5", "call"),
    ],
)
def test_refusals(link, field):
    with pytest.raises(Refusal) as raised:
        ask(link)
    assert raised.value.field == field


def test_ranges_can_be_all_in_for_one_pot():
    answer = ask(f"equity?{RIVER}&chips=100&chips=130&pot=50")
    assert [player.expected for player in answer.players] == pytest.approx([100, 180])
    assert answer.gains == pytest.approx((0, 50))
