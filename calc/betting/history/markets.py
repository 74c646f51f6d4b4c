"""The markets that an odds file can hold, and which outcome a match gives in each."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from calc.betting.history.prices import Codes
from calc.message import Message

HOME_WIN, DRAW, AWAY_WIN = range(3)
NO_RESULT = -1
"""Also stands for a number of goals that is not known."""
NOT_COMPLETED = -2
"""The result of a retirement or a walkover: it may have a winner, but bookmakers give the stakes back."""


@dataclass(frozen=True)
class FileMarket:
    """Only `over-under` has a `line`, which is a number of goals."""

    name: str
    line: float | None = None

    @property
    def key(self) -> str:
        return self.name if self.line is None else f"{self.name}-{self.line:g}"

    @property
    def size(self) -> int:
        return 3 if self == THREE_WAY else 2

    @property
    def usual_books(self) -> tuple[float, float]:
        """Between which sums the implied chances lie. Two prices without their draw add up to less."""
        return (0.8, 1.4) if self == THREE_WAY else (0.92, 1.4)

    @property
    def title(self) -> Message:
        if self.line is not None:
            return Message("Over or under {line}", line=self.line)
        return Message("Home win, draw or away win") if self == THREE_WAY else Message("Winner, with no draw")

    @property
    def outcome_names(self) -> Sequence[str | Message]:
        if self.line is not None:
            return Message("Over {line}", line=self.line), Message("Under {line}", line=self.line)
        return "1X2" if self == THREE_WAY else "12"

    def outcomes(self, results: Codes, goals: Codes) -> Codes:
        """For each match, the place of the price that won. A match that gives any stake back has none.

        >>> results, goals = np.array([HOME_WIN, DRAW, AWAY_WIN]), np.array([3, 2, 1])
        >>> [market.outcomes(results, goals).tolist() for market in (TWO_WAY, FileMarket("over-under", 2))]
        [[0, -1, 1], [0, -1, 1]]
        """
        if self == THREE_WAY:
            return np.maximum(results, NO_RESULT)
        if self.line is None:
            first, second = results == HOME_WIN, results == AWAY_WIN
        else:
            first, second = goals >= self.line + 0.5, (goals != NO_RESULT) & (goals <= self.line - 0.5)
        return np.select([first, second], [0, 1], NO_RESULT)


THREE_WAY = FileMarket("three-way")
TWO_WAY = FileMarket("two-way")
