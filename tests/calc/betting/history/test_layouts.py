"""Other sports, other markets, and columns that only look like odds."""

import io
import math
import struct
from zipfile import ZipFile

import pytest

from calc.betting.history.extents import extents
from calc.betting.history.header import ColumnsWanted
from tests.calc.betting.history.samples import FILES, OWN, as_workbook, history, notes, refusal_of, saved


def log_loss(book):
    return book.scores["proportional"].log_loss


def test_tennis_lists_the_winner_first(tmp_path):
    header = "Date,Winner,Loser,WRank,LRank,W1,L1,W2,L2,Wsets,Lsets,Comment,B365W,B365L,MaxW,MaxL\n"
    answer = history(saved(tmp_path, header + "2024-01-01,Ek,Alm,5,9,6,4,6,2,2,0,Completed,1.25,4,1.3,4.4\n"))
    assert (list(answer.books), answer.market, answer.notes) == (["B365", "Max"], "two-way", ())
    assert log_loss(answer.books["B365"]) == pytest.approx(-math.log(0.8 / 1.05))
    assert answer.books["B365"].scores["proportional"].rps == pytest.approx((0.25 / 1.05) ** 2)


@pytest.mark.parametrize(
    ("title", "whole", "broken"),
    [
        ("Comment", "Completed", ["Retired", "Walkover", "Awarded", "Disqualified", "Cancelled", "Rrtired"]),
        ("Comment", "A fine match", ["retired", "Walkover"]),
        ("Score", "6-4 6-2", ["6-4 2-0 RET", "W/O"]),
        ("Result", "6-4 6-2", ["6-4 2-0 ret."]),
    ],
)
def test_a_match_that_was_not_completed_counts_for_margins_only(tmp_path, title, whole, broken):
    rows = [["2024-01-01", "Ek", "Alm", whole, "1.25", "4"], ["2024-01-02", "Ek", "Alm", "", "1.25", "4"]]
    rows += [["2024-01-03", f"Ask {row}", "Alm", text, "4", "1.2"] for row, text in enumerate(broken)]
    answer = history(saved(tmp_path, [["Date", "Winner", "Loser", title, "B365W", "B365L"], *rows]))
    book, (note,) = answer.books["B365"], map(str, answer.notes)
    assert (book.matches, book.scored) == (len(rows), 2)
    assert book.margin == pytest.approx((2 * 0.05 + len(broken) / 12) / len(rows))
    assert log_loss(book) == pytest.approx(-math.log(0.8 / 1.05))
    assert f"not completed ({min(broken)}" in note
    assert f": {len(broken)} (row 4" in note


def test_a_named_winner_of_a_match_that_was_not_completed_is_no_result(tmp_path):
    header = "Player 1,Player 2,Winner,Comment,Odds 1,Odds 2\n"
    answer = history(saved(tmp_path, header + "Ek,Alm,Ek,Completed,1.25,4\nEk,Ask,Ask,Retired,1.25,4\n"))
    assert [(book.matches, book.scored) for book in answer.books.values()] == [(2, 1)]


def test_other_words_for_completed_keep_their_results(tmp_path):
    words = ["Completed", "Finished", "FT", "Full time", "Rain"]
    rows = [["Ek", f"Alm {word}", word, "1.25", "4"] for word in words]
    book = history(saved(tmp_path, [["Winner", "Loser", "Status", "B365W", "B365L"], *rows])).books["B365"]
    assert (book.matches, book.scored) == (5, 4)


@pytest.mark.parametrize("order", [1, -1])
def test_a_retirement_stays_unscored_beside_a_copy_that_does_not_say_so(tmp_path, order):
    told, silent = tmp_path / "told.csv", tmp_path / "silent.csv"
    told.write_text("Date,Winner,Loser,Comment,B365W,B365L\n2024-01-01,Ek,Alm,Retired,1.25,4\n")
    silent.write_text("Date,Winner,Loser,B365W,B365L\n2024-01-01,Ek,Alm,1.25,4\n2024-01-02,Ek,Ask,1.25,4\n")
    book = history(*[told, silent][::order]).books["B365"]
    assert (book.matches, book.scored) == (2, 1)


