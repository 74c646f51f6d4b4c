"""The clean file, saved again as people and programs do, gives the same answer."""

import csv
import unicodedata
from datetime import datetime
from fractions import Fraction

import pytest

from tests.calc.betting.history.samples import (
    AWAY,
    CLEAN,
    DATE,
    FIRST_ODDS,
    HOME,
    RESULT,
    as_csv,
    as_workbook,
    clean_rows,
    figures,
    history,
    saved,
)

ROWS = HEADER, *BODY = clean_rows()
TEXT = as_csv(ROWS)
ODDS = range(FIRST_ODDS, len(HEADER))


def with_cells(change, columns, rows=ROWS):
    changed = ([change(cell) if place in columns else cell for place, cell in enumerate(row)] for row in rows[1:])
    return [rows[0], *changed]


def day(text):
    return datetime.strptime(text, "%d/%m/%Y")


def dated(form):
    return with_cells(lambda text: day(text).strftime(form), [DATE])


COMMAS = with_cells(lambda text: text.replace(".", ","), ODDS)
TYPED = with_cells(float, ODDS, with_cells(day, [DATE]))
WAYS = {
    **{name: TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")},
    "utf-16 big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "excel's unicode text": as_csv(COMMAS, delimiter="\t").encode("utf-16"),
    **{f"line end {end!r}": TEXT.replace("\r\n", end) for end in ("\n", "\r", "\r\r\n")},
    **{f"delimiter {mark!r}": as_csv(ROWS, delimiter=mark) for mark in ";\t|"},
    **{f"decimal commas and {mark!r}": as_csv(COMMAS, delimiter=mark) for mark in ",;\t"},
    "no last line end": TEXT.strip(),
    "all quoted, with a mark": as_csv(ROWS, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "sep line": "sep=;\r\n" + as_csv(ROWS, delimiter=";"),
    "spaces": TEXT.replace(",", " , "),
    "no-break spaces": TEXT.replace(",", "\u00a0,"),
    "decomposed accents": unicodedata.normalize("NFD", TEXT),
    "titles": [["Odds, results, and more, for 2022, 2023"], [], ["Source:", "me", "and", "my", "friends"], *ROWS],
    "lower case": [[title.lower() for title in HEADER], *with_cells(str.lower, [RESULT])[1:]],
    "upper case": [[title.upper() for title in HEADER], *BODY],
    "spaced titles": TEXT.replace("Team", " team").replace("B365", "B365_"),
    "swedish titles": TEXT.replace("Date,HomeTeam,AwayTeam,FTR", "Datum,Hemmalag,Bortalag,Resultat"),
    "results 1 X 2": with_cells({"H": "1", "D": "X", "A": "2"}.get, [RESULT]),
    "columns reversed": [row[::-1] for row in ROWS],
    "an index column": [["", *HEADER], *([number, *row] for number, row in enumerate(BODY))],
    "cells past the header": [HEADER, *([*row, "", "a remark"] for row in BODY)],
    "a quoted comma": [[*HEADER, "Referee"], *([*row, 'Lind, "K"\nand B'] for row in BODY)],
    "blank rows": [line for row in ROWS for line in (row, [], [""] * 30, ["---"] * 25)],
    "a total": [*ROWS, ["Total", "", "", "", "", 280, 168]],
    "the header again": [*ROWS[:20], HEADER, *ROWS[20:]],
    "fractional odds": with_cells(lambda text: "{}/{}".format(*(Fraction(text) - 1).as_integer_ratio()), ODDS),
    **{
        f"dates {form}": dated(form)
        for form in (
            *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d.%m.%y", "%d-%m-%Y", "%m/%d/%Y", "%m/%d/%y", "%d-%b-%y"),
            *("%B %d, %Y", "%d %B %Y", "%d/%m/%Y 15:00", "%Y-%m-%dT15:00:00Z", "%m/%d/%Y 3:00 PM"),
            *("%A, %B %d, %Y", "%a %d/%m/%Y", "lørdag %d. %B %Y"),
        )
    },
    "workbook": as_workbook(odds=TYPED),
    "workbook of text": as_workbook(odds=COMMAS),
    "workbook with kick-off times": as_workbook(odds=with_cells(lambda when: when.replace(hour=15), [DATE], TYPED)),
    "workbook with margins": as_workbook(odds=[[], ["My odds"], *([None, None, *row] for row in TYPED)]),
    "workbook with other sheets": as_workbook(about=[["Read me"]], odds=TYPED, empty=[], hidden=TYPED),
    "workbook in two sheets": as_workbook(autumn=TYPED[:30], spring=[HEADER, *TYPED[30:]]),
}


@pytest.mark.parametrize("way", WAYS)
def test_it_reads_the_same(way, tmp_path):
    assert figures(history(saved(tmp_path, WAYS[way]))) == figures(history(CLEAN))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("team", ["Nîmes", "Atlético", "Preußen Münster", "Bodø/Glimt", "ÖIS", "São João", "Åtvid"])
def test_accents_survive_in_a_file_of_one_match(team, encoding, tmp_path):
    content = f"Home,Away,1,X,2\n{team},Örebro,2,3.4,4\n".encode(encoding)
    assert set(history(saved(tmp_path, content)).teams) == {team, "Örebro"}


@pytest.mark.parametrize(
    ("titles", "book"),
    [
        (["1", "X", "2"], "1X2"),
        (["1.0", "x", "2.0"], "1X2"),
        (["H", "D", "A"], "1X2"),
        (["Home", "Draw", "Away"], "1X2"),
        (["Odds 1", "Odds X", "Odds 2"], "Odds"),
        (["home_odds", "draw_odds", "away_odds"], "odds"),
        (["Unibet H", "Unibet D", "Unibet A"], "Unibet"),
        (["LB", "LB", "LB"], "LB"),
    ],
)
def test_a_sheet_of_ones_own(titles, book, tmp_path):
    rows = [["Home", "Away", *titles], *([row[HOME], row[AWAY], *row[FIRST_ODDS : FIRST_ODDS + 3]] for row in BODY)]
    books = history(saved(tmp_path, rows)).books
    assert {name: each.margin for name, each in books.items()} == {book: history(CLEAN).books["B365"].margin}
