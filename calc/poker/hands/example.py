"""An invented session of six-handed Hold'em in PokerStars' form, played by rules of thumb from a fixed seed."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import compress
from random import Random

from calc.cards.card import ACE, DECK, Cards
from calc.poker.engine.strength import strengths
from calc.poker.game import HOLDEM
from calc.poker.hands.model import BOARD_SIZES, CENTS, PREFLOP, RIVER

NAMES = ("Hero", "Player 2", "Player 3", "Player 4", "Player 5", "Player 6")
SMALL_BLIND, BIG_BLIND = 25, 50
RAKE_PERCENT, MOST_RAKE = 5, 200
START = datetime(2025, 3, 1, 19)
STREET_NAMES = ("HOLE CARDS", "FLOP", "TURN", "RIVER")

ONE_HAND = """\
PokerStars Hand #1:  Hold'em No Limit ($0.25/$0.50 USD) - 2025/03/01 19:00:00 ET
Table 'Invented' 6-max Seat #1 is the button
Seat 1: Hero ($50 in chips)
Seat 2: Player 2 ($48.10 in chips)
Seat 3: Player 3 ($61.35 in chips)
Player 2: posts small blind $0.25
Player 3: posts big blind $0.50
*** HOLE CARDS ***
Dealt to Hero [As Qd]
Hero: raises $0.75 to $1.25
Player 2: folds
Player 3: calls $0.75
*** FLOP *** [Qs 9h 5h]
Player 3: checks
Hero: bets $1.50
Player 3: calls $1.50
*** TURN *** [Qs 9h 5h] [2c]
Player 3: checks
Hero: bets $4
Player 3: calls $4
*** RIVER *** [Qs 9h 5h 2c] [2d]
Player 3: bets $10
Hero: calls $10
*** SHOW DOWN ***
Player 3: shows [Jh Th] (a pair of Deuces)
Hero: shows [As Qd] (two pair, Queens and Deuces)
Hero collected $32.25 from pot
*** SUMMARY ***
Total pot $33.75 | Rake $1.50
Board [Qs 9h 5h 2c 2d]
"""


def session_text(hands: int = 400, seed: int = 11) -> str:
    chance = Random(seed)
    return "\n\n\n".join("\n".join(_Play(number, seed, chance).lines()) for number in range(hands)) + "\n"


def _money(cents: int) -> str:
    return f"${cents // CENTS}.{cents % CENTS:02}".removesuffix(".00")


def _bracketed(cards: Cards) -> str:
    return f"[{' '.join(map(str, cards))}]"


class _Play:
    """One hand, in cents. A player who would be the third to come in folds, so there is no side pot."""

    def __init__(self, number: int, seed: int, chance: Random) -> None:
        self.number, self.seed, self.chance = number, seed, chance
        cards = tuple(chance.sample(DECK, 2 * len(NAMES) + BOARD_SIZES[RIVER]))
        self.cards = {name: cards[2 * place : 2 * place + 2] for place, name in enumerate(NAMES)}
        self.board = cards[-BOARD_SIZES[RIVER] :]
        self.behind = {name: chance.randint(40 * BIG_BLIND, 130 * BIG_BLIND) for name in NAMES}
        self.button = number % len(NAMES)
        self.playing = [NAMES[(self.button + step) % len(NAMES)] for step in range(1, len(NAMES) + 1)]
        self.entered: set[str] = set()
        self.bets = dict.fromkeys(NAMES, 0)
        self.pot = 0

    def lines(self) -> Iterator[str]:
        time = START + timedelta(seconds=45 * self.number)
        stakes = f"{_money(SMALL_BLIND)}/{_money(BIG_BLIND)} USD"
        number = f"{self.seed}{self.number:07}"
        yield f"PokerStars Hand #{number}:  Hold'em No Limit ({stakes}) - {time:%Y/%m/%d %H:%M:%S} ET"
        yield f"Table 'Invented' 6-max Seat #{self.button + 1} is the button"
        yield from (f"Seat {seat}: {name} ({_money(self.behind[name])} in chips)" for seat, name in enumerate(NAMES, 1))
        yield self._pay(self.playing[0], SMALL_BLIND, "posts small blind")
        yield self._pay(self.playing[1], BIG_BLIND, "posts big blind")
        for street, title in enumerate(STREET_NAMES):
            if len(self.playing) > 1:
                old, dealt = BOARD_SIZES[max(0, street - 1)], self.board[: BOARD_SIZES[street]]
                yield " ".join([f"*** {title} ***", *map(_bracketed, filter(None, (dealt[:old], dealt[old:])))])
                if street == PREFLOP:
                    yield f"Dealt to Hero {_bracketed(self.cards['Hero'])}"
                yield from self._betting(dealt)
        yield from self._ending(dealt)

    def _betting(self, board: Cards) -> Iterator[str]:
        waiting = list(self.playing) if board else self.playing[2:] + self.playing[:2]
        while waiting and len(self.playing) > 1:
            name, highest = waiting.pop(0), max(self.bets.values())
            owed, others = highest - self.bets[name], [other for other in self.playing if other != name]
            may_raise = self.behind[name] > owed and all(self.behind[other] for other in others)
            if not owed and not may_raise:
                continue
            margin = self._strength(name, board) - self._needed(highest, board) + self.chance.gauss(0, 0.08)
            if len(self.entered - {name}) > 1 or (owed and margin < 0):
                self.playing.remove(name)
                self.entered.discard(name)
                yield f"{name}: folds"
                continue
            self.entered.add(name)
            if may_raise and (margin > 0.25 or (highest == BIG_BLIND and not board)):
                total = 3 * highest or self.pot * 2 // 3
                total = min(
                    total if 3 * total < self.behind[name] else 100 * total, self.bets[name] + self.behind[name]
                )
                verb = f"raises {_money(total - highest)} to" if highest else "bets"
                yield self._pay(name, total - self.bets[name], verb, total)
                after = self.playing.index(name)
                waiting = self.playing[after + 1 :] + self.playing[:after]
            else:
                yield self._pay(name, min(owed, self.behind[name]), "calls") if owed else f"{name}: checks"
        *_, second, first = sorted(NAMES, key=self.bets.__getitem__)
        if uncalled := self.bets[first] - self.bets[second]:
            self.pot -= uncalled
            yield f"Uncalled bet ({_money(uncalled)}) returned to {first}"
        self.bets = dict.fromkeys(NAMES, 0)

    def _strength(self, name: str, board: Cards) -> float:
        """From about 0 to 1."""
        one, other = self.cards[name]
        height, paired = (one.rank + other.rank) / (2 * ACE), one.rank == other.rank
        if not board:
            return 0.75 * height + 0.35 * paired + 0.1 * (one.suit == other.suit)
        hits = sum(card.rank in (one.rank, other.rank) for card in board)
        return 0.3 * height + 0.38 * hits + 0.35 * paired

    def _needed(self, highest: int, board: Cards) -> float:
        if not board:
            return 0.5 if highest < 5 * BIG_BLIND else 0.6
        return 0.25 if not highest else 0.4 if highest < 15 * BIG_BLIND else 0.5

    def _pay(self, name: str, cents: int, verb: str, told: int = 0) -> str:
        self.behind[name] -= cents
        self.bets[name] += cents
        self.pot += cents
        return f"{name}: {verb} {_money(told or cents)}{'' if self.behind[name] else ' and is all-in'}"

    def _ending(self, board: Cards) -> Iterator[str]:
        winners, rake = self.playing, min(self.pot * RAKE_PERCENT // 100, MOST_RAKE) if board else 0
        if len(self.playing) > 1:
            yield "*** SHOW DOWN ***"
            yield from (f"{name}: shows {_bracketed(self.cards[name])}" for name in self.playing)
            held = strengths(HOLDEM, [self.cards[name] for name in winners], board)
            winners = list(compress(winners, held == held.max()))
        rake += (self.pot - rake) % len(winners)
        yield from (f"{name} collected {_money((self.pot - rake) // len(winners))} from pot" for name in winners)
        yield "*** SUMMARY ***"
        yield f"Total pot {_money(self.pot)} | Rake {_money(rake)}"
        if board:
            yield f"Board {_bracketed(board)}"
        for seat, name in enumerate(NAMES, 1):
            yield f"Seat {seat}: {name} {'won' if name in winners else 'lost' if name in self.playing else 'folded'}"