def test_matches_are_listed_by_date(tmp_path):
    rows = [[f"2024-01-0{day}", "Ek", f"Alm {day}", "1.25", "4"] for day in (3, 1, 2)]
    answer = history(saved(tmp_path, [["Date", "Winner", "Loser", "B365W", "B365L"], *rows]))
    assert [answer.quoted(place)[0].day.day for place in answer.positions("")] == [1, 2, 3]
    assert "Ek against Alm 1" in str(answer.working[0])


def test_a_match_with_no_odds_at_all_is_named(tmp_path):
    answer = history(saved(tmp_path, "Date,Winner,Loser,B365W,B365L\n2024-01-01,Ek,Alm,1.25,4\n2024-01-02,Ek,Ask,,\n"))
    assert ["no odds at all: 1 (row 3)" in str(note) for note in answer.notes] == [True]


def test_the_order_of_the_sides_changes_no_figure(tmp_path):
    lines = [line.split(",") for line in (FILES / "tennis.csv").read_text().splitlines()[1:]]
    turned = [
        [day, loser, winner, lost, won, "A"] if row % 2 else [day, winner, loser, won, lost, "H"]
        for row, (day, winner, loser, _, _, won, lost) in enumerate(lines)
    ]
    ours = history(saved(tmp_path, [["Date", "Home", "Away", "B365H", "B365A", "Result"], *turned])).books["B365"]
    theirs = history(FILES / "tennis.csv").books["B365"]
    assert [each.observed for each in ours.calibration["shin"]] == [
        each.observed for each in theirs.calibration["shin"]
    ]
    assert (log_loss(ours), ours.profit.value) == pytest.approx((log_loss(theirs), theirs.profit.value))


def test_an_oddsportal_export_has_scores_gaps_and_ties(tmp_path):
    text = (
        "Home_id,Away_id,Date,Score_home,Score_away,bet365_H,bet365_A,William Hill_H,William Hill_A\n"
        "Alm,Ek,2024-01-01,101,99,1.6,2.4,Na,Na\nEk,Alm,2024-01-02,3,3,1.9,1.9,-,-\nEk,Gran,2024-01-03,1,2,1.6,2.4,2,1.8\n"
    )
    answer = history(saved(tmp_path, text))
    assert {str(book.title): (book.matches, book.scored) for book in answer.books.values()} == {
        "bet365": (3, 2),
        "William Hill": (1, 1),
    }
    assert (answer.skipped, answer.notes) == ((), ())
    assert log_loss(answer.books["bet365"]) == pytest.approx(-math.log(0.6 * 0.4) / 2)


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Home Team,Away Team,Home Score,Away Score,Home Odds,Away Odds\nA,B,17,20,1.6,2.4", ""),
        ("Home,Away,Home ML,Away ML,Result\nA,B,-166.6666667,140,B", ""),
        ("Home,Away,1,2,Result\nA,B,1.6,2.4,0-2", ""),
        ("Player_1,Player_2,Winner,Odd_1,Odd_2\nEk,Alm,Alm,1.6,2.4", ""),
        ("Ett,Två,Pris,Annat,Mål,Emot\nA,B,1.6,2.4,0,1", "home:1,away:2,1:3,2:4,home-score:5,away-score:6"),
    ],
)
def test_two_way_sheets(text, columns, tmp_path):
    assert log_loss(history(saved(tmp_path, text), columns=[columns]).chosen_book) == pytest.approx(-math.log(0.4))


def test_each_line_of_goals_is_a_market_and_a_push_is_not_scored(tmp_path):
    header = "Home,Away,FTHG,FTAG,PSH,PSD,PSA,B365C>2.5,B365C<2.5,Over 3,Under 3\n"
    answer = history(saved(tmp_path, header + "A,B,2,1,2,3.4,4,1.6,2.4,2,1.8\n"), market="over-under-3")
    usual, whole = answer.markets
    assert (usual.name, usual.line, str(usual.books["B365C"].title)) == ("over-under", 2.5, "Bet365, closing")
    assert log_loss(usual.books["B365C"]) == pytest.approx(-math.log(0.6))
    assert (answer.books["PS"].scored, whole.books["OU"].scored, answer.book) == (1, 0, "OU")


def test_two_way_odds_are_not_ranked_among_three_way_odds(tmp_path):
    answer = history(saved(tmp_path, "Home,Away,1,X,2,DNB H,DNB A\nA,B,2,3.4,4,1.45,2.9\n"))
    assert (list(answer.books), [market.name for market in answer.markets]) == (["1X2"], ["two-way"])


