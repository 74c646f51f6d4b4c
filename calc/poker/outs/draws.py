"""Which unseen cards complete which draw."""

from collections import Counter
from collections.abc import Collection, Iterable

from calc.cards.card import ACE, Card, Cards
from calc.poker.engine.strength import hand_type, strengths
from calc.poker.game import HOLDEM, HandType

DRAWS = HOLDEM.ranking[1:]
USUAL_DRAWS = (HandType.STRAIGHT, HandType.FLUSH)
OWN_RANK_DRAWS = (HandType.PAIR, HandType.TWO_PAIR, HandType.TRIPS)
"""These count only where the card matches a rank in the hand."""

FIVE = 5
_ALIKE = {
    HandType.PAIR: (2,),
    HandType.TWO_PAIR: (2, 2),
    HandType.TRIPS: (3,),
    HandType.FULL_HOUSE: (3, 2),
    HandType.QUADS: (4,),
}

Ranks = tuple[int, ...]


def best_contained(draw: HandType, cards: Cards) -> Ranks:
    """The ranks that make up the best such hand among the cards, without kickers; () if there is none.

    Unlike the evaluator, which names only the best hand, it also finds the straight beside a flush.

    >>> from calc.cards.card import RANKS, read_cards
    >>> [RANKS[rank] for rank in best_contained(HandType.STRAIGHT, read_cards("8h9h6h7cKh5h"))]
    ['9']
    """
    if draw in _ALIKE:
        return _best_alike(_ALIKE[draw], cards)
    if draw is HandType.STRAIGHT:
        return _best_run(card.rank for card in cards)
    ((suit, _),) = Counter(card.suit for card in cards).most_common(1)
    flush = sorted((card.rank for card in cards if card.suit == suit), reverse=True)
    if len(flush) < FIVE:
        return ()
    return tuple(flush[:FIVE]) if draw is HandType.FLUSH else _best_run(flush)


def held_type(hand: Cards, board: Cards) -> HandType:
    return hand_type(HOLDEM, strengths(HOLDEM, hand, board))


def is_made(hand: Cards, board: Cards) -> bool:
    """Whether the player has a pair or better that is not just the board's.

    >>> from calc.cards.card import read_cards
    >>> [is_made(read_cards(hand), read_cards("9h9s8h")) for hand in ("2c2d", "Ac8d", "JhTh")]
    [True, True, False]
    """
    ranks = [card.rank for card in (*hand, *board)]
    paired = any(ranks.count(card.rank) > 1 for card in hand)
    return paired or held_type(hand, board) in (*USUAL_DRAWS, HandType.STRAIGHT_FLUSH)


def find_draws(hand: Cards, board: Cards, unseen: Collection[Card]) -> dict[HandType, Cards]:
    """Every draw that has outs, weakest first.

    >>> from calc.cards.card import RANKS, read_cards
    >>> find_draws(read_cards("8h9h"), read_cards("6h7cKh"), read_cards("5h 5c 2h Kd"))
    {<HandType.STRAIGHT: 'straight'>: (5h, 5c), <HandType.FLUSH: 'flush'>: (5h, 2h)}
    """
    holding = held_type(hand, board)
    better = list(HOLDEM.ranking[HOLDEM.ranking.index(holding) + 1 :])
    if holding is HandType.TWO_PAIR:
        better.remove(HandType.TRIPS)  # The third card of either pair makes a full house.
    useful = [card for card in unseen if not _board_plays(hand, (*board, card))]
    found = {draw: tuple(card for card in useful if _completes(draw, card, hand, board)) for draw in better}
    return {draw: cards for draw, cards in found.items() if cards}


def usual_draws(found: Collection[HandType]) -> tuple[HandType, ...]:
    """Straight and flush where those have outs, else all."""
    return USUAL_DRAWS if any(draw in found for draw in USUAL_DRAWS) else DRAWS


def _board_plays(hand: Cards, board: Cards) -> bool:
    """Whether a full board is itself a straight or a flush that the player cannot better, and so at best a split."""
    for draw in (HandType.STRAIGHT_FLUSH, HandType.FLUSH, HandType.STRAIGHT):
        if shared := best_contained(draw, board):
            return held_type(hand, board) is draw and best_contained(draw, (*hand, *board)) == shared
    return False


def _completes(draw: HandType, card: Card, hand: Cards, board: Cards) -> bool:
    if draw in OWN_RANK_DRAWS and all(card.rank != own.rank for own in hand):
        return False
    own, shared = best_contained(draw, (*hand, *board, card)), best_contained(draw, (*board, card))
    if draw is HandType.QUADS and own and own == shared:  # Four alike on the board leave the kicker to decide.
        return max(held.rank for held in hand) > max(
            (seen.rank for seen in board if seen.rank != card.rank), default=-1
        )
    return own > shared


def _best_alike(sizes: tuple[int, ...], cards: Cards) -> Ranks:
    counts = Counter(card.rank for card in cards)
    ranks: list[int] = []
    for size in sizes:
        fitting = [rank for rank, count in counts.items() if count >= size and rank not in ranks]
        if not fitting:
            return ()
        ranks.append(max(fitting))
    return tuple(ranks)


def _best_run(ranks: Iterable[int]) -> Ranks:
    held = set(ranks)
    if ACE in held:
        held.add(-1)
    return max(((top,) for top in held if held.issuperset(range(top - FIVE + 1, top))), default=())
