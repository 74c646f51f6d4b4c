import random
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calc import Refusal, ask
from calc.cards.card import DECK, read_cards, write_cards
from calc.poker.deal import Deal
from calc.poker.game import HOLDEM, HandType
from calc.poker.outs.working import outs_sum
from calc.poker.ranges.notation import read_range
from calc.poker.ranges.range import COMBOS
from tests.calc.poker import plain
from tests.calc.sums import false_sums

COMBO_DRAW = "outs?h=8h9h&b=6h7cKh"
RUNS = [{12, 0, 1, 2, 3}, *(set(range(low, low + 5)) for low in range(9))]
ALIKE = {"pair": [2], "two-pair": [2, 2], "trips": [3], "full-house": [3, 2], "quads": [4]}
# Few ranks or few suits make the rare draws common.
decks = st.sampled_from([DECK, DECK[-16:], DECK[:20] + DECK[-4:], DECK[::2], DECK[::4] + DECK[1:9:4]])
shuffled = decks.flatmap(st.permutations)


@lru_cache(2**12)
def shape_of(cards):
    """Their ranks, each rank with its count, and whether they are of one suit."""
    ranks = [card.rank for card in cards]
    groups = sorted(((ranks.count(rank), rank) for rank in set(ranks)), reverse=True)
    return set(ranks), groups, len({card.suit for card in cards}) == 1


def made(draw, cards):
    """Every way that some of the cards are exactly this hand, as something greater for the better."""
    for some in combinations(cards, sum(ALIKE.get(draw, [5]))):
        ranks, groups, suited = shape_of(some)
        if [size for size, _ in groups] == ALIKE.get(draw) or (draw == "flush" and suited):
            yield groups + sorted(((1, card.rank) for card in cards if card not in some), reverse=True)[: 5 - len(some)]
        elif ranks in RUNS and (draw == "straight" or (draw == "straight-flush" and suited)):
            yield [RUNS.index(ranks)]


def board_plays(hand, board):
    runs = (made(draw, board) for draw in ("straight", "flush"))
    return any(map(any, runs)) and plain.high(HOLDEM, hand, board) == plain.high(HOLDEM, [], board)


def belongs(card, draw, hand, board):
    return (
        HOLDEM.ranking.index(HandType(draw)) > plain.high(HOLDEM, hand, board)[0]
        and (
            draw != "trips"
            or not any(made("full-house", [*hand, *board, card]))
            or not belongs(card, "full-house", hand, board)
        )
        and (draw not in ("pair", "two-pair", "trips") or card.rank in {own.rank for own in hand})
        and (own := max(made(draw, [*hand, *board, card]), default=[]))
        and own > max(made(draw, [*board, card]), default=[])
        and not board_plays(hand, [*board, card])
    )


@settings(max_examples=120)
@given(shuffled, st.integers(3, 4))
def test_draws_agree_with_brute_force(cards, size):
    hand, board, dead = cards[:2], cards[2 : 2 + size], cards[6:8]
    unseen = set(DECK) - {*hand, *board, *dead}
    draws = {kind: {card for card in unseen if belongs(card, kind.value, hand, board)} for kind in list(HandType)[1:]}
    outs = draws[HandType.STRAIGHT] | draws[HandType.FLUSH] or set().union(*draws.values())
    answer = ask(f"outs?h={write_cards(hand)}&b={write_cards(board)}&d={write_cards(dead)}")
    assert {kind: set(found) for kind, found in answer.found.draws.items()} == {k: v for k, v in draws.items() if v}
    assert (set(answer.found.cards), answer.outs, answer.unseen) == (outs, len(outs), len(unseen))
    runouts = list(combinations(unseen, 5 - size))
    assert answer.by_river == Fraction(sum(not outs.isdisjoint(runout) for runout in runouts), len(runouts))


