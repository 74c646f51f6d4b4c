"""The `range` topic: how many combos a range holds, and its compact spelling."""

import math
from dataclasses import dataclass

from calc.answer import Answer
from calc.cards.card import DECK, Cards, UsedCards, write_cards
from calc.form import Form, Topic
from calc.message import N_, Message
from calc.poker.deal import live_size
from calc.poker.game import Game, read_game
from calc.poker.omaha.notation import read_omaha_range
from calc.poker.omaha.range import OmahaRange
from calc.poker.omaha.wording import in_words
from calc.poker.ranges.notation import read_range
from calc.poker.ranges.range import COMBO_SUITS, POCKET, Range
from calc.poker.ranges.spelling import write_range
from calc.poker.seats import read_board_and_dead
from calc.poker.sums import true_terms
from calc.style import ENGLISH

FIELDS = ("r", "b", "d", "game")
SAMPLES = 6

_SUITED = COMBO_SUITS[:, 0] == COMBO_SUITS[:, 1]


@dataclass(frozen=True)
class RangeOnBoard:
    hands: Range
    game: Game
    board: Cards = ()
    dead: Cards = ()

    @property
    def seen(self) -> Cards:
        return self.board + self.dead


@dataclass(frozen=True)
class OmahaRangeOnBoard:
    hands: OmahaRange
    text: str
    seen: Cards


@dataclass(frozen=True)
class RangeCount(Answer):
    """`combos` is the sum of the weights left unblocked, and `share` its part of the `possible` hands.

    Two-card combos are also counted by kind. An Omaha range has its `reading` in words and some `samples` instead.
    """

    combos: float
    text: str
    share: float
    possible: int
    blocked: float
    pairs: float | None = None
    suited: float | None = None
    offsuit: float | None = None
    reading: tuple[Message, ...] | None = None
    samples: tuple[str, ...] | None = None


def count_range(asked: RangeOnBoard) -> RangeCount:
    """
    >>> from calc.poker.game import HOLDEM
    >>> count = count_range(RangeOnBoard(Range.of_classes(["AA", "KK", "AKo"]), HOLDEM))
    >>> count.combos, count.text
    (24.0, 'KK+,AKo')
    """
    hands, game, seen = asked.hands, asked.game, asked.seen
    live = hands.without(seen).weights
    (combos, share), blocked = live_size(hands, game, seen), math.fsum(hands.weights - live)
    pairs, suited, offsuit = (math.fsum(live[kind]) for kind in (POCKET, _SUITED, ~POCKET & ~_SUITED))
    unseen = len(game.deck) - len(seen)
    possible = math.comb(unseen, 2)
    total = N_("{pairs} paired + {suited} suited + {offsuit} offsuit = {combos} combos")
    terms = true_terms((pairs, suited, offsuit), "number", 4, lambda terms: ENGLISH.number(sum(terms)))
    working = [Message(total, pairs=terms[0], suited=terms[1], offsuit=terms[2], combos=combos)]
    if possible:
        (shown,) = true_terms([combos], "number", 4, lambda terms: ENGLISH.percent(terms[0] / possible))
        formula = "{combos} / C({unseen}, 2) = {combos} / {possible} = {share:percent}"
        working.append(Message(formula, combos=shown, unseen=unseen, possible=possible, share=share))
    assumption = N_("A combo is two particular cards. It counts by its weight, and not at all if one of them is seen.")
    return RangeCount(
        *(combos, write_range(hands, game), share, possible, blocked, pairs, suited, offsuit),
        working=tuple(working),
        assumptions=(Message(assumption),),
    )


def count_omaha_range(asked: OmahaRangeOnBoard) -> RangeCount:
    hands, live, unseen = asked.hands, asked.hands.without(asked.seen), len(DECK) - len(asked.seen)
    combos, blocked, possible = live.combos, hands.combos - live.combos, math.comb(unseen, hands.size)
    share = combos / possible if possible else 0.0
    total = N_("{fitting} hands that fit − {blocked} that hold a seen card = {combos} combos")
    working = [Message(total, fitting=hands.combos, blocked=blocked, combos=combos)]
    if possible:
        formula = "{combos} / C({unseen}, {size}) = {combos} / {possible} = {share:percent}"
        working.append(Message(formula, combos=combos, unseen=unseen, size=hands.size, possible=possible, share=share))
    assumption = N_("A combo is {size} particular cards. A pattern with fewer cards means at least those.")
    return RangeCount(
        *(combos, asked.text, share, possible, blocked),
        reading=in_words(asked.text, hands.size),
        samples=tuple(map(write_cards, live.samples(SAMPLES))),
        working=tuple(working),
        assumptions=(Message(assumption, size=hands.size),),
    )


def read_range_on_board(form: Form) -> RangeOnBoard:
    game = read_game(form)
    board, dead = read_board_and_dead(form, game, UsedCards())
    prompt = N_("Type a range, as in TT+,AQs+, or paint one on the grid.")
    return RangeOnBoard(form.required("r", lambda text: read_range(text, game), prompt), game, board, dead)


def read(form: Form) -> RangeOnBoard | OmahaRangeOnBoard:
    game = read_game(form)
    if not game.omaha:
        return read_range_on_board(form)
    board, dead = read_board_and_dead(form, game, UsedCards())
    hands = form.required("r", lambda text: read_omaha_range(text, game), N_("Type a range, as in AAxx or JT98ds."))
    return OmahaRangeOnBoard(hands, form.text("r"), board + dead)


def solve(asked: RangeOnBoard | OmahaRangeOnBoard) -> RangeCount:
    return count_range(asked) if isinstance(asked, RangeOnBoard) else count_omaha_range(asked)


TOPIC = Topic(read, solve, single=FIELDS)
