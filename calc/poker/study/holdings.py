"""What each two-card combo holds on a board, in the words that players use."""

from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from calc.cards.card import RANKS, Cards
from calc.message import N_, Titled
from calc.poker.engine.strength import strengths, type_places
from calc.poker.game import FULL_BOARD, Game, HandType
from calc.poker.ranges.range import COMBO_CARDS, COMBO_RANKS, COMBO_SUITS, POCKET, Range

BOARDS_KEPT = 3
"""Each player, each view and each edit of a step asks about the same three boards."""

Chosen = NDArray[np.bool_]
"""A yes or no for each combo."""


class Holding(Titled):
    STRAIGHT_FLUSH = "straight-flush", N_("Straight flush")
    QUADS = "quads", N_("Four of a kind")
    FULL_HOUSE = "full-house", N_("Full house")
    FLUSH = "flush", N_("Flush")
    STRAIGHT = "straight", N_("Straight")
    SET = "set", N_("Set")
    TRIPS = "trips", N_("Trips")
    TWO_PAIR = "two-pair", N_("Two pair")
    OVERPAIR = "overpair", N_("Overpair")
    TOP_PAIR = "top-pair", N_("Top pair")
    SECOND_PAIR = "second-pair", N_("Second pair")
    WEAK_PAIR = "weak-pair", N_("Weaker pair")
    BOARD = "board", N_("The board’s hand")
    DRAW_ONLY = "draw-only", N_("Only a draw")
    NOTHING = "nothing", N_("Nothing")
    FLUSH_DRAW = "flush-draw", N_("Flush draw")
    OPEN_ENDED = "open-ended", N_("Open-ended")
    GUTSHOT = "gutshot", N_("Gutshot")

    @property
    def draw(self) -> bool:
        """A combo may have several draws, and has exactly one of the other holdings."""
        return self in (Holding.FLUSH_DRAW, Holding.OPEN_ENDED, Holding.GUTSHOT)


@lru_cache(BOARDS_KEPT)
def holdings(game: Game, board: Cards) -> Mapping[Holding, Chosen]:
    """The combos with each holding on a flop, turn or river: made hands from the best down, then draws.

    >>> from calc.cards.card import read_cards
    >>> from calc.poker.game import HOLDEM
    >>> found = holdings(HOLDEM, read_cards("Kh7h2c"))
    >>> [int(found[kind].sum()) for kind in (Holding.SET, Holding.TWO_PAIR, Holding.FLUSH_DRAW)]
    [9, 27, 55]
    """
    live = Range.full(game).without(board).weights > 0
    values = np.zeros(len(live), dtype=np.intp)
    values[live] = strengths(game, COMBO_CARDS[live], board)
    places = type_places(values)
    made = _made(game, board, values)
    drawing = live & (len(board) < FULL_BOARD)
    draws = {kind: chosen & drawing for kind, chosen in _draws(game, board, places).items()}
    made |= {Holding.DRAW_ONLY: np.any(list(draws.values()), axis=0), Holding.NOTHING: live}
    left, found = live, {}
    for kind, chosen in made.items():
        found[kind], left = chosen & left, left & ~chosen
    return found | draws


def _made(game: Game, board: Cards, values: NDArray[np.intp]) -> dict[Holding, Chosen]:
    """A combo may fit several, of which the first counts. What the board makes alone is nobody's own."""
    counts = np.bincount([card.rank for card in board], minlength=len(RANKS))
    places, matches = type_places(values), counts[COMBO_RANKS]
    five_card_types = (HandType.STRAIGHT, HandType.FLUSH, HandType.FULL_HOUSE, HandType.STRAIGHT_FLUSH)
    shared = np.full(len(values), counts.max() == 4)
    if len(board) == FULL_BOARD:
        alone = strengths(game, board[:2], board[2:])
        shared |= (values == alone) & (game.ranking[int(type_places(alone))] in five_card_types)
    made: dict[Holding, Chosen] = {}
    for place, kind in reversed(list(enumerate(game.ranking))):
        own = (places == place) & ~shared
        if kind is HandType.TRIPS:
            made[Holding.SET] = own & POCKET & (matches[:, 0] == 1)
            made[Holding.TRIPS] = own & (matches == 2).any(axis=1)
        elif kind in five_card_types or kind is HandType.QUADS:
            made[Holding[kind.name]] = own
    pairs = {kind: chosen & ~shared for kind, chosen in _pairs(counts).items()}
    return made | pairs | {Holding.BOARD: shared}


def _pairs(counts: NDArray[np.intp]) -> dict[Holding, Chosen]:
    """Pairs made with a hole card. One does not count if two higher pairs push it out of the best five."""
    board_pairs_above = (counts >= 2)[::-1].cumsum()[::-1][COMBO_RANKS]
    paired = ((counts[COMBO_RANKS] == 1) | POCKET[:, None]) & (board_pairs_above < 2)
    rank = np.where(paired, COMBO_RANKS, -1).max(axis=1)
    top, second, *_ = *np.flatnonzero(counts)[::-1], 0
    return {
        Holding.TWO_PAIR: paired.all(axis=1) & ~POCKET & (board_pairs_above[:, 1] == 0),
        Holding.OVERPAIR: rank > top,
        Holding.TOP_PAIR: rank == top,
        Holding.SECOND_PAIR: rank >= second,
        Holding.WEAK_PAIR: rank >= 0,
    }


def _draws(game: Game, board: Cards, places: NDArray[np.intp]) -> dict[Holding, Chosen]:
    """Draws that one card completes, with a hole card, to better than the combo has."""
    completing = straight_makers(game, board, 1 << np.arange(game.lowest_rank, len(RANKS)))
    short_of_straight = places < game.ranking.index(HandType.STRAIGHT)
    return {
        Holding.FLUSH_DRAW: (suit_lengths(board) == 4).any(axis=1) & (places < game.ranking.index(HandType.FLUSH)),
        Holding.OPEN_ENDED: short_of_straight & (completing > 1),
        Holding.GUTSHOT: short_of_straight & (completing == 1),
    }


def suit_lengths(board: Cards) -> NDArray[np.intp]:
    """For each card of each combo: how many of its suit the combo and the board hold."""
    on_board = np.bincount([card.suit for card in board], minlength=4)
    lengths: NDArray[np.intp] = on_board[COMBO_SUITS] + 1 + (COMBO_SUITS[:, :1] == COMBO_SUITS[:, 1:])
    return lengths


def straight_makers(game: Game, board: Cards, coming: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each combo: how many of these sets of ranks, as bits, give it a better straight than the board's own."""
    best, on_board = _best_straights(game), coming | sum({1 << card.rank for card in board})
    held = 1 << COMBO_RANKS[:, :1] | 1 << COMBO_RANKS[:, 1:]
    makers: NDArray[np.intp] = (best[held | on_board] > best[on_board]).sum(axis=1)
    return makers


@cache
def _best_straights(game: Game) -> NDArray[np.uint8]:
    """For each set of ranks, as bits: 0 without a straight, and more the higher that its best one is."""
    ace_low = 0b1111 << game.lowest_rank | 1 << len(RANKS) - 1
    straights = [ace_low, *(0b11111 << low for low in range(game.lowest_rank, len(RANKS) - 4))]
    ranks, best = np.arange(1 << len(RANKS)), np.zeros(1 << len(RANKS), np.uint8)
    for place, run in enumerate(straights, 1):
        best[ranks & run == run] = place
    return best
