from contextlib import suppress
from fractions import Fraction
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Question, Refusal, ask
from calc.betting import market
from calc.betting.arbitrage import topic as arbitrage
from calc.betting.coupon.pasted import read_coupon
from calc.betting.outcome_names import rows_for
from calc.betting.parlay.pasted import pasted, read_slip

AMERICAN = "3 Leg Parlay +645\nChiefs -3.5 -110\nOver 47.5 -105\n49ers ML +100\nWager $25.00\nTo Win $161.36"
RACES = "2.30 Ascot Golden Arrow 5/2\n3.05 Ascot Night Owl 2/1\n3.40 York Swift 7/4\n4.15 York Lark 3/1"


@pytest.mark.parametrize(
    ("text", "odds"),
    [
        (RACES, "5/2 2/1 7/4 3/1"),
        (AMERICAN, "-110 -105 +100"),
        ("A - B 1.50\nC - D 1.40\nOver 2.5 1.80", "1.50 1.40 1.80"),
        ("2.30 Ascot\nGolden Arrow\n3.50\n3.05 Ascot\nNight Owl\n9.00", "3.50 9.00"),
        ("Golden Arrow\nAscot 2.30\n5/2\nNight Owl\nYork 3.05\n8/1", "5/2 8/1"),
        ("2.30 Arsenal\n1.80 Chelsea", "2.30 1.80"),
        ("Arsenal 2.5\nLeeds 5/2", "2.5 5/2"),
        ("Race 3\nArrow 5/2\nRace 4\nOwl 4/1", "5/2 4/1"),
        (
            "Trap 4 Swift 5/2\nYankee Doodle 3/1\nDouble Trouble 7/2\nHigh Risk 6.00\nCatch 22 evens",
            "5/2 3/1 7/2 6.00 evens",
        ),
        ("Arrow 5/2 (3.50)\nOwl 8/1 (9.00)", "5/2 8/1"),
        ("Arsenal\nTo Win\n2.10\nLeeds\nTo Win\n3.00\nStake 10.00\nTo Win 53.00", "2.10 3.00"),
        ("Arsenal 2.10\nLeeds 3.00\n6.30", "2.10 3.00"),
        ("Passing Yards\n249.5\n-115\nBills\n+120\n50% Boost", "-115 +120"),
        ("Arsenal\t2\nLeeds\t3.5", "2 3.5"),
        ("2 3 6", "2 3 6"),
    ],
)
def test_only_legs_become_legs(text, odds):
    assert read_slip(text).fields()["o"] == odds.split()


@pytest.mark.parametrize(
    "text",
    [
        "Brann - Viking 2,10 3,60 3,20\nMolde - Odd 1,50 4,00 6,00",
        "Brann - Viking\n2,10 3,60 3,20",
        "H 2,10 U 3,60 B 3,20",
        "Brann\n2,10\nUavgjort\n3,60\nViking\n3,20",
        "Ascot 2.30 Arrow 3.50\nAscot 3.05 Owl 9.00",
        "Arsenal 2.10\nLeeds 3.00\n10.00",
        "Stake £10",
    ],
)
def test_what_may_or_may_not_be_a_leg_is_asked_about(text):
    with pytest.raises(Refusal):
        read_slip(text)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (AMERICAN, {"name": ["Chiefs -3.5", "Over 47.5", "49ers ML"], "stake": "$25.00", "size": [], "offered": None}),
        ("Arrow 5/2\n1/5 odds 3 places\nOwl 8/1\n1/4 odds 4 places", {"o": ["5/2", "8/1"], "each_way": ["1/5", "1/4"]}),
        ("EW 1/5 1-2-3\nArrow 5/2\nEW 1/4 1-2\nOwl 8/1", {"o": ["5/2", "8/1"], "each_way": ["1/5", "1/4"]}),
        ("Lucky 15\n" + RACES + "\nStake 50p\nTotal stake £7.50", {"size": list("1234"), "stake": "50p"}),
        ("System 2/3\nBrann - Viking\nH\n2,10\nOdd 3,40\nMolde 1,80", {"size": ["2"], "o": ["2,10", "3,40", "1,80"]}),
        ("Same Game Parlay\n+400\nAllen 249.5 Yards -115\nBills ML +120", {"offered": "+400"}),
        ("£10 each way at 12/1", {"o": ["12/1"], "stake": "£10", "to_place": "yes"}),
    ],
)
def test_what_else_a_slip_tells_goes_in_its_field(text, fields):
    found = read_slip(text).fields()
    assert {name: found.get(name) for name in fields} == fields


