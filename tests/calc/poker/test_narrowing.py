import pytest

from calc import Refusal, ask
from calc.cards.card import read_cards
from calc.poker.game import HOLDEM
from calc.poker.ranges.notation import read_range
from calc.poker.ranges.range import combo_index
from calc.poker.study.details import details
from calc.poker.study.review import pasted
from calc.poker.study.ticks import ticked

WIDE = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KTo+,QTo+,JTo"
SPOT = f"h=AsQd&v={WIDE}&b=Qs9h5h"


def kept(step, held, board="Qs9h5h", game="holdem"):
    return ask(f"equity?game={game}&h={held}&v=random&b={board}&flop={step}").deal.seats[0].without(read_cards(board))


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("set", "QQ,99"),
        ("overpair+", "QQ+,99"),
        ("Top pair+; gutshot", "QQ+,99,AQs,KQs,KJs"),
        ("top-kicker+", "QQ+,99,AQs"),
        ("top-pair with flush-draw", "AhQh,KhQh"),
        ("flush-draw with ace-high", "AhKh,AhJh"),
        ("JJ+, AJs:0.5", "JJ+,AJs:0.5"),
        ("AJs:50%,flush-draw:25", "AhKh:0.25,AhQh:0.25,KhQh:0.25,KhJh:0.25,AJs:0.5"),
        ("set,AA,!QQ", "AA,99"),
        ("!nothing,!draw-only,!set:0.5,!top-pair:0.25", "KK+,JJ,QQ:0.5,99:0.5,AQs:0.75,KQs:0.75"),
    ],
)
def test_what_a_step_keeps(step, expected):
    assert kept(step, "JJ+,99,AJs+,KJs+") == read_range(expected, HOLDEM).without(read_cards("Qs9h5h"))


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("TP+, FD", "top-pair+,flush-draw"),
        ("sets, flush draws, gutshots, OESDs", "set,flush-draw,gutshot,open-ended"),
        ("top pair or better, air", "top-pair+,nothing"),
        ("Weaker pair, Only a draw", "weak-pair,draw-only"),
        ("worse than top pair", "second-pair,weak-pair,draw-only,nothing"),
        ("second pair-", "second-pair,weak-pair,draw-only,nothing"),
        ("weak pair or worse:0.5", "weak-pair:0.5,draw-only:0.5,nothing:0.5"),
        ("<TPTK", "!top-kicker+"),
        ("pair+", "!draw-only,!nothing"),
        ("draws", "flush-draw,open-ended,gutshot"),
        ("top pair with straight draw, set", "set"),
    ],
)
def test_a_step_takes_the_words_of_players(said, meant):
    assert kept(said, WIDE) == kept(meant, WIDE)


@pytest.mark.parametrize(
    ("step", "expected"),
    [("missed flush draws", "AhKh,JhTh"), ("busted straight draw", "JTs"), ("missed-draw", "AhKh,JTs")],
)
def test_a_missed_draw_was_a_draw_on_the_turn_and_has_no_pair(step, expected):
    answer = ask(f"equity?h=AsQd&v=AhKh,AcKc,KhQh,Ah3h,JTs&b=Qs9h5h2c3d&river=&river={step}")
    assert answer.deal.seats[1] == read_range(expected, HOLDEM)


@pytest.mark.parametrize("fields", ["river=&river=set,flush-draw", "pot=10&bet=5&folds=draws"])
def test_a_draw_on_the_river_is_pointed_to_those_that_missed(fields):
    assert "type missed-draw" in str(ask(f"equity?{SPOT}2c3d&{fields}").notes[-1])


def test_the_rivers_rows_add_up():
    answer = ask(f"step?{SPOT}2c3d&player=2")
    assert sum(hit.combos for hit in answer.hits if not hit.part) == answer.combos
    assert {"missed-flush-draw", "ace-high"} <= {hit.entry for hit in answer.hits if hit.part}


