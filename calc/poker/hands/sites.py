"""Finding the hands in a text, and giving each to its site's grammar."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain, pairwise

from calc.message import N_, Message
from calc.poker.hands import ipoker, pokerstars, triple_eight, winamax
from calc.poker.hands.model import Hand, Unread
from calc.progress import report
from calc.refusal import Code, Refusal

LONGEST_HAND = 50_000
LONGEST_LEAD = 200
"""Characters of a header before its mark."""
SITES = "PokerStars, GGPoker, Winamax, 888, iPoker"
OTHER, SESSION = "other", "session"

_SEAT = re.compile(r"Seat #?\d+\b")
_MARK = re.compile(
    r"HAND #\w|GAME #\w|Hand(?: ?# ?\w|Id: #| History for Game)|Game ?(?:# ?\w|ID:? ?\d|started at)|<game\s|<session\s"
)
# Files are often joined with no line break between them, so a known header need not start its line.
_HEADERS = {
    "PokerStars": re.compile(r"(?:PokerStars|POKERSTARS) [\w ]{0,30}# ?\w$"),
    "GGPoker": re.compile(r"(?:GG ?)?(?<! )Poker Hand #\w$"),
    winamax.SITE: re.compile(r"Winamax Poker .*HandId: #$"),
    triple_eight.SITE: re.compile(r"\*{5} [^*]+ Hand History for Game$"),
    ipoker.SITE: re.compile(r"<game\s$"),
    SESSION: re.compile(r"<session\s$"),
    OTHER: re.compile(r"^\W*(?:[A-Z][\w.]* ){0,4}(?:Hand|Game)[\w #:]*$"),
}


def is_hand_history(text: str) -> bool:
    """Whether the text holds a known site's header, or else the seats and blinds that every site lists."""
    text = _plain_spaces(text)
    known = any(site != OTHER and (site != SESSION or "<gametype>" in text) for _, site in _starts(text))
    return known or (bool(_SEAT.search(text)) and "blind" in text.lower())


def read_hands(text: str, file: str = "") -> Iterator[Hand | Unread]:
    """Each hand in the text, or why it is left out."""
    text = _plain_spaces(text)
    readers: dict[str, Callable[[str], Hand]] = {
        "PokerStars": partial(pokerstars.read_hand, site="PokerStars"),
        "GGPoker": partial(pokerstars.read_hand, site="GGPoker"),
        winamax.SITE: winamax.read_hand,
        triple_eight.SITE: lambda hand: triple_eight.read_hand(hand, meaning_of_v()),
        ipoker.SITE: lambda hand: ipoker.read_hand(hand, session),
        OTHER: _read_other,
    }
    meaning_of_v = cache(partial(triple_eight.meaning_of_v, text))
    session, row, counted = ipoker.Session({}), 1, 0
    for (start, site), (end, _) in pairwise(chain(_starts(text), [(len(text), OTHER)])):
        report(start / len(text))
        hand = text[start : min(end, start + LONGEST_HAND)]
        if site == SESSION:
            session = ipoker.Session.read(hand)
            continue
        try:
            yield readers[site](hand)
        except Refusal as refusal:
            row, counted = row + (text.count("\n", counted, start) or text.count("\r", counted, start)), start
            yield Unread(file, row, refusal.reason)


def _plain_spaces(text: str) -> str:
    """Web pages, and some sites' amounts, have spaces that do not break."""
    return text.replace("\u00a0", " ").replace("\u202f", " ")


def _starts(text: str) -> Iterator[tuple[int, str]]:
    """Where each hand begins, and its site."""
    latest = -1
    for mark in _MARK.finditer(text):
        before = text[max(0, mark.start() - LONGEST_LEAD) : mark.start()]
        lead = before.rpartition("\n")[2].rpartition("\r")[2].lstrip() + mark[0]
        if ' said, "' in lead:
            continue
        for site, header in _HEADERS.items():
            if found := header.search(lead):
                if (place := mark.end() - len(found[0])) > latest:
                    latest = place
                    yield place, site
                break


def _read_other(text: str) -> Hand:
    """A converter may write PokerStars' form under another site's name."""
    header = text.splitlines()[0]
    if "#" in header and " in chips" in text and ": posts " in text:
        return pokerstars.read_hand(text, re.split(r"Hand|Game", header)[0].strip("\ufeff *"))
    template = N_("{header:quoted} is from a site that Oddsmith does not know. It reads {sites}.")
    raise Refusal(Code.UNKNOWN, Message(template, header=header, sites=SITES))
