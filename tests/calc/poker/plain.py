"""Poker by the rules, slowly and obviously: the judge of the engine."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, product
from math import prod

from calc.poker.game import HandType
from calc.poker.omaha.range import OmahaRange, rank_rows
from calc.poker.ranges.range import COMBOS, Range

ACE, EIGHT = 12, 6
SHAPES = {
    (4, 1): HandType.QUADS,
    (3, 2): HandType.FULL_HOUSE,
    (3, 1, 1): HandType.TRIPS,
    (2, 2, 1): HandType.TWO_PAIR,
    (2, 1, 1, 1): HandType.PAIR,
}


@cache
def _value(game, ranks, flush):
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    shape, ranks = zip(*groups, strict=True)
    if ranks == (ACE, *range(game.lowest_rank + 3, game.lowest_rank - 1, -1)):
        ranks = (*ranks[1:], game.lowest_rank - 1)
    if shape in SHAPES:
        kind = SHAPES[shape]
    elif ranks[0] - ranks[4] == 4:
        kind = HandType.STRAIGHT_FLUSH if flush else HandType.STRAIGHT
    else:
        kind = HandType.FLUSH if flush else HandType.HIGH_CARD
    return game.ranking.index(kind), ranks


def value_of_five(game, five):
    """Something that is greater for the better hand."""
    return _value(game, tuple(sorted(card // 4 for card in five)), len({card % 4 for card in five}) == 1)


def playable(game, hole, board):
    """Every five cards that the player may show."""
    if game.omaha:
        return [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]
    return list(combinations((*hole, *board), 5))


def high(game, hole, board):
    if max(Counter(card % 4 for card in (*hole, *board)).values()) < 5:  # Then only the ranks matter.
        return _unsuited_high(game, *(tuple(sorted(card // 4 for card in cards)) for cards in (hole, board)))
    return max(value_of_five(game, five) for five in playable(game, hole, board))


@lru_cache(2**16)
def _unsuited_high(game, hole_ranks, board_ranks):
    return max(_value(game, tuple(sorted(five)), False) for five in playable(game, hole_ranks, board_ranks))


def hand_type(game, hole, board):
    return game.ranking[high(game, hole, board)[0]]


def low(game, hole, board):
    """Something that is greater for the better low, or () without five different ranks of eight or lower."""
    fives = [{-1 if card // 4 == ACE else card // 4 for card in five} for five in playable(game, hole, board)]
    lows = [tuple(sorted(-rank for rank in five)) for five in fives if len(five) == 5 and max(five) <= EIGHT]
    return max(lows, default=())


def _split(values):
    best = max(values)
    share = Fraction(1, values.count(best))
    return [share if value == best else 0 for value in values]


@lru_cache(2**14)
def _high_and_low(game, hole, board):
    return high(game, hole, board), low(game, hole, board) if game.low else ()


def shares(game, holes, board):
    """Each player's share of the pot on a full board."""
    highs, lows = zip(*(_high_and_low(game, tuple(hole), tuple(board)) for hole in holes), strict=True)
    highs = _split(highs)
    return [Fraction(one + other, 2) for one, other in zip(highs, _split(lows), strict=True)] if any(lows) else highs


@cache
def _rows(size):
    return {ranks: row for row, ranks in enumerate(map(tuple, rank_rows(size).tolist()))}


def cell_of(hand):
    """Where a hand lies in an Omaha range's table."""
    cards = sorted(hand, key=lambda card: (-(card // 4), card % 4))
    return _rows(len(hand))[tuple(card // 4 for card in cards)], int("".join(str(card % 4) for card in cards), 4)


def holds(hands, hand):
    row, column = cell_of(hand)
    return int(hands.bits[row, column // 64]) >> column % 64 & 1


def _hands(deal, seat):
    if isinstance(seat, Range):
        return [(COMBOS[index], Fraction(seat.weights[index])) for index in seat.without(deal.seen).indices]
    if isinstance(seat, OmahaRange):
        return [(hand, 1) for hand in combinations(deal.unseen, seat.size) if holds(seat, hand)]
    return [(seat + rest, 1) for rest in combinations(deal.unseen, deal.game.hole_cards - len(seat))]


def showdowns(deal):
    """Every possible deal as its weight, its hands and its full board."""
    for picks in product(*(_hands(deal, seat) for seat in deal.seats)):
        holes, weights = zip(*picks, strict=True)
        held = {card for hole in holes for card in hole}
        if len(held) == deal.game.hole_cards * len(holes):
            for rest in combinations([card for card in deal.unseen if card not in held], deal.to_come):
                yield prod(weights), holes, deal.board + rest


def equities(deal):
    """Each player's equity, chance to win the whole pot, and chance of a smaller part."""
    endings = Counter((weight, *shares(deal.game, holes, board)) for weight, holes, board in showdowns(deal))
    total, sums = 0, [[0, 0, 0] for _ in deal.seats]
    for (weight, *ending), times in endings.items():
        total += times * weight
        for figures, share in zip(sums, ending, strict=True):
            for place, figure in enumerate((share, share == 1, 0 < share < 1)):
                figures[place] += times * weight * figure
    return [tuple(Fraction(figure) / total for figure in figures) for figures in sums]
