"""What a copied slip says beside its legs: the stake, the kind of bet, place terms and offers."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from calc.betting.money import cents
from calc.betting.parlay.marks import UNSURE
from calc.betting.parlay.systems import FULL_COVERS, Sizes
from calc.numbers import read_amount
from calc.refusal import if_readable

_FIGURES = r"\d{1,9}(?:[ ,.]\d{3}){0,3}(?:[.,]\d\d?)?(?![\d/])"
_AMOUNT = rf"[$£€] ?{_FIGURES}|kr\.? {_FIGURES}|{_FIGURES}(?: ?(?:kr|sek|nok)\b\.?|p\b|[,:]-)"
EACH_WAY = r"(?:each[- ]?way|e/?w)\b"
_PLACES = r"(?:\d places?|(?:places? )?1(?:[-,] ?[2-9])+(?: places)?)"
_ODDS = r"(?: (?:the )?odds)"
_TERMS = (
    rf"(?:{EACH_WAY}(?: terms)?:? )?(?:{_PLACES},? (?:at |@ )?\(?1/[2-6]\)?{_ODDS}?|1/[2-6]{_ODDS}?,? {_PLACES}"
    rf"|1/[2-6]{_ODDS})|{EACH_WAY}(?: terms)?:? 1/[2-6](?!\d)"
)
# A horse may be called High Risk, so before a bare figure a label must start its line or cell.
_LABELS = rf"(?:(?<![^\n|])|(?=[^\d\n|]{{4,24}}(?:{_AMOUNT})))"
_RETURN = (
    r"(?:potential|possible|est\.?|estimated|total) (?:returns?|win(?:nings)?|payout)|to (?:return|pay)|returns?"
    r"|payout|(?:möjlig|potentiell|mulig) (?:vinst|utbetalning|gevinst|premie|utbetaling)"
)
_PER_LINE = r" (?:per|a|each) (?:line|bet|rad|rekke)\b"
_BOOST = r"(?:profit |parlay |acca |odds ?|vinst)?boost"
_ASIDES = re.compile(
    rf"(?<![\w/])(?:(?P<terms>{_TERMS})"
    rf"|{_LABELS}(?:(?P<total>total[at]? |samlet )|(?P<unit>unit |rad))?(?:stake|wager|risk|bet amount|inn?sats)"
    rf"(?P<per>{_PER_LINE})?[:\s|]+(?P<stake>{_AMOUNT}|{_FIGURES})(?P<each>{_PER_LINE}| {EACH_WAY})?"
    rf"|{_LABELS}cash ?out(?: offer| value| for)?[:\s|]+(?P<cash_out>{_AMOUNT}|{_FIGURES})"
    rf"|(?<![^\n|])(?:\+?(?P<boost>\d{{1,3}}) ?% {_BOOST}|{_BOOST}:? \+?(?P<boosted>\d{{1,3}}) ?%)"
    r"(?: applied)? *(?![^\n|])"
    rf"|(?P<wager>{_AMOUNT})(?= (?:{EACH_WAY}|on\b|at\b)|{_PER_LINE})"
    rf"|{_LABELS}(?:{_RETURN})[:\s|]+(?:{_AMOUNT}|{_FIGURES})|(?:to win[:\s|]+)?(?:{_AMOUNT})"
    rf"|(?P<system>(?:{'|'.join(FULL_COVERS.values())})(?=:? *(?:$|[\n|(x£]|{EACH_WAY}))"
    r"|system:? (?P<size>\d\d?)(?:/| av | of )\d\d?))",
    re.IGNORECASE,
)


@dataclass
class Asides:
    """`terms` go by their line, and `money_lines` hold an amount of the whole bet. Lines count from 1.

    `unit_stakes` are said to be for each line and `total_stakes` for all. Of `stakes` the text says neither.
    """

    terms: dict[int, str] = field(default_factory=dict)
    sizes: Sizes | None = None
    each_way: bool = False
    stakes: set[str] = field(default_factory=set)
    unit_stakes: set[str] = field(default_factory=set)
    total_stakes: set[str] = field(default_factory=set)
    boost: str = ""
    cash_out: str = ""
    money_lines: list[int] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def stake(self, bets: int | None) -> str:
        """For each line, where the slip pays it so many times. Some bookmakers call the total just the stake.

        >>> Asides(total_stakes={"£15"}).stake(30), Asides(stakes={"£15"}).stake(30), Asides(stakes={"£1"}).stake(30)
        ('0.50', '£15?', '£1')
        """
        said = self.unit_stakes or self.stakes - self.total_stakes
        if len(said) == 1:
            (text,) = said
            may_be_total = bets and bets > 1 and not (self.unit_stakes or self.total_stakes) and share_of(text, bets)
            return text + UNSURE if may_be_total else text
        if said or len(self.total_stakes) != 1 or not bets:
            return ""
        (text,) = self.total_stakes
        share = share_of(text, bets)
        return text if bets == 1 else "{}.{:02}".format(*divmod(int(100 * share), 100)) if share else ""


def share_of(total: str, bets: int) -> Fraction | None:
    """What each bet has of a total, if that is whole cents."""
    if (amount := if_readable(read_amount, total)) is None:
        return None
    share = amount / bets
    return share if share == cents(share) else None


def take_asides(text: str) -> tuple[str, Asides]:
    """The text without its asides, line for line, and what they say."""
    asides = Asides()
    for found in _ASIDES.finditer(text):
        line = 1 + text.count("\n", 0, found.start())
        if found["terms"]:
            asides.terms[line] = re.findall("1/[2-6]", found[0])[0]
        elif found["size"]:
            asides.sizes = (int(found["size"]),)
        elif found["system"]:
            legs, least = next(key for key, name in FULL_COVERS.items() if name.lower() == found[0].lower())
            asides.sizes = tuple(range(least, legs + 1))
        elif boost := found["boost"] or found["boosted"]:
            asides.boost = boost
        else:
            asides.money_lines.append(line)
            _note_amount(found, asides)
    asides.each_way = bool(asides.terms or re.search(rf"\b{EACH_WAY}", text, re.IGNORECASE))
    return _ASIDES.sub(lambda found: " " + "\n" * found[0].count("\n"), text), asides


def _note_amount(found: re.Match[str], asides: Asides) -> None:
    if found["total"]:
        asides.total_stakes.add(found["stake"])
    elif found["wager"] or found["unit"] or found["per"] or found["each"]:
        asides.unit_stakes.add(found["wager"] or found["stake"])
    elif found["stake"]:
        asides.stakes.add(found["stake"])
    elif found["cash_out"] and share_of(found["cash_out"], 1):
        asides.cash_out = found["cash_out"]
    else:
        asides.left_out.append(" ".join(found[0].replace("|", " ").split()))
