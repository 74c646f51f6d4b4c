"""On how many flops each combo has each holding and each detail."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from calc.cards.card import Cards, card_of
from calc.poker.engine.by_flop import flop_classes
from calc.poker.engine.hand_lists import RENAMED_COMBOS, RENAMINGS
from calc.poker.engine.preflop import ROW_COMBOS
from calc.poker.game import Game
from calc.poker.ranges.range import CLASS_OF, COMBOS, unblocked
from calc.poker.study.details import Detail, HandKind, details
from calc.poker.study.holdings import Chosen, Holding, holdings
from calc.progress import tracked
from resources import FOLDER

Counts = Mapping[HandKind, NDArray[np.uint16]]
"""For each combo, a number of flops."""

KINDS: tuple[HandKind, ...] = (*Holding, *Detail)


def kinds_on(game: Game, board: Cards) -> dict[HandKind, Chosen]:
    pairs: list[tuple[HandKind, Chosen]] = [*holdings(game, board).items(), *details(game, board).items()]
    return dict(pairs)


@lru_cache(maxsize=4)
def flop_counts(game: Game, dead: Cards) -> Counts:
    """Counting takes seconds, so the counts for a whole deck are shipped. There all combos of a class are alike."""
    if dead:
        return count_flops(game, dead)
    with np.load(_table_file(game)) as table:
        return {kind: table[kind.value][CLASS_OF] for kind in KINDS}


def count_flops(game: Game, dead: Cards) -> Counts:
    """One flop of each class is judged, and the others of its class by renaming the combos' suits."""
    counts = np.zeros((len(COMBOS), len(KINDS)), dtype=np.uint16)
    for flop in tracked(flop_classes(game.deck, range(len(RENAMINGS))).flops):
        found = kinds_on(game, flop)
        chosen = np.stack([found[kind] for kind in KINDS], axis=1)
        alike = {
            frozenset(card_of(card.rank, suits[card.suit]) for card in flop): combos
            for suits, combos in zip(RENAMINGS, RENAMED_COMBOS, strict=True)
        }
        for cards, combos in alike.items():
            if cards.isdisjoint(dead):
                counts[combos] += chosen
    return dict(zip(KINDS, counts.T * unblocked(dead), strict=True))


def save_flop_counts(game: Game) -> None:
    by_class = {kind.value: counts[ROW_COMBOS] for kind, counts in count_flops(game, ()).items()}
    np.savez_compressed(_table_file(game), **by_class)  # type: ignore[arg-type]


def _table_file(game: Game) -> Path:
    return FOLDER / "tables" / f"flop-holdings-{game.name}.npz"
