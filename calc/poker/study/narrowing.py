"""A range for each street: the typed ranges, narrowed by each player's steps on the flop, the turn and the river."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from calc.form import Form
from calc.message import N_, Joined, Message
from calc.poker.deal import Deal, Seat
from calc.poker.engine.choice import exact_route
from calc.poker.engine.combos import ComboEquities, combo_equities
from calc.poker.engine.plan import Plan
from calc.poker.engine.possible import is_possible
from calc.poker.equity_working import player_name
from calc.poker.game import FLOP, FULL_BOARD
from calc.poker.ranges.range import Range
from calc.poker.seats import read_deal
from calc.poker.study.sifting import Sieve
from calc.poker.study.step import Step, read_step
from calc.progress import stage
from calc.refusal import Code, Refusal

STEP_FIELDS = {"flop": FLOP, "turn": 4, "river": FULL_BOARD}
"""Each is a list with a step for each player, and is judged on so many board cards."""

STREET_TITLES = {0: N_("Preflop"), FLOP: N_("Flop"), 4: N_("Turn"), FULL_BOARD: N_("River")}
SAMPLED_TRIALS = 2_000_000
NO_RIVER_DRAWS = Message("The river has no draws. For those that missed, type missed-draw.")


@dataclass(frozen=True)
class Play:
    """A deal as it was typed, and the steps that are not blank, by street and seat."""

    typed: Deal
    steps: Mapping[tuple[str, int], Step] = field(default_factory=dict)


@dataclass(frozen=True)
class Narrowed:
    """One step taken. The combos are those that no known card blocks on that street; `idle` entries change nothing."""

    street: str
    seat: int
    before: float
    after: float
    idle: tuple[str, ...]


@dataclass(frozen=True)
class Narrowing:
    """`seats` has the ranges on each street so far, by the size of its board, after that street's steps."""

    deal: Deal
    seats: Mapping[int, tuple[Seat, ...]]
    steps: tuple[Narrowed, ...]
    notes: tuple[Message, ...]
    working: tuple[Message, ...]

    def on_street(self, size: int) -> Deal:
        return replace(self.deal, seats=self.seats[size], board=self.deal.board[:size])


def read_play(form: Form) -> Play:
    deal, steps = read_deal(form), {}
    for street in filter(form.given, STEP_FIELDS):
        for seat, step in enumerate(form.cells(street, lambda text: read_step(text, deal.game))):
            if step and seat >= len(deal.seats):
                template = N_("There is a step for player {number}, but there are only {count} players. Remove it.")
                raise Refusal(Code.LIMIT, Message(template, number=seat + 1, count=len(deal.seats)), street, seat)
            if step:
                check_unseen(step, deal, seat, street, seat)
                steps[street, seat] = step
    return Play(deal, steps)


def check_unseen(step: Step, deal: Deal, seat: int, name: str, row: int | None = None) -> None:
    """Nobody can play by their equity against cards that they do not see."""
    known = [other for other in range(len(deal.seats)) if other != seat and other not in deal.ranged]
    if known and any(entry.by_equity for entry in step):
        template = N_(
            "Nobody sees another player’s cards, so equity cannot be judged against {cards:cards}. "
            "In their place, type the range that the player is put on.",
        )
        raise Refusal(Code.IMPOSSIBLE, Message(template, cards=deal.seats[known[0]]), name, row)


def repeatable_equities(deal: Deal, seat: int) -> ComboEquities:
    """Exact or from a fixed sample, so that a range that rests on them is the same in every view."""
    plan = Plan(seed=1)
    if not exact_route(deal, plan, seat):
        plan = replace(plan, trials=SAMPLED_TRIALS)
    with stage(0, 0):
        return combo_equities(deal, seat, plan)


def sieve_for(deal: Deal, seat: int) -> Sieve:
    return Sieve(deal.game, deal.board, lambda: repeatable_equities(deal, seat).equities)


def narrow(play: Play) -> Narrowing:
    """
    >>> from calc import Question
    >>> link = "equity?h=AsAd&v=KK,77,QhJh,65s&b=Kh7h2c&flop=&flop=set,flush-draw:0.5"
    >>> narrow(read_play(Form(Question.from_link(link)))).deal.seats[1]
    <Range of 7 combos>
    """
    deal = play.typed
    seats = {0: deal.seats}
    taken: list[Narrowed] = []
    notes: list[Message] = []
    for street, size in STEP_FIELDS.items():
        steps = {seat: step for (name, seat), step in play.steps.items() if name == street}
        if size > len(deal.board):
            notes += [Message(_WAITING[street])] if steps else []
            continue
        came = deal
        for seat, step in steps.items():
            reached = replace(came, board=came.board[:size])
            note = partial(Message, street=Message(STREET_TITLES[size]), player=player_name(seat))
            if not isinstance(held := reached.seats[seat], Range):
                notes.append(note(N_("{street}, {player}: the hand is known, so the step changes nothing.")))
                continue
            kept, narrowed = _take(step, held, reached, street, seat)
            deal = _with_range(deal, kept, street, seat)
            taken.append(narrowed)
            if narrowed.idle:
                idle = Joined(narrowed.idle, most=4)
                notes.append(note(N_("{street}, {player}: {entries} changes nothing here."), entries=idle))
            if size == FULL_BOARD and any(entry.needs_draw for entry in step):
                notes.append(NO_RIVER_DRAWS)
            if any(entry.by_equity for entry in step) and not exact_route(reached, Plan(), seat):
                notes.append(note(N_("{street}, {player}: equities are simulated, so close cases may go either way.")))
        seats[size] = deal.seats
    return Narrowing(deal, seats, tuple(taken), tuple(notes), tuple(_worked(each, play) for each in taken))


_WAITING = {
    "flop": N_("The step on the flop waits until the flop is dealt."),
    "turn": N_("The step on the turn waits until the turn is dealt."),
    "river": N_("The step on the river waits until the river is dealt."),
}


def _take(step: Step, held: Range, reached: Deal, street: str, seat: int) -> tuple[Range, Narrowed]:
    sieve, live = sieve_for(reached, seat), held.without(reached.seen).weights
    weights = sieve.weights(step)
    idle = tuple(dict.fromkeys(entry.text for entry in sieve.idle(step, live > 0)))
    return Range(held.weights * weights), Narrowed(street, seat, math.fsum(live), math.fsum(live * weights), idle)


def _with_range(deal: Deal, kept: Range, street: str, seat: int) -> Deal:
    deal = replace(deal, seats=(*deal.seats[:seat], kept, *deal.seats[seat + 1 :]))
    if not is_possible(deal):
        reason = Message("This step leaves no hand that can be dealt. Keep more, here or on an earlier street.")
        raise Refusal(Code.IMPOSSIBLE, reason, street, seat)
    return deal


def _worked(taken: Narrowed, play: Play) -> Message:
    return Message(
        "{street}, {player}: {step} keeps {after:number2} of {before:number2} combos",
        street=Message(STREET_TITLES[STEP_FIELDS[taken.street]]),
        player=player_name(taken.seat),
        step=Joined([entry.text for entry in play.steps[taken.street, taken.seat]], most=12),
        after=taken.after,
        before=taken.before,
    )