@settings(max_examples=12)
@given(shuffled, st.integers(3, 4))
def test_a_call_against_a_hand_agrees_with_brute_force(cards, size):
    hand, other, board = tuple(cards[:2]), tuple(cards[2:4]), tuple(cards[4 : 4 + size])
    deal = Deal(HOLDEM, (hand, other), board)
    shares = [plain.shares(HOLDEM, deal.seats, (*board, card))[0] for card in deal.unseen]
    link = f"outs?h={write_cards(hand)}&v={write_cards(other)}&b={write_cards(board)}&pot=70&call=30"
    answer, equity = ask(link), plain.equities(deal)[0][0]
    assert (answer.unseen, answer.winning) == (len(shares), shares.count(1))
    after = {card: plain.equities(Deal(HOLDEM, deal.seats, (*board, card)))[0][0] for card in deal.unseen}
    assert answer.equities == after
    assert answer.call_value == 100 * sum(each for each in after.values() if each >= 0.5) / len(after) - 30
    assert answer.equity == equity
    assert ask(link + "&all_in=yes").call_value == 100 * equity - 30


def test_a_range_is_weighted_and_not_seen():
    hand, board, text = read_cards("AhQh"), read_cards("Kh7h2c"), "7s7d,KsQs:0.25,JhTh:0.5"
    held, total, won = read_range(text, HOLDEM).without(hand + board), Counter(), Counter()
    for index in held.indices:
        for card in set(DECK) - {*hand, *board, *COMBOS[index]}:
            weight, after = Fraction(held.weights[index]), Deal(HOLDEM, (hand, COMBOS[index]), (*board, card))
            total[card] += weight
            won[card] += weight * plain.equities(after)[0][0]
    answer = ask(f"outs?h=AhQh&b=Kh7h2c&v={text}&pot=70&call=30")
    assert (answer.outs, answer.unseen, answer.winning) == (9, 47, None)
    assert (
        answer.call_value == 100 * sum(won[card] for card in won if 2 * won[card] >= total[card]) / total.total() - 30
    )
    assert answer.equity == pytest.approx(plain.equities(Deal(HOLDEM, (hand, held), board))[0][0])


def test_a_range_with_one_hand_left_is_still_a_range():
    answer = ask("outs?h=AhQh&b=As7h2h&v=AA")
    assert (answer.unseen, answer.winning) == (47, None)
    assert not set(read_cards("AdAc")) & set(answer.shares)


@pytest.mark.parametrize(
    ("more", "written"),
    [
        ("", "8 + 9 − 2 = 15"),
        ("&draw=flush", "9"),
        ("&draw=none", "0"),
        ("&draw=none&add=9s9d", "0 + 2 = 2"),
        ("&add=9sAh&strike=5h2c6h", "8 + 9 − 2 + 1 − 1 = 15"),
        ("&draw=pair&draw=flush&draw=flush", "6 + 9 = 15"),
    ],
)
def test_the_sum_of_the_outs(more, written):
    assert str(outs_sum(ask(COMBO_DRAW + more).found)) == written


def test_quads_on_the_board_are_an_out_only_with_a_better_kicker():
    assert [ask(f"outs?h={hand}&b=7h7c7sQd&draw=quads").outs for hand in ("As2d", "Qs2d", "Js2d")] == [1, 0, 0]


@pytest.mark.parametrize(
    ("amounts", "break_even"),
    [
        ("pot=1.000&call=10", "10/11"),
        ("pot=0&call=10", "1"),
        ("pot=30&call=40&stack=15", "3/4"),
        ("pot=9&call=5&stack=0", "0"),
    ],
)
def test_any_pot_that_can_be_played_for_has_a_price(amounts, break_even):
    assert ask(f"outs?outs=9&{amounts}").break_even == Fraction(break_even)


def test_implied_odds_make_the_call_break_even():
    answer = ask("outs?outs=4&street=turn&pot=120&call=20")
    assert (answer.implied, answer.pot_odds) == (90, 6)
    assert ask("outs?outs=4&street=turn&pot=210&call=20").call_value == 0
    assert ask("outs?outs=4&street=turn&pot=120&call=20&all_in=yes").implied is None
    assert ask("outs?outs=0&pot=120&call=20").implied is None


def test_the_working_says_why_doubling_overcounts():
    answer = ask("outs?outs=9&street=flop")
    assert (answer.rule_next, answer.rule_by_river) == (Fraction(18, 100), Fraction(36, 100))
    assert "1 − (38/47) × (37/46) = 378/1,081 = 34.97 %" in str(answer.working[1])
    assert "(9/47) × (8/46) = 3.33 %" in str(answer.working[3])


