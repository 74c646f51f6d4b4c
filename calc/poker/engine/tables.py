"""The tables that score a hand, built from a game's rules on first use.

A strength is 16 bits: the place of the hand's type in the game's ranking, then its place within the type, from 1.
Without a flush it depends on ranks alone, so a table has a row for each class of board and a column for each class
of two hole cards. A flush depends on the ranks held in one suit, as 13 bits.
"""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from calc.cards.card import ACE, RANKS
from calc.poker.engine.kernels.scoring import TYPE_SHIFT, Scorer
from calc.poker.engine.rank_classes import JOINED, MEMBERS, class_of
from calc.poker.game import FULL_BOARD, Game, HandType

Strengths = NDArray[np.uint16]

EIGHT = RANKS.index("8")

_FIVES = MEMBERS[5]
_COPIES = (_FIVES[:, :, None] == _FIVES[:, None, :]).sum(axis=2)
_UNPAIRED = _COPIES.max(axis=1) == 1
_TYPES_BY_COPIES = {
    1 + 1 + 1 + 1 + 1: HandType.HIGH_CARD,
    2 + 2 + 1 + 1 + 1: HandType.PAIR,
    2 + 2 + 2 + 2 + 1: HandType.TWO_PAIR,
    3 + 3 + 3 + 1 + 1: HandType.TRIPS,
    3 + 3 + 3 + 2 + 2: HandType.FULL_HOUSE,
    4 + 4 + 4 + 4 + 1: HandType.QUADS,
}


def scorer_for(game: Game, board_size: int = FULL_BOARD) -> Scorer:
    return _scorer(game, board_size)  # A cache would tell a default size from the same one given, and keep both.


@cache
def _scorer(game: Game, board_size: int) -> Scorer:
    unsuited, suited = _five_card_strengths(game)
    from_hand = (2,) if game.omaha else (2, 1, 0)
    highs = _best_fives(unsuited, board_size, from_hand)
    lows = _best_fives(_five_card_lows(), board_size, from_hand) if game.low else None
    return Scorer(highs, _best_flushes(suited), lows, game.hole_cards, game.lowest_rank)


def _five_card_strengths(game: Game) -> tuple[Strengths, Strengths]:
    """For each class of five ranks, its strength in mixed suits and in one suit."""
    wheel = np.equal(_FIVES, [*range(game.lowest_rank, game.lowest_rank + 4), ACE]).all(axis=1)
    straight = wheel | (_UNPAIRED & (_FIVES[:, 4] - _FIVES[:, 0] == 4))
    # A rank counts for more the more copies it has; then the higher rank counts.
    tiebreak = (np.sort(16 * _COPIES + _FIVES) % 16 * 16 ** np.arange(5)).sum(axis=1)
    tiebreak[wheel] = 0

    def grade(strengths: Strengths, members: NDArray[np.bool_], kind: HandType) -> None:
        places = np.argsort(np.argsort(tiebreak[members])) + 1
        strengths[members] = game.ranking.index(kind) << TYPE_SHIFT | places

    unsuited, suited = np.zeros((2, len(_FIVES)), dtype=np.uint16)
    for copies, kind in _TYPES_BY_COPIES.items():
        grade(unsuited, (_COPIES.sum(axis=1) == copies) & ~straight, kind)
    grade(unsuited, straight, HandType.STRAIGHT)
    grade(suited, _UNPAIRED & ~straight, HandType.FLUSH)
    grade(suited, straight, HandType.STRAIGHT_FLUSH)
    return unsuited, suited


def _five_card_lows() -> Strengths:
    """For each class of five ranks, 0 unless it is a low of eight or better; then the greater the better."""
    ace_low = (_FIVES + 1) % 13
    qualifies = _UNPAIRED & (ace_low.max(axis=1) <= EIGHT + 1)
    return np.where(qualifies, 256 - (1 << ace_low).sum(axis=1), 0).astype(np.uint16)


def _best_fives(fives: Strengths, board_size: int, from_hand: tuple[int, ...]) -> Strengths:
    """For each class of board and of two hole cards, the best five that take so many cards `from_hand`."""
    table = np.zeros((len(MEMBERS[board_size]), len(MEMBERS[2])), dtype=np.uint16)
    for held in from_hand:
        if 5 - held <= board_size:
            by_part = fives[JOINED[5 - held]]
            by_board = np.maximum.reduce([by_part[part] for part in _parts(board_size, 5 - held)])
            for part in _parts(2, held):
                np.maximum(table, by_board.take(part, axis=1), out=table)
    return table


@cache
def _parts(size: int, part_size: int) -> list[NDArray[np.uint16]]:
    """For each way to take some cards out of `size`, what each class is then left as."""
    return [class_of(MEMBERS[size][:, list(places)]) for places in combinations(range(size), part_size)]


def _best_flushes(suited: Strengths) -> Strengths:
    """For each set of ranks in one suit, its best five, or 0 if it has fewer."""
    flushes = np.zeros(1 << 13, dtype=np.uint16)
    flushes[(1 << _FIVES[_UNPAIRED]).sum(axis=1)] = suited[_UNPAIRED]
    for rank in range(13):
        without, within = flushes.reshape(-1, 2, 1 << rank).swapaxes(0, 1)
        np.maximum(within, without, out=within)
    return flushes
