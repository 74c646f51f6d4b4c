"""What a step does on a board: the weight that it gives each combo, and the entries that make no difference."""

import operator
from collections.abc import Callable, Mapping
from functools import cached_property, reduce

import numpy as np

from calc.cards.card import Cards
from calc.poker.game import FULL_BOARD, Game
from calc.poker.ranges.range import COMBOS, Range, Weights
from calc.poker.study.details import Detail, HandKind, details
from calc.poker.study.holdings import Chosen, Holding, holdings
from calc.poker.study.names import STRAIGHT_DRAW, Either, Missed
from calc.poker.study.step import RANKED_DETAILS, AtLeast, Below, Condition, EquityBound, Step, StepEntry

EQUITY_PLACES = 12  # Beyond them lies the noise of floats.

_COMPARISONS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}


def _unknown_equities() -> Weights:
    return np.full(len(COMBOS), np.nan)


class Sieve:
    """One player's combos on one board. Their `equities` are long work, and are found only if an entry asks."""

    def __init__(self, game: Game, board: Cards, equities: Callable[[], Weights] = _unknown_equities) -> None:
        self.game, self.board, self._find_equities = game, board, equities
        self._fits: dict[str, Chosen] = {}

    @cached_property
    def holdings(self) -> Mapping[Holding, Chosen]:
        return holdings(self.game, self.board)

    @cached_property
    def equities(self) -> Weights:
        return self._find_equities().round(EQUITY_PLACES)

    def weights(self, step: Step) -> Weights:
        """A combo takes the greatest weight that keeps it, less the greatest part that is left out.

        >>> from calc.cards.card import read_cards
        >>> from calc.poker.game import HOLDEM
        >>> from calc.poker.study.step import read_step
        >>> float(Sieve(HOLDEM, read_cards("Kh7h2c")).weights(read_step("set, AA:0.5, !22", HOLDEM)).sum())
        9.0
        """
        kept, left_out = (self._rows(step, leaves_out) for leaves_out in (False, True))
        return (_greatest(kept) if len(kept) else 1) * (1 - _greatest(left_out))

    def idle(self, step: Step, among: Chosen) -> list[StepEntry]:
        """The entries that could each be rubbed out with no change to these combos."""
        kept, left_out = (self._rows(step, leaves_out)[:, among] for leaves_out in (False, True))
        going_on = _greatest(kept) if len(kept) else np.ones(among.sum())
        keeps = (_alone_greatest(kept) if len(kept) > 1 else kept < 1) & (_greatest(left_out) < 1)
        drops = _alone_greatest(left_out) & (going_on > 0)
        changes = {False: iter(keeps), True: iter(drops)}
        return [entry for entry in step if not next(changes[entry.leaves_out]).any()]

    def fitting(self, entry: StepEntry) -> Chosen:
        if entry.text not in self._fits:
            self._fits[entry.text] = reduce(operator.and_, map(self.meeting, entry.conditions))
        return self._fits[entry.text]

    def meeting(self, condition: Condition) -> Chosen:
        match condition:
            case Holding():
                return self.holdings[condition]
            case Detail():
                return details(self.game, self.board)[condition]
            case Missed():
                return self._missed(condition)
            case Either(kinds):
                return reduce(operator.or_, map(self.meeting, kinds))
            case Below(kind, or_equal):
                return ~self.meeting(AtLeast(kind)) | (self.meeting(kind) & or_equal)
            case Range():
                return condition.weights > 0
            case EquityBound(sign, share):
                within: Chosen = _COMPARISONS[sign](self.equities, round(share, EQUITY_PLACES))
                return within
            case AtLeast(kind):
                lowest, *finer = RANKED_DETAILS[kind] if isinstance(kind, Detail) else (kind,)
                order: list[HandKind] = list(self.holdings)
                return reduce(operator.or_, map(self.meeting, order[: order.index(lowest) + 1] + finer))

    def _missed(self, kind: Missed) -> Chosen:
        if len(self.board) < FULL_BOARD:
            return np.zeros(len(COMBOS), np.bool_)
        turn = Sieve(self.game, self.board[:-1])
        drew = turn.meeting(Holding.FLUSH_DRAW if kind is Missed.FLUSH else STRAIGHT_DRAW)
        return drew & self.holdings[Holding.NOTHING]

    def _rows(self, step: Step, leaves_out: bool) -> Weights:
        """For each entry of one sort, the weight that it has for each combo."""
        rows = [entry.weight * self.fitting(entry) for entry in step if entry.leaves_out == leaves_out]
        return np.array(rows).reshape(-1, len(COMBOS))


def _greatest(rows: Weights) -> Weights:
    greatest: Weights = rows.max(axis=0, initial=0)
    return greatest


def _alone_greatest(rows: Weights) -> Chosen:
    greatest = (rows == _greatest(rows)) & (rows > 0)
    alone: Chosen = greatest & (greatest.sum(axis=0) == 1)
    return alone
