"""Finer words for what a combo holds: its kicker, its overcards, its backdoor draws. A combo may have several."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from calc.cards.card import ACE, RANKS, Cards, card_of
from calc.message import N_, Titled
from calc.poker.game import FLOP, Game
from calc.poker.ranges.range import COMBO_RANKS, COMBO_SUITS, POCKET
from calc.poker.study.holdings import BOARDS_KEPT, Chosen, Holding, holdings, straight_makers, suit_lengths

GOOD_KICKERS = 4
"""So many of the best kickers are not weak: on an ace-high flop, a king down to a ten."""


class Detail(Titled):
    TOP_KICKER = "top-kicker", N_("Top kicker")
    GOOD_KICKER = "good-kicker", N_("Good kicker")
    WEAK_KICKER = "weak-kicker", N_("Weak kicker")
    POCKET_PAIR = "pocket-pair", N_("Pocket pair")
    UNDERPAIR = "underpair", N_("Pocket pair under the top card")
    MIDDLE_PAIR = "middle-pair", N_("Middle pair")
    BOTTOM_PAIR = "bottom-pair", N_("Bottom pair")
    ACE_HIGH = "ace-high", N_("Ace high")
    OVERCARDS = "overcards", N_("Two overcards")
    NUT_FLUSH = "nut-flush", N_("Nut flush")
    NUT_FLUSH_DRAW = "nut-flush-draw", N_("Nut flush draw")
    COMBO_DRAW = "combo-draw", N_("Flush and straight draw")
    BACKDOOR_FLUSH = "backdoor-flush", N_("Backdoor flush draw")
    BACKDOOR_STRAIGHT = "backdoor-straight", N_("Backdoor straight draw")

    @property
    def draw(self) -> bool:
        return self in (Detail.NUT_FLUSH_DRAW, Detail.COMBO_DRAW, Detail.BACKDOOR_FLUSH, Detail.BACKDOOR_STRAIGHT)


HandKind = Holding | Detail


@lru_cache(BOARDS_KEPT)
def details(game: Game, board: Cards) -> Mapping[Detail, Chosen]:
    """The combos with each detail on this board.

    >>> from calc.cards.card import read_cards
    >>> from calc.poker.game import HOLDEM
    >>> found = details(HOLDEM, read_cards("Kh8h5c"))
    >>> [int(found[kind].sum()) for kind in (Detail.TOP_KICKER, Detail.NUT_FLUSH_DRAW, Detail.OVERCARDS)]
    [12, 10, 0]
    """
    held = holdings(game, board)
    live = np.any(list(held.values()), axis=0)
    found = _of_pairs(game, board, held) | _of_suits(board, held) | _backdoors(game, board, held)
    return {kind: found[kind] & live for kind in Detail}


def _of_pairs(game: Game, board: Cards, held: Mapping[Holding, Chosen]) -> dict[Detail, Chosen]:
    ranks = sorted({card.rank for card in board})
    bottom, top = ranks[0], ranks[-1]
    kickers = [rank for rank in reversed(range(game.lowest_rank, len(RANKS))) if rank not in ranks]
    kicker = np.where(COMBO_RANKS[:, 0] == top, COMBO_RANKS[:, 1], COMBO_RANKS[:, 0])
    best, good = kicker == kickers[0], np.isin(kicker, kickers[:GOOD_KICKERS])
    lower_pair = held[Holding.SECOND_PAIR] | held[Holding.WEAK_PAIR]
    lowest = np.any(bottom == COMBO_RANKS, axis=1)
    unpaired = held[Holding.DRAW_ONLY] | held[Holding.NOTHING]
    return {
        Detail.TOP_KICKER: held[Holding.TOP_PAIR] & best,
        Detail.GOOD_KICKER: held[Holding.TOP_PAIR] & good & ~best,
        Detail.WEAK_KICKER: held[Holding.TOP_PAIR] & ~good,
        Detail.POCKET_PAIR: POCKET,
        Detail.UNDERPAIR: lower_pair & POCKET,
        Detail.MIDDLE_PAIR: lower_pair & ~POCKET & ~lowest,
        Detail.BOTTOM_PAIR: lower_pair & ~POCKET & lowest,
        Detail.ACE_HIGH: unpaired & (COMBO_RANKS[:, 0] == ACE),
        Detail.OVERCARDS: unpaired & (COMBO_RANKS[:, 1] > top),
    }


def _of_suits(board: Cards, held: Mapping[Holding, Chosen]) -> dict[Detail, Chosen]:
    highest = [next(rank for rank in range(ACE, -1, -1) if card_of(rank, suit) not in board) for suit in range(4)]
    nut_card, lengths = np.array(highest)[COMBO_SUITS] == COMBO_RANKS, suit_lengths(board)
    return {
        Detail.NUT_FLUSH: held[Holding.FLUSH] & (nut_card & (lengths > 4)).any(axis=1),
        Detail.NUT_FLUSH_DRAW: held[Holding.FLUSH_DRAW] & (nut_card & (lengths == 4)).any(axis=1),
        Detail.COMBO_DRAW: held[Holding.FLUSH_DRAW] & (held[Holding.OPEN_ENDED] | held[Holding.GUTSHOT]),
    }


def _backdoors(game: Game, board: Cards, held: Mapping[Holding, Chosen]) -> dict[Detail, Chosen]:
    """Draws that need both the turn and the river, to better than the combo has or draws to with one card."""
    if len(board) > FLOP:
        return dict.fromkeys((Detail.BACKDOOR_FLUSH, Detail.BACKDOOR_STRAIGHT), np.zeros_like(POCKET))
    big = np.any([held[kind] for kind in (Holding.STRAIGHT_FLUSH, Holding.QUADS, Holding.FULL_HOUSE)], axis=0)
    nearer = held[Holding.FLUSH] | held[Holding.STRAIGHT] | held[Holding.OPEN_ENDED] | held[Holding.GUTSHOT]
    return {
        Detail.BACKDOOR_FLUSH: ~big & (suit_lengths(board).max(axis=1) == 3),
        Detail.BACKDOOR_STRAIGHT: ~big & ~nearer & (straight_makers(game, board, _two_ranks(game)) > 0),
    }


@cache
def _two_ranks(game: Game) -> NDArray[np.intp]:
    return np.array([1 << one | 1 << other for one, other in combinations(range(game.lowest_rank, len(RANKS)), 2)])
