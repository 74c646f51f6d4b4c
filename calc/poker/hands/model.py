"""A hand that was played, the same for every site. Money is kept in whole cents, and given out as fractions."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from calc.cards.card import Cards
from calc.message import Message
from calc.poker.game import Game

CENTS = 100
CHIPS, PLAY_MONEY = "chips", "play-money"
PREFLOP, RIVER = 0, 3
BOARD_SIZES = (0, 3, 4, 5)
"""By street."""


def amount(cents: int | Fraction) -> Fraction:
    return Fraction(cents, CENTS)


def written(money: Fraction) -> str:
    """As a field takes it.

    >>> written(amount(150000)), written(amount(1250))
    ('1500', '12.5')
    """
    return format(Decimal(money.numerator) / money.denominator, "f")


class Move(IntEnum):
    """Antes and dead blinds count towards no bet. From `FOLD` on, a move is the player's own choice."""

    ANTE = 0
    DEAD_BLIND = 1
    SMALL_BLIND = 2
    BIG_BLIND = 3
    STRADDLE = 4
    FOLD = 5
    CHECK = 6
    CALL = 7
    BET = 8
    RAISE = 9


class Action(NamedTuple):
    """`player` is a place in the hand's players, and `cents` is what the move added to the pot."""

    street: int
    player: int
    move: Move
    cents: int


class Participant(NamedTuple):
    """The stack is that before posting. `cards` are those that the history tells, which may be none."""

    name: str
    seat: int
    cards: Cards
    stack_cents: int
    net_cents: int
    expected_cents: Fraction | None = None

    @property
    def stack(self) -> Fraction:
        return amount(self.stack_cents)

    @property
    def net(self) -> Fraction:
        return amount(self.net_cents)

    @property
    def expected(self) -> Fraction | None:
        return None if self.expected_cents is None else amount(self.expected_cents)


class Stakes(NamedTuple):
    """`unit` is a currency's code, `CHIPS` or `PLAY_MONEY`."""

    game: Game
    unit: str
    small_cents: int
    big_cents: int


@dataclass(frozen=True, slots=True)
class Hand:
    """`time` is by the site's clock, as in `2024-05-31 21:07:00`. Of boards run several times, `board` is the first.

    `own` is the hero's place among the players, `button` a seat's number, and `drop_cents` what the site added.
    """

    id: str
    site: str
    time: str
    stakes: Stakes
    players: tuple[Participant, ...]
    actions: tuple[Action, ...]
    board: Cards
    own: int | None
    button: int
    rake_cents: int
    drop_cents: int

    @property
    def game(self) -> Game:
        return self.stakes.game

    @property
    def unit(self) -> str:
        return self.stakes.unit

    @property
    def small_blind(self) -> Fraction:
        return amount(self.stakes.small_cents)

    @property
    def big_blind(self) -> Fraction:
        return amount(self.stakes.big_cents)

    @property
    def ante(self) -> Fraction:
        """From each player."""
        antes = list(self._antes())
        return amount(max(antes) if len(antes) > 1 else 0)

    @property
    def big_ante(self) -> Fraction:
        """From one player, for the table."""
        antes = list(self._antes())
        return amount(antes[0] if len(antes) == 1 else 0)

    @property
    def rake(self) -> Fraction:
        return amount(self.rake_cents)

    @property
    def you(self) -> Participant | None:
        return None if self.own is None else self.players[self.own]

    @property
    def hero(self) -> str | None:
        return self.you.name if self.you else None

    @property
    def remaining(self) -> list[int]:
        """The places of those who were dealt in and never folded."""
        folded = {action.player for action in self.actions if action.move is Move.FOLD}
        return sorted({action.player for action in self.actions} - folded)

    @property
    def order(self) -> list[int]:
        """The places of those who were dealt in, as they act before the flop: the big blind is last."""
        dealt = sorted({action.player for action in self.actions}, key=lambda place: self.players[place].seat)
        last = next((action.player for action in self.actions if action.move is Move.BIG_BLIND), dealt[-1])
        after = dealt.index(last) + 1
        return dealt[after:] + dealt[:after]

    @property
    def in_order(self) -> list[Participant]:
        return [self.players[place] for place in self.order]

    @property
    def all_in_street(self) -> int | None:
        """The first street on which someone put in their last chip."""
        behind = [player.stack_cents for player in self.players]
        for street, player, _, cents in self.actions:
            behind[player] -= cents
            if cents and behind[player] <= 0:
                return street
        return None

    def _antes(self) -> Iterator[int]:
        return (action.cents for action in self.actions if action.move is Move.ANTE)


@dataclass(frozen=True)
class Unread:
    """`row` is the line on which the hand starts, counted from 1, or None for a whole file."""

    file: str
    row: int | None
    reason: Message
