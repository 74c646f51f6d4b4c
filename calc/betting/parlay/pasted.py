"""A slip that was copied from a bookmaker's page. What could be a leg or something else is asked about."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from math import inf, prod

from calc.betting.odds import SIGNS, Odds, odds_if_any
from calc.betting.outcome_names import DRAWS
from calc.betting.parlay.asides import EACH_WAY, Asides, take_asides
from calc.betting.parlay.marks import UNSURE, place_marks, take_marks
from calc.betting.parlay.slip import Result, Slip
from calc.betting.pieces import DECIMAL, Piece, Role, cut, mark_totals, pass_over_strays
from calc.betting.prices import believable
from calc.message import N_, Message
from calc.numbers import plain
from calc.question import Values
from calc.refusal import Code, Refusal

LONGEST_TEXT = 10_000
ROUNDING = 0.02
"""How far a slip's own odds may be from the product of its legs' rounded ones."""

_SUM = re.compile(
    r"(?:total|combined|samlet|sammanlagt) ?odds|totalt?|(?:\d+[- ]?(?:legs?|picks?|team) )?"
    r"(?:(?:same game )?parlay|sgp|acca|accumulator|bet builder|d[ou]+bb?(?:le|el)|treble|trippel|kombina[st][ij]on"
    r"|(?:\d+|four|five|six)[- ]?folds?)(?: odds| \(.*\))?",
    re.IGNORECASE,
)
_PERHAPS_A_SUM = re.compile(r"odds|total|parlay|acca|accumulator|double|treble|trippel|fold|komb", re.IGNORECASE)
_CLOCK = re.compile(r"(?:[01]?\d|2[0-3])\.[0-5]\d")
_NO_NAME = re.compile(r"|odds|to win|\S\S?|\D+ \d\d?[.:]\d\d|[\d.,]+", re.IGNORECASE)
"""A label, a sign, a race or a line, under what was backed."""
_HALF_LINE = re.compile(r"\d+[.,]5")


@dataclass
class PastedLeg:
    """`line` is that of its odds, and `top` that of its name."""

    name: str
    text: str
    line: int
    top: int
    terms: str = ""


@dataclass
class PastedSlip:
    """`total` is the slip's own odds. `sizes` is None unless the text tells the kind of bet.

    `marks` are the fields for what has happened to the legs.
    """

    legs: list[PastedLeg] = field(default_factory=list)
    stake: str = ""
    total: str = ""
    sizes: tuple[int, ...] | None = None
    each_way: bool = False
    boost: str = ""
    cash_out: str = ""
    marks: dict[str, list[str]] = field(default_factory=dict)
    races: int = 0
    left_out: list[str] = field(default_factory=list)

    def fields(self) -> dict[str, str | list[str]]:
        """Those that the text tells. Where the slip's own odds are not its legs' product, they are what is paid."""
        terms = [leg.terms for leg in self.legs]
        differs = self.total and not any(terms) and not self.sizes and not _is_product(self.total, self.legs)
        lists = {
            "name": [leg.name for leg in self.legs],
            "o": [leg.text for leg in self.legs],
            "each_way": terms[:1] if len(set(terms)) == 1 else terms,
            **self.marks,
        }
        found: dict[str, str | list[str]] = {name: texts for name, texts in lists.items() if any(texts)}
        offered = self.total if differs else ""
        singles = {"stake": self.stake, "offered": offered, "boost": self.boost, "cash_out": self.cash_out}
        found |= {name: text for name, text in singles.items() if text}
        found |= {"to_place": "yes"} if self.each_way else {}
        return found if self.sizes is None else found | {"size": list(map(str, self.sizes))}


def read_slip(text: str) -> PastedSlip:
    """
    >>> read_slip("Double 4.50\\n2.30 Ascot Arrow 1/2\\n3.05 Ascot Owl 2/1\\nStake £10").fields()
    {'name': ['2.30 Ascot Arrow', '3.05 Ascot Owl'], 'o': ['1/2', '2/1'], 'stake': '£10', 'size': []}
    """
    if len(text) > LONGEST_TEXT:
        raise Refusal(Code.LIMIT, Message("That is too much text for one slip. Copy only its legs."))
    rest, marks = take_marks(plain(text.replace("\t", "|").replace("\r\n", "\n")))
    rest, asides = take_asides(rest)
    if not asides.each_way and {mark.value for mark in marks} == {Result.PLACED}:  # It is the bet that is placed.
        marks = []
    slip = PastedSlip(sizes=asides.sizes, each_way=asides.each_way, cash_out=asides.cash_out, left_out=asides.left_out)
    pieces = [piece for piece in cut(f"*\n{rest}") if piece.line and piece.text]  # Blank first lines count too.
    lines = [list(line) for _, line in groupby(pieces, lambda piece: piece.line)]
    mark_totals(pieces)
    pass_over_strays(_prices(pieces))
    _settle_wholes(lines)
    _pass_over_times(lines)
    slip.races = len({piece.text for piece in pieces if piece.role is not Role.PRICE and _is_time(piece.text)})
    slip.legs = list(_legs(lines, slip.left_out))
    _take_total(slip)
    if not slip.legs:
        raise Refusal(Code.UNREADABLE, Message("There are no odds in this text. Copy the prices too."))
    for leg in slip.legs:
        if not leg.name and any(each.name for each in slip.legs):
            template = N_("It is unclear whether {text:quoted} is a leg. Copy only the legs, each with its odds.")
            raise Refusal(Code.UNREADABLE, Message(template, text=leg.text))
    if len(slip.legs) == 3 and slip.legs[1].name.lower() in DRAWS and believable([[leg.text for leg in slip.legs]]):
        raise Refusal(
            Code.UNREADABLE, Message("These are the outcomes of one match. Keep only the one that you bet on.")
        )
    _give_terms(slip.legs, asides.terms)
    foot = min((line for line in asides.money_lines if line > slip.legs[-1].line), default=inf)
    slip.marks, unplaced = place_marks(marks, [range(leg.top, leg.line + 1) for leg in slip.legs], foot)
    slip.left_out += unplaced
    _give_stake(slip, asides)
    _give_boost(slip, asides.boost)
    return slip


def pasted(text: str) -> Values | None:
    """Only text that shows itself to be a slip, since a list of prices may as well be a market."""
    with suppress(Refusal):
        slip = read_slip(text)
        settled = set(slip.marks.get("result", ())) - {"", Result.VOID}  # A race card has non-runners too.
        if slip.stake or slip.sizes is not None or settled or 1 < slip.races == len(slip.legs):
            return slip.fields()
    return None


def _prices(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.role is Role.PRICE]


def _has_words(pieces: list[Piece]) -> bool:
    return any(piece.role is Role.WORD and any(map(str.isalpha, piece.text)) for piece in pieces)


def _is_time(text: str) -> bool:
    return bool(_CLOCK.fullmatch(text.replace(":", ".")))


def _settle_wholes(lines: list[list[Piece]]) -> None:
    """Among words, a whole number is a price only in a list whose every line ends in one. `Trap 4` is a name."""
    prices = [price.text for line in lines for price in _prices(line)]
    american = bool(prices) and all(text.startswith(SIGNS) for text in prices)
    worded = any(map(_has_words, lines))
    ends = [line[-1] for line in lines]
    is_list = all(end.role in (Role.PRICE, Role.WHOLE) for end in ends)
    in_full = any("/" in text or (DECIMAL.fullmatch(text) and text.endswith("0")) for text in prices)
    for line in lines:
        for piece in line:
            if piece.role is Role.WHOLE:
                listed = (piece.cell or (is_list and not in_full)) and piece is line[-1] and not _prices(line)
                is_price = (listed or not worded) and not (american and int(piece.text) < 100)
                piece.role = Role.PRICE if is_price else Role.WORD
                piece.text = f"+{piece.text}" if is_price and american else piece.text


def _pass_over_times(lines: list[list[Piece]]) -> None:
    """A race's 2.30 and a total's 47.5 belong to the name."""
    if not any(map(_has_words, lines)):
        return
    prices = [price for line in lines for price in _prices(line)]
    clocks = [price for price in prices if _CLOCK.fullmatch(price.text)]
    others = [price for price in prices if not DECIMAL.fullmatch(price.text) and not price.text.isdigit()]
    odds_end_lines = any(line[-1].role is Role.PRICE for line in lines)
    for line, below in zip(lines, [*lines[1:], []], strict=True):
        priced = _prices(line)
        for price in priced:
            leads = price is line[0] and _has_words(line) and odds_end_lines
            beside_other = any(each in others for each in priced)
            is_time = price in clocks and (leads or beside_other or len(clocks) == len(others))
            is_line = _HALF_LINE.fullmatch(price.text) and (
                beside_other or (below and below[0] in others) or (price is not priced[-1] and lines[1:])
            )
            price.role = Role.WORD if is_time or is_line else Role.PRICE


def _words(pieces: list[Piece]) -> str:
    kept = (piece.text for piece in pieces if piece.role is not Role.PRICE)
    return re.sub(rf"(?:^| )(?:{EACH_WAY}|at$)", "", " ".join(kept), flags=re.IGNORECASE).strip(" -/@")


def _legs(lines: list[list[Piece]], left_out: list[str]) -> Iterator[PastedLeg]:
    """A price is named by the words of its own line, or else by the line above."""
    above: dict[int, str] = {}
    for line in lines:
        prices, words = _prices(line), _words(line)
        if len(prices) > 1 and _has_words(line) and len({odds_if_any(price.text) for price in prices}) == 1:
            prices = prices[:1] if line[-2:] == prices else prices  # One price in two forms: 5/2 (3.50).
        if len(prices) == 2 and _SUM.fullmatch(title := words.strip(" →>") or next(reversed(above.values()), "")):
            yield from (PastedLeg(title, price.text, price.line, price.line) for price in prices)
        elif len(prices) == 1:
            if words.lower() == "to win" and not above:  # The winnings, under the legs.
                left_out.append(f"{words} {prices[0].text}")
                continue
            top = line[0].line
            while above and _NO_NAME.fullmatch(words):
                top, name = above.popitem()
                words = f"{name} {words}".strip()
            yield PastedLeg(re.sub(" [Oo]dds$", "", words.strip()), prices[0].text, line[0].line, top)
        elif prices:
            yield from _legs_side_by_side(line, lines)
        if prices:
            left_out += above.values()
            above = {}
        elif words:
            above[line[0].line] = words
    left_out += above.values()


def _legs_side_by_side(line: list[Piece], lines: list[list[Piece]]) -> Iterator[PastedLeg]:
    """Bare prices are legs. Under or beside one name they may be a match's, of which one was picked."""
    ends = [place for place, piece in enumerate(line) if piece.role is Role.PRICE]
    names = [_words(line[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
    signs = {"X", "U"} & {name.upper() for name in names}
    if any(map(_has_words, lines)) and not (len(lines) == 1 and all(names) and not signs):
        template = N_("The line {text:quoted} has several prices. Keep only the one that you bet on.")
        raise Refusal(Code.UNREADABLE, Message(template, text=" ".join(piece.text for piece in line)))
    for name, end in zip(names, ends, strict=True):
        yield PastedLeg(name, line[end].text, line[end].line, line[end].line)


def _product(legs: list[PastedLeg]) -> Odds:
    return prod((odds_if_any(leg.text) or Odds(1) for leg in legs), start=Odds(1))


def _is_near(text: str, odds: Odds) -> bool:
    total = odds_if_any(text)
    return total is not None and abs(odds / total - 1) < ROUNDING


def _is_product(text: str, legs: list[PastedLeg]) -> bool:
    return len(legs) > 1 and _is_near(text, _product(legs))


def _take_total(slip: PastedSlip) -> None:
    """The slip's own odds are named as such, or else stand first or last and are the product of the rest.

    A boosted slip shows that product, and then the price that it pays.
    """
    totals = [leg for leg in slip.legs if _SUM.fullmatch(leg.name)]
    legs = [leg for leg in slip.legs if leg not in totals]
    for end, rest in ((legs[-1], legs[:-1]), (legs[0], legs[1:])) if legs and not totals else ():
        unlike = _PERHAPS_A_SUM.search(end.name) or (not end.name and any(leg.name for leg in rest))
        if unlike and _is_product(end.text, rest):
            totals, legs = [end], rest
    if len(totals) == 1 and len(legs) > 2 and not legs[0].name and legs[1].name and totals[0].line < legs[0].line:
        totals, legs = ([*totals, legs[0]], legs[1:]) if _is_product(totals[0].text, legs[1:]) else (totals, legs)
    if len(totals) == 2 and _is_product(totals[0].text, legs):
        totals = [max(totals, key=lambda total: odds_if_any(total.text) or 0)]
    slip.legs = legs
    if len({leg.text for leg in totals}) == 1 and slip.sizes is None:
        slip.total, slip.sizes = totals[0].text, ()
    else:
        slip.left_out += [f"{leg.name} {leg.text}" for leg in totals]


def _give_stake(slip: PastedSlip, asides: Asides) -> None:
    bets = Slip(count=len(slip.legs), sizes=slip.sizes or ()).lines * (1 + slip.each_way)
    kind_is_known = slip.sizes is not None or len(slip.legs) == 1
    slip.stake = asides.stake(bets if kind_is_known or not asides.total_stakes else None)
    if not slip.stake:
        slip.left_out += sorted(asides.stakes | asides.unit_stakes | asides.total_stakes)


def _give_boost(slip: PastedSlip, boost: str) -> None:
    """A boost must not count twice. The slip's own odds may hold it already, and so may a single's."""
    if boost and "offered" in slip.fields():
        boosted = 1 + (_product(slip.legs) - 1) * (100 + int(boost)) / 100
        slip.boost = "" if _is_near(slip.total, boosted) else boost + UNSURE
    elif boost:
        slip.boost = boost if len(slip.legs) > 1 else boost + UNSURE


def _give_terms(legs: list[PastedLeg], terms: dict[int, str]) -> None:
    """Terms stand under their leg, unless the first stand above the first leg. A lone one is for all."""
    if len(terms) == 1:
        terms = dict.fromkeys((leg.line for leg in legs), *terms.values())
    lead = bool(terms) and min(terms) < legs[0].line
    for line, share in terms.items():
        near = [leg for leg in legs if leg.line >= line] if lead else [leg for leg in legs if leg.line <= line][-1:]
        for leg in near:
            leg.terms = share
