"""Where each player sits, and a first guess at the range that their play before the flop shows."""

from calc.poker.hands.model import Hand, Move
from calc.poker.positions import seat_names

ANY_HAND = "random"

# Model-made round figures, in per cent of all hands. They are a start for the user to correct.
OPENS = {"BB": 20, "SB": 45, "BTN": 45, "CO": 28, "HJ": 22}
EARLY_OPEN, HEADS_UP_OPEN = 16, 80
RERAISES = (10, 5)
CALLS = (50, 25, 12, 6)
"""By the raises so far."""
DEFENCE = 50


def positions(hand: Hand) -> dict[int, str]:
    """Each place's name, in the order of acting before the flop."""
    order = hand.order
    has_small = any(action.move is Move.SMALL_BLIND for action in hand.actions)
    button_posts = hand.players[order[-1]].seat == hand.button and not has_small
    blinds = [] if button_posts else ["SB", "BB"] if has_small else ["BB"]
    others = max(len(order) - len(blinds), 0)
    names = seat_names(others + 2)[:others] + blinds
    return dict(zip(order, names[-len(order) :], strict=True))  # A damaged hand may have fewer players than blinds.


def guessed_range(hand: Hand, position: str, move: Move, raises: int) -> str:
    """After a move that faces so many `raises`."""
    if hand.game.lowest_rank or move is Move.CHECK:  # The short deck has no order of hands.
        return ANY_HAND
    if move is Move.CALL:
        share = DEFENCE if (position, raises) == ("BB", 1) else CALLS[min(raises, len(CALLS) - 1)]
    elif raises:
        share = RERAISES[min(raises, len(RERAISES)) - 1]
    else:
        share = HEADS_UP_OPEN if len(hand.order) == 2 else OPENS.get(position, EARLY_OPEN)
    return f"{share}%"
