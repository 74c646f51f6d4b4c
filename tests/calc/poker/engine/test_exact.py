import random
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calc.poker.engine.combos import combo_equities
from calc.poker.engine.exact import Algorithm, count, routes
from calc.poker.engine.figures import player_of
from calc.poker.engine.plan import Method, Plan
from calc.poker.engine.preflop import load_table, stored_cells
from calc.poker.equity import equity
from calc.poker.game import GAMES
from calc.poker.generate import against_three, boards_won
from calc.poker.ranges.ordering import class_order
from calc.poker.ranges.range import combo_index
from tests.calc.poker import plain
from tests.calc.poker.deals import TWO_CARD_GAMES, deal_of, known_deals, range_deals


def figures(answer):
    return [(player.equity, player.win, player.tie) for player in answer.players]


def counted(route, threads=1):
    """Everything that a route finds, as one list of numbers."""
    tally = count(route, threads)
    players = [player_of(tally, seat, sampled=False, counted=False, low=False) for seat in range(tally.players)]
    shares = [figure for player in players for figure in (player.equity, player.win, player.tie)]
    by_combo = tally.combos[:, :2] / tally.combos[:, 0].sum() if route.focus is not None else np.empty(0)
    return [tally.deals, *shares, *by_combo.ravel()]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@settings(max_examples=12)
@given(data=st.data())
def test_known_hands_match_plain_enumeration(game, data):
    deal = data.draw(known_deals(game, most_players=3 if game.omaha else 10))
    assert figures(equity(deal)) == plain.equities(deal)


@given(range_deals())
def test_every_route_matches_plain_enumeration(deal):
    expected = [sum(1 for _ in plain.showdowns(deal)), *np.ravel(np.array(plain.equities(deal), dtype=float))]
    assert {route.algorithm for route in routes(deal)} == {Algorithm.MATCHUPS, Algorithm.SWEEP}
    for route in routes(deal):
        assert counted(route) == pytest.approx(expected, abs=1e-12)


@settings(max_examples=15)
@given(range_deals(), st.integers(0, 1))
def test_each_combo_matches_plain_enumeration(deal, seat):
    sums = defaultdict(lambda: np.zeros(2))
    for weight, holes, board in plain.showdowns(deal):
        sums[combo_index(*holes[seat])] += float(weight), float(weight * plain.shares(deal.game, holes, board)[seat])
    found, (weights, shares) = combo_equities(deal, seat, Plan()), np.array(list(sums.values())).T
    assert found.exact
    assert found.weights[list(sums)] == pytest.approx(weights / weights.sum())
    assert found.equities[list(sums)] == pytest.approx(shares / weights)
    assert np.isnan(np.delete(found.equities, list(sums))).all()


@pytest.mark.parametrize(
    "fields",
    [
        "h=AA,AKs:0.4&v=KK,AKo,76s@20&b=2h7h9h",
        "h=AA,87s&v=KK,AKs&v=random&b=8s8h9d9c",
        "h=AhKh&v=QQ+,AQs&v=JJ,T9s&v=5c5d&b=2h7hTs",
        "h=AA,KQs&v=KK,AQs:0.5&b=2h",
        "h=AA,KQs&v=KsKh,AQs:0.5&b=2h3h&d=9c",
        "game=short-deck&h=AA,KQs&v=KK,AQs:0.5,76o",
        "game=short-deck-trips&h=JTs,AhKd&v=99,AJs",
        "game=short-deck&h=AA&v=KK,AKs&v=QQ,JTs",
    ],
)
def test_routes_agree_with_and_without_symmetries_and_threads(fields):
    deal = deal_of(fields)
    for focus in (0, 1):
        found = routes(deal, focus)
        expected = counted(replace(found[0], symmetries=[0]))
        for route in found:
            assert counted(route) == pytest.approx(expected, rel=1e-11)
        divided = replace(found[focus], seconds=0.7)
        assert counted(divided, threads=2) == counted(divided, threads=1) == pytest.approx(expected, rel=1e-11)


