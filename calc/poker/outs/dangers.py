"""Where the board itself gives reason to doubt that an out wins."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from calc.cards.card import Card, Cards
from calc.poker.deal import Deal
from calc.poker.engine.strength import strengths, type_places
from calc.poker.game import HOLDEM, HandType
from calc.poker.outs.draws import FIVE, best_contained, held_type
from calc.poker.outs.opponent import prospects
from calc.poker.ranges.range import COMBO_CARDS, Range, unblocked

MOST_HIGHER_CARDS = 2
"""A flush of one card is trusted if it is among the best three."""
ONE_OF_EACH_RANK = tuple(card for card in HOLDEM.deck if card.suit == 0)


def loses_to_one_card_flush(hand: Cards, board: Cards) -> bool:
    """Whether the board has four of a suit, while the player has less than a flush, or a low one.

    >>> from calc.cards.card import read_cards
    >>> [loses_to_one_card_flush(read_cards(hand), read_cards("Kh9h8h2h")) for hand in ("7s6s", "7sTh", "7sJh")]
    [True, True, False]
    """
    ((suit, count),) = Counter(card.suit for card in board).most_common(1)
    if count != FIVE - 1 or _is_below(HandType.FLUSH, held_type(hand, board)):
        return False
    own = max((card.rank for card in hand if card.suit == suit), default=-1)
    return sum(card.suit == suit and card.rank > own and card not in board for card in HOLDEM.deck) > MOST_HIGHER_CARDS


def loses_to_one_card_straight(hand: Cards, board: Cards) -> bool:
    """Whether one card with the board makes a straight, while the player has less than that straight.

    >>> from calc.cards.card import read_cards
    >>> [loses_to_one_card_straight(read_cards(hand), read_cards("9s8hTc7d")) for hand in ("AdKc", "6d5c", "Jd5c")]
    [True, True, False]
    """
    if _is_below(HandType.STRAIGHT, held_type(hand, board)):
        return False
    highest = max(best_contained(HandType.STRAIGHT, (*board, card)) for card in ONE_OF_EACH_RANK)
    return highest > best_contained(HandType.STRAIGHT, (*hand, *board))


def threat_to(hand: Cards, board: Cards, outs: Cards) -> tuple[HandType | None, Cards]:
    """A flush or a full house that the board allows already, and the outs that it beats.

    >>> from calc.cards.card import read_cards
    >>> threat_to(read_cards("AhKc"), read_cards("QhJh4h"), read_cards("Ts2h"))
    (<HandType.FLUSH: 'flush'>, (Ts,))
    """
    allowed = {
        HandType.FLUSH: _allows_flush(board),
        HandType.FULL_HOUSE: bool(best_contained(HandType.PAIR, board)),
    }
    for threat in filter(allowed.get, allowed):
        if beaten := tuple(out for out in outs if _is_below(held_type(hand, (*board, out)), threat)):
            return threat, beaten
    return None, ()


def feared_share(threat: HandType, board: Cards) -> Fraction:
    """How often a cautious player takes a bettor to hold the threat. Few hands make a full house with a single pair.

    >>> from calc.cards.card import read_cards
    >>> [str(feared_share(HandType.FULL_HOUSE, read_cards(board))) for board in ("8h8c3h", "8h8c3h3s", "8h8c8s")]
    ['1/4', '1/2', '1/2']
    """
    single_pair = len({card.rank for card in board}) == len(board) - 1
    return Fraction(1, 4 if threat is HandType.FULL_HOUSE and single_pair else 2)


def chance_against(threat: HandType, hand: Cards, deal: Deal, cards: int) -> Fraction | None:
    """Of being ahead, so many cards on, of one who has the `threat` or better now. None if seen cards rule that out."""
    strong = type_places(strengths(HOLDEM, COMBO_CARDS, deal.board)) >= HOLDEM.ranking.index(threat)
    held = Range(strong * unblocked(deal.seen).astype(float))
    return prospects(hand, replace(deal, seats=(hand, held)), cards).mean() if held.combos else None


def opens_a_flush(hand: Cards, board: Cards, out: Card) -> bool:
    """Whether this out is what lets an opponent have a flush, while the player has less."""
    dealt = (*board, out)
    return _allows_flush(dealt) and not _allows_flush(board) and _is_below(held_type(hand, dealt), HandType.FLUSH)


def _allows_flush(board: Cards) -> bool:
    return max(Counter(card.suit for card in board).values()) >= FIVE - HOLDEM.hole_cards


def _is_below(lower: HandType, higher: HandType) -> bool:
    return HOLDEM.ranking.index(lower) < HOLDEM.ranking.index(higher)
