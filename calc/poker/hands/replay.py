"""A hand as a row of Equity questions, one for each action. None of them holds a player's name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from calc.cards.card import write_cards
from calc.message import N_, Joined, Message
from calc.poker.game import HOLDEM
from calc.poker.hands.expectation import contributions, is_judged
from calc.poker.hands.model import BOARD_SIZES, CENTS, CHIPS, PREFLOP, Action, Hand, Move, amount, written
from calc.poker.hands.positions import ANY_HAND, guessed_range, positions
from calc.question import Question

STREETS = (N_("Preflop"), N_("Flop"), N_("Turn"), N_("River"))

_GUESSED = N_("{own} against {others}. The ranges are model-made guesses: narrow them as you go.")
_SIDE_POT = N_("{own} against {others}, on guessed ranges. The {call} to call is not priced, as there is a side pot.")
_IN_CHIPS = N_("{own} against {others}, on guessed ranges. The price is in chips: for prize money, see Tournament.")
_YOURS = {
    Move.FOLD: N_("{street}: you fold"),
    Move.CHECK: N_("{street}: you check"),
    Move.CALL: N_("{street}: you call {amount}"),
    Move.BET: N_("{street}: you bet {amount}"),
    Move.RAISE: N_("{street}: you raise to {amount}"),
}
_THEIRS = {
    Move.FOLD: N_("{street}: {position} folds"),
    Move.CHECK: N_("{street}: {position} checks"),
    Move.CALL: N_("{street}: {position} calls {amount}"),
    Move.BET: N_("{street}: {position} bets {amount}"),
    Move.RAISE: N_("{street}: {position} raises to {amount}"),
}


@dataclass(frozen=True)
class Moment:
    """`places` are those of the question's players in the hand. Only at the end are the opponents' cards `shown`.

    The viewer `decides` against opponents who have come in, and not merely against a blind who may yet fold.
    """

    title: Message
    note: Message
    question: Question
    places: tuple[int, ...]
    decides: bool = False
    shown: bool = False


class _Table:
    """The hand as it stands after some of its actions, seen by one player. Money is in cents."""

    def __init__(self, hand: Hand) -> None:
        self.hand, self.viewer, self.positions = hand, _viewer(hand), positions(hand)
        self.street, self.pot = PREFLOP, hand.drop_cents
        self.bets = [0] * len(hand.players)
        self.behind = [player.stack_cents for player in hand.players]
        self.playing = list(self.positions)
        self.ranges: dict[int, str] = {}
        self.raises = self.raised = 0

    def go_to(self, street: int) -> None:
        if street != self.street:
            self.street, self.bets, self.raised = street, [0] * len(self.bets), 0

    def play(self, action: Action) -> None:
        self.go_to(action.street)
        _, player, move, cents = action
        self.pot += cents
        self.behind[player] -= cents
        if move >= Move.SMALL_BLIND:
            self.bets[player] += cents
        if move is Move.FOLD and player in self.playing:
            self.playing.remove(player)
        elif move > Move.FOLD and self.street == PREFLOP:
            self.ranges[player] = guessed_range(self.hand, self.positions[player], move, self.raises)
            self.raises += move >= Move.BET
        if move >= Move.BET:
            self.raised = cents

    def opponents(self) -> list[int]:
        """Before the flop, those who have come in; until someone has, the highest blind."""
        others = [place for place in self.playing if place != self.viewer]
        if self.street > PREFLOP:
            return others
        entered = [place for place in others if place in self.ranges or not self.behind[place]]
        highest = sorted(others, key=self.bets.__getitem__)[-1:]
        return entered or highest

    def is_entered(self) -> bool:
        return any(place in self.ranges for place in self.opponents())

    def price(self, bet: int = 0) -> dict[str, int]:
        """Of the bet that the viewer faces, or else makes. Chips count only as far as they can be matched."""
        most = {place: self.behind[place] + self.bets[place] for place in self.playing}
        reach = min(most.pop(self.viewer), max(most.values()))
        pot, own = self.pot - sum(max(0, cents - reach) for cents in self.bets), self.bets[self.viewer]
        call = min(max(self.bets), reach) - own
        if call <= 0:
            return {"pot": pot, "bet": min(bet, reach)}
        risk = self.raised if pot == self.pot and self.raised != call else 0
        return {"pot": pot, "call": call, "risk": risk, "stack": reach - own}

    def moment(self, title: Message, price: dict[str, int], decides: bool = False) -> Moment:
        hand, opponents, call = self.hand, self.opponents(), price.get("call", 0)
        template = _GUESSED
        if call and self._has_side_pot(call):
            template, price = _SIDE_POT, {"pot": price["pot"]}
        elif call and hand.unit == CHIPS and call == price["stack"]:
            template = _IN_CHIPS
        cards = hand.players[self.viewer].cards
        fields = {
            "game": _game_field(hand),
            "h": write_cards(cards) if len(cards) == hand.game.hole_cards else self.ranges.get(self.viewer, ANY_HAND),
            "v": [self.ranges.get(place, ANY_HAND) for place in opponents],
            "b": write_cards(hand.board[: BOARD_SIZES[self.street]]),
            **{name: written(amount(cents)) for name, cents in price.items() if cents},
            "all_in": "yes" if call and call == price.get("stack") else "",
        }
        note = self.note(template, opponents, call)
        return Moment(title, note, Question.of("equity", fields), (self.viewer, *opponents), decides)

    def _has_side_pot(self, call: int) -> bool:
        """Whether an opponent is all-in for less than the viewer has in after this call."""
        stacks = [player.stack_cents for player in self.hand.players]
        staked = stacks[self.viewer] - self.behind[self.viewer] + call
        opponents = self.opponents()
        return len(opponents) > 1 and any(not self.behind[place] and stacks[place] < staked for place in opponents)

    def note(self, template: str, opponents: Sequence[int], call: int = 0) -> Message:
        others = Joined([self.positions[place] for place in opponents])
        return Message(template, own=self.positions[self.viewer], others=others, call=_shown(call))

    def title(self, action: Action) -> Message:
        template = (_YOURS if action.player == self.hand.own else _THEIRS)[action.move]
        cents = action.cents + (self.bets[action.player] if action.move is Move.RAISE else 0)
        street = Message(STREETS[action.street])
        return Message(template, street=street, position=self.positions[action.player], amount=_shown(cents))


def moments_of(hand: Hand) -> list[Moment]:
    """The viewer's own actions are seen from just before, and the others' from just after."""
    moments = [*_actions(hand), *_showdown(hand)]
    return moments or [_deal(hand)]


def review_link(hand: Hand) -> str:
    """The viewer's last decision, or failing that the hand's last moment."""
    viewer = _viewer(hand)
    choices = [
        count for count, (_, player, move, _) in enumerate(hand.actions) if player == viewer and move >= Move.FOLD
    ]
    moment = next(_actions(hand, choices[-1]), None) if choices else None
    return (moment or moments_of(hand)[-1]).question.link


def _viewer(hand: Hand) -> int:
    """The hero, or in a hand that was only watched the one who did best."""
    dealt = hand.order
    return hand.own if hand.own in dealt else max(dealt, key=lambda place: hand.players[place].net_cents)


def _actions(hand: Hand, first: int = 0) -> Iterator[Moment]:
    table = _Table(hand)
    for count, action in enumerate(hand.actions):
        table.go_to(action.street)
        if table.viewer not in table.playing:
            return
        if count < first or action.move < Move.FOLD or not table.opponents():
            table.play(action)
        elif action.player == table.viewer:
            price = table.price(action.cents if action.move is Move.BET else 0)
            yield table.moment(table.title(action), price, decides=table.street > PREFLOP or table.is_entered())
            table.play(action)
        else:
            title = table.title(action)
            table.play(action)
            if table.opponents() and (action.move is not Move.FOLD or action.street > PREFLOP):
                yield table.moment(title, table.price())


def _showdown(hand: Hand) -> Iterator[Moment]:
    table, remaining = _Table(hand), hand.remaining
    places = sorted((place for place in table.playing if place in remaining), key=lambda place: place != table.viewer)
    hands = [hand.players[place].cards for place in places]
    if len(places) < 2 or places[0] != table.viewer or any(len(cards) < hand.game.hole_cards for cards in hands):
        return
    own, *others = map(write_cards, hands)
    fields = {"game": _game_field(hand), "h": own, "v": others, "b": write_cards(hand.board)}
    question, note = Question.of("equity", fields), table.note(N_("{own} against {others}, as shown."), places[1:])
    if is_judged(hand):
        staked, dead = contributions(hand)
        folded = [cents for place, cents in enumerate(staked) if place not in places]
        all_in = question.changed({"b": write_cards(hand.board[: BOARD_SIZES[hand.actions[-1].street]])})
        if max(folded, default=0) < min(staked[place] for place in places):  # Equity lays it all in the main pot.
            chips = [written(amount(staked[place])) for place in places]
            all_in = all_in.changed({"chips": chips, "pot": written(amount(dead + sum(folded)))})
        yield Moment(Message("All-in"), note, all_in, tuple(places), shown=True)
    yield Moment(Message("Showdown"), note, question, tuple(places), shown=True)


def _deal(hand: Hand) -> Moment:
    """For a hand with nothing to decide, such as a walk."""
    table = _Table(hand)
    moment = table.moment(Message(STREETS[PREFLOP]), {})
    return moment if table.opponents() else replace(moment, question=moment.question.changed({"v": [ANY_HAND]}))


def _game_field(hand: Hand) -> str:
    return "" if hand.game is HOLDEM else hand.game.name


def _shown(cents: int) -> Message:
    return Message("{amount:money}" if cents % CENTS else "{amount}", amount=amount(cents))