@pytest.mark.parametrize(
    ("fields", "value", "verdict"),
    [
        ("h=2c2d&b=9h9s8h&v=JhTh&pot=100&call=50", -38.56, "loses"),
        ("h=Ah5h&b=Kh8h2c&v=KdQc&pot=100&call=10", 18.22, "gains"),
        ("h=9hTh&b=7h8h5c&v=8d8s&pot=100&call=50", -11.97, "depends"),
        ("h=QhQd&b=Qs9h5h&v=AA,KK,AQ,JTs&pot=100&call=40", 82.86, "gains"),
        ("h=JhTh&b=9h9s2h&pot=150&call=10", 20.64, "gains"),
        ("outs=9&pot=150&call=50", -11.70, "depends"),
        ("outs=9&pot=150&call=50&all_in=yes", 19.94, "gains"),
        ("outs=9&pot=150&call=50&stack=50", 19.94, "gains"),
        ("outs=9&pot=150&call=50&stack=51", -11.70, "gains"),
        ("outs=40&street=turn&pot=10&call=30", 4.78, None),
    ],
)
def test_verdicts(fields, value, verdict):
    answer = ask("outs?" + fields)
    assert (answer.call_value, answer.verdict) == (pytest.approx(value, abs=0.005), verdict)


@pytest.mark.parametrize(
    "cards", ["h=AhKh&b=Qh9h5h", "h=QhQd&b=Qs9h5h", "h=AhQh&b=Qs9h5h", "h=AsKd&b=2h7cTs&draw=none"]
)
def test_a_hand_that_may_win_without_improving_gets_no_verdict(cards):
    answer = ask(f"outs?{cards}&pot=100&call=40")
    assert (answer.call_value, answer.implied, answer.verdict, answer.break_even) == (None, None, None, Fraction(2, 7))
    assert [calling.value for calling in answer.calls] == [None, None]


def test_cards_that_make_a_full_house_are_named_so():
    assert ask("outs?h=2c2d&b=9h9s8h").found.draws == {HandType.FULL_HOUSE: read_cards("9d9c2s2h")}


def test_against_an_opponent_a_call_never_gains_where_all_in_it_loses():
    chance, verdicts = random.Random(11), Counter()
    for _ in range(150):
        cards = chance.sample(DECK, 8)
        opponent = chance.choice([write_cards(cards[2:4])] * 3 + ["TT+,AQ+,76s:0.5"])
        deal = f"h={write_cards(cards[:2])}&v={opponent}&b={write_cards(cards[4 : chance.choice([7, 7, 8])])}"
        pot, call = sorted((chance.randint(1, 300), chance.randint(1, 300)), reverse=True)
        answer = ask(f"outs?{deal}&pot={pot}&call={call}")
        all_in = ask(f"equity?{deal}&method=exact").players[0].equity * (pot + call) - call
        verdicts[answer.verdict] += 1
        assert answer.call_value <= all_in + 1e-9, deal
        assert answer.verdict != ("gains" if all_in < 0 else "loses") or all_in == 0, deal
        assert false_sums(answer) == [], deal
    assert min(verdicts[each] for each in ("gains", "loses", "depends")) > 5


def test_the_ends_of_the_ranges():
    assert ask("outs?outs=47&street=flop").by_river == 1
    assert ask("outs?outs=1&street=flop&seen=45").by_river == 1
    assert ask("outs?outs=9&pot=10&call=0").break_even == 0
    assert ask("outs?outs=9&pot=10").break_even is None


def test_by_sets_the_other_way_aside():
    assert [ask(f"{COMBO_DRAW}&outs=4&street=turn&by={by}").outs for by in ("cards", "count")] == [15, 4]


@pytest.mark.parametrize(
    ("link", "field", "code"),
    [
        ("outs?outs=1&street=flop&seen=46", "seen", "impossible"),
        ("outs?outs=9&street=river", "street", "unknown"),
        ("outs?outs=9&pot=0&call=0", "pot", "impossible"),
        ("outs?outs=9&pot=10&call=50&stack=20", "pot", "impossible"),
        ("outs?outs=9&pot=2000&call=1.500", "call", "unreadable"),
        ("outs?outs=9&v=AsAd", "v", "impossible"),
        ("outs?h=8h9hTh&b=6h7cKh", "h", "out-of-range"),
        ("outs?h=8h&b=6h7cKh", "h", "incomplete"),
        ("outs?h=8h9h&b=8h7cKh", "b", "duplicate"),
        (COMBO_DRAW + "2c3c", "b", "incomplete"),
        (COMBO_DRAW + "&outs=9", "outs", "impossible"),
        (COMBO_DRAW + "&street=turn", "street", "impossible"),
        (COMBO_DRAW + "&draw=royal", "draw", "unknown"),
        (COMBO_DRAW + "&add=Kh", "add", "duplicate"),
        (COMBO_DRAW + "&add=2c&strike=2c", "strike", "duplicate"),
        (COMBO_DRAW + "&v=8hAs", "v", "duplicate"),
        (COMBO_DRAW + "&v=KK&d=KsKd", "v", "impossible"),
        (COMBO_DRAW + "&d=" + write_cards(sorted(set(DECK) - set(read_cards("8h9h6h7cKh2s")))), "d", "impossible"),
    ],
)
def test_refusals(link, field, code):
    with pytest.raises(Refusal) as raised:
        ask(link)
    assert (raised.value.field, raised.value.code) == (field, code)


