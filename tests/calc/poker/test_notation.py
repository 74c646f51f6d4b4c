import random
from itertools import cycle, islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Question, Refusal, ask
from calc.poker.game import HOLDEM, OMAHA, SHORT_DECK
from calc.poker.ranges import notation
from calc.poker.ranges.notation import doubtful_readings, read_range
from calc.poker.ranges.range import CLASS_OF, CLASSES, COMBOS, Range
from calc.poker.ranges.spelling import write_range


def respelt(text, game=HOLDEM):
    return write_range(read_range(text, game), game)


@pytest.mark.parametrize(
    ("text", "compact"),
    [
        *((hand, "AsKh") for hand in ("AsKh", "kh as", "As,Kh", "A♠ K♥", "A♠️K♥️", "[As Kh]", "{AsKh}")),
        ("10s9s", "Ts9s"),
        ("1010+, A10s", "TT+,ATs"),
        ("89s;ka", "AKs,98s,AKo"),
        ("A9s+", "A9s+"),
        ("QJs+", "AKs,KQs,QJs"),
        ("J9s+", "J9s+"),
        ("AK+", "AKs,AKo"),
        ("22 – 99", "99-22"),
        ("75s-J9s", "J9s,T8s,97s,86s,75s"),
        ("AhJh+,KsQs-QsJs", "AhKh,AhQh,AhJh,KsQs,QsJs"),
        ("AsKh QdQc", "AsKh,QdQc"),
        ("AA\r\nKK\n\tQQ,", "QQ+"),
        ("{ 66+, AJs+, AdKc }", "66+,AJs+,AdKc"),
        ("AA:1,99:0.75,AK", "AA,AKs,AKo,99:0.75"),
        ("AA:1,22", "AA,22"),
        ("AA:0,75s", "75s"),
        ("AA:0, 75o", "75o"),
        ("AA:1,KK:50", "KK:0.5,AA:0.01"),
        ("AA:0.5,KK:50%,QQ@50", "QQ+:0.5"),
        ("2d2c: 1,2h2c: 0.31", "2d2c,2h2c:0.31"),
        ("AA,[50.0]JTs,KJo[/50.0],[12,5]AhKh[/12,5]", "AA,JTs:0.5,KJo:0.5,AhKh:0.125"),
        ("{100:TT+,AJs+,65:AQo,77:99,88}", "TT+,AJs+,99-88:0.77,AQo:0.65"),
        ("{AA:0.5,99:0.5,88:1}", "88,AA:0.5,99:0.5"),
        ("AA-KK@100, QQ@50", "KK+,QQ:0.5"),
        ("AxKx,AxQy", "AKs,AQo"),
        ("A*", "AA,A2s+,A2o+"),
        ("AXs", "A2s+"),
        ("Ax", "AA,A2s+,A2o+"),
        ("A*o", "A2o+"),
        ("Kx+", "KK+,A2s+,K2s+,A2o+,K2o+"),
        ("Kxs+,Axo", "A2s+,K2s+,A2o+"),
        ("KhXh!K2s-KTs", "AhKh,KhQh,KhJh"),
        ("{100:AA,65,5:AQo}", "AA,65s,65o,AQo:0.05"),
        # As Power-Equilab writes ranges, with their names, and as Equilab and PokerStove write results.
        ("{100:AKs,92:AA,1:J9s-J8s,2:99,66,8:88}", "AKs,AA:0.92,88:0.08,99:0.02,66:0.02,J9s-J8s:0.01"),
        ("....v_BU_call_3b_43% {100:66,44-22,AQs,1:77,7d2d}", "66,44-22,AQs,77:0.01,7d2d:0.01"),
        ("{41:AA,88,J6s,5:A2s,K8o}", "AA:0.41,88:0.41,J6s:0.41,A2s:0.05,K8o:0.05"),
        ("MP2    57.16%  55.02%   2.14% { 77+, A9s+, AJo+ }", "77+,A9s+,AJo+"),
        ("Hand 1: \t42.835%  \t42.66% \t00.17% \t  730541 \t  2927.00   { AsKh }", "AsKh"),
        ("E♥ D♥", "AhQh"),
        ("**", "random"),
        ("random:0.25", "random:0.25"),
        ("TT+,AKs!AA", "KK-TT,AKs"),
        ("TT+ ! AA ! QQ, AA", "KK+,JJ-TT"),
        ("KK,KK:0.5,KK", "KK"),
        ("AA!AA", "AA:0"),
        ("10 %", "77+,A9s+,KTs+,QTs+,AJo+,KQo"),
        ("100%", "random"),
    ],
)
def test_each_form_reads_as_its_compact_spelling(text, compact):
    assert respelt(text) == compact


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        *((f"QQ+,{token},JTs", token) for token in ("AXz", "AKs-72o", "AKs-AQo", "AA-AK", "AAs", "As", "77++", "101%")),
        *((f"QQ+, {token}", token) for token in ("AA:", "AA:-1", "AA:101", "AA:1e-3", "AA:nan", "AA@5@5", "AA:1.2.3")),
        *((text, text) for text in ("AA:0,75", "AA:0,5", "AA@12,5", "AA:33,33%", "22,5%", "7,5%", "5%-22,5%")),
        ("{65,5:AQo}", "65,5"),
        ("{AA,65,5:AQo}", "65,5"),
        ("AA {KK}", "{KK}"),
        ("...BU {100:22+}\n...CO {100:33+}", "several ranges"),
        ("AxXh", "AxXh"),
        ("{AA:50,99:75}", "AA:50"),
        ("[50]AA", "[50]"),
        ("[50]AA[/60]", "[50]"),
        ("AA[/50]", "[/50]"),
        ("[50]AA:0.3[/50]", "AA:0.3"),
        ("{AA", "{AA"),
        ("!AA", "!AA"),
        ("TT+!", "TT+!"),
        ("As Kh Qd Qc", "4 cards"),
        ("AsKhQdQc", "4 cards"),
        ("AsAs", "As is used twice"),
        ("As As", "As is used twice"),
        ("AA:0." + "1" * 40, "30 digits"),
    ],
)
def test_what_is_not_understood_is_refused_and_quoted(text, quoted):
    with pytest.raises(Refusal) as refused:
        read_range(text, HOLDEM)
    assert quoted in refused.value.message
    assert refused.value.code != "incomplete"


