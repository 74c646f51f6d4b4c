"""How numbers are written. Nothing is rounded before it gets here."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

Real = int | float | Fraction

LONGEST_WHOLE = 24
LONGEST_QUOTE = 60
MOST_PERCENT_PLACES = 8
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def digits(whole: int) -> str:
    """Every digit of a whole number; `str` gives up at 4,300."""
    return format(Decimal(whole), "f")


def rounded(value: Real, places: int = 0) -> Fraction:
    """Round with halves away from zero.

    >>> rounded(Fraction(-5, 2)), rounded(Fraction(1, 8), 2)
    (Fraction(-3, 1), Fraction(13, 100))
    """
    return _units(value, places) / Fraction(10) ** places


def _meant(value: Real) -> Fraction:
    """A float stands for its first 15 digits. The rest is noise, which would round 7/80 down and 35/80 up.

    >>> _meant(7 / 80), _meant(0.1 + 0.2)
    (Fraction(7, 80), Fraction(3, 10))
    """
    return Fraction(f"{value:.15g}" if isinstance(value, float) else value)


def _units(value: Real, places: int) -> int:
    """The value as a whole number of its last decimal place."""
    above, below = map(int, _meant(value).as_integer_ratio())
    size, below = (abs(above) * 10**places, below) if places >= 0 else (abs(above), below * 10**-places)
    units: int = (2 * size + below) // (2 * below)
    return -units if above < 0 else units


def exponent(value: Real) -> int:
    """The power of ten of a non-zero value's leading digit, also far outside the range of floats.

    >>> exponent(1000), exponent(Fraction(999, 10_000))
    (3, -2)
    """
    size = abs(Fraction(value))
    power = math.floor(math.log10(size.numerator) - math.log10(size.denominator)) + 1
    while Fraction(10) ** power > size:
        power -= 1
    return power


@dataclass(frozen=True)
class Style:
    """One language's way with numbers. In a message, `{value:percent}` names a method of this class."""

    decimal_mark: str = "."
    group_mark: str = ","
    minus: str = "-"
    space: str = " "
    quotes: str = "“”"

    def translate(self, template: str) -> str:
        return template

    def card(self, card: int) -> str:
        return str(card)

    def cards(self, cards: Iterable[int]) -> str:
        return " ".join(map(self.card, cards))

    def quoted(self, text: str) -> str:
        """Users' text, on one line and cut to a length that a sentence can hold."""
        text = " ".join(text.split())
        if len(text) > LONGEST_QUOTE:
            text = text[:LONGEST_QUOTE] + "…"
        return self.quotes[0] + text + self.quotes[1]

    def fixed(self, value: Real, places: int = 2) -> str:
        """
        >>> Style().fixed(Fraction(-12345, 10), 2)
        '-1,234.50'
        """
        units = _units(value, places)
        whole, part = divmod(abs(units), 10**places)
        text = format(Decimal(whole), ",f").replace(",", self.group_mark)
        if places:
            text += self.decimal_mark + digits(part).zfill(places)
        return self.minus + text if units < 0 else text

    def number(self, value: Real, places: int = 4) -> str:
        """At most `places` decimals, but never 0 for what is not; a very long or small one by its magnitude.

        >>> [Style().number(value) for value in (1712304, 2.5, Fraction(1, 3), 10**30)]
        ['1,712,304', '2.5', '0.3333', '1.00 × 10³⁰']
        """
        if abs(value) >= 10**LONGEST_WHOLE or (value and not _units(value, places)):
            return self.magnitude(value)
        text = self.fixed(value, places)
        return text.rstrip("0").removesuffix(self.decimal_mark) if places else text

    def magnitude(self, value: Real, places: int = 2) -> str:
        power = exponent(rounded(value, places - exponent(value)))
        leading = self.fixed(Fraction(value) / Fraction(10) ** power, places)
        return f"{leading}{self.space}×{self.space}10{str(power).translate(SUPERSCRIPTS)}"

    def fraction(self, value: Fraction) -> str:
        return f"{self.number(value.numerator)}/{self.number(value.denominator)}"

    def percent(self, share: Real, places: int = 2) -> str:
        """A share in per cent, with more decimals where it would else pass for 0 or for 100.

        >>> [Style().percent(share) for share in (Fraction(378, 1081), 0.00002, 0.99998, 1e-15, 1)]
        ['34.97 %', '0.0020 %', '99.9980 %', '< 0.00000001 %', '100.00 %']
        """
        points = _meant(share) * 100
        shown = rounded(points, places)
        if shown in (0, 100) and shown != points:
            places = 1 - exponent(points - shown)
            if abs(points - shown) < Fraction(1, 10**MOST_PERCENT_PLACES):
                side, step = (">", -1) if points < shown else ("<", 1)
                bound = shown + Fraction(step, 10**MOST_PERCENT_PLACES)
                return f"{side}{self.space}{self.fixed(bound, MOST_PERCENT_PLACES)}{self.space}%"
        return f"{self.fixed(points, places)}{self.space}%"

    def signed_percent(self, share: Real, places: int = 2) -> str:
        text = self.percent(share, places)
        return "+" + text if share > 0 and text[0].isdigit() else text

    def estimate(self, share: Real, error: float) -> str:
        """A simulated share ± its standard error, to the digits that the error supports.

        >>> Style().estimate(0.428351, 0.00247), Style().estimate(0.428351, 0.0061)
        ('42.84 % ± 0.25', '42.8 % ± 0.6')
        """
        places = self.supported_places(error)
        return f"{self.percent(share, places)} ±{self.space}{self.fixed(error * 100, places)}"

    def supported_places(self, error: float) -> int:
        """The decimals of a percentage with this standard error: down to its first digit, or second under 3."""
        return max(0, -exponent(error * 100 / 3)) if error else 2

    def money(self, amount: Real, places: int = 2) -> str:
        """An amount such as a stake or a pot: to the cent, or with more decimals for stakes that are finer."""
        return self.magnitude(amount) if abs(amount) >= 10**LONGEST_WHOLE else self.fixed(amount, places)

    def gain(self, amount: Real, places: int = 2) -> str:
        """A profit or loss with its sign. One that rounds to nothing has none.

        >>> [Style().gain(amount) for amount in (Fraction(2, 3), Fraction(-1, 3), Fraction(1, 1000))]
        ['+0.67', '-0.33', '0.00']
        """
        return ("+" if rounded(amount, places) > 0 else "") + self.money(amount, places)

    def one_in(self, chance: Real) -> str:
        """The N of "1 in N"."""
        times = 1 / Fraction(chance)
        return self.number(times, 2 if times < 10 else 1 if times < 1000 else 0)


ENGLISH = Style()