def test_work_is_not_taken_for_small_because_its_deals_are_hard_to_find():
    # The four wide ranges need every ace, which the narrow ones nearly always take.
    seats = ["AK,AQ,AJ,AT,A9,A8,22,33,44"] * 2 + ["AK,AQ,AJ,AT,A9,A8,55"] + ["A2+"] * 4 + ["random"] * 3
    deal = deal_of("b=2h7d9sTcKc&h=" + "&v=".join(seats))
    assert min(route.seconds for route in routes(deal)) > 3600


def test_the_table_agrees_with_counting():
    matchups, _, table = routes(deal_of("h=AA,AKs:0.3,7h2d,Ts9s&v=KK+,AKo,T9s@50,7s6h"), focus=1)
    assert table.algorithm is Algorithm.TABLE
    assert counted(table) == pytest.approx(counted(matchups), rel=1e-11)


@pytest.mark.parametrize(
    "fields",
    [
        "game=omaha&h=AsAhKsKh&v=JdTd**&b=2d7d9c5h5s",
        "game=omaha-hi-lo&h=As2s3h*&v=Ad2dKc*&b=4d7c8sKhQs",
        "game=omaha5&h=AsAhKsKh2c&v=JdTd9c8c*&b=Ts6d2d7s",
    ],
)
def test_partly_known_omaha_hands_match_plain_enumeration(fields):
    deal = deal_of(fields)
    assert figures(equity(deal)) == plain.equities(deal)


@pytest.mark.parametrize("weight", ["0.001", "0.000000000000000000001"])
def test_a_faint_weight_counts_in_full_where_nothing_else_can_be_dealt(weight):
    deal = deal_of(f"h=AsKs,AsQs&v=AsAd,KK:{weight},22:{weight}5&b=2h7d9cTs")
    shares = [float(share) for share, _, _ in plain.equities(deal)]
    assert [player.equity for player in equity(deal).players] == pytest.approx(shares, abs=1e-12)


def test_no_chance_is_exactly_zero_whatever_the_weights():
    loser = equity(deal_of("h=JJ:0.3,TT:0.7,JTs:0.1&v=AA:0.1,A7s:0.3,A2o:0.7&b=AsAd2c7h")).players[0]
    assert (loser.equity, loser.win, loser.tie) == (0, 0, 0)


@pytest.mark.parametrize("game", TWO_CARD_GAMES, ids=lambda game: game.name)
def test_a_sample_of_the_preflop_table_recomputes(game):
    cells = random.Random(1).sample(np.argwhere(stored_cells(game)[0]).tolist(), 150)
    assert [load_table(game)[row, column] for row, column in cells] == [boards_won(game, *cell) for cell in cells]


def test_the_preflop_table_holds_each_matchup_once_each_way():
    # 47,008 matchups, of which 247 look the same from both seats.
    assert stored_cells(GAMES["holdem"])[0].sum() == 2 * 47_008 - 247


def test_a_sample_of_the_ordering_recomputes():
    assert sorted(class_order()) == list(range(169))
    shares = [against_three(place, 200_000)[0] for place in class_order()[::12]]
    assert shares == sorted(shares, reverse=True)


def test_sampled_combos_agree_with_exact_ones():
    deal = deal_of("h=TT+,AQs:0.4&v=99+,AJs+&v=random&b=2h7dTs")
    exact = combo_equities(deal, 0, Plan())
    sampled = combo_equities(deal, 0, Plan(Method.SIMULATE, 1_000_000, seed=1))
    dealt = exact.weights > 0
    assert (exact.exact, sampled.exact) == (True, False)
    assert sampled.weights == pytest.approx(exact.weights, abs=0.001)
    assert 0.6 < np.std((sampled.equities - exact.equities)[dealt] / sampled.errors[dealt]) < 1.4
