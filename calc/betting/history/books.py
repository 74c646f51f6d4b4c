"""The prefixes that football-data.co.uk and tennis-data.co.uk give to books, and what they stand for."""

from dataclasses import dataclass, field
from enum import StrEnum

from calc.betting.history.markets import THREE_WAY, TWO_WAY, FileMarket
from calc.message import N_, Message

OWN_BOOKS = {THREE_WAY: "1X2", TWO_WAY: "12"}


class Kind(StrEnum):
    BOOKMAKER = "bookmaker"
    EXCHANGE = "exchange"
    BEST = "best"
    AVERAGE = "average"


BOOKMAKERS = {
    "1XB": "1xBet",
    "B365": "Bet365",
    "BF": "Betfair",
    "BFD": "Betfred",
    "BMGM": "BetMGM",
    "BS": "Blue Square",
    "BV": "BetVictor",
    "BW": "Bwin",
    "CB": "Centrebet",
    "CL": "Coral",
    "EX": "Expekt",
    "GB": "Gamebookers",
    "IW": "Interwetten",
    "LB": "Ladbrokes",
    "P": "Pinnacle",
    "PS": "Pinnacle",
    "SB": "Sportingbet",
    "SJ": "Stan James",
    "SO": "Sporting Odds",
    "SY": "Stanleybet",
    "UB": "Unibet",
    "VC": "BetVictor",
    "WH": "William Hill",
}
OTHERS = {"BFE": Kind.EXCHANGE, "Max": Kind.BEST, "BbMx": Kind.BEST, "Avg": Kind.AVERAGE, "BbAv": Kind.AVERAGE}
SAME_AS = {"P": "PS", "VC": "BV", "BbMx": "Max", "BbAv": "Avg"}
TITLES = {
    Kind.EXCHANGE: N_("Betfair exchange, before commission"),
    Kind.BEST: N_("Best prices"),
    Kind.AVERAGE: N_("Average prices"),
}
_SPELLINGS = {prefix.casefold(): prefix for prefix in (*BOOKMAKERS, *OTHERS)}


def own_or_named(prefix: str, market: FileMarket) -> str:
    """The word in `Home odds` names no bookmaker."""
    return OWN_BOOKS.get(market, prefix) if prefix.casefold() == "odds" else prefix


@dataclass(frozen=True)
class Book:
    """`known` is the prefix without its mark for closing odds, or empty for a book of the user's own."""

    name: str
    known: str = ""
    closing: bool = False
    market: FileMarket = field(default=THREE_WAY, repr=False)
    spelling: str = field(default="", repr=False)
    """The name with the header's own spaces and punctuation."""

    @classmethod
    def named(cls, prefix: str, all_closing: bool = False) -> "Book":
        """
        >>> Book.named("psc"), Book.named("VC").closing, Book.named("Unibet").name
        (Book(name='PSC', known='PS', closing=True), False, 'Unibet')
        """
        folded = prefix.casefold()
        if known := _SPELLINGS.get(folded):
            return cls(known, known, all_closing)
        if known := _SPELLINGS.get(folded.removesuffix("c")):
            return cls(known + "C", known, True)
        return cls(prefix)

    @property
    def identity(self) -> tuple[FileMarket, str]:
        """The same for one bookmaker under either of its prefixes."""
        name = SAME_AS.get(self.known, self.known) + self.name.removeprefix(self.known)
        return self.market, own_or_named(name, self.market).casefold()

    @property
    def kind(self) -> Kind:
        return OTHERS.get(self.known, Kind.BOOKMAKER)

    @property
    def title(self) -> Message:
        """
        >>> [str(Book.named(prefix).title) for prefix in ("BFD", "MaxC", "1X2")]
        ['Betfred', 'Best prices, closing', 'Unnamed bookmaker']
        """
        if own_or_named(self.name, self.market) in OWN_BOOKS.values():
            return Message("Unnamed bookmaker")
        name = Message(TITLES.get(self.kind, "{name}"), name=BOOKMAKERS.get(self.known, self.spelling or self.name))
        return Message("{book}, closing", book=name) if self.closing else name