def test_a_pot_may_be_typed_as_a_sum():
    assert ask("outs?outs=9&pot=100%2B50&call=50").pot == 150
    with pytest.raises(Refusal, match="Do you mean 1,500"):
        ask("outs?outs=9&pot=1.500%2B500&call=500")


def test_a_half_pot_bet_on_the_turn_is_called_where_that_pays():
    answer = ask("outs?h=9hTh&b=7h8h5c&v=8d8s&pot=100&call=50")
    worths = [max(0, 300 * equity - 75) for equity in answer.equities.values()]
    assert (answer.turn_bet.amount, answer.turn_bet.value) == (75, sum(worths) / 45 - 50)
    assert ask("outs?h=9hTh&b=7h8h5c&v=8d8s&pot=100&call=50&stack=70").turn_bet.amount == 20


@pytest.mark.parametrize(("hand", "outs", "four_flush"), [("JsTs", 6, True), ("Js3h", 0, False), ("JsAh", 0, False)])
def test_four_of_a_suit_on_the_board_gets_no_verdict_without_an_opponent(hand, outs, four_flush):
    answer = ask(f"outs?h={hand}&b=Kh9h8h2h&pot=100&call=10")
    assert (answer.outs, answer.found.four_flush, answer.break_even) == (outs, four_flush, Fraction(1, 11))
    assert (answer.verdict, answer.call_value, answer.implied, answer.calls[0].value) == (None, None, None, None)


@pytest.mark.parametrize(
    ("hand", "opponent", "verdict"),
    [("JsTs", "QhQd", "loses"), ("JsTs", "KsQs", "gains"), ("Js3h", "QhQd", "loses"), ("JsAh", "QQ,AQs", "gains")],
)
def test_four_of_a_suit_on_the_board_is_judged_by_equity_against_an_opponent(hand, opponent, verdict):
    assert ask(f"outs?h={hand}&b=Kh9h8h2h&v={opponent}&pot=100&call=10").verdict == verdict


def test_three_of_a_suit_on_the_board_marks_the_outs_that_bring_a_fourth():
    answer = ask("outs?h=JsTs&b=Kc9h8h2h&pot=100&call=10")
    assert (answer.found.tainted, answer.found.four_flush) == (read_cards("Qh7h"), False)
    assert (answer.clean_call.chance, answer.clean_call.value) == (Fraction(6, 46), Fraction(6 * 110, 46) - 10)


@pytest.mark.parametrize(("call", "verdict"), [(6, "gains"), (7, "depends"), (21, "depends"), (22, "loses")])
def test_a_straight_draw_on_three_of_a_suit_gains_only_at_a_very_good_price(call, verdict):
    assert ask(f"outs?h=JsTs&b=Kc9h8h2h&pot=100&call={call}").verdict == verdict


def test_all_in_a_clean_hit_needs_both_cards_off_the_suit():
    answer = ask("outs?h=JsTs&b=9h8h2h&pot=100&call=40&all_in=yes")
    runs = list(combinations(set(HOLDEM.deck) - set(answer.found.seen), 2))
    hearts = {card for card in HOLDEM.deck if card.suit == read_cards("2h")[0].suit}
    clean = [run for run in runs if hearts.isdisjoint(run) and set(run) & set(answer.found.cards)]
    assert (answer.clean_call.chance, answer.verdict) == (Fraction(len(clean), len(runs)), "depends")
    assert ask("outs?h=JsTs&b=9h8h2h&pot=100&call=40&v=AdAc").clean_call is None


