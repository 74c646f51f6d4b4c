"""Odds written by the display rules: never grouped, so that they read back in every language."""

from collections.abc import Callable
from fractions import Fraction

from calc.betting.odds import Odds, odds_if_any, read_fractional
from calc.style import ENGLISH, Real, Style, digits, exponent, rounded

LARGEST_DENOMINATOR = 100

_CUSTOMARY_DENOMINATORS = (1, 2, 4, 5, 8, 10, 20)
_ODDS_AGAINST = (
    "21/20 11/10 6/5 5/4 11/8 6/4 13/8 7/4 15/8 2/1 85/40 9/4 5/2 11/4 3/1 10/3 7/2 4/1 9/2 5/1 11/2 6/1 13/2 7/1 "
    "15/2 8/1 17/2 9/1 10/1 11/1 12/1 14/1 16/1 18/1 20/1 22/1 25/1 28/1 33/1 40/1 50/1 66/1 80/1 100/1 125/1 "
    "150/1 200/1 250/1 300/1 400/1 500/1 750/1 1000/1"
)
_ODDS_ON = ["/".join(reversed(price.split("/"))) for price in _ODDS_AGAINST.split()]
LADDER = {price: read_fractional(price) for price in (*reversed(_ODDS_ON), "evens", *_ODDS_AGAINST.split())}


def decimal(odds: Odds, style: Style = ENGLISH) -> str:
    """
    >>> [decimal(Odds(text)) for text in ("2", "10/3", "20", "40/3", "400/3", "151", "1.00012")]
    ['2.00', '3.333', '20.0', '13.33', '133.3', '151', '1.0001']
    """
    places = 3 if odds < 10 else 2 if odds < 100 else 1
    while rounded(odds, places) == 1 != odds:
        places += 1
    shown = rounded(odds, places)
    return _ungrouped(shown, places - 1 if shown == rounded(shown, places - 1) else places, style)


def american(odds: Odds, style: Style = ENGLISH) -> str:
    """
    >>> [american(Odds(text)) for text in ("10/3", "2", "4/3")]
    ['+233', '+100', '-300']
    """
    sign, line = ("+", 100 * (odds - 1)) if odds >= 2 else (style.minus, 100 / (odds - 1))
    return sign + _ungrouped(line, 0, style)


def fractional(odds: Odds, style: Style = ENGLISH) -> str:
    """
    >>> [fractional(Odds(text)) for text in ("1.91", "1.909", "1.005")]
    ['91/100', '10/11', '1/200']
    """
    return "/".join(map(digits, simple_terms(odds - 1)))


def ratio(odds: Odds, style: Style = ENGLISH) -> str:
    """For : against.

    >>> ratio(Odds(4)), ratio(Odds(151))
    ('1 : 3', '1 : 150')
    """
    return f"{style.space}:{style.space}".join(map(digits, simple_terms(1 / (odds - 1))))


def probability(odds: Odds, style: Style = ENGLISH) -> str:
    """The implied chance in per cent, without the sign; with more decimals close to 0 and to 100.

    >>> [probability(Odds(text)) for text in ("2.5", "3", "30000", "1.00001")]
    ['40', '33.33', '0.00333', '99.999']
    """
    points = 100 / odds
    places = max(2, 2 - exponent(min(points, 100 - points)))
    return _ungrouped(points, places, style).rstrip("0").removesuffix(style.decimal_mark)


def percentage(odds: Odds, style: Style = ENGLISH) -> str:
    return f"{probability(odds, style)}{style.space}%"


def ladder(odds: Odds) -> str:
    """The nearest of British bookmakers' customary prices; of two as near, the longer.

    >>> [ladder(Odds(text)) for text in ("4.33", "1.91", "2.5", "1.66")]
    ['10/3', '10/11', '6/4', '4/6']
    """
    return min(reversed(LADDER), key=lambda price: abs(LADDER[price] - odds))


def customary(odds: Odds) -> str:
    """A fraction such as a bookmaker would write, whose winnings are within about 2 % of these odds'.

    >>> [customary(Odds(text)) for text in ("407/89", "1.91", "2.5", "2", "1.87", "218")]
    ['18/5', '10/11', '6/4', 'evens', '20/23', '217/1']
    """
    winnings, nearest = odds - 1, ladder(odds)
    if abs(LADDER[nearest] - odds) <= winnings / 50:
        return nearest
    longer = max(winnings, 1 / winnings)
    steps = [rounded(longer * below) / below for below in _CUSTOMARY_DENOMINATORS]
    step = next((step for step in steps if abs(step - longer) <= longer / 50), steps[-1])
    return "/".join(map(digits, (step if winnings > 1 else 1 / step).as_integer_ratio()))


def for_any_field(text: str, odds: Odds) -> str:
    """A text from a field of one form, spelt so that a field of any form reads exactly these odds.

    >>> [for_any_field(text, Odds(5, 2)) for text in ("2,5", "40", "150", "2/3")]
    ['2,5', '40%', '+150', '3/2']
    """
    for spelling in (text, f"{text}%", f"+{text}"):
        if odds_if_any(spelling) == odds:
            return spelling
    return "/".join(map(digits, (odds - 1).as_integer_ratio()))


WRITERS: dict[str, Callable[[Odds, Style], str]] = {
    "probability": percentage,
    "decimal": decimal,
    "fractional": fractional,
    "american": american,
    "ratio": ratio,
}


def simple_terms(value: Fraction) -> tuple[int, int]:
    """The last continued-fraction convergent with a denominator of at most 100; under 1/100, 1 over a whole number."""
    if value < Fraction(1, LARGEST_DENOMINATOR):
        return 1, int(rounded(1 / value))
    above, below = value.as_integer_ratio()
    before, last = (0, 1), (1, 0)
    while below:
        term, above, below = above // below, below, above % below
        following = term * last[0] + before[0], term * last[1] + before[1]
        if following[1] > LARGEST_DENOMINATOR:
            break
        before, last = last, following
    return last


def _ungrouped(value: Real, places: int, style: Style) -> str:
    return style.fixed(value, places).replace(style.group_mark, "")