def test_horses_in_different_races_are_a_slip_and_no_market():
    text = RACES.replace(".", ":")
    assert pasted(text)["o"] == ["5/2", "2/1", "7/4", "3/1"]
    assert (market.pasted(text), pasted("Nordby 2.10\nDraw 3.40\nSørby 3.50")) == (None, None)


@pytest.mark.parametrize(
    ("names", "known", "rows"),
    [
        ("Bills +3,5|Kansas City Chiefs −3,5", "Chiefs -3.5|Bills +3.5", [1, 0]),
        ("B|U|H", "1|X|2", [2, 1, 0]),
        ("U 47.5|O 47.5", "Over 47.5|Under 47.5", [1, 0]),
        ("Man City|Draw|Man Utd", "Manchester United|X|Manchester City", [2, 1, 0]),
        ("Brann|Uavgjort|Viking", "H|U|B", [0, 1, 2]),
        ("|", "Chiefs -3.5|Bills +3.5", [0, 1]),
    ],
)
def test_another_bookmakers_names_find_their_rows(names, known, rows):
    assert list(rows_for(names.split("|"), known.split("|"))) == rows


@pytest.mark.parametrize(
    ("names", "known", "cause"),
    [
        ("Chiefs -2.5|Bills +2.5", "Chiefs -3.5|Bills +3.5", "different lines"),
        ("Chiefs -2.5|Bills +2.5", "Chiefs|Bills", "different lines"),
        ("Over 48|Under 48", "Over 47|Under 47", "different lines"),
        ("LSK|Uavgjort|VIF", "Vålerenga|Uavgjort|Lillestrøm", "“LSK”, “VIF”"),
        ("Brann|Uavgjort|Molde", "Brann|Uavgjort|Viking", "“Molde”"),
    ],
)
def test_other_names_and_lines_are_not_merged(names, known, cause):
    with pytest.raises(Refusal, match=cause):
        rows_for(names.split("|"), known.split("|"))


WORDS = "Owl|-|Odds|Stake|Double|EW|1/5|places|3|1|X|2.30|1,85|47.5|5/2|+645|-110|55%|£10|Folket|Lucky 15|\n|\n|\t"


@given(st.lists(st.sampled_from([*WORDS.split("|"), "Won", "Rule 4", "Dead heat"]), max_size=14).map(" ".join))
def test_any_text_is_read_or_refused_and_no_leg_is_invented(text):
    with suppress(Refusal):
        assert all(leg.text.lstrip("+") in text for leg in read_slip(text).legs)
    with suppress(Refusal):
        assert len(set(map(len, read_coupon(text).fields.values()))) == 1


SETTLED = """Lucky 15 (E/W)
Golden Arrow @ 5/1\n14:10 Ascot\nEW 1/5 3 places\nRule 4: 20p\nWon
Blue Moon @ 7/2\n14:45 Ascot\nEW 1/4 2 places\nNon Runner
Red Rum @ 10/1\n15:20 York\nEW 1/5 3 places\nPlaced
Night Owl @ 9/4\n15:55 York\nEW 1/4 3 places\nWon (Dead Heat)
Total Stake £15.00"""
LEGS = "Chiefs -3.5\n-110\nSpread\nBills +2.5\n-110\nSpread\nOver 47.5\n-110\nWager $50.00"


def solved(text):
    return ask(Question.of("parlay", pasted(text)).link)