@pytest.mark.parametrize(
    ("hand", "tainted", "verdict"), [("5s3d", 9, "depends"), ("Js3d", 0, "gains"), ("As3d", 0, "gains")]
)
def test_a_draw_to_a_low_flush_with_one_card_is_not_trusted(hand, tainted, verdict):
    answer = ask(f"outs?h={hand}&b=Ks9s2s8d&pot=200&call=40")
    assert (answer.outs, len(answer.found.tainted), answer.verdict) == (9, tainted, verdict)


@pytest.mark.parametrize(
    ("hand", "board", "threat", "beaten"),
    [
        ("JsTs", "Kc9h8h2h", HandType.FLUSH, 8),
        ("JsAh", "Kc9h8h2h", None, 0),
        ("AhKc", "QhJh4h", HandType.FLUSH, 3),
        ("AhJh", "9h9c8h", HandType.FULL_HOUSE, 9),
        ("JhTh", "9h9c8h", HandType.FULL_HOUSE, 13),  # Two of its 15 outs make a straight flush.
        ("JsTs", "Kc9h8h", None, 0),
    ],
)
def test_a_hand_that_the_board_allows_is_named_with_the_outs_that_it_beats(hand, board, threat, beaten):
    found = ask(f"outs?h={hand}&b={board}").found
    assert (found.threat, len(found.beaten)) == (threat, beaten)


@pytest.mark.parametrize(
    ("hand", "board", "all_in"), [("AhKc", "QhJh4h", "no"), ("AhJh", "9h9c8h2s", "no"), ("JhTh", "9h9c8h", "yes")]
)
def test_the_chance_against_a_threat_agrees_with_dealing_every_such_hand(hand, board, all_in):
    answer = ask(f"outs?h={hand}&b={board}&pot=150&call=30&all_in={all_in}")
    hand, board, cards = read_cards(hand), read_cards(board), answer.bought[0].cards
    unseen, weakest = set(DECK) - {*hand, *board}, HOLDEM.ranking.index(answer.found.threat)
    shares = [
        plain.shares(HOLDEM, [hand, other], (*board, *coming))[0]
        for other in combinations(unseen, 2)
        if plain.hand_type(HOLDEM, other, board) in HOLDEM.ranking[weakest:]
        for coming in combinations(unseen - set(other), cards)
    ]
    threatened, hit = answer.threat_call, answer.bought[0].chance
    assert threatened.chance == Fraction(sum(shares), len(shares))
    share = Fraction(1, 4 if answer.found.threat is HandType.FULL_HOUSE else 2)
    assert threatened.value == ((1 - share) * hit + share * threatened.chance) * 180 - 30
    assert (threatened.bearable * threatened.chance + (1 - threatened.bearable) * hit) * 180 == 30
    assert false_sums(answer) == []


@pytest.mark.parametrize(
    ("spot", "verdict"),
    [
        ("h=AhKc&b=QhJh4h&pot=150&call=50", "depends"),
        ("h=AhJh&b=9h9c8h&pot=100&call=20", "depends"),
        ("h=AhJh&b=9h9c8h&pot=100&call=10", "gains"),
        ("h=AhJh&b=9h7c2h&pot=100&call=20", "gains"),
        ("h=AhJh&b=9h9c8h2s&pot=100&call=20&d=9s9d8s8d8c2h2d2c", "gains"),  # No full house is left to hold.
    ],
)
def test_a_call_gains_only_if_it_bears_what_the_board_allows(spot, verdict):
    assert ask(f"outs?{spot}").verdict == verdict


def test_a_dearer_call_never_has_a_better_worst_case():
    worst = [min(ask(f"outs?h=9s8s&b=Th7h2hKc&pot=120&call={call}").values) for call in range(1, 60)]
    assert worst == sorted(worst, reverse=True)


@pytest.mark.parametrize(
    ("cards", "outs_weighed", "verdict"),
    [
        ("h=4d3c&b=KsQh9c7d", [6, 0], "depends"),
        ("h=Ad3c&b=KsQh9c7d", [6, 3], "depends"),
        ("h=AdKc&b=Qs8h2c6d", [6], "gains"),
        ("h=AdKc&b=QsJh2c5d", [4, 10], "depends"),
        ("h=AdKc&b=QsJh2c5d&draw=straight", [4], "loses"),
        ("h=9d8c&b=QsJh2c4d", [4], "loses"),
    ],
)
def test_low_pairs_are_not_trusted_and_overcards_are_not_forgotten(cards, outs_weighed, verdict):
    answer = ask(f"outs?{cards}&pot=112&call=12")
    assert (answer.values, answer.verdict) == ([Fraction(124 * outs, 46) - 12 for outs in outs_weighed], verdict)
    assert false_sums(answer) == []