@pytest.mark.parametrize(("later_cards", "told"), [("", True), ("2c", False)])
def test_a_bet_says_that_the_step_of_its_street_is_already_taken(later_cards, told):
    notes = ask(f"equity?{SPOT}{later_cards}&flop=&flop=top-pair+&pot=10&bet=5&folds=40").notes
    assert any("comes before the bet" in str(note) for note in notes) == told


def test_a_bet_may_be_a_part_of_the_pot():
    assert ask(f"price?{SPOT}&pot=20&bet=75%25&folds=40") == ask(f"price?{SPOT}&pot=20&bet=15&folds=40")
    with pytest.raises(Refusal, match="zero"):
        ask(f"price?{SPOT}&pot=20&bet=0%25")


@pytest.mark.parametrize(("game", "combos"), [("holdem", 4), ("short-deck", 1)])
def test_or_better_follows_the_games_own_order(game, combos):
    answer = ask(f"equity?game={game}&h=99,AhKh&v=random&b=9h7h6h6d&turn=flush+")
    assert answer.steps[0].after == combos


def test_weights_multiply_and_each_step_is_judged_on_its_own_street():
    link = "?h=AsAd&v=JhTh:0.5,KK,33&b=Qs9h5h2hKc&flop=&flop=flush-draw:0.5,overpair&turn=&turn=flush:0.5,overpair"
    assert [street.combos[1] for street in ask("streets" + link).streets] == [12.5, 6.25, 6.125, 3.125]
    assert ask("equity" + link.replace("KK", "KsKh")).deal.seats[1] == read_range("JhTh:0.125,KsKh", HOLDEM)


@pytest.mark.parametrize("topic", ["hand-equities", "next-cards", "hand-types"])
def test_study_topics_see_the_narrowed_range(topic):
    assert ask(f"{topic}?{SPOT}&flop=&flop=set") == ask(f"{topic}?h=AsQd&v=QQ,99,55&b=Qs9h5h")


def test_equity_is_judged_against_the_ranges_as_they_reached_the_street():
    deal = f"h=TT+,AQs+,87s&v={WIDE}&b=Qs9h5h"
    hands = ask(f"hand-equities?{deal}&player=2").hands.values()
    good = [combo for hand in hands for combo, share in hand.combos.items() if share > 0.4]
    assert ask(f"equity?{deal}&flop=set&flop=equity>40").deal.seats[1] == read_range(",".join(good), HOLDEM)


@pytest.mark.parametrize(
    ("fields", "note"),
    [
        ("flop=&flop=top-pair+,set,flush", "Flop, Opponent 1: set, flush changes nothing here."),
        ("flop=&flop=set,!gutshot", "Flop, Opponent 1: !gutshot changes nothing here."),
        ("flop=&flop=random", "Flop, Opponent 1: random changes nothing here."),
        ("flop=set", "Flop, You: the hand is known, so the step changes nothing."),
        ("turn=&turn=set", "The step on the turn waits until the turn is dealt."),
        ("call=10", "To weigh a call, type both the pot and the amount to call."),
        ("pot=10", "To weigh a call or a bet, type both the pot and the amount."),
        ("pot=10&bet=5&folds=nothing,flush", "Folds: flush fits no hand of the opponent’s."),
        ("flop=&flop=top-pair:0.5,top-kicker,!KQs", None),
    ],
)
def test_what_plays_no_part_is_pointed_out(fields, note):
    assert list(map(str, ask(f"equity?{SPOT}&{fields}").notes)) == ([note] if note else [])


@pytest.mark.parametrize(
    ("step", "mentions"),
    [
        ("top-pare", "Do you mean top-pair"),
        ("banana", "banana"),
        ("flush-draw+", "no clear order"),
        ("worse than gutshot", "no clear order"),
        ("below top pair+", "not a holding"),
        ("set:0,55", "decimal mark"),
        ("set:101", "over 100%"),
        ("AA:0.5 KK:0.3", "commas between"),
        ("equity>0.4", "per cent"),
        ("equity>40", "the range that the player is put on"),
        ("flush", "leaves no hand"),
        ("AA," * 1501, "at most"),
    ],
)
def test_refusals_blame_the_step(step, mentions):
    with pytest.raises(Refusal, match=mentions) as raised:
        ask(f"equity?{SPOT}&flop=&flop={step}")
    assert (raised.value.field, raised.value.row) == ("flop", 1)


