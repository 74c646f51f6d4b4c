import threading
from math import sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calc import ask
from calc.poker.engine import sampling
from calc.poker.engine.plan import Method, Plan
from calc.poker.equity import equity
from calc.poker.game import GAMES
from calc.topics import read_link
from tests.calc.poker.deals import deal_of, known_deals, range_deals
from tests.calc.watching import first_estimates, progress_until

EXACT = Plan(Method.EXACT)
ONE_IN_A_TRILLION = "0.000000000001"


def assert_close_to_exact(deal, trials=40_000):
    exact, sampled = equity(deal, EXACT), equity(deal, Plan(trials=trials, seed=1))
    assert (sampled.method, sampled.deals) == ("simulation", trials)
    for truth, estimate in zip(exact.players, sampled.players, strict=True):
        errors = {name: sqrt(getattr(truth, name) / trials) for name in ("win", "tie")} | {"equity": estimate.error}
        errors |= {"high": estimate.high_error, "low": estimate.low_error} if deal.game.low else {}
        for name, error in errors.items():
            assert getattr(estimate, name) == pytest.approx(float(getattr(truth, name)), abs=4.5 * error + 5 / trials)


@pytest.fixture
def in_turn(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_ATTEMPTS", 0.5)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@settings(max_examples=10)
@given(data=st.data())
def test_known_hands_agree_with_exact(game, data):
    assert_close_to_exact(data.draw(known_deals(game, most_players=10)))


@given(range_deals())
def test_ranges_agree_with_exact(deal):
    assert_close_to_exact(deal)


@pytest.mark.usefixtures("in_turn")
@settings(max_examples=20)
@given(range_deals())
def test_ranges_dealt_in_turn_agree_with_exact(deal):
    assert_close_to_exact(deal)


@pytest.mark.parametrize(
    "fields",
    [
        "h=AsKh&v=QdQc",
        "h=77+,A9s+:0.3&v=random",
        "h=random&v=AA&v=random&b=AhKh2d7c",
        "game=short-deck&h=AKs&v=random&b=6h",
        "game=omaha&h=AsAhKsKh&v=random&b=2h7dTs3h",
        "game=omaha-hi-lo&h=As2s**&v=KdKcQd*&b=4d7c9s",
        "game=omaha5&h=AsAhKsKh*&v=JdTd***&b=2h7dTs3h",
        "h=AA&v=KK+&v=QQ+&v=JJ+&v=TT+&v=99+&v=88+&b=2h7dTs3h4c",
        f"h=AA,KK:{ONE_IN_A_TRILLION}&v=AA,QQ:{ONE_IN_A_TRILLION}&v=AA,JJ:{ONE_IN_A_TRILLION}5&b=2h7d9s",
    ],
)
def test_long_runs_agree_with_exact(fields):
    assert_close_to_exact(deal_of(fields), trials=400_000)


def share_within_one_error(fields, trials, seeds):
    deal = deal_of(fields)
    truth = equity(deal, EXACT).players[0].equity
    runs = [equity(deal, Plan(trials=trials, seed=seed)).players[0] for seed in range(seeds)]
    return np.mean([abs(run.equity - truth) < run.error for run in runs])


@pytest.mark.parametrize("fields", ["h=AsKh&v=QdQc", "h=AdAh&v=AcAs", "h=TT+,AQs@50&v=JJ+,AK&b=2h7dTs"])
def test_about_68_per_cent_of_estimates_lie_within_one_standard_error(fields):
    assert share_within_one_error(fields, 5000, seeds=500) == pytest.approx(0.683, abs=0.06)


@pytest.mark.usefixtures("in_turn")
def test_errors_are_honest_for_ranges_dealt_in_turn_too(monkeypatch):
    deal = deal_of(fields := "h=TT+&v=QQ+,AK&v=KK+,AQs&b=2h7d9s3c")
    sampler = sampling.sampler_for(dict(enumerate(deal.live_weights)))
    monkeypatch.setattr(sampling, "sampler_for", lambda ranges: sampler)  # It is the same for every seed.
    share = share_within_one_error(fields, 1000, seeds=200)
    assert share == pytest.approx(0.683, abs=0.1)


@pytest.mark.parametrize("seat", ["TT+", "77+,A9s+,KTs+,QTs+,AJo+,KQo"])
def test_ten_players_with_one_narrow_range_share_evenly(seat):
    answer = ask(f"equity?h={seat}{f'&v={seat}' * 9}&trials=20000&seed=1")
    assert all(abs(player.equity - 0.1) < 4 * player.error for player in answer.players)


@pytest.mark.parametrize("fields", ["h=AsKh&v=QQ+,AK:0.5&v=random", "game=omaha-hi-lo&h=As2s**&v=random"])
def test_threads_do_not_change_the_answer(fields):
    one, two, seven = (equity(deal_of(fields), Plan(trials=1_500_001, seed=5, threads=n)) for n in (1, 2, 7))
    assert one == two == seven
    assert one.players != equity(deal_of(fields), Plan(trials=1_500_001, seed=6)).players


def test_the_trace_grows_from_ten_trials_and_each_point_is_a_shorter_run():
    answer = ask("equity?h=AsKh&v=QdQc&trials=12345&seed=3")
    counts = [point.trials for point in answer.trace]
    assert (counts[0], counts[-1], counts) == (10, 12345, sorted(set(counts)))
    for point in answer.trace[::5] + answer.trace[-1:]:
        shorter = ask(f"equity?h=AsKh&v=QdQc&trials={point.trials}&seed=3").players
        assert point.estimates == pytest.approx([player.equity for player in shorter], abs=1e-15)
        assert point.errors == tuple(player.error for player in shorter)


def asked_again(link, answer):
    return ask(read_link(link).changed(answer.pinned()).link)


def test_a_run_that_auto_ended_can_be_pinned():
    fields = "h=AKs&v=random&v=random&v=random"
    by_error = equity(deal_of(fields), Plan(error=0.001))
    by_time = equity(deal_of(fields), Plan(error=0, simulate_seconds=0.02))
    assert max(player.error for player in by_error.players) <= 0.001
    assert by_error.deals < 400_000
    for answer in (by_error, by_time):
        assert answer.method == "simulation"
        again = asked_again(f"equity?{fields}", answer)
        assert (again.seed, again.deals, again.players) == (answer.seed, answer.deals, answer.players)


def test_jobs_that_outlast_a_report_still_give_estimates(monkeypatch):
    monkeypatch.setattr(sampling, "JOB_SECONDS", 1000)
    reports = progress_until("equity?h=AsKh&v=QdQc&trials=1000000000000", lambda reports: len(reports) == 12)
    assert all(progress.estimate and progress.done > 0 for progress in reports[-4:])


def test_an_estimate_on_the_way_can_be_pinned():
    link = "equity?h=AsAh&v=KdKc&v=QsQh&chips=20&chips=100&chips=100&trials=1000000000000"
    first, second = first_estimates(link, 2)
    assert 0 < first.deals <= second.deals
    assert asked_again(link, first) == first


@pytest.mark.parametrize(
    "fields",
    [
        "h=AsKh&v=QdQc&trials=1000000000000",
        "h=random&v=random&v=77+&method=exact&b=2h7d",
        "game=omaha&h=AsAhKsKh&v=random&method=exact",
    ],
)
def test_stopping_the_work_leaves_no_thread(fields):
    before = threading.active_count()
    progress = progress_until(f"equity?{fields}", lambda _: threading.active_count() > before)[-1]
    assert 0 <= progress.done < 1
    assert "exact" not in fields or progress.estimate is None
    assert threading.active_count() == before