@pytest.mark.parametrize(
    ("cards", "doubted", "outs_weighed", "verdict"),
    [
        ("h=6d5c&b=9s8hTcKd", "7s7h7d7c", [4, 0], "depends"),
        ("h=Jd5c&b=9s8hTc2d", "", [8], "gains"),
        ("h=7d2c&b=9s8hTc3d", "JsJhJdJc", [8, 4], "gains"),
        ("h=AdKc&b=9s8h7c6d", "AsAhAcKsKhKd", [6, 0], "depends"),
        ("h=AhKh&b=9h8h7c6d", "", [9], "gains"),
        ("h=6d5c&b=7s8hKcQd", "", [8], "gains"),
    ],
)
def test_outs_are_doubted_where_one_card_makes_a_better_straight(cards, doubted, outs_weighed, verdict):
    answer = ask(f"outs?{cards}&pot=108&call=8")
    assert answer.found.under_straight == read_cards(doubted)
    assert (answer.values, answer.verdict) == ([Fraction(116 * outs, 46) - 8 for outs in outs_weighed], verdict)
    assert false_sums(answer) == []


@pytest.mark.parametrize("draw", ["outs=9", "h=Ah5h&b=Kh8h2c"])
def test_a_draw_with_little_left_to_bet_gains_whatever_comes_on_the_turn(draw):
    answer = ask(f"outs?{draw}&pot=150&call=50&stack=60")
    after_a_miss = Fraction(9, 46) * 220 - 10
    assert answer.shove_call.value == Fraction(9, 47) * 200 + Fraction(38, 47) * after_a_miss - 50
    assert (answer.verdict, answer.call_value) == ("gains", Fraction(9, 47) * 200 - 50)
    assert false_sums(answer) == []


def test_against_a_range_the_rest_of_the_stack_is_bet_only_when_that_hurts():
    spot = "outs?h=Ah5h&v=KQ,KJ,AK,88&b=Kh8h2c&pot=150&call=50"
    answer = ask(f"{spot}&stack=60")
    assert answer.verdict == "gains"
    assert answer.call_value < 0 < answer.shove_call.value < answer.turn_bet.value
    for deep in (ask(spot), ask(f"{spot}&stack=500")):
        assert (deep.verdict, deep.shove_call) == ("depends", None)


def test_one_chip_more_in_the_stack_moves_the_lower_figure_by_less_than_one():
    for cards in ("h=AhQh&b=Jh7h2c", "h=AhQh&b=Jh7h2c&v=JJ,77,22,J7s"):
        lows = [min(ask(f"outs?{cards}&pot=200&call=100&stack={stack}").values) for stack in range(100, 114)]
        assert all(0 < before - after < 1 for before, after in pairwise(lows))


def test_overcards_count_even_where_they_put_four_to_a_straight_on_the_board():
    answer = ask("outs?h=AcKd&b=9s5h2c3d&pot=140&call=38&stack=38")
    assert (answer.overcard_call.value, answer.verdict) == (Fraction(10, 46) * 178 - 38, "depends")


def test_the_nut_flush_draw_on_a_single_pair_gains_all_in_at_a_good_price():
    answer = ask("outs?h=AhJh&b=8h8c3h&pot=130&call=30&stack=30")
    assert (answer.threat_call.share, answer.verdict) == (Fraction(1, 4), "gains")
    assert false_sums(answer) == []


@pytest.mark.parametrize("cards", ["h=Ah5h&b=Kh8h8c", "h=6c5d&b=7h8hKh", "h=7d2c&b=9s8hTc"])
def test_a_last_chip_barely_moves_the_lower_figure_on_a_dangerous_board(cards):
    all_in, nearly = (ask(f"outs?{cards}&pot=300&call=100&stack={stack}") for stack in (100, 101))
    assert nearly.committed
    assert 0 < min(all_in.values) - min(nearly.values) < 1
    assert false_sums(nearly) == []
