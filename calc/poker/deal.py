"""What is known of a deal: the game, each player's hand or range, the board and the dead cards."""

from dataclasses import dataclass

from calc.cards.card import Cards
from calc.poker.game import FULL_BOARD, Game
from calc.poker.ranges.range import Range

Seat = Cards | Range
"""A range, or a hand. Where a hand has fewer cards than the game deals, the rest are dealt at random."""


@dataclass(frozen=True)
class Deal:
    game: Game
    seats: tuple[Seat, ...]
    board: Cards = ()
    dead: Cards = ()

    @property
    def seen(self) -> Cards:
        """The board, the dead cards and every known hole card."""
        return self.board + self.dead + tuple(card for seat in self.seats if isinstance(seat, tuple) for card in seat)

    @property
    def unseen(self) -> Cards:
        seen = set(self.seen)
        return tuple(card for card in self.game.deck if card not in seen)

    @property
    def to_come(self) -> int:
        """How many board cards are still to be dealt."""
        return FULL_BOARD - len(self.board)

    @property
    def known(self) -> bool:
        """Whether every hole card is known."""
        return all(isinstance(seat, tuple) and len(seat) == self.game.hole_cards for seat in self.seats)
