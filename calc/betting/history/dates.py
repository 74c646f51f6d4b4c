"""A column of dates, all read in one order of day, month and year."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta

from calc.numbers import plain
from calc.progress import report

SAMPLE = 60
DAY_FIRST = "day-first"
ANY_ORDER = ""

# Each format reads what `_shaped` leaves. Those of one list may mix in a column.
ORDERS = {
    DAY_FIRST: [f"%d{mark}%m{mark}{year}" for mark in "/.-" for year in ("%Y", "%y")],
    "month-first": [f"%m{mark}%d{mark}{year}" for mark in "/.-" for year in ("%Y", "%y")],
    "year-first": ["%y-%m-%d"],
}
DAY_NUMBER = "days since a spreadsheet's day 0"
DAY_ZERO = date(1899, 12, 30)
UNAMBIGUOUS = ["%Y-%m-%d", DAY_NUMBER, "%Y/%m/%d", "%Y.%m.%d", "%Y%m%d", "%d m%m %Y", "%d m%m %y", "m%m %d %Y"]

# Not `%b`, which follows the system's language.
_MONTHS = ("jan", "feb", "mar", "apr", "ma[yji]", "jun", "jul", "aug", "sep", "o[ck]t", "nov", "de[cs]")
_MONTH = re.compile(rf"[ ./-]*\b(?:{'|'.join(f'({month})' for month in _MONTHS)})[a-z]*[ ./-]*")
_DAY_NUMBER = re.compile(r"[2-6][0-9]{4}(?:[.,][0-9]+)?")
_WEEKDAY = re.compile(r"^(?:m[oåa]n|tue|ti[sr]|wed|ons|thu|tor|fr[ie]|sat|l[öø]r|s[uöø]n)[a-z]*[., ]+(?:den )?")
_TIME = re.compile(r"(?:,? |t)[0-9]{1,2}:[0-9]{2}.*")


Days = dict[str, date]
"""The day of each text that fits an order."""


def read_dates(texts: Iterable[str], order: str = ANY_ORDER) -> dict[str, Days]:
    """By order, the readings that fit most of these texts. With several, the order is in doubt.

    >>> [list(read_dates(texts)) for texts in (["09/01/22", "09/13/2022"], ["09/01/22"], ["2022-09-01"])]
    [['month-first'], ['day-first', 'month-first'], ['']]
    """
    shaped = [(text, _shaped(text)) for text in dict.fromkeys(texts)]
    sample = shaped[:: len(shaped) // SAMPLE + 1]
    choices = {ANY_ORDER: UNAMBIGUOUS} | ({order: ORDERS[order]} if order else ORDERS)
    readings = {name: _days(shaped, forms) for name, forms in choices.items() if _days(sample, forms)}
    most_read = max(map(len, readings.values()), default=0)
    best = {name: days for name, days in readings.items() if len(days) == most_read} or {ANY_ORDER: {}}
    first, *others = best.values()
    undoubted = ANY_ORDER in best or (others and all(days == first for days in others))
    return {ANY_ORDER: first} if undoubted else best


def disagreement(readings: dict[str, Days]) -> tuple[str, dict[str, date]]:
    """A text that the readings disagree on, with its day in each order."""
    by_text: dict[str, dict[str, date]] = defaultdict(dict)
    for order, days in readings.items():
        for text, day in days.items():
            by_text[text][order] = day
    return max(by_text.items(), key=lambda pair: (len(pair[1]), len(set(pair[1].values()))))


def _days(shaped: Sequence[tuple[str, str]], forms: Sequence[str]) -> Days:
    days: dict[str, date | None] = dict.fromkeys(shape for _, shape in shaped)
    for form in forms:  # A form at a time, since `strptime` remembers only five.
        for shape, day in days.items():
            if not day:
                days[shape] = _day(shape, form)
                report()
    return {text: day for text, shape in shaped if (day := days[shape])}


def _shaped(text: str) -> str:
    """Without its weekday and time of day, and with a month's name as `m` and its number.

    >>> _shaped("1-Sep-22 15:00"), _shaped("Thursday, September 1, 2022")
    ('1 m9 22', 'm9 1 2022')
    """
    day = _TIME.sub("", _WEEKDAY.sub("", " ".join(plain(text)[:100].lower().split())))
    if _DAY_NUMBER.fullmatch(day):
        return day
    return _MONTH.sub(lambda month: f" m{month.lastindex} ", day.replace(",", "")).strip()


def _day(text: str, form: str) -> date | None:
    if form == DAY_NUMBER:  # What a date cell shows once it has lost its format. A fraction is the time of day.
        return DAY_ZERO + timedelta(int(text[:5])) if _DAY_NUMBER.fullmatch(text) else None
    if form == "%Y%m%d" and len(text) != len("20220901"):  # A shorter number is no date, though it would fit.
        return None
    try:
        return datetime.strptime(text, form).date()
    except ValueError:
        return None