def test_a_settled_slip_is_paid_from_its_text_alone():
    wins, places = (5, 1, 0, Fraction(13, 8)), (Fraction(9, 5), 1, 3, Fraction(25, 16))
    assert solved(SETTLED).returns == sum(prod(1 + leg for leg in part) - 1 for part in (wins, places)) / 2


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("Paradise Lost 5/1 Won\nWon Ton 7/2 - NR\nVoid Star evens (Lost)", "won,void,lost"),
        ("Arrow\t5/1\tPlaced\nOwl\t3/1\tHalf won", "placed,half-won"),
        ("Malmö 1,85\nVunnet\nAIK 3,40\nFörlorat\nÖver 2,5 mål 1,70", "won,lost,"),
        ("Won\nArrow 5/1\nLost\nOwl 3/1", "won,lost"),
        ("Lost\nArrow 5/1\nWon\nOwl 3/1\nLost", "won,lost"),
        ("Arrow 5/1\nLost\nOwl 3/1\nWon\nStake £5\nLost", "lost,won"),
        ("Arrow\n5/1\nOwl\nWon\n3/1", ",won"),
        ("Lost\nArrow 5/1\nOwl 3/1", ""),
        ("Arrow 5/1 dead heat for 1st\nOwl 3/1 placed (dead heat for 3rd)", "won,placed"),
        ("Arsenal 2.10\nStake £10\nPlaced", ""),
        ("Arrow 5/1 each way\nPlaced\n12/05/2025 14:02", ""),
        ("Arrow 5/1\nLost\nPlaced\nOwl 3/1\nWon", ",won"),
        ("Arrow 5/1\nOwl 3/1\nWon", ""),
        ("Bet Placed\nParadise Lost\n5/1\nOwl\n3/1", ""),
    ],
)
def test_a_result_goes_to_its_own_leg_or_to_none(text, results):
    assert ",".join(read_slip(text).fields().get("result", ())) == results


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("Arrow 5/1 Won R4 25p\nOwl 3/1 Won 3-way dead heat", {"rule4": ["25", ""], "dead_heat": ["", "3"]}),
        ("Arrow 5/1\nOwl 3/1\n5p Rule 4", {"o": ["5/1", "3/1"], "rule4": ["", "5"]}),
        ("Arrow 5/1\nRule 4 deduction of £0.10 in the £\nOwl 3/1", {"o": ["5/1", "3/1"], "rule4": ["10", ""]}),
        ("Dead Heat 5/1\nDead heat rules apply\nRule 4 deductions may apply", {"dead_heat": None, "rule4": None}),
        ("Arrow 5/1\nNo Rule 4\nOwl 3/1\nRule 4 20p on Arrow", {"rule4": ["", "20?"]}),
        ("Ascot R4 Arrow 5/1\nYork R5 Owl 3/1", {"rule4": None}),
        (f"Yankee\n{RACES}\nUnit stake £11", {"stake": "£11"}),
        (f"Yankee\n{RACES}\nStake £11 per line", {"stake": "£11"}),
        (f"Yankee\n{RACES}\nTotal stake £11", {"stake": "1.00"}),
        (f"{RACES}\nTotal stake £11", {"stake": None}),
        (f"3 Leg Parlay +596\n25% Profit Boost\n{LEGS}\nCash Out $112.40", {"boost": "25", "cash_out": "$112.40"}),
        (f"3 Leg Parlay\n+596 +745\n25% Profit Boost\n{LEGS}", {"o": ["-110"] * 3, "offered": "+745", "boost": None}),
        (f"3 Leg Parlay\n+596\n+745\n{LEGS}", {"o": ["-110"] * 3, "offered": "+745"}),
        (f"Get a 25% boost on Sunday\n{LEGS}\nCash Out $0.00", {"boost": None, "cash_out": None}),
    ],
)
def test_deductions_stakes_and_offers_go_in_their_fields(text, fields):
    found = read_slip(text).fields()
    assert {name: found.get(name) for name in fields} == fields


@pytest.mark.parametrize(
    ("text", "field", "cause"),
    [
        (SETTLED.replace("Total Stake", "Stake"), "stake", "all 30 bets. Then type 0.50"),
        (SETTLED.replace(": 20p", " applied"), "rule4", "has a Rule 4"),
        ("Arrow 5/1 Won\nOwl 3/1 Won\nStake £5\nRule 4: 20p", "rule4", "has a Rule 4"),
        ("Chiefs +188\n25% Profit Boost\nWager $10", "boost", "already include"),
    ],
)
def test_what_the_text_leaves_in_doubt_is_asked_about_in_its_field(text, field, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        solved(text)
    assert refused.value.field == field


def test_a_few_runners_are_backed_as_only_some_of_the_outcomes():
    found = arbitrage.pasted("Golden Arrow 4/1\nBlue Moon 6/1\nRed Rum 10/1")
    assert (list(found["o"]), found["some"]) == (["4/1", "6/1", "10/1"], "yes")
    assert not any(map(arbitrage.pasted, ("Ann 4500\nBo 3000", "Nordby 2.10\nDraw 3.40\nSørby 3.50", "4/1\n6/1")))