@pytest.mark.parametrize(("text", "same"), [("AhXh", "Ah*h"), ("A♥X♥", "Ah*h"), ("AhX", "Ah*"), ("XhXh", "*h*h")])
def test_an_x_beside_a_suit_is_any_rank(text, same):
    assert read_range(text, HOLDEM) == read_range(same, HOLDEM)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("QQ+,T9s+:0.5,T9s+", ["T9s+ is read as AKs, KQs, QJs, JTs, T9s."]),
        ("AxKx 10%", ["AxKx is read as AKs.", "10% is read as 77+, A9s+, KTs+, QTs+, AJo+, KQo."]),
        ("AA:1,KK:50", ["AA:1 is read as 1.00 %, since other weights here are over 1."]),
        *(
            (text, [])
            for text in ("77+,A9s+,AK+,98s-65s,AA:0.5", "AA:100,KK:50", "A♠ K♥", "spader dam, Kh", "T9s+,x", "")
        ),
    ],
)
def test_what_could_be_meant_otherwise_is_spelt_out(text, readings):
    assert list(map(str, doubtful_readings(text, HOLDEM))) == readings


@pytest.mark.parametrize("text", ["As", "{}", ","])
def test_half_a_hand_is_incomplete(text):
    with pytest.raises(Refusal) as refused:
        read_range(text, HOLDEM)
    assert refused.value.code == "incomplete"


def test_a_short_deck_shortens_runs_and_refuses_what_it_lacks():
    assert respelt("22+,A2s+", SHORT_DECK) == "66+,A6s+"
    for text, named in (("AA,55", "55"), ("As5h", "5h"), ("KK,As5h", "5h"), ("10%", "10%")):
        with pytest.raises(Refusal, match=named):
            read_range(text, SHORT_DECK)
    with pytest.raises(Refusal, match="two-card"):
        read_range("AA", OMAHA)


@st.composite
def ranges(draw):
    weights = st.sampled_from([0.0, 1.0, 0.5]) | st.floats(1e-9, 1)
    by_class = np.array(draw(st.lists(st.sampled_from([0.0, 1.0, draw(weights)]), min_size=169, max_size=169)))
    by_combo = by_class[CLASS_OF]
    for index, weight in draw(st.dictionaries(st.integers(0, len(COMBOS) - 1), weights, max_size=30)).items():
        by_combo[index] = weight
    return Range(by_combo)


@given(ranges(), st.sampled_from([HOLDEM, SHORT_DECK]))
def test_text_reads_back_to_the_same_range(hands, game):
    hands = Range(hands.weights * Range.full(game).weights)
    text = write_range(hands, game)
    assert read_range(text, game) == hands
    assert ask(Question.of("range", {"r": text, "game": game.name}).link).text == text


PIECES = [*"AKT9720shdcox*+-:@%!{}[]/.,; \n♠", "AKs", "77", "AhKh", "10", "50", "0.5", "[50]", "[/50]", "random", "ſ"]


@pytest.mark.parametrize("frame", ["{}", "{{{}}}"])
def test_any_text_gives_a_range_or_a_refusal(frame):
    chance, outcomes = random.Random(1), set()
    for _ in range(1500):
        pieces = [*PIECES, *(chr(chance.randrange(end)) for end in (0x80, 0x800, 0xD800))]
        text = frame.format("".join(chance.choices(pieces, k=chance.randrange(10))))
        try:
            weights = read_range(text, HOLDEM).weights
        except Refusal as refusal:
            outcomes.add("refused" if refusal.message else "silent")
        else:
            outcomes.add("read")
            assert ((weights >= 0) & (weights <= 1)).all()
            assert all(map(str, doubtful_readings(text, HOLDEM)))
    assert outcomes == {"read", "refused"}


def test_a_megabyte_costs_one_look_at_each_distinct_entry(monkeypatch):
    looked_at, look = [], notation.entry_combos
    monkeypatch.setattr(notation, "entry_combos", lambda text, game: looked_at.append(text) or look(text, game))
    text = ",".join(f"{name}:0.5" for name in islice(cycle(CLASSES), 120_000))
    assert read_range(text, HOLDEM).combos == 663
    assert len(looked_at) == len(CLASSES)


@pytest.mark.parametrize("piece", ["1", "1.", "[", "-", ":1", "1%-", "! ", "♠"])
@pytest.mark.parametrize("frame", ["{}", "{{{}}}", "AA:{}x", "[{}]", "AA,{}%x"])
def test_long_nonsense_is_refused_without_backtracking(piece, frame):
    with pytest.raises(Refusal):
        read_range(frame.format(piece * (200_000 // len(piece))), HOLDEM)


def test_the_topic_counts_what_the_seen_cards_leave():
    count = ask("range?r=AA,AKs,KQo:0.5&b=As7d2c&d=Kh")
    assert (count.pairs, count.suited, count.offsuit, count.combos, count.blocked) == (3, 2, 4.5, 9.5, 6.5)
    assert count.share == 9.5 / 1128


def test_top_before_a_share_is_passed_over():
    assert ask("range?r=top 15 %25").combos == ask("range?r=15%25").combos