@pytest.mark.parametrize("link", [f"{SPOT}&flop=&flop=&flop=set", "game=omaha&h=random&v=random&flop=set"])
def test_a_step_needs_its_player_and_a_two_card_game(link):
    with pytest.raises(Refusal) as raised:
        ask(f"equity?{link}")
    assert raised.value.field == "flop"


@pytest.mark.parametrize(
    ("board", "hand", "expected"),
    [
        ("As8d3c", "AdKh", "top-kicker"),
        ("As8d3c", "AhTh", "good-kicker"),
        ("As8d3c", "Ad9d", "weak-kicker backdoor-flush"),
        ("Kh8s8d", "QsQc", "pocket-pair underpair"),
        ("Kh8s2d", "8c3c", "middle-pair"),
        ("Kh8s2d", "3c2c", "bottom-pair"),
        ("9h8h2c", "AhQh", "ace-high overcards nut-flush-draw backdoor-straight"),
        ("Ah8h7c", "Kh6h", "nut-flush-draw backdoor-straight"),
        ("Ah8h7c", "Th9h", "combo-draw"),
        ("Ah8h2h", "Kh3h", "nut-flush"),
        ("Ah8h2h", "Kh7c", "nut-flush-draw"),
        ("Kh8h2c3s", "7c6c", ""),
    ],
)
def test_details(board, hand, expected):
    cards = read_cards(board)
    found = details(HOLDEM, cards)
    assert [kind.value for kind, chosen in found.items() if chosen[combo_index(*read_cards(hand))]] == expected.split()


@pytest.mark.parametrize(
    ("text", "name", "weight", "expected"),
    [
        ("", "set", 1, "set"),
        ("set, JTs", "set", 0, "JTs"),
        ("set, top-kicker, equity>60", "top-pair+", 1, "equity>60, top-pair+"),
        ("top-pair+", "top-pair", 0, "overpair+"),
        ("top-pair+", "top-pair", 0.5, "overpair+, top-pair:0.5"),
        ("top-pair+", "set", 0.25, "top-pair+, !set:0.75"),
        ("top-pair+, !set", "set", 1, "top-pair+"),
        ("!nothing", "nothing", 1, ""),
        ("!nothing", "nothing", 0.5, "!nothing:0.5"),
        ("!nothing", "set", 0, "!nothing, !set"),
    ],
)
def test_a_tick_changes_only_its_own_hands(text, name, weight, expected):
    assert ticked(text, HOLDEM, read_cards("Qs9h5h"), name, weight) == expected


def test_the_step_topic_agrees_with_equity():
    steps = "flop=&flop=top-pair+,flush-draw:0.5&turn=&turn=!set"
    answer = ask(f"step?{SPOT}2c&{steps}&player=2")
    assert answer.before == ask(f"equity?{SPOT}2c&flop=&flop=top-pair+,flush-draw:0.5").players
    assert answer.after == ask(f"equity?{SPOT}2c&{steps}").players
    sets = next(hit for hit in answer.hits if hit.entry == "set")
    assert (answer.combos, answer.kept, sets.combos, sets.kept, sets.tick, sets.equity) == (54, 47, 7, 0, 0, 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("AK vs QQ", ("", "AK", ["QQ"], "")),
        (" A♠ K♥ VS. TT+, AQs v random on 2h 7d Ts?", ("", "A♠ K♥", ["TT+, AQs", "random"], "2h 7d Ts")),
        ("AsAhKdKc mot JdTd9c8c", ("omaha", "AsAhKdKc", ["JdTd9c8c"], "")),
        ("Arsenal v Chelsea 2.10 3.40", None),
        ("AK", None),
    ],
)
def test_a_pasted_matchup(text, expected):
    found = pasted(text)
    assert (found and tuple(found.values())) == expected
