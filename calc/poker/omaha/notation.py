"""Reading an Omaha range: terms, joined by `:` (and), `!` (not) and `,` (or), with brackets and macros."""

import re
from collections import deque
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import and_, or_

from calc.cards.card import Cards, read_cards, with_suit_letters
from calc.message import N_, Message
from calc.numbers import plain
from calc.poker.game import Game
from calc.poker.omaha.ordering import best_hands
from calc.poker.omaha.pattern import Slot, hands_matching
from calc.poker.omaha.range import OmahaRange
from calc.poker.omaha.terms import (
    DOUBLE_SUITED,
    MOST_PATTERNS,
    PAIRED,
    SINGLE_SUITED,
    Best,
    Patterns,
    read_term,
    too_many_cards,
    too_many_patterns,
)
from calc.poker.ranges.notation import doubtful_comma
from calc.refusal import Code, Refusal, if_readable

LONGEST_TEXT = 5000
DEEPEST_BRACKETS = 20
MOST_SHARES = 20
"""Each is a pass over the game's whole order, and a range is read while it is typed."""

_TOKEN = re.compile(r"[(),:!]|\$[a-zA-Z0-9]*|(?:\[[^\[\]]*\]|[^(),:!$])+")
_SIGNS = ("(", ")", ",", ":", "!")
_CARD = "(?:10|[2-9tjqka])[shdc]"
_WHOLE_CARDS = re.compile(rf"(?:{_CARD}|[ ,;])+|(?:{_CARD}|[ *])+", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"(?<![\w.\]])[0-9]{1,2},[0-9]+ ?%")
_SPACED_HANDS = re.compile(r"[2-9tjqka]{2,} [2-9tjqka]{2,}", re.IGNORECASE)


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Expression", ...]


@dataclass(frozen=True)
class AllOf:
    """The hands that are in all the `parts`, and in none of the `left_out`."""

    parts: tuple["Expression", ...]
    left_out: tuple["Expression", ...] = ()


Expression = Patterns | Best | AnyOf | AllOf

_MACROS: dict[str, Expression] = {
    "$ds": Patterns((DOUBLE_SUITED,)),
    "$ss": Patterns((SINGLE_SUITED,)),
    "$np": AllOf((), (Patterns((PAIRED,)),)),
}


def read_known_cards(text: str, size: int) -> Cards | None:
    """A text of whole cards, with a star for each unknown one, is one hand however it is parted. None for a range.

    >>> [read_known_cards(text, 4) for text in ("As,Ah,Ks,Kh", "As Ah **", "random", "AsAh*", "AAxx")]
    [(As, Ah, Ks, Kh), (As, Ah), (), None, None]
    """
    if len(text) > LONGEST_TEXT:
        template = N_("This range is {count} characters long. An Omaha range can have at most {most}.")
        raise Refusal(Code.LIMIT, Message(template, count=len(text), most=LONGEST_TEXT))
    if text.lower() in ("random", "*"):
        return ()
    parts = text.split(",")
    if len(parts) > 1 and all(len(_cards_in(part)) + part.count("*") == size for part in parts):
        return None
    # Where nothing but cards can be meant, a card that comes twice is refused as such.
    known = read_cards(text.replace("*", " ")) if _WHOLE_CARDS.fullmatch(with_suit_letters(text)) else _cards_in(text)
    count = len(known) + text.count("*")
    if count == size and (known or set(text) <= set("*,;/| ")):
        return known
    # Alone, dd is two diamonds, though it is also the Swedish way to write their queen.
    if not known or "*" in text or "dd" in text.lower():
        return None
    if count > size:
        raise too_many_cards(text, count, size)
    template = N_("{text:quoted} is {count} of a hand’s {size} cards. Add the rest, or a * for each unknown one.")
    raise Refusal(Code.INCOMPLETE, Message(template, text=text, count=count, size=size))


def parse_range(text: str, size: int) -> Expression:
    known = read_known_cards(text, size)
    if known is None:
        return _Parser(with_suit_letters(" ".join(plain(text).split())), size).whole()
    return Patterns((tuple(Slot(frozenset([card.rank]), frozenset([card.suit])) for card in known),))


@lru_cache(maxsize=8)
def read_omaha_range(text: str, game: Game) -> OmahaRange:
    """Nothing is dropped: what is not understood is refused.

    >>> from calc.poker.game import OMAHA
    >>> [read_omaha_range(text, OMAHA).combos for text in ("AAxx", "AA!AAA", "(AA,KK):xxyy", "JT98ds")]
    [6961, 6768, 1722, 36]
    """
    return _hands(parse_range(text, game.hole_cards), game)


