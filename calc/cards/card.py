"""The 52 cards, and reading them as people type them."""

import re
from collections.abc import Iterable, Iterator

from calc.cards.words import INDICES, OF_WORDS, RANK_SIGNS, RANK_WORDS, SUIT_SIGNS, SUIT_WORDS, composed, lower_case
from calc.message import N_, Message
from calc.refusal import Code, Refusal

RANKS = "23456789TJQKA"
SUITS = "shdc"
SUIT_SYMBOLS = "♠♥♦♣"
ACE = len(RANKS) - 1

_SUIT_LETTERS = str.maketrans(SUIT_SYMBOLS + "♤♡♢♧", SUITS * 2)
_RANKS = RANK_SIGNS | RANK_WORDS
_SUITS = SUIT_SIGNS | SUIT_WORDS | {letter: suit for suit, letter in enumerate(SUITS)}


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_SPELLINGS = (
    rf"(?P<suit>{_any_of(SUIT_WORDS)})[ -]*(?P<rank>{_any_of(_RANKS)})(?![\w♠♥♦♣♤♡♢♧])",
    rf"(?:the )?(?P<rank>{_any_of(_RANKS)}) +(?:(?:{_any_of(OF_WORDS)}) +)?(?P<suit>{_any_of(SUIT_WORDS)})\b",
    rf"(?P<rank>{_any_of(RANK_SIGNS)})(?P<suit>[{SUITS}]|{_any_of(SUIT_SIGNS)})",
    rf"(?P<suit>{_any_of(SUIT_SIGNS)})(?P<rank>{_any_of(RANK_SIGNS)})",
)
_CARD_SPELLINGS = tuple(map(re.compile, _SPELLINGS))
_IN_LETTERS = re.compile(f"(?:[{RANKS}][{SUITS}])*+")
_BETWEEN = r"\s,;|/\[\](){}-"
_GAP = rf"(?:[{_BETWEEN}]|\b(?:and|och|og)\b)*+"
_NEXT_WORD = re.compile(rf"{_GAP}([^{_BETWEEN}]+)", re.IGNORECASE)


class Card(int):
    """A card is 4 × rank + suit, with ranks from 0 (a two) to 12 (an ace), and suits in the order of `SUITS`."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        return self >> 2

    @property
    def suit(self) -> int:
        return self & 3

    @property
    def symbol(self) -> str:
        return RANKS[self.rank] + SUIT_SYMBOLS[self.suit]

    def __repr__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]


class OrdinaryCard(Card):
    """The same card outside poker, where it is red or black, and has 10 and the language's own letters."""

    __slots__ = ()

    def written(self, language: str) -> str:
        """
        >>> OrdinaryCard(card_of(ACE, 1)).written("sv")
        'E♥'
        """
        return INDICES[language][self.rank] + SUIT_SYMBOLS[self.suit]


Cards = tuple[Card, ...]

DECK: Cards = tuple(map(Card, range(52)))
ORDINARY_DECK: Cards = tuple(map(OrdinaryCard, DECK))


def card_of(rank: int, suit: int) -> Card:
    return DECK[4 * rank + suit]


def mask_of(cards: Iterable[int]) -> int:
    """The cards as bits of one number."""
    return sum({1 << card for card in cards})


def write_cards(cards: Iterable[Card]) -> str:
    return "".join(map(str, cards))


def with_suit_letters(text: str) -> str:
    return text.translate(_SUIT_LETTERS)


def read_cards(text: str, deck: Cards = DECK) -> Cards:
    """A suit's letter is English and comes last. Its symbol or its name may stand on either side of the rank.

    >>> read_cards("[A♠ kh,10D]"), read_cards("E♥ ♣Kn Dd"), read_cards("spader dam, two of clubs")
    ((As, Kh, Td), (Ah, Jc, Qd), (Qs, 2c))
    """
    if _IN_LETTERS.fullmatch(text):  # Nearly all cards are typed so, and the other spellings are slower to tell apart.
        pairs = zip(text[::2], text[1::2], strict=True)
        return UsedCards().place(tuple(deck[card_of(RANKS.index(rank), _SUITS[suit])] for rank, suit in pairs))
    return tuple(each_card(text, deck))


def each_card(text: str, deck: Cards = DECK) -> Iterator[Card]:
    """The cards of a text one by one, so that those before a slip are given before it is refused."""
    typed = composed(text)
    lowered = lower_case(typed)
    used, place = UsedCards(), 0
    while word := _NEXT_WORD.match(typed, place):
        spelt = next(filter(None, (spelling.match(lowered, word.start(1)) for spelling in _CARD_SPELLINGS)), None)
        if spelt is None:
            template = N_(
                "{text:quoted} is not a card. Type a rank (2–9, T, J, Q, K, A) and a suit (s, h, d, c), as in Kh.",
            )
            raise Refusal(Code.UNREADABLE, Message(template, text=word[1]))
        yield from used.place((deck[card_of(_RANKS[spelt["rank"]], _SUITS[spelt["suit"]])],))
        place = spelt.end()


class UsedCards:
    """The cards that a question has placed so far, so that none is used twice."""

    def __init__(self) -> None:
        self.cards: set[Card] = set()

    def place(self, cards: Cards) -> Cards:
        for card in cards:
            if card in self.cards:
                template = N_("{card:card} is used twice. The deck has only one; change one of them.")
                raise Refusal(Code.DUPLICATE, Message(template, card=card))
            self.cards.add(card)
        return cards

    def read(self, text: str) -> Cards:
        return self.place(read_cards(text))