def test_columns_that_only_look_like_odds_are_no_book(tmp_path):
    text = "Home,Away,1,X,2,ShotsH,ShotsA,ProbH,ProbD,ProbA\nA,B,2,3.4,4,12,1,48,28,24\n"
    answer = history(saved(tmp_path, text))
    assert (list(answer.books), answer.markets, answer.skipped) == (["1X2"], (), ())
    assert "columns ProbH, ProbD, ProbA in “odds.csv” are not used" in notes(answer)


def test_football_odds_without_their_draw_are_no_bargain(tmp_path):
    refusal = refusal_of(saved(tmp_path, "Home,Away,B365H,B365A\nA,B,2,4\n"))
    assert isinstance(refusal, ColumnsWanted)
    assert "an outcome is missing" in refusal.message


def test_one_bookmaker_under_two_prefixes_is_one_book(tmp_path):
    old = saved(tmp_path, "Home,Away,PH,PD,PA\nA,B,2,3.4,4\n", "old")
    new = saved(tmp_path, "Home,Away,PSH,PSD,PSA,PSCH,PSCD,PSCA\nB,A,2,3.4,4,2,3.4,4\n", "new")
    assert {name: book.matches for name, book in history(old, new).books.items()} == {"PS": 2, "PSC": 1}


def test_american_odds_from_a_spreadsheet_have_no_plus(tmp_path):
    text = OWN + ",A,B,-125,300,400,1\n,B,A,150,200.0,200,1\n"
    assert history(saved(tmp_path, text)).books["1X2"].margin == pytest.approx((5 / 9 + 0.45 + 0.4 + 2 / 3) / 2 - 1)
    assert history(FILES / "american.xlsx").books["1X2"].matches == 760


def test_a_stray_far_cell_is_named_before_it_takes_memory(tmp_path):
    assert "column XFD and row 3000" in refusal_of(FILES / "stray-XFD3000.xlsx").message
    near = [OWN.strip().split(","), ["2022-09-01", "A", "B", 2, 3.4, 4, 1], {"XFD": "x"}]
    assert history(saved(tmp_path, as_workbook(odds=near))).matches == 1


def zipped(name, content):
    archive = io.BytesIO()
    with ZipFile(archive, "w") as parts:
        parts.writestr(name, content)
    return archive.getvalue()


ODS = (
    '<t:table xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0"><t:table-row t:number-rows-repeated="59999"/>'
    '<t:table-row><t:table-cell t:number-columns-repeated="199"/><t:table-cell><p>x</p></t:table-cell></t:table-row>'
    '<t:table-row t:number-rows-repeated="900000"><t:table-cell/></t:table-row></t:table>'
)
XLSX = '<row><c s="1" r="GR60000"><v>1</v></c></row><row><c r="XFD900000" s="1"/></row>'
FAR = {
    "xlsx": zipped("xl/worksheets/sheet1.xml", XLSX),
    "ods": zipped("content.xml", ODS),
    "xlsb": zipped("xl/worksheets/sheet1.bin", b"\x94\x01\x10" + struct.pack("<4I", 0, 59_999, 0, 199)),
    "xls": b"\xd0\xcf\x11\xe0" + struct.pack("<2H2I3H", 0x200, 14, 0, 60_000, 0, 200, 0),
}


@pytest.mark.parametrize("kind", FAR)
def test_the_reach_of_every_kind_of_workbook_is_found(kind):
    assert [(extent.rows, extent.columns, extent.mostly_empty) for extent in extents(FAR[kind])] == [
        (60_000, 200, True)
    ]


def test_results_in_words_and_a_winners_name_in_other_capitals_are_read(tmp_path):
    results = {"Home win": 0, "score draw": 1, "Bortaseger": 2, "de minaur": 2}
    rows = [f"2024-01-0{day},Ek,De Minaur,2.6,3.3,2.7,{result}" for day, result in enumerate(results, 1)]
    answer = history(saved(tmp_path, "\n".join(["Date,Home,Away,1,X,2,Result", *rows])))
    assert [answer.outcome(answer.quoted(place)[0]) for place in range(4)] == list(results.values())