def _hands(expression: Expression, game: Game) -> OmahaRange:
    size = game.hole_cards
    match expression:
        case Patterns(options, suiting):
            hands = reduce(or_, (hands_matching(pattern, size) for pattern in options))
            return hands & hands_matching(suiting, size) if suiting else hands
        case Best(start, end):
            return best_hands(game, start, end)
        case AnyOf(parts):
            return reduce(or_, (_hands(part, game) for part in parts))
        case AllOf(parts, left_out):
            hands = reduce(and_, (_hands(part, game) for part in parts), OmahaRange.full(size))
            return reduce(and_, (~_hands(part, game) for part in left_out), hands)


def _cards_in(text: str) -> Cards:
    return if_readable(read_cards, text.replace("*", " ")) or ()


class _Parser:
    """By recursive descent, with a method for each level of the operators."""

    def __init__(self, text: str, size: int) -> None:
        self.text, self.size, self.patterns = text, size, 0
        self.tokens = deque(filter(None, map(str.strip, _TOKEN.findall(text))))

    def whole(self) -> Expression:
        if doubtful := _DECIMAL_COMMA.search(self.text):
            raise doubtful_comma(doubtful[0])
        if spaced := _SPACED_HANDS.search(self.text):
            template = N_("{text:quoted} could be one hand or two. Remove the space, or put a comma there.")
            raise Refusal(Code.UNREADABLE, Message(template, text=spaced[0]))
        if sum("%" in token for token in self.tokens) > MOST_SHARES:
            template = N_("An Omaha range can have at most {most} percentages. Join some, as in 5%-10%.")
            raise Refusal(Code.LIMIT, Message(template, most=MOST_SHARES))
        expression = self._any_of(0)
        if self.tokens:
            raise self._misplaced()
        return expression

    def _any_of(self, depth: int) -> Expression:
        parts = [self._all_of(depth)]
        while self._takes(","):
            parts.append(self._all_of(depth))
        return AnyOf(tuple(parts)) if len(parts) > 1 else parts[0]

    def _all_of(self, depth: int) -> Expression:
        parts, left_out = [self._operand(depth)], []
        while self.tokens and self.tokens[0][0] in ":!$":
            if self._takes("!"):
                left_out.append(self._operand(depth))
            else:
                self._takes(":")
                parts.append(self._operand(depth))
        return AllOf(tuple(parts), tuple(left_out)) if parts[1:] or left_out else parts[0]

    def _operand(self, depth: int) -> Expression:
        if self._takes("("):
            if depth == DEEPEST_BRACKETS:
                template = N_("Brackets can be at most {most} deep. Remove some.")
                raise Refusal(Code.LIMIT, Message(template, most=DEEPEST_BRACKETS))
            inner = self._any_of(depth + 1)
            if not self._takes(")"):
                raise self._misplaced()
            return inner
        if not self.tokens or self.tokens[0] in _SIGNS:
            raise self._misplaced()
        token = self.tokens.popleft()
        term = _read_macro(token) if token.startswith("$") else read_term(token, self.size)
        self.patterns += len(term.options) if isinstance(term, Patterns) else 1
        if self.patterns > MOST_PATTERNS:
            raise too_many_patterns()
        return term

    def _takes(self, sign: str) -> bool:
        if not self.tokens or self.tokens[0] != sign:
            return False
        self.tokens.popleft()
        return True

    def _misplaced(self) -> Refusal:
        if not self.tokens:
            template = N_("{text:quoted} is unfinished. Add what should follow, or close the bracket.")
            return Refusal(Code.INCOMPLETE, Message(template, text=self.text))
        template = N_(
            "{text:quoted} cannot stand here. Put a comma (or), a colon (and) or a ! (not) between two ranges, "
            "and use brackets in pairs.",
        )
        return Refusal(Code.UNREADABLE, Message(template, text="".join(self.tokens)))


def _read_macro(token: str) -> Expression:
    if token.lower() not in _MACROS:
        template = N_("{text:quoted} means different things in different programs. Use $ds, $ss or $np, or a pattern.")
        raise Refusal(Code.UNKNOWN, Message(template, text=token))
    return _MACROS[token.lower()]
