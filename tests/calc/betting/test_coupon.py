from fractions import Fraction
from itertools import combinations, product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Refusal, ask
from calc.betting.coupon.chances import Fixture, Ticket, coupon
from calc.betting.coupon.pasted import pasted, read_coupon

PICKS = ["".join(signs) for size in (1, 2, 3) for signs in combinations("1X2", size)]
WEIGHTS = st.tuples(st.integers(1, 9), st.integers(0, 9), st.integers(0, 9))
CHANCES = WEIGHTS.map(lambda weights: tuple(Fraction(weight, sum(weights)) for weight in weights))


def chance_of(chances, signs):
    return prod(match["1X2".index(sign)] for match, sign in zip(chances, signs, strict=True))


@given(st.lists(st.tuples(st.sampled_from(PICKS), CHANCES), min_size=1, max_size=4))
def test_a_coupon_is_its_rows_marked_against_every_result(matches):
    picks, chances = zip(*matches, strict=True)
    rows, best = list(product(*picks)), [0] * (len(picks) + 1)
    for result in product("1X2", repeat=len(picks)):
        best[max(sum(map(str.__eq__, row, result)) for row in rows)] += chance_of(chances, result)
    answer = coupon(Ticket([Fixture(*match) for match in matches], price=Fraction(1, 2)))
    assert (answer.rows, answer.cost, list(answer.best)) == (len(rows), Fraction(len(rows), 2), best)


@given(st.lists(st.tuples(st.sampled_from(["", "", "X"]), CHANCES), min_size=1, max_size=3), st.integers(1, 28))
def test_no_coupon_within_the_budget_is_likelier_or_as_likely_for_less(matches, most):
    chances = [match for _, match in matches]
    coupons = product(*([pick] if pick else PICKS for pick, _ in matches))
    listed = (list(product(*picks)) for picks in coupons)
    merits = [(sum(chance_of(chances, row) for row in rows), -len(rows)) for rows in listed if len(rows) <= most]
    answer = coupon(Ticket([Fixture(*match) for match in matches], most=most))
    assert (answer.best[-1], -answer.rows) == max(merits)


def test_odds_are_made_fair_in_proportion_and_the_public_is_compared():
    answer = ask("coupon?pick=bh&pick=U&o=1,9 3,8 3,8&o=&p=&p=33 33 33&public=62%25 22%25 16%25")
    assert (answer.picks, answer.covered) == (("12", "X"), (Fraction(3, 4), Fraction(1, 3)))
    assert [(gap.match, gap.sign) for gap in answer.gaps] == [(1, "1"), (1, "2")]


def test_the_public_is_never_taken_for_the_chances():
    answer = ask("coupon?pick=1X&pick=1X2&public=50 30 20&public=50 30 20&price=2")
    assert (answer.cost, answer.best) == (12, None)


def test_mistyped_odds_are_doubted():
    assert "match 2" in str(ask("coupon?pick=1&pick=1&o=2 3.5 4&o=185 3.6 4.2").doubt)


@pytest.mark.parametrize(
    ("fields", "field", "row"),
    [
        ("pick=1&pick=13", "pick", 1),
        ("pick=11", "pick", 0),
        ("pick=1&p=50 50", "p", 0),
        ("pick=1&p=50 30 30", "p", 0),
        ("pick=1&public=5 3 2", "public", 0),
        ("pick=1&o=2 1 4", "o", 0),
        ("pick=1&o=2 3 4&p=50 30 20", "p", 0),
        ("pick=1&pick=2&o=2 3 4", "o", 1),
        ("pick=1&p=50 30 20&p=50 30 20", "pick", 1),
        ("pick=1X2&p=50 30 20&p=50 30 20&most=2", "most", None),
        ("pick=1&" * 15, "pick", 14),
    ],
)
def test_bad_input_is_refused_at_its_cell(fields, field, row):
    with pytest.raises(Refusal) as refused:
        ask(f"coupon?{fields}")
    assert (refused.value.field, refused.value.row) == (field, row)


ODDS, PUBLIC = {"o": ["1,85 3,60 4,20"] * 2}, {"public": ["55 25 20"] * 2}


@pytest.mark.parametrize(
    ("heading", "match", "figures"),
    [
        (
            "Stryktipset\nSpelstopp lör 15:59\nOmsättning 12 345 678 kr\n",
            "{n}\n{home} - {away}\nIdag 16:00\n1\nX\n2\nSvenska folket\n55%\n25%\n20%\nOdds\n1,85\n3,60\n4,20\n",
            ODDS | PUBLIC,
        ),
        (
            "",
            "{n}\n{home}\n-\n{away}\nPremier League\nFavoritskap 52% 26% 22%\nSvenska folket 55% 25% 20%\n"
            "Odds 1,85 3,60 4,20\nStartodds 1,90 3,50 4,00\nTio tidningars tips 7 2 1\n",
            ODDS | PUBLIC,
        ),
        ("", "{n}. {home} – {away}\r\nLør 18.00\r\nH\r\n55 %\r\nU\r\n25 %\r\nB\r\n20 %\r\n", PUBLIC),
        (
            "Kamp\tEksperttips\tFolkerekka\n",
            "{n}\t{home} - {away}\t50\t30\t20\t55\t25\t20\n",
            {"p": ["50 30 20"] * 2} | PUBLIC,
        ),
        ("", "{n} {home} - {away} 1 55% 1,85 X 25% 3,60 2 20% 4,20\n", ODDS | PUBLIC),
        ("Nr\tHemma\tBorta\t1\tX\t2\n", "{n}\t{home}\t{away}\t1,85\t3,60\t4,20\n", ODDS),
        ("", "{n}\n{home}\n{away}\n55%25%20%\n", PUBLIC),
    ],
)
def test_a_pasted_coupon_gives_its_matches(heading, match, figures):
    teams = [("Hannover 96", "Sørby"), ("Nordby IF", "Mainz 05")]
    text = heading + "".join(match.format(n=n, home=home, away=away) for n, (home, away) in enumerate(teams, 1))
    assert read_coupon(text).fields == {"name": [" - ".join(pair) for pair in teams], **figures}


@pytest.mark.parametrize("figures", ["1,85 3,60", "52% 26% 22% 55% 25% 20%", "1,85 3,60 4,20 1,90 3,50 4,00"])
def test_figures_that_cannot_be_told_apart_are_refused(figures):
    with pytest.raises(Refusal, match="Match 1"):
        read_coupon(f"Nordby - Sørby {figures}\nVestby - Østby {figures}")


def test_outside_the_panel_only_a_whole_coupon_is_taken():
    line = "Nordby - Sørby 1,85 3,60 4,20\n"
    assert (pasted(line), len(pasted(line * 12)["o"])) == (None, 12)


def test_a_budget_buys_the_rows_that_it_pays_for_in_full():
    link = "coupon?p=50 30 20&p=20 30 50&price=2.50"
    assert [ask(f"{link}&budget={budget}").rows for budget in ("14.99", "15 kr", "15&most=2")] == [4, 6, 2]
    for too_little in ("2", "5&pick=1X2"):
        with pytest.raises(Refusal) as refused:
            ask(f"{link}&budget={too_little}")
        assert refused.value.field == "budget"
